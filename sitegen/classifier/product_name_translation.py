"""Detects a shop's language, and translates its names for goods into English ones."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from shoptwin.sitegen.classifier.title_tokenizer import (
    CLASSIFIER_DATA_FOLDER,
    PHRASE_BREAK,
    WordSequence,
    list_name_by_word,
    tokenize,
)
from shoptwin.sitegen.presets.preset_files import read_bundled_yaml

_MAX_ENTRY_WORDS = 4
_MIN_PART_LETTERS = 3
"""For a part of a compound, or a word without its ending."""
_MIN_HEAD_LETTERS = 4
"""For the last part of a compound whose first part is not known."""
_COMPOUND_LINKS = ("", "s", "e", "n", "en", "er")
"""The letters that may stand between the parts of a compound, as the "e" does in "Hundebett"."""
_MIN_SHARE_OF_TEXTS = 0.25
_MIN_NOUN_LETTERS = 4
_MIN_DISTINCT_WORDS = 3
_COMMON_ENGLISH_WORDS = frozenset(("the", "with", "this", "your", "that", "from", "are", "our", "to", "it", "is", "of"))


@dataclass(frozen=True, eq=False)
class ProductNameDictionary:
    """One language's names for goods, and the rules by which its words inflect and combine."""

    code: str
    entries: Mapping[WordSequence, WordSequence]
    """The English for each word or fixed phrase."""
    words: frozenset[str]
    """All the words of those entries."""
    endings: tuple[tuple[str, str], ...]
    """Pairs of an inflected ending and what replaces it in the dictionary form."""
    common: frozenset[str]
    """Frequent small words, which show that a text is in the language."""
    joiners: Mapping[str, str]
    """The English for its words for "and", "for", "with" and "of"."""
    compounds: bool
    """Whether its nouns are written together, with the head last."""
    head_first: bool
    """Whether a noun comes before the words that narrow it."""


@dataclass(frozen=True)
class TranslatedProductNameTerm:
    """A word or a fixed phrase of a text: in English if the dictionary has it, or else as it was written."""

    words: WordSequence
    translated: bool


