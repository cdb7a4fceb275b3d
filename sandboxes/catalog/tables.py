"""The schema of `catalog.db`. Its format version is SQLite's `user_version`."""

from sqlalchemy import JSON, Column, Date, Float, ForeignKey, Index, Integer, MetaData, Table, Text

VERSION = 1
metadata = MetaData()

collections = Table(
    "collections",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("handle", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("parent", Text),
    Column("role", Text, nullable=False),
    Column("picture", Text),
)

products = Table(
    "products",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("handle", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("brand", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("attributes", JSON, nullable=False),
    Column("collections", JSON, nullable=False),
    Column("pictures", JSON, nullable=False),
    Column("added_on", Date, nullable=False),
    # Derived from the variants and reviews, for filtering and sorting.
    Column("price", Integer, nullable=False),
    Column("rating", Float),
)

variants = Table(
    "variants",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("product_id", ForeignKey("products.id"), nullable=False, index=True),
    Column("sku", Text, nullable=False, unique=True),
    Column("options", JSON, nullable=False),
    Column("price", Integer, nullable=False),
    Column("stock", Integer, nullable=False),
    Column("compare_at", Integer),
    Column("picture", Text),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("product_id", ForeignKey("products.id"), nullable=False, index=True),
    Column("rating", Integer, nullable=False),
    Column("title", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("written_on", Date, nullable=False),
)

memberships = Table(
    "memberships",
    metadata,
    Column("collection", Text, primary_key=True),
    Column("product_id", ForeignKey("products.id"), primary_key=True),
    sqlite_with_rowid=False,
)

facets = Table(
    "facets",
    metadata,
    Column("product_id", ForeignKey("products.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("value", Text, primary_key=True),
    Index("facets_by_value", "kind", "value"),
    sqlite_with_rowid=False,
)

CREATE_SEARCH = (
    "CREATE VIRTUAL TABLE search USING fts5(title, tags, description, content='',"
    " tokenize='porter unicode61 remove_diacritics 2')"
)
