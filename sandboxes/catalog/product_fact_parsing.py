"""Parsing a product's facts, which are stored as the page words them, into flags, amounts and sets."""

import re
from decimal import Decimal
from typing import NamedTuple

SET_VALUED_FACTS = ("allergens", "diet", "features", "works with")
"""Facts whose text is a list with commas."""
# A number and an optional unit, such as "1,250.5 ml", "−18°C" or "12 fl oz".
_AMOUNT_WITH_UNIT = re.compile(r"([-−]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?(fl oz|sq ft|[^\d\s]{0,12}[²³]?)")


class AmountWithUnit(NamedTuple):
    """A measured fact, such as 1.5 kg."""

    amount: Decimal
    unit: str
    """Empty for a plain number."""


FactValue = bool | AmountWithUnit | frozenset[str] | str


def parse_fact_value(key: str, text: str) -> FactValue:
    """A fact's text as a set, a flag or an amount. Any other text is returned as it is."""
    if key in SET_VALUED_FACTS:
        return frozenset(item.strip().lower() for item in text.split(",")) - {"none", ""}
    if text in ("Yes", "No"):
        return text == "Yes"
    return parse_amount_with_unit(text) or text


def parse_amount_with_unit(text: str) -> AmountWithUnit | None:
    """The amount that a text such as "1.5 kg" states. None if the text says anything more."""
    match = _AMOUNT_WITH_UNIT.fullmatch(text)
    if match is None:
        return None
    number = match[1].replace(",", "").replace("−", "-")
    return AmountWithUnit(Decimal(number), unit=match[2])
