"""Finds the known product types that a spec's nouns and collection titles stand for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from shoptwin.sitegen.catalog_generation.english_text import is_plural, singular, singular_words
from shoptwin.sitegen.catalog_generation.product_collection_plan import PlannedProductCollection
from shoptwin.sitegen.classifier import ProductClassifierInput, classify_products
from shoptwin.sitegen.classifier.catalog_classification import detect_catalog_language
from shoptwin.sitegen.classifier.collection_product_types import types_named_by_collection
from shoptwin.sitegen.classifier.product_type_lexicon import type_lexicon
from shoptwin.sitegen.classifier.title_tokenizer import stems_of, word_lists
from shoptwin.sitegen.presets.product_type_presets import (
    GENERAL_SECTOR,
    ProductType,
    RetailSector,
    copy_phrases,
    general_product_type,
    product_type_named,
    product_types_by_noun,
    retail_sectors,
)

_TITLE_SEPARATOR = re.compile(r"[&,/+]| and ")
"""What stands between the things that one title names, as in "Pots & Pans"."""
_MIN_MAIN_SECTOR_SHARE = 0.4
"""A shop whose largest sector has a smaller share of its products is a general store."""


@dataclass(frozen=True)
class ProductTypeWithShopName:
    """A product type under the name that this shop gives it."""

    noun: str
    product_type: ProductType

    @property
    def recognised(self) -> bool:
        """Whether the type is one of the presets', and not a stand-in for unknown goods."""
        return bool(self.product_type.shapes) and self.product_type is not general_product_type()


class ProductTypeMatcher:
    """Matches a spec's collections to product types, and the shop as a whole to a retail sector.

    A noun that the presets list is that type. Any other noun, and any title, is read by the classifier.
    """

    def __init__(self, collections: Sequence[PlannedProductCollection], currency: str | None = None) -> None:
        categories = [collection for collection in collections if collection.spec.own_products]
        self._classified = _classify_unlisted_nouns(categories, currency)
        untyped = [_classifier_input(category, "") for category in categories if not category.spec.types]
        self._language = detect_catalog_language(untyped)
        votes = self._sector_votes(categories)
        self._main_sector = votes.most_common(1)[0][0] if votes else GENERAL_SECTOR
        self._is_general_store = votes[self._main_sector] < _MIN_MAIN_SECTOR_SHARE * votes.total()

    @property
    def sector(self) -> RetailSector:
        """The retail sector that the shop as a whole is in."""
        return retail_sectors()[GENERAL_SECTOR if self._is_general_store else self._main_sector]

    def types_for(self, category: PlannedProductCollection) -> list[ProductTypeWithShopName]:
        """The types of a category's products, the commonest first."""
        nouns = _spec_nouns(category)
        if not nouns:
            return self._types_from_titles(category)
        named_types = []
        for noun in nouns:
            product_type = self._classified.get((category, noun)) or product_type_named(noun, self._main_sector)
            named_types.append(ProductTypeWithShopName(noun, product_type))
        return named_types

    def _types_from_titles(self, category: PlannedProductCollection) -> list[ProductTypeWithShopName]:
        title = category.spec.title
        types = types_named_by_collection(category.titles[::-1], self._language, self._main_sector)
        if not types:
            title_nouns = _nouns_in_titles(category.titles)
            # In a shop of known goods, "Theremins" still names a thing, but "Summer" does not.
            if title_nouns and (self._main_sector == GENERAL_SECTOR or is_plural(title.lower())):
                return [ProductTypeWithShopName(noun, unknown_product_type(noun)) for noun in title_nouns]
            types = [each for each in retail_sectors()[self._main_sector].product_types if not each.broad]
        if department := gender_department(category.titles):
            types = [each for each in types if each.department in (None, department)] or types
        return [ProductTypeWithShopName(_noun_for_title(product_type, title), product_type) for product_type in types]

    def _sector_votes(self, categories: Sequence[PlannedProductCollection]) -> Counter[str]:
        """How many products each sector has, in thousandths. Products of no known type count as general."""
        votes: Counter[str] = Counter()
        for category in categories:
            meanings_by_noun = [self._meanings(category, noun) for noun in _spec_nouns(category)]
            if not meanings_by_noun and _nouns_in_titles(category.titles):
                types = types_named_by_collection(category.titles[::-1], self._language)
                meanings_by_noun = [types or [general_product_type()]]
            for meanings in meanings_by_noun:
                sectors = dict.fromkeys(product_type.sector for product_type in meanings)
                for sector in sectors:
                    votes[sector] += 1000 * category.spec.own_products // (len(meanings_by_noun) * len(sectors))
        return votes

    def _meanings(self, category: PlannedProductCollection, noun: str) -> Sequence[ProductType]:
        classified = self._classified.get((category, noun))
        return [classified] if classified else product_types_by_noun()[noun]


