"""One simulated shopper in one conversation: it reads each reply, chooses an act and words it."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

from shoptwin.conversations.chat_common.chat_messages import MAX_MESSAGE_CHARS, MESSAGE_TOO_LONG, Reply
from shoptwin.conversations.shopper.assistant_reply_parser import AssistantReplyParser, AssistantReplyParsingContext
from shoptwin.conversations.shopper.chat_turn_records import (
    ConversationTurn,
    ParsedAssistantReply,
    ShopperDialogueAct,
    ShopperHiddenState,
    ShopperUtterance,
)
from shoptwin.conversations.shopper.llm_paraphrasing import paraphrase_message
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_dialogue_rules import ShopperDialoguePolicy, ShopperOutOfPatienceError
from shoptwin.conversations.shopper.shopper_message_templates import ShopperPhrasingTemplates
from shoptwin.conversations.shopper.shopper_message_writer import ShopperMessageWriter
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState


@dataclass(frozen=True)
class SimulatedShopperSharedResources:
    """What all the shoppers of one shop share, so that the catalog's caches are filled only once."""

    catalog_view: ShopperCatalogView
    reply_parser: AssistantReplyParser
    phrasings: ShopperPhrasingTemplates

    @classmethod
    def of(cls, goods: ShopperCatalogView, phrasings: ShopperPhrasingTemplates) -> "SimulatedShopperSharedResources":
        """The resources for a catalog, with a new reply parser."""
        return cls(goods, AssistantReplyParser(goods), phrasings)


@dataclass(frozen=True)
class ShopperLanguageModels:
    """The models that reword the shopper's messages and read replies in plain text. Without one, rules do the job."""

    wording: LanguageModel | None = None
    reading: LanguageModel | None = None


class SimulatedShopper:
    """A shopper who follows a brief. Their opening message is in `last_message` as soon as they are made."""

    def __init__(
        self,
        resources: SimulatedShopperSharedResources,
        brief: ShopperBrief,
        seed: int,
        models: ShopperLanguageModels | None = None,
        logged: Sequence[ConversationTurn] = (),
    ) -> None:
        """The messages of the `logged` turns are said again, for as long as each reply does what the logged one did."""
        self.brief = brief
        self.turns: list[ConversationTurn] = []
        self._resources = resources
        self._seed = seed
        self._models = models or ShopperLanguageModels()
        self._logged = logged
        self._policy = ShopperDialoguePolicy(brief)
        opening = self._policy.opening()
        self._add_turn(opening, self._policy.hidden_state)

    @property
    def last_message(self) -> str:
        """The shopper's latest message."""
        return self.turns[-1].said.text

    @property
    def has_left(self) -> bool:
        """Whether the latest message ended the conversation."""
        return self.turns[-1].act.kind == "end"

    def receive_reply(self, reply: Reply, state: CommerceState, steps: int = 0) -> None:
        """Take the assistant's reply, and add the shopper's next turn.

        `state` and `steps` are the episode's, after the reply. Two unreadable replies in a row raise
        `EpisodeInfrastructureError`.
        """
        state_before = self._policy.hidden_state
        previous = self.turns[-2] if len(self.turns) > 1 else None
        holdings = self._resources.catalog_view.holdings(state)
        reading = self._read(reply, state)
        if reading.by == "nobody" and previous and previous.holdings != holdings:
            # The assistant has changed the cart or ordered, which the shopper can see whatever its words.
            reading = reading.model_copy(update={"by": "rule"})
        answered = {"reply": reply.text, "reading": reading, "holdings": holdings, "steps": steps, "nodes": reply.nodes}
        self.turns[-1] = self.turns[-1].model_copy(update=answered)
        if reading.by == "nobody" and previous and previous.reading.by == "nobody":
            raise EpisodeInfrastructureError(
                "simulator", f"the shopper could not read two replies running: {reply.text[:200]!r}"
            )
        try:
            act = self._policy.answer(reading, holdings)
            hidden_state = self._policy.hidden_state
        except ShopperOutOfPatienceError as leaving:
            # The act that the policy had chosen is never said, so the wishes in it stay untold.
            act = leaving.act
            hidden_state = state_before.model_copy(update={"patience": self._policy.hidden_state.patience})
        self._add_turn(act, hidden_state)

    def fork(self) -> "SimulatedShopper":
        """An independent copy that goes on from the same point."""
        forked = copy.copy(self)
        forked._policy = copy.deepcopy(self._policy)
        forked.turns = list(self.turns)
        return forked

    def _read(self, reply: Reply, state: CommerceState) -> ParsedAssistantReply:
        context = AssistantReplyParsingContext(
            state,
            kinds=[need.kind for need in self.brief.needs],
            choose_variant=self._policy.choose_variant,
            shopper_text=" ".join(turn.said.text for turn in self.turns),
        )
        return self._resources.reply_parser.read(reply, context, self._models.reading)

    def _add_turn(self, act: ShopperDialogueAct, hidden_state: ShopperHiddenState) -> None:
        utterance = self._replay(act) or self._word(act, several_needs=len(hidden_state.named) > 1)
        if len(utterance.text) > MAX_MESSAGE_CHARS:
            raise InputError(f"the shopper's phrasings are too long: {MESSAGE_TOO_LONG}")
        turn = ConversationTurn(act=act, said=utterance, mind=hidden_state)
        if self.turns:
            # These stand until the turn gets its reply, which the last one never does.
            turn = turn.model_copy(update={"holdings": self.turns[-1].holdings, "steps": self.turns[-1].steps})
        self.turns.append(turn)

    def _word(self, act: ShopperDialogueAct, *, several_needs: bool) -> ShopperUtterance:
        rng = seeded_rng(self._seed, "wording", self.brief.id, len(self.turns))
        writer = ShopperMessageWriter(self._resources.catalog_view.shop, self._resources.phrasings, rng)
        text = writer.write(act, self.brief.needs, several_needs=several_needs)
        if self._models.wording and act.kind != "end":
            return paraphrase_message(self._models.wording, text, act, self.brief, writer)
        return ShopperUtterance(text=text)

    def _replay(self, act: ShopperDialogueAct) -> ShopperUtterance | None:
        """The logged words for this turn. Once the conversation has left the log, it never goes back to it."""
        index = len(self.turns)
        if index < len(self._logged) and self._logged[index].act == act:
            pairs = zip(self.turns, self._logged, strict=False)
            if all(_effect_of_reply(turn) == _effect_of_reply(logged) for turn, logged in pairs):
                return self._logged[index].said.model_copy(update={"replayed": True})
        self._logged = ()
        return None


def _effect_of_reply(turn: ConversationTurn) -> object:
    """What the assistant did in a turn, whatever its words, as a value to compare."""
    reading = turn.reading
    skus = [item.sku for item in reading.shown]
    return skus, set(reading.asks), reading.invented, reading.nothing_fits, turn.holdings
