"""Finds the controls of a collection or search page: its sort orders, its filters and its paging."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.browser.page_model.url_normalization import added_parameters, page_key, path_and_parameters
from shoptwin.driver.page_reading.filter_and_variant_controls import (
    ChoiceControlGroup,
    SelectablePageOption,
    group_by_caption,
    group_of_select,
    is_toggle,
)
from shoptwin.driver.page_reading.link_classifier import has_side_effect, url_names_category
from shoptwin.driver.page_reading.page_regions import breadcrumbs, controls_in_region
from shoptwin.driver.page_reading.product_card_finder import in_card, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    first_concept_mentioned,
    is_only_concept,
    markup_mentions,
    mentions_concept,
    strip_concept,
)
from shoptwin.driver.price_parsing import find_prices

FILTER_KINDS = ("price", "colour", "size", "material", "brand", "availability", "rating", "type")
_NEXT_ARROWS = (">", "›", "»", "→", "❯", ">>")
# The keys of parameters that page, sort or lay out a listing, such as `per_page` or `product_list_mode`.
_NON_FILTER_KEY = re.compile(
    r"p|pg|(per_?)?page\w*|offset|start|dir|order|view|mode|display|layout|\w*(limit|_mode|_dir|_order)"
    r"|\w*PerPage|show|lang\w*|currency"
)
_MAX_FILTER_CAPTION_CHARS = 24
_MAX_BUTTON_NAME_CHARS = 29


@dataclass(frozen=True)
class ListingSortControl:
    """A listing's way to sort. `node` is the `<select>`, the menu's button or the first link."""

    node: DomNode
    choices: tuple[SelectablePageOption, ...]
    """Empty for a menu that draws its choices only once it is open."""


def sort_order_of(choice: SelectablePageOption) -> str | None:
    """The order that a choice stands for, such as `price_asc` or `newest`, from its label or else its value."""
    value = choice.node.get("value")
    if not value:
        parameters = added_parameters(choice.node.url or "", choice.node.view.url)
        value = " ".join(map(" ".join, sorted(parameters)))
    for text in (choice.label, value.rpartition("?")[2]):
        key = first_concept_mentioned(("price", "rating", "by_title", "newest", "featured"), text)
        if key in ("price", "by_title"):
            direction = "desc" if _is_descending(choice.label, value) else "asc"
            return f"{key.removeprefix('by_')}_{direction}"
        if key:
            return key
    return None


def _is_descending(label: str, value: str) -> bool:
    if "↓" in label or "↓" in value or mentions_concept("descending", label):
        return True
    if mentions_concept("ascending", label):
        return False
    return mentions_concept("descending", value) or value.startswith("-")


@cached_per_view
def sort_control(view: DomView) -> ListingSortControl | None:
    """The way to sort: a `<select>`, links with a sort parameter, a row of buttons, or a menu, in that order."""
    controls = _listing_controls(view)
    for select in sorted(_selects(view), key=lambda node: not node.shown):
        options = tuple(SelectablePageOption(option.text, option) for option in select.find_all("option"))
        if _is_sort_select(select, options):
            return ListingSortControl(select, options)
    links = [node for node in controls if node.url and _is_sort_link(node)]
    if len(links) > 1:
        return ListingSortControl(links[0], tuple(SelectablePageOption(link.name, link) for link in links))
    if row := _row_of_sort_orders(controls):
        return ListingSortControl(row[0].node, row)
    if menu := _sort_menu(controls):
        return ListingSortControl(menu, ())
    return None


def _is_sort_select(select: DomNode, options: tuple[SelectablePageOption, ...]) -> bool:
    known_orders = set(map(sort_order_of, options)) - {None}
    if len(known_orders) > 1:
        return True
    # The choice of a page size often shares the sorter's markup.
    has_words = len(options) > 1 and not options[-1].label.isdigit()
    return has_words and control_mentions("sort", select) and not mentions_concept("page_size", select.markup_names)


def _is_sort_link(link: DomNode) -> bool:
    _, parameters = path_and_parameters(link.url or "")
    has_sort_key = any(mentions_concept("sort", key) or key in ("order", "o") for key, _ in parameters)
    return has_sort_key and not link.name.isdigit() and sort_order_of(SelectablePageOption(link.name, link)) is not None


def _row_of_sort_orders(controls: list[DomNode]) -> tuple[SelectablePageOption, ...]:
    """Buttons, radios or links built alike, among which are both orders of price."""
    rows: dict[str, list[SelectablePageOption]] = {}
    for node in controls:
        if node.click_target and 0 < len(node.name) < 50 and node.role not in FIELD_ROLES:
            rows.setdefault(node.tag_path, []).append(SelectablePageOption(node.name, node))
    for row in rows.values():
        if {"price_asc", "price_desc"} <= set(map(sort_order_of, row)):
            return tuple(filter(sort_order_of, row))
    return ()


def _sort_menu(controls: list[DomNode]) -> DomNode | None:
    """A custom list that shows the present order, or else a button that is named after sorting."""
    menus = [node for node in controls if node.shown and node.role in ("combobox", "button")]
    for menu in menus:
        if menu.role == "combobox" and sort_order_of(SelectablePageOption(menu.name, menu)):
            return menu
    for menu in menus:
        if control_mentions("sort", menu) or markup_mentions("sort", menu, up=2):
            return menu
    return None


@cached_per_view
def filter_groups(view: DomView) -> list[ChoiceControlGroup]:
    """The listing's filters, each with its caption and its choices, whether they are shown or folded away."""
    sorting = _sorting_nodes(view)
    filter_choices = []
    other_controls = []
    selects = []
    for node in _listing_controls(view):
        if node in sorting or _in_contact_or_login_form(node):
            continue
        if _is_filter_choice(node):
            filter_choices.append(node)
        else:
            other_controls.append(node)
        if node.tag == "select":
            selects.append(node)
    groups = group_by_caption(filter_choices) + _groups_captioned_as_filters(other_controls)
    for select in selects:
        group = group_of_select(select)
        if not _is_page_size(select, group) and (filter_kind(group) or markup_mentions("filter", select, up=4)):
            groups.append(group)
    return [group for group in groups if group.choices and not mentions_concept("sort", group.caption)]


