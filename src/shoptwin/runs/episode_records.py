"""The stored trace of one episode, and the summary of it that a run keeps in memory."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn
from shoptwin.core.language_models import LanguageModelUsage
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.commerce_records import CartLines
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_grading import FinalAnswer, Result, Verdict

EpisodeFailureCause = Literal["agent", "browser", "server", "deadline", "worker", "budget", "simulator", "provider"]
_AGENT_FAILURE_CAUSES = ("agent", "simulator")
"""`simulator` means that the simulated shopper gave up on replies that it could not read."""
_NO_USAGE = LanguageModelUsage()
_MEASURED_USAGE_FIELDS = ("input_tokens", "output_tokens", "cost")
_VERSION_1_AGENT_MESSAGE = re.compile(r"the agent took .*|the episode took more than \S+ s|.* in the turn of the agent")
"""Matches version 1's messages for the agent's time-out or crash, such as "the agent took more than 600 s"."""
_VERSION_1_PROVIDER_MESSAGE = re.compile(r"InputError: the model \S+ did not answer")


class EpisodeTraceStep(FrozenRecord):
    """One action of an episode, with the page before it and the cart after it."""

    url: str
    """The page that the agent saw, without the host. With tools, the name of the one whose result it saw."""
    screenshot: str | None = Field(None, pattern=r"^step-\d+\.jpg$")
    """The name of that page's picture, in the episode's folder."""
    thought: str = ""
    action: str
    error: str | None
    """Why the action failed, if it did."""
    cart: CartLines
    asked_back: bool = False
    """The action was an unclear reply, and the shopper asked for the bare answer."""


class StoredObservation(FrozenRecord):
    """What the agent was shown before a step."""

    tree: str


class EpisodeFailure(FrozenRecord):
    """The error that ended an attempt at an episode early, and the part of the system that caused it."""

    cause: EpisodeFailureCause
    message: str

    @property
    def by_agent(self) -> bool:
        """Whether it is the agent's fault, and not ours or the provider's."""
        return self.cause in _AGENT_FAILURE_CAUSES


class EpisodeTrace(FrozenRecord):
    """The record of one episode."""

    version: int = 2
    task: str
    """The task's id."""
    repeat: int
    """Which of the task's episodes it is, from 0."""
    seed: int
    """The episode's seed."""
    steps: tuple[EpisodeTraceStep, ...] = ()
    """Each action, with the `url` before it, any `error`, and the `cart` after it."""
    turns: tuple[ConversationTurn, ...] = ()
    """In a conversation: each turn, with the shopper's hidden state."""
    reply: FinalAnswer = FinalAnswer()
    """The agent's last message."""
    state: CommerceState = CommerceState()
    """The cart, orders and events at the end."""
    truncated: bool = False
    """Whether it ended at the step limit."""
    verdict: Verdict | None = None
    """The grader's verdict, if the episode was played to its end. `load_run` gives the one that counts."""
    error: EpisodeFailure | None = None
    """What ended the episode early."""
    retried: tuple[EpisodeFailure, ...] = ()
    """What ended its earlier attempts."""
    usage: LanguageModelUsage = LanguageModelUsage()
    """The model's calls, tokens and cost, over all its attempts."""
    seconds: float
    """How long it took."""

    @property
    def name(self) -> str:
        """The episode's name in reports and labels, and that of its folder: `TASK.REPEAT`."""
        return f"{self.task}.{self.repeat}"

    @property
    def failures(self) -> list[EpisodeFailure]:
        """What ended each attempt that was not played to its end, in order."""
        failures = list(self.retried)
        if self.error:
            failures.append(self.error)
        if self.version == 1:
            return [_from_version_1(failure) for failure in failures]
        return failures

    @property
    def agent_failure(self) -> EpisodeFailure | None:
        """The agent's own exception, crash or time-out. A later attempt, which version 1 made, does not count."""
        return _first_agent_failure(self.failures)

    @property
    def failed_by_agent(self) -> bool:
        """Whether the agent's own fault ended the episode, which makes it a failure."""
        return self.agent_failure is not None

    @property
    def final_verdict(self) -> Verdict | None:
        """The verdict that counts. None if the episode is set apart, because the fault was ours or the provider's."""
        if failure := self.agent_failure:
            result = Result(check="finished", passed=False, detail=failure.message)
            return Verdict(success=False, score=0, checks=(result,))
        if self.verdict and self.stand_ins:
            detail = f"Rules stood in for {self.stand_ins} of the model's replies, so the model gets no credit."
            result = Result(check="own_replies", passed=False, detail=detail)
            return Verdict(success=False, score=0, checks=(*self.verdict.checks, result))
        return self.verdict

    @property
    def stand_ins(self) -> int:
        """How often a rule of the assistant answered in place of the model."""
        count = 0
        for turn in self.turns:
            count += sum(call.rule_replaced_model for call in turn.nodes)
        return count

    @property
    def known_usage(self) -> LanguageModelUsage:
        """The usage, with None for each count or price that is unknown. Version 1 stored 0 for those."""
        if self.version > 1 or not self.usage.calls:
            return self.usage
        unknown = [name for name in _MEASURED_USAGE_FIELDS if not getattr(self.usage, name)]
        return self.usage.model_copy(update=dict.fromkeys(unknown))


