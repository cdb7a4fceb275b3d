"""Parses what an agent sends, and defines the error for a call that the gateway cannot take."""

from typing import Annotated, Any, TypeVar

import orjson
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema

GatewayJson = dict[str, Any]
RequestText = Annotated[str, StringConstraints(max_length=254)]
ResourceId = Annotated[str, StringConstraints(min_length=1, max_length=300)]
TokenString = Annotated[str, StringConstraints(min_length=1, max_length=60_000)]
MAX_QUANTITY = 10**6
MAX_AMOUNT_MINOR = 10**15
_MAX_ERRORS_REPORTED = 5
_MAX_PATH_CHARS = 100


class AgentGatewayRefusalError(Exception):
    """A call is refused, and has changed nothing. Each protocol puts the error in its own form."""

    def __init__(self, status: int, code: str, message: str, param: str | None = None) -> None:
        """`status` is the HTTP status, and `param` the JSONPath of the field that is wrong."""
        super().__init__(message)
        self.status = status
        self.code = code
        self.param = param


class AgentGatewayRequestBase(BaseModel):
    """The base of every request's model. Unknown fields are ignored, since the shop has no use for many of them.

    Where a model is a tool's arguments, agents see its schema. That has the docstrings of the fields, the names of
    nested classes, and the class's `title` or else its name. To change any of those changes what agents are told.
    """

    model_config = ConfigDict(frozen=True, strict=True, use_attribute_docstrings=True, allow_inf_nan=False)


class NoArguments(AgentGatewayRequestBase, title="Sent"):
    """The arguments of a tool that takes none."""

    model_config = ConfigDict(
        json_schema_extra={
            "description": "The protocols have many fields that the shop has no use for, and those are passed over."
        }
    )


class _ArgumentsSchemaGenerator(GenerateJsonSchema):
    """Leaves out the classes' docstrings. A class that has a description for agents gives it in `json_schema_extra`."""

    def model_schema(self, schema: ModelSchema) -> GatewayJson:
        """The schema of one class."""
        generated = super().model_schema(schema)
        if not schema["cls"].model_config.get("json_schema_extra"):
            generated.pop("description", None)
        return generated


RequestModelT = TypeVar("RequestModelT", bound=AgentGatewayRequestBase)


def arguments_schema(model: type[BaseModel]) -> GatewayJson:
    """The JSON Schema that agents are given for a tool's arguments."""
    return model.model_json_schema(schema_generator=_ArgumentsSchemaGenerator)


def parse_json_body(data: bytes) -> GatewayJson:
    """Read a body that must be a JSON object. An empty body counts as `{}`."""
    try:
        body = orjson.loads(data or b"{}")
    except orjson.JSONDecodeError as error:
        raise AgentGatewayRefusalError(400, "invalid_request", f"The body is not JSON: {error}") from error
    if not isinstance(body, dict):
        raise AgentGatewayRefusalError(400, "invalid_request", "The body must be a JSON object.")
    return body


def parse_request(model: type[RequestModelT], body: GatewayJson) -> RequestModelT:
    """Validate a body, or raise an `AgentGatewayRefusalError` that names the wrong fields.

    A null counts as a missing field.
    """
    try:
        # In strict mode Pydantic takes a date as text only from JSON, and not from a dict.
        text = orjson.dumps(body)
        if b"null" in text:
            text = orjson.dumps(_without_nulls(body))
        return model.model_validate_json(text)
    except orjson.JSONEncodeError as error:
        raise AgentGatewayRefusalError(400, "invalid_request", f"The arguments are not JSON: {error}") from error
    except ValidationError as error:
        raise _as_gateway_error(error) from error


def without_empty_fields(**fields: object) -> GatewayJson:
    """The fields that are neither None nor empty text. The protocols' schemas allow no null."""
    return {name: value for name, value in fields.items() if value is not None and value != ""}


def _as_gateway_error(error: ValidationError) -> AgentGatewayRefusalError:
    problems = error.errors()
    messages = []
    for problem in problems[:_MAX_ERRORS_REPORTED]:
        field = _json_path(problem["loc"])[1:] or "body"
        messages.append(f"{field}: {problem['msg']}")
    first = problems[0]
    code = "request_too_large" if first["type"] == "too_long" else "invalid_request"
    return AgentGatewayRefusalError(400, code, "; ".join(messages), "$" + _json_path(first["loc"]))


def _json_path(location: tuple[int | str, ...]) -> str:
    """A field's place as a JSONPath without the "$", such as ".lines[0].id"."""
    path = ""
    for step in location:
        path += f"[{step}]" if isinstance(step, int) else f".{step}"
    return path[:_MAX_PATH_CHARS]


def _without_nulls(value: object) -> object:
    """Drop null members at any depth. The protocols' own SDKs write null for what is not set."""
    if isinstance(value, dict):
        return {name: _without_nulls(member) for name, member in value.items() if member is not None}
    if isinstance(value, list | tuple):
        return [_without_nulls(item) for item in value]
    return value
