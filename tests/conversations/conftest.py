"""Fixtures that hold conversations with the built-in assistants."""

from functools import cache

import pytest

from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import SimulatedShopperSharedResources
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for
from shoptwin.runs.chat_episode_runner import run_conversation
from shoptwin.sandboxes.commerce.episode_start_state import Shopper, Start


@pytest.fixture(scope="session")
def shopper_resources(preset):
    """The shoppers' resources for a preset's shop, by its name. Their caches are shared by all the tests."""

    @cache
    def resources_for(preset_name):
        return SimulatedShopperSharedResources.of(ShopperCatalogView(preset(preset_name)), default_phrasings())

    return resources_for


@pytest.fixture(scope="session")
def play_briefs(shopper_resources):
    """Plays twelve briefs in a preset's shop, once for each assistant, and returns pairs of a brief and its trace."""

    @cache
    def play_once(preset_name, config):
        resources = shopper_resources(preset_name)
        factory = assistant_factory_for(config)
        briefs = generate_briefs(resources.catalog_view, 12, 0)
        return [(brief, run_conversation(resources, brief, factory.make(None)).trace) for brief in briefs]

    def play(preset_name, agent="session", without=()):
        return play_once(preset_name, AssistantConfig(agent, without))

    return play


@pytest.fixture
def new_conversation(shop):
    """Starts a conversation with `session`, in the given episode or else in a new one of the small shop."""

    def start_conversation(episode=None, model=None, without=(), memory=None, **start):
        if episode is None:
            episode = CustomerShopEpisode.open(shop, Start(shopper=Shopper(), **start), memory=memory)
        assistant = assistant_factory_for(AssistantConfig("session", without)).make(model)
        return AssistantChatRelay(episode, assistant)

    return start_conversation
