"""The window of the `text` environment. Each of BrowserGym's actions does what it does in Chromium, or is refused."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless.accessibility_tree import page_title
from shoptwin.browser.browserless.browserless_page import NavigationRequest, closest
from shoptwin.browser.browserless.dom_view_cache import DomViewCache
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.action_parser import MAX_TABS, BrowserGymAction, as_option_list
from shoptwin.envs.base_env import VIEW_OBSERVATION, Observation
from shoptwin.envs.text_env import browserless_element_actions, html_select_emulation
from shoptwin.envs.text_env.accessibility_tree_cache import AccessibilityTreeCache
from shoptwin.envs.text_env.dom_snapshot_builder import build_dom_snapshot
from shoptwin.envs.text_env.keyboard_emulation import KeyboardEmulator
from shoptwin.envs.text_env.keyboard_focus import check_reachable
from shoptwin.envs.text_env.text_env_page_fetcher import TextEnvPageFetcher
from shoptwin.envs.text_env.text_env_tab import BLANK_URL, TextEnvTab
from shoptwin.envs.web_env import CookieValues

_VIEWS_BYTES = 48 * 2**20
_NEW_TAB_MODIFIERS = {"Control", "ControlOrMeta", "Shift"}
_MAX_BID_DIGITS = 8


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """A page and its tree are thousands of objects and no garbage. Looking for some would take a third of a step."""
    # Another thread has turned it off, or the user has. Whoever did that turns it on again.
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class BrowserlessWindow:
    """An `EnvBrowserWindow` with no browser. An action that it refuses changes nothing."""

    deadline = 0.0
    """Unused, since this window never waits."""

    def __init__(self, origin: str, fetcher: TextEnvPageFetcher, trees: AccessibilityTreeCache) -> None:
        self.origin = origin
        self._fetcher = fetcher
        self._trees = trees
        self._views = DomViewCache(_VIEWS_BYTES)
        self._keyboard = KeyboardEmulator()
        self._tab = TextEnvTab(fetcher)
        """The one in front."""
        self._tabs = [self._tab]

    @property
    def url(self) -> str:
        """The address of the tab in front."""
        return self._tab.url

    def cookies(self) -> CookieValues:
        """The session's own cookies, not a copy."""
        return self._fetcher.session.cookies

    def begin(self, url: str, cookies: CookieValues) -> None:
        """Start an episode at `url`. Views from earlier episodes may no longer be read."""
        self._fetcher.session.cookies = cookies
        self._keyboard = KeyboardEmulator()
        self._tabs = []
        self._views.free_dropped()
        self._open_tab(url)

    def close(self) -> None:
        """Do nothing, since the window holds only memory."""

    @_garbage_collection_paused()
    def observe(self, wanted: Sequence[str]) -> Observation:
        """The `wanted` observations of the tab in front, and the addresses and titles of all tabs."""
        document = self._tab.document
        document.mark_observed()
        observation = self._trees.observe(document.page, document.focus.element, wanted)
        # With the cached title, a page whose tree is cached need not be parsed.
        front_title = observation.pop("title")
        titles = []
        for tab in self._tabs:
            titles.append(front_title if tab is self._tab else page_title(tab.document.page))
        observation["url"] = self.url
        observation["open_pages_urls"] = tuple(tab.url for tab in self._tabs)
        observation["open_pages_titles"] = tuple(titles)
        observation["active_page_index"] = np.asarray([self._tabs.index(self._tab)])
        if "dom_object" in wanted:
            observation["dom_object"] = build_dom_snapshot(document.page)
        if "extra_element_properties" in wanted:
            observation["extra_element_properties"] = {}
        if VIEW_OBSERVATION in wanted:
            observation[VIEW_OBSERVATION] = self._views.view_of(document.page)
        return observation

    @_garbage_collection_paused()
    def perform(self, call: BrowserGymAction) -> None:
        """Carry out one action, and load the page that it leads to."""
        document = self._tab.document
        try:
            with document.focus.restored_on_error():
                if "bid" in call.arguments:
                    request = self._perform_on_element(call)
                elif call.name.startswith("keyboard"):
                    request = self._perform_with_keyboard(call)
                else:
                    request = self._perform_on_window(call)
                if request is not None:
                    self._tab.follow(request)
        except BrowserPageError as error:
            raise ActionError(f"cannot {call.name}: {error}") from error
        if document is self._tab.document:
            document.focus.drop_if_gone()

    def _perform_on_window(self, call: BrowserGymAction) -> NavigationRequest | None:
        match call.name:
            case "goto":
                return NavigationRequest(call.arguments["url"])
            case "go_back":
                self._tab.go_in_history(-1)
            case "go_forward":
                self._tab.go_in_history(1)
            case "new_tab":
                self._open_tab(BLANK_URL)
            case "tab_close":
                self._tabs.remove(self._tab)
                self._tab = self._tabs[-1] if self._tabs else self._open_tab(BLANK_URL)
            case "tab_focus":
                index = call.arguments["index"]
                if not -len(self._tabs) <= index < len(self._tabs):
                    raise BrowserPageError(f"there are {len(self._tabs)} tabs")
                self._tab = self._tabs[index]
            case "scroll":
                self._check_scroll()
            case "noop":
                pass
            case _:
                raise BrowserPageError("the text environment has no pointer or layout; act on elements by their bid")
        return None

    def _check_scroll(self) -> None:
        """Scrolling does nothing here, so it is refused where it may do something in a browser."""
        document = self._tab.document
        if document.scripts.wheel_may_change_number():
            raise BrowserPageError(
                "in a browser the wheel may change the focused number; the whole page is shown already"
            )
        if document.focus.open_select is not None:
            raise BrowserPageError("a list of options is open, and all of them are shown already")

    def _perform_with_keyboard(self, call: BrowserGymAction) -> NavigationRequest | None:
        document = self._tab.document
        [text] = call.arguments.values()
        match call.name:
            case "keyboard_press":
                return self._keyboard.press(document, text)
            case "keyboard_type":
                return self._keyboard.type(document, text)
            case "keyboard_insert_text":
                self._keyboard.insert(document, text)
                return None
        raise BrowserPageError("the text environment holds no key down; press a combination such as 'Control+a'")

    def _perform_on_element(self, call: BrowserGymAction) -> NavigationRequest | None:
        document = self._tab.document
        arguments = call.arguments
        bid = arguments["bid"]
        element = self._element_by_bid(bid)
        check_reachable(document.page, element, bid)
        match call.name:
            case "click" | "dblclick":
                browserless_element_actions.check_uncovered(document, element, bid)
                return self._click(call, element)
            case "hover":
                browserless_element_actions.check_uncovered(document, element, bid)
                if element.tag == "option":
                    html_select_emulation.check_open(document, element, bid)
            case "select_option":
                return browserless_element_actions.select(document, element, bid, as_option_list(arguments["options"]))
            case "fill" | "clear":
                type_last = arguments.get("enable_autocomplete_menu", False)
                browserless_element_actions.fill(document, element, bid, arguments.get("value", ""), type_last)
            case "focus":
                browserless_element_actions.focus(document, element, bid, before_key=False)
            case "press":
                browserless_element_actions.focus(document, element, bid, before_key=True)
                return self._keyboard.press(document, arguments["key_comb"])
        return None

    def _click(self, call: BrowserGymAction, element: LexborNode) -> NavigationRequest | None:
        document = self._tab.document
        bid, button, modifiers = call.arguments.values()
        is_plain = button == "left" and not modifiers
        link = closest(element, "a")
        if call.name == "dblclick" and is_plain:
            browserless_element_actions.double_click(document, element, bid)
            return None
        if is_plain and (link is None or link.attrs.get("target") != "_blank"):
            return browserless_element_actions.click(document, element, bid)
        if call.name == "dblclick" or button == "right" or not _NEW_TAB_MODIFIERS.issuperset(modifiers):
            raise BrowserPageError(
                "the text environment has only plain clicks, and those that open a link in a new tab"
            )
        self._check_tab_limit()
        if request := browserless_element_actions.click_for_new_tab(document, element, bid, middle=button == "middle"):
            document.focus.drop_if_gone()
            self._open_tab(request.url)
        return None

    def _element_by_bid(self, bid: str) -> LexborNode:
        elements = self._tab.document.page.elements
        is_number = bid.isascii() and bid.isdecimal() and len(bid) <= _MAX_BID_DIGITS
        if not is_number or int(bid) >= len(elements):
            raise ActionError(f'could not find an element with bid "{bid[:50]}"')
        return elements[int(bid)]

    def _check_tab_limit(self) -> None:
        if len(self._tabs) >= MAX_TABS:
            raise BrowserPageError(f"at most {MAX_TABS} tabs may be open")

    def _open_tab(self, url: str) -> TextEnvTab:
        self._check_tab_limit()
        self._tab = TextEnvTab(self._fetcher, url)
        self._tabs.append(self._tab)
        return self._tab
