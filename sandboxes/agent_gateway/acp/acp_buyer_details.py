"""An ACP session's buyer and fulfilment details: what the shop takes from them, and how responses give them back."""

from shoptwin.sandboxes.agent_gateway import echoed_checkout_fields
from shoptwin.sandboxes.agent_gateway.acp import acp_requests
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import CheckoutSessionView
from shoptwin.sandboxes.commerce import checkout_sessions
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession

_PROTOCOL = "acp"
_PASS_THROUGH_FIELDS = ("locale", "timezone", "quote_id", "metadata")
"""The shop gives these back and does not act on them."""
_ADDRESS_FIELDS = {
    "name": "name",
    "street": "line_one",
    "street_2": "line_two",
    "city": "city",
    "region": "state",
    "postcode": "postal_code",
    "country": "country",
}
"""ACP's name for each field of the shop's `Address`."""


def read_session_update(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, request: acp_requests.AcpUpdateCheckoutRequest
) -> checkout_sessions.CheckoutSessionUpdate:
    """What a request changes in a session. The fields that are to be given back are stored on the way."""
    earlier = echoed_checkout_fields.get_echoed_fields(context, session.id, _PROTOCOL)
    new_details = request.fulfillment_details
    details = earlier.get("details", {}) | echoed_checkout_fields.dump_sent_fields(new_details)
    fields = echoed_checkout_fields.dump_sent_fields(request, "buyer", *_PASS_THROUGH_FIELDS)
    echoed_checkout_fields.store_echoed_fields(context, session.id, _PROTOCOL, fields | {"details": details})

    email = None
    if request.buyer:
        email = request.buyer.email
    elif "buyer" not in earlier:
        # The recipient's e-mail address stands in until there is a buyer.
        email = new_details.email
    address = None
    # The shop keeps the phone number in the address, so a new number alone changes the address too.
    if "address" in details and (new_details.address or new_details.phone_number is not None):
        parts = {shop_name: details["address"].get(acp_name) for shop_name, acp_name in _ADDRESS_FIELDS.items()}
        address = without_empty_fields(**parts, phone=details.get("phone_number"))
    options = request.selected_fulfillment_options
    method = options[0].option_id if options else None
    return checkout_sessions.CheckoutSessionUpdate(
        lines=request.quantities, email=email, address=address, method=method
    )


def buyer_details_body(context: AgentGatewayCallContext, view: CheckoutSessionView) -> GatewayJson:
    """The fields of a session's response that give back what the client sent. ACP allows no buyer without an e-mail."""
    echoed = echoed_checkout_fields.get_echoed_fields(context, view.session.id, _PROTOCOL)
    buyer = echoed.get("buyer", {})
    email = echoed_checkout_fields.email_to_echo(view.email, buyer.get("email", ""))
    details = _fulfillment_details_body(context, view, echoed.get("details", {}))
    return without_empty_fields(
        buyer=buyer | {"email": email} if email else None,
        fulfillment_details=details or None,
        **{name: echoed.get(name) for name in _PASS_THROUGH_FIELDS},
    )


def _fulfillment_details_body(
    context: AgentGatewayCallContext, view: CheckoutSessionView, sent_details: GatewayJson
) -> GatewayJson:
    """An address that was accepted has the codes that the schema asks for. One that was refused is as it was sent."""
    if view.is_address_refused:
        return sent_details
    contact = {name: value for name, value in sent_details.items() if name != "address"}
    if view.address is None:
        return contact
    address = {acp_name: getattr(view.address, shop_name) for shop_name, acp_name in _ADDRESS_FIELDS.items()}
    sent_address, _ = checkout_sessions.parse_entered_address(context.shop, view.session.entered)
    if sent_address == view.address:
        # The shop's addresses have no company.
        address |= without_empty_fields(company=sent_details.get("address", {}).get("company"))
    return contact | without_empty_fields(phone_number=view.address.phone) | {"address": address}
