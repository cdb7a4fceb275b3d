"""Hovers over or opens each of the header's menus, and reads the tree of links that appears."""

from contextlib import suppress
from dataclasses import dataclass, field

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.driver.page_reading.header_control_finder import (
    is_link_with_count,
    is_view_all_entry,
    menu_triggers,
    newly_shown_nodes,
)
from shoptwin.driver.page_reading.link_classifier import has_action_label, has_side_effect, url_names_concept
from shoptwin.driver.page_reading.page_regions import controls_in_region
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, normalize_words
from shoptwin.explorer.polite_crawling.crawler_control_permits import is_harmless
from shoptwin.explorer.polite_crawling.polite_crawler_tab import PoliteBrowserTab
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder
from shoptwin.explorer.survey.store_survey_records import SurveyedMenuItem

_MAX_TRIGGERS = 24
_MAX_SUBMENUS = 30
_NON_MENU_PAGES = ("cart", "login", "logout", "wishlist", "search", "compare", "checkout")
_NESTING_TAGS = ("ul", "ol", "dl", "details")


@dataclass
class _DraftMenuItem:
    """A menu entry that can still be changed, while its menu is being read."""

    title: str
    url: str | None
    children: list["_DraftMenuItem"] = field(default_factory=list)

    def finish(self) -> SurveyedMenuItem:
        """The entry as it is stored, without the children that lead to its own page."""
        url = self.url or self._view_all_url()
        children = []
        for child in self.children:
            is_own_page = url and child.url and page_key(child.url) == page_key(url)
            if not is_own_page:
                children.append(child.finish())
        return SurveyedMenuItem(title=self.title, url=url, children=tuple(children))

    def _view_all_url(self) -> str | None:
        """A button's own page, which is often a link in its menu, such as "All shoes" under "Shoes"."""
        for child in self.children:
            if child.url and is_view_all_entry(child.title, self.title):
                # "All products" under "Shop" is an entry of its own.
                both_are_generic = is_only_concept("all", child.title) and is_only_concept("all", self.title)
                return None if both_are_generic else child.url
        return None


def probe_menus(browser: PoliteBrowserTab, recorder: StoreFeatureRecorder, view: DomView) -> None:
    """Record the store's navigation, and the style and depth of its menu. `view` is the home page."""
    home_url = view.url
    entries = []
    styles = set()
    for position in range(min(len(menu_triggers(view)), _MAX_TRIGGERS)):
        # The page may have been reloaded, so the triggers are looked up anew.
        triggers = menu_triggers(view)
        if position >= len(triggers):
            break
        trigger = triggers[position]
        entry = _DraftMenuItem(trigger.name, trigger.url)
        with suppress(BrowserPageError):
            opened = _open_menu(browser, trigger, view)
            if page_key(opened.url) != page_key(home_url):
                entry.url = opened.url
                view = browser.open(home_url)
            elif links := _new_menu_links(view, opened):
                recorder.record_state("menu", "home", nodes=links)
                styles.add(_panel_style(links, trigger))
                entry.children = _MenuPanelReader(browser).read(view, opened)
                view = _close_menu(browser, trigger, view, home_url)
        if entry.children or (entry.url and _is_menu_link(trigger)):
            entries.append(entry)
    if not entries:
        entries = _build_tree(list(filter(_is_menu_link, controls_in_region(view, "header"))))
    _record_menu(recorder, [entry.finish() for entry in entries], styles, home_url)


def _record_menu(recorder: StoreFeatureRecorder, menu: list[SurveyedMenuItem], styles: set[str], url: str) -> None:
    recorder.notes.navigation[:] = menu
    if not menu:
        recorder.record("menu", None, "could not tell: the header has no links", url)
        recorder.record("mega_menu", False, "the header has no links", url)
        return
    style = next((style for style in ("mega", "drawer", "dropdown") if style in styles), "plain")
    depth = max(map(_depth, menu))
    # The button that opens a drawer is no level of the menu.
    if style == "drawer" and len(menu) == 1:
        depth -= 1
    evidence = f"hovered or opened {len(menu)} menu entries"
    recorder.record("menu", style, evidence, url)
    recorder.record("mega_menu", style == "mega", evidence, url)
    recorder.record("menu_depth", depth, evidence, url)


def _open_menu(browser: PoliteBrowserTab, trigger: DomNode, view: DomView) -> DomView:
    """Hover over the trigger. If that shows nothing, click it, unless it is a link to another page."""
    opened = browser.act(PageAction("hover", trigger))
    if any(node.is_control for node in newly_shown_nodes(view, opened)):
        return opened
    if trigger.url is None or (page_key(trigger.url) == page_key(view.url) and "aria-expanded" in trigger.attrs):
        return browser.act(PageAction("click", trigger))
    return opened


def _close_menu(browser: PoliteBrowserTab, trigger: DomNode, closed: DomView, home_url: str) -> DomView:
    """Get back to the page `closed`: by moving the mouse away and Escape, else by the trigger, else by reloading."""
    tab = browser.tab
    tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=1, y=closed.viewport.height - 2)
    tab.press("Escape")
    view = tab.view()
    click = PageAction("click", trigger)
    if trigger.url is None and _new_menu_links(closed, view) and is_harmless(click):
        # `browser.act` would take a drawer that covers its own button for a pop-up.
        with suppress(BrowserPageError):
            tab.act(click)
            view = tab.view()
    if _new_menu_links(closed, view):
        return browser.open(home_url)
    return view


