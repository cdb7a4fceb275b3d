"""Composing a picture: a shaded shape on a backdrop, with its shadow, its colours and its label."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from shoptwin.core.colours import contrast_ratio, mix_colours, to_rgb
from shoptwin.sandboxes.picture_drawing.packaging_text_drawing import draw_label_text
from shoptwin.sandboxes.picture_drawing.picture_recipes import (
    PicturedProductAppearance,
    ProductGroupPicture,
    ProductPictureRecipe,
)
from shoptwin.sandboxes.picture_drawing.product_picture_shading import PixelArray
from shoptwin.sandboxes.picture_drawing.shape_shading_layers import HEADROOM, ShadedShapeLayers, render_shape_layers

PixelSize = tuple[int, int]
PixelBox = tuple[int, int, int, int]
"""Left, top, width and height."""


class _ProductPictureZoom(NamedTuple):
    """How large an object is in a product picture."""

    fill: float
    """The share of the frame that it takes."""
    stretch: float = 1.0
    """Its width against the drawn one."""


class _PictureObjectPosition(NamedTuple):
    """Where an object stands in a still life, in shares of the space."""

    centre: float
    width: float
    foot: float


_FRONT_FRAMINGS = (_ProductPictureZoom(0.8), _ProductPictureZoom(0.76, 1.05), _ProductPictureZoom(0.73, 0.95))
"""By pose."""
_OTHER_FRAMINGS = {"scene": _ProductPictureZoom(0.64), "detail": _ProductPictureZoom(1.45)}
_ARRANGEMENTS = (
    (_PictureObjectPosition(0.5, 0.72, 0.82),),
    (_PictureObjectPosition(0.36, 0.6, 0.77), _PictureObjectPosition(0.68, 0.52, 0.88)),
    (
        _PictureObjectPosition(0.24, 0.47, 0.8),
        _PictureObjectPosition(0.72, 0.46, 0.8),
        _PictureObjectPosition(0.49, 0.44, 0.93),
    ),
)
"""For one, two and three objects, back to front."""
_STILL_LIFE_HORIZON = 0.66
_SHADOW_SCALE = 4
"""Shadows are blurred, so they are drawn this many times smaller."""
_PALE_CONTRAST = 2.6
"""A colour with less contrast than this against white gets dark print."""


@dataclass(frozen=True)
class PictureFrameShapeLayers:
    """A shape's layers at their size in one frame, cropped to it."""

    fixed: Image.Image
    body: Image.Image
    trim: Image.Image | None
    corner: tuple[int, int]
    """Where the top left corner of the layers is in the frame."""
    backdrop_mask: Image.Image
    """How much of the backdrop is seen at each point of the frame, past the object and its shadow."""
    label: PixelBox | None
    on_paper: bool


def draw_product_picture(recipe: ProductPictureRecipe) -> Image.Image:
    """One view of one product, on a plain backdrop or in a scene."""
    item = recipe.item
    placed, backdrop_light = _stage(item.shape, item.finish, item.pattern, recipe.view, recipe.pose, recipe.size)
    picture = _tint(backdrop_light, recipe.backdrop)
    _paint(picture, placed, item)
    return picture


def draw_still_life(recipe: ProductGroupPicture) -> Image.Image:
    """Up to three products together, for a collection's tile or a banner."""
    width, height = recipe.size
    shapes = [render_shape_layers(item.shape, item.finish, item.pattern) for item in recipe.items]
    is_from_above = all(shape.lying for shape in shapes)
    horizon = None if is_from_above else _STILL_LIFE_HORIZON
    picture = _tint(_backdrop_light(recipe.size, horizon, sunlit=True), recipe.backdrop)
    if recipe.clear_left:
        _lighten_left(picture, recipe.clear_left)
    space_left = width * recipe.clear_left
    space_width = width - space_left
    back_to_front = sorted(zip(shapes, recipe.items, strict=True), key=lambda pair: _depth_order(pair[0]))
    for (shape, item), spot in zip(back_to_front, _ARRANGEMENTS[len(shapes) - 1], strict=True):
        max_height = height * min(0.76, spot.width * 1.5)
        box_width, box_height = _size_to_fit(shape, space_width * spot.width, max_height)
        left = space_left + space_width * spot.centre - box_width / 2
        top = height * (spot.foot - 0.32) - box_height / 2 if is_from_above else height * spot.foot - box_height
        placed = _place(shape, (round(left), round(top), box_width, box_height), recipe.size)
        picture = ImageChops.multiply(picture, placed.backdrop_mask.convert("RGB"))
        _paint(picture, placed, item)
    return picture


