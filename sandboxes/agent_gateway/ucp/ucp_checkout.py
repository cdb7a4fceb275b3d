"""UCP's operations on checkout sessions, with its discount and fulfilment extensions."""

from collections.abc import Sequence

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from shoptwin.sandboxes.agent_gateway import echoed_checkout_fields, ucp_acp_checkout
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    RequestText,
    ResourceId,
    TokenString,
    parse_request,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp import ucp_carts, ucp_destinations
from shoptwin.sandboxes.agent_gateway.ucp.ucp_destinations import Destination
from shoptwin.sandboxes.agent_gateway.ucp.ucp_echoed_fields import (
    ECHOED_FIELD_NAMES,
    UCP_PROTOCOL,
    Buyer,
    PassThroughObject,
    UcpEchoedFields,
)
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import (
    failure_body,
    fault_message,
    not_found_body,
    response_envelope,
)
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import PAYMENT_HANDLER_ID, CheckoutSessionView, CheckoutStatus
from shoptwin.sandboxes.commerce import checkout_protocol_carts, checkout_sessions
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession, Fault
from shoptwin.sandboxes.commerce.cart_rules import MAX_CART_LINES
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.shipping_rules import arrival_time
from shoptwin.specgen.shop_spec_model import InformationPageTopic

_STATUSES: dict[CheckoutStatus, str] = {
    "incomplete": "incomplete",
    "needs_sign_in": "requires_escalation",
    "needs_approval": "requires_escalation",
    "ready": "ready_for_complete",
    "completed": "completed",
    "cancelled": "canceled",
    "expired": "canceled",
}
_LINK_TYPES: dict[InformationPageTopic, str] = {
    "privacy": "privacy_policy",
    "terms": "terms_of_service",
    "returns": "refund_policy",
    "shipping": "shipping_policy",
    "faq": "faq",
}
_ECHOED_INSTRUMENT_FIELDS = ("id", "handler_id", "type", "selected", "billing_address", "display")


class Group(AgentGatewayRequestBase):
    """One parcel, and the delivery service that is chosen for it. The shop sends an order as one parcel."""

    selected_option_id: RequestText | None = None
    """standard or express."""


class Method(AgentGatewayRequestBase):
    """How and where the order is delivered. The only type is "shipping"."""

    type: RequestText | None = None
    destinations: list[Destination] | None = Field(None, max_length=100)
    selected_destination_id: RequestText | None = None
    groups: list[Group] | None = Field(None, max_length=1)


class Fulfillment(AgentGatewayRequestBase):
    """The fulfilment extension's part of a request. The shop takes one method."""

    methods: list[Method] | None = Field(None, max_length=1)


class Credential(AgentGatewayRequestBase):
    """What pays: a token from `tokenize_card`, a test token, or a gift card's code."""

    type: RequestText = "token"
    token: RequestText = ""


class Instrument(AgentGatewayRequestBase):
    """One means of payment. One with `selected` false is not charged."""

    id: RequestText | None = None
    handler_id: RequestText = PAYMENT_HANDLER_ID
    type: RequestText = "card"
    """card, or gift_card with its code for the token."""
    credential: Credential | None = None
    selected: bool | None = None
    billing_address: PassThroughObject = None
    display: PassThroughObject = None


class Payment(AgentGatewayRequestBase):
    """The means of payment: one card, and any number of gift cards."""

    instruments: list[Instrument] = Field([], max_length=20)


class Checkout(UcpEchoedFields):
    """The request that creates or changes a checkout. A part that is left out stays as it is."""

    cart_id: ResourceId | None = None
    """On creating: take the lines of this cart, which may be "current"."""
    line_items: list[ucp_carts.LineItem] | None = Field(None, max_length=MAX_CART_LINES)
    fulfillment: Fulfillment | None = None
    discounts: ucp_carts.Discounts | None = None
    payment: SkipJsonSchema[Payment | None] = None
    """It is given back. Only the payment that completes the checkout is charged."""


class Completion(AgentGatewayRequestBase):
    """The request that pays for a checkout."""

    payment: Payment
    signals: PassThroughObject = None
    attribution: PassThroughObject = None
    mandate: TokenString | None = None
    """The signed mandate, or its id. By default any of the agent's."""


