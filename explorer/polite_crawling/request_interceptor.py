"""Pauses each request that the browser makes, and lets it pass only within the site's rules and the tab's permit.

It listens on the browser and not on a page, so it also sees frames, workers, new tabs, and what a page sends
as it closes.
"""

import asyncio
import base64
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from playwright.async_api import Browser, BrowserContext, CDPSession, Page
from playwright.async_api import Error as PlaywrightError

from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle, CrawlObstacleError, obstacle_for_status
from shoptwin.explorer.polite_crawling.crawler_write_request_log import CrawlRequestLog
from shoptwin.explorer.polite_crawling.crawler_write_request_rules import (
    CrawlActionPermit,
    CrawlRequestDecision,
    decide_request,
    needs_permit_check,
    permit_after_request,
)
from shoptwin.explorer.polite_crawling.intercepted_request import InterceptedRequest
from shoptwin.explorer.polite_crawling.store_crawl_http_client import (
    MAX_REDIRECTS,
    MAX_RESPONSE_BYTES,
    PoliteStoreClient,
)

_SCRIPT_REQUEST_TYPES = ("XHR", "Fetch")
_CHECKED_RESPONSE_TYPES = ("Document", "Script", "Other", *_SCRIPT_REQUEST_TYPES)
_TOO_LARGE = f"it is larger than the limit of {MAX_RESPONSE_BYTES // 2**20} MiB"
_WEBSOCKET_DECISION = CrawlRequestDecision(False, "what a WebSocket would send cannot be checked")
# Chromium prefetches by these rules without telling DevTools.
_DROP_SPECULATION_RULES = """new MutationObserver(() => {
  for (const rules of document.querySelectorAll('script[type=speculationrules i]')) rules.remove();
}).observe(document, {childList: true, subtree: true})"""

DevToolsFetchEvent = dict[str, Any]


@dataclass(frozen=True)
class FailedPageAjaxRequest:
    """A request of the page's scripts that failed or was held back, and why."""

    request: InterceptedRequest
    obstacle: CrawlObstacle
    is_for_script_file: bool = False
    """It asked for a script itself, and not for data."""


@dataclass
class CrawlerTabRequestState:
    """What one tab may send, and what became of its requests. The tab and the interceptor both update it."""

    permit: CrawlActionPermit = field(default_factory=CrawlActionPermit)
    page_url: str = ""
    refusal: BrowserPageError | None = None
    """Why the latest page was refused or cut off."""
    page_count: int = 0
    """How many pages it has asked for, not counting redirects."""
    change_count: int = 0
    """How many requests that could change something it has sent under a permit."""
    documents_in_step: int = 0
    """How many documents it has asked for since the explorer's last step, redirects and reloads included."""
    sent_requests: list[InterceptedRequest] = field(default_factory=list)
    """Its scripts' requests to the store that were sent."""
    failed_requests: list[FailedPageAjaxRequest] = field(default_factory=list)
    pending_requests: dict[str, InterceptedRequest] = field(default_factory=dict)
    """Its scripts' requests to the store that are still under way, by Chromium's id."""
    document_request_id: str = ""
    """Chromium's id for the request of the latest page, whose size is counted in `document_bytes`."""
    document_bytes: int = 0


@dataclass(frozen=True)
class _InterceptedBrowserRequest:
    """A request that Chromium has paused, either before sending it or when its response's headers came."""

    event: DevToolsFetchEvent
    request: InterceptedRequest
    network: CrawlerTabRequestState
    is_page: bool
    """It asks for the top-level document of one of the explorer's tabs."""

    @property
    def resource_type(self) -> str:
        """Chromium's name for what is asked for, such as "Document", "XHR" or "Image"."""
        return str(self.event["resourceType"])

    @property
    def has_response(self) -> bool:
        """Whether it has been sent already, and has got a response or a network error."""
        return "responseStatusCode" in self.event or "responseErrorReason" in self.event


