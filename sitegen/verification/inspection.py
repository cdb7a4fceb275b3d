"""What every check works with: the served shop, a shopper in a tab, and the catalog as plain lists."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from explorer.driver.chromium import Shopper
from explorer.driver.intents import Browse, Intent
from explorer.page.view import View
from explorer.reading.cards import Card, is_plain_title
from sandboxes.catalog.reader import Catalog
from sandboxes.catalog.records import Collection, Product
from sandboxes.catalog.words import words_of
from sandboxes.server import Server
from sandboxes.shop import Shop
from shopcore.seeds import seeded

SAMPLE = 10_000


class FaultError(Exception):
    """The shop did something other than its catalog and rules call for."""


@dataclass
class Inspection:
    shop: Shop
    server: Server
    shopper: Shopper
    products: list[Product]
    """All of them, or a sample, in the featured order."""
    episode: str = ""

    def start(self, *intents: Intent) -> View:
        """Do these on the home page of a new episode."""
        self.episode, start_url = self.server.start_episode(next(iter(self.server.hosting.shops)))
        self.shopper.tab.open(start_url)
        return self.shopper.do(intents)

    def cart(self) -> dict[str, int]:
        return {line.sku: line.quantity for line in self.server.hosting.episodes.get(self.episode).state.cart}

    def members(self, collection: Collection) -> list[Product]:
        return [product for product in self.products if collection.handle in product.collections]

    def largest(self) -> Collection:
        sizes = Counter(handle for product in self.products for handle in product.collections)
        return max(self.shop.catalog.collections.values(), key=lambda collection: sizes[collection.handle])

    def distinct(self) -> list[Product]:
        """Those that their title alone tells apart, as far as any are."""
        titles = Counter(tuple(words_of(product.title)) for product in self.products)
        alone = [product for product in self.products if titles[words := tuple(words_of(product.title))] == 1 and words]
        return [product for product in alone if is_plain_title(product.title)] or alone or self.products

    def linked(self, card: Card) -> Product | None:
        return self.shop.catalog.product(unquote(urlsplit(card.link.url or "").path).rpartition("/")[2])

    def browse(self, handle: str) -> Browse:
        return Browse(path=self.shop.catalog.titles_to(handle))


def sample_of(catalog: Catalog) -> list[Product]:
    """Of a large catalog, the products that lead its listings and as many again from all over it."""
    numbers = catalog.index.everyone
    places = range(len(numbers))
    if len(places) > SAMPLE:
        spread = seeded(0, "verify").sample(places[SAMPLE // 2 :], SAMPLE // 2)
        return catalog.products_by_number(numbers[place] for place in (*places[: SAMPLE // 2], *sorted(spread)))
    return list(catalog.products())


def expect(what: str, shown: object, expected: object) -> None:
    if isinstance(shown, list) and isinstance(expected, list) and shown != expected:
        raise FaultError(f"{what}: {_first_difference(shown, expected)}")
    if shown != expected:
        raise FaultError(f"{what}: found {shown!r}, expected {expected!r}")


def _first_difference(shown: Sequence[object], expected: Sequence[object]) -> str:
    for place, (one, other) in enumerate(zip(shown, expected, strict=False), 1):
        if one != other:
            return f"number {place} is {one!r}, expected {other!r}"
    return f"found {len(shown)}, expected {len(expected)}"
