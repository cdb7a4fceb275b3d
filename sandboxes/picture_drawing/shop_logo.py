"""Drawing a shop's logo: its initial on one of several badges."""

import math
from typing import NamedTuple

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from shoptwin.core.colours import text_colour_for

LOGO_SIDE_PX = 192
_SUPERSAMPLING = 4
"""A logo is drawn this many times larger, and reduced, for smooth edges."""


class _LogoBadgeShape(NamedTuple):
    """The shape behind the initial in a shop's logo: a regular polygon.

    One with many corners is a circle, whose edge may be wavy.
    """

    corners: int
    rotation_degrees: float = 0
    scallops: int = 0


_BADGES = (
    _LogoBadgeShape(60),
    _LogoBadgeShape(6),
    _LogoBadgeShape(4),
    _LogoBadgeShape(8, rotation_degrees=22.5),
    _LogoBadgeShape(120, scallops=12),
    _LogoBadgeShape(120, scallops=6),
    _LogoBadgeShape(120, scallops=4),
)


def draw_logo(initial: str, colour: str, family: str, style: int) -> Image.Image:
    """A logo with a transparent background. `family` is a typeface, and `style` chooses the badge and its ring."""
    side = LOGO_SIDE_PX * _SUPERSAMPLING
    ink = text_colour_for(colour)
    logo = Image.new("RGBA", (side, side), f"{colour}00")
    pen = ImageDraw.Draw(logo)
    variation, badge_index = divmod(style, len(_BADGES))
    badge = _BADGES[badge_index]
    pen.polygon(_outline(badge, side, share=1), fill=colour)
    if variation % 2:
        ring = _outline(badge, side, share=0.85)
        # Going two points past the start closes the ring with a smooth joint.
        pen.line([*ring, *ring[:2]], fill=ink, width=side // 48, joint="curve")
    letter_share = 0.42 if badge.corners == 4 else 0.52
    font = ImageFont.truetype(str(fontpkg.path(family)), side * letter_share)
    left, top, right, bottom = pen.textbbox((0, 0), initial, font)
    position = (side - left - right) / 2, (side - top - bottom) / 2
    pen.text(position, initial, ink, font, stroke_width=side // 90, stroke_fill=ink)
    return logo.resize((LOGO_SIDE_PX, LOGO_SIDE_PX), Image.Resampling.LANCZOS)


def _outline(badge: _LogoBadgeShape, side: int, share: float) -> list[tuple[float, float]]:
    """The corners of a badge that takes this share of a square."""
    points = []
    for corner in range(badge.corners):
        angle = math.radians(badge.rotation_degrees + 360 * corner / badge.corners)
        radius = share * side / 2 * (0.95 + 0.05 * math.cos(badge.scallops * angle))
        points.append((side / 2 + radius * math.sin(angle), side / 2 - radius * math.cos(angle)))
    return points
