"""Puts the simulated shopper into BrowserGym's chat, to talk with an agent that works the shop's pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from shoptwin.conversations.chat_common.chat_messages import MAX_MESSAGE_CHARS, Reply
from shoptwin.conversations.shopper.conversation_grading import grade_conversation
from shoptwin.conversations.shopper.shopper_brief_generator import MAX_BRIEF_COUNT, generate_briefs
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import (
    ShopperLanguageModels,
    SimulatedShopper,
    SimulatedShopperSharedResources,
)
from shoptwin.core.errors import InputError
from shoptwin.core.lazy_containers import LazyDict, LazyList, index_by_id
from shoptwin.core.text_cleanup import sanitize_for_storage, strip_reasoning
from shoptwin.envs.base_env import ShopGymEnv
from shoptwin.envs.env_factory import make_env_factory
from shoptwin.envs.env_settings import NameOrNames, as_name_list
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.envs.task_episode import EpisodeStepOutcome, RewardMode, TaskEpisode
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.taskgen import task_grading
from shoptwin.taskgen.task_checks import NoSideEffectsCheck
from shoptwin.taskgen.task_model import ShoppingTask, TaskShopReference
from shoptwin.taskgen.task_suite import TaskSuite


class BrowserChatEpisode(TaskEpisode):
    """An episode in which the agent's message does not end it. The shopper answers, until they leave."""

    shopper: SimulatedShopper

    def step(self, message: task_grading.FinalAnswer | None) -> EpisodeStepOutcome:
        """Count one action, and let the shopper answer if it sent a message. Only the last step is rewarded."""
        self._steps += 1
        answer = ""
        if message is not None:
            text = sanitize_for_storage(strip_reasoning(message.answer or ""), MAX_MESSAGE_CHARS)
            # With False in place of None, the reply would not be read as plain text.
            reply = Reply(text=text, nothing_fits=message.infeasible or None)
            self.shopper.receive_reply(reply, self.state_without_events, self._steps)
            answer = self.shopper.last_message
        has_left = self.shopper.has_left
        if not has_left and self._steps < self.task.max_steps:
            return EpisodeStepOutcome(0.0, False, False, {}, answer)
        self.verdict = grade_conversation(self.shopper.brief, self.shopper.turns, self.state)
        return self._final_outcome(self.verdict, terminated=has_left)._replace(answer=answer)

    def fork(self) -> "BrowserChatEpisode":
        """An independent copy of the episode, with the conversation so far."""
        forked = super().fork()
        forked.shopper = self.shopper.fork()
        return forked


@dataclass(frozen=True)
class _ChatEpisodeFactory:
    """Starts the episode for a task, with the shopper's opening message as its goal."""

    resources: SimulatedShopperSharedResources
    briefs: Mapping[str, ShopperBrief]
    models: Callable[[], ShopperLanguageModels]

    def __call__(self, host: ShopHost, task: ShoppingTask, seed: int, reward: RewardMode) -> TaskEpisode:
        episode = BrowserChatEpisode.begin(host, task, seed, reward)
        episode.shopper = SimulatedShopper(self.resources, self.briefs[task.id], seed, self.models())
        episode.goal = episode.shopper.last_message
        return episode


def cart_only_brief(brief: ShopperBrief) -> ShopperBrief:
    """The brief with a shopper who asks only for the cart, since on the pages an order would need a card."""
    return brief.model_copy(update={"plan": brief.plan.model_copy(update={"closing": "cart"})})


def open_chat_env(
    shop: Path, env: str, count: int, seed: int, family: NameOrNames = None, **settings: Any
) -> ShopGymEnv:
    """Generate `count` briefs for the shop in a folder, and open an environment that plays them."""
    if not env_kind(env).has_pages or not 0 < count <= MAX_BRIEF_COUNT:
        raise InputError(f"make_chat takes browser, text or stock, and a count from 1 to {MAX_BRIEF_COUNT:,}")
    resources = SimulatedShopperSharedResources.of(ShopperCatalogView(Shop.open(shop)), default_phrasings())
    briefs = generate_briefs(resources.catalog_view, count, seed, as_name_list(family))
    return build_chat_env(resources, index_by_id(LazyList(briefs, cart_only_brief)), env, **settings)


def build_chat_env(
    resources: SimulatedShopperSharedResources,
    briefs: Mapping[str, ShopperBrief],
    env: str,
    models: Callable[[], ShopperLanguageModels] = ShopperLanguageModels,
    **settings: Any,
) -> ShopGymEnv:
    """Open an environment with one task for each of the briefs, which are given by id."""
    shop = resources.catalog_view.shop
    shop_reference = TaskShopReference(path=".", fingerprint=shop.fingerprint)

    def task_of(brief: ShopperBrief) -> ShoppingTask:
        # The goal and the checks are placeholders: the shopper gives the goal, and the conversation is graded.
        return ShoppingTask(
            id=brief.id,
            family=brief.family,
            horizon="long",
            goal="",
            max_steps=brief.max_steps,
            shop=shop_reference,
            start=brief.start,
            checks=(NoSideEffectsCheck(),),
            solution=(),
            answer="",
        )

    episode_factory = _ChatEpisodeFactory(resources, briefs, models)
    suite = TaskSuite(LazyDict(briefs, task_of), {shop.fingerprint: shop})
    make_env = make_env_factory(suite, env, start_episode=episode_factory, **settings)
    # This is the first and only environment, so it gets all the tasks.
    return make_env(0, 1)
