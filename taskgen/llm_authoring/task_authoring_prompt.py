"""The prompt that asks a model for a shopping journey, and the form of its reply."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, Field

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.taskgen.catalog_for_tasks import in_stock_variants
from shoptwin.taskgen.errands.question_task_errands import policy_questions_in_split
from shoptwin.taskgen.task_random_choices import FILTER_KEYS, Draw

JOURNEY_INSTRUCTIONS = """You write a shopping journey for testing a shopping agent: two or three wishes of one shopper.
A wish is for a named product, or for something from a collection, or it asks one of the listed questions.
Use only names, options and values from the shop's lists. Leave a field empty if the wish does not use it.
`sentence` is the wish in the shopper's own plain words. It must mention everything in the wish's fields and ask for
nothing else. For goods it says to add them to the cart, as in: Please add two of "TITLE" in blue to my cart.
It never gives an answer, and never says how to use the website.
`opening` is one short sentence about the shopper that asks for nothing."""
_MAX_COLLECTIONS = 3
_MAX_PRODUCTS = 4
_MAX_VALUES = 4


class LlmWrittenShopperRequest(BaseModel):
    """One wish as the model writes it: fields that decide its checks, and a sentence for the goal."""

    kind: Literal["product", "collection", "question"]
    name: str = Field(max_length=150, description="The product's title, the collection's title, or the question's key.")
    within: str = Field("", max_length=100, description="For a product: the collection that the shopper says it is in.")
    attribute: str = Field("", max_length=40, description="Such as colour, size, material or brand.")
    value: str = Field("", max_length=60)
    max_price: float | None = None
    cheapest: bool = False
    quantity: int = Field(1, ge=1, le=5)
    sentence: str = Field(max_length=300)


class LlmAuthoredShoppingTask(BaseModel):
    """The model's whole reply: a sentence about the shopper, and the wishes."""

    opening: str = Field(max_length=150)
    wishes: list[LlmWrittenShopperRequest] = Field(min_length=1, max_length=4)


def build_journey_prompt(draw: Draw) -> str:
    """Describe a few random products of the split, their collections, and the split's policy questions."""
    products = {}
    for _ in range(_MAX_PRODUCTS):
        product = draw.product()
        products[product.handle] = product
    collections = list(dict.fromkeys(product.collections[0] for product in products.values()))

    shop = draw.shop
    lines = [f"The shop is {shop.identity.name}, and its prices are in {shop.spec.market.currency}."]
    lines.append("Collections:")
    lines += [_collection_line(draw, handle) for handle in collections[:_MAX_COLLECTIONS]]
    lines.append("Products:")
    lines += map(_product_line, products.values())
    questions = {key: policy for key, policy in policy_questions_in_split(draw).items() if "zones" not in key}
    if questions:
        lines.append("Questions:")
        lines += [f"- {key}: {policy.question}" for key, policy in questions.items()]
    return "\n".join(lines)


def _collection_line(draw: Draw, handle: str) -> str:
    """A collection's place in the menu, its range of prices, and the facts in which its products differ."""
    *ancestors, title = draw.shop.catalog.titles_to(handle)
    line = f"- {title}"
    if ancestors:
        line += f" (in the menu under {' > '.join(ancestors)})"
    offers = in_stock_variants(draw.catalog.by_collection[handle])
    prices = [offer.variant.price for offer in offers]
    line += f": prices {draw.shop.to_major_text(min(prices))} to {draw.shop.to_major_text(max(prices))}"
    for key in FILTER_KEYS:
        values = _first_distinct(filter(None, (offer.fact(key) for offer in offers)))
        if len(values) > 1:
            line += f"; {key}: {', '.join(values)}"
    return line


def _product_line(product: Product) -> str:
    line = f"- {product.title}"
    for option in product.options:
        values = _first_distinct(variant.options[option] for variant in product.in_stock)
        line += f"; {option}: {', '.join(values)}"
    return line


def _first_distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))[:_MAX_VALUES]
