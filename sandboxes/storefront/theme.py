"""Rendering a shop's own templates. They get plain values and functions, never the shop or its folder."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from babel.dates import format_date
from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from sandboxes.catalog.facets import label
from sandboxes.shop import Shop
from shopcore.money import to_minor


class Theme:
    def __init__(self, shop: Shop) -> None:
        market = shop.spec.market

        def amount(major: Decimal) -> str:
            return shop.money(to_minor(major, market.currency))

        def day(value: date) -> str:
            return format_date(value, "medium", market.locale)

        self._environment = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader(shop.folder / "theme" / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(
            money=shop.money, amount=amount, day=day, label=lambda key: label(key, market.locale)
        )
        # Dictionaries, because a pydantic model has methods that read files.
        self._environment.globals.update(
            shop.spec.model_dump(include={"market", "features", "layout", "policies"}),
            shop=shop.identity.model_dump(),
            topics=shop.topics,
            children_of=shop.catalog.children,
        )

    def render(self, kind: str, context: Mapping[str, object]) -> str:
        return self._environment.get_template(f"{kind}.html").render(context)
