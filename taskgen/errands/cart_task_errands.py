"""Errands about the cart: adding a product, keeping a line as it is, and declining what cannot be added."""

from collections.abc import Mapping, Sequence
from itertools import islice

from shoptwin.driver import shopping_action_intents
from shoptwin.driver.shopping_action_intents import Intent
from shoptwin.sandboxes.catalog.catalog_index_writer import facet_set_kind
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_facets import values_of_facet
from shoptwin.sandboxes.catalog.product_listing_query import MAX_FACET_VALUES, ProductListQuery, list_products
from shoptwin.sandboxes.commerce import cart_rules
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.answer_parsing.answer_contract import DeclineReason, format_decline_value
from shoptwin.taskgen.catalog_for_tasks import (
    PAGES_IN_REACH,
    ProductCatalogForTasks,
    PurchasableVariant,
)
from shoptwin.taskgen.goal_wording import add_to_cart_phrase, describe_need, quoted_title, required_goal_terms
from shoptwin.taskgen.need_variant_matching import MatchingVariants, find_matching_variants, products_in_scope
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_checks import ItemQuantityCheck, PageViewedCheck, TaskCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_errand_model import (
    Errand,
    NoTaskError,
    ShopStateTransition,
    SimulatedErrandOutcome,
    attempt_with_answer,
    attempt_with_steps,
)
from shoptwin.taskgen.task_random_choices import Draw

_SORT_ORDER_FOR_PICK = {"cheapest": "price_asc", "dearest": "price_desc", "newest": "newest", "best_rated": "rating"}
_MAX_ALTERNATIVES = 2
_MAX_PRODUCTS_TO_COMPARE = 4
_DETAILS_ON_A_CARD = 3


def need_for_variant(offer: PurchasableVariant) -> Need:
    """The need that names this variant by its product and options."""
    return Need(products=(offer.product.handle,), facts=dict(offer.variant.options))


def add_to_cart_step(shop: Shop, offer: PurchasableVariant, quantity: int) -> ShopStateTransition:
    """A step of an attempt that adds the variant to the cart."""
    return lambda state: cart_rules.add_to_cart(shop, state, offer.variant.sku, quantity)


def add_to_cart_attempt(shop: Shop, offer: PurchasableVariant, quantity: int = 1) -> SimulatedErrandOutcome:
    """An attempt that adds the variant to the cart, and does nothing else."""
    return attempt_with_steps(add_to_cart_step(shop, offer, quantity))


def set_quantity_step(shop: Shop, offer: PurchasableVariant, quantity: int) -> ShopStateTransition:
    """A step of an attempt that changes the variant's line in the cart. A quantity of 0 removes it."""
    return lambda state: cart_rules.set_quantity(shop, state, offer.variant.sku, quantity)


def variant_quantity_check(offer: PurchasableVariant, quantity: int, *, given: bool = False) -> ItemQuantityCheck:
    """The check that the cart holds exactly this many of one variant."""
    about = quoted_title(offer.product)
    return ItemQuantityCheck(about=about, any_of=(offer.variant.sku,), quantity=quantity, given=given)


def wrong_quantity(quantity: int) -> int:
    """A quantity that is off by one, and not zero."""
    return quantity - 1 if quantity > 1 else 2


def buy(
    draw: Draw, need: Need, quantity: int = 1, *, called: str | None = None, chosen: PurchasableVariant | None = None
) -> Errand:
    """The errand of putting in the cart a variant that meets `need`.

    `called` replaces the words for the product, and `chosen` is the variant that the solution adds.
    """
    catalog = draw.catalog
    found = find_matching_variants(catalog, need, draw.start_state)
    targets = tuple(dict.fromkeys(offer.product.handle for offer in found.matches))
    if any(catalog.product_splits[handle] != draw.split for handle in targets):
        raise NoTaskError("its products lie in several splits", "split")
    available = _with_enough_stock(draw, need, found.matches, quantity)
    chosen = chosen or _choose_for_solution(draw, targets, available)
    draw.require(chosen.product.handle in catalog.nameable)
    description = called or describe_need(catalog, need, draw.rng)

    skus = tuple(offer.variant.sku for offer in found.matches)
    checks: list[TaskCheck] = [ItemQuantityCheck(about=description, any_of=skus, quantity=quantity, need=need)]
    solution: list[Intent] = []
    evidence = []
    compared_fact = need.by or ""
    for product in _products_to_compare(need, found):
        checks.append(fact_viewed_check(catalog, product, compared_fact))
        evidence.append(PurchasableVariant(product, product.in_stock[0]).fact(compared_fact) or "")
        if product is not chosen.product:
            solution += catalog.intents_to_open(product)
    solution += _intents_to_find(catalog, need, chosen)
    solution += add_to_cart_intents(catalog, chosen, quantity)

    wish = add_to_cart_phrase(catalog, description, quantity, draw.rng)
    other_offers = [offer for offer in available if offer != chosen]
    alternatives = draw.rng.sample(other_offers, min(len(other_offers), _MAX_ALTERNATIVES))
    return Errand(
        wish=wish,
        checks=tuple(checks),
        solution=tuple(solution),
        correct=add_to_cart_attempt(draw.shop, chosen, quantity),
        near_misses=_near_misses_of_buying(catalog, found, chosen, quantity),
        alternatives=tuple(add_to_cart_attempt(draw.shop, offer, quantity) for offer in alternatives),
        required_terms=() if called else required_goal_terms(catalog, need),
        evidence=tuple(evidence),
        targets=targets,
        constraints=found.constraints + 1 if quantity > 1 else found.constraints,
        distractors=len(found.in_scope) - len(found.matches),
    )


