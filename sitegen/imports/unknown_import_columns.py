"""Asks about a plain table's unknown columns that may change a price, list options, or take a product off sale."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from shoptwin.sitegen.imports.catalog_import_overrides import AmbiguousProductFileError
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import (
    BOOLEAN_WORDS,
    TAX_WORDS,
    UNPUBLISHED_WORDS,
    field_of_key,
    has_keyword,
)
from shoptwin.sitegen.imports.discount_cells import DISCOUNT_FIELDS, parse_discount_mode
from shoptwin.sitegen.imports.imported_price_parser import parse_number, possible_amounts
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, word_key
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

_MAX_STATUS_WORDS = 12
# "6, 7, 8" or "Red|Blue"
_LIST_OF_SHORT_VALUES = re.compile(r"[^,;|]{1,20}(?:[,;|][^,;|]{1,20})+")
# "S, M, 2XL"
_LETTER_SIZES = re.compile(r"(?:(?:[2-6]?X{0,3}[SL]|M)\b[,;| ]*)+")
# A name that ends in a unit, as "Net (kg)" does, or that has a word for the purchase price
_UNIT_OR_COST = re.compile(r"(?i)[ _(\[](k?g|lbs?|oz|[cm]?m|m?l)[)\]]?$|\b(ek|buy)\b")
# The place between the words of "netPrice"
_CAMEL_CASE_GAP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")


def find_status_column(sheet: RawImportSheet, unread: Sequence[int]) -> int | None:
    """The column with a name like "Item status" and words like "Active" and "Draft".

    If a column has only one of these two signs, the user is asked about it.
    """
    for index in unread:
        key = sheet.keys[index]
        if len(sheet.samples[index]) > _MAX_STATUS_WORDS or has_keyword("other status", key):
            continue
        words = sheet.sample_keys(index)
        flags = set(map(BOOLEAN_WORDS.get, words))
        has_only_yes_and_no = flags == {True, False}
        if not words.isdisjoint(UNPUBLISHED_WORDS):
            if has_only_yes_and_no and has_keyword("status", key):
                return index
            field = "status"
        elif has_keyword("hidden", key) and True in flags and None not in flags:
            field = "hidden"
        elif has_keyword("published", key) and has_only_yes_and_no:
            field = "status"
        else:
            continue
        raise _column_question(sheet, index, "say which products are not for sale", field, "ignore")
    return None


def ask_if_discount_column(sheet: RawImportSheet, columns: Mapping[int, ImportColumn], unknown: Sequence[int]) -> None:
    """Ask about percentages, and about amounts that some rows have and that are always below the price."""
    index_by_field = _filled_index_by_field(sheet, columns)
    price = index_by_field.get("price", index_by_field.get("regular"))
    if price is None or "sale" in index_by_field:
        return
    for index in unknown:
        if is_non_price_column(sheet, index):
            continue
        if _has_percentages(sheet, index):
            fields = ["discount_percent", "ignore"]
        elif is_sparsely_filled(sheet, index, price) and could_be_sale_price(sheet, index, price):
            fields = ["sale", "discount_amount", "ignore"]
        else:
            continue
        if not index_by_field.keys().isdisjoint(DISCOUNT_FIELDS):
            # The file has a discount already, so ignoring this column is the likeliest answer.
            fields.reverse()
        raise _column_question(sheet, index, "lower the price", *fields)


def ask_if_sale_flag_column(sheet: RawImportSheet, columns: Mapping[int, ImportColumn], unknown: Sequence[int]) -> None:
    """Ask about a column of yes and no next to the sale price, if it says no in a row that has a sale price."""
    index_by_field = _filled_index_by_field(sheet, columns)
    if "sale" not in index_by_field or "on_sale" in index_by_field:
        return
    sale = index_by_field["sale"]
    for index in (sale + 1, sale - 1):
        if index not in unknown or is_non_price_column(sheet, index) or has_keyword("other status", sheet.keys[index]):
            continue
        if set(map(BOOLEAN_WORDS.get, sheet.sample_keys(index))) != {True, False}:
            continue
        for flag_cell, sale_cell in sheet.cells(index, sale):
            if sale_cell and BOOLEAN_WORDS.get(word_key(flag_cell)) is False:
                raise _column_question(sheet, index, "say where the sale price counts", "on_sale", "ignore")


def ask_if_option_list_column(sheet: RawImportSheet, unknown: Sequence[int]) -> None:
    """Ask about lists of clothing sizes, and about lists under a name such as "Ring sizes"."""
    for index in unknown:
        values = map(str.strip, sheet.samples[index])
        lists = [value for value in values if _LIST_OF_SHORT_VALUES.fullmatch(value)]
        last_word = lookup_key(sheet.names[index].rpartition(" ")[2])
        is_named_like_options = last_word.endswith("s") and field_of_key(last_word) == "axis"
        if lists and (is_named_like_options or any(map(_LETTER_SIZES.fullmatch, lists))):
            raise _column_question(sheet, index, "list the values of an option", "option", "ignore")


def name_mentions_tax(sheet: RawImportSheet, index: int) -> bool:
    """Whether a column's name speaks of tax, as "VAT %" and "Net price" do."""
    key = sheet.keys[index]
    if has_keyword("with tax", key) or has_keyword("without tax", key):
        return True
    words = re.findall(r"[^\W\d_]+", _CAMEL_CASE_GAP.sub(" ", sheet.names[index]))
    return not TAX_WORDS.isdisjoint(map(lookup_key, words))


