"""Reads the YAML data files that ship with Shoptwin."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

PRESETS_FOLDER = Path(__file__).parent


def read_bundled_yaml(name: str, folder: Path = PRESETS_FOLDER) -> Any:
    """The content of `NAME.yaml` in the folder. It is not validated, so this is not for files that a user gives."""
    return YAML(typ="safe").load((folder / f"{name}.yaml").read_text(encoding="utf-8"))


def split_on_pipes(text: str) -> tuple[str, ...]:
    """The items of a list written as `one | two | three`, which needs no quotes around commas."""
    return tuple(item.strip() for item in text.split("|") if item.strip())
