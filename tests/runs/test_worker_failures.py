"""A run whose parts hang, die or are stopped."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from ruamel.yaml import YAML

from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow


AGENTS = """
import os, time
from pathlib import Path

def unlucky(observation):
    if "“Camp Mug”" in observation["goal"]:
        time.sleep(60)
    if "“Kitchen”" in observation["goal"] and not Path("died").exists():
        Path("died").touch()
        os._exit(3)
    return "send_msg_to_user('30')"

def waiting(observation):
    return "noop(5000)" * 20

def held(observation):
    marks = Path(os.environ["MARKS"])
    if "clay" in observation["goal"] and "“Mugs”" in observation["goal"] and not (marks / "go").exists():
        (marks / "held").write_text(os.environ.get("NODE", ""))
        time.sleep(120)
    return f"send_msg_to_user({os.environ.get('NODE', '')!r})"
"""


def wait_until(condition, timeout_s=120):
    """Poll the condition, and return its first true value."""
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.1)
    return result


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def agent_folder(tmp_path, monkeypatch):
    """The current folder, with `agents.py` in it. The agent `held` leaves its marks there."""
    (tmp_path / "agents.py").write_text(AGENTS, encoding="utf-8")
    monkeypatch.setenv("MARKS", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_hang_and_a_crash_in_the_agents_turn_are_failures_with_no_second_try(cli, task_file, agent_folder):
    args = ("run", task_file, "--agent", "agents:unlucky", "--env", "text", "--limit", 3, "-o", "run", "--json")
    done = cli(*args, "--step-timeout", 2).json
    assert done["episodes"] == 3
    assert done["causes"] == {"agent": 2}
    assert done["errors"] == 0
    assert done["retried"] == 0
    hung, lost, _ = StoredRun.open(agent_folder / "run").traces
    assert hung.error.message == "the agent took more than 2 s over step 1"
    assert "status 3, in the turn of the agent" in lost.error.message


def test_an_episode_whose_time_the_agent_used_up_is_a_failure(cli, task_file, agent_folder):
    args = ("run", task_file, "--agent", "agents:unlucky", "--env", "text", "--limit", 1, "-o", "run", "--json")
    done = cli(*args, "--episode-timeout", 3).json
    assert done["success_rate"] == 0
    assert "the episode took more than 3 s, of which the agent took" in done["first_messages"]["agent"]


def test_an_agent_that_waits_out_the_browsers_deadline_has_failed(cli, task_file, agent_folder):
    args = ("run", task_file, "--agent", "agents:waiting", "--limit", 1, "--no-screenshots", "-o", "run", "--json")
    done = cli(*args, "--step-timeout", 5).json
    assert done["success_rate"] == 0
    assert done["causes"] == {"agent": 1}


@pytest.mark.parametrize(("stop_signal", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_loses_nothing_leaves_no_browser_and_resumes(cli, task_file, agent_folder, stop_signal, status):
    args = ["run", str(task_file), "--agent", "agents:held", "--workers", "1", "--limit", "4", "-o", "run", "--json"]
    # A shell's background job ignores Ctrl-C, and so would its children.
    restore_sigint = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([sys.executable, "-m", "shoptwin", *args], preexec_fn=restore_sigint) as run:
        wait_until((agent_folder / "held").exists)
        children = psutil.Process(run.pid).children(recursive=True)
        assert any("chrom" in child.name() for child in children)
        if stop_signal == signal.SIGINT:
            cli(*args).refused("another command is at work on a run")
        run.send_signal(stop_signal)
    assert run.returncode == status
    wait_until(lambda: not any(map(is_alive, children)), 20)
    kept = {file: file.stat().st_mtime_ns for file in agent_folder.glob("run/episodes/*/trace.json")}
    (agent_folder / "go").touch()
    done = cli(*args).json
    assert len(kept) == 3
    assert done["episodes"] == 4
    assert done["errors"] == 0
    assert kept == {file: file.stat().st_mtime_ns for file in kept}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def kill_with_children(process):
    if not is_alive(process):
        return
    for member in [process, *process.children(recursive=True)]:
        if is_alive(member):
            member.kill()


def ray_command(service, port):
    """The command of one of the compose file's services, changed to run on this machine."""
    compose = YAML(typ="safe").load(Path(__file__).parents[2] / "docker-compose.yml")
    command = [Path(sys.executable).with_name("ray")]
    for argument in compose["services"][service]["command"]:
        # `${NAME:-default}` becomes its default.
        argument = re.sub(r"\$\{\w+:-(.*)}", r"\1", argument)
        command.append(argument.replace("ray-head", "127.0.0.1").replace("6379", str(port)))
    command += ["--node-ip-address=127.0.0.1", "--object-store-memory=100000000"]
    command += [f"--dashboard-agent-listen-port={free_port()}", "--min-worker-port=0", "--max-worker-port=0"]
    return command


def test_a_run_on_ray_outlives_one_of_two_nodes(task_file, agent_folder, monkeypatch):
    """The nodes start in another folder, so the shop and the agent must be sent to them."""
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    port = free_port()
    held_mark = agent_folder / "held"
    with ExitStack() as stack:
        # Ray's sockets need a short path.
        ray_folder = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        monkeypatch.setenv("RAY_TMPDIR", ray_folder)
        nodes = {}
        for name, service in {"head": "ray-head", "one": "ray-worker", "two": "ray-worker"}.items():
            environment = os.environ | {"NODE": name, "PYTHONUNBUFFERED": "1"}
            command = ray_command(service, port)
            nodes[name] = psutil.Popen(command, cwd=ray_folder, env=environment, stdout=subprocess.PIPE, text=True)
            stack.callback(kill_with_children, nodes[name])
            assert any("Ray runtime started" in line for line in nodes[name].stdout)

        args = ["run", task_file, "--agent", "agents:held", "--env", "text", "--ray", f"127.0.0.1:{port}", "-o", "run"]
        run = psutil.Popen([sys.executable, "-m", "shoptwin", *args])
        stack.callback(kill_with_children, run)
        lost_node = wait_until(lambda: held_mark.exists() and held_mark.read_text())
        wait_until(lambda: len(list(agent_folder.glob("run/episodes/*/trace.json"))) == 6)
        (agent_folder / "go").touch()
        kill_with_children(nodes[lost_node])
        assert run.wait(120) == 0

    traces = StoredRun.open(agent_folder / "run").traces
    [retried] = [trace for trace in traces if trace.retried]
    assert len(traces) == 7
    assert all(trace.verdict for trace in traces)
    assert retried.retried[0].cause == "worker"
    assert {lost_node, retried.reply.answer} == {"one", "two"}
