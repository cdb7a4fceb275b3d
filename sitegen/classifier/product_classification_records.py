"""The classifier's input and output for one product."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from shoptwin.sitegen.presets.product_type_presets import ProductType

CollectionTitlePath = tuple[str, ...]
"""The titles of a collection and of those above it, from the root."""


@dataclass(frozen=True, slots=True)
class ProductClassifierInput:
    """What a shop says about one product."""

    title: str
    paths: tuple[CollectionTitlePath, ...] = ()
    """Its collections and breadcrumbs. Its own collection comes first."""
    declared_type: str = ""
    """The type that the shop gives it."""
    brand: str = ""
    description: str = ""
    details: Mapping[str, str] = field(default_factory=dict)
    """Its attributes by name, such as an ISBN or a material."""
    tags: tuple[str, ...] = ()
    """Its tags, and the names and values of its options."""
    price: float | None = None
    """In the shop's currency."""

    @property
    def unbranded_title(self) -> str:
        """The title without the brand, unless that is only part of a longer word."""
        if not self.brand:
            return self.title
        start = self.title.lower().find(self.brand.lower())
        if start < 0:
            return self.title
        before = self.title[:start]
        after = self.title[start + len(self.brand) :]
        if before[-1:].isalpha() or after[:1].isalpha():
            return self.title
        return f"{before} {after}"

    @property
    def collection(self) -> CollectionTitlePath:
        """Its own collection, followed by its declared type. Products that share this are each other's neighbours."""
        path = self.paths[0] if self.paths else ()
        if self.declared_type:
            return (*path, self.declared_type)
        return path


@dataclass(frozen=True, slots=True)
class ProductClassification:
    """The type that the classifier gives a product."""

    product_type: ProductType
    recognised: bool
    """If not, `product_type` is only the best guess, which for a shop of mixed goods is the most general type."""
