"""Turns the name given to `--agent` into a shopping assistant: a built-in one, an HTTP endpoint or the user's code."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from pydantic import ValidationError

from shoptwin.agents.user_defined_agent import attribute_errors_to_agent, run_if_coroutine
from shoptwin.conversations.assistant.assistant_node_outputs import NODE_OUTPUT_TYPES
from shoptwin.conversations.assistant.builtin_shopping_assistant import (
    ABLATABLE_PARTS,
    BuiltInShoppingAssistant,
    uses_memory,
)
from shoptwin.conversations.assistant.plain_llm_assistant import PlainLlmAssistant
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import ChatMessage, Reply, ShoppingAssistant
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel, LanguageModelError
from shoptwin.core.secret_redaction import url_without_secrets
from shoptwin.core.text_cleanup import sanitize_for_storage
from shoptwin.core.user_code import error_with_location, load_user_object
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.runs.http_assistant import HttpAssistant

BUILT_IN_ASSISTANTS = ("session", "plain")
_MODEL_ROLES = ("wording", "reading", "assistant")


@dataclass(frozen=True)
class AssistantConfig:
    """The choice of an assistant and its options, in a form that can be sent to a worker."""

    name: str
    """One of `BUILT_IN_ASSISTANTS`, an endpoint's URL, or a user's assistant as `module:attribute`."""
    without: tuple[str, ...] = ()
    """The parts of `session` that are switched off."""
    served_model: str | None = None
    """The `model` that an endpoint is asked for."""
    remembers: bool = False
    """The user's statement that the assistant has a memory, for one that cannot declare it itself."""
    prompts: Mapping[str, str] | None = None
    """Prompts that replace a built-in assistant's own, by name."""
    nodes: tuple[str, ...] = ()
    """The nodes of `session` that use the model. Empty means all."""

    @property
    def is_endpoint(self) -> bool:
        """Whether the assistant is reached over HTTP."""
        return self.name.startswith(("http://", "https://"))

    @property
    def label(self) -> str:
        """The name for results and reports. A URL's query is left out, since it may hold a key."""
        name = url_without_secrets(self.name) if self.is_endpoint else self.name
        return name + "".join(f" without {part}" for part in self.without)


@dataclass(frozen=True)
class AssistantFactory:
    """A loaded assistant: how to make it for one conversation, and whether it remembers earlier ones."""

    make: Callable[[LanguageModel | None], ShoppingAssistant]
    remembers: bool


class BuiltInAssistant(Protocol):
    """An assistant that was given its tools when it was made."""

    def reply(self, messages: Sequence[ChatMessage]) -> Reply:
        """Answer the last of the conversation's messages."""


class LazilyCreatedAssistant:
    """A built-in assistant, which is made when it first gets its tools."""

    def __init__(self, make: Callable[[Tools], BuiltInAssistant]) -> None:
        self._make = make
        self._assistant: BuiltInAssistant | None = None

    def __call__(self, messages: Sequence[ChatMessage], tools: Tools) -> Reply:
        if self._assistant is None:
            self._assistant = self._make(tools)
        return self._assistant.reply(messages)


def assistant_factory_for(config: AssistantConfig) -> AssistantFactory:
    """Load the assistant. Raises `InputError` if there is no such assistant, or an option does not fit it."""
    _check_options(config)
    if config.name in BUILT_IN_ASSISTANTS:
        return _built_in_factory(config)
    if config.is_endpoint:
        HttpAssistant.check_url(config.name)
        return AssistantFactory(lambda model: _endpoint_assistant(config), config.remembers)
    return _user_assistant_factory(config)


def parse_model_roles(model: str | None, names: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Split the values of `--model-for` into the model's roles and the assistant's nodes that it is limited to."""
    choices = (*_MODEL_ROLES, *NODE_OUTPUT_TYPES)
    for name in names:
        if name not in choices:
            raise InputError(f"a model has no role {name!r}; choose from {', '.join(choices)}")
    nodes: tuple[str, ...] = ()
    if "assistant" not in names:
        nodes = tuple(node for node in NODE_OUTPUT_TYPES if node in names)
    if not model:
        return (), nodes
    roles = set(names or _MODEL_ROLES)
    if nodes:
        roles.add("assistant")
    return tuple(role for role in _MODEL_ROLES if role in roles), nodes


def _check_options(config: AssistantConfig) -> None:
    for part in config.without:
        if part not in (*ABLATABLE_PARTS, "memory"):
            raise InputError(f"session has no part {part!r}; it has {', '.join(ABLATABLE_PARTS)} and memory")
    if (config.without and config.name != "session") or (config.served_model and not config.is_endpoint):
        raise InputError("--without goes with --agent session, and --agent-model with an endpoint's URL")


def _built_in_factory(config: AssistantConfig) -> AssistantFactory:
    # With no model, `plain` is `session` with its optional parts switched off.
    without = ABLATABLE_PARTS if config.name == "plain" else config.without

    def make(model: LanguageModel | None) -> ShoppingAssistant:
        if model and config.name == "plain":
            return LazilyCreatedAssistant(partial(PlainLlmAssistant, model=model, prompts=config.prompts))
        return LazilyCreatedAssistant(
            partial(
                BuiltInShoppingAssistant, without=without, model=model, prompts=config.prompts, model_nodes=config.nodes
            )
        )

    return AssistantFactory(make, uses_memory(without))


def _user_assistant_factory(config: AssistantConfig) -> AssistantFactory:
    if ":" not in config.name.strip(":"):
        raise InputError(f"no assistant {config.name!r}; choose session, plain, your own as module:attribute, or a URL")
    source = load_user_object(config.name, "assistant")
    if not callable(source) or (inspect.isclass(source) and "__call__" not in dir(source)):
        raise InputError(
            f"the assistant {config.name} must be a function of the messages and the tools, or a class with __call__"
        )
    remembers = config.remembers or bool(getattr(source, "remembers", False))
    return AssistantFactory(lambda model: _user_assistant(source), remembers)


def _user_assistant(source: Any) -> ShoppingAssistant:
    """Wrap a user's function or class. A class is made at the first message, so its errors are the assistant's."""
    assistant: Any = None

    @attribute_errors_to_agent()
    def answer(messages: Sequence[ChatMessage], tools: Tools) -> Reply:
        nonlocal assistant
        if assistant is None:
            assistant = source() if inspect.isclass(source) else source
        return _parse_reply(run_if_coroutine(assistant(messages, tools)))

    return answer


def _endpoint_assistant(config: AssistantConfig) -> ShoppingAssistant:
    """Wrap an HTTP endpoint. Any fault but an outage or a refused key counts as the assistant's."""
    endpoint = HttpAssistant(config.name, config.served_model)

    def answer(messages: Sequence[ChatMessage], tools: Tools) -> Reply:
        try:
            return _parse_reply(endpoint(messages, tools))
        except LanguageModelError:
            raise
        except Exception as error:
            raise EpisodeInfrastructureError("agent", error_with_location(error)) from error

    return answer


def _parse_reply(returned: object) -> Reply:
    """What an assistant returned, as a `Reply`. Raises `TypeError` unless it is text, a `Reply` or a dict of one."""
    if isinstance(returned, str):
        return Reply(text=sanitize_for_storage(returned, None))
    try:
        return Reply.model_validate(returned)
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"]:
            problem = f"its {first['loc'][0]}: {first['msg'].replace('tuple', 'list')}"
        else:
            problem = f"not {sanitize_for_storage(repr(returned), 100)}"
        raise TypeError(
            f"a reply is text, or a Reply or dict with text, products, asks and nothing_fits; {problem}"
        ) from error
