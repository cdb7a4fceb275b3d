"""Decides which columns of a sheet are read, and as which fields. Where that would be a guess, the user is asked."""

import re
from collections.abc import Mapping
from dataclasses import replace

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports.catalog_import_overrides import ProductImportOverrides
from shoptwin.sitegen.imports.column_recognition import (
    ATTRIBUTE_FIELDS,
    ImportColumn,
    recognise_column,
    user_named_column,
)
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS, PRICE_FIELDS
from shoptwin.sitegen.imports.discount_cells import DISCOUNT_FIELDS
from shoptwin.sitegen.imports.import_row_kind_detection import find_row_kind_column
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.option_column_detection import find_option_columns
from shoptwin.sitegen.imports.product_import_warnings import ImportWarnings, quote_for_message
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_amount, is_boolean_cell
from shoptwin.sitegen.imports.required_import_columns import (
    FIELD_DESCRIPTIONS,
    ImportColumnMapping,
    ask_about_rival_prices,
    filled_columns,
    is_text_cell,
    list_column_names,
    price_candidates,
    require_price_column,
    require_title_column,
    settle_discount_column,
)
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, single_line
from shoptwin.sitegen.imports.unknown_import_columns import (
    ask_if_discount_column,
    ask_if_option_list_column,
    ask_if_sale_flag_column,
    find_status_column,
)

ImportColumnOverrides = Mapping[int, ImportColumn | None]
"""By index, the columns whose meaning is given and not recognised. None is for a column that is not to be read."""

_PLAIN_TABLE_FIELDS = (*DISCOUNT_FIELDS, "on_sale", "surcharge", "kind", "options", "hidden", "visibility", "sellable")
"""A platform's file may have custom attributes of these names, which the platform does not act on."""
_ADDITIVE_FIELDS = ("picture", "status", "hidden", *ATTRIBUTE_FIELDS)
"""A column that the user names for one of these is read beside the recognised ones, and not in their place."""
_MULTI_COLUMN_FIELDS = ("picture", "options", "hidden")
"""Every column of these fields is read, and not only the best."""
_CATEGORY_FIELDS = frozenset({"category", "categories"})
_FALLBACK_RANK = 1000
"""The rank of a column that is known by its values. Any column with a known name is preferred."""
# A list of numbers, UUIDs or 24-digit hexadecimal ids: "14;15"
_ID_LIST = re.compile(r"(?i)(?:(?:[0-9]+|[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{24})(?![0-9a-f])[\s,;|\x1f]*)++")
_PICTURE_URL = re.compile(r"(?i)https?://\S{1,2000}\.(jpe?g|png|webp)(\?\S*)?")
# The start of "Size: S" or "Size=S"
_NAME_AND_VALUE = re.compile(r"[^\W\d][^:=,]{0,40}[:=]")


def choose_columns(
    sheet: RawImportSheet,
    platform_columns: ImportColumnOverrides | None,
    overrides: ProductImportOverrides,
    warnings: ImportWarnings,
) -> ImportColumnMapping:
    """Choose the columns to read, by the user's flags, the platform, the names and the values, in that order.

    `platform_columns` says where a known platform departs from the usual names. It is None for a plain table.
    """
    is_plain = platform_columns is None
    user_columns = _user_columns(sheet, overrides)
    recognised = _recognise_columns(sheet, platform_columns, warnings)
    replaced_fields = _fields_replaced_by_user(sheet, recognised, user_columns)

    columns = {}
    for index, column in recognised.items():
        if index not in user_columns and column.field not in replaced_fields:
            columns[index] = column
    columns |= {index: column for index, column in user_columns.items() if column}

    if is_plain:
        _add_columns_known_by_values(sheet, columns, user_columns)
    unread = _unread_columns(sheet, columns, user_columns)
    if sheet.row_count:
        require_title_column(sheet, columns, unread)
        require_price_column(sheet, columns, unread)
    if is_plain:
        ask_about_rival_prices(sheet, columns, replaced_fields)
        settle_discount_column(sheet, columns)
        unknown = [index for index in unread if index not in recognised]
        _examine_unknown_columns(sheet, columns, unknown, warnings)

    chosen = _best_columns(sheet, columns, is_plain=is_plain)
    for column in chosen.values():
        if column.is_guessed and column.field in FIELD_DESCRIPTIONS:
            description = FIELD_DESCRIPTIONS[column.field]
            warnings.add(f"The column {quote_for_message(column.name)} was taken for the {description}")
    return chosen


