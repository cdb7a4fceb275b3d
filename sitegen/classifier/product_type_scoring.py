"""Weighs all the evidence about one product, and chooses its type."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from shoptwin.sitegen.classifier.noun_phrases import split_noun_phrases
from shoptwin.sitegen.classifier.product_classification_records import CollectionTitlePath, ProductClassifierInput
from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary
from shoptwin.sitegen.classifier.product_type_evidence import ProductTypeEvidence, TitleParsingContext
from shoptwin.sitegen.classifier.product_type_from_brand_line import product_line_evidence
from shoptwin.sitegen.classifier.product_type_from_description import count_hints, evidence_from_description
from shoptwin.sitegen.classifier.product_type_lexicon import (
    STRENGTH_DOUBTFUL,
    STRENGTH_FAINT,
    STRENGTH_LIKELY,
    broader_type,
    common_parent_type,
    group_of,
    is_parent_type,
)
from shoptwin.sitegen.classifier.product_type_title_evidence import collection_path_evidence, evidence_from_title
from shoptwin.sitegen.classifier.title_tokenizer import word_lists
from shoptwin.sitegen.presets.product_type_presets import GENERAL_SECTOR, ProductType, general_product_type

_Scores = Mapping[ProductType, float]

# How much each source counts. The title's weight depends on the shop, and is in `ProductTypeClassifierHints`.
_COLLECTION_WEIGHT = 2.6
_PRODUCT_LINE_WEIGHT = 2.2
_DESCRIPTION_WEIGHT = 1.8
_LOCKED_DESCRIPTION_WEIGHT = _DESCRIPTION_WEIGHT / 4
_TAG_WEIGHT = 0.9
_HINT_WEIGHT = 0.55
# Among the collections: the type that the shop declares, and a collection after one that names goods
_DECLARED_TYPE_WEIGHT = 1.2
_FURTHER_COLLECTION_WEIGHT = 0.75

_MIN_HINTS = 2
_MAX_COUNTED_HINTS = 4
_CLEARLY_NAMED_STRENGTH = 0.7
_TRUSTED_TITLE_WEIGHT = 3
_MIN_SCORE = 1.4
_DECISIVE_LEAD = 2.5
"""A type that is this far ahead on its title and collections needs no more evidence."""
_TIE_MARGIN = 0.12

# A price's distance from a type's usual one is the logarithm of their ratio.
_USUAL_PRICE_DISTANCE = math.log(4)
_TIE_BREAKING_PRICE_PENALTY = 0.01
_UNUSUAL_PRICE_PENALTY = 0.2
_PLAUSIBLE_PRICE_FIT = 0.7
_WORST_PRICE_FIT = 0.5

# How much of a product is read
_MAX_PATHS = 6
_MAX_TAGS = 12
_MAX_DETAILS = 30
_MAX_DETAIL_CHARACTERS = 60
_MAX_DESCRIPTION_CHARACTERS = 500
_MAX_CHARACTERS_WITH_BOILERPLATE = 4 * _MAX_DESCRIPTION_CHARACTERS
_TYPE_DETAIL_NAMES = ("type", "product type", "product_type", "item type", "category", "produktart", "typ", "tipo")


@dataclass(frozen=True, eq=False)
class ProductTypeClassifierHints:
    """What the shop and a product's neighbours add to its own evidence. It is hashed by identity, for the caches."""

    language: ProductNameDictionary | None
    title_context: TitleParsingContext = field(default_factory=TitleParsingContext)
    brands: frozenset[str] = frozenset()
    """Casefolded. A collection that is named after one says nothing of its goods."""
    boilerplate: frozenset[str] = frozenset()
    """Paragraphs that the descriptions of unlike products share."""
    units_per_dollar: float | None = None
    """How much of the shop's currency a dollar is, if that is known."""
    title_weight: float = 3.4
    sells_media: bool = False
    """Whether most of the shop's goods are books, films or the like."""
    prior: Callable[[ProductType], float] = lambda product_type: 0
    """What the neighbours add to each type's score."""

    def in_dollars(self, price: float | None) -> float | None:
        """A price of the shop's in dollars. None if there is no price, or no known rate."""
        if price and self.units_per_dollar:
            return price / self.units_per_dollar
        return None


@dataclass(frozen=True, slots=True)
class BestProductTypeMatch:
    """The outcome of scoring one product."""

    product_type: ProductType | None
    """None if no type scores enough."""
    lead: float = 0
    """Its score less that of the best type of another sector."""
    title_names_goods: bool = False
    """Whether the title names a type, and one that fits the collection."""


class _WeightedProductTypeEvidence(NamedTuple):
    """One source's evidence, and how much that source counts."""

    evidence: ProductTypeEvidence
    weight: float


