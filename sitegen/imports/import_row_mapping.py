"""Turns a sheet's cells into rows with fields. A line that is not a product is left out, and named in a warning."""

import re
import statistics
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.column_synonyms import PRICE_FIELDS, has_keyword
from shoptwin.sitegen.imports.imported_price_parser import possible_amounts
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow, make_row
from shoptwin.sitegen.imports.product_import_warnings import quote_for_message
from shoptwin.sitegen.imports.product_status_parser import STATUS_FIELDS
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet, RowCells, is_blank_row, is_empty_cell
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key, single_line

# The lookup key of "Total", "Subtotal" or "Sum", in several languages
_TOTAL_WORD = re.compile(
    r"(grand|sub)?totals?(general|e|es)?|sum|summe|gesamt(summe)?|zwischensumme|totaal|summa|suma|razem|итого|всего"
)
_MAX_TOTAL_WORD_LENGTH = 40
_MAX_NAME_LENGTH = 300


@dataclass(frozen=True)
class MappedImportTable:
    """A sheet, the columns that were chosen from it, and the rows that they give. Each format's reader takes one."""

    sheet: RawImportSheet
    columns: Mapping[int, ImportColumn]
    rows: list[CatalogImportRow]

    def column_name(self, field: str) -> str:
        """The name of the column that is read for a field, or "" if there is none."""
        for index, column in self.columns.items():
            if column.field == field:
                return self.sheet.flag_name(index)
        return ""


def read_rows(
    sheet: RawImportSheet, columns: Mapping[int, ImportColumn], context: CatalogImportContext
) -> list[CatalogImportRow]:
    """The sheet's rows, without blank lines, notes, totals and repeats of the header."""
    header = sheet.header
    named_width = max(index for index, name in enumerate(header) if name.strip() or index in columns) + 1
    rows: list[CatalogImportRow] = []
    widths: list[int] = []
    used_cell_count = 0
    filled_lines = ((place, cells) for place, cells in sheet.body() if not is_blank_row(cells))
    for line_count, (place, cells) in enumerate(filled_lines, 1):
        context.report_rows_read(line_count)
        if description := _describe_non_product(place, cells, sheet, columns):
            first_text = next(cell for cell in cells if cell.strip())
            context.warnings.add(f"Left out, being {description}", place, first_text)
            continue
        if not is_blank_row(cells[len(header) :]):
            raise InputError(
                f"{place} has {len(cells)} cells under a header of {len(header)}; "
                "put quotes around any value that holds the separator, such as a price with a comma"
            )
        if not is_blank_row(cells[named_width:]):
            context.warnings.add("Cells to the right of the last named column were ignored", place)
        row = make_row(place, columns, cells)
        row.filled_count = sum(not is_empty_cell(cell) for cell in cells)
        rows.append(row)
        widths.append(len(cells))
        used_cell_count += len(row.cells) + len(row.attribute_cells)
        product_import_limits.check_limit(used_cell_count, product_import_limits.MAX_USED_CELLS, "cells in use")

    commonest_width = statistics.mode(widths) if widths else 0
    usual_width = max(len(header), commonest_width)
    last_read_index = max(columns, default=0)
    for row, width in zip(rows, widths, strict=True):
        if width > usual_width or width <= last_read_index:
            context.warnings.add("More or fewer cells than the header has, so values may be misplaced", row.place)
    return rows


def record_column_conventions(
    sheet: RawImportSheet, columns: Mapping[int, ImportColumn], context: CatalogImportContext
) -> None:
    """Tell the context what the columns show of the whole file, such as a currency in the price column's name."""
    for index, column in columns.items():
        if column.field in PRICE_FIELDS:
            if column.unit and sheet.filled_counts[index]:
                context.numbers.record_currency(column.unit, f"the column {quote_for_message(column.name)}")
            if has_keyword("minor units", sheet.keys[index]):
                context.fields_in_cents.add(column.field)
        elif column.field in STATUS_FIELDS and not column.is_user_named:
            words = map(single_line, sheet.samples[index])
            context.statuses.column_by_word |= dict.fromkeys(words, sheet.flag_name(index))
        elif column.field == "on_sale":
            context.has_sale_switch = True
        elif column.field == "discount_percent":
            context.percents_are_fractions = _are_fractions(sheet.samples[index])


def _are_fractions(cells: Iterable[str]) -> bool:
    """Whether the largest number that has no percent sign is between 0 and 1."""
    sizes: list[Decimal] = []
    for cell in cells:
        if "%" not in cell:
            sizes += [abs(amount) for amount in possible_amounts(cell)]
    return 0 < max(sizes, default=0) < 1


def _describe_non_product(
    place: str, cells: RowCells, sheet: RawImportSheet, columns: Mapping[int, ImportColumn]
) -> str | None:
    """What a line is, for a warning, if it is not a product."""
    if place == sheet.units_row_place:
        return "a row of units"
    header = sheet.header
    first, *others = [cell for cell in cells if cell.strip()]
    has_no_separator = len(cells) == 1 and len(header) > 2
    if not others and (has_no_separator or first.startswith(("#", "```"))):
        return "a note"
    if all(index < len(cells) and _is_same_name(cells[index], header[index]) for index in columns):
        return "the header again"
    starts_with_total = _TOTAL_WORD.fullmatch(lookup_key(first[:_MAX_TOTAL_WORD_LENGTH]))
    if starts_with_total and all(possible_amounts(cell) or cell.startswith("=") for cell in others):
        return "a total"
    return None


def _is_same_name(cell: str, name: str) -> bool:
    return lookup_key(cell[:_MAX_NAME_LENGTH]) == lookup_key(name)
