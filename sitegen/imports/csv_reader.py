"""Reads text with commas, semicolons, tabs or pipes between its cells, and copes with stray quotes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple, Self

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import recognise_column
from shoptwin.sitegen.imports.header_row_detection import (
    ABOVE_HEADER_WARNING,
    check_header,
    count_known_fields,
    header_rank,
)
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.product_import_warnings import ImportWarnings
from shoptwin.sitegen.imports.raw_sheet import PlacedRow, RawImportSheet, RowCells, is_blank_row

_SEPARATORS = ",;\t|"
_MAX_HEADER_CHARACTERS = 100_000
# The line "sep=;", by which Excel is told the separator
_SEPARATOR_HINT = re.compile(r'\s*"?sep=(.)', re.I)
_CELL_CONTENT = re.compile(r'[^\s,;|"]')
_WHOLLY_QUOTED = re.compile(r'^\s*"([^"]*)"\s*$')


class _CsvHeaderCandidate(NamedTuple):
    """One of the first lines, split at one of the possible separators."""

    start: int
    """Its offset in the text."""
    separator: str
    cells: list[str]


class _RewindableLineReader:
    """Gives `csv.reader` the lines of a text, from a position that can be set back."""

    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position
        self.record_start = position
        """Where the row that is being read begins. A row may take several lines."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        if self.position >= len(self.text):
            raise StopIteration
        line = self.read_line_at(self.position)
        if self.position - self.record_start > product_import_limits.MAX_ROW_CHARACTERS:
            raise csv.Error("row larger than limit")
        return line

    def read_line_at(self, start: int) -> str:
        """The line that begins at `start`, with its line end. Reading goes on after it."""
        line_end = self.text.find("\n", start)
        self.position = line_end + 1 if line_end >= 0 else len(self.text)
        return self.text[start : self.position]

    def record_has_several_lines(self) -> bool:
        """Whether the row that was just read has a line end before its last character."""
        return self.text.find("\n", self.record_start, self.position - 1) >= 0


def read_csv_sheet(text: str, context: CatalogImportContext) -> RawImportSheet:
    """The table in a text, whose header and separator are found by trying the first lines."""
    # The limit is the process's, and stays raised because the rows are read more than once.
    csv.field_size_limit(product_import_limits.MAX_CELL_CHARACTERS)
    start, separator, _ = _find_header(text, context)
    _, header = next(_parse_rows(text, start, separator, context.warnings))
    check_header(header, context.overrides)
    is_first_pass = True

    def body() -> Iterator[PlacedRow]:
        nonlocal is_first_pass
        # Later passes would count the same warnings again.
        warnings = context.warnings if is_first_pass else ImportWarnings()
        is_first_pass = False
        return islice(_parse_rows(text, start, separator, warnings), 1, None)

    return RawImportSheet(header, body)


