"""What each feature means, in words for a model, and the kind of page on which it can be decided."""

from typing import Literal, NamedTuple

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_overlays import floating_elements
from shoptwin.driver.page_reading.page_regions import main_heading
from shoptwin.driver.page_reading.product_buy_box_finder import main_product_offer
from shoptwin.driver.page_reading.product_card_finder import main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept

FeaturePageKind = Literal["anywhere", "listing", "product", "cart"]


class StoreFeatureQuestion(NamedTuple):
    """What a model is asked about one feature."""

    page_kind: FeaturePageKind
    """An answer counts only if it is given on a page of this kind."""
    meaning: str
    """It completes the question "Does the store have …?"."""


FEATURE_QUESTIONS = {
    "search": StoreFeatureQuestion("anywhere", "a search box"),
    "predictive_search": StoreFeatureQuestion("anywhere", "suggestions that appear while typing in the search box"),
    "filters": StoreFeatureQuestion("listing", "filters that narrow a list of products"),
    "sort": StoreFeatureQuestion("listing", "a way to sort a list of products"),
    "pagination": StoreFeatureQuestion("listing", "a way to see further products of a list"),
    "quick_add": StoreFeatureQuestion("listing", "an add-to-cart button on the cards of a list"),
    "variants": StoreFeatureQuestion("product", "a choice of size, colour or the like"),
    "quantity": StoreFeatureQuestion("product", "a quantity field on the product page"),
    "reviews": StoreFeatureQuestion("product", "customer reviews"),
    "wishlist": StoreFeatureQuestion("product", "a wishlist"),
    "breadcrumbs": StoreFeatureQuestion("product", "a breadcrumb trail"),
    "recommendations": StoreFeatureQuestion("product", "suggestions of other products"),
    "personalization": StoreFeatureQuestion("product", "a field for the shopper's own text on a product"),
    "cart_drawer": StoreFeatureQuestion("cart", "a cart panel that opens over the page on adding a product"),
    "promo_code": StoreFeatureQuestion("cart", "a field for a discount code in the cart"),
    "upsells": StoreFeatureQuestion("cart", "suggestions of other products in the cart"),
    "shipping_estimate": StoreFeatureQuestion("cart", "a shipping calculator in the cart"),
    "mega_menu": StoreFeatureQuestion("anywhere", "a menu that opens as a wide panel of several columns"),
}


def is_page_of_kind(kind: FeaturePageKind, view: DomView, product_titles: list[str]) -> bool:
    """Whether the page is of the kind. An empty cart hides most features, so a cart must hold one of the products."""
    if kind == "listing":
        return len(main_grid_cards(view)) > 1
    if kind == "product":
        return main_product_offer(view) is not None
    if kind == "cart":
        text = _cart_text(view)
        return any(title in text for title in product_titles)
    return True


def _cart_text(view: DomView) -> str:
    """The text of the whole page if it is the cart's, and otherwise that of the panels over it."""
    heading = main_heading(view)
    if url_names_concept("cart", view.url) or (heading is not None and mentions_concept("cart", heading.text)):
        return view.body.text
    return " ".join(panel.text for panel in floating_elements(view))
