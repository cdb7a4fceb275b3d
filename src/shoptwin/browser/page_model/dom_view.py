"""A page at one moment, as a tree of `DomNode`s, and the text of its nodes."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode, NodeBoundingBox
from shoptwin.browser.page_model.lock_free_cached_property import memoized_property
from shoptwin.browser.page_model.url_normalization import absolute_page_url

T = TypeVar("T")
INLINE_TAGS = frozenset({"a", "abbr", "b", "bdi", "em", "font", "i", "mark", "small", "span", "strong", "sup", "u"})
HTML_WHITESPACE = re.compile(r"[ \t\r\n]+")
_NON_TEXT_TAGS = frozenset({"script", "style", "noscript", "template"})


class DomView:
    """A page at one moment. It does not follow the live page, so read a new view after each action."""

    def __init__(
        self, url: str, nodes: Sequence[DomNode], viewport: NodeBoundingBox, base_url: str | None = None
    ) -> None:
        """`nodes` are in document order, root first."""
        self.url = url
        self.nodes = list(nodes)
        self.viewport = viewport
        self._base_url = base_url or url
        self.by_id: dict[str, DomNode] = {}
        self.labels_for: dict[str, list[DomNode]] = defaultdict(list)
        """The `<label>` elements, by the id in their `for` attribute."""
        self.cached_results: dict[object, Any] = {}
        """The results of the `cached_per_view` functions, by function."""
        for index, node in enumerate(self.nodes):
            node.view = self
            node.index = index
            node.end = index + 1
            if node.attrs.get("id"):
                self.by_id.setdefault(node.attrs["id"], node)
            if node.tag == "label" and node.get("for"):
                self.labels_for[node.get("for")].append(node)
        for node in reversed(self.nodes):
            if node.children:
                node.end = node.children[-1].end

    def discard(self) -> None:
        """Free the nodes now. The view cannot be used afterwards.

        Nodes refer to their parents and their view, so otherwise they would wait for a full garbage collection.
        """
        for node in self.nodes:
            node.children.clear()
        vars(self).clear()

    def resolve(self, href: str) -> str | None:
        """The absolute URL of a link on this page, or None if it names no web page."""
        return absolute_page_url(href, self._base_url)

    def all(self, *tags: str) -> list[DomNode]:
        """The elements with one of the tags, shown or not, in document order."""
        return [node for node in self.nodes if node.tag in tags]

    def meta(self, name: str) -> str:
        """The content of the first `<meta>` with this `name` or `property`, or an empty string."""
        for node in self.all("meta"):
            if name in (node.get("name"), node.get("property")):
                return node.get("content")
        return ""

    @memoized_property
    def body(self) -> DomNode:
        """The `<body>`, or the root of a document that has none."""
        bodies = self.all("body")
        return bodies[0] if bodies else self.nodes[0]

    @memoized_property
    def title(self) -> str:
        """The text of the first `<title>`, or an empty string."""
        titles = self.all("title")
        return titles[0].text if titles else ""

    @memoized_property
    def language(self) -> str:
        """The `lang` attribute of `<html>`, such as `de-CH`, or an empty string."""
        roots = self.all("html")
        return roots[0].get("lang") if roots else ""

    @memoized_property
    def controls(self) -> list[DomNode]:
        """The links, buttons, fields and other clickable elements, shown or not, in document order."""
        return [node for node in self.body.walk() if node.tag != TEXT_TAG and node.is_control]

    def text_of(self, node: DomNode) -> str:
        """A node's text with its whitespace collapsed. Hidden parts are left out unless the node is hidden itself."""
        text, offsets = self._rendered_text if node.rendered else self._whole_text
        return text[offsets[node.index] : offsets[node.end]].strip()

    @memoized_property
    def _rendered_text(self) -> tuple[str, list[int]]:
        return self._join_text(lambda node: node.rendered)

    @memoized_property
    def _whole_text(self) -> tuple[str, list[int]]:
        return self._join_text(lambda node: True)

    def _join_text(self, is_included: Callable[[DomNode], bool]) -> tuple[str, list[int]]:
        """All text as one string, and where each node starts in it, so that any node's text is a slice."""
        pieces = []
        offsets = []
        length = 0
        last_character = " "
        block_ends = set()
        for node in self.nodes:
            offsets.append(length)
            # A space marks each start and end of a block.
            piece = " " if node.index in block_ends else ""
            if node.tag != TEXT_TAG:
                if is_included(node) and not _is_inline(node):
                    block_ends.add(node.end)
                    piece = " "
            elif node.parent and node.parent.tag not in _NON_TEXT_TAGS and (is_included(node) or node.value.isspace()):
                # `12<sup>99</sup>` is read as 12.99.
                if node.parent.tag == "sup" and last_character.isdigit() and re.fullmatch(r"\d\d", node.value):
                    piece = "." + node.value
                else:
                    piece = HTML_WHITESPACE.sub(" ", piece + node.value)
            if last_character == " ":
                piece = piece.lstrip(" ")
            if piece:
                pieces.append(piece)
                length += len(piece)
                last_character = piece[-1]
        return "".join(pieces), [*offsets, length]


def _is_inline(node: DomNode) -> bool:
    if node.tag == "br":
        return False
    if display := node.style.get("display"):
        return display == "inline"
    return node.tag in INLINE_TAGS


def cached_per_view(function: Callable[[DomView], T]) -> Callable[[DomView], T]:
    """Decorate a function of a view so that it runs once for each view. The result is freed with the view."""

    @wraps(function)
    def cached(view: DomView) -> T:
        if function not in view.cached_results:
            view.cached_results[function] = function(view)
        result: T = view.cached_results[function]
        return result

    return cached