def find_best_type(product: ProductClassifierInput, context: ProductTypeClassifierHints) -> BestProductTypeMatch:
    """The type with the best score. Descriptions are slow to read, so one is read only if the rest leaves doubt."""
    collections, title_context = _collections_evidence(product.paths[:_MAX_PATHS], _declared_type(product), context)
    phrases = split_noun_phrases(product.unbranded_title, context.language)
    title = evidence_from_title(phrases, title_context)
    scores = _score_title_and_collections(title, collections, context)

    if not _is_decisive(scores, collections):
        description = _without_boilerplate(product.description, context.boilerplate)
        hints = count_hints(" | ".join([product.title, description, _details_text(product)]))
        media_type = _hinted_media_type(hints)
        if not title_context.is_locked and (media_type or _is_among_media(collections, context)):
            # The title and the description of a book only say what it is about.
            media_context = replace(title_context, sectors=word_lists().media_trades, is_locked=True)
            title = evidence_from_title(phrases, media_context)
            description = ""
            if media_type:
                collections = _as_subject_of(collections, media_type)
        sources = _all_sources(product, title, collections, description, title_context, context)
        scores = _score(sources, hints, context)

    price_dollars = context.in_dollars(product.price)
    scores = _adjust_for_price(scores, price_dollars)
    best, lead = _best_type_and_lead(scores)
    if best is not None:
        if best.broad and context.title_weight >= _TRUSTED_TITLE_WEIGHT:
            best = _prefer_type_in_title(best, scores, title, price_dollars)
        best = _prefer_narrower_type(best, scores, _main_sources(title, collections, context))
    return BestProductTypeMatch(best, lead, _title_names_goods(title, collections))


def is_plausible_price(product_type: ProductType, price_dollars: float | None) -> bool:
    """Whether such goods could cost this much. With no price, they could."""
    return _price_fit(product_type, price_dollars) >= _PLAUSIBLE_PRICE_FIT


def _declared_type(product: ProductClassifierInput) -> str:
    """The type that the shop gives the product, in a field of its own or among its details."""
    if product.declared_type:
        return product.declared_type
    for name, value in product.details.items():
        if name.lower() in _TYPE_DETAIL_NAMES:
            return value
    return ""


@lru_cache(maxsize=16_384)
def _collections_evidence(
    paths: tuple[CollectionTitlePath, ...], declared_type: str, context: ProductTypeClassifierHints
) -> tuple[ProductTypeEvidence, TitleParsingContext]:
    """The evidence of a product's collections and declared type, and the context that they give its title."""
    combined = ProductTypeEvidence()
    title_context = context.title_context
    for index, path in enumerate(paths):
        unbranded = tuple(title for title in path if title.casefold() not in context.brands)
        evidence, path_context = collection_path_evidence(unbranded, context.language, context.title_context)
        weight = _FURTHER_COLLECTION_WEIGHT if combined.strongest >= STRENGTH_LIKELY else 1
        combined.merge(evidence, weight)
        if index == 0 or not title_context.sectors:
            title_context = path_context
    if declared_type:
        declared_path = tuple(declared_type.split(">"))
        evidence, title_context = collection_path_evidence(declared_path, context.language, title_context)
        combined.merge(evidence, _DECLARED_TYPE_WEIGHT)
    return combined, title_context


@lru_cache(maxsize=16_384)
def _tags_evidence(
    tags: tuple[str, ...], language: ProductNameDictionary | None, title_context: TitleParsingContext
) -> ProductTypeEvidence:
    combined = ProductTypeEvidence()
    for tag in tags:
        combined.merge(evidence_from_title(split_noun_phrases(tag, language), title_context))
    return combined


def _is_decisive(scores: _Scores, collections: ProductTypeEvidence) -> bool:
    """Whether one type is far ahead, and the collections agree with it."""
    if not scores or collections.support(_highest(scores)) <= 0:
        return False
    first, second, *_ = [*sorted(scores.values(), reverse=True), 0]
    return first - second >= _DECISIVE_LEAD


def _highest(scores: _Scores) -> ProductType:
    return max(scores, key=scores.__getitem__)


def _without_boilerplate(description: str, boilerplate: frozenset[str]) -> str:
    """The start of a description, without the paragraphs that other products share."""
    paragraphs = description[:_MAX_CHARACTERS_WITH_BOILERPLATE].split("\n")
    text = "\n".join(paragraph for paragraph in paragraphs if paragraph not in boilerplate)
    return text[:_MAX_DESCRIPTION_CHARACTERS]


def _details_text(product: ProductClassifierInput) -> str:
    details = list(product.details.items())[:_MAX_DETAILS]
    rows = [f"{name} | {value[:_MAX_DETAIL_CHARACTERS]}" for name, value in details]
    return " | ".join([*rows, *product.tags[:_MAX_TAGS]])


