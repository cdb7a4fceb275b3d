"""Finds the names of brands and product lines inside a store's product titles."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.specgen.dictionary_words import is_ordinary_word
from shoptwin.specgen.leak_detection.leak_scan_exempt_wording import LeakScanOwnWordingIndex

_WORD = re.compile(r"[^\W\d_]{2,30}")
# Two or more words with only single spaces between them.
_WORDS_IN_A_ROW = re.compile(r"(?<![\w'’-])[^\W\d_]{2,30}(?: [^\W\d_]{2,30})+(?![\w'’-])")


class TitleBrandFinder:
    """Finds names among the words of titles. A word that the store also writes in lower case is no name by itself."""

    def __init__(
        self, titles: Sequence[str], lines: Iterable[str], language: str, wording: LeakScanOwnWordingIndex
    ) -> None:
        """`lines` is all the store's text."""
        self._titles = titles
        self._language = language
        self._wording = wording
        self._lower_case_words: set[str] = set()
        for line in lines:
            self._lower_case_words.update(filter(str.islower, _WORD.findall(line)))

    def brands(self, collection_titles: Iterable[str]) -> list[str]:
        """Single words: those that no dictionary has ("ThinkPad"), and those that begin several titles ("Acme")."""
        words_by_title = [_WORD.findall(title) for title in dict.fromkeys(self._titles)]
        first_word_counts = Counter(words[0] for words in words_by_title if len(words) > 1)
        collection_words: set[str] = set()
        for title in collection_titles:
            collection_words.update(normalize_words(title).split())
        brands = []
        for word in dict.fromkeys(itertools.chain.from_iterable(words_by_title)):
            if len(word) < 3 or word.lower() in self._lower_case_words or self._is_builtin(word):
                continue
            # "Tent" may begin several titles, but it is no brand in a store that has a collection "Tents".
            normalized = normalize_words(word)
            names_collection = normalized in collection_words or f"{normalized}s" in collection_words
            begins_titles = first_word_counts[word] > 1 and not names_collection
            if begins_titles or not is_ordinary_word(word, self._language):
                brands.append(word)
        return brands

    def product_lines(self) -> list[str]:
        """Two capitalised words in a row ("Comet Slate"). A longer name is found by its pairs."""
        names = []
        for title in self._titles:
            for words in _WORDS_IN_A_ROW.findall(title):
                for first, second in itertools.pairwise(words.split()):
                    name = f"{first} {second}"
                    if not self._is_description(first, second) and not self._is_builtin(name):
                        names.append(name)
        return list(dict.fromkeys(names))

    def _is_description(self, first: str, second: str) -> bool:
        if first.islower() or second.islower():
            return True
        return first.lower() in self._lower_case_words and second.lower() in self._lower_case_words

    def _is_builtin(self, text: str) -> bool:
        """Whether Shoptwin's own wording has the text, in the singular or the plural."""
        forms = (text, text.removesuffix("s"), f"{text}s")
        return any(self._wording.has_phrase(form) or self._wording.has_entry(form) for form in forms)
