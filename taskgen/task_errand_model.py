"""`Errand`: one thing that a shopper wants, with its checks, its solution, and right and wrong attempts at it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from shoptwin.driver.shopping_action_intents import Intent
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_checks import TaskCheck

ShopStateTransition = Callable[[CommerceState], CommerceState]


class NoTaskError(Exception):
    """Raised by a family when its random choices, or the shop, allow no fair task. The family is then called again."""

    def __init__(self, why: str = "nothing in the shop fits", rule: str = "infeasible_filter") -> None:
        """`rule` names the kind of problem, for counting the problems in a model's drafts."""
        super().__init__(why)
        self.rule = rule


@dataclass(frozen=True)
class SimulatedErrandOutcome:
    """What an agent might do about an errand, as changes to the shop's state and a reply. It needs no pages."""

    steps: tuple[ShopStateTransition, ...] = ()
    answer: str | None = None


@dataclass(frozen=True)
class Errand:
    """One part of a task: its wording, its checks, its solution, and outcomes to test the checks with."""

    wish: str
    """An imperative clause, in lower case and without a full stop. Empty if the goal need not mention it."""
    checks: tuple[TaskCheck, ...]
    solution: tuple[Intent, ...]
    correct: SimulatedErrandOutcome
    """The attempt that has the same outcome as `solution`."""
    near_misses: Mapping[str, SimulatedErrandOutcome] = field(default_factory=dict)
    """Attempts with one thing wrong, by name. The checks must reject each."""
    alternatives: tuple[SimulatedErrandOutcome, ...] = ()
    """Other correct attempts. The checks must accept each."""
    lead: str = ""
    """Whole sentences to put before the wish."""
    note: str = ""
    """Whole sentences to put after the wish."""
    required_terms: tuple[str, ...] = ()
    """What the goal must mention to say what the checks require."""
    evidence: tuple[str, ...] = ()
    """Texts that must be on the pages that the solution opens."""
    targets: tuple[str, ...] = ()
    """The handles of the products that it accepts or asks about."""
    constraints: int = 1
    """How many conditions it sets. This and `distractors` go into the task's difficulty."""
    distractors: int = 0
    """How many wrong products, orders, codes or answers an agent could choose."""

    def but(self, **changes: Any) -> "Errand":
        """A copy with these fields changed."""
        return replace(self, **changes)

    def with_near_misses(self, **attempts: SimulatedErrandOutcome) -> "Errand":
        """A copy with these near misses added. Each replaces any that has the same name."""
        return replace(self, near_misses={**self.near_misses, **attempts})


def have_distinct_targets(errands: Sequence[Errand]) -> bool:
    """Whether no product is a target of two of the errands."""
    targets: list[str] = []
    for errand in errands:
        targets += errand.targets
    return len(set(targets)) == len(targets)


def attempt_with_steps(*steps: ShopStateTransition) -> SimulatedErrandOutcome:
    """An attempt that changes the shop's state, and gives no answer."""
    return SimulatedErrandOutcome(steps=steps)


def attempt_with_answer(answer: str) -> SimulatedErrandOutcome:
    """An attempt that only replies, and changes nothing in the shop."""
    return SimulatedErrandOutcome(answer=answer)


def apply_attempts(state: CommerceState, *attempts: SimulatedErrandOutcome) -> CommerceState:
    """The state after the steps of all the attempts. Raises `ShopRefusedError` if the shop refuses a step."""
    for attempt in attempts:
        for step in attempt.steps:
            state = step(state)
    return state
