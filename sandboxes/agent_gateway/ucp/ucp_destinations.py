"""A checkout's destinations: those that the client has sent, under its own ids, and the customer's saved addresses.

The shop's session has only one address. The list and the selected id are kept among the echoed fields.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from shoptwin.sandboxes.agent_gateway import echoed_checkout_fields
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    GatewayJson,
    RequestText,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp.ucp_echoed_fields import UCP_PROTOCOL, UcpContactFields
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import CheckoutSessionView
from shoptwin.sandboxes.commerce import checkout_sessions
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession
from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.customer_accounts import MAX_ADDRESSES

_ADDRESS_FIELDS = {
    "street": "street_address",
    "street_2": "extended_address",
    "city": "address_locality",
    "region": "address_region",
    "postcode": "postal_code",
    "country": "address_country",
    "phone": "phone_number",
}
"""UCP's name for each field of the shop's `Address`."""
_DESTINATIONS_PATH = "$.fulfillment.methods[0].destinations"
_GENERATED_ID = "entered"
_SAVED_ID_PREFIX = "saved_"
_UNKNOWN_SAVED_INDEX = MAX_ADDRESSES
"""An index that no address book has, so that the session refuses a destination with an unknown id."""

_DestinationsById = dict[str, GatewayJson]


class Destination(UcpContactFields):
    """A delivery address. An id alone refers to one that an earlier response listed."""

    id: RequestText | None = None
    street_address: RequestText | None = None
    extended_address: RequestText | None = None
    address_locality: RequestText | None = None
    address_region: RequestText | None = None
    postal_code: RequestText | None = None
    address_country: RequestText | None = None
    """A code such as US or USA, or a name."""


class ChosenDeliveryAddress(NamedTuple):
    """Where to deliver: the fields of an address, or an index in the address book. With neither, nothing changes."""

    address: dict[str, str] | None = None
    saved_index: int | None = None


def choose_destination(
    context: AgentGatewayCallContext,
    session: AgentCheckoutSession,
    destinations: Sequence[Destination],
    wanted_id: str | None,
) -> ChosenDeliveryAddress:
    """Store the destinations that were sent, and select one: the wanted one, or else the present one or the first."""
    earlier, earlier_id = _stored_destinations(context, session)
    saved = _saved_destinations(context)
    own = earlier
    if sent := _index_by_id(destinations, wanted_id):
        own = _without_saved(sent, earlier, saved)
        if not wanted_id:
            wanted_id = earlier_id if earlier_id in sent else next(iter(sent))
        echoed_checkout_fields.store_echoed_fields(context, session.id, UCP_PROTOCOL, {"destinations": own})
    if not wanted_id:
        return ChosenDeliveryAddress()
    if wanted_id in own:
        choice = ChosenDeliveryAddress(address=_as_checkout_form(own[wanted_id]))
    elif wanted_id in saved:
        choice = ChosenDeliveryAddress(saved_index=list(saved).index(wanted_id))
    elif wanted_id == _unused_id(earlier) and _was_entered_elsewhere(context, session, earlier.get(earlier_id, {})):
        # This is the id under which `destinations_body` listed that address. An empty address leaves it in force.
        choice = ChosenDeliveryAddress(address={})
    else:
        return ChosenDeliveryAddress(saved_index=_UNKNOWN_SAVED_INDEX)
    echoed_checkout_fields.store_echoed_fields(context, session.id, UCP_PROTOCOL, {"selected": wanted_id})
    return choice


def destinations_body(context: AgentGatewayCallContext, view: CheckoutSessionView) -> GatewayJson:
    """The list of destinations and the selected id. One that the caller neither sent nor may read has only its id."""
    address = view.order.address
    own, selected_id = _stored_destinations(context, view.session)
    destinations = _saved_destinations(context) | own
    keeps_selection = selected_id in own and (
        view.is_address_refused or _parse_address(context, view.session, own[selected_id]) == address
    )
    if not keeps_selection:
        # The address in force is a saved one, or came through the storefront or ACP.
        address_book = context.state.address_book
        selected_id = f"{_SAVED_ID_PREFIX}{address_book.index(address)}" if address in address_book else ""
        has_address = bool(address.country)
        if has_address and (not selected_id or selected_id in own):
            selected_id = _unused_id(own)
            destinations[selected_id] = postal_address_body(view.address) if view.address else {}
    return without_empty_fields(
        destinations=[{"id": destination_id} | fields for destination_id, fields in destinations.items()],
        selected_destination_id=selected_id,
    )


def postal_address_body(address: Address) -> GatewayJson:
    """One of the shop's addresses in UCP's form. Its name is divided at the first space."""
    first_name, _, last_name = address.name.partition(" ")
    fields = {ucp_name: getattr(address, shop_name) for shop_name, ucp_name in _ADDRESS_FIELDS.items()}
    return without_empty_fields(first_name=first_name, last_name=last_name, **fields)


def order_address_body(
    context: AgentGatewayCallContext, session: AgentCheckoutSession | None, address: Address
) -> GatewayJson:
    """An order's address, with the name divided where the client divided it, since the shop keeps it in one piece."""
    body = postal_address_body(address)
    if session is None:
        return body
    own, selected_id = _stored_destinations(context, session)
    buyer = echoed_checkout_fields.get_echoed_fields(context, session.id, UCP_PROTOCOL).get("buyer", {})
    for fields in (own.get(selected_id, {}), buyer):
        person = UcpContactFields.model_validate(fields)
        if person.name == address.name:
            body |= {"first_name": person.first_name, "last_name": person.last_name}
            return without_empty_fields(**body)
    return body


