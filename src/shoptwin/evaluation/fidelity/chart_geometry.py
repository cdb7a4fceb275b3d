"""Works out the SVG coordinates and paths of the comparison page's charts."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, log, pi, sin

from shoptwin.evaluation.fidelity.page_state_graph_metrics import PageStateGraph

CHART_WIDTH = 520
CHART_HEIGHT = 420
NODE_RADIUS = 8
_CENTRE_X = CHART_WIDTH / 2
_CENTRE_Y = CHART_HEIGHT / 2
_CIRCLE_RADIUS = 165
_LABEL_RADIUS = _CIRCLE_RADIUS + 2.3 * NODE_RADIUS
_LOOP_DEPTH = 50
_LOOP_HALF_ANGLE = 0.25
_MAX_PRICE_POINTS = 200
_SELLING_STATES = ("collection", "product", "cart", "search")

ChartPoint = tuple[float, float]


@dataclass(frozen=True)
class GraphChartNode:
    """A state's dot and label in the drawing of one side's graph."""

    name: str
    centre: ChartPoint
    label_position: ChartPoint
    anchor: str
    """The label's `text-anchor`."""
    present: bool
    """Whether this side has the state."""
    shared: bool
    """Whether the other side has the state."""


@dataclass(frozen=True)
class PageTransitionArrow:
    """A transition's arrow in the drawing of one side's graph."""

    path: str
    title: str
    shared: bool
    """Whether the other side has the transition too."""


def layout_graph(
    graph: PageStateGraph, other: PageStateGraph
) -> tuple[list[GraphChartNode], list[PageTransitionArrow]]:
    """Lay out one side's graph. Both sides' states stand on one circle, so that the two drawings can be compared."""
    names = sorted(graph.states | other.states, key=lambda name: (_state_group(name, graph, other), name))
    angles = {name: 2 * pi * index / len(names) - pi / 2 for index, name in enumerate(names)}
    nodes = []
    for name, angle in angles.items():
        node = GraphChartNode(
            name=name.replace("_", " "),
            centre=_point(angle, _CIRCLE_RADIUS),
            label_position=_point(angle, _LABEL_RADIUS),
            anchor=_text_anchor(angle),
            present=name in graph.states,
            shared=name in other.states,
        )
        nodes.append(node)
    edges = []
    for source, target in sorted(graph.edges):
        path = _loop_path(angles[source]) if source == target else _curve_path(angles[source], angles[target])
        edges.append(PageTransitionArrow(path, f"{source} to {target}", (source, target) in other.edges))
    # The arrows that only this side has are drawn last, on top of the others.
    edges.sort(key=lambda edge: not edge.shared)
    return nodes, edges


def cumulative_price_path(prices: Sequence[float], low: float, high: float, width: int, height: int) -> str:
    """The path of a line that rises with the share of prices up to each, on a logarithmic scale."""
    ordered = sorted(prices)
    log_span = log(high / low) or 1
    stride = len(ordered) // _MAX_PRICE_POINTS + 1
    drawn_indexes = {*range(0, len(ordered), stride), len(ordered) - 1}
    commands = [f"M0,{height}"]
    for index in sorted(drawn_indexes):
        x = width * log(ordered[index] / low) / log_span
        y = height * (1 - (index + 1) / len(ordered))
        commands.append(f"H{x:.1f} V{y:.1f}")
    commands.append(f"H{width}")
    return " ".join(commands)


def _state_group(name: str, *graphs: PageStateGraph) -> int:
    """The order around the circle: home, then pages that sell, then pieces that open, then information."""
    if name == "home":
        return 0
    for graph in graphs:
        if any(state.name == name for state in graph.of_kind("information")):
            return 3
    return 1 if name in _SELLING_STATES else 2


def _point(angle: float, radius: float) -> ChartPoint:
    return _CENTRE_X + radius * cos(angle), _CENTRE_Y + radius * sin(angle)


def _svg_point(point: ChartPoint) -> str:
    x, y = point
    return f"{x:.0f},{y:.0f}"


def _text_anchor(angle: float) -> str:
    """The anchor that makes a label run away from the circle."""
    if abs(cos(angle)) < 0.1:
        return "middle"
    return "start" if cos(angle) > 0 else "end"


def _loop_path(angle: float) -> str:
    """The path of an arrow from a state to itself, inside the circle."""
    node = _svg_point(_point(angle, _CIRCLE_RADIUS))
    first_control = _svg_point(_point(angle - _LOOP_HALF_ANGLE, _CIRCLE_RADIUS - _LOOP_DEPTH))
    second_control = _svg_point(_point(angle + _LOOP_HALF_ANGLE, _CIRCLE_RADIUS - _LOOP_DEPTH))
    return f"M{node} C{first_control} {second_control} {node}"


def _curve_path(source_angle: float, target_angle: float) -> str:
    """The path of an arrow that bends towards the centre, and a little sideways, to part it from the way back."""
    x0, y0 = _point(source_angle, _CIRCLE_RADIUS - NODE_RADIUS)
    x1, y1 = _point(target_angle, _CIRCLE_RADIUS - NODE_RADIUS)
    control_x = (x0 + x1 + _CENTRE_X) / 3 + (y1 - y0) / 20
    control_y = (y0 + y1 + _CENTRE_Y) / 3 + (x0 - x1) / 20
    return f"M{x0:.0f},{y0:.0f} Q{control_x:.0f},{control_y:.0f} {x1:.0f},{y1:.0f}"
