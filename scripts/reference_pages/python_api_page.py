"""The reference page for the Python API, from its signatures and docstrings."""

import inspect
import textwrap
from collections.abc import Callable

from scripts.public_names import PUBLIC_MEMBERS, PUBLIC_MODULES
from scripts.reference_pages.markdown import attribute_docstrings, own_docstring, table
from shoptwin.envs.base_env import ForkableGymEnv
from shoptwin.envs.env_settings import GymEnvSettings

_INTRODUCTION = (
    "These names are public, and keep working from one release to the next. Any other name may change.\n"
    "[Use Shoptwin from Python](../how-to/use-python.md) has examples. A keyword argument of `twin`, `build`,\n"
    "`make_tasks`, `run`, `report` or `serve` means the same as the [command's flag](commands.md) of that name."
)
_ENVIRONMENT = (
    "`shoptwin.make` returns a Gymnasium environment with these members. The `stock` environment cannot fork or be\n"
    "awaited. [Environments](environments.md) describes the observations and actions."
)
_GYMNASIUM_METHODS = {
    "reset": 'Start the next task. `seed=N` takes the Nth, and `options={"task": ID}` that one.',
    "step": "Carry out an action, and return the observation, the reward, `terminated`, `truncated` and `info`.",
    "close": "End the episode, and free its browser.",
}


def python_api_page() -> list[str]:
    """The blocks of the page: a section for each public module, and one for environments."""
    blocks = ["# Python API", _INTRODUCTION]
    for module in PUBLIC_MODULES:
        blocks += [f"## {module.__name__}", inspect.getdoc(module)]
        objects = {name: getattr(module, name) for name in module.__all__}
        for name, function in objects.items():
            if not inspect.isclass(function):
                blocks += _function_section(f"{module.__name__}.{name}", function)
        for name, cls in objects.items():
            if inspect.isclass(cls):
                blocks += _class_section(f"{module.__name__}.{name}", cls)
    settings = [[f"`{name}`", meaning] for name, meaning in attribute_docstrings(GymEnvSettings).items()]
    blocks += ["## Environments", _ENVIRONMENT, table(["Member", "Meaning"], _member_rows(ForkableGymEnv))]
    return [*blocks, "### Settings", own_docstring(GymEnvSettings), table(["Setting", "Meaning"], settings)]


def _function_section(name: str, function: Callable) -> list[str]:
    call = textwrap.fill(name + _parameters(function), 100, subsequent_indent="    ", break_on_hyphens=False)
    return [f"### {name}", f"```text\n{call}\n```", inspect.getdoc(function) or ""]


def _class_section(name: str, cls: type) -> list[str]:
    blocks = [f"### {name}", own_docstring(cls)]
    rows = _member_rows(cls)
    if rows:
        blocks.append(table(["Member", "Meaning"], rows))
    return blocks


def _member_rows(cls: type) -> list[list[str]]:
    """Attributes first, then methods and properties."""
    attributes = attribute_docstrings(cls)
    methods = [name for name in vars(cls) if name not in attributes]
    names = PUBLIC_MEMBERS.get(cls, [*attributes, *methods])
    rows = []
    for name in names:
        if name.startswith(("_", "model_config")):
            continue
        if name in attributes:
            rows.append([f"`{name}`", attributes[name]])
            continue
        member = getattr(cls, name)
        parameters = _parameters(member) if callable(member) else ""
        rows.append([f"`{name}{parameters}`", _method_docstring(cls, name)])
    return rows


def _method_docstring(cls: type, name: str) -> str:
    """The nearest docstring that Shoptwin gives the method. One from a library's base class is passed over."""
    for base in cls.__mro__:
        if base.__module__.startswith("shoptwin") and name in vars(base) and vars(base)[name].__doc__:
            return vars(base)[name].__doc__
    return _GYMNASIUM_METHODS.get(name, "")


def _parameters(function: Callable) -> str:
    """A function's parameters with their defaults, and without `self` or annotations."""
    shown = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name == "self":
            continue
        default = ... if inspect.isfunction(parameter.default) else parameter.default
        shown.append(parameter.replace(annotation=parameter.empty, default=default))
    return str(inspect.Signature(shown)).replace("=Ellipsis", "=...")
