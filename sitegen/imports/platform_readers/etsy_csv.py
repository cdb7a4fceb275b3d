"""Reads Etsy's listings CSV. A row is a listing with one price, and lists the values of each variation."""

from collections.abc import Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.option_list_cells import expand_variant_rows, with_options
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import map_columns_by_pattern
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import distinct, split_list
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {"variation([0-9])type": r"variation type \1", "materials": "materials"}


def is_etsy(sheet: RawImportSheet) -> bool:
    """Whether it has Etsy's columns for variations, or else those for currency, materials and pictures."""
    has_variations = sheet.has_columns("variation1type", "variation1values")
    return has_variations or sheet.has_columns("currencycode", "materials", "image1")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The materials, and each variation's type, which names the option if the seller gave it no name."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_etsy(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each row, with a variant for each combination of its variations."""
    for row in table.rows:
        if variations := _variations(row):
            context.warnings.add("Etsy exports one price for a listing, so all its variants have that price", row.place)
            variant_rows = expand_variant_rows(with_options(row, {}), variations)
            product = product_from_rows(row, variant_rows, context)
        else:
            product = product_from_rows(None, [row], context)
        # The export writes the spaces in tags and materials as underscores.
        tags = distinct(tag.replace("_", " ") for tag in product.tags)
        attributes = dict(product.attributes)
        if materials := split_list(row["materials"].replace("_", " "), ","):
            attributes["material"] = ", ".join(materials)
        # A list of SKUs belongs to the variants.
        sku = None if "," in row["sku"] else product.sku
        yield replace(product, sku=sku, tags=tags, attributes=attributes)


def _variations(row: CatalogImportRow) -> dict[str, tuple[str, ...]]:
    """The values of each variation, by its name."""
    variations = {}
    for number, option in row.numbered_options().items():
        if values := split_list(option.value, ","):
            name = option.name or row.text(f"variation type {number}") or f"Option {number}"
            variations[name] = values
    return variations
