"""A shop's goods, arranged for writing tasks."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from explorer.driver.intents import Browse
from sandboxes.catalog.records import Collection, Product, Variant
from sandboxes.shop import Shop
from shopcore.errors import InputError

MAX_PRODUCTS = 100_000
_MAX_PAGES_TO_TURN = 2


class Offer(NamedTuple):
    """A variant that can be bought."""

    product: Product
    variant: Variant

    def fact(self, kind: str) -> str | None:
        if kind == "brand":
            return self.product.brand
        return self.variant.options.get(kind) or self.product.attributes.get(kind)


class Stock:
    def __init__(self, shop: Shop) -> None:
        if shop.catalog.counts()[0] > MAX_PRODUCTS:
            raise InputError(
                f"tasks can be written for shops of up to {MAX_PRODUCTS:,} products; {shop.folder} has more"
            )
        self.shop, self.features, self.layout = shop, shop.spec.features, shop.spec.layout
        self.cart_word = self.layout.cart_word
        self.products = list(shop.catalog.products())
        self.offers = offers_of(self.products)
        self.members: dict[str, list[Product]] = defaultdict(list)
        for product in self.products:
            for handle in product.collections:
                self.members[handle].append(product)
        self.collections = [c for c in shop.catalog.collections.values() if offers_of(self.members[c.handle])]

    def browse(self, handle: str) -> Browse:
        return Browse(path=self.shop.catalog.titles_to(handle))

    def called(self, collection: Collection) -> str:
        """Its title, with its ancestors if another collection has the same."""
        namesakes = [c for c in self.shop.catalog.collections.values() if c.title.lower() == collection.title.lower()]
        above = self.shop.catalog.titles_to(collection.handle)[:-1]
        return f"{collection.title} (under {', '.join(above)})" if len(namesakes) > 1 and above else collection.title

    def within_reach(self, listing: list[Product]) -> list[Product]:
        """Those on the first few pages, so that a solution does not spend its steps on paging."""
        return listing[: self.shop.spec.page_size * (_MAX_PAGES_TO_TURN + 1)]


def offers_of(products: Iterable[Product]) -> list[Offer]:
    return [Offer(product, variant) for product in products for variant in product.in_stock]
