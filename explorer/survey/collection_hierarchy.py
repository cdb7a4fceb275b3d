"""Turns the tree of collections into the survey's: gives each collection its role, and each product its category."""

from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from statistics import quantiles

from shoptwin.browser.page_model.url_normalization import url_pattern
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept
from shoptwin.explorer.survey.collection_tree import SurveyCategoryTreeNode, build_collection_tree
from shoptwin.explorer.survey.discovered_products import DiscoveredProduct
from shoptwin.explorer.survey.store_crawler import StoreCrawler
from shoptwin.explorer.survey.store_survey_records import (
    ProductCollectionStatistics,
    SurveyedCollection,
    SurveyedCollectionRole,
    SurveyedMenuItem,
    SurveyedProduct,
)

_CENT = Decimal("0.01")
_MIN_REPEATED_SHARE = 0.6
_MIN_REDUCED_SHARE = 0.9


def organise_collections(
    crawler: StoreCrawler, menu: list[SurveyedMenuItem]
) -> tuple[list[SurveyedCollection], list[SurveyedProduct]]:
    """The collections, each before its children, and the products with their `category` and `collections` set."""
    nodes = build_collection_tree(crawler, menu)
    items = _in_listing_order(crawler)
    for node in nodes:
        node.role = _role(node, nodes)
    categories = {item: _find_category(item, nodes, crawler) for item in items}
    _demote_unused_categories(nodes, categories.values())
    nodes = _without_generated_lists(nodes)

    products = {}
    for item, category in categories.items():
        category_name = _full_name(category) if category else None
        collection_names = tuple(_full_name(node) for node in nodes if item in node.items)
        products[item] = item.product.model_copy(update={"category": category_name, "collections": collection_names})
    collections = []
    for node in _depth_first(nodes, parent=None):
        own_products = [products[item] for item in items if categories[item] is node]
        collections.append(_surveyed_collection(node, own_products))
    return collections, list(products.values())


def collection_statistics(products: list[SurveyedProduct]) -> ProductCollectionStatistics:
    """Summarize the prices, options, reductions and stock of some products. The list may be empty."""
    prices = sorted(product.price for product in products if product.price)
    quartiles = quantiles(prices, method="inclusive") if len(prices) > 1 else prices * 3
    five_prices = (*prices[:1], *quartiles, *prices[-1:])
    total = len(products) or 1
    on_sale_count = sum(product.compare_at_price is not None for product in products)
    sold_out_count = sum(not product.available for product in products)
    return ProductCollectionStatistics(
        products=len(products),
        prices=tuple(Decimal(price).quantize(_CENT) for price in five_prices),
        options=_option_shares(products),
        on_sale=round(on_sale_count / total, 3),
        sold_out=round(sold_out_count / total, 3),
    )


def _option_shares(products: list[SurveyedProduct]) -> dict[str, float]:
    """For each option, the share of products that have it, commonest first."""
    # A card says nothing of options, and a sold-out page often hides them.
    opened = [product for product in products if product.source != "card"]
    sample = [product for product in opened if product.available] or opened
    counts: Counter[str] = Counter()
    for product in sample:
        counts.update(product.options.keys())
    return {name: round(count / len(sample), 3) for name, count in counts.most_common()}


def _full_name(node: SurveyCategoryTreeNode) -> str:
    return " > ".join(node.path)


def _surveyed_collection(node: SurveyCategoryTreeNode, own_products: list[SurveyedProduct]) -> SurveyedCollection:
    page = node.listing.page
    size = len(node.items)
    if not node.listing.is_complete:
        size = max(size, page.stated_total or 0)
    statistics = collection_statistics(own_products)
    return SurveyedCollection(path=node.path, url=page.url, role=node.role, size=size, own=statistics)


