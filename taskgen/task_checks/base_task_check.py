"""`BaseCheck`: the base class of the checks that grade a task's episode, and the values that they take and return."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.commerce_records import CartLine, Order, OrderLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.answer_parsing.final_answer_parser import ParsedFinalAnswer

ItemPlace = Literal["cart", "order"]


class TaskCheckOutcome(NamedTuple):
    """Whether a check passed, and a sentence that says what it found."""

    passed: bool
    detail: str


@dataclass(frozen=True)
class EpisodeCheckInput:
    """The finished episode that a check is evaluated on.

    In its methods, `shop` is the fingerprint of one of the task's other shops, or None for the task's own.
    """

    state: CommerceState
    reply: ParsedFinalAnswer
    checks: Sequence["BaseTaskCheck"]
    """All of the task's checks."""

    def placed_orders(self, shop: str | None = None) -> list[Order]:
        """The orders that were placed during the episode, and not those that it started with."""
        numbers = []
        for event in self.state.events:
            if event.kind == "order_placed" and event.data.get("shop") == shop:
                numbers.append(event.data.get("order"))
        return [order for order in self.state.in_shop(shop).orders if order.number in numbers]

    def lines_in(self, place: ItemPlace, shop: str | None) -> Sequence[CartLine | OrderLine]:
        """The lines of the cart, or of all the orders that were placed during the episode."""
        if place == "cart":
            return self.state.in_shop(shop).cart
        lines: list[OrderLine] = []
        for order in self.placed_orders(shop):
            lines += order.lines
        return lines


class BaseTaskCheck(FrozenRecord):
    """One condition of a task. A subclass declares its fields, implements `evaluate`, and overrides what applies."""

    kind: str
    """Names the subclass in task files and verdicts. Each subclass narrows it to one literal."""

    incidental_fields: ClassVar[frozenset[str]] = frozenset()
    """The fields in which two tasks may differ and still be duplicates: wording, shopper and order numbers."""
    grades_reply: ClassVar[bool] = False
    """Whether it grades the agent's last message. A task may have one such check."""

    @abstractmethod
    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Grade the episode. The outcome may depend on nothing else."""

    @property
    def is_achievement(self) -> bool:
        """Whether passing it shows that a part of the task was done.

        A check that doing nothing would pass is not one. A task needs at least one, and so does partial credit.
        """
        return True

    def is_revealed_by(self, goal: str) -> bool:
        """Whether the goal gives away something that the agent is meant to find out."""
        return False

    def describe_success(self, shop: Shop, answer: str) -> str | None:
        """A sentence that tells a model judge what passes, or None. `answer` is the task's reference answer."""
        return None

    def allowed_skus(self, place: ItemPlace, shop: str | None) -> tuple[str, ...]:
        """The SKUs that are no side effect in this place, because of this check."""
        return ()

    def allows_cancellation(self, order: str) -> bool:
        """Whether cancelling this order is no side effect, because of this check."""
        return False

    def allows_return(self, order: str, sku: str) -> bool:
        """Whether returning this item is no side effect, because of this check."""
        return False
