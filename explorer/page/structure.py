"""How busy a page is."""

from typing import Any

from explorer.page.roles import CHOICE_ROLES, CLICK_ROLES, FIELD_ROLES
from shopcore.formats import Record


class Structure(Record):
    """Counts over Chromium's accessibility tree."""

    depth: int
    nodes: int
    fillable: int
    clickable: int
    choices: int


def structure_of(tree: list[dict[str, Any]]) -> Structure:
    """Nameless wrappers and line boxes are left out, as in the tree that an agent is shown."""
    by_id = {node["nodeId"]: node for node in tree}
    roles, depth, stack = [], 0, [(tree[0], 0)]
    while stack:
        node, level = stack.pop()
        role = node.get("role", {}).get("value", "").lower()
        wrapper = role in ("generic", "none") and not node.get("name", {}).get("value")
        if not (node.get("ignored") or wrapper or role in ("inlinetextbox", "linebreak")):
            roles.append("button" if role == "disclosuretriangle" else role)
            level += 1
            depth = max(depth, level)
        stack += [(by_id[child], level) for child in node.get("childIds", []) if child in by_id]
    fillable, clickable, choices = (
        sum(role in kind for role in roles) for kind in (FIELD_ROLES, CLICK_ROLES, CHOICE_ROLES)
    )
    return Structure(depth=depth, nodes=len(roles), fillable=fillable, clickable=clickable, choices=choices)
