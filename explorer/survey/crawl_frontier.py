"""The queue of links that the crawler has still to follow.

Links that one template repeats form a group, which is given up once several of them in a row have led to nothing. A
link of unknown purpose may change something on a plain GET, so it is followed only if no listing is known yet.
"""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import IntEnum

from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters, url_pattern
from shoptwin.driver.page_reading.link_classifier import (
    info_page_topics,
    is_action_url,
    is_file_url,
    url_names_brand,
    url_names_concept,
)
from shoptwin.driver.page_reading.shopping_term_lexicon import first_concept_mentioned
from shoptwin.explorer.polite_crawling.store_crawl_http_client import PoliteStoreClient
from shoptwin.explorer.survey.crawled_pages import CrawledLink


class CrawlLinkPriority(IntEnum):
    """What a link is or where it was found, most promising first."""

    POLICY = 0
    MENU = 1
    LISTING = 2
    """In the body of the home page, a listing or a department, or in breadcrumbs."""
    HEADER_FOOTER = 3
    BODY = 4
    SITEMAP = 5


BREADCRUMB_GROUP = "trail"
"""The group of the links in breadcrumbs."""

_TITLES_WORTH_OPENING = ("help_page", "all", "sale", "offers")
_MAX_MISSES_IN_A_ROW = {
    CrawlLinkPriority.POLICY: 12,
    CrawlLinkPriority.MENU: 25,
    CrawlLinkPriority.LISTING: 3,
    CrawlLinkPriority.HEADER_FOOTER: 8,
    CrawlLinkPriority.BODY: 3,
    CrawlLinkPriority.SITEMAP: 4,
}
_SHOPPER_PAGES = ("cart", "login", "logout", "own_orders", "wishlist", "compare", "search", "checkout")
_GroupKey = tuple[CrawlLinkPriority, str]


@dataclass(order=True, frozen=True)
class QueuedCrawlLink:
    """A link in the frontier. Links are ordered by their rank, and then by when they were found."""

    rank: CrawlLinkPriority
    sequence: int
    link: CrawledLink = field(compare=False)
    source_key: str | None = field(compare=False)
    """The key of the page that it was found on."""

    @property
    def group_key(self) -> _GroupKey:
        """Shared by the links that are given up together."""
        return self.rank, self.link.group