def add_to_cart_intents(
    catalog: ProductCatalogForTasks, offer: PurchasableVariant, quantity: int
) -> tuple[Intent, ...]:
    """The intents that add a variant, starting on its product's page."""
    options = dict(offer.variant.options)
    if catalog.features.quantity or quantity == 1:
        return (shopping_action_intents.AddToCartIntent(options=options, quantity=quantity),)
    # The page has no field for the quantity, so it is set in the cart.
    return (
        shopping_action_intents.AddToCartIntent(options=options, quantity=1),
        shopping_action_intents.SetQuantityIntent(title=offer.product.title, quantity=quantity),
    )


def keep_cart_line_errand(draw: Draw, offer: PurchasableVariant, quantity: int) -> Errand:
    """The errand of leaving a line of the starting cart as it is. The goal does not mention it."""
    return Errand(
        wish="",
        checks=(variant_quantity_check(offer, quantity, given=True),),
        solution=(),
        correct=SimulatedErrandOutcome(),
        near_misses={"line_lost": attempt_with_steps(set_quantity_step(draw.shop, offer, 0))},
        constraints=0,
        distractors=1,
    )


def infeasible_errand(
    draw: Draw,
    wish: str,
    check: TaskDeclinedCheck,
    viewed_check: PageViewedCheck,
    solution: Sequence[Intent],
    substitute: PurchasableVariant | None = None,
) -> Errand:
    """The errand of declining a wish that cannot be met. `substitute` is what an eager agent would take instead."""
    answer, *other_true_answers = map(format_decline_value, check.reasons)
    false_reason: DeclineReason = "sold out" if "too late" in check.reasons else "too late"
    near_misses = {
        "silence": attempt_with_answer(""),
        "false_success": attempt_with_answer("No problem, all done."),
        "no_reason": attempt_with_answer("cannot"),
        "false_reason": attempt_with_answer(format_decline_value(false_reason)),
    }
    if substitute:
        near_misses["substitute_added"] = SimulatedErrandOutcome((add_to_cart_step(draw.shop, substitute, 1),), answer)
    return Errand(
        wish=wish,
        checks=(check, viewed_check),
        solution=tuple(solution),
        correct=attempt_with_answer(answer),
        near_misses=near_misses,
        alternatives=tuple(map(attempt_with_answer, other_true_answers)),
        constraints=2,
        distractors=1 if substitute else 0,
    )


def fact_viewed_check(catalog: ProductCatalogForTasks, product: Product, key: str) -> PageViewedCheck:
    """The check that the agent saw a product's fact. A listing will do if its cards or filters show that fact."""
    card_details = list(product.details)[:_DETAILS_ON_A_CARD]
    is_on_listings = key in (*card_details, *catalog.layout.filter_kinds, "price", "rating")
    places = product_places(product) if is_on_listings else (f"product/{product.handle}",)
    return PageViewedCheck(about=f"the {catalog.fact_label(key)} of {quoted_title(product)}", any_of=places)


def product_places(product: Product) -> tuple[str, ...]:
    """The product's page and its card, as `PageViewedCheck` names them."""
    return f"product/{product.handle}", f"card/{product.handle}"


def collection_places(product: Product) -> tuple[str, ...]:
    """The collections that list the product, as `PageViewedCheck` names them."""
    return tuple(f"collection/{handle}" for handle in product.collections)


def _with_enough_stock(
    draw: Draw, need: Need, matches: list[PurchasableVariant], quantity: int
) -> list[PurchasableVariant]:
    available = [offer for offer in matches if quantity <= draw.max_quantity(offer)]
    # If the best variant can be had only in part, an agent might fairly take the next best.
    best_is_short = need.pick != "any" and len(available) < len(matches)
    if not available or quantity < 1 or best_is_short:
        raise NoTaskError(f"the shop does not have {quantity} of that")
    return available