@dataclass(frozen=True, slots=True)
class EpisodeSummary:
    """What a run's figures need of one episode. A run holds these in memory, and leaves the traces on disk."""

    task: str
    repeat: int
    success: bool | None
    """By the final verdict, as are the next three. None if the episode is set apart."""
    score: float
    unclear: bool
    failed_checks: tuple[str, ...]
    success_with_rules: bool
    """Whether it succeeded, if what the rules did in the model's place is counted too."""
    stand_ins: int
    steps: int
    seconds: float
    usage: LanguageModelUsage
    retried: int
    """The number of earlier attempts."""
    failures: tuple[EpisodeFailure, ...]
    """What ended each attempt that was not played to its end. The first `retried` are of earlier attempts."""

    @classmethod
    def of(cls, trace: EpisodeTrace) -> "EpisodeSummary":
        """Summarise a trace by the verdict that counts."""
        verdict = trace.final_verdict
        usage = trace.known_usage
        checks = verdict.checks if verdict else ()
        return cls(
            task=trace.task,
            repeat=trace.repeat,
            success=verdict.success if verdict else None,
            score=verdict.score if verdict else 0,
            unclear=bool(verdict and verdict.unclear),
            failed_checks=tuple(sorted({result.check for result in checks if not result.passed})),
            success_with_rules=bool(trace.verdict and trace.verdict.success and not trace.failed_by_agent),
            stand_ins=trace.stand_ins,
            steps=len(trace.steps),
            seconds=trace.seconds,
            # Most runs have no model, and a usage is larger than all the rest of a summary.
            usage=_NO_USAGE if usage == _NO_USAGE else usage,
            retried=len(trace.retried),
            failures=tuple(trace.failures),
        )

    @property
    def name(self) -> str:
        """The same `TASK.REPEAT` as its trace's name."""
        return f"{self.task}.{self.repeat}"

    @property
    def is_graded(self) -> bool:
        """Whether it has a final verdict, and so is not set apart."""
        return self.success is not None

    @property
    def error(self) -> EpisodeFailure | None:
        """What ended its last attempt early."""
        return self.failures[-1] if len(self.failures) > self.retried else None

    @property
    def agent_failure(self) -> EpisodeFailure | None:
        """The agent's own exception, crash or time-out, if one ended an attempt."""
        return _first_agent_failure(self.failures)


def total_model_usage(episodes: Iterable[EpisodeSummary]) -> LanguageModelUsage:
    """Add up the episodes' model calls, tokens and cost."""
    total = _NO_USAGE
    for episode in episodes:
        if episode.usage is not _NO_USAGE:
            total = total + episode.usage
    return total


def _first_agent_failure(failures: Iterable[EpisodeFailure]) -> EpisodeFailure | None:
    for failure in failures:
        if failure.by_agent:
            return failure
    return None


def _from_version_1(failure: EpisodeFailure) -> EpisodeFailure:
    """The failure under the cause that it has today. In version 1 only the message says whose fault it was."""
    if failure.cause in ("deadline", "worker") and _VERSION_1_AGENT_MESSAGE.fullmatch(failure.message):
        return EpisodeFailure(cause="agent", message=failure.message)
    if failure.cause == "agent" and _VERSION_1_PROVIDER_MESSAGE.match(failure.message):
        return EpisodeFailure(cause="provider", message=failure.message)
    return failure
