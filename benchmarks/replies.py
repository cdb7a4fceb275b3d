"""Grades labelled replies, and counts how many are misgraded with an `Answer:` line, and without one.

    python -m benchmarks.replies [FILE…] [--show]

A line of a FILE has a task's `check` (null if it asks no question and can be done), a reply's `body`, the `line` that
its writer would end it with, and whether it is `right`. Without a FILE, the replies beside this program are read.
"""

import json
from collections import Counter
from pathlib import Path

from pydantic import TypeAdapter

from benchmarks.harness import benchmark_parser
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_checks import NoSideEffectsCheck, TaskCheck
from shoptwin.taskgen.task_grading import FinalAnswer, grade, needs_answer_line_request

REPLIES = Path(__file__).with_name("replies.jsonl")
_MISGRADED = {"misgraded with the line", "right ones failed", "wrong ones passed"}


def read_replies(path):
    """The labelled replies of a JSONL file."""
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def faults_of(reply):
    """Grade a reply with its `Answer:` line and without, and yield the name of each count that it adds to."""
    checks = [NoSideEffectsCheck()]
    if reply["check"]:
        checks = [TypeAdapter(TaskCheck).validate_python(reply["check"])]

    def passes(text):
        return grade(checks, CommerceState(), FinalAnswer(answer=text)).success

    if passes(f"{reply['body']}\n\n{reply['line']}") != reply["right"]:
        yield "misgraded with the line"
    # A task that asks nothing is decided by the cart, and the body's label says nothing about that.
    if reply["check"] is None and not reply["right"]:
        return
    yield "without the line, right" if reply["right"] else "without the line, wrong"
    is_asked_back = needs_answer_line_request(checks, FinalAnswer(answer=reply["body"]))
    final_text = reply["body"]
    if is_asked_back:
        yield "asked back"
        final_text = reply["line"]
    if passes(final_text) != reply["right"]:
        yield "right ones failed" if reply["right"] else "wrong ones passed"
    if reply["right"] and not passes(reply["body"]):
        yield "right ones failed where nobody can be asked"


def main():
    """Print how many replies fall under each heading."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[REPLIES])
    parser.add_argument("--show", action="store_true", help="print each misgraded reply")
    options = parser.parse_args()
    counts = Counter()
    for path in options.files:
        for reply in read_replies(path):
            faults = list(faults_of(reply))
            counts.update(["replies", *faults])
            if options.show and _MISGRADED.intersection(faults):
                print(faults, json.dumps(reply, ensure_ascii=False))
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
