"""How far apart two catalogs are. Every distance runs from 0 to 1."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from statistics import fmean

from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct


def catalog_distances(a: StoreSurveyFolderContents, b: StoreSurveyFolderContents) -> dict[str, float | None]:
    """Each distance by its name. It is None for what one side does not show, and for prices in two currencies."""
    distances = {
        "products": _size_distance(a.survey.catalog.estimated_products, b.survey.catalog.estimated_products),
        "prices": _price_distance(a, b),
        "collection_sizes": ks_distance(_collection_sizes(a), _collection_sizes(b)),
        "on_sale": _share_distance(a.products, b.products, lambda product: product.compare_at_price is not None),
        "sold_out": _share_distance(a.products, b.products, lambda product: not product.available),
        "with_options": _share_distance(
            _opened_products(a), _opened_products(b), lambda product: bool(product.options)
        ),
    }
    for name, distance in distances.items():
        if distance is not None:
            distances[name] = round(distance, 3)
    return distances


def sorted_prices(side: StoreSurveyFolderContents) -> list[float]:
    """The prices of the products that have one above 0, from the lowest."""
    return sorted(float(product.price) for product in side.products if product.price)


def ks_distance(a: Sequence[float], b: Sequence[float]) -> float | None:
    """The Kolmogorov-Smirnov distance: the widest gap between two samples' cumulative shares. None if one is empty."""
    if not a or not b:
        return None
    a = sorted(a)
    b = sorted(b)
    return max(abs(_share_up_to(a, value) - _share_up_to(b, value)) for value in {*a, *b})


def _share_up_to(ordered: Sequence[float], value: float) -> float:
    return bisect_right(ordered, value) / len(ordered)


def _size_distance(a: int, b: int) -> float | None:
    larger = max(a, b)
    return 1 - min(a, b) / larger if larger else None


def _price_distance(a: StoreSurveyFolderContents, b: StoreSurveyFolderContents) -> float | None:
    if a.survey.currency != b.survey.currency:
        return None
    return ks_distance(sorted_prices(a), sorted_prices(b))


def _share_distance(
    a: Sequence[SurveyedProduct], b: Sequence[SurveyedProduct], holds: Callable[[SurveyedProduct], bool]
) -> float | None:
    """The difference between the shares of each side's products for which a condition holds."""
    if not a or not b:
        return None
    return abs(fmean(map(holds, a)) - fmean(map(holds, b)))


def _collection_sizes(side: StoreSurveyFolderContents) -> list[int]:
    return [collection.size for collection in side.survey.collections]


def _opened_products(side: StoreSurveyFolderContents) -> list[SurveyedProduct]:
    """The products that are known from more than a card, which does not show their options."""
    return [product for product in side.products if product.source != "card"]
