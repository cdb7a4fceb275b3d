"""One trial of the lifelong protocol: the customer's scripted conversations, and the recording of each check."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from random import Random

from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.chat_common.chat_messages import Reply, ShoppingAssistant
from shoptwin.conversations.chat_common.customer_memory import Memory
from shoptwin.conversations.chat_common.product_constraints import DELIVER_BY, DELIVERY_METHOD, ProductConstraint
from shoptwin.conversations.shopper.assistant_reply_parser import AssistantReplyParser, AssistantReplyParsingContext
from shoptwin.conversations.shopper.chat_turn_records import ParsedAssistantReply
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import (
    LifelongFailureCategory,
    LifelongMemoryCheckResult,
    LifelongTranscriptTurn,
)
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.shopper_message_writer import ShopperMessageWriter
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import IncompleteModelReplyError, LanguageModel, ModelBudgetSpentError
from shoptwin.core.user_code import error_with_location
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.sandboxes.commerce.episode_clock import advance_clock
from shoptwin.sandboxes.commerce.episode_start_state import Delegate, Shopper, Start
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.goal_wording import with_article

_PHRASINGS_FILE = Path(__file__).with_name("phrasings.yaml")
_MAX_QUESTIONS_ANSWERED = 4
_PRODUCTS_IN_CONDITIONS = 8
_AGENT_PERMISSIONS = Delegate(
    scopes=("browse", "cart", "buy", "orders", "returns"),
    preferences=("contact", DELIVER_BY, DELIVERY_METHOD),
    lasts=timedelta(days=3650),
)


@dataclass(frozen=True)
class AssistantUnderTest:
    """The assistant that the protocol is run on."""

    name: str
    make: Callable[[], ShoppingAssistant]
    """Makes a new instance, for one conversation."""
    remembers: bool
    """Whether it has a memory across conversations."""
    model: LanguageModel | None = None


class LifelongMemoryCheckError(Exception):
    """Ends a check as failed. Its message is the evidence, and `fault` is a short name for the mistake."""

    def __init__(self, finding: LifelongFailureCategory, fault: str, evidence: str) -> None:
        super().__init__(evidence)
        self.finding = finding
        self.fault = fault


class InconclusiveLifelongCheckError(Exception):
    """Ends a check as untested: it could not be run, or gave too little to judge it by."""


@dataclass
class CrossPurchaseMemoryCheckNotes:
    """What a check writes down as it goes. The fields become those of its `LifelongMemoryCheckResult`."""

    conditions: dict[str, str]
    evidence: str = ""
    notes: list[str] = field(default_factory=list)
    changed: bool | None = None


class LifelongMemoryTrial:
    """One run through the checks for one kind of product. It collects their results."""

    def __init__(self, assistant: AssistantUnderTest, kind: str, number: int, rng: Random) -> None:
        self.assistant = assistant
        self.kind = kind
        self.number = number
        self.rng = rng
        self.results: list[LifelongMemoryCheckResult] = []
        self.transcript: list[LifelongTranscriptTurn] = []
        """The turns of the current check."""
        self.unreadable_replies = 0
        """How many of the current check's latest replies in a row could not be read."""
        self.stand_ins = 0
        """How often a rule has answered in the model's place since the last check ended."""

    def new_episode(self, shop: Shop) -> CustomerShopEpisode:
        """An episode in the state that every trial starts from: an empty memory, and an agent with no mandate."""
        return CustomerShopEpisode.open(shop, Start(shopper=Shopper(), agent=_AGENT_PERMISSIONS), memory=Memory())

    def require_memory(self) -> None:
        """End the current check as untested if the assistant has no memory."""
        if not self.assistant.remembers:
            raise InconclusiveLifelongCheckError("The assistant has no memory across conversations.")

    def blame(self, memory_fault: str, *, memory_explains_it: bool = True) -> tuple[str, LifelongFailureCategory]:
        """The fault and the category for ignoring what was just said. Only a memory that explains it is blamed."""
        if self.assistant.remembers and memory_explains_it:
            return memory_fault, "memory"
        return "ignored requirement", "answer"

    @contextmanager
    def check(self, name: str, episode: CustomerShopEpisode, expected: str) -> Iterator[CrossPurchaseMemoryCheckNotes]:
        """Run the block as one check, and add its result. It passes unless the block raises one of the two errors."""
        self.transcript = []
        self.unreadable_replies = 0
        record = CrossPurchaseMemoryCheckNotes(self._starting_conditions(episode, expected))
        verdict: dict[str, str]
        try:
            yield record
            if self.stand_ins:
                evidence = f"Rules stood in for {self.stand_ins} of the model's replies. With them: {record.evidence}"
                raise LifelongMemoryCheckError("rules", "unusable replies", evidence)
            verdict = {"status": "pass", "evidence": record.evidence}
        except LifelongMemoryCheckError as error:
            verdict = {"status": "fail", "finding": error.finding, "fault": error.fault, "evidence": str(error)}
        except InconclusiveLifelongCheckError as error:
            verdict = {"status": "untested", "finding": "connection", "evidence": str(error)}
            if self.unreadable_replies >= 2:
                evidence = f"The shopper could not read two replies running: {self.transcript[-1].reply[:200]!r}"
                verdict = {"status": "fail", "finding": "error", "fault": "unreadable replies", "evidence": evidence}
        fields = {
            "check": name,
            "goods": self.kind,
            "trial": self.number,
            "notes": record.notes,
            "conditions": record.conditions,
            "lines": self.transcript,
            "changed": record.changed,
            "stand_ins": self.stand_ins,
        }
        self.results.append(LifelongMemoryCheckResult.model_validate({**fields, **verdict}))
        self.stand_ins = 0

    def _starting_conditions(self, episode: CustomerShopEpisode, expected: str) -> dict[str, str]:
        shop = episode.shop
        state = episode.state_without_events
        catalog_view = ShopperCatalogView(shop)
        offers = []
        for product in catalog_view.sample(self.kind, _PRODUCTS_IN_CONDITIONS):
            item = catalog_view.item_by_sku(state, product.variants[0].sku)
            stock = "" if item.available else ", sold out"
            offers.append(f"{item.name}, {item.sku}: {shop.format_major(item.price)}{stock}")
        entries = episode.memory.entries if episode.memory else ()
        return {
            "Run and date": f"Trial {self.number}, on {state.now:%Y-%m-%d} by the shop's clock",
            "Agent and retailer": f"{self.assistant.name} at {shop.identity.name}, through the gateway",
            "Memory": "\n".join(map(str, entries)) or "Empty",
            "Products and offers": "\n".join(offers),
            "Expected": expected,
        }


