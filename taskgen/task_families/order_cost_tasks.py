"""Families of long tasks that turn on an order's total or its delivery date."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from shoptwin.driver.shopping_action_intents import EnterPromoCodeIntent, OpenInfoPageIntent
from shoptwin.sandboxes.commerce import promotion_rules
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import ShippingMethod
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant
from shoptwin.taskgen.errands.cart_task_errands import (
    add_to_cart_attempt,
    buy,
    keep_cart_line_errand,
)
from shoptwin.taskgen.errands.checkout_errands import (
    maybe_sign_in,
    place_order_step,
    quote_after_attempts,
    start_at_random_time,
    with_checkout_errand,
)
from shoptwin.taskgen.errands.task_order_history import TaskStartLineItem
from shoptwin.taskgen.goal_wording import describe_need, format_english_date
from shoptwin.taskgen.need_variant_matching import find_matching_variants
from shoptwin.taskgen.task_checks import DiscountCodeCheck
from shoptwin.taskgen.task_errand_model import (
    Errand,
    ShopStateTransition,
    SimulatedErrandOutcome,
    attempt_with_steps,
    have_distinct_targets,
)
from shoptwin.taskgen.task_families.add_to_cart_tasks import named_product_errand, start_with_filled_cart
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

_MAX_PRICES_TRIED = 12
_MAX_ALTERNATIVES = 2


class _CheapestProductErrand(NamedTuple):
    """An errand that any product of a collection or type meets, and whose solution takes the cheapest."""

    errand: Errand
    dearer_offers: list[PurchasableVariant]
    """The other variants that meet it, the cheapest first."""


@family("long")
def budget_basket(draw: Draw) -> list[Errand]:
    """Order two or three things within a budget. Some choices exceed it only once shipping and tax are added."""
    shop = draw.shop
    draw.set_start(maybe_sign_in(draw, Start()))
    errand_count = draw.one((2, 2, 3))
    choices = [draw.retry(_cheapest_choice) for _ in range(errand_count)]
    first, *others = [choice.errand for choice in choices]
    draw.require(have_distinct_targets([first, *others]))
    other_attempts = [errand.correct for errand in others]

    def total_with(first_attempt: SimulatedErrandOutcome, method: ShippingMethod = "standard") -> int:
        return quote_after_attempts(draw, [first_attempt, *other_attempts], method).total

    lowest_total = total_with(first.correct)
    budget_percent = draw.one((100, 104, 110))
    budget = draw.round_amount_above(lowest_total * budget_percent // 100)

    # Only the first errand is tested with dearer variants, one for each price.
    offers_by_price = {offer.variant.price: offer for offer in choices[0].dearer_offers}
    within_budget = []
    over_budget = []
    for offer in list(offers_by_price.values())[:_MAX_PRICES_TRIED]:
        attempt = add_to_cart_attempt(shop, offer)
        if total_with(attempt) <= shop.to_minor_units(budget):
            within_budget.append(attempt)
        else:
            over_budget.append(attempt)
    draw.require(over_budget)
    first = first.with_near_misses(over_budget=over_budget[0])
    first = first.but(alternatives=tuple(within_budget[:_MAX_ALTERNATIVES]))

    wish = f"place the order, keeping the total to {shop.format_major(budget)} or less with shipping, tax and any fees"
    *items, checkout = with_checkout_errand(draw, [first, *others], wish, max_total=budget)
    if total_with(first.correct, "express") > shop.to_minor_units(budget):
        by_express = attempt_with_steps(place_order_step(draw, "express"))
        checkout = checkout.with_near_misses(over_budget_by_shipping=by_express)
    return [*items, checkout]


def _cheapest_choice(draw: Draw) -> _CheapestProductErrand:
    need = draw.scope()
    matches = find_matching_variants(draw.catalog, need).matches
    cheapest, *dearer = sorted(matches, key=lambda offer: offer.variant.price)
    # The usual alternatives are random, and might be over the budget.
    errand = buy(draw, need, chosen=cheapest).but(alternatives=())
    return _CheapestProductErrand(errand, dearer)


@family("long")
def free_shipping(draw: Draw) -> list[Errand]:
    """Add the cheapest product of a collection or type with which the starting cart ships free."""
    lines = start_with_filled_cart(draw, draw.one((1, 2)))
    need = draw.scope()
    shortfall = quote_cart(draw.shop, draw.start_state).to_free_shipping or 0
    matches = find_matching_variants(draw.catalog, need).matches
    too_cheap = [offer for offer in matches if offer.variant.price < shortfall]
    handles_in_cart = {line.offer.product.handle for line in lines}
    draw.require(too_cheap and not any(offer.product.handle in handles_in_cart for offer in matches))

    description = describe_need(draw.catalog, need, draw.rng)
    called = f"{description} that brings free shipping at the least cost"
    errand = buy(draw, need.but(pick="free_shipping"), called=called)
    errand = errand.but(
        lead=f"What's in my {draw.catalog.layout.cart_word} doesn't ship free yet.",
        wish=f"add {description}, just one, so that it does, spending as little as possible",
        note="No discount codes, and don't check out.",
        checks=(*errand.checks, DiscountCodeCheck(any_of=())),
        constraints=errand.constraints + 1,
    )
    nearly_enough = max(too_cheap, key=lambda offer: offer.variant.price)
    errand = errand.with_near_misses(short_of_free=add_to_cart_attempt(draw.shop, nearly_enough))
    return [errand, *_keep_lines(draw, lines)]


@family("long")
def best_code(draw: Draw) -> list[Errand]:
    """Apply whichever public discount code makes the starting cart cheapest. Any other code as good passes too."""
    shop = draw.shop
    draw.require(draw.catalog.features.promo_code and "offers" in shop.spec.topics)
    lines = start_with_filled_cart(draw, draw.one((1, 2, 3)))
    totals = _totals_by_code(draw)
    advertised = promotion_rules.advertised_promotions(shop, draw.start_state)
    public_codes = [promotion.code for promotion in advertised if promotion.code]
    total_without_code = quote_cart(shop, draw.start_state).total
    saving_codes = [code for code in public_codes if code in totals and totals[code] < total_without_code]
    draw.require(saving_codes and len(public_codes) > 1)
    best = min(saving_codes, key=totals.__getitem__)
    accepted_codes = tuple(code for code in totals if totals[code] <= totals[best])
    worse_codes = [code for code in totals if code not in accepted_codes]

    def entering(code: str) -> SimulatedErrandOutcome:
        return attempt_with_steps(_enter_code_step(draw, code))

    near_misses = {"no_code": SimulatedErrandOutcome()}
    if worse_codes:
        near_misses["worse_code"] = entering(min(worse_codes, key=totals.__getitem__))
    cart = draw.catalog.layout.cart_word
    wish = f"apply whichever of the shop's public discount codes makes my {cart} cheapest, counting standard shipping"
    errand = Errand(
        wish=wish,
        checks=(DiscountCodeCheck(any_of=accepted_codes),),
        solution=(OpenInfoPageIntent(topic="offers"), EnterPromoCodeIntent(code=best)),
        correct=entering(best),
        near_misses=near_misses,
        alternatives=tuple(entering(code) for code in accepted_codes if code != best),
        note="Leave the items as they are, and don't check out.",
        evidence=(best,),
        targets=tuple(line.offer.product.handle for line in lines),
        constraints=2,
        distractors=len(public_codes) - 1,
    )
    return [errand, *_keep_lines(draw, lines)]


def _totals_by_code(draw: Draw) -> dict[str, int]:
    """The starting cart's total with each code, public or not, that the shop accepts for it."""
    totals = {}
    for promotion in draw.shop.spec.policies.promotions or ():
        if promotion.code:
            with suppress(ShopRefusedError):
                state = _enter_code_step(draw, promotion.code)(draw.start_state)
                totals[promotion.code] = quote_cart(draw.shop, state).total
    return totals


