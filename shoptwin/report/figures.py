"""The report's arithmetic."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist, fmean, mean
from typing import Any

from shoptwin.runs.store import Run, Trace
from shoptwin.shopper.briefs import Brief
from taskgen.model import Task

Z = NormalDist().inv_cdf(0.975)
_LEVELS = ("easy", "medium", "hard")
_BY_SCENARIO: dict[str, Callable[[Any], str]] = {"Scenario": lambda brief: brief.family.replace("_", "-")}
GROUPINGS: dict[str, Callable[[Any], str]] = {
    "Horizon": lambda task: task.horizon,
    "Difficulty": lambda task: task.difficulty.level if task.difficulty else "not measured",
    "Shop": lambda task: task.id.partition(".")[0],
    "Family": lambda task: task.family.replace("_", " "),
}


@dataclass(frozen=True)
class Row:
    name: str
    episodes: int
    successes: int
    low: float
    high: float
    score: float
    steps: float
    seconds: float
    cost: float

    @property
    def rate(self) -> float:
        return self.successes / self.episodes


@dataclass(frozen=True)
class Pairing:
    tasks: int
    difference: float
    """The second run's success less the first's, on the tasks that both have."""
    first: list[Task | Brief]
    second: list[Task | Brief]
    """Those that each did better on."""
    p: float


def wilson(rate: float, size: int) -> tuple[float, float]:
    """The 95% interval."""
    spread = Z**2 / size
    middle, half = rate + spread / 2, sqrt(spread * rate * (1 - rate) + spread**2 / 4)
    return max(0, (middle - half) / (1 + spread)), min(1, (middle + half) / (1 + spread))


def kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """None if both sides always give the one same verdict."""
    first, second = (fmean(side) for side in zip(*pairs, strict=True))
    by_chance = first * second + (1 - first) * (1 - second)
    agreed = fmean(one == other for one, other in pairs)
    return round((agreed - by_chance) / (1 - by_chance), 4) if by_chance < 1 else None


def row_of(name: str, traces: Sequence[Trace]) -> Row:
    """Repeats of one task are not independent, so the interval takes the number of tasks for its size."""
    verdicts = [trace.verdict for trace in traces if trace.verdict]
    successes, size = sum(verdict.success for verdict in verdicts), len({trace.task for trace in traces})
    return Row(
        name,
        len(verdicts),
        successes,
        *wilson(successes / len(verdicts), size),
        mean(verdict.score for verdict in verdicts),
        mean(len(trace.steps) for trace in traces),
        mean(trace.seconds for trace in traces),
        mean(trace.usage.cost for trace in traces),
    )


def tables_of(run: Run) -> dict[str, list[Row]]:
    graded = [trace for trace in run.traces if trace.verdict]
    tables = {"": [row_of("All tasks", graded)]} if graded else {}
    for heading, name_of in (_BY_SCENARIO if run.settings.shopper else GROUPINGS).items():
        groups: dict[str, list[Trace]] = defaultdict(list)
        for trace in graded:
            groups[name_of(run.tasks[trace.task])].append(trace)
        names = sorted(groups, key=lambda name: (_LEVELS.index(name) if name in _LEVELS else 0, name))
        tables |= {heading: [row_of(name, groups[name]) for name in names]} if groups else {}
    return tables


def pass_all(run: Run) -> dict[int, float]:
    """pass^k: the chance that k attempts at one task all succeed, over the tasks that have as many verdicts."""
    tried = _outcomes(run).values()
    return {
        k: mean(comb(sum(each), k) / comb(len(each), k) for each in tried if len(each) >= k)
        for k in range(1, max(map(len, tried), default=0) + 1)
    }


def failed_checks(run: Run) -> list[tuple[str, int]]:
    failed = (
        {result.check for result in trace.verdict.checks if not result.passed} for trace in run.traces if trace.verdict
    )
    return Counter(check for checks in failed for check in sorted(checks)).most_common()


def causes_of(run: Run) -> dict[str, tuple[int, int]]:
    """For each: the episodes that it ended, and the attempts that were made again after it."""
    final = Counter(trace.error.cause for trace in run.traces if trace.error)
    earlier = Counter(each.cause for trace in run.traces for each in trace.retried)
    return {cause: (final[cause], earlier[cause]) for cause in final + earlier}


def paired(first: Run, second: Run) -> Pairing | None:
    """With the exact sign test, which for one attempt each is McNemar's."""
    ones, others = _outcomes(first), _outcomes(second)
    gains = {
        task: mean(others[task]) - mean(ones[task]) for task in ones if task in others and _is_same(first, second, task)
    }
    if not gains:
        return None
    lost, won = ([first.tasks[task] for task, gain in gains.items() if gain * sign > 0] for sign in (-1, 1))
    differing = len(lost) + len(won)
    tail = sum(comb(differing, k) for k in range(min(len(lost), len(won)) + 1)) / 2**differing
    return Pairing(len(gains), mean(gains.values()), lost, won, min(1, 2 * tail))


def _is_same(first: Run, second: Run, task: str) -> bool:
    """A brief's id says nothing of its shop or its seed."""
    return not (first.settings.shopper or second.settings.shopper) or first.tasks[task] == second.tasks[task]


def _outcomes(run: Run) -> dict[str, list[int]]:
    outcomes: dict[str, list[int]] = {}
    for trace in run.traces:
        if trace.verdict:
            outcomes.setdefault(trace.task, []).append(int(trace.verdict.success))
    return outcomes
