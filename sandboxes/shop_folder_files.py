"""The files that a shop consists of. Anything else in its folder is never exported or sent anywhere."""

import os
import re
from pathlib import Path

from shoptwin.core.output_folders import files_in

SPEC_FILE = "spec.yaml"
IDENTITY_FILE = "shop.json"
CATALOG_FILE = "catalog.db"
BUILD_FILE = "build.json"
VERIFICATION_FILE = "verification.json"
NOTICE_FILE = "NOT-FOR-REDISTRIBUTION.txt"
"""Written into each shop, run and archive that holds a merchant's real goods."""
REDISTRIBUTION_NOTICE = (
    "This holds a merchant's real products. Their names, descriptions and pictures belong to their owners.\n"
    "Do not share it, nor anything made from it, without their leave.\n"
)
_TOP_FILES = (SPEC_FILE, IDENTITY_FILE, CATALOG_FILE, BUILD_FILE, VERIFICATION_FILE, NOTICE_FILE)
_BUILT_PICTURE = re.compile(
    r"""
    media/logo\.png
    | media/(banners|collections)/[0-9a-f]{16}\.jpg
    | media/photos/[0-9a-f]{20}\.jpg
    | media/products/[0-9]+-(front|detail|scene)-[0-9a-f]{6}\.jpg
    | screenshots/(home|not_found|collection|product|cart|search|information|checkout)(-phone)?\.jpg
    | screenshots/findings/[0-9a-f]{10}\.jpg
    """,
    re.VERBOSE,
)
# A path inside `theme/`, such as "templates/parts/header.html". Hidden files and folders do not match.
_THEME_FILE = re.compile(
    r"""
    (addresses|style)\.json
    | translations/[\w-]+\.json
    | templates/([^./][^/]*/)*[^./][^/]*\.(html|jinja|j2|svg)
    | assets/([^./][^/]*/)*[^./][^/]*(\.(css|m?js|svg|png|jpe?g|gif|webp|avif|ico|[ot]tf|woff2?)|-licence\.txt)
    """,
    re.VERBOSE,
)
# The file that marks another command's output, such as "assets/old-run/run.json". The group is its folder.
_OTHER_OUTPUT_MARKER = re.compile(r"([^/]+/.+/)(survey|run|comparison|lifelong|package)\.json")
_THEME_TEXT_SUFFIXES = (".html", ".jinja", ".j2", ".css", ".js", ".mjs")


def is_built_file(name: str) -> bool:
    """Whether `build` or the server writes a file of this path inside a shop. The theme's are not counted."""
    return name in _TOP_FILES or bool(_BUILT_PICTURE.fullmatch(name))


def theme_files(shop: Path) -> list[Path]:
    """The templates, style sheets, scripts, pictures and typefaces of the theme, also those that a user added."""
    theme = shop / "theme"
    names = files_in(theme)
    # A survey, a run or a package that was put into a folder of its own there is no part of the theme.
    other_outputs = tuple(match[1] for match in map(_OTHER_OUTPUT_MARKER.fullmatch, names) if match)
    return sorted(theme / name for name in names if _THEME_FILE.fullmatch(name) and not name.startswith(other_outputs))


def shop_files(shop: Path) -> list[str]:
    """All of a shop's files, by their paths inside it. One that a user added to `media/` counts if the shop uses it."""
    theme = theme_files(shop)
    text_files = [path for path in theme if path.suffix in _THEME_TEXT_SUFFIXES]
    text = b"\n".join(path.read_bytes() for path in (shop / IDENTITY_FILE, *text_files))
    names = [path.relative_to(shop).as_posix() for path in theme]
    for name in files_in(shop):
        if is_built_file(name) or _is_referenced_media(name, text):
            names.append(name)
    return names


def _is_referenced_media(name: str, text: bytes) -> bool:
    """Whether the text refers to a file in `media/`, as in media/team.jpg or "team.jpg"."""
    if not name.startswith("media/"):
        return False
    escaped = re.escape(os.fsencode(name.removeprefix("media/")))
    return bool(re.search(rb"""(media/|["'])%s\b""" % escaped, text))
