"""Scores how alike agents fare on the store and on its twin, and on the store and the control."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple, TypeVar

from pydantic import Field

from shoptwin.core.language_models import LanguageModelSettings
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_episode_runner import StoreTwinComparisonEpisode
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import StoreVersusTwinGoal
from shoptwin.evaluation.report.run_statistics import cohens_kappa, wilson_interval

STORE_SIDE = "store"
TWIN_SIDE = "twin"
CONTROL_SIDE = "control"
COMPARISON_SIDES = (STORE_SIDE, TWIN_SIDE, CONTROL_SIDE)
_RESAMPLES = 500
G = TypeVar("G")


class AgentGoalEpisodeKey(NamedTuple):
    """An agent's name and a goal's number, which identify the episodes that are compared across sides."""

    agent: str
    goal: int


SuccessByAgentAndGoal = Mapping[AgentGoalEpisodeKey, bool]
"""Whether each episode on one side succeeded."""


class SuccessRateInterval(FrozenRecord):
    """A success rate and Wilson's 95% interval for it, with the number of goals as its size."""

    rate: float
    low: float
    high: float


class AgentResultSimilarityToStore(FrozenRecord):
    """How alike the agents' results on one side are to those on the store."""

    rank_correlation: float | None
    """Spearman's correlation of the agents' success rates. None if all fare the same on one side."""
    mean_gap: float
    """The mean difference between an agent's success rates on the two sides."""
    agreement: float
    """The share of episodes that have the same verdict on both sides."""
    kappa: float | None
    """Cohen's kappa, over every agent's every goal."""


class StoreTwinDisagreement(FrozenRecord):
    """A goal on which some agents succeeded only on the store or only on the twin."""

    goal: str
    family: str
    agents: tuple[str, ...]
    store: StoreTwinComparisonEpisode
    """The first of those agents' episode on the store."""
    twin: StoreTwinComparisonEpisode
    """The same agent's episode on the twin."""


class StoreTwinAgentComparison(FrozenRecord):
    """How agents did on the store, on its twin and on the control, which has an unrelated design."""

    tasks: int
    """The number of goals that were judged."""
    unjudged: int
    """How often an agent's goal is left out on every side, because one side gave no verdict."""
    agents: dict[str, dict[str, SuccessRateInterval]]
    """The success rates by agent, and then by side."""
    families: dict[str, dict[str, SuccessRateInterval]]
    """The success rates by family of goals, and then by side."""
    twin: AgentResultSimilarityToStore
    control: AgentResultSimilarityToStore
    kappa_lead: tuple[float, float]
    """A 95% interval for the twin's kappa less the control's, by resampling the goals."""
    models: tuple[str, ...]
    endpoints: dict[str, str | None] = Field(default_factory=dict)
    """Each model's address, by its name."""
    model_settings: dict[str, LanguageModelSettings] = Field(default_factory=dict)
    """Each model's settings, by its name."""
    disagreements: tuple[StoreTwinDisagreement, ...]
    """The goals on which most agents disagree come first."""


def score_behaviour(
    goals: Sequence[StoreVersusTwinGoal], episodes: Sequence[StoreTwinComparisonEpisode], models: Sequence[str] = ()
) -> StoreTwinAgentComparison | None:
    """Score the episodes that have a verdict on all three sides. None if there are none."""
    judged = {episode.key: episode for episode in episodes if episode.success is not None}
    played = dict.fromkeys(AgentGoalEpisodeKey(episode.agent, episode.goal) for episode in episodes)
    complete = []
    for key in played:
        if all((side, key.agent, key.goal) in judged for side in COMPARISON_SIDES):
            complete.append(key)
    if not complete:
        return None

    successes = {}
    for side in COMPARISON_SIDES:
        successes[side] = {key: bool(judged[side, key.agent, key.goal].success) for key in complete}
    return StoreTwinAgentComparison(
        tasks=len({key.goal for key in complete}),
        unjudged=len(played) - len(complete),
        agents=_success_rates(successes, lambda key: key.agent),
        families=_success_rates(successes, lambda key: goals[key.goal].family),
        twin=behaviour_similarity(successes[STORE_SIDE], successes[TWIN_SIDE]),
        control=behaviour_similarity(successes[STORE_SIDE], successes[CONTROL_SIDE]),
        kappa_lead=_kappa_lead_interval(successes),
        models=tuple(models),
        disagreements=_disagreements(goals, judged, successes),
    )


