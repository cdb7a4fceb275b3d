"""The source files of a user's agent, so that a run can tell when it has been edited."""

import ast
import hashlib
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec, resolve_name
from pathlib import Path

from shoptwin.core.user_code import SHOPTWIN_PACKAGES, import_user_module

_IMPORT_FUNCTIONS = ("import_module", "__import__")


@dataclass(frozen=True)
class AgentSourceFileDigest:
    """One module's file, and the digest that it had when it was read."""

    module: str
    path: Path
    digest: str

    def is_unchanged(self) -> bool:
        """Whether the file is still there, with the same content."""
        return self.path.is_file() and _digest(self.path) == self.digest


def find_agent_sources(agent: str) -> tuple[AgentSourceFileDigest, ...]:
    """The module of a loaded MODULE:ATTRIBUTE, and the user's own modules that it imports anywhere in its code.

    Installed libraries are left out, unless the agent is in one. A built-in agent has no sources.
    """
    module, colon, _ = agent.partition(":")
    if not colon:
        return ()
    own_package = module.partition(".")[0]
    _, imported_with_it = import_user_module(module)
    waiting = [module, *imported_with_it]
    seen: set[str] = set()
    found: list[AgentSourceFileDigest] = []
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        if not top or name in seen or top in SHOPTWIN_PACKAGES:
            continue
        seen.add(name)
        waiting.append(name.rpartition(".")[0])
        path = _file_of(name)
        if path and (top == own_package or not _is_installed(path)):
            found.append(AgentSourceFileDigest(name, path, _digest(path)))
            waiting += _imports_of(name, path)
    return tuple(sorted(found, key=lambda source: source.module))


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _is_installed(path: Path) -> bool:
    in_packages = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return in_packages or path.is_relative_to(sysconfig.get_path("stdlib"))


def _file_of(name: str) -> Path | None:
    """The module's file, found without running any module."""
    if loaded := sys.modules.get(name):
        # Asking a lazy module for an attribute would import things.
        file = getattr(loaded, "__dict__", {}).get("__file__")
        return Path(file) if isinstance(file, str) and Path(file).is_file() else None
    top, *rest = name.split(".")
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return None
    if spec is None:
        return None
    if not rest:
        return Path(spec.origin) if spec.origin and Path(spec.origin).is_file() else None
    for folder in spec.submodule_search_locations or ():
        stem = Path(folder, *rest)
        for candidate in (stem / "__init__.py", stem.parent / f"{stem.name}.py"):
            if candidate.is_file():
                return candidate
    return None


def _imports_of(name: str, path: Path) -> Iterator[str]:
    """Every name that the file may import. Some of them are not modules."""
    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        # A relative import outside a package fails here as it would in the agent.
        with suppress(ImportError):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                parent = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{parent}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Call) and node.args and _called_name(node) in _IMPORT_FUNCTIONS:
                yield from _imported_by_call(node.args[0], package, path.parent)


def _called_name(call: ast.Call) -> str:
    """The last part of the called function's name."""
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def _imported_by_call(argument: ast.expr, package: str, folder: Path) -> Iterator[str]:
    """The modules that a call such as `import_module(argument)` may import.

    A name that is worked out at run time may be any module in the caller's folder or one level below.
    """
    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
        yield resolve_name(argument.value, package)
        return
    for file in (*folder.glob("*.py"), *folder.glob("*/*.py")):
        parts = (package, *file.relative_to(folder).with_suffix("").parts)
        yield ".".join(part for part in parts if part not in ("", "__init__"))
