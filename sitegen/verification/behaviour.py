"""Each promised feature, used as a shopper would, with its effect checked against the catalog.

A check returns whether it applied to this shop, and raises `FaultError` if the shop got it wrong.
"""

from collections import Counter
from collections.abc import Callable
from decimal import Decimal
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
from explorer.reading.cards import listed
from explorer.reading.listing import next_page
from explorer.reading.product import own_offer
from explorer.reading.regions import heading, main_text
from sandboxes.catalog.facets import facet_values
from sandboxes.catalog.records import Product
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
        members = inspection.members(collection)
        prices = [card.price.amount if card.price else None for card in listed(view)]
        expected = [_major(inspection, product.lead_variant.price) for product in members]
        _expect_listing(inspection, f"products of {collection.title}", view, members)
        expect(f"prices in {collection.title}", prices, expected[: len(prices)])
    return True


def filters(inspection: Inspection) -> bool:
    spec, collection = inspection.shop.spec, inspection.largest()
    members, applied = inspection.members(collection), False
    for kind in spec.layout.filter_kinds if spec.features.filters else ():
        counts = Counter(value for product in members for value in facet_values(product).get(kind, ()))
        if value := next((value for value, count in counts.most_common() if count < len(members)), None):
            view = inspection.start(inspection.browse(collection.handle), Filter(kind=kind, value=value))
            matching = [product for product in members if value in facet_values(product).get(kind, ())]
            _expect_listing(inspection, f"{collection.title} filtered by {kind} {value}", view, matching)
            applied = True
    if spec.features.filters and "price" in spec.layout.filter_kinds:
        cap = sorted(product.lead_variant.price for product in members)[len(members) // 2]
        view = inspection.start(inspection.browse(collection.handle), CapPrice(amount=_major(inspection, cap)))
        cheap = [product for product in members if product.lead_variant.price <= cap]
        _expect_listing(inspection, f"{collection.title} up to {inspection.shop.money(cap)}", view, cheap)
        applied = True
    return applied


def sorting(inspection: Inspection) -> bool:
    spec, collection = inspection.shop.spec, inspection.largest()
    orders = [order for order in spec.layout.sort_orders if order in _SORT_KEYS and spec.features.sort]
    inspection.start(inspection.browse(collection.handle))
    for order in orders:
        key, falling = _SORT_KEYS[order]
        expected = sorted(inspection.members(collection), key=key, reverse=falling)
        view = inspection.shopper.do([Sort(order=order)])
        # Paging must keep the order; once is enough to show it.
        _expect_listing(inspection, f"{collection.title} by {order}", view, expected, 2 if order == orders[-1] else 1)
    return bool(orders)


def search(inspection: Inspection) -> bool:
    if not inspection.shop.spec.features.search:
        return False
    product = inspection.products[len(inspection.products) // 2]
    view = inspection.start(Search(text=product.title), OpenProduct(title=product.title))
    expect("the product found by its title", _title(view), product.title)
    expect("results for nonsense", _titles(inspection.shopper.do([Search(text="zqxjv")])), [])
    return True


def cart(inspection: Inspection) -> bool:
    for_sale = [product for product in inspection.products if product.in_stock]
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
    added = min(2, variant.stock) if inspection.shop.spec.features.quantity else 1
    shopper.do([AddToCart(options=dict(variant.options), quantity=added)])
    expect(f"the cart after adding {product.title}", inspection.cart(), {variant.sku: added})
    changed = min(3, variant.stock)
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
    inspection: Inspection, what: str, view: View, expected: list[Product], pages: int = _PAGES_READ
) -> None:
    spec = inspection.shop.spec
    shown = _titles(view)
    for number in range(2, pages + 1):
        if (control := next_page(view, number)) is None:
            break
        view = carry_out(steps.click(control, "next page"), inspection.shopper.act)
        shown += _titles(view)
    limit = pages * spec.layout.page_size if spec.features.pagination else None
    expect(what, shown, [product.title for product in expected[:limit]])


def _expect_amount(inspection: Inspection, what: str, view: View, minor: int) -> None:
    if _major(inspection, minor) not in [price.amount for price in find_prices(main_text(view))]:
        raise FaultError(f"{what}, {inspection.shop.money(minor)}, is not on the page")


def _titles(view: View) -> list[str]:
    return [card.title for card in listed(view)]


def _title(view: View) -> str | None:
    return found.text if (found := heading(view)) else None


def _major(inspection: Inspection, minor: int) -> Decimal:
    return to_major(minor, inspection.shop.spec.market.currency)
