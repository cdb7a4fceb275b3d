"""Builds a `DomView` from a page's HTML alone, with no browser."""

from itertools import count

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless.browserless_page import BrowserlessPage, is_hidden_by_markup
from shoptwin.browser.browserless.form_controls import FormFieldState
from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode, NodeBoundingBox
from shoptwin.browser.page_model.dom_view import INLINE_TAGS, DomView, cached_per_view
from shoptwin.browser.playwright_launcher import VIEWPORT

_SCREEN = NodeBoundingBox(0, 0, VIEWPORT["width"], VIEWPORT["height"])
_PLACEHOLDER_BOX = NodeBoundingBox(0, 0, 400, 40)
"""Nothing is laid out, so all that shows gets one box: large enough to use, and too small to cover the page."""
_TAGS_WITH_SKIPPED_CONTENT = frozenset({"svg", "script", "style", "template"})
_NO_ATTRIBUTES: dict[str, str] = {}
_REFS_PER_DOCUMENT = 10**7
_document_numbers = count(1)


def allocate_document_ref() -> int:
    """The ref for a new document's root. Its nodes count up from there, and meet no other document's refs."""
    return next(_document_numbers) * _REFS_PER_DOCUMENT


def build_view(page: BrowserlessPage, ref: int) -> DomView:
    """The page with its fields as they were sent. `ref` is the root's. Each element has the attribute `bid`."""
    root = DomNode("#document", _NO_ATTRIBUTES, None, ref)
    root.rendered = root.shown = True
    view = DomView(page.reply.url, _read_nodes(page, root), _SCREEN)
    for field in view.all("input", "textarea", "select"):
        if field.tag == "input":
            field.value = field.get("value")
            field.checked = "checked" in field.attrs
        elif field.tag == "textarea":
            field.value = "".join(child.value for child in field.children)
        elif options := field.find_all("option"):
            selected = [option for option in options if "selected" in option.attrs]
            default = selected[-1] if selected else options[0]
            default.checked = True
    return view


def field_node_states(view: DomView, bid: int, state: FormFieldState) -> dict[DomNode, FormFieldState]:
    """The states to give a view's nodes so that they show a field's state. A `<select>` shows it in its options."""
    field = _fields_by_bid(view)[str(bid)]
    if field.tag != "select":
        return {field: state}
    states = {}
    for option in field.find_all("option"):
        value = option.attrs.get("value", option.text)
        states[option] = FormFieldState("", checked=value == state.value)
    return states


@cached_per_view
def _fields_by_bid(view: DomView) -> dict[str, DomNode]:
    return {node.get("bid"): node for node in view.all("input", "textarea", "select", "button")}


def _read_nodes(page: BrowserlessPage, root: DomNode) -> list[DomNode]:
    """The page's nodes in document order. It does not recurse, since a page may be nested to any depth."""
    hidden_ids = page.ids_with_trait("hidden")
    bids = page.bids
    nodes = [root]
    # Each entry is the next sibling to read under a parent.
    stack: list[tuple[LexborNode | None, DomNode]] = [(page.tree.root, root)]
    while stack:
        element, parent = stack.pop()
        in_closed_details = parent.tag == "details" and "open" not in parent.attrs
        while element is not None:
            tag = element.tag or ""
            is_shown = parent.shown and (not in_closed_details or tag == "summary")
            node = first_child = None
            if tag == "-text":
                node = _text_node(element.text_content or "", parent, root.ref + len(nodes))
            elif tag[:1].isalpha():
                attributes = element.attributes
                mem_id = element.mem_id
                node = _element_node(tag, attributes, bids[mem_id], parent, root.ref + len(nodes))
                is_shown = is_shown and not (mem_id in hidden_ids or is_hidden_by_markup(tag, attributes))
                if tag not in _TAGS_WITH_SKIPPED_CONTENT:
                    first_child = element.first_child
            element = element.next
            if node is None:
                continue
            if is_shown:
                node.rendered = node.shown = True
                node.box = _PLACEHOLDER_BOX
            nodes.append(node)
            if first_child is not None:
                stack.append((element, parent))
                stack.append((first_child, node))
                break
    return nodes


def _text_node(text: str, parent: DomNode, ref: int) -> DomNode | None:
    """None for whitespace that follows a block, which a browser does not show."""
    if text.isspace():
        previous = parent.children[-1] if parent.children else parent
        if previous.tag not in INLINE_TAGS and previous.tag != TEXT_TAG:
            return None
    node = DomNode(TEXT_TAG, _NO_ATTRIBUTES, parent, ref)
    node.value = text
    return node


def _element_node(tag: str, attributes: dict[str, str | None], bid: int, parent: DomNode, ref: int) -> DomNode:
    attrs = {name: value or "" for name, value in attributes.items()}
    attrs["bid"] = str(bid)
    if tag == "noscript":
        # Without scripts, what it holds is part of the page.
        tag = "span"
    return DomNode(tag, attrs, parent, ref)
