"""The checkout sessions of UCP and ACP: opening one, filling it in bit by bit, and finding what it still lacks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.commerce import checkout_protocol_carts, checkout_rules
from shoptwin.sandboxes.commerce.agent_authorization_records import (
    AgentCheckoutSession,
    Fault,
    FaultSubject,
    SetAsideCart,
    update_by_id,
)
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote, quote_cart
from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity
from shoptwin.sandboxes.commerce.postal_addresses import read_address
from shoptwin.sandboxes.shop import Shop

MAX_SESSIONS = 300
SESSION_LIFETIME = timedelta(hours=6)


@dataclass(frozen=True)
class CheckoutSessionUpdate:
    """The parts of a session that one request sets. None leaves a part as it is."""

    lines: Mapping[str, int] | None = None
    """Quantities by SKU."""
    email: str | None = None
    name: str | None = None
    """The buyer's name, for an address that names nobody."""
    address: Mapping[str, str] | None = None
    saved: int | None = None
    """The position of an address in the address book."""
    method: str | None = None


def session_expiry(session: AgentCheckoutSession) -> datetime:
    """When a session ends if it is neither completed nor cancelled, by the episode's clock."""
    return session.opened_at + SESSION_LIFETIME


def is_open(state: CommerceState, session: AgentCheckoutSession) -> bool:
    """Whether a session can still be changed and completed."""
    return not (session.order or session.cancelled) and state.now < session_expiry(session)


def state_with_session_cart(state: CommerceState, session: AgentCheckoutSession) -> CommerceState:
    """The state as it would be if the session's cart were the current one. It is for reading only."""
    if session.cancelled or not checkout_protocol_carts.cart_exists(state, session.basket):
        return checkout_protocol_carts.with_cart_contents(state, session.cancelled or SetAsideCart())
    return checkout_protocol_carts.switch_to_cart(state, session.basket)


def open_session(shop: Shop, state: CommerceState, agent: str | None) -> CommerceState:
    """Open a session on the current cart, and cancel any other on it. The new session is the last in the ledger."""
    check_capacity(state.ledger.sessions, MAX_SESSIONS, "checkout sessions")
    cart_id = state.ledger.current
    state = cancel_sessions_on_cart(state, cart_id)
    earlier = state.ledger.sessions
    session = AgentCheckoutSession(id=f"checkout_{len(earlier) + 1}", basket=cart_id, agent=agent, opened_at=state.now)
    state = state.with_ledger(sessions=(*earlier, session))
    state = checkout_rules.apply_checkout_changes(shop, state)
    return state.with_event("session_opened", session=session.id, cart=cart_id, agent=agent)


def cancel_sessions_on_cart(state: CommerceState, cart_id: str) -> CommerceState:
    """Cancel the unfinished sessions on a cart. The cart itself stays."""
    for session in state.ledger.sessions:
        if session.basket == cart_id and not (session.order or session.cancelled):
            contents = checkout_protocol_carts.current_cart_contents(state_with_session_cart(state, session))
            state = state.with_ledger(sessions=update_by_id(state.ledger.sessions, session.id, cancelled=contents))
            state = state.with_event("session_cancelled", session=session.id)
    return state


def update_session(
    shop: Shop, state: CommerceState, session: AgentCheckoutSession, update: CheckoutSessionUpdate
) -> CommerceState:
    """Apply an update, and make the session's cart the current one. What is refused becomes a fault of the session."""
    state = checkout_protocol_carts.switch_to_cart(state, session.basket)
    entered = _merge_entered_fields(session.entered, update)
    resent = _resent_subjects(update)
    faults = [fault for fault in session.faults if fault.about not in resent]
    if update.lines is not None:
        state, line_faults = checkout_protocol_carts.set_cart_lines(shop, state, update.lines)
        faults += line_faults
    if "address" in resent:
        state, detail_faults = _apply_buyer_details(shop, state, entered, update.saved)
        faults += detail_faults
    if update.method is not None:
        try:
            state = checkout_rules.set_shipping_method(shop, state, update.method)
        except ShopRefusedError as refusal:
            faults.append(Fault(about="method", code="invalid", text=str(refusal)))
    sessions = update_by_id(state.ledger.sessions, session.id, entered=entered, faults=tuple(faults))
    return state.with_ledger(sessions=sessions)


