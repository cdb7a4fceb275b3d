"""The arithmetic for a run of conversations."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from shoptwin.report.figures import Z
from shoptwin.runs.store import Run, Trace
from shoptwin.shopper.audit import contradictions
from shoptwin.shopper.briefs import FAMILIES, Brief
from shoptwin.shopper.measures import MEASURES, session_measures


@dataclass(frozen=True)
class Mean:
    value: float
    margin: float
    """Of the 95% interval, over shoppers."""
    size: int

    @property
    def interval(self) -> tuple[float, float]:
        """Kept within a measure's range."""
        return max(0, self.value - self.margin), min(1, self.value + self.margin)


@dataclass(frozen=True)
class Summary:
    measures: dict[str, Mean]
    by_family: dict[str, dict[str, Mean]]
    successes: dict[str, float]
    contradictions: list[str]
    unread_turns: int
    simulator_errors: int
    strict_rate: float
    """Success if every error counted as a failure."""
    wordings: Counter[str]
    """A model's: how many were used, and how many refused."""

    def data(self) -> dict[str, object]:
        return {
            "success_by_family": self.successes,
            "measures": {name: round(mean.value, 4) for name, mean in self.measures.items()},
            "contradictions": len(self.contradictions),
            "unread_turns": self.unread_turns,
            "simulator_errors": self.simulator_errors,
            "strict_success_rate": self.strict_rate,
            "wordings": self.wordings,
        }


def summary_of(run: Run) -> Summary:
    pairs = [(brief, trace) for trace in run.traces if isinstance(brief := run.tasks[trace.task], Brief)]
    measured = [(brief, trace, session_measures(brief, trace.turns)) for brief, trace in pairs if trace.verdict]
    families = {name: group for name in FAMILIES if (group := [each for each in measured if each[0].family == name])}
    turns = [turn for _, trace in pairs for turn in trace.turns]
    return Summary(
        measures=_means(measured),
        by_family={name: _means(group) for name, group in families.items()},
        successes={name: fmean(_won(trace) for _, trace, _ in group) for name, group in families.items()},
        contradictions=[f"{brief.id}, {each}" for brief, trace in pairs for each in contradictions(brief, trace.turns)],
        unread_turns=sum(turn.reading.by == "nobody" for turn in turns),
        simulator_errors=sum(bool(trace.error and trace.error.cause == "simulator") for trace in run.traces),
        strict_rate=sum(map(_won, run.traces)) / (len(run.traces) or 1),
        wordings=Counter(
            "refused" if t.said.refused else "used" for t in turns if t.said.refused or t.said.by == "model"
        ),
    )


def _won(trace: Trace) -> bool:
    return bool(trace.verdict and trace.verdict.success)


def _means(measured: Sequence[tuple[Brief, Trace, dict[str, float]]]) -> dict[str, Mean]:
    found = {}
    for name in MEASURES:
        by_brief = defaultdict(list)
        for brief, _, measures in (each for each in measured if name in each[2]):
            by_brief[brief.id].append(measures[name])
        if values := [fmean(each) for each in by_brief.values()]:
            found[name] = Mean(fmean(values), Z * stdev(values) / sqrt(len(values)) if values[1:] else 1, len(values))
    return found
