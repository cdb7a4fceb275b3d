"""Reads Square's item library. A row is a variation, and those with one item name make a product."""

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import with_category_titles
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.option_list_cells import with_options
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "itemname": "title",
    "variationname": "variation",
    "price": "price",
    "onlinesaleprice": "sale",
    "reportingcategory": "category",
    "archived": "hidden",
    "sellable": "sellable",
    "(squareonline)?(item)?visibility": "online",
    # There is one such column for each location.
    "currentquantity.*": "stock",
    "newquantity.*": "stock",
    "enabled.*": IGNORED,
}


def is_square(sheet: RawImportSheet) -> bool:
    """Whether it has item and variation names, and Square's tokens or its stock for each location."""
    has_location_stock = any(key.startswith(("currentquantity", "newquantity")) for key in sheet.keys)
    return sheet.has_columns("itemname", "variationname") and (has_location_stock or sheet.has_columns("token"))


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The columns that Square names in its own way. Whether an item is enabled at a location is not read."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_square(table: MappedImportTable, context: CatalogImportContext) -> list[ImportedProduct]:
    """One product for each item name. A row without a name belongs to the item above."""
    # A merchant with no online store has "unavailable" on every item, and still sells them.
    has_online_store = any(lookup_key(row["online"]) == "visible" for row in table.rows)
    rows_by_item: dict[str, list[CatalogImportRow]] = {}
    item_name = ""
    for row in table.rows:
        row.drop_zero("sale")
        if lookup_key(row["price"]) == "variable":
            # The price is entered at the till.
            del row.cells["price"]
        if row["categories"]:
            row.cells.pop("category", None)
        if row["online"] and (has_online_store or lookup_key(row["online"]) != "unavailable"):
            row.cells["visibility"] = row["online"]
        item_name = fold_spelling(row.text("title")) or item_name
        rows_by_item.setdefault(item_name, []).append(row)
    return with_category_titles(_read_item(rows, context) for rows in rows_by_item.values())


def _read_item(rows: list[CatalogImportRow], context: CatalogImportContext) -> ImportedProduct:
    if len(rows) == 1:
        return product_from_rows(None, rows, context)
    variant_rows = []
    for row in rows:
        options = row.options() or {"Variation": row.text("variation") or "Regular"}
        variant_rows.append(with_options(row, options))
    return product_from_rows(None, variant_rows, context)
