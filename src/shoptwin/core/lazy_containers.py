"""Lists and dicts whose values are made each time that they are read, so that they are never all in memory at once.

A task takes about 17 KB as objects and a trace 40 KB, which is too much to hold for every episode of a large run.
"""

import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar, overload

S = TypeVar("S")
V = TypeVar("V")


class LazyList(Sequence[V]):
    """A list of `load(source)` for each of the `sources`. It equals any list or tuple with the same values."""

    def __init__(self, sources: Sequence[S], load: Callable[[S], V]) -> None:
        self._sources: Sequence[Any] = sources
        self._load: Callable[[Any], V] = load

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[V]:
        return map(self._load, self._sources)

    @overload
    def __getitem__(self, index: int) -> V: ...
    @overload
    def __getitem__(self, index: slice) -> "LazyList[V]": ...
    def __getitem__(self, index: int | slice) -> "V | LazyList[V]":
        if isinstance(index, slice):
            return LazyList(self._sources[index], self._load)
        return self._load(self._sources[index])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LazyList | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(mine == theirs for mine, theirs in zip(self, other, strict=True))


class LazyDict(Mapping[str, V]):
    """A dict of `load(source)` for each value of `sources`, under the same key."""

    def __init__(self, sources: Mapping[str, S], load: Callable[[S], V]) -> None:
        self._sources: Mapping[str, Any] = sources
        self._load: Callable[[Any], V] = load

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __contains__(self, key: object) -> bool:
        return key in self._sources

    def __getitem__(self, key: str) -> V:
        return self._load(self._sources[key])


class CompressedList(LazyList[V]):
    """A list that keeps its values compressed, in about a tenth of the memory."""

    def __init__(self, values: Iterable[V] = ()) -> None:
        self._packed = [_pack(value) for value in values]
        super().__init__(self._packed, _unpack)

    def append(self, value: V) -> None:
        """Compress a value and add it at the end."""
        self._packed.append(_pack(value))


class _RecordWithId(Protocol):
    """Anything that has an `id`, such as a task."""

    @property
    def id(self) -> str:
        """Unique among the records that are indexed together."""


R = TypeVar("R", bound=_RecordWithId)


def index_by_id(records: Sequence[R]) -> Mapping[str, R]:
    """The records by their ids. It holds none of them itself, so a lazy list stays lazy."""
    indexes = {record.id: index for index, record in enumerate(records)}
    return LazyDict(indexes, records.__getitem__)


def _pack(value: object) -> bytes:
    """The value, pickled and compressed. The bytes never leave this process, which makes a pickle safe here."""
    return zlib.compress(pickle.dumps(value, pickle.HIGHEST_PROTOCOL), 1)


def _unpack(packed: bytes) -> Any:
    return pickle.loads(zlib.decompress(packed))
