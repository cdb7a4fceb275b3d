"""One line of `tasks.jsonl`."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from explorer.driver.intents import Intent
from shopcore.formats import Record

DEFAULT_MAX_STEPS = 30


class Holds(Record):
    """The cart holds exactly `quantity` items of these SKUs, in any mix."""

    kind: Literal["holds"] = "holds"
    about: str
    any_of: tuple[str, ...] = Field(min_length=1)
    quantity: int = Field(ge=1)


class NothingElse(Record):
    """The cart holds nothing that no other check asks for, and nothing was ordered or sent."""

    kind: Literal["nothing_else"] = "nothing_else"


class Viewed(Record):
    """The only page that states the answer was opened, so the answer is not a guess."""

    kind: Literal["viewed"] = "viewed"
    topic: str


class Answers(Record):
    kind: Literal["answers"] = "answers"
    unit: Literal["money", "days"]
    value: Decimal
    currency: str | None = None
    upper_end: bool = False
    """The question asks for the most, so a span such as "3 to 6 days" answers it by its end."""


Check = Annotated[Holds | NothingElse | Viewed | Answers, Field(discriminator="kind")]


class ShopLink(Record):
    path: str
    """Relative to the task file."""
    fingerprint: str


class Certificate(Record):
    replay: Literal["browser"]
    actions: int
    """How many the replay took, the answer included."""
    look: str
    """The theme and layout that it was replayed on."""
    rejected: tuple[str, ...]
    """The near misses that the checks turned down."""


class Task(Record):
    version: int = 1
    id: str = Field(pattern=r"^[A-Za-z0-9][\w.-]{0,150}$")
    family: str
    horizon: Literal["short", "long"]
    goal: str
    max_steps: int = Field(DEFAULT_MAX_STEPS, ge=1)
    shop: ShopLink
    checks: tuple[Check, ...] = Field(min_length=1)
    solution: tuple[Intent, ...]
    answer: str
    """What the reference solution ends by saying."""
    certificate: Certificate | None = None
