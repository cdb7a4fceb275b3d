"""`theme/style.json`: the design choices that a spec leaves open, drawn at random to suit the spec."""

from pathlib import Path
from random import Random
from typing import Any, Literal

from pydantic import Field

from shoptwin.core.colours import contrast_ratio
from shoptwin.core.versioned_record_io import FrozenRecord, read_json
from shoptwin.sitegen.theme.optional_page_parts import CARD_PARTS, OPTIONAL_PAGE_PARTS
from shoptwin.sitegen.theme.web_fonts import BODY_FAMILIES, HEADING_FAMILIES
from shoptwin.specgen.shop_spec_model import Design, Spec

STYLE_FILE = "style.json"


class ThemeStyle(FrozenRecord):
    """A theme's design choices beyond its spec. The defaults give the standard URLs, class names and wording."""

    version: int = 1
    dialect: int = 0
    """The seed of the URL scheme, the class names and the wording."""
    heading_family: str | None = None
    body_family: str | None = None
    header: Literal["stacked", "inline"] = "stacked"
    menu_bar: Literal["plain", "ruled", "filled"] = "plain"
    menu_slots: int | None = Field(None, ge=0)
    """How many collections the menu shows, if the rest are under "More"."""
    logo: Literal["mark", "spaced", "word", "boxed"] = "mark"
    tools: Literal["both", "icons", "words", "above"] = "both"
    switchers: Literal["footer", "top"] = "footer"
    headings: Literal["plain", "capitals", "light", "heavy"] = "plain"
    buttons: Literal["plain", "capitals"] = "plain"
    centred: bool = False
    hero: Literal["overlay", "split", "boxed", "centred"] = "overlay"
    tiles: Literal["square", "round", "overlay", "directory"] = "square"
    cards: Literal["bare", "centred", "boxed", "raised"] = "bare"
    intro: Literal["plain", "band", "picture"] = "plain"
    footer: Literal["light", "dark", "accent"] = "light"
    lists: bool = True
    """Cards and the cart's lines are list items, and not articles and a table."""
    sorter: Literal["select", "links"] = "select"
    instant_filters: bool = False
    stepper: bool = False
    facts_below: bool = False
    extras: dict[str, int] = Field(default_factory=dict)
    """How much of each optional part the pages have; see `optional_page_parts.py`."""

    def amounts(self) -> dict[str, int]:
        """The amount of every optional part, within its limits."""
        amounts = {}
        for name, part in OPTIONAL_PAGE_PARTS.items():
            amount = self.extras.get(name, part.usual)
            amounts[name] = max(part.least, min(part.most, amount))
        return amounts


