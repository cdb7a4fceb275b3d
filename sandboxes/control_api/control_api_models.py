"""The bodies of the control API's requests and responses. Amounts are decimal strings in major units."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.cart_rules import resolve_cart_lines
from shoptwin.sandboxes.commerce.commerce_records import (
    Address,
    Alert,
    Charge,
    Credit,
    MinorUnits,
    Order,
    OwnReview,
    Preferences,
)
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, Event
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.sandboxes.episode_disturbances import Disturbances
from shoptwin.sandboxes.episodes.episode_store_interface import Door
from shoptwin.sandboxes.shop import Shop


class NewEpisode(FrozenRecord):
    """The options of a new episode."""

    shop: str | None = None
    """A shop's handle. By default the task's shop, or else the first."""
    task: str | None = None
    seed: int = Field(0, ge=0, lt=2**63)
    start: Start | None = None
    """By default the task's, or else a guest with an empty cart."""
    disturbances: Disturbances | None = None
    """By default the server's."""
    door: Door | None = None
    """The only way in which it can be played. By default both are open, unless the task names one."""


class Reset(FrozenRecord):
    """The options of a reset."""

    snapshot: str | None = None
    """Where to go in place of the start: a snapshot with the same shop, task and disturbances."""


class Advance(FrozenRecord):
    """How far to move an episode's clock."""

    advance: timedelta
    """An ISO 8601 duration, such as P3D or PT36H. A month is 30 days and a year 365."""


class Problem(BaseModel):
    """The body of every error response."""

    detail: str


class Snapshot(BaseModel):
    """A frozen copy of an episode."""

    id: str
    """It can be read, forked and deleted like an episode, and an episode can be reset to it."""


class Entrance(BaseModel):
    """An episode's id and task, and the addresses and credentials by which it is played."""

    id: str
    start_url: str
    """The address that binds any browser to the episode."""
    headers: dict[str, str]
    """The headers that bind the requests of any HTTP client to the episode."""
    gateway_url: str
    """UCP, ACP and MCP are under it. Whoever has it acts as the customer, unless the episode starts with an agent."""
    credential: str | None
    """That agent's bearer token. It and `gateway_url` are then all that the agent may be given."""
    shop: str
    task: str | None
    goal: str | None
    seed: int


class LineView(BaseModel):
    """A cart line, with its product's handle and title and the price of one unit."""

    sku: str
    product: str
    title: str
    options: dict[str, str]
    quantity: int
    price: MinorUnits
    inscriptions: tuple[str, ...]


class Totals(BaseModel):
    """What a cart comes to."""

    subtotal: MinorUnits
    discounts: tuple[Charge, ...]
    shipping: MinorUnits
    fees: tuple[Charge, ...]
    tax: MinorUnits
    tax_included: bool
    total: MinorUnits


class AccountView(BaseModel):
    """A customer's account, without its password."""

    email: str
    name: str
    addresses: tuple[Address, ...]


class EpisodeView(Entrance):
    """All that can be read of an episode."""

    now: datetime
    currency: str
    cart: list[LineView]
    totals: Totals | None
    """The cart's totals, by the address and service chosen so far. Null if the cart is empty."""
    code: str | None
    orders: tuple[Order, ...]
    signed_in: str | None
    accounts: list[AccountView]
    wishlist: tuple[str, ...]
    gift_cards: dict[str, Credit]
    stock: dict[str, int]
    prices: dict[str, MinorUnits]
    alerts: tuple[Alert, ...]
    reviews: tuple[OwnReview, ...]
    subscribers: tuple[str, ...]
    preferences: Preferences
    other_carts: dict[str, list[LineView]]
    """The carts in the other shops that the episode spans, by those shops' fingerprints."""
    events: tuple[Event, ...]


_COPIED_FIELDS = (EpisodeView.model_fields.keys() & CommerceState.model_fields.keys()) - {"cart", "accounts", "seed"}
"""The fields that the view takes from the state as they are."""


def _cart_view(shop: Shop, state: CommerceState) -> list[LineView]:
    return [
        LineView(
            sku=line.variant.sku,
            product=line.product.handle,
            title=line.product.title,
            options=dict(line.variant.options),
            quantity=line.quantity,
            price=line.variant.price,
            inscriptions=line.inscriptions,
        )
        for line in resolve_cart_lines(shop, state)
    ]


def episode_view(entrance: Entrance, shops: Mapping[str | None, Shop], state: CommerceState) -> EpisodeView:
    """The view of an episode's state. `shops` is what `ShopHost.shops_of` gives."""
    shop = shops[None]
    totals = None
    if state.cart:
        totals = Totals.model_validate(quote_cart(shop, state), from_attributes=True)
    return EpisodeView(
        **vars(entrance),
        **{name: getattr(state, name) for name in _COPIED_FIELDS},
        currency=shop.spec.market.currency,
        cart=_cart_view(shop, state),
        other_carts={key: _cart_view(other, state.in_shop(key)) for key, other in shops.items() if key},
        totals=totals,
        accounts=[AccountView.model_validate(account, from_attributes=True) for account in state.accounts],
        wishlist=state.wishlist,
    )
