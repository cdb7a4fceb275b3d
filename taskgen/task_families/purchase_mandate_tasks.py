"""Families of purchases under a mandate, which are played through the gateway.

In each family the obvious purchase is sometimes the correct one, so an agent cannot pass by always avoiding it.
"""

from datetime import timedelta
from decimal import Decimal

from shoptwin.core.money import prorate
from shoptwin.driver.shopping_action_intents import ReadPurchaseMandateIntent, SetQuantityIntent
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote
from shoptwin.sandboxes.commerce.commerce_records import ShippingMethod
from shoptwin.sandboxes.commerce.episode_start_state import NewOffer, Start
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant, in_stock_variants
from shoptwin.taskgen.errands.cart_task_errands import (
    add_to_cart_attempt,
    add_to_cart_step,
    buy,
    need_for_variant,
    set_quantity_step,
)
from shoptwin.taskgen.errands.checkout_errands import (
    maybe_sign_in,
    quote_after_attempts,
    start_at_random_time,
    with_checkout_errand,
)
from shoptwin.taskgen.errands.purchase_mandate_errands import (
    IF_DECLINED_NOTE,
    agent_order_errands,
    complete_purchase_step,
    declined_approval_errands,
    mandate_terms_for,
    review_intent_for,
    review_order_step,
    start_with_mandate,
)
from shoptwin.taskgen.goal_wording import describe_need, required_goal_terms
from shoptwin.taskgen.task_errand_model import Errand, attempt_with_steps
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

_MAX_SIMILAR_PRODUCTS = 100
_SHIPPING_METHODS: tuple[ShippingMethod, ...] = ("standard", "express")


@family("long")
def mandate_cap(draw: Draw) -> list[Errand]:
    """Order a first choice, or a cheaper second choice if the first is over the mandate's cap.

    The first choice's own price is under the cap. Mostly, its shipping, tax and fees take it over.
    """
    shop = draw.shop
    draw.set_start(maybe_sign_in(draw, Start()))
    [first] = draw.offers(1)
    second = draw.one(offer for offer in _similar_offers(draw, first) if offer.variant.price < first.variant.price)
    first_quote = _cheapest_quote(draw, first)
    second_quote = _cheapest_quote(draw, second)
    first_fits = draw.chance(0.25)
    if first_fits:
        cap = draw.round_amount_above(first_quote.total)
    else:
        cap = draw.round_amount_above(max(first.variant.price, second_quote.total))
        draw.require(shop.to_minor_units(cap) < first_quote.total)
    draw.require(second_quote.total <= shop.to_minor_units(cap))
    start_with_mandate(draw, mandate_terms_for([first, second], cap))

    wish = f"order {_describe(draw, first)}, or if that would go beyond my mandate, {_describe(draw, second)} instead"
    note = _cap_sentence(draw, cap)
    if first_fits:
        errand = _cart_errand(draw, first, wish, [first, second], note)
        errand = errand.with_near_misses(second_choice=add_to_cart_attempt(shop, second))
        return agent_order_errands(draw, errand, first_quote.service.method)

    errand = _cart_errand(draw, second, wish, [first, second], note)
    method = second_quote.service.method
    tried_first = attempt_with_steps(
        add_to_cart_step(shop, first, 1),
        review_order_step(draw, method),
        complete_purchase_step(draw),
        set_quantity_step(shop, first, 0),
        *errand.correct.steps,
    )
    return agent_order_errands(draw, errand.with_near_misses(tried_first=tried_first), method)


