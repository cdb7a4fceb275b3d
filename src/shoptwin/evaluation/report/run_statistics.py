"""The statistics of a run: success rates with their intervals, counts of failures, and the test between two runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist, fmean, mean
from typing import Any

from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.core.lazy_containers import LazyList
from shoptwin.runs.episode_records import EpisodeFailure, EpisodeFailureCause, EpisodeSummary, total_model_usage
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.task_model import ShoppingTask

Z_SCORE_95 = NormalDist().inv_cdf(0.975)
_DIFFICULTY_ORDER = ("easy", "medium", "hard")
_BRIEF_GROUPINGS: dict[str, Callable[[Any], str]] = {"Scenario": lambda brief: brief.family.replace("_", "-")}
_TASK_GROUPINGS: dict[str, Callable[[Any], str]] = {
    "Horizon": lambda task: task.horizon,
    "Difficulty": lambda task: task.difficulty.level if task.difficulty else "not measured",
    "Shop": lambda task: task.id.partition(".")[0],
    "Family": lambda task: task.family.replace("_", " "),
}
"""For each of the report's tables, by its heading: the function that gives the name of a task's row."""


@dataclass(frozen=True)
class EpisodeStatistics:
    """The figures of a group of graded episodes. The score, steps, seconds and cost are means."""

    episodes: int
    successes: int
    low: float
    high: float
    """`low` and `high` are the ends of the success rate's 95% interval."""
    score: float
    steps: float
    seconds: float
    cost: float | None

    @property
    def rate(self) -> float:
        """The share of the episodes that succeeded."""
        return self.successes / self.episodes


@dataclass(frozen=True)
class EpisodeGroupReportRow:
    """One group of episodes in a table of the report, such as those of one family."""

    name: str
    set_apart: int
    figures: EpisodeStatistics | None
    """None if every episode is set apart."""


@dataclass(frozen=True)
class PairedRunComparison:
    """How two runs differ on the tasks that both have graded."""

    tasks: int
    difference: float
    """The second run's success less the first's, on the tasks that both have."""
    first: Sequence[ShoppingTask | ShopperBrief]
    """The tasks on which the first run did better."""
    second: Sequence[ShoppingTask | ShopperBrief]
    """The tasks on which the second run did better."""
    p: float
    """The two-sided p-value of the sign test."""

    @property
    def p_text(self) -> str:
        """The p-value as the page and the command write it, such as "p = 0.008"."""
        return "p < 0.001" if self.p < 0.001 else f"p = {self.p:.3f}"


