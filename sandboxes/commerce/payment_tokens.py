"""Tokens that stand for the test cards, so that no card's number goes with an order."""

from collections.abc import Mapping
from datetime import datetime

from shoptwin.sandboxes.commerce.agent_authorization_records import PaymentToken, find_by_id, update_by_id
from shoptwin.sandboxes.commerce.card_payments import TEST_CARDS, read_card
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity
from shoptwin.sandboxes.shop import Shop

MAX_TOKENS = 300
TEST_TOKENS = {"success_token": "4242", "fail_token": "0002"}
"""Tokens that need no card and can be used again, each with its test card's last digits."""


def issue_payment_token(
    state: CommerceState,
    token: str,
    session: str,
    card: Mapping[str, str],
    max_amount: int | None = None,
    expires: datetime | None = None,
) -> CommerceState:
    """Check a test card's fields, and store `token` as a stand-in for it in one checkout session."""
    validator = FormValidator(card)
    number = read_card(state, validator)
    if validator.errors:
        raise ShopRefusedError(" ".join(validator.errors.values()))
    check_capacity(state.ledger.tokens, MAX_TOKENS, "payment tokens")
    record = PaymentToken(
        id=token,
        session=session,
        last_digits=number[-4:],
        expiry=card["card_expiry"],
        max_amount=max_amount,
        expires=expires,
    )
    state = state.with_ledger(tokens=(*state.ledger.tokens, record))
    return state.with_event("payment_token_issued", session=session, card=record.last_digits)


def redeem_payment_token(
    shop: Shop, state: CommerceState, token: str, session: str, due: int
) -> tuple[CommerceState, dict[str, str]]:
    """Use up a token to pay `due`. Returns the new state, and the token's card as a form would hold it."""
    if token in TEST_TOKENS:
        return state, _card_form(TEST_TOKENS[token], "12/99")
    record = find_by_id(state.ledger.tokens, token)
    if record is None:
        raise ShopRefusedError("We do not know that payment token. Tokenize a test card, or pay with success_token.")
    if record.used:
        raise ShopRefusedError("That payment token has been used.")
    if record.session != session:
        raise ShopRefusedError("That payment token is for another checkout.")
    if record.expires and state.now >= record.expires:
        raise ShopRefusedError("That payment token has expired.")
    if record.max_amount is not None and due > record.max_amount:
        raise ShopRefusedError(
            f"That payment token allows {shop.format_minor(record.max_amount)}, and {shop.format_minor(due)} is due."
        )
    state = state.with_ledger(tokens=update_by_id(state.ledger.tokens, token, used=True))
    return state, _card_form(record.last_digits, record.expiry)


def _card_form(last_digits: str, expiry: str) -> dict[str, str]:
    number = next(number for number in TEST_CARDS if number.endswith(last_digits))
    return {"card_number": number, "card_expiry": expiry, "card_cvc": "000"}
