"""Compares what a listing shows with what the catalog says it should show."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver import intent_to_page_actions
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, main_grid_cards
from shoptwin.driver.price_parsing import find_prices
from shoptwin.driver.shopping_action_intents import (
    FilterIntent,
    MaxPriceIntent,
)
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sandboxes.catalog.product_facets import facet_values
from shoptwin.sandboxes.catalog.product_listing_query import MAX_FACET_VALUES, ProductListQuery, list_products
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext, expect_equal

ProductPredicate = Callable[[Product], bool]
SORT_KEYS: dict[str, tuple[Callable[[Product], Any], bool]] = {
    "price_asc": (lambda product: product.lead_variant.price, False),
    "price_desc": (lambda product: product.lead_variant.price, True),
    "title_asc": (lambda product: product.title.lower(), False),
    "title_desc": (lambda product: product.title.lower(), True),
    "newest": (lambda product: product.added_on, True),
    "rating": (lambda product: product.rating or 0, True),
}
"""For each sort order, its key and whether it descends. They are written apart from the server's, to check those."""


def any_product(product: Product) -> bool:
    """The predicate of a listing with no filter."""
    return True


def expect_listing(
    context: ShopCheckContext,
    name: str,
    what: str,
    view: DomView,
    collection: ProductCollection | None = None,
    passes: ProductPredicate = any_product,
    *,
    order: str = "featured",
    pages: int = 1,
) -> None:
    """Fail with a fault of kind `name`, unless the listing's first pages show the right products and prices.

    The products that are shown are added to the sample. So they must belong in the listing, be in order, and skip no
    product of the sample.
    """
    page_size = context.spec.page_size
    known = {product.number: product for product in context.sample.products}
    page_count = math.ceil(len(_listed_products(known, collection, passes)) / page_size)
    cards = _cards_on_pages(context, view, min(pages, page_count))
    # An endless listing may have loaded more by itself.
    cards = cards[: pages * page_size]
    linked = [context.linked_product(card.link) for card in cards]
    known |= {product.number: product for product in linked if product}

    expected = _listed_products(known, collection, passes)
    if order in SORT_KEYS:
        key, descending = SORT_KEYS[order]
        expected.sort(key=key, reverse=descending)
    expected = expected[: pages * page_size]

    titles = [_title_on(card, product) for card, product in zip(cards, linked, strict=True)]
    expect_equal(name, what, titles, [product.title for product in expected])
    handles = [product and product.handle for product in linked]
    expect_equal("wrong_link", f"links of {what}", handles, [product.handle for product in expected])
    for card, product in zip(cards, expected, strict=True):
        _expect_price(context, card, product)


def find_narrowing_filter(
    context: ShopCheckContext, collection: ProductCollection, members: list[Product], kind: str
) -> tuple[FilterIntent | MaxPriceIntent, ProductPredicate] | None:
    """A filter of this kind that keeps most of these products and not all, with the test that its results pass."""
    if kind == "price":
        prices = sorted({product.lead_variant.price for product in members})
        if len(prices) < 2:
            return None
        limit = prices[(len(prices) - 1) * 3 // 4]
        return MaxPriceIntent(amount=context.major_units(limit)), lambda product: product.lead_variant.price <= limit
    counts: Counter[str] = Counter()
    for product in members:
        counts.update(list(facet_values(product).get(kind, ())))
    values = [value for value, count in counts.most_common() if count < len(members)]
    # Of thousands of brands a page offers only the commonest, which a sample cannot tell.
    if len(counts) > MAX_FACET_VALUES:
        offered = list_products(context.shop.catalog, ProductListQuery(collection.handle), [kind]).facets[kind]
        values = [value for value in values if value in offered]
    if not values:
        return None
    return FilterIntent(kind=kind, value=values[0]), lambda product: values[0] in facet_values(product).get(kind, ())


def _listed_products(
    products: dict[int, Product], collection: ProductCollection | None, passes: ProductPredicate
) -> list[Product]:
    """Those that belong in the listing, in the featured order."""
    listed = []
    for number in sorted(products):
        product = products[number]
        if (collection is None or collection.handle in product.collections) and passes(product):
            listed.append(product)
    return listed


def _cards_on_pages(context: ShopCheckContext, view: DomView, pages: int) -> list[ListingProductCard]:
    """The cards of this page and the following ones."""
    cards = list(main_grid_cards(view))
    for number in range(2, pages + 1):
        next_view = context.run_steps(intent_to_page_actions.go_to_next_page(view, number))
        if next_view is None:
            break
        view = next_view
        shown = list(main_grid_cards(view))
        # With "load more", the earlier cards are still on the page.
        if [card.key for card in shown[: len(cards)]] == [card.key for card in cards]:
            cards = shown
        else:
            cards += shown
    return cards


def _title_on(card: ListingProductCard, product: Product | None) -> str:
    """A card's title. The driver does not take a text such as "1984" or "Sale" for a title, but a merchant may."""
    if product and any(node.text == product.title for node in card.node.walk()):
        return product.title
    return card.title


def _expect_price(context: ShopCheckContext, card: ListingProductCard, product: Product) -> None:
    # A merchant's title may hold an amount of its own, as a gift card's does. Then any amount on the card counts.
    if card.price and not find_prices(product.title):
        shown = [card.price.amount]
    else:
        shown = [price.amount for price in find_prices(card.node.text)]
    expected = context.major_units(product.lead_variant.price)
    if expected not in shown:
        expect_equal("wrong_price", f"the listed price of {product.title}", shown[0] if shown else None, expected)
