"""Finds the evidence in a description, and the hints in a table of details."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary, translate_to_english
from shoptwin.sitegen.classifier.product_type_evidence import ProductTypeEvidence
from shoptwin.sitegen.classifier.product_type_lexicon import STRENGTH_LIKELY, type_lexicon
from shoptwin.sitegen.classifier.title_tokenizer import (
    PHRASE_BREAK,
    WordSequence,
    is_rarely_goods,
    stem,
    tokenize,
    word_lists,
)
from shoptwin.sitegen.presets.product_type_presets import ProductType

# The strength of a type's first mention: if no other type is mentioned, if others follow, and if one came before
_ONLY_MENTION_STRENGTH = 0.8
_FIRST_MENTION_STRENGTH = 0.5
_LATER_MENTION_STRENGTH = 0.35
_REPEAT_BONUS = 0.2
_INTRODUCTION_BONUS = 0.4
_MAX_STRENGTH = 1.1
_WORDS_BEFORE_OTHER_GOODS = frozenset(("for", "with", "to", "your", "on", "in", "over", "under", "any", "as", "like"))
"""What follows one of these is not the product: "goes with jeans"."""
_OTHER_GOODS_DISTANCE_WORDS = 3
_INTRODUCTION_DISTANCE_WORDS = 6
_MIN_LOANWORD_LETTERS = 5
_MAX_HINT_WORDS = 3


class _ProductMentionInDescription(NamedTuple):
    """A name of goods in a description."""

    start: int
    """The index of its first word."""
    types: list[ProductType]
    """Its possible meanings."""


@lru_cache(maxsize=16_384)
def evidence_from_description(text: str, language: ProductNameDictionary | None) -> ProductTypeEvidence:
    """The types that a description mentions.

    One counts for more if it is mentioned alone or first, mentioned again, or introduced as "this …" or "is a …".
    """
    words = _english_stems(text, language)
    mentions = _find_mentions(words)
    mentions_one_type = len({mention.types[0] for mention in mentions}) == 1
    strengths: dict[ProductType, float] = {}
    for start, types in mentions:
        if mentions_one_type:
            initial_strength = _ONLY_MENTION_STRENGTH
        elif not strengths:
            initial_strength = _FIRST_MENTION_STRENGTH
        else:
            initial_strength = _LATER_MENTION_STRENGTH
        is_introduced = _is_introduction(words[max(0, start - _INTRODUCTION_DISTANCE_WORDS) : start])
        for product_type in types:
            if product_type in strengths:
                strengths[product_type] += _REPEAT_BONUS
            else:
                strengths[product_type] = initial_strength
            if is_introduced:
                strengths[product_type] += _INTRODUCTION_BONUS
    evidence = ProductTypeEvidence()
    for product_type, strength in strengths.items():
        evidence.add_type(product_type, min(strength, _MAX_STRENGTH))
    return evidence


@lru_cache(maxsize=16_384)
def count_hints(text: str) -> Counter[ProductType]:
    """How many different hints of each type the text has, such as "ISBN" and "publisher" for a book."""
    words = tuple(map(stem, tokenize(text)))
    types_by_hint = type_lexicon().hints
    hints_found: dict[WordSequence, list[ProductType]] = {}
    for length in range(1, _MAX_HINT_WORDS + 1):
        for start in range(len(words) - length + 1):
            run = words[start : start + length]
            if run in types_by_hint:
                hints_found[run] = types_by_hint[run]
    return Counter(chain.from_iterable(hints_found.values()))


def _english_stems(text: str, language: ProductNameDictionary | None) -> WordSequence:
    if language is None:
        return tuple(map(stem, tokenize(text)))
    words: list[str] = []
    for term in translate_to_english(tokenize(text), language):
        # A short word that is also English is more likely the language's own: the German "hat".
        if term.translated or len(term.words[0]) >= _MIN_LOANWORD_LETTERS:
            words += term.words
    return tuple(map(stem, words))


def _find_mentions(words: WordSequence) -> list[_ProductMentionInDescription]:
    """The names that may mean the product itself, in the order of the text."""
    lexicon = type_lexicon()
    accessories = word_lists().accessories
    mentions = []
    # Names are matched by their ends, so the text is read backwards.
    end = len(words)
    modifies_next_noun = False
    while end:
        noun = lexicon.name_ending_at(words, end) if words[end - 1] in lexicon.words else words[end - 1 : end]
        start = end - len(noun)
        types = []
        if noun in lexicon.names and not is_rarely_goods(noun):
            types = [name.product_type for name in lexicon.names[noun] if name.strength >= STRENGTH_LIKELY]
        if types and not modifies_next_noun:
            words_before = words[max(0, start - _OTHER_GOODS_DISTANCE_WORDS) : start]
            if _WORDS_BEFORE_OTHER_GOODS.isdisjoint(words_before):
                mentions.append(_ProductMentionInDescription(start, list(dict.fromkeys(types))))
        modifies_next_noun = bool(types) or noun[-1] in accessories
        end = start
    return mentions[::-1]


def _is_introduction(words_before: WordSequence) -> bool:
    """Whether the words before a name present it as the text's subject, as "this light" and "is a warm" do."""
    for index in reversed(range(len(words_before))):
        word = words_before[index]
        follows_is = index > 0 and words_before[index - 1] == "is"
        if word in word_lists().introducers or (word in ("a", "an") and follows_is):
            return True
        if word in _WORDS_BEFORE_OTHER_GOODS or word in (PHRASE_BREAK, "of", "the", "a", "an"):
            return False
    return False
