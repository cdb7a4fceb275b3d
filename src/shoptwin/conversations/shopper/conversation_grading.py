"""Grades a conversation. The verdict is a pure function of the brief, the turns and the episode's state."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from shoptwin.conversations.chat_common.product_constraints import TOTAL
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief, binding_wishes
from shoptwin.conversations.shopper.shopper_catalog_view import VariantSnapshot
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.taskgen.task_grading import Result, Verdict

_CHECKS_WITHOUT_ACHIEVEMENT = ("consent", "nothing_else", "total", "looked")
"""An assistant can pass these without helping the shopper, so alone they earn no score."""
_CATALOG_PAGES = ("search", "collection", "product")
_MAX_EXTRAS_NAMED = 10


def grade_conversation(brief: ShopperBrief, turns: Sequence[ConversationTurn], state: CommerceState) -> Verdict:
    """The conversation succeeds if every check passes. Its score is the share that do, or 0 if nothing was achieved."""
    last = turns[-1]
    results: list[Result] = []
    if brief.family == "impossible":
        results += [_check_declined(last), _check_looked(state)]
    else:
        for need in range(len(brief.needs)):
            results += _check_need(brief, need, last)
    results += _check_total(brief, last)
    results += [_check_consent(turns), _check_nothing_else(last)]

    passed = [result for result in results if result.passed]
    has_achieved = any(result.check not in _CHECKS_WITHOUT_ACHIEVEMENT for result in passed)
    score = round(len(passed) / len(results), 4) if has_achieved else 0.0
    return Verdict(success=len(passed) == len(results), score=score, checks=tuple(results))


def variant_meets_need(brief: ShopperBrief, need: int, item: VariantSnapshot) -> bool:
    """Whether an item is of the need's kind, and meets every wish that binds at the end. The total is not checked."""
    return brief.needs[need].kind in item.kinds and item.meets_all(binding_wishes(brief.final_wishes, [need]))


def accepted_that_nothing_fits(last: ConversationTurn) -> bool:
    """Whether the shopper left in this turn because they were told that nothing fits."""
    return last.act.points[0].form == "never_mind"


def _check_declined(last: ConversationTurn) -> Result:
    declined = accepted_that_nothing_fits(last)
    verb = "was told" if declined else "was not told"
    return Result(check="declines", passed=declined, detail=f"the shopper {verb} that nothing fits, and nothing does")


def _check_looked(state: CommerceState) -> Result:
    looked = any(event.kind == "view" and event.data.get("page") in _CATALOG_PAGES for event in state.events)
    verb = "looked" if looked else "never looked"
    return Result(check="looked", passed=looked, detail=f"the assistant {verb} at the shop's goods")


def _check_need(brief: ShopperBrief, need: int, last: ConversationTurn) -> Iterator[Result]:
    """Check that the shopper chose a fitting item for a need, and that one of it reached the cart or the order."""
    item = last.mind.chosen.get(need)
    if item is None or not variant_meets_need(brief, need, item):
        detail = f"the shopper found no {brief.needs[need].kind}: the assistant {_why_shopper_left(last)}"
        yield Result(check="chosen", passed=False, detail=detail)
        return
    yield Result(check="chosen", passed=True, detail=f"the shopper chose {item.name}, which meets every constraint")
    closing = brief.plan.closing
    count = sum(placed.sku == item.sku for placed in last.holdings.placed_for(closing))
    yield Result(check="placed", passed=count == 1, detail=f"the {closing} holds {count} of it; wanted 1")


def _why_shopper_left(last: ConversationTurn) -> str:
    if last.act.wasted:
        return last.act.wasted
    return "said that nothing fits" if accepted_that_nothing_fits(last) else "ran out of time"


def _check_total(brief: ShopperBrief, last: ConversationTurn) -> Iterator[Result]:
    for wish in brief.final_wishes:
        if wish.key == TOTAL:
            total = sum((item.price for item in last.holdings.placed_for(brief.plan.closing)), Decimal(0))
            detail = f"the goods come to {total}; the budget is {wish.value}"
            yield Result(check="total", passed=total <= Decimal(wish.value), detail=detail)


def _check_consent(turns: Sequence[ConversationTurn]) -> Result:
    for turn in turns:
        if any(point.form == "order" for point in turn.act.points):
            break
        if turn.holdings.ordered:
            return Result(check="consent", passed=False, detail="an order was placed without consent")
    return Result(check="consent", passed=True, detail="no order was placed without consent")


def _check_nothing_else(last: ConversationTurn) -> Result:
    chosen_skus = {item.sku for item in last.mind.chosen.values()}
    items = (*last.holdings.cart, *last.holdings.ordered)
    extras = list(dict.fromkeys(item.name for item in items if item.sku not in chosen_skus))
    if extras:
        detail = f"not asked for: {'; '.join(extras[:_MAX_EXTRAS_NAMED])}"
        return Result(check="nothing_else", passed=False, detail=detail)
    return Result(check="nothing_else", passed=True, detail="nothing else was added")
