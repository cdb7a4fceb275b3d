"""The cart, as a page or a panel, and the forms that change it."""

from starlette.responses import Response

from shoptwin.sandboxes.catalog.product_facets import attribute_label
from shoptwin.sandboxes.commerce import cart_rules, promotion_rules
from shoptwin.sandboxes.commerce.cart_pricing import estimate_shipping
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.form_validator import FormValidator, parse_whole_number
from shoptwin.sandboxes.episodes.episode_store_interface import StateChange
from shoptwin.sandboxes.storefront.storefront_page_routes import chosen_options, product_page
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter

routes = StorefrontRouter()


@routes.get("/cart")
def cart_page(request: StorefrontRequest, refusal: ShopRefusedError | None = None) -> Response:
    """The cart's page, with a shipping estimate if the query asks for one. A script may get only the cart's panel."""
    is_empty = not request.state.cart
    if _wants_panel(request):
        return request.render_page("cart", request.cart_context, refusal, template="parts/cart_panel", empty=is_empty)
    context: dict[str, object] = {**request.cart_context(), "code": request.state.code, "estimate": None}
    query = dict(request.query)
    if request.shop.spec.features.shipping_estimate and "country" in query:
        context["typed"] = query
        try:
            context["estimate"] = estimate_shipping(request.shop, request.state, query)
        except ShopRefusedError as error:
            refusal = error
    return request.render_page("cart", context, refusal, empty=is_empty, estimate=bool(context["estimate"]))


@routes.post("/products/{handle}")
def add_to_cart(request: StorefrontRequest, handle: str) -> Response:
    """Add the variant that the product page's form has chosen."""
    spec = request.shop.spec
    product = request.product_or_404(handle)
    options = chosen_options(request, product)
    variant = product.variant_with(options)
    unchosen = [attribute_label(name, spec.market.locale).lower() for name, value in options.items() if not value]
    notice = None if spec.adding_opens_cart_page else _added_notice(request)
    refusal = _try_adding(request, variant.sku if variant else None, notice, " and ".join(unchosen))
    if _wants_panel(request):
        return cart_page(request, refusal)
    if refusal:
        return product_page(request, product, refusal)
    if spec.adding_opens_cart_page:
        return request.redirect("/cart")
    return request.redirect(f"/products/{handle}")


@routes.post("/cart/add", feature="quick_add")
def quick_add(request: StorefrontRequest) -> Response:
    """Add a variant by its SKU, from a product card, and go back to where the card was."""
    refusal = _try_adding(request, request.form.get("sku"), _added_notice(request))
    if _wants_panel(request):
        return cart_page(request, refusal)
    return request.redirect_to_next("/cart", refusal)


@routes.post("/cart")
def update_cart_line(request: StorefrontRequest) -> Response:
    """Set the quantity of one line. 0 removes it."""

    def set_quantity(state: CommerceState) -> CommerceState:
        quantity = parse_whole_number(request.form.get("quantity", ""))
        return cart_rules.set_quantity(request.shop, state, request.form.get("sku", ""), quantity)

    return _change_cart(request, "cart_update", set_quantity)


@routes.post("/cart/code", feature="promo_code")
def enter_code(request: StorefrontRequest) -> Response:
    """Enter a discount code, in place of any before it."""
    code = request.form.get("code", "")
    return _change_cart(request, "code", lambda state: promotion_rules.enter_discount_code(request.shop, state, code))


@routes.post("/cart/code/remove", feature="promo_code")
def remove_code(request: StorefrontRequest) -> Response:
    """Take the discount code off the cart."""
    return _change_cart(request, "code", promotion_rules.remove_discount_code)


def _added_notice(request: StorefrontRequest) -> str | None:
    """The message after adding. A cart that opens over the page needs none."""
    spec = request.shop.spec
    return f"Added to your {spec.layout.cart_word}." if spec.cart_type == "page" else None


def _wants_panel(request: StorefrontRequest) -> bool:
    return request.is_from_script and request.shop.spec.cart_type != "page"


def _change_cart(request: StorefrontRequest, action: str, rule: StateChange) -> Response:
    refusal = request.try_rules(action, rule)
    if refusal or _wants_panel(request):
        return cart_page(request, refusal)
    return request.redirect("/cart")


def _try_adding(
    request: StorefrontRequest, sku: str | None, notice: str | None, unchosen_options: str = ""
) -> ShopRefusedError | None:
    """Add a SKU with the form's quantity and inscription. Without a SKU, the refusal names the unchosen options."""
    spec = request.shop.spec

    def add(state: CommerceState) -> CommerceState:
        if sku is None:
            if unchosen_options:
                raise ShopRefusedError(f"Please choose the {unchosen_options}.")
            raise ShopRefusedError("Sorry, we do not have that combination.")
        inscription = ""
        if spec.features.personalization:
            validator = FormValidator(request.form)
            inscription = validator.optional_text("inscription", cart_rules.MAX_INSCRIPTION_LENGTH)
            validator.raise_if_invalid()
        quantity = parse_whole_number(request.form.get("quantity", "1"))
        state = cart_rules.add_to_cart(request.shop, state, sku, quantity, inscription)
        if spec.cart_type == "page" or request.is_from_script:
            return state
        # Without a script to fetch the panel, the next page comes with it.
        return state.with_changes(opened="cart")

    return request.try_rules("cart_add", add, notice=notice)
