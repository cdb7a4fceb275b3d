"""Splitting text into the words that search indexes and looks for."""

import re
import unicodedata

_UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uf900-\ufaff"
"""Thai, Chinese and Japanese put no spaces between words, so each character counts as one."""
# A number such as "1.5", one character of an unspaced script, or a run of other letters.
_WORD = re.compile(rf"[0-9]+(?:\.[0-9]+)?|[{_UNSPACED}]|[^\W0-9_{_UNSPACED}]+")
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:\.[0-9]+)?")
# Apostrophes, the soft hyphen and combining accents.
_IGNORED_CHARACTERS = re.compile("['’\u00ad\u0300-\u036f]")


def search_words(text: str) -> list[str]:
    """The words of a text, without case, accents or apostrophes. "500g" is two words and "1.5" is one."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower().replace("'", ""))
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    without_accents = _IGNORED_CHARACTERS.sub("", decomposed)
    return _WORD.findall(unicodedata.normalize("NFC", without_accents))
