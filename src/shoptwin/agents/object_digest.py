"""A digest of a Python object's code and values, which is the same in every process.

A pickle's bytes will not do: they hold file names, line numbers, random ids of classes, and sets in hash order.
"""

import dis
import hashlib
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from random import Random
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle
import numpy as np

CACHED_FUNCTION_TYPE: type[Any] = type(cache(len))
"""The type of what `functools.cache` and `lru_cache` return."""

_SCALAR_TYPES = (type(None), type(...), bool, int, float, complex, str, bytes)
_RANDOM_GENERATOR_TYPES = (Random, np.random.Generator, np.random.RandomState)
_HEAP_TYPE_FLAG = 1 << 9
"""Set in `__flags__` of every class that a `class` statement made."""
_BOOKKEEPING_ATTRIBUTES = ("__dict__", "__weakref__", "__slotnames__", "__signature__", "_abc_impl", "__pydantic_")
"""Prefixes of the class attributes in which Python and pydantic keep caches and addresses."""
_PICKLE_PROTOCOL = 4


class ObjectDigester:
    """Digests an object and all that pickling would send with it.

    What can be imported counts by its name alone, and its module is noted in `modules`. The state of a random
    generator is left out, because an unseeded one differs in every process.
    """

    def __init__(self) -> None:
        self.modules: set[str] = set()
        """The modules that the object imports or takes something from."""
        self.trail: list[str] = []
        """The variables through which the present value was reached. After an error, they lead to its cause."""
        self._visited: dict[int, tuple[int, object]] = {}
        """By `id`: the number of the visit, and the object, which is held so that no other gets its `id`."""

    def digest(self, value: object) -> str:
        """The value's SHA-256 in hex. A value that cannot be pickled raises what `pickle` would."""
        sha = hashlib.sha256(type(value).__name__.encode())
        for part in self._parts(value):
            sha.update(b"\n" + part.encode())
        return sha.hexdigest()

    def _parts(self, value: Any) -> Iterable[str]:
        """The strings that a value's digest is made of, which depend on the kind of value."""
        kind = type(value)
        if kind is bytes:
            return [hashlib.sha256(value).hexdigest()]
        if kind in _SCALAR_TYPES:
            return [repr(value)]
        if kind is tuple:
            return map(self.digest, value)
        if kind in (set, frozenset):
            return self._set_parts(value)
        if isinstance(value, _RANDOM_GENERATOR_TYPES):
            return []
        if isinstance(value, ModuleType):
            self.modules.add(value.__name__)
            return [value.__name__]
        if name := importable_name(value):
            self.modules.add(value.__module__)
            return [name]
        if isinstance(value, type) and not value.__flags__ & _HEAP_TYPE_FLAG:
            return [value.__qualname__]
        if kind is CodeType:
            return self._code_parts(value)

        # All the rest may refer to themselves.
        if id(value) in self._visited:
            return [f"visit {self._visited[id(value)][0]}"]
        self._visited[id(value)] = (len(self._visited), value)
        if kind is list:
            return map(self.digest, value)
        if kind is dict:
            return self._named_parts(value.items())
        if kind is FunctionType:
            return self._function_parts(value)
        if isinstance(value, type):
            return self._class_parts(value)
        return map(self.digest, _state_of(value))

    def _set_parts(self, members: Iterable[object]) -> list[str]:
        """The sorted digests of a set's members. Each starts from the same visits, so their order has no effect."""
        visited = self._visited
        digests = []
        for member in members:
            self._visited = dict(visited)
            digests.append(self.digest(member))
        self._visited = visited
        return sorted(digests)

    def _named_parts(self, items: Iterable[tuple[object, object]]) -> Iterator[str]:
        for name, value in items:
            yield self.digest(name)
            self.trail.append(str(name))
            yield self.digest(value)
            self.trail.pop()

    def _code_parts(self, code: CodeType) -> Iterator[str]:
        self.modules.update(_operands(code, "IMPORT_NAME"))
        arguments = (code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags)
        names = (code.co_name, code.co_names, code.co_varnames, code.co_freevars, code.co_cellvars)
        yield self.digest((code.co_code, code.co_exceptiontable, code.co_consts, arguments, names))

    def _function_parts(self, function: FunctionType) -> Iterator[str]:
        code = function.__code__
        yield self.digest((code, function.__defaults__, function.__kwdefaults__, vars(function)))
        used_globals = sorted(_operands(code, "LOAD_GLOBAL") & function.__globals__.keys())
        yield from self._named_parts((name, function.__globals__[name]) for name in used_globals)
        closure = map(_cell_contents, function.__closure__ or ())
        yield from self._named_parts(zip(code.co_freevars, closure, strict=True))

    def _class_parts(self, cls: type) -> Iterator[str]:
        yield self.digest((cls.__qualname__, cls.__bases__))
        attributes = {name: value for name, value in vars(cls).items() if not name.startswith(_BOOKKEEPING_ATTRIBUTES)}
        # Python adds an empty `__annotations__` when it is first read.
        attributes.setdefault("__annotations__", {})
        attributes["pydantic fields"] = vars(cls).get("__pydantic_fields__")
        # A dataclass with no docstring is given its signature as one, and that may show an address.
        if str(cls.__doc__).startswith(f"{cls.__name__}("):
            attributes.pop("__doc__", None)
        yield from self._named_parts(sorted(attributes.items()))


def importable_name(value: Any) -> str | None:
    """A function's or class's name as `module:attribute`, if that gives this very object outside `__main__`."""
    if not issubclass(type(value), (FunctionType, type, CACHED_FUNCTION_TYPE)):
        return None
    if value.__module__ == "__main__":
        return None
    name = f"{value.__module__}:{value.__qualname__}"
    found: object = sys.modules.get(value.__module__)
    for part in value.__qualname__.split("."):
        found = getattr(found, part, None)
    return name if found is value else None


def _state_of(value: Any) -> list[object]:
    """What an instance is rebuilt from when it is unpickled."""
    if isinstance(value, Enum):
        return [type(value), value.name, value.value]
    if isinstance(value, CACHED_FUNCTION_TYPE):
        return [value.__wrapped__]
    reducer = cloudpickle.Pickler.dispatch_table.get(type(value))
    reduced = reducer(value) if reducer else value.__reduce_ex__(_PICKLE_PROTOCOL)
    if isinstance(reduced, str):
        return [reduced]
    state: list[object] = []
    for part in reduced:
        # The items of a subclass of list or dict come as an iterator.
        state.append(list(part) if isinstance(part, Iterator) else part)
    return state


def _operands(code: CodeType, operation: str) -> set[str]:
    """The names that the code, and the code nested in it, gives to one bytecode operation."""
    names = {instruction.argval for instruction in dis.get_instructions(code) if instruction.opname == operation}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= _operands(constant, operation)
    return names


def _cell_contents(cell: CellType) -> object:
    """The value of a closure's variable, or None if it has none yet."""
    try:
        return cell.cell_contents
    except ValueError:
        return None
