"""Shoptwin: anonymous, resettable twins of storefronts, and shopping agents run on them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import gymnasium

__all__ = ["make", "register"]


def make(tasks: str | Path, env: str = "stock", *, headed: bool = False) -> "gymnasium.Env[dict[str, Any], str]":
    """A Gymnasium environment over a task file.

    Each `reset()` starts the next task, and `reset(options={"task": ID})` a chosen one.
    """
    from shoptwin.envs.stock import make_env

    return make_env(Path(tasks), env, headed=headed)


def register(tasks: str | Path) -> list[str]:
    """Register each task of a file with BrowserGym, and return their ids for `gymnasium.make`."""
    from shoptwin.envs.stock import register_suite

    return register_suite(Path(tasks))
