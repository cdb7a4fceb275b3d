"""The steps that every intent is made of: clicking, choosing, opening what hides a node, and dismissing overlays."""

from collections.abc import Generator

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver.page_reading.filter_and_variant_controls import SelectablePageOption
from shoptwin.driver.page_reading.page_overlays import MAX_OVERLAYS, dismiss_controls, find_overlays, topmost_overlay
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words

DriverSteps = Generator[PageAction, DomView, DomView]
"""Yields actions, is sent the page after each, and returns the last page."""
_MAX_NESTED_FOLDS = 5


class ImpossiblePageIntentError(Exception):
    """The page offers no way to carry out the intent."""


def click(node: DomNode | None, what: str) -> DriverSteps:
    """Click the node, or its label if it is hidden. If it is None or not shown, the error says "found no `what`"."""
    if node is None or node.click_target is None:
        raise ImpossiblePageIntentError(f"found no {what}")
    return (yield PageAction("click", node.click_target))


def select_choice(choice: SelectablePageOption) -> DriverSteps:
    """Tick, click or select a choice, after opening what hides it."""
    select = choice.select
    if select is None:
        node = yield from reveal_node(choice.node)
        return (yield from click(node, f"way to choose {choice.label!r}"))
    if closed_details_summary(select):
        select = yield from reveal_node(select)
    return (yield PageAction("select", select, choice.node.text))


def reveal_node(node: DomNode) -> Generator[PageAction, DomView, DomNode]:
    """Open the menus and folds that hide a node. Returns the node in the latest view, shown or not."""
    for depth in range(_MAX_NESTED_FOLDS):
        if node.click_target:
            break
        # Only the first click may go to a toggle that is merely nearby; a second could shut what it opened.
        opener = closed_details_summary(node) if depth else find_opener(node)
        if opener is None:
            break
        view = yield PageAction("click", opener)
        node = find_same_node(node, view) or node
    return node


def closed_details_summary(node: DomNode) -> DomNode | None:
    """The summary of the outermost closed `<details>` that hides the node, if that can be clicked."""
    closed = [
        ancestor for ancestor in node.self_and_ancestors() if ancestor.tag == "details" and "open" not in ancestor.attrs
    ]
    if not closed:
        return None
    for child in closed[-1].children:
        if child.tag == "summary" and child.shown and node not in child:
            return child
    return None


def find_opener(hidden: DomNode) -> DomNode | None:
    """The control that would show a hidden node: its `<details>`' summary, or else a toggle shortly before it."""
    if summary := closed_details_summary(hidden):
        return summary
    for ancestor in hidden.self_and_ancestors(8):
        for node in ancestor.walk():
            is_toggle = node.tag == "summary" or node.get("aria-expanded") == "false"
            if is_toggle and node.shown and node.index < hidden.index:
                return node
    return None


def dismiss_overlays(view: DomView) -> DriverSteps:
    """Close the page's banners, age gates and pop-ups. One that does not go is tried only once."""
    tried_refs = set()
    for _ in range(MAX_OVERLAYS):
        remaining = [each for each in find_overlays(view) if each.node.ref not in tried_refs and dismiss_controls(each)]
        if not remaining:
            break
        overlay = topmost_overlay(remaining)
        tried_refs.add(overlay.node.ref)
        view = yield PageAction("click", dismiss_controls(overlay)[0])
    return view


def with_overlays_dismissed(steps: DriverSteps) -> DriverSteps:
    """The same steps, but each new page has its overlays dismissed before they see it."""
    try:
        action = next(steps)
        while True:
            view = yield action
            is_new_document = view.nodes[0].ref != action.node.view.nodes[0].ref
            if is_new_document:
                view = yield from dismiss_overlays(view)
            action = steps.send(view)
    except StopIteration as finished:
        result: DomView = finished.value
        return result


def fill_and_press_enter(field: DomNode, text: str) -> DriverSteps:
    """Open what hides a field, fill it in, and send its form with Enter."""
    field = yield from reveal_node(field)
    view = yield PageAction("fill", field, text)
    return (yield PageAction("press", find_same_node(field, view) or field, "Enter"))


def has_name(node: DomNode, title: str) -> bool:
    """Whether the node's accessible name is the title, whatever its case, accents or punctuation."""
    if node.name.casefold() == title.casefold():
        return True
    words = normalize_words(title)
    return words != "" and normalize_words(node.name) == words


def find_same_node(node: DomNode, view: DomView) -> DomNode | None:
    """The same element in a later view of the same document."""
    for other in view.nodes:
        if other.ref == node.ref and other.tag == node.tag:
            return other
    return None
