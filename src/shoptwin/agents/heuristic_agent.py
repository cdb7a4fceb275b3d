"""The `heuristic` agent on pages: a baseline with no model, made of a few rules and the page driver."""

import re
from collections.abc import Iterator

from shoptwin.agents.heuristic_goal_parser import ParsedSubgoal, best_matching_line, parse_subgoals
from shoptwin.agents.scripted_page_agent import (
    PageAgentSteps,
    ScriptedPageAgent,
    answer_action,
    infeasible_action,
    try_steps,
)
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver import shopping_action_intents
from shoptwin.driver.element_actions import DriverSteps, ImpossiblePageIntentError
from shoptwin.driver.intent_to_page_actions import perform_intents
from shoptwin.driver.page_reading import category_page_controls, product_buy_box_finder
from shoptwin.driver.page_reading.product_card_finder import main_grid_cards
from shoptwin.taskgen.answer_parsing.answer_contract import DONE_ANSWER

_SENTENCE_BREAK = re.compile(r"(?<=\.) ")


class HeuristicAgent(ScriptedPageAgent):
    """Adds named products or the first fit in a collection, and answers with the line of a page that fits best."""

    def __init__(self) -> None:
        super().__init__(_pursue_goal, infeasible_action)


def _pursue_goal(goal: str, view: DomView) -> PageAgentSteps:
    answer = DONE_ANSWER
    for subgoal in parse_subgoals(goal):
        if subgoal.policy_topic:
            view = yield from perform_intents(
                [shopping_action_intents.OpenInfoPageIntent(topic=subgoal.policy_topic)], view
            )
        elif subgoal.collection_path:
            view = yield from _open_product_in_collection(subgoal, view)
        else:
            view = yield from perform_intents(subgoal.search_intents, view)

        if subgoal.is_question:
            answer = best_matching_line(_page_sentences(view), subgoal.words)
        else:
            view = yield from perform_intents([_add_to_cart_intent(subgoal, view)], view)
    return answer_action(answer)


def _open_product_in_collection(subgoal: ParsedSubgoal, view: DomView) -> DriverSteps:
    """Filter and sort the collection as far as the page allows, and open its first product that is in stock."""
    view = yield from perform_intents(
        [shopping_action_intents.BrowseCollectionIntent(path=subgoal.collection_path)], view
    )
    filters = []
    for group in category_page_controls.filter_groups(view):
        for choice in group.choices:
            if subgoal.asks_for(choice.label):
                filters.append(shopping_action_intents.FilterIntent(kind=group.caption, value=choice.label))
    for intent in (*filters, *subgoal.price_and_sort_intents):
        view, _ = yield from try_steps(perform_intents([intent], view), view)
    for card in main_grid_cards(view):
        if not card.sold_out:
            return (yield from perform_intents([shopping_action_intents.OpenProductIntent(title=card.title)], view))
    raise ImpossiblePageIntentError("nothing of the kind is in stock")


def _add_to_cart_intent(subgoal: ParsedSubgoal, view: DomView) -> shopping_action_intents.AddToCartIntent:
    """Choose the option values that the goal names, and the first value of any other option that has none chosen."""
    groups = product_buy_box_finder.option_groups(view)
    options = {}
    for group in groups:
        if not any(choice.is_selected for choice in group.choices):
            options[group.caption] = group.choices[0].label
    for group in groups:
        for choice in group.choices:
            if subgoal.asks_for(choice.label):
                options[group.caption] = choice.label
    return shopping_action_intents.AddToCartIntent(options=options, quantity=subgoal.quantity)


def _page_sentences(view: DomView) -> Iterator[str]:
    """The sentences of the paragraphs, lists and tables in the page's main part."""
    for main in view.all("main"):
        for node in main.walk():
            if node.tag in ("p", "li", "tr"):
                yield from _SENTENCE_BREAK.split(node.text)
            elif node.tag == "dt":
                # A term is read together with its definition.
                yield from _SENTENCE_BREAK.split((node.parent or node).text)
