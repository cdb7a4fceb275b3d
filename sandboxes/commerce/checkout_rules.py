"""The steps from a cart to an order: the buyer's details, the shipping method and the payment."""

from collections.abc import Mapping
from typing import Any

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.commerce.card_payments import TEST_CARDS, adjust_gift_card_balance, read_card
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote, quote_cart
from shoptwin.sandboxes.commerce.commerce_records import Address, CheckoutDetails, Order, OrderLine, Payment
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import adjust_stock, change_price_or_stock
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity
from shoptwin.sandboxes.commerce.postal_addresses import read_address
from shoptwin.sandboxes.commerce.shipping_rules import (
    ShippingOption,
    arrival_time,
    dispatch_time,
    find_shipping_option,
    working_days_after,
)
from shoptwin.sandboxes.shop import Shop

MAX_ORDERS = 200
_ORDER_NUMBER_STEP = 7


def needs_account(shop: Shop, state: CommerceState) -> bool:
    """Whether the shopper has to sign in before they can order."""
    features = shop.spec.features
    return features.login and not features.guest_checkout and not state.signed_in


def next_order_number(state: CommerceState) -> str:
    """The number that the next order will have. A checkout form carries it, so that sending it twice orders once."""
    first_number = seeded_rng(state.seed, "orders").randrange(10_000, 90_000)
    placed_count = sum(order.replaces is None for order in state.orders)
    return str(first_number + _ORDER_NUMBER_STEP * placed_count)


def apply_checkout_changes(shop: Shop, state: CommerceState) -> CommerceState:
    """Make the price and stock changes that were waiting for the shopper to reach the checkout."""
    for change in state.at_checkout:
        state = change_price_or_stock(shop, state, change.sku, change.price, change.stock)
    return state.with_changes(at_checkout=())


def set_checkout_details(shop: Shop, state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Take the buyer's e-mail and the delivery address from a form. A signed-in shopper's e-mail is the account's."""
    validator = FormValidator(form)
    email = state.signed_in or validator.email()
    address = read_address(shop, validator)
    validator.raise_if_invalid()
    if email == state.checkout.email and address == state.checkout.address:
        return state
    state = state.with_checkout(email=email, address=address)
    return state.with_event("checkout_details", email=email, address=address.model_dump())


def set_shipping_method(shop: Shop, state: CommerceState, method: str) -> CommerceState:
    """Choose one of the services that go to the delivery address."""
    service = find_shipping_option(quote_cart(shop, state).services, method)
    if service is None:
        raise ShopRefusedError("That service does not go to this address.", method="Choose a service.")
    if service.method == state.checkout.method:
        return state
    return state.with_checkout(method=service.method).with_event("checkout_method", method=service.method)


def check_quote_unchanged(shop: Shop, state: CommerceState, seal: str) -> None:
    """Refuse if the cart's quote is no longer the one that had this seal."""
    quote = quote_cart(shop, state)
    if quote.lines and seal not in (quote.seal, quote.full_seal):
        raise ShopRefusedError(
            f"Your order has changed, and there is {shop.format_minor(quote.due)} to pay. Please check it."
        )


def place_order(
    shop: Shop, state: CommerceState, card: Mapping[str, str], *, number: str | None = None
) -> CommerceState:
    """Order the cart, and pay with the checkout's gift cards and then with the card in this form.

    `number` is what `next_order_number` gave when the form was shown. If that order exists, nothing happens.
    """
    if state.has_order(number):
        return state
    quote = quote_cart(shop, state)
    if not quote.lines:
        raise ShopRefusedError("There is nothing to order.")
    if needs_account(shop, state):
        raise ShopRefusedError("Sign in to place an order.")
    if not (quote.address and state.buyer_email):
        raise ShopRefusedError("Enter your e-mail and delivery address first.")
    for line in quote.lines:
        if line.problem:
            cart_word = shop.spec.layout.cart_word
            raise ShopRefusedError(f"{line.product.title}: {line.problem} Please change your {cart_word}.")
    check_capacity(state.orders, MAX_ORDERS, "orders")
    payments = quote.gift_cards
    if quote.due:
        payments += (_charge_card(state, card, quote.due),)
    order = new_order(shop, state, quote, state.buyer_email, quote.address, payments)
    for payment in quote.gift_cards:
        state = adjust_gift_card_balance(state, payment.reference, -payment.amount)
    for order_line in order.lines:
        state = adjust_stock(shop, state, order_line.sku, -order_line.quantity)
    state = state.with_changes(
        orders=(*state.orders, order),
        opened_orders=(*state.opened_orders, order.number),
        cart=(),
        code=None,
        checkout=CheckoutDetails(),
        ledger=state.ledger.after_order(order.number),
    )
    return state.with_event("order_placed", order=order.number, total=shop.to_major_text(order.total))


def new_order(
    shop: Shop,
    state: CommerceState,
    quote: CartQuote,
    email: str,
    address: Address,
    payments: tuple[Payment, ...],
    number: str | None = None,
) -> Order:
    """The record of an order for a quote. It checks nothing, and does not add the order to the state."""
    number = number or next_order_number(state)
    lines = (
        OrderLine(
            sku=line.variant.sku,
            product=line.product.handle,
            title=line.product.title,
            options=dict(line.variant.options),
            quantity=line.quantity,
            price=line.variant.price,
            discount=discount,
            paid=paid,
            reduced=bool(line.variant.compare_at),
            inscriptions=line.inscriptions,
        )
        for line, discount, paid in zip(quote.lines, quote.line_discounts, quote.line_paid, strict=True)
    )
    return Order(
        number=number,
        email=email,
        address=address,
        method=quote.service.method,
        lines=tuple(lines),
        code=quote.code,
        subtotal=quote.subtotal,
        discounts=quote.discounts,
        shipping=quote.shipping,
        fees=quote.fees,
        tax=quote.tax,
        tax_included=quote.tax_included,
        total=quote.total,
        payments=payments,
        **schedule_shipment(shop, state, number, quote.service),
    )


def schedule_shipment(shop: Shop, state: CommerceState, number: str, service: ShippingOption) -> dict[str, Any]:
    """The dates and the tracking number of a parcel that is ordered now, as fields of an `Order`."""
    rng = seeded_rng(state.seed, "delivery", number)
    days = [service.earliest]
    while days[-1] < service.latest:
        days.append(working_days_after(days[-1], 1))
    return {
        "placed_at": state.now,
        "shipped_at": dispatch_time(shop, state.now),
        "delivered_at": arrival_time(rng.choice(days)),
        "earliest": service.earliest,
        "latest": service.latest,
        "tracking": f"TRK{rng.randrange(10**9, 10**10)}",
    }


def _charge_card(state: CommerceState, card: Mapping[str, str], amount: int) -> Payment:
    validator = FormValidator(card)
    card_number = read_card(state, validator)
    validator.raise_if_invalid()
    if why_declined := TEST_CARDS[card_number]:
        raise ShopRefusedError(f"{why_declined} Nothing was charged.", card_number=why_declined)
    return Payment(kind="card", reference=card_number[-4:], amount=amount)
