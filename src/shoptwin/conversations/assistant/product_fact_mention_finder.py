"""Finds the names and values of product facts in a text, by the words that the shop has for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import ProductFactVocabulary
from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    PRICE,
    parse_base_quantity,
    split_list_fact,
)
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS

_FUNCTION_WORDS = ("and", "with", "without", "for", "the", "not", "one", "only", "any", "all", "free")
_MAX_WORDS_IN_NAME = 4
"""A value with more words is a sentence, and is not split into parts."""


@dataclass(frozen=True)
class ProductFactSpan:
    """A stretch of text that is a fact's name, such as "colour", or a value, such as "red"."""

    start: int
    end: int
    keys: tuple[str, ...]
    """The facts that it may belong to."""
    value: str | None = None
    """None where a fact is only named."""
    is_partial: bool = False
    """It is only some words of a value, which can rule the value out but not ask for it."""


class ProductFactMatcher:
    """An index of one kind's vocabulary, by how a shopper would write each name and value."""

    def __init__(self, vocabulary: ProductFactVocabulary) -> None:
        self.vocabulary = vocabulary
        self._key_by_name = _index_names(vocabulary)
        self._values_by_spelling = _index_values(vocabulary)
        self._keys_by_partial_value = self._index_partial_values()
        self._dimensions_by_key: dict[str, set[str]] = {}
        for key, values in vocabulary.items():
            quantities = map(parse_base_quantity, values)
            self._dimensions_by_key[key] = {quantity.dimension for quantity in quantities if quantity}

    def is_flag(self, key: str) -> bool:
        """Whether a fact takes no values but Yes and No, so that to name it is to ask for it."""
        return key in self.vocabulary and set(self.vocabulary[key]) <= {"Yes", "No"}

    def find_spans(self, text: str) -> list[ProductFactSpan]:
        """The names and values in a lower-case text, from left to right. Of two that overlap, the longer is kept."""
        kept: list[ProductFactSpan] = []
        for span in sorted(self._candidate_spans(text), key=partial(_precedence, text=text)):
            if all(span.end <= other.start or other.end <= span.start for other in kept):
                kept.append(span)
        return sorted(kept, key=lambda span: span.start)

    def keys_measured_like(self, value: str) -> tuple[str, ...]:
        """The facts that have values of the same dimension as this one: width and depth for "35 cm"."""
        quantity = parse_base_quantity(value)
        if quantity is None:
            return ()
        return tuple(key for key, dimensions in self._dimensions_by_key.items() if quantity.dimension in dimensions)

    def _candidate_spans(self, text: str) -> Iterator[ProductFactSpan]:
        for name, key in self._key_by_name.items():
            for match in find_term_occurrences(name, text):
                yield ProductFactSpan(*match.span(), (key,))
        for spelling, value_by_key in self._values_by_spelling.items():
            for match in find_term_occurrences(spelling, text):
                first_value = next(iter(value_by_key.values()))
                yield ProductFactSpan(*match.span(), tuple(value_by_key), first_value)
        if shopper_message_patterns.NEGATION.search(text):
            for words, keys in self._keys_by_partial_value.items():
                for match in find_term_occurrences(words, text):
                    if keys and is_term_ruled_out(text, *match.span()):
                        yield ProductFactSpan(*match.span(), tuple(keys), words, is_partial=True)
        if ALLERGENS in self.vocabulary:
            for synonym, allergen in shopper_message_patterns.ALLERGEN_SYNONYMS.items():
                for match in find_term_occurrences(synonym, text):
                    # "No wheat" is an allergy to gluten, and "wheat noodles" is not.
                    if is_term_ruled_out(text, *match.span()):
                        yield ProductFactSpan(*match.span(), (ALLERGENS,), allergen)

    def _index_partial_values(self) -> dict[str, list[str]]:
        """The facts that each part of a value belongs to, as "cast iron" does through "enamelled cast iron"."""
        keys_by_words: dict[str, list[str]] = {}
        for spelling, value_by_key in self._values_by_spelling.items():
            for words in _word_runs(spelling):
                if words in self._values_by_spelling or words in self._key_by_name:
                    continue
                keys = keys_by_words.setdefault(words, [])
                keys += [key for key in value_by_key if key not in (*keys, BRAND, *SET_VALUED_FACTS)]
        return keys_by_words


