"""Invents the policies that a spec leaves open: tax, shipping zones, fees, promotions and a gift card."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal
from random import Random

from shoptwin.core.money import round_to_currency
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.catalog.catalog_records import ProductCollection
from shoptwin.sandboxes.commerce.episode_commerce_state import DEFAULT_START_TIME
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.specgen.checkout_policy_spec import Fee, GiftCard, Policies, Promotion, Shipping, Tax, Zone
from shoptwin.specgen.shop_spec_model import Spec

# The countries that add tax at the checkout, with the tax's name and its possible rates.
_ADDED_TAXES = {"US": ("Sales tax", ("6", "6.25", "7", "7.25", "8.25")), "CA": ("HST", ("13",))}
_INCLUDED_TAX_PERCENT = {
    "GB": 20, "IE": 23, "DE": 19, "FR": 20, "ES": 21, "IT": 22, "NL": 21, "BE": 21, "AT": 20, "PT": 23, "SE": 25,
    "DK": 25, "NO": 25, "PL": 23, "AU": 10, "NZ": 15, "JP": 10, "IN": 18, "MX": 16,
}  # fmt: skip
_NEIGHBOURS = (("US", "CA", "MX"), ("GB", "IE"), ("DE", "FR", "NL", "BE", "AT", "ES", "IT", "SE", "DK"), ("AU", "NZ"))
_OVERSEAS = ("US", "GB", "DE", "AU", "JP")
_DEFAULT_TAX_PERCENT = 15
_DEFAULT_TYPICAL_PRICE = Decimal(10)
# These keep the generated values within what a spec accepts.
_MAX_ROUND_AMOUNT = Decimal(10**9)
_MAX_ZONE_FEE = Decimal(10**10)
_MAX_ZONE_MIN_DAYS = 700
_MAX_ZONE_MAX_DAYS = 730


def with_generated_policies(
    spec: Spec, collections: Sequence[ProductCollection], typical_price: Decimal, seed: int, is_leak: LeakPredicate
) -> Spec:
    """The spec with a value for each policy that it leaves as None. Amounts are scaled to `typical_price`."""
    rng = seeded_rng(seed, "rules")
    market = spec.market
    typical_price = typical_price or _DEFAULT_TYPICAL_PRICE

    # Every policy is drawn, even one that the spec states, so that stating one does not change the others.
    promotions = _draw_promotions(spec, collections, typical_price, rng)
    generated = {
        "tax": _draw_tax(market.country, rng),
        "fees": _draw_fees(typical_price, market.currency, rng),
        "promotions": tuple(each for each in promotions if not is_leak(f"{each.name} {each.code or ''}")),
        "gift_cards": (_draw_gift_card(typical_price, market.currency, rng),),
    }
    changes: dict[str, object] = {
        name: value for name, value in generated.items() if getattr(spec.policies, name) is None
    }
    shipping = spec.policies.shipping
    if shipping.zones is None:
        surcharge = _round_amount(typical_price / 4, market.currency)
        changes["shipping"] = shipping.model_copy(update={"zones": _zones(market.country, shipping, surcharge)})
    return spec.model_copy(update={"policies": spec.policies.model_copy(update=changes)})


def without_generated_policies(built: Policies, stated: Policies) -> Policies:
    """A built shop's policies, with None again for each that its original spec did not state."""
    changes: dict[str, object] = {name: None for name, value in stated if value is None}
    if stated.shipping.zones is None:
        changes["shipping"] = built.shipping.model_copy(update={"zones": None})
    return built.model_copy(update=changes)


def _round_amount(amount: Decimal, currency: str) -> Decimal:
    """The nearest amount such as 2.50, 15 or 300: its second digit is 0 or 5, and any later ones are 0."""
    step = Decimal(1).scaleb(amount.adjusted()) / 2
    rounded = round(amount / step) * step
    return round_to_currency(min(_MAX_ROUND_AMOUNT, max(Decimal(1), rounded)), currency)


def _draw_tax(country: str, rng: Random) -> Tax:
    if country in _ADDED_TAXES:
        name, rates = _ADDED_TAXES[country]
        return Tax(name=name, percent=Decimal(rng.choice(rates)), on_shipping=country != "US")
    name = "GST" if country in ("AU", "NZ", "IN") else "VAT"
    return Tax(name=name, percent=Decimal(_INCLUDED_TAX_PERCENT.get(country, _DEFAULT_TAX_PERCENT)), included=True)


