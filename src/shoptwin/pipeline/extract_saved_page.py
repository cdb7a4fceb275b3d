"""Reads the product on one saved page: what `extract` does."""

from pathlib import Path

from shoptwin.explorer.product_extraction import extract_product, read_saved_page
from shoptwin.pipeline.command_result import UntypedCommandResult

_FIELDS = ("title", "price", "currency", "available", "sku", "compare_at", "brand")


def extract_saved_page(file: Path, url: str | None, encoding: str | None) -> UntypedCommandResult:
    """The product's fields. `url` is where the page was saved from. The result has failed if there is no product."""
    product = extract_product(read_saved_page(file, encoding), url)
    data = {name: getattr(product, name) for name in _FIELDS}
    lines = [f"{name}: {value}" for name, value in data.items() if value is not None]
    return UntypedCommandResult(data, lines=lines or [f"Found no product in {file}."], failed=not product)
