"""Tells whether a text means one of the shopping concepts of `lexicon.toml`, in any of its languages."""

import re
import sys
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.core.byte_cache import SizeLimitedCache

C = TypeVar("C", bound=str)
# Thai, Hangul, kana and Han, which have no word boundaries to look for.
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff]")
_MAX_SHORT_CHARS = 120
"""Most texts are this short, and their caches have a limit in entries. Those of longer ones have a limit in bytes."""
_MAX_SEARCHED_CHARS = 2000
_MAX_PHRASE_CHARS = 200
_MAX_ICON_NODES = 11
_NORMALIZED_LONG_TEXTS = SizeLimitedCache[str](4 * 2**20)
_MENTIONS_IN_LONG_TEXTS = SizeLimitedCache[bool](4 * 2**20)


def normalize_words(text: str) -> str:
    """The text as lower-case words with single spaces, and with no accents, punctuation or camel case."""
    if len(text) <= _MAX_SHORT_CHARS:
        return _normalize_short(text)
    normalized = _NORMALIZED_LONG_TEXTS.get(text)
    if normalized is None:
        normalized = _normalize(text)
        _NORMALIZED_LONG_TEXTS.put(text, normalized, sys.getsizeof(text) + sys.getsizeof(normalized))
    return normalized


def is_concept(name: str) -> bool:
    """Whether the lexicon has a concept of this name. The other functions raise `KeyError` for one that it lacks."""
    return name in _phrases_by_concept()


def mentions_concept(concept: str, text: str) -> bool:
    """Whether one of the concept's phrases occurs in the text. Only the start of a very long text is searched."""
    if len(text) <= _MAX_SHORT_CHARS:
        return _search_short(concept, text)
    start = text[:_MAX_SEARCHED_CHARS]
    is_mentioned = _MENTIONS_IN_LONG_TEXTS.get((concept, start))
    if is_mentioned is None:
        is_mentioned = _search(concept, start)
        _MENTIONS_IN_LONG_TEXTS.put((concept, start), is_mentioned, sys.getsizeof(start))
    return is_mentioned


def is_only_concept(concept: str, text: str) -> bool:
    """Whether the text is one of the concept's phrases and nothing more."""
    return _pattern(concept).fullmatch(normalize_words(text[:_MAX_PHRASE_CHARS])) is not None


def starts_with_concept(concept: str, text: str) -> bool:
    """Whether the text's first words are one of the concept's phrases."""
    return _pattern(concept).match(normalize_words(text[:_MAX_PHRASE_CHARS])) is not None


def first_concept_mentioned(concepts: Iterable[C], text: str) -> C | None:
    """The first of `concepts`, in their own order, that the text mentions."""
    for concept in concepts:
        if mentions_concept(concept, text):
            return concept
    return None


def markup_mentions(concept: str, node: DomNode, up: int = 0) -> bool:
    """Whether the markup of the node, or of one of its nearest `up` ancestors, is named after the concept."""
    if not up:
        return node.tag not in ("body", "html") and mentions_concept(concept, node.markup_names)
    return any(markup_mentions(concept, ancestor) for ancestor in node.self_and_ancestors(up))


def control_mentions(concept: str, control: DomNode) -> bool:
    """Whether the control's name, its markup or the markup of its icon mentions the concept."""
    if mentions_concept(concept, control.name) or markup_mentions(concept, control):
        return True
    icon_nodes = control.walk()[1 : 1 + _MAX_ICON_NODES]
    icon_markup = " ".join(f"{node.markup_names} {node.get('href')} {node.get('xlink:href')}" for node in icon_nodes)
    return mentions_concept(concept, icon_markup)


def strip_concept(concept: str, text: str) -> str:
    """The normalized text without the concept's phrases."""
    return " ".join(_pattern(concept).sub(" ", normalize_words(text)).split())


def _normalize(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    if not text.isascii():
        text = _without_accents(text)
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _search(concept: str, text: str) -> bool:
    return _pattern(concept).search(normalize_words(text)) is not None


_normalize_short = lru_cache(maxsize=50_000)(_normalize)
_search_short = lru_cache(maxsize=50_000)(_search)


def _without_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(character for character in decomposed if not unicodedata.category(character).startswith("M"))


@cache
def _phrases_by_concept() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))


@cache
def _pattern(concept: str) -> re.Pattern[str]:
    """Matches any of the concept's phrases in a normalized text, the longest first."""
    phrases = [phrase.strip() for phrase in _phrases_by_concept()[concept].split(",")]
    phrases.sort(key=len, reverse=True)
    return re.compile("|".join(_phrase_pattern(phrase) for phrase in phrases if phrase))


def _phrase_pattern(phrase: str) -> str:
    """A `*` at either end of a phrase also matches the rest of that word."""
    words = re.escape(normalize_words(phrase))
    if _UNSPACED_SCRIPT.search(words):
        return words
    start = r"\b\w*" if phrase.startswith("*") else r"\b"
    end = r"\w*" if phrase.endswith("*") else r"\b"
    return start + words + end
