"""An order after it is placed: finding, tracking, cancelling, returning and repeating it."""

from functools import partial

from starlette.responses import Response

from shoptwin.sandboxes.commerce import order_returns, order_rules
from shoptwin.sandboxes.commerce.commerce_records import Order, ReturnLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import parse_whole_number
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()


@routes.get("/orders")
def orders_page(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The orders that the shopper may see, and the form to look up another."""
    orders = order_rules.visible_orders(request.state)
    return request.render_page("orders", {"orders": orders}, refusal, empty=not orders)


@routes.post("/orders")
def look_up_order(request: StorefrontRequest) -> Response:
    """Go to the order whose number and e-mail address the form has."""
    if refusal := request.try_rules("order_lookup", lambda state: order_rules.look_up_order(state, request.form)):
        return orders_page(request, refusal)
    return request.redirect(f"/orders/{request.state.opened_orders[-1]}")


@routes.get("/orders/{number}")
def order_page(request: StorefrontRequest, number: str, refusal: ShopRefusedError | None = None) -> Response:
    """An order's confirmation and tracking."""
    return _render_order(request, "order", number, refusal)


@routes.post("/orders/{number}/cancel")
def cancel_order(request: StorefrontRequest, number: str) -> Response:
    """Cancel an order, and go back to its page."""
    rule = partial(order_rules.cancel_order, request.shop, number=number)
    notice = "Your order is cancelled, and all that you paid has been refunded."
    if refusal := request.try_rules("order_cancel", rule, notice=notice):
        return order_page(request, number, refusal)
    return request.redirect(f"/orders/{number}")


@routes.post("/orders/{number}/reorder")
def reorder(request: StorefrontRequest, number: str) -> Response:
    """Put an order's lines in the cart again, and go to the cart."""
    if refusal := request.try_rules("reorder", lambda state: order_rules.reorder(request.shop, state, number)):
        return order_page(request, number, refusal)
    return request.redirect("/cart")


@routes.get("/orders/{number}/return")
def return_form(request: StorefrontRequest, number: str, refusal: ShopRefusedError | None = None) -> Response:
    """The form for sending back or exchanging some of an order."""
    return _render_order(request, "return", number, refusal)


@routes.post("/orders/{number}/return")
def submit_return(request: StorefrontRequest, number: str) -> Response:
    """Book a return. Sending the same form twice books one."""
    if refusal := request.try_rules("return", partial(_book_return, request, number)):
        return return_form(request, number, refusal)
    return request.redirect(f"/orders/{number}")


def _book_return(request: StorefrontRequest, number: str, state: CommerceState) -> CommerceState:
    form = request.form
    order = order_rules.get_visible_order(state, number)
    lines = []
    for position, line in enumerate(order.lines):
        if quantity := parse_whole_number(form.get(f"quantity-{position}") or "0"):
            exchange_for = form.get(f"exchange-{position}") or None
            lines.append(ReturnLine(sku=line.sku, quantity=quantity, exchange_for=exchange_for))
    # `after` says how many returns there were when the form was shown.
    known_count = parse_whole_number(form["after"]) if form.get("after") else len(order.returns)
    if booked_since := order.returns[known_count:]:
        if booked_since[0].lines == tuple(lines):
            return state
        raise ShopRefusedError("Another return has been booked since that page was shown. Please check this one.")
    state = order_returns.request_return(request.shop, state, number, lines, form.get("reason", ""))
    return state.with_changes(notice="Your return is booked.")


def _render_order(request: StorefrontRequest, kind: str, number: str, refusal: ShopRefusedError | None) -> Response:
    state = request.state
    try:
        order = order_rules.get_visible_order(state, number)
    except ShopRefusedError:
        return request.redirect("/orders")
    context = {
        "order": order,
        "lines": _line_contexts(request, order),
        "just_placed": order.status == "placed" and order.placed_at == state.now and not order.replaces,
        "no_returns": order_returns.why_not_returnable(request.shop, state, order),
        "last_day": order_returns.last_return_day(request.shop, order),
        "reasons": order_returns.RETURN_REASON_LABELS,
    }
    return request.render_page(kind, context, refusal, number=number)


def _line_contexts(request: StorefrontRequest, order: Order) -> list[dict[str, object]]:
    """What the templates get for each line of an order."""
    catalog = request.catalog
    alternatives = order_returns.exchange_options(request.shop, request.state, order)
    contexts: list[dict[str, object]] = []
    for line in order.lines:
        product, variant = catalog.variant(line.sku)
        contexts.append(
            {
                "line": line,
                "picture": variant.picture or product.pictures[0],
                "kept": order_returns.unreturned_quantity(order, line),
                "alternatives": alternatives[line.sku],
                "variants": product.by_sku,
            }
        )
    return contexts
