"""Finds the phrases, such as "merino wool", and the ids that a text offers as an answer."""

import re
from collections.abc import Iterator

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer

STOP_WORDS = frozenset(
    """a about according after all also an and approximately are as at be because before being both but by each exactly
    for from has have here i if in is it its just more most of on only or overall per roughly s so that the then there
    these they this though to under was we were when where which while with you your""".split()  # noqa: SIM905
)
"""Words that change neither what a number counts nor what a phrase means."""
_LEAD_IN_WORDS = frozenset(
    """answer called come described edition entry fabric field fit give given keep kept list listed made marked read
    material row run say said shop show shown simply state stated store stored use value wood 100""".split()  # noqa: SIM905
)
"""Words with which a reply leads up to a value. They are in the singular."""
_TO_BRITISH = {"gray": "grey", "aluminum": "aluminium", "color": "colour", "fiber": "fibre", "center": "centre"}
# Separators, quotes and dashes, but not an apostrophe or a hyphen inside a word.
_PUNCTUATION = re.compile(r"[,:;\"“”*|()\[\]=]| ['‘]|['’](?!\w)|\s[-–—]\s|—")
# Optional letters, then digits: "TRK1234567890", "TRK 1234 5678", "1234567890". The word "ID" is not part of an id.
_ID = re.compile(r"(?<!\w)((?:(?!ID )[A-Z]{1,4}[ -]|[A-Za-z]{1,4}-?)?)(\d{3,}(?:[ -]\d{2,})*)(?!\w)")
_MAX_DIGIT_COUNT_DIFFERENCE = 2
# The last letter of "mugs", but not of "glass" or "gas".
_PLURAL_S = re.compile(r"(?<=..[^s])s$")


def phrase_key(phrase: str) -> str:
    """A key that all wordings of a phrase share: "in the fridge" and "Fridge" have the same one."""
    words = _normalised_words(phrase)
    content_words = [word for word in words if word not in STOP_WORDS]
    return " ".join(content_words or words)


def find_phrases(text: str, expected: ExpectedAnswer) -> set[str]:
    """The keys of the shop's phrases in the text. The longest is taken, so "merino wool" is not also "wool"."""
    return {key for key, _ in _phrases_with_neighbours(text, expected)}


def has_qualified_phrase(text: str, expected: ExpectedAnswer) -> bool:
    """Whether a word beside one of the shop's phrases may change it, as in "faux leather" or "wool and silk"."""
    harmless = (STOP_WORDS | _harmless_words(expected)) - {"and", "or"}
    return any(not harmless.issuperset(neighbours) for _, neighbours in _phrases_with_neighbours(text, expected))


def answer_phrase_key(value: str, expected: ExpectedAnswer) -> str:
    """The key of an `Answer:` line's value, without the harmless words around it, as "made in Peru" has."""
    words = phrase_key(value).split()
    harmless = _harmless_words(expected)
    for key in map(phrase_key, _known_phrases(expected)):
        key_words = key.split()
        # Words are joined without spaces, so that "hard back" matches "hardback".
        given = "".join(word for word in words if word in key_words or word not in harmless)
        essential = "".join(word for word in key_words if word not in harmless)
        if given in ("".join(key_words), essential or key):
            return key
    return " ".join(words)


def find_ids(text: str, expected: ExpectedAnswer) -> set[str]:
    """The ids in the text that have about as many digits as the expected one. One without letters is given its."""
    expected_id = normalise_id(expected.value)
    expected_letters = re.sub(r"\d", "", expected_id)
    expected_digit_count = len(expected_id) - len(expected_letters)
    ids = set()
    for letters, number in _ID.findall(text):
        found_id = normalise_id(f"{letters or expected_letters}{number}")
        digit_count = sum(map(str.isdigit, found_id))
        if abs(digit_count - expected_digit_count) <= _MAX_DIGIT_COUNT_DIFFERENCE:
            ids.add(found_id)
    return ids


def normalise_id(text: str) -> str:
    """An id in upper case, without spaces or hyphens."""
    return re.sub(r"\W", "", text).upper()


def _normalised_words(text: str) -> list[str]:
    """The words in lower case, in the singular and in British spelling."""
    words = []
    for word in normalize_words(text).split():
        singular = word if word in STOP_WORDS else _PLURAL_S.sub("", word)
        words.append(_TO_BRITISH.get(singular, singular))
    return words


def _harmless_words(expected: ExpectedAnswer) -> set[str]:
    """The words that may stand beside a value: lead-in words, the fact's name, and the shop's own sentences."""
    shop_text = " ".join([*expected.source[-1:], expected.context])
    shop_words = set(_normalised_words(shop_text))
    value_words = set(" ".join(_known_phrases(expected)).split())
    return (shop_words - value_words) | _LEAD_IN_WORDS


def _known_phrases(expected: ExpectedAnswer) -> list[str]:
    """The expected value and its rivals, normalised, the longest first."""
    phrases = {" ".join(_normalised_words(phrase)) for phrase in (expected.value, *expected.rivals)}
    return sorted(phrases, key=lambda phrase: (-len(phrase), phrase))


def _phrases_with_neighbours(text: str, expected: ExpectedAnswer) -> Iterator[tuple[str, list[str]]]:
    """The key of each known phrase in the text, and the words next to it with no punctuation between."""
    for part in _PUNCTUATION.split(text):
        words = " ".join(_normalised_words(part))
        # "Checked" may be a fabric's pattern, but not in "I checked".
        remaining = re.sub(r" i (?:ve |have )?\w+ed ", " ", f" {words} ")
        for phrase in _known_phrases(expected):
            before, found, after = remaining.partition(f" {phrase} ")
            if found:
                yield phrase_key(phrase), [*before.split()[-1:], *after.split()[:1]]
                remaining = remaining.replace(f" {phrase} ", " it ")
