"""`Draw`: the random choices that a family makes for one task, from a shop's products in one split."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random
from typing import TypeVar

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import Start, build_start_state
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks, PurchasableVariant, in_stock_variants
from shoptwin.taskgen.goal_wording import is_noun_phrase
from shoptwin.taskgen.need_variant_matching import find_matching_variants, parse_measurement
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.shopper_personas import PERSONAS
from shoptwin.taskgen.task_errand_model import NoTaskError
from shoptwin.taskgen.task_model import DatasetSplit

T = TypeVar("T")
FILTER_KEYS = ("colour", "material", "size", "brand")
"""The facts that storefronts commonly have a filter for."""
_MAX_TRIES = 12
_MAX_PRODUCT_DRAWS = 200
_MIN_RATING_TO_ASK_FOR = 3.5
_MAX_FACT_VALUE_CHARS = 24


@dataclass
class Draw:
    """What a family makes its random choices from: a shop's products in one split, and a random generator."""

    catalog: ProductCatalogForTasks
    rng: Random
    """The random generator. Use no other, so that a seed always gives the same tasks."""
    split: DatasetSplit
    other_catalogs: Sequence[ProductCatalogForTasks] = ()
    """Those of the suite's other shops."""
    visited_catalogs: list[ProductCatalogForTasks] = field(default_factory=list)
    """Those of the other shops that the task spans."""

    def __post_init__(self) -> None:
        self.persona = self.rng.choice(PERSONAS)
        self.start = Start()
        self._start_state = CommerceState()

    @property
    def shop(self) -> Shop:
        """The shop in which the task starts."""
        return self.catalog.shop

    @property
    def start_state(self) -> CommerceState:
        """The state in which the task's episodes start. Until `set_start` is called, it lacks the test gift cards."""
        return self._start_state

    def set_start(self, start: Start) -> None:
        """Make the task's episodes start like this. Raises `NoTaskError` if the shop's rules do not allow it."""
        try:
            self._start_state = build_start_state(self.shop, start, 0)
        except ShopRefusedError as refusal:
            raise NoTaskError(str(refusal)) from refusal
        self.start = start

    def one(self, choices: Iterable[T]) -> T:
        """One of the choices at random. It raises `NoTaskError` if there are none."""
        sequence = choices if isinstance(choices, list | tuple) else list(choices)
        self.require(sequence)
        return self.rng.choice(sequence)

    def chance(self, probability: float) -> bool:
        """True at random, with this probability."""
        return self.rng.random() < probability

    def require(self, condition: object) -> None:
        """Raise `NoTaskError` unless the condition holds."""
        if not condition:
            raise NoTaskError

    def retry(self, make_part: Callable[["Draw"], T]) -> T:
        """Call `make_part` until it raises no `NoTaskError`, so that one unlucky part does not lose a whole task."""
        for _ in range(_MAX_TRIES - 1):
            with suppress(NoTaskError):
                return make_part(self)
        return make_part(self)

    def product(self, where: Callable[[Product], object] = lambda product: product.in_stock) -> Product:
        """A random product of the split whose title no other has. By default, one that is in stock."""
        products = self.catalog.nameable_by_split[self.split]
        for _ in range(min(4 * len(products), _MAX_PRODUCT_DRAWS)):
            product = self.one(products)
            if where(product):
                return product
        raise NoTaskError

    def offers(self, count: int) -> list[PurchasableVariant]:
        """Random variants in stock, each of a different product."""
        products: list[Product] = []
        for _ in range(count):
            products.append(self.product(lambda product: product.in_stock and product not in products))
        return [self.offer_of(product) for product in products]

    def offer_of(self, product: Product) -> PurchasableVariant:
        """A random variant of this product that is in stock."""
        return self.one(in_stock_variants([product]))

    def quantity(self, offer: PurchasableVariant) -> int:
        """A random small quantity that can be bought of this variant."""
        return min(self.rng.choice((1, 1, 2, 3)), self.max_quantity(offer))

    def max_quantity(self, offer: PurchasableVariant) -> int:
        """The most that the stock and the shop's limit per line allow of this variant."""
        return min(offer.variant.stock, self.shop.spec.policies.max_quantity)

    def scope(self, product: Product | None = None, *, types: bool = True) -> Need:
        """A `Need` for a collection or a type that has this product, or a random product of the split."""
        product = product or self.product()
        if types and self.catalog.titles_show_type(product.type) and self.chance(0.5):
            return Need(type=product.type)
        if self.chance(0.6):
            return Need(collection=product.collections[0])
        return Need(collection=self.one(product.collections))

    def narrowed(self, need: Need, kinds: Sequence[str] = (*FILTER_KEYS, "price", "rating", "reduced", "fact")) -> Need:
        """The need with one more constraint, of one of `kinds`, which some of its products meet and not all."""
        matches = find_matching_variants(self.catalog, need).matches
        in_split = [offer for offer in matches if self.catalog.product_splits[offer.product.handle] == self.split]
        example = self.one(in_split)
        for kind in self.rng.sample(kinds, len(kinds)):
            with suppress(NoTaskError):
                narrower = self._with_constraint(need, example, kind)
                if len(find_matching_variants(self.catalog, narrower).matches) < len(matches):
                    return narrower
        raise NoTaskError

    def round_amount_above(self, amount_minor: int) -> Decimal:
        """The next higher amount that has two significant digits, in major units: 13.00 for 1250."""
        step = 10 ** max(len(str(amount_minor)) - 2, 0)
        rounded_minor = (amount_minor // step + 1) * step
        return Decimal(self.shop.to_major_text(rounded_minor))

    def _with_constraint(self, need: Need, example: PurchasableVariant, kind: str) -> Need:
        """The need with a constraint of this kind that `example` meets."""
        if kind == "price":
            return need.but(max_price=self.round_amount_above(example.variant.price))
        if kind == "rating":
            rating = example.product.rating or 0
            self.require(self.catalog.features.reviews and rating >= _MIN_RATING_TO_ASK_FOR)
            half_stars = int(rating * 2)
            return need.but(min_rating=Decimal(half_stars) / 2)
        if kind == "reduced":
            self.require(example.variant.compare_at)
            return need.but(reduced=True)

        key = kind
        if kind == "fact":
            key = self.one(key for key in example.product.details if key not in SET_VALUED_FACTS)
        value = example.fact(key) or ""
        self.require(0 < len(value) <= _MAX_FACT_VALUE_CHARS)
        if key not in FILTER_KEYS:
            self.require(all_products_show_fact(self.catalog, need, key))
            if parse_measurement(value) and is_noun_phrase(key):
                return need.but(at_least=need.at_least | {key: value})
        return need.but(facts=need.facts | {key: value})


def all_products_show_fact(catalog: ProductCatalogForTasks, need: Need, key: str) -> bool:
    """Whether no product of the need's type or collection has this fact only in reviews that the shop hides."""
    products = catalog.by_type[need.type] if need.type else catalog.by_collection[need.collection or ""]
    return catalog.features.reviews or all(product.unlisted.get(key) != "reviews" for product in products)
