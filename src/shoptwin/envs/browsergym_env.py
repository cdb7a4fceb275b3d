"""The `stock` environment: BrowserGym's own `BrowserEnv`, unmodified."""

import asyncio
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import gymnasium
from browsergym.core.env import BrowserEnv

from shoptwin.core.errors import InputError
from shoptwin.envs.action_parser import action_to_python
from shoptwin.envs.base_env import (
    STOCK_OBSERVATIONS,
    EnvConfig,
    GymStepResult,
    Observation,
    ShopGymEnv,
    current_episode,
)
from shoptwin.envs.browsergym_task import BrowserGymShopTask
from shoptwin.envs.derived_observations import add_derived_observations
from shoptwin.envs.loopback_server import LoopbackStorefrontServer
from shoptwin.envs.task_episode import RewardMode, TaskEpisode, TaskEpisodeFactory
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite


class UnmodifiedBrowserGymEnv(ShopGymEnv):
    """A `BrowserEnv` that takes another task at each reset. It computes all its observations, asked for or not."""

    def __init__(
        self, shop_host: ShopHost, tasks: Sequence[ShoppingTask], config: EnvConfig, first_index: int, stride: int
    ) -> None:
        observations = tuple(dict.fromkeys((*STOCK_OBSERVATIONS, *config.observations)))
        super().__init__(tasks, replace(config, observations=observations), first_index, stride)
        self._server = LoopbackStorefrontServer(shop_host)
        self.browser_env = BrowserEnv(
            _refuse_direct_reset,
            headless=not config.headed,
            action_mapping=action_to_python,
            terminate_on_infeasible=False,
        )
        self._truncating_env = _EpisodeTruncationWrapper(self.browser_env)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the next episode in a new browser. It needs the thread of the first reset, and no event loop."""
        _refuse_event_loop()
        if threading.current_thread() is not _first_thread():
            raise InputError(
                "BrowserGym's Playwright works only on the thread that first used it;"
                ' use env="browser" or env="text", which work on any'
            )
        task = self._next_task(seed, options)
        self.browser_env.task_entrypoint = partial(
            _start_browsergym_task, self._server, task, self._config.reward, start_episode=self._config.start_episode
        )
        observation, info = self.browser_env.reset(seed=seed)
        self._episode = self.browser_env.task.episode
        return add_derived_observations(observation, self._config.observations), info

    def step(self, action: str) -> GymStepResult:
        """Let BrowserGym carry out the action, once it has been checked."""
        if current_episode(self).verdict is not None:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        observation, reward, terminated, truncated, info = self._truncating_env.step(action)
        observation = add_derived_observations(observation, self._config.observations)
        return observation, float(reward), terminated, truncated, info

    def close(self) -> None:
        """End the browser and the server."""
        try:
            self.browser_env.close()
        finally:
            self._server.close()


class _EpisodeTruncationWrapper(gymnasium.Wrapper[Observation, str, Observation, str]):
    """Truncates a `BrowserEnv` at its task's last step, and when the shop fails. Being asked back is no step."""

    def step(self, action: str) -> GymStepResult:
        """Take a step, and set `truncated` by the task's episode."""
        observation, reward, terminated, _, info = self.env.step(action)
        task: BrowserGymShopTask = self.env.get_wrapper_attr("task")
        if task.failure:
            info = {"task_info": {}, "error": task.failure.message, "cause": task.failure.cause}
            return observation, 0, False, True, info
        truncated = task.episode.verdict is not None and not terminated
        return observation, float(reward), terminated, truncated, info


def register_suite(tasks: Path) -> list[str]:
    """Register each storefront task of a task file with Gymnasium, as BrowserGym's suites do. Returns their names."""
    modified_ns = tasks.stat().st_mtime_ns if tasks.exists() else 0
    suite, server = _suite_and_server(tasks.resolve(), modified_ns)
    names = []
    for task in suite.select(door="storefront"):
        name = f"browsergym/shoptwin.{task.id}"
        start_task = partial(_start_browsergym_task, server, task, "success")
        entry_point = _UncopiedGymEntryPoint(_make_browser_env, start_task, action_mapping=action_to_python)
        gymnasium.registry.pop(name, None)
        gymnasium.register(name, entry_point, nondeterministic=True)
        names.append(name)
    return names


def _make_browser_env(*args: Any, **kwargs: Any) -> _EpisodeTruncationWrapper:
    return _EpisodeTruncationWrapper(BrowserEnv(*args, **kwargs))


class _UncopiedGymEntryPoint(partial[Any]):
    """An entry point that is its own copy. Gymnasium deep-copies entry points, and this one holds a server."""

    def __deepcopy__(self, memo: object) -> "_UncopiedGymEntryPoint":
        return self


@cache
def _suite_and_server(tasks: Path, modified_ns: int) -> tuple[TaskSuite, LoopbackStorefrontServer]:
    """`modified_ns` is part of the cache's key, so that a file which has changed is read again."""
    suite = TaskSuite.open(tasks)
    return suite, LoopbackStorefrontServer(suite.make_host())


def _start_browsergym_task(
    server: LoopbackStorefrontServer,
    task: ShoppingTask,
    reward: RewardMode,
    seed: int | None,
    start_episode: TaskEpisodeFactory = TaskEpisode.begin,
) -> BrowserGymShopTask:
    episode = start_episode(server.shop_host, task, seed or 0, reward)
    return BrowserGymShopTask(seed, episode, server.origin)


def _refuse_direct_reset(seed: int | None) -> None:
    raise gymnasium.error.ResetNeeded("reset the Shoptwin environment, not its BrowserEnv")


@cache
def _first_thread() -> threading.Thread:
    """The thread that first called this function."""
    return threading.current_thread()


def _refuse_event_loop() -> None:
    # Playwright leaves a loop of its own marked as running.
    # Playwright leaves a loop of its own marked as running, so only a running task shows the user's loop.
    with suppress(RuntimeError):
        if asyncio.current_task() is not None:
            raise InputError(
                "BrowserGym's Playwright cannot run in a notebook or an event loop;"
                ' use env="browser" or env="text", which can'
            )
