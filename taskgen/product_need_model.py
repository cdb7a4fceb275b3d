"""`Need`: a description of the products that a shopper wants."""

from decimal import Decimal
from typing import Literal, Self

from pydantic import Field

from shoptwin.core.versioned_record_io import FrozenRecord

ProductSelectionRule = Literal[
    "any", "cheapest", "dearest", "best_rated", "newest", "best_value", "most", "least", "free_shipping"
]


class Need(FrozenRecord):
    """Products as a shopper describes them. Only a variant that is in stock can meet a need."""

    products: tuple[str, ...] = ()
    """The handles of the products that may meet it. Empty for any."""
    collection: str | None = None
    """The handle of a collection that the product must be in."""
    type: str | None = None
    """The product's type, such as "mug"."""
    but_not: tuple[str, ...] = ()
    """The handles of products that do not meet it."""
    facts: dict[str, str] = Field(default_factory=dict)
    """Options, attributes or the brand that it must have, as the shop words them."""
    not_facts: dict[str, str] = Field(default_factory=dict)
    """Options, attributes or the brand that it must not have."""
    at_least: dict[str, str] = Field(default_factory=dict)
    """The least value of each measure, such as {"capacity": "2 L"}."""
    max_price: Decimal | None = None
    """The highest price, in major units."""
    min_rating: Decimal | None = None
    """The lowest rating."""
    reduced: bool = False
    """Whether it must be on sale."""
    pick: ProductSelectionRule = "any"
    """Which of the matching variants are right, such as `any`, `cheapest` or `dearest`. `best_value` goes by unit
    price. `free_shipping` is the cheapest with which the starting cart ships free.
    """
    by: str | None = None
    """The fact that `most` and `least` compare."""

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        return self.model_copy(update=changes)
