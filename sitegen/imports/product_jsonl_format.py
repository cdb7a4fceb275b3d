"""Writes and reads Shoptwin's own JSONL, which has one product to a line and reads back to the same products."""

import json
from dataclasses import asdict, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import check_version
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.imported_price_parser import MAX_AMOUNT, normalize_amount
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.product_feed_flattening import PlacedRecord
from shoptwin.sitegen.imports.spreadsheet_cell_text import strip_invisible

NATIVE_JSONL_MARKER = "shoptwin_catalog"
"""The key that every line has, with the format's version."""
_VERSION = 2
_MAX_VERSION_DIGITS = 9


def to_native_jsonl(catalog: ImportedCatalog) -> str:
    """The catalog as the text of a file that needs no flags to be read again."""
    lines = []
    for product in catalog.products:
        record = {NATIVE_JSONL_MARKER: _VERSION, "currency": catalog.currency, **asdict(product)}
        del record["place"]
        record["attributes"] = dict(sorted(product.attributes.items()))
        # Decimals are written as strings, with no exponent.
        lines.append(json.dumps(record, ensure_ascii=False, default="{:f}".format) + "\n")
    return "".join(lines)


def read_native_jsonl(records: list[PlacedRecord], context: CatalogImportContext) -> list[ImportedProduct]:
    """The products of such a file. They are validated, because a person may have edited it."""
    adapter = TypeAdapter(ImportedProduct)
    products = []
    for place, record in records:
        written_version = str(record.get(NATIVE_JSONL_MARKER))
        version = int(written_version[:_MAX_VERSION_DIGITS]) if written_version.isdecimal() else None
        check_version(version, _VERSION, place)
        if record.get("currency"):
            context.numbers.record_currency(str(record["currency"]), place)
        try:
            product = adapter.validate_python(_strip_invisible_deeply({**record, "place": place}))
        except ValidationError as error:
            first_error = error.errors()[0]
            location = ".".join(map(str, first_error["loc"]))
            raise InputError(f"{place}: {location}: {first_error['msg']}") from error
        variants = tuple(_checked_variant(variant, place) for variant in product.offers)
        products.append(replace(product, offers=variants))
    return products


def _strip_invisible_deeply(value: Any) -> Any:
    if isinstance(value, dict):
        return {strip_invisible(name): _strip_invisible_deeply(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_strip_invisible_deeply(item) for item in value]
    if isinstance(value, str):
        # `str` turns a `NumericSpreadsheetCell` into a plain string.
        return strip_invisible(str(value))
    return value


def _checked_variant(variant: ImportedVariant, place: str) -> ImportedVariant:
    """The variant with its prices in normal form, and with an earlier price only if that is higher."""
    for number in (variant.price, variant.compare_at, variant.stock):
        if number is not None and not 0 <= number < MAX_AMOUNT:
            raise InputError(f"{place} has a price or a stock that is negative or too large; correct it")
    if variant.price is None:
        return replace(variant, compare_at=None)
    price = normalize_amount(variant.price)
    compare_at = None
    if variant.compare_at and variant.compare_at > price:
        compare_at = normalize_amount(variant.compare_at)
    return replace(variant, price=price, compare_at=compare_at)
