"""Objects of JSON and XML as rows."""

from collections.abc import Mapping
from typing import Any

from sitegen.imports import limits
from sitegen.imports.columns import Column, chosen_columns, recognise
from sitegen.imports.rows import Row, make_row
from sitegen.imports.text import ITEM, key, line

Record = Mapping[str, Any]
_VALUE_KEYS = ("amount", "value", "src", "url", "name", "title")


def row_of(record: Record, place: str) -> Row:
    limits.check(len(record), limits.COLUMNS, "keys", place)
    known = {name: value for name, value in record.items() if value is not None and recognise(name)}
    columns = chosen_columns(list(known))
    row = make_row(place, columns, [_as_text(value) for value in known.values()])
    for at, value in enumerate(known.values()):
        if at in columns and isinstance(value, dict) and columns[at].field in ("price", "regular"):
            if sign := _as_text(member(value, "currency", "currencycode")):
                row.cells["currency"] = sign
        elif at in columns and columns[at].field in ("price", "regular") and columns[at].unit:
            row.cells.setdefault("currency", columns[at].unit)
    attributes = named_values(member(record, "attributes", "specs", "specifications"))
    limits.check(len(attributes), limits.COLUMNS, "attributes", place)
    for name, value in attributes.items():
        column = recognise(name)
        kind = "axis" if column and column.field == "axis" else "fact"
        row.facts += ((Column(name, kind, label=name.lower()), checked(value, place)),)
    return row


def member(record: Record, *names: str) -> Any:
    """The value under the first of these keys, however the record spells it."""
    found = {key(name): value for name, value in record.items()}
    return next((found[name] for name in names if found.get(name) is not None), None)


def listed(value: object) -> list[Any]:
    """The items of a list, also where GraphQL wraps them in edges and nodes."""
    if isinstance(value, dict):
        value = value.get("edges") or value.get("nodes") or []
    items = value if isinstance(value, list) else []
    return [item.get("node", item) if isinstance(item, dict) else item for item in items]


def named_values(value: object) -> dict[str, str]:
    """From `{"Size": "S"}` or `[{"name": "Size", "value": "S"}]`."""
    if isinstance(value, dict):
        pairs = list(value.items())
    else:
        named = (item for item in listed(value) if isinstance(item, dict))
        pairs = [(_as_text(item.get("name")), member(item, "value", "option", "values", "options")) for item in named]
    return {line(name[:200]): _as_text(value) for name, value in pairs if name.strip() and _as_text(value)}


def checked(cell: str, place: str) -> str:
    return make_row(place, {0: Column("", "cell")}, [cell])["cell"]


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict) and not listed(value):
        return _as_text(member(value, *_VALUE_KEYS))
    # A list within a list is a path of categories.
    return "".join(_as_text(item).strip(ITEM).replace(ITEM, " > ") + ITEM for item in listed(value))