def _stored_destinations(
    context: AgentGatewayCallContext, session: AgentCheckoutSession
) -> tuple[_DestinationsById, str]:
    """The client's own destinations, and the id that it last selected."""
    echoed = echoed_checkout_fields.get_echoed_fields(context, session.id, UCP_PROTOCOL)
    return echoed.get("destinations", {}), echoed.get("selected", "")


def _saved_destinations(context: AgentGatewayCallContext) -> _DestinationsById:
    """The customer's address book. A caller that may not read it still gets the ids, and so can select one."""
    saved = {}
    for index, address in enumerate(context.state.address_book):
        saved[f"{_SAVED_ID_PREFIX}{index}"] = postal_address_body(address) if context.may_read_contact else {}
    return saved


def _index_by_id(destinations: Sequence[Destination], wanted_id: str | None) -> _DestinationsById:
    """A destination without an id gets the wanted id, if no other has that, or else a new one."""
    given_ids = [destination.id for destination in destinations if destination.id]
    if len(set(given_ids)) < len(given_ids):
        raise AgentGatewayRefusalError(
            400, "invalid_request", "Give each destination an id of its own.", _DESTINATIONS_PATH
        )
    by_id: _DestinationsById = {}
    for destination in destinations:
        fields = echoed_checkout_fields.dump_sent_fields(destination)
        fields.pop("id", None)
        taken_ids = {*given_ids, *by_id}
        if destination.id:
            by_id[destination.id] = fields
        elif fields and wanted_id and wanted_id not in taken_ids:
            by_id[wanted_id] = fields
        elif fields:
            by_id[_unused_id(taken_ids)] = fields
    return by_id


def _without_saved(sent: _DestinationsById, earlier: _DestinationsById, saved: _DestinationsById) -> _DestinationsById:
    """Leave out the saved addresses that were sent back unchanged. An id alone stands for what it named before."""
    own = {}
    for destination_id, sent_fields in sent.items():
        fields = sent_fields or earlier.get(destination_id)
        if fields and fields != saved.get(destination_id):
            own[destination_id] = fields
    return own


def _was_entered_elsewhere(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, selected: GatewayJson
) -> bool:
    """Whether the address in force came through the storefront or ACP."""
    address = checkout_sessions.state_with_session_cart(context.state, session).checkout.address
    return address not in (None, _parse_address(context, session, selected), *context.state.address_book)


def _unused_id(taken_ids: Collection[str]) -> str:
    """The first of "entered", "entered_2" and so on that is free."""
    destination_id = _GENERATED_ID
    number = 1
    while destination_id in taken_ids:
        number += 1
        destination_id = f"{_GENERATED_ID}_{number}"
    return destination_id


def _as_checkout_form(fields: GatewayJson) -> dict[str, str]:
    """A destination's fields under the names that the storefront's checkout form has for them."""
    address = {shop_name: fields.get(ucp_name) for shop_name, ucp_name in _ADDRESS_FIELDS.items()}
    return without_empty_fields(name=UcpContactFields.model_validate(fields).name, **address)


def _parse_address(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, fields: GatewayJson
) -> Address | None:
    """A destination as the shop would keep it. None if the shop would refuse it."""
    form = {"buyer": session.entered.get("buyer", "")} | _as_checkout_form(fields)
    address, _ = checkout_sessions.parse_entered_address(context.shop, form)
    return address
