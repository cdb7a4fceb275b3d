"""Checks that a sheet has one clear title and one clear price, and asks the user if it has not."""

import re
from collections.abc import Iterable
from decimal import Decimal
from itertools import permutations
from statistics import median_high

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports.catalog_import_overrides import AmbiguousProductFileError, ProductImportOverrides
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS, PRICE_FIELDS
from shoptwin.sitegen.imports.discount_cells import is_unambiguous_discount, parse_discount_mode
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_amount, is_boolean_cell, is_link
from shoptwin.sitegen.imports.unknown_import_columns import (
    could_be_sale_price,
    is_non_price_column,
    is_sparsely_filled,
    name_mentions_tax,
)

ImportColumnMapping = dict[int, ImportColumn]
"""The columns that are read, by index. Of several columns for one field, a row takes the first that it has filled."""

FIELD_DESCRIPTIONS = {
    "title": "title",
    "price": "price",
    "regular": "regular price",
    "sale": "sale price",
    "stock": "stock",
    "compare": "earlier price",
}
"""What messages call the fields that may be guessed."""

_MAX_CHOICES = 4
_MAX_NAMES_SHOWN = 40
_MAX_TITLE_LENGTH = 100
_SMALLEST_BARCODE = 10**7
# Text with a digit and no space, such as "AB-12"
_CODE = re.compile(r"(?=.*[0-9])[!-~]+")


def filled_columns(sheet: RawImportSheet, columns: ImportColumnMapping, *fields: str) -> list[int]:
    """The indexes of these fields' columns that hold something, the best name first."""
    indexes = [index for index, column in columns.items() if column.field in fields and sheet.filled_counts[index]]
    return sorted(indexes, key=lambda index: columns[index].rank)


def is_text_cell(cell: str) -> bool:
    """Whether a cell has letters, and is no price, link, yes or no."""
    if is_amount(cell) or is_link(cell) or is_boolean_cell(cell):
        return False
    return any(map(str.isalpha, cell))


def list_column_names(sheet: RawImportSheet) -> str:
    """The sheet's column names, for a message."""
    names = [quote_for_message(name) for name in sheet.names if name]
    text = ", ".join(names[:_MAX_NAMES_SHOWN])
    if len(names) > _MAX_NAMES_SHOWN:
        text += f" and {len(names) - _MAX_NAMES_SHOWN} more"
    return text


def require_title_column(sheet: RawImportSheet, columns: ImportColumnMapping, unread: list[int]) -> None:
    """Raise unless one column is clearly the title, or a description, a handle or a SKU can take its place."""
    titles = filled_columns(sheet, columns, "title")
    if len(titles) == 1:
        return
    # Each title may stand alone in a row above its variants, and such rows do not count as filled.
    known_titles = [index for index, column in columns.items() if column.field == "title" and not column.is_guessed]
    if known_titles and any(map(any, sheet.all_cells(*known_titles))):
        return
    candidates = titles or [index for index in unread if sheet.mostly(index, is_text_cell)]
    candidates.sort(key=lambda index: _title_likeness(sheet, index), reverse=True)
    substitutes = filled_columns(sheet, columns, "description") or filled_columns(sheet, columns, "handle", "sku")
    if substitutes and not titles:
        substitute = substitutes[0]
        is_short_description = columns[substitute].field == "description" and _has_short_text(sheet, substitute)
        if not candidates or (is_short_description and substitute < min(candidates)):
            return
    raise _missing_column_error(sheet, columns, "title", candidates + substitutes[:1])


def require_price_column(sheet: RawImportSheet, columns: ImportColumnMapping, unread: list[int]) -> None:
    """Raise if no column is known to hold the price. An empty price column passes if no other could be meant."""
    if filled_columns(sheet, columns, "price", "regular"):
        return
    others = filled_columns(sheet, columns, "compare") + unread
    candidates = [index for index in others if sheet.has_amounts(index)]
    candidates.sort(key=lambda index: _price_likeness(sheet, index), reverse=True)
    if sales := filled_columns(sheet, columns, "sale"):
        # Sale prices alone will do, unless they have gaps that another column may fill.
        sale = sales[0]
        fuller = [index for index in candidates if sheet.filled_counts[index] > sheet.filled_counts[sale]]
        if fuller:
            raise _missing_column_error(sheet, columns, "price", [*fuller[: _MAX_CHOICES - 1], sale])
        return
    has_empty_price_column = any(column.field in PAYABLE_PRICE_FIELDS for column in columns.values())
    if candidates or not has_empty_price_column:
        raise _missing_column_error(sheet, columns, "price", candidates)


def price_candidates(sheet: RawImportSheet, columns: ImportColumnMapping) -> list[int]:
    """The columns that could be the price, the likeliest first."""
    candidates = _columns_with_amounts(sheet, columns, "price")
    # A regular price is the price too, unless a column is known to hold the current one.
    if all(columns[index].is_guessed for index in candidates):
        candidates += _columns_with_amounts(sheet, columns, "regular")
    if any(name_mentions_tax(sheet, index) for index in candidates):
        # A shopper pays the price with tax, which is the higher one.
        candidates.sort(key=lambda index: _median_amount(sheet, index), reverse=True)
    return candidates


