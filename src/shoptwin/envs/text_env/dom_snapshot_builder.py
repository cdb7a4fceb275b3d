"""Builds BrowserGym's `dom_object`, which is Chromium's DOM snapshot, for a page that has no layout."""

from typing import Any

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.page_model.dom_snapshot import DOCUMENT_NODE, ELEMENT_NODE, TEXT_NODE

_NONE = -1
"""The index that stands for no string, or for no parent."""
_COLUMNS = ("parentIndex", "nodeType", "nodeName", "nodeValue", "attributes")


def build_dom_snapshot(page: BrowserlessPage) -> dict[str, Any]:
    """The snapshot, with one list for each property of the nodes, and with strings as indexes into one table."""
    strings: dict[str, int] = {}

    def index_of(text: str) -> int:
        return strings.setdefault(text, len(strings))

    # One row for each node, with the values of `_COLUMNS`.
    rows: list[tuple[int, int, int, int, list[int]]] = [(_NONE, DOCUMENT_NODE, index_of("#document"), _NONE, [])]
    stack = [(page.tree.root, 0)]
    while stack:
        node, parent = stack.pop()
        if node is None:
            continue
        stack.append((node.next, parent))
        if node.is_text_node:
            rows.append((parent, TEXT_NODE, index_of("#text"), index_of(node.text_content or ""), []))
        elif node.is_element_node:
            stack.append((node.first_child, len(rows)))
            attributes: list[int] = []
            for name, value in _current_attributes(page, node).items():
                attributes += (index_of(name), index_of(value or ""))
            tag = (node.tag or "").upper()
            rows.append((parent, ELEMENT_NODE, index_of(tag), _NONE, attributes))

    nodes: dict[str, Any] = {}
    for name, column in zip(_COLUMNS, zip(*rows, strict=True), strict=True):
        nodes[name] = list(column)
    nodes["backendNodeId"] = list(range(len(rows)))
    nodes["contentDocumentIndex"] = {"index": [], "value": []}
    layout: dict[str, list[int]] = {"nodeIndex": [], "bounds": [], "styles": [], "clientRects": []}
    url = index_of(page.reply.url)
    return {
        "documents": [{"documentURL": url, "baseURL": url, "nodes": nodes, "layout": layout}],
        "strings": [*strings],
    }


def _current_attributes(page: BrowserlessPage, element: LexborNode) -> dict[str, str | None]:
    """The element's attributes with those that BrowserGym adds: its bid, and what a field holds now."""
    attrs = dict(element.attributes)
    bid = page.bids.get(element.mem_id)
    if bid is not None:
        attrs["bid"] = str(bid)
    if element.tag in ("input", "select", "textarea"):
        state = page.state_of(element)
        attrs.pop("checked", None)
        attrs["value"] = state.value
        if state.checked and attrs.get("type") in form_controls.CHECKABLE_TYPES:
            attrs["checked"] = ""
    return attrs
