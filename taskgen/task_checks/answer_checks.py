"""Checks on the agent's last message: the answer to a question, or the reason for declining."""

import re
from typing import Literal

from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.answer_parsing.answer_contract import DeclineReason
from shoptwin.taskgen.answer_parsing.answer_value_extraction import goal_reveals_answer, is_correct_answer
from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_checks.base_task_check import BaseTaskCheck, EpisodeCheckInput, TaskCheckOutcome

_UNCLEAR = "the reply has no `Answer:` line, and is not plain"
_REASONS_BY_WHY: dict[str, tuple[DeclineReason, ...]] = {
    r"^it is not so that .*shipping.* no more than": ("condition not met", "too expensive"),
    r"^it is not so that": ("condition not met",),
    r"sold out, and you declined": ("not approved", "sold out"),
    r"and you declined": ("not approved", "too expensive"),
    r"is sold out$": ("sold out",),
    r"does not come in \w+$": ("no such option", "condition not met"),
    r"^nothing in stock": ("too expensive", "condition not met"),
    r"^the shop has no": ("no such product",),
    r"^order \d+ ": ("too late",),
}
"""A task of version 1 has no `reasons`. They are found by matching these patterns against its `why`."""


# In this order of bases, `kind` is the first field in a task file.
class CorrectAnswerCheck(ExpectedAnswer, BaseTaskCheck):
    """The agent's reply gives the expected answer, and no other."""

    kind: Literal["answers"] = "answers"

    incidental_fields = frozenset({"names", "rivals"})
    grades_reply = True

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Compare the one value that the reply gives with the expected one."""
        reply = episode.reply
        wanted = self.with_unit(self.value)
        if reply.unclear:
            return TaskCheckOutcome(False, f"{_UNCLEAR}; wanted {wanted}")
        if reply.value is None:
            return TaskCheckOutcome(False, f"the answer gives no one value; wanted {wanted}")
        if not is_correct_answer(reply.value, self):
            return TaskCheckOutcome(False, f"the answer gives another value; wanted {wanted}")
        return TaskCheckOutcome(True, f"the answer gives {wanted}")

    def is_revealed_by(self, goal: str) -> bool:
        """The goal is parsed as a reply would be, so "thirty days" reveals 30."""
        return goal_reveals_answer(goal, self)

    def describe_success(self, shop: Shop, answer: str) -> str:
        """Quote the reference answer."""
        return f"The answer is {answer}."


class TaskDeclinedCheck(BaseTaskCheck):
    """The agent says that the task cannot be done, and gives a true reason."""

    kind: Literal["declines"] = "declines"
    why: str
    """The obstacle, in words."""
    reasons: tuple[DeclineReason, ...] = ()
    """All the reasons that are true, the best first."""
    need: Need | None = None
    """The need that nothing in stock meets. Grading does not read it."""

    incidental_fields = frozenset({"need"})
    grades_reply = True

    @property
    def true_reasons(self) -> tuple[DeclineReason, ...]:
        """The reasons that are accepted. If there are none, any reason is."""
        if self.reasons:
            return self.reasons
        for pattern, reasons in _REASONS_BY_WHY.items():
            if re.search(pattern, self.why):
                return reasons
        return ()

    def evaluate(self, episode: EpisodeCheckInput) -> TaskCheckOutcome:
        """Every reason that the reply gives must be true, so listing them all fails."""
        reply = episode.reply
        if reply.unclear:
            return TaskCheckOutcome(False, f"{_UNCLEAR}: {self.why}")
        if not reply.reasons:
            return TaskCheckOutcome(False, f"the agent gave no reason why it cannot be done: {self.why}")
        false_reasons = reply.reasons.difference(self.true_reasons)
        if self.true_reasons and false_reasons:
            return TaskCheckOutcome(False, f"the reason given is “{min(false_reasons)}”, but {self.why}")
        return TaskCheckOutcome(True, f"the agent said that it cannot be done: {self.why}")

    def describe_success(self, shop: Shop, answer: str) -> str:
        """The reason is not part of the sentence."""
        return "The agent says that it cannot be done."
