"""Returns of delivered orders, for a refund or in exchange for another variant."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from shoptwin.sandboxes.catalog.catalog_records import Variant
from shoptwin.sandboxes.commerce.checkout_rules import schedule_shipment
from shoptwin.sandboxes.commerce.commerce_records import Order, OrderLine, Payment, Return, ReturnLine, ReturnReason
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog, adjust_stock
from shoptwin.sandboxes.commerce.order_rules import get_visible_order
from shoptwin.sandboxes.commerce.shipping_rules import shipping_options
from shoptwin.sandboxes.shop import Shop

MAX_EXCHANGE_OPTIONS = 10_000
"""How many variants the lines of one order list in all, to be exchanged for."""
RETURN_TRANSIT_TIME = timedelta(days=3)
"""How long a return takes to reach the shop."""
MAX_RETURNS = 20
RETURN_REASON_LABELS: dict[ReturnReason, str] = {
    "unwanted": "I changed my mind",
    "size": "Wrong size or fit",
    "not_as_described": "Not as I expected",
    "faulty": "Faulty or damaged",
}


def last_return_day(shop: Shop, order: Order) -> date:
    """The last day on which a return can be requested, counted from the delivery."""
    return order.delivered_at.date() + timedelta(days=shop.spec.policies.returns.days)


def why_not_returnable(shop: Shop, state: CommerceState, order: Order) -> str | None:
    """Why nothing of the order can be sent back now, or None if something can."""
    if order.status != "delivered":
        return "Only an order that has been delivered can be sent back."
    last_day = last_return_day(shop, order)
    if state.now.date() > last_day:
        return f"The last day for sending it back was {shop.format_day(last_day)}."
    if len(order.returns) >= MAX_RETURNS:
        return f"An order can have at most {MAX_RETURNS} returns."
    if not any(unreturned_quantity(order, line) for line in order.lines):
        return "All of it has been sent back."
    return None


def unreturned_quantity(order: Order, line: OrderLine) -> int:
    """How many units of an order's line are in none of its returns."""
    quantity = line.quantity
    for order_return in order.returns:
        quantity -= sum(returned.quantity for returned in order_return.lines if returned.sku == line.sku)
    return quantity


def exchange_options(shop: Shop, state: CommerceState, order: Order) -> dict[str, list[Variant]]:
    """By the SKU of each line, the variants to offer in exchange: those in stock that the catalog prices alike.

    The lines share `MAX_EXCHANGE_OPTIONS`. Where a line has more than its share, it gets those nearest in the catalog.
    """
    if not shop.spec.policies.returns.exchanges:
        return {line.sku: [] for line in order.lines}
    unchanged_catalog = EpisodeProductCatalog(shop, CommerceState())
    episode_catalog = EpisodeProductCatalog(shop, state)
    max_per_line = MAX_EXCHANGE_OPTIONS // len(order.lines)
    # A product may have thousands of variants and be on many lines, so each product is gone through once.
    positions_by_product: dict[int, dict[int, list[int]]] = {}
    position_by_sku: dict[str, int] = {}
    options = {}
    for line in order.lines:
        product, bought = unchanged_catalog.variant(line.sku)
        current_variants = episode_catalog.with_episode_changes(product).variants
        if product.number not in positions_by_product:
            position_by_sku |= {sku: position for position, sku in enumerate(product.by_sku)}
            positions_by_product[product.number] = _in_stock_positions_by_price(product.variants, current_variants)
        positions = positions_by_product[product.number][bought.price]
        nearest = _window_around(positions, position_by_sku[line.sku], max_per_line)
        options[line.sku] = [current_variants[position] for position in nearest]
    return options


def request_return(
    shop: Shop, state: CommerceState, number: str, lines: Sequence[ReturnLine], reason: str
) -> CommerceState:
    """Book a return for an order, and set aside the stock for its exchanges. Lines with no units are ignored."""
    order = get_visible_order(state, number)
    policy = shop.spec.policies.returns
    lines = [line for line in lines if line.quantity]
    if objection := why_not_returnable(shop, state, order):
        raise ShopRefusedError(objection)
    skus = {line.sku for line in lines}
    if not lines or len(skus) < len(lines):
        raise ShopRefusedError("Choose how many of each item to send back.")
    return_reason = _parse_reason(reason)
    worths = []
    refundable = 0
    for returned in lines:
        ordered = _returnable_line(shop, order, returned, return_reason)
        worth = _worth_of(order, ordered, returned.quantity)
        worths.append(worth)
        if returned.exchange_for is None:
            refundable += worth
        elif _can_exchange(shop, state, ordered.sku, returned.exchange_for, returned.quantity):
            state = adjust_stock(shop, state, returned.exchange_for, -returned.quantity)
        else:
            raise ShopRefusedError(f"{ordered.title} cannot be exchanged for that. Send it back and order again.")
    fee = 0 if return_reason == "faulty" else min(refundable, shop.to_minor_units(policy.fee))
    received_at = state.now + RETURN_TRANSIT_TIME
    order_return = Return(
        number=f"{number}-R{len(order.returns) + 1}",
        lines=tuple(lines),
        reason=return_reason,
        worths=tuple(worths),
        fee=fee,
        refund=refundable - fee,
        received_at=received_at,
        completed_at=received_at + timedelta(days=policy.refund_days),
    )
    state = state.with_order(order.model_copy(update={"returns": (*order.returns, order_return)}))
    details = order_return.model_dump(include={"number", "lines", "reason"}, mode="json")
    return state.with_event("return_requested", order=number, refund=shop.to_major_text(order_return.refund), **details)


