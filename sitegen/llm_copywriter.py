"""Has a language model rewrite the titles and descriptions of invented products.

If the model's copy for a product fails any check, the product keeps the copy that was generated from templates.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import BaseModel

from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, UnreadableModelReplyError
from shoptwin.core.progress import ProgressCallback
from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, Product
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate
from shoptwin.sitegen.catalog_generation.english_text import contains_phrase, slug
from shoptwin.sitegen.presets.product_type_presets import colour_swatches, materials

PRODUCTS_PER_CALL = 5
_INSTRUCTIONS = (
    "You write for an online shop. For each product give its id, a new title of at most 8 words that contains "
    "its `title_must_contain` words, and a description of two to four plain sentences. Use only the facts given, "
    "with numbers and units as written. Name no other colour, material or brand. Say nothing of price, stock, "
    "shipping, returns or warranties. No markup."
)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# A number, and its unit if it has one: "24 cm", "2-year", "3".
_MEASURE = re.compile(rf"({_NUMBER.pattern})[ -]?(cm|mm|kg|ml|oz|lb|[gmLW]|°[CF]|inch|years?)?(?![a-z])")
# HTML, Markdown, template syntax, control characters and URLs.
_MARKUP = re.compile(r"[<>{}\[\]*#@`\\\x00-\x09\x0b-\x1f]|https?:|www\.")
_PRICE_OR_POLICY = re.compile(
    r"[$€£¥]|\b(shipping|delivery|refunds?|returns|warranty|discount|sale|in stock|sold out)\b", re.I
)
_SENSITIVE_CLAIMS = (
    "waterproof",
    "organic",
    "vegan",
    "gluten",
    "dishwasher",
    "microwave",
    "hypoallergenic",
    "wireless",
)
"""Shoppers ask for these by name, so they may be said only of a product that has them as a fact."""
_TITLE_LENGTHS = range(3, 121)
_DESCRIPTION_LENGTHS = range(40, 1201)
AttributeValuesByType = Mapping[tuple[str, str], set[str]]
"""For each product type and key of a fact, the values that the shop's products have."""


class LlmProductCopy(BaseModel):
    """The model's title and description for one product. `id` is the product's position in the request, from 1."""

    id: int
    title: str
    description: str


class LlmCopywriterReply(BaseModel):
    """The model's reply to one request."""

    products: list[LlmProductCopy]


class LlmCopyWriter:
    """A postprocessor that asks a model for new copy, a few products at a time, until its budget is spent."""

    def __init__(
        self, model: LanguageModel, is_leak: LeakPredicate, progress: ProgressCallback, *, branded: bool
    ) -> None:
        """With `branded`, titles must start with their brand, which keeps those of different shards distinct."""
        self._model = model
        self._is_leak = is_leak
        self._progress = progress
        self._branded = branded
        self._is_budget_spent = False
        self._product_count = 0
        self._accepted_count = 0
        self._faults: Counter[str] = Counter()

    def __call__(self, products: list[Product]) -> list[Product]:
        self._product_count += len(products)
        shop_values = _attribute_values_by_type(products)
        taken_handles = {product.handle for product in products} | {slug(product.title) for product in products}
        result = list(products)
        for start in range(0, len(products), PRODUCTS_PER_CALL):
            if self._is_budget_spent:
                break
            self._progress("The model is writing copy", start, len(products))
            batch = products[start : start + PRODUCTS_PER_CALL]
            try:
                copy_by_id = self._ask_for_copy(batch)
            except ModelBudgetSpentError:
                self._is_budget_spent = True
                break
            for offset, product in enumerate(batch):
                copy = copy_by_id.get(offset + 1)
                if rewritten := self._accept(product, copy, shop_values, taken_handles):
                    result[start + offset] = rewritten
                    taken_handles.add(rewritten.handle)
        return result

    def notes(self) -> list[str]:
        """One sentence on how much of the model's copy was kept, and why the rest was not."""
        note = f"The model's copy was kept for {self._accepted_count} of {self._product_count} products"
        if self._faults:
            faults = ", ".join(f"{count} {fault}" for fault, count in self._faults.most_common())
            note += f"; of its other drafts, {faults}"
        if self._is_budget_spent:
            note += "; its budget ran out"
        return [f"{note}."]

    def _ask_for_copy(self, products: Iterable[Product]) -> dict[int, LlmProductCopy]:
        briefs = [self._brief(number, product) for number, product in enumerate(products, 1)]
        try:
            reply = self._model.ask(_INSTRUCTIONS, json.dumps(briefs, ensure_ascii=False), LlmCopywriterReply)
        except UnreadableModelReplyError:
            return {}
        return {copy.id: copy for copy in reply.products}

    def _brief(self, number: int, product: Product) -> dict[str, object]:
        """What the model is told about one product."""
        required_words = f"{product.brand.split()[0]} … {product.type}" if self._branded else product.type
        return {
            "id": number,
            "title_must_contain": required_words,
            "brand": product.brand,
            "facts": {key: value for key, value in _describable_facts(product).items() if value != "No"},
            "choices": product.options,
        }

    def _accept(
        self, product: Product, copy: LlmProductCopy | None, shop_values: AttributeValuesByType, taken_handles: set[str]
    ) -> Product | None:
        """The product with the model's copy, or None if that has a fault. Either outcome is counted."""
        if copy is None:
            self._faults["gave no usable reply"] += 1
            return None
        rewritten = _with_copy(product, copy)
        if fault := self._find_fault(product, rewritten, shop_values, taken_handles):
            self._faults[fault] += 1
            return None
        self._accepted_count += 1
        return rewritten

    def _find_fault(
        self, old: Product, new: Product, shop_values: AttributeValuesByType, taken_handles: set[str]
    ) -> str | None:
        """What is wrong with the new copy, worded to follow a number of drafts."""
        has_new_title = new.title != old.title
        text = f"{new.title}. {new.description}" if has_new_title else new.description
        has_sound_lengths = len(new.title) in _TITLE_LENGTHS and len(new.description) in _DESCRIPTION_LENGTHS
        if not has_sound_lengths or _MARKUP.search(text):
            return "were malformed"
        if has_new_title:
            has_brand = not self._branded or new.title.startswith(f"{old.brand.split()[0]} ")
            if not (old.type in new.title.lower() and has_brand and new.handle):
                return "left the type or brand out of the title"
            if new.handle in taken_handles and new.handle not in (old.handle, slug(old.title)):
                return "repeated a title"
        if _PRICE_OR_POLICY.search(text):
            return "spoke of prices or policies"
        if self._is_leak(new.title) or self._is_leak(new.description):
            return "used the real store's words"
        if has_unsupported_claim(text, old, shop_values):
            return "went beyond the facts"
        return None


