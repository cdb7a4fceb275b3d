"""Finds the columns of a plain table that are options whatever their names, as they tell a product's rows apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shoptwin.sitegen.imports.catalog_import_overrides import (
    UNTITLED_ROW_MARKER,
    AmbiguousProductFileError,
    ProductImportOverrides,
)
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import PARENT_LINK_FIELDS, PAYABLE_PRICE_FIELDS, has_keyword
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_amount, is_boolean_cell, is_link
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling

_MAX_VALUE_LENGTH = 30
_MAX_CANDIDATES = 20
_MAX_SINGLE_CHOICES = 3
# A barcode, an amount of money, a percentage or a date
_NOT_AN_OPTION_VALUE = re.compile(
    r"[0-9]{5,}|[0-9]+[.,][0-9]{2}|[-0-9.,]+ ?%|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}\b.*"
)
# An article number, such as "AB12" or "100-S"
_CODE = re.compile(r"(?=.*[0-9])(?=.{4})[A-Za-z][!-~]*|[0-9]{3,}[-_.][!-~]+")


@dataclass
class SameProductImportRows:
    """The rows that share a title or a grouping code, and the untitled ones under them."""

    rows: list[dict[int, str]]
    """Each row's folded cells, by column index."""
    is_joined_by_code: bool
    """Whether a parent, group or handle column joins them, and not just a title."""
    has_untitled: bool = False

    def count_distinct(self, indexes: Sequence[int]) -> int:
        """How many different rows there are, if only these columns are compared."""
        distinct_rows = set()
        for row in self.rows:
            distinct_rows.add(tuple(row[index] for index in indexes))
        return len(distinct_rows)


def group_candidate_variants(
    sheet: RawImportSheet, columns: Mapping[int, ImportColumn], indexes: Sequence[int]
) -> list[SameProductImportRows]:
    """Group the rows that have a price or a SKU by their likely product, keeping their cells at `indexes`."""
    key_fields = ("title", "brand", "sku", *PARENT_LINK_FIELDS, *PAYABLE_PRICE_FIELDS)
    key_indexes = [index for index, column in columns.items() if column.field in key_fields]
    # The best column of a field comes last, so that its cell overwrites the others.
    key_indexes.sort(key=lambda index: -columns[index].rank)
    groups: dict[tuple[str, ...], SameProductImportRows] = {}
    product_key: tuple[str, ...] = ()
    for cells in sheet.all_cells(*key_indexes, *indexes):
        by_field = {}
        for index, cell in zip(key_indexes, cells, strict=False):
            if cell:
                by_field[columns[index].field] = fold_spelling(cell.strip())
        codes = [by_field[field] for field in PARENT_LINK_FIELDS if by_field.get(field, "").strip("0")]
        if codes:
            product_key = (codes[0],)
        elif "title" in by_field:
            product_key = (by_field["title"], by_field.get("brand", ""))
        if not product_key or by_field.keys().isdisjoint(("sku", *PAYABLE_PRICE_FIELDS)):
            continue
        group = groups.setdefault(product_key, SameProductImportRows([], is_joined_by_code=len(product_key) == 1))
        kept_cells = map(fold_spelling, cells[len(key_indexes) :])
        group.rows.append(dict(zip(indexes, kept_cells, strict=True)))
        group.has_untitled |= "title" not in by_field
    return list(groups.values())


def find_option_columns(sheet: RawImportSheet, columns: Mapping[int, ImportColumn], unread: Sequence[int]) -> list[int]:
    """The unread columns that are options.

    A column of words is an option if a product's rows cannot be told apart without it. Numbers may be counts, so the
    user is asked about them, and about columns of which any one would do.
    """
    unknown = _possible_options(sheet, unread)
    attributes = [index for index in _indexes_of(columns, "type|fact") if not columns[index].is_user_named]
    attributes = _possible_options(sheet, attributes)
    if not unknown and not attributes:
        return []
    options = _indexes_of(columns, "axis|options|option value.*")
    measures = _indexes_of(columns, "measure")
    groups = group_candidate_variants(sheet, columns, [*options, *measures, *unknown, *attributes])
    with_duplicates = [group for group in groups if group.count_distinct(options) < len(group.rows)]
    word_columns = [index for index in unknown if not all(map(is_amount, sheet.samples[index]))]
    chosen = _indispensable_columns(with_duplicates, options, word_columns)
    if _indexes_of(columns, "kind"):
        return chosen

    # Rows that a code joins are variants anyway, and are named by their titles or SKUs.
    joined_by_title = [group for group in with_duplicates if not group.is_joined_by_code]
    with_untitled = [group for group in joined_by_title if group.has_untitled]
    doubtful = _distinguishing_columns(joined_by_title, options + chosen, word_columns)
    if not doubtful:
        known = options + chosen + measures
        doubtful = _distinguishing_columns(joined_by_title, known, unknown)
        size_column = _numeric_size_column(groups, joined_by_title, doubtful)
        if size_column is not None:
            return [*chosen, size_column]
        doubtful += _distinguishing_columns(with_untitled, known, attributes)
    if doubtful:
        # A column with zeros is probably a count, so it is offered last.
        doubtful.sort(key=lambda index: "0" in sheet.samples[index])
        raise _option_question(sheet, doubtful, are_words=doubtful[0] in word_columns, has_untitled=bool(with_untitled))
    return chosen