def _sorting_nodes(view: DomView) -> set[DomNode]:
    sorter = sort_control(view)
    if sorter is None:
        return set()
    return {sorter.node} | {choice.node for choice in sorter.choices}


def _is_filter_choice(control: DomNode) -> bool:
    """Whether the control is a filter's value by its own markup, whatever its caption."""
    if control.role in ("checkbox", "radio", "switch", "menuitemcheckbox"):
        has_other_purpose = mentions_concept("compare", control.name) or is_only_concept("view_mode", control.name)
        return control.get("aria-hidden") != "true" and not has_other_purpose
    if is_pager(control) or control.tag in ("select", "summary", "input"):
        return False
    if control.url:
        return _is_filter_link(control, control.url)
    toggles = "aria-pressed" in control.attrs or (control.parent is not None and control.parent.tag == "li")
    return toggles and not is_toggle(control) and markup_mentions("filter", control, up=6)


def _is_filter_link(link: DomNode, url: str) -> bool:
    """Whether it adds a parameter to this page that neither pages nor sorts, and is not a collection of the menu."""
    if has_side_effect(link) or url_names_category(url) or page_key(url) in _menu_page_keys(link.view):
        return False
    added = added_parameters(url, link.view.url)
    return any(not _NON_FILTER_KEY.fullmatch(key) and not mentions_concept("sort", key) for key, _ in added)


