"""Reading merchants' product files. Nothing that a file names is fetched, opened or evaluated."""

from pathlib import Path

from babel.numbers import is_currency

from shopcore.errors import InputError
from shopcore.progress import Progress, silent
from sitegen.imports.formats import read_file
from sitegen.imports.model import Entry, Export, Offer
from sitegen.imports.rows import Reading

__all__ = ["Entry", "Export", "Offer", "read_export"]


def read_export(
    path: Path,
    *,
    currency: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Export:
    """The products of a file or a survey folder. At least one of them has a price."""
    currency = currency.strip().upper() if currency else None
    if currency and not is_currency(currency):
        raise InputError(f"--currency {currency} is not an ISO 4217 code such as USD or EUR")
    if decimal not in (None, ".", ","):
        raise InputError(f"--decimal takes . or , and not {decimal!r}")
    if path.is_dir():
        if not (path / "products.jsonl").exists():
            raise InputError(f"{path} is a folder with no products.jsonl; name a survey or a product file")
        path /= "products.jsonl"
    try:
        return read_file(path, encoding, Reading(currency, decimal, progress))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
