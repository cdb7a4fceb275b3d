"""Finds every variant that meets a need. A need that two careful shoppers could read differently is refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from shoptwin.core.measurement_units import parse_measurement_unit
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_fact_parsing import parse_amount_with_unit
from shoptwin.sandboxes.commerce import cart_rules
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks, PurchasableVariant, in_stock_variants
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_errand_model import NoTaskError

_MAX_FREE_SHIPPING_QUOTES = 80
_RATING_ROUNDING = 0.051
"""A page shows a rating to one decimal, so a rating that is this much too low may look high enough."""
_Rank = int | float | Decimal
"""A variant's position under a need's `pick` rule. The lowest is the best."""


class ProductFactMeasurement(NamedTuple):
    """What a fact measures, such as volume, and how much of it in that dimension's base unit."""

    dimension: str
    amount: Decimal


@dataclass(frozen=True)
class MatchingVariants:
    """The variants that meet a need, and those that nearly do."""

    in_scope: list[PurchasableVariant]
    """All that is in stock where the need says to look."""
    matches: list[PurchasableVariant]
    near_misses: dict[str, PurchasableVariant]
    """For each kind of constraint, a variant that fails only that one."""
    constraints: int


class _VariantConstraint(NamedTuple):
    """One condition of a need, as a test on a variant."""

    near_miss_name: str
    """What it is called to take a variant that fails only this constraint."""
    is_met_by: Callable[[PurchasableVariant], bool]


class _RankedVariant(NamedTuple):
    """A variant with its position under a need's `pick` rule."""

    rank: _Rank
    offer: PurchasableVariant


def find_matching_variants(
    catalog: ProductCatalogForTasks, need: Need, start: CommerceState | None = None
) -> MatchingVariants:
    """Work out which variants are correct for a need. Raises `NoTaskError` if none is, or if that is open to doubt.

    `start` has the cart that the rule `free_shipping` adds to.
    """
    in_scope = in_stock_variants(products_in_scope(catalog, need))
    constraints = _constraints_of(catalog, need)
    matches = []
    near_misses: dict[str, PurchasableVariant] = {}
    for offer in in_scope:
        failed = [constraint for constraint in constraints if not constraint.is_met_by(offer)]
        if not failed:
            matches.append(offer)
        elif len(failed) == 1:
            near_misses.setdefault(failed[0].near_miss_name, offer)
    if not matches:
        raise NoTaskError("nothing in stock meets all of that")
    _refuse_ambiguous_facts(catalog, need, in_scope)
    _refuse_ambiguous_numbers(need, in_scope)

    # The scope counts as a constraint, and so does a `pick` rule.
    constraint_count = len(constraints) + 1
    if need.pick != "any":
        matches, near_misses["runner_up"] = _best_and_runner_up(catalog, need, matches, start or CommerceState())
        constraint_count += 1
    return MatchingVariants(in_scope, matches, near_misses, constraint_count)


def products_in_scope(catalog: ProductCatalogForTasks, need: Need) -> list[Product]:
    """The products that a need's `products`, `type` and `collection` allow, whether or not they are in stock."""
    _refuse_unclear_names(catalog, need)
    if need.products:
        products = [catalog.products[handle] for handle in need.products]
    elif need.type:
        products = catalog.by_type[need.type]
    elif need.collection:
        products = catalog.by_collection[need.collection]
    else:
        raise NoTaskError("it names no product, collection or type", "ambiguous")
    if not need.collection:
        return list(products)
    in_collection = [product for product in products if need.collection in product.collections]
    if need.products and len(in_collection) < len(products):
        collection = catalog.describe_collection(need.collection)
        raise NoTaskError(f"that product is not in {collection}", "product_not_in_collection")
    return in_collection


def parse_measurement(text: str | None) -> ProductFactMeasurement | None:
    """The measurement in a fact's value, such as "2 L", or None if the value is not one."""
    parsed = parse_amount_with_unit(text) if text else None
    if not parsed:
        return None
    unit = parse_measurement_unit(parsed.unit)
    return ProductFactMeasurement(unit.dimension, parsed.amount * unit.size)


