"""The options for an assistant that `chat` and `lifelong` share."""

from collections.abc import Iterable


def parts_left_out(without: Iterable[str]) -> tuple[str, ...]:
    """The values of `--without`, sorted and without repeats, so that an assistant has one name and one identity."""
    return tuple(sorted(set(without)))