class CrawlFrontier:
    """Hands out the most promising link, and learns from each result which links are worth following."""

    def __init__(self, site: PoliteStoreClient) -> None:
        self.department_keys: set[str] = set()
        """The keys of the menu's pages that list no products."""
        self._site = site
        self._heap: list[QueuedCrawlLink] = []
        self._best_rank_by_key: dict[str, CrawlLinkPriority] = {}
        self._taken_keys: set[str] = set()
        self._misses_in_a_row: Counter[_GroupKey] = Counter()
        self._set_aside: dict[_GroupKey, list[QueuedCrawlLink]] = defaultdict(list)
        self._listing_url_patterns: set[object] = set()
        self._listing_paths: set[str] = set()
        self._groups_with_listings: set[str] = set()
        self._sources_of_listings: set[str | None] = set()

    def add(self, link: CrawledLink, rank: CrawlLinkPriority, source_key: str | None) -> None:
        """Queue a link, unless it is outside the store, is no page to read, or is queued with as good a rank."""
        url = link.url
        key = page_key(url)
        if key in self._taken_keys or not self._site.is_in_store(url) or is_file_url(url) or is_action_url(url):
            return
        if rank != CrawlLinkPriority.MENU and any(url_names_concept(concept, url) for concept in _SHOPPER_PAGES):
            return
        if _is_policy_link(link):
            rank = CrawlLinkPriority.POLICY
        if key not in self._best_rank_by_key or rank < self._best_rank_by_key[key]:
            self._best_rank_by_key[key] = rank
            heapq.heappush(self._heap, QueuedCrawlLink(rank, len(self._best_rank_by_key), link, source_key))

    def mark_taken(self, url: str) -> None:
        """Never hand out a link to this page."""
        self._taken_keys.add(page_key(url))

    def take(self, worst_rank: CrawlLinkPriority) -> QueuedCrawlLink | None:
        """Remove and return the best link of `worst_rank` or better. Those not worth following are set aside."""
        while self._heap and self._heap[0].rank <= worst_rank:
            queued = heapq.heappop(self._heap)
            key = page_key(queued.link.url)
            if not self._is_worth_following(queued):
                self._set_aside[queued.group_key].append(queued)
            elif key not in self._taken_keys:
                self._taken_keys.add(key)
                return queued
        return None

    def record_result(self, queued: QueuedCrawlLink, *, was_useful: bool) -> None:
        """Count a miss against the link's group or, if it was useful, queue the rest of that group again."""
        if was_useful:
            self._misses_in_a_row[queued.group_key] = 0
            self._requeue(queued.group_key)
        else:
            self._misses_in_a_row[queued.group_key] += 1

    def record_listing(self, url: str, queued: QueuedCrawlLink) -> None:
        """Learn that links like `queued` lead to listings, and reconsider all that were set aside."""
        path, _ = path_and_parameters(url)
        self._listing_url_patterns.add(url_pattern(url))
        self._listing_paths.add(path)
        self._groups_with_listings.add(queued.link.group)
        self._sources_of_listings.add(queued.source_key)
        for group_key in list(self._set_aside):
            self._requeue(group_key)

    def waiting(self, worst_rank: CrawlLinkPriority) -> list[QueuedCrawlLink]:
        """The links of `worst_rank` or better that `take` would still hand out, in no particular order."""
        links = []
        for queued in self._heap:
            if queued.rank > worst_rank or page_key(queued.link.url) in self._taken_keys:
                continue
            if self._is_worth_following(queued):
                links.append(queued)
        return links

    def _requeue(self, group_key: _GroupKey) -> None:
        for queued in self._set_aside.pop(group_key, []):
            heapq.heappush(self._heap, queued)

    def _is_worth_following(self, queued: QueuedCrawlLink) -> bool:
        return not self._is_given_up(queued) and self._has_known_purpose(queued)

    def _is_given_up(self, queued: QueuedCrawlLink) -> bool:
        pattern = url_pattern(queued.link.url)
        folder, _, parameter_names = pattern
        looks_like_listing = bool(folder or parameter_names) and pattern in self._listing_url_patterns
        max_misses = _MAX_MISSES_IN_A_ROW[queued.rank]
        # Categories may be empty, so links that look like a listing's get as many tries as the menu's.
        if looks_like_listing and queued.rank != CrawlLinkPriority.SITEMAP:
            max_misses = _MAX_MISSES_IN_A_ROW[CrawlLinkPriority.MENU]
        return self._misses_in_a_row[queued.group_key] >= max_misses

    def _has_known_purpose(self, queued: QueuedCrawlLink) -> bool:
        """Whether the link may be expected to lead to products or to an information page."""
        link = queued.link
        if (
            queued.rank in (CrawlLinkPriority.POLICY, CrawlLinkPriority.MENU, CrawlLinkPriority.SITEMAP)
            or link.group == BREADCRUMB_GROUP
        ):
            return True
        # Until one listing is known, any link may be the only way to the catalog.
        if not self._listing_url_patterns:
            return True
        if _names_useful_page(link) or self._resembles_known_listing(link):
            return True
        # A department may show no products itself, and link to its collections in a form that we have not met yet.
        source_key = queued.source_key
        is_in_department = source_key in self.department_keys and link.group.startswith(f"{source_key} ")
        return is_in_department and source_key not in self._sources_of_listings

    def _resembles_known_listing(self, link: CrawledLink) -> bool:
        if url_pattern(link.url) in self._listing_url_patterns or link.group in self._groups_with_listings:
            return True
        path, _ = path_and_parameters(link.url)
        return any(known and path.startswith(f"{known}/") for known in self._listing_paths)


def _is_policy_link(link: CrawledLink) -> bool:
    # A long title in the page's body is more likely an article's or a product's.
    if link.zone == "main" and len(link.title.split()) > 3:
        return False
    return not {"shipping", "returns"}.isdisjoint(info_page_topics(link.title))


def _names_useful_page(link: CrawledLink) -> bool:
    """Whether the link's title or URL says that it leads to an information page or to products."""
    path, _ = path_and_parameters(link.url)
    last_segment = path.rpartition("/")[2]
    if info_page_topics(link.title) or info_page_topics(last_segment):
        return True
    if first_concept_mentioned(_TITLES_WORTH_OPENING, link.title):
        return True
    if url_names_concept("goods_folder", link.url) or url_names_concept("page_folder", link.url):
        return True
    # A brand's page may list products that are in no category.
    return url_names_brand(link.url)
