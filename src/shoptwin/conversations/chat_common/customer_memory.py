"""What is remembered of a customer between conversations. They can see, correct and delete all of it."""

import fcntl
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError, ValidationInfo, field_validator

from shoptwin.conversations.chat_common.product_constraints import (
    PRICE,
    ConstraintOperator,
    ProductConstraint,
    parse_base_quantity,
)
from shoptwin.core.atomic_files import create_folder_with_rollback, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.versioned_record_io import FrozenRecord, read_json

MAX_MEMORY_ENTRIES = 2_000

# The keys of entries that record an event, and not a requirement.
SEARCH_ENTRY_KEY = "search"
"""The customer began a search. The value is the room that it is for."""
CHOICE_ENTRY_KEY = "choice"
"""The customer chose an item. The value is its SKU."""
RETURNED_ENTRY_KEY = "product"
"""The customer sent an item back. The value is its SKU or its product's id."""

_PLAIN_PRICE = re.compile(r"[0-9]{1,12}(\.[0-9]+)?")
_MEMORY_FULL = f"a memory holds at most {MAX_MEMORY_ENTRIES:,} entries; delete some"
_SOURCE_LABELS = {"customer": "from you", "order": "from an order", "shop": "from the shop"}
MemoryEntryScope = Literal["purchase", "room", "person", "lasting"]
MemoryEntryText = Annotated[str, StringConstraints(max_length=500)]


class MemoryFileError(InputError):
    """A shared memory's file cannot be read or written. It is reported to the user, not to the assistant."""


class Note(FrozenRecord):
    """Something to remember about a customer, such as "colour is blue"."""

    # Assistants see the docstrings of these fields, in the schema of the `remember` tool.
    key: MemoryEntryText
    """What it is about, such as colour."""
    op: ConstraintOperator = "is"
    """How the value applies, such as `is`, `not` or `at_most`."""
    value: MemoryEntryText
    """The value, such as blue."""
    must: bool = True
    """False for a preference."""
    goods: MemoryEntryText = ""
    """The kind of goods that it holds for. Empty for all."""
    scope: MemoryEntryScope
    """What it holds for: one purchase, a room, a person, or always."""
    of: MemoryEntryText = ""
    """Which purchase, room or person."""
    source: Literal["customer", "order", "shop"]
    """Who said so."""
    reason: MemoryEntryText = ""
    """The customer's own. Empty if they gave none."""

    @field_validator("value")
    @classmethod
    def _check_comparable(cls, value: str, context: ValidationInfo) -> str:
        if context.data.get("key", "").endswith(PRICE) and not _PLAIN_PRICE.fullmatch(value):
            raise ValueError("a price is a plain number, such as 40 or 39.99")
        if context.data.get("op") in ("at_most", "at_least", "above", "below") and not parse_base_quantity(value):
            raise ValueError("a limit is a number or a measure, such as 35 cm")
        return value


class Entry(Note):
    """A note that is stored in a memory."""

    id: int = Field(ge=1)
    """Its number, which is never given twice."""
    on: date
    """The day on which it was stored."""

    @property
    def constraint(self) -> ProductConstraint:
        """What it requires of a product."""
        return ProductConstraint(key=self.key, op=self.op, value=self.value)

    def __str__(self) -> str:
        subject = (self.goods or "any goods").capitalize()
        fact = self._fact_text
        if not self.must:
            fact += ", if possible"
        details = f"{self._scope_text}; {_SOURCE_LABELS[self.source]}, {self.on}"
        if self.reason:
            details += f"; reason: {self.reason}"
        return f"{self.id}. {subject}: {fact} ({details})"

    @property
    def _fact_text(self) -> str:
        if self.key == SEARCH_ENTRY_KEY:
            return "you began a search"
        if self.key == CHOICE_ENTRY_KEY:
            return f"you chose the item with SKU {self.value}"
        if (self.key, self.op) == (RETURNED_ENTRY_KEY, "not"):
            return f"leave out {self.value}, which you sent back"
        if not self.value:
            return self.key
        if self.op in ("is", "has", "lacks"):
            return f"{self.key} {self.op} {self.value}"
        return f"{self.key} is {self.op.replace('_', ' ')} {self.value}"

    @property
    def _scope_text(self) -> str:
        if self.scope == "lasting":
            return "always"
        if self.scope != "purchase":
            return f"for the {self.of}" if self.of else f"for one {self.scope}"
        # A purchase is mostly named after its goods and its day, which the line has already.
        name = self.of.removeprefix(self.goods).removesuffix(f", {self.on}").strip(", ")
        return f"for one purchase, {name}" if name else "for one purchase"


class _CustomerMemoryFile(FrozenRecord):
    """The stored form of a memory."""

    version: int = 1
    entries: tuple[Entry, ...] = Field(max_length=MAX_MEMORY_ENTRIES)
    last_id: int = 0
    """The highest id ever given out, which may belong to a deleted entry."""


@dataclass(frozen=True)
class _CustomerMemoryFileSnapshot:
    """The file that a memory was last read from or saved to, and the entries that it held then."""

    file: Path
    entries: dict[int, Entry]


