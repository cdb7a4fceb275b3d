"""An index of the names that the goods files give to types, groups and sectors, and the relations between types."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple

from shoptwin.sitegen.catalog_generation.english_text import is_plural
from shoptwin.sitegen.classifier.title_tokenizer import WordSequence, stem, stems_of, title_terms, word_lists
from shoptwin.sitegen.presets.product_type_presets import (
    GENERAL_SECTOR,
    ProductType,
    general_product_type,
    product_type_named,
    retail_sectors,
)

# How strongly a name speaks for one of its meanings
STRENGTH_SURE = 1.0
STRENGTH_LIKELY = 0.85
STRENGTH_DOUBTFUL = 0.6
STRENGTH_FAINT = 0.3

_MULTI_WORD_BONUS = 0.15
"""A name of several words beats the one-word name that it ends in."""
_SYNONYM_SHARE_OF_BONUS = 0.7
_MAX_SECTORS_OF_A_LIKELY_WORD = 2
_MAX_NAME_WORDS = 5
_ACCESSORY_NOUNS = ("accessory", "gear", "equipment", "supply", "part")


class ProductTypeGroup(NamedTuple):
    """A group of types, or a whole sector if `group` is empty. Where it may be either, it is called a scope."""

    sector: str
    group: str = ""


@dataclass(frozen=True)
class ProductTypeName:
    """One of a type's names."""

    words: WordSequence
    product_type: ProductType
    strength: float
    is_own_noun: bool
    """Whether it is the type's own noun, and not a synonym."""
    is_plural: bool
    """Whether it is written in the plural, as "shorts" is."""


class ProductTypeLexicon:
    """Finds types, groups and sectors by the stems of their names. `type_lexicon` gives the shared instance."""

    def __init__(self) -> None:
        self.names: dict[WordSequence, list[ProductTypeName]] = defaultdict(list)
        """The meanings of each name of a type."""
        self.names_by_last_word: dict[str, list[ProductTypeName]] = defaultdict(list)
        """Only those of several words."""
        self.scopes: dict[WordSequence, dict[ProductTypeGroup, float]] = defaultdict(dict)
        """The groups and sectors that each name means, and how strongly."""
        self.hints: dict[WordSequence, list[ProductType]] = defaultdict(list)
        """The types that each hint, such as "ISBN", suggests."""
        self._add_scopes()
        self._add_names()
        self._add_hints()

        phrases = [*self.names, *self.scopes]
        lists = word_lists()
        self.words = set(chain(*phrases, *title_terms()))
        """Every stem that means something to the classifier."""
        self.words |= lists.collectives | lists.accessories | lists.descriptive | lists.vague
        self.joined_names = {"".join(phrase): phrase for phrase in phrases if len(phrase) == 2}
        """Names of two words, by the one word that some write for them: "powerbank"."""
        self.word_triples: set[WordSequence] = set()
        """Any three words in a row of a name. Its end counts as an empty word."""
        for phrase in phrases:
            padded = (*phrase, "")
            self.word_triples.update(padded[start : start + 3] for start in range(len(phrase) - 1))

    def is_english(self, token: str) -> bool:
        """Whether a word is one of the English ones that the classifier knows."""
        return stem(token) in self.words or stem(token) in self.joined_names

    def name_ending_at(self, words: WordSequence, end: int) -> WordSequence:
        """The longest name of a type, group or sector that ends just before `end`, or else the last word alone."""
        for start in range(max(0, end - _MAX_NAME_WORDS), end - 1):
            if words[start:end] in self.names or words[start:end] in self.scopes:
                return words[start:end]
        return words[end - 1 : end]

    def is_generic(self, name: ProductTypeName) -> bool:
        """Whether a name is a one-word synonym in which the nouns of other types of its group end, such as "boot"."""
        group = group_of(name.product_type)
        if len(name.words) > 1 or name.is_own_noun or name.product_type is fallback_type(group):
            return False
        longer_names = self.names_by_last_word.get(name.words[0], ())
        return any(
            other.is_own_noun and other.product_type is not name.product_type and group_of(other.product_type) == group
            for other in longer_names
        )

    def _add_scopes(self) -> None:
        for sector in retail_sectors().values():
            for group, titles in (("", sector.words), *sector.groups.items()):
                for title in titles:
                    self.scopes[stems_of(title)][ProductTypeGroup(sector.name, group)] = STRENGTH_SURE
        for words, strengths in self.scopes.items():
            is_vague = word_lists().vague.issuperset(words)
            has_several_sectors = len({scope.sector for scope in strengths}) > 1
            for scope in strengths:
                if is_vague:
                    strengths[scope] = STRENGTH_FAINT
                elif has_several_sectors:
                    strengths[scope] = STRENGTH_DOUBTFUL if scope.group else STRENGTH_LIKELY

    def _add_names(self) -> None:
        written_names = []
        sectors_by_last_word: dict[str, set[str]] = defaultdict(set)
        for product_type in _distinct_types():
            for text in (product_type.noun, *product_type.synonyms):
                words = stems_of(text)
                written_names.append((text, words, product_type))
                sectors_by_last_word[words[-1]].add(product_type.sector)
        for text, words, product_type in written_names:
            is_own_noun = text == product_type.noun
            strength = _name_strength(words, len(sectors_by_last_word[words[-1]]), is_own_noun=is_own_noun)
            name = ProductTypeName(words, product_type, strength, is_own_noun, is_plural(text))
            self.names[words].append(name)
            if len(words) > 1:
                self.names_by_last_word[words[-1]].append(name)

    def _add_hints(self) -> None:
        for product_type in _distinct_types():
            for words in dict.fromkeys(map(stems_of, product_type.hints)):
                self.hints[words].append(product_type)


