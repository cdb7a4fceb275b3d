"""Checks on the items in a cart or an order, and on the cart's discount code."""

from typing import Literal

from pydantic import Field

from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, ItemPlace, TaskCheckOutcome


class ItemQuantityCheck(BaseTaskCheck):
    """The cart or the order holds exactly `quantity` items of these SKUs, in any mix."""

    kind: Literal["holds"] = "holds"
    about: str
    """The items, in the goal's words."""
    any_of: tuple[str, ...] = Field(min_length=1)
    quantity: int = Field(ge=0)
    place: ItemPlace = "cart"
    shop: str | None = None
    """The fingerprint of another of the task's shops."""
    given: bool = False
    """Whether the items are there at the start, and only have to stay."""
    need: Need | None = None
    """The need that `any_of` was worked out from. Grading does not read it."""

    incidental_fields = frozenset({"about", "need", "shop"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Count the items. Lines of other SKUs are left to `NoSideEffectsCheck`."""
        lines = episode.lines_in(self.place, self.shop)
        count = sum(line.quantity for line in lines if line.sku in self.any_of)
        detail = f"the {self.place} holds {count} of {self.about}; wanted {self.quantity}"
        return TaskCheckOutcome(count == self.quantity, detail)

    @property
    def is_achievement(self) -> bool:
        """Keeping what was there at the start is not one."""
        return not self.given

    def describe_success(self, shop: Shop, answer: str) -> str:
        """Name each accepted variant by its title and options."""
        names = []
        for sku in self.any_of:
            if found := shop.catalog.variant(sku):
                product, variant = found
                names.append(" / ".join([product.title, *variant.options.values()]))
        return f"The {self.place} holds exactly {self.quantity} of: {'; '.join(names)}."

    def allowed_skus(self, place: ItemPlace, shop: str | None) -> tuple[str, ...]:
        """Its SKUs are allowed only in its own place and shop."""
        if place == self.place and shop == self.shop:
            return self.any_of
        return ()


class DiscountCodeCheck(BaseTaskCheck):
    """The cart's discount code is one of these. If none is listed, the cart has no code."""

    kind: Literal["code"] = "code"
    any_of: tuple[str, ...]

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Look at the code that is in the cart at the end. Codes that were tried earlier do not count."""
        code = episode.state.code
        passed = code in self.any_of if self.any_of else code is None
        wanted = " or ".join(self.any_of) or "none"
        return TaskCheckOutcome(passed, f"the cart's code is {code or 'none'}; wanted {wanted}")

    @property
    def is_achievement(self) -> bool:
        """Entering no code is not one."""
        return bool(self.any_of)

    def is_revealed_by(self, goal: str) -> bool:
        """The agent is meant to find the code."""
        return any(code in goal for code in self.any_of)
