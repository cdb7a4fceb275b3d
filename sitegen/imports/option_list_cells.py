"""Parses options that one cell lists, such as "S, M, L" or "Colour=Red;Blue|Size=S", and makes variants of them."""

import itertools
import re
from collections.abc import Mapping, Sequence
from math import prod

from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.column_recognition import ImportColumn
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.spreadsheet_cell_text import single_line, split_list

_DESCRIPTIVE_LABEL = re.compile(r"mat[eié]|gender|age group|condition|size type|pattern|muster|motif|style|varia")
"""A list under these names describes one thing, as "Cotton, Linen" does, and offers no choice."""
# "S/M/L". It takes three, because "S/M" is one size.
_SIZES_WITH_SLASHES = re.compile(r"(?i)(?:(?:[2-6]?X{0,3}[SL]|M) ?/ ?){2,}[2-6]?X{0,3}[SML]")
# One value with a decimal comma: "1,5 l" or "0,75 l"
_ONE_DECIMAL_VALUE = re.compile(r"[^,;|]*[0-9],[0-9](?:[^0-9,;|][^,;|]*|[0-9]\s*[^\W\d][^,;|]*)?")
_COMMA_BETWEEN_DIGITS = re.compile(r"(?<=[0-9]),(?=[0-9])")


def parse_packed_options(cell: str) -> dict[str, str]:
    """The values under each name, from "Size=S;M|Colour=Red" or "Size: S, Colour: Red"."""
    sign = "=" if "=" in cell else ":"
    # A separator starts a new option only if a name and the sign follow it.
    parts = re.split(rf"[|;,\n](?=[^|;,\n{sign}]{{1,80}}{sign})", cell)
    options = {}
    for part in parts:
        name, has_sign, values = part.partition(sign)
        if has_sign and name.strip():
            options[single_line(name)] = single_line(values)
    return options


def with_options(row: CatalogImportRow, options: Mapping[str, str]) -> CatalogImportRow:
    """A copy of the row that has these as its only numbered options."""
    product_import_limits.check_limit(len(options), product_import_limits.MAX_OPTIONS, "options", row.place)
    cells = {field: cell for field, cell in row.cells.items() if not field.startswith("option ")}
    for number, (name, value) in enumerate(options.items(), 1):
        cells[f"option name {number}"] = name
        cells[f"option value {number}"] = value
    return CatalogImportRow(row.place, cells, row.attribute_cells, row.filled_count)


def with_unpacked_options(row: CatalogImportRow) -> CatalogImportRow:
    """The row with its cell of packed options as numbered ones. A cell without names is one option."""
    if not row["options"]:
        return row
    unpacked = parse_packed_options(row["options"]) or {"Option": row.text("options")}
    return with_options(row, row.options() | unpacked)


def multi_value_options(row: CatalogImportRow, *, is_only_row: bool) -> dict[str, tuple[str, ...]]:
    """The options for which a plain table's row lists several values.

    If the product has other rows, only a column with a plural name, or one called "size", may hold a list.
    """
    options = {}
    if is_only_row:
        options = {name: _split_option_values(cell) for name, cell in row.options().items()}
    for column, cell in row.attribute_cells:
        is_plural = column.label.endswith("s")
        if _offers_a_choice(column) and (is_only_row or is_plural or column.label == "size"):
            # Under "Colours", "Black / White" is a list. Under "Colour", it is one thing of two colours.
            if is_plural:
                cell = cell.replace(" / ", "|")
            options[column.label.capitalize()] = _split_option_values(cell)
    return {name: values for name, values in options.items() if len(values) > 1}


def expand_variant_rows(row: CatalogImportRow, option_values: Mapping[str, Sequence[str]]) -> list[CatalogImportRow]:
    """A variant's row for each combination of values. They get the row's SKUs if it lists one for each."""
    variant_count = prod(map(len, option_values.values()))
    product_import_limits.check_variants(variant_count, row.text("title"), row.place)
    skus = split_list(row["sku"], ",;|") if variant_count > 1 else (row["sku"],)
    option_labels = {name.lower() for name in option_values}
    template = CatalogImportRow(
        row.place,
        {field: cell for field, cell in row.cells.items() if field not in ("sku", "picture", "description")},
        tuple(attribute for attribute in row.attribute_cells if attribute.column.label not in option_labels),
    )
    variant_rows = []
    for index, values in enumerate(itertools.product(*option_values.values())):
        combination = dict(zip(option_values, values, strict=True))
        variant_row = with_options(template, row.options() | combination)
        if len(skus) == variant_count:
            variant_row.cells["sku"] = skus[index]
        variant_rows.append(variant_row)
    return variant_rows


def _split_option_values(cell: str) -> tuple[str, ...]:
    """The listed values. The comma of "1,5 l" separates nothing, unlike those of "38,39,40"."""
    if _SIZES_WITH_SLASHES.fullmatch(cell.strip()):
        return split_list(cell, "/")
    if _ONE_DECIMAL_VALUE.fullmatch(cell):
        return (single_line(cell),)
    if ", " in cell and not re.search("[|;]", cell):
        # In "0,5 l, 1,5 l", only the comma with a space separates.
        cell = _COMMA_BETWEEN_DIGITS.sub(r"\\,", cell)
    return split_list(cell, "|;,")


def _offers_a_choice(column: ImportColumn) -> bool:
    return column.field == "axis" and (column.is_user_named or not _DESCRIPTIVE_LABEL.match(column.label))
