"""Opens pages for the crawler and records what they hold. A page that is in the journal is not opened again."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.errors import CheckFailedError
from shoptwin.core.progress import ProgressCallback
from shoptwin.driver.element_actions import ImpossiblePageIntentError, click
from shoptwin.driver.page_reading import category_page_controls
from shoptwin.driver.page_reading.page_regions import breadcrumbs
from shoptwin.driver.page_reading.product_buy_box_finder import (
    add_to_cart_button,
    adds_to_cart,
    is_sold_out,
    main_product_offer,
)
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, all_cards, main_grid_cards
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.polite_crawler_tab import CrawlPageBudgetError, PoliteBrowserTab
from shoptwin.explorer.survey.crawl_checkpoints import CrawledPageEntry, StoreCrawlProgress
from shoptwin.explorer.survey.crawled_pages import (
    CrawledPage,
    CrawledPageKind,
    build_crawled_page,
    classify_page,
    to_crawled_cards,
)
from shoptwin.explorer.survey.failed_request_page_gaps import first_relevant_obstacle, page_obstacle_fields
from shoptwin.explorer.survey.product_page_reader import (
    read_product_page_features,
    read_surveyed_product,
    variant_picker_kind,
)
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder
from shoptwin.explorer.survey.store_identity_collector import hash_new_pictures, read_store_identifiers
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct, SurveyedVariant
from shoptwin.explorer.survey.variant_price_probe import probe_variant_prices

_READ_AHEAD_TABS = 2
_MIN_PAGES_TO_READ_AHEAD = 12
_MAX_PAGES_TO_FIND_CARD = 4
_PAGE_PARAMETERS = ("page", "p", "pg", "paged")
_GET_HTML = "document.documentElement.outerHTML.slice(0, 4e6)"


class CrawlPageReader:
    """Turns URLs into `CrawledPage` records, through the journal. A page that fails gives one of the kind "failed"."""

    def __init__(
        self,
        browser: PoliteBrowserTab,
        recorder: StoreFeatureRecorder,
        journal: StoreCrawlProgress,
        progress: ProgressCallback,
    ) -> None:
        self.browser = browser
        self._recorder = recorder
        self._journal = journal
        self._progress = progress
        self._hashed_picture_urls: set[str] = set()
        # Another tab's thread may add entries meanwhile.
        for entry in list(journal.entries.values()):
            self._hashed_picture_urls.update(entry.page.marks.pictures)

    def read(self, url: str, *, from_card: bool = False) -> CrawledPage:
        """The page at a URL. `from_card` says that a product card links to it."""

        def read_page() -> CrawledPage:
            return self.describe_page(self.browser.open(url), from_card=from_card)

        return self.read_once(page_key(url), url, read_page)

    def read_ahead(self, urls: list[str]) -> None:
        """Where no rate limit applies, put these product pages in the journal with two tabs at once.

        They are charged to the budget when `read` takes them from there.
        """
        queue = deque(url for url in urls if page_key(url) not in self._journal.entries)
        if len(queue) < _MIN_PAGES_TO_READ_AHEAD or self.browser.site.rate_limiter.interval_s:
            return
        pages_when_done = self.browser.pages_opened + len(queue)

        def report_progress(activity: str, done: int, total: int | None) -> None:
            self._progress(activity, pages_when_done - len(queue), None)

        with ThreadPoolExecutor(_READ_AHEAD_TABS) as pool:
            try:
                workers = [pool.submit(self._read_in_new_tab, queue, report_progress) for _ in range(_READ_AHEAD_TABS)]
                for worker in as_completed(workers):
                    worker.result()
            finally:
                # After an error or an interrupt, this makes the other tab stop too.
                queue.clear()

    def read_more_by_script(self, first: CrawledPage, max_pages: int) -> CrawledPage:
        """A listing that only a script can page through, with the cards of up to `max_pages` more pages."""
        return self.read_once(f"more of {first.key}", first.url, lambda: self._page_through(first, max_pages))

    def read_unlinked_card(self, page_url: str, title: str) -> CrawledPage:
        """The product behind a card that has no link, found by clicking the card on the page that shows it."""

        def click_card() -> CrawledPage:
            card = self._find_card(self.browser.open(page_url), title)
            view = self.browser.run_steps(click(card.link if card else None, f"card for {title!r}"))
            return self.describe_page(view, from_card=True)

        return self.read_once(f"card {title}", page_url, click_card)

    def read_variants(self, url: str) -> tuple[SurveyedVariant, ...]:
        """The prices of a product's variants, found by choosing its options in turn."""

        def try_options() -> CrawledPage:
            variants = probe_variant_prices(self.browser, self.browser.open(url))
            # The journal holds only pages, so the variants are wrapped in one.
            product = SurveyedProduct(title="", url=url, source="page", variants=variants)
            return CrawledPage(url=url, kind="product", product=product)

        page = self.read_once(f"variants of {page_key(url)}", url, try_options)
        return page.product.variants if page.product else ()

    def read_once(self, name: str, url: str, read: Callable[[], CrawledPage]) -> CrawledPage:
        """The journal's page of this name, or else the result of `read`. It costs the same budget either way."""
        browser = self.browser
        if entry := self._journal.entries.get(name):
            browser.spend_pages(entry.cost)
            return entry.page
        pages_before = browser.pages_opened
        try:
            page = read()
        except (BrowserPageError, ImpossiblePageIntentError) as error:
            if not browser.tab.alive:
                raise CheckFailedError("the browser closed during the exploration") from error
            page = CrawledPage(url=url, kind="failed", failure=str(error), obstacle=_obstacle_of(error, url))
        self._journal.add(CrawledPageEntry(name=name, cost=browser.pages_opened - pages_before, page=page))
        self._progress("Exploring pages", browser.pages_opened, None)
        return page

    def describe_page(
        self, view: DomView, *, from_card: bool = False, kind: CrawledPageKind | None = None
    ) -> CrawledPage:
        """Build the record of the page that the tab shows. A listing may be scrolled, to see if it loads more."""
        tab = self.browser.tab
        kind = kind or classify_page(view, tab.status, from_card=from_card)
        page = build_crawled_page(view, kind)
        html = tab.evaluate(_GET_HTML)
        self._recorder.record_state(page_state_name(page))
        fields: dict[str, object] = {"structure": self._recorder.measure_page()}
        if kind == "product":
            fields |= _product_fields(view, html)
        elif kind == "listing":
            fields |= self._paging_fields(view)
            if trail := breadcrumbs(view):
                fields["traits"] = {"breadcrumbs": repr(trail)}
        fields |= page_obstacle_fields(page, self.browser.failed_requests())
        pictures = {} if self._recorder.is_quick else hash_new_pictures(tab, self._hashed_picture_urls)
        fields["marks"] = read_store_identifiers(view, html, self.browser.site.url, pictures)
        return page.model_copy(update=fields)

    def _read_in_new_tab(self, queue: deque[str], progress: ProgressCallback) -> None:
        # IndexError is the queue running out. What a tab gives up on, `read` opens later.
        with suppress(IndexError, BrowserPageError, CrawlPageBudgetError), self.browser.open_second_tab() as browser:
            recorder = StoreFeatureRecorder(
                browser.tab, self._journal.folder, self._recorder.notes, is_quick=self._recorder.is_quick
            )
            reader = CrawlPageReader(browser, recorder, self._journal, progress)
            # The store may ask for a slower pace at any time.
            while not browser.site.rate_limiter.interval_s:
                reader.read(queue.popleft(), from_card=True)

    def _find_card(self, view: DomView, title: str) -> ListingProductCard | None:
        """The card with this title, which may be further on than the listing first shows."""
        for next_number in range(2, _MAX_PAGES_TO_FIND_CARD + 2):
            cards = all_cards(view)
            for card in cards:
                if card.title == title:
                    return card
            if control := category_page_controls.next_page_control(view, next_number):
                view = self.browser.run_steps(click(control, "next page"))
            else:
                view = self.browser.scroll_to_the_end(rate_limited=True)
            if [card.key for card in all_cards(view)] == [card.key for card in cards]:
                break
        return None

    def _paging_fields(self, view: DomView) -> dict[str, object]:
        """The fields of a listing's record that say how it shows more products."""
        control = category_page_controls.next_page_control(view, _current_page_number(view) + 1)
        if control is not None:
            if category_page_controls.is_load_more(control):
                return {"paging": "load_more"}
            if control.url is not None and page_key(control.url) != page_key(view.url):
                return {"paging": "numbered", "next_url": control.url}
            return {"paging": "numbered"}
        failures_before = len(self.browser.failed_requests())
        scrolled = self.browser.scroll_to_the_end(rate_limited=False)
        if len(main_grid_cards(scrolled)) > len(main_grid_cards(view)):
            return {"paging": "infinite"}
        # Scrolling may have asked for more products, which the store did not give.
        obstacle = first_relevant_obstacle(self.browser.failed_requests()[failures_before:], "products")
        return {"obstacle": obstacle} if obstacle else {}

    def _page_through(self, first: CrawledPage, max_pages: int) -> CrawledPage:
        view = self.browser.open(first.url)
        cards_by_url = {card.url: card for card in first.tiles}
        paging = first.paging
        obstacle = None
        try:
            for next_number in range(2, max_pages + 2):
                pages_before = self.browser.pages_opened
                view = self._show_more(view, next_number, by_scrolling=first.paging == "infinite")
                shown = to_crawled_cards(main_grid_cards(view))
                new_cards = {card.url: card for card in shown if card.url not in cards_by_url}
                if not new_cards:
                    obstacle = first_relevant_obstacle(self.browser.failed_requests(), "products", after_action=True)
                    if obstacle is None:
                        paging = None
                    break
                cards_by_url |= new_cards
                # More products cost the store as much as a page does, whether or not the URL changes.
                was_counted = self.browser.pages_opened != pages_before
                self.browser.spend_pages(0 if was_counted else 1)
        except (BrowserPageError, CrawlPageBudgetError) as error:
            obstacle = _obstacle_of(error, first.url)
        return first.model_copy(update={"tiles": tuple(cards_by_url.values()), "paging": paging, "obstacle": obstacle})

    def _show_more(self, view: DomView, next_number: int, *, by_scrolling: bool) -> DomView:
        self.browser.forget_requests()
        if by_scrolling:
            return self.browser.scroll_to_the_end(rate_limited=True)
        control = category_page_controls.next_page_control(view, next_number)
        if control is None:
            return view
        return self.browser.run_steps(click(control, "next page"))


