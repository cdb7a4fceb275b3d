"""Signing up and in, the account's pages, and the wishlist."""

from functools import partial

from starlette.responses import Response

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.commerce import customer_accounts
from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.order_rules import visible_orders
from shoptwin.sandboxes.commerce.postal_addresses import address_format_for_shop
from shoptwin.sandboxes.episodes.episode_store_interface import StateChange
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()
_ADDRESS_BOOK_PATH = "/account/addresses"
_ADDRESS_PATH = "/account/addresses/{position:small}"


@routes.get("/account", feature="login")
def account_page(request: StorefrontRequest) -> Response:
    """The account's own orders and addresses."""
    state = request.state
    if state.account is None:
        return request.redirect_to_sign_in("/account")
    orders = [order for order in visible_orders(state) if order.email == state.signed_in]
    return request.render_page("account", {"orders": orders, "book": state.account.addresses})


@routes.get("/account/sign-in", feature="login")
def sign_in_form(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The sign-in form, which carries along the path to go to afterwards."""
    return request.render_page("sign_in", {"next": request.next_path("/account")}, refusal)


@routes.post("/account/sign-in", feature="login")
def sign_in(request: StorefrontRequest) -> Response:
    """Sign in and go on, or show the form again with its errors."""
    refusal = request.try_rules("sign_in", lambda state: customer_accounts.sign_in(state, request.form))
    if refusal:
        return sign_in_form(request, refusal)
    return request.redirect_to_next("/account")


@routes.get("/account/register", feature="login")
def register_form(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The form for a new account, which carries along the path to go to afterwards."""
    return request.render_page("register", {"next": request.next_path("/account")}, refusal)


@routes.post("/account/register", feature="login")
def register(request: StorefrontRequest) -> Response:
    """Create an account and go on, or show the form again with its errors."""
    rule = partial(customer_accounts.register_account, form=request.form)
    if refusal := request.try_rules("register", rule, notice="Your account is ready."):
        return register_form(request, refusal)
    return request.redirect_to_next("/account")


@routes.post("/account/sign-out", feature="login")
def sign_out(request: StorefrontRequest) -> Response:
    """Sign out, and go to the home page."""
    request.try_rules("sign_out", customer_accounts.sign_out, notice="You are signed out.")
    return request.redirect("/")


@routes.get(_ADDRESS_BOOK_PATH, feature="login")
@routes.get(_ADDRESS_PATH, feature="login")
def address_book_page(
    request: StorefrontRequest, position: int | None = None, refusal: ShopRefusedError | None = None
) -> Response:
    """The saved addresses, with a form that edits the one at `position` or else adds one."""
    if request.state.account is None:
        return request.redirect_to_sign_in(_ADDRESS_BOOK_PATH)
    addresses = request.state.account.addresses
    context: dict[str, object] = {"book": addresses, "marks": list(map(_address_digest, addresses))}
    if position is not None and position < len(addresses):
        edited = addresses[position]
        context |= {
            "edited_mark": _address_digest(edited),
            "action": f"{_ADDRESS_BOOK_PATH}/{position}",
            "editing": True,
            "typed": edited.model_dump() | dict(request.form),
            "address_form": address_format_for_shop(request.shop, request.form.get("country"), edited.country),
        }
    else:
        context |= {
            "edited_mark": "",
            "action": _ADDRESS_BOOK_PATH,
            "editing": False,
            "typed": dict(request.form),
            "address_form": address_format_for_shop(request.shop, request.form.get("country")),
        }
    return request.render_page("addresses", context, refusal)


@routes.post(_ADDRESS_BOOK_PATH, feature="login")
@routes.post(_ADDRESS_PATH, feature="login")
def save_address(request: StorefrontRequest, position: int | None = None) -> Response:
    """Add an address, or replace the one at `position`."""
    rule = partial(customer_accounts.save_address, request.shop, form=request.form, position=position)
    return _change_address_book(request, rule, "Address saved.", edited_position=position)


@routes.post(_ADDRESS_PATH + "/remove", feature="login")
def remove_address(request: StorefrontRequest, position: int) -> Response:
    """Delete an address, and go back to the address book."""
    rule = partial(customer_accounts.remove_address, position=position)
    return _change_address_book(request, rule, "Address removed.")


@routes.post(_ADDRESS_PATH + "/default", feature="login")
def set_default_address(request: StorefrontRequest, position: int) -> Response:
    """Make an address the one that the checkout starts with."""
    rule = partial(customer_accounts.set_default_address, position=position)
    return _change_address_book(request, rule, "That is now your default address.")


@routes.get("/wishlist", feature="wishlist")
def wishlist_page(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The products that the account, or else the guest, has saved."""
    products = [request.product_or_404(handle) for handle in request.state.wishlist]
    return request.render_page("wishlist", {"products": products}, refusal)


@routes.post("/wishlist", feature="wishlist")
def update_wishlist(request: StorefrontRequest) -> Response:
    """Save the product in the form's field `add`, or drop the one in `remove`."""
    wanted = "remove" not in request.form
    if wanted:
        handle = request.form.get("add", "")
        notice = "Saved to your wishlist."
    else:
        handle = request.form["remove"]
        notice = "Removed from your wishlist."
    rule = partial(customer_accounts.update_wishlist, request.shop, handle=handle, wanted=wanted)
    if refusal := request.try_rules("wishlist", rule, notice=notice):
        return wishlist_page(request, refusal)
    return request.redirect_to_next("/wishlist")


def _change_address_book(
    request: StorefrontRequest, rule: StateChange, notice: str, edited_position: int | None = None
) -> Response:
    def check_same_address(state: CommerceState) -> CommerceState:
        """Another request may have moved the addresses, so the form's `was` has the digest of the one it means."""
        position = request.http.path_params.get("position")
        if position is None or "was" not in request.form:
            return state
        addresses = state.address_book
        if position >= len(addresses) or _address_digest(addresses[position]) != request.form["was"]:
            raise ShopRefusedError("Your address book has changed. Please look again.")
        return state

    if refusal := request.try_rules("address_book", check_same_address, rule, notice=notice):
        return address_book_page(request, edited_position, refusal)
    return request.redirect(_ADDRESS_BOOK_PATH)


def _address_digest(address: Address) -> str:
    return stable_digest([address.model_dump()])[:12]
