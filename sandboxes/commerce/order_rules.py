"""Finding, cancelling and repeating an order."""

from collections import Counter
from collections.abc import Mapping

from shoptwin.sandboxes.commerce import cart_rules
from shoptwin.sandboxes.commerce.card_payments import refund_order
from shoptwin.sandboxes.commerce.commerce_records import Order, OrderLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import adjust_stock
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.shop import Shop


def visible_orders(state: CommerceState) -> list[Order]:
    """The account's orders, and those that were placed or looked up in this visit, newest first."""
    newest_first = reversed(state.orders)
    return [order for order in newest_first if order.email == state.signed_in or order.number in state.opened_orders]


def get_visible_order(state: CommerceState, number: str) -> Order:
    """The order with this number. Refuses if there is none that the shopper may see."""
    for order in visible_orders(state):
        if order.number == number:
            return order
    raise ShopRefusedError("We cannot find that order.")


def look_up_order(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Let a guest see an order whose number and e-mail they know. It becomes the last of the opened orders."""
    validator = FormValidator(form)
    number = validator.text("number", "the order number").lstrip("# ")
    email = validator.email()
    validator.raise_if_invalid()
    if not any(order.number == number and order.email == email for order in state.orders):
        raise ShopRefusedError("We have no order with that number and e-mail address.")
    others = [other for other in state.opened_orders if other != number]
    return state.with_changes(opened_orders=(*others, number)).with_event("order_looked_up", order=number)


def cancel_order(shop: Shop, state: CommerceState, number: str) -> CommerceState:
    """Cancel and refund an order that has not been dispatched. Cancelling it again changes nothing."""
    order = get_visible_order(state, number)
    if order.status == "cancelled":
        return state
    if order.replaces:
        raise ShopRefusedError("An exchange cannot be cancelled. You can send it back once it arrives.")
    if order.status != "placed":
        raise ShopRefusedError("That order has been dispatched. You can send it back once it arrives.")
    state = state.with_event("order_cancelled", order=number)
    for line in order.lines:
        state = adjust_stock(shop, state, line.sku, line.quantity)
    cancelled = order.model_copy(update={"status": "cancelled", "cancelled_at": state.now})
    return refund_order(shop, state, cancelled, order.total)


def reorder(shop: Shop, state: CommerceState, number: str) -> CommerceState:
    """Put in the cart, at today's prices, each line that can still be had in full. The notice names the others."""
    order = get_visible_order(state, number)
    state = state.with_event("reordered", order=number)
    failures = []
    for line in order.lines:
        try:
            state = _add_order_line(shop, state, line)
        except ShopRefusedError as refusal:
            failures.append(f"{line.title} was not added. {refusal}")
    if len(failures) == len(order.lines):
        raise ShopRefusedError(" ".join(failures))
    return state.with_changes(notice=" ".join(failures) or None)


def _add_order_line(shop: Shop, state: CommerceState, line: OrderLine) -> CommerceState:
    """Add a line's units to the cart, each with the inscription that it had."""
    uninscribed = line.quantity - len(line.inscriptions)
    quantities = Counter(line.inscriptions) + Counter({"": uninscribed})
    for inscription, quantity in quantities.items():
        state = cart_rules.add_to_cart(shop, state, line.sku, quantity, inscription)
    return state
