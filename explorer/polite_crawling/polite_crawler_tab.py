"""The explorer's browser tab, which keeps to the site's rules, the safety checks and the budget of pages."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.browser.playwright_launcher import BrowserPageError, PlaywrightChromium
from shoptwin.browser.playwright_tab import PlaywrightTab, new_tab
from shoptwin.core import timeout_clock
from shoptwin.driver.browser_intent_executor import run_steps
from shoptwin.driver.page_reading.interstitial_pages import (
    is_block_page,
    is_bot_check,
    is_placeholder_page,
    is_still_loading,
)
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_overlays import (
    find_overlays,
)
from shoptwin.explorer.polite_crawling.crawl_obstacles import (
    OBSTACLE_REMEDIES,
    CrawlObstacle,
    CrawlObstacleError,
    obstacle_for_status,
)
from shoptwin.explorer.polite_crawling.crawl_rate_limiter import BUSY_STATUSES
from shoptwin.explorer.polite_crawling.crawler_control_permits import permit_for, prechecked_boxes
from shoptwin.explorer.polite_crawling.crawler_write_request_rules import CrawlActionPermit
from shoptwin.explorer.polite_crawling.intercepted_request import InterceptedRequest
from shoptwin.explorer.polite_crawling.overlay_dismissal import OverlayDismisser
from shoptwin.explorer.polite_crawling.request_interceptor import (
    CrawlerTabRequestState,
    CrawlRequestGuard,
    FailedPageAjaxRequest,
)
from shoptwin.explorer.polite_crawling.store_crawl_http_client import CrawlStoppedError, PoliteStoreClient, user_agent

T = TypeVar("T")
_MAX_LOADING_WAIT_S = 2.5
_BLOCKS_BEFORE_HOME_CHECK = 3
_MAX_BLOCKS_IN_A_ROW = 12
# A store answers with these to a form that lacks something, such as a size.
_INVALID_FORM_STATUSES = (400, 422)
_SCROLL_TO_END = "scrollTo({top: document.documentElement.scrollHeight, behavior: 'instant'})"


class CrawlPageBudgetError(Exception):
    """No more pages may be opened: the user's budget is spent, or the store refuses too many."""


