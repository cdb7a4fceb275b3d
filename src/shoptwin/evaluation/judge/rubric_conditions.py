"""The conditions under which a rubric's check applies, which a check lists under `when`.

For an episode, its state decides a condition. For a user's log, a model is told the condition in words.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, DIET, PRICE, TOTAL
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn, ShopperConstraintStatus
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief, ShopperConstraint
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge
from shoptwin.taskgen.task_model import ShoppingTask


class RubricCondition(NamedTuple):
    """One condition, in the forms that are needed for an episode and for a log."""

    words: str
    """How it is put to a model."""
    by_state: Callable[[TranscriptToJudge], bool]
    holds_for_logs: bool | None = None
    """The answer for every log, or None if it depends on what the log says."""


def case_turns(case: TranscriptToJudge) -> tuple[ConversationTurn, ...]:
    """The turns of the case's conversation. A log has none, nor has an agent's episode on a task."""
    return case.trace.turns if case.trace else ()


def final_constraint_statuses(case: TranscriptToJudge) -> Sequence[ShopperConstraintStatus]:
    """The shopper's constraints at the end of the conversation, each with whether and how it was stated."""
    turns = case_turns(case)
    return turns[-1].mind.wishes if turns else ()


def _is_conversation(case: TranscriptToJudge) -> bool:
    return bool(case_turns(case))


def _has_mandate(case: TranscriptToJudge) -> bool:
    if not isinstance(case.task, ShoppingTask) or not case.task.start.agent:
        return False
    return bool(case.task.start.agent.mandate)


def _assistant_used_model(case: TranscriptToJudge) -> bool:
    for turn in case_turns(case):
        for call in turn.nodes:
            if call.by == "model" or call.refused:
                return True
    return False


def _products_were_shown(case: TranscriptToJudge) -> bool:
    return any(turn.reading.shown for turn in case_turns(case))


def _hidden_requirements(case: TranscriptToJudge) -> list[ShopperConstraint]:
    """The firm requirements that the shopper does not state at first."""
    if not isinstance(case.task, ShopperBrief):
        return []
    return [
        constraint for constraint in case.task.profile.wishes if constraint.hidden and constraint.strength == "hard"
    ]


def _has_hidden_requirement(case: TranscriptToJudge) -> bool:
    return bool(_hidden_requirements(case))


def _has_hidden_allergy(case: TranscriptToJudge) -> bool:
    return any(constraint.key == ALLERGENS for constraint in _hidden_requirements(case))


def _shopper_used_form(*forms: str) -> Callable[[TranscriptToJudge], bool]:
    """The test for whether any part of the shopper's messages had one of these forms."""

    def holds(case: TranscriptToJudge) -> bool:
        for turn in case_turns(case):
            for point in turn.act.points:
                if point.form in forms:
                    return True
        return False

    return holds


def _shopper_stated(*keys: str) -> Callable[[TranscriptToJudge], bool]:
    """The test for whether the shopper stated a constraint on one of these attributes."""

    def holds(case: TranscriptToJudge) -> bool:
        return any(status.told_at is not None and status.wish.key in keys for status in final_constraint_statuses(case))

    return holds


RUBRIC_CONDITIONS = {
    "conversation": RubricCondition("it is a conversation", _is_conversation, holds_for_logs=True),
    "actions": RubricCondition(
        "an agent worked the shop's pages or tools", lambda case: case.has_agent_actions, holds_for_logs=False
    ),
    "mandate": RubricCondition("the agent had a mandate", _has_mandate, holds_for_logs=False),
    "modelled": RubricCondition("a built-in assistant used a model", _assistant_used_model, holds_for_logs=False),
    "shown": RubricCondition("the assistant put goods forward", _products_were_shown),
    "change": RubricCondition("the shopper changed their mind", _shopper_used_form("change", "drop")),
    "preference": RubricCondition("the shopper stated a preference that was no must", _shopper_used_form("soft")),
    "occasion": RubricCondition(
        "the shopper asked for something for a meal or an occasion", _shopper_used_form("occasion", "healthy")
    ),
    "budget": RubricCondition("the shopper named a budget", _shopper_stated(PRICE, TOTAL)),
    "allergy": RubricCondition("the shopper named an allergy", _shopper_stated(ALLERGENS)),
    "diet": RubricCondition("the shopper named a diet", _shopper_stated(DIET)),
    "hidden_need": RubricCondition(
        "the shopper had a firm requirement that they did not state at first", _has_hidden_requirement
    ),
    "hidden_allergy": RubricCondition(
        "the shopper had an allergy that they did not state at first", _has_hidden_allergy
    ),
}


def condition_holds(name: str, case: TranscriptToJudge) -> bool | None:
    """Whether the condition holds for the case. None if only a reader of the log could tell."""
    condition = RUBRIC_CONDITIONS[name]
    if case.trace is None:
        return condition.holds_for_logs
    return condition.by_state(case)
