"""Collects an import's warnings by cause, so that a thousand bad rows make one line."""

from collections import Counter

_MAX_EXAMPLES = 5
_MAX_QUOTED_CHARACTERS = 40


class ImportWarnings:
    """The warnings of one import. Each cause keeps its first few examples, and counts the rest."""

    def __init__(self) -> None:
        self._examples: dict[str, list[str]] = {}
        self._counts: Counter[str] = Counter()

    def add(self, cause: str, place: str = "", value: str = "") -> None:
        """Record a warning. `place` is such as "row 12", and `value` is the cell that caused it."""
        examples = self._examples.setdefault(cause, [])
        example = f"{place} ({quote_for_message(value)})" if value else place
        if place and example not in examples:
            self._counts[cause] += 1
            if len(examples) < _MAX_EXAMPLES:
                examples.append(example)

    def lines(self) -> tuple[str, ...]:
        """One line for each cause, in the order in which the causes first occurred."""
        lines = []
        for cause, examples in self._examples.items():
            line = cause
            if examples:
                line += f": {', '.join(examples)}"
            if not_shown := self._counts[cause] - len(examples):
                line += f" and {not_shown:,} more"
            lines.append(line)
        return tuple(lines)


def quote_for_message(value: str) -> str:
    """Text from the file, shortened, quoted and escaped so that it is safe to print."""
    if len(value) > _MAX_QUOTED_CHARACTERS:
        value = value[:_MAX_QUOTED_CHARACTERS] + "…"
    return repr(value)
