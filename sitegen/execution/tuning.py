"""Choosing a page's optional parts so that it comes nearer to its seed's figures."""

from collections.abc import Mapping
from math import log, sqrt
from typing import Any

from sitegen.theme.extras import EXTRAS, Extra
from sitegen.theme.tokens import across
from specgen.model import Spec

_WORTHWHILE = 0.01
_STAGES = {"home": "shell", "information": "shell"}


def tuned(amounts: Mapping[str, int], spec: Spec, evidence: Mapping[str, Any], stage: str) -> dict[str, int]:
    """The amounts to change, by the estimates in `extras.py`. A page is tuned in its own stage only."""
    kind, cards = evidence["kind"], evidence["cards"]
    if _STAGES.get(kind, kind) != stage:
        return {}
    extras = {name: extra for name, extra in EXTRAS.items() if extra.page == kind and extra.needs(spec)}

    def times(extra: Extra, figure: str) -> float:
        if extra.in_cards:
            return across(spec) * spec.layout.home_sections.count("products") * (2 if figure == "clickable" else 10)
        return float(cards) if extra.on_cards else 1

    def distance(chosen: Mapping[str, int]) -> float:
        total = 0.0
        for figure, (ours, theirs) in evidence["figures"].items():
            added = sum((chosen[n] - amounts[n]) * getattr(e, figure) * times(e, figure) for n, e in extras.items())
            total += log((max(1, ours + added) + 1) / (theirs + 1)) ** 2
        return sqrt(total)

    chosen = dict(amounts)
    while True:
        moves = (chosen | {n: to} for n, e in extras.items() for to in range(e.least, e.most + 1))
        best = min(moves, key=distance, default=chosen)
        if distance(best) > distance(chosen) - _WORTHWHILE:
            return {name: amount for name, amount in chosen.items() if amount != amounts[name]}
        chosen = best
