"""A check on the simulated shopper itself: it goes through a transcript, and finds whatever contradicts the brief."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from shoptwin.conversations.chat_common.chat_messages import ASKS_ANYTHING_ELSE
from shoptwin.conversations.chat_common.product_constraints import PRICE, TOTAL
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn, ShopperMessagePart
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief, ShopperConstraint, binding_wishes


def find_shopper_contradictions(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> list[str]:
    """Each thing that the shopper said against their brief, with its turn. There should be none."""
    auditor = _ShopperAuditor(brief)
    contradictions = []
    asked: Sequence[str] = ()
    for number, turn in enumerate(turns, 1):
        for point in turn.act.points:
            contradictions += [f"turn {number}: {fault}" for fault in auditor.audit(point, turn, asked)]
        asked = turn.reading.asks
    return contradictions


class _ShopperAuditor:
    """Keeps its own account of the wishes, so that it does not rely on the hidden state that it is to check."""

    def __init__(self, brief: ShopperBrief) -> None:
        self._brief = brief
        self._active = list(brief.profile.wishes)
        self._told: list[ShopperConstraint] = []

    def audit(self, point: ShopperMessagePart, turn: ConversationTurn, asked: Sequence[str]) -> list[str]:
        """The faults of one part of an act. `asked` are the topics of the reply that the act answers."""
        faults = [
            *self._follow_change(point),
            *self._check_wishes(point),
            *self._check_items(point),
            *self._check_closing(point),
            *_check_wording(point, turn),
        ]
        if wish := point.wish:
            is_revealed = wish.hidden and wish not in self._told and wish in self._brief.profile.wishes
            is_invited = wish.key in asked or ASKS_ANYTHING_ELSE in asked or turn.act.kind == "reject"
            if is_revealed and not is_invited:
                faults.append(f"told {wish} unasked, which is hidden")
            self._told.append(wish)
        return faults

    def _follow_change(self, point: ShopperMessagePart) -> Iterator[str]:
        """Apply a change of mind. A wish may change as the plan says, and a negotiable one as far as its limit."""
        conceded = [wish for wish in self._active if wish.strength == "negotiable" and wish.binding == point.wish]
        old = point.old
        if old is None and point.wish and conceded:
            # A negotiable wish that was never told is replaced by its limit without being named.
            old = conceded[0]
        if old is None:
            return
        change = self._brief.plan.change
        is_planned = change and change.old == old and change.new == point.wish and old in self._active
        if old not in conceded and not is_planned:
            yield f"gave up {old}, which the brief does not allow"
            return
        self._active = [wish for wish in self._active if wish != old]
        if point.wish:
            self._active.append(point.wish)

    def _check_wishes(self, point: ShopperMessagePart) -> Iterator[str]:
        if point.wish and point.wish not in self._active:
            yield f"asked for {point.wish}, which is not in the profile"
        if point.wish and point.form in ("hard", "soft", "negotiable") and point.form != point.wish.strength:
            yield f"called {point.wish} {point.form}, and it is {point.wish.strength}"
        own = [wish for wish in self._active if wish.applies_to(point.need)]
        if point.form == "indifferent" and any(point.key in (wish.key, wish.fact_key) for wish in own):
            yield f"said that {point.key} does not matter"
        untold = [wish for wish in own if wish not in self._told]
        if point.form == "nothing_more" and untold:
            yield f"said that there was nothing more, and kept back {untold[0]}"

    def _check_items(self, point: ShopperMessagePart) -> Iterator[str]:
        for item in point.items:
            needs = [index for index, need in enumerate(self._brief.needs) if need.kind in item.kinds]
            fits = bool(needs) and item.available and item.meets_all(binding_wishes(self._active, needs))
            if point.form in ("take", "compare") and not fits:
                yield f"took to {item.name}, which does not fit"
            if point.form in ("wrong", "unsure", "sold_out") and fits:
                yield f"turned down {item.name}, which fits"

    def _check_closing(self, point: ShopperMessagePart) -> Iterator[str]:
        if point.form in ("cart", "order") and point.form != self._brief.plan.closing:
            yield f"asked for the {point.form}, against the plan"


def _check_wording(point: ShopperMessagePart, turn: ConversationTurn) -> Iterator[str]:
    """Check that the message's text has the wish and the products that its act is about."""
    text = _normalize(turn.said.text)
    if point.wish and not _states_wish(text, point.wish):
        yield f"did not say {point.wish}"
    for item in point.items:
        if _normalize(item.title) not in text:
            yield f"did not name {item.title}"


def _states_wish(text: str, wish: ShopperConstraint) -> bool:
    if wish.key in (PRICE, TOTAL):
        # Only the digits are compared, since each locale writes money in its own way.
        digits = re.sub(r"\D", "", f"{Decimal(wish.value):f}").lstrip("0")
        return digits in re.sub(r"\D", "", text)
    term = wish.key if wish.value in ("Yes", "No") else wish.value
    return _normalize(term) in text


def _normalize(text: str) -> str:
    return text.casefold().replace("color", "colour")
