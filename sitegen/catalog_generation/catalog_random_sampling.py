"""Divides counts exactly, and makes random choices that leak nothing of the real store."""

from collections.abc import Callable, Sequence
from random import Random

from shoptwin.core.errors import CheckFailedError

LeakPredicate = Callable[[str], bool]
"""Says whether a text holds something that belongs to the real store."""

MAX_DRAW_ATTEMPTS = 300
_CHOICES_TRIED = 4


def never_leaks(text: str) -> bool:
    """The leak predicate for a shop that is modelled on no real store."""
    return False


def apportion(total: int, weights: Sequence[float]) -> list[int]:
    """Split `total` into whole numbers in proportion to the weights. If it can, it gives every weight at least one."""
    weight_sum = sum(weights)
    exact = [total * weight / weight_sum for weight in weights]
    counts = [int(share) for share in exact]
    indexes = range(len(weights))
    by_remainder = sorted(indexes, key=lambda index: counts[index] - exact[index])
    for index in by_remainder[: total - sum(counts)]:
        counts[index] += 1
    for index in sorted(indexes, key=lambda index: -weights[index]):
        if weights[index] and not counts[index] and max(counts) > 1:
            largest = counts.index(max(counts))
            counts[largest] -= 1
            counts[index] = 1
    return counts


def round_with_carry(amounts: Sequence[float]) -> list[int]:
    """Round each amount and carry the error on to the next, so that many small amounts still add up."""
    counts = []
    carry = 0.0
    for amount in amounts:
        # A half is rounded down, even if floating point has made it slightly more.
        count = max(0, int(carry + amount + 0.5 - 1e-9))
        carry += amount - count
        counts.append(count)
    return counts


def without_leaks(choices: Sequence[str], is_leak: LeakPredicate) -> list[str]:
    """The choices that are safe to use, in their order. There may be none."""
    return [choice for choice in choices if not is_leak(choice)]


def choose_without_leak(rng: Random, choices: Sequence[str], is_leak: LeakPredicate) -> str | None:
    """A random choice that is safe to use. None if the few that are tried all leak."""
    tried = rng.sample(choices, min(len(choices), _CHOICES_TRIED))
    safe = without_leaks(tried, is_leak)
    return safe[0] if safe else None


def draw_until_accepted(draw: Callable[[int], str], is_refused: LeakPredicate, what: str) -> str:
    """Call `draw` with the number of the attempt until its text is not refused. `what` names the text in the error."""
    for attempt in range(MAX_DRAW_ATTEMPTS):
        text = draw(attempt)
        if not is_refused(text):
            return text
    raise CheckFailedError(
        f"the leak check refused {MAX_DRAW_ATTEMPTS} tries at {what}; try another seed, or reword the spec"
    )
