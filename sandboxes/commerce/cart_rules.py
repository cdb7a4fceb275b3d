"""Adding to the cart, changing its quantities, and looking its lines up in the catalog."""

from dataclasses import dataclass

from pydantic import JsonValue

from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.commerce.commerce_records import CartLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.shop import Shop

MAX_CART_LINES = 100
MAX_INSCRIPTION_LENGTH = 40


@dataclass(frozen=True)
class ResolvedCartLine:
    """A cart line with its product and variant, at the episode's prices and stock."""

    product: Product
    variant: Variant
    quantity: int
    inscriptions: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        """The price of the line before discounts and tax."""
        return self.variant.price * self.quantity

    @property
    def problem(self) -> str | None:
        """Why the line cannot be ordered, if so. A cart reserves nothing, so the stock may have fallen."""
        return _shortage_message(self.variant, self.quantity)


def resolve_cart_lines(shop: Shop, state: CommerceState) -> tuple[ResolvedCartLine, ...]:
    """Look up the product and the variant of each line of the cart."""
    catalog = EpisodeProductCatalog(shop, state)
    lines = []
    for line in state.cart:
        product, variant = catalog.variant(line.sku)
        lines.append(ResolvedCartLine(product, variant, line.quantity, line.inscriptions))
    return tuple(lines)


def add_to_cart(shop: Shop, state: CommerceState, sku: str, quantity: int, inscription: str = "") -> CommerceState:
    """Add units of a variant, to its line if it has one already. Each of them gets the inscription."""
    if quantity < 1:
        raise ShopRefusedError("Choose a quantity of 1 or more.")
    line = _line_for(state, sku)
    new_quantity = line.quantity + quantity
    _check_quantity(shop, state, sku, new_quantity)
    inscriptions = line.inscriptions
    event: dict[str, JsonValue] = {"sku": sku, "quantity": quantity}
    if inscription:
        inscriptions += (inscription,) * quantity
        event["inscription"] = inscription
    state = _with_line(state, CartLine(sku=sku, quantity=new_quantity, inscriptions=inscriptions))
    return state.with_event("cart_add", **event)


def set_quantity(shop: Shop, state: CommerceState, sku: str, quantity: int) -> CommerceState:
    """Change a line's quantity, or remove it with 0. New units get an inscription if all the others have the same."""
    line = _line_for(state, sku)
    if not line.quantity:
        raise ShopRefusedError("That item has already been removed.")
    _check_quantity(shop, state, sku, quantity)
    first_inscription = line.inscriptions[:1]
    all_alike = line.inscriptions == first_inscription * line.quantity
    inscriptions = first_inscription * quantity if all_alike else line.inscriptions[:quantity]
    state = _with_line(state, CartLine(sku=sku, quantity=quantity, inscriptions=inscriptions))
    return state.with_event("cart_update", sku=sku, quantity=quantity)


def _line_for(state: CommerceState, sku: str) -> CartLine:
    """The cart's line for a SKU, or else an empty one."""
    for line in state.cart:
        if line.sku == sku:
            return line
    return CartLine(sku=sku, quantity=0)


def _check_quantity(shop: Shop, state: CommerceState, sku: str, quantity: int) -> None:
    variant = EpisodeProductCatalog(shop, state).variant_alone(sku)
    if message := _shortage_message(variant, quantity):
        raise ShopRefusedError(message)
    max_quantity = shop.spec.policies.max_quantity
    if not 0 <= quantity <= max_quantity:
        raise ShopRefusedError(f"Choose a quantity from 1 to {max_quantity}.")


def _shortage_message(variant: Variant, quantity: int) -> str | None:
    if quantity <= variant.stock:
        return None
    if variant.stock > 0:
        return f"Sorry, we only have {variant.stock} in stock."
    return "Sorry, that is sold out."


def _with_line(state: CommerceState, changed: CartLine) -> CommerceState:
    """Add, replace or remove the line for a SKU. The lines keep their order."""
    lines = {line.sku: line for line in (*state.cart, changed)}
    cart = tuple(line for line in lines.values() if line.quantity)
    if len(cart) > MAX_CART_LINES:
        raise ShopRefusedError(f"An order can hold at most {MAX_CART_LINES} different items.")
    return state.with_changes(cart=cart)
