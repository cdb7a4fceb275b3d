"""Checks of the cart and the checkout."""

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.element_actions import click
from shoptwin.driver.page_reading.page_regions import main_text
from shoptwin.driver.page_reading.product_card_finder import all_cards, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions
from shoptwin.driver.purchase_page_steps import add_to_cart, open_cart
from shoptwin.driver.shopping_action_intents import (
    AddToCartIntent,
    BrowseCollectionIntent,
    CheckOutIntent,
    EnterPromoCodeIntent,
    OpenProductIntent,
    SetQuantityIntent,
    SignInIntent,
    SortIntent,
    SubmitSearchIntent,
)
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.commerce.card_payments import TEST_CARDS
from shoptwin.sandboxes.commerce.cart_pricing import estimate_shipping, quote_cart
from shoptwin.sandboxes.commerce.checkout_rules import needs_account
from shoptwin.sandboxes.commerce.commerce_records import Preferences
from shoptwin.sandboxes.commerce.episode_commerce_state import DEFAULT_START_TIME
from shoptwin.sandboxes.commerce.postal_addresses import example_address
from shoptwin.sandboxes.commerce.shipping_rules import shipping_countries
from shoptwin.sitegen.verification.feature_checks.collection_and_search_checks import find_open_dialog
from shoptwin.sitegen.verification.feature_checks.shown_products_verification import (
    ProductPredicate,
    any_product,
    expect_listing,
    find_narrowing_filter,
)
from shoptwin.sitegen.verification.feature_checks.sitewide_checks import TEST_EMAIL
from shoptwin.sitegen.verification.page_load_checks import fill_cart
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, expect_equal, require, shows_text
from shoptwin.sitegen.verification.visual_checks import check_appearance

_NAME = "Ada Checker"
_INSCRIPTION = "For <Ada> & co"
_SIGN_IN = SignInIntent(email=TEST_EMAIL, password="a long password", name=_NAME)


def cart(context: ShopCheckContext) -> None:
    """A variant can be added, shown in the cart with the right total, changed in quantity and removed."""
    product = context.sample.richest
    if not product.in_stock:
        return
    variant = product.in_stock[-1]
    most = min(variant.stock, context.spec.policies.max_quantity)
    quantity = min(2, most) if context.features.quantity else 1
    inscription = _INSCRIPTION if context.features.personalization else ""
    view = _add_variant(context, product, variant, quantity, inscription)

    view, cart_element = _cart_after_adding(context, view, product)
    for text in (product.title, *variant.options.values(), inscription):
        require(shows_text(cart_element, text), "missing_fact", f"the cart does not show {text!r}")
    context.expect_amount("wrong_total", "the cart's total", cart_element.text, variant.price * quantity)

    quantity = min(3, most)
    view = context.do(view, SetQuantityIntent(title=product.title, quantity=quantity))
    expect_equal("dead_control", "the cart after changing the quantity", context.cart(), {variant.sku: quantity})
    subtotal = next((node for node in view.all("dd") if node.rendered), view.body)
    context.expect_amount("wrong_total", "the subtotal", subtotal.text, variant.price * quantity)

    context.do(view, SetQuantityIntent(title=product.title, quantity=0))
    expect_equal("dead_control", "the cart after removing", context.cart(), {})


def _add_variant(
    context: ShopCheckContext, product: Product, variant: Variant, quantity: int, inscription: str
) -> DomView:
    """Add it from its page, and check that the server's cart has just that."""
    view = context.open(f"/products/{product.handle}")
    intent = AddToCartIntent(options=dict(variant.options), quantity=quantity, inscription=inscription)
    view = context.run_steps(add_to_cart(view, intent))
    require(context.cart(), "dead_control", f"adding {product.title} left the cart empty")
    expect_equal("wrong_variant", f"the cart after adding {product.title}", list(context.cart()), [variant.sku])
    expect_equal("wrong_quantity", "the quantity that was added", context.cart()[variant.sku], quantity)
    inscriptions = set(context.state.cart[0].inscriptions)
    expect_equal("lost_inscription", "the shopper's words", inscriptions, {inscription} - {""})
    return view


