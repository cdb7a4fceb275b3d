"""The rules of pricing, checkout, orders and returns, with sums worked out by hand."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.commerce import (
    card_payments,
    cart_rules,
    checkout_rules,
    customer_accounts,
    order_returns,
    order_rules,
    promotion_rules,
    purchase_mandates,
    reviews_and_contact_messages,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import PurchaseMandateTerms, Wanted
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import ReturnLine
from shoptwin.sandboxes.commerce.episode_clock import advance_clock
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import Start, build_start_state
from tests.small_shop import CARD, DETAILS, PRODUCTS, RULES, write_small_shop

KETTLE = "tall-kettle-1"
MUG = "big-mug-1"
RED_MUG = "tea-mug-1"
GREEN_MUG = "tea-mug-2"
REDUCED = "camp-mug-2"
LARGE_TOWEL = "plain-towel-1"
SMALL_TOWEL = "plain-towel-2"
WAFFLE = "waffle-towel-1"


@pytest.fixture
def shop(full_shop):
    return full_shop


def start_state(shop, **start):
    return build_start_state(shop, Start.model_validate(start), seed=0)


def at_checkout(shop, items, details=None, **start):
    """A state with these quantities by SKU in the cart, and the buyer's details entered."""
    lines = [{"sku": sku, "quantity": quantity} for sku, quantity in items.items()]
    state = start_state(shop, cart=lines, **start)
    return checkout_rules.set_checkout_details(shop, state, DETAILS | (details or {}))


def order_and_deliver(shop, state):
    state = checkout_rules.place_order(shop, state, CARD)
    return advance_clock(shop, state, timedelta(days=10))


def send_back(shop, state, reason, **line):
    """Request the return of one line of the latest order."""
    return order_returns.request_return(shop, state, state.orders[-1].number, [ReturnLine(**line)], reason)


def event_kinds(state):
    return [event.kind for event in state.events]


@pytest.mark.parametrize(
    ("items", "code", "details", "sums"),
    [
        # Discounts, shipping, fees, tax and total.
        ({MUG: 1}, None, {}, (0, 750, 0, 116, 2266)),
        ({SMALL_TOWEL: 1}, None, {}, (0, 750, 200, 58, 1508)),
        ({KETTLE: 2}, None, {}, (0, 0, 70, 649, 8519)),
        ({KETTLE: 1, MUG: 1}, "ten", {}, (530, 750, 35, 396, 5951)),
        ({MUG: 1, REDUCED: 1}, "TEN", {}, (140, 750, 0, 203, 3413)),
        ({WAFFLE: 2, LARGE_TOWEL: 2, SMALL_TOWEL: 1}, None, {}, (500, 750, 0, 396, 5946)),
        ({WAFFLE: 3}, "TEN", {}, (1920, 750, 0, 238, 3868)),
        ({MUG: 3, KETTLE: 1}, "FIVE", {}, (500, 0, 35, 630, 8265)),
        ({MUG: 1}, "POST", {}, (0, 0, 0, 116, 1516)),
        ({MUG: 1}, None, {"region": "or"}, (0, 750, 0, 0, 2150)),
        ({MUG: 5}, None, {"country": "CA", "region": "ON", "postcode": "k1a 0b1"}, (0, 2000, 0, 0, 9000)),
    ],
)
def test_what_a_cart_comes_to(shop, items, code, details, sums):
    state = at_checkout(shop, items, details)
    if code:
        state = promotion_rules.enter_discount_code(shop, state, code)
    quote = quote_cart(shop, state)
    discount = sum(charge.amount for charge in quote.discounts)
    fees = sum(charge.amount for charge in quote.fees)
    assert (discount, quote.shipping, fees, quote.tax, quote.total) == sums


def test_included_tax_is_part_of_the_total_and_yen_have_no_cents(tmp_path):
    rules = {"shipping": {"fee": 500, "free_over": None}, "tax": {"percent": 10, "included": True}}
    shop = write_small_shop(tmp_path / "shop", market={"currency": "JPY", "locale": "ja"}, policies=rules)
    quote = quote_cart(shop, start_state(shop, cart=[{"sku": MUG}], shopper={}))
    assert shop.country == "JP"
    assert quote.total == 1900
    assert quote.tax == 173
    assert shop.to_major_text(quote.total) == "1900"


