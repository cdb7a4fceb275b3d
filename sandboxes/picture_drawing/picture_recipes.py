"""Descriptions of pictures, from which they are drawn. Equal recipes give equal files."""

import re
from dataclasses import dataclass, replace
from typing import Literal, cast

POSE_COUNT = 3
LONG_SIDE_PX = 640
ProductPictureView = Literal["front", "detail", "scene"]
# The product's number, the view and the colour, as in "products/12-front-a83232.jpg".
_DRAWING_PATH = re.compile(r"products/([0-9]{1,9})-(front|detail|scene)-([0-9a-f]{6})\.jpg")


@dataclass(frozen=True)
class PicturedProductAppearance:
    """What one object in a picture looks like."""

    shape: str
    """A name from `shapes/`, or `icon:NAME` for a glyph of the icon font."""
    finish: str
    colour: str
    trim: str
    """The colour of handles, soles and caps."""
    pattern: str = "plain"
    label: tuple[str, str] | None = None
    """The small line and the large one, on shapes that have a place for print."""


@dataclass(frozen=True)
class ProductPictureRecipe:
    """One view of one product. `backdrop` is a colour, and `size` is in pixels."""

    item: PicturedProductAppearance
    view: ProductPictureView
    pose: int
    backdrop: str
    size: tuple[int, int]


@dataclass(frozen=True)
class ProductGroupPicture:
    """A picture of one to three products together, for a collection's tile or a banner."""

    items: tuple[PicturedProductAppearance, ...]
    backdrop: str
    size: tuple[int, int]
    clear_left: float = 0
    """The share of the width that is kept empty and light, for text."""


PictureRecipe = ProductPictureRecipe | ProductGroupPicture


@dataclass(frozen=True)
class ProductPictureSettings:
    """All that a product's pictures share. Each one's path adds the view and the colour."""

    item: PicturedProductAppearance
    pose: int
    studio: str
    """The colour of the backdrop in the front and detail views."""
    wall: str
    """The colour of the backdrop in the scene."""

    def shot(self, path: str, size: tuple[int, int]) -> ProductPictureRecipe | None:
        """The recipe for the picture at this path, or None if the path is not that of a drawing."""
        match = _DRAWING_PATH.fullmatch(path)
        if match is None:
            return None
        view = cast(ProductPictureView, match[2])
        item = replace(self.item, colour=f"#{match[3]}")
        pose = self.pose if view == "front" else 0
        backdrop = self.wall if view == "scene" else self.studio
        return ProductPictureRecipe(item, view, pose, backdrop, size)


def drawing_path(number: int, view: ProductPictureView, colour: str) -> str:
    """The path inside `media/` of one view of a product, in a colour such as "#a83232"."""
    return f"products/{number}-{view}-{colour[1:].lower()}.jpg"


def drawing_product_number(path: str) -> int | None:
    """The number of the product that a drawing shows, or None if the path is not that of a drawing."""
    match = _DRAWING_PATH.fullmatch(path)
    return int(match[1]) if match else None


def picture_size(ratio: float) -> tuple[int, int]:
    """The width and height in pixels of a product picture whose width is `ratio` times its height."""
    return round(LONG_SIDE_PX * min(1, ratio)), round(LONG_SIDE_PX / max(1, ratio))
