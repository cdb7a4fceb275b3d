"""A user's assistant in a process of its own, for `lifelong`. Its tool calls come back over the pipe."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from typing import cast

from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import ChatMessage, Reply, ShoppingAssistant
from shoptwin.core.agent_source_files import find_agent_sources
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.runs.assistant_factory import (
    BUILT_IN_ASSISTANTS,
    AssistantConfig,
    AssistantFactory,
    assistant_factory_for,
)
from shoptwin.runs.episode_worker_protocol import AGENT_TURN
from shoptwin.runs.worker_process import WORKER_START_TIMEOUT_S, WorkerProcess
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.taskgen.gateway_tool_intent_executor import ToolCall


@dataclass(frozen=True)
class AssistantReplyRequest:
    """Asks the assistant's process for one reply."""

    conversation: int
    """Tells conversations apart, since each has an assistant of its own."""
    messages: Sequence[ChatMessage]
    customer: str
    tool_schemas: list[GatewayJson]


@contextmanager
def open_subprocess_assistant(config: AssistantConfig, step_timeout_s: float) -> Iterator[AssistantFactory]:
    """Open a factory of assistants. A user's assistant runs in a child process.

    If it crashes, or takes over `step_timeout_s` for a reply, the reply raises `EpisodeInfrastructureError`.
    """
    factory = assistant_factory_for(config)
    if config.name in BUILT_IN_ASSISTANTS:
        yield factory
        return
    sources = () if config.is_endpoint else find_agent_sources(config.name)
    conversation_numbers = count()
    with closing(WorkerProcess(config, Path.cwd(), sources)) as process:

        def make(model: LanguageModel | None) -> ShoppingAssistant:
            conversation = next(conversation_numbers)

            def reply(messages: Sequence[ChatMessage], tools: Tools) -> Reply:
                request = AssistantReplyRequest(conversation, messages, tools.customer, tools.schemas)
                return _request_reply(process, request, tools, step_timeout_s)

            return reply

        yield AssistantFactory(make, factory.remembers)


def _request_reply(
    process: WorkerProcess, request: AssistantReplyRequest, tools: Tools, step_timeout_s: float
) -> Reply:
    """Ask the process for a reply, and carry out its tool calls until the reply comes."""
    pipe = process.pipe()
    deadline = time.monotonic() + WORKER_START_TIMEOUT_S
    has_started = False
    try:
        pipe.send(request)
        while (left_s := deadline - time.monotonic()) > 0 and pipe.poll(left_s):
            message = pipe.recv()
            if isinstance(message, Reply):
                return message
            if isinstance(message, EpisodeInfrastructureError | InputError):
                raise message
            if isinstance(message, ToolCall):
                pipe.send(_run_tool_call(message, tools))
            else:
                # The message is AGENT_TURN: the assistant is loaded, and its own time begins.
                deadline = time.monotonic() + step_timeout_s
                has_started = True
    except (EOFError, OSError) as error:
        raise EpisodeInfrastructureError("agent", f"its process ended {process.stop()}") from error
    process.stop()
    if not has_started:
        raise CheckFailedError(f"the assistant's process did not start within {WORKER_START_TIMEOUT_S} s")
    raise EpisodeInfrastructureError("agent", f"it took more than {step_timeout_s:g} s over a reply")


def _run_tool_call(call: ToolCall, tools: Tools) -> GatewayJson | Exception:
    """The tool's result, or its exception, which goes back to be raised in the assistant as in one process."""
    try:
        return tools.call(call.name, **call.arguments)
    except Exception as error:
        return error


class SubprocessAssistantHost:
    """Runs in the child process, where it keeps an assistant for each conversation and answers the requests."""

    def __init__(self, config: AssistantConfig, pipe: Connection) -> None:
        self._factory = assistant_factory_for(config)
        self._pipe = pipe
        self._pipe_lock = threading.Lock()
        self._conversations: dict[int, tuple[ShoppingAssistant, _SubprocessToolsProxy]] = {}

    def reply(self, request: AssistantReplyRequest) -> Reply | EpisodeInfrastructureError:
        """The assistant's reply, or its failure, which the parent process raises."""
        if request.conversation not in self._conversations:
            assistant = self._factory.make(None)
            tools = _SubprocessToolsProxy(request, self._pipe, self._pipe_lock)
            self._conversations[request.conversation] = (assistant, tools)
        assistant, tools = self._conversations[request.conversation]
        self._pipe.send(AGENT_TURN)
        try:
            return assistant(request.messages, tools)
        except EpisodeInfrastructureError as error:
            return error


class _SubprocessToolsProxy(Tools):
    """The tools as the child process has them. Each call is sent to the parent, which holds the shop."""

    def __init__(self, request: AssistantReplyRequest, pipe: Connection, pipe_lock: threading.Lock) -> None:
        self.customer = request.customer
        self._schemas = request.tool_schemas
        self._pipe = pipe
        self._pipe_lock = pipe_lock

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the tools that the parent offers."""
        return tuple(schema["name"] for schema in self._schemas)

    @property
    def schemas(self) -> list[GatewayJson]:
        """The tools' schemas, as they came with the conversation's first request."""
        return self._schemas

    def call(self, name: str, /, **arguments: object) -> GatewayJson:
        """Have the parent call a tool, and return its result or raise its exception."""
        # The assistant may call tools from several threads.
        with self._pipe_lock:
            self._pipe.send(ToolCall(name, arguments))
            result = self._pipe.recv()
        if isinstance(result, Exception):
            raise result
        return cast(GatewayJson, result)
