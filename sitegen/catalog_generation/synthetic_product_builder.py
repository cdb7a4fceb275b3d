"""Finishes a product whose facts and price are settled: writes its title, copy, variants and look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import combinations, islice
from random import Random
from typing import NamedTuple, TypeVar

from shoptwin.sandboxes.catalog.catalog_records import (
    COLOUR,
    MATERIAL,
    SIZE,
    FactLocation,
    OptionChart,
    Product,
    ProductReview,
)
from shoptwin.sandboxes.picture_drawing.picture_recipes import ProductPictureSettings, drawing_path
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.description_writer import write_description
from shoptwin.sitegen.catalog_generation.english_dialect import EnglishDialect
from shoptwin.sitegen.catalog_generation.english_text import UniqueSlugAllocator, slug, title_case
from shoptwin.sitegen.catalog_generation.price_generator import PriceGenerator
from shoptwin.sitegen.catalog_generation.product_collection_plan import CollectionMembershipFacts
from shoptwin.sitegen.catalog_generation.product_fact_sheets import ProductFactSheet
from shoptwin.sitegen.catalog_generation.product_picture_planner import ProductLookGenerator, gallery_paths
from shoptwin.sitegen.catalog_generation.product_sentence_writer import TemplateSentenceWriter
from shoptwin.sitegen.catalog_generation.product_title_generator import ProductTitleGenerator
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName
from shoptwin.sitegen.catalog_generation.related_products import RelatedProductCandidate, RelatedProductFinder
from shoptwin.sitegen.catalog_generation.review_generator import write_reviews
from shoptwin.sitegen.catalog_generation.variant_generator import make_variants
from shoptwin.sitegen.presets.product_type_presets import colour_swatches
from shoptwin.specgen.shop_spec_model import Spec

T = TypeVar("T")
UNLISTED_SHARES: dict[FactLocation, float] = {"reviews": 0.5, "description": 0.4}
"""Of the products whose reviews or description state a fact, the share that state one such fact nowhere else."""
_DESCRIPTION_TRIES = 20
_SKU_STRIDE = 7_654_319
"""A prime. It scatters the numbers, so that a SKU says nothing of a product's place in the shop."""
_MAX_SKU_PREFIXES = 20


@dataclass(frozen=True)
class PlannedProduct:
    """A product whose facts, price and stock are settled, and which has no words yet."""

    sheet: ProductFactSheet
    listing: CollectionMembershipFacts
    brand: str
    price: int
    """That of its cheapest variant, in minor units."""
    sold_out: bool


@dataclass(frozen=True)
class ProductGenerationInputs:
    """What all of a shop's products are made with."""

    spec: Spec
    seed: int
    is_leak: LeakPredicate
    dialect: EnglishDialect
    price_generator: PriceGenerator
    reviewers: Sequence[str]


class _ProductDescriptionText(NamedTuple):
    """A product's prose, and the facts that are stated nowhere else, each with the place that states it."""

    description: str
    reviews: tuple[ProductReview, ...]
    unlisted: dict[str, FactLocation]