def page_state_name(page: CrawledPage) -> str:
    """The UI state that a page counts as: its kind, "collection" for a listing, or an information page's topic."""
    if page.kind == "content" and page.topics:
        return page.topics[0]
    return "collection" if page.kind == "listing" else page.kind


def _product_fields(view: DomView, html: str) -> dict[str, object]:
    """The fields of a page's record that only a product's page has."""
    currency_mark = None
    if offer := main_product_offer(view):
        price, _ = offer
        currency_mark = price.mark or None
    button = add_to_cart_button(view)
    return {
        "product": read_surveyed_product(view, html),
        "traits": read_product_page_features(view),
        "mark": currency_mark,
        "can_be_added": button is not None and adds_to_cart(button) and not is_sold_out(view),
        "picker": variant_picker_kind(view),
    }


def _obstacle_of(error: Exception, url: str) -> CrawlObstacle | None:
    """The obstacle behind an error. None for a page that is simply not the store's to show, such as another site's."""
    if isinstance(error, CrawlObstacleError):
        return error.obstacle
    if "no answer" in str(error):
        return CrawlObstacle(cause="timeout", url=url, detail=str(error))
    return None


def _current_page_number(view: DomView) -> int:
    """The number in the listing's URL, else that of the pager's current entry, else 1."""
    _, parameters = path_and_parameters(view.url)
    texts = [value for key, value in parameters if key in _PAGE_PARAMETERS]
    for node in view.body.walk():
        if not node.attrs:
            continue
        if node.get("aria-current") in ("page", "true") or {"active", "current"} & set(node.get("class").split()):
            texts.append(node.text)
    return next((int(text) for text in texts if text.isdecimal() and len(text) < 6), 1)
