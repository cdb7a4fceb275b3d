"""A row of any format, with its cells named by field and not yet parsed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.column_recognition import ATTRIBUTE_FIELDS, ImportColumn
from shoptwin.sitegen.imports.column_synonyms import NULL_WORDS, PAYABLE_PRICE_FIELDS, PRICE_FIELDS
from shoptwin.sitegen.imports.discount_cells import DISCOUNT_FIELDS
from shoptwin.sitegen.imports.imported_price_parser import parse_number, possible_amounts
from shoptwin.sitegen.imports.raw_sheet import is_empty_cell
from shoptwin.sitegen.imports.spreadsheet_cell_text import (
    clean_identifier,
    distinct,
    fold_spelling,
    single_line,
    split_urls,
)

_JOINED_FIELDS = ("picture", "stock", "hidden", "status", "options")
"""The fields that several columns may fill, each on a line of its own."""
_AVAILABILITY_FIELDS = ("available", "sold_out", "stock")
# Exporters put an apostrophe before what a spreadsheet would take for a formula.
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")


class ImportedProductAttributeCell(NamedTuple):
    """A row's cell in a column of one of the `ATTRIBUTE_FIELDS`."""

    column: ImportColumn
    cell: str


class ProductOptionCellPair(NamedTuple):
    """The cells of a pair of columns such as "Option1 Name" and "Option1 Value". One of them may be blank."""

    name: str
    value: str


@dataclass(slots=True)
class CatalogImportRow:
    """One line of a table, or one record of a feed. `row[field]` is its cell as written, or "" if it has none."""

    place: str
    """Where it is in the file, such as "row 12"."""
    cells: dict[str, str] = field(default_factory=dict)
    """By field, as written. Blank ones are absent."""
    attribute_cells: tuple[ImportedProductAttributeCell, ...] = ()
    filled_count: int = 0
    """How many cells it has filled in a table, read or not."""

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")

    def text(self, field: str) -> str:
        """The field's cell as one line of plain text."""
        if field not in self.cells:
            return ""
        return _FORMULA_GUARD.sub("", single_line(self[field]))

    def identifier(self, field: str) -> str:
        """The field's cell as a SKU or an id."""
        if field not in self.cells:
            return ""
        return clean_identifier(self[field])

    def has(self, *fields: str) -> bool:
        """Whether any of these fields is filled."""
        return any(map(self.cells.get, fields))

    def has_price(self) -> bool:
        """Whether it has a price that a shopper may be charged."""
        return self.has(*PAYABLE_PRICE_FIELDS)

    def numbered_options(self) -> dict[int, ProductOptionCellPair]:
        """Its options by their numbers, in order."""
        numbers = {int(field.rpartition(" ")[2]) for field in self.cells if field.startswith("option ")}
        return {
            number: ProductOptionCellPair(self.text(f"option name {number}"), self.text(f"option value {number}"))
            for number in sorted(numbers)
        }

    def option_names(self) -> dict[int, str]:
        """The names of the numbered options that have one, by number."""
        return {number: option.name for number, option in self.numbered_options().items() if option.name}

    def options(self) -> dict[str, str]:
        """The values of the numbered options that have one, by name. An option without a name is "Option 1"."""
        values = {}
        for number, option in self.numbered_options().items():
            if option.value:
                values[option.name or f"Option {number}"] = option.value
        return values

    def variant_traits(self) -> list[tuple[str, str]]:
        """The names and values that may tell it from another variant: its size or colour columns, and its options."""
        traits = []
        for column, cell in self.attribute_cells:
            if column.field == "axis":
                traits.append((column.label, fold_spelling(single_line(cell))))
        traits += self.options().items()
        return traits

    def drop_zero(self, field: str) -> bool:
        """Empty the field's cell if it holds zero, which many exporters write for "none". True if it did."""
        is_zero = field in self.cells and set(possible_amounts(self[field])) == {0}
        if is_zero:
            del self.cells[field]
        return is_zero


def make_row(place: str, columns: Mapping[int, ImportColumn], cells: Sequence[str]) -> CatalogImportRow:
    """The row that has each of these cells under its column's field."""
    row = CatalogImportRow(place)
    for index, column in columns.items():
        cell = cells[index] if index < len(cells) else ""
        if not cell or cell.isspace():
            continue
        # "NaN" may be a title, and as a price it deserves a warning.
        if cell in NULL_WORDS and column.field not in (*PRICE_FIELDS, "title"):
            continue
        _check_cell_size(cell, place)
        if column.field in ATTRIBUTE_FIELDS:
            row.attribute_cells += (ImportedProductAttributeCell(column, cell),)
        elif column.field not in row.cells:
            row.cells[column.field] = cell
        elif column.field in _JOINED_FIELDS:
            row.cells[column.field] += f"\n{cell}"
    return row


def checked_cell(cell: str, place: str) -> str:
    """A cell that comes from no column, checked against the limits. It is "" if the cell counts as empty."""
    if is_empty_cell(cell):
        return ""
    _check_cell_size(cell, place)
    return cell


def picture_urls(rows: Iterable[CatalogImportRow]) -> tuple[str, ...]:
    """The distinct pictures of these rows, in order."""
    urls: list[str] = []
    for row in rows:
        urls += split_urls(row["picture"])
    return distinct(urls)


def first_titled_row(rows: Sequence[CatalogImportRow]) -> CatalogImportRow:
    """The first of the rows that has a title, or else the first of all."""
    return next((row for row in rows if row["title"]), rows[0])


def rows_by_group_id(rows: Iterable[CatalogImportRow]) -> Iterable[list[CatalogImportRow]]:
    """The rows of a feed that share a group id. A row without one is a product by itself."""
    groups: dict[str | int, list[CatalogImportRow]] = {}
    for index, row in enumerate(rows):
        groups.setdefault(row.identifier("group") or index, []).append(row)
    return groups.values()


def inherit_from_parent(row: CatalogImportRow, parent: CatalogImportRow) -> CatalogImportRow:
    """A variant's row with its own picture, and with the parent's price and availability where it states none."""
    inherited = ["on_sale", "sellable"]
    if not row.has_price():
        inherited += PRICE_FIELDS
    elif not row.has("price", "regular"):
        inherited += ["price", "regular"]
    for fields in (DISCOUNT_FIELDS, _AVAILABILITY_FIELDS):
        if not row.has(*fields):
            inherited += fields
    if parse_number(row["price"]).candidates == parse_number(parent["price"]).candidates:
        inherited.append("compare")

    defaults = {field: parent[field] for field in inherited if field in parent.cells}
    if "picture" in row.cells:
        defaults["variant_picture"] = row["picture"]
    return CatalogImportRow(row.place, defaults | row.cells, row.attribute_cells)


def _check_cell_size(cell: str, place: str) -> None:
    # A shorter cell cannot be over either limit.
    if len(cell) > product_import_limits.MAX_HTML_TAGS:
        product_import_limits.check_limit(
            len(cell), product_import_limits.MAX_CELL_CHARACTERS, "characters in a cell", place
        )
        product_import_limits.check_limit(
            cell.count("<"), product_import_limits.MAX_HTML_TAGS, "HTML tags in a cell", place
        )
