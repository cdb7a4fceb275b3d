"""Compares names and codes across case, spacing and punctuation."""

import re
import unicodedata

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words

# What may stand between the words of any name: nothing, spaces, one joining mark, or "&".
_NAME_JOINER = re.compile(r"\s*|[-_.+'’·–]|\s*&\s*")
_DASHES = re.compile("[–—]")


def name_tokens(text: str) -> list[str]:
    """The normalized words of a text, with digits split from letters: "Tent-2P" gives tent, 2, p."""
    return re.findall(r"\d+|[^\d ]+", normalize_words(text))


def name_key(text: str) -> str:
    """A key that is the same for a name in any case, spacing or slug."""
    return "".join(name_tokens(text))


def strip_diacritics(text: str) -> str:
    """The text without accents, and with full-width letters as plain ones. Case and punctuation stay."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(character for character in decomposed if not unicodedata.category(character).startswith("M"))


def find_name_spellings(name: str, text: str) -> list[str]:
    """The places where the text has the name as whole words, each as it is written there.

    Its words may be run together, or parted as in a slug, or by the name's own punctuation. Other punctuation ends
    a name: "Go north. Pine is soft" does not name North Pine.
    """
    text = strip_diacritics(text).replace("ß", "ss")
    own_punctuation = _punctuation(strip_diacritics(name))
    letters_with_gaps = r"[\W_]{0,5}".join(map(re.escape, name_key(name)))
    spellings = []
    # The lookahead finds overlapping matches too, so one that is refused hides no other.
    for match in re.finditer(f"(?=({letters_with_gaps}))", text, re.IGNORECASE):
        start, end = match.span(1)
        gaps = re.findall(r"[\W_]+", match[1])
        is_joined = all(_NAME_JOINER.fullmatch(gap) or _punctuation(gap) <= own_punctuation for gap in gaps)
        if is_joined and _is_word_edge(text, start) and _is_word_edge(text, end):
            spellings.append(match[1])
    return spellings


def has_code(code: str, text: str, *, is_wordlike: bool) -> bool:
    """Whether the text has the code as a whole. Its own separators may change or go, but it gains none.

    A word-like code, such as MUG-2, could be a part of any handle or title, so it has to be written as the store does.
    """
    code = strip_diacritics(code)
    text = strip_diacritics(text)
    parts = re.findall(r"[^\W_]+", code)
    if is_wordlike and len(parts) > 1:
        return re.search(rf"(?<![\w-]){re.escape(code)}(?![\w-])", text) is not None
    own_punctuation = re.escape("".join(sorted(_punctuation(code))))
    separator = rf"(?:[-_./ ]|[{own_punctuation} ]*)"
    spelling = separator.join(map(re.escape, parts))
    # It must not touch a letter or a digit, nor be the decimals of a number.
    return re.search(rf"(?<![^\W_])(?<!\d\.){spelling}(?![^\W_])", text, re.IGNORECASE) is not None


def _punctuation(text: str) -> set[str]:
    return set(re.findall(r"[^\w\s]", _DASHES.sub("-", text)))


def _is_word_edge(text: str, position: int) -> bool:
    """Whether a word starts or ends here. That includes the joins in "mug2" and "myMug"."""
    if position in (0, len(text)):
        return True
    before = text[position - 1]
    after = text[position]
    if not (before.isalnum() and after.isalnum()):
        return True
    return before.isdecimal() != after.isdecimal() or (before.islower() and after.isupper())