def completion_faults(shop: Shop, state: CommerceState, session: AgentCheckoutSession) -> Iterator[Fault]:
    """All that stops a session from being completed. The current cart of `state` must be the session's."""
    quote = quote_cart(shop, state)
    reported = {fault.about for fault in session.faults}
    yield from session.faults
    yield from out_of_stock_faults(quote)
    if not quote.lines and "lines" not in reported:
        yield Fault(about="lines", code="missing", text="There is nothing to order.")
    if checkout_rules.needs_account(shop, state):
        yield Fault(about="session", code="requires_sign_in", text="The customer has to sign in to the shop first.")
    if not state.buyer_email and "email" not in reported:
        yield Fault(about="email", code="missing", text="Enter the buyer's e-mail address.")
    if not quote.address and "address" not in reported:
        yield Fault(about="address", code="missing", text="Enter the delivery address.")


def out_of_stock_faults(quote: CartQuote) -> list[Fault]:
    """A fault for each line that asks for more than is in stock."""
    return [
        Fault(about="lines", code="out_of_stock", text=f"{line.variant.sku}: {line.problem}")
        for line in quote.lines
        if line.problem
    ]


def quote_digest(quote: CartQuote) -> str:
    """A digest of what an agent must have seen before it orders: the charges, the address and the delivery date."""
    return stable_digest([quote.full_seal, quote.total, quote.service.latest])[:16]


def parse_entered_address(shop: Shop, entered: Mapping[str, str]) -> tuple[Address | None, dict[str, str]]:
    """The address in a session's fields, and its errors by field. The address is None if it is absent or invalid."""
    if entered.keys().isdisjoint(Address.model_fields):
        return None, {}
    validator = FormValidator({"name": entered.get("buyer", ""), **entered})
    address = read_address(shop, validator)
    if validator.errors:
        return None, validator.errors
    return address, {}


def _merge_entered_fields(earlier: Mapping[str, str], update: CheckoutSessionUpdate) -> dict[str, str]:
    """A session's fields after an update. A new address replaces the whole of the old one."""
    entered = dict(earlier)
    if update.email is not None:
        entered["email"] = update.email
    if update.name is not None:
        entered["buyer"] = update.name
    if update.address is not None or update.saved is not None:
        for name in Address.model_fields:
            entered.pop(name, None)
        entered |= update.address or {}
    return entered


def _resent_subjects(update: CheckoutSessionUpdate) -> set[FaultSubject]:
    """The parts that an update has checked again, and whose earlier faults therefore end."""
    subjects: set[FaultSubject] = set()
    if update.lines is not None:
        subjects.add("lines")
    if update.method is not None:
        subjects.add("method")
    if any(part is not None for part in (update.email, update.name, update.address, update.saved)):
        subjects.update(("email", "address"))
    return subjects


def _apply_buyer_details(
    shop: Shop, state: CommerceState, entered: Mapping[str, str], saved_position: int | None
) -> tuple[CommerceState, list[Fault]]:
    """Set the checkout's e-mail and address. Either may come first, and an address counts for the price at once."""
    email, faults = _buyer_email(state, entered)
    if saved_position is None:
        address, address_errors = parse_entered_address(shop, entered)
    else:
        address = next(iter(state.address_book[saved_position:]), None)
        address_errors = {} if address else {"saved": "There is no such destination."}
    for name, text in address_errors.items():
        code = "address_undeliverable" if name == "country" else "invalid"
        faults.append(Fault(about="address", code=code, text=text))
    address = address or state.checkout.address
    if email and address:
        return checkout_rules.set_checkout_details(shop, state, address.model_dump() | {"email": email}), faults
    return state.with_checkout(email=email, address=address), faults


def _buyer_email(state: CommerceState, entered: Mapping[str, str]) -> tuple[str, list[Fault]]:
    """The account's e-mail, or else the entered one, or else the checkout's. It is empty if it has a fault."""
    if state.signed_in or "email" not in entered:
        return state.buyer_email, []
    validator = FormValidator(entered)
    email = validator.email()
    if validator.errors:
        return "", [Fault(about="email", code="invalid", text=validator.errors["email"])]
    return email, []
