"""Finds where a page's header ends and its footer starts, by its landmarks or else by its layout."""

from dataclasses import dataclass

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.link_classifier import info_page_topics
from shoptwin.driver.page_reading.shopping_term_lexicon import markup_mentions, normalize_words
from shoptwin.driver.price_parsing import find_prices

_BREADCRUMB_SEPARATORS = (">", "/", "›", "»", "→", "＞")
_SECTION_TAGS = ("article", "aside", "main", "section", "li", "dialog")
"""A `<header>` or `<footer>` inside one of these is that section's, not the page's."""
_HEADER_ZONE_PX = 200
"""A header starts within this distance from the top."""
_WIDE_SHARE_OF_SCREEN = 0.7


@dataclass(frozen=True)
class PageRegionNodeIndexes:
    """Where a page's header ends and its footer starts, as indexes into a view's nodes.

    The main region is `nodes[header_end:footer_start]`.
    """

    header_end: int
    footer_start: int


@cached_per_view
def region_bounds(view: DomView) -> PageRegionNodeIndexes:
    """The bounds of the page's regions. Any of the three may be empty."""
    elements = [node for node in view.body.walk()[1:] if node.rendered and node.tag[0] != "#"]
    main = next((node for node in elements if node.role == "main"), None)
    header_end = _header_end(view, elements, main)
    footer_start = _footer_start(view, elements, main, header_end)
    return PageRegionNodeIndexes(header_end, max(header_end, footer_start))


def has_breadcrumb_separators(node: DomNode) -> bool:
    """Whether one of its texts starts with a character such as `>` or `/` that stands alone."""
    return any(inner.value.split()[0] in _BREADCRUMB_SEPARATORS for inner in node.walk() if inner.value.strip())


def _header_end(view: DomView, elements: list[DomNode], main: DomNode | None) -> int:
    body_start = view.body.index + 1
    headers = _landmarks(elements, "header", "banner")
    end = headers[0].end if headers else body_start
    if main is not None and main.index >= end:
        end = _end_of_leading_menu_bar(main)
    else:
        end = _end_of_menu_bars(view, elements, end)
    if end == body_start:
        return _end_of_link_rows(view, elements)
    return end


def _footer_start(view: DomView, elements: list[DomNode], main: DomNode | None, header_end: int) -> int:
    footers = _landmarks(elements, "footer", "contentinfo")
    if footers:
        # A footer is often several bands in a row.
        for band in footers:
            if band.parent is footers[-1].parent and (main is None or band.index >= main.end):
                return band.index
        return footers[-1].index
    if main is not None:
        return main.end
    return _start_of_small_print(view, elements, header_end)


def _landmarks(elements: list[DomNode], tag: str, role: str) -> list[DomNode]:
    """The outermost elements that are the page's header or footer, or else those that are named so."""
    found = [node for node in elements if node.role == role or (node.tag == tag and _belongs_to_page(node, tag))]
    if not found:
        found = [node for node in elements if _is_band_named(node, tag) and _belongs_to_page(node, tag)]
    outermost: list[DomNode] = []
    for node in found:
        if not outermost or node not in outermost[-1]:
            outermost.append(node)
    return outermost


def _belongs_to_page(node: DomNode, tag: str) -> bool:
    """Whether a header or footer is the whole page's, and not that of a card or an article."""
    if tag == "header" and node.box.y >= _HEADER_ZONE_PX:
        return False
    in_section = node.parent is not None and node.parent.closest(*_SECTION_TAGS) is not None
    return node.contains_tag("a") and not in_section


def _is_band_named(node: DomNode, word: str) -> bool:
    """Whether its id or class has the word, and it is wide but does not wrap most of the page."""
    view = node.view
    is_named = word in normalize_words(f"{node.get('id')} {node.get('class')}").split()
    return is_named and node.box.width > view.viewport.width / 2 and node.box.height < view.body.box.height * 0.7