def behaviour_similarity(a: SuccessByAgentAndGoal, b: SuccessByAgentAndGoal) -> AgentResultSimilarityToStore:
    """Compare two sides that have verdicts for the same agents and goals."""
    keys_by_agent = _grouped(a, lambda key: key.agent)
    rates_a = [_success_rate(a, keys) for keys in keys_by_agent.values()]
    rates_b = [_success_rate(b, keys) for keys in keys_by_agent.values()]
    try:
        rank_correlation = round(correlation(_ranks(rates_a), _ranks(rates_b)), 4)
    except StatisticsError:
        rank_correlation = None
    gaps = [abs(rate_a - rate_b) for rate_a, rate_b in zip(rates_a, rates_b, strict=True)]
    return AgentResultSimilarityToStore(
        rank_correlation=rank_correlation,
        mean_gap=round(fmean(gaps), 4),
        agreement=round(fmean(a[key] == b[key] for key in a), 4),
        kappa=cohens_kappa([(a[key], b[key]) for key in a]),
    )


def _grouped(
    keys: Iterable[AgentGoalEpisodeKey], group_of: Callable[[AgentGoalEpisodeKey], G]
) -> dict[G, list[AgentGoalEpisodeKey]]:
    groups = defaultdict(list)
    for key in keys:
        groups[group_of(key)].append(key)
    return groups


def _success_rate(successes: SuccessByAgentAndGoal, keys: Sequence[AgentGoalEpisodeKey]) -> float:
    return fmean(successes[key] for key in keys)


def _ranks(values: Sequence[float]) -> list[float]:
    """Each value's rank. Equal values share the middle of their ranks."""
    ranks = []
    for value in values:
        lower_count = sum(other < value for other in values)
        ranks.append(lower_count + values.count(value) / 2)
    return ranks


def _success_rates(
    successes: Mapping[str, SuccessByAgentAndGoal], group_of: Callable[[AgentGoalEpisodeKey], str]
) -> dict[str, dict[str, SuccessRateInterval]]:
    """The success rate of each group of episodes on each side."""
    rates: dict[str, dict[str, SuccessRateInterval]] = {}
    for group, keys in _grouped(successes[STORE_SIDE], group_of).items():
        goal_count = len({key.goal for key in keys})
        rates[group] = {}
        for side in COMPARISON_SIDES:
            rate = _success_rate(successes[side], keys)
            low, high = wilson_interval(rate, goal_count)
            rates[group][side] = SuccessRateInterval(rate=round(rate, 4), low=round(low, 4), high=round(high, 4))
    return rates


def _kappa_lead_interval(successes: Mapping[str, SuccessByAgentAndGoal]) -> tuple[float, float]:
    """The bootstrap's 95% interval for the twin's kappa less the control's. Whole goals are drawn, with all agents."""

    def kappa_with_store(side: str, keys: list[AgentGoalEpisodeKey]) -> float:
        kappa = cohens_kappa([(successes[STORE_SIDE][key], successes[side][key]) for key in keys])
        # Kappa has no value if both sides always give the one same verdict, which is full agreement.
        return 1 if kappa is None else kappa

    goals = list(_grouped(successes[STORE_SIDE], lambda key: key.goal).values())
    rng = seeded_rng(0, "kappa")
    leads = []
    for _ in range(_RESAMPLES):
        sample = []
        for goal_keys in rng.choices(goals, k=len(goals)):
            sample += goal_keys
        leads.append(kappa_with_store(TWIN_SIDE, sample) - kappa_with_store(CONTROL_SIDE, sample))
    leads.sort()
    tail = int(_RESAMPLES * 0.025)
    return round(leads[tail], 4), round(leads[-1 - tail], 4)


def _disagreements(
    goals: Sequence[StoreVersusTwinGoal],
    episodes: Mapping[tuple[str, str, int], StoreTwinComparisonEpisode],
    successes: Mapping[str, SuccessByAgentAndGoal],
) -> tuple[StoreTwinDisagreement, ...]:
    agents_by_goal: dict[int, list[str]] = defaultdict(list)
    for key, on_store in successes[STORE_SIDE].items():
        if on_store != successes[TWIN_SIDE][key]:
            agents_by_goal[key.goal].append(key.agent)
    disagreements = []
    for number in sorted(agents_by_goal, key=lambda number: (-len(agents_by_goal[number]), number)):
        agents = agents_by_goal[number]
        disagreement = StoreTwinDisagreement(
            goal=goals[number].text,
            family=goals[number].family,
            agents=tuple(agents),
            store=episodes[STORE_SIDE, agents[0], number],
            twin=episodes[TWIN_SIDE, agents[0], number],
        )
        disagreements.append(disagreement)
    return tuple(disagreements)