@lru_cache(maxsize=4096)
def gender_department(titles: tuple[str, ...]) -> str | None:
    """The department, "Women" or "Men", that a collection's titles name. None if they name neither or both."""
    words = set(chain.from_iterable(map(singular_words, titles)))
    names_women = bool(words & {"women", "woman", "lady"})
    names_men = bool(words & {"men", "man"})
    if names_women == names_men:
        return None
    return "Women" if names_women else "Men"


@lru_cache(maxsize=4096)
def unknown_product_type(noun: str) -> ProductType:
    """A stand-in type for unknown goods. It claims nothing that could be false, and its noun decides its picture."""
    return replace(
        general_product_type(), noun=noun, shapes=(), colours=(), substitutes=(), accessories=(), bundle=(), fits={}
    )


def _classify_unlisted_nouns(
    categories: Sequence[PlannedProductCollection], currency: str | None
) -> dict[tuple[PlannedProductCollection, str], ProductType]:
    unlisted = []
    for category in categories:
        unlisted += [(category, noun) for noun in _spec_nouns(category) if not _is_listed(noun, category)]
    inputs = [_classifier_input(category, noun) for category, noun in unlisted]
    types = {}
    for (category, noun), result in zip(unlisted, classify_products(inputs, currency), strict=True):
        types[category, noun] = result.product_type if result.recognised else unknown_product_type(noun)
    return types


def _spec_nouns(category: PlannedProductCollection) -> list[str]:
    nouns = [" ".join(noun.lower().split()) for noun in category.spec.types]
    return list(dict.fromkeys(nouns))


def _is_listed(noun: str, category: PlannedProductCollection) -> bool:
    """Whether the noun is one of the presets' types, and not short for another, as "bed" under "Dogs" is."""
    if noun not in product_types_by_noun():
        return False
    # Sectors such as pets, whose products are named after the things that they imitate.
    imitating_sectors = word_lists().imitations
    if product_type_named(noun).sector in imitating_sectors:
        return True
    for title_word in chain.from_iterable(map(stems_of, category.titles)):
        longer_names = type_lexicon().names.get((title_word, *stems_of(noun)), ())
        if any(name.product_type.sector in imitating_sectors for name in longer_names):
            return False
    return True


def _classifier_input(category: PlannedProductCollection, noun: str) -> ProductClassifierInput:
    price = float(category.spec.prices.median) if category.spec.prices else None
    return ProductClassifierInput(noun, paths=(category.titles[::-1],), price=price)


def _nouns_in_titles(titles: Sequence[str]) -> list[str]:
    """The things that the nearest title names, in the singular. Vague titles are passed over."""
    for title in titles:
        nouns = []
        for part in _TITLE_SEPARATOR.split(title.lower()):
            words = singular_words(part)
            if words and words[-1] not in copy_phrases()["vague_titles"]:
                nouns.append(re.sub(r"[a-z]+$", lambda last_word: singular(last_word[0]), part.strip()))
        if nouns:
            return list(dict.fromkeys(nouns))
    return []


def _noun_for_title(product_type: ProductType, title: str) -> str:
    """The type's noun, or a synonym that the title uses: a collection called Skillets does not sell "frying pans"."""
    title_parts = list(filter(None, map(singular_words, _TITLE_SEPARATOR.split(title.lower()))))
    noun_words = singular_words(product_type.noun)
    for words in title_parts:
        noun_ends_with_part = noun_words[-len(words) :] == words
        names_a_group = stems_of(" ".join(words)) in type_lexicon().scopes
        if noun_ends_with_part or names_a_group:
            return product_type.noun
    for synonym in product_type.synonyms:
        if singular_words(synonym) in title_parts:
            return synonym
    return product_type.noun
