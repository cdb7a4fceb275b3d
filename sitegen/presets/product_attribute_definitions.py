"""Parses the definition of one fact of a product type, as the goods files write it.

`docs/how-to/add-product-types.md` describes its short form and its long form.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from shoptwin.sitegen.presets.preset_files import split_on_pipes

UNKNOWN_VALUE = "?"
ANY_OTHER_VALUE = "*"
TextsByAttributeValue = Mapping[str, tuple[str, ...]]
_LONG_FORM_KEYS = {"values", "follows", "step", "says", "reviews", "listed", "metric"}


@dataclass(frozen=True, eq=False)
class ProductAttributeDefinition:
    """The values that a fact, such as a pan's diameter, can have, and the sentences that state it."""

    values: tuple[str, ...]
    """A value that is repeated is drawn more often."""
    step: float = 0
    """How much more each value costs than the one before: 0.16 for 16%."""
    unknown: float = 0
    """The share of products for which nobody knows the fact."""
    follows: str | None = None
    """Another fact, or `material`, whose value decides which of `given` may be drawn."""
    given: TextsByAttributeValue = field(default_factory=dict)
    """For each value of the fact that it follows, the values that this fact may have."""
    says: TextsByAttributeValue = field(default_factory=dict)
    """How a description states it. `{}` takes the value in lower case, `{:}` as it is written."""
    reviews: TextsByAttributeValue = field(default_factory=dict)
    """How a reviewer states it."""
    listed: bool = False
    """Whether it is always in the table of details, and never only in the prose."""
    metric: bool = False
    """Whether it keeps its unit in every country."""


def texts_for_value(table: TextsByAttributeValue, value: str) -> tuple[str, ...]:
    """The table's entry for this value, or else its entry for any other value, or else nothing."""
    return table.get(value) or table.get(ANY_OTHER_VALUE, ())


def parse_attribute_definition(written: str | Mapping[str, Any]) -> ProductAttributeDefinition:
    """Parse a fact from its YAML value, in either form. Raises `ValueError` for an unknown key."""
    settings = written if isinstance(written, Mapping) else _to_long_form(str(written))
    if unknown_keys := set(settings) - _LONG_FORM_KEYS:
        raise ValueError(f"a fact has no setting named {min(unknown_keys)!r}")
    values_table = _parse_table(settings["values"])
    all_values = list(chain.from_iterable(values_table.values()))
    follows = settings.get("follows")
    return ProductAttributeDefinition(
        values=tuple(value for value in all_values if value != UNKNOWN_VALUE),
        step=int(settings.get("step", 0)) / 100,
        unknown=0 if follows else all_values.count(UNKNOWN_VALUE) / len(all_values),
        follows=follows,
        given=values_table if follows else {},
        says=_parse_table(settings.get("says", "")),
        reviews=_parse_table(settings.get("reviews", "")),
        listed=settings.get("listed", False),
        metric=settings.get("metric", False),
    )


def _to_long_form(short_form: str) -> dict[str, Any]:
    """Sort a list such as `It is {} wide. | 20 cm | 24 cm | +16%` into sentences, values and a price step."""
    items = list(split_on_pipes(short_form))
    step_percent = 0
    if step := re.fullmatch(r"\+(\d+)%", items[-1]):
        step_percent = int(step[1])
        items.pop()
    sentences = [item for item in items if "{" in item]
    values = [item for item in items if "{" not in item]
    return {"values": " | ".join(values), "says": " | ".join(sentences), "step": step_percent}


def _parse_table(written: object) -> TextsByAttributeValue:
    """Parse lists by value. A plain list applies to any value."""
    entries = written if isinstance(written, Mapping) else {ANY_OTHER_VALUE: written}
    table = {}
    for values, text in entries.items():
        if items := split_on_pipes(str(text)):
            # One entry may serve several values: `S | M: Short`.
            for value in split_on_pipes(str(values)):
                table[value] = items
    return table
