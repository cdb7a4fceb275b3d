"""`theme/addresses.json`: what a shop calls its pages and parameters.

Routes, templates and events all use the standard names. Only what a shopper sees is in the shop's own.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self, get_args
from urllib.parse import urlencode

from pydantic import Field, StringConstraints, model_validator

from shopcore.formats import Record
from specgen.model import FilterKind, SortOrder, Topic

SCHEME_FILE = "addresses.json"
Folder = Literal["collections", "products", "pages", "search", "cart", "checkout", "orders", "account", "wishlist"]
Parameter = Literal["q", "sort", "page", "min_price", "max_price"]
Segment = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,40}$")]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][\w.-]{0,40}$")]

_DOCUMENTS = ("collections", "products", "pages")
_RESERVED = ("assets", "media", "start", "preferences", "newsletter", "chat", "gateway")


class Scheme(Record):
    version: int = 1
    folders: dict[Folder, Segment] = Field(default_factory=dict)
    everything: Segment | None = None
    """The listing of all products, if it is not the collections' folder itself."""
    ending: Literal["", "/", ".html"] = ""
    """Of the address of a collection, a product or an information page."""
    topics: dict[Topic, Segment] = Field(default_factory=dict)
    parameters: dict[FilterKind | Parameter, Name] = Field(default_factory=dict)
    orders: dict[SortOrder, Name] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _unambiguous(self) -> Self:
        standard = (
            get_args(Folder),
            get_args(Topic),
            (*get_args(FilterKind), *get_args(Parameter)),
            get_args(SortOrder),
        )
        for table, names, taken in zip(
            self._outward, standard, ((*_RESERVED, self.everything), (), ("next",), ()), strict=True
        ):
            counts = Counter([*(table.get(name, name) for name in names), *taken])
            if shared := next((name for name, count in counts.items() if count > 1), None):
                raise ValueError(f"two things are called {shared!r}")
        return self

    def path(self, standard: str) -> str:
        if standard == "/collections" and self.everything:
            return f"/{self.everything}"
        return self._renamed(standard, *self._outward[:2]) + self.ending * _is_document(standard)

    def standard_path(self, path: str) -> str | None:
        """None if the shop has no such address, even though another shop would."""
        bare = path.removesuffix(self.ending)
        guesses = ("/collections", self._renamed(bare, *self._inward[:2]), self._renamed(path, *self._inward[:2]))
        return next((guess for guess in guesses if self.path(guess) == path), None)

    def parameter(self, standard: str) -> str:
        return self._outward[2].get(standard, standard)

    def order(self, standard: str) -> str:
        return self._outward[3].get(standard, standard)

    def query(self, standard: Mapping[str, object]) -> str:
        pairs = (
            (self.parameter(name), self.order(str(value)) if name == "sort" else value)
            for name, values in standard.items()
            for value in (values if isinstance(values, list | tuple) else [values])
        )
        return urlencode(list(pairs))

    def standard_query(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        """Without the parameters that the shop calls something else."""
        found = []
        for sent, value in pairs:
            if self.parameter(name := self._inward[2].get(sent, sent)) == sent:
                order = self._inward[3].get(value, value)
                found.append((name, value if name != "sort" else order if self.order(order) == value else ""))
        return found

    def _renamed(self, path: str, folders: Mapping[str, str], topics: Mapping[str, str]) -> str:
        start, folder, *rest = path.split("/") if "/" in path else ("", path)
        if rest and "pages" in (folder, folders.get(folder)):
            rest[0] = topics.get(rest[0], rest[0])
        return "/".join([start, folders.get(folder, folder), *rest])

    @cached_property
    def _outward(self) -> tuple[dict[str, str], ...]:
        tables = (self.folders.items(), self.topics.items(), self.parameters.items(), self.orders.items())
        return tuple({str(name): own for name, own in table} for table in tables)

    @cached_property
    def _inward(self) -> tuple[dict[str, str], ...]:
        return tuple({own: name for name, own in table.items()} for table in self._outward)


def _is_document(standard: str) -> bool:
    parts = standard.split("/")
    return len(parts) == 3 and parts[1] in _DOCUMENTS
