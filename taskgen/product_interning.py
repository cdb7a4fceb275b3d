"""Makes a whole catalog smaller in memory, by keeping one copy of the values that its products repeat."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from shoptwin.sandboxes.catalog.catalog_records import Product, Variant

T = TypeVar("T")


def intern_product_values(products: Iterable[Product]) -> Iterator[Product]:
    """Yield copies of the products in which equal options, prices and size charts are one object."""
    first_copies: dict[Hashable, Any] = {}

    def intern(key: Hashable, value: T) -> T:
        first: T = first_copies.setdefault(key, value)
        return first

    def intern_variant(variant: Variant) -> Variant:
        options = intern(tuple(variant.options.items()), variant.options)
        return replace(variant, options=options, price=intern(variant.price, variant.price))

    for product in products:
        yield replace(
            product,
            variants=tuple(map(intern_variant, product.variants)),
            charts=intern(repr(product.charts), product.charts),
            unlisted=intern(repr(product.unlisted), product.unlisted),
            collections=intern(product.collections, product.collections),
        )
