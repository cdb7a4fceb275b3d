"""Builds a `DomView` from Chromium's DOM snapshot, which also sees into shadow roots and frames."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode, NodeBoundingBox
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.playwright_launcher import VIEWPORT

SNAPSHOT_STYLES = (
    "display",
    "visibility",
    "opacity",
    "position",
    "overflow-y",
    "cursor",
    "text-decoration-line",
    "font-size",
    "background-color",
)
DESIGN_STYLES = (*SNAPSHOT_STYLES, "color", "font-family", "border-top-left-radius", "background-image")
ELEMENT_NODE = 1
TEXT_NODE = 3
DOCUMENT_NODE = 9
_NO_ATTRIBUTES: Mapping[str, str] = {}
_SCROLLBAR_WIDTH_PX = 20


def view_from_snapshot(
    snapshot: Mapping[str, Any], styles: Sequence[str] = (), exposed: Collection[int] | None = None
) -> DomView:
    """The page in a reply to `DOMSnapshot.captureSnapshot`. `styles` are those that it was taken with.

    Without styles, a hidden control can look laid out. `exposed` then lists the nodes of the accessibility
    tree, and no other control counts as shown.
    """
    strings = snapshot["strings"]
    document = snapshot["documents"][0]
    scroll_x = document.get("scrollOffsetX", 0)
    scroll_y = document.get("scrollOffsetY", 0)
    viewport = NodeBoundingBox(scroll_x, scroll_y, VIEWPORT["width"], VIEWPORT["height"])
    nodes: list[DomNode] = []
    _read_document(snapshot, 0, None, styles, nodes)
    view = DomView(strings[document["documentURL"]], nodes, viewport, strings[document["baseURL"]])
    _mark_visibility(view)
    if exposed is not None:
        for control in view.controls:
            control.shown &= control.ref in exposed
    return view


def _read_document(
    snapshot: Mapping[str, Any], number: int, frame: DomNode | None, styles: Sequence[str], nodes: list[DomNode]
) -> None:
    """Append the nodes of one of the snapshot's documents to `nodes`. `frame` is the element that shows it."""
    document = snapshot["documents"][number]
    strings = [*snapshot["strings"], ""]  # An index of -1 stands for no string.
    layout = document["layout"]
    # The snapshot has one list for each property of the nodes.
    columns = document["nodes"]
    node_types = columns["nodeType"]
    node_names = columns["nodeName"]
    attributes = columns["attributes"]
    texts = columns["nodeValue"]
    refs = columns["backendNodeId"]
    input_values = _sparse_column(columns, "inputValue")
    frame_documents = _sparse_column(columns, "contentDocumentIndex")
    pseudo_elements = _sparse_column(columns, "pseudoType")
    checked = _sparse_column(columns, "inputChecked") | _sparse_column(columns, "optionSelected")
    clickable = _sparse_column(columns, "isClickable")
    tags = {key: strings[key].lower() for key in set(node_names)}
    layout_rows = _first_positions(layout["nodeIndex"])
    children = _children_by_parent(columns["parentIndex"])
    left, top = frame.box[:2] if frame else (0, 0)

    @cache
    def style_of(keys: tuple[int, ...]) -> dict[str, str]:
        """Most nodes share their style with many others."""
        return dict(zip(styles, map(strings.__getitem__, keys), strict=False))

    stack: list[tuple[int, DomNode | None]] = [(0, frame)]
    while stack:
        index, parent = stack.pop()
        if node_types[index] not in (ELEMENT_NODE, TEXT_NODE, DOCUMENT_NODE) or index in pseudo_elements:
            continue
        attrs = _NO_ATTRIBUTES
        if keys := attributes[index]:
            # Names and values alternate.
            attrs = {strings[keys[at]]: strings[keys[at + 1]] for at in range(0, len(keys), 2)}
        node = DomNode(tags[node_names[index]], attrs, parent, refs[index])
        if node_types[index] == TEXT_NODE:
            node.value = strings[texts[index]]
        else:
            node.value = strings[input_values.get(index, -1)]
        node.checked = index in checked
        node.has_click_handler = index in clickable
        row = layout_rows.get(index)
        if row is not None:
            x, y, width, height = layout["bounds"][row]
            node.box = NodeBoundingBox(x + left, y + top, width, height)
            node.style = style_of(tuple(layout["styles"][row]))
            node.rendered = node.style.get("visibility", "visible") == "visible"
        nodes.append(node)
        if index in frame_documents:
            _read_document(snapshot, frame_documents[index], node, styles, nodes)
        if index in children:
            stack += [(child, node) for child in reversed(children[index])]


