"""Counts of a model's calls, tokens and cost."""

from typing import Any, TypeVar

from shoptwin.core.versioned_record_io import FrozenRecord

N = TypeVar("N", int, float)


class LanguageModelUsage(FrozenRecord):
    """A language model's calls, tokens and cost. An unknown count is None, and so is every sum that includes it."""

    calls: int = 0
    cached: int = 0
    """Stored replies that were used again, and cost nothing."""
    unreadable: int = 0
    """Calls whose replies were not of the form asked for."""
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost: float | None = 0
    """In US dollars, at the provider's list prices."""

    @property
    def tokens(self) -> int | None:
        """The input and output tokens together."""
        return _sum(self.input_tokens, self.output_tokens)

    def __add__(self, other: "LanguageModelUsage") -> "LanguageModelUsage":
        return LanguageModelUsage(**{name: _sum(value, getattr(other, name)) for name, value in self})

    def since(self, earlier: "LanguageModelUsage") -> "LanguageModelUsage":
        """What was added to an earlier state of the same count."""
        added: dict[str, Any] = {}
        for name, value in self:
            added[name] = None if value is None else value - getattr(earlier, name)
        return LanguageModelUsage(**added)

    def tokens_text(self) -> str:
        """The tokens as words in a sentence."""
        return "an unknown number of tokens" if self.tokens is None else f"{self.tokens:,} tokens"

    def cost_text(self) -> str:
        """The cost as words in a sentence. Less than a cent is not rounded to nothing."""
        if self.cost is None:
            return "unknown"
        return "under $0.01" if 0 < self.cost < 0.01 else f"${self.cost:.2f}"


def _sum(first: N | None, second: N | None) -> N | None:
    return None if first is None or second is None else first + second
