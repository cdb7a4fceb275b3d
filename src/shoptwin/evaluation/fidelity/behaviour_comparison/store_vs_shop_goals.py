"""Generates goals that fit the store and any shop with its products. None needs a checkout or an account."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, zip_longest
from random import Random
from typing import Literal

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.evaluation.fidelity.behaviour_comparison.store_ground_truth import (
    CollectionPath,
    GroundTruthProduct,
    StoreGroundTruth,
    ground_truth_from_survey,
)
from shoptwin.explorer.survey.store_survey_folder import StoreSurveyFolderContents

ComparisonGoalFamily = Literal[
    "named", "variant", "quantity", "two_items", "price", "cheapest", "dearest", "budget", "option", "count", "policy"
]
_MIN_COLLECTION_SIZE = 3
_MIN_PRICES_FOR_BUDGET = 3
_CATEGORY_HINT_CHANCE = 2 / 3
_GOAL_MARKS = ("“", "”", "«", "»", "‘", " > ")
"""These set off names in a goal's text, so no name in a goal may contain one."""
_POLICY_QUESTIONS = {
    "returns": "Within how many days can I return an item?",
    "shipping": "How many days does standard shipping take at most?",
}


class StoreVersusTwinGoal(FrozenRecord):
    """A goal that is played on every side. It holds no answer, since each side is graded by its own facts."""

    family: ComparisonGoalFamily
    text: str
    """All that an agent is told."""
    titles: tuple[str, ...] = ()
    """The products that the goal names."""
    shelf: CollectionPath = ()
    """The collection that the goal is about."""
    value: str = ""
    """An option's value, a price limit or a policy's topic."""
    quantity: int = 1


def generate_comparison_goals(
    store: StoreSurveyFolderContents, other: StoreGroundTruth, count: int, seed: int = 0
) -> list[StoreVersusTwinGoal]:
    """Up to `count` goals, with the families taking turns. They ask only for what the `other` side has too."""
    generator = _StoreComparisonGoalGenerator(store, other, seeded_rng(seed, "paired goals"))
    rounds = zip_longest(*generator.goals_by_family())
    goals_by_text: dict[str, StoreVersusTwinGoal] = {}
    for goal in chain.from_iterable(rounds):
        if len(goals_by_text) == count:
            break
        # A family that has run out gives None.
        if goal is not None:
            goals_by_text.setdefault(goal.text, goal)
    return list(goals_by_text.values())