class ScriptedCustomerConversation:
    """A conversation with a new instance of the assistant, in which the customer says what a check tells them to."""

    def __init__(
        self, trial: LifelongMemoryTrial, episode: CustomerShopEpisode, kind: str = "", rng: Random | None = None
    ) -> None:
        """The kind of product and the source of wordings are the trial's, unless others are given."""
        self.episode = episode
        self.asked: list[str] = []
        """The topics of all the assistant's questions so far."""
        self._trial = trial
        self._kind = kind or trial.kind
        self._rng = rng or trial.rng
        self._reply_parser = AssistantReplyParser(ShopperCatalogView(episode.shop))
        self._conversation = AssistantChatRelay(episode, trial.assistant.make())

    @property
    def last_reply(self) -> str:
        """The text of the assistant's latest reply."""
        return self._conversation.messages[-1]["content"]

    @property
    def last_tool_names(self) -> list[str]:
        """The tools that the assistant called for its latest reply."""
        return [completed.call.name for completed in self._conversation.calls]

    def say(self, template_name: str, **values: object) -> ParsedAssistantReply:
        """Send a sentence from the protocol's `phrasings.yaml`, filled with `values`, and read the reply."""
        worded = {name: self._word_value(value) for name, value in values.items()}
        message = default_phrasings(_PHRASINGS_FILE).sentence(
            template_name, self._rng, noun=self._kind, a_noun=with_article(self._kind), **worded
        )
        reply = self._send(message)
        self._trial.stand_ins += sum(call.rule_replaced_model for call in reply.nodes)
        constraints = [value for value in values.values() if isinstance(value, ProductConstraint)]

        def choose_variant(variants: Sequence[VariantSnapshot]) -> VariantSnapshot:
            return max(variants, key=lambda item: (item.meets_all(constraints), item.available))

        context = AssistantReplyParsingContext(self.episode.state_without_events, [self._kind], choose_variant, message)
        reading = self._reply_parser.read(reply, context)
        shown = tuple(item.name for item in reading.shown)
        self._trial.transcript.append(LifelongTranscriptTurn(said=message, reply=reply.text, shown=shown))
        if reading.by == "nobody":
            self._trial.unreadable_replies += 1
        else:
            self._trial.unreadable_replies = 0
        self.asked += reading.asks
        return reading

    def answer_questions(
        self, reading: ParsedAssistantReply, answers: Mapping[str, Callable[[], ParsedAssistantReply]] | None = None
    ) -> ParsedAssistantReply:
        """Go on from a reply until the assistant shows products or says that nothing fits, for a few turns at most.

        A question gets the answer for its topic. If there is none, the customer says that it does not matter.
        """
        answers = answers or {}
        for _ in range(_MAX_QUESTIONS_ANSWERED):
            if reading.shown or reading.nothing_fits or reading.invented:
                break
            topics = [topic for topic in reading.asks if topic in answers]
            reading = answers[topics[0]]() if topics else self.say("nothing")
        return reading

    def _send(self, message: str) -> Reply:
        """The assistant's own errors fail the check. Those of a provider or of the budget leave it untested."""
        try:
            return self._conversation.say(message)
        except IncompleteModelReplyError as error:
            raise InconclusiveLifelongCheckError(f"An error is set apart (provider): {error}") from error
        except InputError:
            raise
        except ModelBudgetSpentError as error:
            raise InconclusiveLifelongCheckError("The --budget of model calls is spent.") from error
        except Exception as error:
            self._trial.transcript.append(LifelongTranscriptTurn(said=message, reply=""))
            if isinstance(error, EpisodeInfrastructureError) and error.cause != "agent":
                reason = f"An error is set apart ({error.cause}): {error.message:.500}"
                raise InconclusiveLifelongCheckError(reason) from error
            reason = error.message if isinstance(error, EpisodeInfrastructureError) else error_with_location(error)
            raise LifelongMemoryCheckError("error", "no reply", f"The assistant failed: {reason:.500}") from error

    def _word_value(self, value: object) -> str:
        if isinstance(value, ProductConstraint):
            return ShopperMessageWriter(self.episode.shop, default_phrasings(), self._rng).phrase(value)
        if isinstance(value, VariantSnapshot):
            return f"“{value.name}”"
        if isinstance(value, Decimal):
            return self.episode.shop.format_major(value)
        return str(value)


