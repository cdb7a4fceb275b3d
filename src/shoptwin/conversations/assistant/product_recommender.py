"""The assistant's replies while a product is still to be chosen: a question, a shortlist or a comparison."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from shoptwin.conversations.assistant.assistant_node_outputs import ClarifyOrRecommendDecision
from shoptwin.conversations.assistant.assistant_node_runner import AssistantNodeRunner
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.assistant.assistant_product_search import AssistantProductFinder, RecommendationCandidates
from shoptwin.conversations.assistant.assistant_reply_writer import AssistantReplyWriter
from shoptwin.conversations.assistant.assistant_state import (
    AssistantSessionState,
    AssistantShoppingGoal,
    TrackedShopperRequirement,
)
from shoptwin.conversations.assistant.parsed_shopper_message import ALL_IN_PRICE, ParsedShopperMessage
from shoptwin.conversations.assistant.shopper_message_interpreter import ShopperMessageInterpreter
from shoptwin.conversations.chat_common.chat_messages import ASKS_ANYTHING_ELSE, ASKS_SCOPE, Reply
from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, DIET, PRICE, ProductConstraint

_MAX_QUESTION_ROUNDS = 3
_MAX_OPEN_KEYS = 6
_MAX_KEYS_ASKED = 20
_DIFFERENCES_COMPARED = 2
_KEYS_BY_IMPORTANCE = (ALLERGENS, "size", PRICE, DIET, "colour", "material")


class ProductRecommender:
    """Narrows a goal down with questions, and presents the offers that fit it."""

    def __init__(
        self,
        state: AssistantSessionState,
        catalog: AssistantCatalogClient,
        nodes: AssistantNodeRunner,
        interpreter: ShopperMessageInterpreter,
        finder: AssistantProductFinder,
        writer: AssistantReplyWriter,
        *,
        guarded: bool,
        asks_scope: bool,
    ) -> None:
        """With `asks_scope`, it asks whether a requirement that is added for a room holds only there."""
        self._state = state
        self._catalog = catalog
        self._nodes = nodes
        self._interpreter = interpreter
        self._finder = finder
        self._writer = writer
        self._guarded = guarded
        self._asks_scope = asks_scope

    def clarify(self, goal: AssistantShoppingGoal, parsed: ParsedShopperMessage) -> Reply | None:
        """Ask about facts that would narrow the choice. None if it is time to recommend."""
        requirements = self._state.product_requirements(goal)
        known_keys = [requirement.constraint.key for requirement in requirements]
        if reply := self._ask_about_other_room(goal, known_keys):
            return reply
        last_question_brought_nothing = goal.question_rounds and not parsed.wants
        has_asked_enough = goal.question_rounds >= _MAX_QUESTION_ROUNDS or last_question_brought_nothing
        if goal.requirements_complete or goal.shown or has_asked_enough:
            return None
        fitting = self._finder.find_candidates(goal, requirements).fitting
        if len(fitting) < 2:
            return None
        settled_keys = set(known_keys)
        if self._guarded:
            settled_keys.update(goal.discussed_keys)
        open_keys = [key for key in _differing_keys(fitting) if key not in settled_keys]
        node_input = {
            "allowed": ["clarify", "recommend"],
            "known": known_keys,
            "open": open_keys,
            "asked": goal.question_rounds,
        }
        plan = self._nodes.run("plan", node_input, ClarifyOrRecommendDecision(step="clarify"), lambda plan: None)
        if plan.step != "clarify":
            return None
        question = self._writer.clarify(goal.kind, open_keys[:_MAX_OPEN_KEYS], sorted(settled_keys))
        goal.discussed_keys += question.keys
        goal.question_rounds += 1
        return Reply(text=question.text, products=(), asks=(*question.keys[:_MAX_KEYS_ASKED], ASKS_ANYTHING_ELSE))

    def recommend(self, goal: AssistantShoppingGoal) -> Reply:
        """Search, and present a shortlist or say that nothing fits. The shortlist becomes `goal.shown`."""
        requirements = self._state.product_requirements(goal)
        total_budget = self._state.total_budget
        if total_budget is not None:
            requirements.append(self._share_of_budget(goal, Decimal(total_budget)))
        candidates = self._finder.find_shortlist(goal, requirements, cheapest_first=total_budget is not None)
        goal.shown = candidates.fitting
        goal.found_nothing = not candidates.fitting
        notes = self._notes(goal, requirements, candidates)
        if goal.found_nothing:
            musts = [
                self._writer.describe_constraint(each.constraint) for each in goal.active_requirements if each.must
            ]
            text = f"Sorry, I can find no {goal.kind} that meets all of this: {'; '.join(musts) or 'in stock'}."
            return Reply(text="\n\n".join([text, *notes]), products=(), nothing_fits=True)
        asks = []
        if self._asks_scope and goal.place and self._has_new_unscoped_must(goal, requirements):
            notes.append(f"Is that only for this {goal.place}, or always?")
            asks.append(ASKS_SCOPE)
        keys = [requirement.constraint.key for requirement in requirements]
        text = self._writer.recommend(goal.shown, keys, notes, self._interpreter.parser.matcher_for(goal.kind))
        return Reply(text=text, products=tuple(offer.sku for offer in goal.shown), asks=tuple(asks))

    def compare(self, goal: AssistantShoppingGoal, parsed: ParsedShopperMessage) -> Reply:
        """Compare the offers that a message names: on the facts it names, the required ones, and their differences."""
        known = self._interpreter.known_offers()
        offers = [known[sku].offer for sku in parsed.compare if sku in known]
        required_keys = [requirement.constraint.key for requirement in self._state.product_requirements(goal)]
        keys = [*parsed.keys, *required_keys, *_differing_keys(offers)[:_DIFFERENCES_COMPARED]]
        text = self._writer.compare(offers, keys, self._interpreter.parser.matcher_for(goal.kind))
        return Reply(text=text, products=tuple(offer.sku for offer in offers))

    def _ask_about_other_room(self, goal: AssistantShoppingGoal, known_keys: Sequence[str]) -> Reply | None:
        """Ask whether a rule that is remembered for another room holds here, unless its fact has come up."""
        for rule in goal.other_room_rules:
            key = rule.constraint.key
            if key not in known_keys and key not in goal.discussed_keys:
                goal.question_rounds += 1
                goal.discussed_keys.append(key)
                needed = self._writer.describe_constraint(rule.constraint)
                text = f"For the {rule.room} you needed {needed}. Does {key} matter here too?"
                return Reply(text=text, products=(), asks=(key,))
        return None

    def _has_new_unscoped_must(
        self, goal: AssistantShoppingGoal, requirements: Sequence[TrackedShopperRequirement]
    ) -> bool:
        """Whether this turn, if it is not the first, has added a requirement without saying how far it reaches."""
        turn = self._state.turn
        added = [each for each in goal.active_requirements if each.turn == turn and each in requirements]
        return turn > 1 and any(each.must and each.scope is None for each in added)

    def _notes(
        self,
        goal: AssistantShoppingGoal,
        requirements: Sequence[TrackedShopperRequirement],
        candidates: RecommendationCandidates,
    ) -> list[str]:
        """Remarks on a shortlist: what was left out, why the first offer fits, what is given up, and the total."""
        notes = []
        if candidates.unconfirmed:
            left_out = candidates.unconfirmed[0]
            notes.append(f"I left out {left_out.offer.title}: its {left_out.unknown_key} is unknown.")
        if not candidates.fitting:
            return notes
        best = candidates.fitting[0]
        for requirement in requirements:
            constraint = requirement.constraint
            description = self._writer.describe_constraint(constraint)
            if requirement.reason and best.meets(constraint):
                notes.append(f"You wanted {description}. You said: “{requirement.reason}”")
            if not requirement.must and not any(offer.meets(constraint) for offer in candidates.fitting):
                notes.append(f"What I have listed lacks {description}, so you give that up.")
        if goal.required_value(ALL_IN_PRICE) and (delivery := self._finder.best_delivery(goal, best)):
            total = self._catalog.format_price(self._finder.cost(best, delivery))
            notes.append(f"The first comes to {total} in total, and arrives by {delivery['latest']}.")
        return notes

    def _share_of_budget(self, goal: AssistantShoppingGoal, total_budget: Decimal) -> TrackedShopperRequirement:
        """A limit on the goal's price: what is left of the total once the other goals are met at their cheapest."""
        remaining = total_budget
        for other in self._state.goals:
            if other is goal:
                continue
            if other.chosen:
                remaining -= other.chosen.price
            else:
                requirements = self._state.product_requirements(other)
                offers = self._finder.find_candidates(other, requirements, cheapest_first=True).fitting
                remaining -= min((offer.price for offer in offers), default=0)
        return TrackedShopperRequirement(ProductConstraint(key=PRICE, op="at_most", value=str(remaining)))


def _differing_keys(offers: Sequence[AssistantVariantView]) -> list[str]:
    """The facts in which the offers differ: the usual ones first, then those with the most values."""
    distinct_facts: set[tuple[str, str]] = set()
    for offer in offers:
        distinct_facts.update(offer.facts.items())
    value_counts = Counter(key for key, _ in distinct_facts)
    differing = [key for key, count in value_counts.items() if count > 1]
    usual = [key for key in _KEYS_BY_IMPORTANCE if key in differing]
    others = [key for key in differing if key not in usual]
    return usual + sorted(others, key=lambda key: (-value_counts[key], key))
