"""The server and the Chromium that a `browser` environment shares with its forks."""

import threading
import weakref

from shoptwin.browser.cdp.chromium_process import ChromiumProcess
from shoptwin.browser.cdp.navigation_guard import confine_to_origin
from shoptwin.browser.chromium_install import find_chromium
from shoptwin.envs.action_parser import OUTSIDE_SHOP_PATH
from shoptwin.envs.browser_env.chromium_env_window import ChromiumWindow, browser_failures_as_episode_errors
from shoptwin.envs.loopback_server import LoopbackStorefrontServer
from shoptwin.sandboxes.shop_host import ShopHost


class ChromiumWindowFactory:
    """Opens windows in one Chromium. It is started for the first window, and again if it has died."""

    def __init__(self, shop_host: ShopHost, headed: bool) -> None:
        # A missing Chromium is reported now, not at the first reset.
        find_chromium(headed=headed)
        self.shop_host = shop_host
        self._server = LoopbackStorefrontServer(shop_host)
        self._headed = headed
        self._running: list[ChromiumProcess] = []
        """At most one. It is a list so that the finalizer sees the latest without keeping this object alive."""
        self._lock = threading.Lock()
        weakref.finalize(self, _close_all, self._running)

    @browser_failures_as_episode_errors()
    def new_window(self) -> ChromiumWindow:
        """A window with no tabs yet and with cookies of its own. Any thread may ask for one."""
        origin = self._server.origin
        with self._lock:
            if not (self._running and self._running[0].alive):
                _close_all(self._running)
                chromium = ChromiumProcess.start(self._headed)
                self._running.append(chromium)
                confine_to_origin(chromium, origin, OUTSIDE_SHOP_PATH)
            return ChromiumWindow(self._running[0], origin)


def _close_all(running: list[ChromiumProcess]) -> None:
    while running:
        running.pop().close()
