"""The node `understand`: from a message to the session's state."""

from collections.abc import Sequence

from shoptwin.assistant import guards
from shoptwin.assistant.asides import DATE, Asides
from shoptwin.assistant.heard import Heard, Want
from shoptwin.assistant.nodes import Nodes
from shoptwin.assistant.parsing import Parser, Scene
from shoptwin.assistant.shelf import Offer, Shelf
from shoptwin.assistant.state import SUBSTITUTES, TERMS, Goal, SessionState
from shoptwin.talk.constraints import DELIVER_BY
from shoptwin.talk.replies import SCOPE

_VALUES_GIVEN = 8


class Listener:
    def __init__(self, shelf: Shelf, nodes: Nodes, state: SessionState, *, guarded: bool) -> None:
        self._shelf, self._nodes, self._state, self._guarded = shelf, nodes, state, guarded
        self.parser = Parser(shelf)

    def understand(self, message: str, asked: Sequence[str]) -> Heard:
        goals = sorted(self._state.goals, key=lambda goal: goal is not self._state.focus)
        shown = [offer for goal in goals for offer in goal.shown or filter(None, [goal.chosen])]
        scene = Scene(
            [goal.kind for goal in goals], shown, asked, [goal.chosen.sku for goal in goals[::-1] if goal.chosen]
        )
        ruled = self.parser.hear(DATE.sub("that day", message), scene)
        kinds = list(dict.fromkeys((*scene.kinds, *ruled.kinds)))
        facts = {k: {key: list(v[:_VALUES_GIVEN]) for key, v in self._shelf.vocabulary(k).items()} for k in kinds}
        listed = {offer.sku: offer.name for offer in shown}
        given = {"kinds": kinds or list(self._shelf.kinds()), "facts": facts, "shown": listed, "message": message}

        def fault(heard: Heard) -> str | None:
            unusable = guards.unusable(heard, self._shelf, kinds, self.offers())
            return unusable or (guards.unconsented(heard, ruled) if self._guarded else None)

        return self._nodes.run("understand", given, ruled, fault)

    def offers(self) -> dict[str, tuple[Goal, Offer]]:
        """All that a message may name, by SKU."""
        found: dict[str, tuple[Goal, Offer]] = {}
        for goal in (goal for goal in self._state.goals if not goal.ordered):
            own = [*goal.shown, *filter(None, [goal.chosen])]
            products = {*self._shelf.products_of(goal.kind), *(offer.product for offer in own)}
            known = (offer for product in sorted(products) for offer in self._shelf.seen.get(product, ()))
            found |= {offer.sku: (goal, offer) for offer in (*known, *own)}
        return found

    def absorb(self, heard: Heard, asides: Asides, asked: Sequence[str]) -> None:
        state = self._state
        state.area = heard.area or state.area
        state.update(heard, self.offers(), asides.reason)
        if (goal := state.focus) is None:
            return
        if asides.day and asides.is_deadline:
            state.take_in(goal, Want(key=DELIVER_BY, value=str(asides.day)))
        if asides.asks_first:
            state.take_in(goal, Want(key=SUBSTITUTES, value="ask"))
        goal.disputed = asides.disputed or (goal.disputed and not heard.wants)
        # An answer about scope is about what was said before the question.
        since = state.turn - (SCOPE in asked)
        for wish in (each for each in goal.live if each.turn >= since and each.constraint.key not in TERMS):
            wish.scope = asides.scope or wish.scope
