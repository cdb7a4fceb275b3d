"""One page of a collection or a search, with filters, facet counts and an order."""

import array
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray
from pyroaring import FrozenBitMap

from shoptwin.sandboxes.catalog.catalog_index_reader import NO_PRODUCTS, CatalogIndex, bitmap_to_array
from shoptwin.sandboxes.catalog.catalog_index_writer import COLLECTION_SET, facet_set_kind
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.catalog_search import SearchHits
from shoptwin.sandboxes.catalog.product_facets import AVAILABILITY, IN_STOCK, SOLD_OUT
from shoptwin.specgen.shop_spec_model import ListingSortOrder

MAX_FACET_VALUES = 100
_NO_CHANGES: Mapping[int, Product] = {}
_LETTER_SIZES = ("XXS", "XS", "S", "M", "L", "XL", "XXL")
_SORT_COLUMNS: dict[ListingSortOrder, tuple[str, int]] = {
    "price_asc": ("price rank", 1),
    "price_desc": ("price rank", -1),
    "title_asc": ("title rank", 1),
    "title_desc": ("title rank", -1),
    "newest": ("day rank", -1),
    "rating": ("rating rank", -1),
}
"""For each order, the index's column and the sign to sort it by."""


@dataclass(frozen=True)
class ProductListQuery:
    """Which products to list, in which order, and which page of them. Prices are in minor units."""

    collection: str | None = None
    text: str | None = None
    filters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The chosen values by facet. A product needs one of the values of every facet."""
    min_price: int | None = None
    max_price: int | None = None
    sort: ListingSortOrder = "featured"
    page: int = 1
    page_size: int = 24
    skip: int = 0
    """How many products come before the first page."""
    among: Sequence[str] = ()
    """Handles of collections. If there are any, a product must be in one of them."""


@dataclass(frozen=True)
class ProductResultsPage:
    """One page of products, with the totals and facet counts of the whole listing."""

    products: list[Product]
    total: int
    pages: int
    facets: dict[str, dict[str, int]]
    """For each kind, how many products each value would show, given the filters of the other kinds."""
    corrected: str | None = None
    """What was searched for in place of the query's text."""


def list_products(
    catalog: Catalog,
    query: ProductListQuery,
    facet_kinds: Sequence[str] = (),
    changed: Mapping[int, Product] = _NO_CHANGES,
) -> ProductResultsPage:
    """Run a query, and count the values of the facets in `facet_kinds`.

    `changed` holds, by number, the products whose stock or prices are not the catalog's.
    """
    index = catalog.index
    hits = None if query.text is None else catalog.search.find(query.text)
    scope = _unfiltered_members(index, query, hits, changed)
    by_filter = {}
    for kind, values in query.filters.items():
        by_filter[kind] = NO_PRODUCTS
        for value in values:
            by_filter[kind] |= _facet_sets(index, kind, changed).get(value, NO_PRODUCTS)

    def filtered(ignored_kind: str | None = None) -> FrozenBitMap:
        members = scope
        for kind, allowed in by_filter.items():
            if kind != ignored_kind:
                members = members & allowed
        return members

    found = filtered()
    numbers = _numbers_on_page(catalog, query, found, hits, changed)
    products = [changed.get(product.number, product) for product in catalog.products_by_number(numbers)]
    facets = {}
    for kind in facet_kinds:
        sets = _facet_sets(index, kind, changed)
        facets[kind] = _facet_counts(sets, filtered(ignored_kind=kind), query.filters.get(kind, ()))
    return ProductResultsPage(
        products=products,
        total=len(found),
        pages=max(1, math.ceil(len(found) / query.page_size)),
        facets=facets,
        corrected=hits.corrected if hits else None,
    )


def highest_price(catalog: Catalog, query: ProductListQuery) -> int:
    """The highest listed price in the query's collection or search, whatever its filters."""
    members = _in_collection(catalog.index, query.collection)
    if query.text is not None:
        members &= catalog.search.find(query.text).members
    prices = catalog.index.column("price")[bitmap_to_array(members)]
    return int(prices.max(initial=0))


def commonest_product_types(catalog: Catalog) -> list[str]:
    """All product types as the type filter words them, those with the most products first."""
    sets = catalog.index.sets(facet_set_kind("type"))
    return sorted(sets, key=lambda name: (-len(sets[name]), name))


def _in_collection(index: CatalogIndex, handle: str | None) -> FrozenBitMap:
    if handle is None:
        return index.all_products
    return index.members(COLLECTION_SET, handle)


