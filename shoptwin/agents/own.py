"""A user's agent: a function, a class of callables, or a BrowserGym `Agent`."""

import asyncio
import importlib
import inspect
import sys
import sysconfig
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from shopcore.errors import InputError
from shopcore.processes import in_background
from shopcore.text import error_text
from shoptwin.agents.driving import saying
from shoptwin.agents.policy import Move, Policy
from shoptwin.envs.base import STOCK_OBSERVATIONS, Observation
from shoptwin.envs.making import DEFAULTS
from shoptwin.packages import PACKAGES


def own_agent(name: str, env: str) -> tuple[Sequence[str], Callable[[], Policy]]:
    """The observations that it wants, and how to make it for an episode."""
    agent = loaded(name)
    of_browsergym = hasattr(agent, "get_action") or hasattr(agent, "make_agent")
    if not (callable(agent) or of_browsergym):
        raise InputError(f"the agent {name} must be a function of the observation, a class of such, or an Agent")
    if env == "tools":
        if of_browsergym:
            raise InputError(f"{name} is a BrowserGym agent, and the tools environment has no page for it")
        return (), lambda: _policy(agent)
    usual = DEFAULTS.get(env, ())
    if of_browsergym and env == "text":
        usual = tuple(each for each in STOCK_OBSERVATIONS if each != "screenshot")
    return getattr(agent, "observations", usual), lambda: _policy(agent)


def loaded(name: str) -> Any:
    module, _, attribute = name.partition(":")
    if module.endswith(".py") or "/" in module:
        raise InputError(f"an agent is named by its module, as {Path(module).stem}:{attribute}, from the file's folder")
    top = module.partition(".")[0]
    own = next((path for path in (Path(f"{top}.py"), Path(top, "__init__.py")) if path.is_file()), None)
    if own and top in sys.modules and Path(getattr(sys.modules[top], "__file__", "") or "").resolve() != own.resolve():
        raise InputError(f"Shoptwin uses another module named {top}; give {own} another name")
    if sys.path[0] != str(Path.cwd()):
        sys.path.insert(0, str(Path.cwd()))
    try:
        return getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load the agent {name}: {located(error)}") from error


def located(error: BaseException) -> str:
    """With the last few places in the user's own code that led to it."""
    installed = tuple(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib"))
    frames = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in (*PACKAGES, *sys.stdlib_module_names)
    ]
    own = [(code, line) for code, line in frames if not code.co_filename.startswith(installed)] or frames
    places = [f"{Path(code.co_filename).name}:{line} in {code.co_name}" for code, line in own[-3:]]
    return f"{error_text(error)} ({' > '.join(places)})" if places else error_text(error)


def awaited(result: Any) -> Any:
    """What a user's function gave, which may be `async`."""
    if not inspect.iscoroutine(result):
        return result
    # The stock environment keeps this thread's event loop for itself.
    return in_background(lambda: asyncio.run(result), "agent").result()


def _policy(source: Any) -> Policy:
    agent: Any = source() if inspect.isclass(source) else source
    agent = agent.make_agent() if hasattr(agent, "make_agent") else agent

    def act(observation: Observation) -> Move:
        if hasattr(agent, "get_action"):
            action, info = agent.get_action(getattr(agent, "obs_preprocessor", dict)(observation))
            # That is how such an agent gives up.
            return Move(saying("") if action is None else action, str((info and info.get("think")) or ""))
        return Move(awaited(agent(observation)))

    return act
