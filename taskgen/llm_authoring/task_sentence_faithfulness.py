"""Checks that a model's sentence asks for what its wish's checks require, and for nothing more.

No rule can tell what an unforeseen word demands, so a sentence may use only the wish's own terms and listed words.
The patterns here are matched against normalised text, in which "I'd" is "i d" and "$40.50" is "40 50".
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.taskgen.goal_wording import NUMBER_WORDS
from shoptwin.taskgen.llm_authoring.task_authoring_prompt import LlmWrittenShopperRequest
from shoptwin.taskgen.store_policy_questions import policy_questions_for
from shoptwin.taskgen.task_draft_validation import mentions_term, term_pattern
from shoptwin.taskgen.task_errand_model import Errand
from shoptwin.taskgen.task_random_choices import Draw

_NEUTRAL_WORDS = """i d m ll s we me my our you your the a an of in into to for from by at on with and also
    then please could can would will it that this is are be like need want just too next finally first after
    well as thanks thank there"""
_BUYING_WORDS = """add put get find pick grab choose cart bag basket trolley shopping item items product
    products something thing anything any one them unit units piece pieces pair collection range section
    category department stock available made colour color size material brand looking some"""
_QUESTION_WORDS = """tell know let find out check what how much many long does do have has take takes cost
    costs fee price charge shop s store delivery shipping postage order orders item items day days back return
    returns returning send sending if it get up number"""
_INTO_CART = re.compile(r"\b(?:add|put|cart|bag|basket|trolley)\b")
_CHEAPEST = re.compile(r"\b(?:cheapest|least expensive|lowest priced?)\b")
# "for at most", "costing no more than", "or less".
_PRICE_LIMIT = re.compile(
    r"\b(?:(?:for |costs? |costing |priced )?(?:at most|no more than|up to|or less|or under|maximum of))\b"
)
_CURRENCY = re.compile(r"\b(?:dollars?|pounds?|euros?|usd|gbp|eur|each|apiece)\b")
# For each policy question, the patterns that a sentence must all match to be asking it.
_REQUIRED_PATTERNS = {
    "shipping.fee": (r"standard", r"cost|fee|price|charge|much"),
    "shipping.express_fee": (r"express", r"cost|fee|price|charge|much"),
    "shipping.max_days": (r"standard", r"most|longest|maximum", r"days|long"),
    "shipping.free_over": (r"free", r"spend|minimum|threshold"),
    "returns.days": (r"return|back", r"days|long"),
    "returns.fee": (r"return|back", r"cost|fee|price|charge|much"),
    "returns.refund_days": (r"refund", r"days|long"),
}
# A digit, or a word that asks, limits or denies. "t" is the end of "don't".
_REQUEST_SIGNS = re.compile(
    r"\d|\?|\b(?:add|put|buy|order|need|want|find|get|looking|look|search|only|must|should|under|budget|cheap\w*|afford\w*"
    r"|prefer\w*|like|love|hate|allerg\w*|no|not|t|by|before|please|help|shopping for|interested)\b"
)
_MAX_REPORTED_WORDS = 8


def find_sentence_mismatches(draw: Draw, wish: LlmWrittenShopperRequest, errand: Errand) -> Iterator[str]:
    """Each way in which the wish's sentence differs from its fields, worded to follow "the sentence"."""
    sentence = f" {normalize_words(wish.sentence.lower())} "
    if wish.kind == "question":
        return _question_mismatches(draw, wish, sentence)
    return _purchase_mismatches(draw, wish, errand, sentence)


def opening_has_request(draw: Draw, opening: str) -> bool:
    """Whether a journey's opening sentence could be taken for a wish or a constraint."""
    words = f" {normalize_words(opening)} "
    if "?" in opening or _REQUEST_SIGNS.search(words):
        return True
    shop_terms = list(draw.catalog.by_type)
    for key in ("colour", "material", "brand"):
        shop_terms += draw.catalog.fact_values.get(key, ())
    return any(term and mentions_term(words, term) for term in shop_terms)


def _question_mismatches(draw: Draw, wish: LlmWrittenShopperRequest, sentence: str) -> Iterator[str]:
    question = policy_questions_for(draw.shop)[wish.name].question
    patterns = _REQUIRED_PATTERNS.get(wish.name, ())
    if not patterns or not all(re.search(pattern, sentence) for pattern in patterns):
        yield f"does not ask {question}"
    pattern_words = " ".join(patterns).replace("|", " ")
    yield from _unexpected_words(sentence, f"{_QUESTION_WORDS} {normalize_words(question)} {pattern_words}")


def _purchase_mismatches(draw: Draw, wish: LlmWrittenShopperRequest, errand: Errand, sentence: str) -> Iterator[str]:
    """Strike out the words for each of the wish's fields in turn. What remains may only be listed words."""
    remaining = sentence
    terms = filter(None, (*errand.required_terms, wish.within))
    for term in sorted(terms, key=len, reverse=True):
        if not mentions_term(remaining, term):
            yield f"does not mention {term!r}"
        remaining = re.sub(term_pattern(term), " ", remaining, count=1)
    if not _INTO_CART.search(remaining):
        yield f"does not say to add it to the {draw.catalog.layout.cart_word}"

    if wish.cheapest:
        remaining, says_cheapest = _CHEAPEST.subn(" ", remaining)
        if not says_cheapest:
            yield "does not say cheapest"

    if wish.max_price:
        price = f"{Decimal(str(wish.max_price)):.2f}"
        remaining, says_price = re.subn(_price_pattern(price), " ", remaining, count=1)
        remaining = _CURRENCY.sub(" ", remaining)
        remaining, says_limit = _PRICE_LIMIT.subn(" ", remaining)
        is_per_item = wish.quantity == 1 or re.search("each|apiece", wish.sentence)
        if not (says_price and says_limit and is_per_item):
            yield f"does not say that each may cost at most {price}"

    quantity_pattern = rf"\b(?:{wish.quantity}|{NUMBER_WORDS[wish.quantity]})\b"
    remaining, says_quantity = re.subn(quantity_pattern, " ", remaining, count=1)
    if wish.quantity == 1:
        if re.search(r"\b(?:items|products|units|pieces|some|them)\b", remaining):
            yield "does not make plain that one is wanted"
    elif not says_quantity or " one " in remaining:
        yield f"does not say that {wish.quantity} are wanted"

    yield from _unexpected_words(remaining, f"{_BUYING_WORDS} {normalize_words(wish.attribute)}")


def _price_pattern(price: str) -> str:
    """A regular expression for a price with two decimals. "40.50" may also be written "40.5" or "40"."""
    whole, _, cents = price.partition(".")
    if cents.endswith("0"):
        return rf"\b{whole}(?: {cents}|(?: {cents[0]})?)\b"
    return rf"\b{whole} {cents}\b"


def _unexpected_words(text: str, allowed_words: str) -> Iterator[str]:
    allowed = {*_NEUTRAL_WORDS.split(), *allowed_words.split()}
    if unexpected := [word for word in dict.fromkeys(text.split()) if word not in allowed]:
        listed = ", ".join(unexpected[:_MAX_REPORTED_WORDS])
        yield f"has words that its fields do not cover, so leave them out: {listed}"
