"""Writing `catalog.db`."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, text

from sandboxes.catalog import tables
from sandboxes.catalog.facets import facet_values
from sandboxes.catalog.records import Collection, Product

_BATCH = 2_000
_INDEX = text("INSERT INTO search (rowid, title, tags, description) VALUES (:id, :title, :tags, :description)")


def write_catalog(path: Path, collections: Iterable[Collection], products: Iterable[Product]) -> None:
    engine = create_engine(URL.create("sqlite", database=str(path)))
    with engine.begin() as connection:
        tables.metadata.create_all(connection)
        connection.exec_driver_sql(tables.CREATE_SEARCH)
        connection.exec_driver_sql(f"PRAGMA user_version = {tables.VERSION}")
        connection.execute(tables.collections.insert(), [asdict(collection) for collection in collections])
        numbered = enumerate(products, 1)
        while batch := list(islice(numbered, _BATCH)):
            _write_products(connection, batch)
    engine.dispose()


def _write_products(connection: Connection, batch: list[tuple[int, Product]]) -> None:
    rows: dict[Table, list[dict[str, Any]]] = {table: [] for table in tables.metadata.sorted_tables}
    documents = []
    for number, product in batch:
        row, owner, values = asdict(product), {"product_id": number}, facet_values(product)
        rows[tables.variants] += [variant | owner for variant in row.pop("variants")]
        rows[tables.reviews] += [review | owner for review in row.pop("reviews")]
        rows[tables.products].append(
            row | {"id": number, "price": product.lead_variant.price, "rating": product.rating}
        )
        rows[tables.memberships] += [{"collection": handle} | owner for handle in product.collections]
        rows[tables.facets] += [{"kind": k, "value": v} | owner for k in values for v in values[k]]
        tags = [product.brand, product.type, *product.attributes.values(), *product.collections]
        tags += [value for variant in product.variants for value in (variant.sku, *variant.options.values())]
        documents.append(
            {"id": number, "title": product.title, "tags": " ".join(tags), "description": product.description}
        )
    for table, content in rows.items():
        if content:
            connection.execute(table.insert(), content)
    connection.execute(_INDEX, documents)
