"""A survey's state graph, and the figures that are read from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from statistics import fmean
from typing import get_args

from shoptwin.browser.page_model.page_structure_metrics import PageStructureMetrics, mean_structure
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.page_reading.link_classifier import INFO_PAGE_TOPICS
from shoptwin.explorer.survey.store_survey_records import StoreSurvey, SurveyedUiState
from shoptwin.specgen.shop_spec_model import StorefrontPageKind

MAX_HOPS = 3
TOLERANCE = 0.15
"""Two figures are close if the second differs from the first by no more than this share."""
PAGE_KINDS: tuple[str, ...] = get_args(StorefrontPageKind)
_METRICS_PER_PAGE_KIND = ("interactive", "nodes", "observation")


class StoreComparisonMetricPair(FrozenRecord):
    """One figure on each of the two sides."""

    a: float
    b: float

    @property
    def gap(self) -> float:
        """B's difference from A, as a share of A. Where A is 0, any B above that counts as 100%."""
        if not self.a:
            return float(self.b > 0)
        return (self.b - self.a) / self.a

    @property
    def close(self) -> bool:
        """Whether the gap is within `TOLERANCE`."""
        return abs(self.gap) <= TOLERANCE


@dataclass(frozen=True)
class PageStateGraph:
    """A store's kinds of page and pieces that open, by name, and the transitions from one to another."""

    states: dict[str, SurveyedUiState]
    edges: set[tuple[str, str]]

    def total(self, metric: str) -> float:
        """The sum of one field of `PageStructureMetrics` over the states that were measured."""
        return sum(getattr(state.structure, metric) for state in self.states.values() if state.structure)

    def of_kind(self, kind: str) -> list[SurveyedUiState]:
        """The measured states of one kind of page. Only `information` has more than one."""
        names = (*INFO_PAGE_TOPICS, "content") if kind == "information" else (kind,)
        return [state for name, state in self.states.items() if name in names and state.structure]

    def mean_structure_of(self, kind: str) -> PageStructureMetrics | None:
        """The mean figures of one kind of page. None if none was measured."""
        measured = [state.structure for state in self.of_kind(kind) if state.structure]
        return mean_structure(measured) if measured else None


def build_state_graph(survey: StoreSurvey) -> PageStateGraph:
    """The graph of the states within `MAX_HOPS` of home. Several ways from one state to another are one edge."""
    all_states = {state.name: state for state in survey.states if state.name != "not_found"}
    all_edges = {(transition.source, transition.target) for transition in survey.transitions}
    all_edges = _edges_among(all_states, all_edges)
    reached = {"home"}
    for _ in range(MAX_HOPS):
        reached |= {target for source, target in all_edges if source in reached}
    states = {name: state for name, state in all_states.items() if name in reached}
    return PageStateGraph(states, _edges_among(states, all_edges))


def compare_graph_metrics(a: PageStateGraph, b: PageStateGraph) -> dict[str, StoreComparisonMetricPair]:
    """Each figure on both sides. A kind of page that one side lacks counts there as 0, and is left out if both do."""
    figures_a = _graph_figures(a)
    figures_b = _graph_figures(b)
    metrics = {}
    for name in figures_a:
        is_of_a_page_kind = name.partition("_")[0] in PAGE_KINDS
        if figures_a[name] or figures_b[name] or not is_of_a_page_kind:
            metrics[name] = StoreComparisonMetricPair(a=round(figures_a[name], 2), b=round(figures_b[name], 2))
    return metrics


def structural_distance(metrics: Mapping[str, StoreComparisonMetricPair]) -> float:
    """The mean of |log(b / a)|, with 1 added to each: 0 for the same figures, about 0.1 for a tenth's difference."""
    log_ratios = [abs(log((pair.b + 1) / (pair.a + 1))) for pair in metrics.values()]
    return round(fmean(log_ratios), 4)


def _edges_among(states: Mapping[str, SurveyedUiState], edges: set[tuple[str, str]]) -> set[tuple[str, str]]:
    return {(source, target) for source, target in edges if source in states and target in states}


def _graph_figures(graph: PageStateGraph) -> dict[str, float]:
    measured_count = sum(state.structure is not None for state in graph.states.values())
    figures: dict[str, float] = {
        "states": len(graph.states),
        "transitions": len(graph.edges),
        "out_degree": len(graph.edges) / max(1, len(graph.states)),
        "depth": graph.total("depth") / max(1, measured_count),
        "fillable": graph.total("fillable"),
        "clickable": graph.total("clickable"),
        "choices": graph.total("choices"),
    }
    for kind in PAGE_KINDS:
        structure = graph.mean_structure_of(kind)
        for metric in _METRICS_PER_PAGE_KIND:
            figures[f"{kind}_{metric}"] = getattr(structure, metric, 0)
    return figures
