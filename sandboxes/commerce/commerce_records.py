"""What a shopper has at a shop: a cart, an account, orders. Amounts are in minor units."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import PlainSerializer, SerializationInfo

from shoptwin.core.money import to_major_units
from shoptwin.core.versioned_record_io import FrozenRecord


def _serialize_amount(minor: int, info: SerializationInfo) -> int | str:
    if not info.context:
        return minor
    return str(to_major_units(minor, info.context["currency"]))


MinorUnits = Annotated[int, PlainSerializer(_serialize_amount)]
"""An amount. Dumped with `context={"currency": …}`, it becomes a decimal string in major units."""
ShippingMethod = Literal["standard", "express"]
ReturnReason = Literal["unwanted", "size", "not_as_described", "faulty"]


class CartLine(FrozenRecord):
    """A quantity of one variant in a cart."""

    sku: str
    quantity: int
    inscriptions: tuple[str, ...] = ()
    """The shopper's own words, once for each unit that has any."""


CartLines = tuple[CartLine, ...]


class Address(FrozenRecord):
    """A postal address. `country` is a two-letter code."""

    name: str
    street: str
    street_2: str = ""
    city: str
    region: str = ""
    postcode: str = ""
    country: str
    phone: str = ""


class CustomerAccount(FrozenRecord):
    """A customer's account, which exists only inside one episode."""

    email: str
    name: str
    password_digest: str
    addresses: tuple[Address, ...] = ()
    """The address book, with the default address first."""


class CheckoutDetails(FrozenRecord):
    """What the shopper has entered at the checkout so far."""

    email: str = ""
    address: Address | None = None
    method: ShippingMethod | None = None
    gift_cards: tuple[str, ...] = ()


class Charge(FrozenRecord):
    """A named amount, such as a fee or a discount."""

    name: str
    amount: MinorUnits


class OrderLine(FrozenRecord):
    """A quantity of one variant in an order, as it was when the order was placed."""

    sku: str
    product: str
    """The product's handle."""
    title: str
    options: dict[str, str]
    quantity: int
    price: MinorUnits
    """The price of one unit."""
    discount: MinorUnits
    paid: MinorUnits
    """What the whole line cost, after discounts and with tax."""
    reduced: bool
    """Whether the variant was on sale."""
    inscriptions: tuple[str, ...] = ()


class Payment(FrozenRecord):
    """One part of how an order was paid, and how much of that has been refunded."""

    kind: Literal["card", "gift_card", "exchange"]
    reference: str
    """A card's last four digits, a gift card's code, or the order whose returned goods paid for these."""
    amount: MinorUnits
    refunded: MinorUnits = 0


class ReturnLine(FrozenRecord):
    """A quantity of one variant that is sent back."""

    sku: str
    quantity: int
    exchange_for: str | None = None
    """The SKU that is wanted instead. None asks for a refund."""


class Return(FrozenRecord):
    """A request to send back some of an order, and how far it has come."""

    number: str
    lines: tuple[ReturnLine, ...]
    reason: ReturnReason
    status: Literal["requested", "received", "completed"] = "requested"
    worths: tuple[MinorUnits, ...]
    """What each of the lines cost."""
    fee: MinorUnits
    refund: MinorUnits
    received_at: datetime
    completed_at: datetime


class Order(FrozenRecord):
    """A placed order, with its payments, its delivery and its returns."""

    number: str
    status: Literal["placed", "shipped", "delivered", "cancelled"] = "placed"
    email: str
    address: Address
    method: ShippingMethod
    lines: tuple[OrderLine, ...]
    code: str | None
    subtotal: MinorUnits
    discounts: tuple[Charge, ...]
    shipping: MinorUnits
    fees: tuple[Charge, ...]
    tax: MinorUnits
    tax_included: bool
    total: MinorUnits
    payments: tuple[Payment, ...]
    placed_at: datetime
    shipped_at: datetime
    delivered_at: datetime
    """This and `shipped_at` are settled when it is placed, and shown only once they have passed."""
    cancelled_at: datetime | None = None
    earliest: date
    latest: date
    """With `earliest`, the delivery window that was promised."""
    tracking: str
    returns: tuple[Return, ...] = ()
    replaces: str | None = None
    """The number of the return for which it is the exchange."""


class Credit(FrozenRecord):
    """What is left on a gift card."""

    balance: MinorUnits
    expires: date | None = None

    def has_expired(self, today: date) -> bool:
        """Whether its last day has passed."""
        return self.expires is not None and self.expires < today


class ScheduledVariantChange(FrozenRecord):
    """A change to a variant's price or stock that is still to come."""

    at: datetime
    sku: str
    price: MinorUnits | None = None
    stock: int | None = None


class Alert(FrozenRecord):
    """A request to be told when a variant is back in stock."""

    sku: str
    email: str


class OwnReview(FrozenRecord):
    """A review that the shopper wrote in this episode."""

    product: str
    rating: int
    title: str
    body: str
    author: str
    written_on: date


class Preferences(FrozenRecord):
    """The shopper's choices in switchers, banners and pop-ups. None is not chosen yet."""

    currency: str | None = None
    language: str | None = None
    cookies: Literal["all", "necessary"] | None = None
    of_age: Literal["yes", "no"] | None = None
    popup: Literal["closed"] | None = None
