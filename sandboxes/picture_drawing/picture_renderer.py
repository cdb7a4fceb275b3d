"""Rendering picture recipes as JPEG files."""

import io
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.generated_picture_marker import SYNTHETIC_PICTURE_MARK
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.sandboxes.picture_drawing.picture_compositing import draw_product_picture, draw_still_life
from shoptwin.sandboxes.picture_drawing.picture_recipes import PictureRecipe, ProductPictureRecipe
from shoptwin.sandboxes.picture_drawing.shape_shading_layers import render_shape_layers

JPEG_QUALITY = 84


def draw_picture(recipe: PictureRecipe) -> Image.Image:
    """Draw a recipe of either kind."""
    if isinstance(recipe, ProductPictureRecipe):
        return draw_product_picture(recipe)
    return draw_still_life(recipe)


def render_jpeg(recipe: PictureRecipe) -> bytes:
    """A recipe's JPEG, with a comment that marks the picture as synthetic."""
    file = io.BytesIO()
    draw_picture(recipe).save(file, "JPEG", quality=JPEG_QUALITY, comment=SYNTHETIC_PICTURE_MARK)
    return file.getvalue()


def draw_all_pictures(
    pictures: Mapping[str, PictureRecipe], media: Path, progress: ProgressCallback = no_progress
) -> None:
    """Write each picture that is missing, by its path inside `media`."""
    paths = sorted(pictures, key=lambda path: _drawing_order(pictures[path]))
    for done, path in enumerate(paths, 1):
        # A server or another process may be drawing the same pictures.
        if not (media / path).exists():
            write_atomically(media / path, render_jpeg(pictures[path]), durable=False)
        progress("Drawing pictures", done, len(pictures))
    # The shaded shapes take megabytes each, and the process may go on to serve the shop.
    render_shape_layers.cache_clear()


def _drawing_order(recipe: PictureRecipe) -> tuple[str | int, ...]:
    """Pictures that share their lighting and staging are drawn in a row, while those are cached."""
    if isinstance(recipe, ProductPictureRecipe):
        return 0, recipe.item.shape, recipe.item.finish, recipe.item.pattern, recipe.view, recipe.pose
    return 1, recipe.items[0].shape
