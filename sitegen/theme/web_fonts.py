"""The typefaces of each kind that a spec can ask for. All are variable in weight, and under the Open Font License."""

from pathlib import Path

import fontpkg

from shoptwin.specgen.shop_spec_model import TypefaceCategory

BODY_FAMILIES: dict[TypefaceCategory, tuple[str, ...]] = {
    "sans": ("Public Sans", "Inter", "Work Sans"),
    "geometric": ("DM Sans", "Jost", "Outfit"),
    "rounded": ("Nunito",),
    "serif": ("Lora",),
    "slab": ("Bitter", "Roboto Slab"),
}
HEADING_FAMILIES: dict[TypefaceCategory, tuple[str, ...]] = {
    "sans": (*BODY_FAMILIES["sans"], "Archivo"),
    "geometric": (*BODY_FAMILIES["geometric"], "Montserrat"),
    "rounded": ("Nunito", "Fredoka", "Quicksand"),
    "serif": ("Lora", "Playfair Display", "Fraunces"),
    "slab": BODY_FAMILIES["slab"],
}


def resolve_font_family(kind: TypefaceCategory, chosen: str | None) -> str:
    """The chosen family if it is of this kind, or else the kind's first."""
    if chosen is not None and chosen in HEADING_FAMILIES[kind]:
        return chosen
    return HEADING_FAMILIES[kind][0]


def css_font_stack(kind: TypefaceCategory, name: str) -> str:
    """The value of `font-family`: the family, then a generic fallback."""
    fallback = "serif" if kind in ("serif", "slab") else "sans-serif"
    return f'"{name}", {fallback}'


def font_face(name: str) -> str:
    """The CSS rule that loads a family from the theme."""
    return f'@font-face {{ font-family: "{name}"; src: url("fonts/{_stem(name)}.ttf"); font-weight: 100 900; }}\n'


def font_files(name: str) -> dict[str, Path]:
    """A family's installed font and licence, by the path that each gets in a theme."""
    font = Path(fontpkg.path(name))
    licence = font.parent.parent / "LICENSE"
    target = f"assets/fonts/{_stem(name)}"
    return {f"{target}.ttf": font, f"{target}-licence.txt": licence}


def _stem(name: str) -> str:
    return name.lower().replace(" ", "-")