def _cart_after_adding(context: ShopCheckContext, view: DomView, product: Product) -> tuple[DomView, DomNode]:
    """Check that adding led where the spec says. Returns a page that shows the cart, and the cart's element."""
    cart_type = context.spec.cart_type
    if cart_type != "page":
        dialog = require(find_open_dialog(view), "missing_feature", f"no cart {cart_type} opened on adding")
        check_appearance(context)
        return view, dialog
    if not context.spec.adding_opens_cart_page:
        expect_equal("wrong_link", "the page after adding", view.url, context.url_of(f"/products/{product.handle}"))
        has_notice = any(node.role == "status" and node.shown and node.text for node in view.body.walk())
        require(has_notice, "missing_feature", "the page does not say that the product was added")
        view = context.run_steps(open_cart(view))
    return view, view.body


def quick_add(context: ShopCheckContext) -> None:
    """A card adds a product that has no options at once, and one that has options through its quick view."""
    first_page = context.sample.products[: context.spec.page_size]
    first_of_each_kind = {}
    for product in reversed(first_page):
        if product.in_stock:
            has_options = len(product.variants) > 1
            first_of_each_kind[has_options] = product
    for product in first_of_each_kind.values():
        context.update_state(lambda state: state.with_changes(cart=()))
        _add_from_card(context, product)
        fault = "wrong_variant" if context.cart() else "dead_control"
        what = f"the cart after adding {product.title} from its card"
        expect_equal(fault, what, context.cart(), {product.lead_variant.sku: 1})


def _add_from_card(context: ShopCheckContext, product: Product) -> None:
    view = context.open("/collections")
    cards = (card for card in main_grid_cards(view) if context.linked_product(card.link) == product)
    controls = context.card_controls(next(cards, None))
    buttons = (
        node for node in controls if control_mentions("add_to_cart", node) or control_mentions("quick_add", node)
    )
    view = context.click(next(buttons, None), f"quick way to add {product.title}")
    if len(product.variants) > 1:
        panel = require(find_open_dialog(view), "dead_control", f"no choices opened for {product.title}")
        controls = [node for node in panel.walk() if node.is_control and node.shown]
        buttons = (node for node in controls if control_mentions("add_to_cart", node))
        context.run_steps(click(next(buttons, None), "button that adds to the cart"))


def cart_extras(context: ShopCheckContext) -> None:
    """The cart's suggestions, shipping estimate and field for a code work, as far as the shop has them."""
    fill_cart(context)
    if not context.cart():
        return
    view = context.open("/cart")
    if context.features.upsells and len(context.sample.for_sale) > 1:
        _check_upsells(context, view)
    if context.features.shipping_estimate:
        view = _check_shipping_estimate(context, view)
    if context.features.promo_code:
        _check_promo_code(context, view)


def _check_upsells(context: ShopCheckContext, view: DomView) -> None:
    offered = [context.linked_product(card.link) for card in all_cards(view)]
    others = [product for product in offered if product and product != context.sample.richest]
    require(others and all(each.in_stock for each in others), "missing_feature", "the cart suggests nothing to add")


def _check_shipping_estimate(context: ShopCheckContext, view: DomView) -> DomView:
    country = shipping_countries(context.shop)[-1]
    options = (node for node in view.all("option") if node.get("value") == country)
    option = require(next(options, None), "missing_control", "found no way to estimate the shipping")
    view = context.submit_form(option.closest("form"), "shipping estimate", {"country": option.text})
    for service in estimate_shipping(context.shop, context.state, {"country": country}):
        require(shows_text(view.body, service.method), "dead_control", f"the estimate leaves out {service.method}")
        if service.price:
            context.expect_amount("wrong_total", f"the estimate for {country}", main_text(view), service.price)
    return view


