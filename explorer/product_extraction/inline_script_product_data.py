"""Finds the prices and product codes in a page's inline scripts, such as analytics tags and platform state."""

import json
import re
from dataclasses import dataclass
from decimal import Decimal

from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage
from shoptwin.explorer.product_extraction.schema_org_value_parsing import parse_declared_price

# Patterns for the names of keys, fields and attributes that hold a SKU, a product's id, or an id of anything.
SKU_KEY_PATTERN = (
    "sku|(?:product|prod|item|variant|parent|master)[_-]?(?:sku|code|number|reference|ref)|sku[_-]?(?:code|number)"
    "|arti(?:cle|kel)[_-]?(?:number|nummer|no|nr|code)|art[_-]?(?:no|nr|num)|arti[ck]ul|ordernumber|stock[_-]?code"
)
ID_KEY_PATTERN = (
    "(?:products?|prod|item|goods|article|offer|master|sku)[_-]?(?:id|no)|id[_-]?product|pid|asin"
    "|ecomm_prodid|dynx_itemid|content_ids"
)
VAGUE_KEY_PATTERN = "id|code|ref|reference|article|product"

_MAX_SCRIPT_CHARS = 4_000_000
_MAX_VALUES_PER_KIND = 400
_MAX_NAME_DISTANCE_CHARS = 400
_KEY_PATTERN_BY_KIND = {
    "price": "price|(?:product|sale|final|current|selling|special)_?price|ecomm_totalvalue|price_?amount",
    "sku": SKU_KEY_PATTERN,
    "id": ID_KEY_PATTERN,
    "vague": VAGUE_KEY_PATTERN,
}
_KEY = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KEY_PATTERN_BY_KIND.items())
# All that may stand between a key and its value: quotes that may be escaped, ":" or "=", and a list's "[".
_ASSIGNMENT = r"""\\?["']?\s{0,3}[:=]\s{0,3}\[?\s{0,3}\\?["']?"""
# A short quoted string, or a number.
_VALUE = r"(?<=[\"'])[\w][\w./, -]{0,39}(?=\\?[\"'])|[0-9][0-9.]{0,19}(?!\w)"
# Matching "key": value by pattern reads JSON, JavaScript literals and JSON inside strings alike.
_KEY_VALUE_PAIR = re.compile(rf"""["'\s{{,.](?:{_KEY}){_ASSIGNMENT}(?P<value>{_VALUE})""", re.I)


@dataclass(frozen=True)
class InlineScriptData:
    """The values found in a page's scripts, in page order. They may belong to any product that the page mentions."""

    prices: list[Decimal]
    skus: list[str]
    own_skus: list[str]
    """The SKUs that share an object with the main product's name."""
    ids: list[str]
    vague_ids: list[str]
    """Values under a key such as "id", which does not say what it identifies."""


def read_script_data(page: ParsedHtmlPage, product_name: str) -> InlineScriptData:
    """Search the text of the inline scripts, other than JSON-LD. No script is run."""
    scripts = page.tree.css('script:not([src]):not([type*="ld+json"])')
    text = "\n".join(script.text() for script in scripts)
    text = text[:_MAX_SCRIPT_CHARS].replace("\\/", "/")
    values: dict[str, list[str]] = {kind: [] for kind in _KEY_PATTERN_BY_KIND}
    own_skus = []
    for pair in _KEY_VALUE_PAIR.finditer(text):
        kind = next(kind for kind in _KEY_PATTERN_BY_KIND if pair[kind])
        if len(values[kind]) >= _MAX_VALUES_PER_KIND:
            continue
        value = pair["value"].strip()
        values[kind].append(value)
        if kind == "sku" and _object_mentions(product_name, text, pair.start()):
            own_skus.append(value)
    prices = list(filter(None, map(parse_declared_price, values["price"])))
    return InlineScriptData(prices, values["sku"], own_skus, values["id"], values["vague"])


def _object_mentions(name: str, text: str, position: int) -> bool:
    """Whether a script has the name near this position, with no brace between."""
    if len(name) <= 3:
        return False
    before = text[max(0, position - _MAX_NAME_DISTANCE_CHARS) : position + 1]
    after = text[position + 1 : position + _MAX_NAME_DISTANCE_CHARS]
    same_object = re.split("[{}]", before)[-1] + re.split("[{}]", after)[0]
    escaped_name = json.dumps(name)[1:-1]
    return name in same_object or escaped_name in same_object
