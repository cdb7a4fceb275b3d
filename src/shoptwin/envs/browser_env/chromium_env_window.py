"""The window of the `browser` environment: carries out BrowserGym's actions in a Chromium context."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np

from shoptwin.browser.cdp.browser_context import CdpBrowserContext
from shoptwin.browser.cdp.cdp_tab import CdpTab
from shoptwin.browser.cdp.chromium_process import BrowserFailureError, CdpCommandError, ChromiumProcess
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.core.process_resources import trim_heap
from shoptwin.envs.action_parser import MAX_TABS, BrowserGymAction
from shoptwin.envs.base_env import Observation
from shoptwin.envs.browser_env.input_actions import perform_input_action
from shoptwin.envs.browser_env.tab_observations import observe_tab
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.envs.web_env import CookieValues

_EPISODES_PER_TAB = 25
"""A renderer's memory grows with the pages that it has shown, so the tab is replaced this often."""
_OBSERVATION_ATTEMPTS = 3


@contextmanager
def browser_failures_as_episode_errors() -> Iterator[None]:
    """Turn a failure of the browser, the server or the deadline into the error that truncates an episode."""
    try:
        yield
    except BrowserFailureError as error:
        raise EpisodeInfrastructureError(error.cause, str(error)) from error


@contextmanager
def _refusals_as_episode_errors() -> Iterator[None]:
    """For commands that the agent did not choose, and so is not to blame for."""
    try:
        yield
    except CdpCommandError as error:
        raise EpisodeInfrastructureError("browser", f"the browser refused: {error}") from error


class ChromiumWindow:
    """An `EnvBrowserWindow` with a browser context of its own."""

    def __init__(self, chromium: ChromiumProcess, origin: str) -> None:
        self.origin = origin
        self._context = CdpBrowserContext(chromium)
        self._episode_count = 0

    @property
    def deadline(self) -> float:
        """The time on the monotonic clock by which the present step must end."""
        return self._context.deadline

    @deadline.setter
    def deadline(self, deadline: float) -> None:
        self._context.deadline = deadline

    @property
    def url(self) -> str:
        """The address of the tab in front."""
        return self._context.front_tab.url

    @browser_failures_as_episode_errors()
    def cookies(self) -> CookieValues:
        """The cookies that Chromium holds for this window, including those that scripts have set."""
        return self._context.cookies()

    @browser_failures_as_episode_errors()
    def begin(self, url: str, cookies: CookieValues) -> None:
        """Start an episode at `url`, in the last episode's tab if that may be used again."""
        # The threads that draw pictures and read Chromium's answers leave large freed blocks behind.
        trim_heap()
        self._episode_count += 1
        reuse_tab = self._episode_count % _EPISODES_PER_TAB != 0
        with _refusals_as_episode_errors():
            self._context.start_afresh(self.origin, url, cookies, reuse_tab=reuse_tab)

    @browser_failures_as_episode_errors()
    def perform(self, call: BrowserGymAction) -> None:
        """Carry out one action and wait until the page stands still, even if the action failed."""
        tab = self._context.front_tab
        try:
            self._start_action(tab, call)
        except CdpCommandError as error:
            raise ActionError(f"cannot {call.name}: {error}") from error
        finally:
            if tab in self._context.tabs and time.monotonic() < self.deadline:
                tab.settle(frames=2 if call.name.startswith("scroll") else 1)
        with _refusals_as_episode_errors():
            self._switch_to_opened_tab(tab)

    @browser_failures_as_episode_errors()
    def observe(self, wanted: Sequence[str]) -> Observation:
        """The `wanted` observations of the tab in front, and the addresses and titles of all tabs."""
        tab = self._context.front_tab
        with _refusals_as_episode_errors():
            for _ in range(_OBSERVATION_ATTEMPTS - 1):
                # A page may navigate by itself while it is observed.
                with suppress(CdpCommandError):
                    return self._observe(tab, wanted)
                tab.settle()
            return self._observe(tab, wanted)

    def close(self) -> None:
        """Dispose of the browser context. Chromium goes on running for the other windows."""
        self._context.close()

    def _observe(self, front_tab: CdpTab, wanted: Sequence[str]) -> Observation:
        observation = observe_tab(front_tab, wanted)
        tabs = self._context.tabs
        pages = [tab.call("describePage") for tab in tabs]
        front_index = tabs.index(front_tab)
        front_tab.url = pages[front_index]["url"]
        return observation | {
            "url": front_tab.url,
            "open_pages_urls": tuple(page["url"] for page in pages),
            "open_pages_titles": tuple(page["title"] for page in pages),
            "active_page_index": np.asarray([front_index]),
            "focused_element_bid": pages[front_index]["focusedBid"],
        }

    def _start_action(self, tab: CdpTab, call: BrowserGymAction) -> None:
        match call.name:
            case "goto":
                tab.navigate(call.arguments["url"])
            case "go_back":
                tab.go_in_history(-1)
            case "go_forward":
                tab.go_in_history(1)
            case "noop":
                time.sleep(call.arguments["wait_ms"] / 1000)
            case "new_tab":
                self._new_tab()
            case "tab_focus":
                self._focus_tab(call.arguments["index"])
            case "tab_close":
                self._close_front_tab()
            case _:
                perform_input_action(call, tab, self._context.input_of(tab))

    def _new_tab(self) -> None:
        if len(self._context.tabs) >= MAX_TABS:
            raise ActionError(f"cannot new_tab: at most {MAX_TABS} tabs may be open")
        self._context.new_tab()

    def _focus_tab(self, index: int) -> None:
        tabs = self._context.tabs
        if not -len(tabs) <= index < len(tabs):
            raise ActionError(f"cannot tab_focus: there are {len(tabs)} tabs")
        self._context.bring_to_front(tabs[index])

    def _close_front_tab(self) -> None:
        context = self._context
        context.close_tab(context.front_tab)
        next_tab = context.tabs[-1] if context.tabs else context.new_tab()
        context.bring_to_front(next_tab)

    def _switch_to_opened_tab(self, opener: CdpTab) -> None:
        """As in BrowserGym, a tab that a page opens comes to the front."""
        opened = self._context.attach_tab_opened_by(opener)
        if opened is None:
            return
        opened.settle()
        if len(self._context.tabs) > MAX_TABS:
            self._context.close_tab(opened)
