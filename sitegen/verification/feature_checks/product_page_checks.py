"""Checks of a product's page."""

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.element_actions import closed_details_summary, reveal_node
from shoptwin.driver.page_reading import product_buy_box_finder as buy_box
from shoptwin.driver.page_reading.page_regions import controls_in_region, main_heading, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import all_cards, in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions
from shoptwin.driver.purchase_page_steps import select_variant_options
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sitegen.verification.feature_checks.sitewide_checks import TEST_EMAIL
from shoptwin.sitegen.verification.shop_check_context import (
    ShopCheckContext,
    ShopDefectError,
    expect_equal,
    require,
    shows_text,
)

# The path of the large picture that the gallery shows now.
_SHOWN_PICTURE_JS = """[...document.querySelectorAll('main img')].filter(image => {
  const box = image.getBoundingClientRect();
  const middle = box.left + box.width / 2, frame = image.parentElement.getBoundingClientRect();
  return box.width > 250 && middle > frame.left && middle < frame.right;
}).map(image => new URL(image.src).pathname)[0]"""


def product_facts(context: ShopCheckContext) -> None:
    """The page shows the description, details and size charts, at least after a tab or a section is opened."""
    view, product = _open_richest_product(context)
    title = main_heading(view)
    expect_equal("wrong_product", "the page's heading", title and title.text, product.title)
    if context.features.recommendations and len(context.sample.products) > 1:
        others = [context.linked_product(card.link) for card in all_cards(view)]
        require(others and all(others), "missing_feature", "the page recommends no other product")
    unseen = _not_shown(view, _facts_of(product))
    openers = [node for node in controls_in_region(view, "main") if _opens_a_section(node)]
    for opener in openers:
        if not unseen:
            break
        view = context.click(opener, opener.name)
        unseen = _not_shown(view, unseen)
    if unseen:
        part, text = unseen[0]
        raise ShopDefectError("missing_fact", f"no part of the page shows {text[:60]!r} of the product's {part}")


def variants(context: ShopCheckContext) -> None:
    """Choosing a variant shows its price and SKU. It tries the first, the dearest and a sold-out one."""
    view, product = _open_richest_product(context)
    dearest = max(reversed(product.variants), key=lambda variant: variant.price)
    sold_out = [variant for variant in product.variants if not variant.stock]
    chosen = {variant.sku: variant for variant in (product.lead_variant, dearest, *sold_out[:1])}
    for variant in chosen.values():
        if variant is not product.lead_variant:
            view = context.run_steps(select_variant_options(view, variant.options))
        what = f"{product.title} {' / '.join(variant.options.values())}".strip()
        offer = buy_box.main_product_offer(view)
        price = context.major_units(variant.price)
        expect_equal("wrong_price", f"the price of {what}", offer and offer[0].amount, price)
        shows_sku = any(shows_text(node, variant.sku) for node in buy_box.buy_box(view) if node.rendered)
        require(shows_sku, "wrong_variant", f"the page does not give the SKU of {what}")


def gallery(context: ShopCheckContext) -> None:
    """The gallery has every picture of the product, and can go on to another."""
    view, product = _open_richest_product(context)
    pictures = [node for node in nodes_in_region(view, "main") if _is_gallery_picture(node)]
    shown = {node.get("src").rpartition("/media/")[2] for node in pictures}
    for path in product.pictures:
        require(path in shown, "missing_picture", f"the gallery lacks {path}")
    if len(product.pictures) < 2 or context.spec.layout.gallery == "stacked":
        return
    before = context.tab.evaluate(_SHOWN_PICTURE_JS)
    context.click(_control_for_another_picture(view, pictures, before), "way to another picture")
    changed = context.tab.url == view.url and context.tab.evaluate(_SHOWN_PICTURE_JS) != before
    require(changed, "dead_control", "the gallery does not go on to another picture")


def reviews(context: ShopCheckContext) -> None:
    """The page shows the product's first review, and takes a new one."""
    view, product = _open_richest_product(context)
    if product.reviews:
        review = product.reviews[0]
        collapsed = [node for node in view.all("h3") if closed_details_summary(node) and node.closest("article")]
        if collapsed and not shows_text(view.body, review.body):
            view = context.run_steps(reveal_node(collapsed[0])).view
        require(shows_text(view.body, review.body), "missing_fact", f"the review {review.title!r} is not shown")
    form = context.form_to(view, f"/products/{product.handle}/reviews")
    values = {"rating": "4 stars", "author": "A. Checker", "body": "It is as described."}
    context.submit_form(form, "review form", values)
    expect_equal("dead_control", "the rating of the review", [each.rating for each in context.state.reviews], [4])


def wishlist(context: ShopCheckContext) -> None:
    """A product can be saved, and then the wishlist's page shows it."""
    view, product = _open_richest_product(context)
    buttons = [node for node in controls_in_region(view, "main") if node.role == "button" and not in_card(node)]
    save_buttons = (button for button in buttons if control_mentions("wishlist", button))
    context.click(next(save_buttons, None), "way to save the product")
    expect_equal("dead_control", "the wishlist", context.state.wishlist, (product.handle,))
    view = context.open("/wishlist")
    shown = [context.linked_product(node) for node in controls_in_region(view, "main") if node.url]
    require(product in shown, "wrong_products", f"the wishlist's page does not show {product.title}")


def stock_alerts(context: ShopCheckContext) -> None:
    """A shopper can ask for an alert on a sold-out variant, if the shop has one."""
    products = (each for each in context.sample.products if len(each.in_stock) < len(each.variants))
    product = next(products, None)
    if product is None:
        return
    view = context.open(f"/products/{product.handle}")
    form = context.form_to(view, f"/products/{product.handle}/alerts")
    context.submit_form(form, "form for an alert", {"email": TEST_EMAIL})
    sold_out = next(variant.sku for variant in product.variants if not variant.stock)
    expect_equal("dead_control", "the alerts", [alert.sku for alert in context.state.alerts], [sold_out])


def _open_richest_product(context: ShopCheckContext) -> tuple[DomView, Product]:
    product = context.sample.richest
    return context.open(f"/products/{product.handle}"), product


def _facts_of(product: Product) -> list[tuple[str, str]]:
    """Each text that the page must show, after the name of the part that it is from."""
    facts = [("description", paragraph) for paragraph in product.description.split("\n\n")]
    facts += [("details", value) for value in product.details.values()]
    for chart in product.charts.values():
        for row in chart.values():
            facts += [("chart", cell) for cell in row.values()]
    return facts


def _not_shown(view: DomView, facts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(part, text) for part, text in facts if not shows_text(view.body, text)]


def _opens_a_section(control: DomNode) -> bool:
    """Whether it is the summary of a closed `<details>`, or a tab that is not selected."""
    is_closed_summary = control.tag == "summary" and control.parent is not None and "open" not in control.parent.attrs
    is_other_tab = control.role == "tab" and not control.selected
    return control.shown and (is_closed_summary or is_other_tab)


def _is_gallery_picture(node: DomNode) -> bool:
    if node.tag != "img" or in_card(node):
        return False
    return node.rendered or closed_details_summary(node) is not None


def _control_for_another_picture(view: DomView, pictures: list[DomNode], shown_path: str) -> DomNode | None:
    """Another picture's thumbnail, or else the arrow to the next one."""
    for picture in reversed(pictures):
        thumbnail = picture.closest("a", "button")
        if thumbnail and picture.get("src") != shown_path:
            return thumbnail
    for node in controls_in_region(view, "main"):
        if node.shown and control_mentions("next", node):
            return node
    return None
