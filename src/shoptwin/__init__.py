"""Shoptwin: anonymous, resettable twins of storefronts, and shopping agents run on them."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from shoptwin.core.errors import CheckFailedError, InputError, requires_extra
from shoptwin.envs.env_settings import GymEnvSettings, check_settings

if TYPE_CHECKING:
    from gymnasium.vector import VectorEnv

    from shoptwin.envs.base_env import ForkableGymEnv, ShopGymEnv
    from shoptwin.pipeline.build_shop import BuildResult, build
    from shoptwin.pipeline.grade_and_report_commands import ReportResult, report
    from shoptwin.pipeline.load_run_table import EpisodeRow, LoadedRun, load_run
    from shoptwin.pipeline.make_tasks import TasksResult, make_tasks
    from shoptwin.pipeline.make_twin import TwinResult, twin
    from shoptwin.pipeline.play_missing_episodes import RunResult
    from shoptwin.pipeline.run_agent import run
    from shoptwin.pipeline.serve_shops import Server, serve

__all__ = [
    "BuildResult",
    "CheckFailedError",
    "EpisodeRow",
    "InputError",
    "LoadedRun",
    "ReportResult",
    "RunResult",
    "Server",
    "TasksResult",
    "TwinResult",
    "benchmark",
    "build",
    "find_chromium",
    "load_run",
    "make",
    "make_chat",
    "make_tasks",
    "make_vec",
    "register",
    "report",
    "run",
    "serve",
    "twin",
]

_PIPELINE_MODULES = {
    "BuildResult": "build_shop",
    "build": "build_shop",
    "EpisodeRow": "load_run_table",
    "LoadedRun": "load_run_table",
    "load_run": "load_run_table",
    "TasksResult": "make_tasks",
    "make_tasks": "make_tasks",
    "TwinResult": "make_twin",
    "twin": "make_twin",
    "RunResult": "play_missing_episodes",
    "ReportResult": "grade_and_report_commands",
    "report": "grade_and_report_commands",
    "run": "run_agent",
    "Server": "serve_shops",
    "serve": "serve_shops",
}
"""Where each of the pipeline's names is defined. A module is imported at the first use, since most load a stage."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _PIPELINE_MODULES:
            raise AttributeError(f"module 'shoptwin' has no attribute {name!r}")
        return getattr(import_module(f"shoptwin.pipeline.{_PIPELINE_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__


@overload
def make(
    tasks: str | Path, env: Literal["browser", "text", "tools"] = ..., **settings: Unpack[GymEnvSettings]
) -> "ForkableGymEnv": ...
@overload
def make(tasks: str | Path, env: str, **settings: Unpack[GymEnvSettings]) -> "ShopGymEnv": ...
def make(tasks: str | Path, env: str = "browser", **settings: Unpack[GymEnvSettings]) -> "ShopGymEnv":
    """A Gymnasium environment over a task file: `browser`, `text`, `stock` or `tools`."""
    from shoptwin.envs.env_factory import make_env_factory

    return make_env_factory(Path(tasks), env, **check_settings(settings))(0, 1)


def make_vec(
    tasks: str | Path,
    num_envs: int,
    env: str = "browser",
    *,
    processes: bool = True,
    **settings: Unpack[GymEnvSettings],
) -> "VectorEnv[Any, Any, Any]":
    """A Gymnasium vector environment, whose members share out the tasks. Each has a process, or all use this one."""
    from shoptwin.envs.env_factory import make_vector_env

    return make_vector_env(Path(tasks), num_envs, env, processes, **check_settings(settings))


def make_chat(
    shop: str | Path, env: str = "browser", count: int = 60, seed: int = 0, **settings: Unpack[GymEnvSettings]
) -> "ShopGymEnv":
    """An environment in which a simulated shopper answers the agent's messages: `browser`, `text` or `stock`.

    The settings are those of `make`, but for `split`.
    """
    from shoptwin.conversations.shopper.browser_chat_env import open_chat_env

    return open_chat_env(Path(shop), env, count, seed, **check_settings(settings, "split"))


def register(tasks: str | Path) -> list[str]:
    """Register each task of a file with BrowserGym, and return their ids for `gymnasium.make`."""
    from shoptwin.envs.browsergym_env import register_suite

    return register_suite(Path(tasks))


def benchmark(tasks: str | Path, repeats: int = 1) -> Any:
    """A `browsergym.experiments` benchmark, with task metadata and splits."""
    with requires_extra("benchmark", "shoptwin.benchmark"):
        from shoptwin.envs.browsergym_benchmark import make_benchmark

    return make_benchmark(Path(tasks), repeats)


def find_chromium(*, headed: bool = False) -> Path:
    """The path of the Chromium that Shoptwin uses, for Playwright's `executable_path`."""
    from shoptwin.browser import chromium_install

    return chromium_install.find_chromium(headed=headed)
