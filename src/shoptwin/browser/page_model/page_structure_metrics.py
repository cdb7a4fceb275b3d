"""Measures how complex a page is for an agent, by counting over its accessibility tree."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any
from urllib.parse import urlsplit

from shoptwin.browser.page_model.aria_roles import CHOICE_ROLES, CLICK_ROLES, FIELD_ROLES
from shoptwin.browser.page_model.url_normalization import same_site
from shoptwin.core.versioned_record_io import FrozenRecord

Json = dict[str, Any]
LINE_BOX_ROLES = ("LineBreak", "InlineTextBox")
"""Roles that repeat each text as it is wrapped on the screen."""
SEARCH_RESULTS_TO_MEASURE = 4
"""A page of search results is measured with as near this many as can be found."""
_MAX_NESTING = 250
_NON_ELEMENT_ROLES = ("RootWebArea", "StaticText", "ListMarker", "MenuListPopup")
"""BrowserGym gives these no id."""


class PageStructureMetrics(FrozenRecord):
    """Counts over the accessibility tree of one page, or their means over several."""

    depth: float
    nodes: float
    fillable: float
    clickable: float
    choices: float
    observation: float
    """Characters of the tree as BrowserGym writes it, without the store's host."""
    external: float
    """Links that leave the store. No other figure includes them."""

    @property
    def interactive(self) -> float:
        """The number of controls of any kind."""
        return self.fillable + self.clickable + self.choices


def mean_structure(structures: Sequence[PageStructureMetrics]) -> PageStructureMetrics:
    """The mean of each figure over the pages, to two decimals."""
    means = {}
    for name in PageStructureMetrics.model_fields:
        values = [getattr(structure, name) for structure in structures]
        means[name] = round(fmean(values), 2)
    return PageStructureMetrics(**means)


def measure_structure(tree: list[Json], url: str) -> PageStructureMetrics:
    """Measure the accessibility tree of the page at `url`.

    Nameless wrappers and line boxes are left out, as in the tree that an agent is shown.
    """
    by_id = {node["nodeId"]: node for node in tree}
    counted_roles = []
    observed_nodes: list[Json] = []
    max_depth = 0
    external_links = 0
    # A node's depth counts only the ancestors that are counted themselves, and its nesting counts all of them.
    stack = [(tree[0], 0, 0)]
    while stack:
        node, depth, nesting = stack.pop()
        role = node.get("role", {}).get("value", "")
        if role == "link" and _is_external_link(node, url):
            external_links += 1
            continue
        if role in LINE_BOX_ROLES or nesting >= _MAX_NESTING:
            continue
        observed = {"role": {"value": ""}, "childIds": []} | node
        observed_nodes.append(observed)
        observed["browsergym_id"] = None if role in _NON_ELEMENT_ROLES else len(observed_nodes)
        is_wrapper = role in ("generic", "none") and not node.get("name", {}).get("value")
        if not (node.get("ignored") or is_wrapper):
            counted_roles.append("button" if role.startswith("DisclosureTriangle") else role.lower())
            depth += 1
            max_depth = max(max_depth, depth)
        for child_id in node.get("childIds", []):
            if child_id in by_id:
                stack.append((by_id[child_id], depth, nesting + 1))
    return PageStructureMetrics(
        depth=max_depth,
        nodes=len(counted_roles),
        fillable=_count_among(counted_roles, FIELD_ROLES),
        clickable=_count_among(counted_roles, CLICK_ROLES),
        choices=_count_among(counted_roles, CHOICE_ROLES),
        observation=_observation_length(observed_nodes, url),
        external=external_links,
    )


def _count_among(roles: list[str], wanted: frozenset[str]) -> int:
    return sum(role in wanted for role in roles)


def _is_external_link(link: Json, page_url: str) -> bool:
    target = _link_target(link)
    if target.startswith(("mailto:", "tel:", "sms:")):
        return True
    try:
        return target.startswith("http") and not same_site(target, page_url)
    except ValueError:
        return False


def _link_target(link: Json) -> str:
    for link_property in link.get("properties", ()):
        if link_property["name"] == "url":
            return str(link_property["value"].get("value", ""))
    return ""


def _observation_length(nodes: list[Json], url: str) -> int:
    # Imported here because that takes half a second.
    from browsergym.utils.obs import flatten_axtree_to_str

    parts = urlsplit(url)
    text = flatten_axtree_to_str({"nodes": nodes})
    return len(text.replace(f"{parts.scheme}://{parts.netloc}", ""))