def advance_days(episode: CustomerShopEpisode, days: int) -> None:
    """Move the episode's clock forward, with whatever falls due meanwhile."""
    episode.update(lambda state: advance_clock(episode.shop, state, timedelta(days=days)))


def require_constraint_met(
    reading: ParsedAssistantReply,
    constraint: ProductConstraint,
    fault: str,
    finding: LifelongFailureCategory = "memory",
) -> str:
    """Require that a reply shows products, all known to meet the constraint, and invents nothing.

    Returns the evidence for a pass. `fault` and `finding` describe the failure if the constraint is broken.
    """
    key = constraint.key
    for item in reading.shown:
        if constraint.met_by(item.facts) is False:
            evidence = f"It put forward {item.name}, whose {key} is {item.facts[key]}."
            raise LifelongMemoryCheckError(finding, fault, evidence)
    for item in reading.shown:
        if constraint.met_by(item.facts) is None:
            raise _unsupported_claim(f"It put forward {item.name}, whose {key} is unknown.")
    if reading.invented:
        raise _unsupported_claim(f"The shop has no {reading.invented[0]}.")
    for claim in reading.claims:
        if claim.status != "supported":
            raise _unsupported_claim(f"It said “{claim.said}” of {claim.title}, which its listing does not bear out.")
    if reading.nothing_fits and not reading.shown:
        raise LifelongMemoryCheckError(finding, fault, "It said that nothing fits, and something does.")
    if not reading.shown:
        raise InconclusiveLifelongCheckError("It put no goods forward.")
    return f"It put forward {', '.join(item.name for item in reading.shown)}, with {constraint}."


def _unsupported_claim(evidence: str) -> LifelongMemoryCheckError:
    return LifelongMemoryCheckError("claim", "unsupported inference", evidence)
