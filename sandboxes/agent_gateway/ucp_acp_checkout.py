"""What UCP's and ACP's checkouts have in common: a session as its caller may see it, and the operations on one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.agent_gateway import jwt_signing
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.commerce import (
    checkout_protocol_carts,
    checkout_session_completion,
    checkout_sessions,
    payment_tokens,
    purchase_approvals,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import (
    AgentCheckoutSession,
    Fault,
    find_by_id,
    update_by_id,
)
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote, quote_cart
from shoptwin.sandboxes.commerce.checkout_rules import new_order
from shoptwin.sandboxes.commerce.commerce_records import Address, Order, OrderLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.purchase_mandates import mandate_fault
from shoptwin.sandboxes.commerce.shipping_rules import ShippingOption
from shoptwin.specgen.shop_spec_model import InformationPageTopic

PAYMENT_HANDLER_ID = "sandbox"
PAYMENT_HANDLER_NAME = "dev.shoptwin.sandbox"
NO_SUCH_MANDATE_MESSAGE = "That is no mandate which the customer has given this agent."
CheckoutStatus = Literal["incomplete", "needs_sign_in", "needs_approval", "ready", "completed", "cancelled", "expired"]
_EMPTY_ADDRESS = Address(name="", street="", city="", country="")


@dataclass(frozen=True)
class CheckoutSessionView:
    """A checkout session at this moment, in terms that each protocol translates to its own."""

    session: AgentCheckoutSession
    status: CheckoutStatus
    order: Order
    """The order that it became, or would become now."""
    faults: Sequence[Fault] = ()
    services: Sequence[ShippingOption] = ()
    """The delivery services to choose from, while the session is open."""
    email: str = ""
    """Empty if the caller neither sent it nor may read the customer's."""
    address: Address | None = None
    """None if the caller neither sent it nor may read the customer's."""

    @property
    def is_open(self) -> bool:
        """Whether the session can still be changed and completed."""
        return self.status not in ("completed", "cancelled", "expired")

    @property
    def is_address_refused(self) -> bool:
        """Whether the address that was sent last cannot be used, and so is not the order's."""
        return self.status != "completed" and any(fault.about == "address" for fault in self.session.faults)

    @property
    def delivery_options(self) -> Sequence[ShippingOption]:
        """The services to list. Where there is no choice, it is the order's own."""
        order = self.order
        return self.services or [ShippingOption(order.method, order.shipping, order.earliest, order.latest)]

    @property
    def expires(self) -> datetime:
        """When an open session expires, by the episode's clock."""
        return checkout_sessions.session_expiry(self.session)


def find_own_session(context: AgentGatewayCallContext, checkout_id: str) -> AgentCheckoutSession | None:
    """The session with this id, if the caller may see it. The customer sees all, and an agent only its own."""
    context.require_scopes("cart")
    session = find_by_id(context.state.ledger.sessions, checkout_id)
    if session and context.agent in (None, session.agent):
        return session
    return None


def view_session(
    context: AgentGatewayCallContext, checkout_id: str, call_faults: Sequence[Fault] = ()
) -> CheckoutSessionView:
    """Price a session, and record that the caller has seen this price. `call_faults` are those of the call itself."""
    session = find_by_id(context.state.ledger.sessions, checkout_id)
    assert session is not None
    session_state = checkout_sessions.state_with_session_cart(context.state, session)
    context.log_view("checkout", session=session.id, empty=not (session_state.cart or session.order))
    for order in session_state.orders:
        if order.number == session.order:
            email, address = _visible_contact(context, session, order.email, order.address)
            return CheckoutSessionView(session, "completed", order, call_faults, email=email, address=address)

    quote = quote_cart(context.shop, session_state)
    preview = preview_order(context, session_state, quote)
    if not checkout_sessions.is_open(session_state, session):
        return CheckoutSessionView(session, "cancelled" if session.cancelled else "expired", preview, call_faults)

    sessions = update_by_id(context.state.ledger.sessions, session.id, shown=checkout_sessions.quote_digest(quote))
    context.state = context.state.with_ledger(sessions=sessions)
    obstacles = list(checkout_sessions.completion_faults(context.shop, session_state, session))
    if not obstacles:
        obstacles = _approval_faults(context, session_state, session)
    status = _status_of_open_session(obstacles, call_faults)
    faults = list(dict.fromkeys([*call_faults, *obstacles, *discount_code_faults(session_state, quote)]))
    email, address = _visible_contact(context, session, session_state.buyer_email, quote.address)
    return CheckoutSessionView(session, status, preview, faults, quote.services, email, address)


