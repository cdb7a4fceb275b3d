"""The families of tasks. A family is a function that draws errands, and one entry in the table."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal

from taskgen import errands
from taskgen.errands import Errand
from taskgen.model import Holds
from taskgen.stock import Stock

Draw = Callable[[Stock, Random], Errand | None]
_OPENINGS = ("", "Please ", "I'm short of time, so ", "I need a hand: ")
_JOURNEY_OPENINGS = (
    "I have a few things to sort out.",
    "Help me with my list.",
    "I'm putting an order together.",
)


@dataclass(frozen=True)
class Family:
    draw: Callable[[Stock, Random], list[Errand] | None]
    horizon: Literal["short", "long"]
    weight: int
    """Its share of a suite."""


def _alone(draw: Draw, weight: int) -> Family:
    return Family(lambda stock, rng: [errand] if (errand := draw(stock, rng)) else None, "short", weight)


def journey(stock: Stock, rng: Random) -> list[Errand] | None:
    """Filter, sort and inspect for one thing, look for another, and mostly take a detour to a policy."""
    second = rng.choice((errands.named_product, errands.filtered, errands.substitute))
    drawn = [errands.cheapest(stock, rng), second(stock, rng)]
    purchases = [errand for errand in drawn if errand]
    skus = [sku for errand in purchases for check in errand.checks if isinstance(check, Holds) for sku in check.any_of]
    # If one item could meet two errands, the goal would not say how many to buy.
    if len(purchases) < len(drawn) or len(set(skus)) < len(skus):
        return None
    rng.shuffle(purchases)
    detour = rng.choice((errands.shipping_question, errands.returns_question))(stock, rng)
    return [purchases[0], detour, purchases[1]] if detour and rng.random() < 0.8 else purchases


FAMILIES = {
    "exact_search": _alone(lambda stock, rng: errands.named_product(stock, rng) if stock.features.search else None, 4),
    "substitute_search": _alone(errands.substitute, 3),
    "browse": _alone(errands.anything_from, 3),
    "filter": _alone(errands.filtered, 4),
    "shipping": _alone(errands.shipping_question, 2),
    "returns": _alone(errands.returns_question, 2),
    "journey": Family(journey, "long", 6),
}


def goal_of(drawn: list[Errand], stock: Stock, rng: Random) -> str:
    if len(drawn) == 1:
        sentence = rng.choice(_OPENINGS[:1] if drawn[0].wish.startswith("since") else _OPENINGS) + drawn[0].wish
        return f"{sentence[0].upper()}{sentence[1:]}."
    leads = ["First,", *(["Along the way,"] * (len(drawn) - 2)), rng.choice(("Then", "After that,"))]
    steps = " ".join(f"{lead} {errand.wish}." for lead, errand in zip(leads, drawn, strict=True))
    return f"{rng.choice(_JOURNEY_OPENINGS)} {steps} Leave nothing else in the {stock.cart_word}."
