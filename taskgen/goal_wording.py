"""Puts needs and wishes into a shopper's words. The words say what is wanted, and never how to get there."""

import re
from datetime import date
from random import Random

from babel.dates import format_date

from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.product_need_model import Need

NUMBER_WORDS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
_FACT_PHRASES = {
    "colour": ("in {}",),
    "material": ("made of {}", "made from {}"),
    "size": ("in size {}",),
    "brand": ("by {}", "from the brand {}"),
}
_SUPERLATIVES = {
    "cheapest": ("cheapest", "least expensive", "lowest-priced"),
    "free_shipping": ("cheapest",),
    "dearest": ("most expensive", "priciest"),
    "best_rated": ("best-rated", "highest-rated"),
    "newest": ("newest", "most recently added"),
}
_ADD_TO_CART_PHRASES = (
    "add {it} to my {cart}",
    "put {it} in my {cart}",
    "get {it} into my {cart}",
    "find {it} and add {them} to my {cart}",
    "pick out {it} and leave {them} in my {cart}",
)
_COLLECTION_PHRASES = ("from your {} range", "from {}", "listed under {}")
_MIN_RATING_PHRASES = ("rated {} stars or better", "with an average of at least {} stars")
_MAX_PRICE_PHRASES = ("priced at {} or less", "costing at most {} apiece", "with a price tag of no more than {}")
_MAX_NOUN_PHRASE_CHARS = 29
# The prepositions, adjectives and verbs in such names of facts as "oven safe to" and "sleeps".
_NOT_A_NOUN = re.compile(
    r"\b(to|for|in|on|with|within|per|of|by|up|safe|free|included|takes|suits|fits|needs|serves|holds|seats|sleeps)\b"
)


def is_noun_phrase(key: str) -> bool:
    """Whether a fact's name can follow "the": "capacity" can, and "oven safe to" cannot."""
    return not _NOT_A_NOUN.search(key) and len(key) <= _MAX_NOUN_PHRASE_CHARS


def with_article(noun: str) -> str:
    """The noun after "a" or "an". A plural, such as "jeans", gets no article."""
    if noun.endswith("s") and not noun.endswith(("ss", "us")):
        return noun
    # "An umbrella", but "a usb hub".
    article = "an" if re.match("[aeio]|u[^s]", noun) else "a"
    return f"{article} {noun}"


def format_english_date(day: date, *, weekday: bool = False) -> str:
    """A date such as "5 June 2025", in English whatever the locale of the process."""
    return format_date(day, "EEEE, d MMMM y" if weekday else "d MMMM y", locale="en")


def quoted_title(product: Product) -> str:
    """A product's title in the curly quotes by which validation and heuristic agents find names in a goal."""
    return f"“{product.title}”"


def describe_need(catalog: ProductCatalogForTasks, need: Need, rng: Random) -> str:
    """A noun phrase for what the need asks for, such as "the cheapest available mug in red"."""
    conditions = join_as_prose(_condition_phrases(catalog, need, rng) or [""])
    superlative = rng.choice(_SUPERLATIVES[need.pick]) if need.pick in _SUPERLATIVES else ""
    extreme = _extreme_phrase(catalog, need)
    titles = [quoted_title(catalog.products[handle]) for handle in need.products]

    if len(titles) > 1:
        criterion = "you like"
        if extreme:
            criterion = f"has {extreme}"
        elif superlative:
            criterion = f"is the {superlative}"
        return f"whichever of {join_as_prose(titles)} {criterion} {conditions}".strip()
    if titles and need.pick == "any":
        return f"{titles[0]} {conditions}".strip()

    location = ""
    if need.collection:
        location = rng.choice(_COLLECTION_PHRASES).format(catalog.describe_collection(need.collection))
    subject = _subject_phrase(catalog, need, superlative, rng)
    ending = f"that has {extreme}" if extreme else ""
    return " ".join(f"{subject} {location} {conditions} {ending}".split())


def required_goal_terms(catalog: ProductCatalogForTasks, need: Need) -> tuple[str, ...]:
    """What any wording of the need has to mention."""
    terms = [catalog.products[handle].title for handle in need.products]
    if need.collection and not need.products:
        terms.append(catalog.shop.catalog.collections[need.collection].title)
    values = (need.type, *need.facts.values(), *need.not_facts.values(), *need.at_least.values())
    return (*terms, *filter(None, values))


def add_to_cart_phrase(catalog: ProductCatalogForTasks, description: str, quantity: int, rng: Random) -> str:
    """The wish to put what is described in the cart. A quantity of one is not mentioned."""
    phrase = rng.choice(_ADD_TO_CART_PHRASES)
    cart = catalog.layout.cart_word
    count = NUMBER_WORDS.get(quantity, str(quantity))
    is_title = description.startswith("“")
    if is_title and quantity > 1:
        return phrase.format(it=f"{count} of {description}", cart=cart, them="them")
    wish = phrase.format(it=description, cart=cart, them="it")
    return wish if quantity == 1 else f"{wish} (I need {count})"


def _subject_phrase(catalog: ProductCatalogForTasks, need: Need, superlative: str, rng: Random) -> str:
    """The start of a description: "the cheapest in-stock mug", "another mug", "a mug" or "something"."""
    if need.products:
        noun = f"version of {quoted_title(catalog.products[need.products[0]])}"
    elif need.type:
        noun = catalog.type_noun(need.type)
    else:
        noun = rng.choice(("item", "product"))

    if need.pick != "any":
        availability = rng.choice(("available", "in-stock"))
        return f"the {superlative} {availability} {noun}"
    if need.but_not:
        is_plural = with_article(noun) == noun
        return f"other {noun}" if is_plural else f"another {noun}"
    if need.type:
        return with_article(noun)
    return rng.choice(("something", with_article(noun)))


def _extreme_phrase(catalog: ProductCatalogForTasks, need: Need) -> str:
    """For the rules that no one adjective expresses, such as "the highest capacity". Otherwise empty."""
    if need.pick == "most":
        return f"the highest {catalog.fact_label(need.by or '')}"
    if need.pick == "least":
        return f"the lowest {catalog.fact_label(need.by or '')}"
    if need.pick == "best_value":
        return "the lowest unit price"
    return ""


def _condition_phrases(catalog: ProductCatalogForTasks, need: Need, rng: Random) -> list[str]:
    phrases = [_fact_phrase(catalog, key, value, rng) for key, value in need.facts.items()]
    for key, value in need.not_facts.items():
        phrases.append(f"in any {catalog.fact_label(key)} but {value}")
    for key, value in need.at_least.items():
        phrases.append(f"with {with_article(catalog.fact_label(key))} of at least {value}")
    if need.reduced:
        phrases.append("at a reduced price")
    if need.min_rating is not None:
        phrases.append(rng.choice(_MIN_RATING_PHRASES).format(need.min_rating))
    if need.max_price is not None:
        phrases.append(rng.choice(_MAX_PRICE_PHRASES).format(catalog.shop.format_major(need.max_price)))
    return phrases


def _fact_phrase(catalog: ProductCatalogForTasks, key: str, value: str, rng: Random) -> str:
    if key not in _FACT_PHRASES:
        return f"with “{catalog.fact_label(key)}” given as {value}"
    if key in ("colour", "material"):
        value = value.lower()
    return rng.choice(_FACT_PHRASES[key]).format(value)
