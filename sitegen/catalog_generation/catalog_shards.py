"""Splits a large catalog into shards, each a small copy of the whole, so that memory does not grow with its size.

Products are dealt to the shards in turn, like cards. So every shard gets its part of each category, from all along
that category's range of prices, and the figures of the whole come out exact.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shoptwin.sitegen.catalog_generation.product_collection_plan import PlannedProductCollection

SHARD_SIZE = 4_000


@dataclass(frozen=True)
class CatalogShardCategory:
    """One shard's part of one category."""

    collection: PlannedProductCollection
    ranks: range
    """The positions of its products among all of the category's, the cheapest first."""
    dealt_before: int
    """How many of the category's products go to the shards that are dealt to before this one."""

    def share_of(self, count: int) -> int:
        """If `count` of the category's products have something, how many here do. The shares add up exactly."""
        category_size = self.collection.count
        up_to_this_shard = count * (self.dealt_before + len(self.ranks)) // category_size
        before_this_shard = count * self.dealt_before // category_size
        return up_to_this_shard - before_this_shard


@dataclass(frozen=True)
class CatalogShard:
    """One of the parts in which a catalog is made."""

    index: int
    shard_count: int
    catalog_size: int
    """How many products all the shards have together."""

    @property
    def numbers(self) -> range:
        """The numbers of its products. Those of the whole catalog run from 1."""
        first = 1 + _dealt_before(self.index, self.catalog_size, self.shard_count)
        end = 1 + _dealt_before(self.index + 1, self.catalog_size, self.shard_count)
        return range(first, end)

    def share_of(self, count: int) -> int:
        """This shard's part of a count for the whole catalog. The shares add up exactly."""
        return count * (self.index + 1) // self.shard_count - count * self.index // self.shard_count

    def category_shards(self, collections: Sequence[PlannedProductCollection]) -> Iterator[CatalogShardCategory]:
        """Its part of each collection of which it gets any products."""
        dealt = 0
        for collection in collections:
            # The dealing of each category starts at the shard where the last one's ended.
            turn = (self.index - dealt) % self.shard_count
            if turn < collection.count:
                ranks = range(turn, collection.count, self.shard_count)
                yield CatalogShardCategory(collection, ranks, _dealt_before(turn, collection.count, self.shard_count))
            dealt += collection.count


def split_into_shards(catalog_size: int) -> list[CatalogShard]:
    """The fewest shards that have at most `SHARD_SIZE` products each."""
    shard_count = math.ceil(catalog_size / SHARD_SIZE)
    return [CatalogShard(index, shard_count, catalog_size) for index in range(shard_count)]


def _dealt_before(turn: int, count: int, shard_count: int) -> int:
    """When `count` products are dealt out, how many go to the shards whose turns come before this one."""
    per_shard, remainder = divmod(count, shard_count)
    return per_shard * turn + min(turn, remainder)
