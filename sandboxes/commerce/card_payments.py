"""Test cards and gift cards. No other card is taken, and of any card only the last four digits are kept."""

import re
from collections.abc import Mapping

from shoptwin.sandboxes.commerce.commerce_records import Order, Payment
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.shop import Shop

TEST_CARDS: Mapping[str, str | None] = {
    "4242424242424242": None,
    "4111111111111111": None,
    "5555555555554444": None,
    "378282246310005": None,
    "4000000000000002": "Your card was declined.",
    "4000000000009995": "Your card has insufficient funds.",
}
"""The numbers that payment providers keep for tests, each with why it is declined, or None."""
MAX_GIFT_CARDS = 5
# A month and a year, such as "7/27", "07 - 2027" or "0727".
_EXPIRY_DATE = re.compile(r"(?P<month>0?[1-9]|1[0-2]) ?[/-]? ?(?:20)?(?P<year>[0-9]{2})")
_SECURITY_CODE = re.compile(r"[0-9]{3,4}")


def read_card(state: CommerceState, validator: FormValidator) -> str:
    """Check a form's card fields, and return the card's number. Errors are left in the validator."""
    number = re.sub(r"[ -]", "", validator.text("card_number", "the card number", max_length=40))
    validator.require("card_number", number in TEST_CARDS, "We take only test cards, such as 4242 4242 4242 4242.")
    expiry = _EXPIRY_DATE.fullmatch(validator.text("card_expiry", "the expiry date"))
    validator.require("card_expiry", bool(expiry), "Enter the expiry date as MM/YY.")
    if expiry:
        last_month = (2000 + int(expiry["year"]), int(expiry["month"]))
        validator.require("card_expiry", last_month >= (state.now.year, state.now.month), "That card has expired.")
    code = validator.text("card_cvc", "the security code")
    validator.require("card_cvc", bool(_SECURITY_CODE.fullmatch(code)), "The security code has 3 or 4 digits.")
    return number


def add_gift_card(shop: Shop, state: CommerceState, typed_code: str) -> CommerceState:
    """Apply a gift card to the checkout. Case, spaces and hyphens in the code do not matter."""
    bare_code = re.sub(r"[\s-]", "", typed_code).upper()
    code = next((code for code in state.gift_cards if code.replace("-", "") == bare_code), "")
    credit = state.gift_cards.get(code)
    applied = state.checkout.gift_cards
    if credit is None:
        error = "We do not know that gift card."
    elif credit.expires and credit.has_expired(state.now.date()):
        error = f"That gift card expired on {shop.format_day(credit.expires)}."
    elif not credit.balance:
        error = "There is nothing left on that gift card."
    elif code in applied:
        return state
    elif len(applied) >= MAX_GIFT_CARDS:
        error = f"An order can have at most {MAX_GIFT_CARDS} gift cards."
    else:
        return state.with_checkout(gift_cards=(*applied, code)).with_event("gift_card_applied", code=code)
    raise ShopRefusedError(error, gift_card=error)


def remove_gift_card(state: CommerceState, code: str) -> CommerceState:
    """Take a gift card off the checkout, if it is on it."""
    if code not in state.checkout.gift_cards:
        return state
    rest = tuple(other for other in state.checkout.gift_cards if other != code)
    return state.with_checkout(gift_cards=rest).with_event("gift_card_removed", code=code)


def adjust_gift_card_balance(state: CommerceState, code: str, amount: int) -> CommerceState:
    """Add to a gift card's balance. A negative amount spends from it."""
    credit = state.gift_cards[code]
    credit = credit.model_copy(update={"balance": credit.balance + amount})
    return state.with_changes(gift_cards=state.gift_cards | {code: credit})


def refund_order(shop: Shop, state: CommerceState, order: Order, amount: int) -> CommerceState:
    """Refund to the card as far as it paid, and the rest to the gift cards. `order` replaces the stored one."""
    payments: list[Payment] = []
    remaining = amount
    for payment in reversed(order.payments):
        share = min(remaining, payment.amount - payment.refunded)
        remaining -= share
        payments.insert(0, payment.model_copy(update={"refunded": payment.refunded + share}))
        if payment.kind == "gift_card":
            state = adjust_gift_card_balance(state, payment.reference, share)
    state = state.with_order(order.model_copy(update={"payments": tuple(payments)}))
    if order.replaces:
        # An exchange was paid for by an earlier order, so the money goes back the way that one came.
        earlier = next(other for other in state.orders if other.number == order.payments[0].reference)
        return refund_order(shop, state, earlier, amount)
    if not amount:
        return state
    return state.with_event("refunded", order=order.number, amount=shop.to_major_text(amount))
