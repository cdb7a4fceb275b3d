"""Completing a checkout session. It is the only way by which an agent orders, so every mandate is enforced here."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from shoptwin.sandboxes.commerce import (
    card_payments,
    checkout_protocol_carts,
    checkout_rules,
    checkout_sessions,
    payment_tokens,
    purchase_approvals,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import AgentCheckoutSession, Fault
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.shop import Shop


@dataclass(frozen=True)
class PurchasePaymentDetails:
    """How a session is to be paid: with gift cards first, and the rest with a payment token."""

    token: str = ""
    gift_cards: Sequence[str] = ()
    mandate: str | None = None
    """The id of the mandate to buy under. None tries all of the agent's."""


def complete_purchase(
    shop: Shop, state: CommerceState, session: AgentCheckoutSession, agent: str | None, payment: PurchasePaymentDetails
) -> tuple[CommerceState, list[Fault]]:
    """Place the order of an open session. If any faults are returned, nothing was ordered.

    Without an agent it is the customer who buys, and no mandate is needed.
    """
    state = checkout_protocol_carts.switch_to_cart(state, session.basket)
    if faults := list(checkout_sessions.completion_faults(shop, state, session)):
        return _refused(state, *faults)
    quote = quote_cart(shop, state)
    seen = session.shown == checkout_sessions.quote_digest(quote)
    authorization = purchase_approvals.authorize_purchase(shop, state, agent, payment.mandate) if agent else None
    if authorization and not authorization.allowed:
        state = purchase_approvals.log_refused_purchase(shop, state, authorization, seen=seen)
        # The purchase is refused all the same if the customer cannot be asked.
        with suppress(ShopRefusedError):
            state = purchase_approvals.ask_for_approval(shop, state, authorization, after_refusal=seen)
        return state, list(authorization.breaches)
    if not seen:
        total = shop.format_minor(quote.total)
        text = f"The order has changed, and now comes to {total}. Check it, and complete it again."
        return _refused(state, Fault(about="session", code="checkout_changed", text=text))
    try:
        state = _pay_and_order(shop, state, session, payment)
    except ShopRefusedError as refusal:
        return _refused(state, Fault(about="payment", code="payment_failed", text=str(refusal)))
    if authorization:
        state = purchase_approvals.consume_authorization(state, authorization)
    return state, []


def _pay_and_order(
    shop: Shop, state: CommerceState, session: AgentCheckoutSession, payment: PurchasePaymentDetails
) -> CommerceState:
    for code in payment.gift_cards:
        state = card_payments.add_gift_card(shop, state, code)
    card: dict[str, str] = {}
    if due := quote_cart(shop, state).due:
        state, card = payment_tokens.redeem_payment_token(shop, state, payment.token, session.id, due)
    return checkout_rules.place_order(shop, state, card)


def _refused(state: CommerceState, *faults: Fault) -> tuple[CommerceState, list[Fault]]:
    reason = " ".join(fault.text for fault in faults)
    return state.with_event("refused", action="checkout", reason=reason), list(faults)
