"""Reads Shopify's product CSV, under the old column names and the new. A product's rows share its handle."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_synonyms import SHOPIFY_NO_OPTION_VALUE
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, first_titled_row, picture_urls
from shoptwin.sitegen.imports.product_row_parsing import (
    parse_attributes,
    parse_product,
    parse_variant,
    shared_attributes,
)
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

_DISTINCTIVE_KEYS = ("variantprice", "bodyhtml", "imagesrc", "option1value", "urlhandle", "productimageurl")


def is_shopify(sheet: RawImportSheet) -> bool:
    """Whether it has handles and a column with one of Shopify's own names."""
    return sheet.has_any_column("handle", "urlhandle") and sheet.has_any_column(*_DISTINCTIVE_KEYS)


def read_shopify(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product for each handle. A row with an option or a price is a variant, and the others only add pictures."""
    has_tracker_field = bool(table.column_name("tracker"))
    for rows in _rows_by_handle(table.rows, context):
        main_row = first_titled_row(rows)
        _warn_of_odd_rows(rows, main_row, context)
        variant_rows = list(filter(_is_variant, rows))
        if not variant_rows and not main_row["title"]:
            context.warnings.add("Left out, being a picture for a handle that has no product", main_row.place)
            continue
        option_names: dict[int, str] = {}
        for row in reversed(rows):
            option_names |= row.option_names()
        product = shopify_product(main_row, variant_rows, option_names, context, has_tracker_field=has_tracker_field)
        yield replace(product, pictures=picture_urls(rows))


def shopify_product(
    main_row: CatalogImportRow,
    variant_rows: list[CatalogImportRow],
    option_names: Mapping[int, str],
    context: CatalogImportContext,
    *,
    has_tracker_field: bool,
) -> ImportedProduct:
    """A product from Shopify's CSV or JSON. If the file has a tracker field, stock counts only where that is filled."""
    if not variant_rows:
        context.warnings.add("A product has no variant", main_row.place)
    variants = []
    for row in variant_rows:
        tracks_stock = not has_tracker_field or row.has("tracker")
        variants.append(parse_variant(row, _named_options(row, option_names), context, tracks_stock=tracks_stock))
    product = parse_product(main_row, variants, context, category_separators="|")
    attributes = dict(product.attributes)
    if main_row in variant_rows:
        # That weight is the first variant's, and is the product's only if all share it.
        attributes.pop("weight", None)
    attributes |= shared_attributes([parse_attributes(row, context) for row in variant_rows])
    return replace(product, attributes=attributes)


def _rows_by_handle(rows: list[CatalogImportRow], context: CatalogImportContext) -> Iterable[list[CatalogImportRow]]:
    groups: dict[str, list[CatalogImportRow]] = {}
    handle = ""
    for row in rows:
        # Shopify makes a missing handle from the title.
        if own_handle := row.identifier("handle") or row.text("title"):
            handle = own_handle.casefold()
        elif handle and row["option value 1"]:
            context.warnings.add("No handle or title, so taken as a variant of the product above", row.place)
        else:
            context.warnings.add("Left out, having no handle or title", row.place)
            continue
        groups.setdefault(handle, []).append(row)
    return groups.values()


def _warn_of_odd_rows(rows: list[CatalogImportRow], main_row: CatalogImportRow, context: CatalogImportContext) -> None:
    for row in rows:
        if row is main_row and row["title"]:
            continue
        if not _is_variant(row) and not row["picture"]:
            context.warnings.add("Left out, having no option, price or picture", row.place)
        elif row["title"] and row.text("title") != main_row.text("title"):
            context.warnings.add("Another title under the same handle, so taken as that product", row.place)


def _is_variant(row: CatalogImportRow) -> bool:
    return row.has("option value 1", "price")


def _named_options(row: CatalogImportRow, option_names: Mapping[int, str]) -> dict[str, str]:
    options = {}
    for number, option in row.numbered_options().items():
        if option.value and lookup_key(option.value) != SHOPIFY_NO_OPTION_VALUE:
            name = option_names.get(number) or f"Option {number}"
            options[name] = option.value
    return options
