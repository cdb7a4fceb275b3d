"""A tab that keeps to the site's rules and to the budget, and clears what lies over a page."""

import json
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx

from explorer.driver.shopper import carry_out
from explorer.page.actions import Action
from explorer.page.tab import Tab, new_tab
from explorer.page.view import View
from explorer.polite import fence
from explorer.polite.gate import Gate
from explorer.polite.limits import Limits, is_loopback, require_consent
from explorer.polite.pace import BUSY_STATUSES, Pace
from explorer.polite.site import Site, StoppedError, user_agent
from explorer.reading.overlays import MAX_OVERLAYS, Overlay, dismissers, overlays, topmost
from explorer.reading.walls import gate_button, is_bot_check, is_unfinished
from shopcore.browser import Browser, PageError, launch
from shopcore.errors import InputError
from shopcore.formats import read_text

T = TypeVar("T")
_PATIENCE_S = 2.5
_FLAGS = (
    # Frames stay in the page's process, where the gate and the snapshot see them.
    "--disable-site-isolation-trials",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)


class BudgetError(Exception):
    """As many pages have been opened as the user allowed."""


class Visitor:
    def __init__(self, browser: Browser, tab: Tab, site: Site, gate: Gate, max_pages: int) -> None:
        self._browser, self.tab, self.site, self.gate, self.max_pages = browser, tab, site, gate, max_pages
        self.pages = 0
        self.on_overlay: Callable[[Overlay], None] = lambda overlay: None
        """Called while an overlay is still on screen."""
        self.blocked = False
        """An overlay that covers the page could not be dismissed."""
        self.overlays: dict[str, tuple[str, bool]] = {}
        """For each kind met: where, and whether it could be dismissed."""

    @property
    def pages_left(self) -> int:
        return self.max_pages - self.pages

    def spend(self, pages: int = 1) -> None:
        self._require(pages)
        self.pages += pages

    def _require(self, pages: int) -> None:
        if self.pages_left < pages:
            raise BudgetError(f"the budget of {self.max_pages} pages ran out")

    @contextmanager
    def companion(self) -> Iterator["Visitor"]:
        """A second visitor with this one's cookies. Whoever uses it answers for the pages that it opens."""
        with _new_visitor(self._browser, self.site, self.max_pages, self.tab.storage_state()) as other:
            other.overlays = self.overlays
            yield other

    def wait_turn(self) -> None:
        """For whatever makes the store send more without a new page being loaded."""
        time.sleep(self.site.pace.take_turn())

    def open(self, url: str) -> View:
        if objection := self.site.objection(url):
            raise PageError(objection)
        self.spend()
        attempts = 0
        while True:
            view = self._load(url)
            self._stop_at_bot_check(view)
            if self.tab.status not in BUSY_STATUSES:
                return self.cleared(self._finished(view))
            attempts += 1
            self.site.wait_out_refusal(attempts, self.tab.status)

    def act(self, action: Action) -> View:
        """One action. It counts as a page if it leads to one."""
        self._require(1)
        url, documents = self.tab.url, self.gate.documents
        time.sleep(self.site.pace.wait_s)
        self.gate.refusal = None
        try:
            self.tab.act(action)
        except PageError:
            # A pop-up may have opened since the page was looked at.
            if self.gate.refusal or not overlays(view := self.tab.view()):
                raise
            self.cleared(view)
            self.tab.act(action)
        if self.gate.refusal:
            raise PageError(self.gate.refusal)
        moved = self.tab.url != url or self.gate.documents > documents
        self.pages += moved
        if moved and self.gate.documents == documents:
            self.site.pace.take_turn()
        view = self.tab.view()
        self._stop_at_bot_check(view)
        if self.gate.documents > documents and self.tab.status in BUSY_STATUSES:
            raise PageError(f"the store answered HTTP {self.tab.status}")
        return self._finished(view) if moved else view

    def follow(self, steps: Generator[Action, View, T]) -> T:
        return carry_out(steps, self.act)

    @contextmanager
    def sending(self, allowed: bool = True) -> Iterator[None]:
        """Allow forms to be posted: a search, a filter, or a change to the explorer's own cart."""
        before, self.gate.sending = self.gate.sending, allowed
        try:
            yield
        finally:
            self.gate.sending = before

    def cleared(self, view: View) -> View:
        """The page after dismissing each overlay. One that stays is recorded, and not tried again."""
        if (way_in := gate_button(view)) is not None:
            (button, kind), url = way_in, view.url
            with self.sending():
                self.tab.act(Action("click", button))
            view = self._finished(self.tab.view())
            self.overlays[kind] = url, gate_button(view) is None
        for _ in range(MAX_OVERLAYS):
            stubborn = {kind for kind, (_url, dismissed) in list(self.overlays.items()) if not dismissed}
            fresh = [found for found in overlays(view) if found.kind not in stubborn]
            if not fresh:
                break
            view = self._dismissed(topmost(fresh), view)
        return view

    def _dismissed(self, overlay: Overlay, view: View) -> View:
        url = view.url
        self.on_overlay(overlay)
        attempts = [Action("click", control) for control in dismissers(overlay)[:3]]
        for action in [*attempts, Action("press", overlay.node, "Escape")]:
            with suppress(PageError), self.sending(not overlay.node.holds("textarea") and overlay.kind != "popup"):
                self.tab.act(action)
            view = self.tab.view()
            if not any(found.node.ref == overlay.node.ref and found.kind == overlay.kind for found in overlays(view)):
                self.overlays.setdefault(overlay.kind, (url, True))
                return view
        self.overlays[overlay.kind] = url, False
        self.blocked |= overlay.blocking
        return view

    def _load(self, url: str) -> View:
        time.sleep(self.site.pace.wait_s)
        documents, self.gate.refusal = self.gate.documents, None
        try:
            self.tab.open(url)
        except PageError as error:
            if self.tab.status in BUSY_STATUSES and self.site.pace.wait_s:
                return self.tab.view()
            raise PageError(self.gate.refusal or str(error)) from error
        if self.gate.refusal:
            raise PageError(self.gate.refusal)
        if self.gate.documents == documents:
            self.site.pace.take_turn()
        return self.tab.view()

    def _finished(self, view: View) -> View:
        """Give a page that is still blank, or shows a spinner, a little longer."""
        deadline = time.monotonic() + _PATIENCE_S
        while self.tab.status < 400 and is_unfinished(view) and time.monotonic() < deadline:
            self.tab.settle(quiet_ms=200)
            view = self.tab.view()
        return view

    def _stop_at_bot_check(self, view: View) -> None:
        if is_bot_check(view):
            raise StoppedError(f"stopped at a bot check on {view.url}; ask the store's owner to let Shoptwin in")


