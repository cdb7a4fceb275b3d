"""Families of short tasks that ask a question about a policy or a product."""

import re
from decimal import Decimal
from typing import Any

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS, parse_amount_with_unit
from shoptwin.taskgen.answer_parsing.answer_phrase_parser import phrase_key
from shoptwin.taskgen.errands.cart_task_errands import fact_viewed_check
from shoptwin.taskgen.errands.question_task_errands import (
    ask_policy,
    policy_questions_in_split,
    question_errand,
    writes_day_first,
)
from shoptwin.taskgen.goal_wording import is_noun_phrase, quoted_title
from shoptwin.taskgen.task_checks import CorrectAnswerCheck
from shoptwin.taskgen.task_errand_model import Errand
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import Draw

_MAX_RIVALS = 30
_MAX_CONTEXT_CHARS = 500
_MIN_PHRASE_CHARS = 3
_MAX_PHRASE_CHARS = 24
_MAX_PHRASE_WORDS = 3
_DENIAL = re.compile(r"\b(?:not|no|none|never|without|only)\b|n['’]t\b", re.IGNORECASE)
_LIST_SEPARATOR = re.compile(r"[,;/&+]|\band\b|\bor\b")


@family(weight=1)
def shipping(draw: Draw) -> Errand:
    """Look up a fee, a delivery time or the threshold for free shipping."""
    return _ask_about_topic(draw, "shipping")


@family(weight=1)
def returns(draw: Draw) -> Errand:
    """Look up the time allowed for a return, its fee or how long a refund takes."""
    return _ask_about_topic(draw, "returns")


@family(weight=3)
def product_fact(draw: Draw) -> Errand:
    """Look up a fact in a product's details or description, or the difference between two prices."""
    if draw.chance(0.2):
        return _price_difference_question(draw)
    product = draw.product(lambda product: product.attributes)
    key = draw.one(key for key in product.attributes if product.unlisted.get(key) != "reviews")
    return _attribute_question(draw, product, key)


@family()
def review_fact(draw: Draw) -> Errand:
    """Look up something in a product's reviews: a fact that only they state, the average, a count or a date."""
    draw.require(draw.catalog.features.reviews)
    product = draw.product(lambda product: len(product.reviews) > 1)
    keys_only_in_reviews = [key for key, location in product.unlisted.items() if location == "reviews"]
    if keys_only_in_reviews and draw.chance(0.5):
        return _attribute_question(draw, product, draw.one(keys_only_in_reviews))
    make_errand = draw.one((_average_rating_question, _review_count_question, _latest_review_question))
    return make_errand(draw, product)


def _ask_about_topic(draw: Draw, topic: str) -> Errand:
    keys = [key for key, policy in policy_questions_in_split(draw).items() if policy.topic == topic]
    return ask_policy(draw, draw.one(keys))


def _average_rating_question(draw: Draw, product: Product) -> Errand:
    question = f"the average rating of {quoted_title(product)}"
    average = f"{product.rating:.1f}"
    return _product_question(draw, product, "rating", question, form="measure", value=average, unit="stars")


def _review_count_question(draw: Draw, product: Product) -> Errand:
    stars = draw.one(product.reviews).rating
    noun = "stars" if stars > 1 else "star"
    question = f"how many reviews of {quoted_title(product)} give it exactly {stars} {noun}"
    count = sum(review.rating == stars for review in product.reviews)
    key = f"reviews with {stars} stars"
    return _product_question(draw, product, key, question, form="measure", value=str(count), unit="reviews")


def _latest_review_question(draw: Draw, product: Product) -> Errand:
    day = max(review.written_on for review in product.reviews)
    question = f"when the latest review of {quoted_title(product)} was written"
    day_first = writes_day_first(draw.shop)
    errand = _product_question(
        draw, product, "latest review", question, form="date", value=str(day), day_first=day_first
    )
    return errand.but(evidence=(draw.shop.format_day(day),))


def _product_question(draw: Draw, product: Product, key: str, question: str, **answer_fields: Any) -> Errand:
    """The errand of answering a question from a product's page. `answer_fields` are those of `ExpectedAnswer`."""
    check = CorrectAnswerCheck(names=(product.title,), source=("products", product.handle, key), **answer_fields)
    if check.form == "measure":
        number = Decimal(check.value)
        # Small whole numbers are the commonest answers. Most are drawn again, so that a guess seldom wins.
        if number in range(1, 6):
            draw.require(draw.rng.random() < number / 12)
    viewed_check = fact_viewed_check(draw.catalog, product, key)
    errand = question_errand(draw, question, check, draw.catalog.intents_to_open(product), [viewed_check])
    return errand.but(targets=(product.handle,), required_terms=(product.title,))