def _user_columns(sheet: RawImportSheet, overrides: ProductImportOverrides) -> ImportColumnOverrides:
    """The columns that `--column` names."""
    columns: dict[int, ImportColumn | None] = {}
    for field, name in overrides.columns:
        index = _find_column(sheet, name)
        if index in columns:
            raise InputError(f"--column names {quote_for_message(name)} twice; a column has one meaning")
        columns[index] = None if field == "ignore" else user_named_column(sheet.names[index], field)
    return columns


def _find_column(sheet: RawImportSheet, name: str) -> int:
    """The index of the column that the user means: by its exact name, by a number such as "#3", or by lookup key."""
    matches = [index for index, column_name in enumerate(sheet.names) if column_name == single_line(name)]
    if not matches:
        number = re.fullmatch(r"#([1-9][0-9]{0,3})", name)
        if number and int(number[1]) <= len(sheet.names):
            return int(number[1]) - 1
        matches = [index for index, key in enumerate(sheet.keys) if key and key == lookup_key(name)]
    if len(matches) > 1:
        numbers = " or ".join(f"#{index + 1}" for index in matches)
        raise InputError(
            f"several columns are called {quote_for_message(name)}; give --column the number of one, {numbers}"
        )
    if not matches:
        raise InputError(f"--column names {quote_for_message(name)}, which is not among {list_column_names(sheet)}")
    return matches[0]


def _recognise_columns(
    sheet: RawImportSheet, platform_columns: ImportColumnOverrides | None, warnings: ImportWarnings
) -> ImportColumnMapping:
    """The columns that the platform or their own names identify."""
    columns = {}
    for index, name in enumerate(sheet.names):
        if platform_columns is not None and index in platform_columns:
            column = platform_columns[index]
        else:
            column = recognise_column(name)
            if column:
                column = _check_against_values(sheet, index, column)
            if column and platform_columns is not None and not _counts_on_a_platform(column):
                continue
        if column is None:
            continue
        if column.field in _CATEGORY_FIELDS and _holds_only_ids(sheet, index):
            warnings.add("A column of categories holds only ids, so it was not used", quote_for_message(name))
        else:
            columns[index] = column
    return columns


def _counts_on_a_platform(column: ImportColumn) -> bool:
    if column.field in _PLAIN_TABLE_FIELDS:
        return False
    return not column.is_guessed or column.field in PAYABLE_PRICE_FIELDS


def _check_against_values(sheet: RawImportSheet, index: int, column: ImportColumn) -> ImportColumn | None:
    """The column as its values show it to be, where its name alone may mislead. None if they do not fit."""
    if column.field == "discount" and _holds_only_booleans(sheet, index):
        return replace(column, field="on_sale")
    if column.field == "on_sale":
        return _check_sale_switch(sheet, index, column)
    if column.field.startswith("option value") and re.fullmatch("(option|variation)[0-9]+", sheet.keys[index]):
        return _check_bare_option(sheet, index, column)
    if not column.is_guessed:
        return column
    if column.field in PRICE_FIELDS:
        values_fit = sheet.has_amounts(index)
    elif column.field == "stock":
        values_fit = sheet.mostly(index, is_amount)
    else:
        values_fit = sheet.mostly(index, is_text_cell)
    return column if values_fit else None


def _check_sale_switch(sheet: RawImportSheet, index: int, column: ImportColumn) -> ImportColumn | None:
    """A column such as "Sale" may hold yes and no, percentages, or sale prices."""
    if _holds_only_booleans(sheet, index):
        return column
    if column.is_guessed:
        return None
    if sheet.mostly(index, lambda cell: "%" in cell and possible_amounts(cell)):
        return replace(column, field="discount")
    if sheet.has_amounts(index):
        return replace(column, field="sale", rank=_FALLBACK_RANK)
    return column if sheet.mostly(index, is_boolean_cell) else None


def _check_bare_option(sheet: RawImportSheet, index: int, column: ImportColumn) -> ImportColumn:
    """A column that is called only "Option 1" may hold the option's value, its name, or both."""
    if sheet.mostly(index, _NAME_AND_VALUE.match) and not sheet.record_type:
        return replace(column, field="options")
    fields = [other.field for other in map(recognise_column, sheet.names) if other]
    if fields.count(column.field) > 1:
        # Beside "Option 1 values", "Option 1" is the name.
        return replace(column, field=column.field.replace("value", "name"))
    return column


def _holds_only_booleans(sheet: RawImportSheet, index: int) -> bool:
    sample = sheet.samples[index]
    return bool(sample) and all(map(is_boolean_cell, sample))


def _holds_only_ids(sheet: RawImportSheet, index: int) -> bool:
    sample = sheet.samples[index]
    return bool(sample) and all(_ID_LIST.fullmatch(value.strip()) for value in sample)


