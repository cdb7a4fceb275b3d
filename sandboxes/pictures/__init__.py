"""Product pictures, collection tiles and banners, drawn from shapes that are kept as data."""

from sandboxes.pictures.darkroom import draw_all
from sandboxes.pictures.recipes import Recipe

__all__ = ["Recipe", "draw_all"]
