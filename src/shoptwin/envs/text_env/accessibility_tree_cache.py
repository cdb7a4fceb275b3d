"""A cache of the accessibility trees of recent pages, since episodes of one shop keep coming to the same pages."""

import marshal
import sys
from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless.accessibility_tree import build_accessibility_tree, page_title
from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.core.byte_cache import SizeLimitedCache
from shoptwin.envs.base_env import Observation
from shoptwin.envs.derived_observations import add_derived_observations

_DEFAULT_MAX_BYTES = 48 * 2**20
_TREE_OBSERVATIONS = ("axtree_object", "axtree_txt")


class AccessibilityTreeCache:
    """Holds up to `max_bytes` of trees. They are stored serialized, so that each reader may change its own copy."""

    def __init__(self, max_bytes: int = _DEFAULT_MAX_BYTES) -> None:
        self._cache = SizeLimitedCache[bytes](max_bytes)

    def observe(self, page: BrowserlessPage, focus: LexborNode | None, wanted: Sequence[str]) -> Observation:
        """The tree observations among `wanted`, with the page's `title` and the `focused_element_bid`."""
        tree_names = tuple(name for name in _TREE_OBSERVATIONS if name in wanted)
        focused_bid = page.bids[focus.mem_id] if focus else None
        key = (page.reply, page.edits, tuple(page.changed_fields.items()), focused_bid, tree_names)
        if cached := self._cache.get(key):
            return dict(marshal.loads(cached))
        observation = _observe_page(page, focus, tree_names)
        serialized = marshal.dumps(observation)
        self._cache.put(key, serialized, len(serialized) + sys.getsizeof(page.reply.text))
        return observation


def _observe_page(page: BrowserlessPage, focus: LexborNode | None, tree_names: Sequence[str]) -> Observation:
    focused = focus or page.tree.body or page.elements[0]
    observation: Observation = {"title": page_title(page), "focused_element_bid": str(page.bids[focused.mem_id])}
    if tree_names:
        trees = add_derived_observations({"axtree_object": build_accessibility_tree(page, focus)}, tree_names)
        for name in tree_names:
            observation[name] = trees[name]
    return observation