@pytest.mark.parametrize(
    ("items", "code", "start", "message"),
    [
        ({MUG: 1}, "NOPE", {}, "do not know"),
        ({MUG: 1}, "TEN", {"date": "2025-07-01"}, "expired on Jun 30, 2025"),
        ({MUG: 1}, "LATER", {}, "not valid until"),
        ({REDUCED: 1}, "TEN", {}, "Not on reduced items"),
        ({MUG: 2, KETTLE: 1}, "FIVE", {}, r"needs \$2.00 more"),
        ({MUG: 1}, "POST", {"orders": [{"lines": [{"sku": MUG}], "days_ago": 90}]}, "first orders only"),
    ],
)
def test_a_code_that_does_not_hold_says_why(shop, items, code, start, message):
    with pytest.raises(ShopRefusedError, match=message):
        promotion_rules.enter_discount_code(shop, at_checkout(shop, items, **start), code)


def test_a_code_lapses_with_its_conditions_and_a_cancelled_order_gives_it_back(shop):
    state = promotion_rules.enter_discount_code(shop, at_checkout(shop, {MUG: 3}), "FIVE")
    below_minimum = cart_rules.set_quantity(shop, state, MUG, 2)
    assert quote_cart(shop, below_minimum).discounts == ()
    state = checkout_rules.place_order(shop, state, CARD)
    state = cart_rules.add_to_cart(shop, state, MUG, 3)
    with pytest.raises(ShopRefusedError, match="already used"):
        promotion_rules.enter_discount_code(shop, state, "FIVE")
    state = order_rules.cancel_order(shop, state, state.orders[0].number)
    assert promotion_rules.enter_discount_code(shop, state, "FIVE").code == "FIVE"


@pytest.mark.parametrize(
    ("now", "standard", "express"),
    [
        ("2025-06-02T13:59", (date(2025, 6, 5), date(2025, 6, 10)), date(2025, 6, 3)),
        ("2025-06-02T14:00", (date(2025, 6, 6), date(2025, 6, 11)), date(2025, 6, 4)),
        ("2025-06-06T09:00", (date(2025, 6, 11), date(2025, 6, 16)), date(2025, 6, 9)),
        ("2025-06-07T09:00", (date(2025, 6, 12), date(2025, 6, 17)), date(2025, 6, 10)),
    ],
)
def test_delivery_dates_skip_weekends_and_keep_the_cutoff(shop, now, standard, express):
    slow, fast = quote_cart(shop, at_checkout(shop, {MUG: 1}, date=now)).services
    assert (slow.earliest, slow.latest) == standard
    assert fast.latest == express


@pytest.mark.parametrize(
    ("details", "fields"),
    [
        ({"email": "ada@", "name": " "}, {"email", "name"}),
        ({"postcode": "8950"}, {"postcode"}),
        ({"postcode": "٨٩٥٠١"}, {"postcode"}),
        ({"region": "Narnia", "phone": "call me"}, {"region", "phone"}),
        ({"country": "FR"}, {"country"}),
        ({"country": "CA"}, {"region", "postcode"}),
        ({"street": "x" * 101}, {"street"}),
    ],
)
def test_every_fault_of_an_address_is_named(shop, details, fields):
    with pytest.raises(ShopRefusedError) as refusal:
        at_checkout(shop, {MUG: 1}, details)
    assert set(refusal.value.fields) == fields


@pytest.mark.parametrize(
    ("card", "now", "message"),
    [
        ({"card_number": "4000 0000 0000 0002"}, "2025-06-02", "declined"),
        ({"card_number": "4000000000009995"}, "2025-06-02", "insufficient"),
        ({"card_number": "4929 0000 0000 6"}, "2025-06-02", "only test cards"),
        ({"card_cvc": "12"}, "2025-06-02", "3 or 4 digits"),
        ({}, "2027-04-01", "has expired"),
    ],
)
def test_a_card_is_judged_by_the_episodes_clock_and_a_refusal_orders_nothing(shop, card, now, message):
    with pytest.raises(ShopRefusedError, match=message):
        checkout_rules.place_order(shop, at_checkout(shop, {MUG: 1}, date=now), CARD | card)
    assert checkout_rules.place_order(shop, at_checkout(shop, {MUG: 1}, date="2027-03-31"), CARD).orders


