"""The tools that an assistant can call: the shop's, and those of the customer's memory if there is one."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import orjson
from pydantic import BaseModel, Field, ValidationError

from shoptwin.conversations.chat_common.customer_memory import Memory, MemoryFileError, Note
from shoptwin.core.errors import InputError
from shoptwin.core.secret_redaction import redact_value
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    NoArguments,
    arguments_schema,
    parse_request,
)
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import is_failure
from shoptwin.taskgen.gateway_tool_intent_executor import ToolCall, result_message_text

MAX_TOOL_CALLS_PER_REPLY = 400


class TooManyToolCallsError(Exception):
    """An assistant has gone on calling tools without replying."""


class _ForgetArguments(AgentGatewayRequestBase, title="_Numbered"):
    """The arguments of `forget`. The title is part of the schema that assistants see."""

    id: int


class _RememberArguments(Note, title="_Noted"):
    """The arguments of `remember`. The title is part of the schema that assistants see."""

    corrects: int | None = Field(None, description="The id of an entry that the customer has corrected to this.")


@dataclass(frozen=True)
class _MemoryToolDefinition:
    """How one of the memory's tools is described to an assistant."""

    description: str
    arguments: type[BaseModel]


_MEMORY_TOOLS = {
    "recall": _MemoryToolDefinition("All that is remembered of this customer from earlier conversations.", NoArguments),
    "remember": _MemoryToolDefinition(
        "Keep one thing for later conversations, with its source, its scope and their reason.", _RememberArguments
    ),
    "forget": _MemoryToolDefinition("Delete an entry of the memory.", _ForgetArguments),
}


@dataclass(frozen=True)
class CompletedToolCall:
    """One tool call that an assistant made, with its result."""

    call: ToolCall
    result: GatewayJson
    error: str | None
    """Why the call was refused, or None if it succeeded."""


class Tools:
    """The shop's tools, and those of the memory if there is one, as an assistant is given them."""

    customer: str
    """An id that is the same in all of one customer's conversations, for an assistant with its own memory."""

    def __init__(
        self,
        call_shop: Callable[[str, GatewayJson], GatewayJson],
        today: Callable[[], date],
        customer: str,
        memory: Memory | None = None,
        log: Callable[[CompletedToolCall], None] = lambda completed: None,
    ) -> None:
        self._call_shop = call_shop
        self._today = today
        self._memory = memory
        self._log = log
        self.customer = customer

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the tools."""
        if self._memory:
            return (*TOOLS, *_MEMORY_TOOLS)
        return tuple(TOOLS)

    @property
    def schemas(self) -> list[GatewayJson]:
        """Each tool's `name`, `description` and `parameters`, as function-calling APIs take them."""
        schemas = [_function_schema(tool.name, tool.description, tool.schema) for tool in TOOLS.values()]
        if self._memory:
            for name, tool in _MEMORY_TOOLS.items():
                schemas.append(_function_schema(name, tool.description, arguments_schema(tool.arguments)))
        return schemas

    def call(self, name: str, /, **arguments: object) -> GatewayJson:
        """Call a tool, and return its result. A result with `error` is a refusal, and says why."""
        try:
            if self._memory and name in _MEMORY_TOOLS:
                result = self._call_memory_tool(self._memory, name, arguments)
            else:
                # A round trip through JSON gives the assistant a plain copy, as it would get over HTTP.
                result = orjson.loads(orjson.dumps(self._call_shop(name, arguments)))
            if is_failure(result):
                result["error"] = result_message_text(result)
        except MemoryFileError:
            raise
        except (AgentGatewayRefusalError, InputError) as error:
            result = {"error": str(error)}
        except ValidationError as error:
            problems = [f"{problem['loc'][0]}: {problem['msg']}" for problem in error.errors()]
            result = {"error": "; ".join(problems)}
        self._log(CompletedToolCall(ToolCall(name, arguments), result, result.get("error")))
        return result

    def _call_memory_tool(self, memory: Memory, name: str, arguments: GatewayJson) -> GatewayJson:
        if name == "remember":
            request = _RememberArguments.model_validate(redact_value(arguments))
            fields = request.model_dump(exclude={"corrects"})
            if request.corrects is not None:
                return memory.correct(request.corrects, **fields).model_dump(mode="json")
            return memory.add(Note(**fields), self._today()).model_dump(mode="json")
        if name == "forget":
            memory.delete(parse_request(_ForgetArguments, arguments).id)
        return {"entries": [entry.model_dump(mode="json") for entry in memory.entries]}


def _function_schema(name: str, description: str, parameters: GatewayJson) -> GatewayJson:
    return {"name": name, "description": description, "parameters": parameters}
