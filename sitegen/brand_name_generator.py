"""Coins names that sound local and belong to nobody, from the start of one surname and the end of another."""

import re
from collections import Counter
from collections.abc import Iterable
from random import Random

from wordfreq import zipf_frequency

from shoptwin.sitegen.catalog_generation.english_text import slug

# Splits a surname into its first syllable, its middle and its last syllable.
_SURNAME = re.compile(
    r"([^aeiouy]{0,3}[aeiouy]{1,2}[^aeiouy]??)([a-z]*?)([^aeiouy][aeiouy]{1,2}(?:[^aeiouy]{0,3}|[^aeiouy][aeiou]))"
)
# A name that starts with "Mc", repeats a pair of letters, or has a part that may offend.
_UNSUITABLE = re.compile(
    r"^mc|(..)\1|anal|anus|arse|ass|butt|cock|cum|cunt|dick|dyke|fag|fart|fuc|fuk|hitl|jew|kike|nazi|neg|nig|"
    r"peni|piss|poo|porn|puss|rape|sex|shit|slut|tit|twat|wank|whor"
)
_NAME_LENGTHS = range(6, 13)
_ATTEMPTS_BEFORE_LONGER_NAMES = 11


class BrandNameGenerator:
    """Coins words for shops, brands and authors. None is a word that is in use in English."""

    def __init__(self, surnames: Iterable[str]) -> None:
        """Only surnames in Latin letters are used, since others make no handle and no SKU."""
        names = sorted({name for name in map(slug, surnames) if name.isalpha()})
        self._known_trigrams: set[str] = set()
        starts: set[str] = set()
        end_counts: Counter[str] = Counter()
        for name in names:
            self._known_trigrams.update(_trigrams(name))
            if match := _SURNAME.fullmatch(name):
                first_syllable, middle, last_syllable = match.groups()
                starts.update((first_syllable, first_syllable + middle[:3]))
                if len(last_syllable) > 2:
                    end_counts[last_syllable] += 1
        self._starts = sorted(starts)
        # An ending that only one surname has is left out, and one that three or more have counts twice.
        self._ends: list[str] = []
        for end, count in end_counts.items():
            weight = min(count, 3) - 1
            self._ends += [end] * weight

    @property
    def combination_count(self) -> int:
        """How many pairs of a start and an end there are. Not all of them make a usable name."""
        return len(self._starts) * len(set(self._ends))

    def coin(self, rng: Random, attempt: int = 0) -> str:
        """A random name. After many attempts it gets a second ending, since there are far more such names."""
        end_count = 1 if attempt < _ATTEMPTS_BEFORE_LONGER_NAMES else 2
        while True:
            ends = "".join(rng.choice(self._ends) for _ in range(end_count))
            word = rng.choice(self._starts) + ends
            is_pronounceable = self._known_trigrams.issuperset(_trigrams(word))
            is_usable = is_pronounceable and len(word) in _NAME_LENGTHS and not _UNSUITABLE.search(word)
            if is_usable and not zipf_frequency(word, "en"):
                return word.capitalize()


def _trigrams(word: str) -> list[str]:
    return [word[start : start + 3] for start in range(len(word) - 2)]
