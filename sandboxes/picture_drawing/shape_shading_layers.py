"""Shading a shape once, into layers that can then be tinted in any colour."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from shoptwin.core.colours import to_rgb
from shoptwin.sandboxes.picture_drawing.drawing_shape_parser import (
    OutlinePoints,
    ProductDrawingPart,
    ProductPictureShape,
    ShapeOutline,
    load_shape,
)
from shoptwin.sandboxes.picture_drawing.product_icons import draw_glyph_mask
from shoptwin.sandboxes.picture_drawing.product_picture_shading import (
    FACE_BRIGHTNESS,
    PixelArray,
    resize_pixel_array,
    shade_surface,
    surface_texture,
)

LAYER_SIDE_PX = 720
GRID_UNIT_PX = LAYER_SIDE_PX / 100
"""One unit of the grid that the shape files use."""
MARGIN_PX = 14
COARSE_GRID_FACTOR = 3
"""Light and shadow vary slowly, so they are worked out on a grid this many times coarser."""
HEADROOM = 1.35
"""The brightness that a full byte of a tinted layer stands for."""

TINTED_ROLES = ("body", "trim")
BRIGHTNESS_BY_ROLE = {"seam": -0.3, "shade": -0.14, "shine": 0.16}
"""Roles that only darken or lighten what lies under them."""
MATERIAL_BY_ROLE = {
    "wood": ("#c39a68", "wood"),
    "metal": ("#c3c7cb", "metal"),
    "brass": ("#c9a45c", "metal"),
    "dark": ("#29292c", "matte"),
    "white": ("#efede8", "matte"),
    "paper": ("#f6f2e8", "matte"),
    "glass": ("#d3dfe2", "gloss"),
    "screen": ("#1b2433", "gloss"),
}
"""Roles that have a colour and a finish of their own."""

# Positions in the stack of layers, after red, green and blue.
BODY_LAYER = 3
TRIM_LAYER = 4
COVERAGE_LAYER = 5
_LAYER_COUNT = 6

_PATTERNS = ("striped", "checked", "dotted", "floral")
_PATTERN_RGB = (0.86, 0.84, 0.78)
"""Ecru."""


@dataclass(frozen=True)
class ShadedShapeLayers:
    """A shape with its light and shade, but without the product's colours. Each layer is multiplied by `coverage`."""

    fixed: Image.Image
    """Parts with a colour of their own, and all highlights."""
    body: Image.Image
    """The brightness of the parts that take the product's main colour."""
    trim: Image.Image
    """The brightness of the parts that take its second colour."""
    coverage: Image.Image
    """How opaque the shape is at each point."""
    label: tuple[float, ...] | None
    """Left, top, width and height, as shares of the layers' size."""
    on_paper: bool
    lying: bool


# One takes up to 3.6 MB.
@lru_cache(maxsize=12)
def render_shape_layers(name: str, finish: str, pattern: str) -> ShadedShapeLayers:
    """Draw and shade a shape's parts, back to front. `finish` and `pattern` are those of its body."""
    shape = load_shape(name)
    low, high = _solid_bounds(shape)
    scale = (LAYER_SIDE_PX - 2 * MARGIN_PX) / float(max(high - low))
    origin = low - MARGIN_PX / scale
    width, height = (int(side) + 2 * MARGIN_PX for side in (high - low) * scale)
    layers = np.zeros((_LAYER_COUNT, height, width), dtype=np.float32)
    for part in shape.parts:
        for piece in _split_cylinders(part):
            _draw_part(layers, piece, finish, origin, scale)
    if pattern in _PATTERNS:
        _apply_pattern(layers, pattern)
    layers[BODY_LAYER:COVERAGE_LAYER] /= HEADROOM
    layers *= 255
    layers.clip(0, 255, out=layers)
    images = [Image.fromarray(layer) for layer in layers.astype(np.uint8)]
    label = None
    if shape.label:
        x, y, label_width, label_height = shape.label
        label = (
            (x - origin[0]) * scale / width,
            (y - origin[1]) * scale / height,
            label_width * scale / width,
            label_height * scale / height,
        )
    return ShadedShapeLayers(
        fixed=Image.merge("RGB", images[:BODY_LAYER]),
        body=images[BODY_LAYER],
        trim=images[TRIM_LAYER],
        coverage=images[COVERAGE_LAYER],
        label=label,
        on_paper=shape.on_paper,
        lying=shape.lying,
    )


