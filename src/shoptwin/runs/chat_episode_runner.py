"""Plays one conversation between the simulated shopper and an assistant, and records it as a trace."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

import orjson

from shoptwin.conversations.chat_common.assistant_tools import CompletedToolCall
from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.chat_common.chat_messages import Reply, ShoppingAssistant
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn
from shoptwin.conversations.shopper.conversation_grading import grade_conversation
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.simulated_shopper import (
    ShopperLanguageModels,
    SimulatedShopper,
    SimulatedShopperSharedResources,
)
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import (
    IncompleteModelReplyError,
    LanguageModel,
    LanguageModelUsage,
    ModelBudgetSpentError,
    ProviderUnavailableError,
)
from shoptwin.core.secret_redaction import redact_record
from shoptwin.core.text_cleanup import sanitize_for_storage
from shoptwin.core.user_code import error_with_location
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.runs.assistant_factory import assistant_factory_for
from shoptwin.runs.episode_records import EpisodeTrace, EpisodeTraceStep, StoredObservation
from shoptwin.runs.episode_worker_protocol import (
    AGENT_TURN,
    ENVIRONMENT_TURN,
    EpisodeRequest,
    EpisodeResult,
    EpisodeWorkerConfig,
    SendMessage,
    WorkerConversationConfig,
    discard_message,
    failure_from_error,
)
from shoptwin.runs.run_records import OBSERVATIONS_FILE, compress_observations, read_briefs
from shoptwin.sandboxes.shop import Shop

_MAX_TOOL_NAME_CHARS = 100
_MAX_TOOL_RESULT_CHARS = 1_500


class ChatEpisodeRunner:
    """Plays the conversations that a worker is asked for, in the `chat` environment."""

    def __init__(self, config: EpisodeWorkerConfig, chat: WorkerConversationConfig, send: SendMessage) -> None:
        self._config = config
        self._chat = chat
        self._send = send
        self._resources, self._briefs = load_chat_setup(config, chat)
        self._assistants = assistant_factory_for(chat.assistant)

    def play(self, request: EpisodeRequest) -> EpisodeResult:
        """Hold the conversation with a new assistant. The assistant and the shopper share one model."""
        model = request.open_model(self._config.agent, self._send)
        assistant = self._assistants.make(model if "assistant" in self._chat.roles else None)
        brief = self._briefs[request.task]
        shopper_models = shopper_models_for(self._chat, model)
        result = run_conversation(self._resources, brief, assistant, request.seed, shopper_models, self._send)
        usage = model.spent if model else LanguageModelUsage()
        trace = result.trace.model_copy(update={"repeat": request.repeat, "usage": usage})
        return replace(result, trace=trace)


def load_chat_setup(
    config: EpisodeWorkerConfig, chat: WorkerConversationConfig
) -> tuple[SimulatedShopperSharedResources, Mapping[str, ShopperBrief]]:
    """Load what all of a run's conversations share, and the briefs by their ids."""
    catalog = ShopperCatalogView(Shop.open(config.shops[0]))
    return SimulatedShopperSharedResources.of(catalog, chat.phrasings), read_briefs(config.tasks)


def shopper_models_for(chat: WorkerConversationConfig, model: LanguageModel | None) -> ShopperLanguageModels:
    """Give the model those of the shopper's roles that the run chose for it."""
    return ShopperLanguageModels(
        wording=model if "wording" in chat.roles else None,
        reading=model if "reading" in chat.roles else None,
    )


def run_conversation(
    resources: SimulatedShopperSharedResources,
    brief: ShopperBrief,
    assistant: ShoppingAssistant,
    seed: int = 0,
    models: ShopperLanguageModels | None = None,
    send: SendMessage = discard_message,
    logged: Sequence[ConversationTurn] = (),
) -> EpisodeResult:
    """Hold a conversation until the shopper leaves, and grade it. Each of the assistant's tool calls is a step.

    The shopper repeats its words from the `logged` turns for as long as the conversation goes as it did then.
    """
    started = time.monotonic()
    episode = CustomerShopEpisode.open(resources.catalog_view.shop, brief.start, seed)
    tool_calls = _ToolCallRecorder(episode)
    shopper = None
    verdict = None
    failure = None
    unanswered = False
    try:
        shopper = SimulatedShopper(resources, brief, seed, models, logged)
        conversation = AssistantChatRelay(episode, assistant, tool_calls.record)
        while not shopper.has_left:
            send(AGENT_TURN)
            reply = get_assistant_reply(conversation, shopper.last_message)
            send(ENVIRONMENT_TURN)
            shopper.receive_reply(reply, episode.state_without_events, len(tool_calls.steps))
        verdict = grade_conversation(brief, shopper.turns, episode.state)
    except (ModelBudgetSpentError, EpisodeInfrastructureError, ProviderUnavailableError) as error:
        failure = failure_from_error(error)
        unanswered = isinstance(error, IncompleteModelReplyError)

    trace = EpisodeTrace(
        task=brief.id,
        repeat=0,
        seed=seed,
        steps=tuple(tool_calls.steps),
        turns=tuple(shopper.turns) if shopper else (),
        state=episode.state,
        verdict=verdict,
        error=failure,
        seconds=round(time.monotonic() - started, 3),
    )
    trace = redact_record(trace, public=brief.model_dump_json())
    return EpisodeResult(trace, {OBSERVATIONS_FILE: compress_observations(tool_calls.results)}, unanswered)


def get_assistant_reply(conversation: AssistantChatRelay, words: str) -> Reply:
    """Say the shopper's words to the assistant.

    An unexpected exception becomes the assistant's `EpisodeInfrastructureError`.
    """
    try:
        return conversation.say(words)
    except (ModelBudgetSpentError, EpisodeInfrastructureError, InputError):
        raise
    except Exception as error:
        raise EpisodeInfrastructureError("agent", error_with_location(error)) from error


class _ToolCallRecorder:
    """Keeps each of an assistant's tool calls as a step, and its result as that step's observation."""

    def __init__(self, episode: CustomerShopEpisode) -> None:
        self._episode = episode
        self.steps: list[EpisodeTraceStep] = []
        self.results: list[StoredObservation] = []

    def record(self, completed: CompletedToolCall) -> None:
        """Add a call that has just returned, with the cart that it left."""
        step = EpisodeTraceStep(
            url=sanitize_for_storage(completed.call.name, _MAX_TOOL_NAME_CHARS),
            action=sanitize_for_storage(str(completed.call)),
            error=completed.error and sanitize_for_storage(completed.error),
            cart=self._episode.state_without_events.cart,
        )
        self.steps.append(step)
        result = orjson.dumps(completed.result).decode()
        self.results.append(StoredObservation(tree=sanitize_for_storage(result, _MAX_TOOL_RESULT_CHARS)))
