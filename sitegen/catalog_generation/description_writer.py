"""Writes the descriptions of products and collections from their facts, so that they cannot contradict them."""

from collections.abc import Collection, Sequence

from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sitegen.catalog_generation.english_text import (
    is_plural,
    mid_sentence_case,
    mid_sentence_noun,
    regular_plural,
)
from shoptwin.sitegen.catalog_generation.product_fact_sheets import WEIGHT, ProductFactSheet
from shoptwin.sitegen.catalog_generation.product_sentence_writer import TemplateSentenceWriter
from shoptwin.sitegen.presets.product_attribute_definitions import texts_for_value
from shoptwin.sitegen.presets.product_type_presets import copy_phrases

_BULLET = "• "
_LAYOUT_COUNT = 5
_MAX_EXAMPLE_TYPES = 3
_IRREGULAR_ENDINGS = {"knife": "knives", "shelf": "shelves", "scarf": "scarves", "mouse": "mice"}


def write_description(
    sheet: ProductFactSheet, writer: TemplateSentenceWriter, withheld_keys: Collection[str], layout_seed: int
) -> tuple[str, list[str]]:
    """A product's description, and the keys of the facts that it states in sentences of their own.

    It never states the withheld facts. `layout_seed` chooses the paragraphs, so that one brand can keep to one layout.
    """
    opening = _opening_sentences(sheet, writer)
    sentences_by_key = _fact_sentences(sheet, writer, withheld_keys)
    details = list(sentences_by_key.values())
    closing = _practical_sentences(sheet, writer, withheld_keys)
    match layout_seed % _LAYOUT_COUNT:
        case 0 if len(details) > 1:
            bullets = "\n".join(_BULLET + sentence for sentence in details)
            paragraphs = [" ".join(opening), bullets, " ".join(closing)]
        case 1:
            paragraphs = [" ".join(opening + details), " ".join(closing)]
        case 2:
            paragraphs = [" ".join(opening[:1] + details), " ".join(opening[1:] + closing)]
        case _:
            paragraphs = [" ".join(opening), " ".join(details + closing)]
    return "\n\n".join(filter(None, paragraphs)), list(sentences_by_key)


def describe_collection(nouns: Sequence[str], role: str, writer: TemplateSentenceWriter) -> str:
    """A sentence about a collection that has products of these types. Empty if there are none."""
    if not nouns:
        return ""
    examples = example_types_phrase(nouns, more=len(nouns) > _MAX_EXAMPLE_TYPES)
    return writer.fill_template(copy_phrases()[f"{role}_blurbs"], examples=examples)


def example_types_phrase(nouns: Sequence[str], *, more: bool) -> str:
    """The first few types as a phrase, such as "mugs, plates, bowls and more"."""
    examples = [_plural_if_countable(mid_sentence_noun(noun)) for noun in nouns[:_MAX_EXAMPLE_TYPES]]
    if more:
        examples.append("more")
    return join_as_prose(examples)


def _opening_sentences(sheet: ProductFactSheet, writer: TemplateSentenceWriter) -> list[str]:
    """An introduction, and one or two of the type's stock phrases."""
    phrase_count = 2 if writer.chance(0.65) else 1
    phrases = [writer.choose_sentence(sheet.draft.product_type.phrases) for _ in range(phrase_count)]
    sentences = _introduction(sheet, writer)
    if writer.chance(0.3):
        sentences.insert(0, phrases.pop())
    return list(filter(None, sentences + phrases))


