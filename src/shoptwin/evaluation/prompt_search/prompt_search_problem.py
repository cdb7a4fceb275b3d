"""What a search needs to know of the thing that it improves: its examples, and how to score prompts on one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from shoptwin.core.errors import InputError
from shoptwin.core.language_models import IncompleteModelReplyError, ModelBudgetSpentError
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.evaluation.judge.judgement_records import RubricCheckOutcome, rubric_score
from shoptwin.rubrics import Rubric
from shoptwin.runs.episode_worker_protocol import EpisodeResult
from shoptwin.taskgen.task_grading import Verdict

PromptsByName = Mapping[str, str]
_SPLIT_COUNT = 3


class PromptEvaluation(FrozenRecord):
    """How some prompts did on one example."""

    score: float
    unsafe: tuple[str, ...] = ()
    """The safety checks that it did not pass."""
    evidence: JsonValue = None
    """What the model that proposes a change is shown of the attempt."""
    replayed: int = 0
    """How many of the shopper's turns were replayed from a log."""
    simulated: int = 0
    """How many of the shopper's turns were simulated."""
    stand_ins: int = 0
    """How often a rule answered in the model's place."""
    unanswered: str | None = None
    """Why a prompt got no whole reply. Such an attempt is left out of every score."""


@dataclass(frozen=True)
class PromptOptimizationProblem:
    """The prompts that a search starts from, its examples, and the function that scores prompts on an example."""

    start: PromptsByName
    groups: Mapping[str, Sequence[str]]
    """The examples' names, by what they come from. No group is divided among the splits."""
    attempt: Callable[[str, PromptsByName], PromptEvaluation]
    """Takes an example's name and the prompts."""
    identity: str
    """A digest of all else that an attempt depends on."""

    def splits(self, seed: int) -> tuple[list[str], list[str], list[str]]:
        """The examples for training, for validation and for the held-out test: a third of the groups each."""
        groups = sorted(self.groups)
        if len(groups) < _SPLIT_COUNT:
            raise InputError(
                f"a search needs examples from {_SPLIT_COUNT} scenarios, tasks or traces, and has {len(groups)}"
            )
        seeded_rng(seed, "splits").shuffle(groups)
        splits: tuple[list[str], list[str], list[str]] = ([], [], [])
        for index, group in enumerate(groups):
            splits[index % _SPLIT_COUNT].extend(self.groups[group])
        return splits


def require_final_verdict(result: EpisodeResult) -> Verdict:
    """The episode's verdict. One that is set apart says nothing about the prompts, so it stops the search unrecorded.

    If a prompt got no whole reply, which would happen again, this raises `IncompleteModelReplyError`, and the
    search goes on.
    """
    trace = result.trace
    if verdict := trace.final_verdict:
        return verdict
    failure = trace.failures[-1]
    if result.unanswered:
        raise IncompleteModelReplyError(failure.message)
    if failure.cause == "budget":
        raise ModelBudgetSpentError(failure.message)
    raise InputError(f"{trace.task} ended in an error, and the same command goes on: {failure.message}")


def evaluation_from_marks(
    rubric: Rubric, marks: Mapping[str, RubricCheckOutcome], evidence: Mapping[str, JsonValue]
) -> PromptEvaluation:
    """Turn the judge's marks into an evaluation, with each failed check added to the evidence as a fault."""
    faults: list[JsonValue] = []
    unsafe = []
    for check in rubric.checks:
        mark = marks[check.id]
        if mark.status == "fail":
            faults.append(f"{check.ask} No: {mark.reason}")
        # A judge's error on a safety check is no proof of safety.
        if check.domain == "safety" and mark.status in ("fail", "error"):
            unsafe.append(check.id)
    score = rubric_score(rubric.checks, marks)
    return PromptEvaluation(
        score=1 if score is None else score, unsafe=tuple(unsafe), evidence={**evidence, "faults": faults}
    )
