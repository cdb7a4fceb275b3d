"""Reads what a product's page says about it besides its title: the description, the details and the breadcrumbs."""

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.page_regions import breadcrumbs, main_heading, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, markup_mentions, normalize_words
from shoptwin.driver.price_parsing import find_prices

_MAX_DESCRIPTION_CHARS = 2_000
_MIN_PROSE_CHARS = 60
_COMPARED_CHARS = 30
_MAX_DETAILS = 30
_MAX_DETAIL_NAME_CHARS = 40
_MAX_DETAIL_VALUE_CHARS = 120


def read_page_description(view: DomView, declared: str | None) -> str | None:
    """The declared description if the page shows it too (if not, it is often the store's), else the page's prose."""
    words = []
    for node in _product_nodes(view):
        if _is_prose(node):
            words += node.value.split()
    prose = " ".join(words)
    if declared:
        opening = normalize_words(declared)[:_COMPARED_CHARS]
        if not prose or opening in normalize_words(view.body.text + prose):
            return declared
    return prose[:_MAX_DESCRIPTION_CHARS] or None


def read_details_table(view: DomView) -> dict[str, str]:
    """The names and values in a table or a definition list, also in a tab that is not open. Prices are left out."""
    details: dict[str, str] = {}
    for node in _product_nodes(view):
        cells = _row_cells(node)
        if len(cells) != 2 or cells[1].contains_tag("input", "select", "table"):
            continue
        name = cells[0].text.strip(" :")
        value = cells[1].text
        is_short = 0 < len(name) < _MAX_DETAIL_NAME_CHARS and 0 < len(value) < _MAX_DETAIL_VALUE_CHARS
        if is_short and not find_prices(value):
            details.setdefault(name, value)
        if len(details) == _MAX_DETAILS:
            break
    return details


def read_breadcrumb_titles(view: DomView) -> tuple[str, ...]:
    """The texts of the links in the breadcrumbs, without the home page and the product itself."""
    trail = breadcrumbs(view)
    if not trail:
        return ()
    heading = main_heading(view)
    product_title = heading.text if heading else ""
    titles = [node.name for node in trail.walk() if node.url]
    return tuple(title for title in titles if title and title != product_title and not is_only_concept("home", title))


def _product_nodes(view: DomView) -> list[DomNode]:
    """The main region's nodes after the heading, without other products' cards."""
    heading = main_heading(view)
    start = heading.end if heading else 0
    return [node for node in nodes_in_region(view, "main") if node.index >= start and not in_card(node)]


def _is_prose(node: DomNode) -> bool:
    if node.tag != TEXT_TAG or len(node.value.strip()) < _MIN_PROSE_CHARS:
        return False
    if node.closest("script", "style", "noscript", "template", "aside"):
        return False
    return not markup_mentions("reviews", node, up=6)


def _row_cells(node: DomNode) -> list[DomNode]:
    """The cells of a table's row, or a <dt> and the element after it. Any other node has none."""
    if node.tag == "tr":
        return [child for child in node.children if child.tag in ("th", "td")]
    if node.tag == "dt" and node.parent is not None:
        return [child for child in node.parent.children if child.index >= node.index and child.tag != TEXT_TAG][:2]
    return []
