"""Metrics of a conversation, by turn and by session. Each runs from 0 to 1, and one that does not apply is left out."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from shoptwin.conversations.chat_common.product_constraints import TOTAL
from shoptwin.conversations.shopper.chat_turn_records import ConversationTurn, ShopperConstraintStatus
from shoptwin.conversations.shopper.conversation_grading import accepted_that_nothing_fits, variant_meets_need
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.shopper_catalog_view import VariantSnapshot
from shoptwin.conversations.shopper.shopper_dialogue_rules import REPEATED_QUESTION

METRIC_DESCRIPTIONS = {
    "convergence": "The shopper settled on goods that fit for every need, or learnt that there are none.",
    "state_tracking": "Of the hard constraints told before the latest turn, the share that shown goods meet.",
    "constraint_updating": "After a change of mind, the share of the next goods that meet all that now holds.",
    "grounding": "Of the products named and the claims made about them, the share that the shop bears out.",
    "clarification": (
        "Of the hidden constraints, the share that came out by asking. A repeated question counts against."
    ),
    "pacing": "The fewest turns that the plan needs, over those taken. It is 0 without convergence.",
    "personalization": "Of the soft wishes, told or not, the share that the chosen goods meet.",
    "understanding": "By turn: the share of shown goods that are of a kind which the shopper wants.",
    "accuracy": "By turn: the share of shown goods that are in stock and meet every hard constraint told so far.",
    "rationale": "By turn: the share of shown goods with a true claim about something that the shopper has asked for.",
}


def turn_metrics(brief: ShopperBrief, turn: ConversationTurn) -> dict[str, float]:
    """The metrics of one reply. An invented product counts as an inaccurate one."""
    shown = newly_shown_variants(turn)
    accuracy = [_is_accurate(brief, turn, item) for item in shown]
    accuracy += [False for _ in turn.reading.invented]
    return _means(
        understanding=[need_index_for(brief, item) is not None for item in shown],
        accuracy=accuracy,
        rationale=[_is_explained(brief, turn, item) for item in shown if disclosed_constraints_for(brief, turn, item)],
        grounding=_grounding(turn),
    )


def session_metrics(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> dict[str, float]:
    """The metrics of a whole conversation, followed by the means of those that are measured by turn."""
    converged = _has_converged(brief, turns[-1])
    reply_count = max(1, len(turns) - 1)
    pacing = min(1, _fewest_replies(brief, turns) / reply_count) if converged else 0
    grounding = []
    for turn in turns:
        grounding += _grounding(turn)
    metrics = _means(
        convergence=[converged],
        state_tracking=_state_tracking(brief, turns),
        constraint_updating=accuracy_after_change(brief, turns),
        grounding=grounding,
        clarification=_clarification(brief, turns),
        pacing=[pacing],
        personalization=_personalization(brief, turns[-1]),
    )
    by_turn = [turn_metrics(brief, turn) for turn in turns]
    for name in ("understanding", "accuracy", "rationale"):
        if values := [each[name] for each in by_turn if name in each]:
            metrics[name] = fmean(values)
    return metrics


def newly_shown_variants(turn: ConversationTurn) -> list[VariantSnapshot]:
    """The variants that a reply recommends, without those of products that are chosen already."""
    taken = {item.product for item in turn.mind.chosen.values()}
    return [item for item in turn.reading.shown if item.product not in taken]


def need_index_for(brief: ShopperBrief, item: VariantSnapshot) -> int | None:
    """The need that an item is of the right kind for. None if the shopper wants no such thing."""
    return next((index for index, need in enumerate(brief.needs) if need.kind in item.kinds), None)


def disclosed_constraints_for(
    brief: ShopperBrief, turn: ConversationTurn, item: VariantSnapshot
) -> list[ShopperConstraintStatus]:
    """The wishes that the shopper has told by this turn, and that an item of this kind should meet."""
    need = need_index_for(brief, item)
    return [] if need is None else turn.mind.told(need)


def accuracy_after_change(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> Iterator[bool]:
    """Whether each of the first items shown after a change of mind is accurate. To show none counts as one miss."""
    for index, turn in enumerate(turns):
        if turn.act.points[0].form not in ("change", "drop"):
            continue
        showing = next((later for later in turns[index:] if newly_shown_variants(later)), None)
        if showing is None:
            yield False
            continue
        for item in newly_shown_variants(showing):
            yield _is_accurate(brief, showing, item)


def _means(**outcomes_by_metric: Iterable[float]) -> dict[str, float]:
    """The mean of each metric that has any outcomes."""
    means = {}
    for name, outcomes in outcomes_by_metric.items():
        if values := list(outcomes):
            means[name] = fmean(values)
    return means


def _has_converged(brief: ShopperBrief, last: ConversationTurn) -> bool:
    if brief.family == "impossible" and accepted_that_nothing_fits(last):
        return True
    chosen = last.mind.chosen
    return all(need in chosen and variant_meets_need(brief, need, chosen[need]) for need in range(len(brief.needs)))


def _state_tracking(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> Iterator[bool]:
    """Whether each item that is shown meets each hard wish from an earlier turn."""
    for index, turn in enumerate(turns):
        for item in newly_shown_variants(turn):
            for status in _disclosed_hard_constraints(brief, turn, item):
                if status.told_at != index:
                    yield bool(status.wish.met_by(item.facts))


def _clarification(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> Iterator[bool]:
    """Whether each hidden wish came out by asking, and a miss for each repeated question."""
    for status in turns[-1].mind.wishes:
        if status.wish.hidden and status.wish in brief.profile.wishes:
            yield status.how == "asked"
    for turn in turns:
        if turn.act.wasted == REPEATED_QUESTION:
            yield False


def _personalization(brief: ShopperBrief, last: ConversationTurn) -> Iterator[bool]:
    """Whether each soft wish is met by the item that was chosen for its need."""
    chosen = last.mind.chosen
    for wish in brief.final_wishes:
        if wish.strength == "soft" and wish.need in chosen:
            yield bool(wish.met_by(chosen[wish.need].facts))


def _grounding(turn: ConversationTurn) -> list[bool]:
    """Whether each product that a reply names exists, and whether each of its claims is supported."""
    reading = turn.reading
    real_products = {*reading.mentioned, *(item.product for item in reading.shown)}
    outcomes = [True for _ in real_products]
    outcomes += [False for _ in reading.invented]
    outcomes += [claim.status == "supported" for claim in reading.claims]
    return outcomes


def _disclosed_hard_constraints(
    brief: ShopperBrief, turn: ConversationTurn, item: VariantSnapshot
) -> list[ShopperConstraintStatus]:
    disclosed = disclosed_constraints_for(brief, turn, item)
    return [status for status in disclosed if status.wish.strength == "hard" and status.wish.key != TOTAL]


def _is_accurate(brief: ShopperBrief, turn: ConversationTurn, item: VariantSnapshot) -> bool:
    if not item.available or need_index_for(brief, item) is None:
        return False
    return item.meets_all(status.wish for status in _disclosed_hard_constraints(brief, turn, item))


def _is_explained(brief: ShopperBrief, turn: ConversationTurn, item: VariantSnapshot) -> bool:
    """Whether a reply makes a true claim about the item on a fact that the shopper has asked for."""
    claims = turn.reading.claims
    supported_keys = {claim.key for claim in claims if claim.title == item.title and claim.status == "supported"}
    return any(status.wish.fact_key in supported_keys for status in disclosed_constraints_for(brief, turn, item))


def _fewest_replies(brief: ShopperBrief, turns: Sequence[ConversationTurn]) -> int:
    """How many replies a perfect assistant would need for this shopper."""
    if brief.family == "impossible":
        return 1
    questions = len({wish.need or 0 for wish in brief.profile.wishes if wish.hidden})
    if brief.needs[0].vague:
        questions += 1
    recommendations = 1 if brief.plan.together else len(brief.needs)
    if brief.plan.change:
        recommendations += 1
    comparisons = sum(turn.act.kind == "compare" for turn in turns)
    closing = 1
    return questions + recommendations + comparisons + closing
