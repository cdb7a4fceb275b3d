"""Gives a spec another design. Products, policies, features, filters and sort orders stay, so tasks stay valid."""

import colorsys
from random import Random
from typing import Any, get_args

from shoptwin.core.colours import mix_colours, to_hex, to_rgb
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sitegen.theme.theme_style import has_dark_header
from shoptwin.specgen.shop_spec_model import Design, Layout, Spec

_REDRAWN_LAYOUT_FIELDS = (
    "header_style", "search_trigger", "pagination_kind", "filter_position", "colour_filter", "price_filter", "gallery",
    "variant_picker", "description_layout", "cart_type", "checkout", "menu",
)  # fmt: skip
_HOME_PAGES = (
    ("hero", "collections", "products"),
    ("hero", "products", "collections", "text", "newsletter"),
    ("hero", "collections", "text", "products", "products"),
    ("collections", "products", "products", "newsletter"),
    ("hero", "products", "text", "collections"),
)


def restyle_spec(spec: Spec, number: int) -> Spec:
    """The spec in the design that `--restyle` gives for this number. Number 0 is the spec's own design."""
    if not number:
        return spec
    rng = seeded_rng(number, "restyle")
    layout = _draw_layout(spec.layout, rng)
    design = _draw_design(spec.design, rng)
    # These two features only repeat a choice of the layout.
    features = {"mega_menu": layout.menu == "mega", "cart_drawer": layout.cart_type != "page"}
    return spec.model_copy(
        update={
            "design": design,
            "layout": layout,
            "features": spec.features.model_copy(update=features),
            "structure": {},
            "opened": {},
        }
    )


def _draw_layout(old: Layout, rng: Random) -> Layout:
    changes = {}
    for name in _REDRAWN_LAYOUT_FIELDS:
        changes[name] = _draw_other_value(old, name, rng)
    if old.collection_layout == "grid" and rng.random() < 0.2:
        changes["collection_layout"] = "list"
        changes["columns"] = 1
    else:
        changes["collection_layout"] = "grid"
        changes["columns"] = rng.choice((3, 4, 5))
    changes["home_sections"] = rng.choice(_HOME_PAGES)
    changes["footer_groups"] = rng.randint(1, 4)
    changes["menu_depth"] = 1 if changes["menu"] == "plain" else max(2, old.menu_depth)
    return old.model_copy(update=changes)


def _draw_design(old: Design, rng: Random) -> Design:
    accent = _draw_accent(old.accent, rng)
    background = rng.choice(("#ffffff", "#ffffff", "#fbf8f3", mix_colours("#ffffff", accent, 0.03)))
    headers = [background, mix_colours(background, accent, 0.1)]
    if not has_dark_header(old):
        headers.append(mix_colours("#15171a", accent, 0.2))
    heading_font = _draw_other_value(old, "heading_font", rng)
    return old.model_copy(
        update={
            "background": background,
            "text": mix_colours("#1b1b1d", accent, 0.1),
            "accent": accent,
            "header": rng.choice(headers),
            "heading_font": heading_font,
            "body_font": "rounded" if heading_font == "rounded" else rng.choice(("sans", "geometric")),
            "font_size_px": rng.choice((15, 16, 17)),
            "corner_px": rng.choice((0, 2, 4, 8, 14, 20)),
            "gap_px": rng.choice((12, 20, 28)),
            "page_width_px": rng.choice((1100, 1200, 1400)),
        }
    )


def _draw_accent(old_accent: str, rng: Random) -> str:
    """A dark colour whose hue is well away from the old one's."""
    old_rgb = [channel / 255 for channel in to_rgb(old_accent)]
    old_hue, _, _ = colorsys.rgb_to_hls(*old_rgb)
    hue = (old_hue + rng.uniform(0.2, 0.8)) % 1
    lightness = rng.uniform(0.24, 0.4)
    saturation = rng.uniform(0.35, 0.75)
    red, green, blue = colorsys.hls_to_rgb(hue, lightness, saturation)
    return to_hex(255 * red, 255 * green, 255 * blue)


def _draw_other_value(record: Design | Layout, field: str, rng: Random) -> Any:
    """A value for a field with fixed choices. The present value is a quarter as likely as each of the others."""
    choices = get_args(type(record).model_fields[field].annotation)
    present = getattr(record, field)
    weights = [1 if choice == present else 4 for choice in choices]
    return rng.choices(choices, weights)[0]
