"""Reading a catalog's index. It never changes, so what has been read is cached."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from pyroaring import AbstractBitMap, FrozenBitMap

from shoptwin.sandboxes.catalog.catalog_index_writer import ALL_PRODUCTS_SET, sku_stem
from shoptwin.sandboxes.catalog.sqlite_connection import SharedSqliteConnection

NO_PRODUCTS = FrozenBitMap()


class CatalogIndex:
    """Sets of products as bitmaps of their numbers, and sort keys as arrays that are indexed by number.

    A set has a kind and a key, such as "collection" and its handle. `members(kind, key)` gives one set, `sets(kind)`
    all of a kind, and `column(name)` an array. `product_count` and `variant_count` are counts, and
    `all_products` is the set of all products.
    """

    def __init__(self, database: SharedSqliteConnection) -> None:
        self._database = database
        [(self.product_count, self.variant_count, self.digest)] = database.rows("SELECT * FROM index_summary")
        self.members = lru_cache(maxsize=1024)(self._read_members)
        self.sets = cache(self._read_sets)
        self.column = cache(self._read_column)
        self.all_products = self.members(ALL_PRODUCTS_SET, "")

    def sizes(self, kind: str) -> dict[str, int]:
        """How many products each set of this kind has, by key."""
        return dict(self._database.rows("SELECT key, size FROM index_sets WHERE kind = ? ORDER BY key", kind))

    def numbers_for_sku(self, sku: str) -> list[int]:
        """The numbers of the products that may have this SKU, in any letter case."""
        statement = "SELECT number FROM index_skus WHERE stem IN (?, ?) ORDER BY number"
        return [number for (number,) in self._database.rows(statement, sku_stem(sku), sku.casefold())]

    def _read_members(self, kind: str, key: str) -> FrozenBitMap:
        rows = self._database.rows("SELECT members FROM index_sets WHERE kind = ? AND key = ?", kind, key)
        if not rows:
            return NO_PRODUCTS
        return FrozenBitMap.deserialize(rows[0][0])

    def _read_sets(self, kind: str) -> dict[str, FrozenBitMap]:
        rows = self._database.rows("SELECT key, members FROM index_sets WHERE kind = ? ORDER BY key", kind)
        return {key: FrozenBitMap.deserialize(members) for key, members in rows}

    def _read_column(self, name: str) -> NDArray[np.int64]:
        [(dtype, cells)] = self._database.rows("SELECT type, cells FROM index_columns WHERE name = ?", name)
        return np.frombuffer(cells, dtype=dtype)


def bitmap_to_array(members: AbstractBitMap) -> NDArray[np.uint32]:
    """The numbers in a bitmap, ascending, as an array that can index a column."""
    return np.frombuffer(members.to_array(), dtype=np.uint32)
