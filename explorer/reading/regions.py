"""The header, the footer, and what lies between, with or without landmarks."""

from dataclasses import dataclass
from typing import Literal

from explorer.page.node import Node
from explorer.page.view import View, reading
from explorer.reading.lexicon import fold, hinted

Zone = Literal["header", "main", "footer"]
_SECTIONS = ("article", "aside", "main", "section", "li", "dialog")


@dataclass(frozen=True)
class _Bounds:
    header_end: int
    footer_start: int


def zone_of(node: Node) -> Zone:
    bounds = _bounds(node.view)
    return "header" if node.index < bounds.header_end else "footer" if node.index >= bounds.footer_start else "main"


def in_zone(view: View, zone: Zone) -> list[Node]:
    bounds = _bounds(view)
    edges = {
        "header": (view.body.index + 1, bounds.header_end),
        "main": (bounds.header_end, bounds.footer_start),
        "footer": (bounds.footer_start, view.body.end),
    }
    return view.nodes[slice(*edges[zone])]


def controls_in(view: View, zone: Zone) -> list[Node]:
    return [control for control in view.controls if zone_of(control) == zone]


def main_text(view: View) -> str:
    """The text between header and footer, one line for each block or table row."""
    nodes = in_zone(view, "main")
    lines, covered = [], 0
    for node in nodes:
        if node.index < covered or not node.rendered or node.end > nodes[-1].end:
            continue
        if node.tag == "tr" or not any(_is_block(child) for child in node.walk()[1:]):
            lines.append(node.text)
            covered = node.end
    return "\n".join(line for line in lines if line)


@reading
def heading(view: View) -> Node | None:
    """The page's own title."""
    headings = [node for node in in_zone(view, "main") if node.role == "heading" and node.rendered and node.text]
    if top := next((node for node in headings if node.tag == "h1" or node.get("aria-level") == "1"), None):
        return top
    unlinked = [node for node in headings if not node.closest("a", "aside") and not node.holds("a")]
    named = [node for node in unlinked if fold(node.text) in fold(view.title)]
    if found := named or unlinked:
        return max(found, key=lambda node: node.pixels("font-size"))
    texts = [node for node in in_zone(view, "main") if node.shown and node.value.strip() and not node.closest("a")]
    largest = max(texts, key=lambda node: node.pixels("font-size"), default=None)
    return largest.parent if largest and largest.pixels("font-size") >= 20 else None


@reading
def breadcrumbs(view: View) -> Node | None:
    marked = (
        node
        for node in view.body.walk()[1:]
        if node.rendered and node.attrs and (hinted("breadcrumbs", node) or "BreadcrumbList" in node.get("itemtype"))
    )
    return next((node for node in marked if node.holds("a") and len(node.text) < 400), None) or _bare_trail(view)


def _bare_trail(view: View) -> Node | None:
    """A line above the title that starts with a link and has separators between its parts."""
    title = heading(view)
    for node in reversed(in_zone(view, "main")):
        if title and node.end <= title.index and node.rendered and len(node.text) < 200 and len(node.children) > 1:
            links = [inner for inner in node.walk() if inner.url]
            separated = any(inner.value.strip() in (">", "/", "›", "»", "→") for inner in node.walk())
            if links and separated and node.text.startswith(links[0].text):
                return node
    return None


def _is_block(node: Node) -> bool:
    return (
        node.rendered and node.style.get("display", "inline") not in ("inline", "inline-block") and node.tag[0] != "#"
    )


@reading
def _bounds(view: View) -> _Bounds:
    nodes = [node for node in view.body.walk()[1:] if node.rendered and node.tag[0] != "#"]
    main = next((node for node in nodes if node.role == "main"), None)
    headers, footers = _landmarks(nodes, "header", "banner"), _landmarks(nodes, "footer", "contentinfo")
    start = headers[0].end if headers else view.body.index + 1
    if main is not None and main.index >= start:
        start = main.index
    else:
        # Menu bars under the header, or in place of one, belong to it.
        for node in nodes:
            is_bar = node.role == "navigation" or {"nav", "navbar", "menu"} & set(fold(node.hints).split())
            high_and_wide = node.box.y < 260 and node.box.height < 200 and node.box.width > 2 * node.box.height
            if node.index >= start and is_bar and high_and_wide and not hinted("breadcrumbs", node):
                if any(other.tag in ("h1", "img") for other in view.nodes[start : node.index]) and headers:
                    break
                start = node.end
    end = footers[-1].index if footers else main.end if main else view.body.end
    return _Bounds(start, max(start, end))


def _landmarks(nodes: list[Node], tag: str, role: str) -> list[Node]:
    """The outermost nodes that are, or are named as, the page's header or footer."""

    def page_level(node: Node) -> bool:
        placed = node.box.y < 200 if tag == "header" else True
        return placed and node.holds("a") and not (node.parent and node.parent.closest(*_SECTIONS))

    found = [node for node in nodes if node.role == role or (node.tag == tag and page_level(node))]
    found = found or [
        node
        for node in nodes
        if tag in fold(f"{node.get('id')} {node.get('class')}").split()
        and node.box.width > node.view.viewport.width / 2
        and node.box.height < node.view.body.box.height * 0.7
        and page_level(node)
    ]
    return [node for node in found if not any(node in other for other in found if other is not node)]