def _refuse_unclear_names(catalog: ProductCatalogForTasks, need: Need) -> None:
    """Raise if the need names something that the shop lacks, or that a shopper could not identify."""
    for handle in need.products:
        if handle not in catalog.products:
            raise NoTaskError(f"the shop has no product {handle!r}", "unknown_product")
    if need.collection and need.collection not in catalog.shop.catalog.collections:
        raise NoTaskError(f"the shop has no collection {need.collection!r}", "unknown_collection")
    if need.type and not catalog.titles_show_type(need.type):
        raise NoTaskError(f"the titles do not show what counts as a {need.type}", "ambiguous")
    if not catalog.nameable.issuperset(need.products):
        raise NoTaskError("its title does not tell that product from the others", "ambiguous")


def _constraints_of(catalog: ProductCatalogForTasks, need: Need) -> list[_VariantConstraint]:
    wrong_fact = "wrong_variant" if len(need.products) == 1 else "missed_constraint"
    constraints = []
    for key, value in need.facts.items():
        constraints.append(_VariantConstraint(wrong_fact, partial(_has_fact, key, value)))
    for key, value in need.not_facts.items():
        constraints.append(_VariantConstraint(wrong_fact, partial(_lacks_fact, key, value)))
    for key, value in need.at_least.items():
        constraints.append(_VariantConstraint("too_small", partial(_measures_at_least, key, parse_measurement(value))))
    if need.but_not:
        constraints.append(_VariantConstraint("the_original", lambda offer: offer.product.handle not in need.but_not))
    if need.max_price is not None:
        max_price_minor = catalog.shop.to_minor_units(need.max_price)
        constraints.append(_VariantConstraint("over_budget", lambda offer: offer.variant.price <= max_price_minor))
    if need.min_rating is not None:
        min_rating = float(need.min_rating)
        constraints.append(_VariantConstraint("rated_too_low", lambda offer: (offer.product.rating or 0) >= min_rating))
    if need.reduced:
        constraints.append(_VariantConstraint("full_price", lambda offer: bool(offer.variant.compare_at)))
    return constraints


def _has_fact(key: str, value: str, offer: PurchasableVariant) -> bool:
    return (offer.fact(key) or "").casefold() == value.casefold()


def _lacks_fact(key: str, value: str, offer: PurchasableVariant) -> bool:
    return not _has_fact(key, value, offer)


def _measures_at_least(key: str, minimum: ProductFactMeasurement | None, offer: PurchasableVariant) -> bool:
    measurement = parse_measurement(offer.fact(key))
    if not minimum or not measurement:
        return False
    return measurement.dimension == minimum.dimension and measurement.amount >= minimum.amount


def _refuse_ambiguous_facts(catalog: ProductCatalogForTasks, need: Need, in_scope: list[PurchasableVariant]) -> None:
    """Raise if a variant that lacks a fact of the need could fairly be taken to have it."""
    if len(need.products) == 1:
        return
    for key, value in (need.facts | need.not_facts).items():
        if value in ("Yes", "No"):
            continue
        phrase = f" {normalize_words(value)} "
        for offer in in_scope:
            own_value = offer.fact(key) or ""
            if own_value.casefold() == value.casefold():
                continue
            # Asked for wool, a shopper could fairly take merino wool, or a "Wool Hat" whose material is not stated.
            shown_words = normalize_words(own_value) or catalog.normalized_titles[offer.product.handle]
            # What is a size on one product may be the storage on another.
            other_facts = (*offer.variant.options.values(), *offer.product.attributes.values())
            has_it_under_other_name = not own_value and value in other_facts
            if phrase in f" {shown_words} " or has_it_under_other_name:
                raise NoTaskError(f"“{offer.product.title}” could also be taken for {value}", "ambiguous")


def _refuse_ambiguous_numbers(need: Need, in_scope: list[PurchasableVariant]) -> None:
    """Raise if the pages do not show clearly which variants reach one of the need's minimums."""
    for key in need.at_least:
        values = [offer.fact(key) for offer in in_scope]
        if not _are_comparable([parse_measurement(value) for value in values if value]):
            raise NoTaskError(f"the shop does not measure {key} in one way", "ambiguous")
    if need.min_rating:
        for offer in in_scope:
            shortfall = float(need.min_rating) - (offer.product.rating or 0)
            if 0 < shortfall <= _RATING_ROUNDING:
                raise NoTaskError("a rating is rounded up to that on the page", "ambiguous")


def _are_comparable(measurements: Sequence[ProductFactMeasurement | None]) -> bool:
    dimensions = {measurement.dimension for measurement in measurements if measurement}
    return None not in measurements and len(dimensions) <= 1


