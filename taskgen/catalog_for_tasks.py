"""A shop's products in memory, indexed for writing tasks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from shoptwin.core.errors import InputError
from shoptwin.driver.page_reading.product_card_finder import is_plain_title
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.driver.shopping_action_intents import (
    BrowseCollectionIntent,
    Intent,
    OpenProductIntent,
    SubmitSearchIntent,
)
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.catalog.product_facets import attribute_label
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.dataset_splits import split_policies, split_products
from shoptwin.taskgen.product_interning import intern_product_values
from shoptwin.taskgen.store_policy_questions import policy_questions_for
from shoptwin.taskgen.task_model import DatasetSplit

MAX_TASKGEN_PRODUCTS = 100_000
PAGES_IN_REACH = 3
"""How many pages of a listing a shopper is expected to look through."""
_MAX_TITLE_CHARS = 120


class PurchasableVariant(NamedTuple):
    """A variant together with its product. Variables of this type are called `offer`."""

    product: Product
    variant: Variant

    def fact(self, key: str) -> str | None:
        """A fact in the shop's words, whether it is the brand, an option, an attribute or an entry in a size chart."""
        if key == "brand":
            return self.product.brand or None
        options = self.variant.options
        if value := options.get(key) or self.product.attributes.get(key):
            return value
        for option, chart in self.product.charts.items():
            row = chart.get(options.get(option, ""), {})
            if key in row:
                return row[key]
        return None


class ProductCatalogForTasks:
    """All of one shop's products, with their splits and the ways to name them and reach them."""

    def __init__(self, shop: Shop, split: DatasetSplit | None = None) -> None:
        """If `split` is given, the whole shop is in it. Otherwise the products are divided among the splits."""
        if shop.catalog.counts()[0] > MAX_TASKGEN_PRODUCTS:
            raise InputError(
                f"tasks can be written for shops of up to {MAX_TASKGEN_PRODUCTS:,} products; {shop.folder} has more"
            )
        self.shop = shop
        self.features = shop.spec.features
        self.layout = shop.spec.layout

        self.products = {product.handle: product for product in intern_product_values(shop.catalog.products())}
        self.by_collection: dict[str, list[Product]] = defaultdict(list)
        self.by_type: dict[str, list[Product]] = defaultdict(list)
        for product in self.products.values():
            self.by_type[product.type].append(product)
            for handle in product.collections:
                self.by_collection[handle].append(product)

        if split:
            self.product_splits = dict.fromkeys(self.products, split)
        else:
            self.product_splits = split_products(list(self.products.values()), shop.fingerprint)

        self.normalized_titles = {handle: normalize_words(product.title) for handle, product in self.products.items()}
        self.nameable = self._find_nameable()
        """The handles of the products that a goal or a solution can point out by their titles."""
        self.nameable_by_split: dict[DatasetSplit, list[Product]] = defaultdict(list)
        for handle, product in self.products.items():
            if handle in self.nameable:
                self.nameable_by_split[self.product_splits[handle]].append(product)

        self.policy_splits = self._split_policy_questions()
        self._titles_show_type: dict[str, bool] = {}

    def titles_show_type(self, product_type: str) -> bool:
        """Whether a shopper can tell this type by the titles: all its products have its name, and no others do."""
        if product_type not in self._titles_show_type:
            self._titles_show_type[product_type] = self._all_titles_agree_with(product_type)
        return self._titles_show_type[product_type]

    @cached_property
    def fact_values(self) -> dict[str, list[str]]:
        """For each option or attribute, and for the brand, every value that some product has."""
        values_by_key: dict[str, dict[str, None]] = defaultdict(dict)
        for product in self.products.values():
            facts = {key: [value] for key, value in product.attributes.items()}
            facts["brand"] = [product.brand]
            facts.update(product.options)
            for key, values in facts.items():
                values_by_key[key].update(dict.fromkeys(filter(None, values)))
        return {key: list(values) for key, values in values_by_key.items()}

    def fact_label(self, key: str) -> str:
        """A fact's name as the shop's pages spell it, in lower case."""
        return attribute_label(key, self.shop.spec.market.locale).lower()

    def type_noun(self, product_type: str) -> str:
        """A type's name for use in a goal, with the capitals that its titles give to such words as USB."""
        title = self.by_type[product_type][0].title
        acronyms = {word.lower(): word for word in title.split() if word.isupper()}
        return " ".join(acronyms.get(word, word) for word in product_type.split())

    def browse_intent(self, collection_handle: str) -> BrowseCollectionIntent:
        """The intent that opens a collection through the menu."""
        return BrowseCollectionIntent(path=self.shop.catalog.titles_to(collection_handle))

    def intents_to_open(self, product: Product) -> tuple[Intent, ...]:
        """The intents that open a product's page: by search if the shop has one, and else through its collection."""
        open_product = OpenProductIntent(title=product.title)
        if self.features.search:
            return SubmitSearchIntent(text=product.title), open_product
        return self.browse_intent(product.collections[0]), open_product

    def describe_collection(self, handle: str) -> str:
        """A collection's title in quotes, with its ancestors if another collection has the same title."""
        *ancestors, title = self.shop.catalog.titles_to(handle)
        all_titles = [collection.title.lower() for collection in self.shop.catalog.collections.values()]
        if ancestors and all_titles.count(title.lower()) > 1:
            return f"“{title}” (under {', '.join(ancestors)})"
        return f"“{title}”"

    def _find_nameable(self) -> set[str]:
        """The products whose title is unique and can be quoted, and which a shopper can find."""
        title_counts = Counter(self.normalized_titles.values())
        products_in_reach = self.shop.spec.page_size * PAGES_IN_REACH
        browsable: set[str] = set()
        for products in self.by_collection.values():
            browsable.update(product.handle for product in products[:products_in_reach])
        nameable = set()
        for handle, product in self.products.items():
            is_unique = title_counts[self.normalized_titles[handle]] == 1
            is_findable = self.features.search or handle in browsable
            if is_unique and is_findable and _is_quotable(product.title):
                nameable.add(handle)
        return nameable

    def _split_policy_questions(self) -> dict[str, DatasetSplit]:
        # A condition may ask whether returns are free, even in a shop that has no return fee to ask about.
        keys = [*policy_questions_for(self.shop), "returns.fee"]
        splits_in_use = set(self.nameable_by_split) or set(self.product_splits.values())
        return split_policies(keys, self.shop.fingerprint, splits_in_use)

    def _all_titles_agree_with(self, product_type: str) -> bool:
        if not product_type or not self.by_type.get(product_type):
            return False
        type_name = re.compile(rf"\b{re.escape(normalize_words(product_type))}\b")
        for handle, product in self.products.items():
            # Nobody takes a watch strap for a watch.
            is_compound = product.type.startswith(f"{product_type} ")
            looks_like_type = bool(type_name.search(self.normalized_titles[handle])) and not is_compound
            if looks_like_type != (product.type == product_type):
                return False
        return True


def in_stock_variants(products: Iterable[Product]) -> list[PurchasableVariant]:
    """Every variant of these products that can be bought, in the products' order."""
    offers = []
    for product in products:
        for variant in product.in_stock:
            offers.append(PurchasableVariant(product, variant))
    return offers


def _is_quotable(title: str) -> bool:
    has_single_spaces = title == " ".join(title.split())
    return len(title) <= _MAX_TITLE_CHARS and has_single_spaces and is_plain_title(title)
