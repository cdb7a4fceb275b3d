"""The cart page and the forms that change the cart."""

from starlette.responses import Response

from sandboxes.commerce import cart, promotions
from sandboxes.commerce.fields import whole_number
from sandboxes.commerce.pricing import quote
from sandboxes.commerce.state import RefusedError, State
from sandboxes.storefront.page_routes import chosen_options, product_page
from sandboxes.storefront.routing import Routes
from sandboxes.storefront.visit import Visit

routes = Routes()


@routes.get("/cart")
def cart_page(visit: Visit, refusal: RefusedError | None = None) -> Response:
    return visit.page("cart", {"quote": quote(visit.shop, visit.state), "code": visit.state.code}, refusal)


@routes.post("/products/{handle}")
def add(visit: Visit, handle: str) -> Response:
    product = visit.product(handle)
    variant = product.variant_with(chosen_options(visit, product))

    def added(state: State) -> State:
        if variant is None:
            raise RefusedError("Sorry, we do not have that combination.")
        return cart.add(visit.shop, state, variant.sku, whole_number(visit.form.get("quantity", "1")))

    refusal = visit.attempt("cart_add", added)
    return product_page(visit, product, refusal) if refusal else visit.redirect("/cart")


@routes.post("/cart")
def update(visit: Visit) -> Response:
    sku, typed = visit.form.get("sku", ""), visit.form.get("quantity", "")
    refusal = visit.attempt("cart_update", lambda state: cart.set_quantity(visit.shop, state, sku, whole_number(typed)))
    return cart_page(visit, refusal) if refusal else visit.redirect("/cart")


@routes.post("/cart/code", needs="promo_code")
def enter_code(visit: Visit) -> Response:
    refusal = visit.attempt("code", lambda state: promotions.enter_code(visit.shop, state, visit.form.get("code", "")))
    return cart_page(visit, refusal) if refusal else visit.redirect("/cart")


@routes.post("/cart/code/remove", needs="promo_code")
def remove_code(visit: Visit) -> Response:
    visit.change(promotions.remove_code)
    return visit.redirect("/cart")
