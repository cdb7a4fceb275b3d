"""A Chromium tab with cookies of its own, in which to open a page, read it and act on it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, ConsoleMessage, Page, Request, Response
from playwright.async_api import Error as PlaywrightError

from shoptwin.browser import playwright_in_page_javascript
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_snapshot import SNAPSHOT_STYLES, view_from_snapshot
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import VIEWPORT, BrowserPageError, PlaywrightChromium
from shoptwin.browser.raw_cdp_session import RawCdpSession
from shoptwin.core import timeout_clock

LOAD_TIMEOUT_S = 15
_SETTLE_LIMIT_S = 5
_MAX_PROBLEMS = 1000
_AWAITED_RESOURCE_TYPES = ("document", "xhr", "fetch", "script", "stylesheet")
_IS_NAVIGATING_AFTER_EVENT = {
    "frameRequestedNavigation": True,
    "frameStartedLoading": True,
    "frameStoppedLoading": False,
    "navigatedWithinDocument": False,
}

PageSetupHook = Callable[[BrowserContext, Page, CDPSession], Awaitable[None]]


class PlaywrightTab:
    """A tab with blocking methods. Those that change the page return once it stands still.

    A call that fails or runs out of time raises `BrowserPageError`. A page that hangs is replaced with a blank one.
    """

    def __init__(
        self,
        browser: PlaywrightChromium,
        context: BrowserContext,
        quiet_ms: int,
        prepare: PageSetupHook | None,
        runs_scripts: bool,
    ) -> None:
        self._browser = browser
        self._context = context
        self._prepare = prepare
        self._runs_scripts = runs_scripts
        self.quiet_ms = quiet_ms
        """How long a page must stand still to count as ready."""
        self.by_pointer = False
        """Whether a field must be within a pointer's reach to be filled in, as a link must be to be clicked."""
        self.status = 0
        """The HTTP status of the page now open."""
        self.problems: list[str] = []
        """Script errors and failed requests, in order."""
        self._is_navigating = False
        self._pending_requests: dict[Request, float] = {}
        """The requests that could still change the page, with the time at which each started."""
        self._page, self._cdp, self._raw_cdp = browser.call(self._new_page())

    @property
    def url(self) -> str:
        """The address of the open page, after any redirects."""
        return self._page.url

    @property
    def alive(self) -> bool:
        """Whether the browser is still running."""
        return self._browser.playwright.is_connected()

    def open(self, url: str) -> None:
        """Load a page. An HTTP error is no failure; see `status`."""
        self._call(self._open(url))

    def view(self, styles: Sequence[str] = SNAPSHOT_STYLES) -> DomView:
        """The page as it is now. `styles` are the CSS properties to read for each node."""
        snapshot = self._call(self._raw_cdp.send("DOMSnapshot.captureSnapshot", computedStyles=list(styles)))
        return view_from_snapshot(snapshot, styles)

    def accessibility_tree(self) -> list[dict[str, Any]]:
        """The nodes of Chromium's accessibility tree, root first."""
        nodes: list[dict[str, Any]] = self._call(self._raw_cdp.send("Accessibility.getFullAXTree"))["nodes"]
        return nodes

    def act(self, action: PageAction) -> None:
        """Carry out the action with real mouse and key events. Its node must be from the open document."""
        self._call(self._act(action))

    def hide(self, node: DomNode) -> None:
        """Take an element off the screen without using it."""
        self._call(self._run_on_node(node, playwright_in_page_javascript.HIDE))

    def untick(self, box: DomNode) -> None:
        """Clear a checkbox without the events of a click."""
        self._call(self._run_on_node(box, playwright_in_page_javascript.UNTICK))

    def press(self, key: str) -> None:
        """Press a key, such as `Escape`, on whatever has the focus."""
        self._call(self._page.keyboard.press(key))
        self.settle()

    def settle(self, quiet_ms: int | None = None) -> None:
        """Wait until no request that could change the page is under way and the page stands still."""
        self._call(self._settle(quiet_ms))

    def evaluate(self, script: str, argument: object = None) -> Any:
        """Run JavaScript in the page and return its value. A function is called with `argument`."""
        return self._call(self._page.evaluate(script, argument))

    def send(self, method: str, **parameters: object) -> Any:
        """Send a command of Chromium's DevTools protocol and return its result."""
        return self._call(self._cdp.send(method, parameters))

    def fetch(self, url: str) -> None:
        """Request a URL without showing it, for the cookies that it sets."""
        self._call(self._context.request.get(url, max_redirects=0, timeout=0))

    def block(self, patterns: list[str]) -> None:
        """Make requests that match the URL patterns fail. The patterns replace any earlier ones."""
        self.send("Network.enable" if patterns else "Network.disable")
        self.send("Network.setBlockedURLs", urls=patterns)

    def resize(self, width: int, height: int) -> None:
        """Set the size of the viewport, in CSS pixels."""
        self._call(self._page.set_viewport_size({"width": width, "height": height}))

    def cookies(self, url: str) -> dict[str, str]:
        """The cookies that a request for the URL would carry, by name."""
        cookies = self._call(self._context.cookies(url))
        return {cookie["name"]: cookie["value"] for cookie in cookies}

    def storage_state(self) -> object:
        """The cookies and local storage, in the form that `new_tab` takes as `storage_state`."""
        return self._call(self._context.storage_state())

    def screenshot(self, path: Path, *, full_page: bool = False) -> None:
        """Save a picture of the viewport, or of the whole page."""
        self._call(self._page.screenshot(path=path, full_page=full_page))

    def _call(self, work: Any) -> Any:
        try:
            return self._browser.call(work, LOAD_TIMEOUT_S + _SETTLE_LIMIT_S)
        except BrowserPageError:
            if self.alive and not self._responds():
                self._browser.call(self._replace_page())
            raise

    def _responds(self) -> bool:
        with suppress(BrowserPageError):
            return bool(self._browser.call(self._page.evaluate("true"), timeout_s=2))
        return False

    async def _replace_page(self) -> None:
        await self._page.close()
        self._page, self._cdp, self._raw_cdp = await self._new_page()

    async def _new_page(self) -> tuple[Page, CDPSession, RawCdpSession]:
        page = await self._context.new_page()
        cdp = await self._context.new_cdp_session(page)
        await page.add_init_script(playwright_in_page_javascript.WATCH_TIMERS)
        self._pending_requests = {}
        page.on("request", self._on_request)
        page.on("requestfinished", lambda request: self._on_request_ended(request))
        page.on("requestfailed", lambda request: self._on_request_ended(request))
        page.on("response", self._on_response)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self._record_problem(f"script error: {error.message}"))
        page.on("popup", lambda popup: popup.close())
        if not self._runs_scripts:
            # On a busy machine the request for the next page is reported later than the page stands still.
            for event, is_navigating in _IS_NAVIGATING_AFTER_EVENT.items():
                cdp.on(f"Page.{event}", partial(self._on_navigation_event, is_navigating))
            await cdp.send("Page.enable")
        if self._prepare is not None:
            await self._prepare(self._context, page, cdp)
        return page, cdp, await RawCdpSession.attach(cdp)

    def _on_navigation_event(self, is_navigating: bool, event: object) -> None:
        self._is_navigating = is_navigating

    def _on_request(self, request: Request) -> None:
        if request.resource_type in _AWAITED_RESOURCE_TYPES:
            self._pending_requests[request] = timeout_clock.now()

    def _on_request_ended(self, request: Request) -> None:
        self._pending_requests.pop(request, None)

    def _on_response(self, response: Response) -> None:
        if response.request.is_navigation_request() and response.frame.parent_frame is None:
            self.status = response.status
        elif response.status >= 400:
            self._record_problem(f"HTTP {response.status} for {response.url}")

    def _on_console(self, message: ConsoleMessage) -> None:
        # A failed request is logged too, without its URL.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self._record_problem(f"console error: {message.text}")

    def _record_problem(self, problem: str) -> None:
        if len(self.problems) < _MAX_PROBLEMS:
            self.problems.append(problem)

    async def _open(self, url: str) -> None:
        self._pending_requests = {}
        try:
            if "#" in url:
                # Only the fragment would change, and whatever was open on the last page would stay.
                await self._page.goto("about:blank")
            await _with_timeout(LOAD_TIMEOUT_S, self._page.goto(url, wait_until="commit"))
        except PlaywrightError:
            # Chromium is still on its way to an error page, and that would interrupt the next visit.
            with suppress(PlaywrightError):
                await self._cdp.send("Page.stopLoading")
                await self._page.evaluate(playwright_in_page_javascript.WAIT_UNTIL_QUIET, 50)
            raise
        await self._settle()

    async def _settle(self, quiet_ms: int | None = None) -> None:
        quiet_ms = quiet_ms or self.quiet_ms
        started = timeout_clock.now()
        while True:
            try:
                if self._runs_scripts:
                    await self._page.evaluate(playwright_in_page_javascript.WAIT_UNTIL_QUIET, quiet_ms)
                else:
                    # No timer fires in such a page.
                    await asyncio.sleep(quiet_ms / 1000)
                    await self._page.evaluate("document.readyState")
                    if self._is_navigating and timeout_clock.now() - started < LOAD_TIMEOUT_S:
                        continue
                if not self._awaits_request(started):
                    return
            except PlaywrightError as error:
                # A navigation cuts the script short, and then it is the next page that must settle.
                if "context was destroyed" not in error.message and "navigat" not in error.message:
                    raise
            while self._awaits_request(started):
                await asyncio.sleep(0.01)

    def _awaits_request(self, wait_started: float) -> bool:
        """Whether a request is under way that is still worth waiting for."""
        now = timeout_clock.now()
        for request, request_started in self._pending_requests.items():
            # A long poll never ends, so only the page itself is worth the whole wait.
            limit_s = LOAD_TIMEOUT_S if request.is_navigation_request() else _SETTLE_LIMIT_S
            if now - min(request_started, wait_started) < limit_s:
                return True
        return False

    async def _act(self, action: PageAction) -> None:
        if self.by_pointer and action.verb in ("select", "fill"):
            await self._run_on_node(action.node, playwright_in_page_javascript.FIND_CLICK_POINT)
        if action.verb == "select":
            await self._run_on_node(action.node, playwright_in_page_javascript.SELECT_OPTION, action.text)
        elif action.verb == "fill":
            await self._fill(action.node, action.text)
        elif action.verb == "press":
            await self._run_on_node(action.node, playwright_in_page_javascript.FOCUS)
            await self._page.keyboard.press(action.text)
        else:
            point = await self._run_on_node(action.node, playwright_in_page_javascript.FIND_CLICK_POINT)
            if action.verb == "click":
                await self._page.mouse.click(point["x"], point["y"])
            else:
                await self._page.mouse.move(point["x"], point["y"])
        await self._settle()

    async def _fill(self, field: DomNode, text: str) -> None:
        keyboard = self._page.keyboard
        await self._run_on_node(field, playwright_in_page_javascript.FOCUS_AND_SELECT_TEXT)
        # The last character is a real key press, which is what suggestion boxes listen for.
        await keyboard.insert_text(text[:-1])
        if text:
            await keyboard.type(text[-1])
        else:
            await keyboard.press("Delete")

    async def _run_on_node(self, node: DomNode, function: str, *arguments: str) -> Any:
        """Call a JavaScript function with the node's element as `this`."""
        target = await self._cdp.send("DOM.resolveNode", {"backendNodeId": node.ref})
        call = {
            "objectId": target["object"]["objectId"],
            "functionDeclaration": function,
            "returnByValue": True,
            "arguments": [{"value": argument} for argument in arguments],
        }
        reply = await self._cdp.send("Runtime.callFunctionOn", call)
        result = reply["result"].get("value", {"error": "the page's script failed"})
        if "error" in result:
            raise BrowserPageError(f"cannot use {node!r}: {result['error']}")
        return result


