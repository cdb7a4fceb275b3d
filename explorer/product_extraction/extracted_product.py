"""The result of product extraction. A field that the page does not give is None or empty."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class ExtractedVariant:
    """One size, colour or other version of a product that the page offers."""

    sku: str | None = None
    price: Decimal | None = None
    available: bool | None = None
    options: tuple[tuple[str, str], ...] = ()
    """Pairs such as ("size", "M"). A variant that has only a name gives ("name", that name)."""


@dataclass(frozen=True)
class ExtractedProduct:
    """The facts that one page gives about its product. It is false if the page gives none."""

    title: str | None = None
    price: Decimal | None = None
    """What a shopper pays now."""
    compare_at: Decimal | None = None
    """The higher price that a sale is measured against."""
    currency: str | None = None
    """An ISO 4217 code."""
    available: bool | None = None
    sku: str | None = None
    """The shop's code for the product: its article number or, failing that, its product id."""
    brand: str | None = None
    description: str | None = None
    images: tuple[str, ...] = ()
    """Absolute URLs."""
    variants: tuple[ExtractedVariant, ...] = ()

    def __bool__(self) -> bool:
        return any(value not in (None, ()) for value in vars(self).values())
