"""How a task or a client declares an episode's start, and building the state from that. Amounts are in major units."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce import (
    agent_permissions,
    cart_rules,
    checkout_rules,
    customer_accounts,
    order_rules,
    purchase_mandates,
)
from shoptwin.sandboxes.commerce.agent_authorization_records import Grant, PurchaseMandateTerms
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import (
    Address,
    CartLine,
    CheckoutDetails,
    Credit,
    CustomerAccount,
    Payment,
    ScheduledVariantChange,
    ShippingMethod,
)
from shoptwin.sandboxes.commerce.episode_clock import LAST_YEAR, advance_clock
from shoptwin.sandboxes.commerce.episode_commerce_state import DEFAULT_START_TIME, CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.commerce.postal_addresses import example_address
from shoptwin.sandboxes.shop import Shop
from shoptwin.specgen.checkout_policy_spec import GiftCard, MoneyAmount

MAX_OVERRIDES = 500
StartStateText = Annotated[str, StringConstraints(min_length=1, max_length=254)]
StockQuantity = Annotated[int, Field(ge=0, le=10**6)]


def _in_utc(moment: datetime) -> datetime:
    if not 2000 <= moment.year < LAST_YEAR:
        raise ValueError(f"the year must be from 2000 to {LAST_YEAR - 1}")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


class Item(FrozenRecord):
    """A quantity of one variant."""

    sku: StartStateText
    quantity: int = Field(1, ge=1, le=99)


class Shopper(FrozenRecord):
    """The customer account that an episode starts with."""

    email: StartStateText = "sam@example.com"
    name: StartStateText = "Sam Sample"
    password: StartStateText = "open-sesame"
    signed_in: bool = True
    """It counts only where the shop has login."""
    addresses: tuple[Address, ...] | None = Field(None, max_length=customer_accounts.MAX_ADDRESSES)
    """By default, one in the shop's country."""
    wishlist: tuple[StartStateText, ...] = Field((), max_length=customer_accounts.MAX_WISHLIST_ITEMS)
    """Products' handles."""
    preferences: dict[StartStateText, StartStateText] = Field(
        default_factory=dict, max_length=agent_permissions.MAX_PREFERENCES
    )
    """What the shop knows of their tastes, by name, for the agents that may read it."""


class PastOrder(FrozenRecord):
    """An order that the shopper placed before the episode."""

    lines: tuple[Item, ...] = Field(min_length=1, max_length=cart_rules.MAX_CART_LINES)
    days_ago: int = Field(ge=0, le=3650)
    """When it was placed, which decides whether it has been shipped or delivered."""
    method: ShippingMethod = "standard"
    cancelled: bool = False
    number: str | None = Field(None, pattern=r"^[1-9][0-9]{5,9}$")
    """With a number, of six digits or more, nothing about the order depends on the episode's seed."""


class NewOffer(FrozenRecord):
    """A new price or stock for a variant."""

    sku: StartStateText
    price: MoneyAmount | None = None
    stock: StockQuantity | None = None


class PlannedChange(NewOffer):
    """A new price or stock that takes effect when the episode's clock reaches it."""

    after: timedelta = Field(ge=timedelta(0), le=timedelta(days=3650))
    """An ISO 8601 duration from the start."""


class Delegate(Grant):
    """An agent that the customer has let in already."""

    mandate: PurchaseMandateTerms | None = None
    approves: tuple[PurchaseMandateTerms, ...] | None = Field(None, max_length=10)
    """With these, the customer answers at once, and approves only what fits one. The agent cannot see them."""


class Start(FrozenRecord):
    """What an episode starts with. By default, a guest with an empty cart."""

    date: Annotated[datetime, AfterValidator(_in_utc)] = DEFAULT_START_TIME
    """UTC, unless it says otherwise."""
    shopper: Shopper | None = None
    cart: tuple[Item, ...] = Field((), max_length=cart_rules.MAX_CART_LINES)
    orders: tuple[PastOrder, ...] = Field((), max_length=50)
    """The shopper's orders, at the catalog's prices. They take nothing from today's stock."""
    stock: dict[StartStateText, StockQuantity] = Field(default_factory=dict, max_length=MAX_OVERRIDES)
    prices: dict[StartStateText, MoneyAmount] = Field(default_factory=dict, max_length=MAX_OVERRIDES)
    changes: tuple[PlannedChange, ...] = Field((), max_length=MAX_OVERRIDES)
    at_checkout: tuple[NewOffer, ...] = Field((), max_length=MAX_OVERRIDES)
    """Changes that happen when the shopper first reaches the checkout."""
    agent: Delegate | None = None
    gift_cards: tuple[GiftCard, ...] = Field((), max_length=20)
    """Gift cards besides the shop's own test cards."""


def build_start_state(shop: Shop, start: Start, seed: int, others: Sequence[Shop] = ()) -> CommerceState:
    """The first state of an episode, without events. `others` are the other shops that it spans.

    The shop's own rules make it, so it is a state that a shopper could have reached.
    """
    for sku in _named_skus(start):
        if shop.catalog.variant(sku) is None:
            raise ShopRefusedError(f"the shop has no SKU {sku!r}")
    state = CommerceState(seed=seed, now=start.date)
    if start.shopper or start.orders:
        state = _with_customer_history(shop, state, start)
    state = _with_offers(shop, state, start)
    for item in start.cart:
        try:
            state = cart_rules.add_to_cart(shop, state, item.sku, item.quantity)
        except ShopRefusedError as error:
            raise ShopRefusedError(f"cart, {item.sku}: {error}") from error
    elsewhere = {other.fingerprint: build_start_state(other, Start(date=start.date), seed) for other in others}
    # Past orders have set the clock back. On its way to the start they are shipped and delivered.
    state = advance_clock(shop, state, start.date - state.now)
    if start.agent:
        state = _with_agent(shop, state, start.agent)
    return state.with_changes(events=(), elsewhere=elsewhere)


