"""The `run` command, and what `grade` and `report` make of its folder."""

import json
import shutil
from pathlib import Path

import pytest

import shoptwin
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.browser.playwright_tab import new_tab

pytestmark = pytest.mark.slow


AGENT = """
from pathlib import Path

def act(observation):
    print("thinking")
    if "ship" in observation["goal"] and Path("broken").exists():
        raise RuntimeError("out of <b>credit</b>")
    return "send_msg_to_user('<script>31 days</script>')"
"""


@pytest.fixture(scope="module")
def oracle_run(cli, task_file, tmp_path_factory):
    """The folder of a run in which the oracle solved two tasks in the browser."""
    folder = tmp_path_factory.mktemp("runs") / "oracle"
    families = ("--family", "journey", "--family", "filter")
    done = cli("run", task_file, "--agent", "oracle", "-o", folder, *families, "--workers", 1, "--json")
    assert done.json["episodes"] == 2, done.err
    assert done.json["success_rate"] == 1, done.err
    assert done.json["errors"] == 0, done.err
    return folder


def test_a_run_is_regraded_from_its_stored_state(cli, oracle_run, tmp_path):
    assert cli("grade", oracle_run, "--json").json["success_rate"] == 1
    copy = shutil.copytree(oracle_run, tmp_path / "copy")
    path = next(copy.glob("episodes/*filter*/trace.json"))
    trace = json.loads(path.read_text(encoding="utf-8"))
    trace["state"]["cart"] = []
    path.write_text(json.dumps(trace))
    graded = cli("grade", copy, "--json").json
    assert graded["success_rate"] == 0.5
    assert graded["episodes"] == 2
    assert graded["changed"] == [trace["task"]]


def test_another_agent_does_not_overwrite_a_run(cli, task_file, oracle_run):
    cli("run", task_file, "--agent", "noop", "-o", oracle_run).refused("other agent (oracle)")


@pytest.mark.parametrize("name", ["explorer", "taskgen"])
def test_an_agents_file_may_have_the_name_of_a_stage(cli, task_file, tmp_path, name):
    (tmp_path / f"{name}.py").write_text(AGENT)
    args = ("--agent", f"{name}:act", "-o", "run", "--env", "text", "--limit", 1, "--json")
    result = cli("run", task_file, *args, cwd=tmp_path).json
    assert result["episodes"] == 1
    assert result["errors"] == 0


def test_an_agent_named_by_its_path_is_refused_with_the_right_name(cli, task_file, tmp_path):
    cli("run", task_file, "--agent", "bots/mine.py:act", "-o", "run", cwd=tmp_path).refused("as mine:act")


def test_an_environment_takes_several_families_and_no_unknown_option(task_file):
    with shoptwin.make(task_file, "text", family=["shipping", "returns"], split=("dev", "test")) as env:
        assert len(env.task_ids) == 2
        with pytest.raises(shoptwin.InputError, match="no option 'task_id'"):
            env.reset(options={"task_id": env.task_ids[0]})


def test_an_exception_is_a_failure_that_the_report_shows_and_is_not_played_again(cli, task_file, oracle_run, tmp_path):
    (tmp_path / "mine.py").write_text(AGENT)
    (tmp_path / "broken").touch()
    (tmp_path / "sandboxes.py").touch()
    families = ("--family", "shipping", "--family", "returns")
    args = ("run", task_file, "--agent", "mine:act", "-o", "run", *families, "--workers", 1, "--json")
    first = cli(*args, cwd=tmp_path)
    assert first.status == 0
    assert first.json["episodes"] == 2
    assert first.json["errors"] == 0
    assert first.json["success_rate"] == 0

    reported = cli("report", tmp_path / "run", oracle_run, "-o", tmp_path / "both.html", "--json")
    assert "have no graded task in common" in reported.err
    report = reported.json["report"]
    with launch_browser() as browser, new_tab(browser) as tab:
        tab.open(Path(report).as_uri())
        for summary in tab.view().all("summary"):
            tab.act(PageAction("click", summary))
        text = tab.view().body.text
        decoded = tab.evaluate("Promise.all([...document.images].slice(0, 2).map(i => i.decode())).then(a => a.length)")
    assert decoded == 2
    assert "RuntimeError: out of <b>credit</b> (mine.py:7 in act)" in text
    assert "<script>31 days" in text
    assert "finished 1" in text
    assert "journey 1 of 1 100%" in text

    finished = next(tmp_path.glob("run/episodes/*shipping*/trace.json"))
    written = finished.stat().st_mtime_ns
    (tmp_path / "broken").unlink()
    again = cli(*args, cwd=tmp_path)
    assert again.json["agent_failures"] == 1
    assert "has 2 of 2 episodes from before" in again.err
    assert finished.stat().st_mtime_ns == written


def test_the_random_agent_acts_until_it_is_cut_off(cli, task_file, tmp_path):
    done = cli("run", task_file, "--agent", "random", "-o", tmp_path / "run", "--limit", 1, "--max-steps", 2, "--json")
    [trace_file] = tmp_path.glob("run/episodes/*/trace.json")
    trace = json.loads(trace_file.read_text(encoding="utf-8"))
    assert done.json["success_rate"] == 0
    assert trace["truncated"] is True
    assert len(trace["steps"]) == 2
