"""The products and policies of a store or a shop, by which comparison goals are written and graded."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.sandboxes.shop import Shop

CollectionPath = tuple[str, ...]
"""The titles of a collection's parents and then its own, such as ("Kitchen", "Mugs")."""


@dataclass(frozen=True)
class GroundTruthProduct:
    """A product, in the terms that a survey and a shop's catalog both give."""

    title: str
    price: Decimal | None
    available: bool
    options: Mapping[str, Sequence[str]]
    collections: frozenset[CollectionPath]
    """Every collection that lists it, with normalised titles."""

    def comes_in(self, value: str) -> bool:
        """Whether one of its options has this value, whatever the case and the punctuation."""
        return normalize_words(value) in self._normalized_values

    @cached_property
    def _normalized_values(self) -> set[str]:
        normalized: set[str] = set()
        for values in self.options.values():
            normalized.update(map(normalize_words, values))
        return normalized


@dataclass(frozen=True)
class StoreGroundTruth:
    """The products and policies of a store or a shop."""

    products: list[GroundTruthProduct]
    policy_days: dict[str, int]
    """The period for `returns`, and the longest that standard `shipping` takes, where a page states them."""
    currency: str

    @cached_property
    def by_title(self) -> dict[str, GroundTruthProduct]:
        """The products by their normalised titles. Those that share a title are left out."""
        titles = [normalize_words(product.title) for product in self.products]
        counts = Counter(titles)
        unique = {}
        for title, product in zip(titles, self.products, strict=True):
            if title and counts[title] == 1:
                unique[title] = product
        return unique

    def products_in(self, path: CollectionPath) -> list[GroundTruthProduct]:
        """The products of a collection, whose path need not be normalised."""
        normalized = _normalize_path(path)
        return [product for product in self.products if normalized in product.collections]


def ground_truth_from_survey(surveyed: StoreSurveyFolderContents) -> StoreGroundTruth:
    """The facts of a store, as far as the explorer found them."""
    products = []
    for product in surveyed.products:
        collections = _paths_with_parents([product.category, *product.collections])
        products.append(
            GroundTruthProduct(product.title, product.price, product.available, product.options, collections)
        )
    policies = surveyed.survey.policies
    days = {"returns": policies.return_days, "shipping": policies.max_days}
    stated_days = {topic: number for topic, number in days.items() if number}
    return StoreGroundTruth(products, stated_days, surveyed.survey.currency or "")


def ground_truth_from_shop(shop: Shop) -> StoreGroundTruth:
    """The facts of a shop of ours, from its catalog and its spec."""
    path_by_handle = {}
    for handle in shop.catalog.collections:
        path_by_handle[handle] = _normalize_path([collection.title for collection in shop.catalog.lineage(handle)])
    products = []
    for product in shop.catalog.products():
        price = Decimal(shop.to_major_text(product.lead_variant.price))
        collections = frozenset(path_by_handle[handle] for handle in product.collections)
        products.append(GroundTruthProduct(product.title, price, bool(product.in_stock), product.options, collections))
    days = {"returns": shop.spec.policies.returns.days, "shipping": shop.spec.policies.shipping.max_days}
    stated_days = {str(topic): number for topic, number in days.items() if topic in shop.spec.topics}
    return StoreGroundTruth(products, stated_days, shop.spec.market.currency)


def _normalize_path(path: Sequence[str]) -> CollectionPath:
    return tuple(map(normalize_words, path))


def _paths_with_parents(names: Sequence[str | None]) -> frozenset[CollectionPath]:
    """The normalised paths of collections that are named as "Kitchen > Mugs", and those of their parents."""
    paths = set()
    for name in filter(None, names):
        path = _normalize_path(name.split(" > "))
        for length in range(1, len(path) + 1):
            paths.add(path[:length])
    return frozenset(paths)
