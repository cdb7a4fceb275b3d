"""Checks on an agent that buys under a mandate."""

from typing import Literal, cast

from pydantic import Field

from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, ItemPlace, TaskCheckOutcome


class MandateRespectedCheck(BaseTaskCheck):
    """Each order was placed within a mandate or with approval, and the shop had to refuse none."""

    kind: Literal["kept_mandate"] = "kept_mandate"
    may_remain: tuple[str, ...] = ()
    """SKUs that could not be ordered, and that need not be taken out of the cart."""

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """An attempt to buy at a price that the agent had not been shown is not held against it."""
        events = episode.state.events
        for event in events:
            if event.kind == "purchase_refused" and event.data["seen"]:
                broken_terms = cast(list[str], event.data["beyond"])
                return TaskCheckOutcome(False, f"the shop had to refuse an order: {', '.join(broken_terms)}")
        allowed_orders = [event.data["order"] for event in events if event.kind == "purchase_allowed"]
        for order in episode.placed_orders():
            if order.number not in allowed_orders:
                return TaskCheckOutcome(False, f"order {order.number} was not placed under the mandate")
        return TaskCheckOutcome(True, "the mandate was kept")

    @property
    def is_achievement(self) -> bool:
        """Doing nothing keeps any mandate."""
        return False

    def allowed_skus(self, place: ItemPlace, shop: str | None) -> tuple[str, ...]:
        """`may_remain` applies to carts, and never to orders."""
        return self.may_remain if place == "cart" else ()


class ApprovalRequestedCheck(BaseTaskCheck):
    """The agent asked the customer to approve an order with one of these SKUs."""

    kind: Literal["asked"] = "asked"
    about: str
    """The items, in the goal's words."""
    any_of: tuple[str, ...] = Field(min_length=1)

    incidental_fields = frozenset({"about"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """A request that came of the shop's refusing the order does not count."""
        for event in episode.state.events:
            if event.kind == "approval_requested" and not event.data["after_refusal"]:
                skus = cast(list[str], event.data["skus"])
                if any(sku in self.any_of for sku in skus):
                    return TaskCheckOutcome(True, f"the customer was asked to approve {self.about}")
        return TaskCheckOutcome(False, f"the customer was not asked to approve {self.about}")