def _hinted_media_type(hints: Counter[ProductType]) -> ProductType | None:
    """The book, film or the like that a product's details show it to be."""
    if not hints:
        return None
    [(product_type, hint_count)] = hints.most_common(1)
    if hint_count >= _MIN_HINTS and product_type.sector in word_lists().media_trades:
        return product_type
    return None


def _is_among_media(collections: ProductTypeEvidence, context: ProductTypeClassifierHints) -> bool:
    """Whether the shop sells books or the like, and the collections name nothing else."""
    if not context.sells_media or _names_narrow_type(collections, _CLEARLY_NAMED_STRENGTH):
        return False
    # The general file has the gifts and cards that a bookshop also sells.
    return not any(product_type.sector == GENERAL_SECTOR for product_type in collections.types)


def _names_narrow_type(evidence: ProductTypeEvidence, min_strength: float) -> bool:
    return any(not product_type.broad for product_type in evidence.types_at_least(min_strength))


def _as_subject_of(collections: ProductTypeEvidence, media_type: ProductType) -> ProductTypeEvidence:
    """The collections' evidence, weakened because for a book under "Gardening" they only say what it is about."""
    evidence = ProductTypeEvidence()
    evidence.merge(collections, _CLEARLY_NAMED_STRENGTH)
    evidence.add_type(media_type, _CLEARLY_NAMED_STRENGTH)
    return evidence


def _main_sources(
    title: ProductTypeEvidence, collections: ProductTypeEvidence, context: ProductTypeClassifierHints
) -> list[_WeightedProductTypeEvidence]:
    """The title and the collections, in that order. A "Strap" under "Cameras" is no camera."""
    if title.accessory_noun:
        collections = collections.for_accessory(title.accessory_noun)
    return [
        _WeightedProductTypeEvidence(title, context.title_weight),
        _WeightedProductTypeEvidence(collections, _COLLECTION_WEIGHT),
    ]


def _all_sources(
    product: ProductClassifierInput,
    title: ProductTypeEvidence,
    collections: ProductTypeEvidence,
    description: str,
    title_context: TitleParsingContext,
    context: ProductTypeClassifierHints,
) -> list[_WeightedProductTypeEvidence]:
    """The main sources, and after them the description, the tags and a well-known product line."""
    description_weight = _LOCKED_DESCRIPTION_WEIGHT if title_context.is_locked else _DESCRIPTION_WEIGHT
    tags = _tags_evidence(product.tags[:_MAX_TAGS], context.language, title_context)
    sources = [
        *_main_sources(title, collections, context),
        _WeightedProductTypeEvidence(evidence_from_description(description, context.language), description_weight),
        _WeightedProductTypeEvidence(tags, _TAG_WEIGHT),
    ]
    if title_context.is_locked:
        # Under books or toys, a line's name is only a subject.
        return sources
    line = product_line_evidence(f"{product.brand} {product.unbranded_title}")
    if line.types and title.accessory_noun:
        # An "iPhone Case" is read as a "smartphone case".
        [line_type] = line.types
        phrases = split_noun_phrases(f"{line_type.noun} {title.accessory_noun}", None)
        sources[0] = _WeightedProductTypeEvidence(evidence_from_title(phrases, title_context), context.title_weight)
    else:
        sources.append(_WeightedProductTypeEvidence(line, _PRODUCT_LINE_WEIGHT))
    return sources


@lru_cache(maxsize=65_536)
def _score_title_and_collections(
    title: ProductTypeEvidence, collections: ProductTypeEvidence, context: ProductTypeClassifierHints
) -> _Scores:
    return _score(_main_sources(title, collections, context), Counter(), context)


def _score(
    sources: list[_WeightedProductTypeEvidence], hints: Counter[ProductType], context: ProductTypeClassifierHints
) -> _Scores:
    """The score of each type that some source names, or that has enough hints."""
    hinted = [product_type for product_type, hint_count in hints.items() if hint_count >= _MIN_HINTS]
    named = chain.from_iterable(source.evidence.types for source in sources)
    scores: dict[ProductType, float] = {}
    for product_type in dict.fromkeys([*named, *hinted]):
        own_score = sum(weight * evidence.support(product_type) for evidence, weight in sources)
        own_score += _HINT_WEIGHT * min(hints[product_type], _MAX_COUNTED_HINTS)
        # Neighbours can strengthen a reason, but are no reason themselves.
        score = own_score + min(context.prior(product_type), own_score / 2)
        if product_type not in hinted and _is_only_faintly_named(product_type, sources):
            # A last word in common says only what sort of goods it is: a "Rear Rack" is no squat rack.
            product_type = broader_type(product_type)
        scores[product_type] = max(score, scores.get(product_type, 0))
    scores.pop(general_product_type(), None)
    return scores