def has_unsupported_claim(text: str, product: Product, shop_values: AttributeValuesByType) -> bool:
    """Whether the text has a number, a value or a claim that the product's facts do not support."""
    true_text = " . ".join(_true_claims(product))
    if not set(_NUMBER.findall(text)) <= set(_NUMBER.findall(true_text)):
        return True
    for number, unit in _MEASURE.findall(text):
        if unit and f"{number} {unit.replace('inch', 'in')}" not in true_text:
            return True
    claims = _claims_that_need_support(product, shop_values)
    return any(contains_phrase(text, claim) and not contains_phrase(true_text, claim) for claim in claims)


def _true_claims(product: Product) -> list[str]:
    claims = []
    for key, value in _describable_facts(product).items():
        if value == "Yes":
            claims.append(key)
        elif value != "No":
            claims.append(value)
    claims += [product.brand, product.type]
    for values in product.options.values():
        claims += values
    return claims


def _claims_that_need_support(product: Product, shop_values: AttributeValuesByType) -> list[str]:
    """The words that a shopper would take for a fact about this product."""
    claims = [*_SENSITIVE_CLAIMS, *product.unknown, *colour_swatches(), "Gray", *materials(), "Aluminum"]
    claims += [key for key, value in product.attributes.items() if value == "No"]
    # A yes-or-no fact of any product in the shop, such as "induction", is a claim about this one as well.
    claims += {key for (_, key), values in shop_values.items() if not values.isdisjoint(("Yes", "No"))}
    for key in product.attributes.keys() - {COLOUR, MATERIAL}:
        other_values = shop_values.get((product.type, key), ())
        claims += [value for value in other_values if value not in ("Yes", "No", "None")]
    return claims


def _attribute_values_by_type(products: Iterable[Product]) -> AttributeValuesByType:
    values: dict[tuple[str, str], set[str]] = defaultdict(set)
    for product in products:
        for key, value in product.attributes.items():
            values[product.type, key].add(value)
    return values


def _with_copy(product: Product, copy: LlmProductCopy) -> Product:
    # A book's title is on its cover, so it cannot change.
    title = product.title if "author" in product.attributes else " ".join(copy.title.split())
    handle = product.handle if title == product.title else slug(title)
    description = re.sub(r"\n\s*\n\s*", "\n\n", copy.description.strip())
    # A fact that only the old description stated goes back in the table, unless it is a number that the new one has.
    unlisted = {}
    for key, location in product.unlisted.items():
        value = product.attributes[key]
        if location == "reviews" or (_NUMBER.search(value) and value in description):
            unlisted[key] = location
    return replace(product, title=title, handle=handle, description=description, unlisted=unlisted)


def _describable_facts(product: Product) -> dict[str, str]:
    """The facts that a description may state: all except those that are meant to be found only in reviews."""
    return {key: value for key, value in product.attributes.items() if product.unlisted.get(key) != "reviews"}
