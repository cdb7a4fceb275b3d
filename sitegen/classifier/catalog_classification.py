"""Classifies all of a shop's products, using what its other products are as evidence about each."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import median
from typing import TypeVar

from shoptwin.sitegen.catalog_generation.price_generator import CURRENCY_UNITS_PER_DOLLAR
from shoptwin.sitegen.classifier.noun_phrases import all_words, split_noun_phrases
from shoptwin.sitegen.classifier.product_classification_records import (
    CollectionTitlePath,
    ProductClassification,
    ProductClassifierInput,
)
from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary, detect_language
from shoptwin.sitegen.classifier.product_type_evidence import TitleParsingContext
from shoptwin.sitegen.classifier.product_type_lexicon import (
    ProductTypeGroup,
    fallback_type,
    group_of,
    stands_for_whole_sector,
    type_lexicon,
)
from shoptwin.sitegen.classifier.product_type_scoring import (
    BestProductTypeMatch,
    ProductTypeClassifierHints,
    find_best_type,
    is_plausible_price,
)
from shoptwin.sitegen.classifier.product_type_title_evidence import narrowing_phrases
from shoptwin.sitegen.classifier.title_tokenizer import stems_of, with_equipment_words, word_lists
from shoptwin.sitegen.presets.product_type_presets import ProductType, general_product_type

T = TypeVar("T")

_SHOP_SAMPLE_SIZE = 2_000
_COLLECTION_SAMPLE_SIZE = 40
_LANGUAGE_SAMPLE_SIZE = 200
_LANGUAGE_SAMPLE_CHARACTERS = 200
_CONFIDENT_LEAD = 0.7
"""Only a match with this lead counts as evidence about its neighbours."""
_SMOOTHING_COUNT = 2
"""Added to the number of neighbours, because one or two prove little."""
_MAJORITY_SHARE = 0.75
_THEME_WORD_SHARE = 0.2
_MEDIA_SHOP_SHARE = 0.6
_MIN_KNOWN_SHARE_OF_SHOP = 0.05
_MIN_COLLECTIONS_WITH_BOILERPLATE = 3
_MIN_TYPES_FOR_PRICE_SCALE = 3

# What a type's score gains from its group and sector being in the shop or in the collection, and loses if they are not
_SHOP_GROUP_PRIOR = 0.3
_SHOP_SECTOR_PRIOR = 0.4
_COLLECTION_PRIOR = 0.4
_OUT_OF_PLACE_PENALTY = 1.5
_MIN_TITLE_WEIGHT = 2.4
_TITLE_WEIGHT_RANGE = 1.8


class _ProductTypeDistribution:
    """How the types, groups and sectors are spread over a sample of a collection or of the whole shop."""

    def __init__(self, matches: Sequence[BestProductTypeMatch]) -> None:
        types = [match.product_type for match in matches if match.product_type and match.lead >= _CONFIDENT_LEAD]
        self.size = len(matches)
        self.known_count = len(types)
        """How many products have a confident match."""
        self.named_in_title_count = sum(match.title_names_goods for match in matches)
        self._type_counts = Counter(types)
        self._group_counts = Counter(map(group_of, types))
        self._sector_counts = Counter(product_type.sector for product_type in types)

    def sector_share(self, sector: str) -> float:
        """The sector's share of the known products. It is lower for a small sample."""
        return self._sector_counts[sector] / (self.known_count + _SMOOTHING_COUNT)

    def largest_sector_share(self) -> float:
        """The share of the commonest sector, or 0 if no product is known."""
        return max(map(self.sector_share, self._sector_counts), default=0)

    def group_share(self, product_type: ProductType) -> float:
        """The share of the type's group, or of its sector if it stands for all of that."""
        if stands_for_whole_sector(product_type):
            return self.sector_share(product_type.sector)
        return self._group_counts[group_of(product_type)] / (self.known_count + _SMOOTHING_COUNT)

    def prior_in_shop(self, product_type: ProductType) -> float:
        """What a type gains from the shop having such goods."""
        # The gain is full once the group makes up a quarter of the shop, and the sector half of it.
        group_presence = min(1, 4 * self.group_share(product_type))
        sector_presence = min(1, 2 * self.sector_share(product_type.sector))
        return _SHOP_GROUP_PRIOR * group_presence + _SHOP_SECTOR_PRIOR * sector_presence

    def usual_type(self, price_dollars: float | None) -> ProductType | None:
        """The narrowest type that is true of most of the known products, and that could have this price."""
        min_count = max(2, _MAJORITY_SHARE * self.known_count)
        types = [product_type for product_type, count in self._type_counts.items() if count >= min_count]
        scopes = [group for group, count in self._group_counts.items() if count >= min_count]
        scopes += [ProductTypeGroup(sector) for sector, count in self._sector_counts.items() if count >= min_count]
        for product_type in (*types, *map(fallback_type, scopes)):
            if product_type is not general_product_type() and is_plausible_price(product_type, price_dollars):
                return product_type
        return None


