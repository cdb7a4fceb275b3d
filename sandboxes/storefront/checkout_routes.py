"""The checkout, on one page or in three steps. Both send the same fields to the same rules."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response

from shoptwin.sandboxes.commerce import card_payments, checkout_rules, customer_accounts
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import parse_whole_number
from shoptwin.sandboxes.commerce.postal_addresses import address_format_for_shop
from shoptwin.sandboxes.episodes.episode_store_interface import StateChange
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()
_STEP_PATHS = {"details": "/checkout", "shipping": "/checkout/shipping", "payment": "/checkout/payment"}
_NEXT_STEPS = {"details": "shipping", "shipping": "payment"}
_SECONDARY_BUTTONS = ("update", "apply_gift_card", "remove_gift_card")
"""The form's other buttons, which keep what has been entered and order nothing."""


@routes.get("/checkout")
@routes.get("/checkout/{step}")
def checkout_page(request: StorefrontRequest, step: str = "details") -> Response:
    """One step of the checkout, or all of it in a shop that has it on one page."""
    parts = _parts_of(request, step)
    if request.state.at_checkout and request.state.cart:
        request.update_state(lambda state: checkout_rules.apply_checkout_changes(request.shop, state))
    if redirect := _redirect_if_not_ready(request, step):
        return redirect
    return _render_checkout(request, step, parts)


@routes.post("/checkout")
@routes.post("/checkout/{step}")
def submit_checkout(request: StorefrontRequest, step: str = "details") -> Response:
    """Apply the parts of the checkout that this step has, and go on to the next step or to the order."""
    parts = _parts_of(request, step)
    number = request.form.get("order") or checkout_rules.next_order_number(request.state)
    if "payment" in parts and number in request.state.opened_orders:
        if request.state.cart:
            notice = "That page was for this earlier order. Nothing more has been ordered."
            request.try_rules("checkout", notice=notice)
        return request.redirect(f"/orders/{number}")
    if redirect := _redirect_if_not_ready(request, step):
        return redirect

    is_secondary = any(button in request.form for button in _SECONDARY_BUTTONS)
    rules = _secondary_rules(request, parts) if is_secondary else _main_rules(request, parts, number)
    guarded_rules = [partial(_unless_ordered, number, rule) for rule in rules]
    if refusal := request.try_rules("checkout", *guarded_rules):
        return _render_checkout(request, step, parts, refusal)
    if is_secondary:
        return request.redirect(_STEP_PATHS[step])
    if "payment" not in parts:
        return request.redirect(_STEP_PATHS[_NEXT_STEPS[step]])
    if not request.state.has_order(number):
        number = request.state.orders[-1].number
    return request.redirect(f"/orders/{number}")


def _parts_of(request: StorefrontRequest, step: str) -> list[str]:
    """The parts of the checkout that are on this step's page. Raises 404 if the shop has no such step."""
    if request.shop.spec.layout.checkout == "steps":
        if step in _STEP_PATHS:
            return [step]
    elif step == "details":
        return list(_STEP_PATHS)
    raise HTTPException(404)


def _redirect_if_not_ready(request: StorefrontRequest, step: str) -> Response | None:
    """A redirect to whatever has to come before this step, or None."""
    state = request.state
    if not state.cart:
        return request.redirect("/cart")
    if checkout_rules.needs_account(request.shop, state):
        return request.redirect_to_sign_in("/checkout")
    if step != "details" and not state.checkout.address:
        return request.redirect(_STEP_PATHS["details"])
    if step == "payment" and not state.checkout.method:
        return request.redirect(_STEP_PATHS["shipping"])
    return None


def _main_rules(request: StorefrontRequest, parts: list[str], number: str) -> list[StateChange]:
    rules: dict[str, StateChange] = {
        "details": partial(_set_details, request),
        "shipping": partial(_set_shipping_method, request),
        "payment": partial(_place_order, request, number),
    }
    return [rules[part] for part in parts]


