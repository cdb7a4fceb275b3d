"""The `understand` node: reads a message, by rule or with a model, and applies it to the session's state."""

import re
from collections.abc import Sequence

from wordfreq import zipf_frequency

from shoptwin.conversations.assistant import assistant_llm_output_guards, shopper_message_patterns
from shoptwin.conversations.assistant.assistant_node_runner import AssistantNodeRunner
from shoptwin.conversations.assistant.assistant_product_cache import AssistantCatalogClient, AssistantVariantView
from shoptwin.conversations.assistant.assistant_state import (
    PERSONAL_FACT_KEYS,
    PURCHASE_TERM_KEYS,
    SUBSTITUTES,
    AssistantSessionState,
    ProductOfferForShopperGoal,
)
from shoptwin.conversations.assistant.parsed_shopper_message import ParsedRequirement, ParsedShopperMessage
from shoptwin.conversations.assistant.product_fact_mention_finder import find_term_occurrences
from shoptwin.conversations.assistant.shopper_message_context_parser import DATE_PATTERN, ShopperMessageCircumstances
from shoptwin.conversations.assistant.shopper_message_normalization import MessageReferents
from shoptwin.conversations.assistant.shopper_message_parser import ShopperMessageParser
from shoptwin.conversations.chat_common.chat_messages import ASKS_PRODUCT_TYPE, ASKS_SCOPE
from shoptwin.conversations.chat_common.product_constraints import DELIVER_BY

_VALUES_SHOWN_TO_MODEL = 8
_MAX_HINT_CHARS = 500
_COMMON_WORD_ZIPF = 5.0
"""A word that is commoner than this, on Zipf's scale, does not help to tell kinds of product apart."""


