"""Finds a product's substitutes and accessories, the products that fit it, and those that make a set with it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

from shoptwin.sandboxes.catalog.catalog_records import ProductRelation
from shoptwin.sitegen.catalog_generation.product_fact_sheets import ProductFactSheet
from shoptwin.sitegen.presets.product_type_presets import compatible_types

MAX_RELATED_PRODUCTS: dict[ProductRelation, int] = {"substitutes": 4, "accessories": 4, "fits": 6, "bundle": 3}
_MAX_PARTNERS_TRIED = 24
_SUBSTITUTES_PER_TYPE = 3
_AUDIENCE_FACTS = ("department", "for")
_IndexKey = tuple[str, str, str, str]
"""A sector, a type's noun, and a fact's key and value. The last two are empty for all the products of the type."""


@dataclass(frozen=True, eq=False)
class RelatedProductCandidate:
    """What has to be known of a product to relate it to others."""

    number: int
    sheet: ProductFactSheet
    price: int
    in_stock: bool


class RelatedProductFinder:
    """Relates the products of one shard to each other. Only products that are in stock are suggested."""

    def __init__(self, products: Sequence[RelatedProductCandidate]) -> None:
        sold_types = {product.sheet.draft.product_type for product in products}
        self._fittings = {product_type: compatible_types(product_type, sold_types) for product_type in sold_types}
        """For each type, the nouns of the types that fit it, each with the fact that must be equal."""
        self._index: dict[_IndexKey, list[RelatedProductCandidate]] = defaultdict(list)
        in_stock = [product for product in products if product.in_stock]
        for product in sorted(in_stock, key=_price_order):
            product_type = product.sheet.draft.product_type
            self._index[product_type.sector, product_type.noun, "", ""].append(product)
            for key in dict.fromkeys(self._fittings[product_type].values()):
                for value in dict.fromkeys(product.sheet.values(key)):
                    self._index[product_type.sector, product_type.noun, key, value].append(product)

    def related_to(self, product: RelatedProductCandidate) -> dict[ProductRelation, tuple[int, ...]]:
        """The numbers of the related products, for each relation that has any."""
        product_type = product.sheet.draft.product_type
        related: dict[ProductRelation, list[int]] = {
            "substitutes": self._substitutes(product),
            "accessories": self._partners(product, product_type.accessories, per_type=2),
            "fits": self._partners(product, self._fittings[product_type], per_type=3),
            "bundle": self._partners(product, product_type.bundle, per_type=1),
        }
        return {
            relation: tuple(numbers[: MAX_RELATED_PRODUCTS[relation]])
            for relation, numbers in related.items()
            if numbers
        }

    def _substitutes(self, product: RelatedProductCandidate) -> list[int]:
        """The nearest in price, those of the same type first."""
        product_type = product.sheet.draft.product_type
        fittings = self._fittings[product_type]
        numbers: list[int] = []
        for noun in (product_type.noun, *product_type.substitutes):
            if len(numbers) >= MAX_RELATED_PRODUCTS["substitutes"]:
                break
            by_price = self._index.get((product_type.sector, noun, "", ""), [])
            position = bisect_left(by_price, _price_order(product), key=_price_order)
            nearby = by_price[max(0, position - _SUBSTITUTES_PER_TYPE) : position + _SUBSTITUTES_PER_TYPE + 1]
            suitable = [other for other in nearby if _can_replace(other, product, fittings)]
            suitable.sort(key=lambda other: abs(other.price - product.price))
            numbers += [other.number for other in suitable[:_SUBSTITUTES_PER_TYPE]]
        return list(dict.fromkeys(numbers))

    def _partners(self, product: RelatedProductCandidate, nouns: Iterable[str], per_type: int) -> list[int]:
        """Products of these types that go with this one: the first of each type, then the second, and so on."""
        by_type = [self._partners_of_type(product, noun, per_type) for noun in nouns]
        numbers: list[int] = []
        for one_of_each in zip_longest(*by_type):
            numbers += [number for number in one_of_each if number is not None]
        return list(dict.fromkeys(numbers))

    def _partners_of_type(self, product: RelatedProductCandidate, noun: str, count: int) -> list[int]:
        """Up to `count` products of one type. If the two types must fit each other, only those that do."""
        draft = product.sheet.draft
        key = self._fittings[draft.product_type].get(noun, "")
        values = product.sheet.values(key) if key else [""]
        numbers: list[int] = []
        for value in values:
            others = self._index.get((draft.product_type.sector, noun, key, value), [])
            # Each product starts somewhere else in the list, so that they do not all suggest the cheapest.
            steps = range(min(len(others), _MAX_PARTNERS_TRIED))
            tried = (others[(draft.random_bits + step) % len(others)] for step in steps)
            numbers += islice((other.number for other in tried if _goes_with(other, product)), count)
            if len(numbers) >= count:
                break
        return list(dict.fromkeys(numbers))[:count]


def _price_order(product: RelatedProductCandidate) -> tuple[int, int]:
    return product.price, product.number


def _can_replace(other: RelatedProductCandidate, product: RelatedProductCandidate, fittings: Mapping[str, str]) -> bool:
    """A product that is bought to fit something, such as a lid, has no substitute with another fitting."""
    if not _goes_with(other, product):
        return False
    for noun, key in fittings.items():
        if noun in product.sheet.draft.product_type.accessories:
            continue
        own_values = set(product.sheet.values(key))
        other_values = other.sheet.values(key)
        if own_values and other_values and own_values.isdisjoint(other_values):
            return False
    return True


def _goes_with(other: RelatedProductCandidate, product: RelatedProductCandidate) -> bool:
    """Whether the two are different products for the same buyer: not a men's and a women's, or a dog's and a cat's."""
    if other is product:
        return False
    own_draft = product.sheet.draft
    other_draft = other.sheet.draft
    # Goods that no preset knows all borrow one type, and a violin is no substitute for a brake pad.
    both_are_known = own_draft.product_type.shapes and other_draft.product_type.shapes
    if other_draft.noun != own_draft.noun and not both_are_known:
        return False
    for key in _AUDIENCE_FACTS:
        if key in own_draft.facts and key in other_draft.facts and own_draft.facts[key] != other_draft.facts[key]:
            return False
    return True
