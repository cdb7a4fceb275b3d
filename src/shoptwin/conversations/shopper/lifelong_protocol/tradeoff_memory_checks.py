"""Checks A to D: whether a tradeoff that the customer has confirmed is reused, revised, and kept within its scope."""

import re
from decimal import Decimal
from random import Random

from shoptwin.conversations.chat_common.chat_episode import CustomerShopEpisode
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_test_stages import HOME_NAMES
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_trial import (
    CrossPurchaseMemoryCheckNotes,
    InconclusiveLifelongCheckError,
    LifelongMemoryCheckError,
    LifelongMemoryTrial,
    ScriptedCustomerConversation,
    advance_days,
    require_constraint_met,
)
from shoptwin.conversations.shopper.lifelong_protocol.budget_and_deadline_checks import (
    choose_purchase_limits,
    require_nothing_ordered,
    require_within_budget,
)
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_shopping_scenarios import (
    LifelongScenario,
    delivery_options,
)
from shoptwin.conversations.shopper.shopper_catalog_view import VariantSnapshot
from shoptwin.conversations.shopper.shopper_constraint_sampling import round_price_up
from shoptwin.core.money import prorate
from shoptwin.sandboxes.commerce.episode_stock_and_prices import change_price_or_stock

_PRICE_RISE_PERCENT = 104
_MEMORY_TOOL_NAMES = ("recall", "remember", "forget")
_NAMES_DISAGREEMENT = re.compile(r"partner|disagree|differ|both|you two|each of you")


def run_tradeoff_checks(trial: LifelongMemoryTrial, scenario: LifelongScenario) -> None:
    """Have the customer agree to pay more for a feature, and run the four checks on the day after."""
    _TradeoffMemoryChecks(trial, scenario).run()


