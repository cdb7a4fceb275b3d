"""Reads PrestaShop's product list from the back office, and its import template. A row is a product."""

import re
from collections.abc import Iterator
from dataclasses import replace

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import PLATFORM_RANK, ImportColumn
from shoptwin.sitegen.imports.column_synonyms import has_keyword
from shoptwin.sitegen.imports.discount_cells import DISCOUNT_FIELDS
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.platform_readers.product_column_name_patterns import IGNORED, map_columns_by_pattern
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, split_category_paths, split_list
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_FIELD_BY_PATTERN = {
    "(price)?taxincl(uded)?|finalprice": "price",
    "pricetaxexcl(uded)?|baseprice": "price",
    "(discount|reduction)amount": "discount_amount",
    "(discount|reduction)percent": "discount_percent",
    "(discount|reduction)to.*": "sale_dates",
    "productcreationdate": "created",
    "availablefororder.*": "sellable",
    "urlrewritten": "handle",
    "features?(namevalue.*)?": "features",
    "(action(when)?)?outofstock(action)?": "when sold out",
    "accessories.*": IGNORED,
    # The unit price is that of a kilogram or a litre, and "On sale" only shows a banner.
    "unitprice.*|onsale.*": IGNORED,
}
_TEMPLATE_KEYS = ("active01", "categoriesxyz", "imageurlsxyz", "taxrulesid", "taxruleid", "onsale01")
_PRICE_KEYS = ("pricetaxexcl", "pricetaxexcluded", "pricetaxincl", "pricetaxincluded")
_BACK_OFFICE_FIELDS = ("id", "picture", "title", "sku", "category", "price", "price", "stock", "published")
"""The columns of the back office's list, whose names are translated. Some versions lack the last."""
_BACK_OFFICE_WIDTHS = range(8, 12)
_PICTURE_INDEX = 1
_NET_PRICE_INDEX = 5
_GROSS_PRICE_INDEX = 6
_STATUS_INDEX = 8
_ISO_DATE = re.compile(r"[12][0-9]{3}-[0-9]{2}-[0-9]{2}")


def is_prestashop(sheet: RawImportSheet) -> bool:
    """Whether it has the import template's columns, or is the back office's list in any language."""
    if sheet.has_any_column(*_TEMPLATE_KEYS):
        return True
    return (sheet.has_any_column(*_PRICE_KEYS) and sheet.has_columns("reference")) or _is_back_office_list(sheet)


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The template's columns by their names, or the back office's by their order."""
    if not _is_back_office_list(sheet):
        return map_columns_by_pattern(sheet, _FIELD_BY_PATTERN)
    fields = _BACK_OFFICE_FIELDS if _has_status_column(sheet) else _BACK_OFFICE_FIELDS[:_STATUS_INDEX]
    # A later column ranks better, so the price with tax is the one that is read.
    return {
        index: ImportColumn(sheet.names[index], field, rank=PLATFORM_RANK - index) for index, field in enumerate(fields)
    }


def read_prestashop(table: MappedImportTable, context: CatalogImportContext) -> Iterator[ImportedProduct]:
    """One product, with one variant, for each row."""
    if "excl" in lookup_key(table.column_name("price")):
        context.warnings.add("The prices exclude tax, as the file gives no others")
    # The file is no older than its newest product, so a discount that ended before that day is over.
    newest_date = max((_parse_date(row["created"]) for row in table.rows), default="")
    for row in table.rows:
        discount_end = _parse_date(row["sale_dates"])
        if discount_end and discount_end < newest_date:
            row.cells = {field: cell for field, cell in row.cells.items() if field not in DISCOUNT_FIELDS}
        if row.text("when sold out") == "1":
            row.cells["backorders"] = "1"
        product = product_from_rows(None, [row], context)
        paths = split_category_paths(row["categories"], ",", level_pattern="/|>") or product.categories
        # Categories may be given by id, which names nothing.
        categories = tuple(path for path in paths if not path[-1].isdigit())
        yield replace(product, categories=categories, attributes={**product.attributes, **_parse_features(row)})


def _is_back_office_list(sheet: RawImportSheet) -> bool:
    if len(sheet.keys) not in _BACK_OFFICE_WIDTHS or sheet.keys[0] not in ("id", "productid"):
        return False
    has_pictures = all(re.match("https?:|/", value) for value in sheet.samples[_PICTURE_INDEX])
    has_prices = sheet.has_amounts(_NET_PRICE_INDEX) and sheet.has_amounts(_GROSS_PRICE_INDEX)
    gross_price_key = sheet.keys[_GROSS_PRICE_INDEX]
    return has_pictures and has_prices and ("final" in gross_price_key or has_keyword("with tax", gross_price_key))


def _has_status_column(sheet: RawImportSheet) -> bool:
    """Whether the back office's list has a status after the stock, where some versions have the position."""
    if len(sheet.keys) <= _STATUS_INDEX or sheet.keys[_STATUS_INDEX].startswith("posi"):
        return False
    return sheet.samples[_STATUS_INDEX].keys() <= {"0", "1"}


def _parse_features(row: CatalogImportRow) -> dict[str, str]:
    """The attributes in a cell such as "Material:Oak:1,Height:40 cm:2", where the numbers are positions."""
    features = {}
    for feature in split_list(row["features"], ","):
        name, _, rest = feature.partition(":")
        value = rest.partition(":")[0]
        if name and value:
            features[name.strip().lower()] = value.strip()
    return features


def _parse_date(cell: str) -> str:
    """The date as YYYY-MM-DD, or "" if the cell has none."""
    match = _ISO_DATE.match(cell.strip())
    return match[0] if match else ""
