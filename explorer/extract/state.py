"""Prices and codes that a page hands to its scripts: analytics tags, platform state and the buy form."""

import re
from dataclasses import dataclass
from decimal import Decimal

from explorer.extract.page import Page
from explorer.extract.schema import amount_of

_MAX_SCRIPT_CHARS = 4_000_000
_MAX_VALUES = 400
# Matching "key": value by pattern reads JSON, JavaScript literals and JSON inside strings alike.
_VALUE = r"""\\?["']?\s{0,3}[:=]\s{0,3}\[?\s{0,3}\\?["']?"""
_KEYS = {
    "price": "price|(?:product|sale|final|current|selling|special)_?price|ecomm_totalvalue|price_?amount",
    "sku": "sku|(?:product|item)_?(?:sku|code|number|reference)|sku_?code|article_?(?:number|no)",
    "id": "(?:product|item|goods|article)_?id|id_product|ecomm_prodid|dynx_itemid|content_ids",
}
_PAIR = re.compile(
    r"""["'\s{,.](?:"""
    + "|".join(f"(?P<{kind}>{keys})" for kind, keys in _KEYS.items())
    + rf"){_VALUE}(?P<value>(?<=[\"'])[\w][\w./, -]{{0,39}}(?=\\?[\"'])|[0-9][0-9.]{{0,19}}(?!\w))",
    re.I,
)
_ID_FIELD = re.compile(
    r"(?:.*[.\[$_])?(?:products?[_-]?id|id[_-]?product|product|add-to-cart|pid|item[_-]?id|goods[_-]?(?:id|no))\]?",
    re.I,
)
_SKU_FIELD = re.compile(r"(?:product[_-]?)?sku|(?:product|item)[_-]?code", re.I)


@dataclass(frozen=True)
class State:
    """Values in page order. They may belong to any product that the page mentions."""

    prices: list[Decimal]
    skus: list[str]
    ids: list[str]
    form_skus: list[str]
    form_ids: list[str]


def read_state(page: Page) -> State:
    scripts = page.tree.css('script:not([src]):not([type*="ld+json"])')
    text = "\n".join(script.text() for script in scripts)[:_MAX_SCRIPT_CHARS]
    values: dict[str, list[str]] = {kind: [] for kind in _KEYS}
    for pair in _PAIR.finditer(text):
        found = values[next(kind for kind in _KEYS if pair[kind])]
        if len(found) < _MAX_VALUES:
            found.append(pair["value"].strip())
    fields = [
        ((node.attributes.get("name") or node.id or "")[:100], (node.attributes.get("value") or "").strip())
        for node in page.tree.css('input[type="hidden" i], button[name]')
    ]
    form_skus = [value for name, value in fields if value and _SKU_FIELD.fullmatch(name)]
    form_skus += _attributes(page, "data-product-sku", "data-sku") + page.meta.get("sku", [])
    return State(
        prices=list(filter(None, map(amount_of, values["price"]))),
        skus=values["sku"],
        ids=values["id"],
        form_skus=form_skus,
        form_ids=[value for name, value in fields if value and _ID_FIELD.fullmatch(name)]
        + _attributes(page, "data-product-id", "data-productid", "data-pid"),
    )


def _attributes(page: Page, *names: str) -> list[str]:
    nodes = page.tree.css(", ".join(f"[{name}]" for name in names))[:_MAX_VALUES]
    return [value.strip() for node in nodes for name in names if (value := node.attributes.get(name))]
