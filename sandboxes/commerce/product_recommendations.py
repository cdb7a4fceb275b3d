"""Other products to show beside one, or beside a cart."""

from collections.abc import Sequence

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog

MAX_RECOMMENDATIONS = 12
_SMALL_COLLECTION_SIZE = 4


def related_products(product: Product, catalog: EpisodeProductCatalog) -> dict[str, list[Product]]:
    """The products to show on a product's page, by relation. Substitutes are filled up from its collection."""
    recommends = catalog.shop.spec.features.recommendations
    related: dict[str, list[Product]] = {}
    for relation, numbers in product.related.items():
        # What fits is a fact about a product, so every shop shows it. The rest is advice.
        if recommends or relation == "fits":
            related[relation] = catalog.shop.catalog.products_by_number(numbers)
    if recommends:
        stated = related.get("substitutes", [])
        substitutes = _distinct_except([*stated, *_neighbours(product, catalog)], [product])
        related["substitutes"] = substitutes[: max(MAX_RECOMMENDATIONS, len(stated))]
    return {relation: list(map(catalog.with_episode_changes, products)) for relation, products in related.items()}


def upsell_products(in_cart: Sequence[Product], catalog: EpisodeProductCatalog) -> list[Product]:
    """Products in stock to show beside a cart: those that go with its last product, then that one's neighbours."""
    last = in_cart[-1]
    candidates = []
    for relation in ("accessories", "bundle", "fits"):
        candidates += catalog.shop.catalog.products_by_number(last.related.get(relation, ()))
    candidates += _neighbours(last, catalog)
    products = map(catalog.with_episode_changes, _distinct_except(candidates, in_cart))
    in_stock = [product for product in products if product.in_stock]
    return in_stock[:MAX_RECOMMENDATIONS]


def _neighbours(product: Product, catalog: EpisodeProductCatalog) -> list[Product]:
    """The first products of a product's own collection, and also of the whole shop if that is small."""
    query = ProductListQuery(product.collections[0], page_size=MAX_RECOMMENDATIONS + 1)
    products = list_products(catalog.shop.catalog, query).products
    if len(products) <= _SMALL_COLLECTION_SIZE:
        products += list_products(catalog.shop.catalog, ProductListQuery(page_size=MAX_RECOMMENDATIONS)).products
    return products


def _distinct_except(products: Sequence[Product], excluded: Sequence[Product]) -> list[Product]:
    excluded_numbers = {product.number for product in excluded}
    by_number = {product.number: product for product in products if product.number not in excluded_numbers}
    return list(by_number.values())
