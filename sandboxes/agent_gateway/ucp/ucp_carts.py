"""UCP's operations on carts, and the parts of a response that a checkout and an order share with a cart."""

from collections import Counter
from collections.abc import Sequence

from pydantic import Field

from shoptwin.sandboxes.agent_gateway import echoed_checkout_fields, ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    MAX_QUANTITY,
    AgentGatewayRequestBase,
    GatewayJson,
    RequestText,
    ResourceId,
)
from shoptwin.sandboxes.agent_gateway.ucp.ucp_echoed_fields import ECHOED_FIELD_NAMES, UcpEchoedFields
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import (
    failure_body,
    fault_message,
    not_found_body,
    response_envelope,
)
from shoptwin.sandboxes.commerce import checkout_protocol_carts, checkout_sessions
from shoptwin.sandboxes.commerce.agent_authorization_records import Fault
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.cart_rules import MAX_CART_LINES
from shoptwin.sandboxes.commerce.commerce_records import Order, OrderLine

CURRENT_CART_ID = "current"
"""Stands for the id of the cart that the storefront shows."""


class Item(AgentGatewayRequestBase):
    """What a line is of."""

    id: ResourceId
    """A variant's."""


class LineItem(AgentGatewayRequestBase):
    """One line of a cart or a checkout. Lines with the same SKU are added up."""

    item: Item
    quantity: int = Field(ge=1, le=MAX_QUANTITY)


class Discounts(AgentGatewayRequestBase):
    """The discount codes. None leaves them as they are, and an empty list removes them."""

    codes: list[RequestText] | None = Field(None, max_length=20)


class Cart(UcpEchoedFields):
    """The request that creates a cart, or replaces its contents."""

    line_items: list[LineItem] = Field(max_length=MAX_CART_LINES)
    """All of them: any that is left out is removed."""
    discounts: Discounts = Discounts()


def quantities_by_sku(line_items: Sequence[LineItem]) -> Counter[str]:
    """The number of units of each SKU, over all the lines."""
    quantities = Counter[str]()
    for line in line_items:
        quantities[line.item.id] += line.quantity
    return quantities


def resolve_cart_id(context: AgentGatewayCallContext, requested_id: str) -> str | None:
    """The real id of a cart, also for "current". None if there is no such cart."""
    context.require_scopes("cart")
    cart_id = context.state.ledger.current if requested_id == CURRENT_CART_ID else requested_id
    return cart_id if checkout_protocol_carts.cart_exists(context.state, cart_id) else None


def create_cart(context: AgentGatewayCallContext, request: Cart) -> GatewayJson:
    """Start a cart, which becomes the current one. If none of its lines can be had, no cart is made."""
    context.require_scopes("cart")
    state = checkout_protocol_carts.start_new_cart(context.state)
    state, faults = checkout_protocol_carts.set_cart_lines(context.shop, state, quantities_by_sku(request.line_items))
    if faults and not state.cart:
        return failure_body(context, *faults)
    context.state = state
    return _finish_cart_change(context, state.ledger.current, request, faults)


def get_cart(context: AgentGatewayCallContext, requested_id: str) -> GatewayJson:
    """A cart at today's prices. Reading one does not make it the current cart."""
    cart_id = resolve_cart_id(context, requested_id)
    if cart_id is None:
        return not_found_body(context, "cart", requested_id)
    return cart_body(context, cart_id)


def update_cart(context: AgentGatewayCallContext, requested_id: str, request: Cart) -> GatewayJson:
    """Replace all the lines of a cart, and make it the current one."""
    cart_id = resolve_cart_id(context, requested_id)
    if cart_id is None:
        return not_found_body(context, "cart", requested_id)
    state = checkout_protocol_carts.switch_to_cart(context.state, cart_id)
    context.state, faults = checkout_protocol_carts.set_cart_lines(
        context.shop, state, quantities_by_sku(request.line_items)
    )
    return _finish_cart_change(context, cart_id, request, faults)


def cancel_cart(context: AgentGatewayCallContext, requested_id: str) -> GatewayJson:
    """Discard a cart and cancel its checkouts. The response is what the cart held."""
    cart_id = resolve_cart_id(context, requested_id)
    if cart_id is None:
        return not_found_body(context, "cart", requested_id)
    body = cart_body(context, cart_id)
    state = checkout_sessions.cancel_sessions_on_cart(context.state, cart_id)
    context.state = checkout_protocol_carts.discard_cart(state, cart_id)
    return body


def cart_body(context: AgentGatewayCallContext, cart_id: str, call_faults: Sequence[Fault] = ()) -> GatewayJson:
    """A cart in UCP's form, which is logged as a view of it. `call_faults` are those of the call itself."""
    cart_state = checkout_protocol_carts.switch_to_cart(context.state, cart_id)
    quote = quote_cart(context.shop, cart_state)
    faults = [
        *call_faults,
        *checkout_sessions.out_of_stock_faults(quote),
        *ucp_acp_checkout.discount_code_faults(cart_state, quote),
    ]
    context.log_view("cart", cart=cart_id, empty=not quote.lines, estimate=True)
    preview = ucp_acp_checkout.preview_order(context, cart_state, quote)
    return {
        **response_envelope("cart", "discount"),
        "id": cart_id,
        **echoed_cart_fields(context, cart_id),
        **cart_contents_body(context, preview),
        "messages": [fault_message(fault) for fault in dict.fromkeys(faults)],
        "continue_url": context.continue_url("/cart"),
    }


def echoed_cart_fields(context: AgentGatewayCallContext, cart_id: str) -> GatewayJson:
    """A cart's buyer, context and so on, as this caller sent them."""
    return echoed_checkout_fields.get_echoed_fields(context, cart_id, _sender(context))


def cart_contents_body(context: AgentGatewayCallContext, order: Order) -> GatewayJson:
    """The lines, totals and discounts of a cart or a checkout, from the order that it would become."""
    applied = [fields | {"title": name} for name, fields in ucp_acp_checkout.applied_discounts(context, order)]
    return {
        "currency": context.currency,
        "line_items": [line_item_body(context, line) | {"quantity": line.quantity} for line in order.lines],
        "totals": ucp_acp_checkout.order_totals(context, order, discount_sign=-1),
        "discounts": {"codes": [order.code] if order.code else [], "applied": applied},
    }


def line_item_body(context: AgentGatewayCallContext, line: OrderLine) -> GatewayJson:
    """A line without its quantity, whose form differs in an order. A SKU has only one line, so it is the line's id."""
    product, variant = context.catalog.variant(line.sku)
    item = {
        "id": line.sku,
        "title": ucp_acp_checkout.title_with_options(line.title, line.options),
        "price": line.price,
        "image_url": context.picture_url(product, variant.picture),
    }
    return {"id": line.sku, "item": item, "totals": ucp_acp_checkout.line_totals(line, discount_sign=-1)}


def _finish_cart_change(
    context: AgentGatewayCallContext, cart_id: str, request: Cart, line_faults: Sequence[Fault]
) -> GatewayJson:
    """Apply what a request has besides its lines, and return the cart."""
    fields = echoed_checkout_fields.dump_sent_fields(request, *ECHOED_FIELD_NAMES)
    echoed_checkout_fields.store_echoed_fields(context, cart_id, _sender(context), fields)
    rejected_codes = ucp_acp_checkout.set_discount_codes(context, request.discounts.codes)
    return cart_body(context, cart_id, [*line_faults, *rejected_codes.values()])


def _sender(context: AgentGatewayCallContext) -> str:
    """Whom a cart's echoed fields are kept for. All agents share the carts, but must not read each other's buyer."""
    return context.agent or "customer"
