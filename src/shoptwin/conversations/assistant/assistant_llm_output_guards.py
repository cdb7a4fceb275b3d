"""Checks on a model's output for a node. Each returns the reason to refuse the output, or None."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal, InvalidOperation

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.assistant.parsed_shopper_message import ALL_IN_PRICE, ParsedShopperMessage
from shoptwin.conversations.assistant.product_fact_mention_finder import ProductFactMatcher
from shoptwin.conversations.assistant.shopper_requirement_parser import parse_requirements
from shoptwin.conversations.chat_common.product_constraints import PRICE, TOTAL

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# The "1. " or "2) " that numbers a list.
_LIST_NUMBER = re.compile(r"(?m)^\s*\d[.)]\s")
# A capitalised word that does not start a sentence or a line.
_PROPER_NAME = re.compile(r"(?<![.!?:\n] )(?<!^)(?<!\n)\b[A-Z][a-z]{2,}")
_MONEY_KEYS = (PRICE, TOTAL, ALL_IN_PRICE)
_MAX_VALUE_CHARS = 200
_AMOUNT_LIMIT = 10**12


def find_unusable_interpretation(
    parsed: ParsedShopperMessage, catalog: AssistantCatalogClient, kinds: Sequence[str], skus: Collection[str]
) -> str | None:
    """Find a kind, SKU or requirement that the shop does not have.

    The assistant could not go on with one of those, so this is checked even when the guards are off.
    """
    unknown_names = set(parsed.kinds) - set(catalog.kinds())
    unknown_names |= {parsed.area} - {"", *catalog.collections}
    if unknown_names:
        return f"the shop has no {min(unknown_names)!r}"
    unknown_skus = {*parsed.take, *parsed.refuse, *parsed.compare} - set(skus)
    if unknown_skus:
        return f"{min(unknown_skus)!r} was never shown"
    keys = set(_MONEY_KEYS)
    for kind in (*kinds, *parsed.kinds):
        keys.update(catalog.vocabulary(kind))
    for want in parsed.wants:
        if want.key not in keys or len(want.value) > _MAX_VALUE_CHARS or not (want.value or want.withdrawn):
            return f"there is no such requirement on {want.key!r}"
        if want.key in _MONEY_KEYS and want.value and not _is_amount(want.value):
            return f"{want.value!r} is no amount"
    return None


def find_missing_consent(by_model: ParsedShopperMessage, by_rule: ParsedShopperMessage) -> str | None:
    """Refuse a model's reading that the shopper wants to order, unless the rules read the message that way too."""
    if by_model.closing == "order" and by_rule.closing != "order":
        return "the shopper did not say to order"
    return None


def find_invented_claim(
    text: str, node_input: Mapping[str, object], offers: Sequence[AssistantVariantView], matcher: ProductFactMatcher
) -> str | None:
    """Find an offer that `text` leaves out, or a number, name or fact in it that the node was not given."""
    source = json.dumps(node_input, ensure_ascii=False)
    for offer in offers:
        if offer.title not in text:
            return f"it does not name {offer.title!r}"
    if numbers := find_invented_numbers(text, source):
        return f"it invents the number {numbers[0]}"
    for name in _PROPER_NAME.findall(text):
        if name.lower() not in source.lower():
            return f"it invents the name {name!r}"
    # What is said of an offer runs from its title to the next title, or to the end of the line.
    in_order = sorted(offers, key=lambda offer: text.index(offer.title))
    starts = [text.index(offer.title) for offer in in_order]
    for offer, start, end in zip(in_order, starts, [*starts[1:], len(text)], strict=False):
        description = text[start + len(offer.title) : end].partition("\n")[0]
        if problem := _find_false_fact(description.replace("’", "'"), offer, matcher):
            return problem
    return None


def find_invented_numbers(text: str, source: str) -> list[str]:
    """The numbers in `text` that `source` lacks, other than those that number a list."""
    known = {_normalize_number(number) for number in _NUMBER.findall(source)}
    numbers = _NUMBER.findall(_LIST_NUMBER.sub("", text))
    return [number for number in numbers if _normalize_number(number) not in known]


def _find_false_fact(description: str, offer: AssistantVariantView, matcher: ProductFactMatcher) -> str | None:
    """Read a description as if it were a shopper's requirements, and find one that the offer does not meet."""
    for sentence in shopper_message_patterns.SENTENCE_END.split(description):
        for claim in parse_requirements(sentence, matcher):
            if claim.key in (TOTAL, ALL_IN_PRICE) or claim.withdrawn:
                continue
            # The parser reads any allergen as one to avoid, also in "contains milk".
            if claim.op == "lacks" and re.search(r"allergens|contains", description.lower()):
                continue
            constraint = claim.constraint
            # It also reads any price as a budget.
            if claim.key == PRICE and not shopper_message_patterns.UPPER_BOUND.search(description):
                constraint = constraint.but(op="is")
            if not constraint.met_by(offer.facts):
                return f"it says of {offer.title!r} that {constraint}"
    return None


def _normalize_number(text: str) -> str:
    """One spelling for each number: "1,200.50" gives "1200.5"."""
    digits = text.replace(",", "")
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _is_amount(text: str) -> bool:
    try:
        return 0 <= Decimal(text) < _AMOUNT_LIMIT
    except InvalidOperation:
        return False
