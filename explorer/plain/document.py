"""A view from HTML alone."""

from collections.abc import Callable, Collection
from itertools import count
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from explorer.page.node import TEXT, Box, Node
from explorer.page.view import INLINE, View
from explorer.plain.sheets import deciding, hidden_in
from shopcore.browser import VIEWPORT

_SCREEN = Box(0, 0, VIEWPORT["width"], VIEWPORT["height"])
_SOMEWHERE = Box(0, 0, 400, 40)
"""Nothing is laid out, so all that shows gets one box: large enough to use, and too small to cover the page."""
_NEVER_SHOWN = frozenset({"head", "script", "style", "template", "datalist"})
_NOT_ENTERED = frozenset({"svg", "script", "style", "template"})
_NO_ATTRIBUTES: dict[str, str] = {}
_REFS_IN_A_DOCUMENT = 10**7
_documents = count(1)


def first_ref() -> int:
    """For a new document."""
    return next(_documents) * _REFS_IN_A_DOCUMENT


def view_from_html(url: str, html: str, ref: int, toggled: Collection[int], sheet_at: Callable[[str], str]) -> View:
    """`toggled` are the places, among all folds and dialogs, of those that are no longer as they were sent."""
    tree = LexborHTMLParser(html)
    for place, fold in enumerate(tree.css("details, dialog") if toggled else ()):
        if place in toggled and "open" in fold.attrs:
            del fold.attrs["open"]
        elif place in toggled:
            fold.attrs["open"] = ""
    sheets = tuple(
        each.text() if each.tag == "style" else sheet_at(urljoin(url, each.attrs.get("href") or ""))
        for each in tree.css("link[rel=stylesheet], style")
    )
    root = Node("#document", _NO_ATTRIBUTES, None, ref)
    root.rendered = root.shown = True
    nodes = [root]
    _read(tree.root, root, hidden_in(tree, deciding(sheets)), nodes)
    view = View(url, nodes, _SCREEN)
    _set_defaults(view)
    return view


def _read(first: LexborNode | None, root: Node, hidden: set[int], nodes: list[Node]) -> None:
    stack = [(first, root)]
    while stack:
        element, parent = stack.pop()
        folded = parent.tag == "details" and "open" not in parent.attrs
        while element is not None:
            tag, shown, inner = element.tag or "", parent.shown, None
            if tag == "-text":
                text, before = element.text_content or "", parent.children[-1] if parent.children else parent
                if text.isspace() and before.tag not in INLINE and before.tag != TEXT:
                    element = element.next
                    continue
                node = Node(TEXT, _NO_ATTRIBUTES, parent, root.ref + len(nodes))
                node.value = text
            elif tag[:1].isalpha():
                attrs = {name: value or "" for name, value in element.attributes.items()}
                # Without scripts, what it holds is part of the page.
                node = Node("span" if tag == "noscript" else tag, attrs, parent, root.ref + len(nodes))
                shut = (tag == "dialog" and "open" not in attrs) or (tag == "input" and attrs.get("type") == "hidden")
                shown = shown and not (shut or tag in _NEVER_SHOWN or "hidden" in attrs or element.mem_id in hidden)
                inner = None if tag in _NOT_ENTERED else element.first_child
            else:
                element = element.next
                continue
            if shown and (not folded or tag == "summary"):
                node.rendered = node.shown = True
                node.box = _SOMEWHERE
            nodes.append(node)
            if inner is not None:
                stack += (element.next, parent), (inner, node)
                break
            element = element.next


def _set_defaults(view: View) -> None:
    for field in view.all("input", "textarea", "select"):
        if field.tag == "input":
            field.value, field.checked = field.get("value"), "checked" in field.attrs
        elif field.tag == "textarea":
            field.value = "".join(child.value for child in field.children)
        elif options := [node for node in field.walk() if node.tag == "option"]:
            next((node for node in reversed(options) if "selected" in node.attrs), options[0]).checked = True
