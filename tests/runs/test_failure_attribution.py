"""Whose fault an error is, and what it does to the score."""

import json
import shutil
from pathlib import Path

import pytest

from shoptwin.evaluation.fidelity.behaviour_comparison.store_twin_episode_runner import (
    _run_agent,
    _StartedComparisonAgent,
)
from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow


AGENTS = """
import asyncio, os, signal, time
from pathlib import Path
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import ModelBudgetSpentError
from shoptwin.envs.task_episode import EpisodeInfrastructureError, TaskEpisode

def fail(error):
    raise error

async def cancelled():
    raise asyncio.CancelledError

FAULTS = [
    lambda: fail(KeyError("sku")),
    lambda: 7,
    lambda: fail(SystemExit(0)),
    lambda: fail(InputError("not our input")),
    lambda: fail(ModelBudgetSpentError()),
    lambda: fail(EpisodeInfrastructureError("server", "not our server")),
    cancelled,
    lambda: os._exit(0),
    lambda: os.kill(os.getpid(), signal.SIGKILL),
]

def turn():
    with Path("turns").open("a") as file:
        file.write(".")
        return file.tell() - 1

class Faulty:
    def __init__(self):
        self.number = turn()
        if self.number == len(FAULTS):
            raise ValueError("in the constructor")

    def __call__(self, *given):
        return FAULTS[self.number]()

def breaks_the_shop(observation):
    if Path("broken").exists():
        TaskEpisode.step = lambda *given: fail(OSError("disk full"))
    return "send_msg_to_user('30')"

def stuck(messages, tools):
    number = turn()
    if number == 0:
        time.sleep(60)
    if number == 1:
        os._exit(0)
    return "Zwölf Boxkämpfer." if number < 20 else 1 / 0
"""


@pytest.fixture
def agent_folder(tmp_path, monkeypatch):
    """The current folder, with `agents.py` in it."""
    (tmp_path / "agents.py").write_text(AGENTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def edit_json(path, **changes):
    """Replace keys of the JSON object in a file."""
    fields = json.loads(path.read_text(encoding="utf-8"))
    path.write_text(json.dumps(fields | changes))


def first_trace_file(run):
    return next(run.glob("episodes/*/trace.json"))


@pytest.mark.parametrize("command", ["run", "chat"])
def test_every_fault_of_the_agents_own_is_one_final_failure(cli, task_file, shop, agent_folder, command):
    inputs = {"run": (task_file, "--env", "tools", "--limit", 1), "chat": (shop.folder, "--count", 1)}
    args = (command, *inputs[command], "--agent", "agents:Faulty", "--repeats", 10, "--workers", 1, "-o", "run")
    done = cli(*args, "--json")
    assert done.status == 0
    assert done.json["success_rate"] == 0
    assert done.json["errors"] == 0
    assert done.json["causes"] == {"agent": 10}
    assert "KeyError: 'sku' (agents.py:" in cli(*args).out
    assert len((agent_folder / "turns").read_text()) == 10
    assert cli("grade", "run", "--json").json["agent_failures"] == 10
    assert "ValueError: in the constructor" in (agent_folder / "run/report.html").read_text()


def test_our_fault_is_set_apart_gives_no_rate_and_is_played_again(cli, task_file, agent_folder):
    (agent_folder / "broken").touch()
    args = ("run", task_file, "--agent", "agents:breaks_the_shop", "--env", "tools", "--limit", 1, "-o", "run")
    done = cli(*args, "--json")
    assert done.status == 1
    assert done.json["success_rate"] is None
    assert done.json["errors"] == 1
    assert done.json["retried"] == 1
    graded = cli("grade", "run", "--json")
    assert graded.status == 1
    assert graded.json["success_rate"] is None
    assert cli("report", "run").status == 1
    (agent_folder / "broken").unlink()
    assert cli(*args, "--json").json["errors"] == 0


def test_in_lifelong_a_hang_a_crash_nonsense_and_an_exception_all_fail(cli, preset, agent_folder):
    args = ("lifelong", preset("grocery").folder, "--agent", "agents:stuck", "--remembers", "--kinds", 1)
    done = cli(*args, "--trials", 1, "--step-timeout", 2, "-o", "later", "--json")
    assert done.json["failures"] == {"error": 12}
    stored = (agent_folder / "later/lifelong.json").read_text()
    for cause in ("more than 2 s", "ended with status 0", "could not read two replies", "ZeroDivisionError"):
        assert cause in stored


def test_in_a_comparison_an_agents_exception_is_a_failure():
    def actions():
        yield {}["bid"]

    result = _run_agent(
        _StartedComparisonAgent(actions()), session=None, max_steps=5, steps=[], before_step=lambda: None
    )
    assert result.answer is None
    assert result.stop_reason == "the agent failed: KeyError: 'bid'"


@pytest.fixture
def old_run(tmp_path):
    """A run of the oracle in format version 1, with three episodes that it solved."""
    shutil.unpack_archive(Path(__file__).parents[1] / "formats/1.zip", tmp_path)
    return tmp_path / "run"


@pytest.mark.parametrize(
    ("cause", "message", "rate"),
    [
        ("agent", "KeyError: 'sku'", 2 / 3),
        ("deadline", "the agent took more than 600 s over step 2", 2 / 3),
        ("deadline", "the episode took more than 3600 s", 2 / 3),
        ("worker", "the worker ended by signal 11, in the turn of the agent", 2 / 3),
        ("agent", "InputError: the model openai:m did not answer: 429", 1),
        ("deadline", "the environment took more than 600 s over step 2", 1),
        ("worker", "the worker ended by signal 9, in the turn of the environment", 1),
    ],
)
def test_a_version_1_run_is_scored_by_the_same_rule(old_run, cause, message, rate):
    trace = first_trace_file(old_run)
    failure = {"cause": cause, "message": message}
    edit_json(trace, retried=[failure])
    assert StoredRun.open(old_run).success_rate == rate
    edit_json(trace, retried=[], error=failure, verdict=None)
    assert StoredRun.open(old_run).success_rate == rate


def test_an_agents_failure_is_exported_as_unsolved(cli, old_run):
    edit_json(first_trace_file(old_run), verdict=None, error={"cause": "agent", "message": "KeyError"})
    chats = old_run.parent / "chats.jsonl"
    cli("export", old_run, "-o", chats)
    successes = [json.loads(line)["success"] for line in chats.read_text().splitlines()]
    assert sorted(successes) == [False, True, True]


def test_unclear_replies_are_counted_and_marked(cli, old_run):
    unclear = {"success": False, "score": 0, "checks": [], "unclear": True}
    edit_json(first_trace_file(old_run), verdict=unclear)
    done = cli("report", old_run, "--json")
    assert done.json["unclear"] == 1
    assert "1 failed as unclear" in done.err
    assert (old_run / "report.html").read_text().count(">unclear reply<") == 1


def test_a_resumed_run_has_its_kept_episodes_graded_again(cli, old_run):
    kept, lost, _ = old_run.glob("episodes/*/trace.json")
    edit_json(kept, verdict={"success": False, "score": 0, "checks": []})
    lost.unlink()
    args = ("run", "tasks.jsonl", "--agent", "oracle", "--env", "text", "--limit", 3, "-o", "run")
    assert cli(*args, "--json", cwd=old_run.parent).json["success_rate"] == 1
    assert StoredRun.open(old_run).success_rate == 1
    cli(*args, "--step-timeout", 5, cwd=old_run.parent).refused("step_timeout (600")
