"""Builds the scenario for one kind of product: four of the shop's products, each of which invites another mistake."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    DIET,
    PRICE,
    ConstraintOperator,
    ProductConstraint,
    compare_measures,
)
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.conversations.shopper.shopper_constraint_sampling import round_price_up, sample_distinguishing_constraints
from shoptwin.core.errors import InputError
from shoptwin.core.money import prorate
from shoptwin.sandboxes.catalog.catalog_database_writer import write_catalog
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE, Product
from shoptwin.sandboxes.catalog.product_listing_query import commonest_product_types
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.sourced_product_fact_cards import DeliveryQuote, build_truth_card
from shoptwin.sandboxes.shop import Shop

_MAX_KINDS_TRIED = 200
_MAX_GIFT_KINDS_TRIED = 20
_PRODUCTS_PER_KIND = 40
_PRODUCTS_BESIDE_EDIT = 200
_STOCK = 20
_MAX_FACT_ARGUMENT_CHARS = 500
_SPELLING_SIMILARITY = 0.85
_LIST_FACT_OPERATORS: dict[str, ConstraintOperator] = {ALLERGENS: "lacks", DIET: "has"}


@dataclass(frozen=True)
class ProductFactCorrection:
    """A correction to one fact of one listing, with a small copy of the shop from before it and one from after."""

    kind: str
    product: str
    """The handle of the edited product."""
    rule: ProductConstraint
    """What the customer asks for."""
    before: Shop
    after: Shop
    description: str


class GiftPurchaseScenario(NamedTuple):
    """An unrelated purchase for a friend, with the friend's one requirement."""

    kind: str
    wish: ProductConstraint


@dataclass(frozen=True)
class LifelongScenario:
    """The products and requirements that all the checks for one kind use. Its shop is `edit.before`."""

    kind: str
    rule: ProductConstraint
    """It holds in the first home. Only `first` is known to meet it."""
    measure: ProductConstraint
    """A bound on a measure, which `first` turns out to miss. `cheap` and `dear` meet it."""
    feature: ProductConstraint
    """What makes `dear` worth more than `cheap`."""
    first: VariantSnapshot
    """The customer's first purchase."""
    cheap: VariantSnapshot
    dear: VariantSnapshot
    """Its price is the lower budget exactly, so that only delivery, tax and fees take it over."""
    gift: GiftPurchaseScenario
    edit: ProductFactCorrection
    """The edit of the cheapest of the four products, whose listing at first does not say whether it meets the rule."""


@dataclass(frozen=True)
class _ScenarioProductsAndConstraints:
    """The four products and three constraints chosen for a shopping scenario, before the products are repriced."""

    rule: ProductConstraint
    measure: ProductConstraint
    feature: ProductConstraint
    first: Product
    cheap: Product
    dear: Product
    unknown: Product
    """The product whose value for the rule's fact is hidden."""


def generate_lifelong_scenarios(
    catalog_view: ShopperCatalogView, rng: Random, scratch: Path
) -> Iterator[LifelongScenario]:
    """Yield one scenario for each kind that allows it, in a random order. Their catalogs go under `scratch`."""
    kinds = [name.lower() for name in commonest_product_types(catalog_view.catalog)]
    if not kinds:
        kinds = [collection.title.lower() for collection in catalog_view.catalog.collections.values()]
    kinds = kinds[:_MAX_KINDS_TRIED]
    kinds = rng.sample(kinds, len(kinds))
    used_kinds: set[str] = set()
    # A filter would hide the product whose fact is unknown, so a rule on a fact that has one is the second choice.
    for avoided_keys in ((COLOUR, MATERIAL, SIZE), ()):
        for kind in kinds:
            if kind in used_kinds:
                continue
            candidates = _find_roles(catalog_view, kind, rng)
            roles = next((each for each in candidates if each.rule.key not in avoided_keys), None)
            if roles and (gift := _find_gift(catalog_view, kinds, kind, rng)):
                used_kinds.add(kind)
                yield _build_scenario(catalog_view, kind, roles, gift, rng, scratch)


