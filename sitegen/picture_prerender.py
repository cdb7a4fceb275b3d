"""Draws a small shop's main pictures ahead of time, in another process while the shop is being verified."""

from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

from shoptwin.core.child_process import ChildProcess
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.sandboxes.picture_drawing.picture_recipes import ProductPictureRecipe, picture_size
from shoptwin.sandboxes.picture_drawing.picture_renderer import draw_all_pictures
from shoptwin.sandboxes.shop import Shop

MAX_PRERENDERED_PRODUCTS = 300
"""A shop of up to this many products gets the main picture of each. Any other is drawn when it is first asked for."""


def prerender_pictures(shop: Shop, progress: ProgressCallback = no_progress) -> None:
    """Draw the main pictures that are not yet in the shop's `media/`. Does nothing for a large shop."""
    draw_all_pictures(_missing_pictures(shop), shop.folder / "media", progress)


@contextmanager
def prerender_in_background(shop: Shop, progress: ProgressCallback) -> Iterator[None]:
    """Draw the pictures in a child process while the block runs, and any that are left in this one at its end.

    Meanwhile, the server draws those that it is asked for.
    """
    process = ChildProcess(_prerender_in_child, shop.folder) if _missing_pictures(shop) else None
    try:
        yield
        prerender_pictures(shop, progress)
    finally:
        if process:
            process.terminate()
            for half_written in (shop.folder / "media").rglob(".*.tmp"):
                half_written.unlink()


def _prerender_in_child(_: Connection, folder: Path) -> None:
    prerender_pictures(Shop.open(folder))


def _missing_pictures(shop: Shop) -> dict[str, ProductPictureRecipe]:
    """The recipe of each main picture that is a drawing and has no file yet, by its path inside `media/`."""
    if shop.catalog.counts()[0] > MAX_PRERENDERED_PRODUCTS:
        return {}
    size = picture_size(shop.spec.design.picture_ratio)
    recipes = {}
    for product in shop.catalog.products():
        path = product.pictures[0]
        if not product.look or (shop.folder / "media" / path).exists():
            continue
        if recipe := product.look.shot(path, size):
            recipes[path] = recipe
    return recipes
