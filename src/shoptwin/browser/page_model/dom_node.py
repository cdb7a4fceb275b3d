"""One element or text of a page, with its role, name, box and visibility."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from shoptwin.browser.page_model.aria_roles import CONTROL_ROLES, accessible_name, role_of
from shoptwin.browser.page_model.lock_free_cached_property import memoized_property

if TYPE_CHECKING:
    from shoptwin.browser.page_model.dom_view import DomView

TEXT_TAG = "#text"
_HINT_ATTRIBUTES = frozenset({"class", "id", "name", "title", "aria-label", "aria-controls", "onclick", "rel"})
_MIN_CLICKABLE_AREA_PX = 16
"""A smaller control is there only for screen readers."""
_MAX_NODES_IN_SCRIPTED_CONTROL = 3
"""A larger element with a click handler is a container that handles its children's clicks."""


class NodeBoundingBox(NamedTuple):
    """A node's rectangle, in pixels from the top left of the document."""

    x: float
    y: float
    width: float
    height: float

    @property
    def area(self) -> float:
        """Width times height, which is 0 for a node that is not laid out."""
        return self.width * self.height


_NO_BOX = NodeBoundingBox(0, 0, 0, 0)
_NO_STYLE: Mapping[str, str] = {}


class DomNode:
    """An element or a text in a `DomView`. `a in b` is true if `a` is `b` or one of its descendants."""

    view: "DomView"
    index: int
    """The node's position in `view.nodes`."""
    end: int
    """The node's descendants are `view.nodes[index + 1 : end]`."""
    value = ""
    """A text node's text, or what a field holds."""
    checked = False
    has_click_handler = False
    rendered = False
    """It is laid out, so its text is part of the page."""
    shown = False
    """It is also opaque, unclipped and within reach of scrolling, so a shopper can use it."""
    box = _NO_BOX
    style = _NO_STYLE
    """The computed CSS properties that the view was read with. Nodes share it, so do not change it."""

    def __init__(self, tag: str, attrs: Mapping[str, str], parent: "DomNode | None", ref: int = 0) -> None:
        self.tag = tag
        self.attrs = attrs
        self.parent = parent
        self.ref = ref
        """The browser's id for the node. It lasts as long as the document."""
        self.children: list[DomNode] = []
        if parent is not None:
            parent.children.append(self)

    def __repr__(self) -> str:
        return f"<{self.role or self.tag} {self.name[:60]!r}>"

    def __contains__(self, other: "DomNode") -> bool:
        return self.index <= other.index < self.end

    def get(self, attribute: str) -> str:
        """An attribute's value, or an empty string."""
        return self.attrs.get(attribute, "")

    def walk(self) -> list["DomNode"]:
        """The node and its descendants, in document order."""
        return self.view.nodes[self.index : self.end]

    def find_all(self, *tags: str) -> list["DomNode"]:
        """The elements with one of the tags among the node and its descendants, in document order."""
        return [node for node in self.walk() if node.tag in tags]

    def self_and_ancestors(self, limit: int = 10_000) -> Iterator["DomNode"]:
        """The node and up to `limit` ancestors, nearest first."""
        node: DomNode | None = self
        while node is not None and limit >= 0:
            yield node
            node = node.parent
            limit -= 1

    def closest(self, *tags: str) -> "DomNode | None":
        """The node itself or its nearest ancestor with one of the tags."""
        node: DomNode | None = self
        while node is not None and node.tag not in tags:
            node = node.parent
        return node

    def contains_tag(self, *tags: str) -> bool:
        """Whether the node or one of its descendants has one of the tags."""
        return any(node.tag in tags for node in self.walk())

    def pixels(self, style: str) -> float:
        """The number in a computed length such as `font-size`, or 0 if that property was not read."""
        number = re.match(r"[\d.]+", self.style.get(style, ""))
        return float(number[0]) if number else 0

    @memoized_property
    def text(self) -> str:
        """The text that a shopper sees, or for a hidden node, would see once it is shown."""
        return self.view.text_of(self)

    @memoized_property
    def role(self) -> str:
        """Its ARIA role, such as `button` or `link`, or an empty string."""
        return role_of(self)

    @memoized_property
    def name(self) -> str:
        """Its accessible name, which is what a screen reader calls it."""
        return accessible_name(self)

    @memoized_property
    def markup_names(self) -> str:
        """The names in its markup: classes, ids, data attributes. They are mostly English in any store."""
        parts = []
        for key, value in self.attrs.items():
            if key.startswith("data-"):
                parts.append(f"{key.removeprefix('data-')} {value[:40]}")
            elif key in _HINT_ATTRIBUTES:
                parts.append(value[:300])
        hints = " ".join(parts)
        is_custom_element = "-" in self.tag
        if is_custom_element:
            hints += f" {self.tag}"
        return hints

    @memoized_property
    def url(self) -> str | None:
        """Where a link leads, if to a web page."""
        if self.tag not in ("a", "area"):
            return None
        return self.view.resolve(self.get("href"))

    @memoized_property
    def is_control(self) -> bool:
        """Whether a shopper can use it, going by its role, its cursor or its click handler."""
        if self.role in CONTROL_ROLES:
            return True
        if self.tag in (TEXT_TAG, "html", "body", "label") or self.parent is None:
            return False
        # The cursor is inherited, so only the node where the pointer starts is the one to click.
        if self.style.get("cursor") == "pointer" and self.parent.style.get("cursor") != "pointer":
            return True
        if "onclick" in self.attrs:
            return True
        # A view without styles shows no cursor, and goes by the handler.
        return self.has_click_handler and not self.style and self.end - self.index <= _MAX_NODES_IN_SCRIPTED_CONTROL

    @property
    def disabled(self) -> bool:
        """Whether its own attributes say that it cannot be used."""
        return "disabled" in self.attrs or self.get("aria-disabled") == "true"

    @property
    def selected(self) -> bool:
        """Whether it is ticked, chosen or pressed, as a form control or by ARIA."""
        return self.checked or "true" in map(self.get, ("aria-checked", "aria-selected", "aria-pressed"))

    @memoized_property
    def labels(self) -> list["DomNode"]:
        """The elements that label a field: by `aria-labelledby`, else by `for`, else by wrapping it."""
        is_field = self.tag in ("input", "select", "textarea") or self.role in ("checkbox", "radio", "combobox")
        if not is_field:
            return []
        by_id = self.view.by_id
        if referenced := [by_id[key] for key in self.get("aria-labelledby").split() if key in by_id]:
            return referenced
        if explicit := self.view.labels_for.get(self.get("id")):
            return explicit
        wrapping = self.closest("label")
        return [wrapping] if wrapping else []

    @property
    def click_target(self) -> "DomNode | None":
        """What a shopper would click: the node, or the label of a hidden checkbox. None if neither is shown."""
        shown = [node for node in (self, *self.labels) if node.shown]
        for node in shown:
            if node.box.area > _MIN_CLICKABLE_AREA_PX:
                return node
        return shown[0] if shown else None

    @memoized_property
    def tag_path(self) -> str:
        """The tags from the node up to the root. It is equal for nodes that one template repeated in one place."""
        return "/".join(node.tag for node in self.self_and_ancestors())
