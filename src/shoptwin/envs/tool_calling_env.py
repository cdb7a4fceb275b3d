"""The `tools` environment: the same tasks and verdicts, with the gateway's tools for actions."""

import ast
import copy
import json
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import gymnasium
import orjson
from browsergym.core.spaces import AnyDict, Unicode
from gymnasium import spaces

from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.core.text_cleanup import strip_reasoning
from shoptwin.envs.action_parser import (
    CHAT_ROLE_BY_ACTION,
    MAX_ACTION_LENGTH,
    UnvalidatedBrowserAction,
    escape_quoted_arguments,
    has_surrogate,
    is_only_calls,
    number_to_answer_line,
)
from shoptwin.envs.base_env import EnvConfig, ForkableGymEnv, GymStepResult, Observation, current_episode
from shoptwin.envs.task_episode import TaskEpisode
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError, GatewayJson
from shoptwin.sandboxes.agent_gateway.in_process_tools import GO_TO_SHOP, InProcessToolClient
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import is_failure
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen.answer_parsing.answer_contract import DECLINE_REASONS
from shoptwin.taskgen.gateway_tool_intent_executor import ToolCall, result_message_text
from shoptwin.taskgen.task_grading import FinalAnswer
from shoptwin.taskgen.task_model import ShoppingTask

_WRONG_FORM_MESSAGE = """an action is one call with named, literal arguments, such as get_cart(id='current'), or \
{"name": "get_cart", "arguments": {"id": "current"}}"""
# Where a call starts, as Python or as JSON: `get_cart(` or `{"name"`.
_START_OF_CALL = re.compile(r'\b[a-z_]+\(|\{\s*"(?:name|arguments)"')
_JSON_CONSTANTS = {"true": True, "false": False, "null": None}
ENV_TOOLS = {
    GO_TO_SHOP: ("name", "Send the next calls to another shop that the shopper names."),
    "send_msg_to_user": ("text", "End the task with a message whose last line is `Answer: VALUE`."),
    "report_infeasible": ("reason", f"End the task if it cannot be done, with one of: {', '.join(DECLINE_REASONS)}."),
}
"""The tools that the environment adds to the gateway's, each with the name of its one argument and its description."""


