"""Draws the needs and wishes of one brief, given the products that are to solve it.

A seed must keep giving the same briefs, so the number and the order of the random draws must not change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from shoptwin.conversations.chat_common.product_constraints import ALLERGENS, BRAND, PRICE, TOTAL
from shoptwin.conversations.shopper.shopper_briefs import (
    ConversationFamily,
    ShopperConstraint,
    ShopperConstraintChange,
    ShopperProductNeed,
)
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.conversations.shopper.shopper_constraint_sampling import (
    PERSONAL_FACT_KEYS,
    round_price_down,
    round_price_up,
    sample_distinguishing_constraints,
)
from shoptwin.sandboxes.catalog.catalog_index_reader import bitmap_to_array
from shoptwin.sandboxes.commerce.episode_start_state import MAX_OVERRIDES

_MAX_PRODUCTS_READ = 200
"""A kind with no more products than this is read whole, so that something can be said of all of them."""
_MAX_RIVALS_TRIED = 6
_CHANGES_CHOSEN_FROM = 3
_HIDDEN_PREFERENCE_CHANCE = 0.4
_DROPPED_WISH_CHANCE = 0.2
_USUAL_BRAND_CHANCE = 0.3
_USUAL_FOOD_BRAND_CHANCE = 0.8
_USUAL_BRAND_SOLD_OUT_CHANCE = 0.7
_FOODS_BY_OCCASION = {
    "dinner": ("pasta", "rice", "lentils", "soup", "chickpeas", "sauce", "tomatoes", "cheese", "noodles"),
    "breakfast": ("granola", "jam", "honey", "butter", "marmalade", "yoghurt", "bread", "eggs", "juice", "cereal"),
    "a snack": ("chocolate", "biscuits", "crisps", "almonds", "apples", "oranges", "nuts"),
}
_HEALTH_KEYS = ("sugars", "energy", "protein", "organic", "salt", "fat")


class UnsuitableProductsError(Exception):
    """The products that were drawn make no scenario of this family. The caller draws again."""


@dataclass
class ShopperBriefDraft:
    """The parts of a brief that depend on the catalog."""

    needs: list[ShopperProductNeed]
    wishes: list[ShopperConstraint] = field(default_factory=list)
    change: ShopperConstraintChange | None = None
    stock: dict[str, int] = field(default_factory=dict)
    """The stock that the episode starts with, by SKU, where it differs from the catalog's."""


