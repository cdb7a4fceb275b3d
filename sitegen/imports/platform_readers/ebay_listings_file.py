"""Reads eBay's report of active listings, and its File Exchange files. A listing's variations follow its own row."""

import re
from collections.abc import Iterable

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.category_slug_titles import with_category_titles
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.option_list_cells import parse_packed_options, with_options
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_grouping_by_row_kind import ProductRowGroup, group_rows_by_kind
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "action.*": "action",
    "item(number|id)": "id",
    "customlabel(sku)?": "sku",
    "relationship": "kind",
    "(relationship|variation)details": "options",
    "currentprice|price": "price",
    "startprice": "regular",
    "(auction)?buyitnowprice": "buy now",
    "originalretailprice": "compare",
    "format|type": "format",
    "ebaycategory1name|category(leaf)?name": "category",
    "picurl|itemphotourl": "picture",
    "category(id|number)?|reserveprice|.*offer.*price": IGNORED,
}
_DISTINCTIVE_KEYS = frozenset(
    {"startprice", "customlabel", "customlabelsku", "relationshipdetails", "variationdetails"}
)
_UNLISTING_ACTIONS = ("end", "delete", "draft")
# An "item specific", which is eBay's word for an attribute: "C:Brand" or "*C:Size"
_ITEM_SPECIFIC = re.compile(r"(?i)\*?C:(.+)")
# The "Red=" of "Red=https://…", which says what a variation's picture shows
_PICTURE_LABEL = re.compile(r"(^|[;|])[^=/;|]*=(?=https?:)")


def is_ebay(sheet: RawImportSheet) -> bool:
    """Whether it has two of eBay's own columns. An item number and an action count as one."""
    sign_count = len(_DISTINCTIVE_KEYS.intersection(sheet.keys))
    if sheet.has_any_column("itemnumber", "itemid") or any(key.startswith("action") for key in sheet.keys):
        sign_count += 1
    return sign_count >= 2


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """eBay's own columns. This also records the currency from a name such as "*Action(SiteID=UK|Currency=GBP)"."""
    columns = map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)
    for index, name in enumerate(sheet.names):
        specific = _ITEM_SPECIFIC.fullmatch(name)
        if specific and lookup_key(specific[1]) == "brand":
            columns[index] = ImportColumn(name, "brand")
        elif specific:
            columns[index] = ImportColumn(name, "fact", label=specific[1].lower())
        elif currency := re.search(r"(?i)currency=([a-z]{3})", name):
            context.numbers.record_currency(currency[1].upper(), "the header")
    return columns


def read_ebay(table: MappedImportTable, context: CatalogImportContext) -> list[ImportedProduct]:
    """One product for each listing."""
    if kind_column := table.column_name("kind"):
        groups = group_rows_by_kind(table.rows, kind_column, context, {"compatibility": "ignore"})
    else:
        groups = [_group_listing(rows) for rows in _rows_by_listing(table.rows)]
    return with_category_titles(_product_from_group(group, context) for group in groups)


def _rows_by_listing(rows: list[CatalogImportRow]) -> Iterable[list[CatalogImportRow]]:
    """The rows of each listing in a report, where they share its number."""
    listings: dict[str, list[CatalogImportRow]] = {}
    key = ""
    for row in rows:
        if row["title"] and (row["id"] or not row["options"]):
            # A spreadsheet rounds long numbers to such as 1.23E+11, and then only the titles tell listings apart.
            key = f"{row.identifier('id')} {fold_spelling(row.text('title'))}"
        if key in listings and not row["options"]:
            key = row.place
        listings.setdefault(key, []).append(row)
    return listings.values()


def _group_listing(rows: list[CatalogImportRow]) -> ProductRowGroup:
    """Take a listing's first row as its own, unless it names just one variation."""
    first, *others = rows
    options = parse_packed_options(first["options"])
    names_one_variation = options and not any(";" in values for values in options.values())
    if others and names_one_variation and options != parse_packed_options(others[0]["options"]):
        return ProductRowGroup(None, rows)
    return ProductRowGroup(first, others)


def _product_from_group(group: ProductRowGroup, context: CatalogImportContext) -> ImportedProduct:
    main_row = group.main_row
    if lookup_key(main_row["action"]).startswith(_UNLISTING_ACTIONS):
        main_row.cells["published"] = "0"
    if not group.variants:
        _keep_one_price(main_row, ("price", "regular", "buy now"), context)
        return product_from_rows(None, [main_row], context, category_separators="|")
    variant_rows = []
    for row in group.variants:
        # A variation's own price is its start price. Its current price is the listing's.
        _keep_one_price(row, ("regular", "price"), context)
        if row["picture"]:
            row.cells["picture"] = _PICTURE_LABEL.sub("|", row["picture"])
        variant_rows.append(with_options(row, parse_packed_options(row["options"])))
    if group.parent:
        _keep_one_price(group.parent, ("price", "regular"), context)
    return product_from_rows(group.parent, variant_rows, context, category_separators="|")


def _keep_one_price(row: CatalogImportRow, fields: tuple[str, ...], context: CatalogImportContext) -> None:
    """Make the first filled one of `fields` the row's only price. An auction's Buy It Now price comes before them."""
    row.drop_zero("buy now")
    if "auction" in lookup_key(row["format"]):
        fields = ("buy now", *fields)
        if not row["buy now"]:
            context.warnings.add("An auction's starting price or current bid was taken for its price", row.place)
    prices = [row[field] for field in fields if row[field]]
    for field in fields:
        row.cells.pop(field, None)
    if prices:
        row.cells["price"] = prices[0]