# Sets of choices that suit each other. A choice that is listed twice is twice as likely.
_STYLE_FAMILIES: dict[str, dict[str, tuple[Any, ...]]] = {
    "gallery": {
        "header": ("inline", "inline", "stacked"), "menu_bar": ("plain",), "logo": ("spaced", "spaced", "word"),
        "tools": ("icons", "words"), "headings": ("capitals", "light", "plain"), "buttons": ("capitals",),
        "hero": ("overlay", "split"), "tiles": ("overlay", "overlay", "square"), "cards": ("bare",),
        "intro": ("plain",), "footer": ("light", "dark"), "centred": (False,), "promises": (0,), "top_links": (0,),
    },
    "boutique": {
        "header": ("stacked", "stacked", "inline"), "menu_bar": ("ruled", "plain"), "logo": ("word", "spaced", "mark"),
        "tools": ("icons", "words", "both"), "headings": ("light", "light", "plain"), "buttons": ("capitals", "plain"),
        "hero": ("centred", "split", "overlay"), "tiles": ("round", "square", "overlay"), "cards": ("centred", "bare"),
        "intro": ("band", "plain", "picture"), "footer": ("accent", "light", "dark"), "centred": (True, True, False),
        "promises": (0, 0, 1), "top_links": (0, 0, 2),
    },
    "depot": {
        "header": ("stacked",), "menu_bar": ("filled", "filled", "ruled"), "logo": ("boxed", "mark"),
        "tools": ("above", "both"), "headings": ("heavy", "heavy", "capitals", "plain"), "buttons": ("plain",),
        "hero": ("boxed", "boxed", "split"), "tiles": ("directory", "square"), "cards": ("boxed",),
        "intro": ("plain", "band"), "footer": ("dark",), "centred": (False,), "promises": (1,), "top_links": (3, 4),
        "card_stock": (1, 0), "card_facts": (1, 0), "card_maker": (1,), "tile_links": (0, 3),
    },
    "market": {
        "header": ("stacked", "inline"), "menu_bar": ("filled", "plain"), "logo": ("mark", "mark", "word"),
        "tools": ("above", "both", "icons"), "headings": ("heavy", "plain"), "buttons": ("plain",),
        "hero": ("boxed", "split", "centred"), "tiles": ("round", "round", "square"), "cards": ("raised", "boxed"),
        "intro": ("picture", "band"), "footer": ("accent", "light"), "centred": (False, True), "promises": (1, 1, 0),
        "top_links": (0, 0, 3),
    },
}  # fmt: skip
_COMMON_CHOICES: dict[str, tuple[Any, ...]] = {
    "switchers": ("footer", "top"), "sorter": ("select", "select", "links"),
    **dict.fromkeys(("lists", "instant_filters", "stepper", "facts_below"), (True, False)),
    **dict.fromkeys(("card_picture_link", "card_heart", "facet_counts"), (1, 0)),
    "card_maker": (0, 0, 1), "assurances": (0, 2, 3),
}  # fmt: skip


def read_style(theme: Path) -> ThemeStyle:
    """The style that is stored in a theme's folder."""
    return read_json(theme / STYLE_FILE, ThemeStyle)


def has_dark_header(design: Design) -> bool:
    """Whether the header contrasts strongly with the page, as a dark one does on a light page."""
    return contrast_ratio(design.header, design.background) > 3


def draw_style(spec: Spec, rng: Random) -> ThemeStyle:
    """A random style that suits the spec."""
    family = _draw_style_family(spec, rng)
    options = _COMMON_CHOICES | _STYLE_FAMILIES[family]
    drawn = {name: rng.choice(choices) for name, choices in options.items()}
    # Beside a logo in the middle there is room for the menu or a search field, and not for both.
    if spec.layout.header_style == "logo_centre" and spec.features.search and spec.layout.search_trigger == "field":
        drawn["header"] = "stacked"
    if spec.structure:
        drawn["sorter"] = "links" if "sort_menu" in spec.opened else "select"
    amounts = {}
    for name in OPTIONAL_PAGE_PARTS:
        if name in drawn:
            amounts[name] = drawn.pop(name)
    for name in CARD_PARTS:
        if f"card_{name}" in amounts:
            amounts[f"teaser_{name}"] = amounts[f"card_{name}"]
    return ThemeStyle(
        dialect=rng.randrange(1, 10**6),
        heading_family=rng.choice(HEADING_FAMILIES[spec.design.heading_font]),
        body_family=rng.choice(BODY_FAMILIES[spec.design.body_font]),
        extras=ThemeStyle(extras=amounts).amounts(),
        **drawn,
    )


def _draw_style_family(spec: Spec, rng: Random) -> str:
    """One of `_STYLE_FAMILIES`. Those that go with the spec's fonts, corners and header are the likeliest."""
    font = spec.design.heading_font
    corner_px = spec.design.corner_px
    weights = dict.fromkeys(_STYLE_FAMILIES, 0.2)
    if corner_px <= 2 and font in ("sans", "geometric", "serif"):
        weights["gallery"] += 4
    if font == "serif":
        weights["boutique"] += 6
    if spec.layout.header_style == "logo_centre":
        weights["boutique"] += 2
    if has_dark_header(spec.design):
        weights["depot"] += 6
    if corner_px <= 8 and font in ("sans", "slab"):
        weights["depot"] += 2
    if font == "rounded":
        weights["market"] += 8
    if corner_px >= 8:
        weights["market"] += 2
    squared = [weight**2 for weight in weights.values()]
    return rng.choices(list(weights), squared)[0]
