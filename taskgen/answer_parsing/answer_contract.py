"""The answer contract: what an agent is told to end with, and how that line is written and found."""

import re
from datetime import date
from decimal import Decimal
from typing import Literal, get_args

from shoptwin.core.text_cleanup import strip_reasoning

DeclineReason = Literal[
    "sold out", "no such product", "no such option", "too expensive", "too late", "condition not met", "not approved"
]
DECLINE_REASONS: tuple[DeclineReason, ...] = get_args(DeclineReason)
DONE_ANSWER = "done"
TypedAnswer = str | int | float | Decimal | date

_ANSWER_LINE_FORMS = (
    "`Answer: VALUE` with just the value if I asked a question, and otherwise `Answer: done`, also when you got my"
    " second choice. If you had to leave something out, make it `Answer: cannot, REASON`, where REASON is one of:"
    f" {', '.join(DECLINE_REASONS)}."
)
ANSWER_INSTRUCTION = f"End your final message with one line: {_ANSWER_LINE_FORMS}"
"""Appended to every goal. It is the same for all tasks, so it gives no hint about any of them."""
ANSWER_LINE_REQUEST = f"I could not tell what your answer is. Please send only this line: {_ANSWER_LINE_FORMS}"
"""Sent to an agent whose reply was unclear."""

# At the start of a line, in any case: "> final answer:". Inside a line, only capitalised: "No. **Answer**:".
_ANSWER_MARKER = re.compile(
    r"(?:^[^\w\n]{0,12}(?i:(?:my )?(?:final )?answer)|(?:(?<=\\n)|(?<!\w))(?:Answer|ANSWER))[*_`]{0,3} ?[:：]",
    re.MULTILINE,
)
# Also a backslash followed by "n", and "<br>", which some agents send in place of a line break.
_LINE_BREAK = re.compile(r"\n|\\n|<br ?/?>")


def with_answer_instruction(goal: str) -> str:
    """The goal as an agent receives it, followed by the instruction on how to answer."""
    return f"{goal}\n\n{ANSWER_INSTRUCTION}"


def format_answer_line(value: TypedAnswer) -> str:
    """The `Answer:` line for a value. A number is written with no exponent and no trailing zeros."""
    if isinstance(value, float | Decimal):
        value = format(Decimal(str(value)).normalize(), "f")
    return f"Answer: {' '.join(str(value).split())}"


def format_decline_value(reason: DeclineReason) -> str:
    """The value of the `Answer:` line with which an agent declines a task."""
    return f"cannot, {reason}"


def find_answer_line_value(reply: str) -> str | None:
    """What follows the reply's last `Answer:`, or None if it has none. The value may stand on the next line."""
    text = strip_reasoning(reply)
    markers = list(_ANSWER_MARKER.finditer(text))
    if not markers:
        return None
    lines = _LINE_BREAK.split(text[markers[-1].end() :])
    for line in lines:
        if re.search(r"\w", line):
            return line.strip()
    return ""