def is_non_price_column(sheet: RawImportSheet, index: int) -> bool:
    """Whether a column's name says that it holds a cost, a tax, a weight or the like."""
    key = sheet.keys[index]
    if has_keyword("other price", key) or has_keyword("other amount", key):
        return True
    return name_mentions_tax(sheet, index) or bool(_UNIT_OR_COST.search(sheet.names[index]))


def is_sparsely_filled(sheet: RawImportSheet, index: int, price_index: int) -> bool:
    """Whether a column of amounts is empty in at least a third of the rows that have a price."""
    filled = sheet.filled_counts[index]
    if sheet.has_money_format(index):
        # "0.00" stands for no amount, while a bare "0" is a count.
        filled = len(_amount_pairs(sheet, index, price_index))
    return sheet.has_amounts(index) and filled * 3 <= sheet.filled_counts[price_index] * 2


def could_be_sale_price(sheet: RawImportSheet, index: int, price_index: int) -> bool:
    """Whether a column is never above the price, and is written like money or is at least a quarter of the price."""
    pairs = _amount_pairs(sheet, index, price_index)
    if any(amount > price for amount, price in pairs) or all(amount == price for amount, price in pairs):
        return False
    return sheet.has_money_format(index) or all(amount * 4 >= price for amount, price in pairs)


def _filled_index_by_field(sheet: RawImportSheet, columns: Mapping[int, ImportColumn]) -> dict[str, int]:
    return {column.field: index for index, column in columns.items() if sheet.filled_counts[index]}


def _column_question(
    sheet: RawImportSheet, index: int, possible_effect: str, *fields: str
) -> AmbiguousProductFileError:
    text = f"the column {sheet.quoted_names(index)} may {possible_effect}. What is it?"
    return AmbiguousProductFileError(text, [sheet.override_for(field, index) for field in fields])


def _amount_pairs(sheet: RawImportSheet, index: int, price_index: int) -> list[tuple[Decimal, Decimal]]:
    """The amount and the price of each row that has both. "1.200" is taken as thousands."""
    pairs = []
    for amount_cell, price_cell in sheet.cells(index, price_index):
        amount = max(possible_amounts(amount_cell), default=None)
        price = max(possible_amounts(price_cell), default=None)
        if amount and price:
            pairs.append((amount, price))
    return pairs


def _has_percentages(sheet: RawImportSheet, index: int) -> bool:
    is_named_percent = parse_discount_mode(sheet.names[index]) == "percent"
    for value in sheet.samples[index]:
        candidates, unit = parse_number(value)
        is_percentage = unit == "%" or (is_named_percent and not unit)
        if is_percentage and any(candidates.values()):
            return True
    return False