def _attribute_question(draw: Draw, product: Product, key: str) -> Errand:
    value = product.attributes[key]
    prose = " ".join([product.description, *(review.body for review in product.reviews)])
    if key in product.unlisted:
        # The table of details leaves this fact to the prose, which may word it another way.
        draw.require(value in prose and is_noun_phrase(key))
    draw.require(key not in SET_VALUED_FACTS and key not in product.options and value not in ("Yes", "No"))

    label = draw.catalog.fact_label(key)
    title = quoted_title(product)
    measure = parse_amount_with_unit(value)
    if measure and measure.unit == key:
        question = f"the number of {label} of {title}"
    elif is_noun_phrase(key):
        question = f"the {label} of {title}"
    else:
        question = f"what the shop gives for “{label}” on {title}"

    answer_fields: dict[str, object]
    if measure:
        answer_fields = {"form": "measure", "value": str(measure.amount), "unit": measure.unit}
    else:
        rivals = _rival_phrases(draw, key, value)
        draw.require(_is_short_phrase(value) and _has_one_wording(value) and len(rivals) > 1)
        context = _sentences_with(value, prose)[:_MAX_CONTEXT_CHARS]
        answer_fields = {"form": "words", "value": value, "rivals": tuple(rivals[:_MAX_RIVALS]), "context": context}
    return _product_question(draw, product, key, question, **answer_fields).but(evidence=(value,))


def _rival_phrases(draw: Draw, key: str, value: str) -> list[str]:
    """The values that other products have for this fact, and that are clearly wrong for `value`."""
    phrases = {}
    for other_value in draw.catalog.fact_values[key]:
        for phrase in _list_items(other_value):
            if len(phrase) <= _MAX_PHRASE_CHARS:
                phrases[normalize_words(phrase)] = phrase
    rivals = []
    for words, phrase in phrases.items():
        # "Wool" is not a wrong answer for merino wool, and not a right one.
        overlaps = words in normalize_words(value) or phrase_key(phrase) == phrase_key(value)
        if len(words) >= _MIN_PHRASE_CHARS and not overlaps and _has_one_wording(phrase):
            rivals.append(phrase)
    return rivals


def _is_short_phrase(value: str) -> bool:
    words = normalize_words(value)
    has_only_letters = words.replace(" ", "").isalpha()
    is_short = _MIN_PHRASE_CHARS <= len(words) <= _MAX_PHRASE_CHARS and len(value.split()) <= _MAX_PHRASE_WORDS
    return has_only_letters and is_short


def _has_one_wording(value: str) -> bool:
    """False for a list, which may be given in any order, and for a denial, which may be given in any words."""
    return len(_list_items(value)) == 1 and not _DENIAL.search(value)


def _list_items(value: str) -> list[str]:
    """The items of a value such as "Wool, nylon and silk"."""
    return [item.strip() for item in _LIST_SEPARATOR.split(value) if item.strip()]


def _sentences_with(value: str, prose: str) -> str:
    sentences = re.split(r"(?<=[.!?])\s+|\n", prose)
    return " ".join(sentence for sentence in sentences if normalize_words(value) in normalize_words(sentence))


def _price_difference_question(draw: Draw) -> Errand:
    shop = draw.shop
    dearer = draw.product(_has_one_price)
    cheaper = draw.product(
        lambda other: _has_one_price(other) and other.collections[0] == dearer.collections[0] and other is not dearer
    )
    high_price = dearer.variants[0].price
    low_price = cheaper.variants[0].price
    difference = high_price - low_price
    # If the difference equalled the lower price, quoting that price would pass.
    draw.require(difference > 0 and difference != low_price)
    check = CorrectAnswerCheck(
        form="money",
        value=shop.to_major_text(difference),
        unit=shop.spec.market.currency,
        names=(dearer.title, cheaper.title),
        operands=(shop.to_major_text(high_price), shop.to_major_text(low_price)),
        source=("difference", dearer.handle, cheaper.handle),
    )
    viewed_checks = []
    # A search field's suggestions show prices, and are not logged as a page view.
    if not draw.catalog.features.predictive_search:
        viewed_checks = [fact_viewed_check(draw.catalog, product, "price") for product in (dearer, cheaper)]
    question = f"how much more {quoted_title(dearer)} costs than {quoted_title(cheaper)} today"
    solution = (*draw.catalog.intents_to_open(dearer), *draw.catalog.intents_to_open(cheaper))
    return question_errand(draw, question, check, solution, viewed_checks).but(
        targets=(dearer.handle, cheaper.handle),
        evidence=(shop.format_minor(high_price), shop.format_minor(low_price)),
        constraints=2,
    )


def _has_one_price(product: Product) -> bool:
    return len({variant.price for variant in product.variants}) == 1
