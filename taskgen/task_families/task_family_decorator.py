"""The `family` decorator, which turns a function that makes errands into a family of tasks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shoptwin.taskgen.task_errand_model import Errand
from shoptwin.taskgen.task_model import TaskHorizon
from shoptwin.taskgen.task_random_choices import Draw

TaskFamilyFunction = Callable[[Draw], Errand | Sequence[Errand] | None]


@dataclass(frozen=True)
class TaskFamily:
    """A kind of task: the function that makes its errands, and how often a suite should have it."""

    name: str
    make_errands: TaskFamilyFunction
    horizon: TaskHorizon
    weight: int
    """Its share of a suite, relative to the other families' weights."""


def family(horizon: TaskHorizon = "short", weight: int = 2) -> Callable[[TaskFamilyFunction], TaskFamily]:
    """A decorator that makes a function a task family, under the function's name.

    The function takes a `Draw`, and returns an `Errand` or a list of them. If it returns None or raises `NoTaskError`,
    it is called again. `weight` is how often the family is chosen, relative to the others.
    """
    if horizon not in ("short", "long") or weight < 1:
        raise ValueError('write @family() or @family("long", weight=3), with a weight of 1 or more')

    def decorate(function: TaskFamilyFunction) -> TaskFamily:
        if not re.fullmatch(r"[A-Za-z]\w{0,39}", function.__name__, re.ASCII):
            raise ValueError("a family's name is at most 40 ASCII letters, digits and underscores")
        return TaskFamily(function.__name__, function, horizon, weight)

    return decorate