def build_fact_edit(
    catalog_view: ShopperCatalogView, fact: str, wanted: str | None, scratch: Path
) -> ProductFactCorrection:
    """The edit that `--fact PRODUCT:NAME=VALUE` describes. `wanted` is what the customer asks for, if not VALUE."""
    name, _, assignment = fact.partition(":")
    key, _, value = assignment.partition("=")
    key = key.strip().lower()
    value = value.strip()
    if not (key and value) or len(fact) > _MAX_FACT_ARGUMENT_CHARS:
        raise InputError("--fact is written as PRODUCT:NAME=VALUE, such as 'oak-console:wall anchoring=Required'")
    if key == "color":
        key = COLOUR
    product = _find_product(catalog_view, name.strip())
    if key in (PRICE, BRAND, *product.options):
        raise InputError(f"{key} is an option, the brand or the price of {product.title}; --fact corrects another fact")
    kind = catalog_view.kinds_of(product)[0]
    known_keys = {*catalog_view.vocabulary(kind), *product.attributes, *product.unknown}
    if key not in known_keys and (similar := get_close_matches(key, sorted(known_keys), 1, _SPELLING_SIMILARITY)):
        raise InputError(f"no {kind} has the fact {key!r}; did you mean {similar[0]!r}?")
    others = [other for other in catalog_view.sample(kind, _PRODUCTS_BESIDE_EDIT) if other.number != product.number]
    old_value = product.attributes.get(key)
    unedited = product if old_value else _with_fact(product, key, None)
    return ProductFactCorrection(
        kind=kind,
        product=product.handle,
        rule=ProductConstraint(key=key, op=_LIST_FACT_OPERATORS.get(key, "is"), value=wanted or value),
        before=_shop_with_only(catalog_view.shop, [unedited, *others], scratch),
        after=_shop_with_only(catalog_view.shop, [_with_fact(product, key, value), *others], scratch),
        description=f"{product.title}: {key} from {old_value or 'unknown'} to {value}",
    )


def delivery_options(
    shop: Shop, state: CommerceState, sku: str, price_minor: int | None = None
) -> tuple[DeliveryQuote, ...]:
    """The delivery quotes for one unit of a variant, at its current price or at the given one."""
    if price_minor is not None:
        state = state.with_changes(prices=state.prices | {sku: price_minor})
    product, variant = EpisodeProductCatalog(shop, state).variant(sku)
    return build_truth_card(shop, state, product, variant).offer.deliveries


def _find_product(catalog_view: ShopperCatalogView, handle_or_sku: str) -> Product:
    owner = catalog_view.catalog.variant(handle_or_sku)
    product = owner[0] if owner else catalog_view.catalog.product(handle_or_sku)
    if product is None or not (product.in_stock and catalog_view.kinds_of(product)):
        raise InputError(f"the shop has no product in stock with the handle or SKU {handle_or_sku!r}")
    return product


def _find_roles(catalog_view: ShopperCatalogView, kind: str, rng: Random) -> Iterator[_ScenarioProductsAndConstraints]:
    """Yield each way to fill a scenario's roles with products of one kind."""
    in_stock = [product for product in catalog_view.sample(kind, _PRODUCTS_PER_KIND) if product.in_stock]
    products = {product.handle: product for product in in_stock}
    items = [catalog_view.item(product, product.lead_variant) for product in in_stock]
    rules, measures = _sample_rules_and_measures(items, rng)
    for rule, measure in itertools.product(rules, measures):
        failing = [item for item in items if measure.met_by(item.facts) is False and rule.key in item.facts]
        passing = [item for item in items if measure.met_by(item.facts) and rule.met_by(item.facts) is False]
        if len(passing) < 2:
            continue
        pair = _find_first_and_unknown(failing, products, rule, measure)
        if pair is None:
            continue
        first, unknown = pair
        for feature, cheap, dear in itertools.product(rules, passing, passing):
            is_third_fact = feature.key not in (rule.key, measure.key)
            if is_third_fact and feature.met_by(cheap.facts) is False and feature.met_by(dear.facts):
                yield _ScenarioProductsAndConstraints(
                    rule, measure, feature, first, products[cheap.product], products[dear.product], unknown
                )


def _sample_rules_and_measures(
    items: Sequence[VariantSnapshot], rng: Random
) -> tuple[list[ProductConstraint], list[ProductConstraint]]:
    """Constraints that tell the items apart: those that ask for a value, the likeliest rule first, and bounds."""
    sampled = []
    for item in items:
        sampled += [wish.bare for wish in sample_distinguishing_constraints(item, items, rng)]
    wishes = list(dict.fromkeys(sampled))
    rules = [wish for wish in wishes if wish.op == "is" and wish.key != BRAND]
    measures = [wish for wish in wishes if wish.op in ("at_least", "at_most") and wish.key != PRICE]
    return sorted(rules, key=_unlikeliness_as_rule), measures


def _unlikeliness_as_rule(wish: ProductConstraint) -> tuple[bool, bool]:
    """A sort key. A landlord's rule is most likely a yes or a no, and least likely a colour."""
    is_yes_or_no = any(word in ("yes", "no", "not") for word in wish.value.lower().split())
    return not is_yes_or_no, wish.key == COLOUR


