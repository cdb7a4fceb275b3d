"""The products and variants that are read from a merchant's file, whatever its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class ImportedVariant:
    """One purchasable form of a product, as the file describes it. It may have no price."""

    sku: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """Names as the file spells them. The value "" means any."""
    price: Decimal | None = None
    """What the shopper pays."""
    compare_at: Decimal | None = None
    """The earlier price, only if it is above the price."""
    available: bool = True
    stock: int | None = None
    """None if not stated or not tracked. Never negative."""
    picture: str | None = None
    published: bool = True
    """False for a variant that the merchant has disabled, which no restocking puts on sale."""


@dataclass(frozen=True, slots=True)
class ImportedProduct:
    """A product as the file describes it. The field names are also the keys of Shoptwin's own JSONL format."""

    title: str
    handle: str | None = None
    brand: str | None = None
    type: str | None = None
    description: str = ""
    """Plain text, with a blank line between paragraphs."""
    categories: tuple[tuple[str, ...], ...] = ()
    """Each a path from the root."""
    tags: tuple[str, ...] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)
    """Facts that hold for all variants, under lower-case names."""
    pictures: tuple[str, ...] = ()
    """URLs or paths, as written."""
    offers: tuple[ImportedVariant, ...] = ()
    """Its variants. Empty for a product that only groups others."""
    published: bool = True
    related: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """SKUs or handles that occur in the file, under "substitutes", "accessories" and "bundle"."""
    sku: str | None = None
    """The SKU of the product itself, if the file has one besides those of its variants."""
    place: str = field(default="", compare=False)
    """Where it is in the file, such as "row 12"."""
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The values to choose from, for each option that some variant leaves as any."""


@dataclass(frozen=True)
class ImportedCatalog:
    """Everything that was read from one product file."""

    format: str
    """The name of the file's format, such as "shopify". It is "plain" for a table of no known platform."""
    currency: str | None
    """The ISO code, if the file states or clearly implies one."""
    products: tuple[ImportedProduct, ...]
    """Its products, in the file's order."""
    warnings: tuple[str, ...] = ()
    unused_columns: tuple[str, ...] = field(default=(), compare=False)
    """The columns of a plain table whose names were not recognised."""

    @property
    def variants(self) -> list[ImportedVariant]:
        """The variants of all its products."""
        variants: list[ImportedVariant] = []
        for product in self.products:
            variants += product.offers
        return variants
