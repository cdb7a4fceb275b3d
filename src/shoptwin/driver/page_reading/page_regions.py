"""Reads a page by region (header, main and footer), and finds its heading and its breadcrumbs."""

import re
from bisect import bisect_left
from collections.abc import Callable
from typing import Literal

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.header_footer_bounds import has_breadcrumb_separators, region_bounds
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, markup_mentions, normalize_words

PageRegion = Literal["header", "main", "footer"]
_MIN_HEADING_FONT_PX = 20
"""For text that nothing but its size marks as the heading."""
_MIN_REPEATED_TITLE_FONT_PX = 18


def region_of(node: DomNode) -> PageRegion:
    """The region that the node starts in. A wrapper around the whole page counts as header."""
    bounds = region_bounds(node.view)
    if node.index < bounds.header_end:
        return "header"
    if node.index >= bounds.footer_start:
        return "footer"
    return "main"


def nodes_in_region(view: DomView, region: PageRegion) -> list[DomNode]:
    """All nodes that start in the region, shown or not, in document order."""
    bounds = region_bounds(view)
    if region == "header":
        return view.nodes[view.body.index + 1 : bounds.header_end]
    if region == "main":
        return view.nodes[bounds.header_end : bounds.footer_start]
    return view.nodes[bounds.footer_start : view.body.end]


def controls_in_region(view: DomView, region: PageRegion) -> list[DomNode]:
    """The controls in the region, shown or not, in document order."""
    bounds = region_bounds(view)
    controls = view.controls
    main_start = bisect_left(controls, bounds.header_end, key=lambda node: node.index)
    footer_start = bisect_left(controls, bounds.footer_start, key=lambda node: node.index)
    if region == "header":
        return controls[:main_start]
    if region == "main":
        return controls[main_start:footer_start]
    return controls[footer_start:]


def main_text(view: DomView, left_out: Callable[[DomNode], bool] = lambda node: False) -> str:
    """The text between header and footer, one line for each block or table row."""
    nodes = nodes_in_region(view, "main")
    lines = []
    read_up_to = 0
    for node in nodes:
        if node.index < read_up_to or not node.rendered or node.end > nodes[-1].end or left_out(node):
            continue
        if node.tag == "tr" or not any(map(_is_block, node.walk()[1:])):
            lines.append(node.text)
            read_up_to = node.end
    return "\n".join(filter(None, lines))


@cached_per_view
def main_heading(view: DomView) -> DomNode | None:
    """The element with the page's own title: its `<h1>`, or else the heading or text that looks most like one."""
    nodes = nodes_in_region(view, "main")
    headings = [node for node in nodes if node.role == "heading" and node.rendered and node.text]
    for heading in headings:
        if heading.tag == "h1" or heading.get("aria-level") == "1":
            return heading
    unlinked = [node for node in headings if not node.closest("a", "aside") and not node.contains_tag("a")]
    in_title = [node for node in unlinked if normalize_words(node.text) in normalize_words(view.title)]
    if in_title:
        return max(in_title, key=_font_size_px)
    if repeated_title := _text_like_the_title(view):
        return repeated_title
    if unlinked:
        return max(unlinked, key=_font_size_px)
    return _largest_text_element(nodes)


def visible_heading_text(title: DomNode) -> str:
    """A heading's text without the words that only a screen reader gets, such as "Collection:"."""
    text = title.text
    for part in title.walk()[1:]:
        if part.tag != TEXT_TAG and part.rendered and part.text and 0 < part.box.area <= 1:
            text = text.replace(part.text, "", 1).strip()
    return text or title.text


@cached_per_view
def breadcrumbs(view: DomView) -> DomNode | None:
    """The element with the page's breadcrumb trail, found by its markup or else by how it looks."""
    for node in view.body.walk()[1:]:
        if not (node.rendered and node.attrs):
            continue
        is_marked = markup_mentions("breadcrumbs", node) or "BreadcrumbList" in node.get("itemtype")
        if is_marked and node.contains_tag("a") and len(node.text) < 400:
            return node
    return _unmarked_breadcrumbs(view)


def _font_size_px(node: DomNode) -> float:
    return node.pixels("font-size")


def _largest_text_element(nodes: list[DomNode]) -> DomNode | None:
    texts = [node for node in nodes if node.shown and node.value.strip() and not node.closest("a")]
    largest = max(texts, key=_font_size_px, default=None)
    if largest is None or _font_size_px(largest) < _MIN_HEADING_FONT_PX:
        return None
    return largest.parent


def _text_like_the_title(view: DomView) -> DomNode | None:
    """Large text that is no heading, but repeats a hidden h1 or the start of the document's title."""
    titles = {normalize_words(node.text) for node in view.all("h1")}
    # As in "Stone Mug | Corner Shop".
    titles.add(normalize_words(re.split(r"\s[|–—-]\s", view.title)[0]))
    titles.discard("")
    for node in nodes_in_region(view, "main"):
        is_large = node.shown and _font_size_px(node) >= _MIN_REPEATED_TITLE_FONT_PX
        if is_large and normalize_words(node.value) in titles and not node.closest("a", "input"):
            return node.parent
    return None


def _unmarked_breadcrumbs(view: DomView) -> DomNode | None:
    """The nearest short line above the title that looks like a trail."""
    title = main_heading(view)
    if title is None:
        return None
    for node in reversed(nodes_in_region(view, "main")):
        is_line_above = node.end <= title.index and node.rendered and len(node.text) < 200 and len(node.children) > 1
        if is_line_above and _looks_like_breadcrumbs(node, title.text):
            return node
    return None


def _looks_like_breadcrumbs(line: DomNode, title: str) -> bool:
    """Whether it starts with a link and has separators between its parts."""
    links = [node for node in line.walk() if node.url]
    if not links or not line.text.startswith(links[0].text):
        return False
    if has_breadcrumb_separators(line):
        return True
    # A style sheet may draw the separators, and then the trail shows by going from home to this page.
    ends_in_unlinked_title = line.text.endswith(title) and not any(link.text == title for link in links)
    return is_only_concept("home", links[0].name) and ends_in_unlinked_title


def _is_block(node: DomNode) -> bool:
    return (
        node.rendered and node.style.get("display", "inline") not in ("inline", "inline-block") and node.tag[0] != "#"
    )
