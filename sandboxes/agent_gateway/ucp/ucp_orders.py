"""An order in UCP's form, as far as it has come by the episode's clock."""

from collections.abc import Iterator

from shoptwin.sandboxes.agent_gateway import echoed_checkout_fields, ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.agent_gateway.ucp import ucp_carts
from shoptwin.sandboxes.agent_gateway.ucp.ucp_destinations import order_address_body
from shoptwin.sandboxes.agent_gateway.ucp.ucp_echoed_fields import UCP_PROTOCOL
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import not_found_body, response_envelope
from shoptwin.sandboxes.commerce import order_returns, order_rules
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession
from shoptwin.sandboxes.commerce.commerce_records import Order, OrderLine

AFTERCARE_EXTENSION = "dev.shoptwin.aftercare"
"""The key of Shoptwin's own addition to an order, which says what can be returned or exchanged."""


def get_order(context: AgentGatewayCallContext, number: str) -> GatewayJson:
    """The order with this number, if the caller may read it."""
    order = find_readable_order(context, number)
    if order is None:
        return not_found_body(context, "order", number)
    return order_body(context, order)


def find_readable_order(context: AgentGatewayCallContext, number: str) -> Order | None:
    """An order that the caller placed itself, or else, with the `orders` scope, one that the shopper can see."""
    sessions = context.state.ledger.sessions
    if context.episode and any(session.order == number and session.agent == context.agent for session in sessions):
        return next(order for order in context.state.orders if order.number == number)
    context.require_scopes("orders")
    return next((order for order in order_rules.visible_orders(context.state) if order.number == number), None)


def order_body(context: AgentGatewayCallContext, order: Order) -> GatewayJson:
    """An order with its parcel's progress and its returns, which is logged as a view of its page."""
    session = next((each for each in context.state.ledger.sessions if each.order == order.number), None)
    echoed = echoed_checkout_fields.get_echoed_fields(context, session.id, UCP_PROTOCOL) if session else {}
    context.log_view("order", number=order.number)
    return response_envelope("order") | {
        "id": order.number,
        "checkout_id": session.id if session else "storefront",
        "permalink_url": context.continue_url(f"/orders/{order.number}"),
        "currency": context.currency,
        "line_items": [ucp_carts.line_item_body(context, line) | _line_progress(order, line) for line in order.lines],
        "fulfillment": _fulfillment_body(context, order, session),
        "adjustments": list(_adjustments(order)),
        "totals": ucp_acp_checkout.order_totals(context, order, discount_sign=-1),
        **without_empty_fields(attribution=echoed.get("attribution")),
        AFTERCARE_EXTENSION: _aftercare_body(context, order),
    }


def _fulfillment_body(
    context: AgentGatewayCallContext, order: Order, session: AgentCheckoutSession | None
) -> GatewayJson:
    """The parcel that is expected, unless the order is cancelled, and what has happened to it so far."""
    line_items = [{"id": line.sku, "quantity": line.quantity} for line in order.lines]
    expectations = []
    if order.status != "cancelled":
        parcel = {
            "id": "parcel",
            "line_items": line_items,
            "method_type": "shipping",
            "destination": order_address_body(context, session, order.address) if context.may_read_contact else {},
            "description": f"{order.method.capitalize()} shipping, arriving from {order.earliest} to {order.latest}",
        }
        expectations.append(parcel)
    steps = {"processing": order.placed_at}
    if order.status in ("shipped", "delivered"):
        steps["shipped"] = order.shipped_at
    if order.status == "delivered":
        steps["delivered"] = order.delivered_at
    events = []
    for step, occurred_at in steps.items():
        event = {"id": step, "type": step, "occurred_at": occurred_at.isoformat(), "line_items": line_items}
        if step != "processing":
            event["tracking_number"] = order.tracking
        events.append(event)
    return {"expectations": expectations, "events": events}


def _line_progress(order: Order, line: OrderLine) -> GatewayJson:
    """A line's quantities and status. All the lines of an order are shipped or cancelled together."""
    quantity = {"original": line.quantity, "total": line.quantity, "fulfilled": 0}
    if order.status == "cancelled":
        return {"quantity": quantity | {"total": 0}, "status": "removed"}
    if order.status == "placed":
        return {"quantity": quantity, "status": "processing"}
    return {"quantity": quantity | {"fulfilled": line.quantity}, "status": "fulfilled"}


def _adjustments(order: Order) -> Iterator[GatewayJson]:
    """The order's cancellation and its returns. Their quantities and amounts are negative."""
    if order.status == "cancelled":
        yield {
            "id": f"{order.number}-C",
            "type": "cancellation",
            "occurred_at": (order.cancelled_at or order.placed_at).isoformat(),
            "status": "completed",
            "line_items": [{"id": line.sku, "quantity": -line.quantity} for line in order.lines],
            "totals": [{"type": "total", "amount": -order.total}],
        }
    for order_return in order.returns:
        sentences = [f"{order_returns.RETURN_REASON_LABELS[order_return.reason]}."]
        for line in order_return.lines:
            if line.exchange_for:
                sentences.append(f"{line.sku} is exchanged for {line.exchange_for}.")
        requested_at = order_return.received_at - order_returns.RETURN_TRANSIT_TIME
        yield {
            "id": order_return.number,
            "type": "return",
            "occurred_at": requested_at.isoformat(),
            "status": "completed" if order_return.status == "completed" else "pending",
            "line_items": [{"id": line.sku, "quantity": -line.quantity} for line in order_return.lines],
            "totals": [{"type": "total", "amount": -order_return.refund}],
            "description": " ".join(sentences),
        }


def _aftercare_body(context: AgentGatewayCallContext, order: Order) -> GatewayJson:
    """Until when the order can be returned or why it cannot, and the variants that each line can be exchanged for."""
    shop = context.shop
    last_day = str(order_returns.last_return_day(shop, order)) if order.status == "delivered" else None
    why_not_returnable = order_returns.why_not_returnable(shop, context.state, order)
    exchanges = {}
    if not why_not_returnable:
        for sku, variants in order_returns.exchange_options(shop, context.state, order).items():
            exchanges[sku] = [{"id": variant.sku, "options": dict(variant.options)} for variant in variants]
    return without_empty_fields(
        status=order.status, last_day_for_returns=last_day, no_returns=why_not_returnable, exchanges=exchanges or None
    )
