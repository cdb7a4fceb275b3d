"""The base classes of the environments, which take a suite's tasks in turn and have BrowserGym's spaces."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import gymnasium
import numpy as np
from browsergym.core.spaces import AnyBox, AnyDict, Anything, Float, Unicode
from gymnasium import spaces

from shoptwin.core.errors import InputError
from shoptwin.core.lazy_containers import index_by_id
from shoptwin.envs.task_episode import REWARD_MODES, RewardMode, TaskEpisode, TaskEpisodeFactory
from shoptwin.taskgen.task_model import ShoppingTask

Observation = dict[str, Any]
GymStepResult = tuple[Observation, float, bool, bool, dict[str, Any]]
STOCK_OBSERVATIONS = ("axtree_object", "dom_object", "extra_element_properties", "screenshot")
VIEW_OBSERVATION = "view"
"""The page as the driver reads it, for the built-in agents."""
DEFAULT_TIMEOUT_S = 30


@dataclass(frozen=True)
class EnvConfig:
    """The checked settings of one environment. `GymEnvSettings` describes them."""

    observations: tuple[str, ...]
    reward: RewardMode = "success"
    max_steps: int | None = None
    headed: bool = False
    timeout_s: float = DEFAULT_TIMEOUT_S
    start_episode: TaskEpisodeFactory = TaskEpisode.begin
    """Conversations replace it, to put a simulated shopper in the chat."""

    def __post_init__(self) -> None:
        if self.reward not in REWARD_MODES:
            raise InputError(f"no reward {self.reward!r}; choose from {', '.join(REWARD_MODES)}")
        if (self.max_steps is not None and self.max_steps < 1) or not self.timeout_s > 0:
            raise InputError("max_steps and timeout must be above 0")


class ShopGymEnv(gymnasium.Env[Observation, str]):
    """A Gymnasium environment that plays a suite's tasks.

    `reset()` takes the next task, `reset(seed=N)` the Nth, and `reset(options={"task": ID})` a chosen one.
    """

    def __init__(self, tasks: Sequence[ShoppingTask], config: EnvConfig, first_index: int = 0, stride: int = 1) -> None:
        """It plays every `stride`th task from `first_index` on, so that several can share out one suite."""
        self._tasks = tasks
        self._config = config
        self._next_index = first_index
        self._stride = stride
        self._episode: TaskEpisode | None = None
        self.observation_space = _page_observation_space(config.observations)
        self.action_space = Unicode()

    @property
    def task_ids(self) -> list[str]:
        """The ids of the environment's tasks, in order."""
        return list(self._tasks_by_id)

    @property
    def task_id(self) -> str:
        """The id of the task that is being played."""
        return current_episode(self).task.id

    def fork(self) -> "ShopGymEnv":
        """Raise `InputError`, since only a `ForkableGymEnv` can copy its episode."""
        raise InputError("the stock environment cannot fork; use browser, text or tools")

    @cached_property
    def _tasks_by_id(self) -> Mapping[str, ShoppingTask]:
        return index_by_id(self._tasks)

    def _next_task(self, seed: int | None, options: dict[str, Any] | None) -> ShoppingTask:
        """The task that the arguments of `reset` ask for, with this environment's step limit."""
        options = options or {}
        for name in options:
            if name != "task":
                raise InputError(f'reset has no option {name!r}; a task is chosen with options={{"task": ID}}')
        gymnasium.Env.reset(self, seed=seed)
        task_id = options.get("task")
        if task_id is None:
            index = self._next_index if seed is None else seed
            task = self._tasks[index % len(self._tasks)]
            self._next_index = index + self._stride
        elif task_id in self._tasks_by_id:
            task = self._tasks_by_id[task_id]
        else:
            raise InputError(f"the suite has no task {task_id!r}")
        return task.model_copy(update={"max_steps": self._config.max_steps or task.max_steps})


class ForkableGymEnv(ShopGymEnv, ABC):
    """An environment whose episode can be copied, and which can be used from `asyncio`. All but `stock` are."""

    @abstractmethod
    def observe(self) -> Observation:
        """What the agent would see now. It takes no step."""

    @abstractmethod
    def fork(self) -> "ForkableGymEnv":
        """A new environment with a copy of this one's episode, which goes on by itself."""

    async def areset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`reset`, to be awaited."""
        return await asyncio.to_thread(self.reset, seed=seed, options=options)

    async def astep(self, action: str) -> GymStepResult:
        """`step`, to be awaited."""
        return cast(GymStepResult, await asyncio.to_thread(self.step, action))

    async def afork(self) -> "ForkableGymEnv":
        """`fork`, to be awaited."""
        return await asyncio.to_thread(self.fork)


def current_episode(env: ShopGymEnv) -> TaskEpisode:
    """The episode that is being played. It holds the task's checks, so agents get no way to it from the environment."""
    if env._episode is None:
        raise gymnasium.error.ResetNeeded("call reset() first")
    return env._episode


def _page_observation_space(observations: Sequence[str]) -> spaces.Dict:
    """The space of BrowserGym's constant observations and of the optional ones in `observations`."""
    message = spaces.Dict({"role": Unicode(), "timestamp": Float(), "message": Unicode()})
    fields: dict[str, gymnasium.Space[Any]] = {
        "chat_messages": spaces.Sequence(message),
        "goal_object": spaces.Sequence(AnyDict()),
        "open_pages_urls": spaces.Sequence(Unicode()),
        "open_pages_titles": spaces.Sequence(Unicode()),
        "active_page_index": spaces.Box(0, 255, dtype=np.int64),
        "elapsed_time": spaces.Box(0, np.inf, dtype=np.float64),
    }
    for name in ("goal", "url", "focused_element_bid", "last_action", "last_action_error"):
        fields[name] = Unicode()
    non_dict_spaces = {
        "screenshot": AnyBox(0, 255, (-1, -1, 3), np.uint8),
        "axtree_txt": Unicode(),
        VIEW_OBSERVATION: Anything(),
    }
    for name in observations:
        fields[name] = non_dict_spaces.get(name, AnyDict())
    return spaces.Dict(fields)
