"""Checkout sessions, with discounts and fulfilment."""

from collections.abc import Sequence

from pydantic import Field

from sandboxes.commerce import agents, baskets, sessions
from sandboxes.commerce.accounts import MAX_ADDRESSES
from sandboxes.commerce.cart import MAX_LINES
from sandboxes.commerce.ledger import Fault
from sandboxes.commerce.records import Address
from sandboxes.commerce.shipping import arrival
from sandboxes.gateway import checkouts
from sandboxes.gateway.checkouts import HANDLER, Stage, Standing
from sandboxes.gateway.desk import Desk
from sandboxes.gateway.sent import Body, GatewayError, Id, Sent, Text, Token, filled
from sandboxes.gateway.ucp import carts
from sandboxes.gateway.ucp.envelope import envelope, failure, message, not_found
from specgen.model import Topic

_STATUSES: dict[Stage, str] = {
    "lacking": "incomplete",
    "sign_in": "requires_escalation",
    "waiting": "requires_escalation",
    "ready": "ready_for_complete",
    "completed": "completed",
    "cancelled": "canceled",
    "expired": "canceled",
}
_LINKS: dict[Topic, str] = {
    "privacy": "privacy_policy",
    "terms": "terms_of_service",
    "returns": "refund_policy",
    "shipping": "shipping_policy",
    "faq": "faq",
}
_ADDRESS = {
    "street": "street_address",
    "street_2": "extended_address",
    "city": "address_locality",
    "region": "address_region",
    "postcode": "postal_code",
    "country": "address_country",
    "phone": "phone_number",
}
_ENTERED, _SAVED = "entered", "saved_"
_NOT_IN_BOOK = MAX_ADDRESSES
"""A place that no address book has, so that the session refuses a destination with an unknown id."""


class Person(Sent):
    first_name: Text | None = None
    last_name: Text | None = None

    @property
    def name(self) -> str | None:
        return " ".join(filter(None, (self.first_name, self.last_name))) or None


class Buyer(Person):
    email: Text | None = None


class Destination(Person):
    id: Text | None = None
    street_address: Text | None = None
    extended_address: Text | None = None
    address_locality: Text | None = None
    address_region: Text | None = None
    postal_code: Text | None = None
    address_country: Text | None = None
    """Two letters, such as US."""
    phone_number: Text | None = None


class Group(Sent):
    selected_option_id: Text | None = None
    """standard or express."""


class Method(Sent):
    type: Text | None = None
    destinations: list[Destination] | None = Field(None, max_length=30)
    selected_destination_id: Text | None = None
    groups: list[Group] | None = Field(None, max_length=1)


class Fulfillment(Sent):
    methods: list[Method] | None = Field(None, max_length=1)


class Checkout(Sent):
    cart_id: Id | None = None
    """On creating: take the lines of this cart, which may be "current"."""
    line_items: list[carts.LineItem] | None = Field(None, max_length=MAX_LINES)
    buyer: Buyer | None = None
    fulfillment: Fulfillment | None = None
    discounts: carts.Discounts | None = None


class Credential(Sent):
    type: Text = "token"
    token: Text = ""


class Instrument(Sent):
    handler_id: Text = HANDLER
    type: Text = "card"
    """card, or gift_card with its code for the token."""
    credential: Credential | None = None
    selected: bool | None = None


class Payment(Sent):
    instruments: list[Instrument] = Field([], max_length=20)


class Completion(Sent):
    payment: Payment
    mandate: Token | None = None
    """The signed mandate, or its id. By default any of the agent's."""


def create(desk: Desk, sent: Checkout) -> Body:
    desk.need("cart")
    before = desk.state
    if sent.cart_id is None and sent.line_items is None:
        raise GatewayError(400, "invalid_request", "Send line_items, or a cart_id.", "$.line_items")
    if sent.cart_id is None:
        wanted = carts.quantities(sent.line_items or ())
        state, faults = baskets.with_lines(desk.shop, baskets.begun(before), wanted)
        if faults and not state.cart:
            return failure(desk, *faults)
    elif cart := carts.cart_named(desk, sent.cart_id):
        for each in before.ledger.sessions:
            if (each.basket, each.agent) == (cart, desk.agent) and sessions.is_open(before, each):
                return update(desk, each.id, sent.model_copy(update={"line_items": None}))
        state, sent = baskets.taken_up(before, cart), sent.model_copy(update={"line_items": None})
    else:
        return not_found(desk, "cart", str(sent.cart_id))
    desk.state = sessions.opened(desk.shop, state, desk.agent)
    return update(desk, desk.state.ledger.sessions[-1].id, sent)


def get(desk: Desk, wanted: str) -> Body:
    return shown(desk, wanted) if checkouts.own_session(desk, wanted) else not_found(desk, "checkout", wanted)


def update(desk: Desk, wanted: str, sent: Checkout) -> Body:
    if (session := checkouts.own_session(desk, wanted)) is None:
        return not_found(desk, "checkout", wanted)
    if not sessions.is_open(desk.state, session):
        return shown(desk, wanted, [checkouts.closed()])
    refused = checkouts.amend(desk, session, _entries(sent), sent.discounts.codes if sent.discounts else None)
    return shown(desk, wanted, list(refused.values()))


