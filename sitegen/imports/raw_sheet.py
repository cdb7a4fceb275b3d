"""A file's column names and cells, before any column has a meaning, and tests of what a cell holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_overrides import ProductImportOverrides
from shoptwin.sitegen.imports.column_synonyms import BOOLEAN_WORDS, NULL_WORDS
from shoptwin.sitegen.imports.imported_price_parser import parse_number, possible_amounts, possible_currencies
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, single_line

RowCells = Sequence[str]
PlacedRow = tuple[str, RowCells]
"""A row's place in the file, such as "row 12", and its cells."""

_SAMPLE_SIZE = 200
# Longer text is cut or passed over, so that a huge cell costs no time.
_MAX_NAME_LENGTH = 1000
_MAX_URL_LENGTH = 2000
_MAX_WORD_LENGTH = 100
_MAX_BOOLEAN_LENGTH = 40
# "https://…", "//cdn…" or "mug.jpg"
_LINK = re.compile(r"(?i)\s*(https?:)?//|\S+\.(jpe?g|png|gif|webp|avif)\b")
# What a row of units has under a column: "kg", "pcs", "%", a dash or nothing
_UNIT = re.compile(r"[-–—/%#]?|[km]?g|lbs?|oz|[cm]?[ml]|in|(?i:pcs?|pieces|units?|qty|each|stk|stück|text|number|url)")
_TWO_DECIMALS = re.compile(r"[.,][0-9]{2}(?![0-9])")


class RawImportSheet:
    """A table's header, a way to go through its rows again, and a sample of each column's values.

    A column is identified by its index in the header. The counts and samples leave out rows that are clearly no
    products: notes of one cell, a row of units, and repeats of the header.
    """

    def __init__(self, header: RowCells, body: Callable[[], Iterable[PlacedRow]], record_type: str = "") -> None:
        """Each call of `body` starts again at the first row under the header."""
        product_import_limits.check_limit(len(header), product_import_limits.MAX_COLUMNS, "columns")
        self.header = header
        self.body = body
        self.record_type = record_type
        """What a row was in the file: "object" in JSON, the element's name in lower case in XML, and "" in a table."""
        self.names = [single_line(name[:_MAX_NAME_LENGTH]) for name in header]
        self.keys = [lookup_key(re.sub("(?i)^g:", "", name)) for name in self.names]
        """The lookup key of each name, without the prefix that Google's feeds give it."""
        self.units_row_place = ""
        """Where the row of units under the header is, if there is one."""
        self.row_count = 0
        self.filled_counts = [0] * len(header)
        """How many rows have a value in each column."""
        self.samples: list[Counter[str]] = [Counter() for _ in header]
        """The first few hundred different values of each column, with their counts."""
        self._count_and_sample()

    def has_columns(self, *keys: str) -> bool:
        """Whether it has columns with all of these keys."""
        return set(keys) <= set(self.keys)

    def has_any_column(self, *keys: str) -> bool:
        """Whether it has a column with one of these keys."""
        return not set(keys).isdisjoint(self.keys)

    def is_full(self, index: int) -> bool:
        """Whether every row has a value in the column."""
        return self.filled_counts[index] == self.row_count

    def cells(self, *indexes: int) -> Iterator[list[str]]:
        """Each row's cells in these columns."""
        return (_select_cells(row, indexes) for row in self._rows())

    def all_cells(self, *indexes: int) -> Iterator[list[str]]:
        """Like `cells`, but also for the rows of one cell, which may be a title above its variants."""
        return (_select_cells(row, indexes) for row in self._rows(min_filled=1))

    def sample_keys(self, index: int) -> set[str]:
        """The lookup keys of a column's sampled values."""
        return {word_key(value) for value in self.samples[index]}

    def mostly(self, index: int, test: Callable[[str], object]) -> bool:
        """Whether the column has values, and at least half of them pass the test."""
        sample = self.samples[index]
        passed = sum(count for value, count in sample.items() if test(value))
        return passed > 0 and passed * 2 >= sample.total()

    def has_amounts(self, index: int) -> bool:
        """Whether it could be a column of prices. One that holds only zeros is as good as empty."""
        if not self.mostly(index, is_amount):
            return False
        return any(any(possible_amounts(value)) for value in self.samples[index])

    def has_money_format(self, index: int) -> bool:
        """Whether some value in the column has two decimals or a currency."""
        return any(_TWO_DECIMALS.search(value) or parse_number(value).unit for value in self.samples[index])

    def quoted_names(self, *indexes: int) -> str:
        """The columns' names, for a message."""
        return " and ".join(quote_for_message(self.names[index]) for index in indexes)

    def override_for(self, field: str, index: int) -> ProductImportOverrides:
        """The `--column` flag that gives a column this field."""
        return ProductImportOverrides(columns=((field, self.flag_name(index)),))

    def flag_name(self, index: int) -> str:
        """What `--column` calls a column: its name, or its number if the name does not single it out."""
        name = self.names[index]
        if name and name.isprintable() and self.names.count(name) == 1:
            return name
        return f"#{index + 1}"

    def _count_and_sample(self) -> None:
        rows = self._rows()
        # Counting a column of many rows at once is much faster than counting cell by cell.
        while chunk := list(islice(rows, _SAMPLE_SIZE)):
            self.row_count += len(chunk)
            product_import_limits.check_limit(self.row_count, product_import_limits.MAX_ROWS, "rows")
            columns = islice(zip_longest(*chunk, fillvalue=""), len(self.header))
            for index, cells in enumerate(columns):
                counts = {cell: count for cell, count in Counter(cells).items() if not is_empty_cell(cell)}
                self.filled_counts[index] += sum(counts.values())
                if len(self.samples[index]) < _SAMPLE_SIZE:
                    self.samples[index].update(counts)

    def _rows(self, min_filled: int = 2) -> Iterator[RowCells]:
        """The rows with at least `min_filled` values, except for a row of units and repeats of the header."""
        if self.record_type:
            min_filled = 1
        may_be_units = not self.record_type
        for place, cells in self.body():
            if may_be_units and any(cells):
                may_be_units = False
                self.units_row_place = place if _is_row_of_units(cells) else ""
            filled = len(cells) - cells.count("")
            if filled >= min_filled and cells != self.header and place != self.units_row_place:
                yield cells