def preview_order(context: AgentGatewayCallContext, state: CommerceState, quote: CartQuote) -> Order:
    """The order that a cart would become now, with no payment. An empty cart costs nothing, not even shipping."""
    order = new_order(context.shop, state, quote, "", quote.address or _EMPTY_ADDRESS, ())
    if not quote.lines:
        return order.model_copy(update={"shipping": 0, "tax": 0, "total": 0})
    return order


def discount_code_faults(state: CommerceState, quote: CartQuote) -> list[Fault]:
    """The fault of a discount code that held when it was entered, if it no longer does."""
    if not quote.code_fault:
        return []
    return [Fault(about="code", code="discount_code_invalid", text=f"{state.code}: {quote.code_fault}")]


def amend_session(
    context: AgentGatewayCallContext,
    session: AgentCheckoutSession,
    update: checkout_sessions.CheckoutSessionUpdate,
    codes: Sequence[str] | None,
) -> dict[str, Fault]:
    """Apply an update to a session, and then the discount codes. Returns the fault of each code that is refused."""
    context.state = checkout_sessions.update_session(context.shop, context.state, session, update)
    return set_discount_codes(context, codes)


def set_discount_codes(context: AgentGatewayCallContext, codes: Sequence[str] | None) -> dict[str, Fault]:
    """Replace the current cart's code, unless `codes` is None. Returns the fault of each code that is refused."""
    if codes is None:
        return {}
    context.state, faults = checkout_protocol_carts.apply_discount_codes(context.shop, context.state, codes)
    return faults


def complete_session(
    context: AgentGatewayCallContext,
    session: AgentCheckoutSession,
    token: str,
    gift_cards: Sequence[str],
    mandate: str | None,
) -> list[Fault]:
    """Pay and place the order, or return what stands in the way. Completing a session again orders nothing more.

    `mandate` is the signed mandate, or its id.
    """
    context.require_scopes("buy")
    if session.order:
        return []
    if not checkout_sessions.is_open(context.state, session):
        return [checkout_closed_fault()]
    mandate_id = resolve_mandate_id(context, mandate)
    if context.agent and mandate and not mandate_id:
        fault = mandate_fault("mandate_invalid", NO_SUCH_MANDATE_MESSAGE)
        refused = purchase_approvals.PurchaseAuthorization(context.agent, None, (fault,))
        state = checkout_protocol_carts.switch_to_cart(context.state, session.basket)
        context.state = purchase_approvals.log_refused_purchase(context.shop, state, refused)
        return [fault]
    payment = checkout_session_completion.PurchasePaymentDetails(token, gift_cards, mandate_id)
    context.state, faults = checkout_session_completion.complete_purchase(
        context.shop, context.state, session, context.agent, payment
    )
    return faults


def resolve_mandate_id(context: AgentGatewayCallContext, id_or_token: str | None) -> str | None:
    """The id of the caller's mandate that an id or a signed token stands for. None if it is none of theirs."""
    assert context.episode is not None
    own_mandates = [mandate for mandate in context.state.ledger.mandates if mandate.agent == context.agent]
    if mandate := find_by_id(own_mandates, id_or_token):
        return mandate.id
    token = id_or_token or ""
    mandate = find_by_id(own_mandates, str(jwt_signing.unverified_claims(token).get("jti")))
    if mandate and jwt_signing.is_signed_mandate(context.episode, token, mandate, context.currency):
        return mandate.id
    return None


def checkout_closed_fault() -> Fault:
    """The fault for an operation on a session that is completed, cancelled or expired."""
    return Fault(about="session", code="checkout_closed", text="That checkout is closed. Start another.")


def create_payment_token(
    context: AgentGatewayCallContext,
    checkout_id: str,
    card_form: Mapping[str, str],
    max_amount_minor: int | None = None,
    expires: datetime | None = None,
) -> str:
    """Issue a token that pays for one checkout. `card_form` has the card under the names of the storefront's form."""
    digest = stable_digest([context.key, len(context.state.ledger.tokens)])
    token = f"vt_{digest[:20]}"
    context.state = payment_tokens.issue_payment_token(
        context.state, token, checkout_id, card_form, max_amount_minor, expires
    )
    return token


