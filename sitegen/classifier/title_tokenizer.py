"""Splits text into words and stems, and loads the word lists of `words.yaml` and `merchandising.yaml`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from shoptwin.sitegen.catalog_generation.english_text import singular
from shoptwin.sitegen.presets.preset_files import read_bundled_yaml, split_on_pipes

CLASSIFIER_DATA_FOLDER = Path(__file__).parent
PHRASE_BREAK = "|"
"""The token for punctuation that separates phrases."""
WordSequence = tuple[str, ...]

# A word, "&" or "+", or punctuation that ends a phrase. The point of "1.5" and the hyphen of "t-shirt" do not.
_TOKEN = re.compile(r"[^\W_]+|[&+]|[,;:.!?](?=\s|$)|[()\[\]|/>–—\n]|(?<=\s)-|-(?=\s)")
_POSSESSIVE = re.compile(r"['’]s\b")
# Letters that Unicode does not decompose, and signs that it would turn into letters
_LETTER_REPLACEMENTS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "™": " ", "®": " "})


@dataclass(frozen=True)
class ProductClassifierWordLists:
    """The lists of `words.yaml`, which gives examples of what each is for."""

    spellings: Mapping[str, str]
    """Our own spelling of each word that has several."""
    joiners: Mapping[str, str]
    """Whether each word between two phrases acts as "and", "for" or "with"."""
    activities: Mapping[str, str]
    """The equipment of each activity: "ski" for "skiing"."""
    related_trades: tuple[frozenset[str], ...]
    """Sets of sectors that are sold together."""
    collectives: frozenset[str]
    """Words such as "set", which say nothing of what the goods are."""
    accessories: frozenset[str]
    """Nouns such as "stand", which make a product an accessory for the thing before them."""
    descriptive: frozenset[str]
    """Names of goods that are more often a colour, a flavour or a quality."""
    incidental: frozenset[str]
    """Names of goods that, in a description, more often tell what the product is made of or does."""
    introducers: frozenset[str]
    """Words such as "this", which come before the subject of a description."""
    vague: frozenset[str]
    """Names of collections that may hold anything."""
    uncounted: frozenset[str]
    """Nouns that have no plural."""
    media_trades: frozenset[str]
    """Sectors, such as books, whose titles name a subject and not the goods."""
    imitations: frozenset[str]
    """Sectors, such as toys, whose goods are versions of other sectors' goods."""
    locking_words: frozenset[str]
    """A collection with one of these keeps everything below it in its sector."""
    product_locking_words: frozenset[str]
    """The same, but only for its products and not for the collections below it."""
    universal_trades: frozenset[str]
    """Sectors whose goods any shop may sell."""


@cache
def word_lists() -> ProductClassifierWordLists:
    """The word lists, which are read on first use."""
    data = dict(read_bundled_yaml("words", CLASSIFIER_DATA_FOLDER))
    spellings = list_name_by_word(data.pop("spellings"))
    joiners = list_name_by_word(data.pop("joiners"))
    activities = data.pop("activities")
    related_trades = tuple(frozenset(text.split()) for text in data.pop("related_trades"))
    plain_lists = {name: frozenset(text.split()) for name, text in data.items()}
    return ProductClassifierWordLists(spellings, joiners, activities, related_trades, **plain_lists)


@cache
def merchandising_words() -> Mapping[str, Any]:
    """The contents of `merchandising.yaml`: the words of which collections' titles and options' names are made."""
    return dict(read_bundled_yaml("merchandising", CLASSIFIER_DATA_FOLDER))


@cache
def title_terms() -> frozenset[WordSequence]:
    """The words and phrases, other than names of goods, that a collection's title may have."""
    terms: set[WordSequence] = set()
    for text in merchandising_words()["terms"].values():
        terms.update(map(stems_of, split_on_pipes(text)))
    return frozenset(terms)


def list_name_by_word(lists: Mapping[str, str]) -> dict[str, str]:
    """For each word in the lists, the name of its list."""
    name_by_word: dict[str, str] = {}
    for name, text in lists.items():
        name_by_word |= dict.fromkeys(tokenize(text), name)
    return name_by_word


def tokenize(text: str) -> list[str]:
    """The words in lower case and without accents, with "and" for `&`, and `PHRASE_BREAK` between phrases."""
    text = _POSSESSIVE.sub("", text.casefold())
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text.translate(_LETTER_REPLACEMENTS))
        text = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    tokens = []
    for token in _TOKEN.findall(text):
        if token.isalnum():
            tokens.append(token)
        elif token in "&+":
            tokens.append("and")
        else:
            tokens.append(PHRASE_BREAK)
    return tokens


def words_of(text: str) -> WordSequence:
    """The text's tokens, without the breaks between phrases."""
    return tuple(token for token in tokenize(text) if token != PHRASE_BREAK)


@lru_cache(maxsize=65_536)
def stem(token: str) -> str:
    """A word's singular, in our own spelling."""
    spellings = word_lists().spellings
    if token in spellings:
        return spellings[token]
    singular_form = singular(token)
    return spellings.get(singular_form, singular_form)


def stems_of(text: str) -> WordSequence:
    """The stems of the text's words, by which names are looked up."""
    return tuple(map(stem, words_of(text)))


def is_one_word_of(words: WordSequence, word_list: frozenset[str]) -> bool:
    """Whether a name is a single word, and that word is on the list."""
    return len(words) == 1 and words[0] in word_list


def is_rarely_goods(words: WordSequence) -> bool:
    """Whether a name of goods more often describes other goods, as "olive" and "glass" do."""
    lists = word_lists()
    return is_one_word_of(words, lists.descriptive) or is_one_word_of(words, lists.incidental)


def with_equipment_words(words: Iterable[str]) -> frozenset[str]:
    """The words, and for each activity among them its equipment: "ski" for "skiing"."""
    activities = word_lists().activities
    given = frozenset(words)
    return given.union(activities[word] for word in given if word in activities)
