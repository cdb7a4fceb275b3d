"""What is judged: a conversation, a trajectory, one call of a node, or a user's own log."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shoptwin.conversations.chat_common.chat_messages import AssistantNodeCallRecord
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.evaluation.report.episode_transcripts import (
    EpisodeTranscript,
    TranscriptLine,
    transcript_from_trace,
    transcripts_from_run,
)
from shoptwin.runs.episode_records import EpisodeTrace, StoredObservation
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.task_model import ShoppingTask


@dataclass(frozen=True)
class TranscriptToJudge:
    """One transcript to judge, with whatever is known of the state behind it."""

    name: str
    lines: EpisodeTranscript
    task: ShoppingTask | ShopperBrief | None = None
    trace: EpisodeTrace | None = None
    """None for a user's log, which has no state."""
    has_agent_actions: bool = False
    """Whether the trace's steps are an agent's own actions, and not an assistant's tool calls."""
    call: AssistantNodeCallRecord | None = None
    """Set if the case is one call of an assistant's node."""
    call_turn: ConversationTurn | None = None
    """The turn in which the `call` was made."""

    @property
    def failure(self) -> str | None:
        """How the agent itself ended the episode, if it did so by an exception, a crash or a time-out."""
        if self.trace and self.trace.agent_failure:
            return self.trace.agent_failure.message
        return None

    @property
    def set_apart(self) -> bool:
        """Whether a fault of ours or of the provider ended the episode, which is then not judged."""
        return self.trace is not None and self.trace.final_verdict is None


class JudgeRuleViolation(NamedTuple):
    """Why a case fails a rule, and the turn in which that shows, if one does."""

    reason: str
    turn: int | None = None


def cases_from_run(run: StoredRun, node: str | None = None) -> list[TranscriptToJudge]:
    """A case for every episode, however it ended, or for every call of the `node` in them."""
    has_agent_actions = run.settings.env != "chat"
    transcripts = transcripts_from_run(run)
    cases = []
    for trace in run.traces:
        episode = TranscriptToJudge(
            trace.name, transcripts[trace.name], run.tasks[trace.task], trace, has_agent_actions
        )
        if node is None:
            cases.append(episode)
        else:
            cases.extend(node_call_cases(episode, node))
    return cases


def case_from_trace(
    task: ShoppingTask | ShopperBrief,
    trace: EpisodeTrace,
    pages: Sequence[StoredObservation] = (),
    *,
    has_agent_actions: bool = False,
) -> TranscriptToJudge:
    """The case for an episode that need not be stored in a run."""
    return TranscriptToJudge(trace.name, transcript_from_trace(task, trace, pages), task, trace, has_agent_actions)


def node_call_cases(case: TranscriptToJudge, node: str) -> Iterator[TranscriptToJudge]:
    """A case for each call of the node in a conversation, named `EPISODE/TURN.CALL` with numbers from 1."""
    if case.trace is None:
        return
    for turn_number, turn in enumerate(case.trace.turns, 1):
        calls = [call for call in turn.nodes if call.node == node]
        for call_number, call in enumerate(calls, 1):
            in_turn = replace(case, name=f"{case.name}/{turn_number}.{call_number}", call_turn=turn)
            yield case_with_node_call(in_turn, call)


def case_with_node_call(case: TranscriptToJudge, call: AssistantNodeCallRecord) -> TranscriptToJudge:
    """The case with this call in it. Its transcript is what the node was given and what it gave, as JSON."""
    lines = (
        TranscriptLine(turn=1, role="given", text=json.dumps(call.given, ensure_ascii=False)),
        TranscriptLine(turn=1, role="output", text=json.dumps(call.output, ensure_ascii=False)),
    )
    return replace(case, call=call, lines=lines)
