"""The oracle: it knows the task's intents and its answer, and not the way through the pages."""

from explorer.driver.steps import perform_all
from explorer.page.view import View
from shoptwin.agents.driving import Driven, Errand, giving_up, saying
from taskgen.model import Task


def oracle(task: Task) -> Driven:
    def errand(goal: str, view: View) -> Errand:
        yield from perform_all(task.solution, view)
        return saying(task.answer)

    # Giving up would pass for the right answer to a request that cannot be met.
    refusable = any(check.kind == "declines" for check in task.checks)
    return Driven(errand, (lambda failure: saying("")) if refusable else giving_up)
