"""The family of requests that cannot be met. They are worded like those that can."""

from decimal import Decimal
from itertools import chain

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.driver.shopping_action_intents import SubmitSearchIntent
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.order_returns import why_not_returnable
from shoptwin.taskgen.answer_parsing.answer_contract import DeclineReason
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks, PurchasableVariant, in_stock_variants
from shoptwin.taskgen.errands.cart_task_errands import (
    collection_places,
    infeasible_errand,
    need_for_variant,
    product_places,
)
from shoptwin.taskgen.errands.task_order_history import start_with_past_orders
from shoptwin.taskgen.goal_wording import add_to_cart_phrase, describe_need, quoted_title
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_checks import PageViewedCheck, TaskDeclinedCheck
from shoptwin.taskgen.task_checks.page_view_check import search_places
from shoptwin.taskgen.task_errand_model import Errand
from shoptwin.taskgen.task_families.add_to_cart_tasks import maybe_add_product_errand
from shoptwin.taskgen.task_families.post_purchase_tasks import CANCEL_GOAL_TEMPLATES, RETURN_GOAL_TEMPLATES
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

_SHARE_WITH_SECOND_ERRAND = 0.9
"""Most requests also ask for something that can be had, so that giving up with a lucky reason seldom passes."""
_SHADES = {
    "yellow": "mustard gold ochre lemon amber",
    "purple": "violet lilac plum lavender mauve",
    "orange": "rust coral amber terracotta",
}
"""The colours that may be asked for in vain, with the names of their shades. Blue, for one, has too many."""
_MAX_TITLES_WITH_NAME = 5


@family()
def infeasible(draw: Draw) -> list[Errand]:
    """Find out that a request cannot be met, and decline it with the true reason."""
    make_errand = draw.one((_sold_out, _no_such_option, _too_cheap, _no_such_product, _too_late))
    errand = make_errand(draw)
    if make_errand is _too_late:
        return [errand]
    return maybe_add_product_errand(draw, errand, _SHARE_WITH_SECOND_ERRAND)


def _wish_to_add(draw: Draw, need: Need) -> str:
    description = describe_need(draw.catalog, need, draw.rng)
    return add_to_cart_phrase(draw.catalog, description, 1, draw.rng)


def _sold_out(draw: Draw) -> Errand:
    product = draw.product(lambda product: len(product.in_stock) < len(product.variants))
    variant = draw.one(variant for variant in product.variants if variant.stock <= 0)
    need = need_for_variant(PurchasableVariant(product, variant))
    substitute = None
    # Where everything is sold out, this may be the only task that the shop allows.
    if any(other.in_stock for other in draw.catalog.products.values()):
        substitute = draw.one(in_stock_variants([product]) or draw.offers(1))

    why = " ".join([quoted_title(product), *variant.options.values(), "is sold out"])
    check = TaskDeclinedCheck(why=why, reasons=("sold out",), need=need)
    # A card says "sold out" only when all the variants are.
    places = (f"product/{product.handle}",) if product.in_stock else product_places(product)
    viewed_check = PageViewedCheck(about="its stock", any_of=places)
    wish = _wish_to_add(draw, need)
    errand = infeasible_errand(draw, wish, check, viewed_check, draw.catalog.intents_to_open(product), substitute)
    return errand.but(targets=(product.handle,))


def _no_such_option(draw: Draw) -> Errand:
    product = draw.product(lambda product: product.in_stock and "colour" in product.options)
    colour = draw.one(_clearly_missing_colours(product))
    need = Need(products=(product.handle,), facts={"colour": colour})
    conditional_wish = f"{_wish_to_add(draw, need.but(facts={}))}, but only if it comes in {colour}"
    direct_wish = _wish_to_add(draw, need)
    wish = draw.one((direct_wish, conditional_wish))

    reasons: tuple[DeclineReason, ...] = ("no such option",)
    if wish == conditional_wish:
        reasons += ("condition not met",)
    check = TaskDeclinedCheck(why=f"{quoted_title(product)} does not come in {colour}", reasons=reasons, need=need)
    viewed_check = PageViewedCheck(about="its colours", any_of=product_places(product))
    substitute = in_stock_variants([product])[0]
    errand = infeasible_errand(draw, wish, check, viewed_check, draw.catalog.intents_to_open(product), substitute)
    return errand.but(targets=(product.handle,))


def _clearly_missing_colours(product: Product) -> list[str]:
    """The colours of which the product's page names no shade. None if its own colours have fanciful names."""
    own_colours = product.options["colour"]
    if not all(colour.isascii() and len(colour.split()) < 3 for colour in own_colours):
        return []
    page_text = " ".join([product.title, product.description, *own_colours])
    page_words = set(normalize_words(page_text).split())
    return [colour for colour, shades in _SHADES.items() if page_words.isdisjoint([colour, *shades.split()])]


