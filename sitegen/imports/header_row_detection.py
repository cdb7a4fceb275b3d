"""Finds the header among a table's first rows."""

from collections.abc import Sequence

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_overrides import ProductImportOverrides
from shoptwin.sitegen.imports.column_recognition import recognise_column
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.raw_sheet import RowCells, is_amount
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

ABOVE_HEADER_WARNING = "Left out, being above the header"

_IDENTIFYING_FIELDS = ("title", "handle", "description", "sku")
_MAX_NAME_LENGTH = 1000
_MAX_CELLS_SHOWN = 8


def count_known_fields(cells: RowCells, overrides: ProductImportOverrides) -> int:
    """How many fields a row would name as the header; 0 unless products could be read under it."""
    user_fields = {lookup_key(name): field for field, name in overrides.columns}
    fields = set()
    for cell in filter(None, cells):
        if column := recognise_column(cell):
            fields.add(column.field)
        if user_fields and len(cell) < _MAX_NAME_LENGTH and lookup_key(cell) in user_fields:
            fields.add(user_fields[lookup_key(cell)])
    if fields.isdisjoint(_IDENTIFYING_FIELDS) or fields.isdisjoint(PAYABLE_PRICE_FIELDS):
        return 0
    return len(fields)


def header_rank(cells: RowCells, overrides: ProductImportOverrides) -> tuple[int, int]:
    """A sort key that is higher for a likelier header: the count of known fields, or failing that, of text cells."""
    if known_count := count_known_fields(cells, overrides):
        return known_count, 0
    text_cells = [cell for cell in cells if cell.strip() and not is_amount(cell)]
    return 0, len(text_cells)


def check_header(cells: Sequence[str], overrides: ProductImportOverrides) -> None:
    """Refuse a row that has no known names and looks like a product, which would be lost as the header."""
    if count_known_fields(cells, overrides):
        return
    filled = [cell for cell in cells if cell.strip()]
    # A few numbers may name columns, as years and sizes do, but then other names are known.
    has_price = any(map(is_amount, filled)) and not any(map(recognise_column, filled))
    if len(filled) < 2 or all(map(is_amount, filled)) or has_price:
        shown = ", ".join(map(quote_for_message, filled[:_MAX_CELLS_SHOWN]))
        raise InputError(
            f"found no header; the likeliest row is {shown}. "
            "Name the columns, such as Title and Price,"
            f" within the first {product_import_limits.MAX_ROWS_ABOVE_HEADER} rows"
        )
