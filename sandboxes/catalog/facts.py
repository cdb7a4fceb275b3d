"""A fact is stored as the page words it, and read as what it is."""

import re
from decimal import Decimal
from typing import NamedTuple

SETS = ("allergens", "diet", "features", "works with")
_MEASURE = re.compile(r"([-−]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?(fl oz|sq ft|[^\d\s]{0,12}[²³]?)")


class Measure(NamedTuple):
    amount: Decimal
    unit: str
    """Empty for a plain number."""


Value = bool | Measure | frozenset[str] | str


def typed(key: str, text: str) -> Value:
    if key in SETS:
        return frozenset(item.strip().lower() for item in text.split(",")) - {"none", ""}
    if text in ("Yes", "No"):
        return text == "Yes"
    return measure(text) or text


def measure(text: str) -> Measure | None:
    found = _MEASURE.fullmatch(text)
    return Measure(Decimal(found[1].replace(",", "").replace("−", "-")), found[2]) if found else None
