"""Starts a browser, with the proxies and the interceptor that make its every request keep to a store's rules."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from shoptwin.browser.playwright_launcher import BrowserPageError, launch_browser
from shoptwin.core.errors import InputError
from shoptwin.core.http_client import http_client, is_loopback
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.secret_redaction import register_field_secrets, register_setting_secrets
from shoptwin.core.versioned_record_io import read_text
from shoptwin.explorer.polite_crawling import socks_proxy
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, require_consent
from shoptwin.explorer.polite_crawling.crawl_rate_limiter import CrawlRateLimiter
from shoptwin.explorer.polite_crawling.crawler_write_request_log import CrawlRequestLog
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab, open_polite_tab
from shoptwin.explorer.polite_crawling.request_interceptor import CrawlRequestGuard
from shoptwin.explorer.polite_crawling.store_crawl_http_client import PoliteStoreClient

_MAX_STORAGE_STATE_BYTES = 8 * 2**20
_CHROMIUM_FLAGS = (
    # Frames stay in the page's process, where the snapshot sees them.
    "--disable-site-isolation-trials",
    # Without these three, WebRTC, QUIC and requests to loopback would go around the proxy.
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--proxy-bypass-list=<-loopback>",
)


@contextmanager
def open_crawl_session(
    url: str,
    limits: CrawlLimits,
    address_filter: socks_proxy.IpAddressFilter | None = None,
    log: CrawlRequestLog | None = None,
    progress: ProgressCallback = no_progress,
) -> Iterator[PoliteBrowserTab]:
    """Check consent, read robots.txt, and yield a blank tab for the store at `url`.

    `address_filter` says which addresses may be connected to. By default, for a public store, only public ones may.
    """
    require_consent(url, limits)
    if address_filter is None:
        address_filter = _default_address_filter(url)
    storage_state = load_storage_state(limits)
    with ExitStack() as stack:
        proxy_url = None
        if address_filter:
            proxy_url = stack.enter_context(socks_proxy.filtering_proxy(address_filter))
        client = stack.enter_context(http_client(url, proxy=proxy_url))
        if storage_state:
            for cookie in storage_state["cookies"]:
                client.cookies.set(cookie["name"], cookie["value"], cookie["domain"])
        rate_limiter = CrawlRateLimiter(limits.interval_s(url), progress)
        site = PoliteStoreClient(url, rate_limiter, limits.headers, client, ignore_robots=limits.ignore_robots)
        site.read_robots()

        interceptor = CrawlRequestGuard(site, log or CrawlRequestLog())
        # The interceptor cannot see into a WebSocket. Chromium sends those to the `socks` proxy, which refuses all.
        websocket_proxy = stack.enter_context(socks_proxy.refusing_proxy(interceptor.log_refused_websocket))
        http_proxy = proxy_url or "direct://"
        proxy_flag = f"--proxy-server=http={http_proxy};https={http_proxy};socks={websocket_proxy}"
        chromium = stack.enter_context(launch_browser([*_CHROMIUM_FLAGS, proxy_flag]))
        try:
            chromium.call(interceptor.install(chromium.playwright))
            tab = stack.enter_context(open_polite_tab(chromium, site, interceptor, limits.max_pages, storage_state))
        except BrowserPageError as error:
            raise InputError(f"cannot start a browser session: {error}") from error
        yield tab


def load_storage_state(limits: CrawlLimits) -> dict[str, Any] | None:
    """Read the cookies and local storage that the user gave, and register the secrets in them for redaction."""
    if limits.storage_state is None:
        return None
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        state: dict[str, Any] = json.loads(read_text(limits.storage_state, _MAX_STORAGE_STATE_BYTES))
        if all({"name", "value", "domain"} <= cookie.keys() for cookie in state["cookies"]):
            _register_secrets(state)
            return state
    raise InputError(f"{limits.storage_state} is not a storage state; save one with `playwright open --save-storage`")


def _register_secrets(storage_state: dict[str, Any]) -> None:
    entries = list(storage_state["cookies"])
    for origin in storage_state.get("origins", ()):
        entries += origin.get("localStorage", ())
    for entry in entries:
        register_field_secrets(entry["name"], unquote(entry["value"]))
        # A value may be JSON that has a token inside.
        with suppress(ValueError, RecursionError):
            register_setting_secrets("", json.loads(entry["value"]))


def _default_address_filter(url: str) -> socks_proxy.IpAddressFilter | None:
    """Only public addresses for a public store. A store on this machine or on a private network gets no filter."""
    if is_loopback(url):
        return None
    addresses = socks_proxy.resolve_host(urlsplit(url).hostname or "")
    if not addresses:
        raise InputError(f"cannot reach {url}: no such host. Check the address")
    if any(map(socks_proxy.is_public_address, addresses)):
        return socks_proxy.is_public_address
    return None
