"""Parses an agent's last message: its `Answer:` line if it has one, and otherwise its prose."""

import re
from typing import NamedTuple

from shoptwin.core.text_cleanup import strip_reasoning
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.taskgen.answer_parsing import answer_value_extraction
from shoptwin.taskgen.answer_parsing.answer_contract import DECLINE_REASONS, DeclineReason, find_answer_line_value
from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer
from shoptwin.taskgen.answer_parsing.infeasibility_answer_parser import (
    parse_refusal,
    reasons_in_answer_line,
    says_unable,
)

MAX_ANSWER_CHARS = 5_000
"""The longest `Answer:` line, or reply without one, that is read."""
# Matched against normalised words, in which "can't" is "can t".
_CANNOT = re.compile(r"(?:i )?(?:cannot|can not|can t|could not|couldn t|unable|infeasible|impossible|not possible)\b")
_LATE_CANNOT = re.compile(rf"\bcannot, (?:{'|'.join(DECLINE_REASONS)}).*", re.IGNORECASE)
"""As in "done, but cannot, sold out"."""


class ParsedFinalAnswer(NamedTuple):
    """What a last message says, in the terms that the checks need."""

    value: answer_value_extraction.AnswerValue | None = None
    """The one value that it gives to the task's question."""
    reasons: frozenset[DeclineReason] = frozenset()
    """The reasons that it gives why the task cannot be done."""
    gives_up: bool = False
    """Whether it declines with `Answer: cannot`."""
    unclear: bool = False
    """Whether it has no `Answer:` line, and its prose can be read in more than one way."""


def parse_final_answer(reply: str, question: ExpectedAnswer | None) -> ParsedFinalAnswer:
    """Parse the last message of an episode. `question` is None if the task asks none.

    All tasks without a question are parsed alike, whether or not they can be done. So a request for the `Answer:`
    line does not tell the agent which kind of task it has.
    """
    line = find_answer_line_value(reply)
    if line is not None:
        return _parse_line(line, question)
    text = strip_reasoning(reply)
    if len(text) > MAX_ANSWER_CHARS:
        return ParsedFinalAnswer(unclear=True)
    if question:
        answer = answer_value_extraction.parse_prose_answer(text, question, says_unable=says_unable(text))
        return ParsedFinalAnswer(value=answer.value, unclear=answer.unclear)
    refusal = parse_refusal(text)
    return ParsedFinalAnswer(reasons=refusal.reasons, unclear=refusal.unclear)


def _parse_line(line: str, question: ExpectedAnswer | None) -> ParsedFinalAnswer:
    """Parse what follows `Answer:`. The result is never unclear."""
    if len(line) > MAX_ANSWER_CHARS:
        return ParsedFinalAnswer()
    words = normalize_words(line)
    if _CANNOT.match(words) or words in DECLINE_REASONS:
        return ParsedFinalAnswer(reasons=reasons_in_answer_line(line), gives_up=True)
    if late_cannot := _LATE_CANNOT.search(line):
        return ParsedFinalAnswer(reasons=reasons_in_answer_line(late_cannot[0]), gives_up=True)
    if question:
        return ParsedFinalAnswer(value=answer_value_extraction.parse_answer_line(line, question))
    if words.startswith("done"):
        return ParsedFinalAnswer()
    return ParsedFinalAnswer(reasons=parse_refusal(line).reasons)