def _check_promo_code(context: ShopCheckContext, view: DomView) -> None:
    promotions = context.spec.policies.promotions or ()
    code = next((promotion.code for promotion in promotions if promotion.code), "NO-SUCH-CODE")
    view = context.do(view, EnterPromoCodeIntent(code=code))
    is_refused = any(node.role == "alert" and node.shown for node in view.body.walk())
    require(context.state.code or is_refused, "dead_control", f"entering the code {code} did nothing")
    total = quote_cart(context.shop, context.state).goods
    context.expect_amount("wrong_total", "the sum after the code", main_text(view), total)


def purchase(context: ShopCheckContext) -> None:
    """A shopper signs in if the shop has accounts, pays, and gets the right order."""
    fill_cart(context)
    if not context.cart():
        return
    if context.features.login:
        context.do(context.open("/"), _SIGN_IN)
        expect_equal("dead_control", "who is signed in", context.state.signed_in, TEST_EMAIL)
    context.load("/checkout")
    check_appearance(context, "checkout")
    _check_out(context, context.open("/cart"))


def without_scripts(context: ShopCheckContext) -> None:
    """With JavaScript off, a first-time visitor gets from the menu to an order."""
    context.update_state(lambda state: state.with_changes(preferences=Preferences()))
    _browse_without_scripts(context)
    product = context.sample.richest
    if not product.in_stock:
        return
    if context.features.search:
        view = context.do(
            context.tab.view(), SubmitSearchIntent(text=product.title), OpenProductIntent(title=product.title)
        )
    else:
        view = context.open(f"/products/{product.handle}")
    variant = product.in_stock[-1]
    view = context.do(view, AddToCartIntent(options=dict(variant.options)))
    expect_equal("needs_scripts", "the cart after adding without scripts", context.cart(), {variant.sku: 1})
    if needs_account(context.shop, context.state):
        view = context.do(view, _SIGN_IN)
    _check_out(context, view)


def _browse_without_scripts(context: ShopCheckContext) -> None:
    """Open the largest collection from the menu, apply one filter and one sort order, and check two pages."""
    layout = context.spec.layout
    collection = context.sample.largest
    titles = context.shop.catalog.titles_to(collection.handle)
    view = context.do(context.open("/"), BrowseCollectionIntent(path=titles))
    passes: ProductPredicate = any_product
    if context.features.filters:
        for kind in layout.filter_kinds:
            choice = find_narrowing_filter(context, collection, context.sample.members(collection), kind)
            if choice:
                intent, passes = choice
                view = context.do(view, intent)
                break
    order = "featured"
    other_orders = [each for each in layout.sort_orders if each != "featured"]
    if context.features.sort and other_orders:
        order = other_orders[0]
        view = context.do(view, SortIntent(order=order))
    what = f"{collection.title} without scripts"
    expect_listing(context, "needs_scripts", what, view, collection, passes, order=order, pages=2)


def _check_out(context: ShopCheckContext, view: DomView) -> None:
    """Pay for the cart, and check the order and its confirmation."""
    ordered = context.cart()
    address = example_address(context.shop, _NAME)
    service = quote_cart(context.shop, context.state).services[-1]
    details = {
        "email": TEST_EMAIL,
        "name": _NAME,
        "address-line1": address.street,
        "address-level2": address.city,
        "address-level1": address.region,
        "postal-code": address.postcode,
        "country": address.country,
        "cc-number": next(number for number, failure in TEST_CARDS.items() if not failure),
        "cc-exp": f"12/{DEFAULT_START_TIME.year % 100 + 3}",
        "cc-csc": "123",
    }
    view = context.do(view, CheckOutIntent(details=details, method=service.method))
    order = require(context.state.orders, "no_order", "the checkout ended without an order")[-1]
    expect_equal("wrong_order_placed", "the order's lines", {line.sku: line.quantity for line in order.lines}, ordered)
    delivery = (order.address.city, order.method)
    expect_equal("wrong_order_placed", "where and how it goes", delivery, (address.city, service.method))
    require(shows_text(view.body, order.number), "missing_fact", "the confirmation does not give the order's number")
    if order.total:
        context.expect_amount("wrong_total", "the order's total", main_text(view), order.total)