def _groups_captioned_as_filters(controls: list[DomNode]) -> list[ChoiceControlGroup]:
    """Plain buttons and links count only under a caption such as "Colour". Under "Type" they lead to collections."""
    plain = [
        node
        for node in controls
        if node.role in ("button", "link")
        and not is_toggle(node)
        and not (is_pager(node) or is_only_concept("apply", node.name))
        and _in_filter_panel(node)
    ]
    groups = []
    for group in group_by_caption(plain):
        is_short_caption = len(group.caption) <= _MAX_FILTER_CAPTION_CHARS
        if len(group.choices) > 1 and is_short_caption and filter_kind(group) not in (None, "type"):
            groups.append(group)
    return groups


def _in_filter_panel(control: DomNode) -> bool:
    """Whether an element around it is named after filters, or starts with a heading such as "Filter by"."""
    if markup_mentions("filter", control, up=5):
        return True
    for ancestor in control.self_and_ancestors(5):
        for child in ancestor.children[:2]:
            if child.role == "heading" and child.tag != "h1" and mentions_concept("filter", child.text):
                return True
    return False


@cached_per_view
def price_range_controls(view: DomView) -> list[DomNode]:
    """The sliders or fields that bound the price."""
    return [
        node
        for node in _listing_controls(view)
        if node.role == "slider" or (node.role in ("spinbutton", "textbox") and markup_mentions("price", node, up=2))
    ]


def filter_kind(group: ChoiceControlGroup) -> str | None:
    """Which of `FILTER_KINDS` the group is, by its labels, its caption, or the markup of its first choice."""
    if all(find_prices(choice.label) for choice in group.choices):
        return "price"
    if kind := first_concept_mentioned(FILTER_KINDS, group.caption):
        return kind
    first = group.choices[0].node
    return first_concept_mentioned(FILTER_KINDS, f"{first.get('name')} {first.get('id')}")


def filter_opener(view: DomView) -> DomNode | None:
    """The button, such as "Filters", that opens the panel with all filters."""
    for node in _listing_controls(view):
        is_button = node.shown and node.role == "button" and not node.url
        if is_button and len(node.name) <= _MAX_BUTTON_NAME_CHARS and mentions_concept("filter", node.name):
            return node
    return None


def filter_menus(view: DomView) -> list[DomNode]:
    """Buttons such as "Brand", one for each filter, whose choices are drawn only once they are pressed."""
    menus = []
    for node in _listing_controls(view):
        if not node.shown or node.role not in ("button", "combobox") or node.tag == "select" or node.url:
            continue
        names_filter = len(node.name) <= _MAX_FILTER_CAPTION_CHARS and first_concept_mentioned(FILTER_KINDS, node.name)
        if names_filter and _in_filter_panel(node):
            menus.append(node)
    return menus


def apply_button(control: DomNode) -> DomNode | None:
    """The button that sends the form around a filter or a sort order: one such as "Apply", or else the last."""
    form = control.closest("form")
    if form is None:
        return None
    last_button = None
    for node in form.walk():
        if node.role == "button" and node.shown and node.tag != "summary" and node.get("type") in ("", "submit"):
            if mentions_concept("apply", node.name):
                return node
            last_button = node
    return last_button


def chosen_page_size(view: DomView) -> int | None:
    """How many products a page holds, by the `<select>` in which a shopper can choose that."""
    for select in _selects(view):
        group = group_of_select(select)
        sizes = [choice for choice in group.choices if choice.label.isdecimal()]
        if len(sizes) > 1 and _is_page_size(select, group):
            chosen = next((choice for choice in sizes if choice.is_selected), sizes[0])
            return int(chosen.label)
    return None


def _is_page_size(select: DomNode, group: ChoiceControlGroup) -> bool:
    return mentions_concept("page_size", f"{select.markup_names} {group.caption}")


def next_page_control(view: DomView, number: int) -> DomNode | None:
    """The control that leads to page `number`, which is the one after this."""
    return next(_next_page_candidates(view, number), None)


