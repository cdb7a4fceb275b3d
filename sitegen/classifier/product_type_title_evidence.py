"""Finds the evidence in a product's title, or in a path of collections' titles, phrase by phrase."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from shoptwin.sitegen.classifier.noun_phrase_type_evidence import evidence_from_phrase
from shoptwin.sitegen.classifier.noun_phrases import UNKNOWN_WORD, NounPhrase, all_words, split_noun_phrases
from shoptwin.sitegen.classifier.product_classification_records import CollectionTitlePath
from shoptwin.sitegen.classifier.product_name_translation import ProductNameDictionary
from shoptwin.sitegen.classifier.product_type_evidence import ProductTypeEvidence, TitleParsingContext
from shoptwin.sitegen.classifier.product_type_lexicon import STRENGTH_DOUBTFUL
from shoptwin.sitegen.classifier.title_tokenizer import with_equipment_words, word_lists

_UNRELATED_PRODUCT_FACTOR = 0.75
_LATER_PHRASE_WEIGHT = 0.75
"""For a phrase that follows one which names goods."""
_WITH_PHRASE_WEIGHT = 0.25
_PARENT_COLLECTION_WEIGHT = 0.75
_PARENT_OF_UNNAMED_WEIGHT = 0.95
"""For the collections above one that names no goods, such as a brand's."""


@lru_cache(maxsize=16_384)
def collection_path_evidence(
    path: CollectionTitlePath, language: ProductNameDictionary | None, context: TitleParsingContext
) -> tuple[ProductTypeEvidence, TitleParsingContext]:
    """A collection path's evidence, and the context that it gives its products. Levels are read from the top down."""
    evidence = ProductTypeEvidence()
    # The sectors to which the deepest level that names any locks its products, as "Music" does
    product_sectors: frozenset[str] = frozenset()
    for title in path:
        phrases = split_noun_phrases(title, language, is_list=True)
        level = evidence_from_title(phrases, context, is_collection=True)
        above = evidence
        if level.accessory_noun:
            above = evidence.for_accessory(level.accessory_noun)
        elif phrases and _ends_in_unknown_plural(phrases[-1]) and not context.is_locked:
            # The level holds goods that we have no name for, so they are only like those above.
            above = evidence.broadened()
            above.merge(evidence, STRENGTH_DOUBTFUL)
        evidence = ProductTypeEvidence()
        evidence.merge(above, _weight_of_parent(above, level))
        evidence.merge(level)
        context = _context_below(context, phrases, level)
        if sectors := level.named_sectors():
            lists = word_lists()
            is_locking = sectors <= lists.media_trades and not lists.product_locking_words.isdisjoint(
                all_words(phrases)
            )
            product_sectors = sectors if is_locking else frozenset()
    if product_sectors and not context.is_locked:
        context = replace(context, sectors=product_sectors, is_locked=True)
    return evidence, context


@lru_cache(maxsize=65_536)
def evidence_from_title(
    phrases: tuple[NounPhrase, ...], context: TitleParsingContext, *, is_collection: bool = False
) -> ProductTypeEvidence:
    """The evidence of one title. Its main phrases count most, and what it is "for" or comes "with" counts less."""
    if not is_collection:
        context = replace(context, unrelated_factor=_UNRELATED_PRODUCT_FACTOR)
    purpose_words = all_words(phrase for phrase in phrases if phrase.role == "for")
    evidence = ProductTypeEvidence()
    for index, phrase in enumerate(phrases):
        own = evidence_from_phrase(phrase, purpose_words, context, is_collection=is_collection)
        if phrase.role == "for":
            related = own.for_accessory(evidence.accessory_noun) if evidence.accessory_noun else own.broadened()
            evidence.merge(related, STRENGTH_DOUBTFUL)
        elif phrase.role == "with":
            evidence.merge(own, _WITH_PHRASE_WEIGHT)
        elif is_collection and _shares_last_noun(phrases[index:]):
            evidence.merge(own, STRENGTH_DOUBTFUL)
        elif not is_collection and evidence.strongest >= STRENGTH_DOUBTFUL:
            evidence.merge(own, _LATER_PHRASE_WEIGHT)
        else:
            evidence.merge(own)
        names_all_types_so_far = len(evidence.types) == len(own.types)
        if phrase.role == "main" and names_all_types_so_far and not evidence.accessory_noun:
            evidence.accessory_noun = own.accessory_noun
    return evidence


def narrowing_phrases(phrases: Sequence[NounPhrase]) -> list[NounPhrase]:
    """Those of a collection's title that are true of all below it: none of "Tees & Polos" or of "Home & Garden"."""
    narrowing = []
    for phrase in phrases:
        is_one_of_several_goods = len(phrases) > 1 and phrase.plural[-1]
        if "and" not in phrase.words and not is_one_of_several_goods:
            narrowing.append(phrase)
    return narrowing


def _ends_in_unknown_plural(phrase: NounPhrase) -> bool:
    return phrase.words[-1] == UNKNOWN_WORD and bool(phrase.plural[-1])


def _weight_of_parent(above: ProductTypeEvidence, level: ProductTypeEvidence) -> float:
    if level.strongest < STRENGTH_DOUBTFUL:
        return _PARENT_OF_UNNAMED_WEIGHT
    if above.named_sectors() & level.named_sectors():
        return _PARENT_COLLECTION_WEIGHT
    return _PARENT_COLLECTION_WEIGHT**2


def _shares_last_noun(phrases: Sequence[NounPhrase]) -> bool:
    """Whether the first phrase borrows its noun from the last, like the "Ski" of "Ski & Snowboard Boots"."""
    first = phrases[0]
    last = phrases[-1]
    return first.plural[-1] is False and len(last.words) > len(first.words) and bool(last.plural[-1])


def _context_below(
    context: TitleParsingContext, phrases: Sequence[NounPhrase], level: ProductTypeEvidence
) -> TitleParsingContext:
    """The context for what is inside a collection, from its title's phrases and their evidence."""
    lists = word_lists()
    sectors = level.named_sectors()
    # Under "Dogs & Cats", a product is for one or the other, so both words narrow it.
    narrowing = phrases if sectors <= lists.imitations else narrowing_phrases(phrases)
    words = context.words | with_equipment_words(all_words(narrowing))
    if context.is_locked or not sectors:
        return replace(context, words=words)
    has_locking_word = not lists.locking_words.isdisjoint(all_words(phrases))
    if has_locking_word and sectors <= lists.media_trades | lists.imitations:
        return replace(context, words=words, sectors=sectors, is_locked=True)
    return replace(context, words=words, sectors=context.sectors | sectors)