def _draw_fees(typical_price: Decimal, currency: str, rng: Random) -> tuple[Fee, ...]:
    if rng.random() >= 0.4:
        return ()
    amount = _round_amount(typical_price / 20, currency)
    threshold = _round_amount(typical_price / 2, currency)
    return (Fee(name="Small order fee", amount=amount, under=threshold),)


def _draw_gift_card(typical_price: Decimal, currency: str, rng: Random) -> GiftCard:
    code = f"GIFT-{rng.randint(1000, 9999)}-{rng.randint(1000, 9999)}"
    return GiftCard(code=code, balance=_round_amount(typical_price, currency))


def _zones(country: str, home: Shipping, surcharge: Decimal) -> tuple[Zone, ...]:
    """A zone for the neighbouring countries, if any are known, and a dearer and slower one for overseas."""
    region = next((group for group in _NEIGHBOURS if country in group), ())
    countries_by_zone = {
        "Nearby countries": tuple(other for other in region if other != country),
        "Overseas": tuple(other for other in _OVERSEAS if other != country and other not in region),
    }
    zones = []
    for distance, (name, countries) in enumerate(countries_by_zone.items(), 1):
        if countries:
            zone = Zone(
                name=name,
                countries=countries,
                fee=min(_MAX_ZONE_FEE, home.fee + surcharge * distance),
                min_days=min(_MAX_ZONE_MIN_DAYS, home.min_days + 2 * distance),
                max_days=min(_MAX_ZONE_MAX_DAYS, home.max_days + 4 * distance),
            )
            zones.append(zone)
    return tuple(zones)


def _draw_promotions(
    spec: Spec, collections: Sequence[ProductCollection], typical_price: Decimal, rng: Random
) -> list[Promotion]:
    """Promotions that overlap, so that the best code for a cart takes some working out. None without a code field."""
    top_categories = [each.title for each in collections if each.parent is None and each.role == "category"]
    chosen_categories = tuple(rng.sample(top_categories, min(2, len(top_categories))))
    if not spec.features.promo_code:
        return []
    summer_categories = chosen_categories[:1]
    multibuy_categories = chosen_categories[1:]
    currency = spec.market.currency
    today = DEFAULT_START_TIME.date()
    welcome_percent = rng.choice((5, 10))
    summer_percent = rng.choice((15, 20))
    promotions = [
        Promotion(
            name="Welcome offer",
            code=f"{rng.choice(('WELCOME', 'HELLO', 'FIRST'))}{welcome_percent}",
            percent=Decimal(welcome_percent),
            first_order=True,
            told="subscribers" if spec.features.newsletter else "everyone",
        ),
        Promotion(
            name="Spend and save",
            code=rng.choice(("TREAT", "BONUS", "SAVER")),
            amount=_round_amount(typical_price / 5, currency) * 2,
            min_spend=_round_amount(typical_price * 3, currency),
            not_reduced=True,
            not_collections=multibuy_categories,
            once=True,
        ),
        Promotion(
            name="Summer offer",
            code=f"{rng.choice(('SUMMER', 'JUNE', 'SUNNY'))}{summer_percent}",
            percent=Decimal(summer_percent),
            collections=summer_categories,
            not_reduced=True,
            ends=today + timedelta(days=rng.randint(10, 28)),
        ),
        # The best offer of all has expired.
        Promotion(
            name="Spring offer", code="SPRING25", percent=Decimal(25), ends=today - timedelta(days=rng.randint(2, 30))
        ),
    ]
    shipping = spec.policies.shipping
    min_spend = _round_amount(typical_price * 2, currency)
    if shipping.fee and (shipping.free_over is None or shipping.free_over > min_spend):
        promotions.append(Promotion(name="On us", code="FREEPOST", free_shipping=True, min_spend=min_spend))
    if multibuy_categories and rng.random() < 0.6:
        promotions.append(Promotion(name="Multibuy", free_every=rng.choice((3, 4)), collections=multibuy_categories))
    return promotions
