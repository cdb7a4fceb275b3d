"""Reads Squarespace's product CSV. A product's first row has its title, and each row is a variant."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import title_from_slug
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, picture_urls
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import split_category_paths
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "productid(noneditable)?": "id",
    "producturl": "handle",
    "onsale": "on_sale",
    "hostedimageurls?": "picture",
    "producttype(noneditable)?": IGNORED,
}


def is_squarespace(sheet: RawImportSheet) -> bool:
    """Whether it has columns that only Squarespace has, such as "Product ID [Non Editable]"."""
    has_own_column = any(key.endswith("idnoneditable") or key == "hostedimageurls" for key in sheet.keys)
    return has_own_column or sheet.has_columns("productpage", "producturl", "onsale")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The columns that Squarespace names in its own way. Its product type, such as PHYSICAL, is not read."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_squarespace(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """The products, with their categories' slugs turned into titles."""
    for row in table.rows:
        row.drop_zero("sale")
    for rows in _rows_by_product(table.rows):
        pictures = picture_urls(rows)
        for row in rows:
            # The pictures are the product's, and not those of the variant in whose row they are.
            row.cells.pop("picture", None)
        paths = split_category_paths(rows[0]["categories"] or rows[0]["category"], ",", level_pattern="/|>")
        categories = tuple(tuple(map(title_from_slug, path)) for path in paths)
        yield replace(product_from_rows(None, rows, context), categories=categories, pictures=pictures)


def _rows_by_product(rows: list[CatalogImportRow]) -> Iterable[list[CatalogImportRow]]:
    groups: dict[str, list[CatalogImportRow]] = {}
    key = ""
    for row in rows:
        if row["title"]:
            key = row.identifier("id") or row.identifier("handle") or row.text("title")
            if key in groups and not row.options():
                # With no option to make it a variant, it is another product of the same name.
                key = row.place
        elif row.identifier("id") in groups:
            key = row.identifier("id")
        groups.setdefault(key, []).append(row)
    return groups.values()
