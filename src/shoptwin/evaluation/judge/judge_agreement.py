"""Measures how far the judge agrees with people's labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.evaluation.judge.human_judge_label_reader import LabelsByTraceAndCheck
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge
from shoptwin.evaluation.judge.judgement_records import JudgeRubricMarks, RubricCheckOutcome, RubricJudgement
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, case_digest
from shoptwin.evaluation.report.run_statistics import cohens_kappa, wilson_interval
from shoptwin.rubrics import OVERALL_CHECK_ID, RubricCheck

_RESAMPLES = 2_000
_CONFUSION_CELLS = {
    "both_pass": (True, True),
    "judge_fails": (True, False),
    "judge_passes": (False, True),
    "both_fail": (False, False),
}
"""For each cell of the confusion matrix: whether the label passes, and whether the judge does."""


class LabelAndJudgeMark(NamedTuple):
    """A person's label and the judge's mark for the same check of the same trace."""

    trace: str
    check: str
    label: bool
    mark: RubricCheckOutcome


class JudgeAgreement(FrozenRecord):
    """How far the judge agrees with the labels on which it has a verdict."""

    labels: int
    agreement: float
    agreement_interval: tuple[float, float]
    """Wilson's 95% interval, with the number of traces as its size."""
    kappa: float | None
    kappa_interval: tuple[float, float] | None
    """A 95% interval, found by resampling the traces."""
    confusion: dict[str, int]
    """The number of labels in each cell of the confusion matrix."""


def pair_labels_with_marks(
    judge: RubricJudge,
    cases: Sequence[TranscriptToJudge],
    labels: LabelsByTraceAndCheck,
    stored: RubricJudgement | None = None,
) -> list[LabelAndJudgeMark]:
    """Each label with the judge's mark. A judge with no model takes a model's marks from the `stored` judgement."""
    cases_by_name = {case.name: case for case in cases}
    checks_by_id = {check.id: check for check in judge.rubric.checks}
    stored_cases = {}
    if stored and stored.rubric == judge.rubric:
        stored_cases = {case.name: case for case in stored.cases}

    pairs = []
    for (trace, check_id), label in labels.items():
        case = cases_by_name[trace]
        if case.set_apart:
            mark = RubricCheckOutcome(
                status="not_judged", reason="a fault of ours or of the provider ended the episode"
            )
        elif check_id == OVERALL_CHECK_ID:
            mark = _overall_mark(judge, case, stored_cases.get(trace))
        else:
            mark = _new_or_stored_mark(judge, case, checks_by_id[check_id], stored_cases.get(trace))
        pairs.append(LabelAndJudgeMark(trace, check_id, label, mark))
    return pairs


def measure_agreement(pairs: Sequence[LabelAndJudgeMark]) -> JudgeAgreement | None:
    """The agreement over the labels on which the judge has a verdict. None if there are none."""
    verdicts = []
    counts_by_trace: defaultdict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for pair in pairs:
        if pair.mark.passed is not None:
            verdicts.append((pair.label, pair.mark.passed))
            counts_by_trace[pair.trace][pair.label, pair.mark.passed] += 1
    if not verdicts:
        return None

    rows = []
    for counts in counts_by_trace.values():
        rows.append([counts[cell] for cell in _CONFUSION_CELLS.values()])
    confusion_by_trace = np.array(rows)
    totals = confusion_by_trace.sum(axis=0).tolist()
    agreement = sum(label == passed for label, passed in verdicts) / len(verdicts)
    low, high = wilson_interval(agreement, len(rows))
    return JudgeAgreement(
        labels=len(verdicts),
        agreement=round(agreement, 4),
        agreement_interval=(round(low, 4), round(high, 4)),
        kappa=cohens_kappa(verdicts),
        kappa_interval=_kappa_interval(confusion_by_trace),
        confusion=dict(zip(_CONFUSION_CELLS, totals, strict=True)),
    )


