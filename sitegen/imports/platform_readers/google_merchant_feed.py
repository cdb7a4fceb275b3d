"""Reads Google Merchant feeds, as XML or as a table."""

from collections.abc import Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.product_import_rows import rows_by_group_id
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows


def is_google(sheet: RawImportSheet) -> bool:
    """Whether it has ids, and either a column that only Google has, or both links and availability."""
    if not sheet.has_columns("id"):
        return False
    has_own_column = sheet.has_any_column("imagelink", "itemgroupid", "googleproductcategory")
    return has_own_column or sheet.has_columns("link", "availability")


def read_google(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each item group, and for each item outside any."""
    for row in table.rows:
        if row["id"] and not row["sku"]:
            row.cells["sku"] = row["id"]
        # Google's product_type is the merchant's own category path, whose last level is the type.
        if row["type"]:
            row.cells["category"] = row["type"]
    for rows in rows_by_group_id(table.rows):
        product = product_from_rows(None, rows, context, category_separators="|", capitalize_options=False)
        product_type = product.categories[0][-1] if product.type and product.categories else None
        yield replace(product, type=product_type)