def _lighten_left(picture: Image.Image, share: float) -> None:
    """Fade this share of the width to nearly white, so that text can be read on it."""
    stops = (0, share - 0.15, share + 0.15)
    opacity = np.interp(np.arange(picture.width) / picture.width, stops, (215, 185, 0))
    mask = Image.fromarray(opacity[None, :].astype(np.uint8)).resize(picture.size)
    picture.paste("#fdfcfa", mask=mask)


def _depth_order(shape: ShadedShapeLayers) -> tuple[bool, float]:
    """What lies flat leans on the wall, and what stands behind should be tall enough to be seen."""
    return not shape.lying, shape.coverage.width / shape.coverage.height


# One takes about 4 MB.
@lru_cache(maxsize=6)
def _stage(
    shape_name: str, finish: str, pattern: str, view: str, pose: int, size: PixelSize
) -> tuple[PictureFrameShapeLayers, Image.Image]:
    """All of a product picture that needs no colour: the placed shape, and the backdrop's light with its shadow."""
    shape = render_shape_layers(shape_name, finish, pattern)
    width, height = size
    framing = _FRONT_FRAMINGS[pose] if view == "front" else _OTHER_FRAMINGS[view]
    box_width, box_height = _size_to_fit(shape, width * framing.fill, height * framing.fill)
    box_width = round(box_width * framing.stretch)
    left = (width - box_width) // 2
    top = (height - box_height) // 2
    horizon = None
    if view == "detail":
        # A close-up is centred on the label, or else keeps the object's upper left edge in the frame.
        if shape.label:
            _, label_top, _, label_height = shape.label
            top = round(height / 2 - (label_top + label_height / 2) * box_height)
        else:
            top = max(top, round(height * 0.08))
            if box_width > width and not shape.lying:
                left = max(left, round(width * 0.1))
    elif view == "scene" and not shape.lying:
        top += round(height * 0.05)
        horizon = (top + box_height * 0.7) / height
    mirrored = (view == "scene" or pose == 1) and not shape.label
    placed = _place(shape, (left, top, box_width, box_height), size, mirrored=mirrored)
    light = _backdrop_light(size, horizon, sunlit=view == "scene")
    return placed, ImageChops.multiply(light, placed.backdrop_mask)


