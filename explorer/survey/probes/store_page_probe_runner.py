"""Chooses the pages to run each probe on, and runs each probe once, also across an interruption."""

from collections.abc import Callable
from functools import partial

from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.crawl_checkpoints import StoreCrawlProgress
from shoptwin.explorer.survey.probes.store_cart_probe import CART_FINDINGS, probe_cart
from shoptwin.explorer.survey.probes.store_category_page_probe import probe_filters, probe_listing
from shoptwin.explorer.survey.probes.store_search_probe import probe_search, probe_search_results
from shoptwin.explorer.survey.store_crawler import CrawledCategoryPage, StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder

_MAX_PRODUCTS_TO_ADD = 3
_ENOUGH_PRODUCTS_TO_PROBE = 8


class StoreFeatureProbeRunner:
    """Runs the probes of one exploration, and saves the checkpoint after each."""

    def __init__(
        self,
        browser: PoliteBrowserTab,
        recorder: StoreFeatureRecorder,
        journal: StoreCrawlProgress,
        after_each: Callable[[], None],
    ) -> None:
        """`after_each` is called when a probe has run, before the checkpoint is saved."""
        self._browser = browser
        self._recorder = recorder
        self._journal = journal
        self._after_each = after_each

    def run(self, name: str, probe: Callable[[], None], findings: tuple[str, ...] = ()) -> None:
        """Run a probe. If it fails, `findings` are unknown. One that is done already is only charged to the budget."""
        pages_by_probe = self._journal.checkpoint.done
        if name in pages_by_probe:
            self._browser.spend_pages(pages_by_probe[name])
            return
        pages_before = self._browser.pages_opened
        with self._recorder.unknown_on_failure(*findings):
            probe()
        pages_by_probe[name] = self._browser.pages_opened - pages_before
        self._after_each()
        self._journal.save()

    def probe_features(self, crawler: StoreCrawler) -> None:
        """Try the store's filters, sorting, search and cart, on the best pages that the crawler has found for them."""
        listings = _listings_to_probe(crawler)
        self._probe_listings(listings)
        self._probe_search(crawler, listings)
        for url in _products_to_add(crawler):
            name = f"buying {url}"
            if self._recorder.value("cart_type") is None or self._is_done(name):
                self.run(name, partial(probe_cart, self._browser, self._recorder, url), CART_FINDINGS)

    def measure_search_results(self, crawler: StoreCrawler) -> None:
        """Measure pages of search results. It takes many pages, and works best once most products are known."""
        self.run("results", partial(probe_search_results, self._browser, self._recorder, _product_titles(crawler)))

    def _probe_listings(self, listings: list[CrawledCategoryPage]) -> None:
        if not listings:
            return
        best, *others = listings
        self.run("listing", partial(probe_listing, self._browser, self._recorder, best.page.url))
        # Some stores show a filter only where it has something to tell apart.
        filtered = next((listing for listing in others if listing.page.has_filters), None)
        if filtered and (not self._recorder.value("filters") or self._is_done("filters")):
            self.run("filters", partial(probe_filters, self._browser, self._recorder, filtered.page.url), ("filters",))

    def _probe_search(self, crawler: StoreCrawler, listings: list[CrawledCategoryPage]) -> None:
        search = partial(probe_search, self._browser, self._recorder)
        if titles := _product_titles(crawler):
            self.run("search", partial(search, crawler.home.url, titles), ("search", "predictive_search"))
        # Some stores have a search box only on their listings.
        searchable = next((listing for listing in listings if listing.page.has_search), None)
        if searchable and (self._recorder.value("search") is False or self._is_done("listing search")):
            titles = [item.product.title for item in searchable.items]
            self.run("listing search", partial(search, searchable.page.url, titles))

    def _is_done(self, name: str) -> bool:
        """Whether the probe ran before an interruption. It must then be charged again, even if it is not needed now."""
        return name in self._journal.checkpoint.done


def _listings_to_probe(crawler: StoreCrawler) -> list[CrawledCategoryPage]:
    """The real listings that have products, best first: of those with enough products, the one with most controls."""

    def suitability(listing: CrawledCategoryPage) -> tuple[int, int, int]:
        size = len(listing.items)
        return min(size, _ENOUGH_PRODUCTS_TO_PROBE), listing.page.controls, size

    listings = [listing for listing in crawler.listings.values() if listing.items and listing.page.key in crawler.pages]
    return sorted(listings, key=suitability, reverse=True)


def _products_to_add(crawler: StoreCrawler) -> list[str]:
    """The URLs of the products to try in turn: one with options, and then plain ones, which are easier to add."""
    for_sale = [page for page in crawler.pages.values() if page.product and page.product.available]
    pages = [page for page in for_sale if page.can_be_added] or for_sale
    # A product that asks for the shopper's own words may not be added without them.
    pages.sort(key=lambda page: "personalization" in page.traits)
    with_options = [page.url for page in pages if page.picker]
    plain = [page.url for page in pages if not page.picker]
    return [*with_options[:1], *plain[:2], *with_options[1:2]][:_MAX_PRODUCTS_TO_ADD]


def _product_titles(crawler: StoreCrawler) -> list[str]:
    return [item.product.title for item in crawler.inventory.items if item.product.title.strip()]