def create_checkout(context: AgentGatewayCallContext, request: Checkout) -> GatewayJson:
    """Open a session on an existing cart, or on a new one with the request's lines."""
    context.require_scopes("cart")
    if request.cart_id is not None:
        return _create_from_cart(context, request.cart_id, request)
    if request.line_items is None:
        raise AgentGatewayRefusalError(400, "invalid_request", "Send line_items, or a cart_id.", "$.line_items")
    quantities = ucp_carts.quantities_by_sku(request.line_items)
    state, faults = checkout_protocol_carts.set_cart_lines(
        context.shop, checkout_protocol_carts.start_new_cart(context.state), quantities
    )
    if faults and not state.cart:
        return failure_body(context, *faults)
    return _open_session(context, state, request)


def get_checkout(context: AgentGatewayCallContext, checkout_id: str) -> GatewayJson:
    """One of the caller's sessions, at today's prices."""
    if ucp_acp_checkout.find_own_session(context, checkout_id) is None:
        return not_found_body(context, "checkout", checkout_id)
    return checkout_body(context, checkout_id)


def update_checkout(context: AgentGatewayCallContext, checkout_id: str, request: Checkout) -> GatewayJson:
    """Change the parts of an open session that the request has. What is wrong with them comes back as messages."""
    session = ucp_acp_checkout.find_own_session(context, checkout_id)
    if session is None:
        return not_found_body(context, "checkout", checkout_id)
    if not checkout_sessions.is_open(context.state, session):
        return checkout_body(context, checkout_id, [ucp_acp_checkout.checkout_closed_fault()])
    _store_echoed_fields(context, session, request)
    update = _read_session_update(context, session, request)
    codes = request.discounts.codes if request.discounts else None
    rejected_codes = ucp_acp_checkout.amend_session(context, session, update, codes)
    return checkout_body(context, checkout_id, list(rejected_codes.values()))


def complete_checkout(context: AgentGatewayCallContext, checkout_id: str, request: Completion) -> GatewayJson:
    """Pay and place the order. If that fails, the session comes back with the reasons as messages."""
    session = ucp_acp_checkout.find_own_session(context, checkout_id)
    if session is None:
        return not_found_body(context, "checkout", checkout_id)
    card_token, gift_card_codes = _read_payment(request.payment)
    if checkout_sessions.is_open(context.state, session):
        _store_echoed_fields(context, session, request)
    faults = ucp_acp_checkout.complete_session(context, session, card_token, gift_card_codes, request.mandate)
    return checkout_body(context, checkout_id, faults)


def cancel_checkout(context: AgentGatewayCallContext, checkout_id: str) -> GatewayJson:
    """Cancel an open session. Its cart stays."""
    session = ucp_acp_checkout.find_own_session(context, checkout_id)
    if session is None:
        return not_found_body(context, "checkout", checkout_id)
    if not checkout_sessions.is_open(context.state, session):
        return checkout_body(context, checkout_id, [ucp_acp_checkout.checkout_closed_fault()])
    context.state = checkout_sessions.cancel_sessions_on_cart(context.state, session.basket)
    return checkout_body(context, checkout_id)


def checkout_body(context: AgentGatewayCallContext, checkout_id: str, call_faults: Sequence[Fault] = ()) -> GatewayJson:
    """A session in UCP's form. `call_faults` are those of the call itself."""
    view = ucp_acp_checkout.view_session(context, checkout_id, call_faults)
    body = {
        **response_envelope("checkout", "discount", "fulfillment"),
        "id": checkout_id,
        "status": _STATUSES[view.status],
        "messages": [fault_message(fault) for fault in view.faults],
        **ucp_carts.cart_contents_body(context, view.order),
        **_echoed_fields_body(context, view),
        "fulfillment": {"methods": [_shipping_method_body(context, view)]},
        "links": ucp_acp_checkout.policy_links(context, _LINK_TYPES),
    }
    if view.is_open:
        body["expires_at"] = view.expires.isoformat()
        body["continue_url"] = context.continue_url("/checkout")
    if number := view.session.order:
        body["order"] = {"id": number, "permalink_url": context.continue_url(f"/orders/{number}")}
    return body


def _create_from_cart(context: AgentGatewayCallContext, requested_id: str, request: Checkout) -> GatewayJson:
    """If the caller has an open session on the cart already, that one is updated and no other is opened."""
    cart_id = ucp_carts.resolve_cart_id(context, requested_id)
    if cart_id is None:
        return not_found_body(context, "cart", requested_id)
    request = _merge_cart_fields(context, cart_id, request)
    for session in context.state.ledger.sessions:
        is_own = session.basket == cart_id and session.agent == context.agent
        if is_own and checkout_sessions.is_open(context.state, session):
            return update_checkout(context, session.id, request)
    return _open_session(context, checkout_protocol_carts.switch_to_cart(context.state, cart_id), request)


