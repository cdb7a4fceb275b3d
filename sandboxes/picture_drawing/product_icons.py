"""A glyph of the Material Design icon font for goods that have no shape of their own."""

import re
from functools import cache

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

ICON_PREFIX = "icon:"
ICON_FAMILIES = ("car", "guitar", "music", "instrument", "food", "fruit", "bag", "shoe", "hat", "bike", "camera")
"""Icons are named family first: `car_battery`, `guitar_electric`."""

ICON_ALIASES = {
    "guitar": "guitar_acoustic",
    "ukulele": "guitar_acoustic",
    "banjo": "guitar_acoustic",
    "bass": "guitar_electric",
    "cello": "violin",
    "viola": "violin",
    "synthesizer": "piano",
    "brake": "car_brake_abs",
    "tyre": "tire",
    "headlight": "car_light_high",
    "bicycle": "bike",
    "amp": "amplifier",
    "plant": "sprout",
    "earring": "diamond_stone",
}
"""The icons for words that the font has no icon of that name for."""
MISLEADING_ICON_WORDS = (
    "filter",
    "pan",
    "pad",
    "set",
    "kit",
    "block",
    "string",
    "tab",
    "cloud",
    "file",
    "link",
    "menu",
    "switch",
    "record",
)
"""Words whose icons show a piece of a user interface, not a thing."""


def icon_for(noun: str) -> str | None:
    """The shape name of the best icon for a product type, such as "icon:guitar_electric", or None."""
    for name in _candidate_names(noun):
        if name in _icon_names():
            return ICON_PREFIX + name
    return None


def draw_glyph_mask(shape: str, side_px: int) -> Image.Image:
    """A square mask with the glyph of a shape name that `icon_for` gave."""
    mask = Image.new("L", (side_px, side_px))
    font = ImageFont.truetype(MDI7.__font_file__, side_px)
    # The font package's values are "FONT.CHARACTER".
    character = getattr(MDI7, shape.removeprefix(ICON_PREFIX)).split(".")[-1]
    ImageDraw.Draw(mask).text((side_px / 2, side_px / 2), character, font=font, fill=255, anchor="mm")
    return mask


def _candidate_names(noun: str) -> list[str]:
    """Icon names to try, best first: the whole noun in either order, then each word from the last."""
    words = [_singular(word) for word in re.findall(r"[a-z]+", noun)]
    names = []
    if len(words) > 1:
        names += ["_".join(words), "_".join(reversed(words))]
    for word in reversed(words):
        if len(word) > 2 and word not in MISLEADING_ICON_WORDS:
            names.append(ICON_ALIASES.get(word, word))
            names += [f"{family}_{word}" for family in ICON_FAMILIES]
    return names


def _singular(word: str) -> str:
    return word if word.endswith("ss") else word.removesuffix("s")


@cache
def _icon_names() -> frozenset[str]:
    return frozenset(dir(MDI7))
