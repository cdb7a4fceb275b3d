"""Reading `catalog.db`, which never changes while it is open."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, QueuePool, Row, Table, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from sandboxes.catalog import tables
from sandboxes.catalog.records import Collection, Product, Review, Variant
from shopcore.errors import InputError
from shopcore.formats import check_version

_BATCH = 500


class Catalog:
    def __init__(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?mode=ro"
        self.engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(uri, uri=True, check_same_thread=False),
            poolclass=QueuePool,
        )
        try:
            with self.engine.connect() as connection:
                version = connection.exec_driver_sql("PRAGMA user_version").scalar()
                check_version(version, tables.VERSION, str(path))
                rows = connection.execute(select(tables.collections).order_by("id"))
                self.collections = {row.handle: Collection(**_values(row, Collection)) for row in rows}
        except DBAPIError as error:
            raise InputError(f"{path} is not a catalog ({error.orig}); build the shop again") from error

    def children(self, handle: str | None) -> list[Collection]:
        return [collection for collection in self.collections.values() if collection.parent == handle]

    def lineage(self, handle: str) -> list[Collection]:
        """The collection and its ancestors, root first."""
        collection = self.collections[handle]
        return [*(self.lineage(collection.parent) if collection.parent else []), collection]

    def titles_to(self, handle: str) -> tuple[str, ...]:
        """The way to a collection through the menu."""
        return tuple(collection.title for collection in self.lineage(handle))

    def counts(self) -> tuple[int, int]:
        """How many products and variants there are."""
        with self.engine.connect() as connection:
            products, variants = (
                connection.execute(select(func.count()).select_from(table)).scalar_one()
                for table in (tables.products, tables.variants)
            )
        return products, variants

    def product(self, handle: str) -> Product | None:
        return next(iter(self._load(tables.products.c.handle == handle).values()), None)

    def variant(self, sku: str) -> tuple[Product, Variant] | None:
        owner = select(tables.variants.c.product_id).where(tables.variants.c.sku == sku)
        for product in self._load(tables.products.c.id.in_(owner)).values():
            return product, next(variant for variant in product.variants if variant.sku == sku)
        return None

    def products_by_id(self, ids: Sequence[int]) -> list[Product]:
        found = self._load(tables.products.c.id.in_(ids))
        return [found[number] for number in ids]

    def products(self) -> Iterator[Product]:
        with self.engine.connect() as connection:
            ids = connection.scalars(select(tables.products.c.id).order_by("id")).all()
        for start in range(0, len(ids), _BATCH):
            yield from self.products_by_id(ids[start : start + _BATCH])

    def _load(self, condition: ColumnElement[bool]) -> dict[int, Product]:
        with self.engine.connect() as connection:
            rows = connection.execute(select(tables.products).where(condition)).all()
            ids = [row.id for row in rows]
            variants = _owned(connection, tables.variants, ids)
            reviews = _owned(connection, tables.reviews, ids)
        return {row.id: _product(row, variants[row.id], reviews[row.id]) for row in rows}


def _product(row: Row[Any], variants: list[Row[Any]], reviews: list[Row[Any]]) -> Product:
    values = _values(row, Product)
    values.update(
        collections=tuple(row.collections),
        pictures=tuple(row.pictures),
        variants=tuple(Variant(**_values(part, Variant)) for part in variants),
        reviews=tuple(Review(**_values(part, Review)) for part in reviews),
    )
    return Product(**values)


def _owned(connection: Connection, table: Table, ids: list[int]) -> dict[int, list[Row[Any]]]:
    by_product = defaultdict(list)
    for row in connection.execute(select(table).where(table.c.product_id.in_(ids)).order_by("id")):
        by_product[row.product_id].append(row)
    return by_product


def _values(row: Row[Any], record: type[Any]) -> dict[str, Any]:
    columns = row._mapping
    return {field.name: columns[field.name] for field in fields(record) if field.name in columns}
