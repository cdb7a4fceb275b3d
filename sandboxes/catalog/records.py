"""What a catalog holds. Prices are in the minor units of the shop's currency."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

COLOUR, SIZE, MATERIAL = "colour", "size", "material"
"""Keys of options and attributes that filters know. The storefront words them by locale."""


@dataclass(frozen=True)
class Collection:
    handle: str
    title: str
    description: str = ""
    parent: str | None = None
    """The parent's handle. A parent comes before its children, and siblings come in menu order."""
    role: str = "category"
    picture: str | None = None
    """A path inside the shop's `media/`."""


@dataclass(frozen=True)
class Variant:
    sku: str
    options: Mapping[str, str]
    """One value for each of the product's options, such as {"size": "M"}; empty if it has none."""
    price: int
    stock: int
    compare_at: int | None = None
    """The earlier, higher price of a variant on sale."""
    picture: str | None = None


@dataclass(frozen=True)
class Review:
    rating: int
    title: str
    body: str
    author: str
    written_on: date


@dataclass(frozen=True)
class Product:
    handle: str
    title: str
    brand: str
    type: str
    """A singular noun in lower case, which the title contains: "frying pan"."""
    description: str
    """Plain text; a blank line separates paragraphs."""
    attributes: Mapping[str, str]
    """Facts that hold for every variant, keyed in lower case: {"material": "Cast iron"}."""
    variants: tuple[Variant, ...]
    collections: tuple[str, ...]
    """Handles of all that list it: its own category, that one's ancestors, then any others."""
    pictures: tuple[str, ...]
    """Paths inside the shop's `media/`, main view first."""
    added_on: date
    reviews: tuple[Review, ...] = ()

    @property
    def options(self) -> dict[str, list[str]]:
        """Each option's values, in the variants' order."""
        return {
            name: list(dict.fromkeys(variant.options[name] for variant in self.variants))
            for name in self.variants[0].options
        }

    @property
    def in_stock(self) -> tuple[Variant, ...]:
        return tuple(variant for variant in self.variants if variant.stock > 0)

    @property
    def lead_variant(self) -> Variant:
        """The one whose price is listed and sorted by: the cheapest that can be bought."""
        return min(self.in_stock or self.variants, key=lambda variant: variant.price)

    @property
    def rating(self) -> float | None:
        return sum(review.rating for review in self.reviews) / len(self.reviews) if self.reviews else None

    def variant_with(self, options: Mapping[str, str]) -> Variant | None:
        return next((variant for variant in self.variants if variant.options == options), None)