def word_key(cell: str) -> str:
    """The lookup key of a cell that should hold one word, and may hold any amount of text."""
    return lookup_key(cell[:_MAX_WORD_LENGTH])


def is_blank_row(cells: RowCells) -> bool:
    """Whether the cells hold only spaces, or the padding and end-of-file characters that old programs write."""
    text = "".join(cells).replace("\x00", "").replace("\x1a", "")
    return not text.strip()


def is_empty_cell(cell: str) -> bool:
    """Whether a cell is blank, or holds a word such as NULL."""
    return not cell or cell.isspace() or cell in NULL_WORDS


def is_amount(cell: str) -> bool:
    """Whether a cell holds a number with nothing beside it but a currency."""
    candidates, unit = parse_number(cell)
    if not candidates:
        return False
    return not unit or bool(possible_currencies(unit))


def is_link(cell: str) -> bool:
    """Whether a cell starts with a URL or a picture's file name."""
    return bool(_LINK.match(cell[:_MAX_URL_LENGTH]))


def is_boolean_cell(cell: str) -> bool:
    """Whether a cell says yes or no, in words such as "TRUE", "1" or "sold out"."""
    return len(cell) < _MAX_BOOLEAN_LENGTH and lookup_key(cell) in BOOLEAN_WORDS


def _select_cells(row: RowCells, indexes: Sequence[int]) -> list[str]:
    """The row's cells in these columns, with "" for one that is missing or empty."""
    cells = []
    for index in indexes:
        has_value = index < len(row) and not is_empty_cell(row[index])
        cells.append(row[index] if has_value else "")
    return cells


def _is_row_of_units(cells: RowCells) -> bool:
    """Whether over two thirds of the filled cells are such as "EUR", "(kg)" and "-", and none is a number."""
    texts = [cell[:_MAX_WORD_LENGTH].strip(" ()[]") for cell in cells if cell.strip()]
    unit_count = sum(map(_is_unit, texts))
    return unit_count * 3 > len(texts) * 2 and not any(map(is_amount, texts))


def _is_unit(text: str) -> bool:
    if _UNIT.fullmatch(text):
        return True
    # "Cup" is a product, although CUP is a currency.
    return not text.istitle() and bool(possible_currencies(text))
