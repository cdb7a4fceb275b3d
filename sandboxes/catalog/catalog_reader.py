"""Reading `catalog.db`, which never changes while it is open."""

import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from shoptwin.core.byte_cache import SizeLimitedCache
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import check_version
from shoptwin.sandboxes.catalog import catalog_tables
from shoptwin.sandboxes.catalog.catalog_db_product_rows import CatalogDbRow, row_to_product
from shoptwin.sandboxes.catalog.catalog_index_reader import CatalogIndex
from shoptwin.sandboxes.catalog.catalog_index_writer import CatalogIndexWriter, build_partial_index
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection, Variant
from shoptwin.sandboxes.catalog.catalog_search import CatalogSearch
from shoptwin.sandboxes.catalog.sqlite_connection import SharedSqliteConnection

_BATCH_SIZE = 2_000
_PRODUCTS = SizeLimitedCache[Product](32 * 2**20)
"""Recently read products, of all the catalogs in this process."""
_NUMBERS_BY_SKU = SizeLimitedCache[list[int]](2 * 2**20)
"""For recently requested SKUs, the numbers of the products that may have them."""


class Catalog:
    """A shop's products and collections, read from `catalog.db` on demand. Threads may share it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cache_key = object()
        """Stands for this catalog in the caches, without keeping it alive."""
        try:
            self._database = SharedSqliteConnection.read_only(path)
            [(version,)] = self._database.rows("PRAGMA user_version")
            check_version(version, catalog_tables.VERSION, str(path))
            rows = self._database.rows("SELECT * FROM collections ORDER BY rowid")
            self.collections = {row[0]: ProductCollection(*row) for row in rows}
            if self._database.rows("SELECT 1 FROM index_summary"):
                self.index = CatalogIndex(self._database)
            else:
                self.index = CatalogIndex(self._build_index_in_memory())
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise InputError(f"{path} is not a catalog ({error}); build the shop again") from error
        self._children: dict[str | None, list[ProductCollection]] = defaultdict(list)
        for collection in self.collections.values():
            self._children[collection.parent].append(collection)

    @cached_property
    def search(self) -> CatalogSearch:
        """Full-text search of the products. Its vocabulary is loaded on first use."""
        rows = self._database.rows("SELECT * FROM synonyms")
        synonyms = [names.split(catalog_tables.SYNONYM_SEPARATOR) for (names,) in rows]
        return CatalogSearch(self.index, synonyms)

    def children(self, handle: str | None) -> list[ProductCollection]:
        """The collections directly under this one, in menu order. None gives those at the top."""
        return list(self._children.get(handle, ()))

    def lineage(self, handle: str) -> list[ProductCollection]:
        """The collection and its ancestors, root first."""
        collection = self.collections[handle]
        if not collection.parent:
            return [collection]
        return [*self.lineage(collection.parent), collection]

    def titles_to(self, handle: str) -> tuple[str, ...]:
        """The titles of the menu entries that lead to a collection, its own last."""
        return tuple(collection.title for collection in self.lineage(handle))

    def counts(self) -> tuple[int, int]:
        """How many products and variants there are."""
        return self.index.product_count, self.index.variant_count

    def product(self, handle: str) -> Product | None:
        """The product with this handle, or None."""
        rows = self._database.rows("SELECT number FROM products WHERE handle = ?", handle)
        if not rows:
            return None
        return self._product_by_number(rows[0][0])

    def products_by_number(self, numbers: Iterable[int]) -> list[Product]:
        """The products with these numbers, in the order given. Unknown numbers are skipped."""
        products = map(self._product_by_number, numbers)
        return [product for product in products if product is not None]

    def products(self) -> Iterator[Product]:
        """Every product, in the featured order. They are read in batches, and not cached."""
        for rows in self._row_batches():
            yield from map(self._parse_row, rows)

    def variant(self, sku: str) -> tuple[Product, Variant] | None:
        """The product and the variant that have exactly this SKU, or None."""
        for product in self.products_by_number(self._numbers_for_sku(sku)):
            if variant := product.by_sku.get(sku):
                return product, variant
        return None

    def _numbers_for_sku(self, sku: str) -> list[int]:
        numbers = _NUMBERS_BY_SKU.get((self._cache_key, sku))
        if numbers is None:
            numbers = self.index.numbers_for_sku(sku)
            _NUMBERS_BY_SKU.put((self._cache_key, sku), numbers, sys.getsizeof(sku) + sys.getsizeof(numbers))
        return numbers

    def _product_by_number(self, number: int) -> Product | None:
        if product := _PRODUCTS.get((self._cache_key, number)):
            return product
        rows = self._database.rows("SELECT * FROM products WHERE number = ?", number)
        if not rows:
            return None
        product = self._parse_row(rows[0])
        _PRODUCTS.put((self._cache_key, number), product, product.size_bytes)
        return product

    def _parse_row(self, row: CatalogDbRow) -> Product:
        try:
            return row_to_product(row)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise InputError(f"{self._path}: product {row[0]} is damaged ({error}); build the shop again") from error

    def _row_batches(self) -> Iterator[Sequence[CatalogDbRow]]:
        statement = "SELECT * FROM products WHERE number > ? ORDER BY 1 LIMIT ?"
        last_number = 0
        while rows := self._database.rows(statement, last_number, _BATCH_SIZE):
            yield rows
            last_number = rows[-1][0]

    def _build_index_in_memory(self) -> SharedSqliteConnection:
        """Index a catalog whose products were edited by hand, without writing to its file."""
        memory = SharedSqliteConnection()
        writer = CatalogIndexWriter(memory.connection)
        for rows in self._row_batches():
            products = [self._parse_row(row) for row in rows]
            writer.add(build_partial_index(products, rows))
        writer.finish()
        return memory
