"""Offers a Shoptwin task as a BrowserGym task."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from browsergym.core import _get_global_playwright
from browsergym.core.task import AbstractBrowserTask
from playwright.sync_api import Page, Response, Route

from shoptwin.browser.chromium_install import find_chromium
from shoptwin.envs.action_parser import OUTSIDE_SHOP_PATH, resolve_url_in_shop
from shoptwin.envs.task_episode import EpisodeInfrastructureError, TaskEpisode, final_answer_from_messages

_MAX_RESIZE_ATTEMPTS = 5


class BrowserGymShopTask(AbstractBrowserTask):  # type: ignore[misc]
    """One episode, as BrowserGym's `BrowserEnv` sets it up and asks for its reward."""

    def __init__(self, seed: int | None, episode: TaskEpisode, origin: str) -> None:
        super().__init__(seed)
        self.slow_mo = 0
        self.episode = episode
        self._origin = origin
        self.failure: EpisodeInfrastructureError | None = None
        """Set if the shop failed, in which case the episode has no verdict."""
        # The first message is BrowserGym's own greeting.
        self._messages_read = 1
        _make_found_chromium_the_default()

    def setup(self, page: Page) -> tuple[str, dict[str, Any]]:
        """Confine the browser to the shop and open its first page. Returns the goal."""
        fit_window_to_viewport(page)
        self._guard_goto(page)
        page.context.on("page", lambda new_page: self._guard_goto(new_page))
        page.context.on("response", lambda response: self._record_server_failure(response))
        outside_origin = re.compile(f"^(?!{re.escape(self._origin)}/)")
        page.context.route(outside_origin, lambda route: self._redirect_into_shop(route))
        page.goto(self.episode.start_url(self._origin), timeout=30_000)
        # Or going back from the first page would leave the shop for about:blank.
        page.context.new_cdp_session(page).send("Page.resetNavigationHistory")
        return self.episode.goal, {}

    def validate(self, page: Page, chat_messages: Sequence[dict[str, Any]]) -> tuple[float, bool, str, dict[str, Any]]:
        """Count a step. Returns its reward, whether the agent ended the episode, the shopper's answer and the info."""
        if self.episode.verdict is not None:
            return 0.0, True, "", {}
        new_messages = chat_messages[self._messages_read :]
        self._messages_read = len(chat_messages)
        agent_messages = []
        for message in new_messages:
            if message["role"] in ("assistant", "infeasible"):
                agent_messages.append((message["role"], message["message"]))
        try:
            outcome = self.episode.step(final_answer_from_messages(agent_messages))
        except EpisodeInfrastructureError as error:
            self.failure = error
            return 0.0, True, "", {}
        return outcome.reward, outcome.terminated, outcome.answer, outcome.task_info

    def teardown(self) -> None:
        """Delete the episode from the server."""
        self.episode.end()

    def _guard_goto(self, page: Page) -> None:
        """No route sees a `javascript:` or `view-source:` address, so `goto` itself is guarded."""
        unguarded_goto = page.goto
        roots = self.episode.storefront_roots(self._origin)

        def goto(url: str, **options: Any) -> Response | None:
            return unguarded_goto(resolve_url_in_shop(url, page.url, roots), **options)

        vars(page)["goto"] = goto

    def _redirect_into_shop(self, route: Route) -> None:
        route.fulfill(status=303, headers={"Location": self._origin + OUTSIDE_SHOP_PATH})

    def _record_server_failure(self, response: Response) -> None:
        if response.status == 500 and response.request.is_navigation_request():
            self.failure = EpisodeInfrastructureError("server", f"the shop failed on {response.url}")


def _make_found_chromium_the_default() -> None:
    """BrowserGym's chat window ignores `pw_chromium_kwargs`, so the default is set on Playwright itself."""
    chromium = _get_global_playwright().chromium
    if not isinstance(chromium.launch, partial):
        chromium.launch = partial(_launch_found_chromium, chromium.launch)


def _launch_found_chromium(launch: Any, **options: Any) -> Any:
    if not options.get("executable_path") and not options.get("channel"):
        options["executable_path"] = find_chromium(headed=options.get("headless") is False)
    return launch(**options)


def fit_window_to_viewport(page: Page) -> None:
    """Resize the window until its content area is the size of the viewport.

    Each of BrowserGym's screenshots drops the viewport, and the page falls back to its window's size. With the two
    the same, screenshots and coordinates keep agreeing.
    """
    wanted = page.viewport_size
    if wanted is None:
        return
    cdp = page.context.new_cdp_session(page)
    cdp.send("Emulation.setDeviceMetricsOverride", {**wanted, "deviceScaleFactor": 1, "mobile": False})
    cdp.send("Emulation.clearDeviceMetricsOverride")
    for _ in range(_MAX_RESIZE_ATTEMPTS):
        width, height = page.evaluate(
            "new Promise(done => requestAnimationFrame(() => done([innerWidth, innerHeight])))"
        )
        if (width, height) == (wanted["width"], wanted["height"]):
            break
        window = cdp.send("Browser.getWindowForTarget")
        bounds = window["bounds"]
        size = {
            "width": bounds["width"] + wanted["width"] - width,
            "height": bounds["height"] + wanted["height"] - height,
        }
        cdp.send("Browser.setWindowBounds", {"windowId": window["windowId"], "bounds": size})
    cdp.detach()
