"""Rendering a shop's own templates. They are not trusted, so they get values, and never the shop or its folder.

The names of the filters and globals here are used by the templates of stored shops, and must not change.
"""

import json
import os
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from traceback import extract_tb
from types import CodeType
from typing import Any

from babel import Locale
from babel.dates import format_date, format_skeleton
from jinja2 import FunctionLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from shoptwin.core.errors import InputError
from shoptwin.core.money import format_money, to_major_units
from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import read_text
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_facets import attribute_label
from shoptwin.sandboxes.catalog.product_listing_query import commonest_product_types
from shoptwin.sandboxes.commerce.shipping_rules import shipping_countries
from shoptwin.sandboxes.currencies_and_locales import (
    DEFAULT_LANGUAGE,
    CurrencyConverter,
    currency_converter,
    exchange_rates,
    offered_languages,
)
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.storefront.rendered_html_cache import RenderedHtmlCache

ShopUrlBuilder = Callable[..., str]
"""Makes a link from a standard path and optional parameters. Templates know it as `url`."""
_MAX_COMPILED_TEMPLATES = 2_000
_PYDANTIC_ATTRIBUTES = frozenset(dir(BaseModel))


@dataclass(frozen=True)
class StorefrontRenderSettings:
    """All that a cached piece of a page may know of the request."""

    root: str
    """The path that the shop is served under."""
    language: str | None = None
    currency: str | None = None


class _JinjaSandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox, which also hides Pydantic's methods, and remembers what it has allowed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._safe_attributes: set[tuple[type, str]] = set()

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Whether a template may read this attribute."""
        # The answer depends only on the type and the name, and asking Jinja each time is a fifth of a page's cost.
        if (type(obj), attr) in self._safe_attributes:
            return True
        # Every Pydantic model has methods that read files and unpickle.
        if attr in _PYDANTIC_ATTRIBUTES and isinstance(obj, BaseModel):
            return False
        if not super().is_safe_attribute(obj, attr, value):
            return False
        self._safe_attributes.add((type(obj), attr))
        return True


class _TemplateBytecodeCache(BytecodeCache):
    """Compiled templates for all the languages and servers of a process, so that an edit compiles only one."""

    def __init__(self) -> None:
        self._codes: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        """Give Jinja the code of a template with this name and source, if there is any."""
        bucket.code = self._codes.get(bucket.key + bucket.checksum)

    def dump_bytecode(self, bucket: Bucket) -> None:
        """Keep a template's code. A full cache is emptied first."""
        if len(self._codes) > _MAX_COMPILED_TEMPLATES:
            self._codes.clear()
        self._codes[bucket.key + bucket.checksum] = bucket.code


_BYTECODE_CACHE = _TemplateBytecodeCache()


def template_error_location(error: TemplateError) -> str:
    """Where an error is, such as " in cart.html, line 12". Empty if that is not known."""
    if isinstance(error, TemplateSyntaxError):
        return f" in {error.name}, line {error.lineno}"
    # Jinja puts each template into the traceback.
    frames = extract_tb((error.__cause__ or error).__traceback__)
    for frame in reversed(frames):
        if frame.filename.endswith(".html"):
            return f" in {frame.filename}, line {frame.lineno}"
    return ""


