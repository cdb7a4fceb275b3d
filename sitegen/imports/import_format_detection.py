"""Tells a file's format by its content, and runs the steps that read that format."""

from collections.abc import Iterable
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.text_decoding import decode_text
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.catalog_import_overrides import ROW_KINDS, UNTITLED_ROW_MARKER
from shoptwin.sitegen.imports.category_slug_titles import with_category_titles
from shoptwin.sitegen.imports.csv_reader import read_csv_sheet
from shoptwin.sitegen.imports.file_unpacking import is_workbook, read_unpacked_bytes
from shoptwin.sitegen.imports.generic_table_reader import read_generic_table
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides, choose_columns
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable, read_rows, record_column_conventions
from shoptwin.sitegen.imports.imported_product_cleanup import finalize_products
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct
from shoptwin.sitegen.imports.json_product_reader import is_json, json_records
from shoptwin.sitegen.imports.nested_json_products import (
    detect_nested_format,
    read_nested_products,
    with_variant_records,
)
from shoptwin.sitegen.imports.platform_readers import detect_platform, yandex_feed
from shoptwin.sitegen.imports.product_feed_flattening import FeedRecordFlattener, PlacedRecord, sheet_from_records
from shoptwin.sitegen.imports.product_jsonl_format import NATIVE_JSONL_MARKER, read_native_jsonl
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet
from shoptwin.sitegen.imports.required_import_columns import ImportColumnMapping
from shoptwin.sitegen.imports.spreadsheet_reader import read_workbook_sheet
from shoptwin.sitegen.imports.xml_feed_reader import is_xml, read_feed


def read_product_file(path: Path, encoding: str | None, context: CatalogImportContext) -> ImportedCatalog:
    """Read a file once, with the flags in `context`. The first question that those leave open is raised."""
    # A file may be 100 MiB, so each form of it is deleted as soon as the next one is made.
    data = read_unpacked_bytes(path)
    if is_workbook(data):
        return _catalog_from_sheet(read_workbook_sheet(data, context), context)
    text = _decode(data, encoding, context)
    del data
    if is_json(text):
        records = json_records(text, context)
        record_type = "object"
    elif is_xml(text):
        feed = read_feed(text, context)
        records = yandex_feed.records_with_categories(feed) if feed.categories else feed.records
        record_type = feed.item_name
        del feed
    else:
        return _catalog_from_sheet(read_csv_sheet(text, context), context)
    del text
    return _catalog_from_records(records, record_type, context)


def _decode(data: bytes, encoding: str | None, context: CatalogImportContext) -> str:
    decoded = decode_text(data, encoding)
    if decoded.warning:
        context.warnings.add(decoded.warning)
    # Files that were joined together have byte-order marks in the middle.
    return decoded.text.replace("\ufeff", "")


def _catalog_from_records(
    records: list[PlacedRecord], record_type: str, context: CatalogImportContext
) -> ImportedCatalog:
    if not records:
        raise InputError("it holds no products")
    if any(NATIVE_JSONL_MARKER in record for _, record in records):
        if context.overrides.columns or context.overrides.rows:
            raise InputError("Shoptwin wrote it, so it takes no --column or --row")
        return _finish_catalog("shoptwin", read_native_jsonl(records, context), context)
    format_name = detect_nested_format(records)
    if format_name is None:
        sheet = sheet_from_records(records, record_type, context.overrides)
        return _catalog_from_sheet(sheet, context, records)

    is_plain = format_name == "plain"
    sheet = sheet_from_records(with_variant_records(records), record_type, context.overrides)
    columns = _map_columns(sheet, None if is_plain else {}, context)
    products: Iterable[ImportedProduct] = read_nested_products(records, FeedRecordFlattener(sheet, columns), context)
    if is_plain:
        products = with_category_titles(products)
    return _finish_catalog(format_name, products, context)


def _catalog_from_sheet(
    sheet: RawImportSheet, context: CatalogImportContext, records: list[PlacedRecord] | None = None
) -> ImportedCatalog:
    """Read a table. If it was made of flat `records`, the rows are made from those, and the list is emptied."""
    platform = detect_platform(sheet)
    platform_columns = platform.column_overrides(sheet, context) if platform else None
    columns = _map_columns(sheet, platform_columns, context)
    if records:
        flattener = FeedRecordFlattener(sheet, columns)
        rows = [flattener.to_row(record, place) for place, record in records]
        # The rows hold all that is needed of them, and the products are yet to take their own memory.
        records.clear()
    else:
        rows = read_rows(sheet, columns, context)
    table = MappedImportTable(sheet, columns, rows)
    user_kind_values = context.overrides.row_meanings(ROW_KINDS).keys() - {UNTITLED_ROW_MARKER}
    if user_kind_values and not table.column_name("kind"):
        raise InputError("--row needs a column that says what each row is; name it with --column kind=NAME")
    context.learn_price_format(rows)
    if platform:
        return _finish_catalog(platform.name, platform.read(table, context), context)
    unused_columns = tuple(name for index, name in enumerate(sheet.names) if name and index not in columns)
    return _finish_catalog("plain", read_generic_table(table, context), context, unused_columns)


def _map_columns(
    sheet: RawImportSheet, platform_columns: ImportColumnOverrides | None, context: CatalogImportContext
) -> ImportColumnMapping:
    columns = choose_columns(sheet, platform_columns, context.overrides, context.warnings)
    record_column_conventions(sheet, columns, context)
    return columns


def _finish_catalog(
    format_name: str,
    products: Iterable[ImportedProduct],
    context: CatalogImportContext,
    unused_columns: tuple[str, ...] = (),
) -> ImportedCatalog:
    finished = finalize_products(products, context.warnings)
    context.statuses.ask_about_unknown_words()
    return ImportedCatalog(format_name, context.numbers.currency, finished, context.warnings.lines(), unused_columns)
