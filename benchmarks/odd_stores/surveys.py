"""Surveys of invented, unusual stores, written out in place of being explored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain, cycle, islice
from random import Random

from pydantic import JsonValue

from shoptwin.browser.page_model.page_structure_metrics import PageStructureMetrics
from shoptwin.explorer.survey.collection_hierarchy import collection_statistics
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import (
    SURVEYED_FEATURES,
    StoreIdentifyingDetails,
    StoreSurvey,
    SurveyedCatalogSummary,
    SurveyedCollection,
    SurveyedFeatureConclusion,
    SurveyedMenuItem,
    SurveyedPageText,
    SurveyedPolicies,
    SurveyedProduct,
    SurveyedUiState,
)
from shoptwin.sitegen.presets.product_type_presets import retail_sectors

URL = "https://quorvane.example/"
CategoryPath = tuple[str, ...]


@dataclass(frozen=True)
class InventedStore:
    """What a survey is to say of a store. The defaults are an ordinary small one."""

    products: int = 24
    departments: int = 4
    depth: int = 1
    """How many levels of collections each department has."""
    long_names: bool = False
    menu: bool = True
    prices: tuple[str | None, ...] = ("12.50", "30", "74.99")
    """The products take these in turn."""
    currency: str | None = "USD"
    available: bool = True
    features: bool | None = True
    """The finding for every feature."""
    layout: Mapping[str, JsonValue] = field(default_factory=dict)
    design: Mapping[str, JsonValue] = field(default_factory=dict)
    policies: Mapping[str, object] = field(default_factory=dict)
    page_nodes: int | None = None
    """How large its pages are, if that was measured."""


_SMALLEST = {"font_size_px": 6, "page_width_px": 90, "gap_px": 0, "corner_px": 0, "picture_ratio": 0.05, "row_px": 5}
_LARGEST = {"font_size_px": 60, "page_width_px": 9000, "gap_px": 900, "corner_px": 400, "picture_ratio": 12.0}
_FAR_DOWN = {"listing_top_px": 4000, "row_px": 4000}
ODDITIES: dict[str, dict[str, dict[str, object]]] = {
    "shape": {
        "sixty_departments": {"departments": 60, "products": 120},
        "wide_and_deep": {"departments": 28, "depth": 2, "products": 112},
        "long_names": {"departments": 12, "long_names": True},
        "deep_tree": {"departments": 2, "depth": 8},
        "no_collections": {"departments": 0, "menu": False},
        "no_menu": {"menu": False},
        "one_product": {"departments": 1, "products": 1},
        "two_products": {"departments": 2, "products": 2},
    },
    "goods": {
        "all_free": {"prices": ("0",)},
        "some_free": {"prices": ("0", "19.99")},
        "no_prices": {"prices": (None,), "currency": None},
        "pennies": {"prices": ("0.01", "0.02")},
        "fortunes": {"prices": ("1", "950000000"), "currency": "IDR"},
        "unknown_currency": {"currency": "BTC"},
        "sold_out": {"available": False},
    },
    "features": {"nothing_works": {"features": False}, "nothing_known": {"features": None}},
    "design": {
        "tiny": {"design": _SMALLEST, "layout": {"columns": 30, "page_size": 1, "footer_groups": 0}, "page_nodes": 1},
        "huge": {"design": _LARGEST | _FAR_DOWN, "layout": {"columns": 1, "page_size": 9999}, "page_nodes": 10**7},
        "cramped": {"design": _LARGEST | {"page_width_px": 90}, "layout": {"columns": 30, "footer_groups": 40}},
        "no_contrast": {"design": dict.fromkeys(("background", "text", "accent", "header"), "#777777")},
        "far_down": {"design": _FAR_DOWN, "layout": {"collection_layout": "list", "after_adding": "stay"}},
    },
    "policies": {
        "all_zero": {"policies": dict.fromkeys(SurveyedPolicies.model_fields, 0)},
        "misread": {"policies": {"min_days": 900, "max_days": 2, "return_days": 5000, "shipping_fee": 10**13}},
    },
}
"""The changes to `InventedStore` that each oddity makes, in groups. A store has at most one oddity of each group."""
CHANGES_BY_ODDITY = dict(chain.from_iterable(group.items() for group in ODDITIES.values()))


def odd_store(*oddities: str) -> InventedStore:
    """An ordinary store, but for these oddities."""
    changes = {}
    for name in oddities:
        changes |= CHANGES_BY_ODDITY[name]
    return InventedStore(**changes)


def survey_of(store: InventedStore, seed: int = 0) -> StoreSurveyFolderContents:
    """What exploring the store would have found. The seed chooses its kinds of goods."""
    nouns = Random(seed).sample(_specific_nouns(), max(4, store.departments))
    leaf_paths = [_path_of(noun, store) for noun in nouns[: store.departments]]
    products = _products(store, nouns, leaf_paths)
    paths = []
    for leaf_path in leaf_paths:
        paths += [leaf_path[:length] for length in range(1, len(leaf_path) + 1)]
    survey = StoreSurvey(
        url=URL,
        language="en",
        currency=store.currency,
        pages=1,
        features={name: SurveyedFeatureConclusion(value=store.features, evidence="") for name in SURVEYED_FEATURES},
        layout={name: SurveyedFeatureConclusion(value=value, evidence="") for name, value in store.layout.items()},
        design=dict(store.design),
        navigation=[SurveyedMenuItem(title=path[0]) for path in leaf_paths if store.menu],
        states=_states(store.page_nodes) if store.page_nodes else (),
        transitions=(),
        collections=[_collection(path, products) for path in paths],
        catalog=SurveyedCatalogSummary(
            products=len(products),
            estimated_products=len(products),
            partial=False,
            sampled=False,
            price_min=None,
            price_max=None,
            uncategorized=collection_statistics([product for product in products if product.category is None]),
        ),
        policies=SurveyedPolicies(**store.policies),
        marks=StoreIdentifyingDetails(names=("Quorvane",)),
        actions=(),
        skipped={},
        notes=(),
    )
    return StoreSurveyFolderContents(survey, products, [SurveyedPageText(url=URL, kind="home", text="Quorvane")])


def _specific_nouns() -> list[str]:
    nouns = []
    for sector in retail_sectors().values():
        nouns += [kind.noun for kind in sector.product_types if not kind.broad]
    return sorted(nouns)


def _products(store: InventedStore, nouns: list[str], leaf_paths: list[CategoryPath]) -> list[SurveyedProduct]:
    """The products take the nouns, the categories and the prices in turn."""
    combinations = zip(cycle(nouns), cycle(leaf_paths or [()]), cycle(store.prices))
    products = []
    for number, (noun, path, price) in enumerate(islice(combinations, store.products), 1):
        product = SurveyedProduct(
            title=f"Quorvane {noun.title()} {number}",
            url=f"{URL}p/{number}",
            source="page",
            price=None if price is None else Decimal(price),
            available=store.available,
            sku=str(number),
            category=" > ".join(path) or None,
            options={"Colour": ("Red", "Blue")} if number % 2 else {},
        )
        products.append(product)
    return products


def _path_of(noun: str, store: InventedStore) -> CategoryPath:
    title = noun.title()
    if store.long_names:
        title = f"{title} Replacements Accessories Refurbishments Miscellaneous and Everything Else"
    return (title, *(f"{title} {level}" for level in range(2, store.depth + 1)))


def _collection(path: CategoryPath, products: list[SurveyedProduct]) -> SurveyedCollection:
    name = " > ".join(path)
    own = [product for product in products if product.category == name]
    below = [product for product in products if (product.category or "").startswith(f"{name} > ")]
    return SurveyedCollection(
        path=path, url=URL, role="category", size=len(own) + len(below), own=collection_statistics(own)
    )


def _states(nodes: int) -> list[SurveyedUiState]:
    structure = PageStructureMetrics(**dict.fromkeys(PageStructureMetrics.model_fields, nodes))
    return [
        SurveyedUiState(name=name, url=URL, pages=1, structure=structure) for name in ("home", "collection", "product")
    ]
