"""One page of a collection or a search, with filters, facet counts and an order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, column, func, literal_column, select, table

from sandboxes.catalog.reader import Catalog
from sandboxes.catalog.records import Product
from sandboxes.catalog.tables import facets, memberships, products
from specgen.model import SortOrder

_MAX_TERMS = 24
_LETTER_SIZES = ("XXS", "XS", "S", "M", "L", "XL", "XXL")
_search = table("search", column("rowid"))
_ORDERS: dict[SortOrder, ColumnElement[Any]] = {
    "featured": products.c.id.asc(),
    "price_asc": products.c.price.asc(),
    "price_desc": products.c.price.desc(),
    "title_asc": products.c.title.collate("NOCASE").asc(),
    "title_desc": products.c.title.collate("NOCASE").desc(),
    "newest": products.c.added_on.desc(),
    "rating": products.c.rating.desc().nulls_last(),
}


@dataclass(frozen=True)
class Query:
    collection: str | None = None
    text: str | None = None
    filters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A product needs one of the values of every kind."""
    min_price: int | None = None
    max_price: int | None = None
    sort: SortOrder = "featured"
    page: int = 1
    page_size: int = 24


@dataclass(frozen=True)
class Listing:
    products: list[Product]
    total: int
    pages: int
    facets: dict[str, dict[str, int]]
    """For each kind, how many products each value would show, given the filters of the other kinds."""


def list_products(catalog: Catalog, query: Query, facet_kinds: Sequence[str] = ()) -> Listing:
    matching = _matching(query)
    order = _ORDERS[query.sort]
    if query.text is not None and query.sort == "featured":
        order = func.bm25(literal_column("search"), 10.0, 3.0, 1.0).asc()
    # Ties fall back to the id, so a product never shows up on two pages of one listing.
    page = matching.order_by(order, products.c.id).limit(query.page_size)
    with catalog.engine.connect() as connection:
        total = connection.execute(select(func.count()).select_from(matching.subquery())).scalar_one()
        ids = connection.scalars(page.offset((query.page - 1) * query.page_size)).all()
        counts = {kind: _facet_counts(connection, query, kind) for kind in facet_kinds}
    return Listing(catalog.products_by_id(ids), total, max(1, -(-total // query.page_size)), counts)


def _matching(query: Query, ignored_kind: str | None = None) -> Select[int]:
    statement = select(products.c.id)
    if query.collection is not None:
        statement = statement.join(memberships).where(memberships.c.collection == query.collection)
    if query.text is not None:
        # Each word is quoted, so that nothing a shopper types is read as FTS5 syntax.
        terms = " ".join(f'"{word}"' for word in re.findall(r"[^\W_]+", query.text)[:_MAX_TERMS])
        statement = statement.join(_search, _search.c.rowid == products.c.id)
        statement = statement.where(literal_column("search").op("MATCH")(terms or '""'))
    for kind, values in query.filters.items():
        if kind != ignored_kind:
            having = select(facets.c.product_id).where(facets.c.kind == kind, facets.c.value.in_(values))
            statement = statement.where(products.c.id.in_(having.correlate(None)))
    if query.min_price is not None:
        statement = statement.where(products.c.price >= query.min_price)
    if query.max_price is not None:
        statement = statement.where(products.c.price <= query.max_price)
    return statement


def _facet_counts(connection: Connection, query: Query, kind: str) -> dict[str, int]:
    statement = (
        select(facets.c.value, func.count())
        .where(facets.c.kind == kind, facets.c.product_id.in_(_matching(query, ignored_kind=kind)))
        .group_by(facets.c.value)
    )
    # A ticked value stays listed with a count of 0, so that it can be unticked.
    counts = dict.fromkeys(query.filters.get(kind, ()), 0) | dict(connection.execute(statement).all())
    return dict(sorted(counts.items(), key=lambda item: _natural_order(item[0])))


def _natural_order(value: str) -> tuple[float, str]:
    if value in _LETTER_SIZES:
        return _LETTER_SIZES.index(value) - len(_LETTER_SIZES), value
    number = re.match(r"\d+(\.\d+)?", value)
    return float(number[0]) if number else float("inf"), value.casefold()
