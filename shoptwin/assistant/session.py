"""The `session` assistant: its state, its flow, its retrieval and its guards. `plain` is the same with none of them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal

from shopcore.models import Model
from shoptwin.assistant import cues
from shoptwin.assistant.aftercare import aftercare
from shoptwin.assistant.asides import Asides, asides_in
from shoptwin.assistant.finding import Finder, Findings
from shoptwin.assistant.forms import Step
from shoptwin.assistant.heard import ALL_IN, Closing, Heard
from shoptwin.assistant.listening import Listener
from shoptwin.assistant.nodes import Nodes
from shoptwin.assistant.recollection import Recollection
from shoptwin.assistant.shelf import Offer, Shelf
from shoptwin.assistant.state import Goal, SessionState, Wish
from shoptwin.assistant.till import Till, names_of
from shoptwin.assistant.voice import Voice
from shoptwin.talk.constraints import ALLERGENS, DIET, PRICE, Constraint
from shoptwin.talk.replies import ANYTHING, CONSENT, KIND, SCOPE, Message, Reply
from shoptwin.talk.tools import Tools

PARTS = ("state", "flow", "retrieval", "guards")
_ROUNDS = 3
_USUAL = (ALLERGENS, "size", PRICE, DIET, "colour", "material")


def remembers(without: Collection[str]) -> bool:
    return {"state", "memory"}.isdisjoint(without)


class Session:
    finder, recollection = Finder, Recollection
    """A subclass can replace these, and the `when_` methods."""

    def __init__(
        self,
        tools: Tools,
        without: Collection[str] = (),
        model: Model | None = None,
        prompts: Mapping[str, str] | None = None,
        modelled: Collection[str] = (),
    ) -> None:
        self._flow, self._guarded = "flow" not in without, "guards" not in without
        grounded, self._nodes = "retrieval" not in without, Nodes(model, prompts, modelled)
        self._shelf, self.state = Shelf(tools, thorough=grounded), SessionState(tracks="state" not in without)
        self._listener = Listener(self._shelf, self._nodes, self.state, guarded=self._guarded)
        self._finder = self.finder(self._shelf, self._nodes, grounded=grounded, guarded=self._guarded)
        self._voice, self._till = Voice(self._shelf, self._nodes, guarded=self._guarded), Till(tools, self._shelf)
        self._memory = self.recollection(tools, self._shelf) if "recall" in tools.names and remembers(without) else None
        self._tools, self._asked, self._last = tools, tuple[str, ...](), ""

    def reply(self, messages: Sequence[Message]) -> Reply:
        message, self._nodes.calls = messages[-1]["content"], []
        self._shelf.forget_offers()
        self.state.turn += 1
        asides = asides_in(message)
        text = aftercare(message, asides, self._tools, self._shelf, self._memory)
        reply = Reply(text=text, products=()) if text else self._go_on(message, asides)
        if self._memory and not text:
            self._memory.sync(self.state)
        self._asked = reply.asks or ()
        return reply.model_copy(update={"nodes": tuple(self._nodes.calls)})

    def when_disputed(self, goal: Goal) -> Reply:
        liked = [wish.constraint for wish in goal.live if not wish.must]
        yours = ", ".join(map(self._voice.wish, liked)) or "your own choice"
        text = (
            f"You two differ: you prefer {yours}, and your partner wants the cheapest. I will not decide that for you."
        )
        return Reply(text=f"{text} Which should count for more?", products=(), asks=(CONSENT + " to choose",))

    def when_unavailable(self, goal: Goal, gone: Offer, closing: Closing) -> Reply:
        """Consent was for what has gone, so a substitute is only put forward."""
        goal.chosen = None
        reply = self._recommend(goal)
        lead = f"{gone.name} is sold out or no longer meets your terms, so nothing was ordered."
        question = " Do you approve a substitute?" * bool(reply.products)
        return reply.model_copy(
            update={"text": f"{lead}\n\n{reply.text}\n\n{question}".strip(), "asks": (CONSENT,) * bool(question)}
        )

    def _go_on(self, message: str, asides: Asides) -> Reply:
        """What it has not understood it says so of, above all an allergy."""
        heard = self._listener.understand(message, self._asked)
        reply, lead = self._act_on(heard, asides), ""
        if asides.has_allergy and all(want.key != ALLERGENS for want in heard.wants):
            lead = f"I cannot check that allergy, so please read the labels. I can check {', '.join(cues.ALLERGENS)}."
        elif heard == Heard() and asides == Asides() and reply.text == self._last:
            lead = "Sorry, I did not understand that."
        elif heard.take and reply.products:
            lead = "I have noted your choice."
        self._last = reply.text
        return reply.model_copy(update={"text": f"{lead}\n\n{reply.text}".strip()})

    def _act_on(self, heard: Heard, asides: Asides) -> Reply:
        state = self.state
        kinds = heard.kinds or self._kinds_for(heard)
        for new in [state.open(kind) for kind in kinds if state.goal(kind) is None]:
            new.place, new.person, state.focus = asides.place, asides.person, state.focus or new
            if self._memory:
                self._memory.begin(new, state, asides)
        named = [self._listener.offers().get(sku) for sku in (*heard.take, *heard.refuse)]
        if (asides.watches or asides.buys_later) and named and named[0]:
            price = next((want.value for want in heard.wants if want.key == PRICE and want.value), None)
            return Reply(text=self._till.watch(named[0][1], price, buy=asides.buys_later), products=())
        self._listener.absorb(heard, asides, self._asked)
        if (goal := state.focus) is None:
            return self._ask_kind()
        if goal.disputed:
            return self.when_disputed(goal)
        if heard.compare and self._flow:
            return self._compare(goal, heard)
        chosen = [each for each in state.goals if each.chosen and not each.ordered]
        if chosen and (heard.closing != "none" or not state.pending):
            resumed: Closing = "checkout" if asides.resumes else "none" if self._guarded else "cart"
            return self._confirm(chosen, resumed if heard.closing == "none" else heard.closing)
        if not state.pending:
            return Reply(text="That is ordered. What else can I find for you?", products=(), asks=(KIND,))
        return (self._flow and self._clarify(goal, heard)) or self._recommend(goal)

    def _kinds_for(self, heard: Heard) -> list[str]:
        """Where only a collection is named, and there is nothing to ask or no flow to ask it."""
        if self.state.goals or not heard.area:
            return []
        kinds = self._shelf.kinds_in(heard.area)
        return (kinds[:1] or [heard.area]) if len(kinds) < 2 or not self._flow else []

    def _ask_kind(self) -> Reply:
        kinds = self._shelf.kinds_in(self.state.area) if self.state.area else self._shelf.kinds()
        return Reply(
            text=f"What kind of thing are you after? We have {', '.join(kinds[:8])}.", products=(), asks=(KIND,)
        )

    def _clarify(self, goal: Goal, heard: Heard) -> Reply | None:
        wishes = self.state.wishes(goal)
        known = [wish.constraint.key for wish in wishes]
        if doubts := [(rule, room) for rule, room in goal.doubts if rule.key not in (*known, *goal.asked)]:
            (rule, room), goal.rounds = doubts[0], goal.rounds + 1
            goal.asked.append(rule.key)
            text = f"For the {room} you needed {self._voice.wish(rule)}. Does {rule.key} matter here too?"
            return Reply(text=text, products=(), asks=(rule.key,))
        if goal.complete or goal.shown or goal.rounds >= _ROUNDS or (goal.rounds and not heard.wants):
            return None
        if len(fitting := self._finder.survey(goal, wishes).fitting) < 2:
            return None
        settled = {*known, *(goal.asked if self._guarded else ())}
        candidates = [key for key in _telling(fitting) if key not in settled]
        given = {"allowed": ["clarify", "recommend"], "known": known, "open": candidates, "asked": goal.rounds}
        if self._nodes.run("plan", given, Step(step="clarify"), lambda step: None).step != "clarify":
            return None
        question = self._voice.clarify(goal.kind, candidates[:6], sorted(settled))
        goal.asked, goal.rounds = [*goal.asked, *question.keys], goal.rounds + 1
        return Reply(text=question.text, products=(), asks=(*question.keys[:20], ANYTHING))

    def _recommend(self, goal: Goal) -> Reply:
        wishes = [*self.state.wishes(goal), *self._allowance(goal)]
        found = self._finder.find(goal, wishes, thrifty=self.state.total is not None)
        goal.shown, notes = found.fitting, self._notes(goal, wishes, found)
        if not found.fitting:
            needs = "; ".join(self._voice.wish(wish.constraint) for wish in goal.live if wish.must)
            text = f"Sorry, I can find no {goal.kind} that meets all of this: {needs or 'in stock'}."
            return Reply(text="\n\n".join([text, *notes]), products=(), nothing_fits=True)
        keys = [wish.constraint.key for wish in wishes]
        unscoped = [
            w for w in goal.live if w.must and w.scope is None and w.turn == self.state.turn > 1 and w in wishes
        ]
        asks_scope = bool(self._memory and goal.place and unscoped and self._flow)
        notes += [f"Is that only for this {goal.place}, or always?"] * asks_scope
        text = self._voice.recommend(found.fitting, keys, notes, self._listener.parser.lexicon(goal.kind))
        return Reply(text=text, products=tuple(offer.sku for offer in found.fitting), asks=(SCOPE,) * asks_scope)

    def _notes(self, goal: Goal, wishes: Sequence[Wish], found: Findings) -> list[str]:
        notes = [f"I left out {offer.title}: its {key} is unknown." for offer, key in found.unconfirmed[:1]]
        for best in found.fitting[:1]:
            for wish in wishes:
                met, what = wish.constraint.met_by(best.facts), self._voice.wish(wish.constraint)
                notes += [f"You wanted {what}. You said: “{wish.reason}”"] * bool(wish.reason and met)
                lost = not (wish.must or any(wish.constraint.met_by(each.facts) for each in found.fitting))
                notes += [f"What I have listed lacks {what}, so you give that up."] * lost
            if goal.term(ALL_IN) and (delivery := self._finder.delivery(goal, best)):
                total = self._shelf.money(self._finder.cost(best, delivery))
                notes.append(f"The first comes to {total} in total, and arrives by {delivery['latest']}.")
        return notes

    def _allowance(self, goal: Goal) -> list[Wish]:
        """What is left of a total, once the other goods are paid for at their cheapest."""
        if self.state.total is None:
            return []
        left = Decimal(self.state.total)
        for other in (each for each in self.state.goals if each is not goal):
            offers = (
                [other.chosen]
                if other.chosen
                else self._finder.survey(other, self.state.wishes(other), thrifty=True).fitting
            )
            left -= min((offer.price for offer in offers), default=0)
        return [Wish(Constraint(key=PRICE, op="at_most", value=str(left)))]

    def _compare(self, goal: Goal, heard: Heard) -> Reply:
        offers = [self._listener.offers()[sku][1] for sku in heard.compare if sku in self._listener.offers()]
        keys = [*heard.keys, *(wish.constraint.key for wish in self.state.wishes(goal)), *_telling(offers)[:2]]
        text = self._voice.compare(offers, keys, self._listener.parser.lexicon(goal.kind))
        return Reply(text=text, products=tuple(offer.sku for offer in offers))

    def _confirm(self, goals: Sequence[Goal], closing: Closing) -> Reply:
        offers = []
        for goal, offer in ((goal, goal.chosen) for goal in goals if goal.chosen):
            # The shopper has chosen it, so only the offer and the terms are checked again.
            if (now := self._finder.checked(goal, (), offer)) is None:
                return self.when_unavailable(goal, offer, closing)
            offers += [now] * goal.quantity
        if closing == "none":
            text = self._voice.confirm(f"Noted: {names_of(offers)}.", "Shall I place the order?")
            return Reply(text=text, products=(), asks=(CONSENT,))
        delivery = self._finder.delivery(goals[0], offers[0])
        if closing == "cart":
            outcome = self._till.to_cart(offers)
        else:
            outcome = self._till.check_out(offers, delivery["method"] if delivery else None, order=closing == "order")
        for goal in goals:
            goal.ordered = outcome.ordered
        return Reply(text=self._voice.confirm(outcome.text), products=())


def _telling(offers: Sequence[Offer]) -> list[str]:
    """The facts in which they differ, the usual ones first."""
    values = Counter(key for key, _ in {pair for offer in offers for pair in offer.facts.items()})
    differing = (key for key, count in values.items() if count > 1)
    return sorted(differing, key=lambda key: (_USUAL.index(key) if key in _USUAL else len(_USUAL), -values[key], key))
