"""The pages of a judgement and of a calibration."""

from collections.abc import Sequence
from math import inf
from pathlib import Path

from shopcore.outputs import write_whole
from shoptwin.judge.agreement import Pair, agreement_of, by_check, worst_of
from shoptwin.judge.cases import Case
from shoptwin.judge.judging import Judge
from shoptwin.judge.marks import Judgement, score_of
from shoptwin.report.page import template

_MAX_CASES, _MAX_DISAGREEMENTS = 300, 50


def write_judgement(judgement: Judgement, cases: Sequence[Case], path: Path) -> None:
    """`path` is the JSON file, and the page lies beside it."""
    scored = [
        (case, judged.marks, score_of(judgement.rubric.checks, judged.marks))
        for case, judged in zip(cases, judgement.cases, strict=True)
    ]
    # The worst first, and those without a score last.
    scored.sort(key=lambda each: inf if each[2] is None else each[2])
    page = template("judgement.html.jinja").render(judgement=judgement, scored=scored[:_MAX_CASES])
    write_whole(path, judgement.model_dump_json() + "\n")
    write_whole(path.with_suffix(".html"), page)


def write_calibration(judge: Judge, cases: Sequence[Case], pairs: Sequence[Pair], path: Path) -> None:
    page = template("calibration.html.jinja").render(
        rubric=judge.rubric,
        pairs=pairs,
        whole=agreement_of(pairs),
        checks=by_check(pairs),
        worst=worst_of(judge, pairs)[:_MAX_DISAGREEMENTS],
        cases={case.name: case for case in cases},
    )
    write_whole(path, page)