class CrawlRequestGuard:
    """Checks every request and response of one browser, and logs the requests that could change something."""

    def __init__(self, site: PoliteStoreClient, log: CrawlRequestLog) -> None:
        self.log = log
        self._site = site
        self._network_by_top_frame: dict[str, CrawlerTabRequestState] = {}

    async def install(self, browser: Browser) -> None:
        """Start intercepting. This must come before the browser opens any page."""
        # Playwright's own routing does not see redirects, and turns the cache off.
        cdp = await browser.new_browser_cdp_session()
        cdp.on("Fetch.requestPaused", lambda event: self._on_paused(cdp, event))
        responses = [{"resourceType": kind, "requestStage": "Response"} for kind in _CHECKED_RESPONSE_TYPES]
        await cdp.send("Fetch.enable", {"patterns": [{"urlPattern": "*"}, *responses]})

    async def watch(
        self, network: CrawlerTabRequestState, context: BrowserContext, page: Page, cdp: CDPSession
    ) -> None:
        """Apply the permit in `network` to the requests of a new page, and record them there."""
        frame_tree = await cdp.send("Page.getFrameTree")
        top_frame = frame_tree["frameTree"]["frame"]["id"]
        self._network_by_top_frame[top_frame] = network
        page.on("close", lambda _: self._forget(top_frame))
        cdp.on("Network.dataReceived", lambda event: _limit_document_size(cdp, network, event))
        cdp.on("Network.loadingFailed", lambda event: _drop_pending(network, event["requestId"]))
        await page.add_init_script(_DROP_SPECULATION_RULES)
        await cdp.send("Network.enable")
        await cdp.send("Page.enable")

    def log_refused_websocket(self, host: str, port: int) -> None:
        """Log a WebSocket that the refusing proxy has turned down."""
        self.log.add(InterceptedRequest("WEBSOCKET", f"ws://{host}:{port}/"), _WEBSOCKET_DECISION)

    def _forget(self, top_frame: str) -> None:
        del self._network_by_top_frame[top_frame]

    async def _on_paused(self, cdp: CDPSession, event: DevToolsFetchEvent) -> None:
        paused = self._parse_event(event)
        command = "Fetch.continueRequest"
        parameters: dict[str, Any] = {"requestId": event["requestId"]}
        try:
            if paused.has_response:
                self._check_response(paused)
            else:
                await self._check_request(paused)
                parameters |= self._header_override(event)
        except BrowserPageError as refusal:
            if paused.is_page:
                paused.network.refusal = refusal
            elif isinstance(refusal, CrawlObstacleError):
                paused.network.failed_requests.append(FailedPageAjaxRequest(paused.request, refusal.obstacle))
            command = "Fetch.failRequest"
            # An aborted navigation leaves the present page in place.
            parameters["errorReason"] = "Aborted"
        with suppress(PlaywrightError):
            await cdp.send(command, parameters)

    def _parse_event(self, event: DevToolsFetchEvent) -> _InterceptedBrowserRequest:
        tab_network = self._network_by_top_frame.get(event.get("frameId", ""))
        # A frame, a shared worker or a new tab gets a blank state: it has no permit, and its traffic is not recorded.
        network = tab_network or CrawlerTabRequestState()
        request = InterceptedRequest(
            method=event["request"]["method"],
            url=event["request"]["url"],
            body=_request_body(event),
            page_url=network.page_url,
        )
        is_page = tab_network is not None and event["resourceType"] == "Document"
        return _InterceptedBrowserRequest(event, request, network, is_page)

    async def _check_request(self, paused: _InterceptedBrowserRequest) -> None:
        """Raise `BrowserPageError` if the request may not be sent. Otherwise record that it is."""
        request = paused.request
        network = paused.network
        decision = self._check_permit(paused)
        try:
            await self._check_site_rules(paused)
        except BrowserPageError as refusal:
            if decision is not None:
                self.log.add(request, CrawlRequestDecision(False, str(refusal)))
            raise
        is_script_request = paused.resource_type in _SCRIPT_REQUEST_TYPES
        if paused.is_page:
            self._start_page(paused)
        elif is_script_request and self._site.is_same_site(request.url) and "networkId" in paused.event:
            network.pending_requests[paused.event["networkId"]] = request
            network.sent_requests.append(request)
        if decision is not None:
            if decision.reason == network.permit.purpose:
                network.change_count += 1
            network.permit = permit_after_request(request, network.permit)
            self.log.add(request, decision)

    def _check_permit(self, paused: _InterceptedBrowserRequest) -> CrawlRequestDecision | None:
        """The decision that allows the request, or None if it needs none. Raises `CrawlObstacleError` if refused."""
        request = paused.request
        permit = paused.network.permit
        # A script can send a GET by loading an image.
        is_from_script = paused.resource_type in (*_SCRIPT_REQUEST_TYPES, "Image")
        if not needs_permit_check(request, permit, is_from_script=is_from_script):
            return None
        decision = decide_request(request, permit)
        if not decision.is_allowed:
            self.log.add(request, decision)
            detail = f"it was held back: {decision.reason}"
            raise CrawlObstacleError(CrawlObstacle(cause="held", url=request.url, detail=detail))
        return decision

    async def _check_site_rules(self, paused: _InterceptedBrowserRequest) -> None:
        """Apply the site's rules to documents, and to the store's own requests for data. Static files are exempt."""
        if paused.resource_type == "Media":
            raise BrowserPageError("it is not needed")
        url = paused.request.url
        is_document = paused.resource_type == "Document"
        is_for_data = paused.resource_type in _SCRIPT_REQUEST_TYPES or not paused.request.has_safe_method
        if not is_document and not (is_for_data and self._site.is_same_site(url)):
            return
        if self._site.needs_robots(url):
            await asyncio.to_thread(self._site.read_robots_for, url)
        if is_document:
            self._site.check_page(url)
        else:
            self._site.check_background_request(url)

    def _start_page(self, paused: _InterceptedBrowserRequest) -> None:
        network = paused.network
        network.documents_in_step += 1
        if network.documents_in_step > MAX_REDIRECTS + 1:
            detail = "it redirects in a loop"
            raise CrawlObstacleError(CrawlObstacle(cause="error", url=paused.request.url, detail=detail))
        if "redirectedRequestId" not in paused.event:
            network.page_count += 1
        network.document_request_id = paused.event.get("networkId", "")
        network.document_bytes = 0
        # The tab waits before its next step. A wait here would use up the time that the page has to load.
        self._site.rate_limiter.count_request()

    def _check_response(self, paused: _InterceptedBrowserRequest) -> None:
        """Record the response's status. Raises `BrowserPageError` if its body should not be read."""
        url = paused.request.url
        network = paused.network
        headers = {header["name"].lower(): header["value"] for header in paused.event.get("responseHeaders", [])}
        status = paused.event.get("responseStatusCode", 0)
        if status:
            self._report_to_rate_limiter(paused, status, headers.get("retry-after"))
        _record_script_outcome(paused, status)

        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_RESPONSE_BYTES:
            raise CrawlObstacleError(CrawlObstacle(cause="error", url=url, detail=_TOO_LARGE))
        content_type = headers.get("content-type", "html").lower()
        is_download = paused.is_page and status == 200 and "html" not in content_type
        if is_download or "speculationrules" in content_type:
            raise BrowserPageError("it is not a web page")

        is_redirect = 300 <= status < 400
        if paused.is_page and not is_redirect:
            network.page_url = url
            network.pending_requests.clear()
            # A new page's scripts are not the action's.
            network.permit = replace(network.permit, checks_script_gets=False)

    def _report_to_rate_limiter(self, paused: _InterceptedBrowserRequest, status: int, retry_after: str | None) -> None:
        url = paused.request.url
        if paused.is_page:
            self._site.rate_limiter.record_response(status, retry_after)
        elif self._site.is_same_site(url) and paused.resource_type != "Script":
            self._site.record_background_response(url, status, retry_after)

    def _header_override(self, event: DevToolsFetchEvent) -> dict[str, Any]:
        """The parameters of `Fetch.continueRequest` that add the user's headers, for the store's own site only."""
        if not (self._site.headers and self._site.is_same_site(event["request"]["url"])):
            return {}
        headers = event["request"]["headers"] | dict(self._site.headers)
        return {"headers": [{"name": name, "value": value} for name, value in headers.items()]}