def _best_and_runner_up(
    catalog: ProductCatalogForTasks, need: Need, offers: list[PurchasableVariant], start: CommerceState
) -> tuple[list[PurchasableVariant], PurchasableVariant]:
    """The variants that tie for the best under the need's `pick` rule, and the best of the others."""
    if need.pick == "free_shipping":
        ranked = _rank_for_free_shipping(catalog, offers, start)
    else:
        ranked = list(map(_RankedVariant, _ranks(need, offers), offers))
        ranked.sort(key=lambda entry: entry.rank)
        if not _pages_show_winner(catalog, need, ranked):
            raise NoTaskError(f"the pages do not show plainly which is the {need.pick.replace('_', ' ')}", "ambiguous")

    best = [entry.offer for entry in ranked if entry.rank == ranked[0].rank]
    if len(best) < len(ranked):
        return best, ranked[len(best)].offer
    # Variants that do not bring free shipping have no rank.
    best_skus = {offer.variant.sku for offer in best}
    for offer in offers:
        if offer.variant.sku not in best_skus:
            return best, offer
    raise NoTaskError("there is nothing to choose between", "ambiguous")


def _ranks(need: Need, offers: list[PurchasableVariant]) -> Sequence[_Rank]:
    if need.pick == "cheapest":
        return [offer.variant.price for offer in offers]
    if need.pick == "dearest":
        return [-offer.variant.price for offer in offers]
    if need.pick == "best_rated":
        return [-(offer.product.rating or 0) for offer in offers]
    if need.pick == "newest":
        return [-offer.product.added_on.toordinal() for offer in offers]

    if need.pick == "best_value":
        measurements = [_unit_price(offer) for offer in offers]
    else:
        measurements = [parse_measurement(offer.fact(need.by or "")) for offer in offers]
    if not _are_comparable(measurements):
        raise NoTaskError("they cannot all be compared by that", "ambiguous")
    amounts = [measurement.amount for measurement in measurements if measurement]
    if need.pick == "most":
        return [-amount for amount in amounts]
    return amounts


def _unit_price(offer: PurchasableVariant) -> ProductFactMeasurement | None:
    """The price per unit, with the unit as its dimension, since only prices for the same unit can be compared."""
    if not offer.variant.contents:
        return None
    _, unit = offer.variant.contents
    return ProductFactMeasurement(unit, Decimal(offer.variant.unit_price or 0))


def _pages_show_winner(catalog: ProductCatalogForTasks, need: Need, ranked: list[_RankedVariant]) -> bool:
    best_rank, winner = ranked[0]
    if need.pick == "best_rated":
        next_rank = next((entry.rank for entry in ranked if entry.rank != best_rank), None)
        look_equal = next_rank is not None and f"{best_rank:.1f}" == f"{next_rank:.1f}"
        return catalog.features.reviews and not look_equal
    if need.pick == "newest":
        return catalog.features.sort and "newest" in catalog.layout.sort_orders
    if need.pick == "dearest":
        # A listing shows each product's lowest price.
        return len(need.products) == 1 or winner.variant.price == winner.product.lead_variant.price
    return True


def _rank_for_free_shipping(
    catalog: ProductCatalogForTasks, offers: list[PurchasableVariant], start: CommerceState
) -> list[_RankedVariant]:
    """The variants with which the starting cart ships free, the cheapest first."""
    shop = catalog.shop
    shortfall = quote_cart(shop, start).to_free_shipping or 0
    candidates = [offer for offer in offers if offer.variant.price >= shortfall]
    if not shortfall or len(candidates) > _MAX_FREE_SHIPPING_QUOTES:
        raise NoTaskError

    ranked = []
    totals = []
    for offer in sorted(candidates, key=lambda offer: offer.variant.price):
        quote = quote_cart(shop, cart_rules.add_to_cart(shop, start, offer.variant.sku, 1))
        if not quote.shipping:
            ranked.append(_RankedVariant(offer.variant.price, offer))
            totals.append(quote.total)
    if not ranked:
        raise NoTaskError

    winner_count = sum(entry.rank == ranked[0].rank for entry in ranked)
    winners_differ = len(set(totals[:winner_count])) > 1
    if winners_differ or any(total <= totals[0] for total in totals[winner_count:]):
        raise NoTaskError("with the shop's offers and fees, the lowest price is not the lowest total", "ambiguous")
    return ranked
