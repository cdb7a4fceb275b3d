"""Building a catalog's index: the products that have each word, facet value and collection, and the sort keys."""

import hashlib
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pyroaring import BitMap

from shoptwin.sandboxes.catalog import catalog_tables
from shoptwin.sandboxes.catalog.catalog_db_product_rows import CatalogDbRow, row_digest
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_facets import facet_values
from shoptwin.sandboxes.catalog.search_tokenizer import search_words

# The kinds of set. A word in the title also counts as a tag, and a tag as being anywhere.
ALL_PRODUCTS_SET = "all"
COLLECTION_SET = "collection"
WORD_ANYWHERE_SET = "word"
WORD_IN_TAGS_SET = "word in tags"
WORD_IN_TITLE_SET = "word in title"
HEAD_NOUN_SET = "head noun"

MAX_TITLE_WORDS = 255
"""The length of a title is stored in one byte."""
_CELL_COUNT = 5
_NUMBER, _PRICE, _DAY, _RATING, _TITLE_WORDS = range(_CELL_COUNT)
"""The positions in a row of `ProductBatchSearchIndex.cells`."""
_RATING_SCALE = 10**9
"""Makes a mean rating a whole number. Only the order of the ratings is kept."""
# The end of a SKU that tells a product's variants apart, such as "-03".
_VARIANT_NUMBER = re.compile(r"-[0-9][0-9]$")


@dataclass(frozen=True)
class ProductBatchSearchIndex:
    """The index of one batch of products. Parts are made in any process, and joined in order."""

    sets: dict[tuple[str, str], BitMap]
    """The products' numbers, by the kind and key of each set."""
    cells: NDArray[np.int64]
    """For each product: its number, price, day, rating and the number of words in its title."""
    titles: list[tuple[str, int]]
    """Titles in lower case, each with its product's number."""
    sku_stems: list[tuple[str, int]]
    variant_count: int
    row_digests: bytes


def sku_stem(sku: str) -> str:
    """The part of a SKU that a product's variants share. An index of stems is a tenth of the size."""
    return _VARIANT_NUMBER.sub("", sku).casefold()


def facet_set_kind(kind: str) -> str:
    """The kind under which the index keeps the sets of a facet, such as "brand"."""
    return f"facet {kind}"


def build_partial_index(products: Sequence[Product], rows: Sequence[CatalogDbRow]) -> ProductBatchSearchIndex:
    """Index a batch of products. `rows` are the same products as they are stored, and give their numbers."""
    numbers_by_kind: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    cells = []
    titles = []
    sku_stems = []
    for product, (number, *_) in zip(products, rows, strict=True):
        title_words = search_words(product.title)
        for kind, keys in _set_keys(product, title_words).items():
            numbers_by_key = numbers_by_kind[kind]
            for key in keys:
                numbers_by_key[key].append(number)
        rating = round((product.rating or 0) * _RATING_SCALE)
        cells.append((number, product.lead_variant.price, product.added_on.toordinal(), rating, len(title_words)))
        titles.append((product.title.lower(), number))
        for stem in dict.fromkeys(sku_stem(variant.sku) for variant in product.variants):
            sku_stems.append((stem, number))
    sets = {}
    for kind, numbers_by_key in numbers_by_kind.items():
        for key, numbers in numbers_by_key.items():
            sets[kind, key] = BitMap(numbers)
    return ProductBatchSearchIndex(
        sets=sets,
        cells=np.array(cells, dtype=np.int64).reshape(-1, _CELL_COUNT),
        titles=titles,
        sku_stems=sku_stems,
        variant_count=sum(len(product.variants) for product in products),
        row_digests=b"".join(map(row_digest, rows)),
    )


