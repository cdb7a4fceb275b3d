"""Writing `theme/`: the templates and scripts, the spec's design tokens, and its typefaces."""

import shutil
from html import escape
from pathlib import Path

import fontpkg

from sandboxes.identity import Identity
from shopcore.colours import contrast, ink_for, mix, readable
from specgen.model import Spec, Typeface

_FAMILIES: dict[Typeface, tuple[str, str]] = {
    "sans": ("Inter", "sans-serif"),
    "geometric": ("DM Sans", "sans-serif"),
    "rounded": ("Nunito", "sans-serif"),
    "serif": ("Lora", "serif"),
    "slab": ("Bitter", "serif"),
}


def write_theme(folder: Path, spec: Spec, identity: Identity) -> None:
    for part in ("templates", "assets"):
        shutil.copytree(Path(__file__).parent / part, folder / part, copy_function=shutil.copyfile)
    assets, design = folder / "assets", spec.design
    faces = [_add_font(assets, face) for face in sorted({design.heading_font, design.body_font})]
    tokens = "".join(f"  --{name}: {value};\n" for name, value in _tokens(spec).items())
    (assets / "tokens.css").write_text("".join(faces) + f":root {{\n{tokens}}}\n", encoding="utf-8")
    (assets / "icon.svg").write_text(_icon(identity.name[0], design.accent), encoding="utf-8")


def family_of(face: Typeface) -> str:
    return _FAMILIES[face][0]


def _tokens(spec: Spec) -> dict[str, object]:
    design = spec.design
    text = readable(design.text, design.background, 8)
    surface = mix(design.background, text, 0.045)
    # A button must stand out from the page, and its label from the button.
    accent = readable(design.accent, design.background, 1.6)
    if contrast(accent, "#ffffff") >= 3 and ink_for(design.background) != "#ffffff":
        accent = readable(accent, "#ffffff")
    return {
        "background": design.background,
        "surface": surface,
        "text": text,
        "muted": readable(mix(text, design.background, 0.35), surface),
        "line": mix(design.background, text, 0.14),
        "accent": accent,
        "on-accent": ink_for(accent),
        "link": readable(accent, surface),
        "sale": readable("#b3261e", surface),
        "header": design.header,
        "on-header": readable(text, design.header, 8),
        "heading-font": '"{}", {}'.format(*_FAMILIES[design.heading_font]),
        "body-font": '"{}", {}'.format(*_FAMILIES[design.body_font]),
        "font-size": f"{design.font_size_px}px",
        "corner": f"{design.corner_px}px",
        "gap": f"{design.gap_px}px",
        "page-width": f"{design.page_width_px}px",
        "picture-ratio": design.picture_ratio,
        "columns": spec.layout.columns,
    }


def _add_font(assets: Path, face: Typeface) -> str:
    family = family_of(face)
    source = Path(fontpkg.path(family))
    (assets / "fonts").mkdir(exist_ok=True)
    shutil.copyfile(source, assets / "fonts" / f"{face}.ttf")
    shutil.copyfile(source.parent.parent / "LICENSE", assets / "fonts" / f"{face}-licence.txt")
    return f'@font-face {{ font-family: "{family}"; src: url("fonts/{face}.ttf"); font-weight: 100 900; }}\n'


def _icon(letter: str, colour: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="7" fill="{colour}"/>'
        f'<text x="16" y="23" font-size="20" font-weight="700" text-anchor="middle" fill="{ink_for(colour)}">'
        f"{escape(letter)}</text></svg>\n"
    )
