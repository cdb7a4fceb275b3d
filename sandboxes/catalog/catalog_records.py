"""The records of a catalog: collections, products, variants and reviews.

Prices are in the minor units of the shop's currency. The templates of stored shops use these attributes by name.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from shoptwin.sandboxes.catalog.product_fact_parsing import FactValue, parse_fact_value
from shoptwin.sandboxes.picture_drawing.picture_recipes import ProductPictureSettings

# Keys of options and attributes that filters know. The storefront words them by locale.
COLOUR = "colour"
SIZE = "size"
MATERIAL = "material"

ProductRelation = Literal["substitutes", "accessories", "fits", "bundle"]
FactLocation = Literal["description", "reviews"]
OptionChart = Mapping[str, Mapping[str, str]]
"""For each value of an option, the facts that go with it: {"M": {"chest": "98 cm"}}."""

# Rough sizes in memory, without the text itself.
_PRODUCT_BYTES = 2_000
_VARIANT_BYTES = 500
_TEXT_BYTES = 120


@dataclass(frozen=True, slots=True)
class ProductCollection:
    """A group of products with a page of its own, such as a category or a sale."""

    handle: str
    title: str
    description: str = ""
    parent: str | None = None
    """The parent's handle. A parent comes before its children, and siblings come in menu order."""
    role: str = "category"
    picture: str | None = None
    """A path inside the shop's `media/`."""


@dataclass(frozen=True, slots=True)
class Variant:
    """One version of a product that can be bought, such as a shirt in size M."""

    sku: str
    options: Mapping[str, str]
    """One value for each of the product's options, such as {"size": "M"}; empty if it has none."""
    price: int
    stock: int
    compare_at: int | None = None
    """The earlier, higher price of a variant on sale."""
    picture: str | None = None
    contents: tuple[int, str] | None = None
    """For goods with a unit price, how many thousandths of which unit it holds: (250, "kg")."""

    @property
    def unit_price(self) -> int | None:
        """The price of one whole unit, such as a kilogram, rounded half up. None without `contents`."""
        if not self.contents:
            return None
        thousandths = self.contents[0]
        return (2000 * self.price + thousandths) // (2 * thousandths)


@dataclass(frozen=True, slots=True)
class ProductReview:
    """A customer's review in the catalog, with a rating of 1 to 5 stars."""

    rating: int
    title: str
    body: str
    author: str
    written_on: date


@dataclass(frozen=True)
class Product:
    """A product and its variants. What is derived from all the variants is worked out once, and must not be changed."""

    handle: str
    title: str
    brand: str
    type: str
    """A singular noun in lower case, such as "frying pan". An invented title contains it; an import may have none."""
    description: str
    """Plain text; a blank line separates paragraphs."""
    attributes: Mapping[str, str]
    """Facts that hold for every variant, keyed in lower case: {"material": "Cast iron"}."""
    variants: tuple[Variant, ...]
    collections: tuple[str, ...]
    """The handles of the collections that list it: its category, that one's ancestors, then any others."""
    pictures: tuple[str, ...]
    """Paths inside the shop's `media/`, main view first."""
    added_on: date
    reviews: tuple[ProductReview, ...] = ()
    unlisted: Mapping[str, FactLocation] = field(default_factory=dict)
    """Attributes that the table of details leaves out, each with the one place that states it."""
    unknown: tuple[str, ...] = ()
    """Facts that products of this type have, and that are not known for this one."""
    charts: Mapping[str, OptionChart] = field(default_factory=dict)
    """Charts such as a size guide, by the option that their facts depend on."""
    related: Mapping[ProductRelation, tuple[int, ...]] = field(default_factory=dict)
    """The numbers of related products, by the kind of relation."""
    look: ProductPictureSettings | None = None
    """How to draw its pictures. None if it has no drawn ones."""
    number: int = field(default=0, compare=False)
    """Its position in the featured order, from 1. It is assigned when the catalog is written."""

    @property
    def details(self) -> dict[str, str]:
        """The attributes that the page's table of details shows."""
        return {key: text for key, text in self.attributes.items() if key not in self.unlisted}

    def fact(self, key: str, variant: Variant | None = None) -> FactValue | None:
        """The typed value of a fact, from the variant's options, the attributes or a chart. None if it is unknown."""
        options = variant.options if variant else {}
        for facts in (options, self.attributes):
            if key in facts:
                return parse_fact_value(key, facts[key])
        for option, chart in self.charts.items():
            facts = chart.get(options.get(option, ""), {})
            if key in facts:
                return parse_fact_value(key, facts[key])
        return None

    @cached_property
    def options(self) -> dict[str, list[str]]:
        """Each option's distinct values, in the variants' order."""
        options = {}
        for name in self.variants[0].options:
            values = (variant.options[name] for variant in self.variants)
            options[name] = list(dict.fromkeys(values))
        return options

    @cached_property
    def in_stock(self) -> tuple[Variant, ...]:
        """The variants that can be bought. Empty if the product is sold out."""
        return tuple(variant for variant in self.variants if variant.stock > 0)

    @cached_property
    def lead_variant(self) -> Variant:
        """The variant whose price is listed and sorted by: the cheapest in stock, or else the cheapest."""
        return min(self.in_stock or self.variants, key=lambda variant: variant.price)

    @cached_property
    def by_sku(self) -> Mapping[str, Variant]:
        """The variants by their SKUs, in their order."""
        return {variant.sku: variant for variant in self.variants}

    @property
    def size_bytes(self) -> int:
        """About how much memory the product takes, for the caches that hold it."""
        review_bodies = (review.body for review in self.reviews)
        texts = (self.description, *self.attributes.values(), *self.pictures, *review_bodies)
        text_bytes = sum(_TEXT_BYTES + len(text) for text in texts)
        return _PRODUCT_BYTES + _VARIANT_BYTES * len(self.variants) + text_bytes

    @property
    def rating(self) -> float | None:
        """The mean rating of the reviews, or None if there are none."""
        if not self.reviews:
            return None
        return sum(review.rating for review in self.reviews) / len(self.reviews)

    def variant_with(self, options: Mapping[str, str]) -> Variant | None:
        """The variant that has exactly these option values, or None."""
        for variant in self.variants:
            if variant.options == options:
                return variant
        return None
