"""Each promised feature, used as a shopper would, with its effect checked against the catalog.

A check returns whether it applied to this shop, and raises `FaultError` if the shop got it wrong.
"""

from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from explorer.driver import steps
from explorer.driver.chromium import carry_out
from explorer.driver.intents import (
    AddToCart,
    CapPrice,
    Filter,
    OpenPage,
    OpenProduct,
    Search,
    SetQuantity,
    Sort,
)
from explorer.page.view import View
from explorer.prices import find_prices
from explorer.reading.cards import Card, listed
from explorer.reading.listing import next_page
from explorer.reading.product import own_offer
from explorer.reading.regions import heading, main_text
from sandboxes.catalog.facets import facet_values
from sandboxes.catalog.listing import MAX_FACET_VALUES, Query, list_products
from sandboxes.catalog.records import Collection, Product
from shopcore.money import to_major, to_minor
from sitegen.verification.inspection import FaultError, Inspection, expect

_PAGES_READ = 3
_SORT_KEYS: dict[str, tuple[Callable[[Product], Any], bool]] = {
    "price_asc": (lambda product: product.lead_variant.price, False),
    "price_desc": (lambda product: product.lead_variant.price, True),
    "title_asc": (lambda product: product.title.lower(), False),
    "title_desc": (lambda product: product.title.lower(), True),
    "newest": (lambda product: product.added_on, True),
    "rating": (lambda product: product.rating or 0, True),
}


def collections(inspection: Inspection) -> bool:
    catalog = inspection.shop.catalog
    deepest = max(catalog.collections.values(), key=lambda collection: len(catalog.lineage(collection.handle)))
    for collection in dict.fromkeys([inspection.largest(), deepest]):
        view = inspection.start(inspection.browse(collection.handle))
        _expect_listing(inspection, f"products of {collection.title}", view, collection)
    return True


