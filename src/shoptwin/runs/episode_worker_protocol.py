"""The configuration, requests, messages and results that pass between the scheduler and its workers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from shoptwin.agents.agent_factory import AgentConfig
from shoptwin.conversations.shopper.shopper_message_templates import ShopperPhrasingTemplates
from shoptwin.core.agent_source_files import AgentSourceFileDigest
from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, ModelReplyLog, ProviderUnavailableError
from shoptwin.core.text_cleanup import sanitize_for_storage
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.runs.episode_records import EpisodeFailure, EpisodeTrace, EpisodeTraceStep

if TYPE_CHECKING:
    from shoptwin.runs.assistant_factory import AssistantConfig

DEFAULT_STEP_TIMEOUT_S = 600
DEFAULT_EPISODE_TIMEOUT_S = 3_600

# A worker's process sends these to say whose time is running. They also appear in error messages.
ENVIRONMENT_TURN = "the environment"
AGENT_TURN = "the agent"
# It sends these around each request to a model. The time between them counts against no limit.
PROVIDER_WAIT_STARTED = "the provider"
PROVIDER_WAIT_ENDED = "the provider is done"

SendMessage = Callable[[object], None]
"""Sends one of the messages above, or a finished step, to the process that watches the episode."""


def discard_message(message: object) -> None:
    """The `SendMessage` for an episode that is played in the command's own process, where nothing watches it."""


@dataclass(frozen=True)
class WorkerConversationConfig:
    """What a run of conversations adds to a worker's config: the assistant, and how the shopper speaks."""

    assistant: "AssistantConfig"
    phrasings: ShopperPhrasingTemplates
    roles: tuple[str, ...] = ()
    """The parts that the model plays: any of `wording`, `reading` and `assistant`."""


@dataclass(frozen=True)
class EpisodeWorkerConfig:
    """All that a worker needs to load its tasks, agent and environment. It is pickled for the worker's process."""

    tasks: Path
    agent: AgentConfig
    env: str
    shops: tuple[Path, ...] = ()
    max_steps: int | None = None
    headed: bool = False
    screenshots: bool = True
    step_timeout_s: float = DEFAULT_STEP_TIMEOUT_S
    """The time limit for each turn of the agent or the environment."""
    episode_timeout_s: float = DEFAULT_EPISODE_TIMEOUT_S
    """The time limit for all the turns of an episode together."""
    agent_folder: Path = field(default_factory=Path.cwd)
    """Where a user's agent is looked for."""
    chat: WorkerConversationConfig | None = None
    """Set in a run of conversations, whose `tasks` file holds briefs."""
    sources: tuple[AgentSourceFileDigest, ...] = ()
    """The modules of a user's agent, as they were when the command began."""


@dataclass(frozen=True)
class EpisodeRequest:
    """The episode that a worker is to play."""

    task: str
    repeat: int
    seed: int
    calls: int
    """How many model calls the episode may make."""
    replies: Path | None = None
    """The log of the model's replies, which has those of the episode's earlier attempts."""

    def open_model(self, agent: AgentConfig, send: SendMessage) -> LanguageModel | None:
        """The agent's model for this episode, with its budget and its log of replies. None if it has no model."""
        if agent.model is None:
            return None

        @contextmanager
        def waiting() -> Iterator[None]:
            send(PROVIDER_WAIT_STARTED)
            try:
                yield
            finally:
                send(PROVIDER_WAIT_ENDED)

        log = ModelReplyLog(self.replies) if self.replies else None
        return LanguageModel(
            agent.model, agent.base_url, self.calls, settings=agent.settings, replies=log, waiting=waiting
        )

    def failed(
        self, failure: EpisodeFailure, seconds: float = 0, steps: tuple[EpisodeTraceStep, ...] = ()
    ) -> "EpisodeResult":
        """The result for this episode if its worker was lost or killed, and so sent none."""
        trace = EpisodeTrace(
            task=self.task, repeat=self.repeat, seed=self.seed, steps=steps, error=failure, seconds=seconds
        )
        return EpisodeResult(trace, {})


@dataclass(frozen=True)
class EpisodeResult:
    """What a worker returns for one attempt at an episode."""

    trace: EpisodeTrace
    files: dict[str, bytes]
    """The observations and screenshots that are stored beside the trace, by file name."""
    unanswered: bool = False
    """Whether it ended because one prompt got no whole reply, from a provider that is otherwise at work."""


class EpisodeWorker(Protocol):
    """Plays episodes one at a time, on this machine or on another."""

    def ready(self) -> bool:
        """Whether the worker can take an episode now. It waits a moment at most."""

    def play(self, request: EpisodeRequest, /) -> EpisodeResult:
        """Play one episode. A crash or a time-out is put in the trace, and not raised."""

    def close(self) -> None:
        """Stop the worker for good. It may be called from any thread, also during an episode."""


def failure_from_error(
    error: EpisodeInfrastructureError | ModelBudgetSpentError | ProviderUnavailableError,
) -> EpisodeFailure:
    """The record of an error that ended an episode, with the cause that decides whose fault it is."""
    if isinstance(error, ProviderUnavailableError):
        return EpisodeFailure(cause="provider", message=str(error))
    if isinstance(error, ModelBudgetSpentError):
        return EpisodeFailure(cause="budget", message="the run's --budget of model calls is spent")
    return EpisodeFailure.model_validate({"cause": error.cause, "message": sanitize_for_storage(error.message)})
