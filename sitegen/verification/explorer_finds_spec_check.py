"""Checks that the explorer, run on the shop, finds the features and layout of its spec."""

from collections.abc import Callable, Mapping
from statistics import median_low

from shoptwin.sandboxes.catalog.product_facets import facet_values
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.verification.shop_check_context import ShopCheckContext
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding, SpecFeaturesFoundCounts
from shoptwin.specgen.shop_spec_model import Spec

ObservedShopFeatures = Mapping[str, tuple[object, str]]
"""Each feature and layout that the explorer looks for, with what it found and its evidence."""
ShopExplorerCallback = Callable[[str], ObservedShopFeatures]

_UNORDERED_FIELDS = ("filter_kinds", "sort_orders", "information_pages", "awkward", "home_sections")
_FEATURE_OF_LAYOUT_FIELD = {
    "search_trigger": "search",
    "page_size": "pagination",
    "pagination_kind": "pagination",
    "sort_orders": "sort",
    "variant_picker": "variants",
    "variant_default": "variants",
    "search_role": "predictive_search",
    "filter_position": "filters",
    "filter_kinds": "filters",
    "colour_filter": "filters",
    "price_filter": "filters",
}
"""The layout choices that can be seen only in a shop with a certain feature."""


def check_spec_recovery(context: ShopCheckContext, observed: ObservedShopFeatures) -> None:
    """Compare what the explorer observed with the spec. A missing feature is an error, and the rest are remarks."""
    features, layouts = expected_features_and_layouts(context.shop, context.sample)
    easily_missed = _easily_missed_features(context.shop, context.sample)
    differing = set()
    for name, wanted in (features | layouts).items():
        if name not in observed:
            continue
        found, evidence = observed[name]
        if _is_same(name, wanted, found):
            continue
        differing.add(name)
        kind = "feature_differs" if name in features else "layout_differs"
        message = f"the spec has {name}: {wanted}, and the explorer found {found} ({evidence})"
        if wanted and name in easily_missed:
            message = f"the explorer opens only a few pages, and met no {name} ({evidence}); another check covers it"
        elif wanted and name in features and found is False:
            kind = "feature_missing"
        finding = ShopVerificationFinding(
            check="round_trip",
            name=kind,
            message=message,
            severity="error" if kind == "feature_missing" else "remark",
            evidence={"setting": name},
        )
        context.result.findings.append(finding)
    compared_features = features.keys() & observed
    compared_layouts = layouts.keys() & observed
    context.result.round_trip = SpecFeaturesFoundCounts(
        features=len(compared_features),
        features_recovered=len(compared_features - differing),
        layouts=len(compared_layouts),
        layouts_recovered=len(compared_layouts - differing),
    )


def expected_features_and_layouts(shop: Shop, sample: CatalogSample) -> tuple[dict[str, object], dict[str, object]]:
    """The spec's features and layout choices as the shop shows them, without those that its catalog cannot show."""
    spec = shop.spec
    filter_kinds = _offered_filters(shop, sample)
    unobservable = _unobservable_settings(shop, sample, filter_kinds)

    all_features = dict(spec.features)
    all_features["mega_menu"] = spec.menu == "mega"
    all_features["cart_drawer"] = spec.cart_type != "page"
    all_features["predictive_search"] = spec.features.predictive_search and spec.features.search
    features = {name: value for name, value in all_features.items() if name not in unobservable}

    layouts = {}
    for name, value in _layout_as_shown(spec, filter_kinds).items():
        needed_feature = _FEATURE_OF_LAYOUT_FIELD.get(name)
        if name not in unobservable and (needed_feature is None or features.get(needed_feature)):
            layouts[name] = value
    return features, layouts


def _layout_as_shown(spec: Spec, filter_kinds: list[str]) -> dict[str, object]:
    sections = spec.layout.home_sections
    surveyed_apart = ("shipping", "returns", "offers", "site_map")
    return dict(spec.layout) | {
        "menu": spec.menu,
        "cart_type": spec.cart_type,
        "sort_orders": ("featured", *spec.layout.sort_orders),
        "home_sections": [section for section in sections if section != "newsletter" or spec.features.newsletter],
        "information_pages": [topic for topic in spec.topics if topic not in surveyed_apart],
        "filter_kinds": filter_kinds,
    }


def _offered_filters(shop: Shop, sample: CatalogSample) -> list[str]:
    """The spec's kinds of filter for which some product has a value."""
    kinds = {"price"}
    for product in sample.products:
        kinds.update(facet_values(product))
    return [kind for kind in shop.spec.layout.filter_kinds if kind in kinds]


def _unobservable_settings(shop: Shop, sample: CatalogSample, filter_kinds: list[str]) -> set[str]:
    """The features and layout choices that this shop has no occasion to show, such as paging in a short list."""
    spec = shop.spec
    count = len(sample.products)
    in_stock_count = sum(bool(product.in_stock) for product in sample.products)
    has_variants = any(len(product.variants) > 1 for product in sample.products)
    is_observable = {
        "pagination": count > spec.layout.page_size,
        "variants": has_variants == spec.features.variants,
        "recommendations": count > 1,
        "sort": count > 1,
        "filters": count > 1 and bool(filter_kinds),
        "upsells": in_stock_count > 1,
        "quick_add": in_stock_count > 0,
        "mega_menu": len(shop.catalog.collections) > 1,
        "after_adding": spec.cart_type == "page",
        "colour_filter": "colour" in filter_kinds,
        "price_filter": "price" in filter_kinds,
    }
    return {name for name, observable in is_observable.items() if not observable}


def _easily_missed_features(shop: Shop, sample: CatalogSample) -> set[str]:
    """The features that most pages do not show, so that a short visit may miss them. Each has a check of its own."""
    usual_size = median_low(sample.collection_sizes.values() or [0])
    features = {"variants"}
    if usual_size <= shop.spec.layout.page_size:
        features.add("pagination")
    if usual_size <= 1:
        features |= {"filters", "sort"}
    return features


def _is_same(name: str, wanted: object, found: object) -> bool:
    if name in _UNORDERED_FIELDS and isinstance(wanted, list | tuple) and isinstance(found, list):
        return set(wanted) == set(found)
    return wanted == found
