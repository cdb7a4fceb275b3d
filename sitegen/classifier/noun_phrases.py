"""Splits a product's or a collection's title into noun phrases, in English word order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from shoptwin.sitegen.catalog_generation.english_text import singular
from shoptwin.sitegen.classifier.product_name_translation import (
    ProductNameDictionary,
    TranslatedProductNameTerm,
    translate_to_english,
)
from shoptwin.sitegen.classifier.product_type_lexicon import type_lexicon
from shoptwin.sitegen.classifier.title_tokenizer import PHRASE_BREAK, WordSequence, stem, tokenize, word_lists

UNKNOWN_WORD = "?"
"""Stands for any word that is in no name, so that titles which differ only in such words share a cache entry."""
NounPhraseRole = Literal["main", "for", "with"]

# A nickname in quotation marks, or a phrase such as "oil-free"
_NAMES_NO_GOODS = re.compile(r'(?<!\S)["“„«][^"“”»]*["“”»]|\b\w+-free\b', re.IGNORECASE)
_MAX_TITLE_CHARACTERS = 200
_MIN_WORD_LETTERS = 3


class _StemmedWord(NamedTuple):
    """A word of a phrase."""

    stem: str
    is_plural: bool | None


@dataclass(frozen=True, slots=True)
class NounPhrase:
    """The stems of one part of a title. The last is usually the noun that the others narrow."""

    words: WordSequence
    plural: tuple[bool | None, ...]
    """Whether each word was written in the plural. None for a translated word, whose number is not known."""
    role: NounPhraseRole
    """In "case for phones with strap", the case is the main phrase."""


@lru_cache(maxsize=16_384)
def split_noun_phrases(
    title: str, language: ProductNameDictionary | None, *, is_list: bool = False
) -> tuple[NounPhrase, ...]:
    """The title's phrases. With `is_list`, as for a collection's title, "and" starts another phrase."""
    words = tokenize(_NAMES_NO_GOODS.sub(" ", title[:_MAX_TITLE_CHARACTERS]))
    if language:
        terms = list(translate_to_english(words, language))
        if language.compounds and not is_list:
            terms = list(_with_breaks_after_compounds(terms))
    else:
        terms = [TranslatedProductNameTerm((word,), translated=False) for word in words]
    phrases = []
    for role, phrase_terms in _split_at_joiners(terms, is_list):
        if language and language.head_first and _any_translated(phrase_terms):
            phrase_terms = _with_head_last(phrase_terms)
        if stemmed_words := _stem_words(phrase_terms):
            stems, plural = zip(*stemmed_words, strict=True)
            phrases.append(NounPhrase(stems, plural, role))
    return tuple(phrases)


def all_words(phrases: Iterable[NounPhrase]) -> list[str]:
    """The words of these phrases, in order."""
    words: list[str] = []
    for phrase in phrases:
        words += phrase.words
    return words


def _any_translated(terms: Sequence[TranslatedProductNameTerm]) -> bool:
    return any(term.translated for term in terms)


def _with_breaks_after_compounds(terms: Sequence[TranslatedProductNameTerm]) -> Iterator[TranslatedProductNameTerm]:
    """End a phrase at each compound, since what follows one only describes it: "Fahrradschloss Kette"."""
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        yield term
        if len(term.words) > 1 and following and following.words[0] not in word_lists().joiners:
            yield TranslatedProductNameTerm((PHRASE_BREAK,), translated=False)


def _split_at_joiners(
    terms: Sequence[TranslatedProductNameTerm], is_list: bool
) -> Iterator[tuple[NounPhraseRole, list[TranslatedProductNameTerm]]]:
    role: NounPhraseRole = "main"
    phrase: list[TranslatedProductNameTerm] = []
    for index, term in enumerate(terms):
        word = term.words[0]
        joiner = word_lists().joiners.get(word)
        if word == PHRASE_BREAK:
            yield role, phrase
            role = "main"
            phrase = []
        elif joiner and phrase and (is_list or joiner != "and") and not _is_inside_name(terms, index):
            yield role, phrase
            # After "and", the role stays the same.
            if joiner == "for":
                role = "for"
            elif joiner == "with":
                role = "with"
            phrase = []
        else:
            phrase.append(term)
    yield role, phrase


def _is_inside_name(terms: Sequence[TranslatedProductNameTerm], index: int) -> bool:
    """Whether the joiner at `index` is part of a name, as in "pestle and mortar" and "slip-on"."""
    before = stem(terms[index - 1].words[-1])
    joiner = terms[index].words[0]
    after = stem(terms[index + 1].words[0]) if index + 1 < len(terms) else ""
    triples = type_lexicon().word_triples
    return (before, joiner, after) in triples or (before, joiner, "") in triples


def _with_head_last(terms: list[TranslatedProductNameTerm]) -> list[TranslatedProductNameTerm]:
    """Reverse the order, except within runs of English words: "funda power bank" becomes "power bank case"."""
    reordered: list[TranslatedProductNameTerm] = []
    for is_foreign, run_terms in groupby(terms, key=lambda term: term.translated or term.words == ("of",)):
        run = [term for term in run_terms if term.words != ("of",)]
        if is_foreign:
            run.reverse()
        reordered = run + reordered
    return reordered


def _stem_words(terms: Sequence[TranslatedProductNameTerm]) -> list[_StemmedWord]:
    """The stems as the lexicon has them. Other English words become `UNKNOWN_WORD`, and the rest are dropped."""
    lexicon = type_lexicon()
    is_foreign = _any_translated(terms)
    stemmed: list[_StemmedWord] = []
    previous = ""
    for term in terms:
        for token in term.words:
            word = stem(token)
            is_plural = None if term.translated else singular(token) != token
            if _is_split_name(previous, word):
                stemmed[-1] = _StemmedWord(previous + word, is_plural)
            elif word in lexicon.joined_names and (word,) not in lexicon.names:
                stemmed += [_StemmedWord(half, is_plural) for half in lexicon.joined_names[word]]
            elif word in lexicon.words:
                stemmed.append(_StemmedWord(word, is_plural))
            elif token.isalpha() and len(token) >= _MIN_WORD_LETTERS and not is_foreign:
                stemmed.append(_StemmedWord(UNKNOWN_WORD, is_plural))
            else:
                word = ""
            previous = word
    return stemmed


def _is_split_name(first: str, second: str) -> bool:
    """Whether two words are a name that the lexicon has as one: "ear buds"."""
    if min(len(first), len(second)) < _MIN_WORD_LETTERS:
        return False
    names = type_lexicon().names
    return (first + second,) in names and (first, second) not in names
