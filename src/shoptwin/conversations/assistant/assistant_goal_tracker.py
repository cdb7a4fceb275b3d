"""Decides which kinds of product the assistant shops for: it opens goals, drops them, and asks or guesses."""

from shoptwin.conversations.assistant.assistant_product_cache import FACET_KEYS, AssistantCatalogClient, head_noun
from shoptwin.conversations.assistant.assistant_product_search import AssistantProductFinder
from shoptwin.conversations.assistant.assistant_state import (
    AssistantSessionState,
    AssistantShoppingGoal,
    TrackedShopperRequirement,
)
from shoptwin.conversations.assistant.customer_memory_sync import AssistantMemoryManager
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedShopperMessage
from shoptwin.conversations.assistant.shopper_message_context_parser import ShopperMessageCircumstances
from shoptwin.conversations.assistant.shopper_message_interpreter import ShopperMessageInterpreter
from shoptwin.conversations.chat_common.chat_messages import ASKS_PRODUCT_TYPE, Reply

_KINDS_TRIED_FOR_GUESS = 3
_KINDS_LISTED_IN_QUESTION = 8


class AssistantGoalTracker:
    """Updates the assistant's shopping goals as the shopper names, hints at or turns down kinds of product."""

    def __init__(
        self,
        state: AssistantSessionState,
        catalog: AssistantCatalogClient,
        interpreter: ShopperMessageInterpreter,
        finder: AssistantProductFinder,
        memory: AssistantMemoryManager | None,
        *,
        asks_questions: bool,
    ) -> None:
        self._state = state
        self._catalog = catalog
        self._interpreter = interpreter
        self._finder = finder
        self._memory = memory
        self._asks_questions = asks_questions
        self._times_kind_asked = 0

    def open_requested(
        self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances, message: str
    ) -> list[str]:
        """Make sure that each kind which a message names or implies has a goal, and return those kinds."""
        state = self._state
        if parsed.area and (parsed.area != state.area or not state.candidate_kinds):
            self._enter_area(parsed.area)
            self._times_kind_asked = 0
        kinds = parsed.kinds or self._implied_kinds(parsed, message)
        for kind in kinds:
            if state.goal_for(kind) is None:
                self._open_goal(kind, parsed, context)
        return kinds

    def open_guess(self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances) -> str | None:
        """Open a goal for the likeliest kind, if the shopper has been asked and has named none. Returns that kind."""
        kind = self._guess_kind(parsed)
        if kind:
            goal = self._open_goal(kind, parsed, context)
            goal.guessed = True
            goal.requirements_complete = True
        return kind

    def turn_down(self, kind: str) -> None:
        """Drop a kind that the shopper does not want. Unless it was chosen, the search goes on among similar kinds."""
        state = self._state
        goal = state.goal_for(kind)
        if goal and goal.chosen:
            state.area = ""
            state.candidate_kinds = []
        elif kind not in state.candidate_kinds:
            self._enter_area(head_noun(kind))
        state.candidate_kinds = [other for other in state.candidate_kinds if other != kind]
        if goal:
            self._drop_goal(goal, keep_requirements=bool(state.candidate_kinds))

    def ask_for_kind(self) -> Reply:
        """Ask what the shopper is looking for, and list some of the possible kinds."""
        kinds = self._state.candidate_kinds or self._catalog.kinds()
        self._times_kind_asked += 1
        text = f"What kind of thing are you after? We have {', '.join(kinds[:_KINDS_LISTED_IN_QUESTION])}."
        return Reply(text=text, products=(), asks=(ASKS_PRODUCT_TYPE,))

    def _enter_area(self, area: str) -> None:
        self._state.area = area
        self._state.candidate_kinds = self._catalog.kinds_in(area)

    def _implied_kinds(self, parsed: ParsedShopperMessage, message: str) -> list[str]:
        """The kind that a message means without naming it, if there is only one or the message hints at one."""
        candidates = self._state.candidate_kinds
        if parsed.area:
            if len(candidates) > 1 and self._asks_questions:
                return []
            return candidates[:1] or [parsed.area]
        if not candidates or (self._state.focus and not self._times_kind_asked):
            return []
        if len(candidates) == 1:
            return candidates
        kind = self._interpreter.kind_hinted_at(message, candidates)
        return [kind] if kind else []

    def _guess_kind(self, parsed: ParsedShopperMessage) -> str | None:
        """Of the commonest kinds, the one with the most offers that fit. None while it is better to ask."""
        state = self._state
        kinds = state.candidate_kinds or self._catalog.kinds()
        # A shopper who has not even named an area may only have said hello, and is asked once more.
        questions_before_guess = 1 if state.candidate_kinds else 2
        if self._times_kind_asked < questions_before_guess or parsed.take or parsed.closing == "order":
            return None
        new_kinds = [kind for kind in kinds if state.goal_for(kind) is None]
        requirements = [requirement for requirement in state.shared_requirements if not requirement.stale]
        requirements += [TrackedShopperRequirement(want.constraint, want.must) for want in parsed.wants if want.value]

        def count_fitting(kind: str) -> int:
            return len(self._finder.find_candidates(AssistantShoppingGoal(kind), requirements).fitting)

        return max(new_kinds[:_KINDS_TRIED_FOR_GUESS], key=count_fitting, default=None)

    def _open_goal(
        self, kind: str, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances
    ) -> AssistantShoppingGoal:
        state = self._state
        for other in state.pending:
            if other.guessed and other.kind not in parsed.kinds:
                self._drop_goal(other, keep_requirements=kind in state.candidate_kinds)
        goal = state.add_goal(kind)
        # An earlier "not wool" must not rule out products that have no material at all.
        missing_facets = set(FACET_KEYS) - self._catalog.vocabulary(kind).keys()
        goal.requirements = [each for each in goal.requirements if each.constraint.key not in missing_facets]
        goal.place = context.place
        goal.person = context.person
        state.focus = state.focus or goal
        if self._memory:
            self._memory.load_into(goal, context)
        for want in self._interpreter.take_deferred_requirements(kind):
            state.apply_requirement(goal, want)
        self._times_kind_asked = 0
        return goal

    def _drop_goal(self, goal: AssistantShoppingGoal, *, keep_requirements: bool) -> None:
        goal.chosen = None
        if self._memory:
            # This deletes the remembered choice, which is only possible while the goal is still in the state.
            self._memory.save(self._state)
        self._state.remove_goal(goal, keep_requirements=keep_requirements)
