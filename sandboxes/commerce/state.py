"""All that an episode adds to its shop. Amounts are in minor units, and every shop keeps UTC."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, PlainSerializer, SerializationInfo

from shopcore.formats import Record
from shopcore.money import to_major

OPENING = datetime(2025, 6, 2, 10, tzinfo=UTC)
"""A Monday, just after the last date in any invented catalog."""


def _written(minor: int, info: SerializationInfo) -> int | str:
    return str(to_major(minor, info.context["currency"])) if info.context else minor


Minor = Annotated[int, PlainSerializer(_written)]
"""Dumped with `context={"currency": …}`, it becomes a decimal string in major units."""
Method = Literal["standard", "express"]
Reason = Literal["unwanted", "size", "not_as_described", "faulty"]


class RefusedError(Exception):
    """What the shop will not do, worded for the shopper."""

    def __init__(self, message: str, /, **fields: str) -> None:
        """`fields` says what is wrong with each field of a form."""
        super().__init__(message)
        self.fields = fields


class Event(Record):
    kind: str
    at: datetime = OPENING
    data: dict[str, JsonValue]


class CartLine(Record):
    sku: str
    quantity: int
    inscriptions: tuple[str, ...] = ()
    """The shopper's own words, once for each unit that has any."""


Cart = tuple[CartLine, ...]


class Address(Record):
    name: str
    street: str
    street_2: str = ""
    city: str
    region: str = ""
    postcode: str = ""
    country: str
    phone: str = ""


class Account(Record):
    email: str
    name: str
    password_digest: str
    addresses: tuple[Address, ...] = ()
    """The default first."""


class Checkout(Record):
    """What the shopper has entered so far."""

    email: str = ""
    address: Address | None = None
    method: Method | None = None
    gift_cards: tuple[str, ...] = ()


class Charge(Record):
    name: str
    amount: Minor


class OrderLine(Record):
    sku: str
    product: str
    title: str
    options: dict[str, str]
    quantity: int
    price: Minor
    discount: Minor
    paid: Minor
    """For the whole line, after discounts and with tax."""
    reduced: bool
    inscriptions: tuple[str, ...] = ()


class Payment(Record):
    kind: Literal["card", "gift_card", "exchange"]
    reference: str
    """A card's last four digits, a gift card's code, or the order whose returned goods paid for these."""
    amount: Minor
    refunded: Minor = 0


class ReturnLine(Record):
    sku: str
    quantity: int
    exchange_for: str | None = None


class Return(Record):
    number: str
    lines: tuple[ReturnLine, ...]
    reason: Reason
    status: Literal["requested", "received", "completed"] = "requested"
    worths: tuple[Minor, ...]
    """What each of the lines cost."""
    fee: Minor
    refund: Minor
    received_at: datetime
    completed_at: datetime


class Order(Record):
    number: str
    status: Literal["placed", "shipped", "delivered", "cancelled"] = "placed"
    email: str
    address: Address
    method: Method
    lines: tuple[OrderLine, ...]
    code: str | None
    subtotal: Minor
    discounts: tuple[Charge, ...]
    shipping: Minor
    fees: tuple[Charge, ...]
    tax: Minor
    tax_included: bool
    total: Minor
    payments: tuple[Payment, ...]
    placed_at: datetime
    shipped_at: datetime
    delivered_at: datetime
    """These two are settled when it is placed, and shown only once they have passed."""
    earliest: date
    latest: date
    tracking: str
    returns: tuple[Return, ...] = ()
    replaces: str | None = None
    """The return for which it is the exchange."""


class Credit(Record):
    """What is left on a gift card."""

    balance: Minor
    expires: date | None = None


class Change(Record):
    """To a variant, when its time comes."""

    at: datetime
    sku: str
    price: Minor | None = None
    stock: int | None = None


class Alert(Record):
    sku: str
    email: str


class OwnReview(Record):
    product: str
    rating: int
    title: str
    body: str
    author: str
    written_on: date


class Preferences(Record):
    """None is not chosen yet."""

    currency: str | None = None
    language: str | None = None
    cookies: Literal["all", "necessary"] | None = None
    of_age: Literal["yes", "no"] | None = None
    popup: Literal["closed"] | None = None


class State(Record):
    """All that a verdict may rest on."""

    seed: int = 0
    now: datetime = OPENING
    cart: Cart = ()
    code: str | None = None
    checkout: Checkout = Checkout()
    orders: tuple[Order, ...] = ()
    opened_orders: tuple[str, ...] = ()
    """Those that a guest may see, having placed them or looked them up."""
    accounts: tuple[Account, ...] = ()
    signed_in: str | None = None
    wishlists: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Products' handles by the account's e-mail address; a guest's are under the empty one."""
    gift_cards: dict[str, Credit] = Field(default_factory=dict)
    stock: dict[str, int] = Field(default_factory=dict)
    prices: dict[str, Minor] = Field(default_factory=dict)
    """These two hold, by SKU, whatever is not as the catalog has it."""
    changes: tuple[Change, ...] = ()
    alerts: tuple[Alert, ...] = ()
    reviews: tuple[OwnReview, ...] = ()
    subscribers: tuple[str, ...] = ()
    preferences: Preferences = Preferences()
    chat: tuple[tuple[str, str], ...] = ()
    """The latest questions, each with its reply."""
    disturbed: dict[str, int] = Field(default_factory=dict)
    """The step at which each kind of disturbance last struck."""
    notice: str | None = None
    opened: Literal["cart", "chat"] | None = None
    """These two are for the next page to show."""
    elsewhere: dict[str, "State"] = Field(default_factory=dict)
    """In an episode that spans several shops, the state in each of the others, by its fingerprint."""
    events: tuple[Event, ...] = ()
    """Those in another shop have its fingerprint as `shop`."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def logged(self, kind: str, /, **data: JsonValue) -> Self:
        return self.but(events=(*self.events, Event(kind=kind, at=self.now, data=data)))

    def at(self, shop: str | None) -> "State":
        """Without events, if it is another shop's. None is the episode's own shop."""
        return self if shop is None else self.elsewhere.get(shop) or State()

    def changed_at(self, shop: str | None, change: Callable[["State"], "State"]) -> "State":
        there = change(self.at(shop))
        if shop is None:
            return there
        events = (event.model_copy(update={"data": event.data | {"shop": shop}}) for event in there.events)
        return self.but(elsewhere=self.elsewhere | {shop: there.but(events=())}, events=(*self.events, *events))

    def with_order(self, order: Order) -> Self:
        return self.but(orders=tuple(order if each.number == order.number else each for each in self.orders))

    @property
    def account(self) -> Account | None:
        return next((each for each in self.accounts if each.email == self.signed_in), None)

    @property
    def address_book(self) -> tuple[Address, ...]:
        """Empty for a guest."""
        return account.addresses if (account := self.account) else ()

    @property
    def wishlist(self) -> tuple[str, ...]:
        return self.wishlists.get(self.signed_in or "", ())
