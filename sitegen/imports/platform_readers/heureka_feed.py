"""Reads Heureka's XML feed of <SHOPITEM> elements."""

import re
from collections.abc import Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import map_columns_by_pattern
from shoptwin.sitegen.imports.product_import_rows import rows_by_group_id
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import LIST_ITEM_END, split_category_paths
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "productname": "title",
    "product": "title",
    "pricevat": "price",
    "pricebeforediscount": "compare",
    "itemid": "sku",
    "categorytext": "category",
    "imgurl": "picture",
    "imgurlalternative": "picture",
    "accessory": "accessories",
}
# "Heureka.cz", with which a category path may start
_SITE_NAME = re.compile(r"(?i)heur[eé]ka\.\w+")


def is_heureka(sheet: RawImportSheet) -> bool:
    """Whether its items are <SHOPITEM> elements with Heureka's names for a title."""
    return sheet.record_type == "shopitem" and sheet.has_any_column("productname", "product")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """Heureka's own elements. The price with VAT is preferred to a plain <PRICE>."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_heureka(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each item group, and for each item outside any."""
    for rows in rows_by_group_id(table.rows):
        # Marked as a list, the cell is not split at its commas or pipes.
        cell = rows[0]["category"] + LIST_ITEM_END
        categories = []
        for path in split_category_paths(cell, LIST_ITEM_END, level_pattern=r"[|>]"):
            if levels := tuple(level for level in path if not _SITE_NAME.fullmatch(level)):
                categories.append(levels)
        yield replace(product_from_rows(None, rows, context), categories=tuple(categories))
