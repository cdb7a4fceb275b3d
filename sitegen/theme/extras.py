"""The optional parts of each kind of page, by which it can be made as busy as its seed's. Every one of them works."""

from collections.abc import Callable
from dataclasses import dataclass

from specgen.model import PageKind, Spec


@dataclass(frozen=True)
class Extra:
    page: PageKind
    """The header and footer are measured on an information page, which has little else."""
    usual: int
    most: int
    clickable: float
    nodes: float
    """About what one more of it adds to the accessibility tree."""
    needs: Callable[[Spec], object] = lambda spec: True
    least: int = 0
    on_cards: bool = False
    """Each card of a listing has it."""
    in_cards: bool = False
    """It is a number of cards, so its cost is theirs."""


def _pages(spec: Spec) -> int:
    return len(spec.topics)


EXTRAS = {
    "footer_collections": Extra("information", 6, 10, 1, 3, lambda spec: spec.layout.footer_groups > 1),
    "top_links": Extra("information", 0, 5, 1, 2, _pages),
    "footer_searches": Extra("information", 0, 60, 1, 3, lambda spec: spec.features.search),
    "home_rows": Extra("home", 1, 8, 1, 1, lambda spec: "products" in spec.layout.home_sections, 1, in_cards=True),
    "home_tiles": Extra("home", 12, 12, 1, 3, lambda spec: "collections" in spec.layout.home_sections, least=3),
    "tile_links": Extra("home", 0, 6, 3, 7, lambda spec: "collections" in spec.layout.home_sections),
    "promises": Extra("home", 0, 1, 0, 21, lambda spec: "hero" in spec.layout.home_sections),
    "card_picture_link": Extra("collection", 0, 1, 1, 2, on_cards=True),
    "card_heart": Extra("collection", 0, 1, 1, 1, lambda spec: spec.features.wishlist, on_cards=True),
    "card_more": Extra("collection", 0, 1, 1, 2, on_cards=True),
    "card_maker": Extra("collection", 0, 1, 0, 2, on_cards=True),
    "card_rating": Extra("collection", 1, 1, 0, 2.5, lambda spec: spec.features.reviews, on_cards=True),
    "card_stock": Extra("collection", 0, 1, 0, 2, on_cards=True),
    "card_facts": Extra("collection", 0, 1, 0, 2, on_cards=True),
    "card_dots": Extra("collection", 1, 1, 0, 0.5, on_cards=True),
    "facet_counts": Extra("collection", 1, 1, 0, 15, lambda spec: spec.features.filters),
    "top_pager": Extra("collection", 0, 1, 3, 8, lambda spec: spec.layout.pagination_kind == "numbered"),
    "side_tree": Extra("collection", 0, 4, 6, 19),
    "assurances": Extra("product", 0, 5, 1, 3, _pages),
    "open_reviews": Extra("product", 8, 30, 0, 8, lambda spec: spec.features.reviews, least=1),
    "related_rows": Extra("product", 3, 3, 3, 20, lambda spec: spec.features.recommendations, least=1),
    "related_cards": Extra("product", 4, 12, 2, 12, lambda spec: spec.features.recommendations, least=2),
    "sibling_links": Extra("product", 0, 12, 1, 3),
    "upsell_cards": Extra("cart", 4, 12, 1.5, 8, lambda spec: spec.features.upsells, least=2),
    "cart_links": Extra("cart", 0, 6, 1, 2, _pages),
    "cart_collections": Extra("cart", 0, 12, 1, 3),
    "search_terms": Extra("search", 0, 40, 1, 3),
}