class GeneratedProductBuilder:
    """Finishes the products of one shard, and keeps their titles and handles unique."""

    def __init__(
        self,
        context: ProductGenerationInputs,
        related: RelatedProductFinder,
        titles: ProductTitleGenerator,
        rng: Random,
    ) -> None:
        self._context = context
        self._related = related
        self._titles = titles
        self._rng = rng
        self._handles = UniqueSlugAllocator("product")
        self._looks = ProductLookGenerator()

    def build(
        self, planned: PlannedProduct, candidate: RelatedProductCandidate, collections: tuple[str, ...]
    ) -> Product:
        """The finished product. `candidate` is its entry in the finder of related products, and has its number."""
        sheet = planned.sheet
        number = candidate.number
        title = self._titles.claim(sheet, planned.brand, self._rng)
        swatches = _colour_option_swatches(sheet)
        variants = make_variants(
            sheet,
            sku=self._sku(planned.brand, number),
            price=planned.price,
            colour_pictures={name: drawing_path(number, "front", swatch) for name, swatch in swatches.items()},
            price_generator=self._context.price_generator,
            rng=self._rng,
            on_sale=planned.listing.on_sale,
            sold_out=planned.sold_out,
            customary_units=self._context.dialect.uses_customary_units,
        )
        cheapest_in_stock = (variant for variant in variants if variant.stock and variant.price == planned.price)
        lead_variant = next(cheapest_in_stock, variants[0])
        lead_swatch = swatches.get(lead_variant.options.get(COLOUR, ""))
        look = self._look(sheet, planned.brand, title, lead_swatch)
        copy = self._write_copy(sheet, planned.brand, planned.listing.added_on)
        return Product(
            handle=self._handles.claim(title),
            title=title,
            brand=planned.brand,
            type=sheet.draft.noun,
            description=copy.description,
            attributes=self._respell_keys(sheet.shown_facts),
            variants=variants,
            collections=collections,
            pictures=gallery_paths(number, look.item.colour, list(swatches.values())),
            added_on=planned.listing.added_on,
            reviews=copy.reviews,
            unlisted=self._respell_keys(copy.unlisted),
            unknown=tuple(map(self._respell_key, sheet.unknown_keys)),
            charts={option: self._respell_chart(chart) for option, chart in sheet.charts.items()},
            related=self._related.related_to(candidate),
            look=look,
            number=number,
        )

    def _respell_key(self, key: str) -> str:
        """A fact's key in the shop's dialect. The server knows `colour` by that name, and respells only its label."""
        return key if key == COLOUR else self._context.dialect.respell(key)

    def _respell_keys(self, by_key: Mapping[str, T]) -> dict[str, T]:
        return {self._respell_key(key): value for key, value in by_key.items()}

    def _respell_chart(self, chart: OptionChart) -> OptionChart:
        return {value: self._respell_keys(row) for value, row in chart.items()}

    def _sku(self, brand: str, number: int) -> str:
        """Three letters of the brand and a number. Other letters are tried if those make one of the store's codes."""
        context = self._context
        modulus = 90_000 + context.spec.catalog.products
        # A modulus equal to the stride would give every product the same number.
        if modulus == _SKU_STRIDE:
            modulus += 1
        digits = 10_000 + (number + context.seed) * _SKU_STRIDE % modulus
        for prefix in _sku_prefixes(brand):
            sku = f"{prefix}-{digits}"
            if not (context.is_leak(sku) or context.is_leak(f"{sku}-01")):
                break
        return sku

    def _look(self, sheet: ProductFactSheet, brand: str, title: str, swatch: str | None) -> ProductPictureSettings:
        draft = sheet.draft
        # Of a fact that depends on an option, the picture shows the first value.
        facts: dict[str, str] = {}
        for chart in sheet.charts.values():
            facts.update(next(iter(chart.values())))
        facts.update(draft.first_variant_facts)
        facts.update(sheet.facts)
        swatch = swatch or colour_swatches().get(sheet.facts.get(COLOUR, ""))
        named_type = ProductTypeWithShopName(draft.noun, draft.product_type)
        label = _package_label(sheet, brand, title)
        return self._looks.look(named_type, draft.material, facts, swatch, label, draft.random_bits)

    def _write_copy(self, sheet: ProductFactSheet, brand: str, added_on: date) -> _ProductDescriptionText:
        context = self._context
        unlisted: dict[str, FactLocation] = {}
        reviews: tuple[ProductReview, ...] = ()
        keys_in_reviews: list[str] = []
        if context.spec.features.reviews:
            writer = self._new_writer(sheet, brand)
            reviews, keys_in_reviews = write_reviews(sheet, added_on, context.reviewers, writer, context.is_leak)
            unlisted |= self._maybe_unlist(sheet, keys_in_reviews, "reviews")

        layout_seed = sum(brand.encode())
        # Sentences that are each harmless may still fall into the store's own order.
        for _ in range(_DESCRIPTION_TRIES):
            writer = self._new_writer(sheet, brand)
            description, keys_in_description = write_description(sheet, writer, unlisted, layout_seed)
            if not context.is_leak(description):
                break
        only_in_description = [key for key in keys_in_description if key not in keys_in_reviews]
        unlisted |= self._maybe_unlist(sheet, only_in_description, "description")
        return _ProductDescriptionText(description, reviews, unlisted)

    def _new_writer(self, sheet: ProductFactSheet, brand: str) -> TemplateSentenceWriter:
        dialect = self._context.dialect
        writer = TemplateSentenceWriter(sheet.draft.noun, self._rng, dialect, self._context.is_leak)
        use = self._rng.choice(sheet.draft.product_type.uses)
        writer.fields.update(brand=brand, use=dialect.respell(use))
        return writer

    def _maybe_unlist(
        self, sheet: ProductFactSheet, stated_keys: Sequence[str], location: FactLocation
    ) -> dict[str, FactLocation]:
        """Sometimes choose one of the facts that are stated at `location`, to be left out of the table of details."""
        product_type = sheet.draft.product_type
        # Pictures and titles show these anyway.
        visible = (MATERIAL, COLOUR, SIZE, "pattern", "variety", product_type.size, *product_type.title_facts)
        candidates = [key for key in stated_keys if key not in visible and not product_type.facts[key].listed]
        if candidates and self._rng.random() < UNLISTED_SHARES[location]:
            return {self._rng.choice(candidates): location}
        return {}


def _colour_option_swatches(sheet: ProductFactSheet) -> dict[str, str]:
    """The `#rrggbb` of each colour that a shopper can choose, by the name that the shop shows for it."""
    shown_names = sheet.options.get(COLOUR, ())
    preset_names = sheet.draft.options.get(COLOUR, ())
    return {shown: colour_swatches()[name] for shown, name in zip(shown_names, preset_names, strict=True)}


def _package_label(sheet: ProductFactSheet, brand: str, title: str) -> tuple[str, str]:
    """The two lines that are drawn on a package or a cover: the maker or author, and the product's name."""
    if sheet.draft.product_type.sector in ("books", "media"):
        main_title = title.split(":")[0].split(" (")[0].split(",")[0]
        return sheet.shown_facts.get("author", brand), main_title
    noun = sheet.draft.noun
    variety = sheet.shown_facts.get("variety", "")
    name = noun if noun in variety.lower() else f"{variety} {noun}".strip()
    return brand, title_case(name)


@lru_cache(maxsize=256)
def _sku_prefixes(brand: str) -> list[str]:
    letters = slug(brand).replace("-", "").upper()
    triples = islice(combinations(letters, 3), _MAX_SKU_PREFIXES)
    return ["".join(triple) for triple in triples] or ["X"]