def send_replacement(shop: Shop, state: CommerceState, order: Order, order_return: Return) -> CommerceState:
    """Send the variants that a return asks for in exchange, if any.

    They make an order of their own, paid for by what came back, so that they can be tracked and returned in turn.
    """
    lines = _replacement_lines(shop, state, order, order_return)
    if not lines:
        return state
    # The exchange for the return 12345-R2 is the order 12345-X2.
    _, _, return_count = order_return.number.rpartition("R")
    number = f"{order.number}-X{return_count}"
    worth = sum(line.paid for line in lines)
    standard_service = shipping_options(shop, order.address.country, 0, state.now, free=True)[0]
    replacement = Order(
        number=number,
        replaces=order_return.number,
        email=order.email,
        address=order.address,
        method="standard",
        lines=lines,
        code=None,
        subtotal=worth,
        discounts=(),
        shipping=0,
        fees=(),
        tax=0,
        tax_included=False,
        total=worth,
        payments=(Payment(kind="exchange", reference=order.number, amount=worth),),
        **schedule_shipment(shop, state, number, standard_service),
    )
    state = state.with_changes(orders=(*state.orders, replacement))
    if order.number in state.opened_orders:
        state = state.with_changes(opened_orders=(*state.opened_orders, number))
    return state.with_event("replacement_ordered", order=number, replaces=order_return.number)


def _in_stock_positions_by_price(
    catalog_variants: Sequence[Variant], current_variants: Sequence[Variant]
) -> dict[int, list[int]]:
    """The positions of the variants that are in stock now, by their price in the catalog."""
    positions = defaultdict(list)
    for position, variant in enumerate(catalog_variants):
        if current_variants[position].stock > 0:
            positions[variant.price].append(position)
    return positions


def _window_around(positions: list[int], centre: int, size: int) -> list[int]:
    """Up to `size` neighbours among ascending positions, with `centre` as near to their middle as it can be."""
    start = bisect_left(positions, centre) - size // 2
    start = max(0, min(start, len(positions) - size))
    return positions[start : start + size]


def _parse_reason(text: str) -> ReturnReason:
    for reason in RETURN_REASON_LABELS:
        if reason == text:
            return reason
    raise ShopRefusedError("Choose a reason.", reason="Choose a reason.")


def _returnable_line(shop: Shop, order: Order, returned: ReturnLine, reason: ReturnReason) -> OrderLine:
    """The order's line that these units come from. Refuses if they cannot be sent back."""
    line = next((line for line in order.lines if line.sku == returned.sku), None)
    if line is None or not 0 < returned.quantity <= unreturned_quantity(order, line):
        raise ShopRefusedError("That is more than you have left of this order.")
    if shop.spec.policies.returns.final_sale and line.reduced and reason != "faulty":
        raise ShopRefusedError(f"{line.title} was reduced, and can come back only if it is faulty.")
    return line


def _worth_of(order: Order, line: OrderLine, quantity: int) -> int:
    """What was paid for so many more units of a line."""
    # As a difference, so that the refunds of a line add up to what it cost, odd cents included.
    unreturned = unreturned_quantity(order, line)
    worth_before = line.paid * unreturned // line.quantity
    worth_after = line.paid * (unreturned - quantity) // line.quantity
    return worth_before - worth_after


def _can_exchange(shop: Shop, state: CommerceState, bought_sku: str, wanted_sku: str, quantity: int) -> bool:
    """Whether the wanted variant is of the same product, has the same price in the catalog, and is in stock."""
    product, bought = EpisodeProductCatalog(shop, CommerceState()).variant(bought_sku)
    wanted = product.by_sku.get(wanted_sku)
    if not shop.spec.policies.returns.exchanges or wanted is None or wanted.price != bought.price:
        return False
    return EpisodeProductCatalog(shop, state).variant_alone(wanted_sku).stock >= quantity


def _replacement_lines(shop: Shop, state: CommerceState, order: Order, order_return: Return) -> tuple[OrderLine, ...]:
    """One line for each SKU that is wanted in exchange, even if several returned lines ask for it."""
    lines: dict[str, OrderLine] = {}
    for returned, worth in zip(order_return.lines, order_return.worths, strict=True):
        sku = returned.exchange_for
        if not sku:
            continue
        ordered = next(line for line in order.lines if line.sku == returned.sku)
        quantity = returned.quantity
        inscriptions = ordered.inscriptions[:quantity]
        if earlier := lines.get(sku):
            quantity += earlier.quantity
            worth += earlier.paid
            inscriptions = earlier.inscriptions + inscriptions
        variant = EpisodeProductCatalog(shop, state).variant_alone(sku)
        changes = {
            "sku": sku,
            "options": dict(variant.options),
            "quantity": quantity,
            "price": 0,
            "discount": 0,
            "paid": worth,
            "inscriptions": inscriptions,
        }
        lines[sku] = ordered.model_copy(update=changes)
    return tuple(lines.values())
