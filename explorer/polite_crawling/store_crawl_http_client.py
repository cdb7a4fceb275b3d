"""The rules for the one site that may be explored, and a client for plain HTTP requests to it."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx
from protego import Protego

from shoptwin.browser.page_model.url_normalization import path_and_parameters, same_site
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.timeout_clock import result_within
from shoptwin.driver.page_reading.link_classifier import is_routing_key
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, mentions_concept
from shoptwin.explorer.polite_crawling.crawl_obstacles import OBSTACLE_REMEDIES, CrawlObstacle, CrawlObstacleError
from shoptwin.explorer.polite_crawling.crawl_rate_limiter import (
    BUSY_STATUSES,
    MAX_ATTEMPTS,
    MAX_WAIT_S,
    CrawlRateLimiter,
    parse_retry_after,
)

ROBOT_NAME = "Shoptwin"
MAX_RESPONSE_BYTES = 16 * 2**20
MAX_REDIRECTS = 6
_MAX_ROBOTS_BYTES = 500 * 1024
_TIMEOUT_S = 20
# What Python puts before a system error's message: "[Errno 111] ".
_ERRNO_PREFIX = re.compile(r"^\[\w+ -?\d+\] ")
_FILE_EXTENSION = re.compile(r"\.\w{3,4}$")


class StoreFetchError(Exception):
    """A request gave no usable answer."""


class CrawlStoppedError(CheckFailedError):
    """The store does not want to be explored now."""


@dataclass(frozen=True)
class StoreHttpResponse:
    """The response to one GET. A redirect is not followed."""

    status: int
    body: bytes
    location: str | None = None
    """Where it redirects to."""
    retry_after: str | None = None


def user_agent() -> str:
    """The User-Agent header of every request. It names Shoptwin, so that a store can allow or block it."""
    return f"Mozilla/5.0 (compatible; {ROBOT_NAME}/{version('shoptwin')}; storefront survey robot)"


class PoliteStoreClient:
    """Decides which of a store's URLs may be requested and when, and fetches its robots.txt, feeds and sitemaps.

    A background request is any that is not for a page: a script's, or one for a feed or a sitemap.
    """

    def __init__(
        self,
        url: str,
        rate_limiter: CrawlRateLimiter,
        headers: Mapping[str, str],
        client: httpx.Client,
        *,
        ignore_robots: bool = False,
    ) -> None:
        self.url = url
        self.rate_limiter = rate_limiter
        self.headers = headers
        """The user's own headers, which only the store's site may be sent."""
        self.path_prefix = ""
        """Set for a store that lives under a path, such as /shop."""
        self._client = client
        self._ignore_robots = ignore_robots
        self._robots_by_origin: dict[str, Protego] = {}
        """shop.example and www.shop.example are one site, but each has its own file."""
        self._busy_responses_by_path: Counter[str] = Counter()
        """How often in a row the store has told a background request that it is busy."""

    @property
    def sitemap_urls(self) -> list[str]:
        """The sitemaps that the robots.txt files read so far name, as a new list."""
        urls: list[str] = []
        for robots in self._robots_by_origin.values():
            urls += robots.sitemaps
        return list(dict.fromkeys(urls))

    def read_robots(self) -> None:
        """Read the store's robots.txt. By RFC 9309, no file allows everything, and a failing server allows nothing."""
        try:
            self._load_robots(self.url)
        except StoreFetchError as error:
            if isinstance(error.__cause__, httpx.TransportError | TimeoutError):
                raise InputError(f"cannot reach {self.url}: {error}. Check the address and the store") from error
            raise CrawlStoppedError(f"the robots.txt of {self.url} cannot be read: {error}; try again later") from error
        self.rate_limiter.count_request()

    def needs_robots(self, url: str) -> bool:
        """Whether the URL is on an origin of the site whose robots.txt has not been read yet."""
        return self.is_same_site(url) and _origin(url) not in self._robots_by_origin

    def read_robots_for(self, url: str) -> None:
        """Read the robots.txt of another origin of the site, to which a redirect or a link leads."""
        try:
            self._load_robots(url)
        except (StoreFetchError, CrawlStoppedError) as error:
            detail = f"the robots.txt of {_origin(url)} cannot be used: {error}"
            raise CrawlObstacleError(CrawlObstacle(cause="error", url=url, detail=detail)) from error

    def is_same_site(self, url: str) -> bool:
        """Whether the URL is on the store's site, under any path."""
        return same_site(url, self.url)

    def is_in_store(self, url: str) -> bool:
        """Whether the URL is on the store's site and under its `path_prefix`."""
        if not self.is_same_site(url):
            return False
        path, _ = path_and_parameters(url)
        return f"{path}/".startswith(f"{self.path_prefix}/")

    def check_page(self, url: str) -> None:
        """Raise `BrowserPageError` if the page may not be opened."""
        if not self.is_same_site(url):
            raise BrowserPageError(f"it leads to another site, {urlsplit(url).netloc}")
        if _is_checkout(url):
            raise BrowserPageError("it is part of the checkout")
        self._check_robots(url)

    def check_background_request(self, url: str) -> None:
        """Raise `CrawlObstacleError` if robots.txt forbids the request, or the store keeps refusing its path."""
        self._check_robots(url)
        if self._busy_responses_by_path[urlsplit(url).path] >= MAX_ATTEMPTS:
            detail = "the store asked not to be sent it again"
            raise CrawlObstacleError(CrawlObstacle(cause="block", url=url, detail=detail))

    def record_background_response(self, url: str, status: int, retry_after: str | None) -> None:
        """Back off if the store is busy. A short pause slows everything, and a long one ends requests to that path."""
        path = urlsplit(url).path
        if status not in BUSY_STATUSES:
            del self._busy_responses_by_path[path]
        elif parse_retry_after(retry_after) > MAX_WAIT_S:
            self._busy_responses_by_path[path] = MAX_ATTEMPTS
        else:
            self._busy_responses_by_path[path] += 1
            self.rate_limiter.record_response(status, retry_after)

    def wait(self) -> None:
        """Wait until the next request may be sent. Raises `CrawlStoppedError` if the pause would be too long."""
        limiter = self.rate_limiter
        if limiter.requested_pause_s > MAX_WAIT_S:
            raise CrawlStoppedError(
                f"the store keeps answering HTTP {limiter.last_busy_status}, and asks for a pause of"
                f" {limiter.requested_pause_s:.0f} s; try again later, with a lower --rate"
            )
        limiter.wait()

    def wait_before_retry(self, attempts: int, status: int) -> None:
        """Wait after the store said that it is busy. Raises `CrawlStoppedError` if that was the last attempt."""
        if attempts >= MAX_ATTEMPTS:
            raise CrawlStoppedError(f"the store keeps answering HTTP {status}; try again later, with a lower --rate")
        self.wait()

    def fetch(self, url: str) -> StoreHttpResponse:
        """Get a feed or a sitemap, following redirects. A refusal raises `StoreFetchError`, which stops no crawl."""
        for _ in range(MAX_REDIRECTS + MAX_ATTEMPTS):
            try:
                self.check_page(url)
                self.check_background_request(url)
            except BrowserPageError as error:
                raise StoreFetchError(str(error)) from error
            self.wait()
            self.rate_limiter.count_request()
            response = self._get(url, enough_bytes=None)
            self.record_background_response(url, response.status, response.retry_after)
            if response.location is not None:
                url = urljoin(url, response.location)
            elif response.status not in BUSY_STATUSES:
                return response
        raise StoreFetchError("it redirects in a loop")

    def _check_robots(self, url: str) -> None:
        if self._ignore_robots:
            return
        if self.needs_robots(url):
            self.read_robots_for(url)
        if not self._robots_by_origin[_origin(url)].can_fetch(url, ROBOT_NAME):
            raise CrawlObstacleError(CrawlObstacle(cause="robots", url=url, detail="robots.txt forbids it"))

    def _load_robots(self, url: str) -> None:
        """Fetch and keep the robots.txt of the URL's origin, and slow down to its Crawl-delay."""
        response = self._fetch_robots(urljoin(url, "/robots.txt"))
        if response.status >= 500 and not self._ignore_robots:
            raise StoreFetchError(f"it answers HTTP {response.status}")
        text = ""
        if response.status == 200:
            text = response.body[:_MAX_ROBOTS_BYTES].decode("utf-8-sig", errors="replace")
        robots = Protego.parse(text)
        delay_s = 0 if self._ignore_robots else float(robots.crawl_delay(ROBOT_NAME) or 0)
        if delay_s > MAX_WAIT_S:
            raise CrawlStoppedError(
                f"robots.txt asks for {delay_s:g} s between pages; the limit is {MAX_WAIT_S} s. "
                f"{OBSTACLE_REMEDIES['robots']}"
            )
        self.rate_limiter.interval_s = max(self.rate_limiter.interval_s, delay_s)
        self._robots_by_origin[_origin(url)] = robots

    def _fetch_robots(self, url: str) -> StoreHttpResponse:
        """Get the beginning of a robots.txt, following redirects to any host. A loop of redirects counts as no file."""
        attempts = 0
        redirects = 0
        while redirects <= MAX_REDIRECTS:
            response = self._get(url, enough_bytes=_MAX_ROBOTS_BYTES)
            self.rate_limiter.record_response(response.status, response.retry_after)
            if response.status in BUSY_STATUSES:
                attempts += 1
                self.wait_before_retry(attempts, response.status)
            elif response.location is None:
                return response
            else:
                url = urljoin(url, response.location)
                redirects += 1
        return StoreHttpResponse(404, b"")

    def _get(self, url: str, enough_bytes: int | None) -> StoreHttpResponse:
        """One GET with a deadline. Reading stops once the body has `enough_bytes`."""
        # On a thread of its own, the deadline can use `timeout_clock`, which stands still while the machine is busy.
        download = run_in_background(lambda: self._download(url, enough_bytes), "download")
        try:
            return result_within(download, _TIMEOUT_S)
        except TimeoutError as error:
            raise StoreFetchError(f"no answer in {_TIMEOUT_S} s") from error

    def _download(self, url: str, enough_bytes: int | None) -> StoreHttpResponse:
        headers = {"User-Agent": user_agent()}
        if self.is_same_site(url):
            headers.update(self.headers)
        body = bytearray()
        try:
            with self._client.stream("GET", url, headers=headers, timeout=None) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if enough_bytes and len(body) >= enough_bytes:
                        break
                    if len(body) > MAX_RESPONSE_BYTES:
                        raise StoreFetchError("the answer is too large")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            message = _ERRNO_PREFIX.sub("", str(error))
            raise StoreFetchError(message or type(error).__name__) from error
        location = response.headers.get("location") if response.is_redirect else None
        return StoreHttpResponse(response.status_code, bytes(body), location, response.headers.get("retry-after"))


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _is_checkout(url: str) -> bool:
    path, parameters = path_and_parameters(url)
    routes = [value for key, value in sorted(parameters) if is_routing_key(key)]
    full_route = "/".join([path, *routes])
    segments = [_FILE_EXTENSION.sub("", segment) for segment in full_route.split("/")]
    # Several platforms keep the cart at checkout/cart.
    if is_only_concept("cart", segments[-1]) or mentions_concept("cart_alias", " ".join(segments)):
        return False
    return any(is_only_concept("checkout", segment) or segment == "checkouts" for segment in segments)