def classify_products(
    products: Sequence[ProductClassifierInput], currency: str | None = None
) -> list[ProductClassification]:
    """Classify each product of one shop. Without a currency, the prices' scale is worked out from the goods.

    A sample is scored first, to learn what the shop sells. Then a sample of each collection is scored with that
    knowledge, and then every product with the knowledge of both.
    """
    if not products:
        return []
    shop_context, shop = _study_shop(_even_sample(products, _SHOP_SAMPLE_SIZE), currency)
    indexes_by_collection: dict[CollectionTitlePath, list[int]] = defaultdict(list)
    for index, product in enumerate(products):
        indexes_by_collection[product.collection].append(index)

    classifications: dict[int, ProductClassification] = {}
    for indexes in indexes_by_collection.values():
        sample = _even_sample(indexes, _COLLECTION_SAMPLE_SIZE)
        neighbours = _ProductTypeDistribution([find_best_type(products[index], shop_context) for index in sample])
        context = _collection_context(shop_context, neighbours, shop)
        for index in indexes:
            if product_type := find_best_type(products[index], context).product_type:
                classifications[index] = ProductClassification(product_type, recognised=True)
            else:
                classifications[index] = _guess_from_neighbours(products[index], context, neighbours, shop)
    return [classifications[index] for index in range(len(products))]


def detect_catalog_language(products: Sequence[ProductClassifierInput]) -> ProductNameDictionary | None:
    """The dictionary of the products' language. None for English, and for a language that is not known."""
    texts = []
    for product in _even_sample(products, _LANGUAGE_SAMPLE_SIZE):
        title = product.unbranded_title[:_LANGUAGE_SAMPLE_CHARACTERS]
        description = product.description[:_LANGUAGE_SAMPLE_CHARACTERS]
        texts.append(" | ".join([title, *product.collection, description]))
    return detect_language(texts, type_lexicon().is_english)


def _even_sample(items: Sequence[T], max_size: int) -> list[T]:
    step = max(1, math.ceil(len(items) / max_size))
    return [items[index] for index in range(0, len(items), step)]


def _study_shop(
    sample: Sequence[ProductClassifierInput], currency: str | None
) -> tuple[ProductTypeClassifierHints, _ProductTypeDistribution]:
    """Score each product of a sample by itself. Give the context that this yields for the shop, and the types found."""
    plain_context = ProductTypeClassifierHints(
        language=detect_catalog_language(sample),
        brands=frozenset(product.brand.casefold() for product in sample),
        boilerplate=_find_boilerplate(sample),
        units_per_dollar=CURRENCY_UNITS_PER_DOLLAR.get(currency, 1) if currency else None,
    )
    matches = [find_best_type(product, plain_context) for product in sample]
    shop = _ProductTypeDistribution(matches)
    media_share = sum(map(shop.sector_share, sorted(word_lists().media_trades)))
    shop_context = replace(
        plain_context,
        title_context=TitleParsingContext(shop_words=_theme_words(sample, matches, plain_context.language)),
        units_per_dollar=plain_context.units_per_dollar or _estimate_units_per_dollar(sample, matches),
        prior=cache(shop.prior_in_shop),
        title_weight=_title_weight(shop.named_in_title_count / shop.size),
        sells_media=media_share > _MEDIA_SHOP_SHARE,
    )
    return shop_context, shop


