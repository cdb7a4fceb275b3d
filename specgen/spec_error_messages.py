"""Turns a spec's validation errors into one message, with the line and the nearest valid value."""

import difflib
import re
import types
from collections.abc import Iterable, Sequence
from typing import Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import ErrorDetails
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from shoptwin.specgen.shop_spec_model import Spec

_MAX_OTHER_ERRORS = 5
_MAX_LISTED_CHOICES = 9


def describe_spec_errors(data: object, errors: Sequence[ErrorDetails]) -> str:
    """Explains the first error in the file, and says where the others are. `data` is the YAML as it was loaded."""
    causes = _root_causes(errors)
    causes.sort(key=lambda error: _line_number(data, error["loc"]))
    first, *others = dict.fromkeys(_place_of(data, error) for error in causes)
    message = f"{first}: {_explain(causes[0])}"
    if not others:
        return message
    listed = others[:_MAX_OTHER_ERRORS]
    if len(others) > _MAX_OTHER_ERRORS:
        listed.append(f"and {len(others) - _MAX_OTHER_ERRORS} more")
    return f"{message} (also wrong: {'; '.join(listed)})"


def allowed_values(annotation: object) -> list[object]:
    """The types, or the literal values, that a field or its items may take."""
    origin = get_origin(annotation)
    if origin is dict:
        return allowed_values(get_args(annotation)[1])
    if origin not in (tuple, Union, types.UnionType, Literal):
        return [annotation]
    values = []
    for argument in get_args(annotation):
        values += allowed_values(argument)
    return values


def _root_causes(errors: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """Pydantic also reports a misspelt key as missing, and a list of wrong items as too short. Those are left out."""
    blocks_with_unknown_keys = set()
    enclosing_locations = set()
    for error in errors:
        location = error["loc"]
        if error["type"] == "extra_forbidden":
            blocks_with_unknown_keys.add(location[:-1])
        for length in range(len(location)):
            enclosing_locations.add(location[:length])
    causes = []
    for error in errors:
        is_misspelt = error["type"] == "missing" and error["loc"][:-1] in blocks_with_unknown_keys
        if error["loc"] not in enclosing_locations and not is_misspelt:
            causes.append(error)
    return causes


def _place_of(data: object, error: ErrorDetails) -> str:
    keys = ".".join(map(str, error["loc"]))
    return f"line {_line_number(data, error['loc'])}: {keys}"


def _line_number(data: Any, location: Sequence[str | int]) -> int:
    """The line of the value at this location, or of the nearest one around it that the file has."""
    line = 0
    for part in location:
        if isinstance(data, CommentedMap) and part in data:
            line = data.lc.key(part)[0]
        elif isinstance(data, CommentedSeq) and isinstance(part, int):
            line = data.lc.item(part)[0]
        else:
            break
        data = data[part]
    return line + 1


def _explain(error: ErrorDetails) -> str:
    kind = error["type"]
    found = error["input"]
    if kind == "extra_forbidden":
        *block, key = error["loc"]
        return "unknown key; " + _suggest(key, _model_at(block).model_fields)
    if kind == "literal_error":
        allowed = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"{found!r} is not allowed; " + _suggest(found, allowed)
    if kind == "bool_parsing":
        return f"{found!r} is not allowed; " + _suggest(found, ["true", "false"])
    if kind == "missing":
        return "this key is required"
    if kind == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if error["loc"][0] == "design" and kind.startswith("string_"):
        return "expected a colour in quotes, such as '#2f5d50'"
    expected = error["msg"].replace("Input should", "should")
    expected = re.sub(r"valid (tuple|dictionary).*", _yaml_term, expected)
    if isinstance(found, dict | list):
        return expected
    return f"{expected}, not {found!r}"


def _yaml_term(python_term: re.Match[str]) -> str:
    return "list" if python_term[1] == "tuple" else "block of keys and values"


def _suggest(found: object, allowed: Iterable[str]) -> str:
    choices = list(allowed)
    nearest = difflib.get_close_matches(str(found).lower(), choices, n=1, cutoff=0)[0]
    suggestion = f"did you mean {nearest!r}?"
    if len(choices) <= _MAX_LISTED_CHOICES:
        suggestion += f" (choices: {', '.join(choices)})"
    return suggestion


def _model_at(location: Sequence[str | int]) -> type[BaseModel]:
    """The model of the block at this location of a spec."""
    model: type[BaseModel] = Spec
    for part in location:
        # Other parts are places in a list, or keys of a mapping.
        if isinstance(part, str) and part in model.model_fields:
            inner = allowed_values(model.model_fields[part].annotation)
            model = next(kind for kind in inner if isinstance(kind, type) and issubclass(kind, BaseModel))
    return model
