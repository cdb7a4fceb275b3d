"""Dismisses the cookie banners, age gates and pop-ups that cover a store's pages, and records what became of each."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.driver.page_reading.interstitial_pages import gate_button
from shoptwin.driver.page_reading.page_overlays import (
    MAX_OVERLAYS,
    PageOverlay,
    backdrops,
    dismiss_controls,
    find_overlays,
    topmost_overlay,
)

OverlayOutcome = Literal["dismissed", "hidden", "stayed"]
_MAX_CONTROLS_TRIED = 3


@dataclass(frozen=True)
class CrawlPopupEncounter:
    """Where a kind of overlay was met, and what became of it."""

    url: str
    outcome: OverlayOutcome


class OverlayDismisser:
    """Gets overlays out of one tab's way: by their own controls, else by Escape, else by hiding them."""

    def __init__(
        self,
        tab: PlaywrightTab,
        perform: Callable[[PageAction], None],
        wait_until_loaded: Callable[[DomView], DomView],
    ) -> None:
        """`perform` carries out an action under its permit, and raises `BrowserPageError` if it has none."""
        self._tab = tab
        self._perform = perform
        self._wait_until_loaded = wait_until_loaded
        self.encounters: dict[str, CrawlPopupEncounter] = {}
        """By the kind of overlay."""
        self.on_overlay: Callable[[PageOverlay], None] = lambda overlay: None
        """Called while an overlay is still on screen."""
        self.was_page_blocked = False
        """An overlay that covers the page could not be dismissed."""

    def dismiss_all(self, view: DomView) -> DomView:
        """The page after dismissing each overlay. A kind that stays is recorded, and not tried again."""
        view = self._pass_entry_page(view)
        for _ in range(MAX_OVERLAYS):
            overlays = [overlay for overlay in find_overlays(view) if self._earlier_outcome(overlay) != "stayed"]
            if not overlays:
                break
            view = self._dismiss(topmost_overlay(overlays), view)
        return view

    def _pass_entry_page(self, view: DomView) -> DomView:
        """Some stores ask for the shopper's age or consent on a whole page of its own."""
        gate = gate_button(view)
        if gate is None:
            return view
        button, kind = gate
        self._perform(PageAction("click", button))
        after = self._wait_until_loaded(self._tab.view())
        self.encounters[kind] = CrawlPopupEncounter(view.url, "stayed" if gate_button(after) else "dismissed")
        return after

    def _earlier_outcome(self, overlay: PageOverlay) -> OverlayOutcome | None:
        encounter = self.encounters.get(overlay.kind)
        return encounter.outcome if encounter else None

    def _dismiss(self, overlay: PageOverlay, view: DomView) -> DomView:
        url = view.url
        self.on_overlay(overlay)
        for action in self._actions_to_try(overlay):
            with suppress(BrowserPageError):
                self._perform(action)
            view = self._tab.view()
            if not _still_shows(view, overlay):
                self.encounters.setdefault(overlay.kind, CrawlPopupEncounter(url, "dismissed"))
                return view
        # Hiding it in our own browser tells the store nothing. An age gate is the store's to open.
        if overlay.kind != "age_gate":
            for node in (overlay.node, *backdrops(view)):
                with suppress(BrowserPageError):
                    self._tab.hide(node)
            view = self._tab.view()
        if not _still_shows(view, overlay):
            self.encounters[overlay.kind] = CrawlPopupEncounter(url, "hidden")
            return view
        self.encounters[overlay.kind] = CrawlPopupEncounter(url, "stayed")
        if overlay.blocking:
            self.was_page_blocked = True
        return view

    def _actions_to_try(self, overlay: PageOverlay) -> list[PageAction]:
        # It had to be hidden on an earlier page, so its controls are known not to work.
        if self._earlier_outcome(overlay) == "hidden":
            return []
        clicks = [PageAction("click", control) for control in dismiss_controls(overlay)[:_MAX_CONTROLS_TRIED]]
        return [*clicks, PageAction("press", overlay.node, "Escape")]


def _still_shows(view: DomView, overlay: PageOverlay) -> bool:
    return any(found.node.ref == overlay.node.ref and found.kind == overlay.kind for found in find_overlays(view))
