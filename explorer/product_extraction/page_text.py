"""Flattens a page into fragments of text in reading order, each linked to the elements around it.

The rest of the package refers to a place on the page by the index of its fragment, and measures distances and the
sizes of elements in fragments.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from selectolax.lexbor import LexborNode

from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage, collapse_whitespace

_TAGS_WITHOUT_TEXT = frozenset({"script", "style", "noscript", "template", "svg", "iframe", "textarea", "-comment"})
# Sites with generated class names still name their elements for their own tests.
_HINT_ATTRIBUTES = (
    "class",
    "id",
    "itemprop",
    "data-test",
    "data-qa",
    "data-auto",
    "data-cy",
    "data-price-type",
)
_BLOCK_TAGS = frozenset({"div", "p", "li", "tr", "dl", "section", "form", "body", "h1", "h2", "h3", "h4"})
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "ng-hide"})
# "hidden md:block" and "d-none d-md-block" show on a desktop.
_BREAKPOINT_CLASS = re.compile(r"\b(?:md|lg|sm)[:-]")
_ADD_TO_CART_ACTION = re.compile(r"(?:cart|basket)/add")
# Where "productPrice", "product-price" and "product_2_price" divide into words. A "|" is kept.
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W\d_](?<!\|)[^a-zA-Z|]*")
_CAPTION_ATTRIBUTE_BY_INPUT_TYPE = {"submit": "value", "button": "value", "image": "alt"}
_MAX_FRAGMENTS = 30_000
_MAX_FRAGMENT_CHARS = 400
_MAX_FRAGMENTS_IN_TEXT = 40
_MAX_HINT_CHARS = 300
_MAX_DEPTH = 120
# A closed list takes one line on screen, so it must not push the price away from the button.
_MAX_OPTIONS = 2


@dataclass(eq=False, slots=True)
class HtmlTextElement:
    """An element of the page. Its text is the fragments from `start` up to `end`."""

    tag: str
    parent: "HtmlTextElement | None"
    start: int
    end: int = 0
    hints: str = ""
    """The lower-case words of its classes and ids, with "|" between attributes."""
    is_hidden: bool = False
    is_struck_through: bool = False
    link: str | None = None
    image_count: int = 0
    """How many images it holds, at any depth."""
    attributes: dict[str, str | None] = field(default_factory=dict)

    @property
    def size(self) -> int:
        """How many fragments it holds."""
        return self.end - self.start

    def with_ancestors(self, limit: int = _MAX_DEPTH + 1) -> list["HtmlTextElement"]:
        """This element, its parent and so on outwards, up to `limit` elements in all."""
        elements = [self]
        while len(elements) < limit and (parent := elements[-1].parent):
            elements.append(parent)
        return elements

    def nearest_block(self) -> "HtmlTextElement":
        """The nearest element that starts a new line, or this one if none is near."""
        for element in self.with_ancestors(8):
            if element.tag in _BLOCK_TAGS:
                return element
        return self

    def contains(self, index: int) -> bool:
        """Whether the fragment with this index is inside the element."""
        return self.start <= index < self.end


@dataclass(frozen=True, slots=True)
class PageTextFragment:
    """One text node or button caption, and the element that directly holds it."""

    text: str
    element: HtmlTextElement


@dataclass
class PageTextInReadingOrder:
    """The fragments and the elements of a page's body, both in reading order."""

    fragments: list[PageTextFragment] = field(default_factory=list)
    elements: list[HtmlTextElement] = field(default_factory=list)

    def text(self, element: HtmlTextElement) -> str:
        """The element's text. A large element gives only its beginning."""
        end = min(element.end, element.start + _MAX_FRAGMENTS_IN_TEXT)
        return " ".join(fragment.text for fragment in self.fragments[element.start : end])

    def common_ancestor(self, index: int, other: int) -> HtmlTextElement:
        """The smallest element that holds both fragments."""
        element = self.fragments[index].element
        while element.parent and not element.contains(other):
            element = element.parent
        return element

    def are_grouped(self, index: int, other: int, max_size: int) -> bool:
        """Whether two fragments share an element that is small, or that directly holds one of them.

        `other` may be out of range, which gives False.
        """
        if not 0 <= other < len(self.fragments):
            return False
        shared = self.common_ancestor(index, other)
        if shared.size <= max_size:
            return True
        return shared is self.fragments[index].element or shared is self.fragments[other].element


