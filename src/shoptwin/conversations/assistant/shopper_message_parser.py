"""The assistant's rule-based parser of a shopper's message. The simulated shopper shares no code with it."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import (
    FACET_KEYS,
    AssistantCatalogClient,
    AssistantVariantView,
    head_noun,
)
from shoptwin.conversations.assistant.assistant_product_search import SHORTLIST_SIZE
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedRequirement, ParsedShopperMessage
from shoptwin.conversations.assistant.product_fact_mention_finder import ProductFactMatcher, find_term_occurrences
from shoptwin.conversations.assistant.requested_product_kind_parser import ProductKindMentionParser, is_allergen
from shoptwin.conversations.assistant.requested_purchase_stage import apply_plain_yes, parse_purchase_step
from shoptwin.conversations.assistant.shopper_message_normalization import (
    MessageReferents,
    MessageWithProductsMasked,
    mask_product_references,
    normalize_message,
    shown_offers_of,
    split_sentences,
)
from shoptwin.conversations.assistant.shopper_requirement_parser import parse_requirements
from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, PRICE

_MAX_AFTERTHOUGHT_WORDS = 8
_MAX_SYNONYM_LOOKUPS = 4
# The word after an article, which may be the shopper's own name for a kind: "couch" in "a couch".
_INTRODUCED_NOUN = re.compile(r"\b(?:an?|some|new) (?:[a-z-]+ )??([a-z-]{3,})\b")


class ShopperProductQuestion(NamedTuple):
    """A question about products that have been shown, such as "is the first one heavy?"."""

    offers: list[AssistantVariantView] | None
    """Empty where it says only "it" or "they", and None where it names one that has not been shown."""
    text: str


class ShopperMessageParser:
    """Parses messages with the words that the shop has for its kinds of product and their facts."""

    def __init__(self, catalog: AssistantCatalogClient) -> None:
        self._catalog = catalog
        self._matchers: dict[str, ProductFactMatcher] = {}

    def parse(self, message: str, referents: MessageReferents) -> ParsedShopperMessage:
        """Read the kinds, requirements, choices and purchase step in a message."""
        masked = mask_product_references(normalize_message(message), referents, self._catalog)
        text = masked.text.lower()
        parsed = ParsedShopperMessage()
        subject = self._read_sentences(masked, referents, parsed)
        if not (subject or parsed.area):
            parsed.kinds += self._kinds_by_synonym(text)[:1]
        parsed.quantity = _parse_quantity(text, parsed, referents)
        if referents.shown and shopper_message_patterns.CHEAPER.search(text) and not parsed.take:
            lowest_price = min(offer.price for offer in referents.shown[:SHORTLIST_SIZE])
            max_price = max(lowest_price - Decimal("0.01"), 0)
            parsed.wants.append(ParsedRequirement(goods=subject, key=PRICE, op="at_most", value=str(max_price)))
        if shopper_message_patterns.UNDO.search(text) and not (masked.references or parsed.wants):
            parsed.refuse = list(referents.chosen_skus[-1:])
        apply_plain_yes(parsed, text, referents)
        return parsed

    def extract_questions(self, message: str, referents: MessageReferents) -> tuple[list[ShopperProductQuestion], str]:
        """The questions about products that have been shown, and the message without them."""
        rest = normalize_message(message)
        masked = mask_product_references(rest, referents, self._catalog)
        if not referents.kinds:
            return [], message
        questions = []
        for sentence in split_sentences(masked.text):
            if question := self._as_question(sentence.text, masked.offers_in(sentence), referents):
                questions.append(question)
                rest = _blank_out(rest, sentence.start, sentence.end)
        return questions, rest if questions else message

    def extract_unwanted_kinds(self, message: str, referents: MessageReferents) -> tuple[list[str], str]:
        """The kinds that a message turns down, as in "not a kettle", and the message without those words."""
        rest = normalize_message(message)
        masked = mask_product_references(rest, referents, self._catalog)
        unwanted = []
        for match in shopper_message_patterns.UNWANTED.finditer(masked.text.lower()):
            if kind := self._unwanted_kind(match[1], referents):
                unwanted.append(kind)
                rest = _blank_out(rest, match.start(), match.end())
        return unwanted, rest if unwanted else message

    def matcher_for(self, kind: str) -> ProductFactMatcher:
        """The matcher for a kind's facts. The first call for a kind reads its products from the shop."""
        if kind not in self._matchers:
            self._matchers[kind] = ProductFactMatcher(self._catalog.vocabulary(kind))
        return self._matchers[kind]

    def _read_sentences(
        self, masked: MessageWithProductsMasked, referents: MessageReferents, parsed: ParsedShopperMessage
    ) -> str:
        """Add what each sentence says to `parsed`. Returns the kind that the message ends on, or ""."""
        shop_kinds = self._catalog.kinds(re.findall(r"[a-z]{4,}", masked.text.lower()))
        kind_parser = ProductKindMentionParser(self._catalog, self.matcher_for, shop_kinds, referents)
        subject = referents.kinds[0] if referents.kinds else ""
        # What is said before the product is named is about it too.
        default_kind = subject or _first_kind(masked.text, kind_parser)
        for sentence in split_sentences(masked.text):
            text = sentence.text.lower()
            offers = masked.offers_in(sentence)
            parsed.complete |= bool(shopper_message_patterns.NO_MORE_REQUIREMENTS.search(text))
            parsed.closing = parse_purchase_step(text, parsed.closing)
            if len(offers) > 1 and shopper_message_patterns.COMPARE.search(text):
                parsed.compare = [offer.sku for offer in offers]
                spans = self.matcher_for(subject).find_spans(text)
                parsed.keys = [span.keys[0] for span in spans if span.value is None]
                continue
            if offers:
                _read_choice(text, offers, parsed)
            wants = []
            for part in kind_parser.split_by_kind(sentence.text, subject, parsed):
                subject = part.kind
                wants += self._requirements_in(part.text, part.kind or default_kind, text, referents.asked)
            parsed.wants += wants
            if parsed.wants and not (wants or offers) and _is_softening_afterthought(text):
                parsed.wants[-1].must = False
        return subject

    def _requirements_in(self, part: str, kind: str, sentence: str, asked: Sequence[str]) -> list[ParsedRequirement]:
        if not kind and shopper_message_patterns.ALLERGY.search(sentence):
            matcher = ProductFactMatcher({ALLERGENS: []})
        else:
            matcher = self.matcher_for(kind)
        wants = []
        for want in parse_requirements(part, matcher, asked):
            # Until a product is named, a colour or a material counts only where it is ruled out.
            if kind or want.key not in FACET_KEYS or want.op == "not":
                wants.append(want.model_copy(update={"goods": kind}))
        return wants

    def _as_question(
        self, sentence: str, offers: list[AssistantVariantView], referents: MessageReferents
    ) -> ShopperProductQuestion | None:
        # An ordinal that is still unmasked is beyond the end of the list.
        text, unshown_count = shopper_message_patterns.ORDINAL.subn("it", sentence.lower())
        for kind in referents.kinds:
            text, count = re.subn(rf"\bthe (?:{re.escape(kind)}|{re.escape(head_noun(kind))})s?\b", "it", text)
            if count:
                # "The mug" is the chosen mug, or else all the mugs on show.
                shown = shown_offers_of(kind, referents, self._catalog)
                chosen = [offer for offer in shown if offer.sku in referents.chosen_skus]
                offers = offers + (chosen or shown)
        if not shopper_message_patterns.QUESTION.search(text):
            return None
        if shopper_message_patterns.COMPARE.search(text) or shopper_message_patterns.CART.search(text):
            return None
        if unshown_count and not offers:
            return ShopperProductQuestion(None, text)
        return ShopperProductQuestion(offers, text)

    def _unwanted_kind(self, words: str, referents: MessageReferents) -> str | None:
        """The kind that the words after "not" name, unless they are more likely a material or an allergen."""
        shop_kinds = self._catalog.kinds()
        is_fact_value = False
        if referents.kinds:
            is_fact_value = any(span.value for span in self.matcher_for(referents.kinds[0]).find_spans(words))
        for kind in referents.kinds:
            if _is_exactly(kind, words) or _is_exactly(head_noun(kind), words):
                return kind
        if is_fact_value or is_allergen(words):
            return None
        return next((kind for kind in shop_kinds if _is_exactly(kind, words)), None)

    def _kinds_by_synonym(self, text: str) -> list[str]:
        kinds = []
        for word in _INTRODUCED_NOUN.findall(text)[:_MAX_SYNONYM_LOOKUPS]:
            if kind := self._catalog.kind_for_synonym(word):
                kinds.append(kind)
        return kinds


