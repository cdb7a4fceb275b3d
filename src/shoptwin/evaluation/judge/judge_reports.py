"""Writes the pages of a judgement and of a calibration."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from shoptwin.core.atomic_files import refuse_non_report_file, write_atomically
from shoptwin.evaluation.judge.judge_agreement import (
    LabelAndJudgeMark,
    agreement_by_check,
    measure_agreement,
    ranked_disagreements,
)
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge
from shoptwin.evaluation.judge.judge_input_loader import JudgeInput
from shoptwin.evaluation.judge.judgement_records import JudgeRubricMarks, RubricJudgement
from shoptwin.evaluation.judge.rubric_judge import RubricJudge
from shoptwin.evaluation.judge.transcript_label_matching import TranscriptMatchedHumanLabels
from shoptwin.evaluation.report.report_page_renderer import write_page

_MAX_CASES_SHOWN = 300
_MAX_DISAGREEMENTS_SHOWN = 50


class _JudgeReportCase(NamedTuple):
    """A case as the judgement's page lists it."""

    case: TranscriptToJudge
    judgement: JudgeRubricMarks
    score: float | None


def write_judgement(
    judgement: RubricJudgement, cases: Sequence[TranscriptToJudge], path: Path, labelling: Path
) -> None:
    """Write the judgement as JSON at `path`, and its page beside that, with a link to the `labelling` page."""
    scored = []
    for case, judged in zip(cases, judgement.cases, strict=True):
        scored.append(_JudgeReportCase(case, judged, judged.score(judgement.rubric.checks)))
    # The worst first, and those without a score last.
    scored.sort(key=lambda row: inf if row.score is None else row.score)
    context = {"judgement": judgement, "scored": scored[:_MAX_CASES_SHOWN], "labelling": labelling.name}
    write_page(path.with_suffix(".html"), "judgement.html.jinja", context)
    write_atomically(path, judgement.model_dump_json() + "\n")


def write_calibration(
    judge: RubricJudge,
    source: JudgeInput,
    labels: TranscriptMatchedHumanLabels,
    pairs: Sequence[LabelAndJudgeMark],
    path: Path,
) -> None:
    """Write the page with the judge's agreement on each check, and its worst disagreements."""
    refuse_non_report_file(path)
    context = {
        "rubric": judge.rubric,
        "source": source,
        "bound": labels,
        "pairs": pairs,
        "whole": measure_agreement(pairs),
        "checks": agreement_by_check(pairs),
        "worst": ranked_disagreements(judge, pairs)[:_MAX_DISAGREEMENTS_SHOWN],
        "cases": {case.name: case for case in source.cases},
    }
    write_page(path, "calibration.html.jinja", context)
