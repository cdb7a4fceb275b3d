"""The HTML that was used most lately, for all the shops of a server."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache
from markupsafe import Markup

_MAX_BYTES = 24 * 2**20
_HELD_BYTES = 10_000
"""What a product that is kept alive with its HTML counts for."""


class HtmlCache:
    def __init__(self) -> None:
        self._entries = LRUCache[Hashable, tuple[Markup, object]](_MAX_BYTES, _size_of)

    def get(self, key: Hashable, make: Callable[[], str], held: object = None) -> Markup:
        """`held` is kept alive with it, for a key that holds an object's id."""
        try:
            return self._entries[key][0]
        except KeyError:
            pass
        html = Markup(make())
        self._entries[key] = html, held
        return html


def _size_of(entry: tuple[Markup, object]) -> int:
    html, held = entry
    return min(_MAX_BYTES, len(html) + (0 if held is None else _HELD_BYTES))
