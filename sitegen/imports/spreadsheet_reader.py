"""Reads xlsx, xls and ods workbooks."""

import io
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.file_unpacking import is_zip
from shoptwin.sitegen.imports.header_row_detection import (
    ABOVE_HEADER_WARNING,
    check_header,
    count_known_fields,
    header_rank,
)
from shoptwin.sitegen.imports.imported_price_parser import NumericSpreadsheetCell
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.raw_sheet import PlacedRow, RawImportSheet, RowCells, is_blank_row
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key
from shoptwin.sitegen.imports.spreadsheet_precheck import precheck_workbook


class _NumberedRow(NamedTuple):
    """A worksheet's row that is not blank, with the number that a spreadsheet shows for it."""

    number: int
    cells: RowCells


def read_workbook_sheet(data: bytes, context: CatalogImportContext) -> RawImportSheet:
    """One table from the worksheet with the best header, and from every other that has the same columns."""
    try:
        if is_zip(data):
            data = precheck_workbook(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return _read_worksheets(book, context)
    except BaseException as error:
        # A panic in the Rust reader is not an Exception, and its class cannot be imported.
        if not isinstance(error, CalamineError | OSError) and type(error).__name__ != "PanicException":
            raise
        raise InputError(f"cannot open it as a workbook ({error}); save it again, without a password") from error


def _read_worksheets(book: CalamineWorkbook, context: CatalogImportContext) -> RawImportSheet:
    metadata = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    hidden = {sheet.name for sheet in metadata if sheet.visible != SheetVisibleEnum.Visible}
    worksheets = _load_worksheets(book, [sheet.name for sheet in metadata])
    headers = {}
    for name, worksheet in worksheets.items():
        if first_rows := _first_rows(worksheet):
            headers[name] = max(first_rows, key=lambda row: header_rank(row.cells, context.overrides))
    if not headers:
        raise InputError("it is empty")
    best, chosen = _choose_worksheets(headers, hidden, context)
    check_header(headers[best].cells, context.overrides)

    def place(name: str, number: int) -> str:
        if len(headers) > 1:
            return f"row {number} of {quote_for_message(name)}"
        return f"row {number}"

    for name in chosen:
        for row in _first_rows(worksheets[name]):
            if row.number < headers[name].number:
                context.warnings.add(ABOVE_HEADER_WARNING, place(name, row.number))

    def body() -> Iterator[PlacedRow]:
        for name in chosen:
            for row in _filled_rows(worksheets[name]):
                if row.number > headers[name].number:
                    yield place(name, row.number), row.cells

    return RawImportSheet(headers[best].cells, body)


def _choose_worksheets(
    headers: Mapping[str, _NumberedRow], hidden: set[str], context: CatalogImportContext
) -> tuple[str, list[str]]:
    """The name of the best worksheet, and those of all that are read: itself, and the visible ones with its columns."""
    usable = [name for name, header in headers.items() if count_known_fields(header.cells, context.overrides)]
    usable = usable or list(headers)
    best = max(usable, key=lambda name: (name not in hidden, header_rank(headers[name].cells, context.overrides)))
    best_keys = list(map(lookup_key, headers[best].cells))
    chosen = []
    for name, header in headers.items():
        has_same_columns = name in usable and list(map(lookup_key, header.cells)) == best_keys
        if name == best or (has_same_columns and name not in hidden):
            chosen.append(name)
        else:
            cause = f"Only sheets with the columns of {quote_for_message(best)} were read; left out"
            context.warnings.add(cause, quote_for_message(name))
    return best, chosen


def _load_worksheets(book: CalamineWorkbook, names: list[str]) -> dict[str, CalamineSheet]:
    """Those of the named worksheets that are not empty, checked against the limits."""
    worksheets = {}
    cell_count = 0
    for name in names:
        worksheet = book.get_sheet_by_name(name)
        if worksheet.end is None:
            continue
        place = f"the sheet {quote_for_message(name)}"
        product_import_limits.check_limit(worksheet.width, product_import_limits.MAX_COLUMNS, "columns", place)
        last_row_index, _ = worksheet.end
        cell_count += worksheet.width * (last_row_index + 1)
        product_import_limits.check_limit(cell_count, product_import_limits.MAX_WORKBOOK_CELLS, "cells")
        worksheets[name] = worksheet
    return worksheets


def _first_rows(worksheet: CalamineSheet) -> list[_NumberedRow]:
    """The rows among which the header is looked for."""
    return list(islice(_filled_rows(worksheet), product_import_limits.MAX_ROWS_ABOVE_HEADER + 1))


def _filled_rows(worksheet: CalamineSheet) -> Iterator[_NumberedRow]:
    for number, values in enumerate(worksheet.iter_rows(), 1):
        cells = list(map(_as_cell, values))
        if not is_blank_row(cells):
            yield _NumberedRow(number, cells)


def _as_cell(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        return str(value)
    if float(value).is_integer():
        return NumericSpreadsheetCell(int(value))
    # A spreadsheet shows 15 digits; further ones are noise from binary arithmetic.
    return NumericSpreadsheetCell(f"{value:.15g}")
