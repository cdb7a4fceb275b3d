"""Lays out the header so that it fits, for any page width and any number of collections.

Widths are worked out from the typeface, without a browser. They follow the sizes in `shell.css`.
"""

from collections.abc import Sequence
from functools import cache

import fontpkg
from PIL import ImageFont

from shoptwin.browser.playwright_launcher import VIEWPORT
from shoptwin.sitegen.theme.markup_variation import StorefrontUiText
from shoptwin.sitegen.theme.theme_css_variables import font_families, page_width_of
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.specgen.shop_spec_model import Spec

_MOST_ROWS = 2
_MEASURING_PX = 1_000
_LAST_LATIN = "\u024f"
"""The last letter that our fonts have. Later ones come from the browser's fonts, and count as one em wide."""
_SAFETY_FACTOR = 1.02
_ARROW_EM = 1.05
_PAGE_MARGINS_REM = 3
# The widths of the other things in a header of one row.
_LOGO_REM = 20
_SEARCH_FIELD_REM = 16
_NARROWEST_FIELD_REM = 12
_HEADER_GAPS_REM = 4
_TOOL_REM = {"icons": 3, "above": 5.5, "words": 6, "both": 8}


def with_fitting_header(spec: Spec, style: ThemeStyle) -> ThemeStyle:
    """The style, changed as far as is needed for the header's links and menu to fit."""
    style = _with_fitting_tools(spec, style)
    return _with_fitting_menu(spec, style)


def _with_fitting_tools(spec: Spec, style: ThemeStyle) -> ThemeStyle:
    """The links to the account, the wishlist and the cart become icons if their text would crowd out the search."""
    needed_rem = _LOGO_REM + _HEADER_GAPS_REM + _tools_rem(spec, style)
    if _has_search_field(spec):
        needed_rem += _NARROWEST_FIELD_REM
    if needed_rem * spec.design.font_size_px <= _page_px(spec):
        return style
    return style.model_copy(update={"tools": "icons"})


def _with_fitting_menu(spec: Spec, style: ThemeStyle) -> ThemeStyle:
    """A long menu gets a row of its own, and then a second. What is still left goes under "More"."""
    if spec.menu == "drawer" or _rows(spec, style) == 1:
        return style
    style = style.model_copy(update={"header": "stacked"})
    if _rows(spec, style) <= _MOST_ROWS:
        return style
    fitting = style.model_copy(update={"menu_slots": 0})
    for slots in range(1, len(spec.catalog.collections)):
        longer = style.model_copy(update={"menu_slots": slots})
        if _rows(spec, longer) > _MOST_ROWS:
            break
        fitting = longer
    return fitting


def menu_wraps(spec: Spec, style: ThemeStyle) -> bool:
    """Whether the menu's entries may need more than one row."""
    return spec.menu != "drawer" and _rows(spec, style) > 1


def menu_slot_count(spec: Spec, style: ThemeStyle) -> int | None:
    """How many collections the menu shows before "More", or None if it shows all."""
    entries = spec.layout.menu_entries
    if spec.menu != "dropdown" or not entries or entries >= len(spec.catalog.collections):
        return style.menu_slots
    # One entry is "More".
    if style.menu_slots is None:
        return entries - 1
    return min(style.menu_slots, entries - 1)


def _rows(spec: Spec, style: ThemeStyle) -> int:
    """How many rows the menu's entries take."""
    available_px = _menu_space_px(spec, style)
    gap_rem = 1.5 if style.header == "inline" else 2.1
    gap_px = gap_rem * spec.design.font_size_px
    rows = 1
    used_px = -gap_px
    for width_px in _entry_widths(spec, style):
        used_px += gap_px + width_px
        if used_px > available_px:
            rows += 1
            used_px = width_px
    return rows


def _menu_space_px(spec: Spec, style: ThemeStyle) -> float:
    if style.header != "inline":
        return _page_px(spec)
    rem_px = spec.design.font_size_px
    beside_logo_px = _page_px(spec) - (_LOGO_REM + _HEADER_GAPS_REM) * rem_px
    if spec.layout.header_style == "logo_centre":
        return beside_logo_px / 2
    controls_rem = _tools_rem(spec, style)
    if _has_search_field(spec):
        controls_rem += _SEARCH_FIELD_REM
    return beside_logo_px - controls_rem * rem_px


def _page_px(spec: Spec) -> int:
    margins_px = _PAGE_MARGINS_REM * spec.design.font_size_px
    return min(page_width_of(spec.design), VIEWPORT["width"] - margins_px)


def _has_search_field(spec: Spec) -> bool:
    return spec.features.search and spec.layout.search_trigger == "field"


def _tools_rem(spec: Spec, style: ThemeStyle) -> float:
    """The width of the links to the cart, the account, the wishlist and the search."""
    features = spec.features
    has_search_icon = features.search and not _has_search_field(spec)
    links = 1 + sum([features.login, features.wishlist, has_search_icon])
    return links * _TOOL_REM[style.tools]


def _entry_widths(spec: Spec, style: ThemeStyle) -> Sequence[float]:
    phrases = StorefrontUiText(spec, style.dialect).phrases
    slots = menu_slot_count(spec, style)
    widths = [_entry_px(phrases["everything"], spec, style, has_arrow=False)]
    for collection in spec.catalog.collections[:slots]:
        has_submenu = bool(collection.children) and spec.menu != "plain"
        widths.append(_entry_px(collection.title, spec, style, has_arrow=has_submenu))
    if slots is not None:
        widths.append(_entry_px(phrases["more"], spec, style, has_arrow=True))
    return widths


def _entry_px(text: str, spec: Spec, style: ThemeStyle, *, has_arrow: bool) -> float:
    size_rem = 0.96
    spacing_em = 0.0
    if style.buttons == "capitals":
        text = text.upper()
        size_rem = 0.8
        spacing_em = 0.09
    _, body_family = font_families(spec, style)
    weight = 700 if style.headings == "heavy" else 500
    latin = "".join(letter for letter in text if letter <= _LAST_LATIN)
    latin_em = _font(body_family, weight).getlength(latin) / _MEASURING_PX
    letters_em = latin_em + len(text) - len(latin)
    extra_em = spacing_em * len(text)
    if has_arrow:
        extra_em += _ARROW_EM
    return (letters_em + extra_em) * size_rem * spec.design.font_size_px * _SAFETY_FACTOR


@cache
def _font(family: str, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(str(fontpkg.path(family)), _MEASURING_PX, layout_engine=ImageFont.Layout.BASIC)
    values = []
    for axis in font.get_variation_axes():
        if axis["name"] == b"Weight":
            values.append(float(weight))
        else:
            values.append(axis["default"] or 0)
    font.set_variation_by_axes(values)
    return font
