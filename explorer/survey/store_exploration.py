"""Runs one exploration, from a store's URL to its survey, and divides the budget of pages among its steps."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin, urlsplit

from shoptwin.browser.page_model.url_normalization import path_and_parameters, same_site
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.atomic_files import create_folder_with_rollback
from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import check_output_folder, copy_files, staged_folder
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.resume_journal import unfinished_beside
from shoptwin.driver.page_reading.header_control_finder import in_newsletter_form
from shoptwin.driver.page_reading.interstitial_pages import asks_for_password
from shoptwin.driver.page_reading.page_overlays import PageOverlay
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, parse_store_url, require_consent
from shoptwin.explorer.polite_crawling.crawl_obstacles import (
    OBSTACLE_REMEDIES,
    CrawlObstacleError,
    obstacle_advice,
)
from shoptwin.explorer.polite_crawling.crawl_session import load_storage_state, open_crawl_session
from shoptwin.explorer.polite_crawling.overlay_dismissal import OverlayOutcome
from shoptwin.explorer.polite_crawling.polite_crawler_tab import CrawlPageBudgetError, PoliteBrowserTab
from shoptwin.explorer.polite_crawling.socks_proxy import IpAddressFilter
from shoptwin.explorer.polite_crawling.store_crawl_http_client import CrawlStoppedError
from shoptwin.explorer.survey.crawl_catalog_coverage import url_folder
from shoptwin.explorer.survey.crawl_checkpoints import StoreCrawlProgress
from shoptwin.explorer.survey.crawl_frontier import CrawlLinkPriority
from shoptwin.explorer.survey.crawl_page_reader import CrawlPageReader
from shoptwin.explorer.survey.crawled_pages import CrawledLink, CrawledPage, is_unlinked_card
from shoptwin.explorer.survey.probes.home_page_layout_probe import probe_home
from shoptwin.explorer.survey.probes.menu_probe import probe_menus
from shoptwin.explorer.survey.probes.store_page_probe_runner import StoreFeatureProbeRunner
from shoptwin.explorer.survey.sitemap_and_feed_readers import fetch_product_feed, fetch_sitemap_urls
from shoptwin.explorer.survey.store_crawler import StoreCrawler
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder
from shoptwin.explorer.survey.store_survey_builder import build_survey
from shoptwin.explorer.survey.store_survey_folder import (
    SURVEY_FOLDER,
    StoreSurveyFolderContents,
    screenshot_paths,
    write_survey,
)
from shoptwin.explorer.survey.store_survey_records import StoreSurvey

ExplorationHook = Callable[[PoliteBrowserTab, StoreFeatureRecorder, StoreCrawler], None]
"""Called after the probes, to look into what is still unknown."""

_PAGES_FOR_PROBES = 16
_SAMPLED_PRODUCTS = 6
_PAGES_TO_FIND_A_PRODUCT = 40
_PAGES_FROM_SITEMAP = 15
_MIN_PAGES_TO_MEASURE_SEARCH = 40
_MIN_BUDGET_TO_READ_404_PAGE = 20
_MIN_PAGES_TO_KEEP_PROGRESS = 3
_MIN_SHARE_OF_LINKS_IN_PREFIX = 0.75
_LATE_OVERLAY_WAIT_MS = 1500
_IMPOSSIBLE_PATH = "/no-such-page-7f3a"
_PASSWORD_ADVICE = "asks for a password; if it is yours, pass --storage-state or --header"
_OVERLAY_EVIDENCE: dict[OverlayOutcome, str] = {
    "dismissed": "it was dismissed",
    "hidden": "no control that is known to be harmless dismissed it, so it was hidden in the explorer's browser",
    "stayed": "it could not be dismissed",
}
_FINDINGS_THAT_NEED_A_CLICK = ("menu", "mega_menu", "search", "predictive_search")


class _NotAStoreError(InputError):
    """The site was read, and sells nothing."""


def survey_store(
    typed_url: str,
    output: Path,
    limits: CrawlLimits,
    *,
    force: bool = False,
    progress: ProgressCallback = no_progress,
    hook: ExplorationHook | None = None,
    address_filter: IpAddressFilter | None = None,
) -> StoreSurveyFolderContents:
    """Explore a store, and write its survey to the folder `output`. An interrupted exploration is resumed.

    Raises `CrawlStoppedError` if the store turns the explorer away, and `InputError` if it cannot be opened or sells
    nothing.
    """
    url = parse_store_url(typed_url)
    require_consent(url, limits)
    check_output_folder(output, SURVEY_FOLDER, force=force)
    # This registers the secrets in the file, which must be known before the journal is read or written.
    load_storage_state(limits)
    with create_folder_with_rollback(unfinished_beside(output)):
        journal = StoreCrawlProgress(output, url, restart=force)
        progress("Exploring pages", 0, None)
        try:
            with open_crawl_session(url, limits, address_filter, journal.requests, progress) as browser:
                surveyed = _StoreSurveySteps(browser, journal, progress).run(hook)
        except (CrawlStoppedError, InputError) as error:
            if isinstance(error, _NotAStoreError) or len(journal.entries) < _MIN_PAGES_TO_KEEP_PROGRESS:
                journal.discard()
                raise type(error)(f"{error}{_describe_sent_requests(journal)}") from error
            journal.save()
            raise type(error)(f"{error}. Progress is kept, and the same command goes on from there") from error
    with staged_folder(output, SURVEY_FOLDER, force=force) as stage:
        write_survey(stage, surveyed)
        copy_files(journal.folder, screenshot_paths(surveyed.survey), stage)
    journal.discard()
    return surveyed


def quick_survey(url: str, max_pages: int) -> StoreSurvey:
    """Explore a store on loopback as far as the probes, without screenshots, and keep nothing on disk."""
    with TemporaryDirectory() as scratch, open_crawl_session(url, CrawlLimits(max_pages)) as browser:
        journal = StoreCrawlProgress(Path(scratch) / "survey", url, restart=True)
        exploration = _StoreSurveySteps(browser, journal, no_progress, is_quick=True)
        return exploration.run(hook=None).survey


class _StoreSurveySteps:
    """The steps of one exploration, in an open crawl session."""

    def __init__(
        self,
        browser: PoliteBrowserTab,
        journal: StoreCrawlProgress,
        progress: ProgressCallback,
        *,
        is_quick: bool = False,
    ) -> None:
        self._browser = browser
        self._site = browser.site
        self._recorder = StoreFeatureRecorder(browser.tab, journal.folder, journal.checkpoint.notes, is_quick=is_quick)
        self._reader = CrawlPageReader(browser, self._recorder, journal, progress)
        self._probes = StoreFeatureProbeRunner(
            browser, self._recorder, journal, after_each=self._record_overlay_findings
        )
        self._home_asks_for_password = False
        self._has_read_sitemap = False
        browser.overlays.on_overlay = self._record_open_overlay
        journal.save()

    def run(self, hook: ExplorationHook | None) -> StoreSurveyFolderContents:
        """Read the home page and any feed, crawl and probe until the budget or the store ends, and build the survey."""
        home = self._reader.read_once("home", self._site.url, self._read_home)
        if home.kind == "failed":
            remedy = f". {OBSTACLE_REMEDIES[home.obstacle.cause]}" if home.obstacle else ""
            raise InputError(f"cannot open {self._site.url}: {home.failure}{remedy}")
        self._site.url = home.url
        self._site.path_prefix = _store_path_prefix(home)
        missing_page = self._read_missing_page(home)
        crawler = StoreCrawler(self._reader, home, self._recorder.notes.navigation, missing_page)
        feed = fetch_product_feed(self._site)
        if feed:
            for product in feed.products:
                crawler.inventory.add(product, product.url)
        with suppress(CrawlPageBudgetError):
            self._crawl(crawler, hook)
        # A card alone, which may be a banner with a price, does not make a store.
        items = crawler.inventory.items
        if not any(item.was_opened or item.listing_keys or item.product.source == "feed" for item in items):
            raise _NotAStoreError(self._explain_no_products(crawler))
        self._record_overlay_findings()
        return build_survey(self._browser, self._recorder, crawler, feed)

    def _crawl(self, crawler: StoreCrawler, hook: ExplorationHook | None) -> None:
        """Go for breadth, then the probes, then depth, so that a small budget still sees some of everything."""
        budget = self._browser.max_pages
        for_probes = min(_PAGES_FOR_PROBES, budget // 2)
        for_products = (budget - for_probes) // 3
        self._find_first_products(crawler, reserve=max(for_probes + for_products, budget - _PAGES_TO_FIND_A_PRODUCT))
        if not crawler.inventory.items:
            return
        crawler.follow_links(CrawlLinkPriority.BODY, reserve=for_probes + for_products)
        sample_size = min(_SAMPLED_PRODUCTS, max(1, budget // 8))
        crawler.sample_products(reserve=for_probes // 2, count=sample_size)
        self._probes.probe_features(crawler)
        if hook is not None:
            self._probes.run("helper", partial(hook, self._browser, self._recorder, crawler))
        if not self._recorder.is_quick:
            self._crawl_in_depth(crawler)

    def _find_first_products(self, crawler: StoreCrawler, reserve: int) -> None:
        """Follow links and, if they lead to no product, try a few pages of the sitemap."""
        crawler.follow_links(CrawlLinkPriority.BODY, reserve)
        if not crawler.inventory.items:
            self._queue_sitemap(crawler)
            crawler.follow_links(
                CrawlLinkPriority.SITEMAP, reserve=max(0, self._browser.pages_left - _PAGES_FROM_SITEMAP)
            )

    def _crawl_in_depth(self, crawler: StoreCrawler) -> None:
        """Spend the rest of the budget on further pages of listings, on products and on the sitemap."""
        crawler.page_through_listings(reserve=self._browser.pages_left // 3)
        if self._browser.pages_left > _MIN_PAGES_TO_MEASURE_SEARCH:
            self._probes.measure_search_results(crawler)
        self._queue_sitemap(crawler)
        while True:
            pages_before = self._browser.pages_opened
            crawler.read_all_products(reserve=0)
            crawler.follow_links(CrawlLinkPriority.SITEMAP, reserve=0)
            crawler.page_through_listings(reserve=0)
            if self._browser.pages_opened == pages_before:
                return

    def _read_home(self) -> CrawledPage:
        """Open the home page, and run the probes that need no other page."""
        browser = self._browser
        try:
            view = browser.open(self._site.url)
        except CrawlObstacleError as error:
            if browser.tab.status == 401:
                raise InputError(f"{self._site.url} {_PASSWORD_ADVICE}") from error
            raise
        self._home_asks_for_password = asks_for_password(view)
        if browser.tab.status >= 400:
            raise BrowserPageError(f"it answered HTTP {browser.tab.status}")
        self._site.url = view.url
        # Pop-ups often open a moment after the page has loaded.
        browser.tab.settle(_LATE_OVERLAY_WAIT_MS)
        view = browser.dismiss_overlays(browser.tab.view())
        page = self._reader.describe_page(view, kind="home")
        probe_home(self._recorder, view)
        with self._recorder.unknown_on_failure("menu", "mega_menu", "menu_depth"):
            probe_menus(browser, self._recorder, view)
        self._record_overlay_findings()
        return page

    def _read_missing_page(self, home: CrawledPage) -> CrawledPage | None:
        """What the store shows for a URL that cannot exist, so that its missing pages can be recognized."""
        if self._browser.max_pages < _MIN_BUDGET_TO_READ_404_PAGE:
            return None
        routes_by_fragment = any("#" in link.url for link in home.links if self._site.is_same_site(link.url))
        prefix = "#" if routes_by_fragment else self._site.path_prefix
        url = urljoin(home.url, prefix + _IMPOSSIBLE_PATH)

        def read_page() -> CrawledPage:
            return self._reader.describe_page(self._browser.open(url), kind="not_found")

        return self._reader.read_once("missing", url, read_page)

    def _queue_sitemap(self, crawler: StoreCrawler) -> None:
        if self._has_read_sitemap:
            return
        self._has_read_sitemap = True
        for url in fetch_sitemap_urls(self._site):
            link = CrawledLink(url=url, title="", group=url_folder(url))
            crawler.frontier.add(link, CrawlLinkPriority.SITEMAP, None)

    def _record_open_overlay(self, overlay: PageOverlay) -> None:
        nodes = overlay.node.walk()
        self._recorder.record_state(overlay.kind, "home", "opens by itself", nodes)
        if field := next((node for node in nodes if node.role == "textbox" and in_newsletter_form(node)), None):
            self._recorder.record_presence("newsletter", field, "in a pop-up")

    def _record_overlay_findings(self) -> None:
        for kind in ("cookie_banner", "age_gate", "popup"):
            encounter = self._browser.overlays.encounters.get(kind)
            if encounter is None:
                self._recorder.record(kind, False, "none on any page that was opened", self._site.url)
                continue
            self._recorder.record(kind, True, _OVERLAY_EVIDENCE[encounter.outcome], encounter.url)
            if encounter.outcome == "stayed":
                name = kind.replace("_", " ")
                self._recorder.add_remark(f"An overlay ({name}) on {encounter.url} could not be dismissed.")
                if self._browser.overlays.was_page_blocked:
                    self._mark_covered_features_unknown()

    def _mark_covered_features_unknown(self) -> None:
        """Take back each "absent" that rests on a click, since the click may have landed on the overlay."""
        for name in _FINDINGS_THAT_NEED_A_CLICK:
            value = self._recorder.value(name)
            if value is False or value == "plain":
                self._recorder.overwrite(name, None, "could not tell: an overlay blocked the page", self._site.url)

    def _explain_no_products(self, crawler: StoreCrawler) -> str:
        url = self._site.url
        if self._home_asks_for_password:
            return f"{url} {_PASSWORD_ADVICE}"
        result = f"found no product with a price on the {self._browser.pages_opened} pages that were read"
        obstacles = [*crawler.listing_obstacles(), *crawler.product_obstacles]
        if crawler.home.obstacle is not None:
            obstacles.insert(0, crawler.home.obstacle)
        if obstacles:
            advice = " ".join(obstacle_advice(obstacles)).removesuffix(".")
            return f"{url}: {result}. {advice}"
        if not self._browser.pages_left:
            return f"{url}: {result}; raise --max-pages"
        return f"{url} does not look like a shop: {result}"


def _describe_sent_requests(journal: StoreCrawlProgress) -> str:
    """The end of an error message, for an exploration that leaves no survey to list its requests in."""
    sent = [f"{entry.method} {entry.url} ({entry.reason})" for entry in journal.requests.entries() if entry.sent]
    return f". Sent so far: {', '.join(sent)}" if sent else ""


def _store_path_prefix(home: CrawledPage) -> str:
    """The path that a store lives under, if all the home page's products and most of its links stay there."""
    home_path = urlsplit(home.url).path
    folder, _, last_segment = home_path.rpartition("/")
    is_file = "." in last_segment
    prefix = (folder if is_file else home_path).rstrip("/")
    for card in home.tiles:
        path, _ = path_and_parameters(card.url)
        if not is_unlinked_card(card.url) and not path.startswith(prefix):
            return ""
    urls = [link.url for link in home.links] + [card.url for card in home.tiles]
    paths = [path_and_parameters(url)[0] for url in urls if same_site(url, home.url)]
    inside_count = sum(f"{path}/".startswith(f"{prefix}/") for path in paths)
    return prefix if inside_count >= _MIN_SHARE_OF_LINKS_IN_PREFIX * len(paths) else ""
