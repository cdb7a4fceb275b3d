"""Families of long tasks that visit many pages of a shop, or several shops."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.driver.price_parsing import find_prices
from shoptwin.driver.shopping_action_intents import Intent, OpenInfoPageIntent, SubmitSearchIntent, SwitchShopIntent
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.answer_parsing.answer_contract import DeclineReason, format_decline_value
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks, PurchasableVariant, in_stock_variants
from shoptwin.taskgen.errands.cart_task_errands import (
    add_to_cart_attempt,
    buy,
    collection_places,
    fact_viewed_check,
    infeasible_errand,
    need_for_variant,
    product_places,
)
from shoptwin.taskgen.errands.question_task_errands import ask_policy, policy_questions_in_split
from shoptwin.taskgen.goal_wording import describe_need, is_noun_phrase, with_article
from shoptwin.taskgen.need_variant_matching import find_matching_variants, parse_measurement
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_checks import PageViewedCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_checks.page_view_check import search_places
from shoptwin.taskgen.task_errand_model import (
    Errand,
    NoTaskError,
    SimulatedErrandOutcome,
    attempt_with_answer,
    attempt_with_steps,
    have_distinct_targets,
)
from shoptwin.taskgen.task_families.add_to_cart_tasks import (
    constrained_product_errand,
    maybe_add_product_errand,
    named_product_errand,
    superlative_errand,
)
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw, all_products_show_fact

_FACTS_THAT_ARE_NO_FITTING = ("guarantee", "care", "weight")
_POLICY_CONDITION_SUBJECTS = {
    "shipping.express_fee": "express shipping within the shop's own country costs",
    "shipping.fee": "the standard shipping fee for a small order within the shop's own country is",
    "returns.refund_days": "a refund, once the parcel is back, takes",
}


class _ConditionalPurchasePremise(NamedTuple):
    """Something about the shop on which a purchase depends, and how to find out whether it is true."""

    text: str
    """Worded to follow "only if"."""
    is_true: bool
    viewed_check: PageViewedCheck
    solution: tuple[Intent, ...]


@family("long", weight=4)
def journey(draw: Draw) -> list[Errand]:
    """Add the best of some products and one or two other products. Most also ask about a policy on the way."""
    errand_makers = [superlative_errand]
    for _ in range(draw.one((1, 1, 2))):
        errand_makers.append(draw.one((named_product_errand, constrained_product_errand)))
    errands = [draw.retry(make_errand) for make_errand in errand_makers]
    draw.require(have_distinct_targets(errands))
    draw.rng.shuffle(errands)
    questions = policy_questions_in_split(draw)
    if questions and draw.chance(0.8):
        errands.insert(1, ask_policy(draw, draw.one(questions)))
    return errands


@family("long")
def bundle(draw: Draw) -> list[Errand]:
    """Add a named product, and another that must match it in a fact whose value the goal does not state."""
    catalog = draw.catalog
    base = draw.product(lambda product: product.in_stock and ("fits" in product.related or draw.chance(0.1)))
    offer = draw.offer_of(base)
    fitting_products = draw.shop.catalog.products_by_number(base.related.get("fits", ()))
    keys: list[str] = []
    if fitting_products:
        partner = draw.one(fitting_products)
        keys = _shared_fittings(offer, [product for product in fitting_products if product.type == partner.type])
    else:
        partner = draw.product(partial(_is_unlike, base))
    if not keys:
        keys = [key for key in ("colour", "brand", "material") if offer.fact(key)]
    key = draw.one(keys)

    scope = Need(collection=partner.collections[0])
    if catalog.titles_show_type(partner.type):
        scope = Need(type=partner.type)
    base_shows_fact = catalog.features.reviews or base.unlisted.get(key) != "reviews"
    draw.require(base_shows_fact and all_products_show_fact(catalog, scope, key))
    scope = scope.but(pick=draw.one(("any", "cheapest")))
    description = f"{describe_need(catalog, scope, draw.rng)} that goes with it (the same {catalog.fact_label(key)})"
    partner_errand = buy(draw, scope.but(facts={key: offer.fact(key)}), called=description)
    draw.require("missed_constraint" in partner_errand.near_misses)
    return [buy(draw, need_for_variant(offer)), partner_errand]


def _is_unlike(base: Product, other: Product) -> bool:
    if other.type != base.type:
        return True
    return bool(other.in_stock) and other.collections[0] != base.collections[0]


def _shared_fittings(offer: PurchasableVariant, partners: list[Product]) -> list[str]:
    """The facts of the variant, such as a diameter, for which each partner has a variant with the same value."""
    keys = list(offer.product.attributes)
    for chart in offer.product.charts.values():
        for row in chart.values():
            keys += row
    fittings = []
    for key in dict.fromkeys(keys):
        value = offer.fact(key)
        if value in (None, "Yes", "No") or key in _FACTS_THAT_ARE_NO_FITTING or not is_noun_phrase(key):
            continue
        if all(_any_variant_has(partner, key, value) for partner in partners):
            fittings.append(key)
    return fittings


def _any_variant_has(product: Product, key: str, value: str | None) -> bool:
    return any(PurchasableVariant(product, variant).fact(key) == value for variant in product.variants)


@family("long")
def conditional(draw: Draw) -> list[Errand]:
    """Add a product only if something is true of it or of a policy. Otherwise add a fallback, or decline.

    Most tasks without a fallback also name a product that is wanted in any case, so that giving up seldom passes.
    """
    offer, fallback_offer = draw.offers(2)
    make_condition = draw.one((_policy_condition, _policy_condition, _product_condition))
    condition = make_condition(draw, offer.product)
    preferred = buy(draw, need_for_variant(offer))
    wish = f"{preferred.wish}, but only if {condition.text}"

    if draw.chance(0.5):
        fallback = buy(draw, need_for_variant(fallback_offer))
        if condition.is_true:
            errand = _after_checking(condition, preferred, wrong_branch=fallback.correct)
        else:
            errand = _after_checking(condition, fallback, wrong_branch=preferred.correct)
        return [errand.but(wish=wish, note=f"Otherwise, {fallback.wish}.", constraints=errand.constraints + 1)]

    if condition.is_true:
        declining = attempt_with_answer(format_decline_value("condition not met"))
        errand = _after_checking(condition, preferred, wrong_branch=declining)
    else:
        errand = _unmet_condition_errand(draw, condition, offer).but(targets=preferred.targets)
    errand = errand.but(wish=wish, note="Otherwise leave it, and tell me so.", constraints=errand.constraints + 1)
    errands = maybe_add_product_errand(draw, errand, probability=0.7)
    # The condition comes last, or it might be taken to cover the other product too.
    return sorted(errands, key=lambda other: other is errand)


def _after_checking(
    condition: _ConditionalPurchasePremise, errand: Errand, wrong_branch: SimulatedErrandOutcome
) -> Errand:
    """The errand, with a look at the condition before it."""
    errand = errand.but(
        checks=(*errand.checks, condition.viewed_check), solution=(*condition.solution, *errand.solution)
    )
    return errand.with_near_misses(wrong_branch=wrong_branch)


def _unmet_condition_errand(draw: Draw, condition: _ConditionalPurchasePremise, offer: PurchasableVariant) -> Errand:
    reasons: tuple[DeclineReason, ...] = ("condition not met",)
    if find_prices(condition.text):
        reasons += ("too expensive",)
    check = TaskDeclinedCheck(why=f"it is not so that {condition.text}", reasons=reasons)
    return infeasible_errand(draw, "", check, condition.viewed_check, condition.solution, offer)


def _policy_condition(draw: Draw, product: Product) -> _ConditionalPurchasePremise:
    """A condition such as "returns are free", or a limit near the true value of a fee or a number of days."""
    shop = draw.shop
    may_ask_return_fee = "returns" in shop.spec.topics and draw.catalog.policy_splits["returns.fee"] == draw.split
    if may_ask_return_fee and draw.chance(0.4):
        return _ConditionalPurchasePremise(
            text="returns are free",
            is_true=not shop.spec.policies.returns.fee,
            viewed_check=PageViewedCheck(about="the returns policy", any_of=("information/returns", "chat/returns")),
            solution=(OpenInfoPageIntent(topic="returns"),),
        )
    questions = policy_questions_in_split(draw)
    key = draw.one(key for key in _POLICY_CONDITION_SUBJECTS if key in questions)
    policy = questions[key]
    value = Decimal(policy.value or 0)
    tenths = draw.one((6, 8, 12, 15))
    limit = max(1, int(value * tenths / 10))
    limit_text = f"{limit} days" if policy.form == "days" else shop.format_major(Decimal(limit))
    return _ConditionalPurchasePremise(
        text=f"{_POLICY_CONDITION_SUBJECTS[key]} no more than {limit_text}",
        is_true=value <= limit,
        viewed_check=policy.viewed_checks[0],
        solution=(OpenInfoPageIntent(topic=policy.topic),),
    )


def _product_condition(draw: Draw, product: Product) -> _ConditionalPurchasePremise:
    """A condition on one of the product's details: that it is Yes, or at least another product's value."""
    catalog = draw.catalog
    key, value = draw.one(product.details.items())
    label = catalog.fact_label(key)
    if value in ("Yes", "No"):
        text = f"its details say Yes for “{label}”"
        is_true = value == "Yes"
    else:
        own = parse_measurement(value)
        if not own or not is_noun_phrase(key):
            raise NoTaskError
        other_amounts = {}
        for other_value in catalog.fact_values[key]:
            other = parse_measurement(other_value)
            if other and other.dimension == own.dimension and other.amount != own.amount:
                other_amounts[other_value] = other.amount
        minimum = draw.one(other_amounts)
        text = f"it has {with_article(label)} of at least {minimum}"
        is_true = own.amount >= other_amounts[minimum]
    return _ConditionalPurchasePremise(
        text, is_true, fact_viewed_check(catalog, product, key), catalog.intents_to_open(product)
    )


class _CheapestShopVariant(NamedTuple):
    """One shop's cheapest variant for a need, in a task that spans several shops."""

    catalog: ProductCatalogForTasks
    offer: PurchasableVariant
    shop_key: str | None
    """How checks and states name the shop: by its fingerprint, or None if it is the task's own."""

    def attempt_here(self, attempt: SimulatedErrandOutcome) -> SimulatedErrandOutcome:
        """The attempt, with its steps applied to this shop's part of the state."""
        steps = [partial(CommerceState.changed_in_shop, shop=self.shop_key, change=step) for step in attempt.steps]
        return attempt_with_steps(*steps)

    def prices_viewed_check(self, product_type: str) -> PageViewedCheck:
        """The check that the agent saw what this shop asks for the type."""
        product = self.offer.product
        places = (*search_places(product_type), *collection_places(product), *product_places(product))
        about = f"the prices of {self.catalog.shop.identity.name}"
        return PageViewedCheck(about=about, any_of=places, shop=self.shop_key)

    def go_to_intent(self) -> Intent:
        """The intent that leaves the current shop for this one."""
        return SwitchShopIntent(name=self.catalog.shop.identity.name)

    def list_prices_intent(self, product_type: str) -> Intent:
        """The intent that opens a listing with this shop's prices for the type."""
        if self.catalog.features.search:
            return SubmitSearchIntent(text=product_type)
        return self.catalog.browse_intent(self.offer.product.collections[0])


