"""The state that all the steps of one import share."""

from collections.abc import Iterator, Sequence

from shoptwin.core.progress import ProgressCallback
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_overrides import ProductImportOverrides
from shoptwin.sitegen.imports.column_synonyms import BOOLEAN_WORDS, PRICE_FIELDS
from shoptwin.sitegen.imports.imported_price_parser import PriceCellParser
from shoptwin.sitegen.imports.product_import_rows import CatalogImportRow
from shoptwin.sitegen.imports.product_import_warnings import ImportWarnings
from shoptwin.sitegen.imports.product_status_parser import STATUS_FIELDS, ProductStatusParser, without_schema_prefix
from shoptwin.sitegen.imports.spreadsheet_cell_text import fold_spelling, lookup_key

_ROWS_PER_PROGRESS_REPORT = 10_000
_PRODUCTS_PER_PROGRESS_REPORT = 5_000


class CatalogImportContext:
    """What is known of a file as a whole while its rows are read: the user's flags, its conventions, its warnings."""

    def __init__(self, currency: str | None, overrides: ProductImportOverrides, progress: ProgressCallback) -> None:
        self.warnings = ImportWarnings()
        self.overrides = overrides
        self.numbers = PriceCellParser(self.warnings, currency, overrides.decimal)
        self.statuses = ProductStatusParser(overrides)
        self.has_sale_switch = False
        """Whether the file has a column such as "On sale". If so, a sale counts only in a row that switches it on."""
        self.percents_are_fractions = False
        """Whether a discount of 20% is written 0.2, as a spreadsheet stores it."""
        self.fields_in_cents: set[str] = set()
        """The price fields whose columns are in hundredths of the currency."""
        self._progress = progress
        self._product_count = 0
        self._variant_count = 0

    def report_rows_read(self, row_count: int) -> None:
        """Check the count of rows so far against the limit, and report progress. Call it for every row."""
        product_import_limits.check_limit(row_count, product_import_limits.MAX_ROWS, "rows")
        if row_count % _ROWS_PER_PROGRESS_REPORT == 0:
            self._progress("Reading rows", row_count, None)

    def count_product(self) -> None:
        """Count one more product, and report progress."""
        self._product_count += 1
        if self._product_count % _PRODUCTS_PER_PROGRESS_REPORT == 0:
            self._progress("Reading products", self._product_count, None)

    def count_variant(self) -> None:
        """Count one more variant against the limit. One row may list many."""
        self._variant_count += 1
        product_import_limits.check_limit(self._variant_count, product_import_limits.MAX_ROWS, "variants")

    def learn_price_format(self, rows: Sequence[CatalogImportRow]) -> None:
        """Learn the currency and the decimal mark from all of the file's rows, before any price is parsed."""
        for row in rows:
            if "currency" in row.cells:
                sign = fold_spelling(row.text("currency")).upper()
                if sign == "RUR":
                    # Yandex's feeds keep the rouble's former code.
                    sign = "RUB"
                self.numbers.record_currency(sign, row.place)
        self.numbers.learn_format(_price_cells(rows))

    def parse_flag(self, row: CatalogImportRow, field: str) -> bool | None:
        """Whether the field's cell says yes or no. None if it is blank, or, with a warning, if it says neither."""
        if field not in row.cells:
            return None
        if quantity := self.numbers.parse_quantity(row[field]):
            return quantity.amount > 0
        flag = BOOLEAN_WORDS.get(lookup_key(without_schema_prefix(row.text(field))))
        if flag is None:
            self.warnings.add(f"Not understood as {field.replace('_', ' ')} or not, so ignored", row.place, row[field])
        return flag

    def parse_statuses(self, row: CatalogImportRow) -> set[str]:
        """Those of `PRODUCT_STATUSES` that the row's status cells state."""
        statuses = set()
        for field in STATUS_FIELDS:
            for cell in row[field].splitlines():
                if cell.strip():
                    statuses.add(self.statuses.parse(field, cell, row.place))
        return statuses

    def is_published(self, row: CatalogImportRow) -> bool:
        """True unless one of the row's status cells takes it off sale."""
        return "unpublished" not in self.parse_statuses(row)


def _price_cells(rows: Sequence[CatalogImportRow]) -> Iterator[tuple[str, str]]:
    """Every filled price cell, with its place."""
    for row in rows:
        for field in PRICE_FIELDS:
            if field in row.cells:
                yield row[field], row.place
