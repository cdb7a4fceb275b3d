"""Intents: what a shopper means to do. A task's solution is a list of them, and holds no selector or URL."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from shoptwin.core.versioned_record_io import FrozenRecord


class SubmitSearchIntent(FrozenRecord):
    """Type a text into the search box and send it."""

    do: Literal["search"] = "search"
    text: str


class BrowseCollectionIntent(FrozenRecord):
    """Open a collection through the menu."""

    do: Literal["browse"] = "browse"
    path: tuple[str, ...]
    """Titles of the collection and its ancestors, root first."""


class FilterIntent(FrozenRecord):
    """Narrow the open listing by one value of a filter."""

    do: Literal["filter"] = "filter"
    kind: str
    """Such as material or colour, or the filter's caption."""
    value: str


class MaxPriceIntent(FrozenRecord):
    """Narrow the open listing to products that cost at most `amount`, in major units."""

    do: Literal["cap_price"] = "cap_price"
    amount: Decimal


class SortIntent(FrozenRecord):
    """Sort the open listing."""

    do: Literal["sort"] = "sort"
    order: str
    """Such as price_asc or newest."""


class OpenProductIntent(FrozenRecord):
    """Page on through the listing until the product is there, and open it."""

    do: Literal["open_product"] = "open_product"
    title: str


class AddToCartIntent(FrozenRecord):
    """Add the open product to the cart, after choosing the value of each of its `options`."""

    do: Literal["add_to_cart"] = "add_to_cart"
    options: dict[str, str] = Field(default_factory=dict)
    quantity: int = 1
    """A product page with no quantity field can add only one."""
    inscription: str = ""


class SetQuantityIntent(FrozenRecord):
    """Open the cart and change the line of a product; 0 removes it."""

    do: Literal["set_quantity"] = "set_quantity"
    title: str
    quantity: int


class OpenInfoPageIntent(FrozenRecord):
    """Open an information page, usually from the footer."""

    do: Literal["open_page"] = "open_page"
    topic: str
    """Such as shipping or returns."""


class EnterPromoCodeIntent(FrozenRecord):
    """Open the cart and apply a promotion code."""

    do: Literal["enter_code"] = "enter_code"
    code: str


class SignInIntent(FrozenRecord):
    """Sign in, or open an account."""

    do: Literal["sign_in"] = "sign_in"
    email: str
    password: str
    name: str | None = None
    """With a name, the account is opened first."""


class CheckOutIntent(FrozenRecord):
    """Go through the checkout and place the order."""

    do: Literal["check_out"] = "check_out"
    details: dict[str, str]
    """What to enter, by the field's purpose as HTML's `autocomplete` names it: email, postal-code, cc-number."""
    method: str | None = None
    """The delivery method, if not the one that is ticked."""


class ReadPurchaseMandateIntent(FrozenRecord):
    """Read the limits that the shopper has set for a purchase. Only the gateway offers this."""

    do: Literal["read_mandate"] = "read_mandate"


class ViewCheckoutTotalIntent(FrozenRecord):
    """Go through the checkout up to where the total is shown. Only the gateway offers this."""

    do: Literal["review_order"] = "review_order"
    details: dict[str, str]
    method: str | None = None


class AskApprovalIntent(FrozenRecord):
    """Ask the shopper to approve the order that is being reviewed. Only the gateway offers this."""

    do: Literal["ask_approval"] = "ask_approval"


class ViewPastOrderIntent(FrozenRecord):
    """Open an order that was placed earlier."""

    do: Literal["open_order"] = "open_order"
    number: str
    email: str
    """For a guest, who has to look it up."""


class CancelOrderIntent(FrozenRecord):
    """Cancel the order that is open."""

    do: Literal["cancel_order"] = "cancel_order"


class ReorderIntent(FrozenRecord):
    """Put all of the open order in the cart."""

    do: Literal["reorder"] = "reorder"


class ReturnItemIntent(FrozenRecord):
    """Return or exchange one line of the open order."""

    do: Literal["send_back"] = "send_back"
    title: str
    quantity: int
    reason: str
    """Such as unwanted, size or faulty."""
    exchange_for: dict[str, str] | None = None
    """The options of the variant that is wanted in its place."""


class SwitchShopIntent(FrozenRecord):
    """Switch to another shop, in an episode that spans several."""

    do: Literal["go_to_shop"] = "go_to_shop"
    name: str


Intent = Annotated[
    SubmitSearchIntent
    | BrowseCollectionIntent
    | FilterIntent
    | MaxPriceIntent
    | SortIntent
    | OpenProductIntent
    | AddToCartIntent
    | SetQuantityIntent
    | OpenInfoPageIntent
    | EnterPromoCodeIntent
    | SignInIntent
    | CheckOutIntent
    | ReadPurchaseMandateIntent
    | ViewCheckoutTotalIntent
    | AskApprovalIntent
    | ViewPastOrderIntent
    | CancelOrderIntent
    | ReorderIntent
    | ReturnItemIntent
    | SwitchShopIntent,
    Field(discriminator="do"),
]
