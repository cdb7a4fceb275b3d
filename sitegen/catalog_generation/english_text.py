"""Helpers for English text: singular and plural, letter case, and handles for URLs."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

IRREGULAR_PLURALS = {
    "knives": "knife",
    "shelves": "shelf",
    "scarves": "scarf",
    "loaves": "loaf",
    "leaves": "leaf",
    "mice": "mouse",
    "skis": "ski",
    "bikinis": "bikini",
    "lenses": "lens",
    "lens": "lens",
    "canvas": "canvas",
    "atlas": "atlas",
    "thermos": "thermos",
    "series": "series",
    "tomatoes": "tomato",
    "potatoes": "potato",
}
_IRREGULAR_SINGULARS = {one: many for many, one in IRREGULAR_PLURALS.items() if many != one}
PLURALS_OF_IE_WORDS = ("hoodies", "beanies", "cookies", "brownies", "smoothies", "booties", "movies", "ties", "pies")
ACRONYMS = ("usb", "led", "tv", "ssd", "hdmi", "pc", "spf", "dvd", "cd", "gps", "bbq")
SMALL_WORDS = ("and", "of", "with", "in", "for", "de", "the", "a")
PROPER_NOUNS = ("Dutch", "French", "Italian", "Japanese", "Phillips", "Torx", "Chelsea", "English", "Oxford")


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    """The singular of one word in lower case. A word that is no plural is returned as it is."""
    if word in IRREGULAR_PLURALS:
        return IRREGULAR_PLURALS[word]
    if word.endswith("ies") and word not in PLURALS_OF_IE_WORDS:
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes")) and word != "axes":
        return word[:-2]
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return word[:-1]
    return word


@lru_cache(maxsize=8192)
def is_plural(noun: str) -> bool:
    """Whether a noun phrase is plural, going by its head: "jeans" is, and "chest of drawers" is not."""
    head = noun.partition(" of ")[0].rpartition(" ")[2]
    return singular(head) != head


def plural(noun: str) -> str:
    """The plural of a noun phrase that can be counted, such as "chests of drawers"."""
    if is_plural(noun) or noun.endswith("series"):
        return noun
    before_of, of, after_of = noun.partition(" of ")
    modifiers, space, head = before_of.rpartition(" ")
    plural_head = _IRREGULAR_SINGULARS.get(head) or regular_plural(head)
    return modifiers + space + plural_head + of + after_of


def regular_plural(word: str) -> str:
    """The word with "s", "es" or "ies", as its ending demands."""
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    if word.endswith(("s", "sh", "ch", "x")):
        return word + "es"
    return word + "s"


@lru_cache(maxsize=4096)
def singular_words(text: str) -> tuple[str, ...]:
    """The words of a name, such that "Cook's Knives" and "cook knife" are the same."""
    without_possessives = re.sub(r"['’]s\b", "", text.lower())
    return tuple(map(singular, re.findall(r"[^\W_]+", without_possessives)))


def contains_phrase(text: str, name: str) -> bool:
    """Whether the text has the name's words in a row, in the singular or the plural."""
    name_words = " ".join(singular_words(name))
    text_words = " ".join(singular_words(text))
    return f" {name_words} " in f" {text_words} "


def capitalize_first(text: str) -> str:
    """The text with its first letter in upper case, and the others as they are."""
    # Some letters grow in upper case (ß, ﬁ), and a title would then no longer contain its noun.
    first = text[:1].upper()
    return first + text[1:] if first.lower() == text[:1].lower() else text


def truncate_at_word(text: str, width: int) -> str:
    """As many of the text's first words as fit in `width` characters, with single spaces."""
    lines = textwrap.wrap(" ".join(text.split()), width, break_on_hyphens=False)
    return lines[0] if lines else ""


@lru_cache(maxsize=8192)
def title_case(text: str) -> str:
    """The text as a title: "set of usb cables" becomes "Set of USB Cables"."""
    words = []
    for position, word in enumerate(text.split(" ")):
        if position > 0 and word in SMALL_WORDS:
            words.append(word)
        else:
            words.append("-".join(map(_title_word, word.split("-"))))
    return " ".join(words)


def _title_word(word: str) -> str:
    return word.upper() if word in ACRONYMS else capitalize_first(word)


@lru_cache(maxsize=8192)
def mid_sentence_case(value: str) -> str:
    """A capitalised value as it reads in running text: "Cast iron" is lowered, "USB-C" is not."""
    first_word = value.split(" ")[0]
    is_ordinary_word = (first_word[1:2].isalpha() and first_word[1:].islower()) or value.startswith("A ")
    if is_ordinary_word and first_word not in PROPER_NOUNS:
        return value[0].lower() + value[1:]
    return value


def mid_sentence_noun(noun: str) -> str:
    """A lower-case noun as it reads in running text: "usb hub" becomes "USB hub", and "dutch oven" "Dutch oven"."""

    def restore_capitals(match: re.Match[str]) -> str:
        word = match[0]
        if word in ACRONYMS:
            return word.upper()
        capitalized = capitalize_first(word)
        return capitalized if capitalized in PROPER_NOUNS else word

    return re.sub(r"[a-z]+", restore_capitals, noun)


def slug(text: str) -> str:
    """The text for use in a URL: "Pots & Pans" becomes "pots-and-pans". Empty if it has no Latin letter or digit."""
    text = text.casefold().replace("&", " and ").replace("'", "").replace("’", "")
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(character for character in decomposed if not unicodedata.combining(character))
    return "-".join(re.findall(r"[a-z0-9]+", text))


class UniqueSlugAllocator:
    """Turns names into handles, and never gives out the same handle twice."""

    def __init__(self, fallback: str, reserved: Sequence[str] = ()) -> None:
        """`fallback` is used for a name that has no slug. The `reserved` handles count as taken."""
        self._fallback = fallback
        self._last_suffix = dict.fromkeys(reserved, 1)
        """For each handle that is taken, the last number that was tried after it."""

    def claim(self, *names: str) -> str:
        """The slug of the first name that is still free, or else that of the last name with a number."""
        slugs = [slug(name) or self._fallback for name in names]
        last_slug = slugs[-1]
        handle = next((each for each in slugs if each not in self._last_suffix), last_slug)
        while handle in self._last_suffix:
            self._last_suffix[last_slug] += 1
            handle = f"{last_slug}-{self._last_suffix[last_slug]}"
        self._last_suffix[handle] = 1
        return handle
