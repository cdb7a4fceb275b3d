"""The statistics of a run of conversations: the mean of each measure, and how well the simulated shopper did."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from shoptwin.conversations.shopper.conversation_metrics import METRIC_DESCRIPTIONS, session_metrics
from shoptwin.conversations.shopper.shopper_briefs import CONVERSATION_FAMILIES, ShopperBrief
from shoptwin.conversations.shopper.simulated_shopper_audit import find_shopper_contradictions
from shoptwin.evaluation.report.run_statistics import Z_SCORE_95, build_table_row
from shoptwin.runs.episode_records import EpisodeSummary, EpisodeTrace
from shoptwin.runs.run_records import StoredRun


@dataclass(frozen=True)
class MeanWithMargin:
    """The mean of one measure over shoppers, with its uncertainty."""

    value: float
    margin: float
    """Half the width of the 95% interval."""
    size: int
    """The number of shoppers."""

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval, kept within a measure's range of 0 to 1."""
        return max(0, self.value - self.margin), min(1, self.value + self.margin)


@dataclass(frozen=True)
class ChatRunSummary:
    """The figures that the report and `chat --json` show for a run of conversations."""

    measures: dict[str, MeanWithMargin]
    by_family: dict[str, dict[str, MeanWithMargin]]
    successes: dict[str, float | None]
    """The success rate of each family."""
    errors: dict[str, int]
    """How many conversations of each family are set apart."""
    contradictions: list[str]
    """Where a shopper contradicted its own profile."""
    unread_turns: int
    """How many of the assistant's replies the shopper could not read."""
    simulator_errors: int
    """The conversations that failed because the shopper could not read the replies."""
    wordings: Counter[str]
    """How many of a model's wordings for the shopper were `used`, and how many `refused`."""

    def data(self) -> dict[str, object]:
        """The keys that `--json` prints."""
        return {
            "success_by_family": self.successes,
            "errors_by_family": self.errors,
            "measures": {name: round(mean.value, 4) for name, mean in self.measures.items()},
            "contradictions": len(self.contradictions),
            "unread_turns": self.unread_turns,
            "simulator_errors": self.simulator_errors,
            "wordings": self.wordings,
        }


class _ConversationMetrics(NamedTuple):
    """The measures of one graded conversation, with its brief's id and family."""

    brief: str
    family: str
    measures: dict[str, float]


def summarize_chat_run(run: StoredRun) -> ChatRunSummary:
    """Measure each of the run's conversations, reading one trace at a time."""
    measured: list[_ConversationMetrics] = []
    episodes_by_family: defaultdict[str, list[EpisodeSummary]] = defaultdict(list)
    contradictions: list[str] = []
    wordings: Counter[str] = Counter()
    unread_turns = 0
    for episode in run.episodes:
        brief = run.tasks[episode.task]
        trace = run.trace_of(episode)
        if not isinstance(brief, ShopperBrief):
            continue
        episodes_by_family[brief.family].append(episode)
        if episode.is_graded:
            measured.append(_ConversationMetrics(brief.id, brief.family, _measures(brief, trace)))
        for contradiction in find_shopper_contradictions(brief, trace.turns):
            contradictions.append(f"{brief.id}, {contradiction}")
        unread_turns += sum(turn.reading.by == "nobody" for turn in trace.turns)
        _count_wordings(trace, wordings)

    successes = {}
    errors = {}
    for family in CONVERSATION_FAMILIES:
        if family in episodes_by_family:
            row = build_table_row(family, episodes_by_family[family])
            successes[row.name] = row.figures.rate if row.figures else None
            errors[row.name] = row.set_apart
    return ChatRunSummary(
        measures=_means(measured),
        by_family=_means_by_family(measured),
        successes=successes,
        errors=errors,
        contradictions=contradictions,
        unread_turns=unread_turns,
        simulator_errors=sum(episode.error.cause == "simulator" for episode in run.episodes if episode.error),
        wordings=wordings,
    )


def _count_wordings(trace: EpisodeTrace, counts: Counter[str]) -> None:
    for turn in trace.turns:
        if turn.said.refused:
            counts["refused"] += 1
        elif turn.said.by == "model":
            counts["used"] += 1


def _measures(brief: ShopperBrief, trace: EpisodeTrace) -> dict[str, float]:
    # A worker that was killed leaves no turns.
    measures = session_metrics(brief, trace.turns) if trace.turns else {}
    # A conversation that the assistant broke off did not converge.
    if trace.failed_by_agent:
        measures |= {"convergence": 0, "pacing": 0}
    return measures


def _means_by_family(measured: Sequence[_ConversationMetrics]) -> dict[str, dict[str, MeanWithMargin]]:
    means: dict[str, dict[str, MeanWithMargin]] = {}
    for family in CONVERSATION_FAMILIES:
        conversations = [conversation for conversation in measured if conversation.family == family]
        if conversations:
            means[family] = _means(conversations)
    return means


def _means(measured: Sequence[_ConversationMetrics]) -> dict[str, MeanWithMargin]:
    """The mean of each measure that applies. The repeats of one brief are averaged first, and count as one shopper."""
    means = {}
    for name in METRIC_DESCRIPTIONS:
        values_by_brief = defaultdict(list)
        for conversation in measured:
            if name in conversation.measures:
                values_by_brief[conversation.brief].append(conversation.measures[name])
        if values_by_brief:
            means[name] = _mean_with_margin([fmean(values) for values in values_by_brief.values()])
    return means


def _mean_with_margin(values: Sequence[float]) -> MeanWithMargin:
    # One value says nothing about the spread, so its margin covers the whole range.
    margin: float = 1
    if len(values) > 1:
        margin = Z_SCORE_95 * stdev(values) / sqrt(len(values))
    return MeanWithMargin(fmean(values), margin, len(values))
