"""The carts that the checkout protocols address by id.

The one that was changed last is the state's own, which the storefront shows and a verdict reads. The ledger keeps the
others.
"""

from collections.abc import Mapping, Sequence

from shoptwin.sandboxes.commerce import cart_rules, promotion_rules
from shoptwin.sandboxes.commerce.agent_authorization_records import Fault, SetAsideCart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.form_validator import check_capacity
from shoptwin.sandboxes.commerce.promotion_rules import DiscountCodeRefusedError
from shoptwin.sandboxes.shop import Shop

MAX_STORED_CARTS = 100


def current_cart_contents(state: CommerceState) -> SetAsideCart:
    """The state's own lines, discount code and checkout details, in the form that is put aside."""
    return SetAsideCart(cart=state.cart, code=state.code, checkout=state.checkout)


def with_cart_contents(state: CommerceState, contents: SetAsideCart) -> CommerceState:
    """Overwrite the state's own lines, discount code and checkout details."""
    return state.with_changes(cart=contents.cart, code=contents.code, checkout=contents.checkout)


def cart_exists(state: CommerceState, cart_id: str) -> bool:
    """Whether the id is that of the current cart, or of one that has been put aside."""
    return cart_id == state.ledger.current or cart_id in state.ledger.baskets


def switch_to_cart(state: CommerceState, cart_id: str) -> CommerceState:
    """Make an existing cart the current one, and put the current one aside."""
    if cart_id == state.ledger.current:
        return state
    stored = _all_carts(state)
    state = with_cart_contents(state, stored.pop(cart_id))
    return state.with_ledger(baskets=stored, current=cart_id)


def start_new_cart(state: CommerceState) -> CommerceState:
    """Make the current cart an empty one. The one before is put aside with its id, unless it is unused."""
    ledger = state.ledger
    has_session = any(session.basket == ledger.current for session in ledger.sessions)
    if not state.cart and not has_session:
        return state
    check_capacity(ledger.baskets, MAX_STORED_CARTS, "carts")
    stored = _all_carts(state)
    state = state.with_changes(ledger=ledger.with_new_cart()).with_ledger(baskets=stored)
    return with_cart_contents(state, SetAsideCart()).with_event("cart_put_aside", cart=ledger.current)


def discard_cart(state: CommerceState, cart_id: str) -> CommerceState:
    """Delete a cart. If it is the current one, an empty cart with a new id takes its place."""
    if cart_id == state.ledger.current:
        state = with_cart_contents(state, SetAsideCart()).with_changes(ledger=state.ledger.with_new_cart())
    stored = {key: cart for key, cart in state.ledger.baskets.items() if key != cart_id}
    echoes = {key: fields for key, fields in state.ledger.echoes.items() if key != cart_id}
    return state.with_ledger(baskets=stored, echoes=echoes).with_event("cart_cancelled", cart=cart_id)


def set_cart_lines(
    shop: Shop, state: CommerceState, quantities: Mapping[str, int]
) -> tuple[CommerceState, list[Fault]]:
    """Give the cart exactly these quantities, by SKU. A line whose change is refused stays, and gets a fault."""
    in_cart = {line.sku: line.quantity for line in state.cart}
    # Removals come first, since they make room for new lines.
    removals = {sku: 0 for sku in in_cart if sku not in quantities}
    faults = []
    for sku, quantity in {**removals, **quantities}.items():
        if quantity == in_cart.get(sku, 0):
            continue
        try:
            if sku in in_cart:
                state = cart_rules.set_quantity(shop, state, sku, quantity)
            else:
                state = cart_rules.add_to_cart(shop, state, sku, quantity)
        except ShopRefusedError as refusal:
            code = _line_fault_code(shop, state, sku, quantity)
            faults.append(Fault(about="lines", code=code, text=f"{sku}: {refusal}"))
    return state, faults


def apply_discount_codes(
    shop: Shop, state: CommerceState, codes: Sequence[str]
) -> tuple[CommerceState, dict[str, Fault]]:
    """Enter the first code that applies, or else remove the cart's code. Each of the others gets a fault, by code."""
    distinct_codes = {code.upper(): code for code in codes}.values()
    has_accepted = False
    faults = {}
    for code in distinct_codes:
        try:
            with_code = promotion_rules.enter_discount_code(shop, state, code)
        except DiscountCodeRefusedError as refusal:
            faults[code] = Fault(about="code", code=f"discount_code_{refusal.reason}", text=f"{code}: {refusal}")
            continue
        if has_accepted:
            text = f"{code}: An order takes one code."
            faults[code] = Fault(about="code", code="discount_code_combination_disallowed", text=text)
            continue
        has_accepted = True
        # Sending the cart's own code again logs nothing.
        if with_code.code != state.code:
            state = with_code
    if not has_accepted:
        state = promotion_rules.remove_discount_code(state)
    return state, faults


def _all_carts(state: CommerceState) -> dict[str, SetAsideCart]:
    """A new dict of the stored carts and the current one, by id."""
    return state.ledger.baskets | {state.ledger.current: current_cart_contents(state)}


def _line_fault_code(shop: Shop, state: CommerceState, sku: str, quantity: int) -> str:
    if shop.catalog.variant(sku) is None:
        return "not_found"
    if EpisodeProductCatalog(shop, state).variant_alone(sku).stock < quantity:
        return "out_of_stock"
    return "quantity_exceeded"