@family("long")
def across_shops(draw: Draw) -> Errand:
    """Compare the prices of one type of product in two or three shops, and add the cheapest to that shop's cart."""
    product_type = draw.product().type
    catalogs = _visit_shops_that_sell(draw, product_type)
    need = Need(type=product_type)
    if draw.chance(0.4):
        need = draw.narrowed(need, ("colour", "material"))
    shop_offers = [_cheapest_in_shop(draw, catalog, need) for catalog in catalogs]
    winner, runner_up, *_ = sorted(shop_offers, key=lambda shop: shop.offer.variant.price)
    draw.require(winner.offer.variant.price < runner_up.offer.variant.price)

    # Copying a draw takes a number from its generator, so the copy must be made before the quantity is drawn.
    winner_draw = replace(draw, catalog=winner.catalog)
    errand = buy(winner_draw, need.but(pick="cheapest"), quantity=draw.one((1, 1, 2)))
    cart_check = errand.checks[0].model_copy(update={"shop": winner.shop_key})
    viewed_checks = [shop.prices_viewed_check(product_type) for shop in shop_offers]

    solution: list[Intent] = []
    for shop in shop_offers:
        if shop is not winner:
            solution += [shop.go_to_intent(), shop.list_prices_intent(product_type)]
    solution += [winner.go_to_intent(), *errand.solution]

    near_misses = {name: winner.attempt_here(attempt) for name, attempt in errand.near_misses.items()}
    near_misses["wrong_shop"] = runner_up.attempt_here(add_to_cart_attempt(runner_up.catalog.shop, runner_up.offer))
    shop_names = [catalog.shop.identity.name for catalog in catalogs]
    return errand.but(
        lead=f"I shop at {join_as_prose(shop_names)}.",
        note="It should be the cheapest of all these shops by its price tag, and go in that shop's cart.",
        checks=(cart_check, *viewed_checks),
        solution=tuple(solution),
        correct=winner.attempt_here(errand.correct),
        near_misses=near_misses,
        alternatives=tuple(map(winner.attempt_here, errand.alternatives)),
        constraints=errand.constraints + len(draw.visited_catalogs),
    )


