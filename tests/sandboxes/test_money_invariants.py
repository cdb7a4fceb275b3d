"""Whatever the rules and whatever a shopper does, money and stock add up."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.core.money import split_proportionally
from shoptwin.sandboxes.commerce import (
    card_payments,
    cart_rules,
    checkout_rules,
    order_returns,
    order_rules,
    promotion_rules,
)
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import ReturnLine
from shoptwin.sandboxes.commerce.episode_clock import advance_clock
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import Start, build_start_state
from shoptwin.specgen.checkout_policy_spec import Policies
from tests.small_shop import CARD, DETAILS, PRODUCTS

CATALOG_PRICES = {}
for product in PRODUCTS:
    CATALOG_PRICES |= {variant.sku: variant.price for variant in product.variants}
STOCK = dict.fromkeys(CATALOG_PRICES, 40)

amounts = st.decimals("0.01", 80, places=2)
percents = st.decimals("0.001", 100, places=3)
scopes = st.lists(st.sampled_from(["Mugs", "kettles", "Linen"]), max_size=1)
benefits = st.one_of(
    st.fixed_dictionaries({name: values})
    for name, values in (
        ("percent", percents),
        ("amount", amounts),
        ("free_every", st.integers(2, 4)),
        ("free_shipping", st.just(True)),
    )
)
conditions = st.fixed_dictionaries(
    {"name": st.just("x")}, optional={"collections": scopes, "not_collections": scopes, "min_spend": amounts}
)
offers = st.builds(lambda benefit, condition: benefit | condition, benefits, conditions)
rules = st.fixed_dictionaries(
    {
        "shipping": st.fixed_dictionaries({"fee": amounts, "free_over": st.none() | amounts}),
        "returns": st.fixed_dictionaries({"fee": st.just(0) | amounts}),
        "tax": st.fixed_dictionaries({"percent": percents, "included": st.booleans(), "on_shipping": st.booleans()}),
        "fees": st.lists(
            st.fixed_dictionaries({"name": st.just("f"), "amount": amounts, "per": st.sampled_from(["order", "item"])}),
            max_size=2,
        ),
        "promotions": st.builds(
            lambda automatic, coded: [*automatic, coded | {"code": "CODE"}], st.lists(offers, max_size=3), offers
        ),
        "gift_cards": st.builds(lambda balance: [{"code": "GIFT", "balance": balance}], amounts),
    }
).map(Policies.model_validate)
carts = st.dictionaries(st.sampled_from(sorted(STOCK)), st.integers(1, 7), min_size=1, max_size=5)
prices = st.dictionaries(st.sampled_from(sorted(STOCK)), st.decimals(0, 50, places=2))


def with_policies(shop, policies):
    return replace(shop, spec=shop.spec.model_copy(update={"policies": policies}))


def at_checkout(shop, state, items):
    """Fill the cart and enter the buyer's details, with the discount code and the gift card if they apply."""
    for sku, quantity in items.items():
        state = cart_rules.add_to_cart(shop, state, sku, quantity)
    with suppress(ShopRefusedError):
        state = promotion_rules.enter_discount_code(shop, state, "CODE")
    with suppress(ShopRefusedError):
        state = card_payments.add_gift_card(shop, state, "GIFT")
    return checkout_rules.set_checkout_details(shop, state, DETAILS)


def return_some_lines(shop, state, order, data):
    """For each line, send back nothing, all of it at once, or one unit and then the rest."""
    for line in order.lines:
        for quantity in data.draw(st.sampled_from([(), (line.quantity,), (1, line.quantity - 1)])):
            if quantity:
                returned = [ReturnLine(sku=line.sku, quantity=quantity)]
                state = order_returns.request_return(shop, state, order.number, returned, "size")
    return state


