"""The oracle: it knows the task's intents, and finds its way by the observation like any other agent."""

from typing import Any

from explorer.driver.moves import DriverError, Steps
from explorer.driver.steps import perform_all
from explorer.page.actions import Action
from explorer.page.snapshot import view_from_snapshot
from explorer.page.view import View
from taskgen.model import Task

_VERBS = {"click": "click", "hover": "hover", "fill": "fill", "select": "select_option", "press": "press"}
_MAX_RETRIES = 3


class Oracle:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._steps: Steps | None = None
        self._last: Action | None = None
        self._retries = 0

    def __call__(self, observation: dict[str, Any]) -> str:
        view = view_of(observation)
        if (
            self._last
            and self._retries < _MAX_RETRIES
            and _never_landed(self._last, view, observation["last_action_error"])
        ):
            self._retries += 1
            return _code(self._last)
        self._retries = 0
        try:
            if self._steps is None:
                self._steps = perform_all(self._task.solution, view)
                self._last = next(self._steps)
            else:
                self._last = self._steps.send(view)
        except StopIteration:
            return f"send_msg_to_user({self._task.answer!r})"
        except DriverError as error:
            # That would pass for the right answer to a request that cannot be met.
            if any(check.kind == "declines" for check in self._task.checks):
                return "send_msg_to_user('')"
            return f"report_infeasible({str(error)!r})"
        return _code(self._last)


def view_of(observation: dict[str, Any]) -> View:
    nodes = observation["axtree_object"]["nodes"]
    exposed = {node.get("backendDOMNodeId", 0) for node in nodes if not node.get("ignored")}
    return view_from_snapshot(observation["dom_object"], exposed=exposed)


def _never_landed(action: Action, view: View, error: str) -> bool:
    """BrowserGym gives an action half a second. On a busy machine that can pass before it starts."""
    same_page = view.nodes[0].ref == action.node.view.nodes[0].ref
    return error.startswith("TimeoutError") and same_page and "performing click action" not in error


def _code(action: Action) -> str:
    arguments = [action.node.get("bid")] + ([] if action.verb in ("click", "hover") else [action.text])
    return f"{_VERBS[action.verb]}({', '.join(map(repr, arguments))})"
