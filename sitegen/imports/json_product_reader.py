"""Finds the product objects in a JSON or JSONL text."""

import json
import re
from collections.abc import Iterator

from shoptwin.core.errors import InputError
from shoptwin.core.json_sequence_reader import InvalidJsonValueError, iter_json_values
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import recognise_column
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS
from shoptwin.sitegen.imports.imported_price_parser import NumericSpreadsheetCell
from shoptwin.sitegen.imports.product_feed_flattening import PlacedRecord, ProductFeedRecord, list_items, value_for_keys

# Between values: blanks, and the comments and code fences that pasted text brings along.
_GAP = re.compile(r"(?:\s+|//[^\n]*|```[^\n]*)*+")
# An object, or a list of objects, lists or strings. A CSV header such as "[ID],Name" is not JSON.
_JSON_START = re.compile(r'\{|\[\s*[\[\]{"]')
_WRAPPER_KEYS = ("products", "product", "items", "data", "results", "catalog", "produkte", "produits", "productos")
"""The keys under which an outer object usually has the products."""
_MAX_KEYS_OF_A_WRAPPER = 6
"""An object with more keys than this and no known one is a product, whatever lists it holds."""


def is_json(text: str) -> bool:
    """Whether the text starts like JSON or JSONL."""
    return bool(_JSON_START.match(text, _skip_gap(text, 0)))


def json_records(text: str, context: CatalogImportContext) -> list[PlacedRecord]:
    """The product objects, each with its place: a line of JSONL, or a position in a list."""
    estimated_value_count = sum(map(text.count, ",[{"))
    product_import_limits.check_limit(estimated_value_count, product_import_limits.MAX_JSON_VALUES, "JSON values")
    records: list[PlacedRecord] = []
    item_count = 0
    for line, value in _top_level_values(text):
        wrapped = _products_inside(value)
        items = [value] if wrapped is None else wrapped
        for item in items:
            item_count += 1
            context.report_rows_read(item_count)
            place = f"line {line}" if wrapped is None else f"product {item_count}"
            if isinstance(item, dict):
                records.append((place, item))
            else:
                context.warnings.add("Left out, not being a JSON object", place)
    return records


def _top_level_values(text: str) -> Iterator[tuple[int, object]]:
    """Each value in the text, with the line on which it starts. Numbers are kept as written."""
    decoder = json.JSONDecoder(
        parse_float=NumericSpreadsheetCell,
        parse_int=NumericSpreadsheetCell,
        parse_constant=NumericSpreadsheetCell,
        strict=False,
    )
    try:
        for line, value in iter_json_values(text, gap=_GAP, decoder=decoder):
            _check_depth(_nesting_depth(value), line)
            yield line, value
    except InvalidJsonValueError as error:
        reason = error.reason
        if not isinstance(reason, json.JSONDecodeError):
            # The value is nested beyond Python's own limit, which is far above ours, so this refuses the file.
            _check_depth(product_import_limits.MAX_NESTING + 1, error.line)
            raise
        message = f"line {reason.lineno}, column {reason.colno} is not valid JSON"
        if reason.lineno != error.line:
            message += f", in the value that starts on line {error.line}"
        raise InputError(f"{message}: {reason.msg}") from error


def _nesting_depth(value: object) -> int:
    """How many levels of objects and lists there are, counted without recursion."""
    depth = 0
    level = [value]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = []
        for container in containers:
            level += container.values() if isinstance(container, dict) else container
    return depth


def _check_depth(depth: int, line: int) -> None:
    product_import_limits.check_limit(depth, product_import_limits.MAX_NESTING, "levels of nesting", f"line {line}")


def _products_inside(value: object) -> list[object] | None:
    """The products that a list or a wrapper such as `{"products": […]}` holds. None if the value is itself one."""
    if isinstance(value, list):
        return list_items(value)
    if not isinstance(value, dict):
        return None
    if graphql_items := list_items(value):
        return graphql_items
    inner = value_for_keys(value, *_WRAPPER_KEYS)
    if inner is None and len(value) <= _MAX_KEYS_OF_A_WRAPPER and not _has_title_or_price(value):
        lists = [item for item in value.values() if isinstance(item, list) and item and isinstance(item[0], dict)]
        inner = max(lists, key=len, default=None)
    if not isinstance(inner, dict | list) or value_for_keys(value, "price", "variants") is not None:
        return None
    products = _products_inside(inner)
    return [inner] if products is None else products


def _has_title_or_price(record: ProductFeedRecord) -> bool:
    for name, value in record.items():
        column = recognise_column(name)
        if column and column.field in ("title", *PAYABLE_PRICE_FIELDS) and not isinstance(value, list):
            return True
    return False


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
