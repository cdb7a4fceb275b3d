"""Checks that one page of each kind loads, has a heading, and looks right."""

from shoptwin.sandboxes.commerce import cart_rules
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, require
from shoptwin.sitegen.verification.visual_checks import check_appearance

_HAS_HEADING_JS = "[...document.querySelectorAll('main h1')].some(h => h.checkVisibility() && h.innerText.trim())"


def home(context: ShopCheckContext) -> None:
    """The home page, with the header and footer that every page shares."""
    _open(context, "/")
    check_appearance(context, "home", whole=True)


def not_found(context: ShopCheckContext) -> None:
    """The page for a URL that does not exist."""
    _open(context, "/no-such-page", status=404)
    check_appearance(context, "not_found")


def collection(context: ShopCheckContext) -> None:
    """The largest collection's page."""
    _open(context, f"/collections/{context.sample.largest.handle}")
    check_appearance(context, "collection")


def product(context: ShopCheckContext) -> None:
    """The page of the product that has the most to show."""
    _open(context, f"/products/{context.sample.richest.handle}")
    check_appearance(context, "product")


def cart_page(context: ShopCheckContext) -> None:
    """The cart's page, with one product in the cart."""
    fill_cart(context)
    _open(context, "/cart")
    check_appearance(context, "cart")


def search_results(context: ShopCheckContext) -> None:
    """The results of a search for a product type."""
    first = context.sample.distinct[0]
    _open(context, "/search", {"q": first.type or first.title})
    check_appearance(context, "search")


def information(context: ShopCheckContext) -> None:
    """The first information page."""
    _open(context, f"/pages/{context.spec.topics[0]}")
    check_appearance(context, "information")


def fill_cart(context: ShopCheckContext) -> None:
    """Put one product in the cart without the browser. The cart stays empty if everything is sold out."""
    in_stock = context.sample.richest.in_stock
    if in_stock:
        context.update_state(lambda state: cart_rules.add_to_cart(context.shop, state, in_stock[0].sku, 1))


def _open(context: ShopCheckContext, path: str, query: dict[str, str] | None = None, status: int = 200) -> None:
    context.load(path, query, status)
    require(context.tab.evaluate(_HAS_HEADING_JS), "no_heading", "the page shows no heading")
