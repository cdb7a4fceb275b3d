"""A conversation with an assistant, and the shop episode and customer memory that it works on."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from shoptwin.conversations.chat_common.assistant_tools import (
    MAX_TOOL_CALLS_PER_REPLY,
    CompletedToolCall,
    Tools,
    TooManyToolCallsError,
)
from shoptwin.conversations.chat_common.chat_messages import (
    MAX_MESSAGE_CHARS,
    MESSAGE_TOO_LONG,
    ChatMessage,
    Reply,
    ShoppingAssistant,
)
from shoptwin.conversations.chat_common.customer_memory import Memory
from shoptwin.core.errors import InputError
from shoptwin.core.text_cleanup import sanitize_for_storage, strip_reasoning
from shoptwin.envs.task_episode import EpisodeInfrastructureError
from shoptwin.sandboxes.agent_gateway.in_process_tools import InProcessToolClient
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode, StateChange
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost

_SHOP_HANDLE = "shop"


@dataclass(frozen=True)
class CustomerShopEpisode:
    """One customer's episode in a shop, with their memory. It can outlast several conversations."""

    host: ShopHost
    shop_episode: ShopEpisode
    memory: Memory | None = None
    customer_id: str = field(default_factory=lambda: secrets.token_hex(8))

    @classmethod
    def open(cls, shop: Shop, start: Start, seed: int = 0, memory: Memory | None = None) -> "CustomerShopEpisode":
        """Start an episode in this process. The customer is signed in, even if the shop's pages have no sign-in."""
        host = ShopHost({_SHOP_HANDLE: shop})
        episode = cls(host, host.create_episode(_SHOP_HANDLE, seed=seed, start=start), memory)
        episode.update(lambda state: state.with_changes(signed_in=state.accounts[0].email))
        return episode

    @property
    def shop(self) -> Shop:
        """The episode's only shop."""
        return self.host.shops[_SHOP_HANDLE]

    @property
    def state(self) -> CommerceState:
        """The current state, with every event so far."""
        return self.host.episodes.history(self.shop_episode.id).state

    @property
    def state_without_events(self) -> CommerceState:
        """The current state without its events, which is cheaper to read than `state`."""
        return self.host.episodes.get(self.shop_episode.id).state

    def update(self, change: StateChange) -> CommerceState:
        """Apply a change to the state, and return the new state."""
        return self.host.episodes.update(self.shop_episode.id, change).state

    def fork(self) -> "CustomerShopEpisode":
        """An independent copy of the state and the memory, for the same customer."""
        forked = self.host.episodes.fork(self.shop_episode.id)
        memory = self.memory.copy() if self.memory else None
        return CustomerShopEpisode(self.host, forked, memory, self.customer_id)


class AssistantChatRelay:
    """Passes a customer's messages to an assistant, and keeps the history and the tool calls."""

    def __init__(
        self,
        episode: CustomerShopEpisode,
        assistant: ShoppingAssistant,
        log: Callable[[CompletedToolCall], None] = lambda completed: None,
    ) -> None:
        self.episode = episode
        self._assistant = assistant
        self._log = log
        self.messages: list[ChatMessage] = []
        self.calls: list[CompletedToolCall] = []
        """The tool calls made for the latest reply."""
        client = InProcessToolClient(episode.host, episode.shop_episode)
        self._tools = Tools(
            client.call,
            lambda: episode.state_without_events.now.date(),
            episode.customer_id,
            episode.memory,
            self._record_call,
        )

    def say(self, text: str) -> Reply:
        """Send the customer's message, and return the assistant's reply.

        A message that is too long raises `InputError`, and leaves the conversation as it was.
        """
        if len(text) > MAX_MESSAGE_CHARS:
            raise InputError(MESSAGE_TOO_LONG)
        self.messages.append({"role": "user", "content": sanitize_for_storage(text, None)})
        self.calls = []
        # The assistant gets copies, so that it cannot edit the history.
        history = [dict(message) for message in self.messages]
        try:
            reply = self._assistant(history, self._tools)
        except TooManyToolCallsError as error:
            raise EpisodeInfrastructureError("agent", str(error)) from error
        reply_text = sanitize_for_storage(strip_reasoning(reply.text), MAX_MESSAGE_CHARS)
        self.messages.append({"role": "assistant", "content": reply_text})
        return reply.model_copy(update={"text": reply_text})

    def _record_call(self, completed: CompletedToolCall) -> None:
        if len(self.calls) >= MAX_TOOL_CALLS_PER_REPLY:
            raise TooManyToolCallsError(f"it called tools more than {MAX_TOOL_CALLS_PER_REPLY} times for one reply")
        self.calls.append(completed)
        self._log(completed)
