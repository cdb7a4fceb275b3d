"""Drawing a product's picture when it is first asked for, since a large catalog has millions."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.sandboxes.picture_drawing.picture_recipes import (
    ProductPictureRecipe,
    drawing_product_number,
    picture_size,
)
from shoptwin.sandboxes.shop import Shop

# One thread draws. Typefaces cannot be shared, and every thread that has drawn keeps tens of megabytes in its heap.
_DRAWING_THREADS: dict[int, ThreadPoolExecutor] = {}
"""The thread of each process, by its id, since a fork has none of its parent's threads."""


def recipe_for_path(shop: Shop, path: str) -> ProductPictureRecipe | None:
    """The recipe for a path inside `media/`. None unless the catalog names it, so requests cannot fill the disk."""
    number = drawing_product_number(path)
    if not number:
        return None
    for product in shop.catalog.products_by_number([number]):
        if product.look and path in product.pictures:
            return product.look.shot(path, picture_size(shop.spec.design.picture_ratio))
    return None


def draw_on_demand(shop: Shop, path: str) -> bytes | None:
    """Draw the JPEG for a path inside `media/`, and save it there if possible. None if there is no such drawing."""
    recipe = recipe_for_path(shop, path)
    if recipe is None:
        return None
    # Loaded late: most servers never draw.
    from shoptwin.sandboxes.picture_drawing.picture_renderer import render_jpeg

    executor = _DRAWING_THREADS.setdefault(os.getpid(), ThreadPoolExecutor(1, "drawing"))
    picture = executor.submit(render_jpeg, recipe).result()
    media = (shop.folder / "media").resolve()
    # The folder may be read-only.
    with suppress(InputError):
        if (media / path).resolve().is_relative_to(media):
            write_atomically(media / path, picture, durable=False)
    return picture