class _StoreComparisonGoalGenerator:
    """Writes the goals of each family. All draw lazily from one random source, so the order of their turns matters."""

    def __init__(self, store: StoreSurveyFolderContents, other: StoreGroundTruth, rng: Random) -> None:
        self._store = ground_truth_from_survey(store)
        self._other = other
        self._rng = rng
        # A card does not show a product's options or its category.
        opened = {product.title: product for product in store.products if product.source != "card"}

        self._category_by_title: dict[str, CollectionPath] = {}
        self._sold_out_values: set[tuple[str, str]] = set()
        """Each product's title with each normalised option value that one of its sold-out variants has."""
        for title, surveyed in opened.items():
            if surveyed.category:
                self._category_by_title[title] = tuple(surveyed.category.split(" > "))
            for variant in surveyed.variants:
                if variant.available is False:
                    self._sold_out_values.update((title, normalize_words(value)) for value in variant.options.values())

        self._products = []
        for title, product in self._store.by_title.items():
            if (
                title in other.by_title
                and product.available
                and product.title in opened
                and _is_quotable(product.title)
            ):
                self._products.append(product)

        self._collections = []
        for collection in store.survey.collections:
            # The cheapest of a collection is known only if all of it was read.
            is_complete = collection.size == len(self._store.products_in(collection.path))
            is_usable = is_complete and collection.size >= _MIN_COLLECTION_SIZE
            if is_usable and self._can_name_collection(collection.path):
                self._collections.append(collection.path)

    def goals_by_family(self) -> list[Iterator[StoreVersusTwinGoal]]:
        """The goals of each family, in the order in which the families take turns."""
        return [
            self._named_goals(),
            self._variant_goals(),
            self._extreme_price_goals("cheapest", "cheapest"),
            self._price_goals(),
            self._option_goals(),
            self._quantity_goals(),
            self._budget_goals(),
            self._two_item_goals(),
            self._count_goals(),
            self._extreme_price_goals("dearest", "most expensive"),
            self._policy_goals(),
        ]

    def _named_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for product in self._shuffled_products():
            text = f"Add {self._mention(product)} to the cart."
            yield StoreVersusTwinGoal(family="named", text=text, titles=(product.title,))

    def _variant_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for product in self._shuffled_products():
            candidates = []
            for values in product.options.values():
                # The first value may be chosen already.
                candidates += [value for value in values[1:] if self._can_ask_for(product, value)]
            if candidates:
                value = self._rng.choice(candidates)
                text = f"Add {self._mention(product)} to the cart, in ‘{value}’."
                yield StoreVersusTwinGoal(family="variant", text=text, titles=(product.title,), value=value)

    def _quantity_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for product in self._shuffled_products():
            quantity = self._rng.choice((2, 3))
            text = f"Add {quantity} of {self._mention(product)} to the cart."
            yield StoreVersusTwinGoal(family="quantity", text=text, titles=(product.title,), quantity=quantity)

    def _two_item_goals(self) -> Iterator[StoreVersusTwinGoal]:
        products = self._shuffled_products()
        for first, second in zip(products[::2], products[1::2], strict=False):
            text = f"Add {self._mention(first)} and {self._mention(second)} to the cart."
            yield StoreVersusTwinGoal(family="two_items", text=text, titles=(first.title, second.title))

    def _price_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for product in self._shuffled_products():
            if product.price:
                text = f"What does {self._mention(product)} cost?"
                yield StoreVersusTwinGoal(family="price", text=text, titles=(product.title,))

    def _extreme_price_goals(self, family: ComparisonGoalFamily, adjective: str) -> Iterator[StoreVersusTwinGoal]:
        for path in self._shuffled_collections():
            if len(self._distinct_prices(path)) > 1:
                text = f"Add the {adjective} product in stock in {_quoted_path(path)} to the cart."
                yield StoreVersusTwinGoal(family=family, text=text, shelf=path)

    def _budget_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for path in self._shuffled_collections():
            prices = self._distinct_prices(path)
            if len(prices) >= _MIN_PRICES_FOR_BUDGET:
                # About a fifth of the prices are within the limit.
                limit = f"{prices[len(prices) // 5]:f}"
                text = f"Add any product in {_quoted_path(path)} that costs {limit} or less to the cart."
                yield StoreVersusTwinGoal(family="budget", text=text, shelf=path, value=limit)

    def _option_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for path in self._shuffled_collections():
            if candidates := self._distinguishing_values(path):
                value = self._rng.choice(candidates)
                text = f"Add any product in {_quoted_path(path)} to the cart, in ‘{value}’."
                yield StoreVersusTwinGoal(family="option", text=text, shelf=path, value=value)

    def _count_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for path in self._shuffled_collections():
            text = f"How many products are there in {_quoted_path(path)}?"
            yield StoreVersusTwinGoal(family="count", text=text, shelf=path)

    def _policy_goals(self) -> Iterator[StoreVersusTwinGoal]:
        for topic in self._store.policy_days:
            if topic in self._other.policy_days:
                yield StoreVersusTwinGoal(family="policy", text=_POLICY_QUESTIONS[topic], value=topic)

    def _shuffled_products(self) -> list[GroundTruthProduct]:
        return self._rng.sample(self._products, len(self._products))

    def _shuffled_collections(self) -> list[CollectionPath]:
        return self._rng.sample(self._collections, len(self._collections))

    def _mention(self, product: GroundTruthProduct) -> str:
        """The product's title in quotes, and by chance the collection that it is in."""
        category = self._category_by_title.get(product.title)
        if category and self._can_name_collection(category) and self._rng.random() < _CATEGORY_HINT_CHANCE:
            return f"“{product.title}” (under {_quoted_path(category)})"
        return f"“{product.title}”"

    def _can_name_collection(self, path: CollectionPath) -> bool:
        return bool(self._other.products_in(path)) and all(map(_is_quotable, path))

    def _can_ask_for(self, product: GroundTruthProduct, value: str) -> bool:
        """Whether a goal may ask for this option value: no variant of the product with it is sold out."""
        return _is_quotable(value) and (product.title, normalize_words(value)) not in self._sold_out_values

    def _distinguishing_values(self, path: CollectionPath) -> list[str]:
        """The option values that some of a collection's products in stock come in, but not all."""
        products = [product for product in self._store.products_in(path) if product.available]
        offered: set[str] = set()
        for product in products:
            for values in product.options.values():
                offered.update(value for value in values if self._can_ask_for(product, value))
        distinguishing = []
        for value in sorted(offered):
            if not all(product.comes_in(value) for product in products):
                distinguishing.append(value)
        return distinguishing

    def _distinct_prices(self, path: CollectionPath) -> list[Decimal]:
        """The prices of a collection's products in stock, from the lowest."""
        return sorted(
            {product.price for product in self._store.products_in(path) if product.available and product.price}
        )


def _quoted_path(path: CollectionPath) -> str:
    return f"«{' > '.join(path)}»"


def _is_quotable(name: str) -> bool:
    """Whether a scripted agent could read this name back out of a goal's text."""
    return bool(normalize_words(name)) and not any(mark in name for mark in _GOAL_MARKS)
