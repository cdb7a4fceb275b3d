"""Parses single values of structured data: texts, prices, availability and references to other items."""

import html
import re
from decimal import Decimal
from typing import Any

from shoptwin.driver.price_notation import PRICED_IN_THOUSANDS
from shoptwin.driver.price_parsing import find_prices, parse_amount
from shoptwin.explorer.product_extraction.jsonld import JsonLdItem, as_list
from shoptwin.explorer.product_extraction.microdata import local_name
from shoptwin.explorer.product_extraction.parsed_html import (
    collapse_whitespace,
)

_MAX_TEXT_CHARS = 20_000
_MAX_PRICE_CHARS = 80
_MAX_NESTED_ITEMS = 1000
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_PLACEHOLDERS = ("null", "none", "undefined", "n/a", "-")
_IN_STOCK = re.compile("instock|limitedavail|onlineonly|instoreonly|preorder|presale|backorder|madetoorder")
_OUT_OF_STOCK = re.compile("outofstock|soldout|discontinued|unavailable|notavailable|^oos$")
_STANDARD_PRICE = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,20})?")
# "12.990", which means 12990 in a currency such as the Chilean peso.
_DOT_GROUPED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
# A number in any notation: "1 299,00", "1'299.00" or ".99".
_LOCAL_NUMBER = re.compile(r"(?:^[.,])?[0-9](?:[0-9.,']| (?=[0-9]{3}\b|[.,][0-9]))*")


def schema_text(value: Any) -> str | None:
    """A property's first real text, without HTML. A nested item stands for its name."""
    for entry in as_list(value):
        if isinstance(entry, dict):
            entry = first_value(entry.get("name") or entry.get("@value") or entry.get("@id"))
        if not isinstance(entry, str):
            continue
        unescaped = html.unescape(entry[:_MAX_TEXT_CHARS])
        text = collapse_whitespace(_HTML_TAG.sub(" ", unescaped))
        if text and text.lower() not in _PLACEHOLDERS:
            return text
    return None


def first_value(value: Any) -> Any:
    """The first of a property's values, or None if it has none."""
    return next(iter(as_list(value)), None)


def nested_items(value: Any, items_by_id: dict[str, JsonLdItem]) -> list[JsonLdItem]:
    """The items among a property's values. One that has no more than an id and a type is looked up."""
    items = []
    for entry in as_list(value):
        items += [item for item in as_list(entry) if isinstance(item, dict)]
    resolved = []
    for item in items[:_MAX_NESTED_ITEMS]:
        if len(item) <= 2:
            item = items_by_id.get(str(item.get("@id")), item)
        resolved.append(item)
    return resolved


def parse_declared_price(value: Any, currency: str | None = None) -> Decimal | None:
    """A declared price, or None for zero. The standard wants 1234.5, but shops also write whatever their page shows."""
    text = (schema_text(value) or "")[:_MAX_PRICE_CHARS]
    has_grouped_thousands = currency in PRICED_IN_THOUSANDS and _DOT_GROUPED_THOUSANDS.fullmatch(text)
    if _STANDARD_PRICE.fullmatch(text) and not has_grouped_thousands:
        amount = Decimal(text)
        decimals = text.partition(".")[2]
        if len(decimals) > 3:
            amount = round(amount, 2)
        return amount or None
    if prices := find_prices(text):
        return prices[0].amount or None
    if number := _LOCAL_NUMBER.search(text):
        return parse_amount(number[0]) or None
    return None


def parse_availability(value: Any) -> bool | None:
    """Whether a term such as "https://schema.org/InStock" or "out of stock" means available. None if unknown."""
    term = local_name(schema_text(value) or "")
    term = re.sub(r"[\W_]", "", term)
    if _OUT_OF_STOCK.search(term):
        return False
    if _IN_STOCK.search(term):
        return True
    return None
