"""The shopper's view of the catalog: each variant with the facts that its page states."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from random import Random

from pyroaring import FrozenBitMap

from shoptwin.conversations.chat_common.product_constraints import BRAND, PRICE, ProductConstraint
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.catalog.catalog_index_reader import NO_PRODUCTS
from shoptwin.sandboxes.catalog.catalog_index_writer import COLLECTION_SET, facet_set_kind
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.sourced_product_fact_cards import sourced_facts
from shoptwin.sandboxes.shop import Shop

_MAX_PEER_PRODUCTS = 40
ValuesByProductFact = dict[str, list[str]]


class VariantSnapshot(FrozenRecord):
    """One variant as it stood at some moment, so that a run can be graded without its shop."""

    sku: str
    product: str
    """The product's handle."""
    title: str
    kinds: tuple[str, ...]
    """Its type, or if it has none, its collections."""
    options: dict[str, str]
    facts: dict[str, str]
    """With the price and the brand, and without what is unknown."""
    available: bool

    @property
    def price(self) -> Decimal:
        """The price in major units."""
        return Decimal(self.facts[PRICE])

    @property
    def name(self) -> str:
        """The title with the option values, such as "Tea Mug (Red)"."""
        if not self.options:
            return self.title
        return f"{self.title} ({', '.join(self.options.values())})"

    def meets_all(self, constraints: Iterable[ProductConstraint]) -> bool:
        """Whether the variant is known to meet every constraint. An unknown fact meets none."""
        return all(constraint.met_by(self.facts) for constraint in constraints)


class CartAndOrderedItems(FrozenRecord):
    """What is in the cart and what has been ordered. An item appears once for each unit of it."""

    cart: tuple[VariantSnapshot, ...] = ()
    ordered: tuple[VariantSnapshot, ...] = ()

    def placed_for(self, closing: str) -> tuple[VariantSnapshot, ...]:
        """The items that count for a shopper whose plan closes with "order" or with "cart"."""
        return self.ordered if closing == "order" else self.cart


class ShopperCatalogView:
    """Reads a shop's catalog directly, one kind of product at a time."""

    def __init__(self, shop: Shop) -> None:
        self.shop = shop
        self.catalog = shop.catalog
        # The caches belong to the instance, so that they go when it does.
        self.vocabulary = lru_cache(maxsize=512)(self._vocabulary)
        self.peers = lru_cache(maxsize=128)(self._peers)

    def item(self, product: Product, variant: Variant) -> VariantSnapshot:
        """A snapshot of one variant, with the price and stock that the given records have."""
        facts = {fact.name: fact.value for fact in sourced_facts(self.shop, product, variant) if fact.value}
        facts[PRICE] = self.shop.to_major_text(variant.price)
        if product.brand:
            facts[BRAND] = product.brand
        return VariantSnapshot(
            sku=variant.sku,
            product=product.handle,
            title=product.title,
            kinds=self.kinds_of(product),
            options=dict(variant.options),
            facts=facts,
            available=variant.stock > 0,
        )

    def items(self, products: Iterable[Product]) -> list[VariantSnapshot]:
        """Snapshots of the products' variants that are in stock."""
        items = []
        for product in products:
            items += [self.item(product, variant) for variant in product.in_stock]
        return items

    def item_by_sku(self, state: CommerceState, sku: str) -> VariantSnapshot:
        """A snapshot of one variant, with the price and stock that it has in an episode."""
        product, variant = EpisodeProductCatalog(self.shop, state).variant(sku)
        return self.item(product, variant)

    def holdings(self, state: CommerceState) -> CartAndOrderedItems:
        """An episode's cart and orders. An order counts even if it was then cancelled."""
        cart = []
        for cart_line in state.cart:
            cart += [self.item_by_sku(state, cart_line.sku)] * cart_line.quantity
        ordered = []
        for order in state.orders:
            for order_line in order.lines:
                ordered += [self.item_by_sku(state, order_line.sku)] * order_line.quantity
        return CartAndOrderedItems(cart=tuple(cart), ordered=tuple(ordered))

    def kinds_of(self, product: Product) -> tuple[str, ...]:
        """A product's type, or if it has none, the titles of its collections in lower case."""
        if product.type:
            return (product.type,)
        return tuple(self.catalog.collections[handle].title.lower() for handle in product.collections)

    def members(self, kind: str) -> FrozenBitMap:
        """The numbers of the products of this type, or else of those in the collections with this title."""
        index = self.catalog.index
        if of_type := index.sets(facet_set_kind("type")).get(kind.capitalize()):
            return of_type
        handles = [handle for handle, each in self.catalog.collections.items() if each.title.lower() == kind]
        return NO_PRODUCTS.union(*(index.members(COLLECTION_SET, handle) for handle in handles))

    def sample(self, kind: str, size: int) -> list[Product]:
        """At most `size` products of a kind, in the catalog's order. The same call always gives the same ones."""
        members = self.members(kind)
        positions = sorted(Random(0).sample(range(len(members)), min(size, len(members))))
        products = self.catalog.products_by_number(members[position] for position in positions)
        return [product for product in products if kind in self.kinds_of(product)]

    def _peers(self, kind: str) -> Sequence[VariantSnapshot]:
        """The variants of a kind that are in stock. Of a kind with very many products, only a sample is read."""
        return self.items(self.sample(kind, _MAX_PEER_PRODUCTS))

    def _vocabulary(self, kind: str) -> ValuesByProductFact:
        """The facts that the peers of a kind have, each with its distinct values."""
        values_by_key: dict[str, dict[str, None]] = defaultdict(dict)
        for item in self.peers(kind):
            for key, value in item.facts.items():
                values_by_key[key][value] = None
        return {key: list(values) for key, values in values_by_key.items()}