class CatalogIndexWriter:
    """Joins partial indexes, and writes the whole into a database's `index_` tables."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._sets: dict[tuple[str, str], BitMap] = defaultdict(BitMap)
        # Numbers start at 1, so the first row belongs to no product.
        self._cells = [np.zeros((1, _CELL_COUNT), dtype=np.int64)]
        self._digest = hashlib.sha256()
        self._variant_count = 0
        connection.executescript(
            f"{catalog_tables.INDEX_SCHEMA_SQL} CREATE TEMP TABLE titles (title TEXT, number INTEGER);"
        )

    def add(self, part: ProductBatchSearchIndex) -> None:
        """Join the next part. The catalog's digest depends on the order of the parts."""
        for key, members in part.sets.items():
            self._sets[key] |= members
        self._cells.append(part.cells)
        self._digest.update(part.row_digests)
        self._variant_count += part.variant_count
        self._connection.executemany("INSERT INTO titles VALUES (?, ?)", part.titles)
        self._connection.executemany("INSERT INTO index_skus VALUES (?, ?)", part.sku_stems)

    def collection_members(self, handle: str) -> BitMap:
        """The numbers of a collection's products so far. It is empty after `finish`."""
        return self._sets.get((COLLECTION_SET, handle), BitMap())

    def finish(self) -> None:
        """Write the sets, the columns and the summary. Each set is freed as it is written."""
        execute = self._connection.execute
        product_count = len(self._sets[ALL_PRODUCTS_SET, ""])
        for kind, key in sorted(self._sets):
            members = self._sets.pop((kind, key))
            members.run_optimize()
            execute("INSERT INTO index_sets VALUES (?, ?, ?, ?)", (kind, key, len(members), members.serialize()))
        for name, column in self._build_columns().items():
            execute("INSERT INTO index_columns VALUES (?, ?, ?)", (name, column.dtype.str, column.tobytes()))
        summary = (product_count, self._variant_count, self._digest.hexdigest())
        execute("INSERT INTO index_summary VALUES (?, ?, ?)", summary)
        self._connection.executescript(
            "CREATE INDEX by_key ON index_sets (kind, key, size); CREATE INDEX by_stem ON index_skus (stem, number);"
            "DROP TABLE titles;"
        )

    def _build_columns(self) -> dict[str, NDArray[np.integer]]:
        """Arrays with a cell for every number. Sort keys are ranks, so that they fit beside a number in 64 bits."""
        cells = np.concatenate(self._cells)
        self._cells = []
        numbers = cells[:, _NUMBER]

        def column(
            values: NDArray[np.integer], dtype: str, positions: NDArray[np.integer] = numbers
        ) -> NDArray[np.integer]:
            filled = np.zeros(numbers.max() + 1, dtype=dtype)
            filled[positions] = values
            return filled

        cursor = self._connection.execute("SELECT number, dense_rank() OVER (ORDER BY title) FROM titles")
        title_ranks = np.fromiter(cursor, dtype=(np.int32, 2)).reshape(-1, 2)
        return {
            "price rank": column(_dense_ranks(cells[:, _PRICE]), "<i4"),
            "day rank": column(_dense_ranks(cells[:, _DAY]), "<i4"),
            "rating rank": column(_dense_ranks(cells[:, _RATING]), "<i4"),
            "title rank": column(title_ranks[:, 1], "<i4", positions=title_ranks[:, 0]),
            "price": column(cells[:, _PRICE], "<i8"),
            "title words": column(cells[:, _TITLE_WORDS].clip(0, MAX_TITLE_WORDS), "|u1"),
        }


def _dense_ranks(values: NDArray[np.integer]) -> NDArray[np.integer]:
    """Each value's position among the distinct values."""
    return np.searchsorted(np.unique(values), values)


def _set_keys(product: Product, title_words: list[str]) -> dict[str, Iterable[str]]:
    """The keys of all the sets that a product belongs to, by kind."""
    tags = set(title_words)
    for text in (product.brand, product.type, *product.collections, *_detail_texts(product)):
        tags.update(_cached_words(text))
    keys: dict[str, Iterable[str]] = {
        ALL_PRODUCTS_SET: ("",),
        COLLECTION_SET: product.collections,
        HEAD_NOUN_SET: _cached_words(product.type)[-1:],
        WORD_IN_TITLE_SET: title_words,
        WORD_IN_TAGS_SET: tags,
        WORD_ANYWHERE_SET: tags.union(search_words(product.description)),
    }
    for facet, values in facet_values(product).items():
        keys[facet_set_kind(facet)] = values
    return keys


def _detail_texts(product: Product) -> set[str]:
    """What the table of details and the option pickers show. A flag is found by its name, and only if it is set."""
    texts = set()
    for key, text in product.details.items():
        if text == "Yes":
            texts.add(key)
        elif text not in ("No", "None"):
            texts.add(text)
    for variant in product.variants:
        texts.update(variant.options.values())
    return texts


@lru_cache(maxsize=16_384)
def _cached_words(text: str) -> tuple[str, ...]:
    """The words of a short text that many products share, such as a brand."""
    return tuple(search_words(text))
