"""The flags by which a user settles what a file leaves open, and the error that asks for them."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports.column_synonyms import field_of_key
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key

COLUMN_FLAG_FIELDS = (
    "title", "price", "regular", "sale", "compare", "currency", "on_sale", "discount_percent", "discount_amount",
    "surcharge", "sku", "id", "handle", "parent", "group", "kind", "description", "brand", "type", "category",
    "categories", "subcategory", "tags", "picture", "stock", "available", "published", "status", "hidden", "option",
    "options", "fact", "ignore",
)  # fmt: skip
"""The fields of `--column`."""
REPEATABLE_FIELDS = ("picture", "stock", "status", "hidden", "option", "fact", "ignore")
"""The fields that `--column` may give to several columns."""
ROW_KINDS = ("product", "variant", "picture", "ignore")
"""What `--row` may say of a value in the column of row kinds."""
PRODUCT_STATUSES = ("published", "unpublished", "sold_out")
"""What `--row` may say of a word in a status column."""
UNTITLED_ROW_MARKER = "untitled"
"""The value by which `--row` means the rows that have no title."""

ImportOverrideMapping = Mapping[str, str | Sequence[str]]
"""The column names of each field, or the values of each kind of row."""


@dataclass(frozen=True)
class ProductImportOverrides:
    """The values of `--decimal`, `--column` and `--row`. Adding two gives the flags of both."""

    decimal: str | None = None
    columns: tuple[tuple[str, str], ...] = ()
    """Pairs of a field and a column's name."""
    rows: tuple[tuple[str, str], ...] = ()
    """Pairs of a kind of row, or a status, and the value that marks it."""

    def __add__(self, other: "ProductImportOverrides") -> "ProductImportOverrides":
        return ProductImportOverrides(
            self.decimal or other.decimal, self.columns + other.columns, self.rows + other.rows
        )

    @classmethod
    def for_rows(cls, meaning_by_value: Mapping[str, str]) -> "ProductImportOverrides":
        """The `--row` flags that give each value its kind of row, or its status."""
        return cls(rows=tuple((meaning, value) for value, meaning in meaning_by_value.items()))

    def row_meanings(self, meanings: Sequence[str]) -> dict[str, str]:
        """Which of these meanings `--row` gives to each value, by the value's folded spelling."""
        return {fold_spelling(value): meaning for meaning, value in self.rows if meaning in meanings}

    def contradicts_itself(self) -> bool:
        """Whether it gives two fields to one column, or two columns to a field that takes only one."""
        names = [name for _, name in self.columns]
        fields = [field for field, _ in self.columns if field not in REPEATABLE_FIELDS]
        return len(set(names)) < len(names) or len(set(fields)) < len(fields)

    def flags(self) -> list[str]:
        """These overrides as command-line arguments."""
        arguments = []
        if self.decimal:
            arguments += ["--decimal", self.decimal]
        for field, name in self.columns:
            arguments += ["--column", f"{field}={name}"]
        for meaning, value in self.rows:
            arguments += ["--row", f"{meaning}={value}"]
        return arguments


class AmbiguousProductFileError(InputError):
    """A question about a file that can be read in several ways. Each of `choices` answers it, the likeliest first."""

    def __init__(self, text: str, choices: Sequence[ProductImportOverrides]) -> None:
        super().__init__(text, choices)
        self.text = text
        self.choices = choices

    def __str__(self) -> str:
        alternatives = " or ".join(shlex.join(choice.flags()) for choice in self.choices)
        return f"{self.text} Add {alternatives}"


def parse_import_overrides(
    decimal: str | None, columns: ImportOverrideMapping, rows: ImportOverrideMapping
) -> ProductImportOverrides:
    """Check the user's flags, as far as that can be done without the file."""
    if decimal not in (None, ".", ","):
        raise InputError(f"--decimal takes . or , and not {decimal!r}")
    column_pairs = tuple((_parse_field(field), name) for field, name in _as_pairs(columns))
    fields = [field for field, _ in column_pairs]
    for field in fields:
        if field not in REPEATABLE_FIELDS and fields.count(field) > 1:
            raise InputError(f"--column names two columns for {field}; keep one")
    known_meanings = (*ROW_KINDS, *PRODUCT_STATUSES)
    for meaning in rows:
        if meaning not in known_meanings:
            raise InputError(f"--row knows no kind {meaning!r}; the kinds are {', '.join(known_meanings)}")
    return ProductImportOverrides(decimal, column_pairs, _as_pairs(rows))


def _as_pairs(mapping: ImportOverrideMapping) -> tuple[tuple[str, str], ...]:
    pairs: list[tuple[str, str]] = []
    for meaning, names in mapping.items():
        if isinstance(names, str):
            names = [names]
        pairs += [(meaning, name) for name in names]
    return tuple(pairs)


def _parse_field(written: str) -> str:
    """The field that the user means. It may also be called by any name of its column, such as "image"."""
    field_by_key = {lookup_key(field): field for field in COLUMN_FLAG_FIELDS}
    key = lookup_key(written)
    field = field_by_key.get(key) or field_by_key.get(lookup_key(field_of_key(key)))
    if field is None:
        raise InputError(f"--column knows no field {written!r}; the fields are {', '.join(COLUMN_FLAG_FIELDS)}")
    return field
