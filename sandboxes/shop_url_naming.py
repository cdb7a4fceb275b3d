"""`theme/addresses.json`: what a shop calls its pages and parameters.

Routes, templates and events all use the standard names. Only what a shopper sees is in the shop's own.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args
from urllib.parse import urlencode

from pydantic import Field, StringConstraints, model_validator

from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.specgen.shop_spec_model import InformationPageTopic, ListingFilterKind, ListingSortOrder

URL_SCHEME_FILE = "addresses.json"
StandardUrlFolder = Literal[
    "collections", "products", "pages", "search", "cart", "checkout", "orders", "account", "wishlist"
]
StandardQueryParameter = Literal["q", "sort", "page", "min_price", "max_price"]
UrlPathSegment = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,40}$")]
QueryParameterName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][\w.-]{0,40}$")]

_DOCUMENT_FOLDERS = ("collections", "products", "pages")
"""The folders whose pages get the scheme's `ending`."""
_RESERVED_FOLDERS = ("assets", "media", "start", "preferences", "newsletter", "chat", "gateway")


class _ShopUrlTranslationTables(NamedTuple):
    """Tables from the standard names to the shop's own, or back. A name that is missing stays as it is."""

    folders: Mapping[str, str]
    topics: Mapping[str, str]
    parameters: Mapping[str, str]
    orders: Mapping[str, str]

    def path(self, path: str) -> str:
        """The path with its folder translated, and also its topic if it is that of an information page."""
        if "/" not in path:
            path = f"/{path}"
        start, folder, *rest = path.split("/")
        translated = self.folders.get(folder, folder)
        if rest and "pages" in (folder, translated):
            rest[0] = self.topics.get(rest[0], rest[0])
        return "/".join([start, translated, *rest])


class ShopUrlScheme(FrozenRecord):
    """A shop's own names for the standard folders, topics, query parameters and sort orders."""

    version: int = 1
    folders: dict[StandardUrlFolder, UrlPathSegment] = Field(default_factory=dict)
    everything: UrlPathSegment | None = None
    """The name of the listing of all products, if it is not the collections' folder itself."""
    ending: Literal["", "/", ".html"] = ""
    """What ends the address of a collection, a product or an information page."""
    topics: dict[InformationPageTopic, UrlPathSegment] = Field(default_factory=dict)
    parameters: dict[ListingFilterKind | StandardQueryParameter, QueryParameterName] = Field(default_factory=dict)
    orders: dict[ListingSortOrder, QueryParameterName] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_names_are_distinct(self) -> Self:
        parameters = (*get_args(ListingFilterKind), *get_args(StandardQueryParameter))
        _check_distinct(self._to_own.folders, get_args(StandardUrlFolder), (*_RESERVED_FOLDERS, self.everything))
        _check_distinct(self._to_own.topics, get_args(InformationPageTopic))
        _check_distinct(self._to_own.parameters, parameters, reserved=("next",))
        _check_distinct(self._to_own.orders, get_args(ListingSortOrder))
        return self

    def path(self, standard: str) -> str:
        """The shop's own path for a standard one, such as "/shop/mug.html" for "/products/mug"."""
        if standard == "/collections" and self.everything:
            return f"/{self.everything}"
        path = self._to_own.path(standard)
        if _is_document(standard):
            path += self.ending
        return path

    def standard_path(self, path: str) -> str | None:
        """The standard path for one of the shop's own. None if the shop has no such address, even if others do."""
        without_ending = path.removesuffix(self.ending)
        for candidate in ("/collections", self._to_standard.path(without_ending), self._to_standard.path(path)):
            if self.path(candidate) == path:
                return candidate
        return None

    def products_linked(self, html: str, root: str) -> list[str]:
        """The handles of the products that a page links to. `root` is the path that the shop is served under."""
        start, _, end = self.path("/products/HANDLE").partition("HANDLE")
        # A product's path up to its query, fragment or closing quote, as in /shop/mug.html". The group is the handle.
        link = rf"{re.escape(root + start)}([^/?#\"'\s]+?){re.escape(end)}[?#\"']"
        return list(dict.fromkeys(re.findall(link, html)))

    def parameter(self, standard: str) -> str:
        """The shop's own name for a standard query parameter."""
        return self._to_own.parameters.get(standard, standard)

    def order(self, standard: str) -> str:
        """The shop's own name for a standard sort order."""
        return self._to_own.orders.get(standard, standard)

    def query(self, standard: Mapping[str, object]) -> str:
        """The shop's own query string for standard parameters. A list or a tuple repeats its parameter."""
        pairs = []
        for name, values in standard.items():
            if not isinstance(values, list | tuple):
                values = [values]
            for value in values:
                if name == "sort":
                    value = self.order(str(value))
                pairs.append((self.parameter(name), value))
        return urlencode(pairs)

    def standard_query(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        """A request's parameters by their standard names. One that the shop calls something else is dropped."""
        standard_pairs = []
        for own_name, value in pairs:
            name = self._to_standard.parameters.get(own_name, own_name)
            if self.parameter(name) != own_name:
                continue
            if name == "sort":
                value = self._standard_order(value)
            standard_pairs.append((name, value))
        return standard_pairs

    def _standard_order(self, own: str) -> str:
        """The standard name of a sort order. Empty for one that the shop calls something else."""
        order = self._to_standard.orders.get(own, own)
        return order if self.order(order) == own else ""

    @cached_property
    def _to_own(self) -> _ShopUrlTranslationTables:
        tables: tuple[Mapping[Any, str], ...] = (self.folders, self.topics, self.parameters, self.orders)
        return _ShopUrlTranslationTables(*tables)

    @cached_property
    def _to_standard(self) -> _ShopUrlTranslationTables:
        return _ShopUrlTranslationTables(*map(_inverted, self._to_own))


def _is_document(standard: str) -> bool:
    """Whether a standard path is that of one collection, product or information page."""
    parts = standard.split("/")
    return len(parts) == 3 and parts[1] in _DOCUMENT_FOLDERS


def _inverted(table: Mapping[str, str]) -> dict[str, str]:
    return {own: standard for standard, own in table.items()}


def _check_distinct(
    table: Mapping[str, str], standard_names: Iterable[str], reserved: Iterable[str | None] = ()
) -> None:
    """Raise if two of the standard names get the same name in the shop, or one gets a reserved name."""
    own_names = [table.get(name, name) for name in standard_names]
    for name, count in Counter([*own_names, *reserved]).items():
        if count > 1:
            raise ValueError(f"two things are called {name!r}")