def ask_about_rival_prices(sheet: RawImportSheet, columns: ImportColumnMapping, user_fields: set[str]) -> None:
    """Ask which column is the price, or the sale price, if several could be and they differ in some row."""
    candidates = {"price": price_candidates(sheet, columns), "sale": _columns_with_amounts(sheet, columns, "sale")}
    for field, rivals in candidates.items():
        if field in user_fields or len(rivals) < 2:
            continue
        if any(map(_amounts_differ, sheet.cells(*rivals))):
            raise AmbiguousProductFileError(
                f"{sheet.quoted_names(*rivals)} could each be the {FIELD_DESCRIPTIONS[field]}, and they differ. "
                "Which is it?",
                _choices(sheet, columns, field, rivals),
            )


def settle_discount_column(sheet: RawImportSheet, columns: ImportColumnMapping) -> None:
    """Deal with discounts that may be percentages or amounts: drop their column if it is not needed, or else ask."""
    discounts = filled_columns(sheet, columns, "discount")
    if not discounts:
        return
    index = discounts[0]
    mode_indexes = filled_columns(sheet, columns, "discount_mode")[:1]
    rows = sheet.cells(index, *mode_indexes)
    if all(is_unambiguous_discount(discount) or any(map(parse_discount_mode, modes)) for discount, *modes in rows):
        return
    price_fields = {columns[price].field for price in filled_columns(sheet, columns, *PRICE_FIELDS)}
    if len(price_fields) > 1:
        # The file gives the price both before and after the discount.
        del columns[index]
        return
    raise AmbiguousProductFileError(
        f"the column {sheet.quoted_names(index)} does not say whether a discount is "
        "a percentage or an amount. Which is it, or is it in the price already?",
        [sheet.override_for(field, index) for field in ("discount_percent", "discount_amount", "ignore")],
    )


def _columns_with_amounts(sheet: RawImportSheet, columns: ImportColumnMapping, field: str) -> list[int]:
    return [index for index in filled_columns(sheet, columns, field) if sheet.has_amounts(index)]


def _has_short_text(sheet: RawImportSheet, index: int) -> bool:
    return sheet.mostly(index, lambda cell: len(cell) < _MAX_TITLE_LENGTH)


def _title_likeness(sheet: RawImportSheet, index: int) -> tuple[bool, bool, float]:
    """A sort key. Titles are not codes, are short, and differ from row to row."""
    sample = sheet.samples[index]
    has_codes = sheet.mostly(index, _CODE.fullmatch)
    estimated_distinct_values = len(sample) / sample.total() * sheet.filled_counts[index]
    return not has_codes, _has_short_text(sheet, index), estimated_distinct_values


def _price_likeness(sheet: RawImportSheet, index: int) -> tuple[bool, bool, bool, Decimal]:
    """A sort key. Prices have decimals or a currency, are not codes, fill most rows, and are above costs and counts."""
    median_amount = _median_amount(sheet, index)
    has_one_length = len({len(cell) for cell in sheet.samples[index]}) == 1
    has_codes = has_one_length and (index == 0 or median_amount > _SMALLEST_BARCODE)
    fills_most_rows = sheet.filled_counts[index] * 3 > sheet.row_count * 2
    return sheet.has_money_format(index), not has_codes, fills_most_rows, median_amount


def _median_amount(sheet: RawImportSheet, index: int) -> Decimal:
    amounts_by_cell = map(possible_amounts, sheet.samples[index])
    return median_high(min(amounts) for amounts in amounts_by_cell if amounts)


def _amounts_differ(cells: Iterable[str]) -> bool:
    """Whether the cells that hold numbers cannot all be the same amount."""
    amount_sets = [set(amounts) for amounts in map(possible_amounts, cells) if amounts]
    return bool(amount_sets) and not set.intersection(*amount_sets)


def _missing_column_error(
    sheet: RawImportSheet, columns: ImportColumnMapping, field: str, candidates: list[int]
) -> InputError:
    text = f"found no {field} column among {list_column_names(sheet)}"
    if not candidates:
        return InputError(f"{text}; add one, or name it with --column {field}=NAME")
    choices = _choices(sheet, columns, field, candidates[:_MAX_CHOICES])
    return AmbiguousProductFileError(f"{text}. Which is the {field}?", choices)


def _choices(
    sheet: RawImportSheet, columns: ImportColumnMapping, field: str, candidates: list[int]
) -> list[ProductImportOverrides]:
    """An answer for each candidate, and one more where two of them could be a price and a sale price."""
    choices = {index: sheet.override_for(field, index) for index in candidates}
    if field != "price" or filled_columns(sheet, columns, "sale"):
        return list(choices.values())
    for price, sale in permutations(candidates[:_MAX_CHOICES], 2):
        has_gaps = is_sparsely_filled(sheet, sale, price)
        is_price_before_tax = name_mentions_tax(sheet, price) and not has_gaps
        if is_price_before_tax or is_non_price_column(sheet, sale) or not could_be_sale_price(sheet, sale, price):
            continue
        both = sheet.override_for("price", price) + sheet.override_for("sale", sale)
        if not has_gaps:
            return [*choices.values(), both]
        # A lower amount in only some rows is most likely a sale price. Unless it is ignored, it is asked about again.
        choices[price] += sheet.override_for("ignore", sale)
        return [both, *choices.values()]
    return list(choices.values())
