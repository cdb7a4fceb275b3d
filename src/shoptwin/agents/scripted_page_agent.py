"""Turns the page driver's steps into a policy, which reads only observations and uses only BrowserGym's actions."""

from collections.abc import Callable, Generator
from typing import TypeVar

from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_actions import PageAction, PageActionVerb
from shoptwin.driver.element_actions import ImpossiblePageIntentError
from shoptwin.envs.base_env import VIEW_OBSERVATION, Observation
from shoptwin.envs.derived_observations import add_derived_observations
from shoptwin.taskgen.answer_parsing.answer_contract import format_answer_line

PageAgentSteps = Generator[PageAction, DomView, str]
"""Yields actions on the page and is sent the page after each. It returns the action that ends the episode."""
BROWSERGYM_ACTION_NAMES: dict[PageActionVerb, str] = {
    "click": "click",
    "hover": "hover",
    "fill": "fill",
    "select": "select_option",
    "press": "press",
}
"""BrowserGym's action for each of the driver's verbs."""
T = TypeVar("T")
_MAX_RETRIES = 3


class ScriptedPageAgent:
    """A policy for one episode that advances a generator of page actions by one action at each observation."""

    def __init__(
        self,
        start_steps: Callable[[str, DomView], PageAgentSteps],
        on_failure: Callable[[ImpossiblePageIntentError], str],
    ) -> None:
        """`start_steps` takes the goal and the first page. `on_failure` gives the last action if the driver fails."""
        self._start_steps = start_steps
        self._on_failure = on_failure
        self._steps: PageAgentSteps | None = None
        self._last_action: PageAction | None = None
        self._retries = 0

    def __call__(self, observation: Observation) -> str:
        view = add_derived_observations(observation, [VIEW_OBSERVATION])[VIEW_OBSERVATION]
        error = observation["last_action_error"]
        if self._last_action and self._retries < _MAX_RETRIES and _timed_out_unstarted(self._last_action, view, error):
            self._retries += 1
            return _browsergym_action(self._last_action)
        self._retries = 0
        try:
            if self._steps is None:
                self._steps = self._start_steps(observation["goal"], view)
                self._last_action = next(self._steps)
            else:
                self._last_action = self._steps.send(view)
        except StopIteration as finished:
            return str(finished.value)
        except ImpossiblePageIntentError as failure:
            return self._on_failure(failure)
        return _browsergym_action(self._last_action)


def try_steps(
    attempt: Generator[PageAction, DomView, T], view: DomView
) -> Generator[PageAction, DomView, tuple[DomView, T | None]]:
    """Carry out steps that may fail. Returns the page that they ended on, and their result, or None if they failed."""
    try:
        view = yield next(attempt)
        while True:
            view = yield attempt.send(view)
    except StopIteration as finished:
        return view, finished.value
    except ImpossiblePageIntentError:
        return view, None


def message_action(text: str) -> str:
    """The action that sends the shopper a message."""
    return f"send_msg_to_user({text!r})"


def answer_action(value: str) -> str:
    """The action that ends a task with `Answer: VALUE`."""
    return message_action(format_answer_line(value))


def infeasible_action(failure: ImpossiblePageIntentError) -> str:
    """The action that gives a task up, with the driver's failure as the reason."""
    return f"report_infeasible({str(failure)!r})"


def _timed_out_unstarted(action: PageAction, view: DomView, error: str) -> bool:
    """Whether the action timed out before it had any effect, so that it is safe to repeat.

    Stock BrowserGym gives an action half a second. On a busy machine that can pass before it starts.
    """
    is_same_page = view.nodes[0].ref == action.node.view.nodes[0].ref
    return error.startswith("TimeoutError") and is_same_page and "performing click action" not in error


def _browsergym_action(action: PageAction) -> str:
    """The action as BrowserGym's code, such as `fill('12', 'mug')`."""
    arguments = [repr(action.node.get("bid"))]
    if action.verb not in ("click", "hover"):
        arguments.append(repr(action.text))
    return f"{BROWSERGYM_ACTION_NAMES[action.verb]}({', '.join(arguments)})"