@cache
def type_lexicon() -> ProductTypeLexicon:
    """The lexicon, which is built on first use."""
    return ProductTypeLexicon()


@cache
def group_of(product_type: ProductType) -> ProductTypeGroup:
    """The scope that is the type's own group."""
    return ProductTypeGroup(product_type.sector, product_type.group)


@cache
def sector_of(product_type: ProductType) -> ProductTypeGroup:
    """The scope that is the type's whole sector."""
    return ProductTypeGroup(product_type.sector)


@cache
def fallback_type(scope: ProductTypeGroup) -> ProductType:
    """The type that stands for goods known only to be within the scope, such as "garment"."""
    sector = retail_sectors()[scope.sector]
    noun = sector.group_fallbacks.get(scope.group) or sector.fallback
    return product_type_named(noun, sector.name) if noun else general_product_type()


def stands_for_whole_sector(product_type: ProductType) -> bool:
    """Whether the type is its sector's fallback."""
    return product_type is fallback_type(sector_of(product_type))


@cache
def accessory_type_for(product_type: ProductType) -> ProductType:
    """The broad type for something that goes with such goods: a "computer accessory" for a laptop."""
    if product_type.broad and _is_named_as_accessory(product_type):
        return product_type
    group_fallback = fallback_type(group_of(product_type))
    if _is_named_as_accessory(group_fallback):
        return group_fallback
    lexicon = type_lexicon()
    sector = retail_sectors()[product_type.sector]
    for subject in (product_type.noun, *sector.groups[product_type.group], *sector.words):
        words = (*stems_of(subject), "accessory")
        candidates = [name.product_type for name in lexicon.names.get(words, ()) if name.product_type.broad]
        candidates += map(fallback_type, lexicon.scopes.get(words, ()))
        if candidates:
            return candidates[0]
    return fallback_type(sector_of(product_type))


@cache
def broader_type(product_type: ProductType) -> ProductType:
    """The narrowest broad type that is true of such goods: the type itself, its group's or its sector's."""
    if product_type.broad:
        return product_type
    group_fallback = fallback_type(group_of(product_type))
    if group_fallback.broad:
        return group_fallback
    return fallback_type(sector_of(product_type))


def is_parent_type(parent: ProductType, product_type: ProductType) -> bool:
    """Whether `parent` is another type, which stands for this one's group or sector."""
    if parent is product_type:
        return False
    return parent in (fallback_type(group_of(product_type)), fallback_type(sector_of(product_type)))


def common_parent_type(types: list[ProductType]) -> ProductType | None:
    """The narrowest type that is true of them all. None if they are of several sectors."""
    first = types[0]
    if all(other.noun == first.noun for other in types):
        return first
    if all(group_of(other) == group_of(first) for other in types):
        return fallback_type(group_of(first))
    if first.sector != GENERAL_SECTOR and all(other.sector == first.sector for other in types):
        return fallback_type(sector_of(first))
    return None


def _name_strength(words: WordSequence, sector_count: int, *, is_own_noun: bool) -> float:
    """How strongly a name speaks for its type. `sector_count` sectors have names that end in the same word."""
    if len(words) > 1:
        share = 1 if is_own_noun else _SYNONYM_SHARE_OF_BONUS
        return STRENGTH_SURE + _MULTI_WORD_BONUS * share
    if is_own_noun:
        return STRENGTH_SURE
    if sector_count > _MAX_SECTORS_OF_A_LIKELY_WORD:
        return STRENGTH_DOUBTFUL
    return STRENGTH_LIKELY


def _is_named_as_accessory(product_type: ProductType) -> bool:
    return stems_of(product_type.noun)[-1] in _ACCESSORY_NOUNS


def _distinct_types() -> Iterator[ProductType]:
    """All types, except the general file's copies of other sectors' types."""
    for sector in retail_sectors().values():
        for product_type in sector.product_types:
            if sector.name != GENERAL_SECTOR or product_type_named(product_type.noun) is product_type:
                yield product_type
