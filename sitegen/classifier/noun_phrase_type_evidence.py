"""Scores the product types that each noun in a noun phrase may mean."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from shoptwin.sitegen.classifier.noun_phrases import UNKNOWN_WORD, NounPhrase
from shoptwin.sitegen.classifier.product_type_evidence import FALLBACK_SHARE, ProductTypeEvidence, TitleParsingContext
from shoptwin.sitegen.classifier.product_type_lexicon import (
    STRENGTH_DOUBTFUL,
    STRENGTH_FAINT,
    STRENGTH_LIKELY,
    STRENGTH_SURE,
    ProductTypeName,
    fallback_type,
    group_of,
    type_lexicon,
)
from shoptwin.sitegen.classifier.title_tokenizer import (
    WordSequence,
    is_one_word_of,
    is_rarely_goods,
    with_equipment_words,
    word_lists,
)
from shoptwin.sitegen.presets.product_type_presets import GENERAL_SECTOR, ProductType

_SCATTERED_NAME_STRENGTH = 1.05
"""For a name whose other words are nearby: "Boots" under "Snowboarding"."""
_SCATTERED_IMITATION_STRENGTH = 1.2
"""The same for a toy or a pet's thing, which outweighs any name of the real one: "Dog Rain Jacket"."""
_SCATTERED_IN_SHOP_STRENGTH = 0.95
"""For a name whose other words are common in the shop: "Helmets" in a shop of bikes."""
_BEFORE_MODEL_NAME_WEIGHT = 0.75
_SINGULAR_DESCRIPTIVE_FACTOR = 0.5
"""For "short" as a name of shorts."""
# What is left for the earlier nouns of a phrase, once a later one has or has not clearly named goods
_MODIFIER_WEIGHT = 0.4
_MODIFIER_OF_UNCLEAR_NOUN_WEIGHT = 0.7


class _ProductNounInPhrase(NamedTuple):
    """A product type's name, or the last word of such names, as found in a phrase of a title."""

    words: WordSequence
    is_plural: bool | None
    """None if it was translated."""
    following: WordSequence
    """The rest of the phrase."""


def evidence_from_phrase(
    phrase: NounPhrase, purpose_words: Sequence[str], context: TitleParsingContext, *, is_collection: bool
) -> ProductTypeEvidence:
    """The evidence of one phrase. `purpose_words` are those that follow "for" in its title.

    English puts a phrase's own noun last, so each name counts for less than those after it.
    """
    if is_collection and phrase.plural[-1] is False:
        completed = _completed_by_collection(phrase.words, context)
        if completed.types:
            return completed
    nouns = list(_nouns_from_last(phrase))
    context = _context_for_phrase(phrase, nouns, purpose_words, context)
    nearby_words = context.words | with_equipment_words((*phrase.words, *purpose_words))
    evidence = ProductTypeEvidence()
    weight = 1.0
    for noun in nouns:
        meanings = _meanings(noun, nearby_words, context)
        if noun.words == nouns[0].words and meanings.strongest < STRENGTH_SURE and not is_collection:
            meanings.merge(_completed_by_collection(noun.words, context))
        # Each of these adds the noun's meanings, and gives the weight that is left for the nouns before it.
        if evidence.accessory_noun:
            evidence.merge(meanings.for_accessory(evidence.accessory_noun), STRENGTH_DOUBTFUL)
        elif _is_descriptive(noun, is_collection) and (len(nouns) > 1 or not is_collection):
            weight = _add_descriptive_noun(evidence, meanings, weight)
        elif weight == 1 and noun.following[:1] == (UNKNOWN_WORD,):
            weight = _add_noun_before_unknown_word(evidence, meanings, noun, phrase)
        else:
            may_be_part = len(nouns) > 1 and _may_be_part_of_other_goods(noun, meanings, context)
            weight = _add_ordinary_noun(evidence, meanings, noun, weight, may_be_part=may_be_part)
    return evidence


def _nouns_from_last(phrase: NounPhrase) -> Iterator[_ProductNounInPhrase]:
    lexicon = type_lexicon()
    lists = word_lists()
    end = len(phrase.words)
    while end:
        words = lexicon.name_ending_at(phrase.words, end)
        is_name = words in lexicon.names or words in lexicon.scopes
        ends_some_name = words[0] in lexicon.names_by_last_word or words[0] in lists.accessories
        if (is_name or ends_some_name) and not is_one_word_of(words, lists.collectives):
            yield _ProductNounInPhrase(words, phrase.plural[end - 1], phrase.words[end:])
        end -= len(words)