def _find_header(text: str, context: CatalogImportContext) -> _CsvHeaderCandidate:
    """The line and the separator that give the most known column names."""
    filled_lines = (line for line in re.finditer(r"[^\n]+", text) if _CELL_CONTENT.search(line[0]))
    starts = [line.start() for line in islice(filled_lines, product_import_limits.MAX_ROWS_ABOVE_HEADER + 1)]
    if not starts:
        raise InputError("it is empty")
    separators = list(_SEPARATORS)
    hint = _SEPARATOR_HINT.match(text)
    if hint and hint[1] != '"':
        separators = list(dict.fromkeys([hint[1], *separators]))

    candidates = []
    for start in starts:
        for separator in separators:
            cells = _parse_row_leniently(text[start : start + _MAX_HEADER_CHARACTERS], separator)
            candidates.append(_CsvHeaderCandidate(start, separator, cells[: product_import_limits.MAX_COLUMNS]))
    if not any(count_known_fields(candidate.cells, context.overrides) for candidate in candidates):
        likeliest = max(separators, key=lambda separator: _regularity(text[starts[0] :], separator))
        candidates = [candidate for candidate in candidates if candidate.separator == likeliest]
    header = max(candidates, key=lambda candidate: header_rank(candidate.cells, context.overrides))

    skipped_starts = starts[: starts.index(header.start)]
    if hint:
        skipped_starts = skipped_starts[1:]
    for start in skipped_starts:
        context.warnings.add(ABOVE_HEADER_WARNING, f"row {_line_number(text, start)}")
    return header


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows have the commonest number of cells under a separator, and that number."""
    lines = _RewindableLineReader(text[:_MAX_HEADER_CHARACTERS], 0)
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(((row_count, width) for width, row_count in widths.items()), default=(0, 0))


def _parse_rows(text: str, start: int, separator: str, warnings: ImportWarnings) -> Iterator[PlacedRow]:
    """The header and the rows under it. They are numbered as in a spreadsheet, where a cell's lines count once."""
    lines = _RewindableLineReader(text, start)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    index_by_field: dict[str, int] = {}
    header_width = 0
    for number in count(_line_number(text, start)):
        product_import_limits.check_limit(number, product_import_limits.MAX_LINES, "rows, counting empty ones")
        place = f"row {number}"
        lines.record_start = lines.position
        try:
            cells: RowCells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            cells = _recover_row(lines, separator, header_width, place, is_too_long="limit" in str(error))
        if not header_width:
            header_width = len(cells)
            index_by_field = _best_index_by_field(cells)
        elif lines.record_has_several_lines() and _has_swallowed_rows(cells, separator, index_by_field):
            warnings.add("A quoted cell seems to hold other rows; look for a quote that is not closed", place)
        yield place, cells


def _best_index_by_field(header: RowCells) -> dict[str, int]:
    recognised = []
    for index, name in enumerate(header):
        if column := recognise_column(name):
            recognised.append((column.rank, index, column.field))
    return {field: index for _, index, field in sorted(recognised, reverse=True)}


def _recover_row(
    lines: _RewindableLineReader, separator: str, header_width: int, place: str, *, is_too_long: bool
) -> RowCells:
    """Read a line that is not valid CSV, or refuse the file. `"Sunny" mug,12` is clear, as its quotes pair up."""
    line = lines.read_line_at(lines.record_start).rstrip("\n")
    if not is_too_long and line.count('"') % 2 == 0:
        split_plainly = [_WHOLLY_QUOTED.sub(r"\1", cell) for cell in line.split(separator)]
        for cells in (split_plainly, _parse_row_leniently(line, separator)):
            is_header = not header_width and not is_blank_row(cells)
            if is_header or len(cells) == header_width:
                return cells
    line_number = _line_number(lines.text, lines.record_start)
    if place != f"row {line_number}":
        place += f" (line {line_number})"
    if is_too_long:
        raise InputError(
            f"{place} is over the limit of {product_import_limits.MAX_CELL_CHARACTERS:,} characters in a cell or "
            f"{product_import_limits.MAX_ROW_CHARACTERS:,} in a row; shorten it, or close the quote that it opens"
        )
    raise InputError(f'{place} has a quote that is not closed; close it, and write a quote inside a cell as ""')


def _has_swallowed_rows(cells: RowCells, separator: str, index_by_field: dict[str, int]) -> bool:
    """Whether two stray quotes have made one cell of several rows."""
    price_index = index_by_field.get("price", index_by_field.get("regular", 0))
    if price_index >= len(cells):
        return False
    for index, cell in enumerate(cells):
        if "\n" not in cell or cell.count(separator) < len(cells) - 1:
            continue
        # Read without its quotes, such a cell ends its own row and starts the last one that it took in.
        cell_lines = cell.split("\n")
        first_row = [*cells[:index], *cell_lines[0].split(separator)]
        last_row = [*cell_lines[-1].split(separator), *cells[index + 1 :]]
        if len(first_row) < len(cells) or len(last_row) < len(cells):
            continue
        has_price = possible_amounts(first_row[price_index]) or possible_amounts(last_row[price_index])
        if has_price or index == index_by_field.get("title"):
            return True
    return False


def _parse_row_leniently(text: str, separator: str) -> list[str]:
    """The text's first row, whatever is wrong with its quotes."""
    reader = csv.reader(_RewindableLineReader(text, 0), delimiter=separator, skipinitialspace=True)
    return next(reader, [])


def _line_number(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
