"""The HTML that was used most lately, for all the shops of a server."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from markupsafe import Markup

_MAX_BYTES = 24 * 2**20
_HELD_BYTES = 10_000
"""What a product that is kept alive with its HTML counts for."""


class HtmlCache:
    """It is bounded by size, where `lru_cache` can only count entries."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, tuple[Markup, object]] = OrderedDict()
        self._size = 0

    def get(self, key: Hashable, make: Callable[[], str], held: object = None) -> Markup:
        """`held` is kept alive with it, for a key that holds an object's id."""
        if (found := self._entries.pop(key, None)) is None:
            found = Markup(make()), held
            self._size += _size_of(*found)
        self._entries[key] = found
        while self._size > _MAX_BYTES and len(self._entries) > 1:
            _, oldest = self._entries.popitem(last=False)
            self._size -= _size_of(*oldest)
        return found[0]


def _size_of(html: Markup, held: object) -> int:
    return len(html) + (0 if held is None else _HELD_BYTES)
