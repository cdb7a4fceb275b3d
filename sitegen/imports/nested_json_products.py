"""Reads records that hold their own variants: Shopify's products.json, a survey's products, and the like."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from math import prod
from typing import NamedTuple

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import recognise_column
from shoptwin.sitegen.imports.column_synonyms import PAYABLE_PRICE_FIELDS, SHOPIFY_NO_OPTION_VALUE
from shoptwin.sitegen.imports.imported_price_parser import normalize_amount
from shoptwin.sitegen.imports.imported_products import ImportedProduct, ImportedVariant
from shoptwin.sitegen.imports.platform_readers.shopify_csv import shopify_product
from shoptwin.sitegen.imports.product_feed_flattening import (
    OPTION_KEYS,
    VARIANT_KEYS,
    FeedRecordFlattener,
    PlacedRecord,
    ProductFeedRecord,
    as_text,
    list_items,
    named_values,
    only_objects,
    value_for_keys,
)
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, checked_cell
from shoptwin.sitegen.imports.spreadsheet_cell_text import LIST_ITEM_END, lookup_key, single_line, split_list
from shoptwin.sitegen.imports.variant_row_merging import product_from_rows

_MAX_SURVEYED_COMBINATIONS = 250
"""A survey sees a product's options and not which combinations are sold, so it is not trusted for more."""
_MAX_OPTION_NAME_LENGTH = 200


class _NestedJsonProduct(NamedTuple):
    """A product's record, and the rows that were made of it."""

    record: ProductFeedRecord
    row: CatalogImportRow
    variant_rows: list[CatalogImportRow]


def detect_nested_format(records: list[PlacedRecord]) -> str | None:
    """The name of the records' format. None if every record is flat, like the row of a table."""
    if all(_is_surveyed(record) for _, record in records):
        return "survey"
    nested = [record for _, record in records if not _has_only_text(record)]
    if any(map(_is_shopify, nested)):
        return "shopify-json"
    if any(_variant_items(record) or _listed_options(record) for record in nested):
        return "plain"
    return None


def with_variant_records(records: list[PlacedRecord]) -> list[PlacedRecord]:
    """The products' records, followed by those of all their variants. Columns are chosen from both."""
    all_records = list(records)
    for place, record in records:
        all_records += [(place, variant) for variant in only_objects(_variant_items(record))]
    return all_records


def read_nested_products(
    records: list[PlacedRecord], flattener: FeedRecordFlattener, context: CatalogImportContext
) -> Iterator[ImportedProduct]:
    """One product for each record."""
    products = []
    all_rows = []
    row_count = 0
    for place, record in records:
        row = flattener.to_row(record, place)
        variant_rows = list(_variant_rows(record, row, flattener, context))
        for _ in variant_rows or [row]:
            row_count += 1
            context.report_rows_read(row_count)
        products.append(_NestedJsonProduct(record, row, variant_rows))
        all_rows += [row, *variant_rows]
    if not context.numbers.decimal_mark and any(_is_shopify(record) for _, record in records):
        context.numbers.decimal_mark = "."
    context.learn_price_format(all_rows)

    for record, row, variant_rows in products:
        if _is_shopify(record):
            yield _read_shopify_record(record, row, variant_rows, context)
        elif variant_rows:
            yield product_from_rows(row, variant_rows, context)
        else:
            yield product_from_rows(None, [row], context)


def _variant_items(record: ProductFeedRecord) -> list[object]:
    """A product's variants: under a usual key, or else, if it has no price, its first list of objects that have one."""
    container = value_for_keys(record, *VARIANT_KEYS)
    if container is None and not _has_price(record):
        for value in record.values():
            if isinstance(value, list) and value and _has_price(value[0]):
                return list_items(value)
    if items := list_items(container):
        return items
    if isinstance(container, dict) and "price" in container:
        # schema.org's "offers" may be one object.
        return [container]
    return []


def _listed_options(record: ProductFeedRecord) -> dict[str, str]:
    return named_values(value_for_keys(record, "options"))


