"""Reads a merchant's product file, and says what is in it: what `catalog` does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from shoptwin.core.atomic_files import refuse_overwrite, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command, unrecognised_lines
from shoptwin.pipeline.input_overwrite_guard import refuse_input_as_output
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.sitegen.imports import ImportedCatalog, read_product_catalog
from shoptwin.sitegen.imports.product_jsonl_format import to_native_jsonl
from shoptwin.sitegen.merchant_catalog.product_appearance_guessing import classify_imported_products
from shoptwin.sitegen.merchant_catalog.sellable_products import select_sellable_products

_NAMES_SHOWN = 8
_LONGEST_NAME = 80


@dataclass(frozen=True)
class CatalogFileOptions:
    """The flags that say how a product file is read."""

    currency: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    columns: Sequence[str] = ()
    """Each as FIELD=NAME."""
    rows: Sequence[str] = ()
    """Each as KIND=VALUE."""

    def read(self, display: ProgressDisplay, file: Path) -> ImportedCatalog:
        """The products of a file or a survey. What the file leaves open raises an `AmbiguousProductFileError`."""
        return read_product_catalog(
            file,
            currency=self.currency,
            decimal=self.decimal,
            encoding=self.encoding,
            columns=_parse_pairs("--column", self.columns, "price=Amount"),
            rows=_parse_pairs("--row", self.rows, "variant=V"),
            progress=display.progress,
        )


def describe_catalog(
    display: ProgressDisplay, file: Path, options: CatalogFileOptions, products_out: Path | None, *, force: bool
) -> UntypedCommandResult:
    """Summarize the file, and write what was read to `products_out` if that is given."""
    if products_out:
        refuse_input_as_output(products_out, [file])
        refuse_overwrite(products_out, force=force)
    catalog = options.read(display, file)
    for warning in catalog.warnings:
        display.say(f"warning: {warning}")
    if catalog.unused_columns:
        display.say(f"Columns not used: {_first_names(list(catalog.unused_columns))}.")

    summary = summarize_catalog(catalog)
    lines = list(summary.lines)
    sellable = select_sellable_products(catalog, "USD")
    for note in sellable.notes:
        lines.append(f"In a shop: {note[0].lower()}{note[1:]}")
    if products_out:
        write_atomically(products_out, to_native_jsonl(catalog), overwrite=force)
        lines.append(f"Wrote {products_out}.")
    if not sellable.products:
        lines.append("Nothing in it can be sold, so no shop can be built from it.")
        return UntypedCommandResult(summary.data, lines=lines)

    flags = _reading_flags(options, catalog)
    sellable_variants = chain.from_iterable(product.offers for product in sellable.products)
    if not any(variant.available for variant in sellable_variants):
        flags.append("--restock")
    if _has_picture_urls(catalog):
        flags.append("--fetch-pictures")
    next_step = shell_command("build", "PRESET", "--catalog", file, *flags, "-o", "shop")
    return UntypedCommandResult(summary.data, lines=lines, next_steps=[next_step])


def summarize_catalog(catalog: ImportedCatalog) -> UntypedCommandResult:
    """The counts, prices, options and categories of a product file."""
    products = catalog.products
    variants = catalog.variants
    unrecognised = sum(not product.recognised for product in classify_imported_products(catalog))
    prices = [variant.price for variant in variants if variant.price is not None]
    option_names = sorted(set(chain.from_iterable(variant.options for variant in variants)))
    categories: Counter[str] = Counter()
    for product in products:
        categories.update(" > ".join(path) for path in product.categories)
    data = {
        "format": catalog.format,
        "products": len(products),
        "variants": len(variants),
        "price_min": f"{min(prices):f}" if prices else None,
        "price_max": f"{max(prices):f}" if prices else None,
        "currency": catalog.currency,
        "on_sale": sum(variant.compare_at is not None for variant in variants),
        "sold_out": sum(not variant.available for variant in variants),
        "unpublished": sum(not product.published for product in products),
        "options": option_names,
        "categories": sorted(categories),
        "unrecognised": unrecognised,
        "warnings": list(catalog.warnings),
    }
    largest_first = [path for path, _ in categories.most_common()]
    lines = [
        f"Format: {catalog.format}.",
        f"Products: {data['products']} ({data['unpublished']} unpublished).",
        f"Variants: {data['variants']} ({data['on_sale']} on sale, {data['sold_out']} sold out).",
        f"Prices: {data['price_min']} to {data['price_max']} {catalog.currency or '(currency not stated)'}.",
        f"Options: {_first_names(option_names)}.",
        f"Categories: {_first_names(largest_first)}.",
        *unrecognised_lines(unrecognised, len(products)),
    ]
    return UntypedCommandResult(data, lines=lines)


def _parse_pairs(flag: str, given: Sequence[str], example: str) -> dict[str, list[str]]:
    pairs: dict[str, list[str]] = {}
    for pair in given:
        meaning, _, name = pair.partition("=")
        if not name.strip():
            raise InputError(f"{flag} takes a pair such as {example}, and not {pair!r}")
        pairs.setdefault(meaning.strip(), []).append(name)
    return pairs


def _reading_flags(options: CatalogFileOptions, catalog: ImportedCatalog) -> list[str]:
    """The flags with which `build` reads the file in the same way."""
    flags = []
    if not catalog.currency:
        flags += ["--currency", "CODE"]
    elif options.currency:
        flags += ["--currency", options.currency]
    if options.decimal:
        flags += ["--decimal", options.decimal]
    if options.encoding:
        flags += ["--encoding", options.encoding]
    for column in options.columns:
        flags += ["--column", column]
    for row in options.rows:
        flags += ["--row", row]
    return flags


def _has_picture_urls(catalog: ImportedCatalog) -> bool:
    pictures: list[str] = []
    for product in catalog.products:
        pictures += product.pictures
    pictures += [variant.picture for variant in catalog.variants if variant.picture]
    return any(picture.lower().startswith(("http://", "https://")) for picture in pictures)


def _first_names(names: list[str]) -> str:
    text = ", ".join(map(_shorten, names[:_NAMES_SHOWN])) or "none"
    if len(names) > _NAMES_SHOWN:
        text += f" and {len(names) - _NAMES_SHOWN} more"
    return text


def _shorten(name: str) -> str:
    """The last whole words of a long name, since the end of a category's path says most."""
    if len(name) <= _LONGEST_NAME:
        return name
    end = name[-_LONGEST_NAME:]
    separator = " > " if " > " in end else " "
    return "… " + end.split(separator, 1)[-1]
