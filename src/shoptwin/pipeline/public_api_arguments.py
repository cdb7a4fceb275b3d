"""The types of the public functions' arguments, and the decorator that checks them."""

import inspect
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, ParamSpec, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.secret_redaction import redact_text, register_url_secrets

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T", bound=str)

StrPath = str | Path
Paths = StrPath | Sequence[StrPath]
"""One path or several."""
Strings = str | Sequence[str]
"""The values of a repeatable flag: one or several."""
Seed = Annotated[int, Field(ge=0, le=2**63 - 1)]
PositiveInt = Annotated[int, Field(ge=1)]
NonNegativeInt = Annotated[int, Field(ge=0)]


def public_function(function: Callable[P, R]) -> Callable[P, R]:
    """Check each argument against its annotation, and keep keys out of the errors that the function raises."""
    signature = inspect.signature(function)

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            bound.arguments[name] = _validate(signature.parameters[name], value)
            _register_secrets(value)
        try:
            return function(*bound.args, **bound.kwargs)
        except (InputError, CheckFailedError) as error:
            if not _shows_a_key(error):
                raise
            kind = InputError if isinstance(error, InputError) else CheckFailedError
            raise kind(redact_text(str(error))) from None

    return checked


def as_list(values: T | Sequence[T] | None) -> list[T]:
    """The values of a repeatable option, which may be given as one."""
    if isinstance(values, str):
        return [values]
    return list(values or ())


def as_paths(paths: Paths | None) -> list[Path]:
    """The paths of a repeatable option, which may be given as one."""
    if isinstance(paths, StrPath):
        return [Path(paths)]
    return [Path(path) for path in paths or ()]


def optional_path(path: StrPath | None) -> Path | None:
    """The path of an option that may be left out."""
    return None if path is None else Path(path)


def as_pairs(pairs: Strings | Mapping[str, object] | None, separator: str = "=") -> list[str]:
    """Names and values as a flag takes them, such as "price=Amount". In a mapping, a name may have a list."""
    if not isinstance(pairs, Mapping):
        return as_list(pairs)
    written = []
    for name, given in pairs.items():
        values = given if isinstance(given, list | tuple) else [given]
        written += [f"{name}{separator}{value}" for value in values]
    return written


def register_argument_secrets(argument: str) -> None:
    """Note the keys in an argument that may be a URL. An error can quote any argument, also a misplaced one."""
    if "://" in argument or "@" in argument or "?" in argument:
        register_url_secrets(argument)


def _validate(parameter: inspect.Parameter, value: object) -> object:
    try:
        return TypeAdapter(parameter.annotation).validate_python(value)
    except ValidationError as error:
        # Pydantic's own text quotes the value, which may be a key.
        raise InputError(f"{parameter.name}: {error.errors()[0]['msg']}") from None


def _register_secrets(value: object) -> None:
    values = value if isinstance(value, list | tuple) else [value]
    for each in values:
        if isinstance(each, str):
            register_argument_secrets(each)


def _shows_a_key(error: Exception) -> bool:
    """Whether a key stands in the error's message, or in that of one of its causes."""
    text = "".join(traceback.format_exception(error, limit=0))
    return redact_text(text) != text