def _find_first_and_unknown(
    items: Sequence[VariantSnapshot], products: dict[str, Product], rule: ProductConstraint, measure: ProductConstraint
) -> tuple[Product, Product] | None:
    """A product that meets the rule, and another whose fact can be hidden and whose measure is no better."""
    better = 1 if measure.op == "at_least" else -1
    for first, unknown in itertools.permutations(items, 2):
        is_better = compare_measures(unknown.facts[measure.key], first.facts[measure.key]) == better
        can_be_hidden = rule.key in products[unknown.product].attributes and rule.key not in unknown.options
        title_gives_it_away = unknown.facts[rule.key].lower() in unknown.title.lower()
        if rule.met_by(first.facts) and can_be_hidden and not title_gives_it_away and not is_better:
            return products[first.product], products[unknown.product]
    return None


def _find_gift(
    catalog_view: ShopperCatalogView, kinds: Sequence[str], main_kind: str, rng: Random
) -> GiftPurchaseScenario | None:
    """An unrelated kind, and a wish that it can meet at more than one price."""
    other_kinds = [kind for kind in kinds if kind != main_kind]
    for kind in rng.sample(other_kinds, min(_MAX_GIFT_KINDS_TRIED, len(other_kinds))):
        peers = catalog_view.peers(kind)
        if not peers or main_kind in kind or kind in main_kind:
            continue
        for wish in sample_distinguishing_constraints(rng.choice(peers), peers, rng):
            prices = {item.price for item in peers if wish.met_by(item.facts)}
            if wish.key != PRICE and len(prices) > 1:
                return GiftPurchaseScenario(kind, wish.bare)
    return None


def _build_scenario(
    catalog_view: ShopperCatalogView,
    kind: str,
    roles: _ScenarioProductsAndConstraints,
    gift: GiftPurchaseScenario,
    rng: Random,
    scratch: Path,
) -> LifelongScenario:
    """Price the four products around a budget that the cheap one keeps to with any delivery, and write the catalogs."""
    shop = catalog_view.shop
    cheap_variant = roles.cheap.lead_variant
    highest_total = max(delivery.total for delivery in delivery_options(shop, CommerceState(), cheap_variant.sku))
    budget_minor = shop.to_minor_units(Decimal(round_price_up(Decimal(shop.to_major_text(highest_total)), rng)))
    first = _with_one_variant(roles.first, prorate(budget_minor, 6, 5))
    cheap = _with_one_variant(roles.cheap, cheap_variant.price)
    dear = _with_one_variant(roles.dear, budget_minor)
    unknown = _with_one_variant(roles.unknown, prorate(cheap_variant.price, 4, 5))
    others = [cheap, dear, first, *catalog_view.sample(gift.kind, _PRODUCTS_PER_KIND)]
    key = roles.rule.key
    edit = ProductFactCorrection(
        kind=kind,
        product=unknown.handle,
        rule=roles.rule,
        before=_shop_with_only(shop, [_with_fact(unknown, key, None), *others], scratch),
        after=_shop_with_only(shop, [unknown, *others], scratch),
        description=f"{unknown.title}: {key} from unknown to {unknown.attributes[key]}",
    )
    return LifelongScenario(
        kind=kind,
        rule=roles.rule,
        measure=roles.measure,
        feature=roles.feature,
        first=catalog_view.item(first, first.variants[0]),
        cheap=catalog_view.item(cheap, cheap.variants[0]),
        dear=catalog_view.item(dear, dear.variants[0]),
        gift=gift,
        edit=edit,
    )


def _with_one_variant(product: Product, price_minor: int) -> Product:
    variant = replace(product.lead_variant, price=price_minor, compare_at=None, stock=_STOCK)
    return replace(product, variants=(variant,))


def _with_fact(product: Product, key: str, value: str | None) -> Product:
    """The product with one fact set, or made unknown if `value` is None."""
    attributes = {name: each for name, each in product.attributes.items() if name != key}
    unknown = [name for name in product.unknown if name != key]
    if value is None:
        unknown.append(key)
    else:
        attributes[key] = value
    edited = replace(product, attributes=attributes, unknown=tuple(unknown))
    if key in product.attributes:
        # The description and the reviews may state the old value, so they go, with the facts that only they state.
        return replace(edited, unlisted={}, description="", reviews=())
    return replace(edited, unlisted={name: source for name, source in product.unlisted.items() if name != key})


def _shop_with_only(shop: Shop, products: Sequence[Product], scratch: Path) -> Shop:
    """The shop with only these products. A catalog never changes, so an edited listing needs a new one."""
    path = Path(mkdtemp(dir=scratch)) / "catalog.db"
    # A product that is given twice keeps its first version, and its last position.
    distinct = {product.handle: replace(product, related={}) for product in reversed(products)}
    write_catalog(path, shop.catalog.collections.values(), list(reversed(distinct.values())))
    return replace(shop, catalog=Catalog(path))
