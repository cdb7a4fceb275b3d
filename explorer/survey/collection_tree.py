"""Decides which of the crawled pages are collections, and which collection each one is nested in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters
from shoptwin.driver.page_reading.link_classifier import (
    info_page_topics,
    url_names_brand,
    url_names_category,
    url_names_concept,
)
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, normalize_words
from shoptwin.explorer.survey.crawl_frontier import CrawlLinkPriority
from shoptwin.explorer.survey.discovered_products import DiscoveredProduct
from shoptwin.explorer.survey.store_crawler import CrawledCategoryPage, StoreCrawler
from shoptwin.explorer.survey.store_survey_records import (
    SurveyedCollectionRole,
    SurveyedMenuItem,
)


@dataclass(eq=False)
class SurveyCategoryTreeNode:
    """A collection in the tree that is being built."""

    key: str
    title: str
    listing: CrawledCategoryPage
    parent: "SurveyCategoryTreeNode | None" = None
    role: SurveyedCollectionRole = "category"
    items: set[DiscoveredProduct] = field(default_factory=set)
    """Its products, and those of the collections below it."""

    @property
    def nodes_from_root(self) -> list["SurveyCategoryTreeNode"]:
        """Its ancestors from the top down, and then itself."""
        if self.parent is None:
            return [self]
        return [*self.parent.nodes_from_root, self]

    @property
    def path(self) -> tuple[str, ...]:
        """Its title, after those of its ancestors."""
        return tuple(node.title for node in self.nodes_from_root)


@dataclass(frozen=True)
class _CollectionMenuPosition:
    """Where the menu links to a page."""

    title: str
    parent_url: str | None
    """The URL of the nearest entry above it that has one."""


def build_collection_tree(crawler: StoreCrawler, menu: list[SurveyedMenuItem]) -> list[SurveyCategoryTreeNode]:
    """The store's collections, each linked to its parent, in the order of the menu."""
    menu_places: dict[str, _CollectionMenuPosition] = {}
    for url, place in _walk_menu(menu, parent_url=None):
        menu_places[crawler.resolve_alias(page_key(url))] = place

    known_items = set(crawler.inventory.items)
    nodes: dict[str, SurveyCategoryTreeNode] = {}
    for key, listing in crawler.listings.items():
        if _lists_whole_store(listing, crawler) or _is_editorial(listing, crawler) or _is_tag_page(listing, crawler):
            continue
        title = _title(listing, menu_places.get(key))
        nodes[key] = SurveyCategoryTreeNode(key, title, listing, items=set(listing.items) & known_items)

    for node in nodes.values():
        parent = _find_parent(node, nodes, menu_places.get(node.key), crawler)
        # Two pages may each name the other as their parent.
        if parent and node not in parent.nodes_from_root:
            node.parent = parent
    for node in nodes.values():
        for ancestor in node.nodes_from_root[:-1]:
            ancestor.items |= node.items

    kept = [node for node in nodes.values() if node.items or _is_empty_subcategory(node)]
    return _in_menu_order(kept, list(menu_places))


def _walk_menu(
    menu: Iterable[SurveyedMenuItem], parent_url: str | None
) -> Iterator[tuple[str, _CollectionMenuPosition]]:
    for item in menu:
        if item.url:
            yield item.url, _CollectionMenuPosition(item.title, parent_url)
        yield from _walk_menu(item.children, item.url or parent_url)


def _is_empty_subcategory(node: SurveyCategoryTreeNode) -> bool:
    """Whether a page without products still counts, because it has breadcrumbs and its parent has products."""
    return bool(node.parent and node.parent.items and node.listing.page.trail)


def _in_menu_order(nodes: list[SurveyCategoryTreeNode], menu_keys: list[str]) -> list[SurveyCategoryTreeNode]:
    """Sort the nodes. A department that the menu shows only as a button stands where its first collection does."""
    menu_positions = {key: position for position, key in enumerate(menu_keys)}
    last = len(menu_keys)
    first_position: dict[SurveyCategoryTreeNode, int] = {}
    for node in nodes:
        position = menu_positions.get(node.key, last)
        for ancestor in node.nodes_from_root:
            first_position[ancestor] = min(position, first_position.get(ancestor, last))
    return sorted(nodes, key=lambda node: first_position[node])


def _title(listing: CrawledCategoryPage, menu_place: _CollectionMenuPosition | None = None) -> str:
    """The page's heading, else the text of the link to it, else its title."""
    page = listing.page
    # Some stores head every category "Products".
    is_generic = url_names_category(page.url) and is_only_concept("all", page.heading)
    if page.heading and not is_generic:
        return page.heading
    link_title = menu_place.title if menu_place else listing.reached_by.link.title
    return link_title or page.title


