"""The observations that are computed from a browser's own: the tree as text, and the driver's view."""

from collections.abc import Sequence

from browsergym.utils.obs import flatten_axtree_to_str

from shoptwin.browser.page_model.dom_snapshot import view_from_snapshot
from shoptwin.browser.page_model.page_structure_metrics import LINE_BOX_ROLES
from shoptwin.envs.base_env import VIEW_OBSERVATION, Observation


def add_derived_observations(observation: Observation, wanted: Sequence[str]) -> Observation:
    """A copy with `axtree_txt` and `view`, if they are wanted. Both need `axtree_object`, and `view` `dom_object`."""
    extended = dict(observation)
    if "axtree_txt" in wanted:
        extended["axtree_txt"] = flatten_axtree_to_str(observation["axtree_object"], ignored_roles=LINE_BOX_ROLES)
    if VIEW_OBSERVATION in wanted and VIEW_OBSERVATION not in observation:
        nodes = observation["axtree_object"]["nodes"]
        exposed = {node.get("backendDOMNodeId", 0) for node in nodes if not node.get("ignored")}
        extended[VIEW_OBSERVATION] = view_from_snapshot(observation["dom_object"], exposed=exposed)
    return extended
