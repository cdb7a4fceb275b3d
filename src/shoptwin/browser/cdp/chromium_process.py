"""Runs a Chromium that takes DevTools commands over a pipe.

It opens no port, and it ends when the pipe closes, even if this process is killed.
"""

import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import Any, Literal

import orjson

from shoptwin.browser.chromium_install import chromium_install_hint, find_chromium
from shoptwin.core.errors import InputError

Json = dict[str, Any]
CdpEventListener = Callable[[str, Json], None]
"""Is called with an event's name and its parameters."""
_START_TIMEOUT_S = 60
_EXIT_TIMEOUT_S = 5
# Chromium takes commands on descriptor 3 and answers on 4. The shell outlives it, and removes its profile.
_WRAPPER = 'profile=$1; shift; "$@" --user-data-dir="$profile" 3<&0 4>&1 </dev/null >/dev/null; rm -rf "$profile"'
_FLAGS = (
    "--remote-debugging-pipe",
    "--no-first-run",
    "--no-default-browser-check",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-breakpad",
    "--disable-dev-shm-usage",
    "--disable-popup-blocking",
    "--disable-back-forward-cache",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-ipc-flooding-protection",
    "--disable-smooth-scrolling",
    "--disable-field-trial-config",
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,Translate,MediaRouter,OverlayScrollbars",
    "--no-proxy-server",
    "--password-store=basic",
    "--use-mock-keychain",
    "--force-color-profile=srgb",
    "--mute-audio",
)
# Without a screen it would tell pages that there is no mouse.
_HEADLESS_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
)


class CdpCommandError(Exception):
    """Chromium answered a command with an error."""


class BrowserFailureError(Exception):
    """The browser or the server behind it failed, or the deadline passed. The tab cannot be used any more."""

    def __init__(self, cause: Literal["browser", "server", "deadline"], message: str) -> None:
        super().__init__(message)
        self.cause = cause


class ChromiumProcess:
    """A running Chromium. Any thread can send it commands, and a thread of its own reads the replies and events."""

    def __init__(self, flags: tuple[str, ...], headed: bool) -> None:
        command = [str(find_chromium(headed=headed)), *_FLAGS, *flags]
        if not headed:
            command += _HEADLESS_FLAGS
        profile_folder = tempfile.mkdtemp(prefix="shoptwin-chromium-")
        self._process = subprocess.Popen(
            ["sh", "-c", _WRAPPER, "chromium", profile_folder, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.alive = True
        self.listeners: dict[str | None, CdpEventListener] = {}
        """By session id, with None for the browser's own. They are called on the reading thread, and must not wait."""
        self._pending_replies: dict[int, Future[Json]] = {}
        self._command_ids = count(1)
        self._lock = threading.RLock()
        threading.Thread(target=self._read_messages, name="chromium", daemon=True).start()

    @classmethod
    def start(cls, headed: bool) -> "ChromiumProcess":
        """Start Chromium in its sandbox if that works, which it does not as root or in many containers."""
        attempts: list[tuple[str, ...]] = [("--no-sandbox",)]
        if os.geteuid() != 0:
            attempts.insert(0, ())
        for flags in attempts:
            chromium = cls(flags, headed)
            with suppress(BrowserFailureError):
                wait_for_cdp_reply(chromium.post("Browser.getVersion"), time.monotonic() + _START_TIMEOUT_S)
                return chromium
            chromium.close()
        screen_hint = " --headed needs a screen." if headed else ""
        raise InputError(f"{find_chromium(headed=headed)} did not start.{screen_hint} {chromium_install_hint()}")

    def post(self, method: str, session: str | None = None, **parameters: object) -> Future[Json]:
        """Send a command to a tab's session, or to the browser itself, without waiting for its reply."""
        reply: Future[Json] = Future()
        command_id = next(self._command_ids)
        message = {"id": command_id, "method": method, "params": parameters}
        if session:
            message["sessionId"] = session
        pipe = self._process.stdin
        with self._lock:
            if not self.alive or pipe is None:
                reply.set_exception(_browser_ended_error())
                return reply
            self._pending_replies[command_id] = reply
            try:
                pipe.write(orjson.dumps(message) + b"\0")
                pipe.flush()
            except (OSError, ValueError):
                self._pending_replies.pop(command_id, None)
                reply.set_exception(_browser_ended_error())
        return reply

    def close(self) -> None:
        """End Chromium by closing its pipe, and kill it if it does not exit."""
        self.alive = False
        if self._process.stdin is not None:
            with suppress(OSError):
                self._process.stdin.close()
        try:
            self._process.wait(_EXIT_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _read_messages(self) -> None:
        """Read messages, each of which ends in a zero byte, until the pipe closes."""
        assert self._process.stdout is not None
        pieces: list[bytes] = []
        with self._process.stdout as pipe:
            while chunk := os.read(pipe.fileno(), 2**20):
                *ends, rest = chunk.split(b"\0")
                for end in ends:
                    self._dispatch(b"".join([*pieces, end]))
                    pieces = []
                pieces.append(rest)
        with self._lock:
            self.alive = False
            unanswered = self._pending_replies
            self._pending_replies = {}
        for reply in unanswered.values():
            reply.set_exception(_browser_ended_error())
        for listener in list(self.listeners.values()):
            listener("Inspector.targetCrashed", {})

    def _dispatch(self, text: bytes) -> None:
        """Hand an event to its listener, or a reply to the command that waits for it."""
        message = _parse_message(text)
        if "id" not in message:
            if listener := self.listeners.get(message.get("sessionId")):
                listener(message["method"], message.get("params", {}))
            return
        reply = self._pending_replies.pop(message["id"], None)
        if reply is None:
            return
        if "error" in message:
            reply.set_exception(CdpCommandError(message["error"]["message"]))
        else:
            reply.set_result(message["result"])


def wait_for_cdp_reply(reply: Future[Json], deadline: float) -> Json:
    """The result of a command. `deadline` is a time on the monotonic clock."""
    try:
        return reply.result(max(0, deadline - time.monotonic()))
    except TimeoutError as error:
        raise BrowserFailureError("deadline", "the page did not answer before the step's deadline") from error


def _parse_message(text: bytes) -> Json:
    try:
        message: Json = orjson.loads(text)
    except orjson.JSONDecodeError:
        # A page may hold half of a surrogate pair.
        message = json.loads(text.decode(errors="replace"))
    return message


def _browser_ended_error() -> BrowserFailureError:
    return BrowserFailureError("browser", "the browser has ended")
