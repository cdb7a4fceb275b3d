"""Measures a served shop's pages as the explorer would, but mostly without a browser."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import numpy as np
from numpy.typing import NDArray

from shoptwin.browser.browserless.accessibility_tree import build_accessibility_tree
from shoptwin.browser.browserless.browserless_http_transport import HttpTransport
from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.browserless.css_visibility_rules import with_scripting_enabled
from shoptwin.browser.browserless.http_session import BrowserlessHttpSession
from shoptwin.browser.page_model.page_structure_metrics import SEARCH_RESULTS_TO_MEASURE, measure_structure
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.commerce import cart_rules
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_server import RunningShopServer
from shoptwin.sitegen.theme.theme_composer import linked_topics
from shoptwin.sitegen.verification.shop_check_context import OVERLAYS_DISMISSED
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample

T = TypeVar("T")

LARGEST_LISTING = "fullest"
"""As a kind of page: the listing on which the explorer opens a sort menu or a panel of filters."""
PAGE_METRIC_NAMES = ("nodes", "clickable", "fillable", "choices", "depth", "observation", "exits")
"""Of these, "observation" is the length of a page's tree as text, and "exits" counts the kinds of page it links to."""
PageMetricsRow = NDArray[np.float64]
"""One value for each of `PAGE_METRIC_NAMES`."""

_EXITS_INDEX = PAGE_METRIC_NAMES.index("exits")
_MAX_PAGES = 40
_PAGES_IN_BROWSER = 2
_MAX_PAGES_OF_A_KIND = 200
_MAX_TITLES_FOR_SEARCH_WORDS = 300
_MAX_SEARCH_WORDS = 12
_SEARCH_WORD = re.compile(r"[^\W\d_]{4,12}")
_UNCOUNTED_SECTIONS = ("account", "orders", "wishlist", "checkout", "media")
"""The explorer does not visit these parts of a store, so links to them are no exits."""
_NOSCRIPT_ELEMENT = re.compile(r"<noscript>.*?</noscript>", re.DOTALL)


class PageComplexityMeasurer:
    """Fetches typical pages of each kind from a running shop, and computes their metrics. It uses one episode."""

    def __init__(self, shop: Shop, sample: CatalogSample, server: RunningShopServer, transport: HttpTransport) -> None:
        self.paths_by_kind = {kind: paths for kind, paths in _paths_by_kind(shop, sample).items() if paths}
        """The pages to measure, for each kind of page that the shop has."""
        self._shop = shop
        self._server = server
        self._session = BrowserlessHttpSession(server.url, transport)
        self._cart_variant = next(iter(sample.richest.in_stock), None)
        self._episode, self._start_url = server.start_episode(shop.identity.handle)
        self._session.request(self._start_url)
        self._metrics_by_page: dict[tuple[str, str], PageMetricsRow] = {}
        """By path and HTML, since most changes to a theme leave most pages as they were."""

    def mean_metrics(self, kind: str, max_pages: int = _MAX_PAGES) -> PageMetricsRow:
        """The mean metrics of some pages of this kind, measured without a browser."""
        self._reset_episode(with_cart=kind == "cart")
        paths = _evenly_spaced_sample(self.paths_by_kind[kind], max_pages)
        return np.asarray(np.mean([self._measure(path) for path in paths], axis=0))

    def browser_correction(self, kind: str, tab: PlaywrightTab) -> PageMetricsRow:
        """What to add to `mean_metrics` for scripts and the rest of the style sheets, from two pages in Chromium."""
        self._reset_episode(with_cart=kind == "cart")
        tab.fetch(self._start_url)
        differences = []
        for path in _evenly_spaced_sample(self.paths_by_kind[kind], _PAGES_IN_BROWSER):
            without_browser = self._measure(path)
            tab.open(self._server.url + path)
            metrics = dict(measure_structure(tab.accessibility_tree(), self._server.url))
            metrics["exits"] = without_browser[_EXITS_INDEX]
            differences.append(_as_row(metrics) - without_browser)
        return np.asarray(np.mean(differences, axis=0))

    def _reset_episode(self, *, with_cart: bool) -> None:
        """Dismiss the overlays and empty the cart. With `with_cart`, then put one item in it."""
        episodes = self._server.shop_host.episodes
        episodes.update(self._episode, lambda state: state.with_changes(cart=(), preferences=OVERLAYS_DISMISSED))
        if with_cart and self._cart_variant:
            sku = self._cart_variant.sku
            episodes.update(self._episode, lambda state: cart_rules.add_to_cart(self._shop, state, sku, 1))

    def _measure(self, path: str) -> PageMetricsRow:
        response = self._session.request(self._server.url + path)
        if response.status != 200:
            raise BrowserPageError(f"{path} answered HTTP {response.status}")
        cache_key = (path, response.text)
        if cache_key not in self._metrics_by_page:
            # The seed was measured with scripts on, so the page is made to look as it would with them.
            scripted_response = response._replace(text=_NOSCRIPT_ELEMENT.sub("", response.text))
            page = BrowserlessPage(scripted_response, self._scripted_style_sheet)
            nodes = build_accessibility_tree(page, None)["nodes"]
            metrics = dict(measure_structure(nodes, self._server.url))
            links = {link.attrs.get("href") or "" for link in page.tree.css("a[href]")}
            destinations = {self._destination(link, path) for link in links}
            metrics["exits"] = len(destinations - {None})
            self._metrics_by_page[cache_key] = _as_row(metrics)
        return self._metrics_by_page[cache_key]

    def _scripted_style_sheet(self, url: str) -> str:
        return with_scripting_enabled(self._session.asset_text(url))

    def _destination(self, link: str, current_page: str) -> str | None:
        """The kind of page that a link leads to, or the topic for an information page. None if it is no exit."""
        path = urlsplit(link).path
        standard_path = self._shop.scheme.standard_path(unquote(path))
        if not path or not standard_path:
            return None
        section, _, rest = standard_path.strip("/").partition("/")
        is_same_page = path == urlsplit(current_page).path and section != "search"
        if is_same_page or section in _UNCOUNTED_SECTIONS:
            return None
        return rest if section == "pages" else section