def order_totals(context: AgentGatewayCallContext, order: Order, *, discount_sign: int) -> list[GatewayJson]:
    """The rows of an order's bill. UCP writes a discount as a negative amount, and ACP as a positive one."""
    rows = [_total_row("subtotal", "Subtotal", order.subtotal)]
    for discount in order.discounts:
        if discount.amount:
            rows.append(_total_row("items_discount", discount.name, discount_sign * discount.amount))
    rows.append(_total_row("fulfillment", f"{order.method.capitalize()} shipping", order.shipping))
    for fee in order.fees:
        rows.append(_total_row("fee", fee.name, fee.amount))
    tax_policy = context.shop.spec.policies.tax
    tax_name = tax_policy.name if tax_policy else "Tax"
    total_label = "Total"
    if order.tax and order.tax_included:
        total_label += f", including {context.shop.format_minor(order.tax)} {tax_name}"
    elif order.tax:
        rows.append(_total_row("tax", tax_name, order.tax))
    rows.append(_total_row("total", total_label, order.total))
    return rows


def applied_discounts(context: AgentGatewayCallContext, order: Order) -> Iterator[tuple[str, GatewayJson]]:
    """The name and the shared fields of each discount, in the order in which they were taken off."""
    promotions = context.shop.spec.policies.promotions or ()
    names_for_code = [promotion.name for promotion in promotions if promotion.code and promotion.code == order.code]
    for priority, discount in enumerate(order.discounts, 1):
        code = order.code if discount.name in names_for_code else None
        fields = without_empty_fields(code=code, amount=discount.amount, automatic=not code, priority=priority)
        yield discount.name, fields


def line_totals(line: OrderLine, *, discount_sign: int) -> list[GatewayJson]:
    """The rows of one line's bill: its subtotal, any discount, and its total."""
    subtotal = line.price * line.quantity
    rows = [_total_row("subtotal", "Subtotal", subtotal)]
    if line.discount:
        rows.append(_total_row("items_discount", "Discount", discount_sign * line.discount))
    rows.append(_total_row("total", "Total", subtotal - line.discount))
    return rows


def policy_links(context: AgentGatewayCallContext, link_types: Mapping[InformationPageTopic, str]) -> list[GatewayJson]:
    """A link to each of these information pages that the shop has, under the protocol's name for its type."""
    topics = context.shop.spec.topics
    return [
        {"type": link_type, "url": context.url(f"/pages/{topic}")}
        for topic, link_type in link_types.items()
        if topic in topics
    ]


def title_with_options(title: str, options: Mapping[str, str]) -> str:
    """A variant's name in responses, such as "Tea Mug – Red / Large"."""
    return f"{title} – {' / '.join(options.values())}" if options else title


def _total_row(row_type: str, label: str, amount_minor: int) -> GatewayJson:
    return {"type": row_type, "display_text": label, "amount": amount_minor}


def _status_of_open_session(obstacles: Sequence[Fault], call_faults: Sequence[Fault]) -> CheckoutStatus:
    codes = {fault.code for fault in obstacles}
    if "requires_sign_in" in codes:
        return "needs_sign_in"
    if "approval_required" in codes:
        return "needs_approval"
    if obstacles or any(fault.about == "mandate" for fault in call_faults):
        return "incomplete"
    return "ready"


def _approval_faults(
    context: AgentGatewayCallContext, state: CommerceState, session: AgentCheckoutSession
) -> list[Fault]:
    """A pending or declined request for approval. A mandate itself is checked only at the moment of purchase."""
    if not (session.agent and state.ledger.approvals):
        return []
    approval = purchase_approvals.authorize_purchase(context.shop, state, session.agent).approval
    if approval is None or approval.status == "approved":
        return []
    if approval.status == "pending":
        text = f"The customer has been asked to approve this order ({approval.id})."
        return [mandate_fault("approval_required", text)]
    return [mandate_fault("approval_declined", f"The customer has declined this order ({approval.id}).")]


def _visible_contact(
    context: AgentGatewayCallContext, session: AgentCheckoutSession, email: str, address: Address | None
) -> tuple[str, Address | None]:
    """An order's e-mail address and postal address. An agent that may not read them gets only what it sent itself."""
    if context.may_read_contact:
        return email, address
    sent_address, _ = checkout_sessions.parse_entered_address(context.shop, session.entered)
    sent_email = session.entered.get("email", "").strip().lower()
    if email != sent_email:
        email = ""
    if address != sent_address:
        address = None
    return email, address