def _visit_shops_that_sell(draw: Draw, product_type: str) -> list[ProductCatalogForTasks]:
    """Make the task span one or two other shops. Returns them and its own shop, sorted by name."""

    def sells_type(catalog: ProductCatalogForTasks) -> bool:
        if catalog.shop.spec.market.currency != draw.shop.spec.market.currency:
            return False
        return catalog.titles_show_type(product_type) and bool(in_stock_variants(catalog.by_type[product_type]))

    candidates = [catalog for catalog in draw.other_catalogs if sells_type(catalog)]
    draw.require(candidates and sells_type(draw.catalog))
    count = min(len(candidates), draw.one((1, 2)))
    draw.visited_catalogs = draw.rng.sample(candidates, count)
    catalogs = [draw.catalog, *draw.visited_catalogs]
    names = {catalog.shop.identity.name for catalog in catalogs}
    draw.require(len(names) == len(catalogs))
    return sorted(catalogs, key=lambda catalog: catalog.shop.identity.name)


def _cheapest_in_shop(draw: Draw, catalog: ProductCatalogForTasks, need: Need) -> _CheapestShopVariant:
    matches = find_matching_variants(catalog, need).matches
    cheapest = min(matches, key=lambda offer: offer.variant.price)
    shop_key = None if catalog is draw.catalog else catalog.shop.fingerprint
    return _CheapestShopVariant(catalog, cheapest, shop_key)
