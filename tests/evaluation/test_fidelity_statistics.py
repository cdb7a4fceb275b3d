"""The statistics by which two stores are compared, against SciPy's and against figures worked out by hand."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_agreement_scores import (
    COMPARISON_SIDES,
    AgentGoalEpisodeKey,
    behaviour_similarity,
    score_behaviour,
)
from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_episode_runner import StoreTwinComparisonEpisode
from shoptwin.evaluation.fidelity.behaviour_comparison.store_vs_shop_goals import StoreVersusTwinGoal
from shoptwin.evaluation.fidelity.catalog_distance import ks_distance
from shoptwin.evaluation.report.run_statistics import cohens_kappa

pytestmark = pytest.mark.slow

# For each of five goals: whether an agent succeeded on the store, and whether it did on the twin.
agent_verdicts = st.lists(st.tuples(st.booleans(), st.booleans()), min_size=5, max_size=5)
prices = st.lists(st.integers(0, 20), min_size=1, max_size=12)


@given(st.lists(agent_verdicts, min_size=2, max_size=6))
def test_rank_correlation_is_spearmans(agents):
    store = {}
    twin = {}
    store_totals = []
    twin_totals = []
    for agent, verdicts in enumerate(agents):
        for goal, (on_store, on_twin) in enumerate(verdicts):
            store[AgentGoalEpisodeKey(str(agent), goal)] = on_store
            twin[AgentGoalEpisodeKey(str(agent), goal)] = on_twin
        store_totals.append(sum(on_store for on_store, _ in verdicts))
        twin_totals.append(sum(on_twin for _, on_twin in verdicts))

    correlation = behaviour_similarity(store, twin).rank_correlation
    if len(set(store_totals)) == 1 or len(set(twin_totals)) == 1:
        assert correlation is None
    else:
        assert correlation == pytest.approx(stats.spearmanr(store_totals, twin_totals).statistic, abs=1e-3)


@given(prices, prices)
def test_the_distance_between_prices_is_kolmogorovs(a, b):
    assert ks_distance(a, b) == pytest.approx(stats.ks_2samp(a, b).statistic)


def test_kappa_is_cohens():
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert cohens_kappa(pairs) == 0.4


def test_a_goal_with_no_verdict_on_one_side_is_left_out_on_all():
    verdicts_by_goal = [(True, True, False), (False, True, False), (None, True, True)]
    episodes = []
    for number, verdicts in enumerate(verdicts_by_goal):
        for side, success in zip(COMPARISON_SIDES, verdicts, strict=True):
            episodes.append(
                StoreTwinComparisonEpisode(side=side, agent="one", goal=number, success=success, outcome="")
            )
    goals = [StoreVersusTwinGoal(family="named", text=text) for text in "abc"]

    behaviour = score_behaviour(goals, episodes)
    assert behaviour.tasks == 2
    assert behaviour.unjudged == 1
    assert [disagreement.goal for disagreement in behaviour.disagreements] == ["b"]
    assert json.loads(behaviour.model_dump_json())["agents"]["one"]["twin"]["rate"] == 1
