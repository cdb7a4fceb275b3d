"""Turns a model's wish into an errand, by looking up what it names in the shop."""

from decimal import Decimal
from math import isfinite

from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.taskgen.errands.cart_task_errands import buy
from shoptwin.taskgen.errands.question_task_errands import ask_policy
from shoptwin.taskgen.llm_authoring.task_authoring_prompt import LlmWrittenShopperRequest
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.store_policy_questions import policy_questions_for
from shoptwin.taskgen.task_errand_model import Errand, NoTaskError
from shoptwin.taskgen.task_random_choices import Draw

_PRICE_LIMIT = 10**10


def errand_from_request(draw: Draw, wish: LlmWrittenShopperRequest) -> Errand:
    """The errand for a wish. If the shop cannot meet it, raises `NoTaskError` with a message for the model."""
    if wish.kind == "question":
        return _policy_errand(draw, wish.name)
    need = _constraints_of(wish)
    if wish.kind == "collection":
        need = need.but(collection=_find_collection_handle(draw, wish.name))
        return buy(draw, need, wish.quantity)
    product = _find_product(draw, wish.name)
    for key, value in need.facts.items():
        _require_fact(product, key, value)
    collection = _find_collection_handle(draw, wish.within) if wish.within else None
    return buy(draw, need.but(products=(product.handle,), collection=collection), wish.quantity)


def _policy_errand(draw: Draw, key: str) -> Errand:
    questions = policy_questions_for(draw.shop)
    if key not in questions:
        known = ", ".join(questions) or "none"
        raise NoTaskError(f"no page answers {key!r}; the questions are {known}", "unknown_page")
    return ask_policy(draw, key)


def _constraints_of(wish: LlmWrittenShopperRequest) -> Need:
    """A need with the wish's attribute, price limit and rule, but no product or collection yet."""
    key = wish.attribute.strip().lower().replace("color", "colour")
    value = wish.value.strip()
    if bool(key) != bool(value):
        raise NoTaskError("give both `attribute` and `value`, or neither", "option_mismatch")
    if wish.max_price is not None and not (isfinite(wish.max_price) and 0 <= wish.max_price < _PRICE_LIMIT):
        raise NoTaskError("`max_price` is not a price")
    return Need(
        facts={key: value} if key else {},
        max_price=Decimal(str(wish.max_price)) if wish.max_price else None,
        pick="cheapest" if wish.cheapest else "any",
    )


def _find_product(draw: Draw, title: str) -> Product:
    wanted = normalize_words(title)
    for handle, normalized_title in draw.catalog.normalized_titles.items():
        if normalized_title == wanted:
            return draw.catalog.products[handle]
    raise NoTaskError(f"the shop has no product called {title!r}", "unknown_product")


def _require_fact(product: Product, key: str, value: str) -> None:
    fixed_value = product.brand if key == "brand" else product.attributes.get(key, "")
    values = product.options.get(key) or [fixed_value]
    if value.casefold() not in map(str.casefold, values):
        listed = ", ".join(values) or "no such option"
        raise NoTaskError(f"{product.title} has no {key} {value!r}; it has {listed}", "option_mismatch")


def _find_collection_handle(draw: Draw, title: str) -> str:
    wanted = normalize_words(title)
    collections = draw.shop.catalog.collections
    handles: list[str] = [
        handle for handle, collection in collections.items() if normalize_words(collection.title) == wanted
    ]
    if not handles:
        raise NoTaskError(f"the shop has no collection called {title!r}", "unknown_collection")
    if len(handles) > 1:
        raise NoTaskError(f"the shop has {len(handles)} collections called {title!r}; choose another", "ambiguous")
    return handles[0]
