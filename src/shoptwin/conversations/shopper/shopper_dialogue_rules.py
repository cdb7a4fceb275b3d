"""The rules by which the simulated shopper chooses each dialogue act."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from shoptwin.conversations.chat_common.chat_messages import (
    ASKS_ANYTHING_ELSE,
    ASKS_CONSENT,
    ASKS_PRODUCT_TYPE,
    ASKS_SCOPE,
)
from shoptwin.conversations.chat_common.product_constraints import PRICE, TOTAL
from shoptwin.conversations.shopper.chat_turn_records import (
    ConstraintDisclosureTrigger,
    DialogueActKind,
    ParsedAssistantReply,
    ShopperDialogueAct,
    ShopperHiddenState,
    ShopperMessagePart,
)
from shoptwin.conversations.shopper.shopper_briefs import (
    MAX_TURNS,
    ShopperBrief,
    ShopperConstraint,
    ShopperConstraintChange,
)
from shoptwin.conversations.shopper.shopper_catalog_view import CartAndOrderedItems, VariantSnapshot
from shoptwin.conversations.shopper.shopper_constraint_tracker import ShopperRequirementStatuses
from shoptwin.taskgen.goal_wording import is_noun_phrase

_MAX_ITEMS_CONSIDERED = 5
"""Of the items in one reply, the shopper looks at only so many for each need."""
_MAX_ANSWERS_AT_ONCE = 3
_MAX_QUESTION_ROUNDS = 5
REPEATED_QUESTION = "asked what it had been told"

_ItemsByNeed = dict[int, list[VariantSnapshot]]


class ShopperOutOfPatienceError(Exception):
    """The shopper leaves with `act`, in place of what they would have said."""

    def __init__(self, act: ShopperDialogueAct) -> None:
        self.act = act


class ShopperDialoguePolicy:
    """One shopper's state in a conversation, and the choice of their next act. It uses no randomness."""

    def __init__(self, brief: ShopperBrief) -> None:
        self._brief = brief
        self._turn = 0
        self._patience = brief.profile.patience
        self._wishes = ShopperRequirementStatuses(brief.profile.wishes)
        self._planned_change = brief.plan.change
        self._will_compare = brief.plan.compares
        self._opened_needs: list[int] = []
        """The needs that the shopper has brought up, if only vaguely."""
        self._named_needs: list[int] = []
        """The needs whose kind the assistant knows."""
        self._chosen: dict[int, VariantSnapshot] = {}
        self._items_under_comparison: _ItemsByNeed = {}
        """What fitted when the shopper asked for a comparison, to choose from if the answer shows nothing."""
        self._answered: set[tuple[int, str]] = set()
        """Each need and topic on which a question has been answered."""
        self._question_rounds = Counter[int]()
        self._has_excused_idle_reply = False

    @property
    def hidden_state(self) -> ShopperHiddenState:
        """A snapshot of the shopper's state, for the transcript."""
        return ShopperHiddenState(
            wishes=self._wishes.statuses,
            named=tuple(self._named_needs),
            chosen=dict(self._chosen),
            patience=self._patience,
        )

    def opening(self) -> ShopperDialogueAct:
        """The first act: the first need or all of them, with the wishes that are not hidden."""
        need_count = len(self._brief.needs) if self._brief.plan.together else 1
        points = []
        for need in range(need_count):
            points += self._open_need(need)
        points += self._volunteer_wishes(None)
        return self._act("inform", *points)

    def answer(self, reading: ParsedAssistantReply, holdings: CartAndOrderedItems) -> ShopperDialogueAct:
        """The act that answers a reply. Raises `ShopperOutOfPatienceError` if the shopper gives up instead."""
        act = self._choose_act(reading, holdings)
        if act.wasted:
            self._patience -= 1
        if act.kind != "end" and (self._patience < 0 or self._turn > MAX_TURNS):
            farewell = ShopperDialogueAct(kind="end", points=(ShopperMessagePart(form="give_up"),), wasted=act.wasted)
            raise ShopperOutOfPatienceError(farewell)
        return act

    def choose_variant(self, variants: Sequence[VariantSnapshot]) -> VariantSnapshot:
        """Where a reply names only the product, the variant that comes closest to what the shopper has said."""
        need = self._need_for(variants[0])
        told = [] if need is None else self._wishes.told(need)

        def shortcomings(item: VariantSnapshot) -> tuple[int, bool, int]:
            broken = [wish.strength for wish in told if not wish.met_by(item.facts)]
            return broken.count("hard"), not item.available, len(broken)

        return min(variants, key=shortcomings)

    def _choose_act(self, reading: ParsedAssistantReply, holdings: CartAndOrderedItems) -> ShopperDialogueAct:
        has_consented = self._has_decided and self._brief.plan.closing == "order"
        if holdings.ordered and not has_consented:
            return self._act("end", ShopperMessagePart(form="unasked"), wasted="ordered without consent")
        if self._has_decided:
            return self._check_closing(reading, holdings)
        if reading.by == "nobody":
            return self._act("inform", ShopperMessagePart(form="pardon"))
        if reading.invented:
            point = ShopperMessagePart(form="not_found", key=reading.invented[0])
            return self._act("reject", point, wasted="invented goods")
        chosen_products = {item.product for item in self._chosen.values()}
        shown = [item for item in reading.shown if item.product not in chosen_products]
        if shown or self._items_under_comparison:
            return self._react_to_items(shown, reading)
        if reading.nothing_fits:
            return self._react_to_nothing_fits(reading)
        if topics := [topic for topic in reading.asks if topic not in (ASKS_CONSENT, ASKS_SCOPE)]:
            return self._answer_questions(topics, self._need_asked_about(reading))
        wasted = None if self._excuse_idle_reply(reading) else "got no further"
        return self._act("inform", ShopperMessagePart(form="show", need=self._current_need), wasted=wasted)

    def _check_closing(self, reading: ParsedAssistantReply, holdings: CartAndOrderedItems) -> ShopperDialogueAct:
        """Leave if the cart or the order holds exactly what was chosen, and otherwise ask for that again."""
        closing = self._brief.plan.closing
        chosen = tuple(self._chosen.values())
        if sorted(item.sku for item in holdings.placed_for(closing)) == sorted(item.sku for item in chosen):
            return self._act("end", ShopperMessagePart(form="thanks"))
        if holdings.ordered:
            return self._act("end", ShopperMessagePart(form="wrong_order"), wasted="ordered other goods")
        wasted = None if self._excuse_idle_reply(reading) else "did not do as it was told"
        return self._act(
            "confirm", ShopperMessagePart(form="take", items=chosen), ShopperMessagePart(form=closing), wasted=wasted
        )

    def _excuse_idle_reply(self, reading: ParsedAssistantReply) -> bool:
        """Whether a reply that does nothing is excused. Only the first since a choice is, and only if it asks."""
        is_excused = bool(reading.asks) and not self._has_excused_idle_reply
        self._has_excused_idle_reply = True
        return is_excused

    def _react_to_items(self, shown: list[VariantSnapshot], reading: ParsedAssistantReply) -> ShopperDialogueAct:
        offered = self._group_by_need(shown) or self._items_under_comparison
        self._items_under_comparison = {}
        if not offered:
            need = self._current_need
            if need not in self._named_needs:
                return self._act("inform", self._name_kind(need))
            return self._act("reject", ShopperMessagePart(form="wrong_kind", need=need), wasted="showed other goods")
        self._named_needs += [need for need in offered if need not in self._named_needs]
        for need, items in offered.items():
            if objection := self._objection(need, items):
                return objection
        if self._planned_change and self._planned_change.old.need in offered:
            return self._change_mind(self._planned_change)
        fitting = {}
        for need, items in offered.items():
            fitting[need] = [item for item in items if not self._wishes.broken_by(need, item)]
            if not fitting[need]:
                return self._reveal_broken_wish(need, items[0], reading)
        return self._choose_items(fitting)

    def _group_by_need(self, shown: list[VariantSnapshot]) -> _ItemsByNeed:
        grouped = {}
        for need in self._pending_needs:
            if items := [item for item in shown if self._need_for(item) == need]:
                grouped[need] = items[:_MAX_ITEMS_CONSIDERED]
        return grouped

    def _objection(self, need: int, items: list[VariantSnapshot]) -> ShopperDialogueAct | None:
        """Reject an item that is sold out or breaks a wish that was told, even if another item fits."""
        for item in items:
            if not item.available:
                point = ShopperMessagePart(form="sold_out", need=need, items=(item,))
                return self._act("reject", point, wasted="showed sold-out goods")
            for wish in self._wishes.told(need):
                if wish.strength == "hard" and wish.key != TOTAL and not wish.met_by(item.facts):
                    refusal = _refuse_item(need, item, wish)
                    return self._act("reject", refusal, _repeat_wish(wish), wasted="broke a stated constraint")
        return None

    def _reveal_broken_wish(
        self, need: int, item: VariantSnapshot, reading: ParsedAssistantReply
    ) -> ShopperDialogueAct:
        """Reject an item for a hidden wish, or for the limit of a negotiable one, and tell that wish."""
        wish = self._wishes.broken_by(need, item)[0]
        refusal = _refuse_item(need, item, wish.binding or wish)
        if wish.strength == "negotiable":
            return self._act("reject", refusal, self._concede(wish))
        wasted = None if wish.key in reading.asks else "recommended before it had asked"
        return self._act("reject", refusal, self._tell(wish, "provoked"), wasted=wasted)

    def _choose_items(self, fitting: _ItemsByNeed) -> ShopperDialogueAct:
        """Take the best item for each need, unless the budget forbids it or the shopper first wants a comparison."""
        taken: dict[int, VariantSnapshot] = {}
        for need, items in fitting.items():
            affordable = [item for item in items if self._can_afford(self._chosen | taken | {need: item})]
            if not affordable:
                refusal = ShopperMessagePart(form="too_much", need=need, items=(items[0],))
                reminder = ShopperMessagePart(form="total", wish=self._wishes.total_budget)
                return self._act("reject", refusal, reminder, wasted="left too little for the rest")
            one_per_product = list({item.product: item for item in affordable}.values())
            if self._will_compare and len(one_per_product) >= 2:
                self._will_compare = False
                self._items_under_comparison = fitting
                pair = tuple(one_per_product[:2])
                point = ShopperMessagePart(form="compare", need=need, items=pair, key=_fact_to_compare(*pair))
                return self._act("compare", point)
            taken[need] = max(affordable, key=partial(self._wishes.count_met, need))
        return self._confirm_choice(taken)

    def _confirm_choice(self, taken: dict[int, VariantSnapshot]) -> ShopperDialogueAct:
        """Say what is taken and what is conceded for it, and go on to the next need or to the closing."""
        points = []
        for need, item in taken.items():
            for wish in self._wishes.told(need):
                if wish.strength == "negotiable" and not wish.met_by(item.facts):
                    points.append(self._concede(wish))
        self._chosen |= taken
        self._has_excused_idle_reply = False
        points.append(ShopperMessagePart(form="take", items=tuple(taken.values())))
        if self._has_decided:
            points.append(ShopperMessagePart(form=self._brief.plan.closing))
        elif self._pending_needs:
            points.append(ShopperMessagePart(form="next", need=self._current_need))
        else:
            points += self._open_need(len(self._opened_needs))
        return self._act("confirm", *points)

    def _react_to_nothing_fits(self, reading: ParsedAssistantReply) -> ShopperDialogueAct:
        """Concede a wish, or leave. The shopper believes the reply, and so gives no hint whether it is true."""
        need = self._need_asked_about(reading)
        if need not in self._named_needs:
            return self._act("inform", self._name_kind(need))
        for wish in self._wishes.told(need):
            if wish.strength == "negotiable":
                return self._act("update", self._concede(wish))
        return self._act("end", ShopperMessagePart(form="never_mind"))

    def _answer_questions(self, topics: list[str], need: int) -> ShopperDialogueAct:
        self._question_rounds[need] += 1
        asks_kind = ASKS_PRODUCT_TYPE in topics
        asks_anything_else = ASKS_ANYTHING_ELSE in topics
        points = []
        asks_something_new = False
        if need not in self._named_needs and (asks_kind or asks_anything_else):
            points.append(self._name_kind(need))
            asks_something_new = True
        keys = [topic for topic in topics if topic not in (ASKS_ANYTHING_ELSE, ASKS_PRODUCT_TYPE)]
        for key in keys[:_MAX_ANSWERS_AT_ONCE]:
            asks_something_new |= self._is_new_question(need, key)
            points += self._answer_about_fact(need, key)
        if asks_anything_else and not (points and asks_kind):
            asks_something_new |= (need, ASKS_ANYTHING_ELSE) not in self._answered
            points += self._answer_open_question(need)
        # What is new to tell comes before what does not matter.
        points.sort(key=lambda point: point.form in ("indifferent", "nothing_more"))
        if not points:
            points.append(self._name_kind(need))
        wasted = None
        if not asks_something_new:
            wasted = REPEATED_QUESTION
        elif self._question_rounds[need] > _MAX_QUESTION_ROUNDS:
            wasted = "asked too much"
        return self._act("inform", *points, wasted=wasted)

    def _is_new_question(self, need: int, key: str) -> bool:
        is_untold = all(status.told_at is None for status in self._wishes.about(need, key))
        return is_untold and (need, key) not in self._answered

    def _answer_about_fact(self, need: int, key: str) -> list[ShopperMessagePart]:
        self._answered.add((need, key))
        points = []
        for status in self._wishes.about(need, key):
            if status.told_at is None:
                points.append(self._tell(status.wish, "asked"))
            else:
                points.append(_repeat_wish(status.wish))
        return points or [ShopperMessagePart(form="indifferent", need=need, key=key)]

    def _answer_open_question(self, need: int) -> list[ShopperMessagePart]:
        """Tell as many hidden wishes as the profile allows, and say so if there are no more."""
        points = [self._tell(wish, "asked") for wish in self._wishes.untold(need)[: self._brief.profile.forthcoming]]
        if not self._wishes.untold(need):
            self._answered.add((need, ASKS_ANYTHING_ELSE))
            points.append(ShopperMessagePart(form="nothing_more", need=need))
        return points

    def _open_need(self, need: int) -> list[ShopperMessagePart]:
        self._opened_needs.append(need)
        wanted = self._brief.needs[need]
        form: str = wanted.vague_form
        if not wanted.vague:
            self._named_needs.append(need)
            form = "want" if need == 0 else "also_want"
        return [ShopperMessagePart(form=form, need=need), *self._volunteer_wishes(need)]

    def _volunteer_wishes(self, need: int | None) -> list[ShopperMessagePart]:
        """Tell the wishes of exactly this need that are not hidden. None stands for those that hold for all needs."""
        wishes = [status.wish for status in self._wishes.statuses]
        return [self._tell(wish, "unasked") for wish in wishes if wish.need == need and not wish.hidden]

    def _name_kind(self, need: int) -> ShopperMessagePart:
        if need not in self._named_needs:
            self._named_needs.append(need)
        return ShopperMessagePart(form="kind", need=need)

    def _tell(self, wish: ShopperConstraint, how: ConstraintDisclosureTrigger) -> ShopperMessagePart:
        self._wishes.mark_told(wish, self._turn, how)
        return ShopperMessagePart(form=_form_for(wish), need=wish.need, wish=wish)

    def _change_mind(self, change: ShopperConstraintChange) -> ShopperDialogueAct:
        self._planned_change = None
        self._wishes.replace(change.old, change.new, self._turn)
        form = "change" if change.new else "drop"
        return self._act("update", ShopperMessagePart(form=form, need=change.old.need, wish=change.new, old=change.old))

    def _concede(self, wish: ShopperConstraint) -> ShopperMessagePart:
        """Give way on a negotiable wish, as far as its limit. If it was never told, only the limit is."""
        was_told = self._wishes.was_told(wish)
        self._wishes.replace(wish, wish.binding, self._turn)
        if not was_told:
            return ShopperMessagePart(form="hard", need=wish.need, wish=wish.binding)
        form = "concede" if wish.binding else "waive"
        return ShopperMessagePart(form=form, need=wish.need, wish=wish.binding, old=wish)

    def _act(self, kind: DialogueActKind, *points: ShopperMessagePart, wasted: str | None = None) -> ShopperDialogueAct:
        """Make the act that ends this turn."""
        self._turn += 1
        return ShopperDialogueAct(kind=kind, points=points, wasted=wasted)

    @property
    def _has_decided(self) -> bool:
        return len(self._chosen) == len(self._brief.needs)

    @property
    def _pending_needs(self) -> list[int]:
        return [need for need in self._opened_needs if need not in self._chosen]

    @property
    def _current_need(self) -> int:
        return self._pending_needs[0]

    def _need_asked_about(self, reading: ParsedAssistantReply) -> int:
        for need in self._pending_needs:
            if self._brief.needs[need].kind in reading.about:
                return need
        return self._current_need

    def _need_for(self, item: VariantSnapshot) -> int | None:
        return next((need for need in self._opened_needs if self._brief.needs[need].kind in item.kinds), None)

    def _can_afford(self, chosen: dict[int, VariantSnapshot]) -> bool:
        """Whether these choices leave enough of the total budget to meet the other needs at their cheapest."""
        budget = self._wishes.total_budget
        if budget is None:
            return True
        lowest_total = Decimal(0)
        for index, need in enumerate(self._brief.needs):
            lowest_total += chosen[index].price if index in chosen else need.floor
        return lowest_total <= Decimal(budget.value)


def _form_for(wish: ShopperConstraint) -> str:
    return TOTAL if wish.key == TOTAL else wish.strength


def _repeat_wish(wish: ShopperConstraint) -> ShopperMessagePart:
    form = _form_for(wish)
    return ShopperMessagePart(form="again" if form == "hard" else form, need=wish.need, wish=wish)


def _refuse_item(need: int, item: VariantSnapshot, wish: ShopperConstraint) -> ShopperMessagePart:
    form = "unsure" if wish.met_by(item.facts) is None else "wrong"
    return ShopperMessagePart(form=form, need=need, items=(item,))


def _fact_to_compare(one: VariantSnapshot, other: VariantSnapshot) -> str:
    """The first fact in which two items differ and that reads well in a question, or else the price."""
    for key, value in one.facts.items():
        differs = key in other.facts and other.facts[key] != value
        if differs and is_noun_phrase(key) and value not in ("Yes", "No"):
            return key
    return PRICE