def _first_kind(text: str, kind_parser: ProductKindMentionParser) -> str:
    for sentence in split_sentences(text):
        for part in kind_parser.split_by_kind(sentence.text, "", ParsedShopperMessage()):
            if part.kind:
                return part.kind
    return ""


def _read_choice(sentence: str, offers: list[AssistantVariantView], parsed: ParsedShopperMessage) -> None:
    """Record whether a sentence takes or refuses the offers that it names. The first clause to name one decides."""
    clauses = re.split(r"[;:]|\bbut\b", sentence)
    clause = next(clause for clause in clauses if shopper_message_patterns.PRODUCT_NAME_MARKER in clause)
    skus = [offer.sku for offer in offers]
    if shopper_message_patterns.REJECTS_PRODUCT.search(clause):
        parsed.refuse += skus
    elif shopper_message_patterns.CHOOSES_PRODUCT.search(clause) or not sentence.endswith("?"):
        parsed.take += skus


def _is_softening_afterthought(sentence: str) -> bool:
    """Whether a sentence such as "It's not essential." makes the requirement before it a preference."""
    return len(sentence.split()) <= _MAX_AFTERTHOUGHT_WORDS and bool(
        shopper_message_patterns.SOFT_PREFERENCE.search(sentence)
    )


def _parse_quantity(text: str, parsed: ParsedShopperMessage, referents: MessageReferents) -> int:
    """How many units the shopper asks for, or 0 if they do not say."""
    match = shopper_message_patterns.QUANTITY.search(text) or _find_loose_quantity(text, parsed, referents)
    if match is None:
        return 0
    if match[1] in shopper_message_patterns.NUMBERS:
        return shopper_message_patterns.NUMBERS.index(match[1]) + 1
    return int(match[1])


def _find_loose_quantity(text: str, parsed: ParsedShopperMessage, referents: MessageReferents) -> re.Match[str] | None:
    """Find a quantity that names no product: "two mugs", or a bare "make it two"."""
    for match in shopper_message_patterns.HOW_MANY.finditer(text):
        number, noun = match.groups()
        if noun:
            names_kind = any(_is_exactly(head_noun(kind), head_noun(noun)) for kind in parsed.kinds)
            if names_kind and number != "one" and noun.endswith("s"):
                return match
        elif referents.chosen_skus and not parsed.wants:
            # A bare number counts units once something is chosen, unless it was read as a size or a price.
            return match
    return None


def _is_exactly(term: str, text: str) -> bool:
    """Whether the whole text is the term, in the singular or the plural."""
    return any(match[0] == text for match in find_term_occurrences(term, text))


def _blank_out(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]
