"""Holds each request that the browser makes, and lets it pass only within the site's rules."""

import asyncio
from contextlib import suppress
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Page
from playwright.async_api import Error as PlaywrightError

from explorer.polite.site import MAX_REDIRECTS, MAX_RESPONSE_BYTES, Site

_SCRIPTED = ("XHR", "Fetch")
_NEEDLESS = ("Ping", "Media")
_TOO_LARGE = f"it is larger than the limit of {MAX_RESPONSE_BYTES // 2**20} MiB"


class Gate:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.refusal: str | None = None
        """Why the latest page was turned back or cut off."""
        self.sending = False
        """While false, no form may be posted. The explorer turns it on for its own cart and filters."""
        self.documents = 0
        self.forbidden_by_robots = 0
        self._redirects = 0
        self._loading, self._loaded_bytes = "", 0

    async def install(self, context: BrowserContext, page: Page, cdp: CDPSession) -> None:
        # Playwright's own routing does not see redirects, and turns the cache off.
        top_frame = (await cdp.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        cdp.on("Fetch.requestPaused", lambda event: self._decide(cdp, event, event.get("frameId") == top_frame))
        cdp.on("Network.dataReceived", lambda event: self._count(cdp, event))
        patterns: list[dict[str, str]] = [{"resourceType": kind} for kind in ("Document", *_SCRIPTED, *_NEEDLESS)]
        answers = [{"resourceType": kind, "requestStage": "Response"} for kind in ("Document", *_SCRIPTED)]
        await cdp.send(
            "Fetch.enable",
            {"patterns": ([{"urlPattern": "*"}] if self._site.headers else patterns) + answers},
        )
        await cdp.send("Network.enable")
        await cdp.send("Page.enable")

    async def _decide(self, cdp: CDPSession, event: dict[str, Any], top: bool) -> None:
        is_page = top and event["resourceType"] == "Document"
        answered = "responseStatusCode" in event or "responseErrorReason" in event
        objection = self._check_answer(event, is_page) if answered else self._check_request(event, is_page)
        reply: dict[str, Any] = {"requestId": event["requestId"]}
        with suppress(PlaywrightError):
            if objection:
                self.refusal = objection if is_page else self.refusal
                # An aborted navigation leaves the present page in place.
                await cdp.send("Fetch.failRequest", reply | {"errorReason": "Aborted"})
                return
            if not answered and is_page:
                await asyncio.sleep(self._site.pace.take_turn())
            if not answered and self._site.headers and self._site.owns(event["request"]["url"]):
                headers = event["request"]["headers"] | dict(self._site.headers)
                reply["headers"] = [{"name": name, "value": value} for name, value in headers.items()]
            await cdp.send("Fetch.continueRequest", reply)

    def _check_request(self, event: dict[str, Any], is_page: bool) -> str | None:
        kind, url = event["resourceType"], event["request"]["url"]
        if is_page:
            self._redirects = self._redirects + 1 if "redirectedRequestId" in event else 0
            self._loading, self._loaded_bytes = event.get("networkId", ""), 0
            if self._redirects > MAX_REDIRECTS:
                return "it redirects in a loop"
        if kind == "Document":
            if event["request"]["method"] != "GET" and not self.sending:
                return "it would send a form"
            objection = self._site.objection(url)
            self.documents += is_page and not objection and not self._redirects
            return objection
        if kind in _SCRIPTED and self._site.owns(url) and not self._site.robots_allow(url):
            self.forbidden_by_robots += 1
            return "robots.txt forbids it"
        return "it is not needed" if kind in _NEEDLESS else None

    def _check_answer(self, event: dict[str, Any], is_page: bool) -> str | None:
        headers = {header["name"].lower(): header["value"] for header in event.get("responseHeaders", [])}
        status = event.get("responseStatusCode", 0)
        if status and self._site.owns(event["request"]["url"]):
            self._site.pace.answered(status, headers.get("retry-after"))
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_RESPONSE_BYTES:
            return _TOO_LARGE
        if is_page and status == 200 and "html" not in headers.get("content-type", "html").lower():
            return "it is not a web page"
        return None

    async def _count(self, cdp: CDPSession, event: dict[str, Any]) -> None:
        if event["requestId"] == self._loading:
            self._loaded_bytes += event["dataLength"]
            if self._loaded_bytes > MAX_RESPONSE_BYTES:
                self.refusal, self._loading = _TOO_LARGE, ""
                with suppress(PlaywrightError):
                    await cdp.send("Page.stopLoading")
