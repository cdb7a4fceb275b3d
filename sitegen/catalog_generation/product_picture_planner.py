"""Decides how each product is drawn, and what the paths of its pictures are."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from shoptwin.sandboxes.picture_drawing.drawing_shape_parser import load_shape
from shoptwin.sandboxes.picture_drawing.picture_recipes import (
    POSE_COUNT,
    PicturedProductAppearance,
    ProductPictureSettings,
    drawing_path,
)
from shoptwin.sandboxes.picture_drawing.product_icons import icon_for
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName
from shoptwin.sitegen.presets.product_type_presets import ProductMaterial, ProductType, colour_palettes, colour_swatches

BACKDROP_COLOURS = ("#f3f2ef", "#f1f1f1", "#f4f1ec", "#eff1f1")
WALL_COLOURS = ("#e4d9cb", "#d5ddd5", "#d6dde4", "#e8d8d2", "#dfdcd4")
TRIM_COLOURS = ("#2c2c2e", "#b98a57", "#6b4a32", "#d9d2c3", "#55606b")
_icon_for = lru_cache(maxsize=4096)(icon_for)


class ProductLookGenerator:
    """Chooses each product's shape, colour, pose and background.

    Products of one shape take the poses and trims in turn, so that neighbours differ even if they have one colour.
    """

    def __init__(self) -> None:
        self._turn_by_shape: dict[str, int] = {}

    def look(
        self,
        named_type: ProductTypeWithShopName,
        material: ProductMaterial | None,
        facts: Mapping[str, str],
        colour: str | None,
        label: tuple[str, str],
        random_bits: int,
    ) -> ProductPictureSettings:
        """The look of the next product.

        `colour` is its `#rrggbb`, if its colour is one of its facts. `label` is drawn only on shapes that have one.
        """
        product_type = named_type.product_type
        shapes, package_colours = _shapes_and_package_colours(product_type, facts)
        if product_type.shapes:
            shape = shapes[random_bits // 7 % len(shapes)]
            finish = material.finish if material else "matte"
        else:
            shape = _icon_for(named_type.noun) or "carton"
            finish = "matte"
        if not colour and material:
            colour = material.tone
        if not colour:
            colour = colour_swatches()[package_colours[random_bits // 101 % len(package_colours)]]

        turn = self._turn_by_shape.get(shape, random_bits % 60) + 1
        self._turn_by_shape[shape] = turn
        item = PicturedProductAppearance(
            shape=shape,
            finish=finish,
            colour=colour,
            trim=TRIM_COLOURS[turn % len(TRIM_COLOURS)],
            pattern=facts.get("pattern", "Plain").lower(),
            label=label if load_shape(shape).label else None,
        )
        pose = turn % POSE_COUNT
        backdrop = BACKDROP_COLOURS[turn % len(BACKDROP_COLOURS)]
        wall = WALL_COLOURS[random_bits // 13 % len(WALL_COLOURS)]
        return ProductPictureSettings(item, pose, backdrop, wall)


def gallery_paths(number: int, main_colour: str, other_colours: Sequence[str] = ()) -> tuple[str, ...]:
    """The paths of a product's pictures: three views in its main colour, then the front in each other colour."""
    paths = [drawing_path(number, view, main_colour) for view in ("front", "detail", "scene")]
    paths += [drawing_path(number, "front", colour) for colour in other_colours]
    return tuple(dict.fromkeys(paths))


def _shapes_and_package_colours(
    product_type: ProductType, facts: Mapping[str, str]
) -> tuple[Sequence[str], Sequence[str]]:
    """Those that the type's `looks` give for the product's facts, or else all that the type has."""
    shapes = []
    colours = []
    for value in facts.values():
        for name in product_type.looks.get(value, ()):
            if name in colour_swatches():
                colours.append(name)
            else:
                shapes.append(name)
    return shapes or product_type.shapes, colours or product_type.packaging or colour_palettes()["packaging"]
