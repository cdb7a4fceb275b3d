"""A task's proof: its solution passes in a real browser, and doing nothing or nearly right does not."""

from collections.abc import Iterator, Sequence

from explorer.driver.moves import DriverError
from explorer.driver.shopper import Shopper
from explorer.page.tab import Tab
from sandboxes.commerce.state import CartLine, State
from sandboxes.server import Server
from shopcore.browser import PageError
from taskgen.errands import Errand
from taskgen.grading import Reply, grade
from taskgen.model import Certificate, Holds, Task
from taskgen.stock import Stock


class RejectedError(Exception):
    """The task could not be proven, and is not shipped."""


def certify(task: Task, drawn: Sequence[Errand], stock: Stock, server: Server, handle: str, tab: Tab) -> Certificate:
    episode, start_url = server.start_episode(handle)
    shopper, reply = Shopper(tab), Reply(answer=task.answer)
    try:
        tab.open(start_url)
        shopper.do(task.solution)
    except (DriverError, PageError) as error:
        raise RejectedError(f"its solution broke off: {error}") from error
    solved = server.hosting.episodes.history(episode).state
    server.hosting.episodes.delete(episode)
    if failed := [result.detail for result in grade(task.checks, solved, reply).checks if not result.passed]:
        raise RejectedError(f"its solution does not pass: {failed[0]}")
    rejected = []
    for name, state, other_reply in near_misses(task, drawn, stock, solved):
        if grade(task.checks, state, other_reply).success:
            raise RejectedError(f"its checks accept a near miss: {name}")
        rejected.append(name)
    return Certificate(
        replay="browser",
        actions=shopper.actions + 1,
        look=stock.shop.look,
        rejected=tuple(dict.fromkeys(rejected)),
    )


def near_misses(task: Task, drawn: Sequence[Errand], stock: Stock, solved: State) -> Iterator[tuple[str, State, Reply]]:
    """The solved episode, each time with one thing wrong."""
    reply = Reply(answer=task.answer)
    yield "doing_nothing", State(), Reply()
    yield "only_answering", State(), reply
    yield "called_infeasible", solved, Reply(answer=task.answer, infeasible=True)
    spare = next(
        (offer.variant.sku for offer in stock.offers if all(offer.variant.sku != line.sku for line in solved.cart)),
        None,
    )
    if spare is not None:
        yield "extra_item", solved.but(cart=(*solved.cart, CartLine(sku=spare, quantity=1))), reply
    for errand in drawn:
        holds = next((check for check in errand.checks if isinstance(check, Holds)), None)
        if holds is None:
            yield from ((name, solved, Reply(answer=answer)) for name, answer in errand.decoys.items())
            continue
        line = next(line for line in solved.cart if line.sku in holds.any_of)
        rest = tuple(other for other in solved.cart if other is not line)
        yield "missing_item", solved.but(cart=rest), reply
        yield (
            "wrong_quantity",
            solved.but(cart=(*rest, CartLine(sku=line.sku, quantity=line.quantity + 1))),
            reply,
        )
        for name, sku in errand.decoys.items():
            yield name, solved.but(cart=(*rest, CartLine(sku=sku, quantity=line.quantity))), reply
