"""Decides which products offer which options, such as colour and size, and which values those have."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sitegen.catalog_generation.english_text import singular_words
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName
from shoptwin.sitegen.presets.product_attribute_definitions import ProductAttributeDefinition
from shoptwin.sitegen.presets.product_type_presets import ProductType, common_options, materials

MAX_OPTIONS_PER_PRODUCT = 3
MAX_VARIANTS = 24
AMOUNT_ATTRIBUTES = ("weight", "net weight", "volume", "capacity")

OptionValues = dict[str, float]
"""An option's values, each with its price as a multiple of the cheapest one's."""


def assign_options(
    types: Sequence[ProductTypeWithShopName], option_counts: Mapping[str, int], rng: Random
) -> list[list[str]]:
    """For each product, the names of its options. Each option goes first to the products that it suits."""
    assigned: list[list[str]] = [[] for _ in types]

    def preference(index: int, option: str) -> tuple[bool, bool, float]:
        is_unsuitable = not _suits_type(types[index].product_type, option)
        takes_last_slot = len(assigned[index]) == MAX_OPTIONS_PER_PRODUCT - 1
        return is_unsuitable, takes_last_slot, rng.random()

    for option in sorted(option_counts, key=lambda option: (-option_counts[option], option)):
        candidates = [index for index, options in enumerate(assigned) if len(options) < MAX_OPTIONS_PER_PRODUCT]
        candidates.sort(key=lambda index: preference(index, option))
        for index in candidates[: option_counts[option]]:
            assigned[index].append(option)
    for options in assigned:
        options.sort(key=lambda option: (option != COLOUR, option != SIZE, option))
    return assigned


@lru_cache(maxsize=4096)
def fact_varied_by(product_type: ProductType, option: str) -> str:
    """The key of the fact that an option replaces: for a knife, the option "length" replaces "blade length"."""
    if option == SIZE or (option in AMOUNT_ATTRIBUTES and product_type.size in AMOUNT_ATTRIBUTES):
        return product_type.size
    name = option.replace("flavor", "flavour")
    if name in product_type.facts or name in (COLOUR, MATERIAL):
        return name
    if name == "flavour" and "variety" in product_type.facts:
        return "variety"
    for key in product_type.facts:
        if key.endswith(f" {name}") or key.startswith(f"{name} size"):
            return key
    return name


def option_definition(product_type: ProductType, option: str) -> ProductAttributeDefinition:
    """Where an option's values come from: the type's own fact if that suits, and otherwise `options.yaml`."""
    if option != MATERIAL and _suits_type(product_type, option):
        return product_type.facts[fact_varied_by(product_type, option)]
    definitions = common_options()
    for word in reversed(singular_words(option)):
        if word in definitions:
            return definitions[word]
    return definitions["other"]


def draw_option_values(definition: ProductAttributeDefinition, option: str, rng: Random) -> OptionValues:
    """Two to four neighbouring values. Sizes that all cost the same, as those of clothes do, are all offered."""
    values = tuple(dict.fromkeys(definition.values))
    if definition.step or option != SIZE:
        count = rng.randint(2, min(4, len(values)))
        start = rng.randint(0, len(values) - count)
        values = values[start : start + count]
    return {value: (1 + definition.step) ** index for index, value in enumerate(values)}


def trim_to_max_variants(options: dict[str, OptionValues]) -> None:
    """Drop the last values of the longest options until their combinations are few enough."""
    while math.prod(map(len, options.values())) > MAX_VARIANTS:
        trimmable = [option for option, values in options.items() if len(values) > 2]
        # A run of sizes with its end missing looks wrong sooner than one colour less does.
        longest = max(trimmable, key=lambda option: (option != SIZE, len(options[option])))
        options[longest].popitem()


@lru_cache(maxsize=4096)
def _suits_type(product_type: ProductType, option: str) -> bool:
    """Whether the type has values of its own for this option."""
    if option == COLOUR:
        can_be_dyed = not product_type.materials or any(not materials()[name].tone for name in product_type.materials)
        return bool(product_type.colours) and can_be_dyed
    if option == MATERIAL:
        return len(product_type.materials) > 1
    definition = product_type.facts.get(fact_varied_by(product_type, option))
    return definition is not None and not definition.follows and len(set(definition.values)) > 1
