"""Repairs a theme without a model, from its files and the verifier's findings. A person's edits are kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.colours import readable_shade
from shoptwin.core.versioned_record_io import read_text
from shoptwin.sitegen.theme.theme_composer import THEME_STAGES, ThemeStage, compose_theme_files
from shoptwin.sitegen.theme.theme_css_variables import (
    BACKGROUND_TOKENS,
    TOKENS_FILE,
    colours_in,
    tokens_css,
    with_colours,
)
from shoptwin.sitegen.theme.theme_style import ThemeStyle, read_style
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding
from shoptwin.specgen.shop_spec_model import Spec

_MIN_CONTRAST = 4.5
_CONTRAST_MARGIN = 0.2
_MIN_CONTRAST_TO_KEEP_WHITE_TEXT = 2.5
"""Below this, the background would have to darken so much that the text is changed instead."""
_WHITE = "#ffffff"
_CROWDING_FINDINGS = ("overlap", "overflow", "off_screen")
_SHRINK_TO_FIT = (
    "min-width: 0; max-width: 100%; flex-wrap: wrap; flex-shrink: 1; white-space: normal; overflow-wrap: anywhere"
)
_DECLARATIONS_BY_FINDING = {
    "overflow": _SHRINK_TO_FIT,
    "off_screen": _SHRINK_TO_FIT,
    "menu_overflow": "flex-wrap: wrap; row-gap: 0",
    "clipped_text": "height: auto; max-height: none; overflow: visible; white-space: normal",
    "distorted_picture": "object-fit: cover",
}


def repair_theme_by_rules(
    theme: Path, spec: Spec, findings: Sequence[ShopVerificationFinding], stage: str
) -> list[str]:
    """Rearrange a crowded header, restore missing files and add CSS. Gives a description of each change.

    `stage` is the last that has been built.
    """
    if not findings:
        return []
    old_style = read_style(theme)
    new_style, changes = _with_roomier_header(old_style, findings)
    built_stages = THEME_STAGES
    if stage in THEME_STAGES:
        built_stages = THEME_STAGES[: THEME_STAGES.index(stage) + 1]
    changes += recompose_theme(theme, spec, old_style, new_style, built_stages)

    old_css = read_text(theme / TOKENS_FILE)
    css = old_css
    for finding in findings:
        if finding.check != "visual":
            continue
        if new_style != old_style and finding.evidence["region"] == "header" and not _is_about_contrast(finding):
            # The new header may well not have this fault.
            continue
        css, css_changes = _repair_css(css, finding)
        changes += css_changes
    if css != old_css:
        write_atomically(theme / TOKENS_FILE, css)
    return changes


def recompose_theme(
    theme: Path, spec: Spec, old_style: ThemeStyle, new_style: ThemeStyle, built_stages: Sequence[ThemeStage]
) -> list[str]:
    """Write the files that are missing, and those that the new style changes unless someone has edited them.

    Gives a description of each file that was restored or was left alone.
    """
    old_files = compose_theme_files(spec, old_style, built_stages)
    new_files = old_files
    if new_style != old_style:
        new_files = compose_theme_files(spec, new_style, built_stages)
    changes = []
    for path, text in new_files.items():
        file = theme / path
        if not file.exists():
            if path in old_files:
                changes.append(f"wrote {path} again")
            write_atomically(file, text)
        elif text != old_files.get(path):
            is_edited = read_text(file) != old_files.get(path)
            # The JSON files must always agree with the style.
            if is_edited and not path.endswith(".json"):
                changes.append(f"left {path} as it was edited")
            else:
                write_atomically(file, text)
    if not (theme / TOKENS_FILE).exists():
        write_atomically(theme / TOKENS_FILE, tokens_css(spec, new_style))
        changes.append(f"wrote {TOKENS_FILE} again")
    return changes


def _with_roomier_header(
    style: ThemeStyle, findings: Sequence[ShopVerificationFinding]
) -> tuple[ThemeStyle, list[str]]:
    """The style with at most one change to its header that the findings call for, and a description of that."""
    if style.header == "inline" and any(finding.name == "menu_overflow" for finding in findings):
        return style.model_copy(update={"header": "stacked"}), ["gave the menu a row of its own"]
    if any(finding.name in _CROWDING_FINDINGS and finding.evidence["region"] == "header" for finding in findings):
        if style.tools != "icons":
            change = "made room in the header: its links show only their icons"
            return style.model_copy(update={"tools": "icons"}), [change]
        if style.header == "inline":
            change = "made room in the header: the menu has a row of its own"
            return style.model_copy(update={"header": "stacked"}), [change]
    return style, []


def _is_about_contrast(finding: ShopVerificationFinding) -> bool:
    return "ratio" in finding.evidence


def _repair_css(css: str, finding: ShopVerificationFinding) -> tuple[str, list[str]]:
    """The tokens' style sheet with a colour changed or a rule added, and a description of that if anything was."""
    evidence: dict[str, Any] = finding.evidence
    declarations = _DECLARATIONS_BY_FINDING.get(finding.name)
    if _is_about_contrast(finding):
        contrast = max(_MIN_CONTRAST, evidence["needed"]) + _CONTRAST_MARGIN
        if evidence["token"] in colours_in(css):
            return _repair_colour_token(css, evidence, contrast)
        declarations = f"color: {readable_shade(evidence['colour'], evidence['ground'], contrast)}"
    if declarations is None:
        return css, []
    important_declarations = f"{declarations};".replace(";", " !important;")
    rule = f"{evidence['selector']} {{ {important_declarations} }}"
    if evidence["width"] == "phone":
        rule = f"@media (width <= 800px) {{ {rule} }}"
    if rule in css:
        return css, []
    return f"{css}{rule}\n", [f"added a rule against {finding.name}: {rule}"]


def _repair_colour_token(css: str, evidence: dict[str, Any], contrast: float) -> tuple[str, list[str]]:
    """Change the text's token, or its background's, to the nearest shade that has this contrast."""
    colours = colours_in(css)
    token = evidence["token"]
    # "on-accent" is the colour of text on "accent".
    background_token = token.removeprefix("on-")
    has_own_background = background_token != token
    is_white_on_token = has_own_background and background_token in colours and colours[token] == _WHITE
    if is_white_on_token and evidence["ratio"] >= _MIN_CONTRAST_TO_KEEP_WHITE_TEXT:
        token = background_token
        shade = readable_shade(colours[token], _WHITE, contrast)
    else:
        backgrounds = [colours[name] for name in BACKGROUND_TOKENS if name in colours]
        # Ordinary text may appear on any of the page's backgrounds, and other text only where it was found.
        if has_own_background or evidence["ground"] not in backgrounds:
            backgrounds = [evidence["ground"]]
        shade = colours[token]
        for background in backgrounds:
            shade = readable_shade(shade, background, contrast)
    changes = []
    if shade != colours[token]:
        changes.append(f"changed --{token} from {colours[token]} to {shade}")
    return with_colours(css, {token: shade}), changes
