"""Gives fields to a platform's own columns, by patterns for their names."""

import re
from collections.abc import Mapping

from shoptwin.sitegen.imports.column_recognition import PLATFORM_RANK, ImportColumn
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet

IGNORED = ""
"""In place of a field, for a column that is not to be read."""


def map_columns_by_pattern(
    sheet: RawImportSheet, field_by_pattern: Mapping[str, str]
) -> dict[int, ImportColumn | None]:
    """The columns whose lookup keys match these patterns, each with its field, or with None if it is `IGNORED`.

    A field may use the pattern's groups. Of two columns for one field, that of the earlier pattern is read.
    """
    columns: dict[int, ImportColumn | None] = {}
    # The ranks count up to `PLATFORM_RANK`.
    first_rank = PLATFORM_RANK - len(field_by_pattern) + 1
    for rank, (pattern, field) in enumerate(field_by_pattern.items(), first_rank):
        for index, key in enumerate(sheet.keys):
            match = re.fullmatch(pattern, key)
            if not match or index in columns:
                continue
            if field == IGNORED:
                columns[index] = None
            else:
                columns[index] = ImportColumn(sheet.names[index], match.expand(field), rank)
    return columns
