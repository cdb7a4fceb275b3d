"""Merges the specs of several stores into one that is coherent, and the same whatever their order.

The stores are called seed 1, seed 2 and so on, and the merged spec's `origins` says which gave what.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import chain
from math import log10
from statistics import median
from typing import Any

from shoptwin.core.money import round_to_currency
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Features, Layout, Prices, Spec
from shoptwin.specgen.survey_to_spec.catalog_spec_builder import MAX_PRICE_ENDINGS

_FIELDS_FROM_FIRST_SEED = ("market", "design", "structure", "opened", "policies")
_LAYOUT_FIELDS_MERGED_BY_MAX = ("menu_depth", "footer_groups")
_FEATURE_BY_LAYOUT_FIELD = {
    "menu": "mega_menu",
    "cart_type": "cart_drawer",
    "search_trigger": "search",
    "pagination_kind": "pagination",
    "page_size": "pagination",
    "filter_position": "filters",
    "colour_filter": "filters",
    "price_filter": "filters",
    "variant_picker": "variants",
}
_MAX_UNSCALED_PRICE_GAP = 0.8
"""In powers of ten: about six times."""


def seed_store_order(specs: Sequence[Spec]) -> list[int]:
    """The indexes of the specs that are seed 1, seed 2 and so on. The largest catalog comes first."""
    return sorted(range(len(specs)), key=lambda index: (-specs[index].catalog.products, specs[index].model_dump_json()))


def merge_specs(specs: Sequence[Spec]) -> Spec:
    """Merge specs: features add up and layouts go by majority. Market, design, structure and policies are seed 1's."""
    seeds = [specs[index] for index in seed_store_order(specs)]
    if len(seeds) == 1:
        return seeds[0]
    origins = dict.fromkeys(_FIELDS_FROM_FIRST_SEED, "seed 1")

    features = {}
    for name in Features.model_fields:
        values = [getattr(seed.features, name) for seed in seeds]
        features[name] = any(values)
        _record_origin(origins, name, [value == features[name] for value in values])
    layout = {}
    for name in Layout.model_fields:
        values = [getattr(seed.layout, name) for seed in seeds]
        layout[name] = _merge_layout_field(name, values, seeds)
        if len(set(values)) > 1:
            _record_origin(origins, name, _contributions(values, layout[name]))
    changes = {
        "features": Features(**features),
        "layout": Layout(**layout),
        "catalog": _merge_catalogs(seeds),
        "origins": origins | _collection_origins(seeds),
    }
    return seeds[0].model_copy(update=changes)


def _record_origin(origins: dict[str, str], name: str, contributions: list[bool]) -> None:
    """Name the seeds that contributed to a field, unless all did."""
    if not all(contributions):
        numbers = [number for number, contributed in enumerate(contributions, 1) if contributed]
        origins[name] = _name_seeds(numbers)


def _collection_origins(seeds: list[Spec]) -> dict[str, str]:
    numbers_by_title: dict[str, list[int]] = {}
    for number, seed in enumerate(seeds, 1):
        for collection in seed.catalog.collections:
            numbers_by_title.setdefault(collection.title, []).append(number)
    return {f"collection {title}": _name_seeds(numbers) for title, numbers in numbers_by_title.items()}


def _name_seeds(numbers: list[int]) -> str:
    return ", ".join(f"seed {number}" for number in numbers)


def _merge_layout_field(name: str, values: list[Any], seeds: list[Spec]) -> Any:
    if name == "home_sections":
        return max(values, key=len)
    if isinstance(values[0], tuple):
        return tuple(dict.fromkeys(chain.from_iterable(values)))
    if name in _LAYOUT_FIELDS_MERGED_BY_MAX:
        return max(values)
    # How a feature looks is decided by the seeds that have it.
    votes = []
    if feature := _FEATURE_BY_LAYOUT_FIELD.get(name):
        votes = [value for value, seed in zip(values, seeds, strict=True) if getattr(seed.features, feature)]
    return Counter(votes or values).most_common(1)[0][0]


def _contributions(values: list[Any], merged: Any) -> list[bool]:
    """Whether each seed gave the merged value. A list is credited to seed 1, and to each seed that adds to it."""
    if isinstance(merged, tuple):
        return [value is values[0] or bool(set(value) - set(values[0])) for value in values]
    return [value == merged for value in values]