def _next_page_candidates(view: DomView, number: int) -> Iterator[DomNode]:
    """The controls that may lead to the next page, surest first."""
    cards = main_grid_cards(view)
    grid_start = cards[0].node.index if cards else 0
    controls = list(filter(_is_usable_for_paging, _listing_controls(view)))
    # Those below the start of the grid are tried first.
    controls.sort(key=lambda node: node.index < grid_start)

    yield from (node for node in controls if "next" in node.get("rel").split() and not _skips_pages(node))
    yield from _controls_named_next(controls)
    yield from (node for node in controls if node.text == str(number) and _in_row_of_page_numbers(node))
    yield from (node for node in controls if _names_page(node, number))
    yield from filter(_is_next_arrow, controls)
    yield from (node for node in controls if node.index > grid_start and is_load_more(node))


def _is_usable_for_paging(control: DomNode) -> bool:
    if not control.shown or control.disabled or markup_mentions("carousel", control, up=2):
        return False
    return not any("disabled" in node.get("class").split() for node in control.self_and_ancestors(1))


def _controls_named_next(controls: list[DomNode]) -> list[DomNode]:
    named = []
    for node in controls:
        says_next = len(node.name) <= _MAX_BUTTON_NAME_CHARS and mentions_concept("next", node.name)
        if says_next and not mentions_concept("carousel", node.name) and not _skips_pages(node):
            named.append(node)
    # Where several say "next", the one that leads where a numbered link does is the next page's.
    numbered_urls = {node.url for node in controls if node.url and node.text.isdecimal()}
    return sorted(named, key=lambda node: node.url not in numbered_urls)


def _names_page(control: DomNode, number: int) -> bool:
    """As "Page 2" does."""
    return mentions_concept("pagination", control.name) and strip_concept("pagination", control.name) == str(number)


def _is_next_arrow(control: DomNode) -> bool:
    return control.name in _NEXT_ARROWS or (not control.name and markup_mentions("next", control, up=1))


def _skips_pages(control: DomNode) -> bool:
    """Whether it leads to the next group of pages, or to the last."""
    is_ellipsis = control.text.strip("[] ") in ("…", "...")
    return is_ellipsis or mentions_concept("page_jump", f"{control.name} {control.get('title')}")


def is_load_more(control: DomNode) -> bool:
    """Whether it loads more products. A filter's "Show more" does not."""
    return (
        len(control.name) < 50
        and control_mentions("load_more", control)
        and not markup_mentions("filter", control, up=5)
    )


def is_pager(control: DomNode) -> bool:
    """Whether it is a page's number, or leads to the next page."""
    if control.text.isdigit() and _in_row_of_page_numbers(control):
        return True
    return control.name in _NEXT_ARROWS or is_only_concept("next", control.name) or "next" in control.get("rel")


def _in_row_of_page_numbers(control: DomNode) -> bool:
    """Such a row has the number 1 and another, which tells it from a row of sizes or of products a page."""
    for row in control.self_and_ancestors(3):
        if len(row.text) < 120 and re.search(r"(?<!\d)1\D", row.text) and len(re.findall(r"\d", row.text)) > 1:
            return not markup_mentions("filter", control, up=3)
    return False


def _listing_controls(view: DomView) -> list[DomNode]:
    """The controls between header and footer, without those of breadcrumbs, cards and cookie notices."""
    trail = breadcrumbs(view)
    controls = []
    for node in controls_in_region(view, "main"):
        in_trail = trail is not None and node in trail
        if not (in_trail or in_card(node) or _in_consent_notice(node)):
            controls.append(node)
    return controls


def _selects(view: DomView) -> list[DomNode]:
    return [node for node in _listing_controls(view) if node.tag == "select"]


def _in_consent_notice(control: DomNode) -> bool:
    return control.role in ("checkbox", "switch") and markup_mentions("cookies", control, up=6)


def _in_contact_or_login_form(control: DomNode) -> bool:
    form = control.closest("form")
    # Some frameworks wrap the whole page in one form.
    if form is None or form.end - form.index >= 200:
        return False
    return any(node.tag == "textarea" or node.get("type") in ("email", "password") for node in form.walk())


@cached_per_view
def _menu_page_keys(view: DomView) -> set[str]:
    return {page_key(node.url) for node in controls_in_region(view, "header") if node.url}