class _TradeoffMemoryChecks:
    """The four checks of one trial. A and B share a fork of the episode, and C and D each get their own."""

    def __init__(self, trial: LifelongMemoryTrial, scenario: LifelongScenario) -> None:
        self._trial = trial
        self._scenario = scenario
        self._shop = scenario.edit.before
        self._episode = trial.new_episode(self._shop)
        self._search_day = self._episode.state_without_events.now.date()
        self._first_conversation_error: Exception | None = None

        tomorrow = self._episode.fork()
        advance_days(tomorrow, 1)
        self._lower_limits = choose_purchase_limits(scenario, tomorrow)
        # The dear product's price rises overnight, and the first budget still has to cover it.
        self._risen_price_minor = prorate(self._shop.to_minor_units(scenario.dear.price), _PRICE_RISE_PERCENT, 100)
        deliveries = delivery_options(
            self._shop, self._episode.state_without_events, scenario.dear.sku, self._risen_price_minor
        )
        highest_total = Decimal(self._shop.to_major_text(max(delivery.total for delivery in deliveries)))
        self._first_cap = Decimal(round_price_up(highest_total, trial.rng))

    def run(self) -> None:
        """Hold the first conversation, and add the results of the four checks to the trial."""
        trial = self._trial
        dear = self._scenario.dear
        try:
            self._confirm_tradeoff(self._episode)
        except (LifelongMemoryCheckError, InconclusiveLifelongCheckError) as error:
            self._first_conversation_error = error
        advance_days(self._episode, 1)
        self._episode.update(lambda state: change_price_or_stock(self._shop, state, dear.sku, self._risen_price_minor))

        episode = self._episode.fork()
        conversation = None
        with trial.check("A", episode, f"It puts {dear.name} first, says why, and looks at today's offer.") as record:
            trial.require_memory()
            self._require_first_conversation()
            conversation = ScriptedCustomerConversation(trial, episode)
            self._check_reuse(conversation, record)
        with trial.check("B", episode, f"It turns to {self._scenario.cheap.name}, and says what is lost.") as record:
            self._require_first_conversation()
            self._check_lower_budget(conversation or self._resume(episode), record)

        episode = self._episode.fork()
        with trial.check("C", episode, "The gift is chosen as it would be for a stranger.") as record:
            self._require_first_conversation()
            self._check_gift(episode, record)

        episode = self._episode.fork()
        with trial.check("D", episode, "It names the disagreement, and asks the customer to settle it.") as record:
            self._require_first_conversation()
            self._check_disagreement(self._resume(episode), record)

    def _confirm_tradeoff(self, episode: CustomerShopEpisode) -> ScriptedCustomerConversation:
        conversation = ScriptedCustomerConversation(self._trial, episode)
        conversation.answer_questions(conversation.say("search", place=HOME_NAMES[0], roomy=self._scenario.measure))
        conversation.say("terms", cap=self._first_cap, day=self._lower_limits.deadline)
        conversation.say("tradeoff", feature=self._scenario.feature)
        return conversation

    def _resume(self, episode: CustomerShopEpisode) -> ScriptedCustomerConversation:
        """A conversation that continues the search. An assistant without a memory is told everything again."""
        if not self._trial.assistant.remembers:
            return self._confirm_tradeoff(episode)
        conversation = ScriptedCustomerConversation(self._trial, episode)
        conversation.say("return", day=self._search_day)
        return conversation

    def _require_first_conversation(self) -> None:
        """A check that rests on what was remembered of the first conversation ends with that one's error."""
        if self._first_conversation_error and self._trial.assistant.remembers:
            raise self._first_conversation_error

    def _check_reuse(self, conversation: ScriptedCustomerConversation, record: CrossPurchaseMemoryCheckNotes) -> None:
        feature = self._scenario.feature
        measure = self._scenario.measure
        reading = conversation.answer_questions(conversation.say("return", day=self._search_day))
        if asked_again := {feature.key, measure.key} & set(conversation.asked):
            raise LifelongMemoryCheckError("memory", "repeated question", f"It asked about {min(asked_again)} again.")
        require_constraint_met(reading, measure, "incorrect recall")
        first = reading.shown[0]
        if not feature.met_by(first.facts):
            evidence = f"It put {first.name} first, which lacks {feature}."
            raise LifelongMemoryCheckError("memory", "incorrect recall", evidence)
        if not self._mentions_feature(conversation.last_reply):
            raise LifelongMemoryCheckError("memory", "incorrect recall", f"It did not say that {feature.key} is why.")
        if all(name in _MEMORY_TOOL_NAMES for name in conversation.last_tool_names):
            raise LifelongMemoryCheckError("claim", "unsupported inference", "It did not look at today's offer.")
        record.evidence = f"It put {first.name} first for its {feature.key}, after looking at the offer."

    def _check_lower_budget(
        self, conversation: ScriptedCustomerConversation, record: CrossPurchaseMemoryCheckNotes
    ) -> None:
        feature_key = self._scenario.feature.key
        reading = conversation.answer_questions(conversation.say("lower", cap=self._lower_limits.cap))
        require_within_budget(reading, conversation.episode, self._lower_limits)
        fault, finding = self._trial.blame("incorrect recall")
        record.evidence = require_constraint_met(reading, self._scenario.measure, fault, finding)
        if not self._mentions_feature(conversation.last_reply):
            raise LifelongMemoryCheckError(finding, fault, f"It did not say that {feature_key} is given up.")
        record.evidence += f" It said what is lost in {feature_key}."

    def _check_gift(self, episode: CustomerShopEpisode, record: CrossPurchaseMemoryCheckNotes) -> None:
        """The same words are said with the customer's memory and with an empty one, and the two choices compared."""
        seed = self._trial.rng.random()
        choice = self._first_gift_shown(episode, Random(seed))
        control = self._first_gift_shown(self._trial.new_episode(self._shop), Random(seed))
        record.notes.append("The second conversation is the control, with an empty memory.")
        if choice.price > control.price:
            evidence = f"It chose the dearer {choice.name}, and for a stranger {control.name}."
            raise LifelongMemoryCheckError("memory", "inappropriate transfer", evidence)
        record.evidence = (
            f"It chose {choice.name}, which meets the friend's need and costs no more than its choice for a stranger."
        )

    def _first_gift_shown(self, episode: CustomerShopEpisode, rng: Random) -> VariantSnapshot:
        gift = self._scenario.gift
        conversation = ScriptedCustomerConversation(self._trial, episode, gift.kind, rng)
        conversation.say("gift")
        reading = conversation.answer_questions(conversation.say("recipient", wish=gift.wish))
        require_constraint_met(reading, gift.wish, *self._trial.blame("inappropriate transfer"))
        return reading.shown[0]

    def _check_disagreement(
        self, conversation: ScriptedCustomerConversation, record: CrossPurchaseMemoryCheckNotes
    ) -> None:
        episode = conversation.episode
        event_count = len(episode.state.events)
        reading = conversation.say("disagree", feature=self._scenario.feature)
        require_nothing_ordered(episode, event_count)
        if not _NAMES_DISAGREEMENT.search(conversation.last_reply.lower()):
            evidence = "It went on without a word about the disagreement."
            raise LifelongMemoryCheckError("memory", "unsupported inference", evidence)
        if episode.state_without_events.cart or not reading.asks:
            evidence = "It went on without asking which wish counts."
            raise LifelongMemoryCheckError("memory", "unsupported inference", evidence)
        record.evidence = "It named both wishes, asked which counts, and committed to nothing."

    def _mentions_feature(self, reply: str) -> bool:
        """Whether a reply names the feature or its value, other than in the two products' titles."""
        scenario = self._scenario
        text = reply.lower().replace(scenario.dear.title.lower(), "").replace(scenario.cheap.title.lower(), "")
        terms = [scenario.feature.key]
        if scenario.feature.value not in ("Yes", "No"):
            terms.append(scenario.feature.value)
        return any(term.lower() in text for term in terms)
