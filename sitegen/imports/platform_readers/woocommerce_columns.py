"""Works out what the columns of a WooCommerce export are, in any language.

Where the names are not English, the columns are identified by their order; see `woocommerce_column_order`.
"""

import re

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.catalog_import_overrides import AmbiguousProductFileError
from shoptwin.sitegen.imports.column_recognition import PLATFORM_RANK, ImportColumn, recognise_column
from shoptwin.sitegen.imports.column_synonyms import PRODUCT_ROW_WORDS
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.platform_readers.woocommerce_column_order import (
    MEASURE_SLOTS,
    SLOT_FIELDS,
    PossibleFields,
    align_columns,
    cell_matcher,
    is_published_value,
    known_field,
    values_as_exported,
)
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, is_link
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

_ColumnMap = dict[int, ImportColumn | None]

_PRODUCT_TYPES = frozenset({"simple", "variable", "variation", "grouped", "external"})
_READ_FIELDS = frozenset(
    {"id", "type", "sku", "title", "published", "summary", "description", "available", "stock", "backorders", "sale"}
    | {"sale_dates", "regular", "categories", "tags", "picture", "parent", "bundle", "substitutes", "accessories"}
)
"""The other slots only help to align these."""
_MIN_COLUMNS_OF_A_FULL_EXPORT = 33
_MAX_ALIGNED_COLUMNS = 80
"""Beyond these come only attributes, downloads and meta data."""
# With few columns the order proves little, so a known name counts for more.
_FULL_EXPORT_NAME_SCORE = 16
_PARTIAL_EXPORT_NAME_SCORE = 40
_MAX_TYPE_LENGTH = 100
_MAX_NUMBER_DIGITS = 9
# The start of "Meta: _price"
_META_PREFIX = re.compile(r"\w+ ?:")

_is_brand_name = cell_matcher(r"[^\W\d_][^{}\[\]/]{0,80}")
_is_download_id = cell_matcher("[0-9a-f-]{32,36}")


def is_woocommerce(sheet: RawImportSheet) -> bool:
    """Whether it has a column of WooCommerce's product types, or else its English column names."""
    return _find_type_column(sheet) is not None or sheet.has_columns("regularprice", "visibilityincatalog")


def column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    """The type column, and in a translated export the columns that are known by their order."""
    type_index = _find_type_column(sheet)
    if type_index is None:
        return {}
    type_column: _ColumnMap = {type_index: ImportColumn(sheet.names[type_index], "type", rank=PLATFORM_RANK)}
    is_english = sheet.has_columns("regularprice") or sheet.has_columns("type", "name", "price")
    if is_english:
        return type_column

    columns = _attribute_columns(sheet)
    indexes = [index for index, name in enumerate(sheet.names) if _has_fixed_place(name)][:_MAX_ALIGNED_COLUMNS]
    alignment = align_columns(sheet, indexes, type_index, name_score=_FULL_EXPORT_NAME_SCORE)
    aligned_count = sum(None not in fields for fields in alignment.values())
    if aligned_count >= _MIN_COLUMNS_OF_A_FULL_EXPORT:
        columns |= _full_export_columns(sheet, alignment)
        columns |= _brand_column(sheet, alignment)
    else:
        alignment = align_columns(sheet, indexes, type_index, name_score=_PARTIAL_EXPORT_NAME_SCORE)
        columns |= _partial_export_columns(sheet, alignment, context)
    return columns | type_column


def _find_type_column(sheet: RawImportSheet) -> int | None:
    """The column of values such as "simple" and "variation". It is among the first two, or is called a type."""
    for index, name in enumerate(sheet.names):
        if _holds_product_types(sheet, index):
            column = recognise_column(name)
            if index < 2 or (column and column.field == "type"):
                return index
    return None


def _holds_product_types(sheet: RawImportSheet, index: int) -> bool:
    typed_row_count = 0
    for value, count in sheet.samples[index].items():
        words = {lookup_key(word) for word in value[:_MAX_TYPE_LENGTH].split(",")}
        if not words.isdisjoint(PRODUCT_ROW_WORDS):
            # "product" beside "variation" is a plain table's column of row kinds.
            return False
        if not words.isdisjoint(_PRODUCT_TYPES):
            typed_row_count += count
    return typed_row_count * 2 > sheet.row_count


def _has_fixed_place(name: str) -> bool:
    """False for the numbered attributes and downloads, and for meta data, of which there may be any number."""
    return bool(name) and not re.search("[0-9]", name) and not _META_PREFIX.match(name)


def _only_field(fields: PossibleFields) -> str | None:
    """The column's field, if all the best alignments agree on it."""
    return next(iter(fields)) if len(fields) == 1 else None


def _full_export_columns(sheet: RawImportSheet, alignment: dict[int, PossibleFields]) -> _ColumnMap:
    """Every column whose slot is certain. The order outweighs names, which may mean something else in a language."""
    columns: _ColumnMap = {}
    for index, fields in alignment.items():
        field = _only_field(fields)
        if field is None:
            continue
        if field in MEASURE_SLOTS:
            columns[index] = _measure_column(sheet.names[index], field)
        elif field in _READ_FIELDS:
            columns[index] = ImportColumn(sheet.names[index], field, rank=PLATFORM_RANK)
        else:
            columns[index] = None
    return columns


