"""Keeps all of a Chromium's tabs on one server."""

import time
import weakref
from functools import partial

from shoptwin.browser.cdp.chromium_process import ChromiumProcess, Json, wait_for_cdp_reply

_SETUP_TIMEOUT_S = 30


def confine_to_origin(chromium: ChromiumProcess, origin: str, refusal_path: str) -> None:
    """Redirect every request for a page outside `origin` to `refusal_path` there, whether a link or a script made it.

    What a page loads into itself is not checked here. Its content policy limits that.
    """
    chromium.listeners[None] = partial(_on_event, weakref.proxy(chromium), origin, refusal_path)
    enabled = chromium.post("Fetch.enable", patterns=[{"resourceType": "Document"}])
    wait_for_cdp_reply(enabled, time.monotonic() + _SETUP_TIMEOUT_S)


def _on_event(chromium: ChromiumProcess, origin: str, refusal_path: str, event: str, parameters: Json) -> None:
    if event != "Fetch.requestPaused":
        return
    request_id = parameters["requestId"]
    if parameters["request"]["url"].startswith(f"{origin}/"):
        chromium.post("Fetch.continueRequest", requestId=request_id)
    else:
        headers = [{"name": "Location", "value": origin + refusal_path}]
        chromium.post("Fetch.fulfillRequest", requestId=request_id, responseCode=303, responseHeaders=headers)
