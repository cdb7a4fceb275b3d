"""Accounts, their address books, and wishlists. They exist only inside one episode."""

import hashlib
from collections.abc import Mapping

from shoptwin.sandboxes.commerce.commerce_records import Address, CheckoutDetails, CustomerAccount
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import NO_SUCH_ITEM_MESSAGE
from shoptwin.sandboxes.commerce.form_validator import FormValidator, check_capacity
from shoptwin.sandboxes.commerce.postal_addresses import read_address
from shoptwin.sandboxes.shop import Shop

MAX_ACCOUNTS = 10
MAX_ADDRESSES = 20
MAX_WISHLIST_ITEMS = 100
_MIN_PASSWORD_LENGTH = 8


def password_digest(password: str) -> str:
    """A hash that only keeps a password out of logs and runs. It has no salt, so equal acts give equal states."""
    return hashlib.sha256(password.encode(errors="replace")).hexdigest()


def register_account(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Create an account from a form's name, e-mail and password, and sign in to it."""
    validator = FormValidator(form)
    name = validator.text("name", "your name")
    email = validator.email()
    is_taken = any(account.email == email for account in state.accounts)
    validator.require("email", not is_taken, "That address has an account already.")
    password = form.get("password", "")
    is_long_enough = len(password) >= _MIN_PASSWORD_LENGTH
    validator.require("password", is_long_enough, f"Use {_MIN_PASSWORD_LENGTH} characters or more.")
    validator.raise_if_invalid()
    check_capacity(state.accounts, MAX_ACCOUNTS, "accounts")
    account = CustomerAccount(email=email, name=name, password_digest=password_digest(password))
    state = state.with_changes(accounts=(*state.accounts, account)).with_event("account_created", email=email)
    return _sign_in_as(state, email)


def sign_in(state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Sign in with a form's e-mail and password."""
    validator = FormValidator(form)
    email = validator.email()
    validator.raise_if_invalid()
    digest = password_digest(form.get("password", ""))
    if not any(account.email == email and account.password_digest == digest for account in state.accounts):
        raise ShopRefusedError("That e-mail address and password do not match.")
    return _sign_in_as(state, email)


def sign_out(state: CommerceState) -> CommerceState:
    """Become a guest, and forget the checkout's details and the opened orders. The cart stays."""
    email = state.signed_in
    state = state.with_changes(signed_in=None, checkout=CheckoutDetails(), opened_orders=())
    return state.with_event("signed_out", email=email) if email else state


def save_address(
    shop: Shop, state: CommerceState, form: Mapping[str, str], position: int | None = None
) -> CommerceState:
    """Add a form's address to the address book, or put it in place of the one at `position`."""
    addresses = _editable_addresses(state, position)
    validator = FormValidator(form)
    address = read_address(shop, validator)
    validator.raise_if_invalid()
    if position is not None:
        if state.checkout.address == addresses[position]:
            state = state.with_checkout(address=address)
        addresses[position] = address
    elif address not in addresses:
        check_capacity(addresses, MAX_ADDRESSES, "addresses")
        addresses.append(address)
    return _with_addresses(state, addresses).with_event("address_saved", address=address.model_dump())


def remove_address(state: CommerceState, position: int) -> CommerceState:
    """Delete an address from the address book. Those after it move up."""
    addresses = _editable_addresses(state, position)
    removed = addresses.pop(position)
    return _with_addresses(state, addresses).with_event("address_removed", address=removed.model_dump())


def set_default_address(state: CommerceState, position: int) -> CommerceState:
    """Move an address to the front of the address book."""
    addresses = _editable_addresses(state, position)
    default = addresses.pop(position)
    return _with_addresses(state, [default, *addresses]).with_event("address_preferred", address=default.model_dump())


def update_wishlist(shop: Shop, state: CommerceState, handle: str, *, wanted: bool) -> CommerceState:
    """Add a product to the wishlist if it is `wanted`, and otherwise remove it."""
    if shop.catalog.product(handle) is None:
        raise ShopRefusedError(NO_SUCH_ITEM_MESSAGE)
    if wanted == (handle in state.wishlist):
        return state
    if wanted:
        check_capacity(state.wishlist, MAX_WISHLIST_ITEMS, "items on a wishlist")
        handles = (*state.wishlist, handle)
        event = "wishlist_add"
    else:
        handles = tuple(other for other in state.wishlist if other != handle)
        event = "wishlist_remove"
    state = state.with_changes(wishlists=state.wishlists | {state.signed_in or "": handles})
    return state.with_event(event, product=handle)


def _sign_in_as(state: CommerceState, email: str) -> CommerceState:
    """Switch to an account. What a guest has saved joins the account's wishlist."""
    if state.signed_in not in (None, email):
        state = sign_out(state)
    wishlists = dict(state.wishlists)
    if guest_handles := wishlists.pop("", ()):
        merged = dict.fromkeys(wishlists.get(email, ()) + guest_handles)
        wishlists[email] = tuple(merged)[:MAX_WISHLIST_ITEMS]
    return state.with_changes(signed_in=email, wishlists=wishlists).with_event("signed_in", email=email)


def _editable_addresses(state: CommerceState, position: int | None) -> list[Address]:
    """A copy of the address book. Refuses for a guest, or if there is no address at `position`."""
    if state.account is None:
        raise ShopRefusedError("Sign in first.")
    if position is not None and not 0 <= position < len(state.account.addresses):
        raise ShopRefusedError("That address has already been removed.")
    return list(state.account.addresses)


def _with_addresses(state: CommerceState, addresses: list[Address]) -> CommerceState:
    accounts = []
    for account in state.accounts:
        if account is state.account:
            account = account.model_copy(update={"addresses": tuple(addresses)})
        accounts.append(account)
    return state.with_changes(accounts=tuple(accounts))
