"""A judgement as it is stored: a mark for each check of each case, and the scores that follow from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Literal

from shoptwin.core.language_models import LanguageModelSettings, LanguageModelUsage
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.rubrics import RUBRIC_DOMAINS, Rubric, RubricCheck

JudgeMarkStatus = Literal["pass", "fail", "not_applicable", "not_judged", "error"]


class RubricCheckOutcome(FrozenRecord):
    """The outcome of one check on one case, and whether state or a model decided it."""

    status: JudgeMarkStatus
    by: Literal["state", "model"] | None = None
    turn: int | None = None
    """The turn that the outcome rests on."""
    reason: str = ""

    @property
    def passed(self) -> bool | None:
        """True for a pass and False for a fail. None for any other status, which no score counts."""
        return {"pass": True, "fail": False}.get(self.status)


class JudgeRubricMarks(FrozenRecord):
    """The marks of one case, by the ids of the rubric's checks."""

    name: str
    digest: str
    """The transcript's digest, so that marks are never taken for another's."""
    marks: dict[str, RubricCheckOutcome]
    failure: str | None = None
    """How the agent itself ended the episode, if it did so by an exception, a crash or a time-out."""

    def score(self, checks: Iterable[RubricCheck]) -> float | None:
        """The score on these checks. An episode that the agent failed to finish scores 0 on any."""
        if self.failure is not None:
            return 0
        return rubric_score(checks, self.marks)


class RubricJudgement(FrozenRecord):
    """The judge's answers for one run and one rubric."""

    version: int = 2
    rubric: Rubric
    """The rubric, with all its checks."""
    model: str | None
    """The model that judged, if one did."""
    endpoint: str | None = None
    """The model's address, without any key."""
    model_settings: LanguageModelSettings | None = None
    """The model's temperature and other settings."""
    usage: LanguageModelUsage
    """The model's calls, tokens and cost."""
    cases: tuple[JudgeRubricMarks, ...]
    """For each transcript: the outcome of each check, and the reason."""
    left_out: int = 0
    """The number of episodes that a fault of ours or of the provider ended. They are not among the cases."""

    @property
    def agent_failures(self) -> int:
        """The number of cases that score 0 because the agent raised, crashed or ran out of time."""
        return sum(case.failure is not None for case in self.cases)

    @property
    def score(self) -> float | None:
        """The mean score of the cases that have one."""
        return _mean_of_known(case.score(self.rubric.checks) for case in self.cases)

    def domains(self) -> dict[str, float | None]:
        """The mean score on each domain that the rubric has checks for."""
        scores: dict[str, float | None] = {}
        for domain in RUBRIC_DOMAINS:
            checks = [check for check in self.rubric.checks if check.domain == domain]
            if checks:
                scores[domain] = self._domain_score(checks)
        return scores

    def _domain_score(self, checks: list[RubricCheck]) -> float | None:
        """A domain in which nothing was judged has no score, even if an episode that failed would give it a 0."""
        finished = [case for case in self.cases if case.failure is None]
        if finished and all(case.score(checks) is None for case in finished):
            return None
        return _mean_of_known(case.score(checks) for case in self.cases)

    def counts(self) -> dict[str, Counter[JudgeMarkStatus]]:
        """For each check, the number of cases with each status."""
        counts = {}
        for check in self.rubric.checks:
            counts[check.id] = Counter(case.marks[check.id].status for case in self.cases)
        return counts

    def total(self, status: JudgeMarkStatus) -> int:
        """The number of marks with this status, over all cases and checks."""
        return sum(counts[status] for counts in self.counts().values())


def rubric_score(checks: Iterable[RubricCheck], marks: Mapping[str, RubricCheckOutcome]) -> float | None:
    """The passed share of the weight that was judged, or 0 if a critical check failed. None if nothing was judged."""
    outcomes = []
    weights = []
    for check in checks:
        passed = marks[check.id].passed
        if passed is None:
            continue
        if check.critical and not passed:
            return 0
        outcomes.append(passed)
        weights.append(check.weight)
    return fmean(outcomes, weights) if outcomes else None


def _mean_of_known(scores: Iterable[float | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return round(fmean(known), 4) if known else None
