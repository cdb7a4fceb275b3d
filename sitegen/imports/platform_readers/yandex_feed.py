"""Reads Yandex Market's YML feed of <offer> elements."""

from collections.abc import Iterator, Mapping

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_feed_flattening import (
    PlacedRecord,
    ProductFeedRecord,
    as_text,
    list_items,
    value_for_keys,
)
from shoptwin.sitegen.imports.product_import_rows import rows_by_group_id
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows
from shoptwin.sitegen.imports.xml_feed_reader import XmlProductFeed

_FIELD_BY_PATTERN = {
    "name": "title",
    "typeprefix": "type",
    "currencyid": "currency",
    "vendorcode|article": "sku",
    "count": "stock",
    "archived|disabled": "hidden",
    "model": "model",
    "type": IGNORED,
}


def is_yandex(sheet: RawImportSheet) -> bool:
    """Whether its items are <offer> elements with one of YML's own fields."""
    return sheet.record_type == "offer" and sheet.has_any_column("currencyid", "categoryid", "available")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """YML's own fields. In a feed without names, the model counts as the title column."""
    columns = map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)
    if not sheet.has_columns("name"):
        columns |= map_columns_by_pattern(sheet, {"model": "title"})
    return columns


def records_with_categories(feed: XmlProductFeed) -> list[PlacedRecord]:
    """The offers, each with the paths of the categories that it gives by id."""
    category_by_id = {as_text(value_for_keys(category, "id")): category for category in feed.categories}
    records: list[PlacedRecord] = []
    for place, record in feed.records:
        written = value_for_keys(record, "categoryid")
        category_ids = list_items(written) or [written]
        paths = [_category_path(as_text(category_id), category_by_id) for category_id in category_ids]
        records.append((place, {**record, "categories": paths}))
    return records


def read_yandex(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each group of offers, and for each offer outside any."""
    has_names = table.sheet.has_columns("name")
    for row in table.rows:
        model = row.text("model") if has_names else row.text("title")
        if model and not (has_names and row["title"]):
            # An offer of the type "vendor.model" has its title in three parts.
            row.cells["title"] = " ".join(filter(None, (row.text("type"), row.text("brand"), model)))
        if row["id"]:
            row.cells.setdefault("sku", row["id"])
        if context.parse_flag(row, "available"):
            # Then the count, if there is one, says whether any are left.
            del row.cells["available"]
    for rows in rows_by_group_id(table.rows):
        if len({row["sku"] for row in rows}) < len(rows):
            # The maker's code is often that of the whole group.
            for row in rows:
                row.cells["sku"] = row["id"]
        yield product_from_rows(None, rows, context)


def _category_path(category_id: str, category_by_id: Mapping[str, ProductFeedRecord]) -> list[str]:
    """The titles from the root down to a category. A loop among the parents ends the path."""
    title_by_id: dict[str, str] = {}
    while category_id in category_by_id and category_id not in title_by_id:
        category = category_by_id[category_id]
        title_by_id[category_id] = as_text(value_for_keys(category, "value"))
        if len(title_by_id) >= product_import_limits.MAX_NESTING:
            break
        category_id = as_text(value_for_keys(category, "parentid"))
    return list(reversed(title_by_id.values()))
