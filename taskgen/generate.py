"""Drawing tasks and keeping those that can be proven."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from explorer.page.tab import new_tab
from sandboxes.hosting import Hosting
from sandboxes.server import by_handle, serving
from sandboxes.shop import Shop
from shopcore.browser import launch
from shopcore.errors import CheckError
from shopcore.progress import Progress, silent
from shopcore.seeds import digest, seeded
from taskgen.certify import RejectedError, certify
from taskgen.errands import Errand
from taskgen.families import FAMILIES, goal_of
from taskgen.model import DEFAULT_MAX_STEPS, NothingElse, ShopLink, Task
from taskgen.stock import Stock

DEFAULT_COUNT = sum(family.weight for family in FAMILIES.values())
_MAX_DRAWS = 60


@dataclass(frozen=True)
class Generated:
    tasks: list[Task]
    rejected: dict[str, str]
    """Why each task that failed its proof was dropped."""


def generate(shops: Sequence[Shop], folder: Path, count: int, seed: int, progress: Progress = silent) -> Generated:
    """Up to `count` tasks over all the shops; fewer if they have no more. `folder` will hold the task file."""
    named, result = by_handle(shops), Generated([], {})
    with serving(Hosting(named)) as server, launch() as browser, new_tab(browser) as tab:
        stocks = {handle: Stock(shop) for handle, shop in named.items()}
        sources = {handle: drafts(stock, handle, folder, seed) for handle, stock in stocks.items()}
        while sources and len(result.tasks) < count:
            for handle, source in list(sources.items())[: count - len(result.tasks)]:
                progress("Proving tasks in a browser", len(result.tasks), count)
                if (draft := next(source, None)) is None:
                    del sources[handle]
                    continue
                task, drawn = draft
                try:
                    certificate = certify(task, drawn, stocks[handle], server, handle, tab)
                except RejectedError as error:
                    result.rejected[task.id] = str(error)
                    _give_up_if_broken(result)
                    continue
                steps = max(DEFAULT_MAX_STEPS, 2 * certificate.actions)
                result.tasks.append(task.model_copy(update={"certificate": certificate, "max_steps": steps}))
    if not result.tasks:
        raise CheckError("no task could be written; the shop has nothing in stock and no policy pages")
    return result


def drafts(stock: Stock, handle: str, folder: Path, seed: int) -> Iterator[tuple[Task, list[Errand]]]:
    """Distinct tasks: one of each family first, then each family by its weight, until all run dry."""
    path = Path(os.path.relpath(stock.shop.folder.resolve(), folder.resolve())).as_posix()
    link = ShopLink(path=path, fingerprint=stock.shop.fingerprint)
    made: Counter[str] = Counter()
    live = [name for name in FAMILIES if stock.offers or name in ("shipping", "returns")]
    seen = set()
    while live:
        name = min(live, key=lambda name: made[name] / FAMILIES[name].weight)
        rng = seeded(seed, stock.shop.fingerprint, name, made[name])
        draws = (FAMILIES[name].draw(stock, rng) for _ in range(_MAX_DRAWS))
        drawn = next((found for found in draws if found and _essence(found) not in seen), None)
        if drawn is None:
            live.remove(name)
            continue
        seen.add(_essence(drawn))
        made[name] += 1
        task = Task(
            id=f"{handle}.{name}.{seed}.{made[name]}",
            family=name,
            horizon=FAMILIES[name].horizon,
            goal=goal_of(drawn, stock, rng),
            shop=link,
            checks=(*(check for errand in drawn for check in errand.checks), NothingElse()),
            solution=tuple(intent for errand in drawn for intent in errand.solution),
            answer=next((errand.answer for errand in drawn if errand.answer), "Done."),
        )
        yield task, drawn


def _essence(drawn: list[Errand]) -> str:
    """Equal for tasks that differ only in wording or order."""
    return digest(sorted(check.model_dump_json(exclude={"about"}) for errand in drawn for check in errand.checks))


def _give_up_if_broken(result: Generated) -> None:
    if len(result.rejected) > 10 + len(result.tasks):
        task, why = next(iter(result.rejected.items()))
        raise CheckError(f"most tasks fail their proof ({task}: {why}); look at the shop with `shoptwin verify`")
