"""Sends workers an agent that they cannot import, such as one from a notebook's cell, by value."""

import io
import pickle
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import cloudpickle

from shoptwin.agents.object_digest import CACHED_FUNCTION_TYPE, ObjectDigester, importable_name
from shoptwin.core.agent_source_files import AgentSourceFileDigest, find_agent_sources
from shoptwin.core.errors import InputError
from shoptwin.core.text_cleanup import error_text
from shoptwin.core.user_code import SHOPTWIN_PACKAGES


@dataclass(frozen=True)
class PickledAgent:
    """A user's function, class or instance, pickled with the globals that it uses."""

    name: str
    """The name that a run records, such as `__main__:act`. An instance has its class's name."""
    data: bytes = field(repr=False)
    digest: str
    """The digest of its code and of the values that it refers to."""
    modules: tuple[str, ...]
    """The modules that it uses, which a worker imports."""
    original: object = field(default=None, repr=False, compare=False)
    """The object itself, in the process that pickled it."""

    @classmethod
    def of(cls, agent: object) -> "PickledAgent":
        """Pickle the agent as it is now. Raises `InputError` if it uses something that cannot be pickled."""
        named = agent if hasattr(agent, "__qualname__") else type(agent)
        name = f"{named.__module__}:{named.__qualname__}"
        digester = ObjectDigester()
        data = io.BytesIO()
        try:
            digest = digester.digest(agent)
            _AgentPickler(data).dump(agent)
        # An object's own pickling code may raise anything.
        except Exception as error:
            culprit = " > ".join(digester.trail[:5]) or "it"
            raise InputError(
                f"the agent {name} cannot be sent to a worker process, because {culprit} cannot be pickled"
                f" ({error_text(error)}); create clients, locks and open files inside the agent, as in its class's"
                " __init__, and pass the class, or put the agent in a file and name it as module:attribute"
            ) from error
        return cls(name, data.getvalue(), digest, tuple(sorted(digester.modules)), agent)

    def __reduce__(self) -> tuple[object, ...]:
        # `original` is left out, since plain pickle cannot send it.
        return PickledAgent, (self.name, self.data, self.digest, self.modules)

    def load(self) -> Any:
        """The agent: the original where there is one, and in a worker a copy."""
        # Unpickling a class in the process that defined it would replace the methods of the user's own class.
        if self.original is not None:
            return self.original
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        try:
            return pickle.loads(self.data)
        except (Exception, SystemExit) as error:
            raise InputError(
                f"a worker process cannot load the agent {self.name} ({error_text(error)});"
                " every module that it uses must be installed or lie in the current folder"
            ) from error

    def source_files(self) -> tuple[AgentSourceFileDigest, ...]:
        """The files of the user's own modules that it uses, and of those that they import."""
        found: dict[str, AgentSourceFileDigest] = {}
        for module in filter(_is_user_module, self.modules):
            # An import in the agent's body may fail, and the agent may expect that.
            with suppress(ImportError):
                found |= {source.module: source for source in find_agent_sources(f"{module}:")}
        return tuple(found[module] for module in sorted(found))


class _AgentPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """A pickler that also sends a cell's `functools.cache` functions by value, each with an empty cache."""

    def reducer_override(self, value: Any) -> Any:
        """How to rebuild the value. cloudpickle would send a cached function by its name alone."""
        if isinstance(value, CACHED_FUNCTION_TYPE) and not importable_name(value):
            return _cached_again, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _cached_again(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _is_user_module(module: str) -> bool:
    """Whether the module is the user's own, and not Python's, Shoptwin's or an installed library's."""
    top = module.partition(".")[0]
    if top in ("", "__main__", *SHOPTWIN_PACKAGES, *sys.stdlib_module_names):
        return False
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return False
    if spec is None:
        return False
    places = [spec.origin] if spec.origin else list(spec.submodule_search_locations or ())
    return not any(_is_installed(Path(place)) for place in places)


def _is_installed(path: Path) -> bool:
    in_packages = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return in_packages or path.is_relative_to(sysconfig.get_path("stdlib"))
