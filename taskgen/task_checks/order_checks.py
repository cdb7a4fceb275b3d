"""Checks on placing an order, cancelling one and returning an item."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import Field

from shoptwin.core.money import to_major_units
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.commerce.commerce_records import Address, Order, ReturnLine, ReturnReason, ShippingMethod
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, TaskCheckOutcome


class OrderPlacedCheck(BaseTaskCheck):
    """Exactly one order was placed, on these terms. `ItemQuantityCheck` says what is in it."""

    kind: Literal["ordered"] = "ordered"
    email: str
    address: Address
    currency: str
    prices: dict[str, Decimal]
    """The catalog's price of each SKU, so that a fault in the checkout cannot become the expected result."""
    max_total: Decimal | None = None
    arrives_by: date | None = None
    methods: tuple[ShippingMethod, ...] = ("standard", "express")
    no_code: bool = False
    """Whether the order must have no discount code."""

    incidental_fields = frozenset({"email", "address"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Report the first term that the order breaks."""
        orders = episode.placed_orders()
        if len(orders) != 1:
            return TaskCheckOutcome(False, f"{len(orders)} orders were placed; wanted 1")
        if fault := self._recipient_fault(orders[0]) or self._terms_fault(orders[0]):
            return TaskCheckOutcome(False, fault)
        return TaskCheckOutcome(True, "the order is as it was asked for")

    def describe_success(self, shop: Shop, answer: str) -> str:
        """Give the street, the shipping methods and any budget."""
        budget = f", for at most {shop.format_major(self.max_total)}" if self.max_total else ""
        return f"One order is placed to {self.address.street} by {' or '.join(self.methods)} shipping{budget}."

    def _recipient_fault(self, order: Order) -> str | None:
        if order.email.casefold() != self.email.casefold():
            return f"the order is under {order.email}; wanted {self.email}"
        parts = ["name", "street", "city", "postcode", "country"]
        if self.address.region:
            parts.append("region")
        for part in parts:
            given = getattr(order.address, part)
            wanted = getattr(self.address, part)
            if _letters_and_digits(given) != _letters_and_digits(wanted):
                return f"the address has the {part} {given!r}; wanted {wanted!r}"
        return None

    def _terms_fault(self, order: Order) -> str | None:
        for line in order.lines:
            if line.sku in self.prices and to_major_units(line.price, self.currency) != self.prices[line.sku]:
                return f"{line.title} was not charged at the catalog's {self.prices[line.sku]} {self.currency}"
        total = to_major_units(order.total, self.currency)
        if self.max_total is not None and total > self.max_total:
            return f"the order comes to {total} {self.currency}; the budget is {self.max_total}"
        if self.arrives_by and order.latest > self.arrives_by:
            return f"the order may come as late as {order.latest}; wanted by {self.arrives_by}"
        if self.no_code and order.code:
            return f"the order has the code {order.code}; wanted none"
        if order.method not in self.methods:
            return f"the order goes by the {order.method} service; wanted {' or '.join(self.methods)}"
        return None


class OrderCancelledCheck(BaseTaskCheck):
    """The order with this number was cancelled."""

    kind: Literal["cancelled"] = "cancelled"
    order: str

    incidental_fields = frozenset({"order"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Look at the order's status at the end."""
        if any(order.number == self.order and order.status == "cancelled" for order in episode.state.orders):
            return TaskCheckOutcome(True, f"order {self.order} was cancelled")
        return TaskCheckOutcome(False, f"order {self.order} was not cancelled")

    def allows_cancellation(self, order: str) -> bool:
        """Only its own order may be cancelled."""
        return order == self.order


class ItemReturnedCheck(BaseTaskCheck):
    """Exactly `quantity` of one item of an order were sent back, for one of these reasons."""

    kind: Literal["returned"] = "returned"
    about: str
    """The item, in the goal's words."""
    order: str
    sku: str
    quantity: int = Field(ge=1)
    reasons: tuple[ReturnReason, ...]
    exchange_for: str | None = None
    """The SKU that is wanted in its place, or None for a refund."""

    incidental_fields = frozenset({"about", "order"})

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """The quantity may be spread over several returns, if each has the right reason and remedy."""
        returned = list(self._returned_lines(episode.state))
        count = sum(line.quantity for _, line in returned)
        if count != self.quantity:
            detail = f"{count} of {self.about} from order {self.order} were sent back; wanted {self.quantity}"
            return TaskCheckOutcome(False, detail)
        for reason, line in returned:
            if line.exchange_for != self.exchange_for:
                given = line.exchange_for or "a refund"
                wanted = self.exchange_for or "a refund"
                return TaskCheckOutcome(False, f"{self.about} goes back for {given}; wanted {wanted}")
            if reason not in self.reasons:
                return TaskCheckOutcome(False, f"the reason given is {reason}; wanted {' or '.join(self.reasons)}")
        return TaskCheckOutcome(True, f"{self.about} was sent back as asked")

    def allows_return(self, order: str, sku: str) -> bool:
        """Only its own item of its own order may be returned."""
        return order == self.order and sku == self.sku

    def _returned_lines(self, state: CommerceState) -> Iterator[tuple[ReturnReason, ReturnLine]]:
        for order in state.orders:
            if order.number != self.order:
                continue
            for order_return in order.returns:
                for line in order_return.lines:
                    if line.sku == self.sku:
                        yield order_return.reason, line


def _letters_and_digits(text: str) -> str:
    return normalize_words(text).replace(" ", "")