def _secondary_rules(request: StorefrontRequest, parts: list[str]) -> list[StateChange]:
    rules: list[StateChange] = [partial(_update_gift_cards, request)]
    # A gift card can be applied before the address is filled in, without errors for its empty fields.
    has_details = _uses_saved_address(request) or any(request.form.get(name) for name in ("email", "street", "city"))
    if "details" in parts and has_details:
        rules.append(partial(_set_details, request))
    if "shipping" in parts:
        rules.append(partial(_set_shipping_method, request))
    return rules


def _unless_ordered(number: str, rule: StateChange, state: CommerceState) -> CommerceState:
    """Apply a rule, unless a parallel request with the same form has placed the order already."""
    return state if state.has_order(number) else rule(state)


def _uses_saved_address(request: StorefrontRequest) -> bool:
    return request.form.get("saved", "new") != "new"


def _set_details(request: StorefrontRequest, state: CommerceState) -> CommerceState:
    fields = request.form
    if _uses_saved_address(request):
        fields = _saved_address(state, request.form["saved"]).model_dump()
    state = checkout_rules.set_checkout_details(request.shop, state, fields)
    if request.form.get("save") and state.signed_in:
        state = customer_accounts.save_address(request.shop, state, fields)
    return state


def _set_shipping_method(request: StorefrontRequest, state: CommerceState) -> CommerceState:
    return checkout_rules.set_shipping_method(request.shop, state, request.form.get("method", "standard"))


def _update_gift_cards(request: StorefrontRequest, state: CommerceState) -> CommerceState:
    if "remove_gift_card" in request.form:
        return card_payments.remove_gift_card(state, request.form["remove_gift_card"])
    code = request.form.get("gift_card", "")
    if "apply_gift_card" in request.form or code.strip():
        return card_payments.add_gift_card(request.shop, state, code)
    return state


def _place_order(request: StorefrontRequest, number: str, state: CommerceState) -> CommerceState:
    if seal := request.form.get("seal"):
        checkout_rules.check_quote_unchanged(request.shop, state, seal)
    state = _update_gift_cards(request, state)
    return checkout_rules.place_order(request.shop, state, request.form, number=number)


def _saved_address(state: CommerceState, position_text: str) -> Address:
    position = parse_whole_number(position_text, "the address")
    if position >= len(state.address_book):
        raise ShopRefusedError("That address is no longer in your address book.")
    return state.address_book[position]


def _render_checkout(
    request: StorefrontRequest, step: str, parts: list[str], refusal: ShopRefusedError | None = None
) -> Response:
    shop = request.shop
    state = request.state
    quote = quote_cart(shop, state)
    field_values = _field_values(request, quote.address, refusal)
    quotes = [quote]
    if "shipping" in parts:
        quotes = [quote_cart(shop, state, service.method) for service in quote.services]
    delivery_country = quote.address.country if quote.address else None
    context = {
        "step": step,
        "parts": parts,
        "action": _STEP_PATHS[step],
        "typed": field_values,
        "quote": quote,
        "quotes": quotes,
        "email": state.buyer_email,
        "address": quote.address,
        "book": state.address_book,
        "address_form": address_format_for_shop(shop, field_values.get("country"), delivery_country),
        "takes_gift_cards": bool(state.gift_cards),
        "order_number": checkout_rules.next_order_number(state),
    }
    return request.render_page("checkout", context, refusal, step=step)


def _field_values(
    request: StorefrontRequest, address: Address | None, refusal: ShopRefusedError | None
) -> dict[str, str]:
    """What the form's fields are filled with: what is stored, and over that what has just been sent."""
    state = request.state
    values: dict[str, str] = {}
    saved = "new"
    if address in state.address_book:
        saved = str(state.address_book.index(address))
    elif address:
        values = address.model_dump()
    values |= {"email": state.checkout.email, "saved": saved}
    values |= request.form
    # A card's number is not sent back, and a gift card stays in its field only to be corrected.
    values |= {"card_number": "", "card_cvc": ""}
    if not (refusal and "gift_card" in refusal.fields):
        values["gift_card"] = ""
    return values
