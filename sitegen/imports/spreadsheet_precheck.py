"""Looks inside a zipped workbook before it is opened, for what the reader would hide or run out of memory on."""

import io
import re
import zipfile

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.file_unpacking import ARCHIVE_ERRORS

# The start tag of a cell that has content, with its column and row: <c r="B12">
_FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s(?:[^<>]*\s)?r=[\"']([A-Za-z]{1,7})([0-9]{1,10})[\"'][^<>]*(?<!/)>")
# A cell with a formula and no saved result: <c r="B2"><f>A2*2</f></c>
_UNSAVED_FORMULA = re.compile(rb'<c r="(\w+)"[^<>]*><f\b[^<>]*>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
# A cell's reference to a shared text, with that text's index: t="s"><v>7
_SHARED_TEXT_REFERENCE = re.compile(rb"t=[\"']s[\"'][^<>]{0,80}>\s*<(?:\w+:)?v>([0-9]{1,9})")
_SHARED_TEXT_START = re.compile(rb"<(?:\w+:)?si\b")
# The type of a cell that holds an error such as #DIV/0!
_ERROR_CELL = re.compile(rb'(<c [^<>]*t=)"e"')
# The start tag of a table, a row or a cell, with its attributes
_ODS_START_TAG = re.compile(rb"<table:(table-row|table-cell|covered-table-cell|table)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT_COUNT = re.compile(rb"-repeated=[\"']([0-9]{1,12})")


def precheck_workbook(data: bytes) -> bytes:
    """Check a workbook against the limits, and copy it with its errors and uncalculated formulas as text.

    The reader would give those cells as blanks, and a price would be lost without a warning.
    """
    copy = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
            _check_and_copy(source, target)
    except ARCHIVE_ERRORS as error:
        raise InputError(f"cannot open it as a workbook ({error}); save it again") from error
    return copy.getvalue()


def _check_and_copy(source: zipfile.ZipFile, target: zipfile.ZipFile) -> None:
    if "xl/workbook.bin" in source.namelist():
        raise InputError("it is a binary workbook (xlsb); save it as xlsx")
    parts = {part.filename: part for part in source.infolist() if "/media/" not in part.filename}
    size_bytes = sum(part.file_size for part in parts.values())
    _check_size(size_bytes)
    shared_text_lengths: list[int] = []
    # The shared texts come first, because each use of one adds its length to the size.
    for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
        with source.open(parts[name]) as member:
            content = member.read(parts[name].file_size)
        if "sharedstrings" in name.lower():
            shared_text_lengths = [len(text) for text in _SHARED_TEXT_START.split(content)[1:]]
        elif name == "content.xml":
            _check_ods_area(content)
        elif b"sheetData" in content:
            _check_xlsx_area(content)
            used = (int(reference[1]) for reference in _SHARED_TEXT_REFERENCE.finditer(content))
            size_bytes += sum(shared_text_lengths[index] for index in used if index < len(shared_text_lengths))
            _check_size(size_bytes)
            content = _UNSAVED_FORMULA.sub(_formula_as_text, content)
            content = _ERROR_CELL.sub(rb'\1"str"', content)
        target.writestr(name, content)


def _formula_as_text(cell: re.Match[bytes]) -> bytes:
    if b't="str"' in cell[0]:
        # The formula's saved result is the empty text, so the cell is rightly blank.
        return cell[0]
    return b'<c r="%s" t="str"><v>=%s</v></c>' % cell.groups()


def _check_xlsx_area(sheet: bytes) -> None:
    height = 0
    column_names = set()
    for cell in _FILLED_CELL.finditer(sheet):
        column_names.add(cell[1])
        height = max(height, int(cell[2]))
    width = max(map(_column_number, column_names), default=0)
    _check_area(height * width)


def _column_number(letters: bytes) -> int:
    """The number of a spreadsheet column: 1 for A, and 27 for AA."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _check_ods_area(content: bytes) -> None:
    earlier_tables_area = 0
    # The position in the current table, and the extent of its filled cells
    row = column = 0
    height = width = 0
    for tag in _ODS_START_TAG.finditer(content):
        name, attributes = tag.groups()
        repeat_count = _ODS_REPEAT_COUNT.search(attributes)
        repeats = int(repeat_count[1]) if repeat_count else 1
        if name == b"table":
            earlier_tables_area += height * width
            row = height = width = 0
        elif name == b"table-row":
            row += repeats
            column = 0
        else:
            column += repeats
            if b"value" in attributes:
                height = row
                width = max(width, column)
    _check_area(earlier_tables_area + height * width)


def _check_size(size_bytes: int) -> None:
    size_mib = size_bytes / product_import_limits.MIB
    product_import_limits.check_limit(size_mib, product_import_limits.MAX_WORKBOOK_MIB, "MiB for an unpacked workbook")


def _check_area(cells: int) -> None:
    # The reader sets memory aside for the whole rectangle, however few of its cells are filled.
    product_import_limits.check_limit(
        cells, product_import_limits.MAX_WORKBOOK_CELLS, "cells between the first and the last filled one", "a sheet"
    )