def _size_to_fit(shape: ShadedShapeLayers, max_width: float, max_height: float) -> PixelSize:
    width, height = shape.coverage.size
    scale = min(max_width / width, max_height / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _place(
    shape: ShadedShapeLayers, box: PixelBox, frame: PixelSize, *, mirrored: bool = False
) -> PictureFrameShapeLayers:
    """Scale a shape's layers to a box, which may reach beyond the frame."""
    left, top, width, height = box
    visible_left = max(0, left)
    visible_top = max(0, top)
    visible_right = min(frame[0], left + width)
    visible_bottom = min(frame[1], top + height)
    visible_size = (visible_right - visible_left, visible_bottom - visible_top)
    scale_x = shape.coverage.width / width
    scale_y = shape.coverage.height / height
    source_region = (
        (visible_left - left) * scale_x,
        (visible_top - top) * scale_y,
        min(shape.coverage.width, (visible_right - left) * scale_x),
        min(shape.coverage.height, (visible_bottom - top) * scale_y),
    )

    def fit(layer: Image.Image) -> Image.Image:
        if mirrored:
            layer = ImageOps.mirror(layer)
        return layer.resize(visible_size, Image.Resampling.BILINEAR, source_region)

    coverage = Image.new("L", frame)
    coverage.paste(fit(shape.coverage), (visible_left, visible_top))
    shadow = _draw_shadow(coverage, box, lying=shape.lying)
    return PictureFrameShapeLayers(
        fixed=fit(shape.fixed),
        body=fit(shape.body),
        trim=fit(shape.trim) if shape.trim.getbbox() else None,
        corner=(visible_left, visible_top),
        backdrop_mask=ImageChops.multiply(ImageChops.invert(coverage), shadow),
        label=_label_box(shape, box),
        on_paper=shape.on_paper,
    )


def _label_box(shape: ShadedShapeLayers, box: PixelBox) -> PixelBox | None:
    if not shape.label:
        return None
    left, top, width, height = box
    x, y, label_width, label_height = shape.label
    return round(left + x * width), round(top + y * height), round(label_width * width), round(label_height * height)


def _draw_shadow(coverage: Image.Image, box: PixelBox, *, lying: bool) -> Image.Image:
    """The light that is left on the backdrop, after one wide soft shadow and one tight one."""
    small = coverage.reduce(_SHADOW_SCALE)
    _, top, width, height = (side / _SHADOW_SCALE for side in box)
    foot = top + height * 0.97

    def cast(dx: float, dy: float, squash: float, blur: float) -> PixelArray:
        """The outline, flattened towards its foot, moved and blurred."""
        matrix = (1, 0, -dx, 0, 1 / squash, foot - (foot + dy) / squash)
        moved = small.transform(small.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        return np.asarray(moved.filter(ImageFilter.GaussianBlur(blur)), dtype=np.float32) / 255

    unit = max(width, height) / 100
    if lying:
        soft = 0.2 * cast(1.4 * unit, 2.2 * unit, squash=1, blur=2.2 * unit)
        tight = 0.18 * cast(0.3 * unit, 0.6 * unit, squash=1, blur=0.6 * unit)
    else:
        squash = min(0.6, 0.16 * width / height)
        soft = 0.24 * cast(5 * unit, 1.6 * unit, squash=squash, blur=3 * unit)
        tight = 0.3 * cast(unit, unit, squash=squash * 0.8, blur=0.9 * unit)
    light = 255 * (1 - (soft + tight))
    return Image.fromarray(light.astype(np.uint8)).resize(coverage.size, Image.Resampling.BILINEAR)


@lru_cache(maxsize=16)
def _backdrop_light(size: PixelSize, horizon: float | None, *, sunlit: bool = False) -> Image.Image:
    """The light on the backdrop: seamless paper, or a wall that meets a table at the horizon."""
    width, height = size
    # It varies slowly, so it is worked out small and then enlarged.
    x = np.linspace(0, 1, width // 4)[None, :]
    y = np.linspace(0, 1, height // 2)[:, None]
    light = 1 - 0.07 * (x - 0.42) ** 2 - 0.07 * (y - 0.38) ** 2
    if sunlit:
        diagonal_stripes = np.clip(2.4 * np.sin((x + 0.55 * y) * 11), -1, 1)
        light = light * (0.978 + 0.022 * diagonal_stripes)
    if horizon is not None:
        wall = 0.97 - 0.05 * (y / horizon) ** 3
        light = light * np.where(y < horizon, wall, 1)
    return Image.fromarray((255 * light).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)


def _tint(layer: Image.Image, colour: str, gain: float = 1) -> Image.Image:
    """A grey layer in a colour. A palette makes this one table look-up for each pixel."""
    palette = np.arange(256)[:, None] / 255 * gain * np.array(to_rgb(colour))
    indexed = layer.copy()
    indexed.putpalette(palette.clip(0, 255).astype(np.uint8).tobytes())
    return indexed.convert("RGB")


def _paint(picture: Image.Image, placed: PictureFrameShapeLayers, item: PicturedProductAppearance) -> None:
    """Add the object, in its colours and with its label, to a picture that is black where it stands."""
    x, y = placed.corner
    region = picture.crop((x, y, x + placed.fixed.width, y + placed.fixed.height))
    region = ImageChops.add(region, placed.fixed)
    for layer, colour in ((placed.body, item.colour), (placed.trim, item.trim)):
        if layer:
            # The layers' highlights add a little white of their own.
            region = ImageChops.add(region, _tint(layer, colour, gain=HEADROOM * 0.93))
    picture.paste(region, (x, y))
    if placed.label and item.label:
        left, top, width, height = placed.label
        is_pale = placed.on_paper or contrast_ratio(item.colour, "#ffffff") < _PALE_CONTRAST
        ink = mix_colours(item.colour, "#1c1a18", 0.8) if is_pale else "#f8f4ea"
        picture.paste(ink, (left, top), draw_label_text(item.label, width, height))