def _has_price(record: object) -> bool:
    if not isinstance(record, dict):
        return False
    return any(column and column.field in PAYABLE_PRICE_FIELDS for column in map(recognise_column, record))


def _has_only_text(record: ProductFeedRecord) -> bool:
    return all(isinstance(value, str) for value in record.values())


def _is_surveyed(record: ProductFeedRecord) -> bool:
    return {"title", "url", "source"} <= record.keys()


def _is_shopify(record: ProductFeedRecord) -> bool:
    variants = only_objects(_variant_items(record))
    if not variants:
        return False
    return "body_html" in record or ("handle" in record and "option1" in variants[0])


def _variant_rows(
    record: ProductFeedRecord,
    product_row: CatalogImportRow,
    flattener: FeedRecordFlattener,
    context: CatalogImportContext,
) -> Iterator[CatalogImportRow]:
    variants = _variant_items(record) or _option_combinations(record, product_row, context)
    for variant_number, variant in enumerate(variants, 1):
        place = f"{product_row.place}, variant {variant_number}"
        if not isinstance(variant, dict):
            context.warnings.add("Left out, not being a JSON object", place)
            continue
        row = flattener.to_row(variant, place)
        options = named_values(value_for_keys(variant, *OPTION_KEYS))
        for number, (name, value) in enumerate(options.items(), 1):
            if lookup_key(value) != SHOPIFY_NO_OPTION_VALUE:
                row.cells[f"option name {number}"] = name
                row.cells[f"option value {number}"] = checked_cell(value, place)
        yield row


def _option_combinations(
    record: ProductFeedRecord, product_row: CatalogImportRow, context: CatalogImportContext
) -> list[object]:
    """The variants of a product that only lists its options: one record for each combination of values."""
    place = product_row.place
    options = {}
    for name, cell in _listed_options(record).items():
        if values := split_list(checked_cell(cell, place), LIST_ITEM_END):
            options[name] = values
    variant_count = prod(map(len, options.values()))
    if _is_surveyed(record) and variant_count > _MAX_SURVEYED_COMBINATIONS:
        context.warnings.add(
            f"Options were ignored, as they make more than {_MAX_SURVEYED_COMBINATIONS} variants", place
        )
        return []
    product_import_limits.check_limit(len(options), product_import_limits.MAX_OPTIONS, "options", place)
    product_import_limits.check_variants(variant_count, product_row.text("title"), place)
    if not options:
        return []
    combinations = itertools.product(*options.values())
    return [{"options": dict(zip(options, values, strict=True))} for values in combinations]


def _read_shopify_record(
    record: ProductFeedRecord,
    product_row: CatalogImportRow,
    variant_rows: list[CatalogImportRow],
    context: CatalogImportContext,
) -> ImportedProduct:
    variants = only_objects(_variant_items(record))
    images = only_objects(list_items(record.get("images")))
    image_by_id = {str(image.get("id")): image for image in images}
    for variant, row in zip(variants, variant_rows, strict=True):
        image = image_by_id.get(str(variant["image_id"])) if variant.get("image_id") else None
        row.cells["variant_picture"] = row["picture"] or checked_cell(as_text(image), row.place)

    option_names = {}
    for number, option in enumerate(list_items(record.get("options")), 1):
        name = option.get("name") if isinstance(option, dict) else option
        if isinstance(name, str):
            option_names[number] = single_line(name[:_MAX_OPTION_NAME_LENGTH])

    has_tracker_field = "inventory_management" in variants[0]
    product = shopify_product(product_row, variant_rows, option_names, context, has_tracker_field=has_tracker_field)
    if "price_varies" in record:
        # A product's .js URL, which alone has this key, gives prices in hundredths.
        product = replace(product, offers=tuple(map(_with_prices_from_cents, product.offers)))
    if "published_at" in record and record["published_at"] is None:
        product = replace(product, published=False)
    return product


def _with_prices_from_cents(variant: ImportedVariant) -> ImportedVariant:
    return replace(variant, price=_from_cents(variant.price), compare_at=_from_cents(variant.compare_at))


def _from_cents(cents: Decimal | None) -> Decimal | None:
    return None if cents is None else normalize_amount(cents / 100)