class ToolCallingEnv(ForkableGymEnv):
    """An environment with no pages. An action is one call of a tool, and the observation holds its result."""

    def __init__(
        self,
        shop_host: ShopHost,
        tasks: Sequence[ShoppingTask],
        config: EnvConfig,
        first_index: int = 0,
        stride: int = 1,
    ) -> None:
        super().__init__(tasks, config, first_index, stride)
        self._shop_host = shop_host
        self._client: InProcessToolClient | None = None
        """None while no episode is under way."""
        self._last_action = ""
        self._last_tool = ""
        self._last_result: GatewayJson = {}
        self._last_error = ""
        fields: dict[str, gymnasium.Space[Any]] = {"tools": spaces.Sequence(AnyDict()), "result": AnyDict()}
        for name in ("goal", "tool", "result_txt", "last_action", "last_action_error"):
            fields[name] = Unicode()
        self.observation_space = spaces.Dict(fields)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode. Returns the first observation and the info."""
        task = self._next_task(seed, options)
        self._episode = TaskEpisode.begin(self._shop_host, task, seed or 0, self._config.reward)
        self._client = self._episode.tool_client()
        self._clear_last_call()
        return self._observation(), {"task_info": {}}

    def step(self, action: str) -> GymStepResult:
        """Make one call. A call that is malformed or refused counts as a step, and sets `last_action_error`."""
        client = self._running_client()
        self._clear_last_call()
        self._last_action = action if isinstance(action, str) else ""
        reply = None
        try:
            reply = self._call_tool(client, parse_tool_call(action))
        except (ActionError, AgentGatewayRefusalError) as error:
            self._last_error = f"ActionError: {error}"
        outcome = current_episode(self).step(reply)
        if outcome.answer:
            self._last_result = {"shopper": outcome.answer}
        if outcome.terminated or outcome.truncated:
            self._client = None
        return (
            self._observation(),
            outcome.reward,
            outcome.terminated,
            outcome.truncated,
            {"task_info": outcome.task_info},
        )

    def observe(self) -> Observation:
        """What the agent would see now. It takes no step."""
        self._running_client()
        return self._observation()

    def fork(self) -> "ToolCallingEnv":
        """Another environment at this point of the episode, whose calls go to the same shop."""
        shop = self._running_client().shop
        forked = copy.copy(self)
        forked._episode = current_episode(self).fork()
        forked._client = forked._episode.tool_client(shop)
        return forked

    def close(self) -> None:
        """Delete the episode from the server."""
        self._client = None
        if self._episode is not None:
            self._episode.end()

    def _clear_last_call(self) -> None:
        self._last_action = ""
        self._last_tool = ""
        self._last_result = {}
        self._last_error = ""

    def _call_tool(self, client: InProcessToolClient, call: ToolCall) -> FinalAnswer | None:
        """Make the call and record its result. A message to the shopper is returned instead."""
        name, arguments = call
        self._last_tool = name
        if name in CHAT_ROLE_BY_ACTION:
            [text] = arguments.values()
            return FinalAnswer(answer=text, infeasible=name == "report_infeasible")
        self._last_result = client.call(name, arguments)
        if is_failure(self._last_result):
            self._last_error = f"Refused: {result_message_text(self._last_result)}"
        return None

    def _running_client(self) -> InProcessToolClient:
        if self._client is None:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        return self._client

    def _observation(self) -> Observation:
        result_text = orjson.dumps(self._last_result).decode() if self._last_result else ""
        return {
            "goal": current_episode(self).goal,
            "tools": _tool_definitions(),
            "tool": self._last_tool,
            # Parsed again, so that the agent gets a copy of its own.
            "result": orjson.loads(result_text or "{}"),
            "result_txt": result_text,
            "last_action": self._last_action,
            "last_action_error": self._last_error,
        }


def parse_tool_call(action: str) -> ToolCall:
    """The one call in an action, written as Python or as JSON. Raises `ActionError` if there is none.

    Nothing is run as Python. Reasoning, words and code fences around the call are ignored.
    """
    if isinstance(action, str):
        without_reasoning = strip_reasoning(action)
        if without_reasoning != action and not is_only_calls(action):
            action = without_reasoning
    if not isinstance(action, str) or len(action) > MAX_ACTION_LENGTH or has_surrogate(action):
        raise ActionError(f"an action is text of at most {MAX_ACTION_LENGTH:,} characters")
    with suppress(SyntaxError, ValueError, TypeError, LookupError, AttributeError, RecursionError, MemoryError):
        call = _find_call(action)
        if call.name in ENV_TOOLS:
            return _env_tool_call(call)
        if not call.args and isinstance(call.kwargs, dict):
            return ToolCall(str(call.name), call.kwargs)
    raise ActionError(_WRONG_FORM_MESSAGE)


def _env_tool_call(call: UnvalidatedBrowserAction) -> ToolCall:
    """A call of one of `ENV_TOOLS`, whose one text may be given by position or under any name."""
    [text] = (*call.args, *call.kwargs.values())
    if call.name == "send_msg_to_user":
        text = number_to_answer_line(text)
    if not isinstance(text, str) or has_surrogate(text):
        raise ActionError(_WRONG_FORM_MESSAGE)
    argument_name, _ = ENV_TOOLS[call.name]
    return ToolCall(call.name, {argument_name: text})


def _find_call(action: str) -> UnvalidatedBrowserAction:
    """The first call in the text. A malformed one raises whatever error the parser gives."""
    start = _START_OF_CALL.search(action)
    if start is None:
        raise ActionError(_WRONG_FORM_MESSAGE)
    text = action[start.start() :]
    if text.startswith("{"):
        return _parse_json_call(text)
    return _parse_python_call(text[: text.rindex(")") + 1])


def _parse_json_call(text: str) -> UnvalidatedBrowserAction:
    call, _ = json.JSONDecoder(strict=False).raw_decode(text)
    arguments = call.get("arguments", {})
    if isinstance(arguments, str):
        # Function-calling APIs give the arguments as JSON in a string.
        arguments = json.loads(arguments, strict=False)
    return UnvalidatedBrowserAction(call["name"], [], arguments)


def _parse_python_call(text: str) -> UnvalidatedBrowserAction:
    # Python would warn of an unknown escape.
    with warnings.catch_warnings(action="ignore"):
        expression = ast.parse(escape_quoted_arguments(text), mode="eval")
    call = _JsonToPythonConstantRewriter().visit(expression.body)
    args = [ast.literal_eval(argument) for argument in call.args]
    kwargs = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
    return UnvalidatedBrowserAction(call.func.id, args, kwargs)


class _JsonToPythonConstantRewriter(ast.NodeTransformer):
    """Turns `true`, `false` and `null`, which models mix into Python, into Python's constants."""

    def visit_Name(self, node: ast.Name) -> ast.AST:
        """Replace the name if it is one of JSON's constants."""
        if node.id in _JSON_CONSTANTS:
            return ast.Constant(_JSON_CONSTANTS[node.id])
        return node


@cache
def _tool_definitions() -> tuple[GatewayJson, ...]:
    """The gateway's tools and the environment's own, as function-calling APIs take them."""
    definitions = {}
    for tool in TOOLS.values():
        definitions[tool.name] = {"name": tool.name, "description": tool.description, "parameters": tool.schema}
    for name, (argument, description) in ENV_TOOLS.items():
        schema = {"type": "object", "properties": {argument: {"type": "string"}}, "required": [argument]}
        definitions[name] = {"name": name, "description": description, "parameters": schema}
    return tuple(definitions.values())
