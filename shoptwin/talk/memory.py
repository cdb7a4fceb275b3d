"""What is remembered of a customer between conversations. They can see, correct and delete all of it."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError, ValidationInfo, field_validator

from shopcore.errors import InputError
from shopcore.formats import Record, read_json
from shopcore.outputs import write_whole
from shoptwin.talk.constraints import PRICE, Constraint, Op, quantity_of

MAX_ENTRIES = 2_000
SEARCH, CHOICE, RETURNED = "search", "choice", "product"
"""The keys of entries that are no wishes: that goods were looked for, which were chosen, and which were sent back."""
_SOURCES = {"customer": "from you", "order": "from an order", "shop": "from the shop"}
Scope = Literal["purchase", "room", "person", "lasting"]
Text = Annotated[str, StringConstraints(max_length=500)]


class Note(Record):
    key: Text
    """What it is about, such as colour."""
    op: Op = "is"
    value: Text
    must: bool = True
    """False for a preference."""
    goods: Text = ""
    """The kind of goods that it holds for. Empty for all."""
    scope: Scope
    of: Text = ""
    """Which purchase, room or person."""
    source: Literal["customer", "order", "shop"]
    reason: Text = ""
    """The customer's own. Empty if they gave none."""

    @field_validator("value")
    @classmethod
    def _comparable(cls, value: str, known: ValidationInfo) -> str:
        if known.data.get("key", "").endswith(PRICE) and not re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value):
            raise ValueError("a price is a plain number, such as 40 or 39.99")
        if known.data.get("op") in ("at_most", "at_least", "above", "below") and not quantity_of(value):
            raise ValueError("a limit is a number or a measure, such as 35 cm")
        return value


class Entry(Note):
    id: int = Field(ge=1)
    on: date

    @property
    def constraint(self) -> Constraint:
        return Constraint(key=self.key, op=self.op, value=self.value)

    def __str__(self) -> str:
        what = f"{(self.goods or 'any goods').capitalize()}: {self._fact}{'' if self.must else ', if possible'}"
        reason = f"; reason: {self.reason}" if self.reason else ""
        return f"{self.id}. {what} ({self._reach}; {_SOURCES[self.source]}, {self.on}{reason})"

    @property
    def _fact(self) -> str:
        if self.key == SEARCH:
            return "you began a search"
        if self.key == CHOICE:
            return f"you chose the item with SKU {self.value}"
        if (self.key, self.op) == (RETURNED, "not"):
            return f"leave out {self.value}, which you sent back"
        verb = self.op if self.op in ("is", "has", "lacks") else f"is {self.op.replace('_', ' ')}"
        return f"{self.key} {verb} {self.value}" if self.value else self.key

    @property
    def _reach(self) -> str:
        if self.scope == "lasting":
            return "always"
        if self.scope != "purchase":
            return f"for the {self.of}" if self.of else f"for one {self.scope}"
        # A purchase is mostly named after its goods and its day, which the line has already.
        name = self.of.removeprefix(self.goods).removesuffix(f", {self.on}").strip(", ")
        return f"for one purchase, {name}" if name else "for one purchase"


class _File(Record):
    version: int = 1
    entries: tuple[Entry, ...] = Field(max_length=MAX_ENTRIES)
    last_id: int = 0


class Memory:
    def __init__(self, entries: Iterable[Entry] = (), last_id: int = 0) -> None:
        self._entries = {entry.id: entry for entry in entries}
        self._last_id = max((last_id, *self._entries))

    @classmethod
    def open(cls, path: str | Path) -> "Memory":
        stored = read_json(Path(path), _File)
        if len({entry.id for entry in stored.entries}) < len(stored.entries):
            raise InputError(f"{path} has two entries with one id")
        return cls(stored.entries, stored.last_id)

    def save(self, path: str | Path) -> None:
        write_whole(Path(path), _File(entries=self.entries, last_id=self._last_id).model_dump_json(indent=1) + "\n")

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries.values())

    def copy(self) -> "Memory":
        return Memory(self.entries, self._last_id)

    def add(self, note: Note, on: date) -> Entry:
        if len(self._entries) >= MAX_ENTRIES:
            raise InputError(f"a memory holds at most {MAX_ENTRIES:,} entries; delete some")
        self._last_id += 1
        self._entries[self._last_id] = Entry(**dict(note), id=self._last_id, on=on)
        return self._entries[self._last_id]

    def correct(self, entry: int, **changes: object) -> Entry:
        """What the customer has corrected has the customer for its source."""
        fields = dict(self._entry(entry)) | changes | {"id": entry, "source": "customer"}
        try:
            self._entries[entry] = Entry.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}") from error
        return self._entries[entry]

    def delete(self, entry: int) -> None:
        del self._entries[self._entry(entry).id]

    def _entry(self, entry: int) -> Entry:
        if entry not in self._entries:
            raise InputError(f"the memory has no entry {entry}")
        return self._entries[entry]
