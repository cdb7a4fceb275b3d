"""Generates a spec's products, one shard of the catalog at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.catalog.catalog_records import Product, ProductCollection
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, draw_until_accepted, never_leaks
from shoptwin.sitegen.catalog_generation.catalog_shards import CatalogShard, CatalogShardCategory, split_into_shards
from shoptwin.sitegen.catalog_generation.category_product_planner import plan_assortments
from shoptwin.sitegen.catalog_generation.english_dialect import english_dialect_for
from shoptwin.sitegen.catalog_generation.price_generator import PriceGenerator
from shoptwin.sitegen.catalog_generation.product_collection_plan import (
    CollectionMembershipFacts,
    assign_collections,
    plan_collections,
)
from shoptwin.sitegen.catalog_generation.product_fact_sheets import make_fact_sheet
from shoptwin.sitegen.catalog_generation.product_title_generator import ProductTitleGenerator
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeMatcher
from shoptwin.sitegen.catalog_generation.random_product_attributes import ProductRandomChoices, draft_category_products
from shoptwin.sitegen.catalog_generation.related_products import RelatedProductCandidate, RelatedProductFinder
from shoptwin.sitegen.catalog_generation.review_generator import LATEST_CATALOG_DATE
from shoptwin.sitegen.catalog_generation.synthetic_product_builder import (
    GeneratedProductBuilder,
    PlannedProduct,
    ProductGenerationInputs,
)
from shoptwin.sitegen.invented_business import (
    invent_author_name,
    invent_brands,
    invent_name,
    invent_people,
    reviewer_signature,
)
from shoptwin.specgen.shop_spec_model import Spec

_MAX_PEOPLE = 1000
_MIN_AGE_DAYS = 10
_AGE_RANGE_DAYS = 890


class CatalogGenerator:
    """Makes any shard of one shop's catalog. It holds what the shards share: the name, brands, people and plan."""

    def __init__(self, spec: Spec, seed: int, is_leak: LeakPredicate = never_leaks) -> None:
        product_count = spec.catalog.products
        locale = spec.market.locale
        if is_leak is not never_leaks:
            is_leak = lru_cache(maxsize=50_000)(is_leak)
        self.spec = spec
        self.seed = seed
        self.dialect = english_dialect_for(locale)
        self.shards = split_into_shards(product_count)
        """The catalog's shards, which can be made in any order and by any process."""
        self._is_leak = is_leak

        self._collections = plan_collections(spec.catalog)
        matcher = ProductTypeMatcher(self._collections, spec.market.currency)
        self.sector = matcher.sector
        handles = [collection.handle for collection in self._collections]
        self.name = invent_name(self.sector, handles, locale, seed, is_leak)
        self._brands_per_shard = _brands_per_shard(product_count)
        self._brands = invent_brands(self.name, self._brands_per_shard * len(self.shards), locale, seed, is_leak)
        self._people = invent_people(locale, min(_MAX_PEOPLE, 20 + product_count), seed, is_leak)
        self._price_generator = PriceGenerator(spec.market.currency, spec.catalog.price_endings)
        reviewers = list(dict.fromkeys(map(reviewer_signature, self._people)))
        self._context = ProductGenerationInputs(spec, seed, is_leak, self.dialect, self._price_generator, reviewers)
        self._assortments = plan_assortments(self._collections, matcher, seed, is_leak, variants=spec.features.variants)

    @property
    def unrecognised(self) -> int:
        """How many of the products are of no known type."""
        return sum(assortment.unrecognised for assortment in self._assortments.values())

    @property
    def collections(self) -> list[ProductCollection]:
        """The shop's collections, still without descriptions or pictures. Some may stay empty."""
        collections = []
        for planned in self._collections:
            parent = planned.ancestors[0].handle if planned.ancestors else None
            collections.append(ProductCollection(planned.handle, planned.spec.title, "", parent, planned.spec.role))
        return collections

    def make_shard(self, shard: CatalogShard) -> list[Product]:
        """The finished products of one shard, in order of their numbers, which is the "featured" order."""
        first_brand = shard.index * self._brands_per_shard
        brands = self._brands[first_brand : first_brand + self._brands_per_shard]
        planned_products: list[PlannedProduct] = []
        for category in shard.category_shards(self._collections):
            planned_products += self._plan_products(shard, category, brands)

        rng = seeded_rng(self.seed, "lot", shard.index)
        numbers = rng.sample(shard.numbers, len(planned_products))
        listing_facts = [planned.listing for planned in planned_products]
        collection_handles = assign_collections(self._collections, listing_facts, shard.share_of, rng)
        candidates = [
            RelatedProductCandidate(number, planned.sheet, planned.price, in_stock=not planned.sold_out)
            for number, planned in zip(numbers, planned_products, strict=True)
        ]
        titles = ProductTitleGenerator(self.dialect, self._is_leak, branded=shard.shard_count > 1)
        builder = GeneratedProductBuilder(self._context, RelatedProductFinder(candidates), titles, rng)
        products = [
            builder.build(planned, candidate, handles)
            for planned, candidate, handles in zip(planned_products, candidates, collection_handles, strict=True)
        ]
        return sorted(products, key=lambda product: product.number)

    def _plan_products(
        self, shard: CatalogShard, category: CatalogShardCategory, shard_brands: Sequence[str]
    ) -> Iterator[PlannedProduct]:
        """Settle the facts, price, brand and stock of one category's products in one shard."""
        collection = category.collection
        assortment = self._assortments[collection]
        count = len(category.ranks)
        rng = seeded_rng(self.seed, "category", collection.handle, shard.index)

        types = [assortment.type_at(rank) for rank in category.ranks]
        option_counts = {name: category.share_of(total) for name, total in assortment.option_counts.items()}
        drafts = draft_category_products(types, option_counts, collection.titles, rng, self._is_leak)
        typical_prices = [draft.typical_price_usd for draft in drafts]
        prices = self._price_generator.listed_prices(
            typical_prices, collection.spec.prices, category.ranks, collection.count, rng
        )
        on_sale = set(rng.sample(range(count), category.share_of(assortment.on_sale_count)))
        sold_out = set(rng.sample(range(count), category.share_of(assortment.sold_out_count)))
        brands = rng.sample(shard_brands, min(len(shard_brands), 2 + count // 8))

        for index, draft in enumerate(drafts):
            if draft.product_type.sector == "books" and "author" not in draft.options:
                draft = self._with_author(draft, shard)
            age = timedelta(days=_MIN_AGE_DAYS + int(_AGE_RANGE_DAYS * rng.random()))
            yield PlannedProduct(
                sheet=make_fact_sheet(draft, self.dialect),
                listing=CollectionMembershipFacts(
                    collection, on_sale=index in on_sale, added_on=LATEST_CATALOG_DATE - age
                ),
                brand=brands[draft.random_bits // 19 % len(brands)],
                price=prices[index],
                sold_out=index in sold_out,
            )

    def _with_author(self, draft: ProductRandomChoices, shard: CatalogShard) -> ProductRandomChoices:
        """The book with an author. Only a third of the people write, so that authors have several books."""
        person_index = draft.random_bits // 17 % (len(self._people) // 3)

        def draw_name(attempt: int) -> str:
            rng = seeded_rng(self.seed, shard.index, person_index, attempt)
            return invent_author_name(self._people[person_index], self.spec.market.locale, rng)

        author = draw_until_accepted(draw_name, self._is_leak, "an author")
        return replace(draft, facts={"author": author, **draft.facts})


def _brands_per_shard(product_count: int) -> int:
    if product_count < 60:
        return 4
    if product_count < 1000:
        return 6
    return 12
