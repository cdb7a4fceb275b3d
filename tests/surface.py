"""Lists all that programs may rely on, a line each.

To record an addition: python -m tests.surface > tests/surface.txt
"""

import ast
import dataclasses
import inspect
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from starlette.testclient import TestClient

import shoptwin
from scripts.public_names import PUBLIC_MEMBERS, PUBLIC_MODULES
from shoptwin.cli import app
from shoptwin.envs.base_env import ForkableGymEnv
from shoptwin.envs.env_settings import GymEnvSettings
from shoptwin.pipeline.command_result import CliCommandResult
from shoptwin.sandboxes.agent_gateway.agent_gateway_app import ROUTES
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from shoptwin.sandboxes.control_api.control_api_app import create_control_app
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.serving.grading_routes import grading_routes
from tests.small_shop import write_small_shop

ROOT = Path(__file__).parents[1]
# Users get these from a function, and never make one.
_RETURNED_CLASSES = (CliCommandResult, shoptwin.EpisodeRow, shoptwin.LoadedRun, shoptwin.Server)


def _signature(function):
    """The parameters without annotations. A default that is a function is shown as "…", since its repr varies."""
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name == "self":
            continue
        parameter = parameter.replace(annotation=parameter.empty)
        if parameter.default is not parameter.empty and callable(parameter.default):
            parameter = parameter.replace(default="…")
        parameters.append(parameter)
    return str(inspect.Signature(parameters))


def _class_lines(name, cls):
    if cls in PUBLIC_MEMBERS:
        yield from _member_lines(name, cls, PUBLIC_MEMBERS[cls])
    elif hasattr(cls, "model_fields"):
        fields = []
        for field, info in cls.model_fields.items():
            fields.append(field if info.is_required() else f"{field}=")
        yield f"{name}({', '.join(fields)})"
        yield from _member_lines(name, cls, [member for member in vars(cls) if not member.startswith(("_", "model_"))])
    elif issubclass(cls, _RETURNED_CLASSES):
        yield name
        yield from _returned_class_member_lines(name, cls)
    else:
        shows_constructor = inspect.isfunction(cls.__init__) and not issubclass(cls, Exception)
        yield name + _signature(cls.__init__) if shows_constructor else name
        yield from _member_lines(name, cls, [member for member in vars(cls) if not member.startswith("_")])


def _member_lines(name, cls, members):
    for member in sorted(members):
        value = getattr(cls, member, None)
        if value is None:
            assert _is_instance_attribute(cls, member), f"{name}.{member} is gone"
        yield f"{name}.{member}{_signature(value) if callable(value) else ''}"


def _is_instance_attribute(cls, member):
    if dataclasses.is_dataclass(cls) and member in [field.name for field in dataclasses.fields(cls)]:
        return True
    return f"self.{member} =" in inspect.getsource(cls)


def _returned_class_member_lines(name, cls):
    """Its fields, inherited ones too, and its own methods."""
    members = {member for member, value in vars(cls).items() if inspect.isfunction(value)}
    for base in cls.__mro__:
        members.update(vars(base).get("__annotations__", ()))
    for member in sorted(members):
        if not member.startswith("_"):
            value = getattr(cls, member, None)
            yield f"{name}.{member}{_signature(value) if inspect.isfunction(value) else ''}"


def _python_lines():
    for module in PUBLIC_MODULES:
        for name in module.__all__:
            value = getattr(module, name)
            full_name = f"{module.__name__}.{name}"
            if inspect.isclass(value):
                yield from _class_lines(full_name, value)
            else:
                yield full_name + _signature(value)
    yield from _class_lines("env", ForkableGymEnv)
    yield f"settings: {' '.join(GymEnvSettings.__annotations__)}"
    # These two cannot be imported without their frameworks.
    for path in ("shoptwin/openenv.py", "shoptwin_verifiers/__init__.py"):
        statements = ast.parse((ROOT / "src" / path).read_text(encoding="utf-8")).body
        exports = next(statement for statement in statements if ast.unparse(statement).startswith("__all__"))
        yield f"{path}: {' '.join(ast.literal_eval(exports.value))}"


def _command_lines():
    for name, command in typer.main.get_command(app).commands.items():
        yield " ".join(["shoptwin", name, *map(_usage_of, command.params)])


def _usage_of(parameter):
    if parameter.param_type_name == "option":
        return "/".join((*parameter.opts, *parameter.secondary_opts))
    if parameter.nargs < 0:
        return f"{parameter.name.upper()}..."
    return parameter.name.upper()


def _route_lines(shop):
    host = ShopHost({"shop": shop})
    control = create_control_app(host, "token", str, grading_routes(host, None))
    methods_by_path = TestClient(control).get("/openapi.json").json()["paths"]
    for path, methods in sorted(methods_by_path.items()):
        yield f"control {' '.join(sorted(methods)).upper()} {path}"
    for route in ROUTES:
        yield f"gateway {' '.join(sorted(route.methods - {'HEAD'}))} {route.path}"
    for name, tool in TOOLS.items():
        yield f"tool {name}({', '.join(tool.schema.get('properties', ()))})"


def surface(shop):
    """The lines of surface.txt as the code has them now. Any shop will do."""
    return [*_python_lines(), *_command_lines(), *_route_lines(shop)]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(*surface(write_small_shop(Path(folder, "shop"))), sep="\n")