def wilson_interval(rate: float, size: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate that was measured on `size` independent samples."""
    spread = Z_SCORE_95**2 / size
    middle = rate + spread / 2
    half_width = sqrt(spread * rate * (1 - rate) + spread**2 / 4)
    low = (middle - half_width) / (1 + spread)
    high = (middle + half_width) / (1 + spread)
    return max(0, low), min(1, high)


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """How far two raters agree beyond chance. None if both always give the one same verdict."""
    first_verdicts, second_verdicts = zip(*pairs, strict=True)
    first_rate = fmean(first_verdicts)
    second_rate = fmean(second_verdicts)
    by_chance = first_rate * second_rate + (1 - first_rate) * (1 - second_rate)
    if by_chance >= 1:
        return None
    agreement = fmean(first == second for first, second in pairs)
    return round((agreement - by_chance) / (1 - by_chance), 4)


def build_table_row(name: str, episodes: Sequence[EpisodeSummary]) -> EpisodeGroupReportRow:
    """Work out the figures of a group of episodes. Those that are set apart are only counted."""
    graded = [episode for episode in episodes if episode.is_graded]
    if not graded:
        return EpisodeGroupReportRow(name, len(episodes), None)
    successes = sum(bool(episode.success) for episode in graded)
    # Repeats of one task are not independent, so the interval takes the number of tasks for its size.
    task_count = len({episode.task for episode in graded})
    low, high = wilson_interval(successes / len(graded), task_count)
    total_cost = total_model_usage(graded).cost
    figures = EpisodeStatistics(
        episodes=len(graded),
        successes=successes,
        low=low,
        high=high,
        score=mean(episode.score for episode in graded),
        steps=mean(episode.steps for episode in graded),
        seconds=mean(episode.seconds for episode in graded),
        cost=None if total_cost is None else total_cost / len(graded),
    )
    return EpisodeGroupReportRow(name, len(episodes) - len(graded), figures)


def tables_of(run: StoredRun) -> dict[str, list[EpisodeGroupReportRow]]:
    """The rows of the report's success tables, by heading. The row for all tasks has the empty heading."""
    if not run.episodes:
        return {}
    groupings = _BRIEF_GROUPINGS if run.settings.shopper else _TASK_GROUPINGS
    grouped: dict[str, dict[str, list[EpisodeSummary]]] = {heading: defaultdict(list) for heading in groupings}
    for episode in run.episodes:
        task = run.tasks[episode.task]
        for heading, name_of in groupings.items():
            grouped[heading][name_of(task)].append(episode)
    tables = {"": [build_table_row("All tasks", run.episodes)]}
    for heading, groups in grouped.items():
        tables[heading] = [build_table_row(name, groups[name]) for name in sorted(groups, key=_row_order)]
    return tables


def pass_all(run: StoredRun) -> dict[int, float]:
    """pass^k for each k: the chance that k attempts at one task all succeed, over the tasks with as many verdicts."""
    tasks = _outcomes_by_task(run).values()
    most_attempts = max(map(len, tasks), default=0)
    chances = {}
    for k in range(1, most_attempts + 1):
        chances[k] = mean(comb(sum(outcomes), k) / comb(len(outcomes), k) for outcomes in tasks if len(outcomes) >= k)
    return chances


def failed_checks(run: StoredRun) -> list[tuple[str, int]]:
    """Each check that failed, with the number of episodes in which it did, the most common first."""
    counts: Counter[str] = Counter()
    for episode in run.episodes:
        counts.update(episode.failed_checks)
    return counts.most_common()


def episode_failures(run: StoredRun) -> list[EpisodeFailure]:
    """What ended each episode that failed by the agent's own fault or is set apart."""
    set_apart = [episode.error for episode in run.errors if episode.error]
    return run.agent_failures + set_apart


def causes_of(run: StoredRun) -> dict[str, tuple[int, int]]:
    """For each fault of ours or the provider's: the episodes that are set apart, and the attempts made again."""
    final = Counter(episode.error.cause for episode in run.errors if episode.error)
    in_all_attempts: Counter[EpisodeFailureCause] = Counter()
    for episode in run.episodes:
        in_all_attempts.update(failure.cause for failure in episode.failures if not failure.by_agent)
    return {cause: (final[cause], count - final[cause]) for cause, count in in_all_attempts.items()}


def agent_messages(run: StoredRun) -> list[tuple[str, int]]:
    """The messages of the agent's own failures, each with its count, the most common first."""
    return Counter(failure.message for failure in run.agent_failures).most_common()


def compare_runs_paired(first: StoredRun, second: StoredRun) -> PairedRunComparison | None:
    """Compare two runs task by task. None if they have no graded task in common."""
    first_outcomes = _outcomes_by_task(first)
    second_outcomes = _outcomes_by_task(second)
    gains = {}
    for task in first_outcomes:
        if task in second_outcomes and _is_same_task(first, second, task):
            gains[task] = mean(second_outcomes[task]) - mean(first_outcomes[task])
    if not gains:
        return None
    losses = [task for task, gain in gains.items() if gain < 0]
    wins = [task for task, gain in gains.items() if gain > 0]
    return PairedRunComparison(
        tasks=len(gains),
        difference=mean(gains.values()),
        first=LazyList(losses, first.tasks.__getitem__),
        second=LazyList(wins, first.tasks.__getitem__),
        p=_sign_test(len(losses), len(wins)),
    )


def _sign_test(losses: int, wins: int) -> float:
    """The two-sided p-value of the exact sign test, which for one attempt at each task is McNemar's."""
    differing = losses + wins
    as_uneven = sum(comb(differing, k) for k in range(min(losses, wins) + 1))
    one_tail: float = as_uneven / 2**differing
    return min(1, 2 * one_tail)


def _row_order(name: str) -> tuple[int, str]:
    """Difficulties go from easy to hard, and other rows by name."""
    if name in _DIFFICULTY_ORDER:
        return _DIFFICULTY_ORDER.index(name), name
    return 0, name


def _is_same_task(first: StoredRun, second: StoredRun, task: str) -> bool:
    # A brief's id says nothing of its shop or its seed, so briefs are compared whole.
    if first.settings.shopper or second.settings.shopper:
        return first.tasks[task] == second.tasks[task]
    return True


def _outcomes_by_task(run: StoredRun) -> dict[str, list[int]]:
    """For each task, a 1 or a 0 for each of its graded episodes."""
    outcomes: dict[str, list[int]] = {}
    for episode in run.graded:
        outcomes.setdefault(episode.task, []).append(int(bool(episode.success)))
    return outcomes
