"""An agent that is given as an object, as in a notebook, reaches the workers and has a stable digest."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from shoptwin.agents.agent_factory import agent_source_digests, agent_source_files, make_agent_config, resolve_agent
from shoptwin.core.errors import InputError
from shoptwin.runs.episode_worker_protocol import EpisodeRequest, EpisodeWorkerConfig
from shoptwin.runs.local_episode_worker import LocalEpisodeWorker
from shoptwin.taskgen.task_suite import read_tasks_by_id

pytestmark = pytest.mark.slow


CELL = """
import dataclasses, enum, functools, random, re
import pydantic

DAYS = 30
UNITS = {"days", "weeks", "months"}
WORD = re.compile("[a-z]+")
rng = random.Random()
unused = 1

class Mood(enum.Enum):
    BRIEF = "brief"

class Reply(pydantic.BaseModel):
    text: str = "none"

@dataclasses.dataclass(frozen=True)
class Style:
    mood: Mood = Mood.BRIEF
    tags: list = dataclasses.field(default_factory=list)

@functools.cache
def unit():
    return min(word for word in UNITS if WORD.match(word) and word not in {"hours", "years", "ages"})

def act(observation, style=Style()):
    rng.random()
    reply = Reply(text=f"Answer: {DAYS} {unit()}")
    return f"send_msg_to_user({reply.text!r})"

class Agent:
    def __init__(self, patience=1):
        self.patience = patience

    def __call__(self, observation):
        return act(observation)

instance = Agent(patience=2)
"""


def run_cell(source, name="<cell 1>"):
    """The globals that a notebook has after running the source."""
    namespace = {"__name__": "__main__"}
    exec(compile(source, name, "exec"), namespace)
    return namespace


def digest_of(source, name="<cell 1>"):
    """The digest of the agent `instance` that a cell with this source defines."""
    return make_agent_config(run_cell(source, name)["instance"]).pickled.digest


def play_returns_task(task_file, config):
    """The trace of one episode, played in a worker's process."""
    task = next(task for task in read_tasks_by_id(task_file).values() if task.family == "returns")
    with closing(LocalEpisodeWorker(EpisodeWorkerConfig(task_file, config, "tools"))) as worker:
        return worker.play(EpisodeRequest(task.id, 0, 0, 0)).trace


@pytest.mark.parametrize(
    ("variable", "name"), [("act", "__main__:act"), ("Agent", "__main__:Agent"), ("instance", "__main__:Agent")]
)
def test_a_worker_plays_an_agent_from_a_cell(task_file, variable, name):
    config = make_agent_config(run_cell(CELL)[variable])
    trace = play_returns_task(task_file, config)
    assert config.name == name
    assert trace.error is None
    assert trace.steps[0].action == "send_msg_to_user('Answer: 30 days')"


def test_the_digest_ignores_cell_numbers_comments_and_unused_values():
    moved = "# A comment.\n\n" + CELL.replace("unused = 1", "unused = 2")
    assert digest_of(moved, "<cell 7>") == digest_of(CELL)


def test_the_digest_is_the_same_after_the_agent_was_sent():
    agent = run_cell(CELL)["instance"]
    first = make_agent_config(agent).pickled.digest
    second = make_agent_config(agent).pickled.digest
    assert second == first


def test_the_digest_is_the_same_in_another_process_with_another_hash_seed():
    script = f"{CELL}\nfrom shoptwin.agents.object_digest import ObjectDigester\n"
    script += "print(ObjectDigester().digest(instance))"
    digests = set()
    for seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": seed}
        digests.add(subprocess.check_output([sys.executable, "-c", script], env=env, text=True).strip())
    assert digests == {digest_of(CELL)}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("DAYS = 30", "DAYS = 31"),
        ('"weeks"', '"fortnights"'),
        ("[a-z]+", "[a-y]+"),
        ('"brief"', '"terse"'),
        ('"none"', '"nothing"'),
        ("min(", "max("),
        ("patience=1", "patience=3"),
        ("patience=2", "patience=3"),
    ],
)
def test_an_edit_to_code_or_to_a_value_changes_the_digest(old, new):
    assert digest_of(CELL.replace(old, new)) != digest_of(CELL)


def test_checking_an_agent_leaves_the_users_class_as_it_is():
    agent_class = run_cell(CELL)["Agent"]
    method = agent_class.__call__
    resolve_agent(make_agent_config(agent_class), "tools")
    assert agent_class.__call__ is method


def test_an_agent_that_cannot_be_pickled_is_refused_with_the_variable_at_fault():
    cell = run_cell("import threading\nclient = {'lock': threading.Lock()}\ndef act(observation): return client")
    with pytest.raises(InputError, match=r"client > lock cannot be pickled.*inside the agent"):
        make_agent_config(cell["act"])


def test_a_function_from_a_module_is_named_and_a_cell_that_uses_it_records_its_file(tmp_path, monkeypatch):
    (tmp_path / "cell_helpers.py").write_text("def act(observation): return ''")
    monkeypatch.syspath_prepend(tmp_path)
    cell = run_cell("import pydantic, cell_helpers\ndef act(page): return pydantic and cell_helpers.act(page)")
    assert make_agent_config(cell["cell_helpers"].act) == make_agent_config("cell_helpers:act")
    config = make_agent_config(cell["act"])
    assert list(agent_source_digests(config, agent_source_files(config))) == ["cell_helpers", "__main__:act"]
