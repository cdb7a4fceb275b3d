"""What a picture shows. Equal recipes give equal files."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from sandboxes.pictures.outlines import shape_named

POSES = 3


@dataclass(frozen=True)
class Item:
    shape: str
    """A name from `shapes/`, or `icon:NAME` for a glyph of the icon font."""
    finish: str
    colour: str
    trim: str
    """The colour of handles, soles and caps."""
    pattern: str = "plain"
    label: tuple[str, str] | None = None
    """The small line and the large one, on shapes that have a place for print."""

    def without_unseen_label(self) -> Self:
        return self if shape_named(self.shape).label else replace(self, label=None)


@dataclass(frozen=True)
class Shot:
    item: Item
    view: Literal["front", "detail", "scene"]
    pose: int
    backdrop: str
    size: tuple[int, int]


@dataclass(frozen=True)
class StillLife:
    items: tuple[Item, ...]
    backdrop: str
    size: tuple[int, int]
    clear_left: float = 0
    """The share of the width that is kept empty and light, for text."""


Recipe = Shot | StillLife