def _lists_whole_store(listing: CrawledCategoryPage, crawler: StoreCrawler) -> bool:
    is_large = _has_share_of_products(listing, crawler, 0.8)
    if is_only_concept("all", _title(listing)):
        # A department may be called "Collections" or "Products", and hold only some of the products.
        is_surely_small = not is_large and listing.is_complete and listing.page.controls
        return not is_surely_small or bool(crawler.frontier.waiting(CrawlLinkPriority.MENU))
    if is_large and listing.page.kind == "listing" and is_only_concept("all", listing.reached_by.link.title):
        return True
    others = [other for other in crawler.listings.values() if other is not listing and other.items]
    return len(others) > 1 and _has_share_of_products(listing, crawler, 0.98)


def _has_share_of_products(listing: CrawledCategoryPage, crawler: StoreCrawler, share: float) -> bool:
    size = max(len(listing.items), listing.page.stated_total or 0)
    return size >= share * len(crawler.inventory.items)


def _is_editorial(listing: CrawledCategoryPage, crawler: StoreCrawler) -> bool:
    """Whether it is an article, offer or landing page: unlike the store's listings, and with no product of its own."""
    page = listing.page
    if page.kind != "listing":
        return bool(page.topics or info_page_topics(listing.reached_by.link.title))
    has_own_product = any(len(item.listing_keys) == 1 for item in listing.items)
    if page.controls or has_own_product or page.key in _keys_in_catalog_breadcrumbs(crawler):
        return False
    listing_pages = [other.page for other in crawler.listings.values() if other.items]
    most_have_controls = sum(bool(other.controls) for other in listing_pages) > len(listing_pages) / 2
    return most_have_controls or listing.reached_by.rank > CrawlLinkPriority.LISTING


def _keys_in_catalog_breadcrumbs(crawler: StoreCrawler) -> set[str]:
    """The pages that the breadcrumbs of products, or of listings with filters or sorting, lead through."""
    keys: set[str] = set()
    for page in crawler.pages.values():
        if page.kind == "product" or page.controls:
            keys.update(page_key(link.url) for link in page.trail)
    return keys


def _is_tag_page(listing: CrawledCategoryPage, crawler: StoreCrawler) -> bool:
    """Whether it lists a brand, a tag or the home page's picks, in a store that files most products in categories."""
    items = crawler.inventory.items
    vendors = {normalize_words(item.product.vendor) for item in items if item.product.vendor}
    if not _is_named_like_tag(listing, vendors):
        return False
    category_keys = {key for key, other in crawler.listings.items() if not _is_named_like_tag(other, vendors)}
    in_categories = [item for item in items if category_keys.intersection(item.listing_keys)]
    return len(in_categories) >= len(items) / 2


def _is_named_like_tag(listing: CrawledCategoryPage, vendors: set[str]) -> bool:
    url = listing.page.url
    if url_names_brand(url) or url_names_concept("label_folder", url):
        return True
    title = normalize_words(_title(listing))
    return title in vendors or is_only_concept("home", title)


def _find_parent(
    node: SurveyCategoryTreeNode,
    nodes: dict[str, SurveyCategoryTreeNode],
    menu_place: _CollectionMenuPosition | None,
    crawler: StoreCrawler,
) -> SurveyCategoryTreeNode | None:
    """The parent by the page's breadcrumbs, else its products', else the menu, else the URL, else who links to it."""

    def other_collection(key: str) -> SurveyCategoryTreeNode | None:
        other = nodes.get(crawler.resolve_alias(key))
        return None if other is node else other

    for key in _possible_parent_keys(node, menu_place):
        if parent := other_collection(key):
            return parent
    reached_by = node.listing.reached_by
    if menu_place is not None or reached_by.link.zone != "main" or node.listing.page.kind != "listing":
        return None
    source = other_collection(reached_by.source_key or "")
    if source and (source.listing.page.kind == "content" or node.items < source.items):
        return source
    return None


def _possible_parent_keys(node: SurveyCategoryTreeNode, menu_place: _CollectionMenuPosition | None) -> Iterator[str]:
    """The keys of the pages above a collection: the most reliable source first, and within each the nearest first."""
    page = node.listing.page
    for link in reversed(page.trail):
        yield page_key(link.url)
    for item in node.listing.items:
        keys = item.breadcrumb_keys
        if node.key in keys:
            yield from reversed(keys[: keys.index(node.key)])
    if menu_place and menu_place.parent_url:
        yield page_key(menu_place.parent_url)
    path, _ = path_and_parameters(page.url)
    segments = path.split("/")
    for end in reversed(range(2, len(segments))):
        yield "/".join(segments[:end])