def _open_session(context: AgentGatewayCallContext, state: CommerceState, request: Checkout) -> GatewayJson:
    """Open a session on the current cart of `state`, and fill it as an update would."""
    context.state = checkout_sessions.open_session(context.shop, state, context.agent)
    return update_checkout(context, context.state.ledger.sessions[-1].id, request)


def _merge_cart_fields(context: AgentGatewayCallContext, cart_id: str, request: Checkout) -> Checkout:
    """The request with the cart's buyer and context laid over its own, and without lines, since the cart's count."""
    merged = echoed_checkout_fields.dump_sent_fields(request, *ECHOED_FIELD_NAMES)
    for name, cart_fields in ucp_carts.echoed_cart_fields(context, cart_id).items():
        merged[name] = merged.get(name, {}) | cart_fields
    parsed = parse_request(UcpEchoedFields, merged)
    return request.model_copy(update={**dict(parsed), "line_items": None})


def _read_session_update(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, request: Checkout
) -> checkout_sessions.CheckoutSessionUpdate:
    method = Method()
    if request.fulfillment and request.fulfillment.methods:
        method = request.fulfillment.methods[0]
    if method.type not in (None, "shipping"):
        raise AgentGatewayRefusalError(400, "invalid_request", "The shop only ships.", "$.fulfillment.methods[0].type")
    destination = ucp_destinations.choose_destination(
        context, session, method.destinations or (), method.selected_destination_id
    )
    buyer = request.buyer or Buyer()
    return checkout_sessions.CheckoutSessionUpdate(
        lines=None if request.line_items is None else ucp_carts.quantities_by_sku(request.line_items),
        email=buyer.email,
        name=buyer.name,
        address=destination.address,
        saved=destination.saved_index,
        method=method.groups[0].selected_option_id if method.groups else None,
    )


def _read_payment(payment: Payment) -> tuple[str, list[str]]:
    """The token of the card to charge, or "" if there is none, and the gift cards' codes. Selected ones come first."""
    card_tokens = []
    gift_card_codes = []
    for instrument in sorted(payment.instruments, key=lambda instrument: not instrument.selected):
        if instrument.credential is None or instrument.selected is False:
            continue
        if instrument.handler_id != PAYMENT_HANDLER_ID:
            message = f"The only payment handler is {PAYMENT_HANDLER_ID}."
            raise AgentGatewayRefusalError(400, "invalid_request", message, "$.payment.instruments")
        if instrument.type == "gift_card":
            gift_card_codes.append(instrument.credential.token)
        else:
            card_tokens.append(instrument.credential.token)
    card_token = card_tokens[0] if card_tokens else ""
    return card_token, gift_card_codes


def _store_echoed_fields(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, request: Checkout | Completion
) -> None:
    fields = echoed_checkout_fields.dump_sent_fields(request, *ECHOED_FIELD_NAMES)
    if request.payment:
        # A payment's credentials are never kept, and the schema allows no instrument without an id.
        instruments = [
            echoed_checkout_fields.dump_sent_fields(instrument, *_ECHOED_INSTRUMENT_FIELDS)
            for instrument in request.payment.instruments
            if instrument.id
        ]
        fields["payment"] = {"instruments": instruments}
    echoed_checkout_fields.store_echoed_fields(context, session.id, UCP_PROTOCOL, fields)


def _echoed_fields_body(context: AgentGatewayCallContext, view: CheckoutSessionView) -> GatewayJson:
    echoed = echoed_checkout_fields.get_echoed_fields(context, view.session.id, UCP_PROTOCOL)
    body = {name: echoed[name] for name in (*ECHOED_FIELD_NAMES, "payment") if name in echoed}
    buyer = echoed.get("buyer", {})
    email = echoed_checkout_fields.email_to_echo(view.email, buyer.get("email", ""))
    body["buyer"] = buyer | without_empty_fields(email=email)
    return body


def _shipping_method_body(context: AgentGatewayCallContext, view: CheckoutSessionView) -> GatewayJson:
    skus = [line.sku for line in view.order.lines]
    options = [
        {
            "id": service.method,
            "title": f"{service.method.capitalize()} shipping",
            "earliest_fulfillment_time": arrival_time(service.earliest).isoformat(),
            "latest_fulfillment_time": arrival_time(service.latest).isoformat(),
            "totals": [{"type": "total", "amount": service.price}],
        }
        for service in view.delivery_options
    ]
    parcel = {"id": "parcel", "line_item_ids": skus, "options": options, "selected_option_id": view.order.method}
    return {
        "id": "shipping",
        "type": "shipping",
        "line_item_ids": skus,
        **ucp_destinations.destinations_body(context, view),
        "groups": [parcel],
    }
