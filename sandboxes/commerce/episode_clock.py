"""An episode's clock. It moves only when it is told to, and all that falls due on the way happens in order."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from shoptwin.sandboxes.commerce.card_payments import refund_order
from shoptwin.sandboxes.commerce.commerce_records import Order, Return
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import adjust_stock, change_price_or_stock
from shoptwin.sandboxes.commerce.order_returns import send_replacement
from shoptwin.sandboxes.commerce.price_watches import process_open_watches
from shoptwin.sandboxes.shop import Shop

LAST_YEAR = 2098


class _ScheduledCommerceEvent(NamedTuple):
    """The next thing that happens to a variant, an order or a return, and when."""

    at: datetime
    apply: Callable[[CommerceState], CommerceState]


def advance_clock(shop: Shop, state: CommerceState, by: timedelta) -> CommerceState:
    """Move the clock on. Orders ship and arrive, returns are handled, prices change and watches are checked."""
    time_left = datetime(LAST_YEAR + 1, 1, 1, tzinfo=UTC) - state.now
    if not timedelta(0) <= by <= time_left:
        raise ShopRefusedError(f"the clock only goes forward, and no further than the end of {LAST_YEAR}")
    until = state.now + by
    state = process_open_watches(shop, state)
    while True:
        step = min(_scheduled_steps(shop, state), key=lambda step: step.at, default=None)
        if step is None or step.at > until:
            break
        state = state.with_changes(now=max(state.now, step.at))
        state = step.apply(state)
        state = process_open_watches(shop, state)
    return state.with_changes(now=until).with_event("clock", seconds=by.total_seconds())


def _scheduled_steps(shop: Shop, state: CommerceState) -> Iterator[_ScheduledCommerceEvent]:
    if state.changes:
        yield _ScheduledCommerceEvent(state.changes[0].at, partial(_apply_next_variant_change, shop))
    for order in state.orders:
        if order.status == "placed":
            yield _ScheduledCommerceEvent(order.shipped_at, partial(_set_order_status, order, "shipped"))
        elif order.status == "shipped":
            yield _ScheduledCommerceEvent(order.delivered_at, partial(_set_order_status, order, "delivered"))
        for order_return in order.returns:
            if order_return.status == "requested":
                yield _ScheduledCommerceEvent(
                    order_return.received_at, partial(_receive_return, shop, order, order_return)
                )
            elif order_return.status == "received":
                yield _ScheduledCommerceEvent(
                    order_return.completed_at, partial(_complete_return, shop, order, order_return)
                )


def _apply_next_variant_change(shop: Shop, state: CommerceState) -> CommerceState:
    change = state.changes[0]
    state = state.with_changes(changes=state.changes[1:])
    return change_price_or_stock(shop, state, change.sku, change.price, change.stock)


def _set_order_status(order: Order, status: str, state: CommerceState) -> CommerceState:
    state = state.with_order(order.model_copy(update={"status": status}))
    return state.with_event(f"order_{status}", order=order.number)


def _receive_return(shop: Shop, order: Order, order_return: Return, state: CommerceState) -> CommerceState:
    """Put the goods back in stock unless they are faulty, and send those that they are exchanged for."""
    order = _with_return_status(order, order_return, "received")
    state = state.with_event("return_received", order=order.number, number=order_return.number)
    if order_return.reason != "faulty":
        for line in order_return.lines:
            state = adjust_stock(shop, state, line.sku, line.quantity)
    return send_replacement(shop, state.with_order(order), order, order_return)


def _complete_return(shop: Shop, order: Order, order_return: Return, state: CommerceState) -> CommerceState:
    order = _with_return_status(order, order_return, "completed")
    state = state.with_event("return_completed", order=order.number, number=order_return.number)
    return refund_order(shop, state, order, order_return.refund)


def _with_return_status(order: Order, changed: Return, status: str) -> Order:
    returns = []
    for order_return in order.returns:
        if order_return is changed:
            order_return = order_return.model_copy(update={"status": status})
        returns.append(order_return)
    return order.model_copy(update={"returns": tuple(returns)})
