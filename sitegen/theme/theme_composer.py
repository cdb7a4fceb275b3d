"""Writes a shop's own `theme/` from the patterns, a spec and a style.

A pattern is a template that produces a template. Its `%%` lines and `[[ ]]` expressions are evaluated here, so that the
shop's files hold only what the shop has. Each pattern is in the folder of the stage that writes it.
"""

import json
import re
import shutil
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from html import escape
from pathlib import Path
from typing import Any, Literal, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from ruamel.yaml import YAML

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.shop_url_naming import URL_SCHEME_FILE
from shoptwin.sitegen.theme.footer_layout import footer_groups
from shoptwin.sitegen.theme.header_layout import menu_slot_count, menu_wraps
from shoptwin.sitegen.theme.markup_variation import (
    SWITCHER_LANGUAGES,
    CssClassRenamer,
    StorefrontUiText,
    draw_url_scheme,
)
from shoptwin.sitegen.theme.optional_page_parts import CARD_PARTS
from shoptwin.sitegen.theme.svg_icons import favicon_svg, icon_svg
from shoptwin.sitegen.theme.theme_css_variables import (
    TOKENS_FILE,
    cards_per_row,
    font_families,
    listing_columns,
    page_width_of,
    tokens_css,
)
from shoptwin.sitegen.theme.theme_feature_slots import enabled_feature_folders, slot_files
from shoptwin.sitegen.theme.theme_style import STYLE_FILE, ThemeStyle
from shoptwin.sitegen.theme.web_fonts import HEADING_FAMILIES, font_files
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.specgen.storefront_feature_folders import FEATURES_FOLDER

ThemeStage = Literal["shell", "collection", "product", "cart", "search", "information"]
THEME_STAGES: tuple[ThemeStage, ...] = get_args(ThemeStage)

_PATTERNS_FOLDER = Path(__file__).with_name("patterns")
_FEATURE_OF_TEMPLATE = {
    "search": "search",
    "newsletter": "newsletter",
    "wishlist": "wishlist",
    "review_form": "reviews",
    "stock_alert": "stock_alerts",
    "account": "login",
    "addresses": "login",
    "register": "login",
    "sign_in": "login",
}
"""The templates that are written only for a shop with a certain feature."""
_ICON_FILE = "assets/icon.svg"
_PLAIN_STYLE = ThemeStyle()
_ABOVE_A_LISTING_PX = 300
"""The height of the header, the toolbar and the margins of a collection's banner."""
_CARD_TEXT_PX = 280
"""The most height that a card takes below its picture."""
_SPACES_ON_A_BLANK_LINE = re.compile(r"\n[ ]+(?=\n)")


def write_theme(
    folder: Path,
    spec: Spec,
    shop_name: str,
    style: ThemeStyle = _PLAIN_STYLE,
    stages: tuple[ThemeStage, ...] = THEME_STAGES,
) -> None:
    """Write the files of these stages into a theme's folder."""
    files = compose_theme_files(spec, style, stages)
    if "shell" in stages:
        files[TOKENS_FILE] = tokens_css(spec, style)
        files[_ICON_FILE] = favicon_svg(shop_name[0], spec.design.accent)
        for family in font_families(spec, style):
            _copy_font(family, folder)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def compose_theme_files(spec: Spec, style: ThemeStyle, stages: Sequence[ThemeStage] = THEME_STAGES) -> dict[str, str]:
    """The text of each file of these stages, by its path inside `theme/`. Tokens, fonts and the icon are left out."""
    wording = StorefrontUiText(spec, style.dialect)
    context = _pattern_context(spec, style, wording)
    files = {}
    for path, stage in _patterns().items():
        if stage in stages and _is_wanted(Path(path), spec):
            template = _environment().get_template(f"{stage}/{path}")
            files[path] = _tidied_and_renamed(path, template.render(context), style.dialect)
    if spec.features.locale_switcher:
        for language, phrases in wording.translations().items():
            files[_translation_path(language)] = json.dumps(phrases, indent=2, ensure_ascii=False) + "\n"
    files[URL_SCHEME_FILE] = draw_url_scheme(spec, style.dialect).model_dump_json(indent=2) + "\n"
    files[STYLE_FILE] = style.model_dump_json(indent=2) + "\n"
    return {path: text for path, text in files.items() if text.strip() and theme_stage_of(path) in stages}


@cache
def all_theme_paths() -> frozenset[str]:
    """Every path inside `theme/` that `write_theme` writes for some spec."""
    paths = {*_patterns(), TOKENS_FILE, _ICON_FILE, URL_SCHEME_FILE, STYLE_FILE}
    for families in HEADING_FAMILIES.values():
        for family in families:
            paths.update(font_files(family))
    for language in SWITCHER_LANGUAGES:
        paths.add(_translation_path(language))
    return frozenset(paths)


def linked_topics(spec: Spec) -> list[str]:
    """The information pages that the footer links to."""
    return [topic for topic in spec.topics if topic != "offers" or spec.links_offers]


def theme_stage_of(path: str) -> ThemeStage:
    """The stage of a theme's file. A file that no pattern made is the shell's, since any page may use it."""
    return _patterns().get(path, "shell")


