"""The `plain` assistant with a model: one prompt and the shop's tools, with no state, flow or guards."""

import json
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, Field

from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.conversations.assistant.assistant_node_runner import ask_node_model, default_assistant_prompts
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import AssistantNodeCallRecord, ChatMessage, Reply
from shoptwin.core.language_models import LanguageModel, max_length_hint
from shoptwin.envs.tool_calling_env import parse_tool_call
from shoptwin.sandboxes.agent_gateway.agent_gateway_tools import TOOLS

_MAX_MODEL_CALLS_PER_REPLY = 8
_RESULTS_SHOWN_TO_MODEL = 4
_MAX_RESULT_CHARS = 6_000


class _ToolCallOrReply(BaseModel):
    """The model's next step. The fields' descriptions are part of its prompt."""

    call: str = Field(
        "",
        description="One call, such as list_collections(). Empty to reply.",
        json_schema_extra=max_length_hint(1_200),
    )
    reply: str = Field("", json_schema_extra=max_length_hint(1_200))


class PlainLlmAssistant:
    """A baseline that lets a model call tools, one at a time, until it replies."""

    def __init__(self, tools: Tools, model: LanguageModel, prompts: Mapping[str, str] | None = None) -> None:
        self._tools = tools
        self._model = model
        all_prompts = {**default_assistant_prompts(), **(prompts or {})}
        tool_list = "".join(f"\n{tool.name}({tool.example})\n  {tool.description}" for tool in TOOLS.values())
        self._instructions = all_prompts["plain"] + tool_list
        self._results: list[dict[str, str]] = []

    def reply(self, messages: Sequence[ChatMessage]) -> Reply:
        """Answer the last message. The text is empty if the model cannot be read, or never stops calling tools."""
        node_calls = []
        for _ in range(_MAX_MODEL_CALLS_PER_REPLY):
            node_input = {"conversation": list(messages), "calls": self._results[-_RESULTS_SHOWN_TO_MODEL:]}
            step = ask_node_model(self._model, self._instructions, node_input, _ToolCallOrReply)
            if step is None:
                break
            fields = {"node": "plain", "given": node_input, "output": dict(step), "by": "model"}
            node_calls.append(AssistantNodeCallRecord.model_validate(fields))
            if not step.call.strip():
                return Reply(text=step.reply, nodes=tuple(node_calls))
            result = self._call_tool(step.call)
            self._results.append({"call": step.call, "result": result[:_MAX_RESULT_CHARS]})
        return Reply(text="", nodes=tuple(node_calls))

    def _call_tool(self, call: str) -> str:
        """Carry out a call as the model wrote it. Returns the result as JSON, or why the call cannot be parsed."""
        try:
            name, arguments = parse_tool_call(call)
        except ActionError as error:
            return str(error)
        return json.dumps(self._tools.call(name, **arguments), ensure_ascii=False)
