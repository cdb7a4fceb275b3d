"""Makes BrowserGym's observations of a tab, with BrowserGym's own scripts and functions."""

import base64
import io
import pkgutil
from collections.abc import Sequence
from concurrent.futures import Future
from functools import cache

import numpy as np
from browsergym.core import observation as browsergym_observation
from PIL import Image

from shoptwin.browser.cdp.cdp_tab import CdpTab
from shoptwin.browser.cdp.chromium_process import Json
from shoptwin.envs.base_env import VIEW_OBSERVATION, Observation
from shoptwin.envs.derived_observations import add_derived_observations

_NEED_LAYOUT = frozenset({"dom_object", "extra_element_properties"})
_NEED_TREE = frozenset({"axtree_object", "axtree_txt", VIEW_OBSERVATION})
# BrowserGym's script gives each element its bid. It spends most of its time on finding out which are visible, and
# only the DOM observations show that. These lines shadow the functions that it uses for it.
_SKIP_LAYOUT_SCRIPT = """whoCapturesCenterClick = () => "nobody";
const IntersectionObserver = class { observe() {} disconnect() {} };
until = () => {};"""
_POLL_FASTER_SCRIPT = "const setInterval = (work) => window.setInterval(work, 2);"


class _PrefetchedCdpReply:
    """Stands in for Playwright's page, context and CDP session in BrowserGym's functions.

    It gives them the reply to a command that was sent earlier.
    """

    def __init__(self, tab: CdpTab, reply: Future[Json]) -> None:
        self._tab = tab
        self._reply = reply
        self.context = self

    def new_cdp_session(self, page: object) -> "_PrefetchedCdpReply":
        """This object is its own session."""
        return self

    def send(self, method: str, parameters: object) -> Json:
        """Answer as a page with one frame would, and give the prefetched reply for any other command."""
        if method == "Page.getFrameTree":
            return {"frameTree": {"frame": {"id": self._tab.target_id}}}
        if method == "DOM.describeNode":
            return {}
        return self._tab.wait(self._reply)

    def detach(self) -> None:
        """Do nothing, since no real session was opened."""


def observe_tab(tab: CdpTab, wanted: Sequence[str]) -> Observation:
    """The `wanted` observations of the tab's page, and no others.

    All commands are sent at once, so that Chromium works on the next while Python reads the last reply.
    """
    needs_layout = not _NEED_LAYOUT.isdisjoint(wanted)
    if "screenshot" in wanted:
        tab.call("waitForPictures")
    tab.wait_for_script(tab.post_script(_marking_script(needs_layout)))

    screenshot_reply = tree_reply = dom_reply = None
    if not _NEED_TREE.isdisjoint(wanted):
        tree_reply = tab.post("Accessibility.getFullAXTree")
    if needs_layout or VIEW_OBSERVATION in wanted:
        dom_reply = tab.post(
            "DOMSnapshot.captureSnapshot",
            computedStyles=[],
            includeDOMRects=needs_layout,
            includePaintOrder=needs_layout,
        )
    unmarking_reply = tab.post_script(_unmarking_script())
    if "screenshot" in wanted:
        screenshot_reply = tab.post("Page.captureScreenshot", format="png", optimizeForSpeed=True)

    observation: Observation = {}
    if tree_reply is not None:
        page = _PrefetchedCdpReply(tab, tree_reply)
        observation["axtree_object"] = browsergym_observation.extract_merged_axtree(page)
    if dom_reply is not None:
        page = _PrefetchedCdpReply(tab, dom_reply)
        observation["dom_object"] = browsergym_observation.extract_dom_snapshot(page)
    if "extra_element_properties" in wanted:
        properties = browsergym_observation.extract_dom_extra_properties(observation["dom_object"], 1.0)
        observation["extra_element_properties"] = properties
    observation = add_derived_observations(observation, wanted)
    if screenshot_reply is not None:
        observation["screenshot"] = _decode_screenshot(tab.wait(screenshot_reply)["data"])
    tab.wait(unmarking_reply)
    return {name: observation[name] for name in wanted}


def _decode_screenshot(png_base64: str) -> np.ndarray:
    png = base64.b64decode(png_base64)
    with Image.open(io.BytesIO(png)) as image:
        return np.array(image if image.mode == "RGB" else image.convert("RGB"))


@cache
def _marking_script(needs_layout: bool) -> str:
    overrides = _POLL_FASTER_SCRIPT if needs_layout else _SKIP_LAYOUT_SCRIPT
    source = _browsergym_script("frame_mark_elements.js")
    return f"(() => {{ {overrides}\nconst mark = {source}\nreturn mark(['', 'bid', 'standard_html']); }})()"


@cache
def _unmarking_script() -> str:
    source = _browsergym_script("frame_unmark_elements.js")
    return f"(() => {{ const unmark = {source}\nunmark(); }})()"


def _browsergym_script(file_name: str) -> str:
    data = pkgutil.get_data(browsergym_observation.__name__, f"javascript/{file_name}")
    return (data or b"").decode()
