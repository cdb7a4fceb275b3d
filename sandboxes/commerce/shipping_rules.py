"""Where the shop ships, by which services, and on which days. Working days are Monday to Friday."""

from calendar import FRIDAY, SATURDAY
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from shoptwin.sandboxes.commerce.commerce_records import ShippingMethod
from shoptwin.sandboxes.shop import Shop
from shoptwin.specgen.checkout_policy_spec import ShippingRates

COLLECTED_AT = time(17, tzinfo=UTC)
DELIVERED_AT = time(12, tzinfo=UTC)
_DAYS_TO_MONDAY: dict[int, int] = {FRIDAY: 3, SATURDAY: 2}


@dataclass(frozen=True)
class ShippingOption:
    """A shipping service for one order, with its price and its delivery window."""

    method: ShippingMethod
    price: int
    earliest: date
    latest: date


def shipping_countries(shop: Shop) -> list[str]:
    """The codes of the countries that the shop ships to, its own first."""
    codes = [shop.country]
    for zone in shop.spec.policies.shipping.zones or ():
        codes += zone.countries
    return list(dict.fromkeys(codes))


def shipping_rates_for(shop: Shop, country: str) -> ShippingRates:
    """The rates of the first zone that has a foreign country, or else the domestic ones."""
    domestic = shop.spec.policies.shipping
    if country != shop.country:
        for zone in domestic.zones or ():
            if country in zone.countries:
                return zone
    return domestic


def shipping_options(shop: Shop, country: str, goods: int, now: datetime, *, free: bool) -> list[ShippingOption]:
    """The services for an order placed now, the standard one first.

    `goods` is what the goods cost after discounts. `free` waives the standard fee.
    """
    rates = shipping_rates_for(shop, country)
    dispatch_day = dispatch_time(shop, now).date()
    if rates.free_over is not None and goods >= shop.to_minor_units(rates.free_over):
        free = True
    standard = ShippingOption(
        "standard",
        price=0 if free else shop.to_minor_units(rates.fee),
        earliest=working_days_after(dispatch_day, rates.min_days),
        latest=working_days_after(dispatch_day, rates.max_days),
    )
    if rates.express_fee is None:
        return [standard]
    express_day = working_days_after(dispatch_day, rates.express_days)
    return [standard, ShippingOption("express", shop.to_minor_units(rates.express_fee), express_day, express_day)]


def find_shipping_option(options: Iterable[ShippingOption], method: str | None) -> ShippingOption | None:
    """The service that has this method, or None."""
    for option in options:
        if option.method == method:
            return option
    return None


def dispatch_time(shop: Shop, placed_at: datetime) -> datetime:
    """When an order leaves: on the same working day if it is placed before the cut-off hour, or else on the next."""
    day = placed_at.date()
    if day.weekday() >= SATURDAY or placed_at.hour >= shop.spec.policies.shipping.cutoff_hour:
        day = working_days_after(day, 1)
    return datetime.combine(day, COLLECTED_AT)


def arrival_time(day: date) -> datetime:
    """The moment at which a parcel that is due on this day is delivered."""
    return datetime.combine(day, DELIVERED_AT)


def working_days_after(day: date, count: int) -> date:
    """The date that is `count` working days later. There are no public holidays."""
    for _ in range(count):
        day += timedelta(_DAYS_TO_MONDAY.get(day.weekday(), 1))
    return day
