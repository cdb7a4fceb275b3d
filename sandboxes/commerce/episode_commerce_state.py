"""All that an episode adds to its shop. Amounts are in minor units, and every shop keeps UTC."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, Literal, Self

from pydantic import Field, JsonValue

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.agent_authorization_records import BuyingAgentLedger
from shoptwin.sandboxes.commerce.commerce_records import (
    Address,
    Alert,
    CartLines,
    CheckoutDetails,
    Credit,
    CustomerAccount,
    MinorUnits,
    Order,
    OwnReview,
    Preferences,
    ScheduledVariantChange,
)

DEFAULT_START_TIME = datetime(2025, 6, 2, 10, tzinfo=UTC)
"""A Monday, just after the last date in any invented catalog."""


class ShopRefusedError(Exception):
    """Raised when the shop will not do something. Its message is worded for the shopper."""

    def __init__(self, message: str, /, **fields: str) -> None:
        """`fields` says what is wrong with each field of a form."""
        super().__init__(message)
        self.fields = fields


class Event(FrozenRecord):
    """One entry of an episode's log, such as a page view or a change to the cart."""

    kind: str
    at: datetime = DEFAULT_START_TIME
    data: dict[str, JsonValue]


class CommerceState(FrozenRecord):
    """The immutable state of an episode in one shop, which is all that a verdict may rest on."""

    seed: int = 0
    now: datetime = DEFAULT_START_TIME
    cart: CartLines = ()
    code: str | None = None
    """The discount code that has been entered."""
    checkout: CheckoutDetails = CheckoutDetails()
    orders: tuple[Order, ...] = ()
    opened_orders: tuple[str, ...] = ()
    """The numbers of the orders that a guest may see, having placed them or looked them up."""
    accounts: tuple[CustomerAccount, ...] = ()
    signed_in: str | None = None
    """The e-mail address of the account that is signed in."""
    wishlists: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Products' handles by the account's e-mail address; a guest's are under the empty one."""
    gift_cards: dict[str, Credit] = Field(default_factory=dict)
    stock: dict[str, int] = Field(default_factory=dict)
    """By SKU, the stock that is not as the catalog has it."""
    prices: dict[str, MinorUnits] = Field(default_factory=dict)
    """By SKU, the prices that are not as the catalog has them."""
    changes: tuple[ScheduledVariantChange, ...] = ()
    """Changes that wait for the clock, soonest first."""
    at_checkout: tuple[ScheduledVariantChange, ...] = ()
    """Changes that wait for the shopper to reach the checkout."""
    alerts: tuple[Alert, ...] = ()
    reviews: tuple[OwnReview, ...] = ()
    subscribers: tuple[str, ...] = ()
    preferences: Preferences = Preferences()
    chat: tuple[tuple[str, str], ...] = ()
    """The latest questions to the chat bubble, each with its reply."""
    disturbed: dict[str, int] = Field(default_factory=dict)
    """The step at which each kind of disturbance last happened."""
    notice: str | None = None
    """A message for the next page to show."""
    opened: Literal["cart", "chat"] | None = None
    """The panel that is open on the next page."""
    ledger: BuyingAgentLedger = Field(default_factory=BuyingAgentLedger)
    elsewhere: dict[str, "CommerceState"] = Field(default_factory=dict)
    """In an episode that spans several shops, the state in each of the others, by its fingerprint."""
    events: tuple[Event, ...] = ()
    """The log. An event in another shop has that shop's fingerprint as `shop`."""

    def with_changes(self, **changes: Any) -> Self:
        """A copy with some fields changed. The new values are not validated."""
        return self.model_copy(update=changes)

    def with_event(self, kind: str, /, **data: JsonValue) -> Self:
        """A copy with one more event, at the current time."""
        event = Event(kind=kind, at=self.now, data=data)
        return self.with_changes(events=(*self.events, event))

    def with_ledger(self, **changes: Any) -> Self:
        """A copy with some fields of the ledger changed."""
        return self.with_changes(ledger=self.ledger.model_copy(update=changes))

    def with_checkout(self, **changes: Any) -> Self:
        """A copy with some of the checkout's details changed."""
        return self.with_changes(checkout=self.checkout.model_copy(update=changes))

    def in_shop(self, shop: str | None) -> "CommerceState":
        """The state in the shop with this fingerprint, which has no events. None gives this state itself."""
        if shop is None:
            return self
        return self.elsewhere.get(shop) or CommerceState()

    def changed_in_shop(
        self, shop: str | None, change: Callable[["CommerceState"], "CommerceState"]
    ) -> "CommerceState":
        """Apply a change to the state that `in_shop` gives. Its events join this state's log."""
        changed = change(self.in_shop(shop))
        if shop is None:
            return changed
        events = [event.model_copy(update={"data": event.data | {"shop": shop}}) for event in changed.events]
        elsewhere = self.elsewhere | {shop: changed.with_changes(events=())}
        return self.with_changes(elsewhere=elsewhere, events=(*self.events, *events))

    def with_order(self, order: Order) -> Self:
        """A copy in which this order replaces the one with the same number."""
        orders = list(self.orders)
        for position, stored in enumerate(orders):
            if stored.number == order.number:
                orders[position] = order
        return self.with_changes(orders=tuple(orders))

    def has_order(self, number: str | None) -> bool:
        """Whether an order has this number, whoever may see it."""
        return any(order.number == number for order in self.orders)

    @property
    def account(self) -> CustomerAccount | None:
        """The account that is signed in, or None for a guest."""
        for account in self.accounts:
            if account.email == self.signed_in:
                return account
        return None

    @property
    def buyer_email(self) -> str:
        """The account's e-mail, or else the one entered at the checkout. Empty until the shopper is known."""
        return self.signed_in or self.checkout.email

    @property
    def address_book(self) -> tuple[Address, ...]:
        """The saved addresses of the account that is signed in. Empty for a guest."""
        account = self.account
        return account.addresses if account else ()

    @property
    def wishlist(self) -> tuple[str, ...]:
        """The handles of the products that the account, or else the guest, has saved."""
        return self.wishlists.get(self.signed_in or "", ())