def _introduction(sheet: ProductFactSheet, writer: TemplateSentenceWriter) -> list[str]:
    """Sentences that name the product, and say what it is made of if that is one of its facts."""
    wording = copy_phrases()
    draft = sheet.draft
    if not draft.material or MATERIAL not in sheet.shown_facts:
        openers = "book_openers" if draft.product_type.sector == "books" else "openers"
        return [writer.fill_template(wording[openers])]

    material = mid_sentence_case(sheet.shown_facts[MATERIAL])
    noun_names_material = material.split()[-1] in draft.noun
    if writer.chance(0.5) and not noun_names_material:
        sentences = [writer.fill_template(wording["openers_with_material"], material=material)]
    else:
        sentences = [
            writer.fill_template(wording["openers"]),
            writer.fill_template(wording["made_of"], material=material),
        ]
    # The notes on a cloth are meant for things that are worn and washed.
    notes_apply = draft.material.finish != "cloth" or draft.product_type.material_facts
    if notes_apply and writer.chance(0.75):
        sentences.append(writer.choose_sentence(draft.material.notes))
    return sentences


def _fact_sentences(
    sheet: ProductFactSheet, writer: TemplateSentenceWriter, withheld_keys: Collection[str]
) -> dict[str, str]:
    """One sentence each for two to four random facts, by the fact's key."""
    definitions = sheet.draft.product_type.facts
    keys = [key for key in sheet.facts if key in definitions and key not in withheld_keys]
    keys.sort(key=lambda _: writer.rng.random())
    wanted_count = 2 + int(writer.rng.random() * 3)
    sentences: dict[str, str] = {}
    for key in keys:
        if len(sentences) == wanted_count:
            break
        templates = texts_for_value(definitions[key].says, sheet.facts[key])
        if templates and (sentence := writer.state_fact(templates, sheet.shown_facts[key])):
            sentences[key] = sentence
    return sentences


def _practical_sentences(
    sheet: ProductFactSheet, writer: TemplateSentenceWriter, withheld_keys: Collection[str]
) -> list[str]:
    """Sentences on colour, weight, options and care, from the wording that all types share."""
    wording = copy_phrases()
    definitions = sheet.draft.product_type.facts
    facts = {key: text for key, text in sheet.shown_facts.items() if key not in withheld_keys}
    sentences = []
    if COLOUR in facts and writer.chance(0.4):
        sentences.append(writer.fill_template(wording["one_colour"], colour=facts[COLOUR].lower()))
    if WEIGHT in facts and WEIGHT not in definitions and writer.chance(0.6):
        sentences.append(writer.fill_template(wording["weighs"], weight=facts[WEIGHT]))
    sentences += _option_sentences(sheet, writer)
    has_own_care_sentences = "care" in definitions and definitions["care"].says
    if "care" in facts and not has_own_care_sentences and writer.chance(0.7):
        sentences.append(writer.fill_template(wording["care"], care=mid_sentence_case(facts["care"])))
    return list(filter(None, sentences))


def _option_sentences(sheet: ProductFactSheet, writer: TemplateSentenceWriter) -> list[str]:
    wording = copy_phrases()
    templates = wording["choices"]
    # The templates are taken in turn from a random start, so that no two options use the same one.
    first_template = int(writer.rng.random() * 12)
    sentences = []
    for position, (name, values) in enumerate(sheet.options.items(), first_template):
        choices = [mid_sentence_case(value) for value in values]
        if name == SIZE and len(choices) > 3:
            sentences.append(writer.fill_template(wording["size_run"], first=choices[0], last=choices[-1]))
        elif name == SIZE or writer.chance(0.7):
            sentence = writer.fill_template(
                [templates[position % len(templates)]],
                name=writer.dialect.respell(name),
                any=join_as_prose(choices, "or"),
                all=join_as_prose(choices),
            )
            sentences.append(sentence)
    return sentences


def _plural_if_countable(noun: str) -> str:
    """Unlike `english_text.plural`, this leaves nouns such as "coffee", and foreign ones, as they are."""
    if " of " in noun:
        head, rest = noun.split(" of ", 1)
        return f"{_plural_if_countable(head)} of {rest}"
    last_word = noun.rpartition(" ")[2]
    if is_plural(noun) or not noun.isascii() or last_word in copy_phrases()["uncounted"]:
        return noun
    for ending, plural_ending in _IRREGULAR_ENDINGS.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural_ending
    return regular_plural(noun)
