"""Finds the product types that a collection's titles stand for, where a spec names none."""

from collections.abc import Callable

from shoptwin.sitegen.classifier.product_classification_records import CollectionTitlePath
from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary
from shoptwin.sitegen.classifier.product_type_evidence import ProductTypeEvidence, TitleParsingContext
from shoptwin.sitegen.classifier.product_type_lexicon import (
    STRENGTH_DOUBTFUL,
    fallback_type,
    group_of,
    stands_for_whole_sector,
)
from shoptwin.sitegen.classifier.product_type_title_evidence import collection_path_evidence
from shoptwin.sitegen.presets.product_type_presets import ProductType, retail_sectors

_MIN_SHARE_OF_STRONGEST = 0.78
_MIN_STRENGTH = 0.75 * STRENGTH_DOUBTFUL


def types_named_by_collection(
    path: CollectionTitlePath, language: ProductNameDictionary | None, sector: str | None = None
) -> list[ProductType]:
    """The types a collection may hold, none of them broad. A title with several meanings takes that of `sector`."""
    context = TitleParsingContext(sectors=frozenset([sector])) if sector else TitleParsingContext()
    evidence, _ = collection_path_evidence(path, language, context)
    parent_evidence, _ = collection_path_evidence(path[:-1], language, context)
    types = evidence.types_at_least(max(_MIN_STRENGTH, _MIN_SHARE_OF_STRONGEST * evidence.strongest))
    types = _prefer(types, lambda named: named.sector == sector)
    # What the last title adds says more than what it inherits.
    types = _prefer(types, lambda named: evidence.types[named] > parent_evidence.types.get(named, 0))
    types = _prefer(types, lambda named: not stands_for_whole_sector(named))
    type_by_noun = {}
    for named in types:
        for product_type in _narrow_types(named, evidence):
            type_by_noun[product_type.noun] = product_type
    return list(type_by_noun.values())


def _prefer(types: list[ProductType], test: Callable[[ProductType], bool]) -> list[ProductType]:
    """The types that pass the test, or all of them if none does."""
    return list(filter(test, types)) or types


def _narrow_types(named: ProductType, evidence: ProductTypeEvidence) -> list[ProductType]:
    """The type itself, or those of the group or sector for which it stands."""
    if not named.broad and evidence.types[named] >= evidence.scopes[group_of(named)]:
        return [named]
    groups = [scope for scope in evidence.scopes if scope.group and fallback_type(scope) is named]
    if stands_for_whole_sector(named):
        groups = [group for group in groups if evidence.scopes[group] > evidence.types[named]]
    in_sector = [
        product_type for product_type in retail_sectors()[named.sector].product_types if not product_type.broad
    ]
    in_groups = [product_type for product_type in in_sector if group_of(product_type) in groups]
    if in_groups:
        return in_groups
    return in_sector if named.broad else [named]
