"""Collects the wording that Shoptwin itself puts into specs, shops, tasks and reports.

The leak scan needs it, since a word that every twin has does not identify a store.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import fontpkg
from ruamel.yaml import YAML

from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import RunSettings
from shoptwin.sandboxes.shop_identity import InventedShopIdentity
from shoptwin.sandboxes.shop_url_naming import ShopUrlScheme
from shoptwin.sitegen.presets.preset_files import split_on_pipes
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.verification.shop_verification_checks import SHOP_CHECKS
from shoptwin.sitegen.verification.verification_report import ShopVerificationReport
from shoptwin.specgen.leak_detection.leak_scan_exempt_wording import LeakScanOwnWordingIndex
from shoptwin.specgen.shop_spec_file import SPEC_FILE_HEADING
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.taskgen.task_families import TASK_FAMILIES
from shoptwin.taskgen.task_model import ShoppingTask

_FORMATS = (
    Spec,
    InventedShopIdentity,
    ThemeStyle,
    ShopUrlScheme,
    ShopVerificationReport,
    ShoppingTask,
    RunSettings,
    EpisodeTrace,
)
_SYNONYM_KEYS = ("also", "words")
"""Keys of the presets that list what stores call a type or a group. A shop shows one only if its spec does."""
_NEVER_SHOWN_KEYS = (*_SYNONYM_KEYS, "hints")


class _YamlOrJsonTextField(NamedTuple):
    """A text in a YAML or JSON document, and the key that it stands under."""

    key: str
    text: str


@cache
def collect_own_wording() -> LeakScanOwnWordingIndex:
    """Index the words of the presets, templates, stored formats and messages."""
    preset_entries: list[_YamlOrJsonTextField] = []
    for path in _package_files("shoptwin.sitegen.presets", "**/*.yaml"):
        preset_entries += _yaml_entries(path)
    return LeakScanOwnWordingIndex.from_texts(
        presets=[entry.text for entry in preset_entries if entry.key not in _NEVER_SHOWN_KEYS],
        templates=[*_template_texts(), *_format_words(), *_message_phrases()],
        accepted=[entry.text for entry in preset_entries if entry.key in _SYNONYM_KEYS],
    )


def _template_texts() -> Iterator[str]:
    """The names and contents of the files that themes and reports are made from."""
    for path in _package_files("shoptwin.sitegen.theme", "*.yaml"):
        for entry in _yaml_entries(path):
            yield entry.text
    paths = _package_files("shoptwin.sitegen.theme", "patterns/**/*.*")
    paths += _package_files("shoptwin.sitegen.features", "*/*.html", "*/*.css", "*/*.js", "*/*.yaml")
    paths += _package_files("shoptwin.evaluation.report", "*.jinja", "*.css")
    # A theme carries the licences of its typefaces.
    for family in fontpkg.families():
        paths += Path(fontpkg.path(family)).parents[1].glob("LICENSE")
    for path in paths:
        yield path.stem
        yield path.read_text(encoding="utf-8")


def _format_words() -> Iterator[str]:
    """The keys, choices and defaults of the stored formats, and the comments of a spec."""
    yield SPEC_FILE_HEADING
    yield from TASK_FAMILIES
    for check in SHOP_CHECKS:
        yield check.name
    for model in _FORMATS:
        schema = model.model_json_schema()
        for record in (schema, *schema.get("$defs", {}).values()):
            for name, field in record.get("properties", {}).items():
                yield name
                yield from _choices_and_defaults(field)
                if model is Spec:
                    yield from field.get("description", "").splitlines()


def _choices_and_defaults(schema: Any) -> Iterator[str]:
    if isinstance(schema, list):
        for inner in schema:
            yield from _choices_and_defaults(inner)
    elif isinstance(schema, dict):
        for key, inner in schema.items():
            if key in ("enum", "const", "default"):
                yield from (entry.text for entry in _nested_texts(inner, key))
            else:
                yield from _choices_and_defaults(inner)


def _message_phrases() -> Iterator[str]:
    """The comma-separated phrases of wording.txt, which lists what the code writes with no template."""
    for line in Path(__file__).with_name("wording.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            yield from re.findall(r"[^,]+", line)


def _yaml_entries(path: Path) -> Iterator[_YamlOrJsonTextField]:
    """Each key and each item of a YAML file. A text such as "mug | cup" gives two."""
    data = YAML(typ="safe").load(path.read_text(encoding="utf-8"))
    for key, text in _nested_texts(data, ""):
        for item in split_on_pipes(text):
            yield _YamlOrJsonTextField(key, item)


def _nested_texts(value: Any, key: str) -> Iterator[_YamlOrJsonTextField]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield _YamlOrJsonTextField(key, str(name))
            yield from _nested_texts(inner, str(name))
    elif isinstance(value, list):
        for inner in value:
            yield from _nested_texts(inner, key)
    elif isinstance(value, str):
        yield _YamlOrJsonTextField(key, value)


def _package_files(package: str, *patterns: str) -> list[Path]:
    folder = Path(str(files(package)))
    paths: list[Path] = []
    for pattern in patterns:
        paths += folder.glob(pattern)
    return sorted(paths)
