"""Sends commands to one tab, and waits until its page stands still."""

import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from importlib.resources import files
from typing import Any

import orjson

from shoptwin.browser.cdp.chromium_process import (
    BrowserFailureError,
    CdpCommandError,
    ChromiumProcess,
    Json,
    wait_for_cdp_reply,
)
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.browser.playwright_launcher import VIEWPORT

_PAGE_SCRIPT = files(__package__).joinpath("page.js").read_text(encoding="utf-8")
_CRASH_CHECK_INTERVAL_S = 0.2


class CdpTab:
    """A tab, with `page.js` in each of its pages. A wait past `deadline`, on the monotonic clock, raises."""

    def __init__(self, chromium: ChromiumProcess, target_id: str, deadline: float) -> None:
        self._chromium = chromium
        self.target_id = target_id
        self.deadline = deadline
        self.url = "about:blank"
        self.is_opening_new_tab = False
        """The page has asked for another tab. Whoever takes that one over clears this."""
        self._state_changed = threading.Condition()
        self._navigation_requested = False
        self._is_loading = False
        self._has_crashed = False
        self._load_count = 0
        attached = chromium.post("Target.attachToTarget", targetId=target_id, flatten=True)
        self._session_id: str = wait_for_cdp_reply(attached, deadline)["sessionId"]
        chromium.listeners[self._session_id] = self._on_event
        self.post("Page.enable")
        self.post("Inspector.enable")
        self.post("Emulation.setDeviceMetricsOverride", **VIEWPORT, deviceScaleFactor=1, mobile=False)
        self.post("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Page.addScriptToEvaluateOnNewDocument", source=_PAGE_SCRIPT, runImmediately=True)

    def post(self, method: str, **parameters: object) -> Future[Json]:
        """Send a command without waiting. Pass the result to `wait`."""
        return self._chromium.post(method, self._session_id, **parameters)

    def wait(self, reply: Future[Json]) -> Json:
        """The result of a posted command."""
        # A tab that has crashed answers nothing, so the wait is cut into short ones.
        while not self._has_crashed and not reply.done() and time.monotonic() + _CRASH_CHECK_INTERVAL_S < self.deadline:
            with suppress(TimeoutError):
                reply.exception(_CRASH_CHECK_INTERVAL_S)
        self._raise_if_crashed()
        return wait_for_cdp_reply(reply, self.deadline)

    def send(self, method: str, **parameters: object) -> Json:
        """Send a command and wait for its result."""
        return self.wait(self.post(method, **parameters))

    def post_script(self, expression: str) -> Future[Json]:
        """Start a JavaScript expression without waiting. Pass the result to `wait_for_script`."""
        return self.post("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)

    def wait_for_script(self, evaluation: Future[Json]) -> Any:
        """The value of a posted script. A string that it throws is a message for the agent."""
        reply = self.wait(evaluation)
        if failure := reply.get("exceptionDetails"):
            thrown = failure.get("exception", {})
            if thrown.get("type") == "string":
                raise ActionError(thrown["value"])
            raise CdpCommandError(thrown.get("description") or failure["text"])
        return reply["result"].get("value")

    def call(self, function: str, *arguments: object) -> Any:
        """Call a function of `page.js` and return its value."""
        arguments_json = orjson.dumps(arguments).decode()
        evaluation = self.post_script(f"window[Symbol.for('shoptwin')].{function}(...{arguments_json})")
        return self.wait_for_script(evaluation)

    def navigate(self, url: str) -> None:
        """Start loading a page. `settle` waits for it."""
        error_text = self.send("Page.navigate", url=url).get("errorText", "")
        if error_text.startswith("net::ERR_CONNECTION"):
            raise BrowserFailureError("server", f"the shop did not answer: {error_text}")

    def go_in_history(self, step: int) -> None:
        """Go back by -1 or forward by 1. Past either end nothing happens."""
        history = self.send("Page.getNavigationHistory")
        index = history["currentIndex"] + step
        if 0 <= index < len(history["entries"]):
            self.send("Page.navigateToHistoryEntry", entryId=history["entries"][index]["id"])

    def settle(self, frames: int = 1) -> None:
        """Wait until no page is loading, and the one that is there has no request, short timer or transition left.

        The page first gets `frames` animation frames in which to react to the last input.
        """
        while True:
            with self._state_changed:
                is_idle = self._state_changed.wait_for(self._is_idle, max(0, self.deadline - time.monotonic()))
            self._raise_if_crashed()
            if not is_idle:
                raise BrowserFailureError("deadline", "the page did not finish loading before the step's deadline")
            load_count = self._load_count
            # The document may be replaced while the script runs.
            with suppress(CdpCommandError):
                status = self.call("waitUntilSettled", frames)
                if status == 500:
                    page_text = self.call("bodyText")
                    raise BrowserFailureError("server", f"the shop failed on {self.url}: {page_text[:300]}")
                if load_count == self._load_count and self._is_idle():
                    return

    def stop_listening(self) -> None:
        """Ignore the tab's events from now on, so that the browser keeps no reference to this object."""
        self._chromium.listeners.pop(self._session_id, None)

    def _is_idle(self) -> bool:
        return self._has_crashed or not (self._navigation_requested or self._is_loading)

    def _raise_if_crashed(self) -> None:
        if self._has_crashed:
            message = "the tab has crashed" if self._chromium.alive else "the browser has ended"
            raise BrowserFailureError("browser", message)

    def _on_event(self, event: str, parameters: Json) -> None:
        if event == "Page.javascriptDialogOpening":
            self.post("Page.handleJavaScriptDialog", accept=parameters["type"] == "beforeunload")
        # The main frame has the tab's id. An event that names no frame is about the whole tab.
        frame = parameters.get("frame", {})
        frame_id = parameters.get("frameId", frame.get("id", self.target_id))
        if frame_id != self.target_id:
            return
        with self._state_changed:
            if event == "Page.frameRequestedNavigation" and parameters["disposition"] == "currentTab":
                # A link to mail or a telephone loads nothing.
                self._navigation_requested = parameters["url"].startswith("http")
            elif event in ("Page.frameRequestedNavigation", "Page.windowOpen"):
                self.is_opening_new_tab = True
            elif event == "Page.frameStartedLoading":
                # In this order, because `settle` also reads them without the lock.
                self._is_loading = True
                self._navigation_requested = False
                self._load_count += 1
            elif event == "Page.frameStoppedLoading":
                self._is_loading = False
            elif event == "Page.frameNavigated":
                self._navigation_requested = False
                self.url = frame["url"] + frame.get("urlFragment", "")
            elif event == "Page.navigatedWithinDocument":
                self._navigation_requested = False
                self.url = parameters["url"]
            elif event == "Inspector.targetCrashed":
                self._has_crashed = True
            self._state_changed.notify_all()
