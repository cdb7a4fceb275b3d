"""What the assistant holds to be true of a session, and what a correction has made stale."""

from dataclasses import dataclass, field
from typing import Literal

from shoptwin.assistant.heard import ALL_IN, Heard, Want
from shoptwin.assistant.shelf import Offer
from shoptwin.talk.constraints import ALLERGENS, DELIVER_BY, DIET, METHOD, PRICE, TOTAL, Constraint
from shoptwin.talk.memory import Scope

SUBSTITUTES = "substitutes"
TERMS = (ALL_IN, DELIVER_BY, METHOD, SUBSTITUTES, TOTAL)
"""They are about the purchase, and are no facts of the goods."""
PERSONAL = (ALLERGENS, DIET)
"""They are about who is shopped for, whatever the goods."""
_SEVERAL = ("not", "has", "lacks")


@dataclass(eq=False)
class Wish:
    constraint: Constraint
    must: bool = True
    turn: int = 0
    stale: bool = False
    reason: str = ""
    scope: Scope | None = None
    """None until the customer has said."""
    source: Literal["customer", "order", "shop"] = "customer"
    entry: int | None = None
    """Its place in the memory, if it came from there or has been written."""


@dataclass(eq=False)
class Goal:
    kind: str
    wishes: list[Wish] = field(default_factory=list)
    place: str = ""
    person: str = ""
    purchase: str = ""
    """Its name in the memory."""
    asked: list[str] = field(default_factory=list)
    rounds: int = 0
    complete: bool = False
    doubts: list[tuple[Constraint, str]] = field(default_factory=list)
    """Rules of other rooms, which may or may not hold here."""
    shown: list[Offer] = field(default_factory=list)
    refused: set[str] = field(default_factory=set)
    """SKUs and products."""
    chosen: Offer | None = None
    quantity: int = 1
    ordered: bool = False
    disputed: bool = False

    @property
    def live(self) -> list[Wish]:
        return [wish for wish in self.wishes if not wish.stale]

    def term(self, key: str) -> str | None:
        return next((wish.constraint.value for wish in reversed(self.live) if wish.constraint.key == key), None)


class SessionState:
    def __init__(self, *, tracks: bool) -> None:
        """Unless it `tracks`, all that was ever asked for holds for all the goods, and refusals are forgotten."""
        self._tracks = tracks
        self.turn, self.area = 0, ""
        self.goals: list[Goal] = []
        self.common: list[Wish] = []
        """What holds for every goal: allergies, a diet, a total, and what was said before any goods were named."""
        self.focus: Goal | None = None

    @property
    def pending(self) -> list[Goal]:
        """The one in hand first."""
        return sorted((goal for goal in self.goals if not goal.chosen), key=lambda goal: goal is not self.focus)

    def goal(self, kind: str) -> Goal | None:
        return next((goal for goal in self.goals if goal.kind == kind and not goal.ordered), None)

    def wishes(self, goal: Goal) -> list[Wish]:
        """On the goods' own facts."""
        own = goal.live if self._tracks else [wish for each in self.goals for wish in each.live]
        return [w for w in (*self.common, *own) if not w.stale and w.constraint.key not in TERMS]

    @property
    def total(self) -> str | None:
        return next((w.constraint.value for w in self.common if w.constraint.key == TOTAL and not w.stale), None)

    def open(self, kind: str) -> Goal:
        self.goals.append(goal := Goal(kind))
        early = [wish for wish in self.common if wish.constraint.key not in (*PERSONAL, TOTAL)]
        goal.wishes, self.common = early, [wish for wish in self.common if wish not in early]
        return goal

    def update(self, heard: Heard, offers: dict[str, tuple[Goal, Offer]], reason: str) -> None:
        for want in sorted(heard.wants, key=lambda want: not want.withdrawn):
            goal = self.goal(want.goods) or self.focus
            self.take_in(goal, want, reason)
        for goal, offer in (offers[sku] for sku in heard.refuse if sku in offers and self._tracks):
            goal.refused.add(offer.sku if heard.wants else offer.product)
            goal.chosen = None if goal.chosen and goal.chosen.sku == offer.sku else goal.chosen
        for goal, offer in (offers[sku] for sku in heard.take if sku in offers):
            goal.chosen, goal.disputed, goal.quantity = offer, False, heard.quantity or goal.quantity
        if self.focus and heard.quantity and not heard.take:
            self.focus.quantity = heard.quantity
        if self.focus and heard.complete:
            self.focus.complete = True
        named = [goal for kind in heard.kinds if (goal := self.goal(kind)) and not goal.chosen]
        self.focus = next(iter(named or self.pending), self.focus)

    def take_in(self, goal: Goal | None, want: Want, reason: str = "") -> None:
        shared = goal is None or want.key in PERSONAL or (want.key == TOTAL and len(self.goals) > 1)
        want = want.model_copy(update={"key": PRICE}) if want.key == TOTAL and goal and not shared else want
        held, constraint = self.common if shared or goal is None else goal.wishes, want.constraint
        kin = [wish for wish in held if not wish.stale and wish.constraint.key == want.key]
        same = next((wish for wish in kin if wish.constraint == constraint), None)
        if want.withdrawn:
            # An allergy is not dropped for a passing word.
            outdated = [] if want.key == ALLERGENS and not want.value else [same] if same else kin
        else:
            outdated = [w for w in kin if w is not same and _replaces(constraint, w.constraint)]
        for wish in outdated if self._tracks else ():
            wish.stale = True
        if goal and outdated and self._tracks:
            # They were turned down for reasons that may have gone.
            goal.refused.clear()
        if goal:
            goal.asked.append(want.key)
        if want.withdrawn:
            return
        if same is None:
            held.append(same := Wish(constraint, want.must, self.turn))
        same.must, same.reason = want.must, reason or same.reason
        if goal and goal.chosen and want.must and constraint.met_by(goal.chosen.facts) is False and self._tracks:
            goal.chosen = None


def _replaces(new: Constraint, old: Constraint) -> bool:
    if new.op in _SEVERAL or old.op in _SEVERAL:
        return new.value.lower() == old.value.lower()
    return {new.op, old.op} != {"at_most", "at_least"}