def _new_menu_links(before: DomView, after: DomView) -> list[DomNode]:
    return list(filter(_is_menu_link, newly_shown_nodes(before, after)))


class _MenuPanelReader:
    """Reads one open menu, and opens a limited number of submenus over all its levels."""

    def __init__(self, browser: PoliteBrowserTab) -> None:
        self._browser = browser
        self._submenus_left = _MAX_SUBMENUS

    def read(self, closed: DomView, opened: DomView) -> list[_DraftMenuItem]:
        """The links that opening showed, with those of deeper levels, whether hidden there or drawn on demand."""
        nodes = _panel_entries(closed, opened)
        entries = _build_tree(nodes)
        childless = {entry.title: entry for entry in entries if not entry.children}
        for node in nodes:
            is_closed_toggle = node.shown and _is_toggle(node) and node.get("aria-expanded") != "true"
            if not is_closed_toggle or node.name not in childless or self._submenus_left <= 0:
                continue
            self._submenus_left -= 1
            with suppress(BrowserPageError):
                deeper = _open_menu(self._browser, node, opened)
                if deeper.url == opened.url:
                    childless[node.name].children = self.read(opened, deeper)
        return [entry for entry in entries if entry.url or entry.children]


def _panel_entries(closed: DomView, opened: DomView) -> list[DomNode]:
    """The links and toggles, visible or not, inside the elements that opening a menu has shown."""
    shown = newly_shown_nodes(closed, opened)
    shown_refs = {node.ref for node in shown}
    entries = []
    for node in shown:
        is_outermost = node.parent is None or node.parent.ref not in shown_refs
        if is_outermost:
            entries += [inner for inner in node.walk() if _is_menu_link(inner) or _is_toggle(inner)]
    return entries


def _build_tree(nodes: list[DomNode]) -> list[_DraftMenuItem]:
    """Nest a menu's links, given in document order, as their markup does."""
    roots: list[_DraftMenuItem] = []
    open_entries: list[tuple[DomNode, _DraftMenuItem]] = []
    for node in nodes:
        siblings = roots
        while open_entries:
            parent_node, parent = open_entries[-1]
            if _is_nested_under(node, parent_node, nodes):
                siblings = parent.children
                break
            open_entries.pop()
        entry = _DraftMenuItem(node.name, node.url)
        siblings.append(entry)
        open_entries.append((node, entry))
    return roots


def _is_nested_under(node: DomNode, parent: DomNode, nodes: list[DomNode]) -> bool:
    """Whether `parent` is the first of `nodes` in the element that the two share, and `node` lies deeper in it."""
    shared = next(ancestor for ancestor in parent.self_and_ancestors() if node in ancestor)
    first_in_shared = next(other for other in nodes if other in shared)
    if first_in_shared is not parent:
        return False
    if _list_depth(node, shared) > _list_depth(parent, shared):
        return True
    if parent.tag == "summary" and node.tag != "summary":
        return True
    # As in <li><a>Parent</a><div><a>Child</a></div></li>.
    return shared is parent.parent and shared.tag == "li" and node.parent is not shared


def _list_depth(node: DomNode, container: DomNode) -> int:
    return sum(ancestor.tag in _NESTING_TAGS for ancestor in node.self_and_ancestors() if ancestor in container)


def _is_menu_link(node: DomNode) -> bool:
    """Whether the node is a named link to a page of the store's content, and not to an action or the shopper's own."""
    if not node.url or not normalize_words(node.name) or has_side_effect(node) or has_action_label(node):
        return False
    if is_link_with_count(node) or is_only_concept("checkout", node.name):
        return False
    # Deep in a path, a word such as "cart" is more likely a category's name.
    if len(node.url.split("/")) >= 7:
        return True
    return not any(url_names_concept(concept, node.url) for concept in _NON_MENU_PAGES)


def _is_toggle(node: DomNode) -> bool:
    if not node.is_control or not node.name:
        return False
    return node.tag == "summary" or "aria-expanded" in node.attrs or "aria-haspopup" in node.attrs


def _panel_style(links: list[DomNode], trigger: DomNode) -> str:
    """Whether the open menu is a "drawer" as tall as the screen, a wide "mega" menu in columns, or a "dropdown"."""
    screen = trigger.view.viewport
    for ancestor in links[0].self_and_ancestors():
        if ancestor.style.get("position") == "fixed" and ancestor.box.height > screen.height * 0.8:
            return "drawer"
    columns = {round(link.box.x / 100) for link in links}
    left_edge = min(link.box.x for link in links)
    right_edge = max(link.box.x + link.box.width for link in links)
    if len(columns) > 1 and right_edge - left_edge > 450 and len(links) >= 4:
        return "mega"
    return "dropdown"


def _depth(item: SurveyedMenuItem) -> int:
    return 1 + max(map(_depth, item.children), default=0)