def build_text_layout(page: ParsedHtmlPage) -> PageTextInReadingOrder:
    """Walk the page's body and collect its text. Hidden text is included, and marked as hidden."""
    layout = PageTextInReadingOrder()
    body = HtmlTextElement("body", None, 0)
    first_node = page.tree.body.first_child if page.tree.body else None
    # An explicit stack, because pages nest deeper than Python recurses. An entry is an open element's next child.
    stack: list[tuple[LexborNode | None, HtmlTextElement]] = [(first_node, body)]
    while stack:
        node, element = stack.pop()
        if node is None or len(layout.fragments) >= _MAX_FRAGMENTS:
            element.end = len(layout.fragments)
            if element.parent:
                element.parent.image_count += element.image_count
            continue
        stack.append((node.next, element))
        tag = node.tag or "-comment"
        is_surplus_option = tag == "option" and len(layout.fragments) - element.start >= _MAX_OPTIONS
        if tag in _TAGS_WITHOUT_TEXT or is_surplus_option:
            continue
        if tag == "-text":
            _add_fragment(layout, node.text_content or "", element)
        elif tag == "img":
            element.image_count += 1
        elif len(stack) > _MAX_DEPTH:
            _add_fragment(layout, node.text(separator=" "), element)
        else:
            child = _add_element(layout, tag, node.attributes, element)
            stack.append((node.first_child, child))
    return layout


def column_headings(layout: PageTextInReadingOrder) -> dict[HtmlTextElement, str]:
    """For each cell of a table that has a row of headings, the heading above it."""
    cells_by_row: dict[HtmlTextElement, list[HtmlTextElement]] = {}
    for element in layout.elements:
        if element.tag in ("td", "th") and element.parent:
            cells_by_row.setdefault(element.parent, []).append(element)
    first_row_by_table: dict[HtmlTextElement | None, list[HtmlTextElement]] = {}
    headings: dict[HtmlTextElement, str] = {}
    for row, cells in cells_by_row.items():
        table = next((element for element in row.with_ancestors(3) if element.tag == "table"), None)
        first_row = first_row_by_table.setdefault(table, cells)
        # A table of two columns usually has a label and a value in each row, and no headings.
        has_headings = len(first_row) > 2 or all(cell.tag == "th" for cell in first_row)
        if has_headings and first_row is not cells and len(first_row) == len(cells):
            for cell, heading in zip(cells, first_row, strict=True):
                headings[cell] = layout.text(heading)
    return headings


@lru_cache(maxsize=8_192)
def is_site_navigation(tag: str, hints: str) -> bool:
    """Whether an element with this tag and these hints is a menu, a footer or a banner that every page has."""
    return tag in ("nav", "footer") or bool(storefront_text_patterns.NAVIGATION_HINT.search(hints))


def _add_fragment(layout: PageTextInReadingOrder, raw_text: str, element: HtmlTextElement) -> None:
    text = collapse_whitespace(raw_text)[:_MAX_FRAGMENT_CHARS]
    if text:
        layout.fragments.append(PageTextFragment(text, element))


def _add_element(
    layout: PageTextInReadingOrder, tag: str, attributes: dict[str, str | None], parent: HtmlTextElement
) -> HtmlTextElement:
    """Open a new element. An input that is a button gets its caption as a fragment."""
    style = (attributes.get("style") or "").replace(" ", "").lower()
    element = HtmlTextElement(
        tag,
        parent,
        start=len(layout.fragments),
        hints=_read_hints(tag, attributes),
        is_hidden=parent.is_hidden or _hides_itself(attributes, style),
        is_struck_through=parent.is_struck_through or tag in ("del", "s", "strike") or "line-through" in style,
        link=attributes.get("href") if tag == "a" else None,
        attributes=attributes,
    )
    layout.elements.append(element)
    if tag == "input":
        caption_attribute = _CAPTION_ATTRIBUTE_BY_INPUT_TYPE.get(attributes.get("type") or "", "")
        if caption := attributes.get(caption_attribute):
            layout.fragments.append(PageTextFragment(collapse_whitespace(caption)[:_MAX_FRAGMENT_CHARS], element))
    return element


def _hides_itself(attributes: dict[str, str | None], style: str) -> bool:
    if "display:none" in style or "hidden" in attributes:
        return True
    classes = attributes.get("class") or ""
    return not _HIDING_CLASSES.isdisjoint(classes.split()) and not _BREAKPOINT_CLASS.search(classes)


def _read_hints(tag: str, attributes: dict[str, str | None]) -> str:
    names = " | ".join(value for name, value in attributes.items() if value and name.startswith(_HINT_ATTRIBUTES))
    if tag == "form" and _ADD_TO_CART_ACTION.search(attributes.get("action") or ""):
        names = f"add-to-cart | {names}"
    return _split_into_words(names[:_MAX_HINT_CHARS])


@lru_cache(maxsize=8_192)
def _split_into_words(names: str) -> str:
    return _WORD_BREAK.sub(" ", names).lower()
