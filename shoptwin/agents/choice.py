"""From the name given to `--agent` to a policy."""

import importlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from shopcore.errors import InputError
from shopcore.seeds import seeded
from shoptwin.agents.oracle import Oracle, view_of
from taskgen.model import Task

Policy = Callable[[dict[str, Any]], str]
Maker = Callable[[Task, int], Policy]


def _noop(observation: dict[str, Any]) -> str:
    return "send_msg_to_user('')"


def _random(rng: Random) -> Policy:
    def act(observation: dict[str, Any]) -> str:
        targets = [node for node in view_of(observation).controls if node.shown and node.get("bid")]
        if not targets or rng.random() < 0.1:
            return "send_msg_to_user('Done.')"
        return f"click({rng.choice(targets).get('bid')!r})"

    return act


_BUILT_IN: dict[str, Maker] = {
    "oracle": lambda task, seed: Oracle(task),
    "noop": lambda task, seed: _noop,
    "random": lambda task, seed: _random(seeded(seed, "random agent", task.id)),
}


def agent_named(name: str) -> Maker:
    """A user's agent never gets the task: only the oracle may see more than the observation."""
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise InputError(f"no agent {name!r}; choose {', '.join(_BUILT_IN)}, or your own as module:function")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        agent = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise InputError(f"cannot load the agent {name}: {type(error).__name__}: {error}") from error
    if not callable(agent):
        raise InputError(f"the agent {name} must be a function of the observation, or a class of such")
    own: Any = agent
    return (lambda task, seed: own()) if inspect.isclass(agent) else (lambda task, seed: own)
