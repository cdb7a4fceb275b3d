"""Flattens the records of JSON and XML feeds, so that they can be read like the rows of a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_overrides import ProductImportOverrides
from shoptwin.sitegen.imports.column_recognition import ImportColumn, recognise_column
from shoptwin.sitegen.imports.product_import_rows import (
    CatalogImportRow,
    ImportedProductAttributeCell,
    checked_cell,
    make_row,
)
from shoptwin.sitegen.imports.raw_sheet import PlacedRow, RawImportSheet, RowCells, word_key
from shoptwin.sitegen.imports.spreadsheet_cell_text import LIST_ITEM_END, lookup_key, single_line

ProductFeedRecord = Mapping[str, Any]
"""A JSON object, or an XML element in the same form. Numbers are kept as text."""
PlacedRecord = tuple[str, ProductFeedRecord]
"""A record's place in the file, such as "item 12", and the record."""

VARIANT_KEYS = ("variants", "variations", "offers", "skus")
OPTION_KEYS = ("options", "selectedoptions", "optionvalues")
_ATTRIBUTE_KEYS = ("attributes", "specs", "specifications", "params", "parameters")
_VALUE_KEYS = ("amount", "value", "src", "url", "name", "title")
"""Where an object that stands for one value has it, as in `{"amount": 5, "currency": "EUR"}`."""
_MAX_UNKNOWN_KEYS = 200
"""How many keys of no known meaning are kept, to be offered to the user."""
_MAX_FLATTENED_DEPTH = 3
_MAX_NAME_LENGTH = 200


class FeedRecordFlattener:
    """Makes rows of records, by the columns that were chosen for their keys."""

    def __init__(self, sheet: RawImportSheet, columns: Mapping[int, ImportColumn]) -> None:
        self._names = [sheet.header[index] for index in columns]
        self._columns = dict(enumerate(columns.values()))
        # Heureka's and Yandex's feeds give a variant's options among its parameters.
        self._attribute_field = "axis" if sheet.record_type in ("shopitem", "offer") else "fact"

    def to_row(self, record: ProductFeedRecord, place: str) -> CatalogImportRow:
        """The record's row. Each of its listed attributes acts as one more column."""
        row = make_row(place, self._columns, _record_cells(record, self._names))
        attributes = named_values(value_for_keys(record, *_ATTRIBUTE_KEYS))
        product_import_limits.check_limit(len(attributes), product_import_limits.MAX_COLUMNS, "attributes", place)
        for name, value in attributes.items():
            known = recognise_column(name)
            field = "axis" if known and known.field == "axis" else self._attribute_field
            column = ImportColumn(name, field, label=name.lower())
            row.attribute_cells += (ImportedProductAttributeCell(column, checked_cell(value, place)),)
        return row


def sheet_from_records(
    records: Sequence[PlacedRecord], record_type: str, overrides: ProductImportOverrides
) -> RawImportSheet:
    """A sheet with a column for each key. A key inside another is called "outer.inner"."""
    names: dict[str, None] = {}
    for place, record in records:
        product_import_limits.check_limit(len(record), product_import_limits.MAX_COLUMNS, "keys", place)
        names |= dict.fromkeys(_flatten(record))
    user_keys = {lookup_key(name) for _, name in overrides.columns}
    unknown = [name for name in names if not recognise_column(name) and lookup_key(name) not in user_keys]
    dropped = set(unknown[_MAX_UNKNOWN_KEYS:])
    header = [name for name in names if name not in dropped]

    def body() -> Iterator[PlacedRow]:
        for place, record in records:
            yield place, _record_cells(record, header)

    return RawImportSheet(header, body, record_type)


def value_for_keys(record: ProductFeedRecord, *keys: str) -> Any:
    """The value under the first of these lookup keys that has one, however the record spells it. Otherwise None."""
    value_by_key = {lookup_key(name): value for name, value in record.items()}
    for key in keys:
        if value_by_key.get(key) is not None:
            return value_by_key[key]
    return None


def list_items(value: object) -> list[Any]:
    """The items of a list, also where GraphQL wraps them in edges and nodes. Anything else has no items."""
    if isinstance(value, dict):
        value = value.get("edges") or value.get("nodes")
    if not isinstance(value, list):
        return []
    items = []
    for item in value:
        if isinstance(item, dict):
            item = item.get("node", item)
        items.append(item)
    return items


def only_objects(items: Iterable[object]) -> list[dict[str, Any]]:
    """Those of a list's items that are objects."""
    return [item for item in items if isinstance(item, dict)]


def named_values(container: object) -> dict[str, str]:
    """The filled values by name, from `{"Size": "S"}` or `[{"name": "Size", "value": "S"}]`."""
    if isinstance(container, dict):
        pairs = list(container.items())
    else:
        pairs = [_name_and_value(item) for item in only_objects(list_items(container))]
    values = {}
    for name, value in pairs:
        text = as_text(value)
        if name.strip() and text:
            values[single_line(name[:_MAX_NAME_LENGTH])] = text
    return values


def as_text(value: object) -> str:
    """Any value as a cell. Each item of a list is followed by `LIST_ITEM_END`, and null gives ""."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    items = list_items(value)
    if isinstance(value, dict) and not items:
        return as_text(value_for_keys(value, *_VALUE_KEYS))
    texts = []
    for item in items:
        # A list within a list is a path of categories.
        text = as_text(item).strip(LIST_ITEM_END).replace(LIST_ITEM_END, " > ")
        texts.append(text + LIST_ITEM_END)
    return "".join(texts)


def _name_and_value(item: ProductFeedRecord) -> tuple[str, object]:
    name = as_text(value_for_keys(item, "name", "paramname"))
    value = value_for_keys(item, "value", "val", "option", "values", "options")
    unit = value_for_keys(item, "unit")
    if isinstance(value, str) and isinstance(unit, str):
        value = f"{value} {unit}"
    return name, value


def _record_cells(record: ProductFeedRecord, names: Sequence[str]) -> RowCells:
    cell_by_name = _flatten(record)
    return [cell_by_name.get(name, "") for name in names]


def _flatten(record: ProductFeedRecord, prefix: str = "") -> dict[str, str]:
    """The record's cells by column name, without its lists of variants, options and attributes."""
    cells = {}
    for key, value in record.items():
        name = prefix + key
        if isinstance(value, str):
            cells[name] = value
            continue
        if word_key(key) in (*VARIANT_KEYS, *OPTION_KEYS, *_ATTRIBUTE_KEYS):
            continue
        cells[name] = as_text(value)
        if not isinstance(value, dict):
            continue
        column = recognise_column(name)
        is_money = column and column.field in ("price", "regular")
        if is_money and (currency := as_text(value_for_keys(value, "currency", "currencycode"))):
            cells["currency"] = currency
        is_one_known_value = column and cells[name]
        if not is_one_known_value and name.count(".") < _MAX_FLATTENED_DEPTH:
            del cells[name]
            cells |= _flatten(value, name + ".")
    return cells