def test_an_order_takes_stock_once_and_keeps_no_card(shop):
    state = at_checkout(shop, {"round-kettle-1": 1})
    number = checkout_rules.next_order_number(state)
    state = checkout_rules.place_order(shop, state, CARD, number=number)
    with_new_cart = cart_rules.add_to_cart(shop, state, MUG, 1)
    sent_again = checkout_rules.place_order(shop, with_new_cart, CARD, number=number)
    assert sent_again.orders == state.orders
    assert state.cart == ()
    assert state.stock == {"round-kettle-1": 0}
    assert "4242 4242" not in state.model_dump_json()
    assert "42424242" not in state.model_dump_json()
    with pytest.raises(ShopRefusedError, match="sold out"):
        cart_rules.add_to_cart(shop, state, "round-kettle-1", 1)


@pytest.mark.parametrize(
    ("change", "message"), [({"price": "15"}, r"changed, and there is \$23.74"), ({"stock": 0}, "sold out")]
)
def test_what_changed_since_the_shopper_looked_stops_the_order(shop, change, message):
    state = at_checkout(shop, {MUG: 1}, changes=[{"after": "PT1H", "sku": MUG} | change])
    seal = quote_cart(shop, state).seal
    later = advance_clock(shop, state, timedelta(hours=1))
    with pytest.raises(ShopRefusedError, match=message):
        checkout_rules.check_quote_unchanged(shop, later, seal)
        checkout_rules.place_order(shop, later, CARD)


def test_a_gift_card_pays_first_and_is_refunded_last(shop):
    with pytest.raises(ShopRefusedError, match="expired"):
        card_payments.add_gift_card(shop, at_checkout(shop, {MUG: 1}), "GIFT-OLD")
    state = card_payments.add_gift_card(shop, at_checkout(shop, {MUG: 2}), " gift 20")
    state = order_and_deliver(shop, state)
    payments = state.orders[0].payments
    assert [(payment.kind, payment.amount) for payment in payments] == [("gift_card", 2000), ("card", 1781)]
    state = send_back(shop, state, "unwanted", sku=MUG, quantity=2)
    state = advance_clock(shop, state, timedelta(days=8))
    assert [payment.refunded for payment in state.orders[0].payments] == [850, 1781]
    assert state.gift_cards["GIFT-20"].balance == 850

    covered = card_payments.add_gift_card(shop, at_checkout(shop, {SMALL_TOWEL: 1}), "GIFT-20")
    assert checkout_rules.place_order(shop, covered, {}).gift_cards["GIFT-20"].balance == 2000 - 1508


def test_the_clock_moves_an_order_on_and_it_can_be_cancelled_only_before_dispatch(shop):
    state = checkout_rules.set_shipping_method(shop, at_checkout(shop, {MUG: 2}), "express")
    state = checkout_rules.place_order(shop, state, CARD)
    number = state.orders[0].number
    before_dispatch = advance_clock(shop, state, timedelta(hours=6))
    cancelled = order_rules.cancel_order(shop, before_dispatch, number)
    cancelled = advance_clock(shop, cancelled, timedelta(days=9))
    assert cancelled.orders[0].status == "cancelled"
    assert cancelled.orders[0].payments[0].refunded == 4531
    assert cancelled.stock == {MUG: 200}
    later = advance_clock(shop, state.with_changes(events=()), timedelta(days=2))
    assert [(event.kind, event.at.replace(tzinfo=None)) for event in later.events] == [
        ("order_shipped", datetime(2025, 6, 2, 17)),
        ("order_delivered", datetime(2025, 6, 3, 12)),
        ("clock", datetime(2025, 6, 4, 10)),
    ]
    with pytest.raises(ShopRefusedError, match="dispatched"):
        order_rules.cancel_order(shop, later, number)


