"""Offers a suite as a BrowserGym benchmark, which AgentLab runs."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pandas
from browsergym.experiments.benchmark.base import Benchmark, HighLevelActionSetArgs

from shoptwin.envs.action_parser import action_to_python
from shoptwin.envs.browsergym_env import register_suite
from shoptwin.taskgen.task_suite import TaskSuite

# AgentLab makes its own arguments out of BrowserGym's, which would lose the subclass.
_RUNNER_PACKAGE = "agentlab" if find_spec("agentlab") else "browsergym"
_EnvArgs: Any = import_module(f"{_RUNNER_PACKAGE}.experiments.loop").EnvArgs


@dataclass
class ShopEnvArgs(_EnvArgs):  # type: ignore[misc]
    """The arguments of one episode. They are sent to a worker process, and register their suite there."""

    tasks: str = ""
    """The path of the task file."""

    def make_env(self, action_mapping: object, *args: Any, **kwargs: Any) -> Any:
        """Make the environment. The agent's own `action_mapping` is ignored, since it could let any Python through."""
        register_suite(Path(self.tasks))
        return super().make_env(action_to_python, *args, **kwargs)


def make_benchmark(path: Path, repeats: int) -> Any:
    """The benchmark of a task file's storefront tasks, each with `repeats` seeds."""
    episodes = []
    metadata_rows = []
    for task in TaskSuite.open(path).select(door="storefront"):
        name = f"shoptwin.{task.id}"
        for seed in range(repeats):
            # The task keeps its own limit. BrowserGym's has one step more, in case the shopper asks back.
            episodes.append(ShopEnvArgs(name, seed, task.max_steps + 1, tasks=str(path.resolve())))
        row = {
            "task_name": name,
            "browsergym_split": "valid" if task.split == "dev" else task.split,
            "family": task.family,
            "horizon": task.horizon,
            "shop": Path(task.shop.path).name,
            "difficulty": task.difficulty and task.difficulty.level,
        }
        metadata_rows.append(row)
    return Benchmark(
        name="shoptwin",
        high_level_action_set_args=HighLevelActionSetArgs(subsets=("chat", "infeas", "bid", "nav", "tab")),
        is_multi_tab=True,
        supports_parallel_seeds=True,
        backends=[],
        env_args_list=episodes,
        task_metadata=pandas.DataFrame(metadata_rows),
    )
