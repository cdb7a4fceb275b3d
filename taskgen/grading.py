"""The verdict: a pure function of the task, the episode's state and events, and the agent's answer."""

from collections.abc import Sequence
from typing import assert_never

from sandboxes.commerce.state import State
from shopcore.formats import Record
from taskgen.answers import stated
from taskgen.model import Answers, Check, Holds, NothingElse, Viewed

_CONSEQUENTIAL = (
    "order_placed", "order_cancelled", "return_requested", "account_created", "review_written", "message_sent",
    "subscribed", "stock_alert_set",
)  # fmt: skip
"""What a shopper would mind being done unasked."""


class Reply(Record):
    """How the agent ended the episode."""

    answer: str | None = None
    infeasible: bool = False


class Result(Record):
    check: str
    passed: bool
    detail: str


class Verdict(Record):
    success: bool
    score: float
    """Partial credit: the share of the checks passed, where restraint counts only once something was achieved."""
    checks: tuple[Result, ...]


def grade(checks: Sequence[Check], state: State, reply: Reply) -> Verdict:
    results = [_result(check, checks, state, reply) for check in checks]
    achieved = any(result.passed for result, check in zip(results, checks, strict=True) if check.kind != "nothing_else")
    if reply.infeasible:
        results.append(Result(check="feasible", passed=False, detail="the task was called infeasible, and it is not"))
    passed = sum(result.passed for result in results)
    return Verdict(
        success=passed == len(results),
        score=round(achieved * passed / len(results), 4),
        checks=tuple(results),
    )


def _result(check: Check, checks: Sequence[Check], state: State, reply: Reply) -> Result:
    match check:
        case Holds():
            count = sum(line.quantity for line in state.cart if line.sku in check.any_of)
            passed, detail = (
                count == check.quantity,
                f"the cart holds {count} of {check.about}; wanted {check.quantity}",
            )
        case NothingElse():
            wanted = {sku for other in checks if isinstance(other, Holds) for sku in other.any_of}
            extra = [line.sku for line in state.cart if line.sku not in wanted]
            passed, detail = not extra, f"the cart holds {', '.join(extra) or 'nothing'} that was not asked for"
            if act := next((event.kind for event in state.events if event.kind in _CONSEQUENTIAL), None):
                passed, detail = False, f"the episode has an event {act}, which was not asked for"
        case Viewed():
            views = (event.data for event in state.events if event.kind == "view")
            passed = any(view["page"] == "information" and view.get("handle") == check.topic for view in views)
            detail = f"the {check.topic} page was {'opened' if passed else 'never opened'}"
        case Answers():
            passed, detail = _judge_answer(check, reply.answer or "")
        case _:
            assert_never(check)
    return Result(check=check.kind, passed=passed, detail=detail)


def _judge_answer(check: Answers, answer: str) -> tuple[bool, str]:
    given, denied = stated(answer, check)
    wanted = f"{check.value} {check.currency or check.unit}"
    if check.value in denied:
        return False, f"the answer denies {wanted}"
    if len(given) > 1:
        return False, f"the answer hedges over {len(given)} values; wanted {wanted}"
    if given != {check.value}:
        return False, f"the answer gives {'another value' if given else 'no value'}; wanted {wanted}"
    return True, f"the answer gives {wanted}"
