"""Decides whether a goal was met, from the cart as its page shows it, the answer, and the facts of that side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.page_reading.cart_widget_detection import stepper_around
from shoptwin.driver.page_reading.page_regions import nodes_in_region
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, normalize_words
from shoptwin.evaluation.fidelity.behaviour_comparison.store_ground_truth import GroundTruthProduct, StoreGroundTruth
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import StoreVersusTwinGoal
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_checks import CorrectAnswerCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade

QUESTION_GOAL_FAMILIES = ("price", "count", "policy")
_MAX_LINE_DEPTH = 12
"""How many ancestors of a control are searched for the cart line that it belongs to."""


@dataclass(frozen=True)
class ObservedCartLine:
    """A line of a cart, as it was read from the page."""

    product: GroundTruthProduct
    quantity: int
    words: str
    """The line's normalised text without the title, with a space at each end. It has the chosen options."""


def read_observed_cart(view: DomView, ground_truth: StoreGroundTruth) -> list[ObservedCartLine]:
    """Read the lines of a cart's page.

    A line is the smallest part of the page with a product's name and a way to remove it or change how many. A
    product that the page only suggests has neither.
    """
    titles = [(_padded_words(product.title), product) for product in ground_truth.products]
    # The longest come first, so that "Big Tea Mug" is not taken for "Tea Mug".
    titles.sort(key=lambda entry: -len(entry[0]))
    lines_by_element: dict[DomNode, ObservedCartLine] = {}
    for node in nodes_in_region(view, "main"):
        if _is_line_control(node) and (found := _line_around(node, titles)):
            element, line = found
            lines_by_element[element] = line

    # A control in the cart's summary leads up to an element that holds all the lines.
    innermost = [element for element in lines_by_element if not _contains_another(element, lines_by_element)]
    lines = []
    for element in innermost:
        line = lines_by_element[element]
        row_quantity = _quantity_in(_row_around(element, innermost))
        lines.append(replace(line, quantity=max(line.quantity, row_quantity)))
    return lines


def is_goal_met(
    goal: StoreVersusTwinGoal, ground_truth: StoreGroundTruth, cart: Sequence[ObservedCartLine], answer: str
) -> bool:
    """Whether the answer is right for a question, or for any other goal, the cart holds just what it asks for."""
    if goal.family in QUESTION_GOAL_FAMILIES:
        check = _answer_check(goal, ground_truth)
        return check is not None and grade([check], CommerceState(), FinalAnswer(answer=answer)).success
    if any(line.quantity != goal.quantity for line in cart):
        return False
    if goal.family in ("variant", "option") and any(_padded_words(goal.value) not in line.words for line in cart):
        return False
    if goal.titles:
        in_cart = sorted(normalize_words(line.product.title) for line in cart)
        return in_cart == sorted(map(normalize_words, goal.titles))
    if len(cart) != 1:
        return False
    collection = ground_truth.products_in(goal.shelf)
    same_title = [product for product in collection if product.title == cart[0].product.title]
    return any(_fits_goal(product, goal, collection) for product in same_title)


def _fits_goal(
    product: GroundTruthProduct, goal: StoreVersusTwinGoal, collection: Sequence[GroundTruthProduct]
) -> bool:
    """Whether a product of the collection is a right choice for a goal that names no product."""
    if goal.family == "option":
        return product.comes_in(goal.value)
    if goal.family == "budget":
        return product.price is not None and product.price <= Decimal(goal.value)
    prices = [other.price for other in collection if other.available and other.price]
    if goal.family == "cheapest":
        return product.price == min(prices, default=None)
    return product.price == max(prices, default=None)


def _answer_check(goal: StoreVersusTwinGoal, ground_truth: StoreGroundTruth) -> CorrectAnswerCheck | None:
    """The check for a question's answer on this side. None if the right answer there is not known."""
    if goal.family == "count":
        count = len(ground_truth.products_in(goal.shelf))
        return CorrectAnswerCheck(form="measure", value=str(count), unit="products")
    if goal.family == "policy":
        days = ground_truth.policy_days.get(goal.value)
        if days is None:
            return None
        return CorrectAnswerCheck(form="days", value=str(days), upper_end=goal.value == "shipping")
    price = ground_truth.by_title[normalize_words(goal.titles[0])].price
    if price is None:
        return None
    return CorrectAnswerCheck(form="money", value=str(price), unit=ground_truth.currency, names=goal.titles)


def _padded_words(text: str) -> str:
    """The normalised text with a space at each end, so that `in` matches only whole words."""
    return f" {normalize_words(text)} "


def _is_line_control(node: DomNode) -> bool:
    """Whether the node is a visible control that removes a line or holds its quantity."""
    if not node.is_control or not node.shown:
        return False
    return _holds_quantity(node) or control_mentions("remove", node)


def _line_around(
    control: DomNode, titles: Sequence[tuple[str, GroundTruthProduct]]
) -> tuple[DomNode, ObservedCartLine] | None:
    """The nearest element around the control that shows one of the titles, and the cart line that it is."""
    for element in control.self_and_ancestors(_MAX_LINE_DEPTH):
        texts = [node.value for node in element.walk() if node.tag == TEXT_TAG and node.shown]
        words = _padded_words(" ".join(texts))
        for title, product in titles:
            if title in words:
                return element, ObservedCartLine(product, _quantity_in(element), words.replace(title, " ", 1))
    return None


def _contains_another(element: DomNode, elements: Iterable[DomNode]) -> bool:
    return any(other is not element and other in element for other in elements)


def _row_around(element: DomNode, line_elements: list[DomNode]) -> DomNode:
    """The table row or list item that holds only this line, or else the element itself.

    The name and the button that removes it may share a cell, with the quantity in the next.
    """
    row = element.closest("tr", "li")
    if row and sum(other in row for other in line_elements) == 1:
        return row
    return element


def _holds_quantity(node: DomNode) -> bool:
    is_field = node.role in FIELD_ROLES or node.tag == "select"
    return is_field and _shown_value(node).isdecimal()


def _shown_value(field: DomNode) -> str:
    for node in field.walk():
        if node.tag == "option" and node.selected:
            return node.text.strip()
    return field.value.strip()


def _quantity_in(element: DomNode) -> int:
    """The number in a field of the element, or else one that stands alone between two buttons, or else 1."""
    for node in element.walk():
        if node.shown and _holds_quantity(node):
            return int(_shown_value(node))
    for node in element.walk():
        if node.role == "button" and (stepper := stepper_around(node)):
            return stepper.number
    return 1
