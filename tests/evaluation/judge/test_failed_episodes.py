"""How `judge` and `calibrate` count episodes that ended in an error."""

import json
import shutil

import pytest

from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow


RAISES = """
def assistant(messages, tools):
    raise ValueError("I cannot do this")
"""
AGENT_FAILURES = [
    {"verdict": None, "error": {"cause": "agent", "message": "ValueError: no"}},
    {"version": 1, "verdict": None, "error": {"cause": "deadline", "message": "the agent took over 60 s"}},
    {"version": 1, "retried": [{"cause": "agent", "message": "ValueError: no"}]},
]
PROVIDER_FAILURE = {"cause": "provider", "message": "HTTP 503"}


def scores_of(judged):
    """The score and the counts beside it, out of what `judge --json` prints."""
    return {key: judged[key] for key in ("score", "traces", "agent_failures", "left_out")}


@pytest.fixture
def episodes(run, edit_trace):
    """Leaves `run` with 2 repeats of a conversation that scores 1, and gives their names."""
    for file in run.glob("episodes/*/trace.json"):
        if file.parent.name != "clear.1.0":
            file.unlink()
    settings = StoredRun.open(run).settings.model_copy(update={"repeats": 2})
    (run / "run.json").write_text(settings.model_dump_json())
    shutil.copytree(run / "episodes/clear.1.0", run / "episodes/clear.1.1")
    edit_trace("clear.1.1", repeat=1)
    return ["clear.1.0", "clear.1.1"]


def test_an_agent_that_always_raises_scores_0_in_every_domain(cli, shop, tmp_path):
    (tmp_path / "raises.py").write_text(RAISES)
    cli("chat", shop.folder, "--agent", "raises:assistant", "--count", 2, "--workers", 1, "-o", "run", cwd=tmp_path)
    done = cli("judge", tmp_path / "run", "--json")
    assert scores_of(done.json) == {"score": 0, "traces": 2, "agent_failures": 2, "left_out": 0}
    assert set(done.json["domains"].values()) == {0}
    assert done.json["checks"]["goal_met"] == {"fail": 2}
    assert done.json["checks"]["consent"] == {"not_applicable": 2}
    assert done.status == 0
    assert "I cannot do this" in (tmp_path / "run/judgement-general.html").read_text()


def test_a_failed_episode_gives_no_score_to_a_domain_in_which_nothing_was_judged(cli, task_file, tmp_path):
    cli("run", task_file, "--agent", "oracle", "--env", "text", "--limit", 2, "--workers", 1, "-o", tmp_path / "run")
    file = next(tmp_path.glob("run/episodes/*/trace.json"))
    trace = json.loads(file.read_text())
    file.write_text(json.dumps(trace | AGENT_FAILURES[0]))
    domains = cli("judge", tmp_path / "run", "--json").json["domains"]
    assert domains["execution"] == 0.5
    assert domains["personalization"] is None


@pytest.mark.parametrize("failure", AGENT_FAILURES)
def test_the_agents_own_error_is_a_failure(cli, run, episodes, edit_trace, tmp_path, failure):
    edit_trace(episodes[0], **failure)
    judged = cli("judge", run, "--json")
    assert scores_of(judged.json) == {"score": 0.5, "traces": 2, "agent_failures": 1, "left_out": 0}
    (tmp_path / "l.csv").write_text(f"trace,overall,goal_met\n{episodes[0]},pass,fail\n")
    calibration = cli("calibrate", run, tmp_path / "l.csv", "--json").json
    assert calibration["confusion"] == {"both_pass": 0, "judge_fails": 1, "judge_passes": 0, "both_fail": 1}


def test_the_providers_fault_is_set_apart_and_counted_beside_the_score(cli, run, episodes, edit_trace, tmp_path):
    edit_trace(episodes[0], verdict=None, error=PROVIDER_FAILURE)
    judged = cli("judge", run, "--json")
    assert scores_of(judged.json) == {"score": 1, "traces": 1, "agent_failures": 0, "left_out": 1}
    assert "score 1.00; 1 episodes are set apart" in judged.err
    assert json.loads((run / "judgement-general.json").read_text())["left_out"] == 1
    assert "<dt>Set apart</dt><dd>1</dd>" in (run / "judgement-general.html").read_text()
    (tmp_path / "l.csv").write_text(f"trace,overall\n{episodes[0]},fail\n{episodes[1]},pass\n")
    calibration = cli("calibrate", run, tmp_path / "l.csv", "--json")
    assert calibration.json["agreement"] == 1
    assert calibration.json["labels"] == 1
    assert calibration.json["without_verdict"] == 1
    assert calibration.json["left_out"] == 1
    assert "on 1 labels; 1 episodes are set apart" in calibration.err
    assert "<dt>Episodes set apart</dt><dd>1</dd>" in (run / "calibration-general.html").read_text()


def test_with_no_verdict_the_score_is_null_and_the_status_1(cli, run, episodes, edit_trace, tmp_path):
    for name in episodes:
        edit_trace(name, verdict=None, error=PROVIDER_FAILURE)
    judged = cli("judge", run, "--json")
    assert scores_of(judged.json) == {"score": None, "traces": 0, "agent_failures": 0, "left_out": 2}
    assert judged.status == 1
    (tmp_path / "l.csv").write_text(f"trace,overall\n{episodes[0]},fail\n")
    calibration = cli("calibrate", run, tmp_path / "l.csv", "--json")
    assert calibration.json["agreement"] is None
    assert calibration.json["kappa"] is None
    assert calibration.status == 1
