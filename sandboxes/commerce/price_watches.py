"""Price watches, which tell the customer when a variant is in stock at a price, or buy it under a mandate."""

from shoptwin.sandboxes.commerce import (
    agent_permissions,
    checkout_protocol_carts,
    checkout_rules,
    checkout_session_completion,
    checkout_sessions,
    purchase_approvals,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import Fault, PriceWatch, find_by_id, update_by_id
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import NO_SUCH_ITEM_MESSAGE, EpisodeProductCatalog
from shoptwin.sandboxes.commerce.form_validator import check_capacity
from shoptwin.sandboxes.shop import Shop

MAX_WATCHES = 100


def start_watch(
    shop: Shop, state: CommerceState, agent: str | None, sku: str, max_price: int | None, *, buy: bool
) -> CommerceState:
    """Add a watch, as the last in the ledger, and check it at once."""
    if shop.catalog.variant(sku) is None:
        raise ShopRefusedError(NO_SUCH_ITEM_MESSAGE)
    if buy and agent is None:
        raise ShopRefusedError("Only an agent buys automatically, and only under a mandate.")
    earlier = state.ledger.watches
    check_capacity(earlier, MAX_WATCHES, "watches")
    watch = PriceWatch(id=f"watch_{len(earlier) + 1}", agent=agent, sku=sku, max_price=max_price, buy=buy)
    limit = None if max_price is None else shop.to_major_text(max_price)
    state = state.with_ledger(watches=(*earlier, watch))
    state = state.with_event("watch_set", watch=watch.id, sku=sku, max_price=limit, buy=buy)
    return process_open_watches(shop, state)


def cancel_watch(state: CommerceState, watch_id: str) -> CommerceState:
    """End a watch that is still open."""
    watch = find_by_id(state.ledger.watches, watch_id)
    if watch is None or watch.status != "open":
        raise ShopRefusedError("That watch has ended.")
    state = state.with_ledger(watches=update_by_id(state.ledger.watches, watch_id, status="cancelled"))
    return state.with_event("watch_cancelled", watch=watch_id)


def process_open_watches(shop: Shop, state: CommerceState) -> CommerceState:
    """Act on each open watch whose variant is now in stock at its price."""
    for watch in state.ledger.watches:
        if watch.status == "open":
            state = _process_watch(shop, state, watch)
    return state


def _process_watch(shop: Shop, state: CommerceState, watch: PriceWatch) -> CommerceState:
    product, variant = EpisodeProductCatalog(shop, state).variant(watch.sku)
    is_too_dear = watch.max_price is not None and variant.price > watch.max_price
    if variant.stock <= 0 or is_too_dear:
        return state
    news = f"{product.title} is in stock at {shop.format_minor(variant.price)}."
    if not watch.buy:
        return _notify_customer(state, watch, "met", news)
    try:
        state = _buy(shop, state, watch)
    except ShopRefusedError as refusal:
        return _notify_customer(state, watch, "open", f"{news} It was not bought. {refusal}")
    return _notify_customer(state, watch, "bought", f"{news} It was bought, as order {state.orders[-1].number}.")


def _notify_customer(state: CommerceState, watch: PriceWatch, status: str, news: str) -> CommerceState:
    """Set a watch's status and log its news, unless that is what the customer was last told."""
    if news == watch.news:
        return state
    state = state.with_ledger(watches=update_by_id(state.ledger.watches, watch.id, status=status, news=news))
    return state.with_event("customer_told", watch=watch.id, status=status, news=news)


def _buy(shop: Shop, state: CommerceState, watch: PriceWatch) -> CommerceState:
    """Order one unit by the cheapest service that a mandate covers. The customer's own cart stays as it is."""
    agent = agent_permissions.require_active_agent(state, watch.agent or "").id
    customer_cart_id = state.ledger.current
    state = checkout_protocol_carts.start_new_cart(state)
    state, faults = checkout_protocol_carts.set_cart_lines(shop, state, {watch.sku: 1})
    for service in sorted(quote_cart(shop, state).services, key=lambda service: service.price):
        ordered, checkout_faults = _check_out(shop, state, agent, service.method)
        if checkout_faults:
            faults += checkout_faults
        elif checkout_protocol_carts.cart_exists(ordered, customer_cart_id):
            return checkout_protocol_carts.switch_to_cart(ordered, customer_cart_id)
        else:
            # The customer's cart was empty, and so was the one used for the purchase.
            return ordered
    raise ShopRefusedError(faults[0].text)


def _check_out(shop: Shop, state: CommerceState, agent: str, method: str) -> tuple[CommerceState, list[Fault]]:
    """Order the current cart through a checkout session, if a mandate covers it."""
    state = checkout_rules.set_shipping_method(shop, state, method)
    state = checkout_sessions.open_session(shop, state, agent)
    if breaches := purchase_approvals.authorize_purchase(shop, state, agent).breaches:
        return state, list(breaches)
    digest = checkout_sessions.quote_digest(quote_cart(shop, state))
    session = state.ledger.sessions[-1].model_copy(update={"shown": digest})
    payment = checkout_session_completion.PurchasePaymentDetails("success_token")
    return checkout_session_completion.complete_purchase(shop, state, session, agent, payment)