def is_term_ruled_out(text: str, start: int, end: int) -> bool:
    """Whether the term between `start` and `end` is negated, or named as an allergy."""
    before = last_clause(text[:start])
    return bool(
        shopper_message_patterns.ALLERGY.search(before + text[start : end + len(" intolerant")])
        or re.search(r"allergic to [\w ,]*$", text[:start])
        or shopper_message_patterns.NEGATION.search(before)
        or shopper_message_patterns.NEGATION_AFTER.search(text[end:])
    )


def find_term_occurrences(term: str, text: str) -> Iterator[re.Match[str]]:
    """Each place where a term stands as whole words: singular or plural, with a hyphen or a space."""
    # A shop can have thousands of terms, and compiling a pattern costs far more than this test.
    if all(word.removesuffix("fe").removesuffix("f") in text for word in _singular_words(term)):
        return _term_pattern(term).finditer(text)
    return iter(())


def last_clause(text: str) -> str:
    """What follows the last comma, "and", "but" or the like."""
    return shopper_message_patterns.CLAUSE_END.split(text)[-1]


def _index_names(vocabulary: ProductFactVocabulary) -> dict[str, str]:
    """The fact that each name means. A fact's own name wins over another's alias."""
    keys = (*vocabulary, PRICE)
    key_by_name = {}
    for key in keys:
        for alias in shopper_message_patterns.FACT_NAME_ALIASES.get(key, ()):
            key_by_name[alias] = key
    for key in keys:
        key_by_name[key.lower()] = key
        key_by_name[key.lower().replace("color", "colour")] = key
    return key_by_name


def _index_values(vocabulary: ProductFactVocabulary) -> dict[str, dict[str, str]]:
    """For each value in lower case, the facts that have it and how each of them writes it."""
    index: dict[str, dict[str, str]] = {}
    for key, values in vocabulary.items():
        for value in _single_values(key, values):
            # A measure is read as a number with a unit, unless it is a range such as "2-3 years".
            is_measure = "-" not in value[1:] and parse_base_quantity(value)
            if value not in ("Yes", "No", "None") and not is_measure:
                index.setdefault(value.lower().rstrip("."), {})[key] = value
    return index


def _single_values(key: str, values: list[str]) -> list[str]:
    """A fact's values, with lists such as "Eggs, gluten" taken apart. Every common allergen counts as a value."""
    singles = []
    for value in values:
        singles += split_list_fact(value) if key in SET_VALUED_FACTS else [value]
    if key == ALLERGENS:
        singles += shopper_message_patterns.ALLERGENS
    return singles


def _word_runs(value: str) -> list[str]:
    """The runs of words in a name such as "enamelled cast iron". None starts or ends with a word such as "and"."""
    words = value.split()
    if len(words) > _MAX_WORDS_IN_NAME or not all(word.isalpha() and len(word) > 2 for word in words):
        return []
    runs = []
    for start, end in combinations(range(len(words) + 1), 2):
        if words[start] not in _FUNCTION_WORDS and words[end - 1] not in _FUNCTION_WORDS:
            runs.append(" ".join(words[start:end]))
    return runs


def _precedence(span: ProductFactSpan, text: str) -> tuple[int, bool, bool]:
    """A sort key: the longest span first, then a value before a name, then the likelier reading."""
    length = span.end - span.start
    # "Egg" is a variety in "egg pasta", and an allergen in "no eggs".
    is_unlikely = (ALLERGENS in span.keys) != is_term_ruled_out(text, span.start, span.end)
    return -length, span.value is None, is_unlikely


@lru_cache(maxsize=16_384)
def _singular_words(term: str) -> list[str]:
    singular = term.removesuffix("s") if len(term) > 3 else term
    return singular.replace("-", " ").split(" ")


@lru_cache(maxsize=16_384)
def _term_pattern(term: str) -> re.Pattern[str]:
    stem = "[- ]".join(map(re.escape, _singular_words(term)))
    # "Knife" also matches "knives", and "shelf" also matches "shelves".
    stem = re.sub(r"(?<=\w\w[aeil])(fe?)$", r"(?:\1|ves)", stem)
    plural = "(?:e?s)?" if len(term) > 2 else ""
    return re.compile(rf"(?<![\w'])(?:{stem}){plural}(?![\w']|[.,]\d)")