def _in_listing_order(crawler: StoreCrawler) -> list[DiscoveredProduct]:
    """All products in one order that keeps each listing's own, as far as they agree. Longer listings come first."""
    known_items = set(crawler.inventory.items)
    listings = sorted(crawler.listings.values(), key=lambda listing: -len(listing.items))
    # A new product's key extends that of the known product before it, so it sorts right after that one.
    sort_keys: dict[DiscoveredProduct, tuple[int, ...]] = {}
    for listing_number, listing in enumerate(listings):
        prefix: tuple[int, ...] = (listing_number,)
        # Products that come before all the known ones on their listing go to the very front.
        if any(item in sort_keys for item in listing.items):
            prefix = (-1, listing_number)
        items = [item for item in listing.items if item in known_items]
        for position, item in enumerate(items):
            if item in sort_keys:
                prefix = sort_keys[item]
            else:
                sort_keys[item] = (*prefix, listing_number, position)
    unlisted_key = (len(listings),)
    return sorted(crawler.inventory.items, key=lambda item: sort_keys.get(item, unlisted_key))


def _role(node: SurveyCategoryTreeNode, nodes: list[SurveyCategoryTreeNode]) -> SurveyedCollectionRole:
    # Only a collection that repeats the products of others can be a sale or a selection.
    if not _repeats_other_collections(node, nodes):
        return "category"
    is_nearly_all_reduced = _count_reduced(node.items) > _MIN_REDUCED_SHARE * len(node.items) > 3
    if mentions_concept("sale", node.title) or (is_nearly_all_reduced and not _is_store_mostly_reduced(nodes)):
        return "sale"
    if mentions_concept("newest", node.title) or mentions_concept("featured", node.title):
        return "selection"
    return "category"


def _repeats_other_collections(node: SurveyCategoryTreeNode, nodes: list[SurveyCategoryTreeNode]) -> bool:
    """Whether most of its products are also in collections that are neither above nor below it."""
    repeated: set[DiscoveredProduct] = set()
    for other in nodes:
        if node not in other.nodes_from_root and other not in node.nodes_from_root:
            repeated |= node.items & other.items
    return bool(node.items) and len(repeated) >= _MIN_REPEATED_SHARE * len(node.items)


def _is_store_mostly_reduced(nodes: list[SurveyCategoryTreeNode]) -> bool:
    items: set[DiscoveredProduct] = set()
    for node in nodes:
        items |= node.items
    return _count_reduced(items) > len(items) / 2


def _count_reduced(items: set[DiscoveredProduct]) -> int:
    return sum(item.product.compare_at_price is not None for item in items)


def _find_category(
    item: DiscoveredProduct, nodes: list[SurveyCategoryTreeNode], crawler: StoreCrawler
) -> SurveyCategoryTreeNode | None:
    """The deepest category that lists the product, preferring one that its breadcrumbs name, then one in the menu."""
    breadcrumb_keys = {crawler.resolve_alias(key) for key in item.breadcrumb_keys}
    categories = [node for node in nodes if item in node.items and node.role == "category"]
    in_breadcrumbs = []
    for category in categories:
        if any(node.key in breadcrumb_keys for node in category.nodes_from_root):
            in_breadcrumbs.append(category)
    return max(in_breadcrumbs or categories, key=lambda node: len(node.nodes_from_root), default=None)


def _demote_unused_categories(
    nodes: list[SurveyCategoryTreeNode], product_categories: Iterable[SurveyCategoryTreeNode | None]
) -> None:
    """Make a selection of each category whose products all belong in other categories."""
    used: set[SurveyCategoryTreeNode] = set()
    for category in filter(None, product_categories):
        used.update(category.nodes_from_root)
    for node in nodes:
        if node.role == "category" and node.items and node not in used:
            node.role = "selection"


def _without_generated_lists(nodes: list[SurveyCategoryTreeNode]) -> list[SurveyCategoryTreeNode]:
    """Drop the lists that the store's software computes, such as price drops. Their URLs are unlike any category's."""
    category_patterns = {_url_pattern_of(node) for node in nodes if node.role == "category"}
    if not category_patterns:
        return nodes
    parents = {node.parent for node in nodes}
    return [node for node in nodes if node in parents or _url_pattern_of(node) in category_patterns]


def _url_pattern_of(node: SurveyCategoryTreeNode) -> object:
    page = node.listing.page
    return url_pattern(page.canonical or page.url)


def _depth_first(
    nodes: list[SurveyCategoryTreeNode], parent: SurveyCategoryTreeNode | None
) -> Iterator[SurveyCategoryTreeNode]:
    for node in nodes:
        if node.parent is parent:
            yield node
            yield from _depth_first(nodes, node)