def _context_for_phrase(
    phrase: NounPhrase,
    nouns: Sequence[_ProductNounInPhrase],
    purpose_words: Sequence[str],
    context: TitleParsingContext,
) -> TitleParsingContext:
    """The context with the sectors that the phrase's own modifiers name, which outweigh the shop's usual words."""
    if not context.is_locked:
        sectors: set[str] = set()
        for noun in nouns[1:]:
            sectors |= _sectors_named_by(noun.words)
        for word in purpose_words:
            sectors |= _sectors_named_by((word,))
        sectors.discard(GENERAL_SECTOR)
        if sectors:
            context = replace(context, sectors=context.sectors | sectors, shop_words=frozenset())
    if len(phrase.words) == 1:
        # A word that stands alone is probably meant, whatever is around it.
        context = replace(context, unrelated_factor=STRENGTH_LIKELY)
    return context


def _add_descriptive_noun(evidence: ProductTypeEvidence, meanings: ProductTypeEvidence, weight: float) -> float:
    is_part_of_longer_name = meanings.strongest >= _SCATTERED_NAME_STRENGTH
    evidence.merge(meanings, weight if is_part_of_longer_name else weight * STRENGTH_DOUBTFUL)
    return weight * STRENGTH_LIKELY if meanings.types else weight


def _add_noun_before_unknown_word(
    evidence: ProductTypeEvidence, meanings: ProductTypeEvidence, noun: _ProductNounInPhrase, phrase: NounPhrase
) -> float:
    if phrase.plural[-1] and phrase.words[-1] == UNKNOWN_WORD and not noun.is_plural:
        # An unknown plural is the phrase's real noun, and ours only says what sort of goods those are.
        evidence.merge(meanings, STRENGTH_FAINT)
        evidence.merge(meanings.broadened(), STRENGTH_LIKELY)
    else:
        # What follows is probably a model's name.
        evidence.merge(meanings, _BEFORE_MODEL_NAME_WEIGHT)
        evidence.merge(meanings.broadened(), STRENGTH_DOUBTFUL)
    if meanings.strongest >= STRENGTH_DOUBTFUL:
        return _MODIFIER_WEIGHT
    return _MODIFIER_OF_UNCLEAR_NOUN_WEIGHT


def _add_ordinary_noun(
    evidence: ProductTypeEvidence,
    meanings: ProductTypeEvidence,
    noun: _ProductNounInPhrase,
    weight: float,
    *,
    may_be_part: bool,
) -> float:
    factor = STRENGTH_LIKELY * STRENGTH_LIKELY if may_be_part else 1
    evidence.merge(meanings, weight * factor)
    last_word = noun.words[-1]
    if last_word in word_lists().accessories and weight > STRENGTH_DOUBTFUL:
        evidence.accessory_noun = last_word
    if meanings.strongest >= STRENGTH_DOUBTFUL:
        return weight * _MODIFIER_WEIGHT
    if last_word in type_lexicon().names_by_last_word:
        return weight * STRENGTH_DOUBTFUL
    return weight


def _may_be_part_of_other_goods(
    noun: _ProductNounInPhrase, meanings: ProductTypeEvidence, context: TitleParsingContext
) -> bool:
    """True for the belt of a "Treadmill Belt", which is no belt to wear, and false for that of a "Leather Belt"."""
    if not is_one_word_of(noun.words, word_lists().accessories) or meanings.strongest > STRENGTH_SURE:
        return False
    return bool(context.sectors) and context.sectors.isdisjoint(meanings.named_sectors())


def _is_descriptive(noun: _ProductNounInPhrase, is_collection: bool) -> bool:
    """Whether the noun is a colour or the like, or in a product's title a theme: the "Garden" of "Poster Garden"."""
    lists = word_lists()
    if noun.is_plural is False and is_one_word_of(noun.words, lists.descriptive):
        return True
    if noun.is_plural or is_collection:
        return False
    lexicon = type_lexicon()
    return noun.words in lexicon.scopes and noun.words not in lexicon.names and noun.words[-1] not in lists.accessories


