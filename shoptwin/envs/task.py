"""A Shoptwin task as a BrowserGym task."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from browsergym.core import _get_global_playwright
from browsergym.core.task import AbstractBrowserTask
from playwright.sync_api import Page

from sandboxes.commerce.state import State
from sandboxes.episodes.model import UnknownEpisodeError
from sandboxes.server import Server
from shopcore.chromium import find_chromium
from taskgen.grading import Reply, Verdict, grade
from taskgen.model import Task


class ShopTask(AbstractBrowserTask):  # type: ignore[misc]
    def __init__(self, seed: int | None, task: Task, server: Server) -> None:
        super().__init__(seed)
        self.slow_mo = 0
        self.task, self._server, self._seed = task, server, seed or 0
        self.reply = Reply()
        self.verdict: Verdict | None = None
        self._episode, self._steps = "", 0
        _use_our_chromium()

    @property
    def state(self) -> State:
        return self._server.hosting.episodes.history(self._episode).state

    def setup(self, page: Page) -> tuple[str, dict[str, Any]]:
        shop = self._server.hosting.assignments[self.task.id].shop
        self._episode, start_url = self._server.start_episode(shop, self.task.id, self._seed)
        _fit_window_to_viewport(page)
        page.goto(start_url, timeout=30_000)
        return self.task.goal, {"task": self.task.id}

    def validate(self, page: Page, chat_messages: Sequence[dict[str, Any]]) -> tuple[float, bool, str, dict[str, Any]]:
        """The reward comes once: when the agent speaks, or with its last allowed step."""
        if self.verdict is not None:
            return 0.0, True, "", {}
        self._steps += 1
        # The first message is BrowserGym's own greeting.
        said = next((m for m in chat_messages[1:] if m["role"] in ("assistant", "infeasible")), None)
        if said is None and self._steps < self.task.max_steps:
            return 0.0, False, "", {}
        if said is not None:
            self.reply = Reply(answer=said["message"], infeasible=said["role"] == "infeasible")
        self.verdict = grade(self.task.checks, self.state, self.reply)
        outcome = {"success": self.verdict.success, "score": self.verdict.score}
        return float(self.verdict.success), said is not None, "", outcome

    def teardown(self) -> None:
        with suppress(UnknownEpisodeError):
            self._server.hosting.episodes.delete(self._episode)


def _use_our_chromium() -> None:
    """BrowserGym's chat window ignores `pw_chromium_kwargs`, so the default is set on Playwright itself."""
    chromium = _get_global_playwright().chromium
    if not isinstance(chromium.launch, partial):
        chromium.launch = partial(_launch, chromium.launch)


def _launch(launch: Any, **options: Any) -> Any:
    if not options.get("executable_path") and not options.get("channel"):
        options["executable_path"] = find_chromium(headed=options.get("headless") is False)
    return launch(**options)


def _fit_window_to_viewport(page: Page) -> None:
    """Each of BrowserGym's screenshots drops the viewport, and the page falls back to its window's size.

    With the window's content area the same size, screenshots and coordinates keep agreeing.
    """
    wanted = page.viewport_size
    if wanted is None:
        return
    cdp = page.context.new_cdp_session(page)
    cdp.send("Emulation.setDeviceMetricsOverride", {**wanted, "deviceScaleFactor": 1, "mobile": False})
    cdp.send("Emulation.clearDeviceMetricsOverride")
    for _ in range(5):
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
