"""The cart page and the forms that change the cart."""

import re

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse

from sandboxes.cart import CartError, quantity_of, totals, with_added, with_quantity
from sandboxes.episodes import State
from sandboxes.storefront.page_routes import find_product, product_page
from sandboxes.storefront.visit import CurrentVisit, SentForm, Visit

router = APIRouter()


@router.get("/cart")
async def cart(visit: CurrentVisit) -> Response:
    return _cart_page(visit)


@router.post("/products/{handle}")
async def add(visit: CurrentVisit, handle: str, form: SentForm) -> Response:
    product = find_product(visit, handle)
    chosen = {name: form.get(f"option-{name}", "") for name in product.options}
    variant = product.variant_with(chosen)

    def added(state: State) -> State:
        if variant is None:
            raise CartError("Sorry, we do not have that combination.")
        quantity = _quantity(form.get("quantity", "1"))
        changed = state.with_cart(with_added(state.cart, variant, quantity))
        return changed.logged("cart_add", sku=variant.sku, quantity=quantity)

    try:
        visit.change(added)
    except CartError as refusal:
        return product_page(visit, product, chosen, str(refusal))
    return visit.bound(RedirectResponse(visit.url("/cart"), 303))


@router.post("/cart")
async def update(visit: CurrentVisit, form: SentForm) -> Response:
    found = visit.shop.catalog.variant(form.get("sku", ""))
    if found is None:
        raise HTTPException(404)
    variant = found[1]

    def updated(state: State) -> State:
        if not quantity_of(state.cart, variant.sku):
            raise CartError("That item has already been removed.")
        quantity = _quantity(form.get("quantity", ""))
        changed = state.with_cart(with_quantity(state.cart, variant, quantity))
        return changed.logged("cart_update", sku=variant.sku, quantity=quantity)

    try:
        visit.change(updated)
    except CartError as refusal:
        return _cart_page(visit, str(refusal))
    return visit.bound(RedirectResponse(visit.url("/cart"), 303))


def _cart_page(visit: Visit, refusal: str | None = None) -> Response:
    context = {"cart": totals(visit.shop, visit.episode.state.cart), "refusal": refusal}
    return visit.page("cart", context, 422 if refusal else 200)


def _quantity(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise CartError("Enter the quantity as a whole number.")
    return int(text)
