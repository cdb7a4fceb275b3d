"""Text made fit for a sentence or a file."""

from collections.abc import Sequence


def joined(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def storable(text: str, most: int | None = 20_000) -> str:
    """Cut to `most` characters. Half of a surrogate pair cannot be stored, and becomes a question mark."""
    return text[:most].encode(errors="replace").decode()


def error_text(error: BaseException) -> str:
    return storable(f"{type(error).__name__}: {error}")
