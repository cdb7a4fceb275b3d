"""Changing the cart."""

from dataclasses import dataclass

from sandboxes.catalog.records import Product, Variant
from sandboxes.commerce.goods import Goods
from sandboxes.commerce.state import Cart, CartLine, RefusedError, State
from sandboxes.shop import Shop

MAX_LINES = 100


@dataclass(frozen=True)
class Line:
    product: Product
    variant: Variant
    quantity: int

    @property
    def total(self) -> int:
        return self.variant.price * self.quantity

    @property
    def problem(self) -> str | None:
        """Being in a cart reserves nothing, so the stock may have fallen since."""
        stock = self.variant.stock
        if self.quantity <= stock:
            return None
        return f"Sorry, we only have {stock} in stock." if stock > 0 else "Sorry, that is sold out."


def lines_of(shop: Shop, state: State) -> tuple[Line, ...]:
    goods = Goods(shop, state)
    return tuple(Line(*goods.variant(line.sku), line.quantity) for line in state.cart)


def quantity_of(cart: Cart, sku: str) -> int:
    return sum(line.quantity for line in cart if line.sku == sku)


def add(shop: Shop, state: State, sku: str, quantity: int) -> State:
    if quantity < 1:
        raise RefusedError("Choose a quantity of 1 or more.")
    changed = _with_quantity(shop, state, sku, quantity_of(state.cart, sku) + quantity)
    return changed.logged("cart_add", sku=sku, quantity=quantity)


def set_quantity(shop: Shop, state: State, sku: str, quantity: int) -> State:
    """A quantity of 0 removes the line."""
    if not quantity_of(state.cart, sku):
        raise RefusedError("That item has already been removed.")
    return _with_quantity(shop, state, sku, quantity).logged("cart_update", sku=sku, quantity=quantity)


def _with_quantity(shop: Shop, state: State, sku: str, quantity: int) -> State:
    """Lines keep their order."""
    most = shop.spec.policies.max_quantity
    if problem := Line(*Goods(shop, state).variant(sku), quantity).problem:
        raise RefusedError(problem)
    if not 0 <= quantity <= most:
        raise RefusedError(f"Choose a quantity from 1 to {most}.")
    quantities = {line.sku: line.quantity for line in state.cart} | {sku: quantity}
    cart = tuple(CartLine(sku=each, quantity=count) for each, count in quantities.items() if count)
    if len(cart) > MAX_LINES:
        raise RefusedError(f"An order can hold at most {MAX_LINES} different items.")
    return state.but(cart=cart)
