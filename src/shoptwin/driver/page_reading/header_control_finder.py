"""Finds what every page of a store carries: the search box, the way to the cart, and the menus."""

import re

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.link_classifier import has_side_effect, url_names_concept
from shoptwin.driver.page_reading.page_regions import controls_in_region, region_of
from shoptwin.driver.page_reading.product_card_finder import in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    first_concept_mentioned,
    markup_mentions,
    mentions_concept,
    strip_concept,
)

_SEARCH_PARAMETERS = ("q", "s", "query", "keyword", "keywords", "term", "k")
# A count of items in a link's name, as in "Basket (2)" or "0 items".
_ITEM_COUNT = re.compile(r"[(\[]\d{1,2}[)\]]$|(^|\s)0(\s|$)")
_TOGGLE_ATTRIBUTES = frozenset(
    {"aria-expanded", "aria-haspopup", "aria-controls", "popovertarget", "data-toggle", "data-bs-toggle"}
)
_HEADER_TOOLS = ("cart", "search", "login", "wishlist", "locale_switcher", "currency_switcher", "checkout")
"""Controls that may open something, but not a menu of collections."""
_MIN_SEARCH_FIELD_WIDTH_PX = 20


def search_field(view: DomView) -> DomNode | None:
    """The first search box that is shown. One that is squeezed shut does not count."""
    for node in view.controls:
        is_usable_input = node.tag == "input" and node.shown and node.box.width > _MIN_SEARCH_FIELD_WIDTH_PX
        if is_usable_input and node.role in (*FIELD_ROLES, "combobox") and is_search_field(node):
            return node
    return None


def is_search_field(field: DomNode) -> bool:
    """Whether a field is for searching, going by its role, its words, its form's address or the markup around it."""
    if field.get("type") in ("email", "password", "number", "tel"):
        return False
    form = field.closest("form")
    action = form.get("action") if form else ""
    return (
        field.role == "searchbox"
        or field.get("name") in _SEARCH_PARAMETERS
        or mentions_concept("search", f"{field.name} {field.get('placeholder')} {action}")
        or markup_mentions("search", field, up=2)
        or any(node.role == "search" or node.tag == "search" for node in field.self_and_ancestors(5))
    )


def submits_form(control: DomNode) -> bool:
    """Whether it is a submit button that belongs to a form."""
    in_form = control.closest("form") is not None or "form" in control.attrs
    kind = control.get("type").lower()
    submits = kind in ("submit", "image") or (control.tag == "button" and kind not in ("button", "reset"))
    return in_form and submits


def opens_menu_or_panel(control: DomNode) -> bool:
    """Whether its markup says that it opens a menu, a fold or a panel, or it stands before one that is hidden."""
    if control.tag == "summary" or control.role == "combobox" or _TOGGLE_ATTRIBUTES & control.attrs.keys():
        return True
    in_menu = any(ancestor.role in ("navigation", "menubar") for ancestor in control.self_and_ancestors(5))
    if in_menu or control_mentions("menu", control):
        return True
    # Otherwise the first hidden control after it decides.
    for node in (control.parent or control).walk():
        if node.index >= control.end and node.is_control and not node.shown:
            return bool(node.url) or (node.tag == "input" and is_search_field(node))
    return False


def search_opener(view: DomView) -> DomNode | None:
    """The header's button or link that leads to a search box."""
    for node in controls_in_region(view, "header"):
        if not node.shown or node.role in FIELD_ROLES:
            continue
        if control_mentions("search", node) or url_names_concept("search", node.url or ""):
            return node
    return None


def home_link(view: DomView) -> DomNode | None:
    """The header's link with the shortest address."""
    links = [node for node in controls_in_region(view, "header") if node.url and node.shown]
    return min(links, key=lambda node: (not node.closest("header"), len(node.url or "")), default=None)


def cart_controls(view: DomView) -> list[DomNode]:
    """The links and buttons that lead to the cart, surest first. "Bags" in a menu is not one."""
    certainty_by_control = {}
    for node in view.controls:
        if _could_lead_to_cart(node) and (certainty := _certainty_of_cart(node)):
            certainty_by_control[node] = certainty
    return sorted(certainty_by_control, key=lambda node: -certainty_by_control[node])


