"""Checks of collections, filters, sorting and search."""

from functools import partial

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver import intent_to_page_actions
from shoptwin.driver.element_actions import find_same_node, reveal_node
from shoptwin.driver.page_reading import category_page_controls, header_control_finder
from shoptwin.driver.page_reading.page_regions import breadcrumbs, main_heading
from shoptwin.driver.page_reading.product_card_finder import main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions
from shoptwin.driver.shopping_action_intents import (
    BrowseCollectionIntent,
    OpenProductIntent,
    SortIntent,
    SubmitSearchIntent,
)
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sitegen.verification.feature_checks.shown_products_verification import (
    SORT_KEYS,
    ProductPredicate,
    expect_listing,
    find_narrowing_filter,
)
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, expect_equal, require, shows_text
from shoptwin.sitegen.verification.visual_checks import check_appearance, phone_viewport


def collections(context: ShopCheckContext) -> None:
    """The menu leads to the deepest collection, which lists its products. The list of all products pages rightly."""
    collection = context.sample.deepest
    titles = context.shop.catalog.titles_to(collection.handle)
    view = context.do(context.open("/"), BrowseCollectionIntent(path=titles))
    if context.features.breadcrumbs:
        trail = require(breadcrumbs(view), "missing_feature", "the page has no breadcrumbs")
        for title in titles:
            require(shows_text(trail, title), "wrong_trail", f"the breadcrumbs leave out {title}")
    expect_listing(context, "wrong_products", f"products of {collection.title}", view, collection)
    view = context.open("/collections")
    expect_listing(context, "broken_paging", "all products, page after page", view, pages=3)


def phone_menu(context: ShopCheckContext) -> None:
    """On a phone, the menu leads to its last collection."""
    last = context.shop.catalog.children(None)[-1]
    with phone_viewport(context):
        context.do(context.open("/"), BrowseCollectionIntent(path=(last.title,)))
    expected = context.url_of(f"/collections/{last.handle}")
    expect_equal("wrong_link", "the page that the menu led to", context.tab.url, expected)


def filters(context: ShopCheckContext) -> None:
    """Each kind of filter narrows the largest collection to the right products."""
    layout = context.spec.layout
    collection = context.sample.largest
    members = context.sample.members(collection)
    path = f"/collections/{collection.handle}"
    view = context.open(path)
    applied: list[ProductPredicate] = []
    for kind in dict.fromkeys(layout.filter_kinds):
        # Each filter is added to those before it, as long as it still narrows the list without emptying it.
        remaining = [product for product in members if _passes_all(applied, product)]
        choice = find_narrowing_filter(context, collection, remaining, kind)
        if choice is None and applied:
            choice = find_narrowing_filter(context, collection, members, kind)
            if choice is not None:
                view = context.open(path)
                applied = []
        if choice is None:
            continue
        intent, predicate = choice
        view = context.do(view, intent)
        applied.append(predicate)
        what = f"{collection.title} after the {kind} filter"
        expect_listing(context, "dead_filter", what, view, collection, partial(_passes_all, applied))
    if layout.price_filter == "slider" and "price" in layout.filter_kinds:
        _check_price_slider(context, view)


def sorting(context: ShopCheckContext) -> None:
    """Each sort order puts the largest collection in the right order."""
    collection = context.sample.largest
    orders = [order for order in dict.fromkeys(context.spec.layout.sort_orders) if order in SORT_KEYS]
    view = context.open(f"/collections/{collection.handle}")
    for order in orders:
        view = context.do(view, SortIntent(order=order))
        # Paging must keep the order; once is enough to show it.
        pages = 2 if order == orders[-1] else 1
        what = f"{collection.title} by {order}"
        expect_listing(context, "wrong_order", what, view, collection, order=order, pages=pages)


def quick_view(context: ShopCheckContext) -> None:
    """The first card's quick view opens with the product's title and price."""
    product = context.sample.products[0]
    cards = main_grid_cards(context.open("/collections"))
    controls = context.card_controls(cards[0] if cards else None)
    openers = (node for node in controls if control_mentions("quick_view", node))
    view = context.click(next(openers, None), "quick view on a card")
    panel = require(find_open_dialog(view), "dead_control", "no quick view opened over the listing")
    require(shows_text(panel, product.title), "wrong_product", f"the quick view does not name {product.title}")
    context.expect_amount("wrong_price", "the price in the quick view", panel.text, product.lead_variant.price)
    check_appearance(context)


def search(context: ShopCheckContext) -> None:
    """A search for a title finds its product, and a search for nonsense finds nothing."""
    distinct = context.sample.distinct
    product = distinct[len(distinct) // 2]
    view = context.do(context.open("/"), SubmitSearchIntent(text=product.title))
    require(main_grid_cards(view), "dead_search", f"searching for {product.title!r} lists nothing")
    view = context.do(view, OpenProductIntent(title=product.title))
    title = main_heading(view)
    expect_equal("wrong_product", "the product found by its title", title and title.text, product.title)
    view = context.do(view, SubmitSearchIntent(text="zqxjv"))
    expect_equal("dead_search", "results for nonsense", [card.title for card in main_grid_cards(view)], [])


def suggestions(context: ShopCheckContext) -> None:
    """Typing a title suggests a product, and the suggestion leads to the product that it names."""
    product = context.sample.distinct[0]
    before = context.run_steps(intent_to_page_actions.open_search(context.open("/")))
    field = require(header_control_finder.search_field(before), "missing_control", "found no search box")
    after = context.act(PageAction("fill", field, product.title))
    new_nodes = header_control_finder.newly_shown_nodes(before, after)
    links = [node for node in new_nodes if node.url and context.linked_product(node)]
    require(links, "dead_suggestions", f"typing {product.title!r} suggests no product")
    link = links[0]
    suggested = require(context.linked_product(link), "wrong_link", "a suggestion leads to no product")
    require(shows_text(link, suggested.title), "wrong_link", f"the suggestion {link.name!r} leads to {suggested.title}")
    context.click(link, "suggestion")
    expect_equal("dead_suggestions", "the page after a suggestion", context.tab.url, link.url)


def find_open_dialog(view: DomView) -> DomNode | None:
    """The last dialog that the page shows."""
    for node in reversed(view.nodes):
        if node.role == "dialog" and node.shown:
            return node
    return None


def _passes_all(predicates: list[ProductPredicate], product: Product) -> bool:
    return all(passes(product) for passes in predicates)


def _check_price_slider(context: ShopCheckContext, view: DomView) -> None:
    """Moving the upper handle changes the field for the highest price."""
    controls = category_page_controls.price_range_controls(view)
    handles = [node for node in controls if node.role == "slider"]
    require(handles, "missing_control", "found no price slider")
    handle = context.run_steps(reveal_node(handles[-1]))
    view = context.act(PageAction("press", handle, "ArrowLeft"))
    moved = find_same_node(handle, view)
    field = find_same_node(controls[-1], view)
    expect_equal("dead_filter", "the highest price after sliding", field and field.value, moved and moved.value)
