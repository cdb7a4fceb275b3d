"""Writing `catalog.db`, a batch of products at a time."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path

from shoptwin.sandboxes.catalog import catalog_tables
from shoptwin.sandboxes.catalog.catalog_db_product_rows import CatalogDbRow, product_to_row, row_to_product
from shoptwin.sandboxes.catalog.catalog_index_writer import (
    CatalogIndexWriter,
    ProductBatchSearchIndex,
    build_partial_index,
)
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection

_CACHED_PRODUCTS = 1_024


@dataclass(frozen=True)
class CatalogRowBatch:
    """Some products, ready to be written: their rows and their part of the index."""

    rows: list[CatalogDbRow]
    index: ProductBatchSearchIndex


def build_row_batch(products: Sequence[Product], first_number: int) -> CatalogRowBatch:
    """Number and encode products. This is most of the work of writing, and any process can do it."""
    rows = [product_to_row(product, number) for number, product in enumerate(products, first_number)]
    return CatalogRowBatch(rows, build_partial_index(products, rows))


class CatalogWriter:
    """Writes a new `catalog.db`. Call `add` with the batches in order, then `finish`, then `close`."""

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path)
        # A build that fails is thrown away whole, so nothing needs a journal.
        self._connection.executescript(
            "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            f"PRAGMA cache_size = -65536; PRAGMA user_version = {catalog_tables.VERSION}; "
            f"{catalog_tables.CATALOG_SCHEMA_SQL}"
        )
        self._index = CatalogIndexWriter(self._connection)
        # A product is read for each of its collections.
        self._product = lru_cache(maxsize=_CACHED_PRODUCTS)(self._read_product)

    def add(self, batch: CatalogRowBatch) -> None:
        """Write a batch, which must not be empty."""
        placeholders = ",".join("?" * len(batch.rows[0]))
        self._connection.executemany(f"INSERT INTO products VALUES ({placeholders})", batch.rows)
        self._index.add(batch.index)

    def first_products(self, collection: str, count: int) -> list[Product]:
        """The first `count` products of a collection, among those written so far."""
        return [self._product(number) for number in self._index.collection_members(collection)[:count]]

    def finish(self, collections: Iterable[ProductCollection], synonyms: Iterable[Sequence[str]] = ()) -> None:
        """Write the collections and the index. Each group of `synonyms` has names that search takes as equal."""
        self._connection.executemany("INSERT INTO collections VALUES (?, ?, ?, ?, ?, ?)", map(astuple, collections))
        synonym_rows = [(catalog_tables.SYNONYM_SEPARATOR.join(names),) for names in synonyms]
        self._connection.executemany("INSERT INTO synonyms VALUES (?)", synonym_rows)
        self._index.finish()
        self._connection.executescript(catalog_tables.FINALIZE_SQL)

    def close(self) -> None:
        """Close the file, whether or not it was finished."""
        self._product.cache_clear()
        self._connection.close()

    def _read_product(self, number: int) -> Product:
        row = self._connection.execute("SELECT * FROM products WHERE number = ?", (number,)).fetchone()
        return row_to_product(row)


def write_catalog(
    path: Path,
    collections: Iterable[ProductCollection],
    products: Sequence[Product],
    synonyms: Iterable[Sequence[str]] = (),
) -> None:
    """Write a whole catalog that is small enough to hold in memory."""
    with closing(CatalogWriter(path)) as writer:
        writer.add(build_row_batch(products, first_number=1))
        writer.finish(collections, synonyms)
