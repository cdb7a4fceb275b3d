"""Product pictures, collection tiles and banners, drawn from shapes that are kept as data."""

from sitegen.pictures.darkroom import draw_all
from sitegen.pictures.recipes import Recipe

__all__ = ["Recipe", "draw_all"]
