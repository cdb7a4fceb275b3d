"""What a command returns: the values that `--json` prints, and the lines that a person reads."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

OPTIONAL_KEY = {"optional": True}
"""The metadata of a field that `--json` leaves out when it is None."""


@dataclass(frozen=True, kw_only=True)
class CliCommandResult:
    """The base of every result. A subclass has one field for each `--json` key, and `str` gives the command's text."""

    failed: bool = False
    """Whether the command would exit with 1: the work ran, and found a failure."""
    lines: Sequence[str] = field(default=(), repr=False)
    """What was written or found, in sentences."""
    next_steps: Sequence[str] = field(default=(), repr=False)
    """The commands to run next."""

    def to_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        data = {}
        for each in fields(self):
            value = getattr(self, each.name)
            is_left_out = value is None and each.metadata == OPTIONAL_KEY
            if each.name not in CliCommandResult.__annotations__ and not is_left_out:
                data[each.name] = to_jsonable_python(value)
        return data

    def __str__(self) -> str:
        return "\n".join(self.lines)


@dataclass(frozen=True)
class UntypedCommandResult(CliCommandResult):
    """The result of a command that has no public function, so that its values need no fields."""

    data: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        """The object that `--json` prints. Paths and decimals become text when it is written."""
        return self.data


def shell_command(*words: object) -> str:
    """A `shoptwin` command as it can be pasted into a shell."""
    return shlex.join(["shoptwin", *map(str, words)])


def open_in_browser_step(page: Path) -> str:
    """The next step after a page is written."""
    return f"open {page.resolve().as_uri()} in a browser"


def unrecognised_lines(count: int, total: int) -> list[str]:
    """What to say of products that are of no known type."""
    if not count:
        return []
    verb = "was" if count == 1 else "were"
    return [f"{count:,} of the {total:,} products {verb} not recognised as a known type."]


def real_products_lines(path: Path, redistributable: bool | None) -> list[str]:
    """What to say of a shop with a merchant's goods, or of anything made from it. None means that it is not known."""
    if redistributable is False:
        return [f"{path} holds real products, and is not for redistribution."]
    return []
