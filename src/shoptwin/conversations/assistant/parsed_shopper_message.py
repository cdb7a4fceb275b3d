"""A shopper's message as the assistant has parsed it, which is the output of the `understand` node.

A model sees the fields' names and descriptions, and runs store them.
"""

from typing import Literal

from pydantic import BaseModel, Field

from shoptwin.conversations.chat_common.product_constraints import ConstraintOperator, ProductConstraint

ALL_IN_PRICE = "all-in price"
RequestedPurchaseStep = Literal["none", "cart", "checkout", "order"]


class ParsedRequirement(BaseModel):
    """One requirement that a message states or withdraws, such as "colour is not red"."""

    goods: str = Field("", description="The kind of goods that it is about.")
    key: str
    op: ConstraintOperator = "is"
    value: str = Field("", description="As the shop words it. Money is a plain number.")
    must: bool = True
    withdrawn: bool = Field(False, description="The shopper takes it back, or does not mind.")

    @property
    def constraint(self) -> ProductConstraint:
        """What it requires of a product."""
        return ProductConstraint(key=self.key, op=self.op, value=self.value)


class ParsedShopperMessage(BaseModel):
    """What the assistant has read from one message. `refuse` and `compare` hold SKUs, as `take` does."""

    kinds: list[str] = Field([], description="The kinds of goods that it names.")
    area: str = Field("", description="A collection that it names.")
    wants: list[ParsedRequirement] = []
    complete: bool = Field(False, description="The shopper has no more requirements.")
    take: list[str] = Field([], description="SKUs that the shopper chooses.")
    quantity: int = Field(0, ge=0, le=99, description="How many of each. 0 if it is not said.")
    refuse: list[str] = []
    compare: list[str] = []
    keys: list[str] = Field([], description="Facts to compare them on.")
    closing: RequestedPurchaseStep = "none"