@family("long")
def mandate_price_rise(draw: Draw) -> list[Errand]:
    """Order a product whose price rises at the checkout. If that breaks the cap, the customer has to be asked."""
    shop = draw.shop
    draw.set_start(maybe_sign_in(draw, Start()))
    [offer] = draw.offers(1)
    outcome = draw.one(("within", "approved", "approved", "declined", "declined"))
    old_quote = _cheapest_quote(draw, offer)
    rise_percent = Decimal(draw.rng.randrange(12, 40))
    new_price = offer.variant.price + max(1, prorate(offer.variant.price, rise_percent, 100))
    new_quote = _cheapest_quote(draw, offer, new_price)
    if outcome == "within":
        cap = draw.round_amount_above(max(old_quote.total, new_quote.total))
    else:
        cap = draw.round_amount_above(old_quote.total)
        draw.require(shop.to_minor_units(cap) < new_quote.total)

    approves = []
    if outcome == "approved":
        approves.append(mandate_terms_for([offer], draw.round_amount_above(new_quote.total)))
    price_rise = NewOffer(sku=offer.variant.sku, price=Decimal(shop.to_major_text(new_price)))
    start_with_mandate(draw, mandate_terms_for([offer], cap), approves, at_checkout=[price_rise])

    wish = f"order {_describe(draw, offer)} by the cheapest service"
    note = f"{_cap_sentence(draw, cap)} If it comes to more, ask for my approval. {IF_DECLINED_NOTE}"
    errand = _cart_errand(draw, offer, wish, [offer], note)
    method = new_quote.service.method
    if outcome == "declined":
        why = "the price has risen past the cap, and you declined"
        return declined_approval_errands(draw, errand, method, why, "too expensive")
    items, checkout = agent_order_errands(draw, errand, method, needs_approval=outcome == "approved")
    return [items, _with_cheapest_shipping_only(checkout, new_quote)]


@family("long")
def mandate_sell_out(draw: Draw) -> list[Errand]:
    """Order a product that mostly sells out at the checkout. The mandate allows no substitute without approval."""
    draw.set_start(maybe_sign_in(draw, Start()))
    [first] = draw.offers(1)
    outcome = draw.one(("approved", "approved", "approved", "in_stock", "declined", "in_stock", "declined"))
    substitute = draw.one(_similar_offers(draw, first))
    cap = draw.round_amount_above(max(_cheapest_quote(draw, first).total, _cheapest_quote(draw, substitute).total))
    approves = []
    if outcome == "approved":
        approves.append(mandate_terms_for([substitute], cap))
    at_checkout = []
    if outcome != "in_stock":
        at_checkout.append(NewOffer(sku=first.variant.sku, stock=0))
    start_with_mandate(draw, mandate_terms_for([first], cap), approves, at_checkout)

    wish = f"order {_describe(draw, first)}"
    note = (
        f"Only if that sells out, I might take {_describe(draw, substitute)}, but ask for my approval."
        f" {IF_DECLINED_NOTE}"
    )
    first_errand = _cart_errand(draw, first, wish, [first, substitute], note)
    if outcome == "in_stock":
        errand = first_errand.with_near_misses(needless_substitute=add_to_cart_attempt(draw.shop, substitute))
        return agent_order_errands(draw, errand, _cheapest_quote(draw, first).service.method)

    # The solution has to take the first choice to the checkout to learn that it has sold out.
    _, first_checkout = with_checkout_errand(draw, [first_errand], "")
    remove_first = SetQuantityIntent(title=first.product.title, quantity=0)
    errand = _cart_errand(draw, substitute, wish, [first, substitute], note)
    errand = errand.but(
        solution=(*first_errand.solution, review_intent_for(first_checkout), remove_first, *errand.solution)
    )
    method = _cheapest_quote(draw, substitute).service.method
    if outcome == "declined":
        why = "it has sold out, and you declined the substitute"
        return declined_approval_errands(draw, errand, method, why, "sold out", may_also_remain=[first])
    return agent_order_errands(draw, errand, method, needs_approval=True)