def _solid_bounds(shape: ProductPictureShape) -> tuple[OutlinePoints, OutlinePoints]:
    """The lowest and the highest x and y of the parts that cover anything."""
    outlines: list[ShapeOutline] = []
    for part in shape.parts:
        if part.role not in BRIGHTNESS_BY_ROLE:
            outlines += part.outlines
    low = np.min([outline.points.min(axis=0) - outline.stroke / 2 for outline in outlines], axis=0)
    high = np.max([outline.points.max(axis=0) + outline.stroke / 2 for outline in outlines], axis=0)
    return low, high


def _split_cylinders(part: ProductDrawingPart) -> list[ProductDrawingPart]:
    """Cylinders are shaded from edge to edge, so each of a pair needs its own pass."""
    if part.shading in ("cyl", "rod", "hollow"):
        return [ProductDrawingPart(part.role, part.shading, (outline,)) for outline in part.outlines]
    return [part]


def _draw_part(
    layers: PixelArray, part: ProductDrawingPart, body_finish: str, origin: OutlinePoints, scale: float
) -> None:
    """Draw a part over what is in the layers. Only the region around it is touched."""
    outlines = [ShapeOutline((outline.points - origin) * scale, outline.stroke * scale) for outline in part.outlines]
    padding = max(outline.stroke for outline in outlines) / 2 + MARGIN_PX
    points = np.vstack([outline.points for outline in outlines])
    _, layers_height, layers_width = layers.shape
    left, top = np.maximum(points.min(axis=0) - padding, 0).astype(int)
    right, bottom = np.minimum(points.max(axis=0) + padding, (layers_width, layers_height)).astype(int)
    size = int(right - left), int(bottom - top)
    outlines = [ShapeOutline(outline.points - (left, top), outline.stroke) for outline in outlines]
    mask_image = _draw_icon_mask(part.icon, size) if part.icon else _draw_outline_mask(outlines, size)
    mask: PixelArray = np.asarray(mask_image, dtype=np.float32) / 255
    coarse_mask = np.asarray(mask_image.reduce(COARSE_GRID_FACTOR), dtype=np.float32) / 255
    region = layers[:, top:bottom, left:right]

    if part.role in BRIGHTNESS_BY_ROLE:
        if part.shading == "soft":
            mask = resize_pixel_array(ndimage.gaussian_filter(coarse_mask, 1.6), *size)
        region[:COVERAGE_LAYER] *= 1 + BRIGHTNESS_BY_ROLE[part.role] * mask
        if part.role == "shine":
            region[:BODY_LAYER] += 0.08 * mask * region[COVERAGE_LAYER]
        return

    colour, finish = _material_of(part, body_finish)
    diffuse, shine = shade_surface(coarse_mask, part.shading, finish, GRID_UNIT_PX / COARSE_GRID_FACTOR)
    diffuse = resize_pixel_array(diffuse, *size) * mask
    shine = resize_pixel_array(shine, *size) * mask
    if (texture := surface_texture(finish)) is not None:
        diffuse *= texture[top:bottom, left:right]
    uncovered = 1 - mask
    region[COVERAGE_LAYER] = region[COVERAGE_LAYER] * uncovered + mask
    if part.shading not in (*FACE_BRIGHTNESS, "hollow", "dish"):
        # A raised part casts a small shadow on those behind it.
        shadow = ndimage.gaussian_filter(np.roll(coarse_mask, 1, axis=0), 1.5)
        uncovered *= 1 - 0.4 * resize_pixel_array(shadow, *size)
    region[:COVERAGE_LAYER] *= uncovered
    region[:BODY_LAYER] += shine
    if part.role in TINTED_ROLES:
        region[BODY_LAYER + TINTED_ROLES.index(part.role)] += diffuse
    else:
        for channel, level in enumerate(to_rgb(colour)):
            region[channel] += diffuse * (level / 255 * 0.94)