def _completed_by_collection(words: WordSequence, context: TitleParsingContext) -> ProductTypeEvidence:
    """The names that a collection's noun completes: an "Oxford" under "Shirts", or "Coffee" under "Tables"."""
    evidence = ProductTypeEvidence()
    for collection_word in sorted(context.words - word_lists().vague):
        for name in type_lexicon().names.get((*words, collection_word), ()):
            _add_in_context(evidence, name.product_type, _SCATTERED_NAME_STRENGTH, context)
    return evidence


def _sectors_named_by(words: WordSequence) -> set[str]:
    if is_rarely_goods(words):
        return set()
    lexicon = type_lexicon()
    sectors = {name.product_type.sector for name in lexicon.names.get(words, ()) if name.strength >= STRENGTH_LIKELY}
    sectors |= {
        scope.sector for scope, strength in lexicon.scopes.get(words, {}).items() if strength >= STRENGTH_DOUBTFUL
    }
    return sectors


def _meanings(
    noun: _ProductNounInPhrase, nearby_words: frozenset[str], context: TitleParsingContext
) -> ProductTypeEvidence:
    """All that a noun may mean: groups and sectors, types of that name, and types whose longer names end in it."""
    evidence = ProductTypeEvidence()
    for scope, strength in type_lexicon().scopes.get(noun.words, {}).items():
        strength = STRENGTH_SURE if scope.sector in context.sectors else context.adjust(strength, scope.sector)
        evidence.add_scope(scope, strength)
        evidence.add_type(fallback_type(scope), FALLBACK_SHARE * strength)
    _add_exact_names(evidence, noun, context)
    _add_longer_names(evidence, noun.words, nearby_words, context)
    return evidence


def _add_exact_names(evidence: ProductTypeEvidence, noun: _ProductNounInPhrase, context: TitleParsingContext) -> None:
    lexicon = type_lexicon()
    lists = word_lists()
    for name in lexicon.names.get(noun.words, ()):
        strength = name.strength
        if is_one_word_of(noun.words, lists.vague):
            strength = STRENGTH_FAINT
        elif name.is_plural and noun.is_plural is False:
            strength *= _SINGULAR_DESCRIPTIVE_FACTOR if noun.words[-1] in lists.descriptive else STRENGTH_LIKELY
        elif noun.words in lexicon.scopes and lexicon.is_generic(name):
            # "Boots" names the whole group, though one type answers to it too.
            evidence.add_type(
                fallback_type(group_of(name.product_type)), context.adjust(strength, name.product_type.sector)
            )
            strength = STRENGTH_FAINT
        # The context does not strengthen a faint meaning.
        if strength != STRENGTH_FAINT:
            strength = context.adjust(strength, name.product_type.sector)
        evidence.add_type(name.product_type, strength)


def _add_longer_names(
    evidence: ProductTypeEvidence, words: WordSequence, nearby_words: frozenset[str], context: TitleParsingContext
) -> None:
    is_one_clear_word = len(words) == 1 and words[0] not in word_lists().vague
    for name in type_lexicon().names_by_last_word.get(words[-1], ()):
        if set(name.words) <= set(words):
            continue
        modifiers = name.words[:-1]
        if nearby_words.issuperset(modifiers):
            _add_in_context(evidence, name.product_type, _scattered_name_strength(name, words), context)
        elif is_one_clear_word and context.shop_words.issuperset(modifiers):
            _add_in_context(evidence, name.product_type, _SCATTERED_IN_SHOP_STRENGTH, context)
        elif is_one_clear_word and not name.product_type.broad:
            fits_context = not context.sectors or name.product_type.sector in context.sectors
            evidence.add_type(name.product_type, STRENGTH_FAINT if fits_context else STRENGTH_FAINT / 2)


def _scattered_name_strength(name: ProductTypeName, words: WordSequence) -> float:
    if name.product_type.sector in word_lists().imitations:
        return _SCATTERED_IMITATION_STRENGTH
    if name.words[-len(words) :] == words:
        return _SCATTERED_NAME_STRENGTH
    return STRENGTH_LIKELY


def _add_in_context(
    evidence: ProductTypeEvidence, product_type: ProductType, strength: float, context: TitleParsingContext
) -> None:
    evidence.add_type(product_type, context.adjust(strength, product_type.sector))