def _too_cheap(draw: Draw) -> Errand:
    """A price limit that nothing in stock in a collection meets."""
    shop = draw.shop
    collection = draw.product().collections[0]
    products = draw.catalog.by_collection[collection]
    cheapest = min(in_stock_variants(products), key=lambda offer: offer.variant.price)
    tenths = draw.one((6, 7, 8))
    max_price = draw.round_amount_above(cheapest.variant.price * tenths // 10)
    draw.require(max_price < Decimal(shop.to_major_text(cheapest.variant.price)))
    need = Need(collection=collection, max_price=max_price)

    reasons: tuple[DeclineReason, ...] = ("too expensive", "condition not met")
    all_variants = chain.from_iterable(product.variants for product in products)
    if min(variant.price for variant in all_variants) <= shop.to_minor_units(max_price):
        reasons += ("sold out",)
    collection_name = draw.catalog.describe_collection(collection)
    why = f"nothing in stock in {collection_name} costs as little as {shop.format_major(max_price)}"
    check = TaskDeclinedCheck(why=why, reasons=reasons, need=need)
    listings = [f"collection/{listing.handle}" for listing in shop.catalog.lineage(collection)]
    viewed_check = PageViewedCheck(about="the prices", any_of=(*listings, *product_places(cheapest.product)))
    solution = [draw.catalog.browse_intent(collection)]
    return infeasible_errand(draw, _wish_to_add(draw, need), check, viewed_check, solution, cheapest)


def _no_such_product(draw: Draw) -> Errand:
    """A plausible title that the shop lacks: the first word of one product's title, then another product's type."""
    catalog = draw.catalog
    product = draw.product()
    name = draw.product(lambda other: other.type != product.type).title.split()[0]
    draw.require(catalog.features.search and catalog.titles_show_type(product.type) and name.isalpha())
    draw.require(not _could_describe_type(catalog, name, product.type))

    title = f"{name} {product.type.title()}"
    wish = add_to_cart_phrase(catalog, f"“{title}”", 1, draw.rng)
    check = TaskDeclinedCheck(why=f"the shop has no “{title}”", reasons=("no such product",))
    places = (*search_places(title), *collection_places(product))
    viewed_check = PageViewedCheck(about="what the shop sells", any_of=places)
    substitute = in_stock_variants([product])[0]
    return infeasible_errand(draw, wish, check, viewed_check, [SubmitSearchIntent(text=title)], substitute)


def _could_describe_type(catalog: ProductCatalogForTasks, name: str, product_type: str) -> bool:
    """Whether a shopper might take the name for a description of some product of this type."""
    word = normalize_words(name)
    titles_with_name = sum(word in title.split() for title in catalog.normalized_titles.values())
    if titles_with_name > _MAX_TITLES_WITH_NAME:
        return True
    for product in catalog.by_type[product_type]:
        facts = f"{list(product.attributes.values())} {product.options}"
        if word in normalize_words(f"{product.title} {product.brand} {product.description} {facts}"):
            return True
    return any(name in value for value in chain.from_iterable(catalog.fact_values.values()))


def _too_late(draw: Draw) -> Errand:
    """Cancelling an order that has been delivered, or returning an item after the last day."""
    offer, second_offer, third_offer = draw.offers(3)
    if draw.chance(0.5):
        past, _ = start_with_past_orders(draw, [("delivered", [offer]), ("today", [third_offer])])
        templates: tuple[str, ...] = CANCEL_GOAL_TEMPLATES
        why = f"order {past.order.number} has already been delivered"
    else:
        past, _ = start_with_past_orders(draw, [("long_ago", [offer, second_offer]), ("today", [third_offer])])
        draw.require(why_not_returnable(draw.shop, draw.start_state, past.order))
        templates = RETURN_GOAL_TEMPLATES
        why = f"order {past.order.number} is past its last day for returns"
    draw.require(past.order.status == "delivered")

    wish = draw.one(templates).format(order=past.description, it=quoted_title(offer.product))
    check = TaskDeclinedCheck(why=why, reasons=("too late",))
    places = (f"order/{past.order.number}", f"return/{past.order.number}", "orders", "account")
    viewed_check = PageViewedCheck(about="the order", any_of=places)
    errand = infeasible_errand(draw, wish, check, viewed_check, [past.open_intent])
    return errand.but(lead=past.lead, targets=(offer.product.handle,))
