"""Pairs each JSON value in a user's logs or labels with the location that an error message names."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shoptwin.core.errors import InputError
from shoptwin.core.json_sequence_reader import InvalidJsonValueError, iter_json_values


def values_with_locations(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    """Each value of the file's text, after its location, such as "logs.jsonl, line 3"."""
    try:
        for line, value in iter_json_values(text):
            yield f"{path}, line {line}", value
    except InvalidJsonValueError as error:
        raise InputError(f"{path}, line {error.line} is not valid JSON: {error.reason}") from error
