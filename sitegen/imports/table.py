"""From a grid of cells to rows of products: the header is found, and what is not a product is named."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from shopcore.errors import InputError
from sitegen.imports import limits
from sitegen.imports.columns import Column, chosen_columns, recognise
from sitegen.imports.notes import quoted
from sitegen.imports.numbers import readings
from sitegen.imports.rows import Reading, Row, make_row
from sitegen.imports.text import key, line
from sitegen.imports.vocabulary import PRICES

Cells = Sequence[str]
ABOVE_HEADER = "Left out, being above the header"
_CALLED = {"title": "title", "price": "price", "regular": "regular price", "sale": "sale price"}
_TOTAL = re.compile(
    r"(grand|sub)?totals?(general|e|es)?|sum|summe|gesamt(summe)?|zwischensumme|totaal|summa|suma|razem|итого|всего"
)


@dataclass(frozen=True)
class Table:
    names: frozenset[str]
    """The keys of all column names."""
    fields: frozenset[str]
    rows: list[Row]
    unused: tuple[str, ...] = ()


def is_blank(cells: Cells) -> bool:
    return not "".join(cells).strip(" \t\n\xa0\x00\x1a")


def no_header(candidates: Iterable[Cells]) -> InputError:
    """The refusal, which shows the row that is most like a header."""
    best = max(candidates, key=lambda cells: (len(chosen_columns(cells)), len(cells)), default=None)
    if best is None:
        return InputError("it is empty")
    fields = {column.field for column in chosen_columns(best).values()}
    missing = "price" if fields & {"title", "handle", "sku"} else "title" if "price" in fields else "title or price"
    return InputError(
        f"found no {missing} column among {', '.join(map(quoted, [cell for cell in best if cell][:8]))}; "
        f"name the columns Title and Price, within the first {limits.ROWS_ABOVE_HEADER} rows"
    )


def read_table(header: Cells, body: Iterable[tuple[str, Cells]], reading: Reading) -> Table:
    limits.check(len(header), limits.COLUMNS, "columns")
    columns = chosen_columns(header)
    _study_header(header, columns, reading)
    named = max(at for at, name in enumerate(header) if name.strip()) + 1
    rows: list[Row] = []
    widths: list[int] = []
    used = 0
    for count, (place, cells) in enumerate((row for row in body if not is_blank(row[1])), 1):
        reading.count(count)
        if cause := _not_a_product(cells, header, columns):
            reading.notes.add(f"Left out, being {cause}", place, next(cell for cell in cells if cell.strip()))
            continue
        if not is_blank(cells[len(header) :]):
            raise InputError(
                f"{place} has {len(cells)} cells under a header of {len(header)}; "
                "put quotes around any value that holds the separator, such as a price with a comma"
            )
        if not is_blank(cells[named:]):
            reading.notes.add("Cells to the right of the last named column were ignored", place)
        rows.append(make_row(place, columns, cells))
        widths.append(len(cells))
        limits.check(used := used + len(rows[-1].cells) + len(rows[-1].facts), limits.USED_CELLS, "cells in use")
    usual = max(len(header), Counter(widths).most_common(1)[0][0] if widths else 0)
    last_read = max(columns)
    for row, width in zip(rows, widths, strict=True):
        if width > usual or width <= last_read:
            reading.notes.add("More or fewer cells than the header has, so values may be misplaced", row.place)
    unused = tuple(line(name) for at, name in enumerate(header) if name.strip() and at not in columns)
    names = frozenset(key(re.sub("(?i)^g:", "", name.strip())) for name in header)
    return Table(names, frozenset(column.field for column in columns.values()), rows, unused)


def _study_header(header: Cells, columns: dict[int, Column], reading: Reading) -> None:
    for column in columns.values():
        if column.field in _CALLED:
            rivals = [other for other in map(recognise, header) if other and other.field == column.field]
            if column.guessed or sum(other.rank == column.rank for other in rivals) > 1:
                reading.notes.add(f"The column {quoted(column.name)} was taken for the {_CALLED[column.field]}")
        if column.field in PRICES and column.unit:
            reading.numbers.state_currency(column.unit, f"the column {quoted(column.name)}")


def _not_a_product(cells: Cells, header: Cells, columns: dict[int, Column]) -> str | None:
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1 and (filled[0].startswith(("#", "```")) or (len(cells) == 1 and len(header) > 2)):
        return "a note"
    if all(at < len(cells) and key(cells[at][:300]) == key(header[at]) for at in columns):
        return "the header again"
    if _TOTAL.fullmatch(key(filled[0][:40])) and all(readings(cell)[0] or cell[0] == "=" for cell in filled[1:]):
        return "a total"
    return None