def _theme_words(
    products: Sequence[ProductClassifierInput],
    matches: Sequence[BestProductTypeMatch],
    language: ProductNameDictionary | None,
) -> frozenset[str]:
    """The words that many products have in their collections or their type, such as "bike" or "ski"."""
    product_counts: Counter[str] = Counter()
    for product, match in zip(products, matches, strict=True):
        words: set[str] = set()
        for title in product.collection:
            phrases = narrowing_phrases(split_noun_phrases(title, language, is_list=True))
            words |= with_equipment_words(all_words(phrases))
        if match.product_type:
            words.update(stems_of(match.product_type.noun))
        product_counts.update(words)
    min_count = max(2, _THEME_WORD_SHARE * len(products))
    return frozenset(word for word, count in product_counts.items() if count >= min_count)


def _find_boilerplate(products: Sequence[ProductClassifierInput]) -> frozenset[str]:
    """The paragraphs that occur in the descriptions of several collections."""
    collections_by_paragraph: dict[str, set[CollectionTitlePath]] = defaultdict(set)
    for product in products:
        for paragraph in product.description.split("\n"):
            collections_by_paragraph[paragraph].add(product.collection)
    return frozenset(
        paragraph
        for paragraph, collections in collections_by_paragraph.items()
        if len(collections) >= _MIN_COLLECTIONS_WITH_BOILERPLATE
    )


def _estimate_units_per_dollar(
    products: Sequence[ProductClassifierInput], matches: Sequence[BestProductTypeMatch]
) -> float | None:
    """How much of the shop's currency a dollar seems to be, from the types' usual prices. None with too few types."""
    ratios_by_type: dict[ProductType, list[float]] = defaultdict(list)
    for product, match in zip(products, matches, strict=True):
        product_type = match.product_type
        if product.price and product_type and not product_type.broad and match.lead >= _CONFIDENT_LEAD:
            ratios_by_type[product_type].append(product.price / product_type.price)
    if len(ratios_by_type) < _MIN_TYPES_FOR_PRICE_SCALE:
        return None
    return median(map(median, ratios_by_type.values()))


def _title_weight(named_in_title_share: float) -> float:
    """How much a title counts. Where few titles name goods, they are model names, and a noun in one is chance."""
    return _MIN_TITLE_WEIGHT + _TITLE_WEIGHT_RANGE * named_in_title_share


def _collection_context(
    shop_context: ProductTypeClassifierHints, neighbours: _ProductTypeDistribution, shop: _ProductTypeDistribution
) -> ProductTypeClassifierHints:
    """The shop's context, with the priors and the title weight of one collection."""
    # A small collection is taken to be like the shop.
    count_from_shop = _SMOOTHING_COUNT * shop.named_in_title_count / shop.size
    named_in_title_share = (neighbours.named_in_title_count + count_from_shop) / (neighbours.size + _SMOOTHING_COUNT)

    @cache
    def prior(product_type: ProductType) -> float:
        sector_share = neighbours.sector_share(product_type.sector)
        bonus = _COLLECTION_PRIOR * neighbours.group_share(product_type) + _COLLECTION_PRIOR * sector_share
        shortfall = neighbours.largest_sector_share() - sector_share
        penalty = _OUT_OF_PLACE_PENALTY * (1 - named_in_title_share) * shortfall
        return shop_context.prior(product_type) + bonus - penalty

    return replace(shop_context, prior=prior, title_weight=_title_weight(named_in_title_share))


def _guess_from_neighbours(
    product: ProductClassifierInput,
    context: ProductTypeClassifierHints,
    neighbours: _ProductTypeDistribution,
    shop: _ProductTypeDistribution,
) -> ProductClassification:
    """Give a product with no evidence the usual type of its collection, or else of the shop, if its price allows."""
    price_dollars = context.in_dollars(product.price)
    usual_in_collection = neighbours.usual_type(price_dollars)
    if product.collection and usual_in_collection:
        return ProductClassification(usual_in_collection, recognised=neighbours.known_count >= neighbours.size / 2)
    usual_in_shop = shop.usual_type(price_dollars)
    if usual_in_shop and shop.known_count >= _MIN_KNOWN_SHARE_OF_SHOP * shop.size:
        return ProductClassification(usual_in_shop, recognised=False)
    return ProductClassification(general_product_type(), recognised=False)
