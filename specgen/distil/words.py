"""The allow-list: the only way for a word of the store to reach its spec."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from explorer.reading.lexicon import first_said, fold
from explorer.reading.product import OPTION_KINDS
from explorer.survey.files import Surveyed
from specgen.dictionary import is_known, is_ordinary, language_of
from specgen.leaks.terms import text_lines

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|&|\S*\d\S*")
_JOINERS = frozenset({"&", "and", "of", "for", "by", "the", "with", "und", "et", "y", "e", "de", "en", "och"})
_QUALIFIER = re.compile(r"\s[-–—|/]\s|[,(:\[]|\s(?:with|in|for|by|of|mit|aus|für|avec|pour|con|para|met)\s", re.I)
_HEAD_FIRST = ("fr", "es", "it", "pt", "ro", "ca", "vi", "id", "ru", "uk", "pl")
# These describe one product, and the twin chooses them for itself.
_DESCRIPTIVE_WORDS = """
    women's men's kid's kids womens mens women men unisex small medium large mini big black white grey gray blue
    green red pink brown navy beige yellow orange purple cotton wool merino linen silk leather denim nylon down steel
    iron copper brass oak pine walnut glass ceramic bamboo gold silver organic classic premium deluxe new piece"""
_DESCRIPTIVE = frozenset(_DESCRIPTIVE_WORDS.split())
_MAX_TYPES = 12


class AllowList:
    def __init__(self, surveyed: Surveyed, identifies: Callable[[str], bool]) -> None:
        self._language, self._identifies = language_of(surveyed.survey.language), identifies
        self._titles = {fold(product.title) for product in surveyed.products}
        self._brands = sorted((*surveyed.survey.marks.brands, *surveyed.survey.marks.names), key=len, reverse=True)
        self._in_prose = {word for line in text_lines(surveyed) for word in _WORD.findall(line) if word.islower()}
        self._ranges = self._range_names([product.title for product in surveyed.products])
        self._heads = Counter(words[-1] for product in surveyed.products if (words := self._noun_phrase(product.title)))

    def title(self, text: str) -> str | None:
        """A collection's title, less every word that is not allowed; None if nothing is left."""
        kept = [word for word in _WORD.findall(self._unbranded(text)) if word == "&" or self._allows(word)]
        while kept and kept[0].lower() in _JOINERS:
            kept.pop(0)
        while kept and kept[-1].lower() in _JOINERS:
            kept.pop()
        title = " ".join(kept[:5])[:60]
        return title if title and not self._identifies(title) and fold(title) not in self._titles else None

    def first(self, stand_ins: Sequence[str]) -> str:
        """The first of our own titles that is not also a name of the store."""
        return next((title for title in stand_ins if not self._identifies(title)), stand_ins[-1])

    def option(self, name: str) -> str:
        known = first_said(OPTION_KINDS, name)
        plain = (self.title(name) or "").lower()
        return known or (plain if plain not in ("", "option", "options", "variant", "title") else "style")

    def types(self, titles: Iterable[str], collection: str) -> tuple[str, ...]:
        """What the products are, commonest first. A noun must name two products, or the collection, to get in."""
        found: Counter[str] = Counter()
        for words in filter(None, map(self._noun_phrase, titles)):
            if self._heads[words[-1]] > 1 or fold(words[-1])[:5] in fold(collection):
                phrases = (" ".join(words[::-1] if self._language in _HEAD_FIRST else words), words[-1])
                usable = (
                    p
                    for p in phrases
                    if len(p) <= 60 and not self._identifies(p) and (fold(p) not in self._titles or " " not in p)
                )
                found.update(list(usable)[:1])
        return tuple(sorted(found, key=lambda noun: (-found[noun], noun))[:_MAX_TYPES])

    def _noun_phrase(self, title: str) -> list[str]:
        """The head noun of a title, after at most one word that narrows it."""
        words = _WORD.findall(_QUALIFIER.split(self._unbranded(title).strip(" -–|,:"))[0].lower())
        words = [word for word in words if not re.search(r"\d", word) and word not in self._ranges and len(word) > 2]
        words = words[::-1] if self._language in _HEAD_FIRST else words
        while words and (words[-1] in _DESCRIPTIVE - {"glass", "iron"} or self._identifies(words[-1])):
            words.pop()
        # The dictionary lacks some goods. A known word that the store itself writes small is no name.
        if not words or not (
            self._allows(words[-1]) or (words[-1] in self._in_prose and is_known(words[-1], self._language))
        ):
            return []
        narrows = len(words) > 1 and self._allows(words[-2]) and words[-2] not in _DESCRIPTIVE | _JOINERS
        return words[-2:] if narrows else words[-1:]

    def _allows(self, word: str) -> bool:
        ordinary = all(is_ordinary(part, self._language) for part in word.split("-"))
        return ordinary and not re.search(r"\d", word) and not self._identifies(word)

    def _unbranded(self, text: str) -> str:
        for brand in self._brands:
            if brand.casefold() in text.casefold() and self._identifies(brand):
                text = re.sub(rf"(?<!\w){re.escape(brand)}(?!\w)", " ", text, flags=re.IGNORECASE)
        return text

    def _range_names(self, titles: list[str]) -> set[str]:
        """Words that lead the titles of unlike products and are never written small: "Summit" tents and socks."""
        if self._language in _HEAD_FIRST:
            return set()
        endings = defaultdict(set)
        for words in (_WORD.findall(title.lower()) for title in titles):
            if len(words) > 1:
                endings[words[0]].add(words[-1])
        last_words = {word for found in endings.values() for word in found}
        return {word for word, found in endings.items() if len(found) > 1 and word not in self._in_prose | last_words}
