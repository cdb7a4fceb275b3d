"""What to offer while a shopper is still typing."""

from dataclasses import dataclass

from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.catalog.search_tokenizer import search_words


@dataclass(frozen=True)
class SearchSuggestions:
    """The entries of a search field's drop-down list."""

    queries: list[str]
    collections: list[ProductCollection]
    products: list[Product]


def suggest_searches(catalog: Catalog, text: str, count: int = 5) -> SearchSuggestions:
    """Up to `count` each of queries, collections and products for an unfinished query."""
    prefixes = search_words(text)
    if not prefixes:
        return SearchSuggestions([], [], [])
    queries = catalog.search.completions(text, count)
    collections = [
        collection for collection in catalog.collections.values() if _has_all_prefixes(collection.title, prefixes)
    ]
    best_query = queries[0] if queries else text
    listing = list_products(catalog, ProductListQuery(text=best_query, page_size=count))
    return SearchSuggestions(queries, collections[:count], listing.products)


def _has_all_prefixes(title: str, prefixes: list[str]) -> bool:
    words = search_words(title)
    for prefix in prefixes:
        has_prefix = any(word.startswith(prefix) for word in words)
        if not has_prefix:
            return False
    return True
