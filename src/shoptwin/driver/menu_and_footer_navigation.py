"""The steps that use what every page has: its menu, its footer, and the row of shops in an episode with several."""

from collections.abc import Callable

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.driver.element_actions import (
    DriverSteps,
    ImpossiblePageIntentError,
    click,
    closed_details_summary,
    find_opener,
    has_name,
    reveal_node,
)
from shoptwin.driver.page_reading import header_control_finder
from shoptwin.driver.page_reading.page_regions import breadcrumbs, controls_in_region, region_of
from shoptwin.driver.page_reading.product_card_finder import in_card, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import is_concept, is_only_concept, mentions_concept
from shoptwin.driver.purchase_page_steps import open_cart

_MAX_INFO_LINK_CHARS = 59


def browse_to_collection(view: DomView, path: tuple[str, ...]) -> DriverSteps:
    """Open a collection through the menu as far as that goes, and on through the links on each collection's page."""
    top_title, *remaining = path
    entry = _find_menu_entry(view, top_title)
    if entry is not None:
        entry = yield from reveal_node(entry)
        view = entry.view
    opened = yield from click(entry, f"{top_title!r} in the menu")
    if entry is not None and entry.url is None and opened.url == view.url:
        # The entry opened a submenu.
        links = [node for node in header_control_finder.newly_shown_nodes(view, opened) if node.url]
        link, remaining = _deepest_menu_link(links, top_title, remaining)
        if link is None and links:
            # The menu lists only what is below it, and the way up from there is the breadcrumb.
            opened = yield PageAction("click", links[0])
            link = _shown_control_named(opened, top_title)
        opened = yield from click(link, f"link to {top_title!r} in its menu")
    for title in remaining:
        opened = yield from click(_subcollection_link(opened, title), f"link to {title!r}")
    return opened


def open_info_page(view: DomView, topic: str) -> DriverSteps:
    """Open the information page on a topic of the lexicon, such as `shipping`."""
    if not is_concept(topic):
        raise ImpossiblePageIntentError(f"{topic!r} is no kind of page")
    if topic == "offers" and _info_page_link(view, topic) is None:
        # Some shops link to their offers only from the cart, beside the field for a code.
        view = yield from open_cart(view)
        for control in view.controls:
            if closed_details_summary(control) and mentions_concept(topic, control.name):
                revealed = yield from reveal_node(control)
                view = revealed.view
                break
    what = f"link to the {topic} page"
    return (yield from follow_footer_link(view, lambda page: _info_page_link(page, topic), what))


def go_to_shop(view: DomView, name: str) -> DriverSteps:
    """Follow the header's link to another shop of the episode."""
    links = (node for node in controls_in_region(view, "header") if node.url and node.shown and has_name(node, name))
    return click(next(links, None), f"way to the shop {name!r}")


def follow_footer_link(view: DomView, find: Callable[[DomView], DomNode | None], what: str) -> DriverSteps:
    """Click the link that `find` returns. If an endless listing gets in the way, go home and click it there."""
    link = find(view)
    opened = yield from click(link, what)
    if link is None or page_key(opened.url) == page_key(link.url or "") or not main_grid_cards(view):
        return opened
    # Scrolling to the footer loaded more cards, which pushed the link away.
    home = yield from click(header_control_finder.home_link(opened), "way home")
    return (yield from click(find(home), what))


def _find_menu_entry(view: DomView, title: str) -> DomNode | None:
    named = [node for node in controls_in_region(view, "header") if has_name(node, title)]
    entries = [node for node in named if node.shown or closed_details_summary(node)]
    if not entries:
        entries = [node for node in named if find_opener(node)]

    # A menu may have an entry of the same name under another collection.
    def distance_from_top(entry: DomNode) -> tuple[int, bool, int]:
        depth = len(list(entry.self_and_ancestors()))
        return _count_parent_collections(entry), not entry.shown, depth

    return min(entries, key=distance_from_top, default=None)


def _count_parent_collections(entry: DomNode) -> int:
    """How many submenus of collections an entry is in. "Menu" and "More" are no collections."""
    count = 0
    for ancestor in entry.self_and_ancestors():
        if ancestor.tag != "details":
            continue
        for child in ancestor.children:
            if child.tag != "summary" or child is entry or not child.name:
                continue
            if not (mentions_concept("menu", child.name) or mentions_concept("read_more", child.name)):
                count += 1
    return count


def _deepest_menu_link(links: list[DomNode], top_title: str, below: list[str]) -> tuple[DomNode | None, list[str]]:
    """The link of an open menu that goes furthest along the path, and the titles that are left."""
    for depth in range(len(below), 0, -1):
        named = [link for link in links if has_name(link, below[depth - 1])]
        if len(named) == 1:
            return named[0], below[depth:]
    for link in links:
        if header_control_finder.is_view_all_entry(link.name, top_title):
            return link, below
    return None, below


def _shown_control_named(view: DomView, title: str) -> DomNode | None:
    for node in controls_in_region(view, "main"):
        if node.shown and has_name(node, title):
            return node
    return None


def _subcollection_link(view: DomView, title: str) -> DomNode | None:
    trail = breadcrumbs(view)
    for node in controls_in_region(view, "main"):
        in_trail = trail is not None and node in trail
        if node.url and node.shown and not in_card(node) and not in_trail and has_name(node, title):
            return node
    return None


def _info_page_link(view: DomView, topic: str) -> DomNode | None:
    links = [
        node
        for node in view.controls
        if node.url and node.shown and len(node.name) <= _MAX_INFO_LINK_CHARS and mentions_concept(topic, node.name)
    ]

    # Collections can have such words in their titles too, so the last link that says just this is best.
    def certainty(link: DomNode) -> tuple[bool, bool, int]:
        return region_of(link) == "footer", is_only_concept(topic, link.name), link.index

    return max(links, key=certainty, default=None)