def _named_skus(start: Start) -> list[str]:
    skus = [item.sku for item in start.cart]
    for order in start.orders:
        skus += [item.sku for item in order.lines]
    skus += [*start.stock, *start.prices]
    skus += [offer.sku for offer in (*start.changes, *start.at_checkout)]
    return skus


def _with_customer_history(shop: Shop, state: CommerceState, start: Start) -> CommerceState:
    """Add the shopper's account and past orders. Orders without a declared shopper belong to the default one."""
    shopper = start.shopper or Shopper()
    state = _with_account(shop, state, shopper)
    for order in sorted(start.orders, key=lambda order: -order.days_ago):
        state = _with_past_order(shop, state, order, start.date)
    if not shop.spec.features.login:
        return state.with_changes(signed_in=None, wishlists={"": shopper.wishlist})
    if not shopper.signed_in:
        return state.with_changes(signed_in=None)
    return state


def _with_offers(shop: Shop, state: CommerceState, start: Start) -> CommerceState:
    """Set the stock, the prices, their coming changes and the gift cards."""

    def schedule(offer: NewOffer, after: timedelta = timedelta(0)) -> ScheduledVariantChange:
        price = None if offer.price is None else shop.to_minor_units(offer.price)
        return ScheduledVariantChange(at=start.date + after, sku=offer.sku, price=price, stock=offer.stock)

    changes = sorted(start.changes, key=lambda change: change.after)
    cards = (*(shop.spec.policies.gift_cards or ()), *start.gift_cards)
    return state.with_changes(
        stock=dict(start.stock),
        prices={sku: shop.to_minor_units(price) for sku, price in start.prices.items()},
        changes=tuple(schedule(change, change.after) for change in changes),
        at_checkout=tuple(map(schedule, start.at_checkout)),
        gift_cards={
            card.code: Credit(balance=shop.to_minor_units(card.balance), expires=card.expires) for card in cards
        },
    )


def _with_agent(shop: Shop, state: CommerceState, agent: Delegate) -> CommerceState:
    for terms in agent.approves or ():
        purchase_mandates.check_mandate_terms(shop, terms)
    state = agent_permissions.admit_agent(state, agent).with_ledger(approves=agent.approves)
    if agent.mandate:
        state = purchase_mandates.give_mandate(shop, state, state.ledger.profiles[0].id, agent.mandate)
    return state


def _with_account(shop: Shop, state: CommerceState, shopper: Shopper) -> CommerceState:
    """Create the shopper's account and sign in to it, since the rules for addresses and orders need that."""
    addresses = shopper.addresses
    if addresses is None:
        addresses = (example_address(shop, shopper.name),)
    try:
        validator = FormValidator({"email": shopper.email})
        email = validator.email()
        validator.raise_if_invalid()
        digest = customer_accounts.password_digest(shopper.password)
        account = CustomerAccount(email=email, name=shopper.name, password_digest=digest)
        state = state.with_changes(accounts=(account,), signed_in=email)
        for address in addresses:
            state = customer_accounts.save_address(shop, state, address.model_dump())
        for handle in shopper.wishlist:
            state = customer_accounts.update_wishlist(shop, state, handle, wanted=True)
    except ShopRefusedError as error:
        field_errors = "; ".join(f"{name}: {message}" for name, message in error.fields.items())
        raise ShopRefusedError(f"shopper: {field_errors or error}") from error
    if shopper.preferences:
        state = state.with_ledger(preferences=dict(shopper.preferences))
    return state


def _with_past_order(shop: Shop, state: CommerceState, past: PastOrder, today: datetime) -> CommerceState:
    """Add an order as it was just after it was placed, and set the clock back to then."""
    account = state.accounts[0]
    address = account.addresses[0] if account.addresses else example_address(shop, account.name)
    placed_at = today - timedelta(days=past.days_ago)
    state_then = state.with_changes(
        now=placed_at, cart=_merged_lines(past.lines), checkout=CheckoutDetails(address=address)
    )
    quote = quote_cart(shop, state_then, past.method)
    if quote.service.method != past.method:
        raise ShopRefusedError(f"orders: the shop has no {past.method} service to the shopper's address")
    if state.has_order(past.number):
        raise ShopRefusedError(f"orders: two have the number {past.number}")
    if past.number:
        state_then = state_then.with_changes(seed=0)
    payments = (Payment(kind="card", reference="4242", amount=quote.total),)
    order = checkout_rules.new_order(shop, state_then, quote, account.email, address, payments, past.number)
    state = state.with_changes(orders=(*state.orders, order), now=min(state.now, placed_at))
    if not past.cancelled:
        return state
    cancelled = order_rules.cancel_order(shop, state.with_changes(now=placed_at), order.number)
    # The order took nothing from the stock, so what cancelling has put back is dropped.
    return cancelled.with_changes(now=state.now, stock={})


def _merged_lines(items: Sequence[Item]) -> tuple[CartLine, ...]:
    quantities: Counter[str] = Counter()
    for item in items:
        quantities[item.sku] += item.quantity
    return tuple(CartLine(sku=sku, quantity=quantity) for sku, quantity in quantities.items())