@pytest.mark.parametrize(
    ("line", "reason", "days", "message"),
    [
        ({"sku": MUG, "quantity": 3}, "size", 0, "more than you have"),
        ({"sku": KETTLE, "quantity": 1}, "size", 0, "more than you have"),
        ({"sku": MUG, "quantity": 0}, "size", 0, "how many"),
        ({"sku": MUG, "quantity": 1}, "bored", 0, "reason"),
        ({"sku": MUG, "quantity": 1}, "size", 31, "last day"),
        ({"sku": REDUCED, "quantity": 1}, "size", 0, "only if it is faulty"),
        ({"sku": RED_MUG, "quantity": 1, "exchange_for": GREEN_MUG}, "size", 0, "cannot be exchanged"),
        ({"sku": MUG, "quantity": 1, "exchange_for": KETTLE}, "size", 0, "cannot be exchanged"),
    ],
)
def test_a_return_outside_the_policy_is_refused(shop, line, reason, days, message):
    state = order_and_deliver(shop, at_checkout(shop, {MUG: 2, REDUCED: 1, RED_MUG: 1}))
    state = advance_clock(shop, state, timedelta(days=days))
    with pytest.raises(ShopRefusedError, match=message):
        send_back(shop, state, reason, **line)


def test_each_line_is_refunded_what_it_cost_and_an_exchange_is_free(shop):
    state = promotion_rules.enter_discount_code(shop, at_checkout(shop, {MUG: 2, KETTLE: 1}), "TEN")
    state = order_and_deliver(shop, state)
    state = send_back(shop, state, "faulty", sku=KETTLE, quantity=1)
    state = send_back(shop, state, "unwanted", sku=MUG, quantity=1)
    state = send_back(shop, state, "size", sku=MUG, quantity=1, exchange_for=MUG)
    returns = state.orders[0].returns
    assert [booked.refund for booked in returns] == [3799, 964, 0]
    assert [booked.fee for booked in returns] == [0, 400, 0]
    # The faulty kettle does not go back in stock.
    assert advance_clock(shop, state, timedelta(days=3)).stock == {MUG: 199, KETTLE: 8}


def test_an_exchange_is_sent_and_can_come_back_for_what_was_first_paid(shop):
    state = order_and_deliver(shop, at_checkout(shop, {MUG: 1}))
    state = send_back(shop, state, "faulty", sku=MUG, quantity=1, exchange_for=MUG)
    state = advance_clock(shop, state, timedelta(days=15))
    assert state.orders[1].status == "delivered"
    assert state.stock == {MUG: 198}
    state = send_back(shop, state, "faulty", sku=MUG, quantity=1)
    state = advance_clock(shop, state, timedelta(days=8))
    assert state.orders[0].payments[0].refunded == 1516


def test_an_exchange_has_no_more_inscriptions_than_units(shop):
    state = cart_rules.add_to_cart(shop, at_checkout(shop, {}), MUG, 3, "Ada")
    state = order_and_deliver(shop, state)
    state = send_back(shop, state, "faulty", sku=MUG, quantity=1, exchange_for=MUG)
    state = advance_clock(shop, state, timedelta(days=3))
    [line] = order_rules.reorder(shop, state, state.orders[1].number).cart
    assert line.quantity == 1
    assert line.inscriptions == ("Ada",)


def test_the_free_item_of_a_multibuy_is_not_free_once_the_others_go_back(shop):
    quote = quote_cart(shop, at_checkout(shop, {WAFFLE: 2, SMALL_TOWEL: 1}))
    assert quote.line_discounts == (432, 68)


def test_a_seal_covers_gift_cards_and_a_full_one_the_address_and_service(shop):
    state = card_payments.add_gift_card(shop, at_checkout(shop, {MUG: 1}), "GIFT-20")
    seen = quote_cart(shop, state)
    express = checkout_rules.set_shipping_method(shop, state, "express")
    # The plain seal holds whichever service is chosen, so this does not raise.
    checkout_rules.check_quote_unchanged(shop, express, seen.seal)
    for changed, seal in (
        (card_payments.remove_gift_card(state, "GIFT-20"), seen.seal),
        (express, seen.full_seal),
        (checkout_rules.set_checkout_details(shop, state, DETAILS | {"region": "D.C."}), seen.full_seal),
    ):
        with pytest.raises(ShopRefusedError, match="has changed"):
            checkout_rules.check_quote_unchanged(shop, changed, seal)