class ThemeRenderer:
    """Renders one shop's templates, caches the results, and notices when the theme's files are edited."""

    def __init__(self, shop: Shop, cache: RenderedHtmlCache, check_interval_s: float) -> None:
        """`check_interval_s` is how long an edit may go unnoticed."""
        self._shop = shop
        self._folder = (shop.folder / "theme").resolve()
        self._cache = cache
        self._check_interval_s = check_interval_s
        self._version: object = None
        """A part of every cache key. A new object after an edit leaves all that is cached behind."""
        self._modified_times: dict[str, int] = {}
        self._checked_at = 0.0
        self._environment = lru_cache(maxsize=None)(self._create_environment)
        self.url_builder = lru_cache(maxsize=64)(self._create_url_builder)

    def render(
        self,
        name: str,
        settings: StorefrontRenderSettings,
        build_context: Callable[[], Mapping[str, object]],
        cache_key: Hashable = None,
    ) -> str:
        """Render `templates/NAME.html`. With a `cache_key`, which must stand for the whole context, it is done once."""
        if time.monotonic() - self._checked_at >= self._check_interval_s or not self._version:
            self._check_for_edits()

        def render_page() -> str:
            try:
                return self._render_template(f"{name}.html", settings, build_context())
            except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
                raise TemplateError(f"{type(error).__name__}: {error}") from error

        if cache_key is None:
            return render_page()
        return self._cache.get((self._version, name, settings, cache_key), render_page)

    def products_linked(self, html: str, root: str) -> list[str]:
        """The handles of the products that a page links to, where the shop is served under `root`."""
        return self._cache.products_linked(self._shop.scheme, html, root)

    def _check_for_edits(self) -> None:
        self._checked_at = time.monotonic()
        modified_times = dict(_modified_times(self._folder))
        if modified_times != self._modified_times or not self._version:
            self._modified_times = modified_times
            self._version = object()
            self._environment.cache_clear()
            self.url_builder.cache_clear()

    def _render_template(
        self, file_name: str, settings: StorefrontRenderSettings, context: Mapping[str, object]
    ) -> str:
        def piece(name: str, product: Product | None = None) -> Markup:
            """Render a part such as a product's card. It sees nothing of the episode, so all episodes share it."""

            def render_piece() -> str:
                return self._render_template(f"pieces/{name}.html", settings, {"product": product})

            return self._cache.get((self._version, name, settings, id(product)), render_piece, product)

        template = self._environment(settings.language, settings.currency).get_template(file_name)
        return template.render(context, url=self.url_builder(settings.root), piece=piece)

    def _create_url_builder(self, root: str) -> ShopUrlBuilder:
        """Links follow the shop's scheme, and name no host, so they work wherever it is served."""
        scheme = self._shop.scheme

        @lru_cache(maxsize=512)
        def own_path(path: str) -> str:
            # Browsers keep assets, so an edited one needs a new address.
            if modified_at := self._modified_times.get(path[1:]):
                return f"{root}{path}?v={stable_digest([modified_at])[:6]}"
            return root + scheme.path(path)

        def url(path: str, query: Mapping[str, object] | None = None) -> str:
            if query:
                return f"{own_path(path)}?{scheme.query(query)}"
            return own_path(path)

        return url

    def _create_environment(self, language: str | None, currency: str | None) -> _JinjaSandbox:
        locales = offered_languages(self._shop.spec)
        if language is None or language not in locales:
            language = DEFAULT_LANGUAGE
        converter = currency_converter(self._shop.spec, currency)
        translations = self._read_translations(language)
        environment = _JinjaSandbox(
            loader=FunctionLoader(self._load_template),
            bytecode_cache=_BYTECODE_CACHE,
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters.update(_template_filters(self._shop, locales[language], converter, translations))
        environment.globals.update(_template_globals(self._shop, language, converter.currency, translations))
        return environment

    def _load_template(self, name: str) -> tuple[str, str, None] | None:
        """What Jinja's loader wants: the source, the name for tracebacks, and no check for edits."""
        source = _read_file_inside(self._folder / "templates", name)
        if source is None:
            return None
        return source, name, None

    def _read_translations(self, language: str) -> dict[str, str]:
        name = f"translations/{language}.json"
        try:
            translations = json.loads(_read_file_inside(self._folder, name) or "{}")
            return {phrase: str(text) for phrase, text in translations.items()}
        except (ValueError, AttributeError) as error:
            raise TemplateError(f"{name} is not a JSON object of phrases: {error}") from error


def _template_filters(
    shop: Shop, locale: str, converter: CurrencyConverter, translations: Mapping[str, str]
) -> dict[str, Callable[..., Any]]:
    market = shop.spec.market
    english = Locale("en")

    def weekday(day: date) -> str:
        return format_skeleton("MMMEd", datetime(day.year, day.month, day.day), locale=locale)

    return {
        # These two are in the shop's own currency, which orders are paid in.
        "money": lambda minor: format_money(minor, market.currency, locale),
        "amount": lambda major: format_money(shop.to_minor_units(major), market.currency, locale),
        # These two are in the currency that the shopper chose.
        "price": lambda minor: format_money(converter.shown(minor), converter.currency, locale),
        "figure": lambda minor: to_major_units(converter.shown(minor), converter.currency),
        "day": lambda day: format_date(day, "medium", locale),
        "weekday": weekday,
        "label": lambda key: translations.get(key.capitalize()) or attribute_label(key, market.locale),
        "country": lambda code: english.territories.get(code, code),
        "percent": lambda number: f"{number.normalize():f}%",
        "collections": shop.collection_titles,
    }


def _template_globals(shop: Shop, language: str, currency: str, translations: Mapping[str, str]) -> dict[str, Any]:
    spec = shop.spec
    catalog = shop.catalog
    by_depth = sorted(catalog.collections.values(), key=lambda collection: len(catalog.lineage(collection.handle)))
    return {
        **spec.model_dump(include={"market", "features", "layout", "policies"}),
        "shop": shop.identity.model_dump(),
        "topics": spec.topics,
        "countries": shipping_countries(shop),
        "language": language,
        "languages": {code: Locale(code).get_display_name(code) for code in offered_languages(spec)},
        "currency": currency,
        "currencies": list(exchange_rates(spec)),
        "children_of": catalog.children,
        "first_collections": lambda count: by_depth[:count],
        "common_types": lambda count: commonest_product_types(catalog)[:count],
        "path": shop.scheme.path,
        "parameter": shop.scheme.parameter,
        "order_name": shop.scheme.order,
        "_": lambda phrase: translations.get(phrase, phrase),
    }


def _modified_times(folder: str | Path, prefix: str = "") -> Iterator[tuple[str, int]]:
    """Each file's relative path and when it was changed. Fitting asks before every page, and `rglob` is too slow."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _modified_times(entry.path, f"{prefix}{entry.name}/")
            elif entry.is_file():
                yield prefix + entry.name, entry.stat().st_mtime_ns


def _read_file_inside(folder: Path, name: str) -> str | None:
    """A file's text, or None if it is missing or its path leads out of the folder."""
    path = (folder / name).resolve()
    if not (path.is_relative_to(folder) and path.is_file()):
        return None
    try:
        return read_text(path)
    except InputError as error:
        raise TemplateError(f"{name} cannot be read as text") from error