async def _limit_document_size(cdp: CDPSession, network: CrawlerTabRequestState, event: DevToolsFetchEvent) -> None:
    """Stop loading a page that grows past the limit, since it may have stated no length."""
    if event["requestId"] != network.document_request_id:
        return
    network.document_bytes += event["dataLength"]
    if network.document_bytes > MAX_RESPONSE_BYTES:
        network.refusal = CrawlObstacleError(CrawlObstacle(cause="error", url=network.page_url, detail=_TOO_LARGE))
        network.document_request_id = ""
        with suppress(PlaywrightError):
            await cdp.send("Page.stopLoading")


def _record_script_outcome(paused: _InterceptedBrowserRequest, status: int) -> None:
    """Mark a script's request as finished, and record it if it failed. A script file that failed is recorded too."""
    network = paused.network
    was_pending = network.pending_requests.pop(paused.event.get("networkId", ""), None) is not None
    obstacle = _response_obstacle(paused, status)
    if obstacle is None:
        return
    # A script that asks who is signed in gets 401 for any guest.
    if was_pending and status != 401:
        network.failed_requests.append(FailedPageAjaxRequest(paused.request, obstacle))
    elif paused.resource_type == "Script":
        network.failed_requests.append(FailedPageAjaxRequest(paused.request, obstacle, is_for_script_file=True))


def _response_obstacle(paused: _InterceptedBrowserRequest, status: int) -> CrawlObstacle | None:
    failure = paused.event.get("responseErrorReason")
    # A script aborts its own requests when it no longer needs them.
    if failure is not None and failure != "Aborted":
        return CrawlObstacle(cause="error", url=paused.request.url, detail=f"the connection failed ({failure})")
    return obstacle_for_status(status, paused.request.url)


def _drop_pending(network: CrawlerTabRequestState, request_id: str) -> None:
    network.pending_requests.pop(request_id, None)


def _request_body(event: DevToolsFetchEvent) -> str:
    entries = event["request"].get("postDataEntries", [])
    body = b"".join(base64.b64decode(entry.get("bytes", "")) for entry in entries)
    return body.decode(errors="replace")
