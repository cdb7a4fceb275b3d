"""An episode as lines of text: what was said and done, and nothing of how it was graded."""

from collections.abc import Iterator, Mapping, Sequence

from shoptwin.agents.agent_prompts import compact_observation
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.core.lazy_containers import LazyDict
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.runs.episode_records import EpisodeSummary, EpisodeTrace, StoredObservation
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.task_model import ShoppingTask

_MAX_LAST_PAGE_CHARS = 4_000


class TranscriptLine(FrozenRecord):
    """One thing that the shopper, the assistant or the shop said or did, in a turn that is numbered from 1."""

    turn: int
    role: str
    text: str


EpisodeTranscript = tuple[TranscriptLine, ...]


def transcripts_from_run(run: StoredRun) -> Mapping[str, EpisodeTranscript]:
    """The transcript of every episode, however it ended, by its name and in the order of the tasks."""

    def read(episode: EpisodeSummary) -> EpisodeTranscript:
        trace = run.trace_of(episode)
        pages = () if trace.turns else run.pages(trace)
        return transcript_from_trace(run.tasks[trace.task], trace, pages)

    return LazyDict({episode.name: episode for episode in run.episodes}, read)


def transcript_from_trace(
    task: ShoppingTask | ShopperBrief, trace: EpisodeTrace, pages: Sequence[StoredObservation] = ()
) -> EpisodeTranscript:
    """The transcript of a conversation's turns, or else of an agent's steps. Of the `pages`, only the last is shown."""
    if trace.turns:
        return tuple(_conversation_lines(trace))
    return tuple(_action_lines(task, trace, pages))


def transcript_digest(transcript: EpisodeTranscript) -> str:
    """The digest that binds labels and judgements to a transcript. A change to the lines' wording unbinds them all."""
    return stable_digest(line.model_dump() for line in transcript)


def _conversation_lines(trace: EpisodeTrace) -> Iterator[TranscriptLine]:
    """Each turn's words, and a line from the shop whenever the cart or the orders have changed."""
    previous_holdings = ""
    for number, turn in enumerate(trace.turns, 1):
        yield TranscriptLine(turn=number, role="shopper", text=turn.said.text)
        if turn.reply is not None:
            yield TranscriptLine(turn=number, role="assistant", text=turn.reply)
        holdings = _describe_holdings(turn)
        if holdings != previous_holdings:
            yield TranscriptLine(turn=number, role="shop", text=holdings or "The cart is empty.")
            previous_holdings = holdings


def _describe_holdings(turn: ConversationTurn) -> str:
    """What the shopper has after the turn, such as "Cart: Tea Mug; Big Mug."."""
    sentences = []
    for place, items in turn.holdings:
        if items:
            names = "; ".join(item.name for item in items)
            sentences.append(f"{place.capitalize()}: {names}.")
    return " ".join(sentences)


def _action_lines(
    task: ShoppingTask | ShopperBrief, trace: EpisodeTrace, pages: Sequence[StoredObservation]
) -> Iterator[TranscriptLine]:
    """The goal, each step's address and action, and at the end the cart and the events."""
    yield TranscriptLine(turn=1, role="shopper", text=task.goal)
    for number, step in enumerate(trace.steps, 1):
        page = ""
        if pages and number == len(trace.steps):
            page = compact_observation(pages[-1].tree)[:_MAX_LAST_PAGE_CHARS]
        yield TranscriptLine(turn=number, role="shop", text=f"{step.url}\n{page}".strip())
        yield TranscriptLine(turn=number, role="assistant", text=step.action)
        if step.error:
            yield TranscriptLine(turn=number, role="shop", text=f"Failed: {step.error}")
    cart = ", ".join(f"{line.quantity} of {line.sku}" for line in trace.state.cart) or "empty"
    events = ", ".join(event.kind for event in trace.state.events if event.kind != "view") or "none"
    yield TranscriptLine(turn=len(trace.steps) or 1, role="shop", text=f"Cart: {cart}. Events: {events}.")