def _unfiltered_members(
    index: CatalogIndex, query: ProductListQuery, hits: SearchHits | None, changed: Mapping[int, Product]
) -> FrozenBitMap:
    """The products that meet all of the query except its facet filters."""
    members = _in_collection(index, query.collection)
    if query.among:
        members &= reduce(or_, (index.members(COLLECTION_SET, handle) for handle in query.among))
    if hits:
        members &= hits.members
    if query.min_price is None and query.max_price is None:
        return members
    numbers = bitmap_to_array(members)
    prices = _prices(index, numbers, changed)
    in_range = prices >= (query.min_price or 0)
    if query.max_price is not None:
        in_range &= prices <= query.max_price
    return FrozenBitMap(array.array("I", numbers[in_range].tobytes()), optimize=False)


def _facet_sets(index: CatalogIndex, kind: str, changed: Mapping[int, Product]) -> Mapping[str, FrozenBitMap]:
    """The products that have each value of a facet. Availability follows the changed stock."""
    sets = index.sets(facet_set_kind(kind))
    if kind != AVAILABILITY or not changed:
        return sets
    sold_out = FrozenBitMap(number for number, product in changed.items() if not product.in_stock)
    sold_out |= sets.get(SOLD_OUT, NO_PRODUCTS) - FrozenBitMap(changed)
    return {IN_STOCK: index.all_products - sold_out, SOLD_OUT: sold_out}


def _numbers_on_page(
    catalog: Catalog,
    query: ProductListQuery,
    found: FrozenBitMap,
    hits: SearchHits | None,
    changed: Mapping[int, Product],
) -> list[int]:
    start = min(len(found), query.skip + (query.page - 1) * query.page_size)
    stop = min(len(found), start + query.page_size)
    if start == stop:
        return []
    if query.sort in _SORT_COLUMNS:
        keys = _sort_keys(catalog.index, query.sort, bitmap_to_array(found), changed)
        return _sorted_slice(found, keys, start, stop)
    if hits:
        return _sorted_slice(found, -catalog.search.scores(hits, found), start, stop)
    return list(found[start:stop])


def _sort_keys(
    index: CatalogIndex, order: ListingSortOrder, numbers: NDArray[np.uint32], changed: Mapping[int, Product]
) -> NDArray[np.integer]:
    column, sign = _SORT_COLUMNS[order]
    if not (changed and order.startswith("price")):
        return sign * index.column(column)[numbers]
    # The stored ranks know nothing of changed prices.
    prices = _prices(index, numbers, changed)
    if prices.max() < 2**31:
        return sign * prices
    # A key has 32 bits, so larger prices go by their ranks.
    _, ranks = np.unique(prices, return_inverse=True)
    return sign * ranks


def _prices(index: CatalogIndex, numbers: NDArray[np.uint32], changed: Mapping[int, Product]) -> NDArray[np.int64]:
    """The listed price of each of these products, whose numbers ascend."""
    prices = index.column("price")[numbers]
    for number, product in changed.items():
        position = numbers.searchsorted(np.uint32(number))
        if position < len(numbers) and numbers[position] == number:
            prices[position] = product.lead_variant.price
    return prices


def _sorted_slice(members: FrozenBitMap, keys: NDArray[np.integer], start: int, stop: int) -> list[int]:
    """The numbers from `start` to `stop` in the order of their keys. Only that slice is sorted."""
    # The low 32 bits hold the number. It breaks ties, so a product never shows up on two pages of one listing.
    packed = keys.astype(np.int64) << 32 | bitmap_to_array(members)
    packed.partition(stop - 1)
    packed[:stop].partition(start)
    return [int(key) & 0xFFFFFFFF for key in np.sort(packed[start:stop])]


def _facet_counts(sets: Mapping[str, FrozenBitMap], members: FrozenBitMap, chosen: Sequence[str]) -> dict[str, int]:
    """How many of the members have each of a facet's commonest values."""
    counts = {}
    for value, with_value in sets.items():
        if count := members.intersection_cardinality(with_value):
            counts[value] = count
    commonest = sorted(counts, key=counts.__getitem__, reverse=True)[:MAX_FACET_VALUES]
    # A chosen value stays listed with a count of 0, so that it can be unticked.
    listed = sorted({*commonest, *chosen}, key=_natural_order)
    return {value: counts.get(value, 0) for value in listed}


@lru_cache(maxsize=4096)
def _natural_order(value: str) -> tuple[float, str, str]:
    """A sort key that puts letter sizes first, then values that start with a number, then the rest by the alphabet."""
    if value in _LETTER_SIZES:
        return _LETTER_SIZES.index(value) - len(_LETTER_SIZES), value, value
    if number := re.match(r"\d+(\.\d+)?", value):
        return float(number[0]), value.casefold(), value
    return math.inf, value.casefold(), value