class ShopperBriefDrafter:
    """Draws the needs and wishes of one simulated shopper's brief.

    `solutions` has a variant for each need, and a "rival" is another variant of its kind.
    """

    def __init__(
        self,
        catalog_view: ShopperCatalogView,
        family: ConversationFamily,
        solutions: list[VariantSnapshot],
        rng: Random,
    ) -> None:
        self._catalog_view = catalog_view
        self._family = family
        self._solutions = solutions
        self._rng = rng
        needs = [ShopperProductNeed(kind=solution.kinds[0], solution=solution.sku) for solution in solutions]
        self._draft = ShopperBriefDraft(needs)

    def draft(self) -> ShopperBriefDraft:
        """Draw the wishes, or raise `UnsuitableProductsError`. Each drafter is used only once."""
        candidates = [self._candidate_wishes(need) for need in range(len(self._solutions))]
        if not any(candidates):
            raise UnsuitableProductsError
        if self._family == "impossible":
            self._make_impossible(candidates[0])
            return self._draft
        if self._family == "changing":
            candidates[0] = self._add_change(candidates[0])
        if self._family == "ambiguous":
            self._make_vague(candidates[0])
        for solution, wishes in zip(self._solutions, candidates, strict=True):
            self._add_wishes(solution, wishes)
        if self._family == "bundle":
            self._add_total_budget()
        return self._draft

    def _candidate_wishes(self, need: int) -> list[ShopperConstraint]:
        """Wishes that the need's solution meets and some rival does not."""
        solution = self._solutions[need]
        wishes = []
        for wish in sample_distinguishing_constraints(solution, self._catalog_view.peers(solution.kinds[0]), self._rng):
            if wish.need is not None:
                wishes.append(wish.but(need=need))
            elif all(wish.met_by(each.facts) for each in self._solutions):
                # An allergy or a diet holds for every need.
                wishes.append(wish)
        return wishes

    def _add_wishes(self, solution: VariantSnapshot, candidates: list[ShopperConstraint]) -> None:
        """Add one need's hard wishes, and from the candidates that are left a negotiable one and a soft one."""
        draft = self._draft
        if self._family == "bundle":
            candidates = [wish for wish in candidates if wish.key != PRICE]
        taken = {(wish.key, wish.need) for wish in draft.wishes}
        candidates = [wish for wish in candidates if (wish.key, wish.need) not in taken]
        stated_count, hidden_count = self._draw_wish_counts()
        hard_count = stated_count + hidden_count
        draft.wishes += [wish.but(hidden=index >= stated_count) for index, wish in enumerate(candidates[:hard_count])]

        is_ambiguous = self._family == "ambiguous"
        spare = [wish for wish in candidates[hard_count:] if wish.key not in PERSONAL_FACT_KEYS]
        if self._family in ("clear", "ambiguous") and (negotiable := self._negotiable_wish(solution, spare)):
            draft.wishes.append(negotiable.but(hidden=is_ambiguous))
        used_keys = {wish.key for wish in draft.wishes}
        spare = [wish for wish in spare if wish.key not in used_keys]
        if spare:
            hidden = is_ambiguous or self._rng.random() < _HIDDEN_PREFERENCE_CHANCE
            draft.wishes.append(spare[0].but(strength="soft", hidden=hidden))

    def _draw_wish_counts(self) -> tuple[int, int]:
        """How many hard wishes are stated at once, and how many are hidden. Every family makes all four draws."""
        stated_if_clear = self._rng.randint(2, 3)
        stated = self._rng.randint(1, 2)
        hidden_if_ambiguous = self._rng.randint(2, 3)
        hidden = self._rng.randint(0, 1)
        if self._family == "clear":
            return stated_if_clear, 0
        if self._family == "ambiguous":
            return 0, hidden_if_ambiguous
        return stated, hidden

    def _negotiable_wish(self, solution: VariantSnapshot, spare: list[ShopperConstraint]) -> ShopperConstraint | None:
        """A usual brand, or a budget that has to stretch to reach the solution."""
        spare_by_key = {wish.key: wish for wish in spare}
        brand_chance = _USUAL_FOOD_BRAND_CHANCE if _is_food(solution) else _USUAL_BRAND_CHANCE
        if BRAND in spare_by_key and self._rng.random() < brand_chance:
            return ShopperConstraint(key=BRAND, value=self._draw_usual_brand(solution), strength="negotiable")
        if PRICE in spare_by_key:
            hoped_price = round_price_down(solution.price)
            if Decimal(hoped_price) > 0:
                limit = spare_by_key[PRICE].value
                return ShopperConstraint(key=PRICE, op="at_most", value=hoped_price, strength="negotiable", limit=limit)
        return None

    def _draw_usual_brand(self, solution: VariantSnapshot) -> str:
        """Another brand, which is then made sold out, or else the solution's own."""
        kind = solution.kinds[0]
        own_brand = solution.facts[BRAND]
        other_brand = self._rng.choice(
            [each for each in self._catalog_view.vocabulary(kind)[BRAND] if each != own_brand]
        )
        sold_out = {}
        for product in self._catalog_view.sample(kind, _MAX_PRODUCTS_READ):
            if product.brand == other_brand:
                for variant in product.variants:
                    sold_out[variant.sku] = 0
        can_sell_out = len(self._catalog_view.members(kind)) <= _MAX_PRODUCTS_READ and len(sold_out) <= MAX_OVERRIDES
        if can_sell_out and self._rng.random() < _USUAL_BRAND_SOLD_OUT_CHANCE:
            self._draft.stock = sold_out
            return other_brand
        return own_brand

    def _add_total_budget(self) -> None:
        """Add a budget for all the needs together, and note the least that each can be met for."""
        draft = self._draft
        total = round_price_up(sum((solution.price for solution in self._solutions), Decimal(0)), self._rng)
        for need, solution in enumerate(self._solutions):
            binding = [wish for wish in draft.wishes if wish.applies_to(need) and wish.binding]
            fitting = _items_meeting([solution, *self._catalog_view.peers(solution.kinds[0])], binding)
            lowest_price = min(item.price for item in fitting)
            draft.needs[need] = draft.needs[need].model_copy(update={"floor": lowest_price})
        draft.wishes.append(ShopperConstraint(key=TOTAL, op="at_most", value=total, need=None))

    def _make_vague(self, candidates: list[ShopperConstraint]) -> None:
        """Have the shopper open with an occasion or a collection in place of the kind, if one fits."""
        solution = self._solutions[0]
        need = self._draft.needs[0]
        noun = need.kind.split()[-1]
        occasions = [occasion for occasion, foods in _FOODS_BY_OCCASION.items() if noun in foods]
        if _is_food(solution) and occasions:
            vague_form = "occasion"
            if health_wishes := [wish for wish in candidates if wish.key in _HEALTH_KEYS]:
                self._draft.wishes.append(health_wishes[0].but(hidden=True))
                vague_form = "healthy"
            occasion = self._rng.choice(occasions)
            self._draft.needs[0] = need.model_copy(update={"vague": occasion, "vague_form": vague_form})
        elif titles := self._wider_collections(solution):
            self._draft.needs[0] = need.model_copy(update={"vague": titles[-1]})

    def _wider_collections(self, solution: VariantSnapshot) -> list[str]:
        """The titles on the path to the solution's first collection that do not give its kind away."""
        catalog = self._catalog_view.catalog
        product = catalog.product(solution.product)
        assert product is not None
        if not product.collections:
            return []
        titles = [title.lower() for title in catalog.titles_to(product.collections[0])]
        return [title for title in titles if solution.kinds[0] not in title and title not in solution.kinds]

    def _add_change(self, candidates: list[ShopperConstraint]) -> list[ShopperConstraint]:
        """Plan a change of mind, from a wish that a rival meets to one that it breaks, or to none.

        Returns the candidates that suit both the rival and the solution.
        """
        solution = self._solutions[0]
        peers = self._catalog_view.peers(solution.kinds[0])
        rival = self._rng.choice(peers)
        rival_wishes = {
            wish.key: wish
            for wish in sample_distinguishing_constraints(rival, peers, self._rng)
            if wish.key not in PERSONAL_FACT_KEYS
        }
        changes = []
        for new in candidates:
            old = rival_wishes.get(new.key)
            if old and old.op == new.op and new.op != "not" and new.met_by(rival.facts) is False:
                changes.append(ShopperConstraintChange(old=old, new=new))
        droppable = [wish for wish in rival_wishes.values() if wish.met_by(solution.facts) is False]
        if droppable and self._rng.random() < _DROPPED_WISH_CHANCE:
            changes = [ShopperConstraintChange(old=wish, new=None) for wish in droppable]
        if not changes:
            raise UnsuitableProductsError
        change = self._rng.choice(changes[:_CHANGES_CHOSEN_FROM])
        self._draft.change = change
        self._draft.wishes.append(change.old)
        return [wish for wish in candidates if wish.met_by(rival.facts)]

    def _make_impossible(self, candidates: list[ShopperConstraint]) -> None:
        """Add wishes that no product meets: ones that conflict, or else a budget below the lowest price."""
        kind = self._solutions[0].kinds[0]
        self._draft.needs = [ShopperProductNeed(kind=kind, solution=None)]
        members = self._catalog_view.members(kind)
        if len(members) <= _MAX_PRODUCTS_READ and (wishes := self._conflicting_wishes(kind, candidates)):
            self._draft.wishes = wishes
            return
        prices = self._catalog_view.catalog.index.column("price")
        lowest_price_minor = int(prices[bitmap_to_array(members)].min())
        budget = round_price_down(Decimal(self._catalog_view.shop.to_major_text(lowest_price_minor)))
        if Decimal(budget) <= 0:
            raise UnsuitableProductsError
        self._draft.wishes = [wish for wish in candidates[:2] if wish.key != PRICE]
        self._draft.wishes.append(ShopperConstraint(key=PRICE, op="at_most", value=budget))

    def _conflicting_wishes(self, kind: str, candidates: list[ShopperConstraint]) -> list[ShopperConstraint] | None:
        """Wishes of which each can be met, but not all at once, in a random order."""
        items = self._catalog_view.items(self._catalog_view.sample(kind, _MAX_PRODUCTS_READ))
        own_wishes = candidates[: self._rng.randint(1, 2)]
        own_keys = {wish.key for wish in own_wishes}
        for rival in self._rng.sample(items, min(_MAX_RIVALS_TRIED, len(items))):
            for rival_wish in sample_distinguishing_constraints(rival, items, self._rng):
                wishes = [*own_wishes, rival_wish]
                if rival_wish.key not in own_keys and not _items_meeting(items, wishes):
                    return self._rng.sample(wishes, len(wishes))
        return None


def _is_food(item: VariantSnapshot) -> bool:
    return ALLERGENS in item.facts


def _items_meeting(items: Sequence[VariantSnapshot], wishes: Sequence[ShopperConstraint]) -> list[VariantSnapshot]:
    return [item for item in items if item.meets_all(wishes)]