def test_ordering_again_takes_what_is_left_and_names_the_rest(shop):
    state = checkout_rules.place_order(shop, at_checkout(shop, {MUG: 2, "round-kettle-1": 1}), CARD)
    state = order_rules.reorder(shop, state, state.orders[0].number)
    assert [(line.sku, line.quantity) for line in state.cart] == [(MUG, 2)]
    assert "Round Kettle" in state.notice


def test_an_order_is_seen_by_its_account_or_by_whoever_knows_its_number_and_address(shop):
    state = start_state(shop, orders=[{"lines": [{"sku": MUG}], "days_ago": 20}])
    number = state.orders[0].number
    assert order_rules.get_visible_order(state, number).status == "delivered"
    assert state.events == ()
    assert state.stock == {}
    state = customer_accounts.sign_out(state)
    with pytest.raises(ShopRefusedError):
        order_rules.get_visible_order(state, number)
    with pytest.raises(ShopRefusedError):
        order_rules.look_up_order(state, {"number": number, "email": "eve@example.com"})
    with pytest.raises(ShopRefusedError):
        customer_accounts.sign_in(state, {"email": "sam@example.com", "password": "wrong"})
    with pytest.raises(ShopRefusedError):
        customer_accounts.register_account(
            state, {"name": "Eve", "email": "SAM@example.com", "password": "long enough"}
        )
    looked_up = order_rules.look_up_order(state, {"number": f"#{number}", "email": "Sam@Example.com"})
    assert order_rules.visible_orders(looked_up)
    signed_in = customer_accounts.sign_in(state, {"email": "sam@example.com", "password": "open-sesame"})
    assert order_rules.visible_orders(signed_in)


def test_a_past_order_is_not_cancelled_before_it_was_placed(shop):
    past = [{"lines": [{"sku": MUG}], "days_ago": 30}, {"lines": [{"sku": MUG}], "days_ago": 5, "cancelled": True}]
    older, cancelled = start_state(shop, orders=past).orders
    assert older.status == "delivered"
    assert cancelled.cancelled_at.date() == date(2025, 5, 28)


def test_an_alert_is_sent_once_when_the_stock_comes(shop):
    change = {"after": "P3D", "sku": "budget-kettle-1", "stock": 4}
    state = start_state(shop, changes=[change, change | {"after": "P4D"}])
    state = reviews_and_contact_messages.request_stock_alert(shop, state, "budget-kettle-1", {"email": "a@example.com"})
    assert "stock_alert_sent" not in event_kinds(advance_clock(shop, state, timedelta(days=2)))
    assert event_kinds(advance_clock(shop, state, timedelta(days=5))).count("stock_alert_sent") == 1


def test_products_without_a_type_do_not_stand_in_for_one_another(tmp_path):
    shop = write_small_shop(tmp_path / "shop", products=[replace(product, type="") for product in PRODUCTS])
    terms = PurchaseMandateTerms(items=[Wanted(skus=["budget-kettle-1"])], cap=100, substitutes="same_type")
    state = at_checkout(shop, {WAFFLE: 1})
    breaches = purchase_mandates.mandate_breaches(shop, state, terms, quote_cart(shop, state))
    assert [fault.code for fault in breaches] == ["mandate_items"]


def test_rules_that_cannot_hold_are_refused_when_the_shop_is_opened(tmp_path):
    fee = {"name": "x", "amount": 1, "collections": ["Hats"]}
    with pytest.raises(InputError, match="'Hats', and the shop has no such collection"):
        write_small_shop(tmp_path / "a", policies=RULES | {"fees": [fee]})
    with pytest.raises(ValueError, match="exactly one of"):
        write_small_shop(tmp_path / "b", policies={"promotions": [{"name": "x", "amount": 1, "percent": 5}]})
