"""What every check works with: the served shop, a shopper in a tab, and the catalog as plain lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from explorer.driver.chromium import Shopper
from explorer.driver.intents import Browse, Intent
from explorer.page.view import View
from sandboxes.catalog.records import Collection, Product
from sandboxes.server import Server
from sandboxes.shop import Shop


class FaultError(Exception):
    """The shop did something other than its catalog and rules call for."""


@dataclass
class Inspection:
    shop: Shop
    server: Server
    shopper: Shopper
    products: list[Product]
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
        return max(self.shop.catalog.collections.values(), key=lambda collection: len(self.members(collection)))

    def browse(self, handle: str) -> Browse:
        return Browse(path=self.shop.catalog.titles_to(handle))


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
