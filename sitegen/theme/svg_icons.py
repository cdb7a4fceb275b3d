"""The theme's icons, as SVG paths on a grid of 24 by 24."""

from html import escape

from shoptwin.core.colours import text_colour_for

_STROKES = {
    "lens": "M4 11a7 7 0 1 0 14 0 7 7 0 0 0-14 0m12 5 4.5 4.5",
    "person": "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4.5 21a7.5 6.5 0 0 1 15 0",
    "heart": "M12 20C5 15.5 3 12 3 9a4.6 4.6 0 0 1 9-1.4A4.6 4.6 0 0 1 21 9c0 3-2 6.5-9 11",
    "bag": "M5 8h14l1 13H4zm4 3V6.5a3 3 0 0 1 6 0V11",
    "basket": "M2.5 10h19L19 20H5zM7 10l4-6m6 6-4-6M9.5 13.5v3m5-3v3",
    "cart": "M2 4h3l3 12h10.5l2.5-9H6m3 13h.5m8 0h.5",
    "bars": "M3 6h18M3 12h18M3 18h18",
    "cross": "M6 6l12 12M18 6 6 18",
    "sliders": "M3 7h18M3 17h18M9 4v6m6 4v6",
    "speech": "M4 5h16v11h-9l-4 4v-4H4z",
    "van": "M2 6h12v11H2zm12 4h4.5l3.5 4v3h-8M6 20h1m10 0h1",
    "loop": "M4 9h11a5.5 5.5 0 0 1 0 11H8M8 5 4 9l4 4",
    "lock": "M5 11h14v10H5zm3 0V7.5a4 4 0 0 1 8 0V11",
    "left": "m15 5-7 7 7 7",
    "right": "m9 5 7 7-7 7",
}


def icon_svg(name: str) -> str:
    """The markup of an icon, hidden from screen readers."""
    return f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{_STROKES[name]}"/></svg>'


def favicon_svg(letter: str, colour: str) -> str:
    """The icon for the browser's tab: one letter on a rounded square."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="7" fill="{colour}"/>'
        f'<text x="16" y="23" font-size="20" font-weight="700" text-anchor="middle" fill="{text_colour_for(colour)}">'
        f"{escape(letter)}</text></svg>\n"
    )