def _end_of_leading_menu_bar(main: DomNode) -> int:
    """Some themes put the menu bar inside the main landmark, before anything else."""
    for node in main.walk()[1:]:
        if node.rendered and node.tag[0] != "#" and _is_menu_bar(node) and not _is_breadcrumb_trail(node):
            links = [inner for inner in node.walk() if inner.url]
            return node.end if len(links) > 1 and not node.contains_tag("h1") else main.index
        if node.rendered and (node.value.strip() or node.tag == "img"):
            break
    return main.index


def _end_of_menu_bars(view: DomView, elements: list[DomNode], end: int) -> int:
    """Menu bars under the header, or in place of one, belong to it. They end where the page's content starts."""
    for node in elements:
        if node.index < end or not _is_menu_bar(node):
            continue
        has_header = end > view.body.index + 1
        if has_header and any(other.rendered and _is_content(other) for other in view.nodes[end : node.index]):
            break
        end = node.end
    return end


def _end_of_link_rows(view: DomView, elements: list[DomNode]) -> int:
    """Where nothing is named, the header is the low, wide rows of links that the page starts with."""
    body_start = view.body.index + 1
    end = body_start
    for node in elements:
        if node.index < end:
            continue
        if _is_page_title(node):
            break
        is_top_row = node.box.y < _HEADER_ZONE_PX and 0 < node.box.height < 140 and _is_wide(node)
        if not is_top_row or not node.text or any(map(_is_page_title, node.walk())):
            continue
        if _is_row_of_links(node):
            end = node.end
        elif end > body_start:
            break
    return end


def _start_of_small_print(view: DomView, elements: list[DomNode], header_end: int) -> int:
    """Where nothing is named, the footer is the wide blocks at the page's end that hold its small print."""
    start = view.body.end
    for node in reversed(elements):
        if not (header_end < node.index < start and _is_wide(node)):
            continue
        if node.contains_tag("h1") or find_prices(node.text):
            break
        has_text_below = any(other.rendered and other.value.strip() for other in view.nodes[node.end : start])
        if not has_text_below and _is_small_print(node):
            start = node.index
    return start


def _is_small_print(block: DomNode) -> bool:
    """Whether it is a short copyright line, or consists mostly of links among which are information pages."""
    if len(block.text) >= 1_500 or block.box.height >= 500:
        return False
    if "©" in block.text and len(block.text) < 200:
        return True
    links = [node for node in block.walk() if node.url]
    linked_chars = sum(len(link.text) for link in links)
    return linked_chars > len(block.text) / 2 and any(info_page_topics(link.name) for link in links)


def _is_row_of_links(node: DomNode) -> bool:
    if has_breadcrumb_separators(node) or markup_mentions("breadcrumbs", node):
        return False
    linked_chars = sum(len(inner.text) for inner in node.walk() if inner.is_control)
    return linked_chars > len(node.text) * 0.6


def _is_menu_bar(node: DomNode) -> bool:
    """Whether it is a low strip near the top that is a navigation landmark, or is named like one."""
    box = node.box
    if box.y >= 260 or box.height >= 200 or box.width <= 2 * box.height or markup_mentions("breadcrumbs", node, up=2):
        return False
    is_named = box.width > 320 and not {"nav", "navbar", "menu"}.isdisjoint(normalize_words(node.markup_names).split())
    return (is_named or node.role == "navigation") and not markup_mentions("pagination", node)


def _is_breadcrumb_trail(bar: DomNode) -> bool:
    if has_breadcrumb_separators(bar):
        return True
    return any(node.attrs and markup_mentions("breadcrumbs", node) for node in bar.walk())


def _is_wide(node: DomNode) -> bool:
    return node.box.width > node.view.viewport.width * _WIDE_SHARE_OF_SCREEN


def _is_page_title(node: DomNode) -> bool:
    return node.tag == "h1" and _is_content(node)


def _is_content(node: DomNode) -> bool:
    """Whether it is an `<h1>` or a picture that is not the logo. An `<h1>` that is a link is taken for the logo."""
    if node.tag not in ("h1", "img") or markup_mentions("logo", node, up=2):
        return False
    return node.tag == "img" or not (node.contains_tag("a") or node.closest("a"))