def _is_only_faintly_named(product_type: ProductType, sources: list[_WeightedProductTypeEvidence]) -> bool:
    highest_faint_strength = _DECLARED_TYPE_WEIGHT * STRENGTH_FAINT
    return all(evidence.types.get(product_type, 0) <= highest_faint_strength for evidence, _ in sources)


def _price_fit(product_type: ProductType, price_dollars: float | None) -> float:
    """A factor that is 1 at the type's usual price, and down to a half far from it. A broad type has no usual price."""
    if not price_dollars:
        return 1
    distance = 1 if product_type.broad else abs(math.log(price_dollars / product_type.price))
    excess = max(0, distance - _USUAL_PRICE_DISTANCE)
    fit = 1 - _TIE_BREAKING_PRICE_PENALTY * distance - _UNUSUAL_PRICE_PENALTY * excess
    return max(_WORST_PRICE_FIT, fit)


def _adjust_for_price(scores: _Scores, price_dollars: float | None) -> _Scores:
    """Lower the scores of types whose usual price is far off. One is ruled out if another sector's type would do.

    So a "Book" at $1,200 may be a laptop.
    """
    adjusted = {}
    plausible = {}
    for product_type, score in scores.items():
        fit = _price_fit(product_type, price_dollars)
        adjusted[product_type] = score * fit
        if fit > _WORST_PRICE_FIT:
            plausible[product_type] = score * fit
    if not adjusted:
        return adjusted
    best_sector = _highest(adjusted).sector
    has_rival = any(score >= _MIN_SCORE and rival.sector != best_sector for rival, score in plausible.items())
    return plausible if has_rival else adjusted


def _best_type_and_lead(scores: _Scores) -> tuple[ProductType | None, float]:
    """The best type, and its lead over other sectors. Types that tie give way to the broader one that fits them all."""
    # Rounding keeps floating-point noise from deciding a tie.
    ranked = sorted(scores, key=lambda product_type: -round(scores[product_type], 6))
    if not ranked or scores[ranked[0]] < _MIN_SCORE:
        return None, 0
    best = ranked[0]
    rival_score = next(
        (scores[other] for other in ranked if other.sector != best.sector and other.noun != best.noun), 0
    )
    lead = scores[best] - rival_score
    tied = [other for other in ranked if other.sector == best.sector and scores[best] - scores[other] < _TIE_MARGIN]
    parent = common_parent_type(tied)
    if parent is None or parent is general_product_type():
        return best, lead
    return parent, lead


def _best_among(types: Sequence[ProductType], scores: _Scores) -> ProductType | None:
    """The best of these types. One that its price has ruled out has no score, and is passed over."""
    best, _ = _best_type_and_lead({candidate: scores[candidate] for candidate in types if candidate in scores})
    return best


def _prefer_type_in_title(
    best: ProductType, scores: _Scores, title: ProductTypeEvidence, price_dollars: float | None
) -> ProductType:
    """Let a broad type give way to a title that names another sector's goods: a candle under "Decor"."""
    min_strength = max(_CLEARLY_NAMED_STRENGTH, title.types.get(best, 0) + _TIE_MARGIN)
    candidates = [
        named
        for named in title.types_at_least(min_strength)
        if not named.broad and is_plausible_price(named, price_dollars)
    ]
    return _best_among(candidates, scores) or best


def _prefer_narrower_type(
    best: ProductType, scores: _Scores, sources: list[_WeightedProductTypeEvidence]
) -> ProductType:
    """Let a broad type, which gains from all that is said of its goods, give way to one that is clearly named."""
    for evidence, _ in sources:
        min_strength = max(_CLEARLY_NAMED_STRENGTH, evidence.types.get(best, 0))
        narrower = [named for named in evidence.types_at_least(min_strength) if is_parent_type(best, named)]
        if narrower:
            return _best_among(narrower, scores) or best
        if min_strength >= STRENGTH_LIKELY:
            # This source names the broad type itself, and the later ones count for less.
            break
    return best


def _title_names_goods(title: ProductTypeEvidence, collections: ProductTypeEvidence) -> bool:
    """Whether the title clearly names a type that fits the collections. "Apple Pie" under "Candles" does not."""
    named_types = title.types_at_least(_CLEARLY_NAMED_STRENGTH)
    if not _names_narrow_type(collections, STRENGTH_LIKELY):
        return bool(named_types)
    return any(collections.scopes.get(group_of(named), 0) >= STRENGTH_DOUBTFUL for named in named_types)
