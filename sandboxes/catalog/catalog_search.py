"""Full-text search: which products a shopper's words find, and how well each answers them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray
from pyroaring import FrozenBitMap

from shoptwin.sandboxes.catalog.catalog_index_reader import NO_PRODUCTS, CatalogIndex, bitmap_to_array
from shoptwin.sandboxes.catalog.catalog_index_writer import (
    HEAD_NOUN_SET,
    MAX_TITLE_WORDS,
    WORD_ANYWHERE_SET,
    WORD_IN_TAGS_SET,
    WORD_IN_TITLE_SET,
)
from shoptwin.sandboxes.catalog.search_tokenizer import search_words
from shoptwin.sandboxes.catalog.search_vocabulary import SearchVocabulary

MAX_QUERY_WORDS = 32
STOP_WORDS = frozenset(("a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"))
"""Words that count towards a product's rank, but that it need not have."""
_MAX_CORRECTIONS = 8
_MAX_COMPLETION_CANDIDATES = 60
_MAX_SYNONYM_WORDS = 3
_SCORE_UNIT = MAX_TITLE_WORDS + 1
"""More than any title's length, which therefore only breaks ties."""

# What a term adds to a product's score, by where the product has it. The weights add up.
_TAG_WEIGHT = 2
_TITLE_WEIGHT = 4
_TITLE_WITHOUT_SYNONYM_WEIGHT = 1
_HEAD_NOUN_WEIGHT = 3

SearchPhrase = tuple[str, ...]


@dataclass(frozen=True)
class ProductSearchTerm:
    """One or more of the shopper's words that stand for one thing, such as "frying pan"."""

    words: SearchPhrase
    synonyms: tuple[SearchPhrase, ...] = ()

    @property
    def phrases(self) -> tuple[SearchPhrase, ...]:
        """The shopper's own words, then their synonyms."""
        return (self.words, *self.synonyms)


@dataclass(frozen=True)
class SearchHits:
    """The products that a search found, by number, and the terms to rank them by."""

    members: FrozenBitMap
    terms: tuple[ProductSearchTerm, ...] = ()
    corrected: str | None = None
    """What was searched for instead, if the catalog lacks a word that was typed."""