def filters(inspection: Inspection) -> bool:
    spec, collection = inspection.shop.spec, inspection.largest()
    members, applied = inspection.members(collection), False
    for kind in spec.layout.filter_kinds if spec.features.filters else ():
        counts = Counter(value for product in members for value in facet_values(product).get(kind, ()))
        view = inspection.start(inspection.browse(collection.handle))
        values = [value for value, count in counts.most_common() if count < len(members)]
        # Of thousands of brands a page offers the commonest, which a sample cannot tell.
        if len(counts) > MAX_FACET_VALUES:
            offered = list_products(inspection.shop.catalog, Query(collection.handle), [kind]).facets[kind]
            values = [value for value in values if value in offered]
        if values:
            view = inspection.shopper.do([Filter(kind=kind, value=values[0])])
            what = f"{collection.title} filtered by {kind} {values[0]}"
            _expect_listing(inspection, what, view, collection, partial(_has, kind, values[0]))
            applied = True
    if spec.features.filters and "price" in spec.layout.filter_kinds:
        cap = sorted(product.lead_variant.price for product in members)[len(members) // 2]
        view = inspection.start(inspection.browse(collection.handle), CapPrice(amount=_major(inspection, cap)))
        what = f"{collection.title} up to {inspection.shop.money(cap)}"
        _expect_listing(inspection, what, view, collection, lambda product: product.lead_variant.price <= cap)
        applied = True
    return applied


def sorting(inspection: Inspection) -> bool:
    spec, collection = inspection.shop.spec, inspection.largest()
    orders = [order for order in spec.layout.sort_orders if order in _SORT_KEYS and spec.features.sort]
    inspection.start(inspection.browse(collection.handle))
    for order in orders:
        view = inspection.shopper.do([Sort(order=order)])
        # Paging must keep the order; once is enough to show it.
        pages = 2 if order == orders[-1] else 1
        _expect_listing(inspection, f"{collection.title} by {order}", view, collection, order=order, pages=pages)
    return bool(orders)


def search(inspection: Inspection) -> bool:
    if not inspection.shop.spec.features.search:
        return False
    distinct = inspection.distinct()
    product = distinct[len(distinct) // 2]
    view = inspection.start(Search(text=product.title), OpenProduct(title=product.title))
    expect("the product found by its title", _title(view), product.title)
    expect("results for nonsense", _titles(inspection.shopper.do([Search(text="zqxjv")])), [])
    return True


def cart(inspection: Inspection) -> bool:
    for_sale = [product for product in inspection.distinct() if product.in_stock]
    if not for_sale:
        return False
    product = max(for_sale[:200], key=lambda product: (len({v.price for v in product.in_stock}), len(product.in_stock)))
    variant, shopper = product.in_stock[-1], inspection.shopper
    view = inspection.start(inspection.browse(product.collections[0]), OpenProduct(title=product.title))
    offer = own_offer(view)
    expect(
        f"the price of {product.title}",
        offer and offer[0].amount,
        _major(inspection, product.lead_variant.price),
    )
    most = min(variant.stock, inspection.shop.spec.policies.max_quantity)
    added = min(2, most) if inspection.shop.spec.features.quantity else 1
    shopper.do([AddToCart(options=dict(variant.options), quantity=added)])
    expect(f"the cart after adding {product.title}", inspection.cart(), {variant.sku: added})
    changed = min(3, most)
    view = shopper.do([SetQuantity(title=product.title, quantity=changed)])
    expect("the cart after changing the quantity", inspection.cart(), {variant.sku: changed})
    _expect_amount(inspection, "the cart's total", view, variant.price * changed)
    shopper.do([SetQuantity(title=product.title, quantity=0)])
    expect("the cart after removing", inspection.cart(), {})
    return True


def policies(inspection: Inspection) -> bool:
    topics, spec = inspection.shop.topics, inspection.shop.spec
    rules = spec.policies
    if "shipping" in topics:
        view = inspection.start(OpenPage(topic="shipping"))
        for fee in filter(None, (rules.shipping.fee, rules.shipping.express_fee)):
            _expect_amount(inspection, "a shipping fee", view, to_minor(fee, spec.market.currency))
    if "returns" in topics and f" {rules.returns.days} days" not in main_text(
        inspection.start(OpenPage(topic="returns"))
    ):
        raise FaultError(f"the returns page does not give the {rules.returns.days} days")
    return "shipping" in topics or "returns" in topics


def _expect_listing(
    inspection: Inspection,
    what: str,
    view: View,
    collection: Collection,
    passes: Callable[[Product], bool] = lambda product: True,
    *,
    order: str = "featured",
    pages: int = _PAGES_READ,
) -> None:
    """What is shown joins the sample. So it must belong, be in order, and pass over no sampled product."""
    cards = listed(view)
    for number in range(2, pages + 1):
        if (control := next_page(view, number)) is None:
            break
        view = carry_out(steps.click(control, "next page"), inspection.shopper.act)
        cards = [*cards, *listed(view)]
    linked = [inspection.linked(card) for card in cards]
    known = {product.number: product for product in (*inspection.products, *filter(None, linked))}
    expected = [p for _, p in sorted(known.items()) if collection.handle in p.collections and passes(p)]
    if order in _SORT_KEYS:
        expected.sort(key=_SORT_KEYS[order][0], reverse=_SORT_KEYS[order][1])
    expected = expected[: pages * inspection.shop.spec.page_size]
    expect(what, list(map(_title_on, cards, linked)), [product.title for product in expected])
    expect(f"links of {what}", [product and product.handle for product in linked], [p.handle for p in expected])
    for card, product in zip(cards, expected, strict=True):
        # A merchant's title may hold an amount of its own, as a gift card's does.
        shown = [card.price] if card.price and not find_prices(product.title) else find_prices(card.node.text)
        price = _major(inspection, product.lead_variant.price)
        if price not in [each.amount for each in shown]:
            expect(f"the listed price of {product.title}", shown[0].amount if shown else None, price)


def _title_on(card: Card, product: Product | None) -> str:
    """The driver takes no name such as "1984" or "Sale" for a title, but a merchant may."""
    whole = product and any(node.text == product.title for node in card.node.walk())
    return product.title if product and whole else card.title


def _has(kind: str, value: str, product: Product) -> bool:
    return value in facet_values(product).get(kind, ())


def _expect_amount(inspection: Inspection, what: str, view: View, minor: int) -> None:
    if _major(inspection, minor) not in [price.amount for price in find_prices(main_text(view))]:
        raise FaultError(f"{what}, {inspection.shop.money(minor)}, is not on the page")


def _titles(view: View) -> list[str]:
    return [card.title for card in listed(view)]


def _title(view: View) -> str | None:
    return found.text if (found := heading(view)) else None


def _major(inspection: Inspection, minor: int) -> Decimal:
    return to_major(minor, inspection.shop.spec.market.currency)
