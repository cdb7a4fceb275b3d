"""Scores product extraction on saved pages: python -m benchmarks.extract FOLDER [--json]

FOLDER is laid out like Zyte's product extraction benchmark: ground-truth.json and html/<id>.html.gz.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any

import extruct
from price_parser import Price

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import read_text
from shoptwin.explorer.product_extraction import (
    ExtractedProduct,
    extract_declared_product,
    extract_product,
    read_saved_page,
)

FIELDS = ("price", "sku", "availability")
_AVAILABILITY_LABELS = {True: "InStock", False: "OutOfStock", None: None}
Reader = Callable[[str, str], ExtractedProduct]


@dataclass(frozen=True)
class LabelledPage:
    """A saved product page, and the values that count as right for each field."""

    html: str
    url: str
    accepted: dict[str, list[str]]


def load(folder: Path) -> list[LabelledPage]:
    """Read the pages that the folder's ground-truth.json lists."""
    path = folder / "ground-truth.json"
    try:
        entries = [(name, entry["url"], entry) for name, entry in json.loads(read_text(path)).items()]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} must map each page's id to its url and accepted values: {error}") from error
    if not entries:
        raise InputError(f"{path} lists no pages")
    pages = []
    for name, url, entry in entries:
        html = read_saved_page(folder / "html" / f"{name}.html.gz")
        pages.append(LabelledPage(html, url, entry))
    return pages


def f1(predictions: list[Any], accepted: list[list[Any]]) -> float:
    """The F1 score. A wrong prediction on a labelled page is both a false positive and a false negative."""
    hits = sum(guess in values for guess, values in zip(predictions, accepted, strict=True))
    predicted_and_labelled = sum(guess is not None for guess in predictions) + sum(map(bool, accepted))
    return 2 * hits / predicted_and_labelled if hits else 0.0


def score(reader: Reader, pages: list[LabelledPage]) -> dict[str, float]:
    """The reader's F1 score on each field, and its time for a page."""
    started = time.perf_counter()
    products = [reader(page.html, page.url) for page in pages]
    elapsed_s = time.perf_counter() - started

    def accepted(field: str) -> list[list[str]]:
        return [page.accepted.get(field, []) for page in pages]

    accepted_prices = [list(map(Decimal, values)) for values in accepted("price")]
    availabilities = [_AVAILABILITY_LABELS[product.available] for product in products]
    return {
        "price": f1([product.price for product in products], accepted_prices),
        "sku": f1([product.sku for product in products], accepted("sku")),
        "availability": f1(availabilities, accepted("availability")),
        "ms_per_page": 1000 * elapsed_s / len(pages),
    }


def with_extruct(html: str, url: str) -> ExtractedProduct:
    """The usual open-source recipe: the first declared product's first offer, through price-parser."""
    items_by_syntax = extruct.extract(html, url, syntaxes=["json-ld", "microdata"], uniform=True, errors="ignore")
    product = _first_product(chain.from_iterable(items_by_syntax.values()))
    offer = product.get("offers")
    if offer and isinstance(offer, list):
        offer = offer[0]
    if not isinstance(offer, dict):
        offer = {}
    price_text = str(offer.get("price") or offer.get("lowPrice") or "")
    return ExtractedProduct(
        price=Price.fromstring(price_text).amount,
        sku=str(product["sku"]) if product.get("sku") else None,
        available="InStock" in str(offer["availability"]) if offer.get("availability") else None,
    )


def _first_product(items: Iterable[Any]) -> dict[str, Any]:
    for item in items:
        if isinstance(item, dict) and item.get("@type") == "Product":
            return item
    return {}


READERS: dict[str, Reader] = {
    "extract_product": extract_product,
    "declared_product": extract_declared_product,
    "extruct": with_extruct,
}


def main(arguments: list[str] | None = None) -> int:
    """Print the scores of each reader, and return the exit status."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.extract", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args(arguments)
    try:
        pages = load(options.folder)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    scores = {name: score(reader, pages) for name, reader in READERS.items()}
    if options.json:
        print(json.dumps({"pages": len(pages), "scores": scores}, indent=2))
        return 0
    title = f"F1 on {len(pages)} pages"
    headings = "".join(f"{heading:>14}" for heading in (*FIELDS, "ms a page"))
    print(f"{title:<18}{headings}")
    for name, row in scores.items():
        cells = "".join(f"{row[field]:>14.3f}" for field in FIELDS)
        print(f"{name:<18}{cells}{row['ms_per_page']:>14.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
