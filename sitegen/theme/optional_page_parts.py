"""The optional parts of each kind of page, which fitting adds or removes to match the size of the store's pages.

Every part is a working control or real information. On a small page a control is collapsed, and never dropped.
"""

from collections.abc import Callable
from dataclasses import dataclass

from shoptwin.specgen.shop_spec_model import Spec, StorefrontPageKind

_SpecPredicate = Callable[[Spec], object]
EVERY_PAGE: tuple[StorefrontPageKind, ...] = ()
_LISTINGS: tuple[StorefrontPageKind, ...] = ("collection", "search")


@dataclass(frozen=True)
class OptionalPagePart:
    """A part of a page of which a theme can have more or less. An amount of 0 or 1 switches it off or on."""

    pages: tuple[StorefrontPageKind, ...]
    """The kinds of page that show it."""
    usual: int
    """Its amount in a theme that is not fitted."""
    most: int = 1
    needs: _SpecPredicate = lambda spec: True
    """Whether a shop with this spec can show it."""
    least: int = 0


def _with(feature: str) -> _SpecPredicate:
    return lambda spec: getattr(spec.features, feature)


def _on_home(section: str) -> _SpecPredicate:
    return lambda spec: section in spec.layout.home_sections


def _about(*topics: str) -> _SpecPredicate:
    """The shop has an information page on one of these topics, or on any topic if none is named."""
    if not topics:
        return lambda spec: spec.topics
    return lambda spec: any(topic in spec.topics for topic in topics)


CARD_PARTS = {
    "picture_link": OptionalPagePart(_LISTINGS, 0),
    "heart": OptionalPagePart(_LISTINGS, 0, needs=_with("wishlist")),
    "more": OptionalPagePart(_LISTINGS, 0),
    "maker": OptionalPagePart(_LISTINGS, 0),
    "rating": OptionalPagePart(_LISTINGS, 1, needs=_with("reviews")),
    "stock": OptionalPagePart(_LISTINGS, 0),
    "facts": OptionalPagePart(_LISTINGS, 0),
    "dots": OptionalPagePart(_LISTINGS, 1),
    "actions": OptionalPagePart(_LISTINGS, 1, needs=lambda spec: spec.features.quick_add or spec.features.quick_view),
    "outline": OptionalPagePart(_LISTINGS, 1),
    "blurb": OptionalPagePart(_LISTINGS, 0, 8),
}
"""A listing's cards have them as `card_…`, and the cards of any other page as `teaser_…`."""

