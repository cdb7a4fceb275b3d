"""The words that a catalog uses: their other forms, their completions, and corrections for words that it lacks."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

import Stemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

_IRREGULAR_FORMS = {
    "knives": "knife", "shelves": "shelf", "scarves": "scarf", "loaves": "loaf", "leaves": "leaf",
    "halves": "half", "mice": "mouse", "feet": "foot", "teeth": "tooth", "children": "child",
    "childrens": "child", "woman": "women", "man": "men", "lenses": "lens",
}  # fmt: skip
_MIN_CORRECTED_LENGTH = 3
_MAX_COMPLETIONS_AS_CORRECTIONS = 5
_LAST_CHARACTER = "\U0010ffff"


class SearchVocabulary:
    """All the words of a catalog, for stemming, completion and spelling correction.

    Stems are worked out here and never stored, so a newer stemmer still reads an older catalog.
    """

    def __init__(self, product_counts: Mapping[str, int]) -> None:
        """`product_counts` says how many products have each word."""
        self._product_counts = product_counts
        self._alphabetic_words = sorted(word for word in product_counts if word.isalpha())
        self._stemmer = Stemmer.Stemmer("english")
        self._stemmer_lock = threading.Lock()
        self._forms_by_stem: dict[str, list[str]] = defaultdict(list)
        for word in product_counts:
            self._forms_by_stem[self.stem(word)].append(word)

    def stem(self, word: str) -> str:
        """The English stem that a word shares with its other forms, also with irregular plurals."""
        with self._stemmer_lock:
            return str(self._stemmer.stemWord(_IRREGULAR_FORMS.get(word, word)))

    def forms(self, word: str) -> list[str]:
        """The catalog's words that have the same stem as this one."""
        return self._forms_by_stem.get(self.stem(word), [])

    def completions(self, prefix: str) -> list[str]:
        """The words that start with `prefix`, commonest first."""
        start = bisect_left(self._alphabetic_words, prefix)
        stop = bisect_left(self._alphabetic_words, prefix + _LAST_CHARACTER)
        return sorted(self._alphabetic_words[start:stop], key=lambda word: -self._product_counts[word])

    def corrections(self, word: str) -> list[tuple[str, ...]]:
        """What may be meant by a word that is mistyped, cut short or run together with the next, likeliest first."""
        if not word.isalpha() or len(word) < _MIN_CORRECTED_LENGTH:
            return []
        by_distance = self._similar_words(word)
        completions = self.completions(word)[:_MAX_COMPLETIONS_AS_CORRECTIONS]
        corrections: list[tuple[str, ...]] = [(other,) for other in by_distance[1] + completions]
        for cut in range(1, len(word) - 2):
            if word[:cut] in self._product_counts and word[cut:] in self._product_counts:
                corrections.append((word[:cut], word[cut:]))
        corrections += [(other,) for other in by_distance[2]]
        return corrections

    def _similar_words(self, word: str) -> defaultdict[int, list[str]]:
        """The words that are a few edits away, by the number of edits, likeliest first."""

        def rank(other: str) -> tuple[bool, int, str]:
            # People seldom get the first letter wrong.
            return other[0] != word[0], -self._product_counts[other], other

        matches = process.extract(
            word, self._alphabetic_words, scorer=OSA.distance, score_cutoff=_max_edits(word), limit=None
        )
        by_distance: defaultdict[int, list[str]] = defaultdict(list)
        for other, distance, _ in matches:
            by_distance[distance].append(other)
        for words in by_distance.values():
            words.sort(key=rank)
        return by_distance


def _max_edits(word: str) -> int:
    """How many typing errors are forgiven in a word of this length."""
    if len(word) < 4:
        return 0
    if len(word) < 8:
        return 1
    return 2