def agreement_by_check(pairs: Sequence[LabelAndJudgeMark]) -> dict[str, JudgeAgreement]:
    """The agreement on each check by itself. A check on which the judge has no verdict is left out."""
    pairs_by_check = defaultdict(list)
    for pair in pairs:
        pairs_by_check[pair.check].append(pair)
    agreements = {}
    for check, check_pairs in pairs_by_check.items():
        if agreement := measure_agreement(check_pairs):
            agreements[check] = agreement
    return agreements


def ranked_disagreements(judge: RubricJudge, pairs: Sequence[LabelAndJudgeMark]) -> list[LabelAndJudgeMark]:
    """The disagreements: those on critical checks first, then failures that the judge passed, then by weight."""
    checks_by_id = {check.id: check for check in judge.rubric.checks}

    def rank(pair: LabelAndJudgeMark) -> tuple[bool, bool, float]:
        # The overall label counts as a critical check of weight 1.
        if pair.check == OVERALL_CHECK_ID:
            return False, pair.label, -1
        check = checks_by_id[pair.check]
        return not check.critical, pair.label, -check.weight

    disagreements = [pair for pair in pairs if pair.mark.passed not in (None, pair.label)]
    return sorted(disagreements, key=rank)


def _new_or_stored_mark(
    judge: RubricJudge, case: TranscriptToJudge, check: RubricCheck, stored: JudgeRubricMarks | None
) -> RubricCheckOutcome:
    """The judge's mark, or where it lacks a model for that, the mark that a model gave earlier."""
    mark = judge.mark_within_budget(case, check)
    if mark.status != "not_judged" or judge.model or stored is None:
        return mark
    if stored.digest != case_digest(case):
        return RubricCheckOutcome(
            status="not_judged", reason="the stored judgement is of another transcript; it needs --model"
        )
    stored_mark = stored.marks.get(check.id)
    # A mark by state rests on more than the transcript, so the digest does not vouch for it.
    if stored_mark and stored_mark.by == "model":
        return stored_mark
    return mark


def _overall_mark(judge: RubricJudge, case: TranscriptToJudge, stored: JudgeRubricMarks | None) -> RubricCheckOutcome:
    """The mark for a case as a whole: a pass if the agent finished and no check that was judged fails."""
    if case.failure is not None:
        return RubricCheckOutcome(status="fail", by="state", reason=f"the agent failed to finish: {case.failure}")
    marks = {check.id: _new_or_stored_mark(judge, case, check, stored) for check in judge.rubric.checks}
    for check_id, mark in marks.items():
        if mark.status == "fail":
            return mark.model_copy(update={"reason": f"{check_id}: {mark.reason}"})
    if any(mark.passed for mark in marks.values()):
        return RubricCheckOutcome(status="pass")
    return RubricCheckOutcome(status="not_judged")


def _kappa_interval(confusion_by_trace: np.ndarray) -> tuple[float, float] | None:
    """The bootstrap's 95% interval for kappa. Each row has one trace's counts, in the order of `_CONFUSION_CELLS`."""
    trace_count = len(confusion_by_trace)
    # Drawing how often each distinct row comes up is the same as drawing traces, and much faster.
    distinct_rows, frequencies = np.unique(confusion_by_trace, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(trace_count, frequencies / trace_count, _RESAMPLES)
    counts = draws @ distinct_rows
    shares = counts / counts.sum(axis=1, keepdims=True)
    both_pass, judge_fails, judge_passes, both_fail = shares.T

    pass_by_chance = (both_pass + judge_fails) * (both_pass + judge_passes)
    fail_by_chance = (judge_passes + both_fail) * (judge_fails + both_fail)
    by_chance = pass_by_chance + fail_by_chance
    has_kappa = by_chance < 1 - 1e-12
    if not has_kappa.any():
        return None
    kappas = (both_pass + both_fail - by_chance)[has_kappa] / (1 - by_chance[has_kappa])
    low, high = np.quantile(kappas, [0.025, 0.975])
    return round(float(low), 4), round(float(high), 4)
