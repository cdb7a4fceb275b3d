"""The figures in a run's report, against SciPy's and against figures worked out by hand."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from shoptwin.evaluation.report import run_statistics
from shoptwin.evaluation.report.conversation_statistics import MeanWithMargin
from shoptwin.evaluation.report.run_html_report import describe_action_targets
from shoptwin.runs.episode_records import EpisodeFailure, EpisodeSummary, EpisodeTrace
from shoptwin.runs.run_records import RunSettings, StoredRun
from shoptwin.taskgen.task_grading import Verdict

outcomes = st.lists(st.booleans(), min_size=1, max_size=40)


def trace_of(task, repeat, outcome):
    """A trace whose `outcome` is True, False, or the cause of an error."""
    known = {"task": task, "repeat": repeat, "seed": 0, "seconds": 1}
    if isinstance(outcome, str):
        return EpisodeTrace(**known, error=EpisodeFailure(cause=outcome, message="gone"))
    return EpisodeTrace(**known, verdict=Verdict(success=outcome, score=outcome, checks=()))


def run_of(*tasks):
    """A run in memory. Each task is a list of its attempts' outcomes."""
    episodes = []
    for task, attempts in enumerate(tasks):
        for repeat, outcome in enumerate(attempts):
            episodes.append(EpisodeSummary.of(trace_of(str(task), repeat, outcome)))
    settings = RunSettings(agent="noop", env="text", repeats=1, max_steps=None, tasks="", looks={})
    return StoredRun(Path(), settings, {episode.task: episode.task for episode in episodes}, episodes)


@given(outcomes)
def test_the_interval_is_wilsons_and_repeats_do_not_narrow_it(wins):
    expected = binomtest(sum(wins), len(wins)).proportion_ci(method="wilson")
    for repeats in (1, 3):
        run = run_of(*([won] * repeats for won in wins))
        figures = run_statistics.build_table_row("", run.episodes).figures
        assert figures.low == pytest.approx(expected.low, abs=1e-9)
        assert figures.high == pytest.approx(expected.high, abs=1e-9)


@given(outcomes, outcomes)
def test_two_runs_are_compared_on_the_tasks_that_both_have(first, second):
    first_run = run_of(*([won] for won in first))
    second_run = run_of(*([won] for won in second))
    gains = [b - a for a, b in zip(first, second, strict=False)]
    wins = gains.count(1)
    losses = gains.count(-1)
    expected_p = binomtest(wins, wins + losses).pvalue if wins + losses else 1

    comparison = run_statistics.compare_runs_paired(first_run, second_run)
    assert comparison.tasks == len(gains)
    assert len(comparison.second) == wins
    assert len(comparison.first) == losses
    assert comparison.p == pytest.approx(expected_p)


def test_pass_k_leaves_errors_out():
    run = run_of([True, True, False], [True, True, True], ["browser", False, "browser"])
    assert run_statistics.pass_all(run) == pytest.approx({1: 5 / 9, 2: 2 / 3, 3: 1 / 2})
    assert run_statistics.causes_of(run) == {"browser": (2, 0)}


@given(st.lists(st.lists(st.sampled_from([True, False, "server"]), min_size=1, max_size=4), min_size=1, max_size=8))
def test_raising_in_place_of_failing_changes_no_figure(tasks):
    honest = run_of(*tasks)
    raising_tasks = []
    for attempts in tasks:
        raising_tasks.append([outcome or "agent" for outcome in attempts])
    raising = run_of(*raising_tasks)
    assert raising.success_rate == honest.success_rate
    assert run_statistics.build_table_row("", raising.episodes) == run_statistics.build_table_row("", honest.episodes)
    assert run_statistics.pass_all(raising) == run_statistics.pass_all(honest)
    assert run_statistics.compare_runs_paired(honest, raising) == run_statistics.compare_runs_paired(honest, honest)


def test_a_measures_interval_stays_in_its_range():
    assert MeanWithMargin(0.5, 0.98, 2).interval == (0, 1)
    assert MeanWithMargin(0.5, 0.25, 9).interval == (0.25, 0.75)


@pytest.mark.parametrize(
    ("action", "named"),
    [
        ("click('18')", 'link "Cook\'s Knife, 20 cm"'),
        ("fill(bid=\"1\", value='18')\npress('1', 'Enter')", "searchbox"),
        ("send_msg_to_user('18')", ""),
        ("click('7')", ""),
    ],
)
def test_an_action_is_shown_with_its_element(action, named):
    tree = "\t[18] link \"Cook's Knife, 20 cm\", url='/knife'\n\t[1] searchbox ''"
    assert describe_action_targets(action, tree) == named
