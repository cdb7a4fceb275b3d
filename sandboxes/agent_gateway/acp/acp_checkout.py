"""ACP's operations on checkout sessions, its delegated payment, and a session in ACP's form."""

from collections.abc import Mapping, Sequence

from shoptwin.sandboxes.agent_gateway import ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.acp import acp_buyer_details, acp_requests
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    GatewayJson,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import (
    PAYMENT_HANDLER_ID,
    PAYMENT_HANDLER_NAME,
    CheckoutSessionView,
    CheckoutStatus,
)
from shoptwin.sandboxes.commerce import checkout_protocol_carts, checkout_sessions
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession, Fault, FaultSubject
from shoptwin.sandboxes.commerce.commerce_records import Order, OrderLine
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError
from shoptwin.sandboxes.commerce.shipping_rules import ShippingOption, arrival_time
from shoptwin.specgen.shop_spec_model import InformationPageTopic

ACP_VERSION = "2026-04-17"
_STATUSES: dict[CheckoutStatus, str] = {
    "incomplete": "not_ready_for_payment",
    "needs_sign_in": "requires_escalation",
    "needs_approval": "pending_approval",
    "ready": "ready_for_payment",
    "completed": "completed",
    "cancelled": "canceled",
    "expired": "expired",
}
_ORDER_STATUSES = {"placed": "confirmed", "cancelled": "canceled"}
# ACP's codes for those of the shop's faults that it calls something else.
_MESSAGE_CODES = {
    "address_undeliverable": "region_restricted",
    "payment_failed": "payment_declined",
    "checkout_changed": "conflict",
    "mandate_invalid": "invalid",
}
_RESOLUTIONS = {"requires_sign_in": "requires_buyer_input", "approval_required": "requires_buyer_review"}
_FAULT_PATHS: dict[FaultSubject, str] = {
    "lines": "$.line_items",
    "email": "$.buyer.email",
    "address": "$.fulfillment_details.address",
    "method": "$.selected_fulfillment_options",
    "code": "$.discounts.codes",
    "payment": "$.payment_data",
}
_LINK_TYPES: dict[InformationPageTopic, str] = {
    "terms": "terms_of_use",
    "privacy": "privacy_policy",
    "returns": "return_policy",
    "shipping": "shipping_policy",
    "contact": "contact_us",
    "faq": "faq",
}
_SCHEMAS_WITH_DISCOUNTS = ("CheckoutSessionCreateRequest", "CheckoutSessionUpdateRequest", "CheckoutSession")


def create_checkout(context: AgentGatewayCallContext, request: acp_requests.AcpCreateCheckoutRequest) -> GatewayJson:
    """Open a session on a new cart, and fill it as an update would."""
    context.require_scopes("cart")
    if request.currency.upper() != context.currency:
        raise AgentGatewayRefusalError(
            400, "invalid", f"The shop sells in {context.currency.lower()} only.", "$.currency"
        )
    state = checkout_protocol_carts.start_new_cart(context.state)
    context.state = checkout_sessions.open_session(context.shop, state, context.agent)
    return update_checkout(context, context.state.ledger.sessions[-1].id, request)


def get_checkout(context: AgentGatewayCallContext, checkout_id: str) -> GatewayJson:
    """One of the caller's sessions, at today's prices."""
    _require_session(context, checkout_id)
    return _session_body(context, checkout_id)


def update_checkout(
    context: AgentGatewayCallContext, checkout_id: str, request: acp_requests.AcpUpdateCheckoutRequest
) -> GatewayJson:
    """Change the parts of an open session that the request has. What is wrong with them comes back as messages."""
    session = _require_open_session(context, checkout_id)
    update = acp_buyer_details.read_session_update(context, session, request)
    rejected_codes = ucp_acp_checkout.amend_session(context, session, update, request.codes)
    return _session_body(context, checkout_id, list(rejected_codes.values()), rejected_codes)


