"""Scales the spec's tree of collections to the number of products, and decides which products each one lists."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain
from random import Random

from shoptwin.sitegen.catalog_generation.catalog_random_sampling import apportion, round_with_carry
from shoptwin.sitegen.catalog_generation.english_text import UniqueSlugAllocator
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec

_NEW_ARRIVALS_TITLE = re.compile(r"\b(new|newest|latest|just in|arrivals)\b")


@dataclass(frozen=True, eq=False)
class PlannedProductCollection:
    """A collection of the spec, with its handle and its size in this shop."""

    handle: str
    spec: CollectionSpec
    ancestors: tuple["PlannedProductCollection", ...]
    """The nearest first."""
    count: int
    """How many products are made for it, not counting those of its children."""
    listed_count: int
    """How many products it should list in all: the spec's figure at this shop's scale."""

    @cached_property
    def lineage(self) -> tuple["PlannedProductCollection", ...]:
        """The collection itself, and then its ancestors."""
        return (self, *self.ancestors)

    @cached_property
    def titles(self) -> tuple[str, ...]:
        """Its own title, and then those of its ancestors."""
        return tuple(collection.spec.title for collection in self.lineage)


@dataclass(frozen=True)
class CollectionMembershipFacts:
    """What has to be known of a product to decide which collections list it."""

    category: PlannedProductCollection
    on_sale: bool
    added_on: date


def plan_collections(catalog: CatalogSpec) -> list[PlannedProductCollection]:
    """Every collection in menu order, parents first, with the catalog's products divided among them."""
    weights = [spec.own_products for spec in catalog.walk()]
    counts = iter(apportion(catalog.products, weights))
    scale = catalog.products / sum(weights)
    title_counts = Counter(spec.title.casefold() for spec in catalog.walk())
    # Storefronts keep /collections/all for the whole catalog.
    handles = UniqueSlugAllocator("collection", reserved=["all"])
    collections: list[PlannedProductCollection] = []

    def claim_handle(title: str, ancestors: tuple[PlannedProductCollection, ...]) -> str:
        if not ancestors:
            return handles.claim(title)
        qualified_title = f"{ancestors[0].handle} {title}"
        if title_counts[title.casefold()] > 1:
            return handles.claim(qualified_title)
        return handles.claim(title, qualified_title)

    def add(spec: CollectionSpec, ancestors: tuple[PlannedProductCollection, ...]) -> None:
        handle = claim_handle(spec.title, ancestors)
        listed_count = max(1, round(spec.products * scale)) if spec.products else 0
        collection = PlannedProductCollection(handle, spec, ancestors, next(counts), listed_count)
        collections.append(collection)
        for child in spec.children:
            add(child, collection.lineage)

    for root in catalog.collections:
        add(root, ())
    return collections


def sale_counts(collections: Sequence[PlannedProductCollection]) -> list[int]:
    """How many of each collection's own products are on sale."""
    shares = {collection: collection.spec.on_sale for collection in collections}
    categories = [collection for collection in collections if collection.count]
    if not any(shares[category] for category in categories):
        # The spec gives no shares, so the sizes of its sale collections decide.
        for sale in collections:
            if sale.spec.role == "sale":
                for category, share in _shares_to_fill(sale, categories).items():
                    shares[category] = max(shares[category], share)
    # A category that is filed under a sale is listed in it, so all of it has to be reduced.
    for collection in filter(_is_under_a_sale, collections):
        shares[collection] = 1
    return round_with_carry([collection.count * shares[collection] for collection in collections])


def _shares_to_fill(
    sale: PlannedProductCollection, categories: list[PlannedProductCollection]
) -> dict[PlannedProductCollection, float]:
    """The share of each nearby category that must be reduced for the sale collection to reach its size."""
    nearby = categories
    if sale.ancestors:
        nearby = [category for category in categories if sale.ancestors[0] in category.lineage] or categories
    sources = [category for category in nearby if not _is_under_a_sale(category)]
    if not sources:
        return {}
    already_listed = sum(category.count for category in categories if sale in category.ancestors)
    available = sum(category.count for category in sources)
    return dict.fromkeys(sources, min(1, (sale.listed_count - already_listed) / available))


def _is_under_a_sale(collection: PlannedProductCollection) -> bool:
    return any(ancestor.spec.role == "sale" for ancestor in collection.ancestors)


def assign_collections(
    collections: Sequence[PlannedProductCollection],
    products: Sequence[CollectionMembershipFacts],
    shard_share_of: Callable[[int], int],
    rng: Random,
) -> list[tuple[str, ...]]:
    """For each product of a shard, the handles of all the collections that list it, its own category first.

    `shard_share_of` gives the part of a collection's size that falls to this shard.
    """
    # These dicts are sets that keep their order.
    collections_of: list[dict[PlannedProductCollection, None]] = [{} for _ in products]
    members: dict[PlannedProductCollection, list[int]] = {collection: [] for collection in collections}

    def add_to(collection: PlannedProductCollection, index: int) -> None:
        for listing in collection.lineage:
            if listing not in collections_of[index]:
                collections_of[index][listing] = None
                members[listing].append(index)

    for index, product in enumerate(products):
        add_to(product.category, index)

    stocked = set(chain.from_iterable(collection.lineage for collection in collections if collection.count))
    for collection in collections:
        if collection.spec.role == "category":
            continue
        scope = _narrowing_ancestor(collection, stocked)
        in_scope = members[scope] if scope else range(len(products))
        candidates = [index for index in in_scope if collection not in collections_of[index]]
        missing = shard_share_of(collection.listed_count) - len(members[collection])
        for index in _choose_members(collection, candidates, products, missing, rng):
            add_to(collection, index)
        if members[collection]:
            stocked.add(collection)
    return list(map(_handles, collections_of))


def _narrowing_ancestor(
    collection: PlannedProductCollection, stocked: set[PlannedProductCollection]
) -> PlannedProductCollection | None:
    """The ancestor whose products a sale or a selection is chosen from. A heading with none only groups."""
    for ancestor in collection.ancestors:
        if ancestor in stocked or ancestor.spec.role == "sale":
            return ancestor
    return None


def _choose_members(
    collection: PlannedProductCollection,
    candidates: list[int],
    products: Sequence[CollectionMembershipFacts],
    count: int,
    rng: Random,
) -> list[int]:
    """A sale takes every reduced candidate. A selection takes `count`: the newest if its title says so, else any."""
    if collection.spec.role == "sale":
        return [index for index in candidates if products[index].on_sale]
    rng.shuffle(candidates)
    if _NEW_ARRIVALS_TITLE.search(collection.spec.title.lower()):
        candidates.sort(key=lambda index: products[index].added_on, reverse=True)
    return candidates[: max(0, count)]


def _handles(collections: Iterable[PlannedProductCollection]) -> tuple[str, ...]:
    return tuple(collection.handle for collection in collections)
