"""A stored run of conversations for the judge's tests, and a way to edit its traces."""

import json
import shutil

import pytest


@pytest.fixture(scope="session")
def chat_run(cli, preset, tmp_path_factory):
    """A run of `plain`, which fails some checks. Copy it before writing in it."""
    run = tmp_path_factory.mktemp("chat_run") / "run"
    done = cli("chat", preset("grocery").folder, "--agent", "plain", "--count", 12, "--workers", 1, "-o", run)
    assert done.status == 0, done.err
    return run


@pytest.fixture
def run(chat_run, tmp_path):
    """A copy of `chat_run`."""
    return shutil.copytree(chat_run, tmp_path / "run")


@pytest.fixture
def edit_trace(run):
    """Replaces keys of a stored trace of `run`. A value that is a function is given the old value."""

    def edit(name, **changes):
        file = run / "episodes" / name / "trace.json"
        trace = json.loads(file.read_text())
        for key, change in changes.items():
            trace[key] = change(trace[key]) if callable(change) else change
        file.write_text(json.dumps(trace))

    return edit
