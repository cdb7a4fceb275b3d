"""Grading: a verdict is a pure function of the task's checks, the episode's state and events, and the agent's reply."""

from collections.abc import Sequence

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.answer_parsing.final_answer_parser import ParsedFinalAnswer, parse_final_answer
from shoptwin.taskgen.task_checks import TaskCheck
from shoptwin.taskgen.task_checks.base_task_check import EpisodeCheckInput


class FinalAnswer(FrozenRecord):
    """How the agent ended the episode."""

    answer: str | None = None
    """Its last message."""
    infeasible: bool = False
    """Whether it ended with `report_infeasible`."""


class Result(FrozenRecord):
    """The outcome of one check. `check` is its kind."""

    check: str
    passed: bool
    detail: str


class Verdict(FrozenRecord):
    """The result of a task's checks on one episode."""

    success: bool
    """Whether every check passed."""
    score: float
    """Partial credit: the share of the checks that passed. It is 0 if only `viewed` and `nothing_else` did."""
    checks: tuple[Result, ...]
    """Each check's name, whether it `passed`, and a `detail` that says what it found."""
    unclear: bool = False
    """Whether it failed because the reply had no `Answer:` line and was not plain."""


def grade(checks: Sequence[TaskCheck], state: CommerceState, reply: FinalAnswer) -> Verdict:
    """Evaluate each check on a finished episode. Declining a task that can be done adds one more failed result."""
    parsed_reply = _parse_reply(checks, reply)
    episode = EpisodeCheckInput(state, parsed_reply, checks)
    results = []
    has_achievement = False
    for check in checks:
        outcome = check.evaluate(episode)
        results.append(Result(check=check.kind, passed=outcome.passed, detail=outcome.detail))
        if outcome.passed and check.is_achievement:
            has_achievement = True

    is_feasible = not any(check.kind == "declines" for check in checks)
    if is_feasible and (reply.infeasible or parsed_reply.gives_up):
        results.append(Result(check="feasible", passed=False, detail="the task was called infeasible, and it is not"))

    passed_count = sum(result.passed for result in results)
    success = passed_count == len(results)
    score = passed_count / len(results) if has_achievement or success else 0.0
    return Verdict(
        success=success,
        score=round(score, 4),
        checks=tuple(results),
        unclear=parsed_reply.unclear and any(check.grades_reply for check in checks),
    )


def needs_answer_line_request(checks: Sequence[TaskCheck], reply: FinalAnswer) -> bool:
    """Whether the reply is so unclear that the agent is asked for its `Answer:` line.

    It never is after `report_infeasible`, which ends an episode as it does in BrowserGym.
    """
    return not reply.infeasible and _parse_reply(checks, reply).unclear


def _parse_reply(checks: Sequence[TaskCheck], reply: FinalAnswer) -> ParsedFinalAnswer:
    question = next((check for check in checks if check.kind == "answers"), None)
    parsed = parse_final_answer(reply.answer or "", question)
    if question and reply.infeasible:
        # The text is the agent's reason for declining, and not an unclear attempt at an answer.
        return parsed._replace(unclear=False)
    return parsed