@cache
def translation_dictionaries() -> Mapping[str, ProductNameDictionary]:
    """The dictionary of each language by its code, from `translations.txt` and `languages.yaml`."""
    settings = read_bundled_yaml("languages", CLASSIFIER_DATA_FOLDER)
    entries: dict[str, dict[WordSequence, WordSequence]] = {code: {} for code in settings}
    for line in (CLASSIFIER_DATA_FOLDER / "translations.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        english, columns = line.split(":")
        meaning = tuple(tokenize(english))
        for code, column in zip(settings, columns.split("|"), strict=True):
            for entry in filter(str.strip, column.split(",")):
                entries[code].setdefault(tuple(tokenize(entry)), meaning)
    return {code: _make_dictionary(code, entries[code], settings[code]) for code in settings}


def detect_language(texts: Sequence[str], is_english: Callable[[str], bool]) -> ProductNameDictionary | None:
    """The language other than English that a fair share of the texts are in. Each text is one product's."""
    text_counts: Counter[str] = Counter()
    word_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        words = set(tokenize(text))
        foreign_words = {word for word in words if not is_english(word)}
        is_english_prose = len(words & _COMMON_ENGLISH_WORDS) > 2
        for code, language in translation_dictionaries().items():
            nouns = {
                word for word in foreign_words if len(word) >= _MIN_NOUN_LETTERS and _translate_word(word, language)
            }
            small_words = foreign_words & language.common
            is_in_language = len(small_words) > 1 or (bool(nouns) and not is_english_prose)
            text_counts[code] += is_in_language
            recognised = nouns | small_words
            if nouns:
                recognised |= foreign_words.intersection(language.joiners)
            word_counts[code].update(recognised)
    # One word in every title is a name, so several different ones are needed.
    min_distinct_words = min(_MIN_DISTINCT_WORDS, (len(texts) + 1) // 2)
    likely_codes = [
        code
        for code, text_count in text_counts.items()
        if text_count >= _MIN_SHARE_OF_TEXTS * len(texts) and len(word_counts[code]) >= min_distinct_words
    ]
    if not likely_codes:
        return None
    best_code = max(likely_codes, key=lambda code: word_counts[code].total())
    return translation_dictionaries()[best_code]


def translate_to_english(words: Sequence[str], language: ProductNameDictionary) -> Iterator[TranslatedProductNameTerm]:
    """The text in its own order, with English for each word or phrase that is known."""
    forms = tuple(_dictionary_form(word, language) for word in words)
    position = 0
    while position < len(words):
        word = words[position]
        phrase = _longest_phrase_at(forms, position, language)
        if phrase:
            yield TranslatedProductNameTerm(language.entries[phrase], translated=True)
        elif joiner := language.joiners.get(word):
            yield TranslatedProductNameTerm((joiner,), translated=False)
        elif meaning := _translate_word(word, language):
            yield TranslatedProductNameTerm(meaning, translated=True)
        else:
            yield TranslatedProductNameTerm((word,), translated=False)
        position += len(phrase) or 1


def _longest_phrase_at(forms: WordSequence, start: int, language: ProductNameDictionary) -> WordSequence:
    """The longest entry of two or more words that begins at `start`. Empty if there is none."""
    last_end = min(len(forms), start + _MAX_ENTRY_WORDS)
    for end in range(last_end, start + 1, -1):
        if forms[start:end] in language.entries:
            return forms[start:end]
    return ()


@lru_cache(maxsize=65_536)
def _translate_word(word: str, language: ProductNameDictionary) -> WordSequence:
    """The English for one word, which may be a compound. Empty if it is not known."""
    if word == PHRASE_BREAK or word in language.common:
        return ()
    if meaning := _look_up(word, language):
        return meaning
    if not language.compounds:
        return ()
    for cut in range(_MIN_PART_LETTERS, len(word) - _MIN_PART_LETTERS + 1):
        head_meaning = _look_up(word[cut:], language)
        if not head_meaning:
            continue
        first_part = word[:cut]
        for link in _COMPOUND_LINKS:
            if first_meaning := _look_up(first_part.removesuffix(link), language):
                return first_meaning + head_meaning
        if len(word) - cut >= _MIN_HEAD_LETTERS:
            return (first_part, *head_meaning)
    return ()


def _look_up(word: str, language: ProductNameDictionary) -> WordSequence:
    """The English for a word in any inflection. Empty if it has no entry."""
    for form in _possible_forms(word, language):
        if (form,) in language.entries:
            return language.entries[(form,)]
    return ()


@lru_cache(maxsize=65_536)
def _dictionary_form(word: str, language: ProductNameDictionary) -> str:
    """The form in which the dictionary has a word, or else the word itself."""
    for form in _possible_forms(word, language):
        if form in language.words:
            return form
    return word


def _possible_forms(word: str, language: ProductNameDictionary) -> Iterator[str]:
    yield word
    for ending, replacement in language.endings:
        if word.endswith(ending):
            form = word.removesuffix(ending) + replacement
            if len(form) >= _MIN_PART_LETTERS:
                yield form


def _make_dictionary(
    code: str, entries: Mapping[WordSequence, WordSequence], settings: Mapping[str, Any]
) -> ProductNameDictionary:
    endings = []
    for rule in settings["endings"].split():
        ending, _, replacement = rule.partition(">")
        endings.append((ending, replacement))
    return ProductNameDictionary(
        code=code,
        entries=entries,
        words=frozenset(chain.from_iterable(entries)),
        endings=tuple(endings),
        common=frozenset(tokenize(settings["common"])),
        joiners=list_name_by_word(settings["joiners"]),
        compounds=settings.get("compounds", False),
        head_first=settings.get("head_first", False),
    )