OPTIONAL_PAGE_PARTS = {
    "skip_link": OptionalPagePart(EVERY_PAGE, 1),
    "top_links": OptionalPagePart(EVERY_PAGE, 0, 5, _about()),
    "menu_everything": OptionalPagePart(EVERY_PAGE, 1, needs=lambda spec: spec.menu in ("plain", "dropdown")),
    "menu_list": OptionalPagePart(EVERY_PAGE, 1, needs=lambda spec: spec.menu != "drawer"),
    "search_button": OptionalPagePart(
        EVERY_PAGE, 1, needs=lambda spec: spec.features.search and spec.layout.search_trigger == "field"
    ),
    "copyright": OptionalPagePart(EVERY_PAGE, 1),
    "cart_link": OptionalPagePart(EVERY_PAGE, 1, needs=lambda spec: spec.cart_type != "page"),
    "footer_about": OptionalPagePart(EVERY_PAGE, 3, 3),
    "footer_headings": OptionalPagePart(EVERY_PAGE, 1),
    "footer_lists": OptionalPagePart(EVERY_PAGE, 1),
    "footer_shop": OptionalPagePart(EVERY_PAGE, 1, needs=lambda spec: spec.layout.footer_groups > 1),
    "footer_account": OptionalPagePart(EVERY_PAGE, 1, needs=_with("login")),
    "footer_collections": OptionalPagePart(EVERY_PAGE, 6, 10, lambda spec: spec.layout.footer_groups > 1),
    "footer_directory": OptionalPagePart(EVERY_PAGE, 0, 150),
    "footer_searches": OptionalPagePart(EVERY_PAGE, 0, 60, _with("search")),
    "footer_service": OptionalPagePart(EVERY_PAGE, 0, 4),
    "home_cards": OptionalPagePart(("home",), 0, 48, _on_home("products")),
    "home_tiles": OptionalPagePart(("home",), 12, 12, _on_home("collections"), least=3),
    "tile_links": OptionalPagePart(("home",), 0, 6, _on_home("collections")),
    "promises": OptionalPagePart(("home",), 0, needs=_on_home("hero")),
    "view_all": OptionalPagePart(("home",), 1, needs=_on_home("products")),
    "home_blurbs": OptionalPagePart(("home",), 0, needs=_on_home("products")),
    "home_directory": OptionalPagePart(("home",), 0, 60),
    **{f"card_{name}": part for name, part in CARD_PARTS.items()},
    **{
        f"teaser_{name}": OptionalPagePart(("home", "product", "cart"), part.usual, part.most, part.needs)
        for name, part in CARD_PARTS.items()
    },
    "intro_text": OptionalPagePart(("collection",), 1),
    "facet_counts": OptionalPagePart(_LISTINGS, 1, needs=_with("filters")),
    "open_choices": OptionalPagePart(
        _LISTINGS, 48, 48, lambda spec: spec.features.filters and spec.layout.filter_position == "sidebar"
    ),
    "price_fields": OptionalPagePart(_LISTINGS, 1, needs=_with("filters")),
    "top_pager": OptionalPagePart(("collection",), 0, needs=lambda spec: spec.layout.pagination_kind == "numbered"),
    "side_tree": OptionalPagePart(("collection",), 0, 4),
    "listing_service": OptionalPagePart(("collection",), 0, 4),
    "listing_directory": OptionalPagePart(("collection",), 0, 40),
    "assurances": OptionalPagePart(("product",), 0, 5, _about()),
    "thumbnails": OptionalPagePart(("product",), 8, 8, lambda spec: spec.layout.gallery == "thumbnails"),
    "open_details": OptionalPagePart(("product",), 1, needs=lambda spec: spec.layout.description_layout == "plain"),
    "open_description": OptionalPagePart(("product",), 1),
    "product_service": OptionalPagePart(("product",), 0, 4),
    "open_reviews": OptionalPagePart(("product",), 8, 30, _with("reviews")),
    "related_rows": OptionalPagePart(("product",), 3, 3, _with("recommendations"), least=1),
    "related_cards": OptionalPagePart(("product",), 4, 12, _with("recommendations"), least=2),
    "sibling_links": OptionalPagePart(("product",), 0, 12),
    "product_directory": OptionalPagePart(("product",), 0, 60),
    "cart_field": OptionalPagePart(("cart",), 1),
    "cart_trail": OptionalPagePart(("cart",), 0, needs=_with("breadcrumbs")),
    "open_code": OptionalPagePart(("cart",), 1, needs=_with("promo_code")),
    "cart_onward": OptionalPagePart(("cart",), 1),
    "cart_notes": OptionalPagePart(("cart",), 1),
    "cart_rows": OptionalPagePart(("cart",), 0, 3),
    "cart_service": OptionalPagePart(("cart",), 0, 4),
    "upsell_cards": OptionalPagePart(("cart",), 4, 12, _with("upsells"), least=2),
    "cart_links": OptionalPagePart(("cart",), 0, 6, _about()),
    "cart_directory": OptionalPagePart(("cart",), 0, 60),
    "search_trail": OptionalPagePart(("search",), 1, needs=_with("breadcrumbs")),
    "search_refining": OptionalPagePart(("search",), 1, needs=lambda spec: spec.features.filters or spec.features.sort),
    "search_service": OptionalPagePart(("search",), 0, 4),
    "search_terms": OptionalPagePart(("search",), 0, 40),
    "search_directory": OptionalPagePart(("search",), 0, 60),
    "information_trail": OptionalPagePart(("information",), 1, needs=_with("breadcrumbs")),
    "handbook_links": OptionalPagePart(("information",), 1),
    "open_message": OptionalPagePart(("information",), 1, needs=_about("contact")),
    "open_small_print": OptionalPagePart(("information",), 1, needs=_about("shipping", "terms")),
    "open_returns": OptionalPagePart(("information",), 1, needs=_about("returns")),
    "questions": OptionalPagePart(("information",), 8, 8, _about("faq"), least=1),
    "clauses": OptionalPagePart(("information",), 0, 12, _about("privacy", "terms", "shipping", "returns")),
    "information_directory": OptionalPagePart(("information",), 0, 60),
}