def complete(desk: Desk, wanted: str, sent: Completion) -> Body:
    if (session := checkouts.own_session(desk, wanted)) is None:
        return not_found(desk, "checkout", wanted)
    instruments = [each for each in sent.payment.instruments if each.credential and each.selected is not False]
    if any(each.handler_id != HANDLER for each in instruments):
        raise GatewayError(400, "invalid_request", f"The only payment handler is {HANDLER}.", "$.payment.instruments")
    selected_first = sorted(instruments, key=lambda each: not each.selected)
    tokens = [(each.type, each.credential.token) for each in selected_first if each.credential]
    card = next((token for kind, token in tokens if kind != "gift_card"), "")
    gift_cards = [token for kind, token in tokens if kind == "gift_card"]
    return shown(desk, wanted, checkouts.complete(desk, session, card, gift_cards, sent.mandate))


def cancel(desk: Desk, wanted: str) -> Body:
    if (session := checkouts.own_session(desk, wanted)) is None:
        return not_found(desk, "checkout", wanted)
    if not sessions.is_open(desk.state, session):
        return shown(desk, wanted, [checkouts.closed()])
    desk.state = sessions.cancelled_on(desk.state, session.basket)
    return shown(desk, wanted)


def shown(desk: Desk, wanted: str, told: Sequence[Fault] = ()) -> Body:
    standing = checkouts.look(desk, wanted, told)
    topics, number = desk.shop.spec.topics, standing.session.order
    under_way = standing.under_way
    return (
        envelope("checkout", "discount", "fulfillment")
        | {"id": wanted, "status": _STATUSES[standing.stage], "messages": [message(each) for each in standing.faults]}
        | carts.contents(desk, standing.bill)
        | filled(
            buyer=filled(email=standing.email),
            fulfillment={"methods": [_method(desk, standing)]},
            links=[{"type": kind, "url": desk.url(f"/pages/{t}")} for t, kind in _LINKS.items() if t in topics],
            expires_at=standing.expires.isoformat() if under_way else None,
            continue_url=desk.continue_url("/checkout") if under_way else None,
            order=number and {"id": number, "permalink_url": desk.continue_url(f"/orders/{number}")},
        )
    )


def postal(address: Address) -> Body:
    first, _, last = address.name.partition(" ")
    return filled(first_name=first, last_name=last, **{name: getattr(address, own) for own, name in _ADDRESS.items()})


def _entries(sent: Checkout) -> sessions.Entries:
    method = next(iter(sent.fulfillment.methods or ()), Method()) if sent.fulfillment else Method()
    if method.type not in (None, "shipping"):
        raise GatewayError(400, "invalid_request", "The shop only ships.", "$.fulfillment.methods[0].type")
    wanted, listed = method.selected_destination_id, method.destinations or ()
    chosen = next((each for each in listed if wanted in (None, each.id)), None)
    chosen = chosen or next((each for each in listed if each.id is None), None)
    address = filled(name=chosen.name, **{o: getattr(chosen, n) for o, n in _ADDRESS.items()}) if chosen else {}
    place = (wanted or (chosen and chosen.id) or _ENTERED).removeprefix(_SAVED)
    saved = int(place) if place.isascii() and place.isdecimal() and len(place) < 3 else _NOT_IN_BOOK
    return sessions.Entries(
        lines=None if sent.line_items is None else carts.quantities(sent.line_items),
        email=sent.buyer.email if sent.buyer else None,
        name=sent.buyer.name if sent.buyer else None,
        address=address or None,
        saved=None if address or place == _ENTERED else saved,
        method=method.groups[0].selected_option_id if method.groups else None,
    )


def _method(desk: Desk, standing: Standing) -> Body:
    """An address that the caller may not read has only its id."""
    bill, book = standing.bill, desk.state.address_book
    skus, readable = [line.sku for line in bill.lines], agents.may_read(desk.profile, agents.CONTACT)
    destinations = {f"{_SAVED}{place}": postal(each) if readable else {} for place, each in enumerate(book)}
    selected = f"{_SAVED}{book.index(bill.address)}" if bill.address in book else bill.address.country and _ENTERED
    if selected:
        destinations[selected] = postal(standing.address) if standing.address else {}
    options = [
        {
            "id": each.method,
            "title": f"{each.method.capitalize()} shipping",
            "earliest_fulfillment_time": arrival(each.earliest).isoformat(),
            "latest_fulfillment_time": arrival(each.latest).isoformat(),
            "totals": [{"type": "total", "amount": each.price}],
        }
        for each in standing.offered
    ]
    return filled(
        id="shipping",
        type="shipping",
        line_item_ids=skus,
        destinations=[{"id": name} | fields for name, fields in destinations.items()],
        selected_destination_id=selected,
        groups=[{"id": "parcel", "line_item_ids": skus, "options": options, "selected_option_id": bill.method}],
    )
