"""Parsing the shape files. Each shape is a stack of parts, back to front, on a grid of about 100 by 100.

A line is `ROLE SHADING GEOMETRY`, or one of `use SHAPE`, `tilt DEGREES`, `label X Y W H [paper]` and
`lying` (seen from above, so that its shadow falls behind it). Geometry is one of:

    M x y L x y Q … C …      an SVG path of absolute commands, filled
    sym PATH                 the left half of a path, completed by its mirror image about x = 50
    line WIDTH PATH          a stroke
    rect X Y W H [RADIUS]    oval CX CY RX RY    ring CX CY RX RY WIDTH
    turn SQUASH Y R Y R …    a turned profile about x = 50, seen from a little above
    box X Y W H DX DY        three faces of a block whose back lies at DX, DY
    both GEOMETRY            with its mirror image
    rep N DX DY GEOMETRY     N copies      at DX DY GEOMETRY    moved
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from shoptwin.sandboxes.picture_drawing.product_icons import ICON_PREFIX

OutlinePoints = NDArray[np.float64]
"""A row of x and y for each point."""
_BEZIER_STEPS = np.linspace(0, 1, 15)[1:, None]
"""Where a curve is sampled. Its start is left out, being the end of what came before."""
_BEZIER_DEGREES = {"Q": 2, "C": 3}
_ARC_STEP_DEGREES = 4
# A colour, a word, a path command or a number. They need no spaces between them, as in "M20 10L30 40".
_TOKEN = re.compile(r"#\w{6}|[a-z_]+|[A-Z]|-?[\d.]+")
# A path command and its numbers, such as "L 30 40 ".
_PATH_COMMAND = re.compile(r"([A-Z])([^A-Z]*)")


@dataclass(frozen=True)
class ShapeOutline:
    """A polygon, or a line through points."""

    points: OutlinePoints
    stroke: float = 0
    """The width of the line. 0 fills the polygon instead."""


@dataclass(frozen=True)
class ProductDrawingPart:
    """One line of a shape: outlines that share a colour and a kind of shading."""

    role: str
    """What colours it: "body", "trim", a material such as "wood", or a colour such as "#aa3300"."""
    shading: str
    outlines: tuple[ShapeOutline, ...]
    icon: str | None = None
    """A glyph that is drawn within the bounds of `outlines`, in their place."""


@dataclass(frozen=True)
class ProductPictureShape:
    """The shape that is drawn in a product's picture, after parsing."""

    parts: tuple[ProductDrawingPart, ...] = ()
    label: tuple[float, ...] | None = None
    """The left, top, width and height of the place for print."""
    on_paper: bool = False
    """The print lies on a pale label, not on the body's colour."""
    lying: bool = False
    """It is seen from above."""


@cache
def load_shape_sources() -> Mapping[str, str]:
    """The text of every bundled shape, by name."""
    sources = {}
    for path in sorted((Path(__file__).parent / "shapes").glob("*.yaml")):
        sources.update(YAML(typ="safe").load(path.read_text("utf-8")))
    return sources


@cache
def load_shape(name: str) -> ProductPictureShape:
    """Parse the shape of this name. `icon:NAME` is a carton with that glyph on it."""
    if name.startswith(ICON_PREFIX):
        carton = load_shape("icon_carton")
        *parts, placeholder = carton.parts
        return replace(carton, parts=(*parts, replace(placeholder, icon=name)))
    shape = ProductPictureShape()
    for line in load_shape_sources()[name].strip().splitlines():
        shape = _apply_line(shape, _TOKEN.findall(line))
    return shape


def _apply_line(shape: ProductPictureShape, tokens: list[str]) -> ProductPictureShape:
    match tokens:
        case ["use", name]:
            base = load_shape(name)
            return replace(base, parts=shape.parts + base.parts)
        case ["lying"]:
            return replace(shape, lying=True)
        case ["label", x, y, width, height, *paper]:
            return replace(shape, label=(float(x), float(y), float(width), float(height)), on_paper=bool(paper))
        case ["tilt", degrees]:
            return _rotated(shape, float(degrees))
        case [role, shading, "box", *numbers]:
            return replace(shape, parts=shape.parts + _box_faces(role, shading, *map(float, numbers)))
        case _:
            role, shading, *geometry = tokens
            part = ProductDrawingPart(role, shading, tuple(_parse_geometry(geometry)))
            return replace(shape, parts=(*shape.parts, part))


def _rotated(shape: ProductPictureShape, degrees: float) -> ProductPictureShape:
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    rotation = np.array([[cos, sin], [-sin, cos]])
    parts = []
    for part in shape.parts:
        outlines = tuple(replace(outline, points=outline.points @ rotation) for outline in part.outlines)
        parts.append(replace(part, outlines=outlines))
    return replace(shape, parts=tuple(parts))


def _box_faces(role: str, front_shading: str, *numbers: float) -> tuple[ProductDrawingPart, ...]:
    x, y, width, height, dx, dy = numbers
    right = x + width
    bottom = y + height
    # The top and the side reach a little under the front, so that no gap shows between them.
    corners_by_shading = {
        "top": [(x, y + 0.2), (x + dx, y + dy), (right + dx, y + dy), (right, y + 0.2)],
        "side": [(right - 0.2, y), (right + dx, y + dy), (right + dx, bottom + dy), (right - 0.2, bottom)],
        front_shading: [(x, y), (right, y), (right, bottom), (x, bottom)],
    }
    faces = []
    for shading, corners in corners_by_shading.items():
        outline = ShapeOutline(np.array(corners))
        faces.append(ProductDrawingPart(role, shading, (outline,)))
    return tuple(faces)


