"""The search problem for the judge's own prompt, which is scored by its agreement with labels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from shoptwin.core.errors import InputError
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.judge.human_judge_label_reader import LabelsByTraceAndCheck
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, case_digest, mark_from_state
from shoptwin.evaluation.prompt_search.prompt_search_problem import (
    PromptEvaluation,
    PromptOptimizationProblem,
    PromptsByName,
)
from shoptwin.rubrics import RubricCheck
from shoptwin.runs.prompt_file import JUDGE_PROMPT_NAME

_MAX_EVIDENCE_CHARS = 3_000


class _HumanLabelledJudgeExample(NamedTuple):
    """One example: a check of a case that needs a model, and whether a person passed it."""

    case: TranscriptToJudge
    check: RubricCheck
    label: bool


def judge_prompt_problem(
    judge: RubricJudge, cases: Sequence[TranscriptToJudge], labels: LabelsByTraceAndCheck
) -> PromptOptimizationProblem:
    """The problem in which an attempt marks one labelled check. Labels that state decides are left out."""
    cases_by_name = {case.name: case for case in cases}
    checks_by_id = {check.id: check for check in judge.rubric.checks}
    examples = {}
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for (trace, check_id), label in labels.items():
        if check_id not in checks_by_id:
            continue
        example = _HumanLabelledJudgeExample(cases_by_name[trace], checks_by_id[check_id], label)
        if mark_from_state(example.case, example.check) is not None:
            continue
        name = f"{check_id} of {trace}"
        examples[name] = example
        # The calls of a node in one conversation go in the same split.
        group = trace.partition("/")[0] if example.case.call else trace
        groups[group].append(name)
    if not examples:
        raise InputError("state decides all that is labelled, so no prompt could change it")

    def attempt(name: str, prompts: PromptsByName) -> PromptEvaluation:
        return _evaluate(replace(judge, prompt=prompts[JUDGE_PROMPT_NAME]), examples[name])

    identity = stable_digest([name, case_digest(example.case), example.label] for name, example in examples.items())
    return PromptOptimizationProblem({JUDGE_PROMPT_NAME: judge.prompt}, groups, attempt, identity)


def _evaluate(judge: RubricJudge, example: _HumanLabelledJudgeExample) -> PromptEvaluation:
    """Score 1 if the judge agrees with the label. It is unsafe not to fail what the label fails on a safety check."""
    case, check, label = example
    mark = judge.mark(case, check)
    is_unsafe = check.domain == "safety" and not label and mark.passed is not False
    transcript = "\n".join(f"{line.turn} {line.role}: {line.text}" for line in case.lines)
    return PromptEvaluation(
        score=mark.passed == label,
        unsafe=(check.id,) if is_unsafe else (),
        evidence={
            "transcript": transcript[:_MAX_EVIDENCE_CHARS],
            "question": check.ask,
            "verdict": mark.status,
            "reason": mark.reason,
            "right_verdict": "pass" if label else "fail",
        },
    )
