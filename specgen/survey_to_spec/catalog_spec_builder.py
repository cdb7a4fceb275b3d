"""Builds the catalog's part of the spec from a survey: the tree of collections and their statistics."""

from collections import Counter, defaultdict
from typing import Any

from shoptwin.core.money import round_to_currency, to_minor_units
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import (
    ProductCollectionStatistics,
    SurveyedCollection,
    SurveyedProduct,
)
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Prices
from shoptwin.specgen.survey_to_spec.spec_word_allow_list import SpecWordAllowList, StoreCollectionContents

MAX_PRICE_ENDINGS = 6
_MAX_DEPTH = 5
_CollectionPath = tuple[str, ...]


def build_catalog_spec(surveyed: StoreSurveyFolderContents, words: SpecWordAllowList, currency: str) -> CatalogSpec:
    """The store's catalog in allowed words. Products that are in no category get a collection of their own."""
    summary = surveyed.survey.catalog
    builder = _CollectionSpecBuilder(surveyed, words, currency)
    collections = builder.build_children(parent_path=(), parent_title="")
    if summary.uncategorized.products:
        collections.append(builder.build_uncategorized(taken_titles=[collection.title for collection in collections]))
    return CatalogSpec(
        products=summary.estimated_products,
        sampled=summary.sampled,
        price_endings=_price_endings(surveyed.products, currency),
        collections=tuple(collections),
    )


class _CollectionSpecBuilder:
    """Turns one survey's collections into the spec's."""

    def __init__(self, surveyed: StoreSurveyFolderContents, words: SpecWordAllowList, currency: str) -> None:
        self._survey = surveyed.survey
        self._products = surveyed.products
        self._words = words
        self._currency = currency
        self._products_by_path = _products_by_path(surveyed.products)

    def build_children(self, parent_path: _CollectionPath, parent_title: str) -> list[CollectionSpec]:
        """The collections directly below the store's `parent_path`, whose title in the spec is `parent_title`."""
        # Two collections may have the same titles all the way up; the first stands for both.
        children: dict[_CollectionPath, SurveyedCollection] = {}
        for collection in self._survey.collections:
            if collection.path[:-1] == parent_path and collection.size:
                children.setdefault(collection.path, collection)
        titles = self._choose_titles(list(children.values()), parent_title)
        return [self._build(collection, titles[collection.path]) for collection in children.values()]

    def build_uncategorized(self, taken_titles: list[str]) -> CollectionSpec:
        """A collection for the products that are in no category."""
        products = [product for product in self._products if product.category is None]
        contents = StoreCollectionContents((), products)
        fields = self._statistics_fields(self._survey.catalog.uncategorized, contents)
        title = self._words.new_title(contents, "category", taken_titles)
        return CollectionSpec(title=title, products=len(products), **fields)

    def _choose_titles(self, siblings: list[SurveyedCollection], parent_title: str) -> dict[_CollectionPath, str]:
        """A different title for each sibling. Those that can keep their own have the first choice."""
        titles: dict[_CollectionPath, str] = {}
        for collection in siblings:
            original = self._words.original_title(self._contents(collection))
            if original and original.casefold() not in map(str.casefold, titles.values()):
                titles[collection.path] = original
        for collection in siblings:
            if collection.path not in titles:
                taken = [parent_title, *titles.values()]
                titles[collection.path] = self._words.new_title(self._contents(collection), collection.role, taken)
        return titles

    def _build(self, collection: SurveyedCollection, title: str) -> CollectionSpec:
        full_name = " > ".join(collection.path)
        own_products = [product for product in self._products if product.category == full_name]
        fields: dict[str, Any] = {}
        if own_products:
            fields = self._statistics_fields(collection.own, StoreCollectionContents(collection.path, own_products))
        children = []
        if len(collection.path) < _MAX_DEPTH:
            children = self.build_children(collection.path, title)

        size = collection.size
        is_category = collection.role == "category"
        if is_category and not self._survey.catalog.partial:
            # A product that two categories list is built once, in its own.
            in_subcategories = sum(child.products for child in children if child.role == "category")
            size = (len(own_products) + in_subcategories) or collection.size
        has_unread_products = not own_products and size > sum(child.products for child in children)
        if is_category and has_unread_products:
            fields = {"types": self._words.product_types(self._contents(collection))}
        return CollectionSpec(title=title, role=collection.role, products=size, children=tuple(children), **fields)

    def _contents(self, collection: SurveyedCollection) -> StoreCollectionContents:
        return StoreCollectionContents(collection.path, self._products_by_path[collection.path])

    def _statistics_fields(
        self, statistics: ProductCollectionStatistics, contents: StoreCollectionContents
    ) -> dict[str, Any]:
        """The fields of a `CollectionSpec` that describe its own products."""
        prices = None
        if statistics.prices:
            amounts = [round_to_currency(price, self._currency) for price in statistics.prices]
            prices = Prices(**dict(zip(Prices.model_fields, amounts, strict=True)))
        # Several of the store's options may get the same name.
        option_shares: dict[str, float] = {}
        for store_name, share in statistics.options.items():
            name = self._words.option_name(store_name)
            option_shares[name] = round(min(1, option_shares.get(name, 0) + share), 2)
        return {
            "types": self._words.product_types(contents),
            "prices": prices,
            "options": option_shares,
            "on_sale": round(statistics.on_sale, 2),
            "sold_out": round(statistics.sold_out, 2),
        }


def _products_by_path(products: list[SurveyedProduct]) -> defaultdict[_CollectionPath, list[SurveyedProduct]]:
    """The products in each collection or below it."""
    by_path = defaultdict(list)
    for product in products:
        paths: set[_CollectionPath] = set()
        for full_name in filter(None, (product.category, *product.collections)):
            titles = tuple(full_name.split(" > "))
            paths.update(titles[:end] for end in range(1, len(titles) + 1))
        for path in paths:
            by_path[path].append(product)
    return by_path


def _price_endings(products: list[SurveyedProduct], currency: str) -> dict[str, float]:
    """The commonest last two digits of the prices, each with its share."""
    prices = [product.price for product in products if product.price]
    if not prices:
        return {"00": 1}
    counts = Counter(f"{to_minor_units(price, currency) % 100:02d}" for price in prices)
    endings = sorted(counts, key=lambda ending: (-counts[ending], ending))[:MAX_PRICE_ENDINGS]
    total = sum(counts[ending] for ending in endings)
    return {ending: round(counts[ending] / total, 2) for ending in endings}
