"""Lighting one part of a shape: its slopes follow from its outline, and its brightness from those and its finish."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

PixelArray = NDArray[np.floating]

FACE_BRIGHTNESS = {"flat": 1.0, "top": 1.13, "side": 0.72, "deep": 0.5}
"""The shadings that are flat planes, with their brightness."""
SHADINGS = (*FACE_BRIGHTNESS, "bevel", "dome", "cloth", "dish", "cyl", "rod", "hollow")
GLOSS = {"cloth": 0.0, "wood": 0.07, "matte": 0.14, "gloss": 0.55, "metal": 0.5}
"""The strength of the highlights, by finish."""
GRAINS = {
    "wood": ((0.04, 7, 150), (0.025, 30, 520), (0.03, 3, 22)),
    "cloth": ((0.022, 620, 620), (0.008, 50, 500)),
    "metal": ((0.009, 6, 700),),
}
"""The texture of a finish, as layers of noise: the strength, and the number of cells across and down."""
NOISE_SIDE_PX = 1024
_EDGE_WIDTHS = {"bevel": 1.3, "cloth": 9, "dish": 9}
"""How far in from its outline a surface curves, in percent of the object. The others curve all the way."""
# The bright and dark bands that metal reflects: the direction of the surface, and the brightness there.
_METAL_DIRECTIONS = (-1, -0.75, -0.5, -0.25, -0.05, 0.2, 0.42, 0.62, 0.8, 1)
_METAL_BRIGHTNESS = (0.6, 0.85, 1.2, 1.08, 0.8, 1.02, 0.58, 0.85, 1.2, 0.7)


def shade_surface(mask: PixelArray, shading: str, finish: str, unit: float) -> tuple[PixelArray, PixelArray]:
    """The share of the part's colour and the white highlight, at each point. `unit` is 1% of the object, in pixels."""
    nx, ny = _normals(mask, shading, unit)
    nz = np.sqrt(np.clip(1 - nx * nx - ny * ny, 0.02, 1))
    x = np.linspace(-0.5, 0.5, mask.shape[1], dtype=np.float32)[None, :]
    y = np.linspace(-0.5, 0.5, mask.shape[0], dtype=np.float32)[:, None]
    # The main light is in front, above and to the left.
    facing = np.clip(-0.42 * nx - 0.46 * ny + 0.78 * nz, 0, 1)
    # A weaker light from the right keeps the dark side from going flat.
    fill_light = 0.14 * np.clip(nx, 0, 1) ** 2
    falloff = 1 - 0.07 * x - 0.1 * y
    diffuse = (0.5 + 0.62 * facing + fill_light) * falloff
    main_highlight = np.exp(-(((nx + 0.5) / 0.15) ** 2) - ((ny + 0.2) / 0.55) ** 2)
    rim_highlight = np.exp(-(((nx - 0.78) / 0.08) ** 2))
    shine = GLOSS[finish] * (0.75 * main_highlight + 0.3 * rim_highlight + 0.12 * facing**8)
    if finish == "metal":
        direction = nx + 0.6 * ny
        if shading not in ("cyl", "hollow"):
            direction = direction + (0.7 * x + 0.4 * y)
        diffuse *= np.interp(direction, _METAL_DIRECTIONS, _METAL_BRIGHTNESS).astype(np.float32)
    if shading == "hollow":
        diffuse *= 0.74 + 0.3 * y
        shine *= 0.4
    # Even black cloth shows its folds, by the light that it scatters.
    shine += 0.075 * facing**3
    brightness = FACE_BRIGHTNESS.get(shading, 1.0)
    return (diffuse * brightness).astype(np.float32), (shine * brightness).astype(np.float32)


@cache
def surface_texture(finish: str) -> PixelArray | None:
    """Fine texture to multiply a surface by, or None for a smooth finish."""
    if finish not in GRAINS:
        return None
    grain = sum(strength * _noise(columns, rows) for strength, columns, rows in GRAINS[finish])
    return np.asarray(1 + grain)


def resize_pixel_array(pixels: PixelArray, width: int, height: int) -> PixelArray:
    """Scale an array of floats as a picture, with bilinear interpolation."""
    return np.asarray(Image.fromarray(pixels).resize((width, height), Image.Resampling.BILINEAR))


def _normals(mask: PixelArray, shading: str, unit: float) -> tuple[PixelArray, PixelArray]:
    """The x and y of the surface's unit normal at each point."""
    zeros = np.zeros_like(mask)
    if shading in FACE_BRIGHTNESS:
        return zeros, zeros
    if shading == "cyl":
        return _cylinder_slope(mask), zeros
    if shading == "hollow":
        return -_cylinder_slope(mask), zeros
    if shading == "rod":
        return zeros, _cylinder_slope(mask.T).T
    dy, dx = np.gradient(_height_map(mask, shading, unit))
    length = np.sqrt(dx * dx + dy * dy + 1)
    return -dx / length, -dy / length


def _height_map(mask: PixelArray, shading: str, unit: float) -> PixelArray:
    """The height of a surface that rises from its outline like a cushion, or sinks like a dish."""
    distance = np.asarray(ndimage.distance_transform_edt(mask > 0.4), dtype=np.float32)
    max_distance = max(1.0, float(distance.max()))
    edge_width = min(max_distance, unit * _EDGE_WIDTHS.get(shading, 100))
    # 1 at the outline, and 0 where the surface has become level.
    nearness = 1 - np.minimum(distance / edge_width, 1)
    if shading == "dish":
        height = edge_width * (nearness * nearness * 0.5)
        height[distance == 0] = edge_width * 0.5
    else:
        height = edge_width * np.sqrt(1 - nearness * nearness)
    height = ndimage.gaussian_filter(height, max(1.15, edge_width * 0.22), mode="nearest", truncate=2.5)
    if shading == "cloth":
        rows, columns = mask.shape
        height = 0.6 * height + min(unit, max_distance / 9) * _cloth_folds()[:rows, :columns]
    return np.asarray(height)


def _cylinder_slope(mask: PixelArray) -> PixelArray:
    """From -1 to 1 along each row of the outline, as round the side of a cylinder."""
    columns = np.arange(mask.shape[1], dtype=np.float32)[None, :]
    width = mask.sum(axis=1, keepdims=True) + 1e-3
    centre = (mask * columns).sum(axis=1, keepdims=True) / width
    # The ellipses that close a turned shape narrow its rows without narrowing the wall itself.
    window_rows = max(1, mask.shape[0] // 4)
    radius = ndimage.maximum_filter1d(width / 2, window_rows, axis=0)
    radius = ndimage.uniform_filter1d(radius, window_rows, axis=0)
    return np.asarray(np.clip((columns - centre) / (radius + 0.5), -0.98, 0.98), dtype=np.float32)


@cache
def _cloth_folds() -> PixelArray:
    """Long vertical drape, and shorter creases in patches."""
    drape = _noise(52, 11) + 0.3 * _noise(24, 40)
    creases = _noise(46, 85) * np.clip(_noise(20, 20), 0, 1)
    return np.asarray(0.6 * np.sqrt(drape * drape + 0.15) + 0.16 * creases, np.float32)


def _noise(columns: int, rows: int) -> PixelArray:
    """Smooth noise with so many cells across and down. The same arguments always give the same noise."""
    # RandomState's streams are frozen across NumPy versions, which Generator's are not.
    rng = np.random.RandomState(columns * 1000 + rows)
    cells = rng.standard_normal((rows, columns)).astype(np.float32)
    return np.asarray(Image.fromarray(cells).resize((NOISE_SIDE_PX, NOISE_SIDE_PX), Image.Resampling.BICUBIC))