class PoliteBrowserTab:
    """Wraps a browser tab so that each page is counted and rate-limited, and each action has a permit."""

    def __init__(
        self,
        chromium: PlaywrightChromium,
        tab: PlaywrightTab,
        site: PoliteStoreClient,
        interceptor: CrawlRequestGuard,
        network: CrawlerTabRequestState,
        max_pages: int,
    ) -> None:
        self.tab = tab
        """The plain tab, for reading the page. What is done through it skips the check of controls and the budget."""
        self.site = site
        self.interceptor = interceptor
        self.max_pages = max_pages
        self.pages_opened = 0
        self.overlays = OverlayDismisser(tab, self._check_and_perform, self._wait_until_loaded)
        self._chromium = chromium
        self._network = network
        self._blocks_in_a_row = 0
        self._boxes_ticked_by_explorer: set[int] = set()

    @property
    def pages_left(self) -> int:
        """What remains of the budget."""
        return self.max_pages - self.pages_opened

    @property
    def change_count(self) -> int:
        """How many requests that could change something have been sent for its actions."""
        return self._network.change_count

    def spend_pages(self, count: int = 1) -> None:
        """Charge pages to the budget. Raises `CrawlPageBudgetError` if they may not be opened."""
        self._require_budget(count)
        self.pages_opened += count

    @contextmanager
    def open_second_tab(self) -> Iterator["PoliteBrowserTab"]:
        """Open a second tab with a copy of this one's cookies. Its pages are not charged to this tab's budget."""
        storage_state = self.tab.storage_state()
        with open_polite_tab(self._chromium, self.site, self.interceptor, self.max_pages, storage_state) as other:
            other.overlays.encounters = self.overlays.encounters
            yield other

    def open(self, url: str) -> DomView:
        """Load a page and dismiss its overlays. Raises `CrawlObstacleError` if the store does not give it."""
        self.site.check_page(url)
        self.spend_pages()
        try:
            view = self._load_with_retries(url)
            view = self._wait_until_loaded(view)
            view = self.dismiss_overlays(view)
            self._check_not_placeholder(view)
        except CrawlObstacleError as error:
            if error.obstacle.cause == "block":
                self._count_block(error.obstacle)
            raise
        self._blocks_in_a_row = 0
        return view

    def act(self, action: PageAction) -> DomView:
        """Carry out one action, if its control is known to be harmless. It counts as a page if it leads to one."""
        self._require_budget(1)
        permit = permit_for(action)
        url_before = self.tab.url
        page_count_before = self._network.page_count
        self.site.wait()
        self._perform_despite_popups(action, permit)

        loaded_page = self._network.page_count > page_count_before
        navigated = loaded_page or self.tab.url != url_before
        if navigated:
            self.pages_opened += 1
        # A script has changed the page without loading a document, so the interceptor has counted nothing.
        if navigated and not loaded_page:
            self.site.rate_limiter.count_request()

        view = self.tab.view()
        _stop_at_bot_check(view)
        if loaded_page and self.tab.status not in _INVALID_FORM_STATUSES:
            self._check_not_refused(view)
        if navigated:
            view = self._wait_until_loaded(view)
        if loaded_page:
            self._check_not_placeholder(view)
        return view

    def run_steps(self, steps: Generator[PageAction, DomView, T]) -> T:
        """Carry out each action that a driver's generator yields, and return the generator's result."""
        return run_steps(steps, self.act)

    def scroll_to_the_end(self, *, rate_limited: bool) -> DomView:
        """Scroll down. `rate_limited` is for a listing known to load more, which costs the store as much as a page."""
        if rate_limited:
            self.site.wait()
            self.site.rate_limiter.count_request()
        self._network.permit = CrawlActionPermit("filter", self.tab.url)
        self.tab.evaluate(_SCROLL_TO_END)
        self.tab.settle(quiet_ms=80)
        return self.tab.view()

    def failed_requests(self) -> list[FailedPageAjaxRequest]:
        """The scripts' requests since the last `open` or `forget_requests` that failed, or have no response yet."""
        timed_out = []
        # The browser's thread may change the dict meanwhile.
        for request in list(self._network.pending_requests.values()):
            obstacle = CrawlObstacle(cause="timeout", url=request.url, detail="a request got no answer in time")
            timed_out.append(FailedPageAjaxRequest(request, obstacle))
        return [*self._network.failed_requests, *timed_out]

    def sent_requests(self) -> list[InterceptedRequest]:
        """The scripts' requests to the store that were sent since the last `open` or `forget_requests`."""
        return list(self._network.sent_requests)

    def forget_requests(self) -> None:
        """Empty the lists of sent and failed requests, so that they show only what the next action causes."""
        self._network.sent_requests = []
        self._network.failed_requests = []
        self._network.pending_requests = {}

    def dismiss_overlays(self, view: DomView) -> DomView:
        """Dismiss the page's overlays, and return the page without them."""
        return self.overlays.dismiss_all(view)

    def _require_budget(self, page_count: int) -> None:
        if self.pages_left < page_count:
            raise CrawlPageBudgetError(f"the budget of {self.max_pages} pages ran out")
        if self._blocks_in_a_row >= _MAX_BLOCKS_IN_A_ROW:
            raise CrawlPageBudgetError(f"the store blocked {_MAX_BLOCKS_IN_A_ROW} pages in a row")

    def _check_and_perform(self, action: PageAction) -> None:
        self._perform(action, permit_for(action))

    def _perform_despite_popups(self, action: PageAction, permit: CrawlActionPermit) -> None:
        """Perform the action. If a pop-up has opened over its control since the page was read, dismiss it and retry."""
        try:
            self._perform(action, permit)
        except BrowserPageError:
            if self._network.refusal:
                raise
            view = self.tab.view()
            if not find_overlays(view):
                raise
            self.dismiss_overlays(view)
            self._perform(action, permit)

    def _perform(self, action: PageAction, permit: CrawlActionPermit) -> None:
        if permit.purpose != "look":
            self._untick_opt_ins(action.node)
        self._begin_step(permit)
        self.tab.act(action)
        if self._network.refusal:
            raise self._network.refusal

    def _untick_opt_ins(self, used: DomNode) -> None:
        """Clear the boxes that the page has ticked, and keep those that the explorer has, or is about to use."""
        for control in used.view.controls:
            if control is used or used in control.labels:
                self._boxes_ticked_by_explorer.add(control.ref)
        for box in prechecked_boxes(used.view):
            if box.ref not in self._boxes_ticked_by_explorer:
                with suppress(BrowserPageError):
                    self.tab.untick(box)

    def _begin_step(self, permit: CrawlActionPermit) -> None:
        """Put a permit in force. It lasts until the next step, since a script may wait a moment before it sends."""
        self._network.permit = permit
        self._network.page_url = self.tab.url
        self._network.refusal = None
        self._network.documents_in_step = 0

    def _load_with_retries(self, url: str) -> DomView:
        """Load a page, and again if the store is too busy to give it or the data that its scripts ask for."""
        attempts = 0
        while True:
            view = self._load(url)
            _stop_at_bot_check(view)
            attempts += 1
            if self.tab.status in BUSY_STATUSES:
                self.site.wait_before_retry(attempts, self.tab.status)
                continue
            if attempts == 1 and self.site.rate_limiter.requested_pause_s and is_still_loading(view):
                continue
            self._check_not_refused(view)
            return view

    def _load(self, url: str) -> DomView:
        self.site.wait()
        page_count_before = self._network.page_count
        self._begin_step(CrawlActionPermit("cart" if url_names_concept("cart", url) else "look"))
        self.forget_requests()
        self._boxes_ticked_by_explorer.clear()
        try:
            self.tab.open(url)
            view = self.tab.view()
        except BrowserPageError as error:
            if self._network.refusal:
                raise self._network.refusal from error
            # Chromium takes an error without a body for a failed load.
            if self.tab.status in BUSY_STATUSES and self.site.rate_limiter.requested_pause_s:
                return self.tab.view()
            raise CrawlObstacleError(self._load_obstacle(url, error)) from error
        if self._network.refusal:
            raise self._network.refusal
        # A URL that differs only after "#" loads no document, so the interceptor has counted nothing.
        if self._network.page_count == page_count_before:
            self.site.rate_limiter.count_request()
        return view

    def _load_obstacle(self, url: str, error: BrowserPageError) -> CrawlObstacle:
        message = str(error)
        if "ERR_HTTP_RESPONSE_CODE_FAILURE" in message and (obstacle := obstacle_for_status(self.tab.status, url)):
            return obstacle
        return CrawlObstacle(cause="error" if "net::" in message else "timeout", url=url, detail=message)

    def _check_not_refused(self, view: DomView) -> None:
        """Raise if the page's status or its text says that the store has not given it."""
        if obstacle := obstacle_for_status(self.tab.status, view.url):
            raise CrawlObstacleError(obstacle)
        if is_block_page(view):
            detail = "the store says that access is denied"
            raise CrawlObstacleError(CrawlObstacle(cause="block", url=view.url, detail=detail))

    def _check_not_placeholder(self, view: DomView) -> None:
        """Raise if the page lacks the store's links. A firewall may answer in any words, or in none."""
        is_home = page_key(view.url) == page_key(self.site.url)
        if self.tab.status < 400 and not is_home and is_placeholder_page(view):
            detail = "the page has none of the store's links, so it may be a firewall's"
            raise CrawlObstacleError(CrawlObstacle(cause="block", url=view.url, detail=detail))

    def _count_block(self, obstacle: CrawlObstacle) -> None:
        """Count a blocked page. A few may be private, but if the home page is refused too, the exploration stops."""
        self._blocks_in_a_row += 1
        if self._blocks_in_a_row != _BLOCKS_BEFORE_HOME_CHECK:
            return
        try:
            self._load_with_retries(self.site.url)
        except CrawlObstacleError as error:
            raise CrawlStoppedError(
                f"the store has blocked the explorer: {obstacle.detail}. {OBSTACLE_REMEDIES['block']}"
            ) from error

    def _wait_until_loaded(self, view: DomView) -> DomView:
        """Give a page that is still blank, or shows a spinner, a little longer."""
        deadline = timeout_clock.now() + _MAX_LOADING_WAIT_S
        while self.tab.status < 400 and is_still_loading(view) and timeout_clock.now() < deadline:
            self.tab.settle(quiet_ms=200)
            view = self.tab.view()
        return view


@contextmanager
def open_polite_tab(
    chromium: PlaywrightChromium,
    site: PoliteStoreClient,
    interceptor: CrawlRequestGuard,
    max_pages: int,
    storage_state: object,
) -> Iterator[PoliteBrowserTab]:
    """Open a tab with cookies of its own, which start as those of Playwright's `storage_state`, if that is not None."""
    network = CrawlerTabRequestState()
    prepare = partial(interceptor.watch, network)
    with new_tab(chromium, quiet_ms=40, prepare=prepare, user_agent=user_agent(), storage_state=storage_state) as tab:
        yield PoliteBrowserTab(chromium, tab, site, interceptor, network, max_pages)


def _stop_at_bot_check(view: DomView) -> None:
    if is_bot_check(view):
        raise CrawlStoppedError(f"stopped at a bot check on {view.url}. {OBSTACLE_REMEDIES['block']}")
