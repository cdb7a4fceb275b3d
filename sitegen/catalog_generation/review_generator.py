"""Writes reviews that mention the product's own facts, in the mood of their ratings."""

from collections.abc import Sequence
from datetime import date, timedelta

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE, ProductReview
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.english_text import mid_sentence_case
from shoptwin.sitegen.catalog_generation.product_fact_sheets import ProductFactSheet
from shoptwin.sitegen.catalog_generation.product_sentence_writer import TemplateSentenceWriter
from shoptwin.sitegen.presets.product_attribute_definitions import texts_for_value
from shoptwin.sitegen.presets.product_type_presets import copy_phrases

LATEST_CATALOG_DATE = date(2025, 5, 31)
"""No product is added, and no review is written, after this day."""
REVIEW_COUNT_CHOICES = (0, 0, 1, 2, 2, 3, 3, 4, 5, 6, 8)
_REPUTATIONS = ((4, (0, 0, 1, 5, 16)), (5, (0, 1, 2, 7, 11)), (3, (1, 1, 3, 7, 7)), (1, (2, 3, 5, 4, 2)))
"""From the best-liked products to the least: how common such products are, and the weights of one to five stars."""
_MOODS = {1: "bad", 2: "bad", 3: "mixed", 4: "good", 5: "good"}
_MIN_PRICE_OF_PRAISED_MATERIAL = 0.9


def _make_rating_pools() -> list[list[int]]:
    """Lists of ratings to draw from. Each list, and each rating in it, is repeated as often as its weight says."""
    pools = []
    for frequency, weights in _REPUTATIONS:
        ratings = []
        for stars, weight in enumerate(weights, 1):
            ratings += [stars] * weight
        pools += [ratings] * frequency
    return pools


_RATING_POOLS = _make_rating_pools()


def write_reviews(
    sheet: ProductFactSheet,
    added_on: date,
    reviewers: Sequence[str],
    writer: TemplateSentenceWriter,
    is_leak: LeakPredicate,
) -> tuple[tuple[ProductReview, ...], list[str]]:
    """A product's reviews, the newest first, and the keys of the facts that they state."""
    rng = writer.rng
    rating_pool = rng.choice(_RATING_POOLS)
    first_reviewer = int(rng.random() * len(reviewers))
    review_count = min(len(reviewers), rng.choice(REVIEW_COUNT_CHOICES))
    fact_templates = _fact_templates(sheet)
    days_on_sale = (LATEST_CATALOG_DATE - added_on).days

    reviews = []
    stated_keys = []
    for index in range(review_count):
        rating = rng.choice(rating_pool)
        key = ""
        fact_sentence = ""
        if fact_templates and rating > 2 and writer.chance(0.5):
            key = rng.choice(list(fact_templates))
            fact_sentence = writer.state_fact(fact_templates[key], sheet.shown_facts[key])
        title = writer.fill_template(copy_phrases()[f"{_MOODS[rating]}_titles"])
        body = _write_body(sheet, rating, fact_sentence, writer)
        written_on = added_on + timedelta(days=3 + int(rng.random() * (days_on_sale - 2)))
        if title and body and not is_leak(body):
            author = reviewers[(first_reviewer + index) % len(reviewers)]
            reviews.append(ProductReview(rating, title, body, author, written_on))
            if fact_sentence:
                stated_keys.append(key)
    reviews.sort(key=lambda review: review.written_on, reverse=True)
    return tuple(reviews), stated_keys


def _fact_templates(sheet: ProductFactSheet) -> dict[str, tuple[str, ...]]:
    """The sentences in which a reviewer can state each of the product's facts, for the facts that have any."""
    definitions = sheet.draft.product_type.facts
    templates_by_key = {}
    for key, value in sheet.facts.items():
        if key in definitions and (templates := texts_for_value(definitions[key].reviews, value)):
            templates_by_key[key] = templates
    return templates_by_key


def _write_body(sheet: ProductFactSheet, rating: int, fact_sentence: str, writer: TemplateSentenceWriter) -> str:
    """An opening, praise, a fact, a complaint and a closing, each as far as the rating and chance allow."""
    wording = copy_phrases()
    product_type = sheet.draft.product_type
    mood = _MOODS[rating]
    sentences = []
    if writer.chance(0.6):
        openers = "book_good_openers" if product_type.sector == "books" and mood == "good" else f"{mood}_openers"
        use = writer.rng.choice(product_type.uses)
        sentences.append(writer.fill_template(wording[openers], use=writer.dialect.respell(use)))
    if mood != "bad":
        sentences.append(_remark_on_choice(sheet, writer))
        sentences.append(writer.choose_sentence(product_type.praise))
    has_praise = mood != "bad" and any(sentences)
    sentences.append(fact_sentence)

    if rating < 4 or (rating == 4 and has_praise and writer.chance(0.6)):
        complaint = writer.choose_sentence(product_type.gripes)
        if complaint and has_praise:
            complaint = writer.fill_template(wording["hedges"], gripe=mid_sentence_case(complaint))
        sentences.append(complaint)
    if writer.chance(0.4) or not any(sentences):
        sentences.append(writer.fill_template(wording[f"{mood}_closers"]))
    return " ".join(filter(None, sentences))


def _remark_on_choice(sheet: ProductFactSheet, writer: TemplateSentenceWriter) -> str:
    """Sometimes a sentence on the material, colour or size that the reviewer bought, and otherwise nothing."""
    topics = []
    material = sheet.draft.material
    # Nobody boasts of plastic.
    is_fine_material = material and material.price >= _MIN_PRICE_OF_PRAISED_MATERIAL
    if is_fine_material and (MATERIAL in sheet.options or MATERIAL in sheet.shown_facts):
        topics.append(MATERIAL)
    if COLOUR in sheet.options or COLOUR in sheet.shown_facts:
        topics.append(COLOUR)
    # The sentences on size are for one such as "M", and not for "30 cm".
    if SIZE in sheet.options and " " not in next(iter(sheet.options[SIZE])):
        topics.append(SIZE)
    if not topics or not writer.chance(0.45):
        return ""
    topic = writer.rng.choice(topics)
    value = writer.rng.choice(list(sheet.options[topic])) if topic in sheet.options else sheet.shown_facts[topic]
    return writer.fill_template(copy_phrases()[f"on_{topic}"], value=mid_sentence_case(value))
