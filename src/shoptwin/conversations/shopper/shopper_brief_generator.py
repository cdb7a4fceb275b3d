"""Generates shoppers' briefs from a catalog. The solution is drawn first, and then wishes that it is known to meet.

Nothing reads the whole catalog, so its size does not matter. A seed must keep giving the same briefs, so the number
and the order of the random draws must not change.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from random import Random

from shoptwin.conversations.shopper.shopper_brief_drafting import (
    ShopperBriefDraft,
    ShopperBriefDrafter,
    UnsuitableProductsError,
)
from shoptwin.conversations.shopper.shopper_briefs import (
    CONVERSATION_FAMILIES,
    ConversationFamily,
    ShopperBrief,
    ShopperConversationPlan,
    ShoppingScenario,
    SimulatedShopperProfile,
)
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView, VariantSnapshot
from shoptwin.core.errors import InputError
from shoptwin.core.lazy_containers import CompressedList
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.episode_start_state import Shopper, Start

MAX_BRIEF_COUNT = 100_000
_MAX_ATTEMPTS = 60
_COMPARES_CHANCE = 0.3
_NAMES_ALL_AT_ONCE_CHANCE = 0.6


@dataclass(frozen=True)
class _ShopperBriefScenario:
    """The products that solve a scenario, and a draft that shows that a brief can be written for them."""

    family: ConversationFamily
    solutions: list[VariantSnapshot]
    draft: ShopperBriefDraft


def generate_briefs(
    catalog_view: ShopperCatalogView, count: int, seed: int, families: Sequence[str] = (), scenarios: int | None = None
) -> Sequence[ShopperBrief]:
    """Generate `count` briefs, each with a profile of its own.

    They take `scenarios` scenarios in turn, and by default each has its own. A family that the catalog cannot give
    is left out.
    """
    for name in families:
        if name not in CONVERSATION_FAMILIES:
            raise InputError(f"there is no scenario kind {name!r}; choose from {', '.join(CONVERSATION_FAMILIES)}")
    usable_families = [family for family in CONVERSATION_FAMILIES if family in families or not families]
    drawn = CompressedList[_ShopperBriefScenario]()
    while usable_families and len(drawn) < min(count, scenarios or count):
        family = usable_families[len(drawn) % len(usable_families)]
        rng = seeded_rng(seed, "scenario", len(drawn), family)
        if scenario := _draw_scenario(catalog_view, family, rng):
            drawn.append(scenario)
        else:
            usable_families.remove(family)
    if not drawn:
        raise InputError(
            f"{catalog_view.shop.folder} gives no such scenario; it needs goods in stock, of which two of a kind differ"
        )
    return CompressedList(_write_brief(catalog_view, drawn, index, seed) for index in range(count))


def _draw_scenario(
    catalog_view: ShopperCatalogView, family: ConversationFamily, rng: Random
) -> _ShopperBriefScenario | None:
    for _ in range(_MAX_ATTEMPTS):
        with suppress(UnsuitableProductsError):
            solutions = _draw_solutions(catalog_view, family, rng)
            return _ShopperBriefScenario(
                family, solutions, ShopperBriefDrafter(catalog_view, family, solutions, rng).draft()
            )
    return None


def _write_brief(
    catalog_view: ShopperCatalogView, scenarios: Sequence[_ShopperBriefScenario], index: int, seed: int
) -> ShopperBrief:
    rng = seeded_rng(seed, "profile", index)
    scenario_index = index % len(scenarios)
    scenario = scenarios[scenario_index]
    family = scenario.family
    # A scenario's first brief keeps the scenario's own draft, and so does one for which no other is found.
    draft = scenario.draft
    if index != scenario_index:
        for _ in range(_MAX_ATTEMPTS):
            with suppress(UnsuitableProductsError):
                draft = ShopperBriefDrafter(catalog_view, family, scenario.solutions, rng).draft()
                break
    extra_needs = len(scenario.solutions) - 1
    profile = SimulatedShopperProfile(
        wishes=tuple(draft.wishes), patience=rng.randint(1, 3) + extra_needs, forthcoming=rng.randint(1, 2)
    )
    plan = ShopperConversationPlan(
        closing=rng.choice(("cart", "order")),
        compares=rng.random() < _COMPARES_CHANCE,
        together=family == "bundle" or rng.random() < _NAMES_ALL_AT_ONCE_CHANCE,
        change=draft.change,
    )
    kinds = ", ".join(need.kind for need in draft.needs)
    return ShopperBrief(
        id=f"{family}.{index + 1}",
        family=family,
        goal=f"{family.replace('_', '-').capitalize()}: {kinds}",
        shop=catalog_view.shop.fingerprint,
        start=Start(shopper=Shopper(), stock=draft.stock),
        scenario=ShoppingScenario(number=scenario_index + 1, needs=tuple(draft.needs)),
        profile=profile,
        plan=plan,
    )


def _draw_solutions(catalog_view: ShopperCatalogView, family: ConversationFamily, rng: Random) -> list[VariantSnapshot]:
    """Draw one variant in stock for each need. No two of them share a kind."""
    first_of_kind: dict[str, Product] = {}
    for product in _draw_products(catalog_view, family, rng):
        if kinds := catalog_view.kinds_of(product):
            first_of_kind.setdefault(kinds[0], product)
    in_stock = [product for product in first_of_kind.values() if product.in_stock]
    products = in_stock[: rng.randint(2, 3)]
    fewest_needs = 2 if family in ("bundle", "multi_intent") else 1
    if len(products) < fewest_needs:
        raise UnsuitableProductsError
    solutions = [catalog_view.item(product, rng.choice(product.in_stock)) for product in products]
    if any(one.kinds[0] in other.kinds for one, other in permutations(solutions, 2)):
        raise UnsuitableProductsError
    return solutions


def _draw_products(catalog_view: ShopperCatalogView, family: ConversationFamily, rng: Random) -> list[Product]:
    first = _random_product(catalog_view, rng)
    products = [first]
    if family == "bundle":
        related = [*first.related.get("bundle", ()), *first.related.get("accessories", ())]
        products += catalog_view.catalog.products_by_number(related) or [_random_product(catalog_view, rng)]
    # Every family makes this draw, though only one uses it.
    unrelated = _random_product(catalog_view, rng)
    if family == "multi_intent":
        products.append(unrelated)
    return products


def _random_product(catalog_view: ShopperCatalogView, rng: Random) -> Product:
    numbers = catalog_view.catalog.index.all_products
    number = numbers[rng.randrange(len(numbers))]
    return catalog_view.catalog.products_by_number([number])[0]
