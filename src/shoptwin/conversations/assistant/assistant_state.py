"""The assistant's record of a conversation: what is being shopped for, the requirements, and what was chosen."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shoptwin.conversations.assistant.assistant_product_cache import AssistantVariantView
from shoptwin.conversations.assistant.parsed_shopper_message import (
    ALL_IN_PRICE,
    ParsedRequirement,
    ParsedShopperMessage,
)
from shoptwin.conversations.chat_common.customer_memory import MemoryEntryScope
from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    DELIVER_BY,
    DELIVERY_METHOD,
    DIET,
    PRICE,
    TOTAL,
    ProductConstraint,
)

SUBSTITUTES = "substitutes"
PURCHASE_TERM_KEYS = (ALL_IN_PRICE, DELIVER_BY, DELIVERY_METHOD, SUBSTITUTES, TOTAL)
"""Keys of requirements on the purchase, which are not facts of a product."""
PERSONAL_FACT_KEYS = (ALLERGENS, DIET)
"""Keys of requirements that belong to the person who is shopped for, whatever the product."""
_REPEATABLE_OPERATORS = ("not", "has", "lacks")
"""One fact can have several such requirements at once, as in "not red and not blue"."""


@dataclass(eq=False)
class TrackedShopperRequirement:
    """One requirement of the shopper's, with where it came from and whether it still holds."""

    constraint: ProductConstraint
    must: bool = True
    """False for a preference."""
    turn: int = 0
    """The turn in which it was stated, from 1. It is 0 for one that came from the memory."""
    stale: bool = False
    """It was withdrawn or replaced."""
    reason: str = ""
    scope: MemoryEntryScope | None = None
    """None until the customer has said."""
    source: Literal["customer", "order", "shop"] = "customer"
    entry_id: int | None = None
    """Its entry in the memory, if it came from there or has been written."""


class RequirementFromOtherRoom(NamedTuple):
    """A remembered requirement for another room, which may or may not hold for the current one."""

    constraint: ProductConstraint
    room: str


@dataclass(eq=False)
class AssistantShoppingGoal:
    """The search for one kind of product, from the first mention to the order."""

    kind: str
    requirements: list[TrackedShopperRequirement] = field(default_factory=list)
    place: str = ""
    """The room or home that it is for, if the shopper said."""
    person: str = ""
    """Whom it is for. Empty for the shopper."""
    purchase: str = ""
    """The purchase's name in the memory."""
    discussed_keys: list[str] = field(default_factory=list)
    """The facts that either side has brought up, which are not asked about again."""
    question_rounds: int = 0
    requirements_complete: bool = False
    """No more questions are to be asked before products are shown."""
    other_room_rules: list[RequirementFromOtherRoom] = field(default_factory=list)
    shown: list[AssistantVariantView] = field(default_factory=list)
    """The latest recommendations, in the order in which they were listed."""
    refused: set[str] = field(default_factory=set)
    """The SKUs and product ids that the shopper has turned down."""
    chosen: AssistantVariantView | None = None
    quantity: int = 1
    ordered: bool = False
    disputed: bool = False
    """The shopper and their partner disagree about what matters."""
    guessed: bool = False
    """The shopper did not name this kind, so it gives way to any that they do."""
    found_nothing: bool = False
    """Nothing fitted at the last search."""
    set_aside: bool = False
    """The shopper has moved on to other products without choosing."""

    @property
    def active_requirements(self) -> list[TrackedShopperRequirement]:
        """The requirements that have not been withdrawn or replaced."""
        return [requirement for requirement in self.requirements if not requirement.stale]

    def required_value(self, key: str) -> str | None:
        """The value of the latest active requirement on `key`, such as the delivery deadline."""
        for requirement in reversed(self.active_requirements):
            if requirement.constraint.key == key:
                return requirement.constraint.value
        return None


class ProductOfferForShopperGoal(NamedTuple):
    """A variant that the assistant can offer, and the shopper's goal that it would meet."""

    goal: AssistantShoppingGoal
    offer: AssistantVariantView