class Memory:
    """What is remembered about one customer. `Memory()` is empty, and changes stay in this process until `save`."""

    def __init__(self, entries: Iterable[Entry] = (), last_id: int = 0) -> None:
        self._entries = {entry.id: entry for entry in entries}
        self._last_id = max((last_id, *self._entries))
        self._snapshot: _CustomerMemoryFileSnapshot | None = None

    @classmethod
    def open(cls, path: str | Path) -> "Memory":
        """Read a memory file."""
        stored = read_json(Path(path), _CustomerMemoryFile, encoding=None)
        if len({entry.id for entry in stored.entries}) < len(stored.entries):
            raise InputError(f"{path} has two entries with one id")
        memory = cls(stored.entries, stored.last_id)
        memory._snapshot = _CustomerMemoryFileSnapshot(Path(path).resolve(), dict(memory._entries))
        return memory

    def save(self, path: str | Path) -> None:
        """Write the memory to a file.

        If it came from that file, changes that other programs have saved since are kept. Any other file is replaced.
        """
        file = Path(path).resolve()
        with _locked(file):
            if self._snapshot and self._snapshot.file == file and file.exists():
                self._merge(Memory.open(file), self._snapshot.entries)
            self._write(file)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """All the entries, oldest first."""
        return tuple(self._entries.values())

    def copy(self) -> "Memory":
        """A memory with the same entries, which is tied to no file."""
        return Memory(self.entries, self._last_id)

    def add(self, note: Note, on: date) -> Entry:
        """Store a note under the next id."""
        if len(self._entries) >= MAX_MEMORY_ENTRIES:
            raise InputError(_MEMORY_FULL)
        self._last_id += 1
        self._entries[self._last_id] = Entry(**dict(note), id=self._last_id, on=on)
        return self._entries[self._last_id]

    def correct(self, entry: int, **changes: object) -> Entry:
        """Change fields of the entry with this id. Its source becomes the customer."""
        changes |= {"id": entry, "source": "customer"}
        self._entries[entry] = _with_changes(self._entry(entry), changes)
        return self._entries[entry]

    def delete(self, entry: int) -> None:
        """Remove the entry with this id."""
        del self._entries[self._entry(entry).id]

    def _entry(self, entry: int) -> Entry:
        if entry not in self._entries:
            raise InputError(f"the memory has no entry {entry}")
        return self._entries[entry]

    def _merge(self, theirs: "Memory", base: dict[int, Entry]) -> None:
        """Three-way merge: take `theirs`, and redo what changed here since `base`. A deletion wins over an edit."""
        merged = {entry_id: entry for entry_id, entry in theirs._entries.items() if entry_id not in base}
        last_id = theirs._last_id
        for entry_id, entry in self._entries.items():
            if entry_id not in base:
                # A new entry keeps its id unless the other side has given that out.
                last_id = max(entry_id, last_id + 1)
                merged[last_id] = entry.model_copy(update={"id": last_id})
            elif entry_id in theirs._entries:
                changes = {name: value for name, value in entry if value != getattr(base[entry_id], name)}
                merged[entry_id] = _with_changes(theirs._entries[entry_id], changes)
        if len(merged) > MAX_MEMORY_ENTRIES:
            raise InputError(_MEMORY_FULL)
        self._entries = dict(sorted(merged.items()))
        self._last_id = max(last_id, self._last_id)

    def _write(self, file: Path) -> None:
        stored = _CustomerMemoryFile(entries=self.entries, last_id=self._last_id)
        write_atomically(file, stored.model_dump_json(indent=1) + "\n")
        self._snapshot = _CustomerMemoryFileSnapshot(file, dict(self._entries))


class FileBackedCustomerMemory(Memory):
    """A memory that is always what its file holds: each read is from the file, and each change is written at once."""

    def __init__(self, path: Path) -> None:
        """The file need not exist: it is created when the first entry is added."""
        super().__init__()
        self._file = path.resolve()
        self._read()

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The entries that the file holds now, oldest first."""
        return self._read().entries

    def copy(self) -> Memory:
        """A memory with the file's current entries, whose changes do not reach the file."""
        return self._read().copy()

    def save(self, path: str | Path) -> None:
        """Write the file's current entries to `path`."""
        self._read().save(path)

    def add(self, note: Note, on: date) -> Entry:
        """Store a note in the file, under the next id."""
        with self._editing() as memory:
            return memory.add(note, on)

    def correct(self, entry: int, **changes: object) -> Entry:
        """Change fields of an entry in the file. Its source becomes the customer."""
        with self._editing() as memory:
            return memory.correct(entry, **changes)

    def delete(self, entry: int) -> None:
        """Remove the entry with this id from the file."""
        with self._editing() as memory:
            memory.delete(entry)

    def _read(self) -> Memory:
        """Read the file. If it was deleted or replaced, ids still go on from the last one seen."""
        try:
            memory = Memory.open(self._file) if self._file.exists() else Memory()
        except InputError as error:
            raise MemoryFileError(str(error)) from error
        self._last_id = max(memory._last_id, self._last_id)
        memory._last_id = self._last_id
        return memory

    @contextmanager
    def _editing(self) -> Iterator[Memory]:
        """Lock the file and read it, then write back what the caller has changed."""
        with _locked(self._file):
            memory = self._read()
            yield memory
            try:
                memory._write(self._file)
            except InputError as error:
                raise MemoryFileError(str(error)) from error
            self._last_id = memory._last_id


def _with_changes(entry: Entry, changes: dict[str, object]) -> Entry:
    try:
        return Entry.model_validate(dict(entry) | changes)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}") from error


@contextmanager
def _locked(file: Path) -> Iterator[None]:
    """Let one process at a time edit `file`. The lock is on a file beside it, since each write replaces `file`."""
    lock = file.with_name(f".{file.name}.lock")
    with create_folder_with_rollback(file.parent):
        while True:
            try:
                lock_file = lock.open("a")
            except OSError as error:
                raise MemoryFileError(f"cannot write {file}: {error.strerror}") from error
            with lock_file:
                fcntl.flock(lock_file, fcntl.LOCK_EX)
                # If the previous holder has removed the lock file, a lock on it is worthless: open a new one.
                if os.fstat(lock_file.fileno()).st_nlink:
                    try:
                        yield
                    finally:
                        lock.unlink()
                    return