def _measure_column(name: str, label: str) -> ImportColumn:
    known = recognise_column(name)
    if known and known.field == "measure":
        return known
    unit = re.search(r"[(（](.*)[)）]", name)
    return ImportColumn(name, "measure", label=label, unit=unit[1] if unit else "")


def _brand_column(sheet: RawImportSheet, alignment: dict[int, PossibleFields]) -> _ColumnMap:
    """The column of brands, which follows Position, or the cost of goods after that. Empty if there is none."""
    positions = [index for index, fields in alignment.items() if "position" in fields]
    # In a version from before the GTIN, a column in that place is an extension's.
    has_gtin = {"gtin"} in alignment.values()
    if not positions or not has_gtin or "brand" in map(known_field, sheet.names):
        return {}
    index = positions[0] + 1
    if index in alignment and sheet.has_amounts(index):
        index += 1
    if index in alignment and sheet.mostly(index, _is_brand_name):
        return {index: ImportColumn(sheet.names[index], "brand")}
    return {}


def _partial_export_columns(
    sheet: RawImportSheet, alignment: dict[int, PossibleFields], context: CatalogImportContext
) -> _ColumnMap:
    """The columns whose names are not known, by their places between those that are."""
    known_fields = {index: known_field(sheet.names[index]) for index in alignment}
    if any(field in SLOT_FIELDS and alignment[index] != {field} for index, field in known_fields.items()):
        if "published" in known_fields.values():
            return {}
        # Someone has moved the columns, so any that holds flags may be the one that marks the drafts.
        alignment = {
            index: {"published", None}
            for index in alignment
            if all(map(is_published_value, values_as_exported(sheet, index)))
        }
    user_names = {name for _, name in context.overrides.columns}
    user_fields = {field for field, _ in context.overrides.columns}
    columns: _ColumnMap = {}
    for index, fields in alignment.items():
        if known_fields[index] or not sheet.filled_counts[index] or sheet.flag_name(index) in user_names:
            continue
        field = _only_field(fields)
        if field in _READ_FIELDS:
            columns[index] = ImportColumn(sheet.names[index], field, rank=PLATFORM_RANK)
            context.warnings.add("Known only by its place and values", f"{sheet.quoted_names(index)} as {field}")
        else:
            _ask_if_important(sheet, index, fields, user_fields)
    return columns


def _ask_if_important(sheet: RawImportSheet, index: int, fields: PossibleFields, user_fields: set[str]) -> None:
    """Ask about a column whose slot is not certain, if it may hold prices or mark drafts."""
    name = sheet.quoted_names(index)
    if user_fields.isdisjoint({"price", "sale"}) and not fields.isdisjoint({"sale", "regular"}):
        choices = [field for field in ("regular", "sale", "stock") if field in fields and field not in user_fields]
        raise AmbiguousProductFileError(
            f"the column {name} may or may not hold prices. What is it?",
            [sheet.override_for(field, index) for field in (*choices, "ignore")],
        )
    if "published" in fields and "published" not in user_fields and values_as_exported(sheet, index).keys() != {"1"}:
        raise AmbiguousProductFileError(
            f"the column {name} may or may not say what is published. What is it?",
            [sheet.override_for(field, index) for field in ("published", "available", "ignore")],
        )


def _attribute_columns(sheet: RawImportSheet) -> _ColumnMap:
    """The columns such as "Attribute 1 name" and "Attribute 1 value(s)", where their names are not known."""
    indexes_by_number: dict[int, list[int]] = {}
    for index, name in enumerate(sheet.names):
        digits = re.search("[0-9]+", name)
        if digits and not _META_PREFIX.match(name):
            number = int(digits[0][:_MAX_NUMBER_DIGITS])
            indexes_by_number.setdefault(number, []).append(index)

    columns: _ColumnMap = {}
    for number, indexes in indexes_by_number.items():
        name_field = f"option name {number}"
        value_field = f"option value {number}"
        recognised = [recognise_column(sheet.names[index]) for index in indexes]
        recognised_fields = [column.field for column in recognised if column]
        if recognised_fields.count(name_field) == 1 and recognised_fields.count(value_field) == 1:
            continue
        if pair := _find_name_and_value_columns(sheet, indexes):
            name_index, value_index = pair
            columns |= dict.fromkeys(indexes, None)
            columns[name_index] = ImportColumn(sheet.names[name_index], name_field)
            columns[value_index] = ImportColumn(sheet.names[value_index], value_field)
    return columns


def _find_name_and_value_columns(sheet: RawImportSheet, indexes: list[int]) -> tuple[int, int] | None:
    """Among the columns with one number in their names, the first two neighbours that are not a download's."""
    download_indexes = set()
    for index in indexes:
        if "url" in sheet.keys[index] or sheet.mostly(index, is_link):
            # A download's URL follows its name, and in later versions its id.
            download_indexes |= {index - 1, index}
            if index - 2 in indexes and _holds_download_ids(sheet, index - 2):
                download_indexes.add(index - 2)
    for first in indexes:
        second = first + 1
        if second in indexes and download_indexes.isdisjoint((first, second)):
            # The values come second, unless someone has swapped the columns.
            if _lists_values(sheet, first) and not _lists_values(sheet, second):
                return second, first
            return first, second
    return None


def _lists_values(sheet: RawImportSheet, index: int) -> bool:
    return any(", " in value for value in sheet.samples[index])


def _holds_download_ids(sheet: RawImportSheet, index: int) -> bool:
    return "ID" in sheet.names[index] or sheet.mostly(index, _is_download_id)
