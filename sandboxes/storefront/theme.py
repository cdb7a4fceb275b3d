"""Rendering a shop's own templates, which may be a stranger's. They get values, never the shop or its folder."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from babel import Locale
from babel.dates import format_skeleton
from jinja2 import FunctionLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from sandboxes.catalog.facets import label
from sandboxes.catalog.records import Product
from sandboxes.commerce.shipping import countries
from sandboxes.shop import Shop

Url = Callable[..., str]
_KEPT_BYTES = 24 * 2**20
_LOOK_EVERY_S = 1
_OF_EVERY_MODEL = frozenset(dir(BaseModel))


@lru_cache(maxsize=256)
def urls_under(root: str) -> Url:
    """Links follow whatever host, port and path the shop is served under."""

    def url(path: str, query: Mapping[str, object] | None = None) -> str:
        return root + path + (f"?{urlencode(query, doseq=True)}" if query else "")

    return url


class _Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._safe: set[tuple[type, str]] = set()

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The answer depends only on the type and the name, and asking Jinja each time is a fifth of a page's cost."""
        if (type(obj), attr) in self._safe:
            return True
        # Every pydantic model has methods that read files and unpickle.
        if (attr in _OF_EVERY_MODEL and isinstance(obj, BaseModel)) or not super().is_safe_attribute(obj, attr, value):
            return False
        self._safe.add((type(obj), attr))
        return True


class Kept:
    """The HTML that was used most lately, for all the shops of a server."""

    def __init__(self) -> None:
        self._entries: OrderedDict[Hashable, tuple[Markup, object]] = OrderedDict()
        self._size = 0

    def get(self, key: Hashable, make: Callable[[], str], held: object = None) -> Markup:
        """`held` is kept alive with it, for a key that holds an object's id."""
        if (found := self._entries.pop(key, None)) is None:
            found = Markup(make()), held
            self._size += len(found[0]) + 10_000 * (held is not None)
        self._entries[key] = found
        while self._size > _KEPT_BYTES and len(self._entries) > 1:
            html, other = self._entries.popitem(last=False)[1]
            self._size -= len(html) + 10_000 * (other is not None)
        return found[0]


class Theme:
    def __init__(self, shop: Shop, kept: Kept) -> None:
        self._folder, self._kept = (shop.folder / "theme" / "templates").resolve(), kept
        self._edition: object = None
        self._stamps: list[tuple[Path, int]] = []
        self._looked_at = 0.0
        locale, english = shop.spec.market.locale, Locale("en")

        def weekday(day: date) -> str:
            return format_skeleton("MMMEd", datetime(day.year, day.month, day.day), locale=locale)

        self._environment = _Sandbox(
            loader=FunctionLoader(self._source),
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(
            money=shop.money,
            amount=shop.amount,
            day=shop.day,
            weekday=weekday,
            label=lambda key: label(key, locale),
            country=lambda code: english.territories.get(code, code),
            percent=lambda number: f"{number.normalize():f}%",
            collections=shop.named,
        )
        self._environment.globals.update(
            shop.spec.model_dump(include={"market", "features", "layout", "policies"}),
            shop=shop.identity.model_dump(),
            topics=shop.topics,
            countries=countries(shop),
            children_of=shop.catalog.children,
        )

    def render(self, name: str, root: str, context: Callable[[], Mapping[str, object]], key: Hashable = None) -> str:
        """With a `key`, which must stand for all that is in the context, the page is made once."""
        self._notice_edits()

        def make() -> str:
            return self._render(f"{name}.html", root, context())

        return make() if key is None else self._kept.get((self._edition, name, root, key), make)

    def _render(self, name: str, root: str, context: Mapping[str, object]) -> str:
        def piece(name: str, product: Product | None = None) -> Markup:
            """A piece sees nothing of the episode, so what is made for one serves them all."""
            key = self._edition, name, root, id(product)
            return self._kept.get(key, lambda: self._render(f"pieces/{name}.html", root, {"product": product}), product)

        return self._environment.get_template(name).render(context, url=urls_under(root), piece=piece)

    def _source(self, name: str) -> str | None:
        path = (self._folder / name).resolve()
        return path.read_text(encoding="utf-8") if path.is_relative_to(self._folder) and path.is_file() else None

    def _notice_edits(self) -> None:
        if time.monotonic() - self._looked_at < _LOOK_EVERY_S and self._edition:
            return
        self._looked_at = time.monotonic()
        stamps = sorted((path, path.lstat().st_mtime_ns) for path in self._folder.rglob("*.html"))
        if stamps != self._stamps or not self._edition:
            self._stamps, self._edition = stamps, object()
            if self._environment.cache is not None:
                self._environment.cache.clear()
