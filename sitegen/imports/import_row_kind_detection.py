"""Finds the column of a plain table that says what each row is: a product, a variant or a picture."""

from collections.abc import Collection, Mapping, Sequence

from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS, PRODUCT_ROW_WORDS, ROW_KIND_BY_WORD
from shoptwin.sitegen.imports.option_column_detection import group_candidate_variants
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_boolean_cell

MAX_ROW_KINDS = 12
"""A column with more different values than this does not hold kinds of row."""
_MIN_ROWS_PER_KIND = 1.5


def find_row_kind_column(
    sheet: RawImportSheet, columns: Mapping[int, ImportColumn], unread: Sequence[int], user_indexes: Collection[int]
) -> int | None:
    """The column of row kinds, known by its words, or else by its name, or else by the cells that its rows fill."""
    # A column called "Type" or "Item" may hold kinds of row, and not types or titles.
    recognised = [
        index
        for index, column in columns.items()
        if column.field in ("kind", "type", "title") and index not in user_indexes
    ]
    candidates = [index for index in (*recognised, *unread) if 0 < len(sheet.samples[index]) <= MAX_ROW_KINDS]
    for index in candidates:
        if _has_words_for_kinds(sheet, index, columns):
            return index
    for index in recognised:
        if columns[index].field == "kind":
            return index
    for index in candidates:
        if _predicts_empty_cells(sheet, index, columns) and not _is_option(sheet, index, columns):
            return index
    return None


def _has_words_for_kinds(sheet: RawImportSheet, index: int, columns: Mapping[int, ImportColumn]) -> bool:
    words = sheet.sample_keys(index)
    kinds = {ROW_KIND_BY_WORD.get(word) for word in words}
    field = columns[index].field if index in columns else ""
    if field == "title":
        # If "Item" holds the kinds, another column must hold the titles.
        title_column_count = sum(column.field == "title" for column in columns.values())
        return None not in kinds and title_column_count > 1
    if "variant" in kinds:
        return "product" in kinds or not sheet.is_full(index) or field == "kind"
    return len(words) > 1 and (field == "kind" or not words.isdisjoint(PRODUCT_ROW_WORDS))


def _predicts_empty_cells(sheet: RawImportSheet, index: int, columns: Mapping[int, ImportColumn]) -> bool:
    """Whether the rows with one value never have a title, or never a price, while the others always do."""
    values = sheet.samples[index]
    values_repeat = len(values) * _MIN_ROWS_PER_KIND <= sheet.row_count
    if not sheet.is_full(index) or not values_repeat or len(values) < 2 or all(map(is_boolean_cell, values)):
        return False
    if _count_rows_marked_empty(sheet, index, columns, ("title",)) >= 1:
        return True
    # Prices are weaker evidence: one product of a type may simply have none.
    return index not in columns and _count_rows_marked_empty(sheet, index, columns, PAYABLE_PRICE_FIELDS) >= 2


def _count_rows_marked_empty(
    sheet: RawImportSheet, index: int, columns: Mapping[int, ImportColumn], fields: Sequence[str]
) -> int:
    """How many rows lack these fields, if the column's value alone tells which rows do. Otherwise 0."""
    field_indexes = [other for other, column in columns.items() if column.field in fields and other != index]
    if not field_indexes or any(map(sheet.is_full, field_indexes)):
        return 0
    values_when_filled = set()
    values_when_empty = set()
    for value, *cells in sheet.cells(index, *field_indexes):
        if any(cells):
            values_when_filled.add(value)
        else:
            values_when_empty.add(value)
    if not values_when_filled or values_when_filled & values_when_empty:
        return 0
    return sum(sheet.samples[index][value] for value in values_when_empty)


def _is_option(sheet: RawImportSheet, index: int, columns: Mapping[int, ImportColumn]) -> bool:
    """Whether the column is an option after all.

    Sizes that are always in one order also give the titled rows one value, but no product has a size twice.
    """
    groups = group_candidate_variants(sheet, columns, [index])
    group_sizes = [len(group.rows) for group in groups]
    if sum(group_sizes) < sheet.row_count or all(size == 1 for size in group_sizes):
        return False
    price_indexes = [other for other, column in columns.items() if column.field in PAYABLE_PRICE_FIELDS]
    if not any(map(sheet.is_full, price_indexes)):
        return False
    return all(group.count_distinct([index]) == len(group.rows) for group in groups)