def _material_of(part: ProductDrawingPart, body_finish: str) -> tuple[str, str]:
    """A part's colour and finish. A role that is neither a material nor tinted is itself a colour."""
    colour, finish = MATERIAL_BY_ROLE.get(part.role, (part.role, "matte"))
    if part.role == "body":
        finish = body_finish
    if part.shading == "cloth" and finish in ("metal", "wood"):
        finish = "cloth"
    return colour, finish


def _draw_icon_mask(icon: str, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", size)
    mask.paste(draw_glyph_mask(icon, min(size) - 2 * MARGIN_PX), (MARGIN_PX, MARGIN_PX))
    return mask


def _draw_outline_mask(outlines: list[ShapeOutline], size: tuple[int, int]) -> Image.Image:
    # Pillow draws hard edges; drawing at twice the size and reducing smooths them.
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    pen = ImageDraw.Draw(mask)
    for outline in outlines:
        points = outline.points * 2
        path = points.ravel().tolist()
        if not outline.stroke:
            pen.polygon(path, fill=255)
            continue
        pen.line(path, fill=255, width=max(1, round(outline.stroke * 2)))
        # A disc at each point rounds the joints and the ends.
        radius = outline.stroke
        for x, y in points.tolist():
            pen.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius - 0.5, y + radius - 0.5), fill=255)
    return mask.reduce(2)


def _apply_pattern(layers: PixelArray, pattern: str) -> None:
    """Replace part of the body's colour with ecru."""
    _, height, width = layers.shape
    x = np.arange(width, dtype=np.float32)[None, :]
    # Shifting by the brightness makes the pattern bend with the folds.
    y = np.arange(height, dtype=np.float32)[:, None] + 9 * np.maximum(layers[BODY_LAYER], 0.7)
    mask = _pattern_mask(pattern, x, y)
    replaced = layers[BODY_LAYER] * mask
    # A darker edge lets the pattern show on pale cloth too.
    edge = ndimage.maximum_filter(mask, size=5) - mask
    layers[BODY_LAYER] -= replaced + 0.4 * edge * layers[BODY_LAYER]
    for channel, level in enumerate(_PATTERN_RGB):
        layers[channel] += replaced * level


def _pattern_mask(pattern: str, x: PixelArray, y: PixelArray) -> PixelArray:
    """How much of the pattern's colour each point has, from 0 to 1."""
    if pattern == "striped":
        return _stripes(y)
    if pattern == "checked":
        return 0.35 * (_stripes(y) + _stripes(x))
    # Dots and flowers stand in rows, and every other row is shifted by half.
    pitch = 34 if pattern == "dotted" else 58
    row = y // pitch
    dx = (x + row * pitch / 2) % pitch - pitch / 2
    dy = y % pitch - pitch / 2
    distance = np.hypot(dx, dy)
    if pattern == "dotted":
        return np.asarray(np.clip(6.5 - distance, 0, 1))
    petal_radius = 9 + 9 * np.abs(np.cos(2.5 * np.arctan2(dy, dx) + row))
    return np.asarray(np.clip(petal_radius - distance, 0, 1) * np.clip(distance - 4, 0, 1))


def _stripes(position: PixelArray) -> PixelArray:
    return np.asarray(np.clip((np.sin(position / 4.6) - 0.45) * 5, 0, 1))