def complete_checkout(
    context: AgentGatewayCallContext,
    checkout_id: str,
    request: acp_requests.AcpCompleteCheckoutRequest,
    mandate: str | None,
) -> GatewayJson:
    """Pay and place the order. A session that is completed already is only returned."""
    session = _require_session(context, checkout_id)
    if request.payment_data.handler_id != PAYMENT_HANDLER_ID:
        message = f"The only payment handler is {PAYMENT_HANDLER_ID}."
        raise AgentGatewayRefusalError(400, "invalid", message, "$.payment_data.handler_id")
    if not session.order:
        _require_open_session(context, checkout_id)
        if request.buyer:
            buyer_only = acp_requests.AcpUpdateCheckoutRequest(buyer=request.buyer)
            update = acp_buyer_details.read_session_update(context, session, buyer_only)
            ucp_acp_checkout.amend_session(context, session, update, codes=None)
            session = _require_session(context, checkout_id)
    token = request.payment_data.instrument.credential.token
    faults = ucp_acp_checkout.complete_session(context, session, token, (), mandate)
    return _session_body(context, checkout_id, faults)


def cancel_checkout(context: AgentGatewayCallContext, checkout_id: str) -> GatewayJson:
    """Cancel an open session. For a closed one, ACP asks for the status 405."""
    session = _require_open_session(context, checkout_id, status_if_closed=405)
    context.state = checkout_sessions.cancel_sessions_on_cart(context.state, session.basket)
    return _session_body(context, checkout_id)


def delegate_payment(context: AgentGatewayCallContext, request: acp_requests.AcpDelegatePaymentRequest) -> GatewayJson:
    """Exchange a test card for a token that is limited to one session, an amount and a time."""
    context.require_scopes("buy")
    allowance = request.allowance
    is_valid_by_field = {
        "checkout_session_id": ucp_acp_checkout.find_own_session(context, allowance.checkout_session_id) is not None,
        "merchant_id": allowance.merchant_id == context.shop.identity.handle,
        "currency": allowance.currency.upper() == context.currency,
        "expires_at": allowance.expires_at > context.state.now,
    }
    for name, is_valid in is_valid_by_field.items():
        if not is_valid:
            raise AgentGatewayRefusalError(
                400, "invalid_card", f"The allowance's {name} does not hold here.", f"$.allowance.{name}"
            )
    card = request.payment_method
    card_form = {"card_number": card.number, "card_expiry": f"{card.exp_month}/{card.exp_year}", "card_cvc": card.cvc}
    try:
        token = ucp_acp_checkout.create_payment_token(
            context, allowance.checkout_session_id, card_form, allowance.max_amount, allowance.expires_at
        )
    except ShopRefusedError as refusal:
        raise AgentGatewayRefusalError(400, "invalid_card", str(refusal), "$.payment_method") from refusal
    metadata = request.metadata | {"merchant_id": allowance.merchant_id}
    return {"id": token, "created": context.state.now.isoformat(), "metadata": metadata}


def _require_session(context: AgentGatewayCallContext, checkout_id: str) -> AgentCheckoutSession:
    session = ucp_acp_checkout.find_own_session(context, checkout_id)
    if session is None:
        raise AgentGatewayRefusalError(404, "not_found", f"There is no checkout session {checkout_id[:100]}.")
    return session


def _require_open_session(
    context: AgentGatewayCallContext, checkout_id: str, status_if_closed: int = 400
) -> AgentCheckoutSession:
    session = _require_session(context, checkout_id)
    if not checkout_sessions.is_open(context.state, session):
        raise AgentGatewayRefusalError(
            status_if_closed, "session_closed", ucp_acp_checkout.checkout_closed_fault().text
        )
    return session


def _session_body(
    context: AgentGatewayCallContext,
    checkout_id: str,
    call_faults: Sequence[Fault] = (),
    rejected_codes: Mapping[str, Fault] | None = None,
) -> GatewayJson:
    view = ucp_acp_checkout.view_session(context, checkout_id, call_faults)
    order = view.order
    skus = [line.sku for line in order.lines]
    body = without_empty_fields(
        id=checkout_id,
        protocol={"version": ACP_VERSION},
        capabilities=_capabilities_body(context),
        status=_STATUSES[view.status],
        currency=context.currency.lower(),
        **acp_buyer_details.buyer_details_body(context, view),
        line_items=[_line_item_body(context, line) for line in order.lines],
        fulfillment_options=[_delivery_option_body(service) for service in view.delivery_options],
        selected_fulfillment_options=[{"type": "shipping", "option_id": order.method, "item_ids": skus}],
        discounts=_discounts_body(context, order, rejected_codes or {}),
        totals=ucp_acp_checkout.order_totals(context, order, discount_sign=1),
        messages=[_fault_message(fault) for fault in view.faults],
        links=ucp_acp_checkout.policy_links(context, _LINK_TYPES),
        created_at=view.session.opened_at.isoformat(),
    )
    if view.is_open:
        body["expires_at"] = view.expires.isoformat()
        body["continue_url"] = context.continue_url("/checkout")
    if view.session.order:
        body["order"] = _order_body(context, view)
    return body


