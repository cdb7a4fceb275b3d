"""`tokens.css`: the CSS variables for the spec's colours, fonts and sizes, and the shades derived from them."""

import re

from shoptwin.core.colours import contrast_ratio, mix_colours, readable_shade, text_colour_for
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.theme.web_fonts import css_font_stack, font_face, resolve_font_family
from shoptwin.specgen.shop_spec_model import Design, Spec

TOKENS_FILE = "assets/tokens.css"
BACKGROUND_TOKENS = ("background", "surface", "tint", "card")
"""The colours that can be behind the page's ordinary text."""
_BACKGROUND_CONTRAST = 7
_TEXT_CONTRAST = 8
_SMALL_TEXT_CONTRAST = 4.7
_BUTTON_CONTRAST = 1.6
_WHITE_LABEL_CONTRAST = 3
_LEAST_VISIBLE_CONTRAST = 2.5
_NARROWEST_PAGE_REM = 48
_NARROWEST_CARD_REM = 7
_SIDEBAR_PX = 270
# A colour variable, such as `--accent: #2f5d50;`.
_COLOUR_TOKEN = re.compile(r"--([\w-]+):\s*(#[0-9a-fA-F]{6})\s*;")


def tokens_css(spec: Spec, style: ThemeStyle) -> str:
    """The text of `tokens.css`."""
    design = spec.design
    heading, body = font_families(spec, style)
    measures = {
        "heading-font": css_font_stack(design.heading_font, heading),
        "body-font": css_font_stack(design.body_font, body),
        "font-size": f"{design.font_size_px}px",
        "corner": f"{design.corner_px}px",
        "small-corner": f"{min(design.corner_px, 10)}px",
        "gap": f"{design.gap_px}px",
        "page-width": f"{page_width_of(design)}px",
        "picture-ratio": design.picture_ratio,
        "columns": cards_per_row(spec),
        "shadow": "0 12px 32px rgb(0 0 0 / 14%)",
    }
    css = ""
    for family in dict.fromkeys((heading, body)):
        css += font_face(family)
    css += ":root {\n"
    for name, value in (_colours(spec, style) | measures).items():
        css += f"  --{name}: {value};\n"
    return css + "}\n"


def font_families(spec: Spec, style: ThemeStyle) -> tuple[str, str]:
    """The font family of the headings, and that of other text."""
    heading = resolve_font_family(spec.design.heading_font, style.heading_family)
    body = resolve_font_family(spec.design.body_font, style.body_family)
    return heading, body


def page_width_of(design: Design) -> int:
    """The width of a page's content in pixels. Large type needs a wider page for the header and the forms."""
    return max(design.page_width_px, _NARROWEST_PAGE_REM * design.font_size_px)


def cards_per_row(spec: Spec) -> int:
    """How many product cards are in a row outside the listings."""
    wanted = min(spec.layout.columns, 6)
    if spec.layout.collection_layout == "list" or spec.layout.columns < 3:
        wanted = 4
    return min(wanted, _cards_that_fit(page_width_of(spec.design), spec.design))


def listing_columns(spec: Spec) -> int:
    """The columns of a listing: the spec's, or as many as leave a card wide enough for its text."""
    width_px = page_width_of(spec.design)
    if spec.features.filters and spec.layout.filter_position == "sidebar":
        width_px -= _SIDEBAR_PX
    return min(spec.layout.columns, _cards_that_fit(width_px, spec.design))


def _cards_that_fit(width_px: int, design: Design) -> int:
    card_px = _NARROWEST_CARD_REM * design.font_size_px
    return (width_px + design.gap_px) // (card_px + design.gap_px)


def readable_background(design: Design) -> str:
    """The spec's background, made lighter or darker if it is a middle tone on which no text could be read."""
    return readable_shade(design.background, text_colour_for(design.background), _BACKGROUND_CONTRAST)


def visible_accent(design: Design) -> str:
    """The spec's accent colour, shaded if a button would not stand out from the page."""
    return readable_shade(design.accent, readable_background(design), _BUTTON_CONTRAST)


def colours_in(css: str) -> dict[str, str]:
    """The colour variables that a style sheet defines, by name."""
    return {name: colour.lower() for name, colour in _COLOUR_TOKEN.findall(css)}


def with_colours(css: str, colours: dict[str, str]) -> str:
    """The style sheet with new values for these colour variables."""

    def replaced(match: re.Match[str]) -> str:
        name, old_colour = match.groups()
        return f"--{name}: {colours.get(name, old_colour)};"

    return _COLOUR_TOKEN.sub(replaced, css)


def _colours(spec: Spec, style: ThemeStyle) -> dict[str, object]:
    """The colour variables. An invisible colour of the spec is shaded here, and a pale one is left to the verifier."""
    design = spec.design
    background = readable_background(design)
    text = readable_shade(design.text, background, _TEXT_CONTRAST)
    accent = visible_accent(design)
    is_dark_page = text_colour_for(background) == "#ffffff"
    backgrounds = {
        "background": background,
        "surface": mix_colours(background, text, 0.045),
        "tint": mix_colours(background, accent, 0.09),
        "card": mix_colours(background, "#ffffff", 0.07 if is_dark_page else 0.7),
    }
    worst_background = min(backgrounds.values(), key=lambda colour: contrast_ratio(colour, text))
    footers = {"light": backgrounds["surface"], "dark": mix_colours("#17181a", accent, 0.1), "accent": accent}
    footer = footers[style.footer]
    header_text = text_colour_for(design.header)
    if header_text == text_colour_for(background):
        header_text = _visible_text(design.text, design.header)
    return backgrounds | {
        "text": _visible_text(design.text, background),
        "muted": readable_shade(mix_colours(text, background, 0.35), worst_background, _SMALL_TEXT_CONTRAST),
        "line": mix_colours(background, text, 0.13),
        "edge": mix_colours(background, text, 0.27),
        "accent": accent,
        "on-accent": _label_colour(accent),
        "link": accent,
        "sale": readable_shade("#b3261e", worst_background, _SMALL_TEXT_CONTRAST),
        "header": design.header,
        "on-header": header_text,
        "bar": accent,
        "on-bar": _label_colour(accent),
        "footer": footer,
        "on-footer": text if style.footer == "light" else _label_colour(footer),
        "on-banner": "#1c1c1c",
    }


def _visible_text(text: str, background: str) -> str:
    if contrast_ratio(text, background) >= _LEAST_VISIBLE_CONTRAST:
        return text
    return readable_shade(text, background, _TEXT_CONTRAST)


def _label_colour(background: str) -> str:
    """White or black. Real stores put white text on all but the palest colours."""
    if contrast_ratio("#ffffff", background) >= _WHITE_LABEL_CONTRAST:
        return "#ffffff"
    return "#000000"