async def _with_timeout(limit_s: float, work: Awaitable[object]) -> None:
    """Like `asyncio.wait_for`, but by the clock that allows for a busy machine."""
    task = asyncio.ensure_future(work)
    deadline = timeout_clock.now() + limit_s
    try:
        while not task.done():
            if timeout_clock.now() >= deadline:
                raise PlaywrightError(f"no answer in {limit_s:g} s")
            await asyncio.wait([task], timeout=timeout_clock.TICK_S)
        task.result()
    finally:
        task.cancel()


@contextmanager
def new_tab(
    browser: PlaywrightChromium, *, quiet_ms: int = 30, prepare: PageSetupHook | None = None, **options: Any
) -> Iterator[PlaywrightTab]:
    """Open a tab with fresh cookies for the length of the block.

    `options` are those of a Playwright context. `prepare` is run on each page that the tab makes.
    """
    settings: dict[str, Any] = {"viewport": VIEWPORT, "service_workers": "block", "accept_downloads": False} | options
    context = browser.call(browser.playwright.new_context(**settings))
    # Playwright's own time-outs go by the wall clock.
    browser.loop.call_soon_threadsafe(context.set_default_timeout, 0)
    try:
        yield PlaywrightTab(browser, context, quiet_ms, prepare, settings.get("java_script_enabled", True))
    finally:
        with suppress(BrowserPageError):
            browser.call(context.close(), 10)
