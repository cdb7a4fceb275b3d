"""The schema of `catalog.db`. Its format version is SQLite's `user_version`.

A product is one row, so that a page of them is one read. The views are for people.
"""

VERSION = 1
SYNONYM_SEPARATOR = " | "
"""Stands between the names in a row of `synonyms`."""

FINGERPRINTED_COLUMNS = (
    "number", "handle", "title", "brand", "type", "description", "added_on",
    "attributes", "options", "variants", "collections", "reviews", "notes",
)  # fmt: skip
"""The columns that the fingerprint covers. They come first in a row."""

CATALOG_SCHEMA_SQL = """
CREATE TABLE collections (
    handle TEXT NOT NULL UNIQUE, title TEXT NOT NULL, description TEXT NOT NULL,
    parent TEXT, role TEXT NOT NULL, picture TEXT
);
CREATE TABLE products (
    number INTEGER PRIMARY KEY, handle TEXT NOT NULL, title TEXT NOT NULL, brand TEXT NOT NULL,
    type TEXT NOT NULL, description TEXT NOT NULL, added_on TEXT NOT NULL,
    attributes TEXT NOT NULL, options TEXT NOT NULL, variants TEXT NOT NULL, collections TEXT NOT NULL,
    reviews TEXT NOT NULL, notes TEXT NOT NULL, pictures TEXT NOT NULL
);
CREATE TABLE synonyms (names TEXT NOT NULL);
CREATE VIEW variants AS SELECT number,
    json_extract(value, '$[0]') AS sku, json_extract(value, '$[1]') AS options,
    json_extract(value, '$[2]') AS price, json_extract(value, '$[3]') AS stock,
    json_extract(value, '$[4]') AS compare_at
    FROM products, json_each(products.variants);
CREATE VIEW reviews AS SELECT number,
    json_extract(value, '$[0]') AS rating, json_extract(value, '$[1]') AS title,
    json_extract(value, '$[2]') AS body, json_extract(value, '$[3]') AS author,
    json_extract(value, '$[4]') AS written_on
    FROM products, json_each(products.reviews);
"""

INDEX_SCHEMA_SQL = """
CREATE TABLE index_summary (products INTEGER NOT NULL, variants INTEGER NOT NULL, digest TEXT NOT NULL);
CREATE TABLE index_skus (stem TEXT NOT NULL, number INTEGER NOT NULL);
CREATE TABLE index_sets (kind TEXT NOT NULL, key TEXT NOT NULL, size INTEGER NOT NULL, members BLOB NOT NULL);
CREATE TABLE index_columns (name TEXT PRIMARY KEY, type TEXT NOT NULL, cells BLOB NOT NULL);
"""
"""The tables that are derived from the products. `members` is a portable Roaring bitmap of numbers."""

FINALIZE_SQL = "CREATE UNIQUE INDEX by_handle ON products (handle);" + "".join(
    f"CREATE TRIGGER on_{change} AFTER {change} ON products BEGIN DELETE FROM index_summary; END;"
    for change in ("insert", "update", "delete")
)
"""Run last. Its triggers mark the index as out of date whenever someone edits a product."""
