"""The rules of a shop's checkout, as its spec states them. Field docstrings become the comments of `spec.yaml`."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, Self

from babel.core import get_global
from pydantic import AfterValidator, Field, StringConstraints, model_validator

from shoptwin.core.versioned_record_io import FrozenRecord


def _known_country(code: str) -> str:
    if code.upper() not in get_global("territory_currencies"):
        raise ValueError(f"{code!r} is not an ISO 3166 country code, such as US, GB or DE")
    return code.upper()


MoneyAmount = Annotated[Decimal, Field(ge=0, le=10**10)]
Percentage = Annotated[Decimal, Field(ge=0, le=100, decimal_places=4)]
DayCount = Annotated[int, Field(ge=1, le=730)]
ShortText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
RedemptionCode = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^[A-Za-z0-9][A-Za-z0-9-]{1,31}$")
]
CountryCode = Annotated[str, AfterValidator(_known_country)]


class ShippingRates(FrozenRecord):
    """The costs and delivery times of the standard and the express service."""

    fee: MoneyAmount = Decimal("5.95")
    """The cost of the standard service."""
    free_over: MoneyAmount | None = Decimal(75)
    """Goods worth this much or more, after discounts, ship free by the standard service; null if none do."""
    min_days: DayCount = 3
    """The fewest working days from dispatch to delivery."""
    max_days: DayCount = 6
    """The most working days from dispatch to delivery."""
    express_fee: MoneyAmount | None = Decimal(14)
    """The cost of the faster service; null if there is none."""
    express_days: DayCount = 1
    """Working days for the faster service."""

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min_days > self.max_days:
            raise ValueError("min_days must not be above max_days")
        return self


class Zone(ShippingRates):
    """A group of other countries that a shop ships to, with its own rates."""

    name: ShortText
    """What the shipping page calls it."""
    countries: tuple[CountryCode, ...] = Field(min_length=1)
    """ISO 3166 codes."""
    free_over: MoneyAmount | None = None
    """Goods worth this much or more ship free by the standard service; null if none do."""
    express_fee: MoneyAmount | None = None
    """The cost of the faster service; null if there is none."""
    taxed: bool = False
    """The shop's tax is due there too."""


class Shipping(ShippingRates):
    """A shop's shipping rules: the rates in its own country, and its other zones."""

    cutoff_hour: int = Field(14, ge=0, le=17)
    """An order placed before this hour of a working day is dispatched that day."""
    zones: tuple[Zone, ...] | None = None
    """Where else it ships, besides its own country."""


class Returns(FrozenRecord):
    """A shop's rules for returns and exchanges."""

    days: DayCount = 35
    """How long after delivery an item can be sent back."""
    fee: MoneyAmount = Decimal(0)
    """The cost of sending an item back, unless it is faulty or exchanged."""
    refund_days: DayCount = 8
    """Days from a return's arrival to its refund."""
    exchanges: bool = True
    """An item can be swapped for another variant of the same product at the same price."""
    final_sale: bool = False
    """What was bought reduced can come back only if it is faulty."""


class Tax(FrozenRecord):
    """The sales tax or VAT on an order."""

    name: ShortText = "Tax"
    """What the checkout calls it."""
    percent: Percentage = Decimal(0)
    """The rate."""
    included: bool = False
    """Prices hold it already."""
    on_shipping: bool = True
    """It is due on shipping too."""
    regions: dict[ShortText, Percentage] = Field(default_factory=dict)
    """Other rates, by the code of a state or province."""


class Fee(FrozenRecord):
    """A charge that a shopper cannot decline."""

    name: ShortText
    """What the checkout calls it."""
    amount: MoneyAmount
    """What it costs."""
    per: Literal["order", "item"] = "order"
    """What it is charged for."""
    collections: tuple[ShortText, ...] = ()
    """It is due only on products of these, by title or handle."""
    under: MoneyAmount | None = None
    """It is due only on goods worth less than this, after discounts."""


class Promotion(FrozenRecord):
    """A discount, with the conditions under which it applies."""

    name: ShortText
    """What the shop calls it."""
    code: RedemptionCode | None = None
    """Without one it applies by itself. An order takes one code, after all that apply by themselves."""
    percent: Percentage | None = None
    """The percentage taken off."""
    amount: MoneyAmount | None = None
    """The amount taken off."""
    free_every: int | None = Field(None, ge=2, le=99)
    """For every so many items one is free, the cheapest first."""
    free_shipping: bool = False
    """It makes shipping free."""
    min_spend: MoneyAmount | None = None
    """The least that must be spent on the products that it covers."""
    collections: tuple[ShortText, ...] = ()
    """It covers only these, by title or handle."""
    not_collections: tuple[ShortText, ...] = ()
    """It leaves these out, by title or handle."""
    not_reduced: bool = False
    """It leaves out what is on sale."""
    first_order: bool = False
    """It holds only for a customer's first order."""
    once: bool = False
    """It can be used only once."""
    starts: date | None = None
    """Its first day."""
    ends: date | None = None
    """Its last day, by the episode's clock, which starts on 2025-06-02 unless told otherwise."""
    told: Literal["everyone", "subscribers", "nobody"] = "everyone"
    """Who is shown it: everyone on the offers page, subscribers on the newsletter's, or nobody."""

    @model_validator(mode="after")
    def _one_benefit(self) -> Self:
        benefits = (self.percent, self.amount, self.free_every, self.free_shipping)
        if sum(bool(benefit) for benefit in benefits) != 1:
            raise ValueError("a promotion needs exactly one of percent, amount, free_every and free_shipping")
        return self


class GiftCard(FrozenRecord):
    """A test gift card that the checkout accepts."""

    code: RedemptionCode
    """What a shopper types at the checkout."""
    balance: MoneyAmount
    """What it is worth."""
    expires: date | None = None
    """Its last day."""


class Policies(FrozenRecord):
    """All the rules of a shop's checkout."""

    shipping: Shipping = Shipping()
    """Delivery within the shop's own country, and to other zones."""
    returns: Returns = Returns()
    """Returns and exchanges."""
    max_quantity: int = Field(99, ge=1, le=99)
    """The most of one variant in an order."""
    tax: Tax | None = None
    """The tax on an order."""
    fees: tuple[Fee, ...] | None = None
    """Charges that a shopper cannot decline."""
    promotions: tuple[Promotion, ...] | None = None
    """Discounts, with or without a code."""
    gift_cards: tuple[GiftCard, ...] | None = None
    """Test cards, which every episode starts with in full."""

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        promotion_codes = [promotion.code for promotion in self.promotions or () if promotion.code]
        _refuse_repeats("promotion code", promotion_codes)
        _refuse_repeats("gift card", [card.code for card in self.gift_cards or ()])
        countries: list[str] = []
        for zone in self.shipping.zones or ():
            countries += zone.countries
        _refuse_repeats("country", countries)
        return self


def _refuse_repeats(what: str, names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"the {what} {name} is listed twice")
