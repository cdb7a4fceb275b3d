"""The record of each turn of a conversation. Traces store these, so the fields' names are part of their format."""

from typing import Literal

from shoptwin.conversations.chat_common.chat_messages import AssistantNodeCallRecord
from shoptwin.conversations.shopper.shopper_briefs import ShopperConstraint
from shoptwin.conversations.shopper.shopper_catalog_view import CartAndOrderedItems, VariantSnapshot
from shoptwin.core.versioned_record_io import FrozenRecord

DialogueActKind = Literal["inform", "update", "reject", "compare", "confirm", "end"]
ConstraintDisclosureTrigger = Literal["unasked", "asked", "provoked"]
"""Why a wish was told. It is "provoked" by a recommendation that breaks it."""


class ShopperMessagePart(FrozenRecord):
    """One thing that the simulated shopper says in a turn, which becomes about one sentence."""

    form: str
    """The name of its templates in `phrasings.yaml`, such as "hard" or "take"."""
    need: int | None = None
    """The index of the need that it is about."""
    wish: ShopperConstraint | None = None
    old: ShopperConstraint | None = None
    """The wish that is changed or given up."""
    items: tuple[VariantSnapshot, ...] = ()
    key: str = ""
    """The fact that it is about, or the name of a product that the shop lacks."""


class ShopperDialogueAct(FrozenRecord):
    """What the shopper does in one turn, before it is put into words."""

    kind: DialogueActKind
    points: tuple[ShopperMessagePart, ...]
    wasted: str | None = None
    """What the assistant did that cost patience."""


class ShopperConstraintStatus(FrozenRecord):
    """One of the shopper's wishes, and whether it has been told."""

    wish: ShopperConstraint
    told_at: int | None = None
    """The turn, from 0. None while it is untold."""
    how: ConstraintDisclosureTrigger | None = None
    gone: bool = False
    """It was changed or given up."""


class ShopperHiddenState(FrozenRecord):
    """What the shopper wants, has told and has chosen at one moment. The assistant never sees it."""

    wishes: tuple[ShopperConstraintStatus, ...]
    named: tuple[int, ...]
    """The needs whose kinds have been told."""
    chosen: dict[int, VariantSnapshot]
    """By need."""
    patience: int
    """How many more wasted turns the shopper puts up with."""

    def told(self, need: int) -> list[ShopperConstraintStatus]:
        """The wishes for a need that have been told and still hold."""
        active = [status for status in self.wishes if status.wish.applies_to(need) and not status.gone]
        return [status for status in active if status.told_at is not None]


class ProductClaim(FrozenRecord):
    """One thing that a reply says of a product, and whether the product's listing bears it out."""

    title: str
    key: str
    said: str
    """The clause that makes the claim."""
    status: Literal["supported", "false", "unknown"]
    """It is "unknown" if the listing does not have the fact."""


class ParsedAssistantReply(FrozenRecord):
    """What the shopper made of a reply."""

    shown: tuple[VariantSnapshot, ...] = ()
    """The variants that it recommends."""
    mentioned: tuple[str, ...] = ()
    """Handles of all the products that the text names, also those that it rules out."""
    invented: tuple[str, ...] = ()
    """Names of products that the shop does not have."""
    asks: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    """The kinds of product that its questions name."""
    nothing_fits: bool = False
    claims: tuple[ProductClaim, ...] = ()
    by: Literal["fields", "rule", "model", "nobody"] = "rule"
    """How the reply was read. It is "nobody" if it could not be understood."""


class ShopperUtterance(FrozenRecord):
    """The words that the shopper sent, and where they came from."""

    text: str
    by: Literal["template", "model"] = "template"
    refused: str | None = None
    """Why a model's wording was not used."""
    replayed: bool = False
    """It was taken from an earlier conversation of this shopper's."""


class ConversationTurn(FrozenRecord):
    """One message of the shopper's, and the assistant's reply to it."""

    act: ShopperDialogueAct
    said: ShopperUtterance
    mind: ShopperHiddenState
    """The shopper's state after the act."""
    reply: str | None = None
    """None after the shopper's last words."""
    reading: ParsedAssistantReply = ParsedAssistantReply()
    holdings: CartAndOrderedItems = CartAndOrderedItems()
    """The cart and the orders after the reply."""
    steps: int = 0
    """How many of the trace's steps had been taken by then."""
    nodes: tuple[AssistantNodeCallRecord, ...] = ()
