"""The `stock` environment: BrowserGym's own `BrowserEnv`, unmodified."""

import atexit
from contextlib import ExitStack
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import gymnasium
from browsergym.core.env import BrowserEnv
from browsergym.core.registration import register_task

from sandboxes.server import Server, serving
from shopcore.errors import InputError
from shoptwin.envs.task import ShopTask
from taskgen.suite import Suite

ENVIRONMENTS = ("stock",)
Observation = dict[str, Any]


class SuiteEnv(gymnasium.Wrapper[Observation, str, Observation, str]):
    """A `BrowserEnv` that takes another task of a suite at each reset."""

    def __init__(self, suite: Suite, *, headed: bool = False, max_steps: int | None = None) -> None:
        self._suite, self._max_steps = suite, max_steps
        self._order = cycle(suite.tasks)
        self._task = next(iter(suite.tasks.values()))
        self._resources = ExitStack()
        self._server = self._resources.enter_context(serving(suite.hosting()))
        super().__init__(BrowserEnv(self._start, headless=not headed))

    @property
    def current(self) -> ShopTask:
        task: ShopTask = self.env.get_wrapper_attr("task")
        return task

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        task_id = (options or {}).get("task") or next(self._order)
        if task_id not in self._suite.tasks:
            raise InputError(f"the suite has no task {task_id!r}")
        task = self._suite.tasks[task_id]
        self._task = task.model_copy(update={"max_steps": self._max_steps or task.max_steps})
        return self.env.reset(seed=seed)

    def step(self, action: str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, reward, terminated, _, info = self.env.step(action)
        return (
            observation,
            float(reward),
            terminated,
            self.current.verdict is not None and not terminated,
            info,
        )

    def close(self) -> None:
        with self._resources:
            self.env.close()

    def _start(self, seed: int | None) -> ShopTask:
        return ShopTask(seed, self._task, self._server)


def check_environment(name: str) -> None:
    if name not in ENVIRONMENTS:
        raise InputError(f"no environment {name!r}; choose from: {', '.join(ENVIRONMENTS)}")


def make_env(tasks: Path, name: str, *, headed: bool) -> SuiteEnv:
    check_environment(name)
    return SuiteEnv(Suite.open(tasks), headed=headed)


def register_suite(tasks: Path) -> list[str]:
    suite = Suite.open(tasks)

    @cache
    def server() -> Server:
        """Started by the first reset, and shared by all the suite's environments until the process ends."""
        stack = ExitStack()
        atexit.register(stack.close)
        return stack.enter_context(serving(suite.hosting()))

    def start(seed: int | None, task_id: str) -> ShopTask:
        return ShopTask(seed, suite.tasks[task_id], server())

    for task in suite.tasks.values():
        gymnasium.registry.pop(f"browsergym/shoptwin.{task.id}", None)
        register_task(f"shoptwin.{task.id}", start, {"task_id": task.id}, max_episode_steps=task.max_steps)
    return [f"browsergym/shoptwin.{task_id}" for task_id in suite.tasks]
