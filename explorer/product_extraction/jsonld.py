"""Parses a page's JSON-LD blocks, including the many that are not valid JSON."""

import html
import json
import re
from typing import Any

from shoptwin.core.json_sequence_reader import iter_json_values
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage

JsonLdItem = dict[str, Any]

_MAX_BLOCK_CHARS = 2_000_000
# Numbers stay text, so that a price is exact and a SKU keeps its digits.
_DECODER = json.JSONDecoder(strict=False, parse_float=str, parse_int=str, parse_constant=lambda _: None)
# CDATA and HTML comment markers, which templates wrap around a script's text.
_MARKUP_WRAPPER = re.compile(r"<!\[CDATA\[|\]\]>|<!--|-->")
# A valid escape (group 1 is what follows the backslash), or a stray backslash.
_BACKSLASH = re.compile(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})|\\')
# A string (group 1), or else what JSON does not allow: a /* */ or // comment, or a trailing comma.
_STRING_OR_NOISE = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|/\*.*?(?:\*/|\Z)|//[^\n]*|,(?=\s*+[}\]])', re.S)
# Whatever lies before the next object or array, in a block that has several in a row.
_BETWEEN_VALUES = re.compile(r"[^{\[]*")
_PRODUCT_TYPE = re.compile(r"""["']@type["']\s*:\s*["']Product["']""")
# A product field with a plain value: "name": "Mug", 'sku': 'M-1' or "price": 9.90.
_FIELD = re.compile(
    r"""["'](name|sku|price|lowPrice|priceCurrency|availability|image)["']\s*:\s*"""
    r"""(?:"([^"]{0,500})"|'([^']{0,500})'|([0-9][0-9.,]{0,20}))"""
)


def jsonld_items(page: ParsedHtmlPage) -> list[JsonLdItem]:
    """The top-level objects of all the page's JSON-LD blocks, in page order."""
    items: list[JsonLdItem] = []
    for script in page.tree.css('script[type*="ld+json" i]'):
        text = script.text()[:_MAX_BLOCK_CHARS]
        if text.lstrip().startswith(("{&quot;", "[{&quot;")):
            text = html.unescape(text)
        for value in _parse_block(text):
            items += [item for item in as_list(value) if isinstance(item, dict)]
    return items


def as_list(value: Any) -> list[Any]:
    """A property's values as a list. JSON-LD lets any property hold nothing, one value or a list."""
    if isinstance(value, list):
        return value
    if value is None:
        return []
    return [value]


def _parse_block(text: str) -> list[Any]:
    """The JSON values of one block: parsed as it is, else after repairs, else salvaged field by field."""
    try:
        return [_DECODER.decode(text)]
    except (ValueError, RecursionError):
        pass
    try:
        return [value for _, value in iter_json_values(_repair_json(text), gap=_BETWEEN_VALUES, decoder=_DECODER)]
    except (ValueError, RecursionError):
        return _salvage_product(text)


def _repair_json(text: str) -> str:
    """Remove markup wrappers, stray backslashes, comments and trailing commas."""
    text = _MARKUP_WRAPPER.sub("", text)
    text = _BACKSLASH.sub(lambda escape: escape[0] if escape[1] else "", text)
    return _STRING_OR_NOISE.sub(lambda match: match[1] or "", text)


def _salvage_product(text: str) -> list[JsonLdItem]:
    """The plain fields of a product whose block is beyond repair, mostly from unescaped quotes."""
    product_type = _PRODUCT_TYPE.search(text)
    if not product_type:
        return []
    item: JsonLdItem = {"@type": "Product"}
    for field in _FIELD.finditer(text, product_type.end()):
        name, double_quoted, single_quoted, number = field.groups(default="")
        item.setdefault(name, double_quoted or single_quoted or number.rstrip(","))
    return [item]
