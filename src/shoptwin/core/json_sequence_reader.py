"""Reads JSON values that follow one another in a text, as people and web pages write them.

The values may be one to a line, indented, or parted by other text. For Shoptwin's own files, see `stored_formats`.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_BLANKS_AND_COMMAS = re.compile(r"[\s,\ufeff]*")
# People and models write raw line breaks inside strings, which strict JSON does not allow.
_LENIENT_DECODER = json.JSONDecoder(strict=False)


class JsonValueOnLine(NamedTuple):
    """A value, and the number of the line on which it starts, from 1."""

    line: int
    value: Any


class InvalidJsonValueError(ValueError):
    """The value that starts on `line` cannot be read. `reason` is the decoder's own error."""

    def __init__(self, line: int, reason: ValueError | RecursionError) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason


def iter_json_values(
    text: str, *, gap: re.Pattern[str] = _BLANKS_AND_COMMAS, decoder: json.JSONDecoder = _LENIENT_DECODER
) -> Iterator[JsonValueOnLine]:
    """Each value of the text in turn. `gap` matches what is skipped before and between values."""
    line = 1
    previous_start = 0
    position = 0
    while True:
        skipped = gap.match(text, position)
        start = skipped.end() if skipped else position
        if start >= len(text):
            return
        line += text.count("\n", previous_start, start)
        previous_start = start
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InvalidJsonValueError(line, error) from error
        yield JsonValueOnLine(line, value)
