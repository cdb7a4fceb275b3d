"""The templates from which the shopper's messages are made, and the loading of a user's own."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random

from pydantic import Field

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_yaml

DEFAULT_PHRASINGS_FILE = Path(__file__).with_name("phrasings.yaml")
_PLACEHOLDER = re.compile(r"\{(\w*)\}")
_EQUIVALENT_PLACEHOLDERS = {"a_noun": "noun"}


class ShopperPhrasingTemplates(FrozenRecord):
    """A file of phrasings. Each name has a list of templates, with placeholders such as `{noun}`."""

    version: int = 1
    phrases: dict[str, list[str]] = Field(default_factory=dict)
    sentences: dict[str, list[str]] = Field(default_factory=dict)

    def phrase(self, name: str, rng: Random, **values: str) -> str:
        """Draw one of the phrases with this name, such as "under {value}", and fill it in."""
        return _fill(rng.choice(self.phrases[name]), values)

    def sentence(self, name: str, rng: Random, **values: str) -> str:
        """Draw one of the sentences with this name, and fill it in."""
        return _fill(rng.choice(self.sentences[name]), values)


@cache
def default_phrasings(path: Path = DEFAULT_PHRASINGS_FILE) -> ShopperPhrasingTemplates:
    """A file of phrasings that comes with Shoptwin. It is read once, and not checked."""
    return read_yaml(path, ShopperPhrasingTemplates)


def load_phrasings(path: Path | None) -> ShopperPhrasingTemplates:
    """The built-in phrasings, with those in a user's file in place of the ones of the same names."""
    defaults = default_phrasings()
    if path is None:
        return defaults
    custom = read_yaml(path, ShopperPhrasingTemplates)
    if not (custom.phrases or custom.sentences):
        raise InputError(f"{path} has neither phrases nor sentences")
    _check_templates(f"{path}: phrases", custom.phrases, defaults.phrases)
    _check_templates(f"{path}: sentences", custom.sentences, defaults.sentences)
    return ShopperPhrasingTemplates(
        phrases=defaults.phrases | custom.phrases, sentences=defaults.sentences | custom.sentences
    )


def _check_templates(location: str, custom: dict[str, list[str]], defaults: dict[str, list[str]]) -> None:
    """A template must have the placeholders that all the built-in ones of its name have, or it would drop a wish."""
    for name, templates in custom.items():
        if name not in defaults:
            raise InputError(f"{location}.{name} is unknown; the names are {', '.join(defaults)}")
        if not templates:
            raise InputError(f"{location}.{name} is empty")
        default_placeholders = [_placeholders(template) for template in defaults[name]]
        required = set.intersection(*default_placeholders)
        allowed = set.union(*default_placeholders)
        for template in templates:
            if not required <= _placeholders(template) <= allowed:
                wanted = ", ".join(f"{{{placeholder}}}" for placeholder in sorted(required)) or "nothing"
                raise InputError(f"{location}.{name}: {template[:200]!r} must have {wanted} in braces, and no more")


def _placeholders(template: str) -> set[str]:
    return {_EQUIVALENT_PLACEHOLDERS.get(name, name) for name in _PLACEHOLDER.findall(template)}


def _fill(template: str, values: Mapping[str, str]) -> str:
    """Fill a template in one pass, so that braces in a product's own words are not taken for a placeholder."""
    if values.get("phrase") == "":
        # The space or comma before an empty phrase goes with it.
        template = re.sub(r",? ?\{phrase\}", "", template)
    return _PLACEHOLDER.sub(lambda match: values[match[1]], template)