def _as_row(metrics: Mapping[str, Any]) -> PageMetricsRow:
    return np.array([metrics[name] for name in PAGE_METRIC_NAMES])


def _evenly_spaced_sample(items: Sequence[T], max_size: int) -> list[T]:
    """The item in the middle of each of `max_size` equal stretches."""
    size = min(max_size, len(items))
    return [items[(2 * index + 1) * len(items) // (2 * size)] for index in range(size)]


def _paths_by_kind(shop: Shop, sample: CatalogSample) -> dict[str, list[str]]:
    """The paths of each kind of page. They are ordered by size, so that any evenly spaced sample is typical."""
    path = shop.scheme.path
    collections = _evenly_spaced_sample(list(shop.catalog.collections.values()), _MAX_PAGES_OF_A_KIND)
    collections.sort(key=lambda collection: len(sample.members(collection)))
    collection_paths = [path(f"/collections/{collection.handle}") for collection in collections]
    products = _evenly_spaced_sample(sample.products, _MAX_PAGES_OF_A_KIND)
    products.sort(key=lambda product: (len(product.reviews), len(product.variants)))
    search_words = _search_words(shop, sample) if shop.spec.features.search else []
    return {
        "home": ["/"],
        "collection": [*collection_paths, path("/collections")],
        LARGEST_LISTING: [path(f"/collections/{sample.largest.handle}")],
        "product": [path(f"/products/{product.handle}") for product in products],
        "cart": [path("/cart")],
        "search": [f"{path('/search')}?{shop.scheme.query({'q': word})}" for word in search_words],
        "information": [path(f"/pages/{topic}") for topic in linked_topics(shop.spec)],
    }


def _search_words(shop: Shop, sample: CatalogSample) -> list[str]:
    """The words of the titles that find about as many products as the seed's search was measured with."""
    titles = " ".join(product.title for product in sample.products[:_MAX_TITLES_FOR_SEARCH_WORDS])
    distance_by_word = {}
    for word in dict.fromkeys(_SEARCH_WORD.findall(titles.lower())):
        result_count = list_products(shop.catalog, ProductListQuery(text=word)).total
        distance_by_word[word] = abs(result_count - SEARCH_RESULTS_TO_MEASURE)
    least_distance = min(distance_by_word.values(), default=0)
    return [word for word, distance in distance_by_word.items() if distance == least_distance][:_MAX_SEARCH_WORDS]