class CatalogSearch:
    """Finds and ranks a catalog's products by words, with stemming, synonyms and spelling correction."""

    def __init__(self, index: CatalogIndex, synonyms: Sequence[Sequence[str]]) -> None:
        """Each group of `synonyms` holds names that stand for one another."""
        self._index = index
        groups = []
        product_counts: dict[str, int] = {}
        for names in synonyms:
            phrases = [tuple(search_words(name)) for name in names]
            groups.append(phrases)
            # A synonym can be mistyped too, so the vocabulary has its words even if no product does.
            for phrase in phrases:
                product_counts |= dict.fromkeys(phrase, 0)
        self._vocabulary = SearchVocabulary(product_counts | index.sizes(WORD_ANYWHERE_SET))
        self._synonyms: dict[SearchPhrase, list[SearchPhrase]] = defaultdict(list)
        for phrases in groups:
            for phrase in phrases:
                self._synonyms[self._stems(phrase)] += [other for other in phrases if other and other != phrase]

    def find(self, text: str) -> SearchHits:
        """The products that have every word in some form, or else those whose SKU the text is."""
        terms = list(self._split_into_terms(text))
        known_terms = [term for term in terms if self._matching(term)]
        found = self._matching_all(known_terms)
        is_corrected = False
        for position, term in enumerate(terms):
            if term in known_terms or term.words[0] in STOP_WORDS:
                continue
            if by_sku := self._matching_sku(text):
                return SearchHits(by_sku)
            terms[position] = self._correct(term, found)
            found = found & self._matching(terms[position])
            is_corrected = True
        found = self._matching_all(terms) if terms else NO_PRODUCTS
        if not found:
            found = self._matching_sku(text)
        if is_corrected and found:
            return SearchHits(found, tuple(terms), corrected=_query_text(terms))
        return SearchHits(found, tuple(terms))

    def scores(self, hits: SearchHits, among: FrozenBitMap) -> NDArray[np.int32]:
        """The relevance of each product in `among`, in order. Scores are whole, so that every machine ranks alike.

        A word counts for more the rarer it is and the nearer to the title it stands. Of equals, the
        shorter title is the better answer.
        """
        title_lengths = self._index.column("title words")
        totals = np.zeros(len(title_lengths), dtype=np.int32)
        for term in dict.fromkeys(hits.terms):
            match_count = max(1, len(self._matching(term)))
            rarity = 1 + round(4 * math.log2(self._index.product_count / match_count))
            head_nouns = [phrase[-1:] for phrase in term.phrases]
            for weight, members in (
                (_TAG_WEIGHT, self._with_any_phrase(term.phrases, WORD_IN_TAGS_SET)),
                (_TITLE_WEIGHT, self._with_any_phrase(term.phrases, WORD_IN_TITLE_SET)),
                (_TITLE_WITHOUT_SYNONYM_WEIGHT, self._with_phrase(term.words, WORD_IN_TITLE_SET)),
                (_HEAD_NOUN_WEIGHT, self._with_any_phrase(head_nouns, HEAD_NOUN_SET)),
            ):
                boosted = members & among
                # Points that every product would get change no rank.
                if 0 < len(boosted) < len(among):
                    totals[bitmap_to_array(boosted)] += _SCORE_UNIT * weight * rarity
        numbers = bitmap_to_array(among)
        return (totals[numbers] - title_lengths[numbers]).astype(np.int32)

    def completions(self, text: str, count: int) -> list[str]:
        """Up to `count` whole queries for one that is still being typed. Each of them finds something."""
        *earlier_words, prefix = search_words(text)[:MAX_QUERY_WORDS] or [""]
        context = self.find(" ".join(earlier_words)) if earlier_words else SearchHits(self._index.all_products)
        if context.corrected:
            earlier_words = context.corrected.split()
        last_words = self._complete_word(prefix, context.members)[:count]
        if last_words:
            return [" ".join([*earlier_words, word]) for word in last_words]
        corrected = self.find(text).corrected
        return [corrected] if corrected else []

    def shorter_queries(self, text: str, count: int) -> list[str]:
        """For words that find nothing together, up to `count` subsets of them that do, the longest first."""
        terms = [term for term in self._split_into_terms(text) if term.words[0] not in STOP_WORDS]
        term_counts: dict[str, int] = {}
        # The last word is likeliest to name the thing that is wanted.
        for first in reversed(terms):
            kept: set[ProductSearchTerm] = set()
            members = self._index.all_products
            for term in (first, *terms):
                if narrower := members & self._matching(term):
                    members = narrower
                    kept.add(term)
            if first in kept:
                query = _query_text([term for term in terms if term in kept])
                term_counts[query] = len(kept)
        return sorted(term_counts, key=lambda query: -term_counts[query])[:count]

    def _complete_word(self, prefix: str, among: FrozenBitMap) -> list[str]:
        """The tags of these products that start with `prefix`, commonest first, and only one form of each word."""
        if not prefix:
            return []
        product_counts = {}
        for word in self._vocabulary.completions(prefix)[:_MAX_COMPLETION_CANDIDATES]:
            if product_count := self._index.members(WORD_IN_TAGS_SET, word).intersection_cardinality(among):
                product_counts[word] = product_count
        by_stem: dict[str, str] = {}
        for word in sorted(product_counts, key=lambda word: -product_counts[word]):
            by_stem.setdefault(self._vocabulary.stem(word), word)
        return list(by_stem.values())

    def _split_into_terms(self, text: str) -> Iterator[ProductSearchTerm]:
        words = search_words(text)[:MAX_QUERY_WORDS]
        while words:
            phrase = self._leading_phrase(words)
            yield self._term_for(phrase)
            words = words[len(phrase) :]

    def _leading_phrase(self, words: Sequence[str]) -> SearchPhrase:
        """The longest start of the words that has synonyms, or else the first word."""
        for length in range(_MAX_SYNONYM_WORDS, 1, -1):
            phrase = tuple(words[:length])
            if self._stems(phrase) in self._synonyms:
                return phrase
        return (words[0],)

    def _term_for(self, phrase: SearchPhrase) -> ProductSearchTerm:
        synonyms = self._synonyms.get(self._stems(phrase), ())
        return ProductSearchTerm(phrase, tuple(synonyms))

    def _correct(self, term: ProductSearchTerm, among: FrozenBitMap) -> ProductSearchTerm:
        """The likeliest spelling of an unknown word that one of these products has, or else the term as it is."""
        if len(term.words) == 1:
            for phrase in self._vocabulary.corrections(term.words[0])[:_MAX_CORRECTIONS]:
                correction = self._term_for(phrase)
                if self._matching(correction).intersect(among):
                    return correction
        return term

    def _matching_sku(self, text: str) -> FrozenBitMap:
        return FrozenBitMap(self._index.numbers_for_sku(text.strip()))

    def _matching_all(self, terms: Sequence[ProductSearchTerm]) -> FrozenBitMap:
        """The products that match every term. Stop words count only if there is nothing else."""
        required = [term for term in terms if len(term.words) > 1 or term.words[0] not in STOP_WORDS]
        return reduce(and_, map(self._matching, required or terms), self._index.all_products)

    def _matching(self, term: ProductSearchTerm) -> FrozenBitMap:
        # A synonym that is only mentioned in passing does not make a product what was asked for.
        return self._with_phrase(term.words, WORD_ANYWHERE_SET) | self._with_any_phrase(term.phrases, WORD_IN_TAGS_SET)

    def _with_any_phrase(self, phrases: Sequence[SearchPhrase], set_kind: str) -> FrozenBitMap:
        return reduce(or_, (self._with_phrase(phrase, set_kind) for phrase in phrases))

    def _with_phrase(self, phrase: SearchPhrase, set_kind: str) -> FrozenBitMap:
        """The products that have all the phrase's words, in any order."""
        return reduce(and_, (self._with_word(word, set_kind) for word in phrase))

    def _with_word(self, word: str, set_kind: str) -> FrozenBitMap:
        """The products that have any form of the word."""
        members = NO_PRODUCTS
        for form in self._vocabulary.forms(word):
            members = members | self._index.members(set_kind, form)
        return members

    def _stems(self, phrase: SearchPhrase) -> SearchPhrase:
        return tuple(map(self._vocabulary.stem, phrase))


def _query_text(terms: Sequence[ProductSearchTerm]) -> str:
    return " ".join(" ".join(term.words) for term in terms)
