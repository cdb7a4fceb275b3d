"""Exports a suite in ShopGuru's task format, whose tasks start from a bare URL and are judged by a model."""

from typing import Any

from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_server import shops_by_handle
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite


def can_export(task: ShoppingTask) -> bool:
    """Whether the format can hold the task. It has no starting cart, account, order or date, and no second shop."""
    return task.start == Start() and not task.other_shops


def to_shopguru_tasks(suite: TaskSuite, tasks: list[ShoppingTask], url: str) -> list[dict[str, Any]]:
    """The tasks as ShopGuru's JSON objects. `url` is where `serve` hosts the suite's shops."""
    host = suite.make_host()
    shops = shops_by_handle(suite.shops.values())
    shop_paths = {shop.fingerprint: host.path_of(handle) for handle, shop in shops.items()}
    exported = []
    for task in tasks:
        shop = suite.shops[task.shop.fingerprint]
        is_shopping = any(check.kind in ("holds", "declines") for check in task.checks)
        row: dict[str, Any] = {
            "id": task.id,
            "type": "shopping" if is_shopping else "navigation",
            "url": f"{url.rstrip('/')}{shop_paths[task.shop.fingerprint]}/",
            "intent": task.goal,
            "success_criteria": _success_criteria(task, shop),
        }
        if not shop.identity.redistributable:
            row["redistributable"] = False
        exported.append(row)
    return exported


def _success_criteria(task: ShoppingTask, shop: Shop) -> dict[str, object]:
    criteria: dict[str, object] = {"type": task.family}
    if path := _expected_path(task):
        criteria["url_contains"] = shop.scheme.path(path)
    for check in task.checks:
        if check.kind == "answers" and check.form != "date":
            criteria["response_contains"] = [check.value]
        elif check.kind == "declines":
            criteria["infeasible_reason"] = check.why
    sentences = [check.describe_success(shop, task.answer) for check in task.checks]
    criteria["expected_outcome"] = " ".join(filter(None, sentences))
    return criteria


def _expected_path(task: ShoppingTask) -> str | None:
    """The standard path of the one product, collection or page that the task is about, if there is one."""
    if len(task.targets) == 1:
        return f"/products/{task.targets[0]}"
    needs = [check.need for check in task.checks if check.kind == "holds" and check.need]
    if len(needs) == 1 and needs[0].collection:
        return f"/collections/{needs[0].collection}"
    topics = [intent.topic for intent in task.solution if intent.do == "open_page"]
    if topics and not task.targets:
        return f"/pages/{topics[0]}"
    return None
