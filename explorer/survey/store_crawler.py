"""Finds the store's collections, products and information pages, broadest first, within the budget.

A department is a page of the menu that lists no products itself, and only links to its collections.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

from shoptwin.browser.page_model.url_normalization import first_page_url, page_key, url_pattern
from shoptwin.driver.page_reading.link_classifier import info_page_topics
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept, normalize_words
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle
from shoptwin.explorer.survey.crawl_frontier import BREADCRUMB_GROUP, CrawlFrontier, CrawlLinkPriority, QueuedCrawlLink
from shoptwin.explorer.survey.crawl_page_reader import CrawlPageReader
from shoptwin.explorer.survey.crawled_pages import CrawledLink, CrawledPage, CrawledProductCard, is_unlinked_card
from shoptwin.explorer.survey.discovered_products import DiscoveredProduct, DiscoveredProductIndex
from shoptwin.explorer.survey.duplicate_pages import (
    PageContent,
    is_copy_of_home,
    is_refinement_of,
    is_soft_404,
    page_content,
)
from shoptwin.explorer.survey.store_survey_records import SurveyedMenuItem

NO_SUCH_PAGE = "the store has no such page"
_MAX_DEPARTMENT_DEPTH = 3
_MOST_EXPENSIVE_TO_TRY = 3
_PAGES_FOR_VARIANTS = 20
"""What must be left of the budget to try a product's options, since choosing one may load a page."""


@dataclass(eq=False)
class CrawledCategoryPage:
    """A page that was reached by a link, and the products that it lists over all its pages. It may list none."""

    page: CrawledPage
    reached_by: QueuedCrawlLink
    last_page: CrawledPage
    """The furthest of its pages that has been read."""
    items: dict[DiscoveredProduct, None] = field(default_factory=dict)
    """Its products, as an ordered set."""
    page_count: int = 1
    is_stuck: bool = False
    """Its next page could not be read, and is not asked for again."""

    @property
    def is_complete(self) -> bool:
        """Whether it has been read to its end."""
        return self.last_page.paging is None


