"""The steps for an order that has been placed: finding it, cancelling it, ordering it again and returning a part."""

from collections.abc import Iterable

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.driver import shopping_action_intents
from shoptwin.driver.element_actions import DriverSteps, ImpossiblePageIntentError, click, find_same_node
from shoptwin.driver.menu_and_footer_navigation import follow_footer_link
from shoptwin.driver.page_reading.page_regions import controls_in_region
from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept, normalize_words
from shoptwin.driver.purchase_page_steps import fill_and_submit_form, visible_fields


def open_order(view: DomView, intent: shopping_action_intents.ViewPastOrderIntent) -> DriverSteps:
    """Open an order from the list of a shopper who is signed in, or else by the form that looks one up."""
    view = yield from follow_footer_link(view, _last_link_to_orders, "way to the orders")
    for node in controls_in_region(view, "main"):
        if node.url and node.shown and node.text == intent.number:
            return (yield from click(node, "order"))
    number_field = _first_shown_mentioning("order_number", visible_fields(view))
    if number_field is None:
        raise ImpossiblePageIntentError("found no field for an order's number")
    view = yield PageAction("fill", number_field, intent.number)
    return (yield from fill_and_submit_form(view, {"email": intent.email}))


def click_control_for(view: DomView, concept: str) -> DriverSteps:
    """Click the first control between header and footer whose name mentions a concept, such as `reorder`."""
    control = _first_shown_mentioning(concept, controls_in_region(view, "main"))
    return click(control, f"way to {concept.replace('_', ' ')}")


def return_item(view: DomView, intent: shopping_action_intents.ReturnItemIntent) -> DriverSteps:
    """From an order's page, fill in and send the form for returns."""
    view = yield from click_control_for(view, "send_back")
    title = normalize_words(intent.title)
    legend = _with_shortest_text(node for node in view.all("legend") if normalize_words(node.text).startswith(title))
    if legend is None or legend.parent is None:
        raise ImpossiblePageIntentError(f"found no {intent.title!r} to send back")
    line_options = legend.parent.find_all("option")
    choices = {"quantity": next((node for node in line_options if node.text == str(intent.quantity)), None)}
    if intent.exchange_for is not None:
        ending = " " + " / ".join(intent.exchange_for.values())
        choices["exchange"] = _with_shortest_text(
            node for node in line_options if mentions_concept("exchange", node.text) and node.text.endswith(ending)
        )
    choices["reason"] = next((node for node in view.all("option") if node.get("value") == intent.reason), None)
    for what, option in choices.items():
        select = option.closest("select") if option else None
        if option is None or select is None:
            raise ImpossiblePageIntentError(f"found no such {what} on the form for returns")
        view = yield PageAction("select", find_same_node(select, view) or select, option.text)
    return (yield from fill_and_submit_form(view, {}))


def _last_link_to_orders(view: DomView) -> DomNode | None:
    return _first_shown_mentioning("orders", reversed(view.controls))


def _first_shown_mentioning(concept: str, controls: Iterable[DomNode]) -> DomNode | None:
    for control in controls:
        if control.shown and mentions_concept(concept, control.name):
            return control
    return None


def _with_shortest_text(nodes: Iterable[DomNode]) -> DomNode | None:
    """Of several that match a title, the shortest is the title itself and not a longer one that includes it."""
    return min(nodes, key=lambda node: len(node.text), default=None)
