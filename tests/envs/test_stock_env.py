"""Tasks play in an unmodified BrowserGym: registered, through `make`, and as a benchmark."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from shoptwin.taskgen.answer_parsing.answer_contract import with_answer_instruction

pytestmark = pytest.mark.slow


PLAY_REGISTERED_TASK = """
import json, sys, gymnasium, shoptwin
from pathlib import Path
from browsergym.core.env import BrowserEnv
from shoptwin.agents.oracle_agent import oracle_policy
from shoptwin.taskgen.task_suite import read_tasks

task = read_tasks(Path(sys.argv[1]))[0]
env = gymnasium.make(shoptwin.register(sys.argv[1])[0])
observation, info = env.reset()
policy = oracle_policy(task)
rewards = []
sizes = set()
done = False
seen = str(info)
while not done:
    sizes |= {tuple(env.unwrapped.page.evaluate("[innerWidth, innerHeight]")), observation["screenshot"].shape[1::-1]}
    observation, reward, done, _, info = env.step(policy(observation))
    rewards.append(reward)
    seen += str(info) + str(observation["chat_messages"])
stock = type(env.unwrapped) is BrowserEnv
env.close()
leaked = task.checks[0].any_of[0] in seen
print(json.dumps({"stock": stock, "rewards": rewards, "sizes": list(sizes), "leaked": leaked}))
"""

PLAY_THROUGH_MAKE = """
import json, sys, shoptwin
env = shoptwin.make(sys.argv[1], "stock")
goals = [env.reset()[0]["goal"], env.reset(options={"task": sys.argv[2]})[0]["goal"]]
endings = [env.step(action)[1:4] for action in ("noop(1)", "import os", "noop(1)")]
env.reset()
endings.append(env.step("report_infeasible('no')")[1:4])
env.close()
print(json.dumps({"goals": goals, "endings": endings}))
"""


def run_script(program, *arguments, **environment):
    """Run a program in its own process, since BrowserGym keeps a global Playwright. Returns its JSON output."""
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env=os.environ | environment, timeout=300))


@pytest.mark.parametrize("binary", [None, "chromium"])
def test_a_registered_task_gives_its_reward_in_an_unmodified_browser_env(task_file, binary):
    if binary and not (shutil.which(binary) and shutil.which("chromium-headless-shell")):
        pytest.skip("only one Chromium is installed, and the other case ran on it")
    environment = {"SHOPTWIN_CHROMIUM": binary} if binary else {}
    result = run_script(PLAY_REGISTERED_TASK, task_file, **environment)
    assert result["stock"] is True
    assert result["leaked"] is False
    assert result["sizes"] == [[1280, 720]]
    assert set(result["rewards"][:-1]) == {0}
    assert result["rewards"][-1] == 1


def test_make_goes_through_the_suite_and_truncates_at_the_limit(task_file):
    tasks = [json.loads(line) | {"max_steps": 3} for line in task_file.read_text(encoding="utf-8").splitlines()]
    short = task_file.with_name("short.jsonl")
    short.write_text("\n".join(map(json.dumps, tasks)))
    result = run_script(PLAY_THROUGH_MAKE, short, tasks[4]["id"])
    assert result["goals"] == [with_answer_instruction(tasks[index]["goal"]) for index in (0, 4)]
    assert result["endings"] == [[0, False, False], [0, False, False], [0, False, True], [0, True, False]]


PICKLE_BENCHMARK = """
import json, pickle, sys, shoptwin
whole = shoptwin.benchmark(sys.argv[1], repeats=2)
open(sys.argv[2], "wb").write(pickle.dumps(whole.env_args_list[0]))
names = set(whole.task_metadata.browsergym_split)
splits = {name: len(whole.subset_from_split(name).env_args_list) for name in names}
print(json.dumps({"splits": splits, "families": list(whole.task_metadata.family)}))
"""

PLAY_PICKLED_TASK = """
import json, pickle, sys
env = pickle.load(open(sys.argv[1], "rb")).make_env(lambda action: action, sys.argv[2])
goal = env.reset()[0]["goal"]
error = env.step("import os")[0]["last_action_error"]
env.close()
print(json.dumps({"goal": goal, "refused": bool(error)}))
"""


def test_a_benchmark_has_the_splits_and_a_worker_that_never_saw_the_suite_plays_it(task_file, tmp_path):
    tasks = [json.loads(line) for line in task_file.read_text(encoding="utf-8").splitlines()]
    made = run_script(PICKLE_BENCHMARK, task_file, tmp_path / "sent")
    assert made["families"] == [task["family"] for task in tasks]
    assert made["splits"] == Counter(task["split"].replace("dev", "valid") for task in tasks * 2)
    played = run_script(PLAY_PICKLED_TASK, tmp_path / "sent", tmp_path)
    assert played["goal"] == with_answer_instruction(tasks[0]["goal"])
    assert played["refused"] is True