def _parse_geometry(tokens: list[str]) -> list[ShapeOutline]:
    """The outlines of a geometry, with those of the forms that copy or move another."""
    outlines = []
    match tokens:
        case ["both", *rest]:
            for outline in _parse_geometry(rest):
                outlines += [outline, replace(outline, points=_mirrored(outline.points))]
        case ["rep", count, dx, dy, *rest]:
            step = np.array([float(dx), float(dy)])
            for outline in _parse_geometry(rest):
                outlines += [replace(outline, points=outline.points + copy * step) for copy in range(int(count))]
        case ["at", dx, dy, *rest]:
            offset = np.array([float(dx), float(dy)])
            outlines = [replace(outline, points=outline.points + offset) for outline in _parse_geometry(rest)]
        case _:
            outlines = _parse_primitive(tokens)
    return outlines


def _parse_primitive(tokens: list[str]) -> list[ShapeOutline]:
    match tokens:
        case ["sym", *rest]:
            return [ShapeOutline(np.vstack([half, _mirrored(half)[::-1]])) for half in _parse_paths(rest)]
        case ["line", width, *rest]:
            return [ShapeOutline(points, float(width)) for points in _parse_paths(rest)]
        case ["rect", *numbers]:
            return [ShapeOutline(_rounded_rectangle(*map(float, numbers)))]
        case ["oval" | "ring", cx, cy, rx, ry, *stroke]:
            ellipse = _arc(float(cx), float(cy), float(rx), float(ry), 0, 360)
            return [ShapeOutline(ellipse, *map(float, stroke))]
        case ["turn", squash, *numbers]:
            profile = np.array(numbers, dtype=float).reshape(-1, 2)
            return [ShapeOutline(_turned_outline(float(squash), profile))]
        case _:
            return [ShapeOutline(points) for points in _parse_paths(tokens)]


def _parse_paths(tokens: list[str]) -> list[OutlinePoints]:
    """The points of an SVG path. Each `M` starts a new array."""
    paths: list[list[OutlinePoints]] = []
    for command, numbers in _PATH_COMMAND.findall(" ".join(tokens)):
        points = np.array(numbers.split(), dtype=float).reshape(-1, 2)
        if command == "M":
            paths.append([points])
        elif command == "L":
            paths[-1].append(points)
        else:
            segments = paths[-1]
            for control_points in points.reshape(-1, _BEZIER_DEGREES[command], 2):
                start = segments[-1][-1]
                segments.append(_bezier_curve([start, *control_points]))
    return [np.vstack(segments) for segments in paths]


def _bezier_curve(control_points: list[OutlinePoints]) -> OutlinePoints:
    degree = len(control_points) - 1
    terms = [
        math.comb(degree, index) * _BEZIER_STEPS**index * (1 - _BEZIER_STEPS) ** (degree - index) * point
        for index, point in enumerate(control_points)
    ]
    return np.asarray(np.sum(terms, axis=0))


def _mirrored(points: OutlinePoints) -> OutlinePoints:
    """The mirror image about x = 50."""
    return np.column_stack([100 - points[:, 0], points[:, 1]])


def _arc(cx: float, cy: float, rx: float, ry: float, start_degrees: float, end_degrees: float) -> OutlinePoints:
    point_count = int(abs(end_degrees - start_degrees) / _ARC_STEP_DEGREES) + 1
    angles = np.radians(np.linspace(start_degrees, end_degrees, point_count))
    return np.column_stack([cx + rx * np.cos(angles), cy + ry * np.sin(angles)])


def _rounded_rectangle(x: float, y: float, width: float, height: float, radius: float = 0.4) -> OutlinePoints:
    radius = min(radius, width / 2, height / 2)
    corner_centres = (
        (x + width - radius, y + height - radius),
        (x + radius, y + height - radius),
        (x + radius, y + radius),
        (x + width - radius, y + radius),
    )
    corners = []
    for quarter, (cx, cy) in enumerate(corner_centres):
        corners.append(_arc(cx, cy, radius, radius, 90 * quarter, 90 * quarter + 90))
    return np.vstack(corners)


def _turned_outline(squash: float, profile: OutlinePoints) -> OutlinePoints:
    """The outline of a round vessel. `profile` has rows of y and radius, and `squash` flattens its two ends."""
    side = np.column_stack([50 + profile[:, 1], profile[:, 0]])
    for _ in range(3):
        # Cutting corners turns a few measured radii into a smooth wall.
        cuts = np.stack([0.75 * side[:-1] + 0.25 * side[1:], 0.25 * side[:-1] + 0.75 * side[1:]], axis=1)
        side = np.vstack([side[:1], cuts.reshape(-1, 2), side[-1:]])
    top, top_radius = profile[0]
    bottom, bottom_radius = profile[-1]
    rim = _arc(50, top, top_radius, top_radius * squash, 180, 360)
    base = _arc(50, bottom, bottom_radius, bottom_radius * squash, 0, 180)
    return np.vstack([rim, side, base, _mirrored(side)[::-1]])