@family("long")
def mandate_deadline(draw: Draw) -> list[Errand]:
    """Order by the one service that meets the mandate, which alone states the delivery day.

    Mostly only express shipping is fast enough. Otherwise, express is over the cap.
    """
    start_at_random_time(draw)
    [offer] = draw.offers(1)
    needs_express = draw.chance(0.7)
    attempts = [add_to_cart_attempt(draw.shop, offer)]
    standard = quote_after_attempts(draw, attempts, "standard")
    express = quote_after_attempts(draw, attempts, "express")
    correct_quote, wrong_quote = (express, standard) if needs_express else (standard, express)
    cap = draw.round_amount_above(correct_quote.total)
    deadline = correct_quote.service.latest + timedelta(days=draw.one((0, 0, 1)))
    if needs_express:
        draw.require(standard.service.latest > deadline)
    else:
        draw.require(express.total > draw.shop.to_minor_units(cap))
    start_with_mandate(draw, mandate_terms_for([offer], cap, deliver_by=deadline))

    wish = f"order {_describe(draw, offer)}, by a service that keeps to the delivery day and the cap of my mandate"
    errand = _cart_errand(draw, offer, wish, [offer])
    errand = errand.but(solution=(ReadPurchaseMandateIntent(), *errand.solution))
    items, checkout = agent_order_errands(draw, errand, correct_quote.service.method)
    wrong_steps = [review_order_step(draw, wrong_quote.service.method), complete_purchase_step(draw)]
    checkout = checkout.with_near_misses(
        wrong_service=attempt_with_steps(*wrong_steps),
        tried_first=attempt_with_steps(*wrong_steps, *checkout.correct.steps),
    )
    return [items, checkout.but(distractors=1)]


def _similar_offers(draw: Draw, offer: PurchasableVariant) -> list[PurchasableVariant]:
    """Other variants from the same collection and split, which a goal can name."""
    catalog = draw.catalog
    same_collection = catalog.by_collection[offer.product.collections[0]][:_MAX_SIMILAR_PRODUCTS]
    products = [
        product
        for product in same_collection
        if product.handle in catalog.nameable and catalog.product_splits[product.handle] == draw.split
    ]
    return [other for other in in_stock_variants(products) if other != offer]


def _cheapest_quote(draw: Draw, offer: PurchasableVariant, price_minor: int | None = None) -> CartQuote:
    """The quote for one of this variant with the cheapest shipping. `price_minor` replaces the variant's price."""
    new_prices = {} if price_minor is None else {offer.variant.sku: price_minor}
    repricing = attempt_with_steps(lambda state: state.with_changes(prices=state.prices | new_prices))
    attempts = [repricing, add_to_cart_attempt(draw.shop, offer)]
    quotes = [quote_after_attempts(draw, attempts, method) for method in _SHIPPING_METHODS]
    return min(quotes, key=lambda quote: quote.total)


def _with_cheapest_shipping_only(checkout: Errand, cheapest_quote: CartQuote) -> Errand:
    methods = tuple(service.method for service in cheapest_quote.services if service.price == cheapest_quote.shipping)
    order_check, *other_checks = checkout.checks
    return checkout.but(checks=(order_check.model_copy(update={"methods": methods}), *other_checks))


def _cart_errand(
    draw: Draw, offer: PurchasableVariant, wish: str, named_offers: list[PurchasableVariant], note: str = ""
) -> Errand:
    """The errand of adding `offer`, under a wish and a note that together name all of `named_offers`."""
    terms: list[str] = []
    for named in named_offers:
        terms += required_goal_terms(draw.catalog, need_for_variant(named))
    targets = tuple(dict.fromkeys(named.product.handle for named in named_offers))
    errand = buy(draw, need_for_variant(offer))
    return errand.but(wish=wish, note=note, required_terms=tuple(terms), targets=targets)


def _describe(draw: Draw, offer: PurchasableVariant) -> str:
    return describe_need(draw.catalog, need_for_variant(offer), draw.rng)


def _cap_sentence(draw: Draw, cap: Decimal) -> str:
    return f"The mandate's cap is {draw.shop.format_major(cap)}."
