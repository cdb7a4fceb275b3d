"""A sample of a catalog, from which the verifier chooses the products and collections to try."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.driver.page_reading.product_card_finder import is_plain_title
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sandboxes.catalog.search_tokenizer import search_words

CATALOG_SAMPLE_SIZE = 10_000


@dataclass
class CatalogSample:
    """A catalog's products as a plain list: all of them, or a sample of a large catalog."""

    catalog: Catalog
    products: list[Product]
    """In the featured order."""

    @classmethod
    def of(cls, catalog: Catalog) -> "CatalogSample":
        """A catalog's sample. That of a large one has its first products, and as many again drawn from the rest."""
        numbers = catalog.index.all_products
        places = range(len(numbers))
        if len(places) <= CATALOG_SAMPLE_SIZE:
            return cls(catalog, list(catalog.products()))
        half = CATALOG_SAMPLE_SIZE // 2
        drawn = seeded_rng(0, "verify").sample(places[half:], half)
        chosen = [*places[:half], *sorted(drawn)]
        return cls(catalog, catalog.products_by_number(numbers[place] for place in chosen))

    def members(self, collection: ProductCollection) -> list[Product]:
        """The sampled products of a collection."""
        return [product for product in self.products if collection.handle in product.collections]

    @cached_property
    def collection_sizes(self) -> Counter[str]:
        """How many sampled products each collection has, by its handle."""
        sizes: Counter[str] = Counter()
        for product in self.products:
            sizes.update(product.collections)
        return sizes

    @cached_property
    def largest(self) -> ProductCollection:
        """The collection with the most sampled products."""
        return max(self.catalog.collections.values(), key=lambda collection: self.collection_sizes[collection.handle])

    @cached_property
    def deepest(self) -> ProductCollection:
        """The last of the collections that are furthest down the menu."""
        collections = reversed(self.catalog.collections.values())
        return max(collections, key=lambda collection: len(self.catalog.lineage(collection.handle)))

    @cached_property
    def distinct(self) -> list[Product]:
        """The products that a search for their title tells apart, or all if there are none such."""
        titles = [tuple(search_words(product.title)) for product in self.products]
        counts = Counter(titles)
        unique = [product for product, words in zip(self.products, titles, strict=True) if words and counts[words] == 1]
        plain = [product for product in unique if is_plain_title(product.title)]
        return plain or unique or self.products

    @cached_property
    def for_sale(self) -> list[Product]:
        """The distinct products that are in stock."""
        return [product for product in self.distinct if product.in_stock]

    @cached_property
    def richest(self) -> Product:
        """The product whose page has the most to check. It is in stock, if any is."""
        candidates = self.for_sale or self.distinct
        return max(candidates[:200], key=_richness)


def _richness(product: Product) -> tuple[int, ...]:
    prices = {variant.price for variant in product.in_stock}
    sections = sum([bool(product.charts), bool(product.reviews), len(product.pictures) > 1])
    return len(prices) > 1, len(product.in_stock) > 1, sections, len(product.options)
