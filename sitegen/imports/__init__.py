"""Reads merchants' product files. Nothing that a file names is fetched, opened or evaluated.

A file goes through these steps, which `import_format_detection` runs:

1. A reader for its syntax (CSV, workbook, JSON or XML) makes a `RawImportSheet` of column names and cells.
2. `column_mapping` decides which field each column holds, and each line becomes a `CatalogImportRow`.
3. A platform's reader, or else `generic_table_reader`, groups the rows into products.
4. `import_cleanup` checks the products as a whole.

A step that would have to guess raises `AmbiguousProductFileError`, with the flags that would settle the question.
"""

from pathlib import Path

from babel.numbers import is_currency

from shoptwin.core.errors import InputError
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.catalog_import_overrides import (
    AmbiguousProductFileError,
    ImportOverrideMapping,
    ProductImportOverrides,
    parse_import_overrides,
)
from shoptwin.sitegen.imports.import_format_detection import read_product_file
from shoptwin.sitegen.imports.imported_products import ImportedCatalog, ImportedProduct, ImportedVariant

__all__ = ["AmbiguousProductFileError", "ImportedCatalog", "ImportedProduct", "ImportedVariant", "read_product_catalog"]

_MAX_QUESTIONS = 6


def read_product_catalog(
    path: Path,
    *,
    currency: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    columns: ImportOverrideMapping | None = None,
    rows: ImportOverrideMapping | None = None,
    progress: ProgressCallback = no_progress,
) -> ImportedCatalog:
    """Read the products of a file or a survey folder. At least one of them has a price.

    `columns` names the column of a field, as in `{"price": "Amount"}`, and `rows` names the values that mark a kind of
    row, as in `{"variant": ["V", "SKU"]}`. A refusal that these or `decimal` can answer is an
    `AmbiguousProductFileError`.
    """
    currency = currency.strip().upper() if currency else None
    if currency and not is_currency(currency):
        raise InputError(f"--currency {currency} is not an ISO 4217 code such as USD or EUR")
    overrides = parse_import_overrides(decimal, columns or {}, rows or {})
    if path.is_dir():
        if not (path / "products.jsonl").exists():
            raise InputError(f"{path} is a folder with no products.jsonl; name a survey or a product file")
        path /= "products.jsonl"

    questions: list[AmbiguousProductFileError] = []
    # Reading on with the likeliest answers finds the later questions, so that one command can answer them all.
    while len(questions) < _MAX_QUESTIONS:
        try:
            catalog = read_product_file(path, encoding, CatalogImportContext(currency, overrides, progress))
        except AmbiguousProductFileError as question:
            questions.append(question)
            overrides += question.choices[0]
            continue
        except InputError as error:
            if not questions:
                raise InputError(f"{path}: {error}") from error
            text = f"{path}: {questions[0].text} With the likeliest answer, it is still refused: {error}."
            raise AmbiguousProductFileError(text, _combined_choices(questions)) from error
        if not questions:
            return catalog
        break
    text = " Also, ".join(question.text for question in questions)
    raise AmbiguousProductFileError(f"{path}: {text}", _combined_choices(questions))


def _combined_choices(questions: list[AmbiguousProductFileError]) -> list[ProductImportOverrides]:
    """Choices that answer all the questions: first with the likeliest answers, then with one answer changed."""
    likeliest = [question.choices[0] for question in questions]
    combined = [sum(likeliest, ProductImportOverrides())]
    for index, question in enumerate(questions):
        for choice in question.choices[1:]:
            answers = likeliest.copy()
            answers[index] = choice
            overrides = sum(answers, ProductImportOverrides())
            if not overrides.contradicts_itself():
                combined.append(overrides)
    return combined