def _copy_font(family: str, folder: Path) -> None:
    for path, source in font_files(family).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / path)


# Fitting composes a theme hundreds of times, and few files differ from one time to the next.
@lru_cache(maxsize=256)
def _tidied_and_renamed(path: str, text: str, dialect: int) -> str:
    tidied = _SPACES_ON_A_BLANK_LINE.sub("", text).strip() + "\n"
    return CssClassRenamer(dialect).renamed(path, tidied)


def _translation_path(language: str) -> str:
    return f"translations/{language}.json"


def _is_wanted(path: Path, spec: Spec) -> bool:
    """Whether a shop with this spec needs the file."""
    if path.parent.name == "topics":
        return path.stem in spec.topics
    if path.suffix == ".html" and path.stem in _FEATURE_OF_TEMPLATE:
        return bool(getattr(spec.features, _FEATURE_OF_TEMPLATE[path.stem]))
    return True


def _pattern_context(spec: Spec, style: ThemeStyle, wording: StorefrontUiText) -> dict[str, Any]:
    """The names that a pattern can use."""
    is_translated = spec.features.locale_switcher

    def phrase_as_expression(key: str) -> str:
        literal = f'"{wording.phrases[key]}"'
        return f"_({literal})" if is_translated else literal

    def phrase_as_html(key: str) -> str:
        if is_translated:
            return "{{ " + phrase_as_expression(key) + " }}"
        return escape(wording.phrases[key])

    amounts = style.amounts()
    sort_orders = ["featured"]
    if spec.features.sort:
        sort_orders += spec.layout.sort_orders
    context = {
        "w": phrase_as_html,
        "q": phrase_as_expression,
        "icon": icon_svg,
        "spec": spec,
        "features": spec.features,
        "layout": spec.layout,
        "design": spec.design,
        "topics": spec.topics,
        "style": style.model_copy(update={"menu_slots": menu_slot_count(spec, style)}),
        "menu_wraps": menu_wraps(spec, style),
        "banner_px": _banner_px(spec),
        "row_px": _row_px(spec),
        "extras": amounts,
        "card_has": {name: amounts[f"card_{name}"] for name in CARD_PARTS},
        "teaser_has": {name: amounts[f"teaser_{name}"] for name in CARD_PARTS},
        "clauses": _clauses(),
        "linked_topics": linked_topics(spec),
        "across": cards_per_row(spec),
        "columns": listing_columns(spec),
        "orders": list(dict.fromkeys(sort_orders)),
        "footer": footer_groups(spec, amounts),
        "shipping_word": wording.shipping,
        "instant": style.instant_filters and spec.layout.filter_position == "sidebar",
    }
    return context | {"feature_parts": partial(_feature_parts, spec, context)}


def _feature_parts(spec: Spec, context: dict[str, Any], slot: str) -> list[str]:
    """What the shop's features put into a slot. Their files are patterns too."""
    parts = []
    for feature in enabled_feature_folders(spec):
        if slot not in slot_files(feature):
            continue
        try:
            template = _environment().get_template(f"{feature.name}/{slot}")
            parts.append(template.render(context).strip())
        except TemplateError as error:
            raise InputError(f"{feature.path / slot}: {error}") from error
    return parts


def _banner_px(spec: Spec) -> int:
    """The height of the picture that moves a listing as far down as the store's, or 0 if its title does that."""
    listing_top_px = spec.design.listing_top_px or 0
    return max(0, listing_top_px - _ABOVE_A_LISTING_PX)


def _row_px(spec: Spec) -> int:
    """The store's distance between rows, as far as our cards can fill it."""
    design = spec.design
    picture_px = 0.0
    if spec.layout.collection_layout == "grid":
        picture_px = page_width_of(design) / listing_columns(spec) / design.picture_ratio
    return min(design.row_px or 0, round(picture_px) + _CARD_TEXT_PX)


@cache
def _clauses() -> dict[str, dict[str, str]]:
    """The small print that fitting can add to information pages."""
    text = Path(__file__).with_name("clauses.yaml").read_text(encoding="utf-8")
    return dict(YAML(typ="safe").load(text))


@cache
def _patterns() -> dict[str, ThemeStage]:
    """The stage of each pattern, by the path inside `theme/` of the file that it produces."""
    stages = {}
    for stage in THEME_STAGES:
        folder = _PATTERNS_FOLDER / stage
        for path in sorted(folder.rglob("*.*")):
            stages[path.relative_to(folder).as_posix()] = stage
    return stages


@cache
def _environment() -> Environment:
    """Jinja with other delimiters, so that the usual ones pass through to the shop's templates."""
    return Environment(
        block_start_string="[%",
        block_end_string="%]",
        variable_start_string="[[",
        variable_end_string="]]",
        comment_start_string="[#",
        comment_end_string="#]",
        line_statement_prefix="%%",
        loader=FileSystemLoader([_PATTERNS_FOLDER, FEATURES_FOLDER], encoding="utf-8-sig"),
        undefined=StrictUndefined,
        auto_reload=False,
    )
