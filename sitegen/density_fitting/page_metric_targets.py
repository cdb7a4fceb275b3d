"""Computes how far a shop's page metrics are from its seed's, in the terms that `compare` reports."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shoptwin.sitegen.density_fitting.page_measurer import LARGEST_LISTING, PAGE_METRIC_NAMES
from shoptwin.specgen.shop_spec_model import Spec

PageMetricsArray = NDArray[np.float64]
"""The `PageMetricsRow` of each kind of page, one after another in the order of `PageDensityTarget.kinds`."""
DENSITY_TOLERANCE = 0.15
"""How far a reported figure may be from the seed's, as a share of that."""

_CONTROL_METRICS = ("clickable", "fillable", "choices")
# The widgets that the explorer opens on each page. It counts the page again with each one open.
_OPENED_ON_HOME = ("menu", "search_box", "suggestions")
_OPENED_ON_LISTING = ("sort_menu", "filter_panel")
_REPORTED_WEIGHT = 1
_MINOR_WEIGHT = 0.2
"""The weight of a figure that `compare` only sums over pages."""
_MINOR_SLACK = 4
_MIN_SCALE = 0.5
"""Stands in for a seed's figure of zero, by which no gap can be divided."""
_EXCESS_PENALTY = 10.0


@dataclass(frozen=True)
class PageMetricTarget:
    """One figure to match, such as the controls on the home page. It is a weighted sum of page metrics."""

    name: str
    """For messages, where it follows a number."""
    factors: PageMetricsArray
    """The figure is the dot product of these and the metrics."""
    seed_value: float
    """The seed's figure."""
    weight: float = _REPORTED_WEIGHT
    slack: float = 0
    """Added to the seed's figure, so that one element more does not count as doubling a small figure."""


class PageDensityTarget:
    """All the figures that a spec gives for its seed's pages, and the cost of being away from them."""

    def __init__(self, spec: Spec, available_kinds: Iterable[str]) -> None:
        """`available_kinds` are the kinds of page that the shop has."""
        seed_metrics: dict[str, dict[str, Any]] = {kind: dict(metrics) for kind, metrics in spec.structure.items()}
        for widget, metrics in spec.opened.items():
            if widget in _OPENED_ON_LISTING:
                seed_metrics[LARGEST_LISTING] = dict(metrics)
        self.kinds = [kind for kind in available_kinds if kind in seed_metrics]
        """The kinds of page that both the shop and the seed have."""
        self._cells = list(itertools.product(self.kinds, PAGE_METRIC_NAMES))
        """The kind of page and the metric at each index of a `PageMetricsArray`."""
        seed_values = [seed_metrics[kind][metric] for kind, metric in self._cells]
        self._seed = np.array([value or 0 for value in seed_values], float)

        # A figure is matched only if the spec has every metric that goes into it.
        is_stated = np.array([value is not None for value in seed_values])
        all_targets = (*self._page_targets(spec), *self._whole_shop_targets(spec))
        self._targets = [target for target in all_targets if is_stated[target.factors > 0].all()]
        self._factors = np.array([target.factors for target in self._targets]).T
        self._wanted, self._weights, slacks = np.array(
            [(target.seed_value, target.weight, target.slack) for target in self._targets]
        ).T
        self._scales = np.maximum(self._wanted + slacks, _MIN_SCALE)
        self._penalties = np.where(self._weights == _REPORTED_WEIGHT, _EXCESS_PENALTY, 0.0)

    def cost(self, metrics: PageMetricsArray) -> PageMetricsArray:
        """The cost of one array of metrics, or of each in a stack. One figure far off costs more than several near."""
        gaps = np.abs(self._gaps(metrics))
        excess = np.minimum(np.maximum(gaps - DENSITY_TOLERANCE / 2, 0), 1)
        return np.asarray((gaps * gaps + excess * excess * self._penalties) @ self._weights)

    def misses(self, metrics: PageMetricsArray, margin: float = 0) -> list[tuple[PageMetricTarget, float]]:
        """The reported figures that are not within the tolerance less `margin`, each with the shop's own value."""
        missed = []
        for target, gap in zip(self._targets, self._gaps(metrics), strict=True):
            if target.weight == _REPORTED_WEIGHT and abs(gap) > DENSITY_TOLERANCE - margin:
                missed.append((target, float(metrics @ target.factors)))
        return missed

    def _gaps(self, metrics: PageMetricsArray) -> PageMetricsArray:
        """For each figure, the difference as a share of the seed's."""
        return np.asarray((metrics @ self._factors - self._wanted) / self._scales)

    def _page_targets(self, spec: Spec) -> Iterator[PageMetricTarget]:
        for kind, seed in spec.structure.items():
            if kind not in self.kinds:
                continue
            page: dict[str, int] = {kind: 1}
            controls = [metric for metric in _CONTROL_METRICS if getattr(seed, metric) is not None]
            yield self._target(f"controls on the {kind} page", page, controls)
            yield self._target(f"nodes on the {kind} page", page, ["nodes"])
            yield self._target(f"characters in the {kind} page's tree", page, ["observation"])
            for metric in ("fillable", "choices", "depth", "exits"):
                yield self._target(f"{metric} on the {kind} page", page, [metric], _MINOR_WEIGHT, _MINOR_SLACK)

    def _whole_shop_targets(self, spec: Spec) -> Iterator[PageMetricTarget]:
        pages = dict.fromkeys(self.kinds, 1) | {"information": len(spec.topics), LARGEST_LISTING: 0}
        yield self._target("links between kinds of page", pages, ["exits"])
        # A state is a page, or a page with one widget open.
        states = pages | {
            "home": 1 + sum(widget in _OPENED_ON_HOME for widget in spec.opened),
            LARGEST_LISTING: sum(widget in _OPENED_ON_LISTING for widget in spec.opened),
        }
        yield self._target("levels of the trees, summed over the states", states, ["depth"])
        # An open sort menu has links of its own, which the listing lacks.
        yield self._target("clickable elements, summed over the states", states | {LARGEST_LISTING: 0}, ["clickable"])
        yield self._target("fillable elements, summed over the states", states, ["fillable"], slack=1)
        yield self._target("choice elements, summed over the states", states, ["choices"], slack=1)

    def _target(
        self,
        name: str,
        page_counts: Mapping[str, int],
        metrics: Sequence[str],
        weight: float = _REPORTED_WEIGHT,
        slack: float = 0,
    ) -> PageMetricTarget:
        """The target for the sum of these metrics, with each kind of page counted as often as `page_counts` says."""
        factors = np.zeros(len(self._cells))
        for index, (kind, metric) in enumerate(self._cells):
            if metric in metrics:
                factors[index] = page_counts.get(kind, 0)
        return PageMetricTarget(name, factors, float(self._seed @ factors), weight, slack)
