"""Finds the kinds of product that a sentence asks for, and which part of the sentence is about each."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, head_noun
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedShopperMessage
from shoptwin.conversations.assistant.product_fact_mention_finder import (
    ProductFactMatcher,
    ProductFactSpan,
    find_term_occurrences,
    is_term_ruled_out,
)
from shoptwin.conversations.assistant.shopper_message_normalization import MessageReferents
from shoptwin.conversations.chat_common.chat_messages import ASKS_PRODUCT_TYPE

# The text directly before a noun that is clearly asked for: "I need ".
_DIRECT_REQUEST = re.compile(r"(?:\ban?|the|some|need|want|after|find|buy) $")


class ProductKindSentencePart(NamedTuple):
    """The part of a sentence that is about one kind, whose name is masked. The kind is "" if none is known yet."""

    kind: str
    text: str


class _ProductKindMention(NamedTuple):
    """A place in a sentence that names a kind or a collection."""

    start: int
    end: int
    name: str
    is_collection: bool = False


class ProductKindMentionParser:
    """Finds kinds of product in the sentences of one message."""

    def __init__(
        self,
        catalog: AssistantCatalogClient,
        matcher_for: Callable[[str], ProductFactMatcher],
        shop_kinds: Sequence[str],
        referents: MessageReferents,
    ) -> None:
        self._catalog = catalog
        self._matcher_for = matcher_for
        self._shop_kinds = shop_kinds
        self._referents = referents

    def split_by_kind(self, sentence: str, subject: str, parsed: ParsedShopperMessage) -> list[ProductKindSentencePart]:
        """Split a sentence into a part for each kind that it names, and add the kinds and any area to `parsed`.

        `subject` is the kind that the message was about so far. A sentence that names none is about that.
        """
        text = sentence.lower()
        mentions = self._find_mentions(text, subject)
        requested = self._requested_by_full_name(text, mentions, subject, parsed)
        for match, kinds in self._requested_by_head_noun(text, subject):
            if _is_inside_other_name(match, mentions):
                continue
            if len(kinds) == 1:
                requested = sorted([*requested, _ProductKindMention(match.start(), match.end(), kinds[0])])
            else:
                parsed.area = head_noun(kinds[0])
        parsed.kinds += [mention.name for mention in requested if mention.name not in parsed.kinds]
        if not requested:
            return [ProductKindSentencePart(subject, sentence)]
        return _split_between(sentence, requested)

    def _find_mentions(self, text: str, subject: str) -> list[_ProductKindMention]:
        """Every full name of a kind in the text. Collections count only while the message has no subject."""
        mentions = []
        for kind in self._shop_kinds:
            for match in find_term_occurrences(kind, text):
                mentions.append(_ProductKindMention(match.start(), match.end(), kind))
        for title in self._catalog.collections:
            if not subject:
                for match in find_term_occurrences(title, text):
                    mentions.append(_ProductKindMention(match.start(), match.end(), title, is_collection=True))
        return mentions

    def _requested_by_full_name(
        self, text: str, mentions: list[_ProductKindMention], subject: str, parsed: ParsedShopperMessage
    ) -> list[_ProductKindMention]:
        """The mentions that ask for a kind, from left to right. The first collection becomes `parsed.area`."""
        requested = []
        for mention in sorted(mentions, key=lambda mention: (mention.start, mention.is_collection)):
            if any(_takes_precedence(other, mention) for other in mentions):
                continue
            if mention.is_collection:
                parsed.area = parsed.area or mention.name
                continue
            # In "chocolate biscuits", the first kind only describes the second.
            describes_next = any(other.start == mention.end + 1 and not other.is_collection for other in mentions)
            if not describes_next and self._is_request(text, mention, subject, parsed):
                requested.append(mention)
                subject = mention.name
        return requested

    def _is_request(self, text: str, mention: _ProductKindMention, subject: str, parsed: ParsedShopperMessage) -> bool:
        """Whether a mention asks for that kind. Milk may be what is wanted, or what it must be free from."""
        if not subject:
            is_avoided = shopper_message_patterns.ALLERGY.search(text) and is_term_ruled_out(
                text, mention.start, mention.end
            )
            return not (is_avoided and is_allergen(mention.name))
        facts = self._facts_overlapping(text, mention.start, mention.end, subject)
        if any(fact.end - fact.start > mention.end - mention.start for fact in facts):
            return False
        before = text[: mention.start]
        is_introduced = bool(
            shopper_message_patterns.INTRODUCES_PRODUCT_TYPE.search(before)
            and not shopper_message_patterns.AS_INGREDIENT.search(before)
        )
        if facts:
            return is_introduced and bool(_DIRECT_REQUEST.search(before))
        is_known = mention.name in (*self._referents.kinds, *parsed.kinds)
        return is_introduced or is_known or ASKS_PRODUCT_TYPE in self._referents.asked

    def _requested_by_head_noun(self, text: str, subject: str) -> Iterator[tuple[re.Match[str], list[str]]]:
        """Each place that asks for a product by a head noun such as "mug", with the kinds that it may mean."""
        for head in dict.fromkeys(map(head_noun, self._shop_kinds)):
            for match in find_term_occurrences(head, text):
                if subject and self._facts_overlapping(text, match.start(), match.end(), subject):
                    continue
                before = text[: match.start()]
                starts_sentence = shopper_message_patterns.SENTENCE_START.match(before)
                if starts_sentence and not shopper_message_patterns.ENDS_NOUN.match(text, match.end()):
                    continue
                kinds = [kind for kind in self._shop_kinds if head_noun(kind) == head]
                under_way = [kind for kind in self._referents.kinds if kind in kinds]
                if shopper_message_patterns.ASKS_FOR.search(before) or (under_way and before.endswith("the ")):
                    yield match, under_way[:1] or kinds

    def _facts_overlapping(self, text: str, start: int, end: int, kind: str) -> list[ProductFactSpan]:
        return [span for span in self._matcher_for(kind).find_spans(text) if span.start < end and start < span.end]


def is_allergen(noun: str) -> bool:
    """Whether a noun, in the singular or the plural, is an allergen that the assistant knows."""
    allergens = (*shopper_message_patterns.ALLERGENS, *shopper_message_patterns.ALLERGEN_SYNONYMS)
    return any(noun.removesuffix("s") == allergen.removesuffix("s") for allergen in allergens)


def _takes_precedence(other: _ProductKindMention, mention: _ProductKindMention) -> bool:
    """Whether `other` covers `mention` and is the better reading: a longer name, or a kind against a collection."""
    if not (other.start <= mention.start and mention.end <= other.end):
        return False
    is_longer = other.end - other.start > mention.end - mention.start
    return is_longer or (mention.is_collection and not other.is_collection)


def _is_inside_other_name(match: re.Match[str], mentions: list[_ProductKindMention]) -> bool:
    for mention in mentions:
        # "A casserole" is a product, even if a collection has exactly that name.
        is_namesake = mention.is_collection and (mention.start, mention.end) == match.span()
        if mention.start < match.end() and match.start() < mention.end and not is_namesake:
            return True
    return False


def _split_between(sentence: str, mentions: list[_ProductKindMention]) -> list[ProductKindSentencePart]:
    """Mask the mentions, and cut the sentence at the last end of a clause between each two."""
    text = sentence.lower()
    for mention in mentions:
        marker = shopper_message_patterns.PRODUCT_TYPE_MARKER * (mention.end - mention.start)
        sentence = sentence[: mention.start] + marker + sentence[mention.end :]
    cuts = [0]
    for left, right in pairwise(mentions):
        clause_ends = [
            match.start() for match in shopper_message_patterns.CLAUSE_END.finditer(text, left.end, right.start)
        ]
        cuts.append(max(clause_ends, default=right.start))
    cuts.append(len(sentence))
    return [
        ProductKindSentencePart(mention.name, sentence[start:end])
        for mention, (start, end) in zip(mentions, pairwise(cuts), strict=True)
    ]
