"""The checkout, on one page or in three steps. Both send the same fields to the same rules."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sandboxes.commerce import accounts, checkout, payments
from sandboxes.commerce.addresses import form_of
from sandboxes.commerce.fields import whole_number
from sandboxes.commerce.pricing import destination, quote
from sandboxes.commerce.state import Address, RefusedError, State
from sandboxes.episodes.model import Change
from sandboxes.storefront.routing import Routes
from sandboxes.storefront.visit import Visit

routes = Routes()
_STEPS = {"details": "/checkout", "shipping": "/checkout/shipping", "payment": "/checkout/payment"}


@routes.get("/checkout")
@routes.get("/checkout/{step}")
def show(visit: Visit, step: str = "details") -> Response:
    parts = _parts(visit, step)
    return _turned_away(visit, step) or _page(visit, step, parts)


@routes.post("/checkout")
@routes.post("/checkout/{step}")
def send(visit: Visit, step: str = "details") -> Response:
    parts, shop, form = _parts(visit, step), visit.shop, visit.form
    number = form.get("order") or checkout.next_number(visit.state)
    if "payment" in parts and number in visit.state.opened_orders:
        return visit.redirect(f"/orders/{number}")
    if turned := _turned_away(visit, step):
        return turned

    def details(state: State) -> State:
        typed = _saved_address(state, form["saved"]).model_dump() if form.get("saved", "new") != "new" else dict(form)
        state = checkout.set_details(shop, state, typed)
        return accounts.save_address(shop, state, typed) if form.get("save") and state.signed_in else state

    steps: dict[str, Change] = {
        "details": details,
        "shipping": lambda state: checkout.set_method(shop, state, form.get("method", "standard")),
        "payment": lambda s: checkout.place_order(shop, s, form, number=number, seal=form.get("seal") or None),
    }
    rules = [steps[part] for part in parts]
    # The form's other buttons keep what has been entered, and order nothing.
    aside = _aside(visit)
    if aside:
        rules = [aside, *(steps[part] for part in parts if part != "payment")]

    def unless_placed(rule: Change) -> Change:
        return lambda state: state if any(order.number == number for order in state.orders) else rule(state)

    refusal = visit.attempt("checkout", *map(unless_placed, rules))
    if aside and refusal and "update" not in form and "gift_card" not in refusal.fields:
        # Whoever enters a gift card first need not be told yet that the address is missing.
        refusal = None
    if refusal or aside:
        return _page(visit, step, parts, refusal)
    if "payment" not in parts:
        return visit.redirect(_STEPS["shipping" if step == "details" else "payment"])
    if not any(order.number == number for order in visit.state.orders):
        number = visit.state.orders[-1].number
    return visit.redirect(f"/orders/{number}")


def _aside(visit: Visit) -> Change | None:
    form = visit.form
    if "remove_gift_card" in form:
        return lambda state: payments.remove_gift_card(state, form["remove_gift_card"])
    if "apply_gift_card" in form or form.get("gift_card", "").strip():
        return lambda state: payments.add_gift_card(visit.shop, state, form.get("gift_card", ""))
    return (lambda state: state) if "update" in form else None


def _parts(visit: Visit, step: str) -> list[str]:
    in_steps = visit.shop.spec.layout.checkout == "steps"
    if step not in (_STEPS if in_steps else ("details",)):
        raise HTTPException(404)
    return [step] if in_steps else list(_STEPS)


def _turned_away(visit: Visit, step: str) -> Response | None:
    state = visit.state
    if not state.cart:
        return visit.redirect("/cart")
    if checkout.needs_account(visit.shop, state):
        return visit.redirect("/account/sign-in", {"next": "/checkout"})
    if step != "details" and not state.checkout.address:
        return visit.redirect(_STEPS["details"])
    return visit.redirect(_STEPS["shipping"]) if step == "payment" and not state.checkout.method else None


def _saved_address(state: State, place: str) -> Address:
    book = state.account.addresses if state.account else ()
    if (number := whole_number(place, "the address")) >= len(book):
        raise RefusedError("That address is no longer in your address book.")
    return book[number]


def _page(visit: Visit, step: str, parts: list[str], refusal: RefusedError | None = None) -> Response:
    shop, state = visit.shop, visit.state
    priced, address = quote(shop, state), destination(state)
    book = state.account.addresses if state.account else ()
    entered = address.model_dump() if address and address not in book else {}
    entered |= {"email": state.checkout.email, "saved": str(book.index(address)) if address in book else "new"}
    typed = entered | dict(visit.form)
    # A card's number is not sent back, and a gift card that has been taken leaves its field.
    typed |= {"card_number": "", "card_cvc": ""} | ({} if refusal else {"gift_card": ""})
    context = {
        "step": step,
        "parts": parts,
        "action": _STEPS[step],
        "typed": typed,
        "quote": priced,
        "quotes": [quote(shop, state, service.method) for service in priced.services]
        if "shipping" in parts
        else [priced],
        "email": state.signed_in or state.checkout.email,
        "address": address,
        "book": book,
        "address_form": form_of(address.country if address else shop.country),
        "takes_gift_cards": bool(state.gift_cards),
        "order_number": checkout.next_number(state),
    }
    return visit.page("checkout", context, refusal, step=step)
