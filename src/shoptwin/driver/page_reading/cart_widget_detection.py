"""Finds the cart's panel, its quantity steppers, and whether it holds a product."""

from typing import NamedTuple

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.header_control_finder import newly_shown_nodes
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_regions import main_text
from shoptwin.driver.page_reading.shopping_term_lexicon import markup_mentions, mentions_concept, normalize_words

_MIN_PANEL_HEIGHT_PX = 150
_MIN_PANEL_SHARE_OF_SCREEN = 0.06
_TITLE_PREFIX_CHARS = 20


class QuantityStepper(NamedTuple):
    """A quantity that is changed by two buttons, with no field to type it in."""

    minus: DomNode
    number: int
    plus: DomNode


def stepper_around(node: DomNode) -> QuantityStepper | None:
    """The stepper that the node is a part of: a number alone between two buttons."""
    for ancestor in node.self_and_ancestors(3):
        parts = [part for part in ancestor.walk() if part.shown and (part.role == "button" or _is_bare_number(part))]
        if [part.role == "button" for part in parts] == [True, False, True]:
            minus, number, plus = parts
            return QuantityStepper(minus, int(number.text), plus)
    return None


def opened_cart_panel(before: DomView, after: DomView, title: str) -> DomNode | None:
    """The panel that an action opened over the page to show the cart. A toast or a sticky bar is too low to be one."""
    min_area = after.viewport.area * _MIN_PANEL_SHARE_OF_SCREEN
    for node in newly_shown_nodes(before, after):
        if _floats_over_page(node) and _shows_cart(node, title):
            panel = _without_backdrop(node)
            if panel.box.height >= _MIN_PANEL_HEIGHT_PX and panel.box.area > min_area:
                return panel
    return None


def hidden_cart_panel(view: DomView) -> DomNode | None:
    """A hidden drawer or dialog that is named after the cart, as themes keep ready for when something is added."""
    for node in view.body.walk():
        if node.attrs and not node.shown and markup_mentions("cart", node) and not node.is_control:
            is_panel = node.role == "dialog" or mentions_concept("panel", node.markup_names)
            if is_panel and any(part.is_control for part in node.walk()):
                return node
    return None


def cart_holds_product(cart: DomView, title: str) -> bool:
    """Whether the cart's page names the product. An empty cart may name it too, among those recently seen."""
    is_empty = any(len(line) < 80 and mentions_concept("empty_cart", line) for line in main_text(cart).splitlines())
    return mentions_product(cart.body, title) and not is_empty


def mentions_product(node: DomNode, title: str) -> bool:
    """Whether the node's text has the start of the title, since carts cut long titles short."""
    return normalize_words(title)[:_TITLE_PREFIX_CHARS] in normalize_words(node.text)


def _is_bare_number(node: DomNode) -> bool:
    return node.tag == TEXT_TAG and node.text.isdecimal() and len(node.text) < 5 and not node.closest("button")


def _floats_over_page(node: DomNode) -> bool:
    if node.tag == TEXT_TAG:
        return False
    is_fixed = any(ancestor.style.get("position") == "fixed" for ancestor in node.self_and_ancestors(2))
    return is_fixed or node.style.get("position") == "absolute" or node.role == "dialog"


def _shows_cart(node: DomNode, title: str) -> bool:
    controls = [part for part in node.walk() if part.is_control and part.shown]
    if not controls:
        return False
    return any(map(_leads_to_cart_or_checkout, controls)) or mentions_product(node, title)


def _leads_to_cart_or_checkout(control: DomNode) -> bool:
    if mentions_concept("add_to_cart", control.name):
        return False
    return (
        mentions_concept("checkout", control.name)
        or mentions_concept("cart", control.name)
        or url_names_concept("cart", control.url or "")
    )


def _without_backdrop(node: DomNode) -> DomNode:
    """The panel itself, inside a wrapper that covers the screen. It has all of the wrapper's text."""
    candidates = [part for part in node.walk() if part.shown and part.text == node.text and part.box.area]
    for candidate in candidates:
        if candidate.box.width < node.view.viewport.width * 0.9:
            return candidate
    return min(candidates, key=lambda part: part.box.area, default=node)
