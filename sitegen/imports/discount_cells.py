"""Parses the discounts and surcharges that a file gives beside a price."""

import re
from decimal import Decimal

from shoptwin.sitegen.imports.imported_price_parser import parse_number, possible_currencies
from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

DISCOUNT_FIELDS = ("discount", "discount_percent", "discount_amount", "discount_mode")
_MAX_MODE_LENGTH = 100
# Each mode's words in many languages, as they appear in a lookup key.
_MODE_PATTERNS = (
    ("percent", re.compile(r"p[eor]+[czs]ent|pourcent|pct|yuzde|процент")),
    ("amount", re.compile(r"amount|fix|flat|absolut|value|betrag|fest|montant|import|monto|fij|bedrag|tutar|сумма")),
    ("none", re.compile(r"^(none|no|nodiscount|kein|keiner)$")),
)


def parse_discount_mode(text: str) -> str | None:
    """The mode that a word or a sign stands for: "percent", "amount" or "none". None if it says nothing of that."""
    if "%" in text:
        return "percent"
    if text.strip() and possible_currencies(text.strip()):
        return "amount"
    key = lookup_key(text[:_MAX_MODE_LENGTH])
    for mode, pattern in _MODE_PATTERNS:
        if pattern.search(key):
            return mode
    return None


def is_unambiguous_discount(cell: str) -> bool:
    """Whether a discount needs no mode, being blank or zero, or having its own sign."""
    candidates, sign = parse_number(cell)
    return not any(candidates.values()) or parse_discount_mode(sign) is not None


def adjustment_amount(price: Decimal, size: Decimal, mode: str | None) -> Decimal:
    """How much money a discount or a surcharge of this size comes to. Without a mode, the size is an amount."""
    if mode == "none":
        return Decimal(0)
    if mode == "percent":
        return price * size / 100
    return size
