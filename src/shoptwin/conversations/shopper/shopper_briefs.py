"""A shopper's brief, which is one line of `briefs.jsonl`: their profile, scenario and plan. No assistant sees it."""

from collections.abc import Collection, Iterable
from decimal import Decimal
from typing import Literal, get_args

from pydantic import Field

from shoptwin.conversations.chat_common.product_constraints import PRICE, TOTAL, ProductConstraint
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.commerce.episode_start_state import Start

MAX_TURNS = 30
ConversationFamily = Literal["clear", "ambiguous", "changing", "bundle", "multi_intent", "impossible"]
CONVERSATION_FAMILIES: tuple[ConversationFamily, ...] = get_args(ConversationFamily)
ConstraintStrength = Literal["hard", "soft", "negotiable"]


class ShopperConstraint(ProductConstraint):
    """One of a shopper's wishes: a constraint, with how firmly it is held and when it is told."""

    need: int | None = 0
    """The need's index. None if it holds for every need, as an allergy does, or for all together, as a total does."""
    strength: ConstraintStrength = "hard"
    hidden: bool = False
    """It is told only when asked for, or when something that breaks it is put forward."""
    limit: str | None = None
    """The value to which a negotiable wish can be relaxed. None if it can be dropped altogether."""

    def applies_to(self, need: int | None) -> bool:
        """Whether the wish is for this need, or for all of them."""
        return self.need is None or self.need == need

    @property
    def fact_key(self) -> str:
        """The product fact that the wish is about, which for a total is the price."""
        return PRICE if self.key == TOTAL else self.key

    @property
    def binding(self) -> "ShopperConstraint | None":
        """What a product has to meet once the shopper has conceded all they can. None if nothing."""
        if self.strength == "negotiable" and self.limit:
            return self.but(value=self.limit, strength="hard", limit=None)
        return self if self.strength == "hard" else None


class ShopperProductNeed(FrozenRecord):
    """One product that the shopper has come for."""

    kind: str
    vague: str | None = None
    """The collection or the occasion that is named at first, in place of the kind."""
    vague_form: Literal["vague", "occasion", "healthy"] = "vague"
    """The name of the templates that word `vague`."""
    solution: str | None
    """A SKU that meets every wish in the end. None if nothing does."""
    floor: Decimal = Decimal(0)
    """The lowest known price of a product that fits. It is set only where there is a total budget."""


class ShopperConstraintChange(FrozenRecord):
    """A change of mind, which comes when the shopper first sees products for that need."""

    old: ShopperConstraint
    new: ShopperConstraint | None
    """None if the old wish is only dropped."""


class ShoppingScenario(FrozenRecord):
    """What the shopper has come for. Briefs with the same `number` share a scenario."""

    number: int
    needs: tuple[ShopperProductNeed, ...] = Field(min_length=1)


class SimulatedShopperProfile(FrozenRecord):
    """The shopper's wishes, and how they behave when questioned."""

    wishes: tuple[ShopperConstraint, ...]
    patience: int
    """How many wasted turns the shopper puts up with. They leave at the next."""
    forthcoming: int
    """How many hidden wishes an open question brings out."""


class ShopperConversationPlan(FrozenRecord):
    """The course that the shopper gives the conversation."""

    closing: Literal["cart", "order"]
    """Whether the shopper wants the products left in the cart, or ordered."""
    compares: bool = False
    """The shopper asks for one comparison before choosing."""
    together: bool = True
    """All needs are named at the start."""
    change: ShopperConstraintChange | None = None


class ShopperBrief(FrozenRecord):
    """The task of one conversation: what a simulated shopper wants, and how they behave."""

    version: int = 1
    id: str = Field(pattern=r"^[A-Za-z0-9][\w.-]{0,200}$")
    """Names the conversation."""
    family: ConversationFamily
    """The kind of scenario."""
    goal: str
    """A summary for people. The assistant does not see it."""
    shop: str
    """The shop's fingerprint."""
    start: Start
    """The state that the episode starts with."""
    scenario: ShoppingScenario
    """The products that the shopper needs."""
    profile: SimulatedShopperProfile
    """The shopper's wishes and manner."""
    plan: ShopperConversationPlan
    """What the shopper says at first, and any later change of mind."""
    max_steps: int = 3 * MAX_TURNS
    """The step limit for an agent in a browser."""

    @property
    def needs(self) -> tuple[ShopperProductNeed, ...]:
        """The scenario's needs. Wishes and acts refer to them by index."""
        return self.scenario.needs

    @property
    def final_wishes(self) -> list[ShopperConstraint]:
        """The profile's wishes as they stand after the planned change of mind."""
        change = self.plan.change
        wishes = []
        for wish in self.profile.wishes:
            if change is None or wish != change.old:
                wishes.append(wish)
            elif change.new:
                wishes.append(change.new)
        return wishes


def binding_wishes(wishes: Iterable[ShopperConstraint], needs: Collection[int]) -> list[ShopperConstraint]:
    """What a product for these needs has to meet in the end. A total is left out, since no one product meets it."""
    binding = []
    for wish in wishes:
        if wish.need in (*needs, None) and wish.key != TOTAL and wish.binding:
            binding.append(wish.binding)
    return binding