@contextmanager
def visiting(url: str, limits: Limits, reachable: fence.Check | None = None) -> Iterator[Visitor]:
    """`reachable` says which addresses may be connected to. For a public store, only public ones may."""
    require_consent(url, limits)
    if reachable is None and not is_loopback(url):
        addresses = fence.addresses_of(urlsplit(url).hostname or "")
        if not addresses:
            raise InputError(f"cannot reach {url}: no such host. Check the address")
        reachable = fence.is_public if any(map(fence.is_public, addresses)) else None
    state = _storage_state(limits)
    with ExitStack() as stack:
        proxy = stack.enter_context(fence.fence(reachable)) if reachable else None
        client = stack.enter_context(httpx.Client(proxy=proxy, trust_env=not is_loopback(url)))
        for cookie in (state or {}).get("cookies", []):
            client.cookies.set(cookie["name"], cookie["value"], cookie["domain"])
        site = Site(url, Pace(limits.interval_s(url)), limits.headers, client)
        site.read_robots()
        flags = [f"--proxy-server={proxy}", "--proxy-bypass-list=<-loopback>"] if proxy else []
        browser = stack.enter_context(launch([*_FLAGS, *flags]))
        try:
            visitor = stack.enter_context(_new_visitor(browser, site, limits.max_pages, state))
        except PageError as error:
            raise InputError(f"cannot start a browser session: {error}") from error
        yield visitor


@contextmanager
def _new_visitor(browser: Browser, site: Site, max_pages: int, state: object) -> Iterator[Visitor]:
    gate = Gate(site)
    with new_tab(browser, quiet_ms=40, prepare=gate.install, user_agent=user_agent(), storage_state=state) as tab:
        yield Visitor(browser, tab, site, gate, max_pages)


def _storage_state(limits: Limits) -> dict[str, Any] | None:
    if limits.storage_state is None:
        return None
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        state: dict[str, Any] = json.loads(read_text(limits.storage_state, 8 * 2**20))
        if all({"name", "value", "domain"} <= cookie.keys() for cookie in state["cookies"]):
            return state
    raise InputError(f"{limits.storage_state} is not a storage state; save one with `playwright open --save-storage`")
