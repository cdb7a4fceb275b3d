"""The messages and replies that pass between a shopper and an assistant."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import Field, JsonValue

from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.core.versioned_record_io import FrozenRecord

MAX_MESSAGE_CHARS = 20_000
"""A longer message is refused, and a longer reply is cut."""
MESSAGE_TOO_LONG = f"a message has at most {MAX_MESSAGE_CHARS:,} characters"

# What `Reply.asks` can hold besides the names of product facts.
ASKS_ANYTHING_ELSE = "anything"
"""Whether the shopper has other requirements."""
ASKS_PRODUCT_TYPE = "kind"
"""Which type of product the shopper wants."""
ASKS_CONSENT = "consent"
"""Whether the assistant may go ahead, for example with an order."""
ASKS_SCOPE = "scope"
"""Whether a requirement holds for this purchase only, or always."""

ChatMessage = dict[str, str]
"""With a `role`, which is `user` or `assistant`, and its `content`."""


class AssistantNodeCallRecord(FrozenRecord):
    """The log of one call to a node, which is a named step of the assistant such as `understand`."""

    node: str
    given: JsonValue
    """The node's input."""
    output: JsonValue
    """The model's output if a model was asked, even if it was refused. None if it could not be read."""
    by: Literal["model", "rule"]
    """Whose output the assistant used."""
    refused: str | None = None
    """Why the model's output was not used."""

    @property
    def rule_replaced_model(self) -> bool:
        """Whether the model was asked, and the rule answered in its place."""
        return self.by == "rule" and self.refused is not None


class Reply(FrozenRecord):
    """An assistant's reply. If only `text` is given, the products and questions are read from the text."""

    text: str
    """What the assistant says."""
    products: tuple[str, ...] | None = Field(None, max_length=200)
    """The SKUs, or else the products' ids, that it puts forward. The best comes first."""
    asks: tuple[str, ...] | None = Field(None, max_length=200)
    """What it asks about: names of facts such as `price`, or `anything`, `kind`, `consent` or `scope`."""
    nothing_fits: bool | None = None
    """True if it says that the shop has nothing suitable."""
    nodes: tuple[AssistantNodeCallRecord, ...] = ()
    """The calls that the built-in assistant's nodes made for this reply."""

    @property
    def is_plain(self) -> bool:
        """Whether it has only text."""
        return self.products is None and self.asks is None and self.nothing_fits is None


ShoppingAssistant = Callable[[Sequence[ChatMessage], Tools], Reply]
"""Answers the messages so far. A new one is made for each conversation, so it may keep state between turns."""
