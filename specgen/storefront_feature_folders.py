"""Finds the storefront features that each have a folder in `sitegen/features/`.

A folder's name is the feature's key in a spec. The files are read by path, because the spec's model is imported
before `sitegen` and also where no shop is built.
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_yaml

FEATURES_FOLDER = Path(str(files("shoptwin"))) / "sitegen" / "features"
FEATURE_FILE = "feature.yaml"
_FEATURE_NAME = re.compile(r"[a-z][a-z0-9_]*")


class StorefrontFeatureDescription(FrozenRecord):
    """The contents of a feature's `feature.yaml`."""

    title: str
    """What the design manual calls it, such as "a chat bubble"."""
    description: str
    """One sentence, which becomes the comment above its key in `spec.yaml`."""


@dataclass(frozen=True)
class StorefrontFeatureFolder:
    """A storefront feature whose description, markup, styles, script and checks are in one folder."""

    name: str
    path: Path
    title: str
    description: str


@cache
def feature_folders(parent: Path = FEATURES_FOLDER) -> tuple[StorefrontFeatureFolder, ...]:
    """Every feature that has a folder, in the order of their names."""
    features = []
    for path in sorted(parent.iterdir()):
        if path.is_dir() and _has_source_files(path):
            features.append(_read_feature(path))
    return tuple(features)


def _has_source_files(folder: Path) -> bool:
    """False for `__pycache__`, and for a removed feature of which only the `__pycache__` is left."""
    if folder.name.startswith(("_", ".")):
        return False
    return any(path.is_file() for path in folder.iterdir())


def _read_feature(folder: Path) -> StorefrontFeatureFolder:
    if not _FEATURE_NAME.fullmatch(folder.name):
        raise InputError(f"{folder}: a feature's name must be in lower case with underscores, such as chat_bubble")
    text = read_yaml(folder / FEATURE_FILE, StorefrontFeatureDescription)
    return StorefrontFeatureFolder(folder.name, folder, text.title, text.description)
