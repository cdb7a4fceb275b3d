"""Reads how far a shopper wants the purchase taken: to the cart, to the checkout, or to an order."""

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedShopperMessage, RequestedPurchaseStep
from shoptwin.conversations.assistant.shopper_message_normalization import MessageReferents
from shoptwin.conversations.chat_common.chat_messages import ASKS_CONSENT


def parse_purchase_step(sentence: str, so_far: RequestedPurchaseStep) -> RequestedPurchaseStep:
    """The step requested after one more sentence. Where the words allow two, it is the one that can be undone."""
    if shopper_message_patterns.CHECKOUT.search(sentence):
        return "checkout"
    clauses = shopper_message_patterns.CLAUSE_END.split(sentence)
    withholds_consent = _withholds_consent(sentence, clauses)
    if not withholds_consent and any(shopper_message_patterns.ORDER_NOW.search(clause) for clause in clauses):
        return "order"
    if _asks_to_add_to_cart(sentence):
        return "cart"
    if withholds_consent and so_far == "order":
        return "none"
    return so_far


def apply_plain_yes(parsed: ParsedShopperMessage, text: str, referents: MessageReferents) -> None:
    """Let an unqualified "yes" consent to the order that was proposed, or choose the only product on show."""
    if not shopper_message_patterns.YES.search(text) or parsed.wants or parsed.refuse:
        return
    qualifiers = (
        shopper_message_patterns.NEGATION,
        shopper_message_patterns.DEFERRED,
        shopper_message_patterns.WAIT,
        shopper_message_patterns.ORDINAL,
    )
    if any(qualifier.search(text) for qualifier in qualifiers):
        return
    # "OK, and I also need a kettle" is no consent.
    new_kinds = set(parsed.kinds) - set(referents.kinds)
    goes_on = parsed.area or parsed.quantity or parsed.compare or new_kinds
    changes_choice = referents.chosen_skus and set(parsed.take) - set(referents.chosen_skus)
    if ASKS_CONSENT in referents.asked and parsed.closing == "none" and not (goes_on or changes_choice):
        parsed.closing = "order"
    if not parsed.take and len(referents.shown) == 1:
        parsed.take = [referents.shown[0].sku]


def _withholds_consent(sentence: str, clauses: list[str]) -> bool:
    if shopper_message_patterns.WAIT.search(sentence):
        return True
    if shopper_message_patterns.DEFERRED.search(sentence) and shopper_message_patterns.ORDER.search(sentence):
        return True
    return any(
        shopper_message_patterns.NOT_YET.search(clause) and shopper_message_patterns.ORDER.search(clause)
        for clause in clauses
    )


def _asks_to_add_to_cart(sentence: str) -> bool:
    """Whether the cart is named, other than in a question about it or a refusal to add to it."""
    text = " ".join(sentence.split())
    text = shopper_message_patterns.NOT_INTO_CART.sub("", text)
    text = shopper_message_patterns.ABOUT_CART.sub("", text)
    return bool(shopper_message_patterns.CART.search(text))