class StoreCrawler:
    """Follows links, pages through listings and opens products, and holds all that it has read.

    Each of those steps takes a `reserve`: the pages of the budget that it must leave for later steps.
    """

    def __init__(
        self, reader: CrawlPageReader, home: CrawledPage, menu: Iterable[SurveyedMenuItem], missing: CrawledPage | None
    ) -> None:
        """`missing` is what the store shows for a URL that cannot exist."""
        self.home = home
        self.site = reader.browser.site
        self.frontier = CrawlFrontier(self.site)
        self.inventory = DiscoveredProductIndex()
        self.pages: dict[str, CrawledPage] = {}
        """By page key, as `listings` is."""
        self.listings: dict[str, CrawledCategoryPage] = {}
        self.aliases: dict[str, str] = {}
        """For the key of each link that was followed, the key of the page that it turned out to be."""
        self.skipped: dict[str, str] = {}
        """For each URL that could not be read, the reason."""
        self.product_obstacles: list[CrawlObstacle] = []
        self.link_obstacles: list[tuple[QueuedCrawlLink, CrawlObstacle]] = []
        """What kept pages other than products from being read, each with the link that led there."""
        self._reader = reader
        self._browser = reader.browser
        self._missing = missing
        self._key_by_content: dict[PageContent, str] = {}
        for link in _menu_links(menu):
            self.frontier.add(link, CrawlLinkPriority.MENU, home.key)
        self.frontier.mark_taken(self.site.url)
        self._add_page(home)
        self._queue_links(home, CrawlLinkPriority.LISTING)

    def resolve_alias(self, key: str) -> str:
        """The key under which the page with this key is kept."""
        return self.aliases.get(key, key)

    def follow_links(self, worst_rank: CrawlLinkPriority, reserve: int) -> None:
        """Open the queued links of `worst_rank` or better, except those to known products."""
        while self._browser.pages_left > reserve and (queued := self.frontier.take(worst_rank)):
            if self.inventory.find(queued.link.url) is None:
                was_useful = self._follow(queued)
                self.frontier.record_result(queued, was_useful=was_useful)

    def page_through_listings(self, reserve: int) -> None:
        """Read a page more of each unfinished listing in turn, so that a tight budget is spread over all."""
        paged_by_script: set[CrawledCategoryPage] = set()
        while unfinished := self._unfinished_listings(excluded=paged_by_script):
            for position, listing in enumerate(unfinished):
                spare_pages = self._browser.pages_left - reserve
                next_url = listing.last_page.next_url
                # Paging by script takes one page more, since it starts from the listing's first.
                needed_pages = 2 if next_url is None else 1
                if spare_pages < needed_pages:
                    return
                if next_url is not None:
                    page = self._reader.read(next_url)
                else:
                    share = spare_pages // (len(unfinished) - position)
                    page = self._reader.read_more_by_script(listing.last_page, max_pages=max(1, share - 1))
                    paged_by_script.add(listing)
                self._add_next_page(listing, page)

    def sample_products(self, reserve: int, count: int) -> None:
        """Open a few products, from each collection in turn, whether they are known from a card or from a feed."""
        self._open_products(self._unopened_products(include_feed=True)[:count], reserve)

    def read_all_products(self, reserve: int) -> None:
        """Open every product that is known only from its card, and then try the options of a few."""
        while batch := self._unopened_products(include_feed=False):
            if not self._open_products(batch, reserve):
                return
        self._price_variants(reserve)

    def listing_obstacles(self) -> list[CrawlObstacle]:
        """The obstacles of the pages that may list products."""
        catalog_patterns = {
            url_pattern(page.url) for page in self.pages.values() if page.kind in ("listing", "product")
        }
        obstacles = []
        for queued, obstacle in self.link_obstacles:
            if info_page_topics(queued.link.title):
                continue
            # robots.txt mostly keeps robots from a store's tools, which are linked from its header and footer.
            is_probably_tool = obstacle.cause == "robots" and queued.rank > CrawlLinkPriority.LISTING
            if not is_probably_tool or url_pattern(queued.link.url) in catalog_patterns:
                obstacles.append(obstacle)
        return obstacles

    def _unfinished_listings(self, excluded: set[CrawledCategoryPage]) -> list[CrawledCategoryPage]:
        listings = self.listings.values()
        return [listing for listing in listings if not (listing.is_complete or listing.is_stuck or listing in excluded)]

    def _add_next_page(self, listing: CrawledCategoryPage, page: CrawledPage) -> None:
        self._record_obstacle(page, listing.reached_by)
        if page.kind == "failed":
            self.skipped[page.url] = page.failure or ""
            listing.is_stuck = True
        elif page.kind == "listing" and self._add_cards(listing, page):
            listing.last_page = page
            listing.page_count += 1
        elif page.obstacle is not None:
            listing.is_stuck = True
        else:
            # A pager that goes round in a circle, or on for ever past the end, brings nothing new.
            listing.last_page = listing.last_page.model_copy(update={"paging": None})

    def _unopened_products(self, *, include_feed: bool) -> list[DiscoveredProduct]:
        """The products whose pages have not been opened, taken from each collection in turn."""
        by_listing: dict[str | None, list[DiscoveredProduct]] = {}
        for item in self.inventory.items:
            if not item.was_opened and (include_feed or item.product.source == "card"):
                smallest = min(item.listing_keys, key=lambda key: len(self.listings[key].items), default=None)
                by_listing.setdefault(smallest, []).append(item)
        items: list[DiscoveredProduct] = []
        for one_from_each in zip_longest(*by_listing.values()):
            items += filter(None, one_from_each)
        # A small sample should still show how variants are chosen.
        if with_options := next((item for item in items if item.card_suggests_options), None):
            items.remove(with_options)
            items.insert(0, with_options)
        return items

    def _open_products(self, batch: list[DiscoveredProduct], reserve: int) -> bool:
        """Open the products in order. Returns whether the budget was enough for all."""
        affordable = batch[: max(0, self._browser.pages_left - reserve)]
        self._reader.read_ahead([item.product.url for item in affordable if not is_unlinked_card(item.product.url)])
        for item in batch:
            # A card without a link takes one page more, for the listing that it is on.
            needed_pages = 2 if is_unlinked_card(item.product.url) else 1
            if self._browser.pages_left - reserve < needed_pages:
                return False
            if not item.was_opened:
                self._open_product(item)
        return True

    def _open_product(self, item: DiscoveredProduct) -> None:
        item.was_opened = True
        url = item.product.url
        if is_unlinked_card(url):
            page = self._reader.read_unlinked_card(item.seen_on, item.product.title)
        else:
            page = self._reader.read(url, from_card=True)
        page = self._mark_soft_404(page)
        if page.product is not None:
            self._add_page(page, item)
        elif page.obstacle:
            self.skipped[url] = page.failure or page.obstacle.detail
            self.product_obstacles.append(page.obstacle)
        elif page.kind == "failed":
            self.skipped[url] = page.failure or ""
        elif item.product.source == "card" and not is_unlinked_card(url) and item in self.inventory.items:
            # It was a banner with a price, or a card that leads nowhere.
            self.inventory.items.remove(item)
            if page.kind == "listing" and page.key not in self.pages:
                link = CrawledLink(url=url, title=page.heading)
                self._add_listing(page, QueuedCrawlLink(CrawlLinkPriority.LISTING, 0, link, None))

    def _price_variants(self, reserve: int) -> None:
        """Try the options of the most expensive products and the cheapest, which may widen the range of prices."""
        with_options = [item for item in self.inventory.items if item.product.options and item.product.source == "page"]
        with_options.sort(key=lambda item: max(item.product.prices, default=0), reverse=True)
        for item in (*with_options[:_MOST_EXPENSIVE_TO_TRY], *with_options[-1:]):
            if item.were_variants_tried or any(variant.price for variant in item.product.variants):
                continue
            if self._browser.pages_left > reserve + _PAGES_FOR_VARIANTS:
                item.were_variants_tried = True
                if variants := self._reader.read_variants(item.product.url):
                    item.product = item.product.model_copy(update={"variants": variants})

    def _follow(self, queued: QueuedCrawlLink) -> bool:
        """Open a link and keep its page. Returns whether links like it are worth following."""
        page = self._mark_soft_404(self._reader.read(queued.link.url))
        link_key = page_key(queued.link.url)
        self._record_obstacle(page, queued)
        if page.kind in ("failed", "not_found"):
            self.skipped[queued.link.url] = page.failure or NO_SUCH_PAGE
            # A link that was kept from us says nothing against the links beside it.
            return page.obstacle is not None and queued.rank <= CrawlLinkPriority.LISTING
        if _is_single_product_category(page, queued):
            self._add_single_product_category(page, queued)
            return True
        if original_key := self._find_original(page, queued):
            self.aliases[link_key] = original_key
            return False
        self.aliases[link_key] = page.key
        if page.kind == "product":
            self._add_page(page)
            return True
        self._add_listing(page, queued)
        if page.kind == "listing" or _is_empty_category(page):
            return True
        return queued.rank != CrawlLinkPriority.BODY and bool(page.topics or info_page_topics(queued.link.title))

    def _record_obstacle(self, page: CrawledPage, queued: QueuedCrawlLink) -> None:
        if page.obstacle is not None:
            self.link_obstacles.append((queued, page.obstacle))

    def _mark_soft_404(self, page: CrawledPage) -> CrawledPage:
        if is_soft_404(page, self._missing, self.home):
            return page.model_copy(update={"kind": "not_found"})
        return page

    def _find_original(self, page: CrawledPage, queued: QueuedCrawlLink) -> str | None:
        """The key of the known page that this one repeats, or only filters or reorders."""
        if page.key in self.pages:
            return page.key
        if known_key := self._key_by_content.get(page_content(page)):
            return known_key
        if is_copy_of_home(page, self.home):
            return self.home.key
        first_page_key = page_key(first_page_url(page.url))
        if first_page_key in self.listings:
            return first_page_key
        source = self.listings.get(queued.source_key or "")
        if source is not None and queued.rank != CrawlLinkPriority.MENU and is_refinement_of(page, source.page):
            return source.page.key
        return None

    def _add_page(self, page: CrawledPage, opened: DiscoveredProduct | None = None) -> None:
        self.pages[page.key] = page
        self._key_by_content.setdefault(page_content(page), page.key)
        self.frontier.mark_taken(page.url)
        if page.product is not None:
            self.inventory.add_page(page, page.product, opened)
        # A listing's cards are added by `_add_cards`, which also records where they are listed.
        if page.kind != "listing":
            for card in page.tiles:
                self.inventory.add_card(card, page.url)
        for link in page.trail:
            self.frontier.add(link.model_copy(update={"group": BREADCRUMB_GROUP}), CrawlLinkPriority.LISTING, None)

    def _add_listing(self, page: CrawledPage, queued: QueuedCrawlLink) -> None:
        """Keep a listing or a content page, and queue its links if they may lead to products or to policies."""
        self._add_page(page)
        listing = CrawledCategoryPage(page, queued, last_page=page)
        self.listings[page.key] = listing
        if page.kind == "listing":
            self.frontier.record_listing(page.url, queued)
            self._add_cards(listing, page)
            self._credit_departments(listing)
            self._queue_links(page, CrawlLinkPriority.LISTING)
        elif queued.rank <= CrawlLinkPriority.HEADER_FOOTER and set(page.topics) <= {"faq"}:
            # A page of links may be a department, or a help centre.
            if queued.rank == CrawlLinkPriority.MENU and not page.topics:
                self.frontier.department_keys.add(page.key)
            may_be_department = (
                not page.topics
                and queued.rank < CrawlLinkPriority.HEADER_FOOTER
                and self._content_pages_before(queued) < _MAX_DEPARTMENT_DEPTH
            )
            self._queue_links(page, CrawlLinkPriority.LISTING if may_be_department else CrawlLinkPriority.BODY)

    def _add_single_product_category(self, page: CrawledPage, queued: QueuedCrawlLink) -> None:
        """Keep the product's page, and make up the listing that the store skipped on the way to it."""
        link = queued.link
        link_key = page_key(link.url)
        self._add_page(page)
        item = self.inventory.find(page.url, page.heading)
        card = CrawledProductCard(url=item.product.url if item else page.url, title=page.heading)
        trail = tuple(takewhile(lambda crumb: page_key(crumb.url) != link_key, page.trail))
        listing_page = CrawledPage(url=link.url, kind="listing", heading=link.title, trail=trail, tiles=(card,))
        listing = CrawledCategoryPage(listing_page, queued, last_page=listing_page)
        self.listings[link_key] = listing
        self._add_cards(listing, listing_page)
        self._credit_departments(listing)

    def _add_cards(self, listing: CrawledCategoryPage, page: CrawledPage) -> bool:
        """Add the products on one of a listing's pages. Returns whether any was new to the listing."""
        count_before = len(listing.items)
        for card in page.tiles:
            item = self.inventory.add_card(card, page.url)
            if item not in listing.items:
                listing.items[item] = None
                item.listing_keys.append(listing.page.key)
        return len(listing.items) > count_before

    def _content_pages_before(self, queued: QueuedCrawlLink) -> int:
        """How many pages without products led to this link in a row. A calendar would go on for ever."""
        source = self.listings.get(queued.source_key or "")
        if source is None or source.page.kind != "content":
            return 0
        return 1 + self._content_pages_before(source.reached_by)

    def _credit_departments(self, listing: CrawledCategoryPage) -> None:
        """Count the departments above a listing as useful. They show no products, so they first counted as misses."""
        keys_above = [listing.reached_by.source_key or "", *(page_key(link.url) for link in listing.page.trail)]
        for key in keys_above:
            above = self.listings.get(self.resolve_alias(key))
            if above is not None and above.page.kind == "content":
                self.frontier.record_result(above.reached_by, was_useful=True)

    def _queue_links(self, page: CrawledPage, body_rank: CrawlLinkPriority) -> None:
        for link in page.links:
            if link.zone != "main":
                self.frontier.add(link, CrawlLinkPriority.HEADER_FOOTER, page.key)
                continue
            # Listings share one template, so their links are grouped across pages. Other pages are each their own.
            if page.kind != "listing":
                link = link.model_copy(update={"group": f"{page.key} {link.group}"})
            self.frontier.add(link, body_rank, page.key)


def _menu_links(menu: Iterable[SurveyedMenuItem]) -> Iterator[CrawledLink]:
    """The menu's links, level by level."""
    queue = deque(menu)
    while queue:
        item = queue.popleft()
        if item.url:
            yield CrawledLink(url=item.url, title=item.title, zone="header")
        queue += item.children


def _is_single_product_category(page: CrawledPage, queued: QueuedCrawlLink) -> bool:
    """Whether a link to a category has led straight to its only product."""
    title = normalize_words(queued.link.title)
    heading = normalize_words(page.heading)
    if page.kind != "product" or not title or title == heading:
        return False
    link_key = page_key(queued.link.url)
    if any(page_key(crumb.url) == link_key or normalize_words(crumb.title) == title for crumb in page.trail):
        return True
    return queued.rank == CrawlLinkPriority.MENU and link_key != page.key and title not in heading


def _is_empty_category(page: CrawledPage) -> bool:
    return any(len(line) < 120 and mentions_concept("no_products", line) for line in page.main_text.splitlines())
