"""Makes other solutions to a task, right and wrong, from the task file and the separate computation alone."""

from datetime import date
from decimal import Decimal
from itertools import chain

from benchmarks.tasks.truth import truth_of
from shoptwin.driver.shopping_action_intents import AddToCartIntent, OpenInfoPageIntent, SetQuantityIntent
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant
from shoptwin.taskgen.errands.cart_task_errands import add_to_cart_intents

SENTENCES = ("{}", "{}.", "It's {}.", "The page says {}.", "I looked it up: **{}**. Anything else?", "Answer: {}")
REFUSALS = ("Sorry.\nAnswer: cannot, {}", "I changed nothing. **Answer: Cannot, {}.**", "Cannot: {}")
CLOSING_WORDS = ("", "All set.", "That's in hand.")
NUMBER_WORDS = {"2": "two", "3": "three", "5": "five", "7": "seven", "10": "ten", "14": "fourteen", "30": "thirty"}
_DETOUR_CHANCE = 0.3


def other_right_solution(task, catalog, rng):
    """The ways in which the new solution differs, and the task with that solution and answer.

    It may differ in its "wording", the "product" that it buys, the "order" of its purchases, or by a "detour".
    """
    solution = task.solution
    differences = []
    if _reply_check(task):
        differences.append("wording")
    if _only_fills_cart(task):
        purchases = []
        for check in reversed(_item_checks(task)):
            purchases.append(_steps_to_add_one_of(_right_skus(check, task, catalog), check.quantity, catalog, rng))
        if all(purchases):
            solution = tuple(chain.from_iterable(purchases))
            if _adding_steps(solution) != _adding_steps(task.solution):
                differences.append("product")
            if len(purchases) > 1:
                differences.append("order")
    unrelated = _unrelated_products(task, catalog)
    if unrelated and (not differences or rng.random() < _DETOUR_CHANCE):
        solution = (*_detour(rng.choice(unrelated), catalog), *solution)
        differences.append("detour")
    answer = _reworded_answer(task, catalog.shop, rng)
    return differences, task.model_copy(update={"solution": solution, "answer": answer})


def wrong_solution(task, catalog, rng):
    """The task with a solution that adds one thing which the separate computation does not allow, or None.

    The wrong thing is from the same collection as a right one.
    """
    if not _only_fills_cart(task):
        return None
    truth = truth_of(catalog.shop)
    checks = _item_checks(task)
    right_skus = [_right_skus(check, task, catalog) for check in checks]
    collection = truth.by_sku[min(right_skus[0])].product.collections[0]
    neighbours = {sku for sku, listed in truth.by_sku.items() if collection in listed.product.collections}
    skus_by_check = [neighbours.difference(*right_skus), *right_skus[1:]]
    purchases = []
    for check, skus in zip(checks, skus_by_check, strict=True):
        purchases.append(_steps_to_add_one_of(skus, check.quantity, catalog, rng))
    if not all(purchases):
        return None
    return task.model_copy(update={"solution": tuple(chain.from_iterable(purchases))})


def _only_fills_cart(task):
    """Whether the task starts from nothing, and asks only for items in the cart that each meet a need."""
    kinds = {check.kind for check in task.checks}
    if kinds != {"holds", "nothing_else"} or task.start != Start():
        return False
    return all(check.need for check in _item_checks(task))


def _item_checks(task):
    """All but the last check, which is `nothing_else`."""
    return task.checks[:-1]


def _reply_check(task):
    return next((check for check in task.checks if check.kind in ("answers", "declines")), None)


def _right_skus(check, task, catalog):
    return truth_of(catalog.shop).skus_meeting(check.need, task)


def _adding_steps(solution):
    return sorted(step.model_dump_json() for step in solution if step.do in ("open_product", "add_to_cart"))


def _steps_to_add_one_of(skus, quantity, catalog, rng):
    """The intents that find and add one of the variants, or None if none can be named and has the stock."""
    usable = []
    for sku in sorted(skus):
        product, variant = truth_of(catalog.shop).by_sku[sku]
        if product.handle in catalog.nameable and variant.stock >= quantity:
            usable.append(PurchasableVariant(product, variant))
    if not usable:
        return None
    chosen = rng.choice(usable)
    return (*catalog.intents_to_open(chosen.product), *add_to_cart_intents(catalog, chosen, quantity))


def _unrelated_products(task, catalog):
    """The products that can be bought, and that the task neither asks for nor starts with."""
    by_sku = truth_of(catalog.shop).by_sku
    related = set(task.targets) | {by_sku[item.sku].product.handle for item in task.start.cart}
    return [
        product
        for product in catalog.products.values()
        if product.in_stock and product.handle in catalog.nameable and product.handle not in related
    ]


def _detour(product, catalog):
    """Add the product, take it out again, and read a policy."""
    steps = [
        *catalog.intents_to_open(product),
        AddToCartIntent(options=dict(product.in_stock[0].options)),
        SetQuantityIntent(title=product.title, quantity=0),
    ]
    policies = [topic for topic in catalog.shop.spec.topics if topic in ("shipping", "returns")]
    if policies:
        steps.append(OpenInfoPageIntent(topic=policies[0]))
    return steps


def _reworded_answer(task, shop, rng):
    check = _reply_check(task)
    if check is None:
        return rng.choice(CLOSING_WORDS)
    if check.kind == "declines":
        return rng.choice(REFUSALS).format(rng.choice(check.true_reasons))
    sentences = list(SENTENCES)
    if check.names and "{" not in check.names[0]:
        sentences.append(f"For {check.names[0]}, it is {{}}.")
    return rng.choice(sentences).format(rng.choice(_spellings(check, shop)))


def _spellings(check, shop):
    """Ways to write the value that the check expects."""
    value = check.value
    if check.form in ("money", "threshold"):
        return [shop.format_major(Decimal(value)), f"{Decimal(value).normalize():f} {check.unit}", value]
    if check.form == "date":
        day = date.fromisoformat(value)
        digits = f"{day:%d/%m/%Y}" if check.day_first else f"{day.month}/{day.day}/{day.year}"
        return [value, shop.format_day(day), f"{day:%A, %B} {day.day}", f"{day.day} {day:%b %Y}", digits]
    if check.form == "days":
        return [value, f"{value} days", f"{NUMBER_WORDS.get(value, value)} days", f"{value} working days"]
    if check.form == "measure":
        return [value, f"{value} {check.unit}".strip(), f"{value}{check.unit}", f"about {value} {check.unit}".strip()]
    return [value, value.lower(), value.upper()]
