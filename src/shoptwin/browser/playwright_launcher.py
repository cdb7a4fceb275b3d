"""Launches Chromium through Playwright, behind blocking calls.

Playwright's asynchronous API runs on a thread of its own, and callers wait on it. So every call has a
deadline, also on a page whose script never returns, and it works beside any other Playwright or event loop.
Deadlines go by `shoptwin.core.timeout_clock`, so a busy machine does not make a call miss one.
"""

import asyncio
import gc
import threading
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from playwright.async_api import Browser as PlaywrightBrowser
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Playwright, ViewportSize, async_playwright

from shoptwin.browser.chromium_install import chromium_install_hint, find_chromium
from shoptwin.core.errors import InputError
from shoptwin.core.timeout_clock import result_within

T = TypeVar("T")
VIEWPORT: ViewportSize = {"width": 1280, "height": 720}
_DISABLED_FEATURES_FLAG = (
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,Translate,MediaRouter,AutoExpandDetailsElement"
)
"""Replaces Playwright's own list. RenderDocument starts a new compositor for every page, a fifth of the page's cost."""
_GC_THRESHOLD = 100_000


class BrowserPageError(Exception):
    """A page did not load or respond. The browser can go on with another."""


@dataclass(frozen=True)
class PlaywrightChromium:
    """A running Chromium, and the background event loop on which Playwright drives it."""

    loop: asyncio.AbstractEventLoop
    playwright: PlaywrightBrowser

    def call(self, work: Coroutine[Any, Any, T], timeout_s: float = 30) -> T:
        """Run a Playwright coroutine and return its result. A failure or a time-out raises `BrowserPageError`."""
        return _run_on_loop(self.loop, work, timeout_s)


@contextmanager
def launch_browser(args: Sequence[str] = ()) -> Iterator[PlaywrightChromium]:
    """Run a headless Chromium for the length of the block. `args` are further command-line flags."""
    executable = find_chromium()
    with ExitStack() as stack:
        stack.enter_context(_less_garbage_collection())
        loop = stack.enter_context(_background_loop())

        def shut_down(work: Coroutine[Any, Any, None]) -> None:
            with suppress(BrowserPageError):
                _run_on_loop(loop, work, timeout_s=10)

        playwright = _run_on_loop(loop, async_playwright().start(), timeout_s=60)
        stack.callback(lambda: shut_down(playwright.stop()))
        _disable_call_site_tracing(playwright)
        flags = [_DISABLED_FEATURES_FLAG, "--disable-gpu", *args]
        launch = playwright.chromium.launch(executable_path=executable, args=flags, timeout=0)
        try:
            browser = _run_on_loop(loop, launch, timeout_s=90)
        except BrowserPageError as error:
            raise InputError(f"{executable} did not start ({error}). {chromium_install_hint()}") from error
        stack.callback(lambda: shut_down(browser.close()))
        yield PlaywrightChromium(loop, browser)


def _disable_call_site_tracing(playwright: Playwright) -> None:
    """Unless it is inside a call already, Playwright reads the source of every frame on the stack, for its traces."""
    inside_a_call = {"apiName": "shoptwin", "frames": ()}
    playwright._impl_obj._connection._api_zone = ContextVar("call", default=inside_a_call)


def _run_on_loop(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T], timeout_s: float) -> T:
    future = asyncio.run_coroutine_threadsafe(work, loop)
    try:
        return result_within(future, timeout_s)
    except TimeoutError as error:
        raise BrowserPageError(f"no answer in {timeout_s:g} s") from error
    except PlaywrightError as error:
        raise BrowserPageError(error.message.splitlines()[0]) from error
    finally:
        future.cancel()


@contextmanager
def _less_garbage_collection() -> Iterator[None]:
    """Reading a page makes tens of thousands of objects, and Python would look for garbage after every 700."""
    thresholds = gc.get_threshold()
    gc.set_threshold(max(thresholds[0], _GC_THRESHOLD), *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def _background_loop() -> Iterator[asyncio.AbstractEventLoop]:
    loop = asyncio.new_event_loop()
    # Calls given up at their deadline fail later, when their page closes, and nobody is waiting for them.
    loop.set_exception_handler(lambda loop, context: None)
    thread = threading.Thread(target=loop.run_forever, name="browser", daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        with suppress(BrowserPageError):
            _run_on_loop(loop, _cancel_other_tasks(), timeout_s=5)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _cancel_other_tasks() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
