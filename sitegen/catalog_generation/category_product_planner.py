"""Plans what each category is to hold, once for all the shards."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, apportion, round_with_carry
from shoptwin.sitegen.catalog_generation.product_collection_plan import PlannedProductCollection, sale_counts
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeMatcher, ProductTypeWithShopName

OPTION_NAME_SPELLINGS = {"color": COLOUR, "colors": COLOUR, "colours": COLOUR, "sizes": SIZE, "materials": MATERIAL}
_PRICE_RANGE_MARGIN = 1.5
"""A type suits a category if its typical price is within this factor of the category's range."""


@dataclass(frozen=True)
class CategoryAssortment:
    """How many of a category's products are of each type, offer each option, are on sale and are sold out."""

    types: Sequence[ProductTypeWithShopName]
    """The cheapest first."""
    type_ends: Sequence[int]
    """For each type, the rank at which it gives way to the next."""
    option_counts: Mapping[str, int]
    on_sale_count: int
    sold_out_count: int

    @property
    def unrecognised(self) -> int:
        """How many of the products are of no known type."""
        spans = zip(self.types, pairwise([0, *self.type_ends]), strict=True)
        return sum(end - start for named_type, (start, end) in spans if not named_type.recognised)

    def type_at(self, rank: int) -> ProductTypeWithShopName:
        """The type of the product at this position among the category's, the cheapest first."""
        return self.types[bisect_right(self.type_ends, rank)]


def option_key(name: str) -> str:
    """The standard name of an option that a spec or a merchant names: "colour" for "Colors"."""
    return OPTION_NAME_SPELLINGS.get(name.lower(), name.lower())


def plan_assortments(
    collections: Sequence[PlannedProductCollection],
    matcher: ProductTypeMatcher,
    seed: int,
    is_leak: LeakPredicate,
    *,
    variants: bool,
) -> dict[PlannedProductCollection, CategoryAssortment]:
    """The assortment of each collection that has products of its own. Without `variants`, none has options."""
    option_counts = _option_counts(collections) if variants else {}
    on_sale_counts = sale_counts(collections)
    sold_out_counts = round_with_carry([collection.count * collection.spec.sold_out for collection in collections])
    assortments = {}
    for collection, on_sale, sold_out in zip(collections, on_sale_counts, sold_out_counts, strict=True):
        if not collection.count:
            continue
        types = _choose_types(collection, matcher, seed, is_leak)
        # Earlier types are commoner.
        weights = [1 / (position + 3) for position in range(len(types))]
        counted_types = list(zip(types, apportion(collection.count, weights), strict=True))
        counted_types.sort(key=lambda pair: pair[0].product_type.price)
        assortments[collection] = CategoryAssortment(
            types=[named_type for named_type, _ in counted_types],
            type_ends=list(accumulate(count for _, count in counted_types)),
            option_counts=option_counts.get(collection, {}),
            on_sale_count=min(collection.count, on_sale),
            sold_out_count=min(collection.count, sold_out),
        )
    return assortments


def _option_counts(collections: Sequence[PlannedProductCollection]) -> dict[PlannedProductCollection, dict[str, int]]:
    """How many of each collection's products offer each option. Rounding errors carry on, so shop-wide shares hold."""
    shares = {collection: _option_shares(collection) for collection in collections}
    counts: dict[PlannedProductCollection, dict[str, int]] = {collection: {} for collection in collections}
    for name in dict.fromkeys(chain.from_iterable(shares.values())):
        exact_counts = [collection.count * shares[collection].get(name, 0) for collection in collections]
        for collection, count in zip(collections, round_with_carry(exact_counts), strict=True):
            if name in shares[collection]:
                counts[collection][name] = min(collection.count, count)
    return counts


def _option_shares(collection: PlannedProductCollection) -> dict[str, float]:
    """The spec's shares by standard name. Of two spellings of one option, the larger share counts."""
    shares: dict[str, float] = {}
    for name, share in collection.spec.options.items():
        key = option_key(name)
        shares[key] = max(share, shares.get(key, 0))
    return shares


def _choose_types(
    collection: PlannedProductCollection, matcher: ProductTypeMatcher, seed: int, is_leak: LeakPredicate
) -> list[ProductTypeWithShopName]:
    """The types that the spec names. With only a title to go by, a random few that sell at the category's prices."""
    types = matcher.types_for(collection)
    if collection.spec.types:
        return types
    types = [named_type for named_type in types if not is_leak(named_type.noun)] or types
    types = seeded_rng(seed, "goods", collection.handle).sample(types, len(types))
    if prices := collection.spec.prices:
        low = float(prices.min) / _PRICE_RANGE_MARGIN
        high = float(prices.max) * _PRICE_RANGE_MARGIN
        types = [named_type for named_type in types if low <= named_type.product_type.price <= high] or types
    return types[: max(3, collection.count // 2)]