def _capabilities_body(context: AgentGatewayCallContext) -> GatewayJson:
    handler_url = context.url("/gateway/acp/handler")
    handler = {
        "id": PAYMENT_HANDLER_ID,
        "name": PAYMENT_HANDLER_NAME,
        "version": ACP_VERSION,
        "spec": handler_url,
        "requires_delegate_payment": True,
        "requires_pci_compliance": False,
        "psp": "shoptwin",
        "config_schema": handler_url,
        "instrument_schemas": [f"{handler_url}#/$defs/instrument"],
        "config": {"merchant_id": context.shop.identity.handle},
    }
    discount = {"name": "discount", "extends": [f"$.{name}.discounts" for name in _SCHEMAS_WITH_DISCOUNTS]}
    return {"payment": {"handlers": [handler]}, "extensions": [discount]}


def _line_item_body(context: AgentGatewayCallContext, line: OrderLine) -> GatewayJson:
    product, variant = context.catalog.variant(line.sku)
    return {
        "id": line.sku,
        "item": {"id": line.sku},
        "quantity": line.quantity,
        "name": ucp_acp_checkout.title_with_options(line.title, line.options),
        "sku": line.sku,
        "unit_amount": line.price,
        "images": [context.picture_url(product, variant.picture)],
        "variant_options": [{"name": name, "value": value} for name, value in line.options.items()],
        "totals": ucp_acp_checkout.line_totals(line, discount_sign=1),
    }


def _delivery_option_body(service: ShippingOption) -> GatewayJson:
    return {
        "type": "shipping",
        "id": service.method,
        "title": f"{service.method.capitalize()} shipping",
        "earliest_delivery_time": arrival_time(service.earliest).isoformat(),
        "latest_delivery_time": arrival_time(service.latest).isoformat(),
        "totals": [{"type": "total", "display_text": "Shipping", "amount": service.price}],
    }


def _discounts_body(context: AgentGatewayCallContext, order: Order, rejected_codes: Mapping[str, Fault]) -> GatewayJson:
    applied = []
    for name, fields in ucp_acp_checkout.applied_discounts(context, order):
        coupon = {"id": fields.get("code", name), "name": name}
        applied.append(fields | {"id": f"discount_{fields['priority']}", "coupon": coupon})
    accepted_codes = [order.code] if order.code else []
    rejected = [{"code": code, "reason": fault.code, "message": fault.text} for code, fault in rejected_codes.items()]
    return {"codes": [*accepted_codes, *rejected_codes], "applied": applied, "rejected": rejected}


def _fault_message(fault: Fault) -> GatewayJson:
    """A fault as one of ACP's messages. A discount code that does not hold is only a warning."""
    content = without_empty_fields(param=_FAULT_PATHS.get(fault.about), content_type="plain", content=fault.text)
    if fault.about == "code":
        return {"type": "warning", "code": fault.code} | content
    # ACP has no codes for a mandate's terms.
    default_code = "approval_required" if fault.about == "mandate" else fault.code
    code = _MESSAGE_CODES.get(fault.code, default_code)
    return {"type": "error", "code": code, "resolution": _RESOLUTIONS.get(fault.code, "recoverable")} | content


def _order_body(context: AgentGatewayCallContext, view: CheckoutSessionView) -> GatewayJson:
    order = view.order
    return {
        "id": order.number,
        "checkout_session_id": view.session.id,
        "order_number": order.number,
        "permalink_url": context.continue_url(f"/orders/{order.number}"),
        "status": _ORDER_STATUSES.get(order.status, order.status),
        "estimated_delivery": {
            "earliest": arrival_time(order.earliest).isoformat(),
            "latest": arrival_time(order.latest).isoformat(),
        },
    }
