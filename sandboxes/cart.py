"""The rules of the cart, as plain functions that every door to the shop calls."""

from dataclasses import dataclass

from sandboxes.catalog.records import Product, Variant
from sandboxes.shop import Shop
from shopcore.formats import Record
from shopcore.money import to_minor

MAX_QUANTITY = 99
MAX_LINES = 100


class CartError(Exception):
    """A change that the shop refuses, worded for the shopper."""


class CartLine(Record):
    sku: str
    quantity: int


Cart = tuple[CartLine, ...]


@dataclass(frozen=True)
class PricedLine:
    product: Product
    variant: Variant
    quantity: int

    @property
    def total(self) -> int:
        return self.variant.price * self.quantity


@dataclass(frozen=True)
class Totals:
    lines: tuple[PricedLine, ...]
    subtotal: int
    to_free_shipping: int | None
    """What is left to spend, or None if the shop never ships free."""


def quantity_of(cart: Cart, sku: str) -> int:
    return sum(line.quantity for line in cart if line.sku == sku)


def with_added(cart: Cart, variant: Variant, quantity: int) -> Cart:
    if quantity < 1:
        raise CartError("Choose a quantity of 1 or more.")
    return with_quantity(cart, variant, quantity_of(cart, variant.sku) + quantity)


def with_quantity(cart: Cart, variant: Variant, quantity: int) -> Cart:
    """A quantity of 0 removes the line. Lines keep their order."""
    if quantity > 0 and variant.stock <= 0:
        raise CartError("Sorry, that is sold out.")
    if quantity > variant.stock:
        raise CartError(f"Sorry, we only have {variant.stock} in stock.")
    if not 0 <= quantity <= MAX_QUANTITY:
        raise CartError(f"Choose a quantity from 1 to {MAX_QUANTITY}.")
    quantities = {line.sku: line.quantity for line in cart} | {variant.sku: quantity}
    changed = tuple(CartLine(sku=sku, quantity=count) for sku, count in quantities.items() if count)
    if len(changed) > MAX_LINES:
        raise CartError(f"An order can hold at most {MAX_LINES} different items.")
    return changed


def totals(shop: Shop, cart: Cart) -> Totals:
    lines = tuple(PricedLine(*found, line.quantity) for line in cart if (found := shop.catalog.variant(line.sku)))
    subtotal = sum(line.total for line in lines)
    threshold = shop.spec.policies.shipping.free_over
    if threshold is None:
        return Totals(lines, subtotal, None)
    return Totals(lines, subtotal, max(0, to_minor(threshold, shop.spec.market.currency) - subtotal))