class AssistantSessionState:
    """All the goals of one conversation, and the requirements that they share."""

    def __init__(self, *, tracks_changes: bool) -> None:
        """Without `tracks_changes`, all that was ever asked for holds for every goal, and refusals are forgotten."""
        self._tracks_changes = tracks_changes
        self.turn = 0
        self.goals: list[AssistantShoppingGoal] = []
        self.shared_requirements: list[TrackedShopperRequirement] = []
        """What holds for every goal: allergies, a diet, a total, and what was said before any product was named."""
        self.focus: AssistantShoppingGoal | None = None
        """The goal that the conversation is about now."""
        self.area = ""
        """The collection or general noun that the shopper named in place of a kind."""
        self.candidate_kinds: list[str] = []
        """The kinds of the `area` that the shopper has not turned down."""
        self._last_named_goal: AssistantShoppingGoal | None = None
        """The goal that a bare quantity, as in "make it two", is about."""

    @property
    def pending(self) -> list[AssistantShoppingGoal]:
        """The goals that still need a choice, with the one in focus first."""
        goals = [goal for goal in self.goals if not (goal.chosen or goal.set_aside)]
        return sorted(goals, key=lambda goal: goal is not self.focus)

    @property
    def decided_goals(self) -> list[AssistantShoppingGoal]:
        """The goals whose product is chosen but not yet ordered."""
        return [goal for goal in self.goals if goal.chosen and not goal.ordered]

    @property
    def chosen_offers(self) -> list[AssistantVariantView]:
        """What is chosen but not yet ordered, once for each unit."""
        offers = []
        for goal in self.goals:
            if goal.chosen and not goal.ordered:
                offers += [goal.chosen] * goal.quantity
        return offers

    @property
    def total_budget(self) -> str | None:
        """The most that all the products together may cost, if the shopper has said."""
        for requirement in self.shared_requirements:
            if requirement.constraint.key == TOTAL and not requirement.stale:
                return requirement.constraint.value
        return None

    def goal_for(self, kind: str) -> AssistantShoppingGoal | None:
        """The goal for this kind that has not been ordered yet."""
        return next((goal for goal in self.goals if goal.kind == kind and not goal.ordered), None)

    def product_requirements(self, goal: AssistantShoppingGoal) -> list[TrackedShopperRequirement]:
        """The active requirements on the facts of a goal's product. Terms such as a deadline are left out."""
        requirements = list(self.shared_requirements)
        goals = [goal] if self._tracks_changes else self.goals
        for each in goals:
            requirements += each.requirements
        return [each for each in requirements if not each.stale and each.constraint.key not in PURCHASE_TERM_KEYS]

    def add_goal(self, kind: str) -> AssistantShoppingGoal:
        """Start a goal. It takes over the requirements that were stated before any product was named."""
        for other in self.goals:
            other.set_aside |= other.found_nothing
        goal = AssistantShoppingGoal(kind)
        self.goals.append(goal)
        still_shared = []
        for requirement in self.shared_requirements:
            if requirement.constraint.key in (*PERSONAL_FACT_KEYS, TOTAL):
                still_shared.append(requirement)
            elif not requirement.entry_id:
                # One that is in the memory already reaches the goal from there.
                goal.requirements.append(requirement)
        self.shared_requirements = still_shared
        return goal

    def remove_goal(self, goal: AssistantShoppingGoal, *, keep_requirements: bool) -> None:
        """Give a goal up. With `keep_requirements`, those stated in this conversation pass to the next goal."""
        self.goals.remove(goal)
        for requirement in goal.active_requirements:
            if keep_requirements and requirement.turn:
                self.shared_requirements.append(
                    TrackedShopperRequirement(
                        requirement.constraint, requirement.must, requirement.turn, reason=requirement.reason
                    )
                )
        remaining = self.pending or self.decided_goals
        self.focus = remaining[0] if remaining else None

    def apply_message(
        self, parsed: ParsedShopperMessage, offers: dict[str, ProductOfferForShopperGoal], reason: str
    ) -> None:
        """Record a message's requirements, refusals, choices and quantity. `offers` are by SKU."""
        withdrawals_first = sorted(parsed.wants, key=lambda want: not want.withdrawn)
        for want in withdrawals_first:
            self.apply_requirement(self.goal_for(want.goods) or self.focus, want, reason)
        if self._tracks_changes:
            self._apply_refusals(parsed, offers)
        self._apply_choices(parsed, offers)
        if self.focus and parsed.complete:
            self.focus.requirements_complete = True
        self._move_focus(parsed.kinds)
        if parsed.take:
            return
        if parsed.kinds:
            self._last_named_goal = self.goal_for(parsed.kinds[0])
        counted = self._last_named_goal or self.focus
        if parsed.quantity and counted:
            counted.quantity = parsed.quantity

    def apply_requirement(self, goal: AssistantShoppingGoal | None, want: ParsedRequirement, reason: str = "") -> None:
        """Add, replace or withdraw one requirement. A chosen product that breaks it is no longer chosen."""
        if goal is None or self._holds_for_every_goal(want):
            requirements = self.shared_requirements
        else:
            requirements = goal.requirements
            if want.key == TOTAL:
                # The total for a single product is its price.
                want = want.model_copy(update={"key": PRICE})
        constraint = want.constraint
        on_same_fact = [each for each in requirements if not each.stale and each.constraint.key == want.key]
        tracked = next((each for each in on_same_fact if each.constraint == constraint), None)
        if self._tracks_changes:
            for outdated in _outdated_by(want, on_same_fact, tracked):
                outdated.stale = True
                if goal:
                    # Products may have been turned down only for the requirement that has gone.
                    goal.refused.clear()
        if goal:
            goal.discussed_keys.append(want.key)
        if want.withdrawn:
            return
        if tracked is None:
            tracked = TrackedShopperRequirement(constraint, want.must, self.turn)
            requirements.append(tracked)
        tracked.must = want.must
        tracked.reason = reason or tracked.reason
        if self._tracks_changes and want.must and goal and goal.chosen and goal.chosen.meets(constraint) is False:
            goal.chosen = None

    def _holds_for_every_goal(self, want: ParsedRequirement) -> bool:
        return want.key in PERSONAL_FACT_KEYS or (want.key == TOTAL and len(self.goals) > 1)

    def _apply_refusals(self, parsed: ParsedShopperMessage, offers: dict[str, ProductOfferForShopperGoal]) -> None:
        for sku in parsed.refuse:
            if sku not in offers:
                continue
            goal, offer = offers[sku]
            # If the shopper says what is wrong, another variant of the product may do.
            goal.refused.add(offer.sku if parsed.wants else offer.product)
            if goal.chosen and goal.chosen.sku == offer.sku:
                goal.chosen = None

    def _apply_choices(self, parsed: ParsedShopperMessage, offers: dict[str, ProductOfferForShopperGoal]) -> None:
        for sku in parsed.take:
            if sku not in offers:
                continue
            goal, offer = offers[sku]
            goal.chosen = offer
            goal.disputed = False
            goal.quantity = parsed.quantity or goal.quantity
            self._last_named_goal = goal

    def _move_focus(self, named_kinds: list[str]) -> None:
        """Focus on the first undecided goal that was named, or else on any that is pending."""
        named_goals = []
        for kind in named_kinds:
            goal = self.goal_for(kind)
            if goal and not goal.chosen:
                goal.set_aside = False
                named_goals.append(goal)
        if candidates := named_goals or self.pending:
            self.focus = candidates[0]


def _outdated_by(
    want: ParsedRequirement, on_same_fact: list[TrackedShopperRequirement], identical: TrackedShopperRequirement | None
) -> list[TrackedShopperRequirement]:
    """The requirements on the same fact that `want` withdraws or replaces."""
    if not want.withdrawn:
        return [each for each in on_same_fact if each is not identical and _replaces(want.constraint, each.constraint)]
    if want.key == ALLERGENS and not want.value:
        # An allergy is withdrawn only if the allergen is named.
        return []
    return [identical] if identical else on_same_fact


def _replaces(new: ProductConstraint, old: ProductConstraint) -> bool:
    if new.op in _REPEATABLE_OPERATORS or old.op in _REPEATABLE_OPERATORS:
        return new.value.lower() == old.value.lower()
    is_range = {new.op, old.op} == {"at_most", "at_least"}
    return not is_range