def _indexes_of(columns: Mapping[int, ImportColumn], field_pattern: str) -> list[int]:
    return [index for index, column in columns.items() if re.fullmatch(field_pattern, column.field)]


def _count_distinct(groups: Sequence[SameProductImportRows], indexes: Sequence[int]) -> int:
    return sum(group.count_distinct(indexes) for group in groups)


def _indispensable_columns(
    groups: Sequence[SameProductImportRows], known: list[int], candidates: list[int]
) -> list[int]:
    """The candidates without which the other columns tell fewer rows apart."""
    count_with_all = _count_distinct(groups, known + candidates)
    indispensable = []
    for index in candidates:
        others = [other for other in candidates if other != index]
        if _count_distinct(groups, known + others) < count_with_all:
            indispensable.append(index)
    return indispensable


def _distinguishing_columns(
    groups: Sequence[SameProductImportRows], known: list[int], candidates: list[int]
) -> list[int]:
    """The candidates that tell rows apart which the known columns do not."""
    count_without = _count_distinct(groups, known)
    return [index for index in candidates if _count_distinct(groups, [*known, index]) > count_without]


def _numeric_size_column(
    groups: Sequence[SameProductImportRows], joined_by_title: Sequence[SameProductImportRows], candidates: list[int]
) -> int | None:
    """The only candidate that is filled for variants and empty for single products. A count is given for both."""
    single_rows = [group.rows[0] for group in groups if len(group.rows) == 1]
    if not single_rows:
        return None
    sizes = []
    for index in candidates:
        if not any(row[index] for row in single_rows):
            sizes.append(index)
    if len(sizes) != 1:
        return None
    for group in joined_by_title:
        if not all(row[sizes[0]] for row in group.rows[1:]):
            return None
    return sizes[0]


def _possible_options(sheet: RawImportSheet, indexes: Sequence[int]) -> list[int]:
    return [index for index in indexes if _could_be_option(sheet, index)][:_MAX_CANDIDATES]


def _could_be_option(sheet: RawImportSheet, index: int) -> bool:
    key = sheet.keys[index]
    values = sheet.samples[index]
    # "type" rules out a price, but "Frame type" may well be an option.
    if not key or len(values) < 2 or has_keyword("other price", key.replace("type", "")):
        return False
    if max(map(len, values)) > _MAX_VALUE_LENGTH or all(map(is_boolean_cell, values)):
        return False
    is_unique = len(values) == values.total() and sheet.is_full(index)
    is_row_number = index == 0 and sheet.mostly(index, is_amount)
    if is_unique and (is_row_number or sheet.mostly(index, _CODE.fullmatch)):
        return False
    if sheet.mostly(index, is_link):
        return False
    return not all(_NOT_AN_OPTION_VALUE.fullmatch(value.strip()) for value in values)


def _option_question(
    sheet: RawImportSheet, doubtful: Sequence[int], *, are_words: bool, has_untitled: bool
) -> AmbiguousProductFileError:
    as_options = [sheet.override_for("option", index) for index in doubtful]
    choices = as_options[:_MAX_SINGLE_CHOICES]
    if len(doubtful) > 1 and are_words:
        choices.insert(0, sum(as_options, ProductImportOverrides()))
    ignore_all = sum((sheet.override_for("ignore", index) for index in doubtful), ProductImportOverrides())
    if has_untitled:
        ignore_all += ProductImportOverrides.for_rows({UNTITLED_ROW_MARKER: "variant"})
    return AmbiguousProductFileError(
        f"rows with one title, or with none under it, differ in {sheet.quoted_names(*doubtful)}. "
        "Which is an option, such as a size, if any is?",
        [*choices, ignore_all],
    )