class ShopperMessageInterpreter:
    """Reads each message in the light of the conversation so far."""

    def __init__(
        self,
        catalog: AssistantCatalogClient,
        nodes: AssistantNodeRunner,
        state: AssistantSessionState,
        *,
        guarded: bool,
    ) -> None:
        self._catalog = catalog
        self._nodes = nodes
        self._state = state
        self._guarded = guarded
        self.parser = ShopperMessageParser(catalog)
        self._deferred_text = ""
        """What has been said since an area was named. It is read again once the kind is known."""

    def referents(self, asked: Sequence[str]) -> MessageReferents:
        """What the next message can refer to. `asked` are the topics of the assistant's last question."""
        goals = sorted(self._state.goals, key=lambda goal: goal is not self._state.focus)
        shown = []
        for goal in goals:
            if goal.shown:
                shown += goal.shown
            elif goal.chosen:
                shown.append(goal.chosen)
        chosen_skus = [goal.chosen.sku for goal in reversed(goals) if goal.chosen]
        return MessageReferents([goal.kind for goal in goals], shown, asked, chosen_skus)

    def understand(self, message: str, asked: Sequence[str]) -> ParsedShopperMessage:
        """Run the `understand` node on a message. The state does not change until `apply`."""
        referents = self.referents(asked)
        by_rule = self.parser.parse(_without_dates(message), referents)
        answers_kind_question = ASKS_PRODUCT_TYPE in asked and self._deferred_text
        if not by_rule.kinds and (by_rule.area or answers_kind_question):
            self._deferred_text = message if by_rule.area else f"{self._deferred_text}\n{message}"
            by_rule.wants = [want for want in by_rule.wants if not want.goods or want.key in PERSONAL_FACT_KEYS]
        kinds = list(dict.fromkeys((*referents.kinds, *by_rule.kinds)))
        facts = {kind: self._sample_vocabulary(kind) for kind in kinds}
        node_input = {
            "kinds": kinds or list(self._catalog.kinds()),
            "facts": facts,
            "shown": {offer.sku: offer.name for offer in referents.shown},
            "message": message,
        }

        def find_problem(by_model: ParsedShopperMessage) -> str | None:
            problem = assistant_llm_output_guards.find_unusable_interpretation(
                by_model, self._catalog, kinds, self.known_offers()
            )
            if not problem and self._guarded:
                return assistant_llm_output_guards.find_missing_consent(by_model, by_rule)
            return problem

        return self._nodes.run("understand", node_input, by_rule, find_problem)

    def kind_hinted_at(self, message: str, kinds: Sequence[str]) -> str | None:
        """Which of `kinds` a message points to without naming it, as "electric" does among kettles."""
        words = re.findall(r"[^\W\d_]+", message[:_MAX_HINT_CHARS].lower())
        rare_words = [word for word in words if zipf_frequency(word, "en") < _COMMON_WORD_ZIPF]
        return self._catalog.kind_hinted_at(kinds, rare_words)

    def take_deferred_requirements(self, kind: str) -> list[ParsedRequirement]:
        """What was asked of "a blue bowl", now that it is known which kind of bowl. Each is returned only once."""
        message = _without_dates(self._deferred_text)
        self._deferred_text = ""
        if kind not in self._state.candidate_kinds:
            return []
        for match in find_term_occurrences(self._state.area, message.lower()):
            before = message[: match.start()]
            if shopper_message_patterns.ASKS_FOR.search(before.lower()):
                with_kind = before + kind + message[match.end() :]
                parsed = self.parser.parse(with_kind, MessageReferents([kind], shown=(), asked=()))
                return [want for want in parsed.wants if want.goods == kind and want.key not in PERSONAL_FACT_KEYS]
        return []

    def known_offers(self) -> dict[str, ProductOfferForShopperGoal]:
        """Every offer that a message may name, by SKU."""
        known = {}
        for goal in self._state.goals:
            if goal.ordered:
                continue
            own_offers = list(goal.shown)
            if goal.chosen:
                own_offers.append(goal.chosen)
            products = {offer.product for offer in own_offers}
            products.update(self._catalog.seen_products_of(goal.kind))
            offers: list[AssistantVariantView] = []
            for product in sorted(products):
                offers += self._catalog.seen_offers.get(product, ())
            # The goal's own offers come last and so win, since they were read from Truth Cards.
            for offer in offers + own_offers:
                known[offer.sku] = ProductOfferForShopperGoal(goal, offer)
        return known

    def apply(self, parsed: ParsedShopperMessage, context: ShopperMessageCircumstances, asked: Sequence[str]) -> None:
        """Update the state with a message's requirements and choices, and with their terms and scope."""
        state = self._state
        state.apply_message(parsed, self.known_offers(), context.reason)
        goal = state.focus
        if context.says_never:
            requirements = goal.active_requirements if goal else state.shared_requirements
            for requirement in requirements:
                if requirement.turn == state.turn and requirement.constraint.op == "not":
                    requirement.scope = "lasting"
        if goal is None:
            return
        if context.day and context.is_deadline:
            state.apply_requirement(goal, ParsedRequirement(key=DELIVER_BY, value=str(context.day)))
        if context.approves_substitutes:
            state.apply_requirement(goal, ParsedRequirement(key=SUBSTITUTES, value="ask"))
        goal.disputed = context.disputed or (goal.disputed and not parsed.wants)
        if context.scope:
            # An answer about scope is about what was said before the question.
            first_turn = state.turn - 1 if ASKS_SCOPE in asked else state.turn
            for requirement in goal.active_requirements:
                if requirement.turn >= first_turn and requirement.constraint.key not in PURCHASE_TERM_KEYS:
                    requirement.scope = context.scope

    def _sample_vocabulary(self, kind: str) -> dict[str, list[str]]:
        return {key: values[:_VALUES_SHOWN_TO_MODEL] for key, values in self._catalog.vocabulary(kind).items()}


def _without_dates(message: str) -> str:
    """Hide dates, whose numbers would be read as prices or sizes."""
    return DATE_PATTERN.sub("that day", message)