def _merge_catalogs(seeds: list[Spec]) -> CatalogSpec:
    first = seeds[0]
    collections = []
    for seed in seeds:
        factor = _price_factor(seed, first)
        collections += [
            _scale_prices(collection, factor, first.market.currency) for collection in seed.catalog.collections
        ]
    return CatalogSpec(
        products=sum(seed.catalog.products for seed in seeds),
        sampled=any(seed.catalog.sampled for seed in seeds),
        price_endings=_merge_price_endings(seeds),
        collections=_merge_same_titles(collections),
    )


def _merge_price_endings(seeds: list[Spec]) -> dict[str, float]:
    """The price endings of the seeds that have seed 1's currency, weighted by the sizes of their catalogs."""
    weights: Counter[str] = Counter()
    for seed in seeds:
        if seed.market.currency == seeds[0].market.currency:
            for ending, share in seed.catalog.price_endings.items():
                weights[ending] += round(share * seed.catalog.products * 100)
    total = weights.total() or 1
    return {ending: round(weight / total, 2) for ending, weight in weights.most_common(MAX_PRICE_ENDINGS)}


def _price_factor(seed: Spec, first: Spec) -> Decimal:
    """The power of ten that brings a seed's prices near seed 1's.

    No exchange rate is known, so prices keep their numbers unless, like yen and pounds, they are far apart.
    """
    if seed.market.currency == first.market.currency:
        return Decimal(1)
    gap = log10(_typical_price(first) / _typical_price(seed))
    if abs(gap) <= _MAX_UNSCALED_PRICE_GAP:
        return Decimal(1)
    return Decimal(10) ** round(gap)


def _typical_price(spec: Spec) -> Decimal:
    medians = [collection.prices.median for collection in spec.catalog.walk() if collection.prices]
    return median(list(filter(None, medians)) or [Decimal(1)])


def _scale_prices(collection: CollectionSpec, factor: Decimal, currency: str) -> CollectionSpec:
    prices = None
    if collection.prices:
        scaled = {name: round_to_currency(price * factor, currency) for name, price in collection.prices}
        prices = Prices(**scaled)
    children = tuple(_scale_prices(child, factor, currency) for child in collection.children)
    return collection.model_copy(update={"prices": prices, "children": children})


def _merge_same_titles(collections: Sequence[CollectionSpec]) -> tuple[CollectionSpec, ...]:
    """Make one collection of those that have the same title and role."""
    groups: dict[tuple[str, str], list[CollectionSpec]] = {}
    for collection in collections:
        groups.setdefault((collection.title.casefold(), collection.role), []).append(collection)
    return tuple(map(_merge_collections, groups.values()))


def _merge_collections(group: list[CollectionSpec]) -> CollectionSpec:
    if len(group) == 1:
        return group[0]
    types: list[str] = []
    option_names: list[str] = []
    children: list[CollectionSpec] = []
    for collection in group:
        types += collection.types
        option_names += collection.options
        children += collection.children
    options = {}
    for name in dict.fromkeys(option_names):
        options[name] = _weighted_share([collection.options.get(name, 0) for collection in group], group)
    return CollectionSpec(
        title=group[0].title,
        role=group[0].role,
        products=sum(collection.products for collection in group),
        types=tuple(dict.fromkeys(types)),
        prices=_merge_prices([collection.prices for collection in group if collection.prices]),
        options=options,
        on_sale=_weighted_share([collection.on_sale for collection in group], group),
        sold_out=_weighted_share([collection.sold_out for collection in group], group),
        children=_merge_same_titles(children),
    )


def _weighted_share(shares: list[float], group: list[CollectionSpec]) -> float:
    """The mean of one share for each collection, weighted by how many products of its own each has."""
    weights = [collection.own_products for collection in group]
    weighted_sum = sum(share * weight for share, weight in zip(shares, weights, strict=True))
    return round(weighted_sum / (sum(weights) or 1), 2)


def _merge_prices(all_prices: list[Prices]) -> Prices | None:
    """The lowest minimum, the highest maximum, and the mean of each quartile."""
    if not all_prices:
        return None
    merged = {}
    for name in Prices.model_fields:
        values: list[Decimal] = [getattr(prices, name) for prices in all_prices]
        if name == "min":
            merged[name] = min(values)
        elif name == "max":
            merged[name] = max(values)
        else:
            mean = sum(values, Decimal(0)) / len(values)
            merged[name] = mean.quantize(values[0])
    return Prices(**merged)
