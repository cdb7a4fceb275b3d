"""Makes environments from a task file and an environment's name."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gymnasium.vector import AsyncVectorEnv, SyncVectorEnv, VectorEnv

from shoptwin.core.errors import InputError
from shoptwin.envs.base_env import DEFAULT_TIMEOUT_S, VIEW_OBSERVATION, EnvConfig, ShopGymEnv
from shoptwin.envs.env_settings import NameOrNames, as_name_list
from shoptwin.envs.gym_env_kinds import EnvConstructor, env_kind
from shoptwin.envs.task_episode import RewardMode, TaskEpisode, TaskEpisodeFactory
from shoptwin.taskgen.task_suite import TaskSuite

_MAX_ENVS = 1_024


def resolve_observations(env: str, wanted: Sequence[str] | None = None) -> tuple[str, ...]:
    """The observations to compute: the wanted ones, checked and without repeats, or else the environment's defaults."""
    kind = env_kind(env)
    if not kind.has_pages:
        if wanted:
            raise InputError(f"the {env} environment has no page to observe; its observations are always the same")
        return ()
    if wanted is None:
        return kind.default_observations
    if isinstance(wanted, str):
        wanted = [wanted]
    for name in wanted:
        if name not in kind.observations and name != VIEW_OBSERVATION:
            offered = ", ".join(kind.observations)
            raise InputError(f"the {env} environment has no observation {name!r}; it has {offered}")
    return tuple(dict.fromkeys(wanted))


def make_env_factory(
    tasks: Path | TaskSuite,
    env: str,
    *,
    split: NameOrNames = None,
    family: NameOrNames = None,
    observations: Sequence[str] | None = None,
    reward: RewardMode = "success",
    max_steps: int | None = None,
    headed: bool = False,
    timeout: float = DEFAULT_TIMEOUT_S,
    start_episode: TaskEpisodeFactory = TaskEpisode.begin,
) -> EnvConstructor:
    """Check the settings, and return a function that makes environments. Those share a server and a browser."""
    config = EnvConfig(resolve_observations(env, observations), reward, max_steps, headed, timeout, start_episode)
    kind = env_kind(env)
    suite = tasks if isinstance(tasks, TaskSuite) else TaskSuite.open(tasks)
    chosen = suite.select(as_name_list(family), as_name_list(split), kind.door)
    return kind.prepare(suite.make_host(), chosen, config)


def make_vector_env(tasks: Path, count: int, env: str, processes: bool, **settings: Any) -> VectorEnv[Any, Any, Any]:
    """`count` environments that share out the tasks, in this process or in one process each."""
    if not 0 < count <= _MAX_ENVS:
        raise InputError(f"num_envs must be from 1 to {_MAX_ENVS:,}")
    if not processes:
        make = make_env_factory(tasks, env, **settings)
        return SyncVectorEnv([partial(make, index, count) for index in range(count)], copy=False)
    makers = [partial(_make_in_worker, tasks.resolve(), env, index, count, settings) for index in range(count)]
    return AsyncVectorEnv(makers, shared_memory=False, copy=False, context="spawn")


def _make_in_worker(tasks: Path, env: str, first_index: int, stride: int, settings: dict[str, Any]) -> ShopGymEnv:
    make = make_env_factory(tasks, env, **settings)
    return make(first_index, stride)
