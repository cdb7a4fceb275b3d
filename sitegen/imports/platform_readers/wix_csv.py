"""Reads Wix Stores' product CSV, in both layouts.

In the older one, a Variant row adds a surcharge to its Product row's price, and the product has the discount. In the
newer one, a VARIANT row has its own price, and pictures come in MEDIA rows.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import title_from_slug
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.option_list_cells import expand_variant_rows, with_options
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_grouping_by_row_kind import ProductRowGroup, group_rows_by_kind
from shoptwin.sitegen.imports.product_row_parsing import shared_attributes
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import distinct, split_list
from shoptwin.sitegen.imports.variant_row_merging import options_of_rows, product_from_rows

_FIELD_BY_PATTERN = {
    "handle(id)?": "group",
    "fieldtype": "kind",
    "plaindescription": "description",
    "media(url)?|productimageurl": "picture",
    "collections?": "categories",
    "categoryslugs": "slugs",
    "primarycategoryslug": "primary slug",
    "surcharge": "surcharge",
    "discountmode": "discount_mode",
    "discountvalue": "discount",
    "productoptionname([0-9]+)": r"option name \1",
    "productoption(?:description|choices?)([0-9]+)": r"option value \1",
    "productoptiontype.*|modifier.*": IGNORED,
}
# The colour code before or after a value: "#000000:Black" or "Black:#000000"
_SWATCH = re.compile(r"#[0-9a-fA-F]{3,8} ?:\s*|\s*: ?#[0-9a-fA-F]{3,8}")


def is_wix(sheet: RawImportSheet) -> bool:
    """Whether it has handles, and Wix's "fieldType" for the kind of each row."""
    return sheet.has_columns("fieldtype") and sheet.has_any_column("handleid", "handle")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The columns that Wix names in its own way, in either layout. Its handle is an id, and not part of a URL."""
    return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)


def read_wix(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each Product row."""
    for row in table.rows:
        row.drop_zero("surcharge")
        for field in row.cells:
            if field.startswith("option value"):
                row.cells[field] = _SWATCH.sub("", row[field])
    for group in group_rows_by_kind(table.rows, table.column_name("kind"), context):
        product = _product_from_group(group, context)
        if not product.categories:
            slugs = distinct([group.main_row.text("primary slug"), *split_list(group.main_row["slugs"], ";,")])
            product = replace(product, categories=tuple((title_from_slug(slug),) for slug in slugs))
        yield product


def _product_from_group(group: ProductRowGroup, context: CatalogImportContext) -> ImportedProduct:
    main_row = group.main_row
    rows = group.variants
    if not rows and main_row.options():
        # Wix writes no Variant rows unless the merchant manages the variants one by one.
        option_values = {name: split_list(cell, ";") for name, cell in main_row.options().items()}
        rows = expand_variant_rows(main_row, option_values)
    if not rows:
        return product_from_rows(None, [main_row], context, category_separators=";")

    options_by_row = options_of_rows(rows, main_row)
    # An option with one value offers no choice, so it becomes an attribute.
    fixed_options = shared_attributes(options_by_row)
    variant_rows = []
    for row, options in zip(rows, options_by_row, strict=True):
        varying = {name: value for name, value in options.items() if name not in fixed_options}
        variant_rows.append(with_options(row, varying))
    product = product_from_rows(group.parent, variant_rows, context, category_separators=";")
    fixed_attributes = {name.lower(): value for name, value in fixed_options.items()}
    return replace(product, attributes={**product.attributes, **fixed_attributes})
