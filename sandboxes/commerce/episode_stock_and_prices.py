"""The catalog as one episode sees it, with its own stock and prices."""

from dataclasses import replace
from functools import cached_property

from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.shop import Shop

NO_SUCH_ITEM_MESSAGE = "Sorry, we do not have that item."


class EpisodeProductCatalog:
    """Looks products up in the shop's catalog, and applies the stock and prices of one state to them."""

    def __init__(self, shop: Shop, state: CommerceState) -> None:
        self.shop = shop
        self._catalog = shop.catalog
        self._stock = state.stock
        self._prices = state.prices
        self._changed_products: dict[int, Product] = {}

    @cached_property
    def changed(self) -> dict[int, Product]:
        """The products that differ from the catalog's, by number."""
        products = {}
        for sku in self._changed_skus:
            if found := self._catalog.variant(sku):
                product, _ = found
                products[product.number] = self.with_episode_changes(product)
        return products

    def with_episode_changes(self, product: Product) -> Product:
        """The product with the episode's stock and prices."""
        if product.number in self._changed_products:
            return self._changed_products[product.number]
        skus = self._changed_skus
        if not skus or product.by_sku.keys().isdisjoint(skus):
            return product
        variants = []
        for variant in product.variants:
            if variant.sku in skus:
                variant = self._with_changes(variant)
            variants.append(variant)
        product = replace(product, variants=tuple(variants))
        self._changed_products[product.number] = product
        return product

    def product(self, handle: str) -> Product | None:
        """The product with this handle, or None."""
        product = self._catalog.product(handle)
        return self.with_episode_changes(product) if product else None

    def variant(self, sku: str) -> tuple[Product, Variant]:
        """The product and the variant with this SKU. Refuses if there is none."""
        product, variant = self._look_up(sku)
        return self.with_episode_changes(product), self._with_changes(variant)

    def variant_alone(self, sku: str) -> Variant:
        """Like `variant`, but without the product, so the cost does not depend on how many variants that has."""
        _, variant = self._look_up(sku)
        return self._with_changes(variant)

    @cached_property
    def _changed_skus(self) -> set[str]:
        return self._stock.keys() | self._prices.keys()

    def _look_up(self, sku: str) -> tuple[Product, Variant]:
        found = self._catalog.variant(sku)
        if found is None:
            raise ShopRefusedError(NO_SUCH_ITEM_MESSAGE)
        return found

    def _with_changes(self, variant: Variant) -> Variant:
        price = self._prices.get(variant.sku, variant.price)
        stock = self._stock.get(variant.sku, variant.stock)
        is_on_sale = variant.compare_at and variant.compare_at > price
        return replace(variant, price=price, compare_at=variant.compare_at if is_on_sale else None, stock=stock)


def set_stock(state: CommerceState, sku: str, stock: int) -> CommerceState:
    """Set a variant's stock. If it has any, the alerts for it are sent and removed."""
    state = state.with_changes(stock=state.stock | {sku: stock})
    if stock <= 0:
        return state
    for alert in state.alerts:
        if alert.sku == sku:
            state = state.with_changes(alerts=tuple(other for other in state.alerts if other != alert))
            state = state.with_event("stock_alert_sent", sku=sku, email=alert.email)
    return state


def adjust_stock(shop: Shop, state: CommerceState, sku: str, quantity: int) -> CommerceState:
    """Add to a variant's stock. A negative quantity takes from it, down to 0."""
    stock = EpisodeProductCatalog(shop, state).variant_alone(sku).stock
    return set_stock(state, sku, max(0, stock + quantity))


def change_price_or_stock(
    shop: Shop, state: CommerceState, sku: str, price: int | None = None, stock: int | None = None
) -> CommerceState:
    """Set a variant's price or stock, and log it as a change that the shop made."""
    if price is not None:
        state = state.with_changes(prices=state.prices | {sku: price})
        state = state.with_event("price_changed", sku=sku, price=shop.to_major_text(price))
    if stock is not None:
        state = state.with_event("stock_changed", sku=sku, stock=stock)
        state = set_stock(state, sku, stock)
    return state