def _fields_replaced_by_user(
    sheet: RawImportSheet, recognised: ImportColumnMapping, user_columns: ImportColumnOverrides
) -> set[str]:
    """The fields whose recognised columns give way to those that the user names."""
    fields = {column.field for column in user_columns.values() if column and column.field not in _ADDITIVE_FIELDS}
    # A price chosen among several may be the discounted one already.
    has_chosen_price = "price" in fields and len(price_candidates(sheet, recognised)) > 1
    if has_chosen_price or not fields.isdisjoint(DISCOUNT_FIELDS):
        fields.update(DISCOUNT_FIELDS)
    if fields & _CATEGORY_FIELDS:
        fields |= _CATEGORY_FIELDS
    return fields


def _unread_columns(
    sheet: RawImportSheet, columns: ImportColumnMapping, user_columns: ImportColumnOverrides
) -> list[int]:
    """The columns that hold something, have no field yet, and are not ignored by the user."""
    taken = columns.keys() | user_columns.keys()
    return [index for index, count in enumerate(sheet.filled_counts) if count and index not in taken]


def _add_columns_known_by_values(
    sheet: RawImportSheet, columns: ImportColumnMapping, user_columns: ImportColumnOverrides
) -> None:
    """Add the columns of row kinds, statuses and pictures whose names are not known."""
    unread = _unread_columns(sheet, columns, user_columns)
    user_fields = {column.field for column in user_columns.values() if column}
    if "kind" not in user_fields:
        kind_index = find_row_kind_column(sheet, columns, unread, user_columns)
        if kind_index is not None:
            columns[kind_index] = ImportColumn(sheet.names[kind_index], "kind")
    status_index = find_status_column(sheet, _unread_columns(sheet, columns, user_columns))
    if status_index is not None:
        columns[status_index] = ImportColumn(sheet.names[status_index], "status", rank=_FALLBACK_RANK)
    if not filled_columns(sheet, columns, "picture"):
        for index in unread:
            if sheet.mostly(index, _PICTURE_URL.fullmatch):
                columns[index] = ImportColumn(sheet.names[index], "picture")


def _examine_unknown_columns(
    sheet: RawImportSheet, columns: ImportColumnMapping, unknown: list[int], warnings: ImportWarnings
) -> None:
    """Add the unknown columns that are options, and ask about any other that may change what is sold."""
    for index in find_option_columns(sheet, columns, unknown):
        columns[index] = replace(user_named_column(sheet.names[index], "option"), rank=0)
        warnings.add("Taken for an option, as it tells a product's rows apart", sheet.quoted_names(index))
    still_unknown = [index for index in unknown if index not in columns]
    ask_if_discount_column(sheet, columns, still_unknown)
    ask_if_sale_flag_column(sheet, columns, still_unknown)
    ask_if_option_list_column(sheet, still_unknown)


def _best_columns(sheet: RawImportSheet, columns: ImportColumnMapping, *, is_plain: bool) -> ImportColumnMapping:
    """The best column for each field, followed by those that add to it or fill its gaps."""

    def best_first(index: int) -> tuple[bool, bool, int]:
        is_empty = not sheet.filled_counts[index]
        is_price_without_amounts = columns[index].field in PRICE_FIELDS and not sheet.has_amounts(index)
        return is_empty, is_price_without_amounts, columns[index].rank

    price_indexes = filled_columns(sheet, columns, "price", "regular")
    has_known_price = any(not columns[index].is_guessed for index in price_indexes)
    best_indexes: dict[tuple[str, str], int] = {}
    chosen = {}
    for index in sorted(columns, key=best_first):
        column = columns[index]
        if column.is_guessed and column.field == "price" and has_known_price and not is_plain:
            continue
        best_index = best_indexes.setdefault((column.field, column.label), index)
        if index == best_index or _is_also_read(sheet, index, column, columns[best_index], is_plain=is_plain):
            chosen[index] = column
    return chosen


def _is_also_read(
    sheet: RawImportSheet, index: int, column: ImportColumn, best: ImportColumn, *, is_plain: bool
) -> bool:
    """Whether a column is read although its field has a better one."""
    if not sheet.filled_counts[index]:
        return False
    if column.field == "stock":
        # Columns of equal rank are the stocks of several locations.
        return column.rank == best.rank
    if column.field in PRICE_FIELDS:
        return is_plain and sheet.has_amounts(index)
    if column.field in _MULTI_COLUMN_FIELDS or (is_plain and column.field == "status"):
        return True
    # One record may say "name" where the next says "title".
    return bool(sheet.record_type) and not column.is_guessed
