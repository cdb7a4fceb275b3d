"""The `oracle` agent on pages. It knows a task's intents and its answer, and finds its own way through the pages."""

from collections.abc import Callable

from shoptwin.agents.scripted_page_agent import (
    PageAgentSteps,
    ScriptedPageAgent,
    answer_action,
    infeasible_action,
    message_action,
)
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.driver.intent_to_page_actions import perform_intents
from shoptwin.taskgen.task_model import ShoppingTask


def oracle_policy(task: ShoppingTask) -> ScriptedPageAgent:
    """A policy that carries out the task's stored solution, and then gives its answer."""

    def solve(goal: str, view: DomView) -> PageAgentSteps:
        yield from perform_intents(task.solution, view)
        return answer_action(task.answer)

    return ScriptedPageAgent(solve, oracle_failure_handler(task))


def oracle_failure_handler(task: ShoppingTask) -> Callable[[ImpossiblePageIntentError], str]:
    """The function that gives the oracle's last action when the driver fails."""
    # Giving up would pass for the right answer to a request that cannot be met.
    if any(check.kind == "declines" for check in task.checks):
        return lambda failure: message_action("")
    return infeasible_action
