"""The wishes of one shopper during a conversation: which still hold, and which have been told."""

from collections.abc import Iterable

from shoptwin.conversations.chat_common.product_constraints import TOTAL
from shoptwin.conversations.shopper.chat_turn_records import ConstraintDisclosureTrigger, ShopperConstraintStatus
from shoptwin.conversations.shopper.shopper_briefs import ShopperConstraint
from shoptwin.conversations.shopper.shopper_catalog_view import VariantSnapshot


class ShopperRequirementStatuses:
    """The status of each wish. One that is given up stays in the list, marked as gone."""

    def __init__(self, wishes: Iterable[ShopperConstraint]) -> None:
        self._statuses = [ShopperConstraintStatus(wish=wish) for wish in wishes]

    @property
    def statuses(self) -> tuple[ShopperConstraintStatus, ...]:
        """Those of the profile's wishes, followed by those of the wishes that have replaced some."""
        return tuple(self._statuses)

    @property
    def total_budget(self) -> ShopperConstraint | None:
        """The limit on all the needs together, if there is one."""
        return next((status.wish for status in self._statuses if status.wish.key == TOTAL), None)

    def told(self, need: int) -> list[ShopperConstraint]:
        """The wishes for a need that still hold, and that the assistant has been told."""
        return [status.wish for status in self._active(need) if status.told_at is not None]

    def untold(self, need: int) -> list[ShopperConstraint]:
        """The wishes for a need that still hold, and that the assistant has not been told."""
        return [status.wish for status in self._active(need) if status.told_at is None]

    def about(self, need: int, key: str) -> list[ShopperConstraintStatus]:
        """The wishes that answer a question about one fact. A question about the price brings out the total too."""
        return [status for status in self._active(need) if key in (status.wish.key, status.wish.fact_key)]

    def was_told(self, wish: ShopperConstraint) -> bool:
        """Whether a wish was ever told, even if it has been given up since."""
        return any(status.wish == wish and status.told_at is not None for status in self._statuses)

    def broken_by(self, need: int, item: VariantSnapshot) -> list[ShopperConstraint]:
        """The wishes, told or not, that rule an item out even if the shopper concedes all that they can."""
        return [wish for wish in self._on_product(need) if wish.binding and not wish.binding.met_by(item.facts)]

    def count_met(self, need: int, item: VariantSnapshot) -> int:
        """How many of a need's wishes an item meets, soft ones included."""
        return sum(bool(wish.met_by(item.facts)) for wish in self._on_product(need))

    def mark_told(self, wish: ShopperConstraint, turn: int, how: ConstraintDisclosureTrigger) -> None:
        """Record when and why a wish was told."""
        self._update(wish, told_at=turn, how=how)

    def replace(self, old: ShopperConstraint, new: ShopperConstraint | None, turn: int) -> None:
        """Give a wish up. The one that takes its place, if any, counts as told in this turn."""
        self._update(old, gone=True)
        if new:
            self._statuses.append(ShopperConstraintStatus(wish=new, told_at=turn, how="unasked"))

    def _active(self, need: int) -> list[ShopperConstraintStatus]:
        return [status for status in self._statuses if status.wish.applies_to(need) and not status.gone]

    def _on_product(self, need: int) -> list[ShopperConstraint]:
        return [status.wish for status in self._active(need) if status.wish.key != TOTAL]

    def _update(self, wish: ShopperConstraint, **changes: object) -> None:
        for index, status in enumerate(self._statuses):
            if status.wish == wish and not status.gone:
                self._statuses[index] = status.model_copy(update=changes)