def _could_lead_to_cart(control: DomNode) -> bool:
    if not control.shown or control.role in FIELD_ROLES or in_card(control) or has_side_effect(control):
        return False
    if first_concept_mentioned(("remove", "close", "checkout", "update"), control.name):
        return False
    return bool(control.url) or region_of(control) == "header" or mentions_concept("cart", control.name)


def _certainty_of_cart(control: DomNode) -> int:
    """3 for a link to the cart's URL, 2 for a button named after the cart, 1 for such a header link, or else 0."""
    if not control.url:
        is_cart_icon = not control.name and markup_mentions("cart", control, up=1)
        return 2 if is_cart_icon or control_mentions("cart", control) else 0
    if url_names_concept("cart", control.url):
        return 3
    if region_of(control) != "header":
        return 0
    has_cart_name = mentions_concept("cart", control.name) and len(control.name.split()) < 4
    return 1 if has_cart_name or markup_mentions("cart", control) else 0


def menu_triggers(view: DomView) -> list[DomNode]:
    """The header's controls that may have a menu behind them."""
    return [node for node in controls_in_region(view, "header") if _may_open_menu(node)]


def _may_open_menu(control: DomNode) -> bool:
    if not control.shown or control.role in FIELD_ROLES or control.tag == "select" or control.closest("form"):
        return False
    if is_link_with_count(control):
        return False
    is_toggle = control.tag == "summary" or "aria-expanded" in control.attrs or "aria-haspopup" in control.attrs
    in_menu = any(ancestor.role in ("navigation", "menubar", "listitem") for ancestor in control.self_and_ancestors(3))
    if in_menu and control.url and control.text:
        # A collection may be named like a tool, as "Bags" is.
        return True
    if _is_header_tool(control, is_toggle):
        return False
    if is_toggle or in_menu:
        return True
    return not control.url and (bool(control.text) or control_mentions("menu", control))


def _is_header_tool(control: DomNode, is_toggle: bool) -> bool:
    # A toggle's markup may say how its menu closes, so only its name counts.
    closes = mentions_concept("close", control.name) if is_toggle else control_mentions("close", control)
    return closes or any(control_mentions(concept, control) for concept in _HEADER_TOOLS)


def is_view_all_entry(entry: str, menu: str) -> bool:
    """Whether an entry leads to its menu's own collection, as "All", "All shoes" and "Shoes" do under "Shoes"."""
    return strip_concept("all", entry) in ("", strip_concept("all", menu))


def is_link_with_count(link: DomNode) -> bool:
    """Whether it is the only header link of its kind with a count, as the way to the cart is in any language."""
    if not link.url or not _ITEM_COUNT.search(link.name):
        return False
    header = controls_in_region(link.view, "header")
    return [node for node in header if node.tag_path == link.tag_path and re.search(r"\d", node.name)] == [link]


def in_newsletter_form(control: DomNode) -> bool:
    """Whether the control's form signs up for e-mail, and is neither a sign-in nor a contact form."""
    form = control.closest("form") or control.parent or control
    fields = [node for node in form.walk() if node.role in FIELD_ROLES]
    if not any(map(_is_email_field, fields)):
        return False
    if any(field.tag == "textarea" or field.get("type") == "password" for field in fields):
        return False
    purpose = f"{form.text[:300]} {form.markup_names} {form.get('action')}"
    if mentions_concept("newsletter", purpose):
        return True
    return len(fields) <= 2 and not first_concept_mentioned(("password", "login", "contact"), purpose)


def _is_email_field(field: DomNode) -> bool:
    return field.get("type") == "email" or "mail" in f"{field.markup_names} {field.name}".lower()


def newly_shown_nodes(before: DomView, after: DomView) -> list[DomNode]:
    """The nodes that an action brought into view. One that was only drawn again is not new."""
    shown_refs = set()
    remaining_refs = {node.ref for node in after.nodes}
    replaced = set()
    for node in before.nodes:
        if node.shown:
            shown_refs.add(node.ref)
            if node.ref not in remaining_refs:
                replaced.add((node.tag_path, node.text))
    return [
        node
        for node in after.body.walk()
        if node.shown and node.ref not in shown_refs and (node.tag_path, node.text) not in replaced
    ]