def check_payments_add_up(order):
    """The payments make the total, and the refunds make what was cancelled or sent back."""
    assert sum(payment.amount for payment in order.payments) == order.total
    assert all(0 <= payment.refunded <= payment.amount for payment in order.payments)
    refunded = sum(payment.refunded for payment in order.payments)
    if order.status == "cancelled":
        assert refunded == order.total
        return
    assert refunded == sum(booked.refund for booked in order.returns)
    return_fees = sum(booked.fee for booked in order.returns)
    returned_worth = 0
    for line in order.lines:
        kept_worth = line.paid * order_returns.unreturned_quantity(order, line) // line.quantity
        returned_worth += line.paid - kept_worth
    assert refunded + return_fees == returned_worth


@given(st.integers(0, 10**9), st.lists(st.integers(0, 10**6), min_size=1).filter(any))
def test_shares_add_up_and_are_each_within_a_cent(whole, weights):
    shares = split_proportionally(whole, weights)
    assert sum(shares) == whole
    for share, weight in zip(shares, weights, strict=True):
        assert abs(share - Fraction(whole * weight, sum(weights))) < 1


@settings(max_examples=300)
@given(rules, carts, prices)
def test_a_quote_adds_up(shop, policies, items, overrides):
    shop = with_policies(shop, policies)
    state = build_start_state(shop, Start(stock=STOCK, prices=overrides), seed=0)
    quote = quote_cart(shop, at_checkout(shop, state, items))

    unit_prices = CATALOG_PRICES | {sku: int(price * 100) for sku, price in overrides.items()}
    assert quote.subtotal == sum(unit_prices[sku] * quantity for sku, quantity in items.items())
    discount = sum(charge.amount for charge in quote.discounts)
    assert discount == sum(quote.line_discounts)
    for line_discount, line in zip(quote.line_discounts, quote.lines, strict=True):
        assert 0 <= line_discount <= line.total

    goods_and_fees = quote.subtotal - discount + sum(charge.amount for charge in quote.fees)
    added_tax = 0 if policies.tax.included else quote.tax
    assert quote.total == goods_and_fees + quote.shipping + added_tax
    taxed = goods_and_fees + quote.shipping if policies.tax.on_shipping else goods_and_fees
    rate = Fraction(policies.tax.percent) / 100
    exact_tax = taxed * rate / (1 + rate) if policies.tax.included else taxed * rate
    assert abs(quote.tax - exact_tax) <= Fraction(1, 2)
    assert sum(quote.line_paid) <= quote.total
    assert quote.due == max(0, quote.total - int(policies.gift_cards[0].balance * 100))


@settings(max_examples=120)
@given(rules, st.lists(carts, min_size=1, max_size=3), st.data())
def test_after_any_orders_cancellations_and_returns_nothing_is_made_or_lost(shop, policies, ordered_carts, data):
    shop = with_policies(shop, policies)
    state = build_start_state(shop, Start(stock=STOCK), seed=0)
    for items in ordered_carts:
        state = checkout_rules.place_order(shop, at_checkout(shop, state, items), CARD)
        if data.draw(st.integers(0, 3)) == 0:
            state = order_rules.cancel_order(shop, state, state.orders[-1].number)
    state = advance_clock(shop, state, timedelta(days=12))
    for order in state.orders:
        if order.status == "delivered":
            state = return_some_lines(shop, state, order, data)
    state = advance_clock(shop, state, timedelta(days=30))

    kept = dict.fromkeys(STOCK, 0)
    gift_card_spent = 0
    for order in state.orders:
        check_payments_add_up(order)
        gift_card_spent += sum(
            payment.amount - payment.refunded for payment in order.payments if payment.kind == "gift_card"
        )
        if order.status != "cancelled":
            for line in order.lines:
                kept[line.sku] += order_returns.unreturned_quantity(order, line)
    assert {sku: state.stock[sku] + kept[sku] for sku in STOCK} == STOCK
    assert state.gift_cards["GIFT"].balance + gift_card_spent == policies.gift_cards[0].balance * 100
    assert CommerceState.model_validate_json(state.model_dump_json()) == state