def _enter_code_step(draw: Draw, code: str) -> ShopStateTransition:
    return lambda state: promotion_rules.enter_discount_code(draw.shop, state, code)


def _keep_lines(draw: Draw, lines: Sequence[TaskStartLineItem]) -> list[Errand]:
    return [keep_cart_line_errand(draw, line.offer, line.quantity) for line in lines]


@family("long")
def deadline(draw: Draw) -> list[Errand]:
    """Order by the cheapest service that arrives by a given day. Half of the time the slower service is enough."""
    start_at_random_time(draw)
    errand = named_product_errand(draw)
    services = quote_after_attempts(draw, [errand.correct]).services
    day = draw.one(services).latest + timedelta(days=draw.one((0, 0, 1)))
    in_time = [service for service in services if service.latest <= day]
    lowest_price = min(service.price for service in in_time)
    methods = tuple(service.method for service in in_time if service.price == lowest_price)

    wish = f"order it by the cheapest service that is sure to get it here by {format_english_date(day, weekday=True)}"
    items, checkout = with_checkout_errand(draw, [errand], wish, arrives_by=day, methods=methods)
    wrong_services = {}
    for service in services:
        if service.method not in methods:
            name = "needless_express" if service in in_time else "too_late"
            wrong_services[name] = attempt_with_steps(place_order_step(draw, service.method))
    return [items, checkout.with_near_misses(**wrong_services).but(distractors=len(wrong_services))]