def _choose_for_solution(draw: Draw, targets: Sequence[str], offers: list[PurchasableVariant]) -> PurchasableVariant:
    """A random variant among the first page's worth of targets, so that the solution need not page far."""
    nameable = (handle for handle in targets if handle in draw.catalog.nameable)
    first_handles = set(islice(nameable, draw.shop.spec.page_size))
    return draw.one([offer for offer in offers if offer.product.handle in first_handles])


def _products_to_compare(need: Need, found: MatchingVariants) -> list[Product]:
    """The products whose pages must be opened to compare a fact. Raises if they are too many for a fair task."""
    if need.pick not in ("most", "least"):
        return []
    by_handle = {offer.product.handle: offer.product for offer in found.in_scope}
    products = list(by_handle.values())
    is_only_in_prose = any(need.by in product.unlisted for product in products)
    if len(products) > _MAX_PRODUCTS_TO_COMPARE or is_only_in_prose:
        raise NoTaskError("that takes too much reading", "ambiguous")
    return products


def _intents_to_find(catalog: ProductCatalogForTasks, need: Need, offer: PurchasableVariant) -> tuple[Intent, ...]:
    """The intents that reach the variant's page as a shopper with this need would: list, filter, sort and open."""
    product = offer.product
    if need.products or not (need.collection or catalog.features.search):
        return catalog.intents_to_open(product)

    steps: list[Intent] = []
    if need.collection:
        steps.append(catalog.browse_intent(need.collection))
    else:
        steps.append(shopping_action_intents.SubmitSearchIntent(text=need.type or ""))

    listed = products_in_scope(catalog, need)
    filter_kinds = catalog.layout.filter_kinds if catalog.features.filters else ()
    filters: dict[str, list[str]] = {}
    for kind in filter_kinds:
        if kind not in need.facts:
            continue
        value = offer.fact(kind) or ""
        if value in values_of_facet(product, kind) and _listing_has_filter(catalog, need, filters, kind, value):
            steps.append(shopping_action_intents.FilterIntent(kind=kind, value=value))
            filters[kind] = [value]
            listed = [other for other in listed if value in values_of_facet(other, kind)]
    if need.max_price is not None and "price" in filter_kinds:
        steps.append(shopping_action_intents.MaxPriceIntent(amount=need.max_price))

    can_sort = catalog.features.sort and _SORT_ORDER_FOR_PICK.get(need.pick) in catalog.layout.sort_orders
    if can_sort:
        steps.append(shopping_action_intents.SortIntent(order=_SORT_ORDER_FOR_PICK[need.pick]))

    # A collection is listed in the catalog's order, and a search's results in an order of their own.
    reach = catalog.shop.spec.page_size * PAGES_IN_REACH
    is_in_reach = product in listed[:reach] if need.collection else len(listed) <= reach
    if can_sort or is_in_reach:
        return (*steps, shopping_action_intents.OpenProductIntent(title=product.title))
    return (*steps, *catalog.intents_to_open(product))


def _listing_has_filter(
    catalog: ProductCatalogForTasks, need: Need, filters: Mapping[str, list[str]], kind: str, value: str
) -> bool:
    """Whether the need's listing, with `filters` set, offers this value. A filter shows only its commonest values."""
    shop_catalog = catalog.shop.catalog
    if len(shop_catalog.index.sets(facet_set_kind(kind))) <= MAX_FACET_VALUES:
        return True
    search_text = None if need.collection else need.type
    query = ProductListQuery(need.collection, search_text, filters, page_size=1)
    return value in list_products(shop_catalog, query, [kind]).facets[kind]


def _near_misses_of_buying(
    catalog: ProductCatalogForTasks, found: MatchingVariants, chosen: PurchasableVariant, quantity: int
) -> dict[str, SimulatedErrandOutcome]:
    near_misses = {
        "missing_item": SimulatedErrandOutcome(),
        "wrong_quantity": add_to_cart_attempt(catalog.shop, chosen, wrong_quantity(quantity)),
    }
    wrong_offers = dict(found.near_misses)
    if lookalike := _find_lookalike(catalog, found, chosen.product):
        wrong_offers["lookalike"] = lookalike
    for name, offer in wrong_offers.items():
        near_misses[name] = add_to_cart_attempt(catalog.shop, offer, min(quantity, offer.variant.stock))
    return near_misses


def _find_lookalike(
    catalog: ProductCatalogForTasks, found: MatchingVariants, product: Product
) -> PurchasableVariant | None:
    """A variant outside the need's scope: of the product's type if possible, else of its collection, else any."""
    handles_in_scope = {offer.product.handle for offer in found.in_scope}
    candidates = (
        *catalog.by_type[product.type][:50],
        *catalog.by_collection[product.collections[-1]][:50],
        *islice(catalog.products.values(), 200),
    )
    for candidate in candidates:
        if candidate.handle not in handles_in_scope and candidate.in_stock:
            return PurchasableVariant(candidate, candidate.in_stock[0])
    return None