def _sparse_column(columns: Mapping[str, Any], name: str) -> dict[int, Any]:
    """A property that few nodes have, by node index. A true-or-false property lists only the indexes."""
    column = columns.get(name, {"index": []})
    values = column.get("value", column["index"])
    return dict(zip(column["index"], values, strict=True))


def _first_positions(values: Sequence[int]) -> dict[int, int]:
    positions: dict[int, int] = {}
    for position, value in enumerate(values):
        positions.setdefault(value, position)
    return positions


def _children_by_parent(parent_indexes: Sequence[int]) -> dict[int, list[int]]:
    children = defaultdict(list)
    for index, parent_index in enumerate(parent_indexes):
        children[parent_index].append(index)
    return children


def _mark_visibility(view: DomView) -> None:
    """Set `rendered` and `shown` on each node. What hides a node also hides its descendants."""
    in_closed_details = set()
    fixed = set()
    invisible = set()
    for node in view.nodes[1:]:
        parent = node.parent or node
        is_folded = parent.tag == "details" and "open" not in parent.attrs and node.tag != "summary"
        if is_folded or parent.index in in_closed_details:
            in_closed_details.add(node.index)
            node.rendered = False
        if parent.index in fixed or node.style.get("position") == "fixed":
            fixed.add(node.index)
        is_off_screen = node.index in fixed and _is_off_screen(node, view.viewport)
        if parent.index in invisible or (node.rendered and (is_off_screen or _is_transparent_or_clipped(node))):
            invisible.add(node.index)
        is_reachable = node.box.x + node.box.width > 0 and node.box.y + node.box.height > 0
        node.shown = node.rendered and is_reachable and node.index not in invisible
    _show_boxless_wrappers(view)


def _show_boxless_wrappers(view: DomView) -> None:
    """A wrapper with `display: contents` has no box, yet it is there if what it holds is."""
    for node in reversed(view.nodes):
        if node.parent is not None and not node.parent.style and not node.parent.box.area:
            node.parent.rendered |= node.rendered
            node.parent.shown |= node.shown


def _is_transparent_or_clipped(node: DomNode) -> bool:
    if node.tag in (TEXT_TAG, "html", "body"):
        return False
    if node.style.get("opacity") == "0":
        return True
    # Some frameworks fold a submenu into one pixel, so that screen readers still read it.
    hidden_area = 1 if node.tag in ("ul", "ol", "nav") else 0
    return node.style.get("overflow-y", "visible") != "visible" and node.box.area <= hidden_area


def _is_off_screen(node: DomNode, viewport: NodeBoundingBox) -> bool:
    """Whether a node that does not scroll with the page is outside the viewport, as a closed drawer is."""
    box = node.box
    is_fixed = node.style.get("position") == "fixed"
    if node.tag == TEXT_TAG or not box.area or (not is_fixed and box.height < viewport.height / 2):
        return False
    # Inside a fixed panel, what lies below may still be scrolled to.
    is_below = is_fixed and box.y >= viewport.y + viewport.height
    return is_below or box.x >= viewport.width - _SCROLLBAR_WIDTH_PX or box.x + box.width < 1
