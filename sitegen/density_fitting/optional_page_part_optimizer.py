"""Chooses an amount of each optional part, given what each amount adds to the page metrics."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sitegen.density_fitting.page_metric_targets import PageMetricsArray

_RESTARTS = 60
_PARTS_CHANGED_PER_RESTART = 5
_CHANGE_COST = 0.002
"""The cost of moving a part away from the amount that its style drew."""
_MIN_IMPROVEMENT = 1e-9

_CostFunction = Callable[[PageMetricsArray], PageMetricsArray]


@dataclass(frozen=True)
class OptionalPagePartParameter:
    """One optional part, as something that the optimizer can vary."""

    amounts: list[int]
    """All that it may have."""
    effects: PageMetricsArray
    """A row of metrics for each amount. Only the differences between the rows matter."""
    drawn_amount: int
    """The amount that the style had before fitting."""


class _PagePartAmountsOptimum(NamedTuple):
    """A local optimum of the page density fit: an amount for each optional page part."""

    cost: float
    indexes: dict[str, int]
    """Each part's choice, as an index into its amounts."""
    metrics: PageMetricsArray
    """As they are predicted to be."""


def best_part_amounts(
    parameters: Mapping[str, OptionalPagePartParameter],
    current_amounts: Mapping[str, int],
    current_metrics: PageMetricsArray,
    cost: _CostFunction,
) -> dict[str, int]:
    """The amounts with the lowest predicted cost, taking the parts' effects to add up.

    This is coordinate descent, restarted from the best solution with a few parts set at random.
    """
    rng = seeded_rng(0, "fitting")
    names = list(parameters)
    change_costs = {}
    for name, parameter in parameters.items():
        is_changed = np.array(parameter.amounts) != parameter.drawn_amount
        change_costs[name] = _CHANGE_COST * is_changed

    def descend(indexes: dict[str, int], metrics: PageMetricsArray) -> _PagePartAmountsOptimum:
        has_improved = True
        while has_improved:
            has_improved = False
            for name in rng.sample(names, len(names)):
                effects = parameters[name].effects
                metrics_by_amount = metrics - effects[indexes[name]] + effects
                costs = cost(metrics_by_amount) + change_costs[name]
                best_index = int(costs.argmin())
                if costs[best_index] < costs[indexes[name]] - _MIN_IMPROVEMENT:
                    indexes[name] = best_index
                    metrics = metrics_by_amount[best_index]
                    has_improved = True
        change_cost = sum(change_costs[name][index] for name, index in indexes.items())
        return _PagePartAmountsOptimum(float(cost(metrics) + change_cost), indexes, metrics)

    current_indexes = {name: parameter.amounts.index(current_amounts[name]) for name, parameter in parameters.items()}
    best = descend(current_indexes, current_metrics)
    for _ in range(_RESTARTS):
        indexes = dict(best.indexes)
        metrics = best.metrics
        for name in rng.sample(names, min(_PARTS_CHANGED_PER_RESTART, len(names))):
            parameter = parameters[name]
            new_index = rng.randrange(len(parameter.amounts))
            metrics = metrics - parameter.effects[indexes[name]] + parameter.effects[new_index]
            indexes[name] = new_index
        solution = descend(indexes, metrics)
        if solution.cost < best.cost:
            best = solution
    return {name: parameters[name].amounts[index] for name, index in best.indexes.items()}
