"""A requirement on one product fact, such as "width at most 35 cm", and whether a product meets it."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from shoptwin.core.measurement_units import parse_measurement_unit
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.catalog.product_fact_parsing import parse_amount_with_unit

PRICE = "price"
BRAND = "brand"
TOTAL = "total"
ALLERGENS = "allergens"
DIET = "diet"
# The names of the preferences by which a shop tells an assistant that the customer has changed the delivery.
DELIVER_BY = "deliver by"
DELIVERY_METHOD = "delivery"

ConstraintOperator = Literal["is", "not", "at_most", "at_least", "above", "below", "has", "lacks"]
_ACCEPTED_COMPARISONS = {"at_most": (-1, 0), "at_least": (0, 1), "above": (1,), "below": (-1,)}
"""For each operator on measures, the results of `compare_measures` that meet it."""


class ProductConstraint(FrozenRecord):
    """A requirement on one fact of a product, such as "colour is blue"."""

    key: str
    """The fact's name."""
    op: ConstraintOperator = "is"
    value: str
    """As the shop words it. Money is a decimal in major units."""

    def met_by(self, facts: Mapping[str, str]) -> bool | None:
        """Whether a product with these facts meets the constraint. None if the fact is unknown or not comparable."""
        fact = facts.get(self.key)
        if fact is None:
            return None
        if self.op in ("has", "lacks"):
            is_listed = self.value.casefold() in split_list_fact(fact)
            return is_listed == (self.op == "has")
        comparison = compare_measures(fact, self.value)
        if self.op in ("is", "not"):
            is_equal = comparison == 0 or fact.casefold() == self.value.casefold()
            return is_equal == (self.op == "is")
        if comparison is None:
            return None
        return comparison in _ACCEPTED_COMPARISONS[self.op]

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        return self.model_copy(update=changes)

    @property
    def bare(self) -> "ProductConstraint":
        """The key, operator and value alone, without the fields that a subclass adds."""
        return ProductConstraint(key=self.key, op=self.op, value=self.value)

    def __str__(self) -> str:
        return f"{self.key} {self.op.replace('_', ' ')} {self.value}"


class BaseUnitMeasurement(NamedTuple):
    """A measure in the base unit of its dimension, so that "1 m" and "100 cm" are equal."""

    amount: Decimal
    dimension: str


def split_list_fact(fact: str) -> list[str]:
    """The members of a fact such as "Eggs, gluten", in lower case. "None" has no members."""
    members = [part.strip().casefold() for part in fact.split(",")]
    return [member for member in members if member not in ("", "none")]


@lru_cache(maxsize=8_192)
def parse_base_quantity(text: str) -> BaseUnitMeasurement | None:
    """Read a number or a measure such as "35 cm". None if the text is neither."""
    measure = parse_amount_with_unit(text)
    if measure is None:
        return None
    unit = parse_measurement_unit(measure.unit)
    return BaseUnitMeasurement(measure.amount * unit.size, unit.dimension)


def compare_measures(one: str, other: str) -> int | None:
    """-1, 0 or 1, as `one` is less than, equal to or more than `other`. None unless they share a dimension."""
    first = parse_base_quantity(one)
    second = parse_base_quantity(other)
    if first is None or second is None or first.dimension != second.dimension:
        return None
    return int(first.amount.compare(second.amount))
