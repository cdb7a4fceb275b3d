"""A browser context: tabs that share cookies and storage with each other, and with no other context."""

import time
import weakref
from collections.abc import Mapping
from urllib.parse import urlsplit

from shoptwin.browser.cdp.cdp_tab import CdpTab
from shoptwin.browser.cdp.chromium_process import ChromiumProcess, Json, wait_for_cdp_reply
from shoptwin.browser.cdp.mouse_and_keyboard import BrowserContextClipboard, CdpMouseAndKeyboard
from shoptwin.browser.playwright_launcher import VIEWPORT

_STORAGE_TYPES = "cookies,local_storage,indexeddb,service_workers,cache_storage"
_SETUP_TIMEOUT_S = 30
_NEW_TAB_TIMEOUT_S = 1


class CdpBrowserContext:
    """A context and its tabs. It is disposed of by `close`, or when nothing refers to it any more."""

    def __init__(self, chromium: ChromiumProcess) -> None:
        self._chromium = chromium
        self._deadline = time.monotonic() + _SETUP_TIMEOUT_S
        self._inputs: dict[CdpTab, CdpMouseAndKeyboard] = {}
        """Each tab's mouse and keyboard, in the order in which the tabs were opened."""
        self._tabs_back_to_front: list[CdpTab] = []
        self._clipboard = BrowserContextClipboard()
        self._context_id = self._send("Target.createBrowserContext")["browserContextId"]
        self._dispose = weakref.finalize(self, _dispose, chromium, self._context_id, self._inputs)
        self._send("Browser.setDownloadBehavior", behavior="deny", browserContextId=self._context_id)

    @property
    def deadline(self) -> float:
        """The time on the monotonic clock after which a wait raises, here and in every tab."""
        return self._deadline

    @deadline.setter
    def deadline(self, deadline: float) -> None:
        self._deadline = deadline
        for tab in self._inputs:
            tab.deadline = deadline

    @property
    def tabs(self) -> list[CdpTab]:
        """The open tabs, oldest first."""
        return list(self._inputs)

    @property
    def front_tab(self) -> CdpTab:
        """The tab that was last opened or brought to the front."""
        return self._tabs_back_to_front[-1]

    def input_of(self, tab: CdpTab) -> CdpMouseAndKeyboard:
        """The tab's mouse and keyboard, which remember where the pointer is and what is held down."""
        return self._inputs[tab]

    def cookies(self) -> dict[tuple[str, str], str]:
        """The cookies' values, by path and name."""
        cookies = self._send("Storage.getCookies", browserContextId=self._context_id)["cookies"]
        return {(cookie["path"], cookie["name"]): cookie["value"] for cookie in cookies}

    def start_afresh(self, origin: str, url: str, cookies: Mapping[tuple[str, str], str], *, reuse_tab: bool) -> None:
        """Show `url` in the only tab, with no history, and with nothing stored for `origin` but these cookies."""
        self._clipboard.text = ""
        for old_tab in self.tabs[1:] if reuse_tab else self.tabs:
            self.close_tab(old_tab)
        tab = self.front_tab if self._inputs else self.new_tab()
        self._inputs[tab].release_all()
        tab.call("clearTabStorage")
        tab.send("Storage.clearDataForOrigin", origin=origin, storageTypes=_STORAGE_TYPES)
        if cookies:
            self._set_cookies(origin, cookies)
        tab.navigate(url)
        tab.settle(frames=0)
        tab.send("Page.resetNavigationHistory")

    def new_tab(self) -> CdpTab:
        """Open a blank tab in front."""
        created = self._send("Target.createTarget", url="about:blank", browserContextId=self._context_id, **VIEWPORT)
        return self._attach(created["targetId"])

    def attach_tab_opened_by(self, opener: CdpTab) -> CdpTab | None:
        """If the page in `opener` has asked for a new tab, wait for that tab and bring it to the front."""
        if not opener.is_opening_new_tab:
            return None
        opener.is_opening_new_tab = False
        give_up_at = time.monotonic() + _NEW_TAB_TIMEOUT_S
        while time.monotonic() < give_up_at:
            known_ids = {tab.target_id for tab in self._inputs}
            for target in self._send("Target.getTargets")["targetInfos"]:
                is_own_page = target["type"] == "page" and target.get("browserContextId") == self._context_id
                if is_own_page and target["targetId"] not in known_ids and target["url"]:
                    return self._attach(target["targetId"])
            time.sleep(0.01)
        return None

    def bring_to_front(self, tab: CdpTab) -> None:
        """Make it the `front_tab`."""
        if tab in self._tabs_back_to_front:
            self._tabs_back_to_front.remove(tab)
        self._tabs_back_to_front.append(tab)
        tab.send("Page.bringToFront")

    def close_tab(self, tab: CdpTab) -> None:
        """Close a tab, even the last one."""
        del self._inputs[tab]
        self._tabs_back_to_front.remove(tab)
        tab.stop_listening()
        self._send("Target.closeTarget", targetId=tab.target_id)

    def close(self) -> None:
        """Close all tabs and drop what the context has stored, without waiting for Chromium."""
        self._dispose()

    def _set_cookies(self, origin: str, cookies: Mapping[tuple[str, str], str]) -> None:
        host = urlsplit(origin).hostname
        cookie_list = []
        for (path, name), value in cookies.items():
            cookie_list.append({"name": name, "value": value, "domain": host, "path": path})
        self._send("Storage.setCookies", cookies=cookie_list, browserContextId=self._context_id)

    def _attach(self, target_id: str) -> CdpTab:
        tab = CdpTab(self._chromium, target_id, self.deadline)
        self._inputs[tab] = CdpMouseAndKeyboard(tab, self._clipboard)
        self.bring_to_front(tab)
        return tab

    def _send(self, method: str, **parameters: object) -> Json:
        return wait_for_cdp_reply(self._chromium.post(method, None, **parameters), self.deadline)


def _dispose(chromium: ChromiumProcess, context_id: str, tabs: dict[CdpTab, CdpMouseAndKeyboard]) -> None:
    for tab in tabs:
        tab.stop_listening()
    chromium.post("Target.disposeBrowserContext", browserContextId=context_id)
