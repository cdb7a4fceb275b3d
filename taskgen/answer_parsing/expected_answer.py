"""The answer that a question expects, with what the parsers need to read a reply to that question."""

from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import Field, model_validator

from shoptwin.core.versioned_record_io import FrozenRecord

AnswerForm = Literal["money", "threshold", "days", "measure", "date", "id", "words"]


class ExpectedAnswer(FrozenRecord):
    """The correct answer to a question, and the context in which a reply to it is parsed."""

    form: AnswerForm
    """The kind of value. A threshold is an amount that is itself a condition, as in "free over $50"."""
    value: str = Field(min_length=1)
    unit: str = ""
    """The currency, or the unit of measurement."""
    upper_end: bool = False
    """The question asks for a maximum, so a range such as "3 to 6 days" answers it with its upper end."""
    day_first: bool = False
    """Whether "5/6" is the 5th of June."""
    rivals: tuple[str, ...] = ()
    """For the form `words`: the values that other products have for the same fact."""
    context: str = ""
    """For the form `words`: the shop's sentences that contain the value. An answer may quote from them."""
    names: tuple[str, ...] = ()
    """Titles and order numbers that a reply may repeat from the goal. They are never taken as its answer."""
    asides: tuple[str, ...] = ()
    """Words such as "express". In prose, a value beside one of them may be about something else."""
    operands: tuple[str, ...] = ()
    """The two prices, if the value is their difference."""
    source: tuple[str, ...] = ()
    """The path to the value in the shop's data. The last part names the fact."""

    @property
    def is_money(self) -> bool:
        """Whether the value is an amount of money, and `unit` its currency."""
        return self.form in ("money", "threshold")

    def with_unit(self, value: str) -> str:
        """A value followed by this answer's unit, if it has one, as in "30 days"."""
        unit = "days" if self.form == "days" else self.unit
        return f"{value} {unit}".strip()

    @model_validator(mode="after")
    def _check_value_has_form(self) -> Self:
        try:
            if self.form == "date":
                date.fromisoformat(self.value)
            elif self.form not in ("id", "words"):
                numbers = (self.value, *self.operands)
                if not all(Decimal(number).is_finite() for number in numbers):
                    raise ArithmeticError
        except (ArithmeticError, ValueError) as error:
            raise ValueError(f"{self.value!r} is no value of the form {self.form}") from error
        return self
