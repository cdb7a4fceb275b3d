"""Tells ordinary words, which are in a dictionary and are nobody's name, from names and invented words."""

from functools import cache, lru_cache
from math import log10
from pathlib import Path

import spylls.hunspell
from wordfreq import available_languages, get_frequency_dict

# Frequencies are on the Zipf scale: 3 is once in a million words, and each step is a factor of ten.
_VERY_COMMON_ZIPF = 6.0
_MIN_ORDINARY_ZIPF = 2.0
_RARE_ZIPF = 1.5
_BRITISH_TO_AMERICAN = (("our", "or"), ("ise", "ize"), ("tre", "ter"), ("ellery", "elry"), ("ogue", "og"), ("yj", "aj"))
# wordfreq has one list for the forms of Norwegian, and one for Bosnian, Croatian and Serbian.
_LANGUAGE_ALIASES = {"no": "nb", "nn": "nb", "hr": "sh", "sr": "sh", "bs": "sh"}


def dictionary_language(tag: str) -> str:
    """The code of the word list for a language tag such as "de-AT". It is English if there is no such list."""
    language = tag.replace("_", "-").partition("-")[0].lower()
    language = _LANGUAGE_ALIASES.get(language, language)
    return language if language in available_languages() else "en"


@lru_cache(maxsize=100_000)
def is_ordinary_word(word: str, language: str) -> bool:
    """Whether the word, in any case, is an everyday word of English or of `language`, and not only a name."""
    word = word.lower().replace("’", "'")
    if _is_english_word(word):
        return True
    if language == "en":
        return False
    # No list of another language marks names. A name is about as frequent in English; a word is not.
    frequency = _zipf_frequency(word, language)
    if frequency < _MIN_ORDINARY_ZIPF or frequency - _zipf_frequency(word, "en") < 1:
        return False
    return not _english_dictionary().lookup(word.title())


def is_very_common_word(word: str) -> bool:
    """Whether it is an English word such as "the" or "on", which occurs at least once in a thousand."""
    return _zipf_frequency(word, "en") >= _VERY_COMMON_ZIPF


def is_rare_word(word: str, language: str) -> bool:
    """Whether the word is so uncommon that finding it in two places is no coincidence."""
    word = word.lower()
    frequency = max(_zipf_frequency(word, language), _zipf_frequency(word, "en"))
    return frequency < _RARE_ZIPF and not _is_english_word(word)


def _is_english_word(word: str) -> bool:
    if not word.isascii():
        return False
    american_spellings = [word.replace(british, american) for british, american in _BRITISH_TO_AMERICAN]
    return any(_english_dictionary().lookup(spelling) for spelling in {word, *american_spellings})


def _zipf_frequency(word: str, language: str) -> float:
    frequency = get_frequency_dict(language).get(word.casefold(), 0)
    return log10(frequency) + 9 if frequency else 0


@cache
def _english_dictionary() -> spylls.hunspell.Dictionary:
    """SCOWL's American list, which holds names only with their capitals."""
    path = Path(spylls.hunspell.__file__).parent / "data/en/en_US"
    return spylls.hunspell.Dictionary.from_files(str(path))
