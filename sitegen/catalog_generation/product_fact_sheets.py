"""Works out all that is true of a product: the facts of its draft and those that follow, worded for its shop."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, OptionChart
from shoptwin.sitegen.catalog_generation.english_dialect import EnglishDialect
from shoptwin.sitegen.catalog_generation.product_option_generator import OptionValues
from shoptwin.sitegen.catalog_generation.random_product_attributes import ProductRandomChoices, price_factor
from shoptwin.sitegen.presets.product_attribute_definitions import (
    UNKNOWN_VALUE,
    ProductAttributeDefinition,
    texts_for_value,
)
from shoptwin.sitegen.presets.product_type_presets import ProductMaterial, ProductType, materials

WEIGHT = "weight"
_WEIGHTLESS_UNITS = (" GB", " TB", " Hz", " MP", " dpi")
"""A size in one of these units does not make a product heavier."""
_HASH_PRIME = 1_000_003
_FactsByValue = dict[str, dict[str, str]]
"""For each value of one option, the facts that follow from choosing it."""


@dataclass(frozen=True)
class ProductFactSheet:
    """All the facts of one product. Its title, copy, look and relations are made from these alone."""

    draft: ProductRandomChoices
    facts: Mapping[str, str]
    """The facts that hold for every variant, as the presets write them."""
    shown_facts: Mapping[str, str]
    """The same facts, in the shop's spelling and units."""
    unknown_keys: tuple[str, ...]
    options: Mapping[str, OptionValues]
    """With the values in the shop's spelling and units."""
    charts: Mapping[str, OptionChart]
    """For each option, the facts that depend on it, such as the chest that a size fits."""

    def values(self, key: str) -> list[str]:
        """Every value that this fact has in some variant, as the shop shows it."""
        if key in self.shown_facts:
            return [self.shown_facts[key]]
        for option, replaced_key in self.draft.fact_by_option.items():
            if replaced_key == key:
                return list(self.options[option])
        values = []
        for chart in self.charts.values():
            values += [row[key] for row in chart.values() if key in row]
        return values


class _DependentProductFact(NamedTuple):
    """A fact whose possible values depend on another fact's value."""

    key: str
    source_key: str
    definition: ProductAttributeDefinition
    salt: int
    """Keeps the choice of its value independent of the product's other choices."""


def make_fact_sheet(draft: ProductRandomChoices, dialect: EnglishDialect) -> ProductFactSheet:
    """Add to a draft the facts that follow from it. Those that differ between variants go into charts."""
    product_type = draft.product_type
    first_variant_facts = draft.first_variant_facts
    given = {**draft.facts, **dict.fromkeys(draft.unknown_keys, UNKNOWN_VALUE), **first_variant_facts}
    derived = _derive_facts(product_type, given, draft.random_bits)
    if _has_unexplained_sizes(draft):
        derived.pop(WEIGHT, None)
    derived_by_option = _derive_for_each_option_value(draft, given)
    option_by_key = _find_varying_facts(derived, derived_by_option)

    all_facts = given | derived
    facts = {}
    unknown_keys = []
    for key in dict.fromkeys((MATERIAL, COLOUR, *product_type.facts, *all_facts)):
        if key not in all_facts or key in first_variant_facts or key in option_by_key or key in draft.options:
            continue
        if all_facts[key] == UNKNOWN_VALUE:
            unknown_keys.append(key)
        else:
            facts[key] = all_facts[key]

    return ProductFactSheet(
        draft=draft,
        facts=facts,
        shown_facts=_shown_facts(product_type, dialect, facts),
        unknown_keys=tuple(unknown_keys),
        options={option: _shown_option_values(draft, dialect, option) for option in draft.options},
        charts=_make_charts(draft, dialect, derived_by_option, option_by_key),
    )


def _has_unexplained_sizes(draft: ProductRandomChoices) -> bool:
    """Whether an option changes the price and replaces no fact. The variants then have no one weight."""
    return any(
        option not in draft.fact_by_option and max(values.values()) > 1 for option, values in draft.options.items()
    )


def _derive_for_each_option_value(draft: ProductRandomChoices, given: dict[str, str]) -> dict[str, _FactsByValue]:
    """The derived facts for each value of each option that any fact depends on."""
    derived_by_option: dict[str, _FactsByValue] = {}
    for option, key in draft.fact_by_option.items():
        if key in _source_keys(draft.product_type):
            derived_by_option[option] = {
                value: _derive_facts(draft.product_type, given | {key: value}, draft.random_bits)
                for value in draft.options[option]
            }
    return derived_by_option


def _find_varying_facts(derived: dict[str, str], derived_by_option: dict[str, _FactsByValue]) -> dict[str, str | None]:
    """The option that each varying fact depends on. None if it depends on two, since it then fits in no chart."""
    option_by_key: dict[str, str | None] = {}
    for option, facts_by_value in derived_by_option.items():
        rows = facts_by_value.values()
        for key in dict.fromkeys(chain.from_iterable(rows)):
            if any(row.get(key) != derived.get(key) for row in rows):
                option_by_key[key] = None if key in option_by_key else option
    return option_by_key


def _make_charts(
    draft: ProductRandomChoices,
    dialect: EnglishDialect,
    derived_by_option: dict[str, _FactsByValue],
    option_by_key: dict[str, str | None],
) -> dict[str, _FactsByValue]:
    product_type = draft.product_type
    charts: dict[str, _FactsByValue] = {}
    for option, facts_by_value in derived_by_option.items():
        columns = [key for key, source in option_by_key.items() if source == option and key not in draft.options]
        if not columns:
            continue
        charts[option] = {}
        for value, facts in facts_by_value.items():
            row = {key: facts[key] for key in columns if facts.get(key, UNKNOWN_VALUE) != UNKNOWN_VALUE}
            shown_value = _shown_value(product_type, dialect, draft.fact_by_option[option], value)
            charts[option][shown_value] = _shown_facts(product_type, dialect, row)

    # "Size: 85 cm" does not say that this is the height, so the replaced fact becomes a chart's first column.
    for option, key in draft.fact_by_option.items():
        first_value = next(iter(draft.options[option]))
        if key != option and key not in draft.options and _is_own_value(product_type, key, first_value):
            rows = charts.get(option, {})
            values = _shown_option_values(draft, dialect, option)
            charts[option] = {value: {key: value, **rows.get(value, {})} for value in values}
    return charts


def _shown_value(product_type: ProductType, dialect: EnglishDialect, key: str, value: str) -> str:
    keep_metric = key in product_type.facts and product_type.facts[key].metric
    return dialect.fact_value(value, keep_metric)


def _shown_facts(product_type: ProductType, dialect: EnglishDialect, facts: Mapping[str, str]) -> dict[str, str]:
    return {key: _shown_value(product_type, dialect, key, value) for key, value in facts.items()}


def _shown_option_values(draft: ProductRandomChoices, dialect: EnglishDialect, option: str) -> OptionValues:
    key = draft.fact_by_option.get(option, option)
    values = draft.options[option]
    return {_shown_value(draft.product_type, dialect, key, value): factor for value, factor in values.items()}


def _derive_facts(product_type: ProductType, given: Mapping[str, str], random_bits: int) -> dict[str, str]:
    """The facts that follow from the given ones: by the type's rules, from the material, and the weight."""
    derived: dict[str, str] = {}
    for key, source_key, definition, salt in _derived_facts_of(product_type):
        source_value = given.get(source_key) or derived.get(source_key)
        if key in given or source_value is None:
            continue
        if source_value == UNKNOWN_VALUE:
            derived[key] = UNKNOWN_VALUE
        elif choices := texts_for_value(definition.given, source_value):
            hashed = random_bits * salt % _HASH_PRIME
            derived[key] = choices[hashed * len(choices) // _HASH_PRIME]

    material = materials().get(given.get(MATERIAL, ""))
    if material:
        for key in product_type.material_facts:
            if key in material.facts and key not in given:
                derived.setdefault(key, material.facts[key])

    size = given.get(product_type.size) or derived.get(product_type.size)
    if weight := _estimate_weight(product_type, material, size, random_bits):
        derived[WEIGHT] = weight
    return derived


def _estimate_weight(
    product_type: ProductType, material: ProductMaterial | None, size: str | None, random_bits: int
) -> str | None:
    """The type's typical weight, scaled for material and size. None if the type has none, or states its own."""
    if not product_type.grams or WEIGHT in product_type.facts:
        return None
    if size is not None and not _is_own_value(product_type, product_type.size, size):
        return None
    density = material.weight / materials()[product_type.materials[0]].weight if material else 1
    bulk = 1.0
    if not (size and size.endswith(_WEIGHTLESS_UNITS)):
        # Weight grows somewhat faster with size than price does.
        bulk = price_factor(product_type, product_type.size, size) ** 1.3
    noise = 0.95 + random_bits % 11 / 100
    return _format_weight(product_type.grams * density * bulk * noise)


def _format_weight(grams: float) -> str:
    if grams >= 995:
        decimals = 1 if grams < 20_000 else 0
        return f"{round(grams / 1000, decimals):g} kg"
    if grams >= 50:
        return f"{5 * round(grams / 5)} g"
    return f"{max(1, round(grams))} g"


@lru_cache(maxsize=4096)
def _derived_facts_of(product_type: ProductType) -> list[_DependentProductFact]:
    """The type's facts that follow from another, each after the one that it follows from."""
    definitions = product_type.facts

    def depth(key: str) -> int:
        steps = 0
        # The limit ends a cycle in a goods file.
        while key in definitions and steps < len(definitions) and (source_key := definitions[key].follows):
            key = source_key
            steps += 1
        return steps

    derived_facts = []
    for key in sorted(definitions, key=depth):
        definition = definitions[key]
        if definition.follows:
            derived_facts.append(
                _DependentProductFact(key, definition.follows, definition, salt=zlib.crc32(key.encode()))
            )
    return derived_facts


@lru_cache(maxsize=4096)
def _source_keys(product_type: ProductType) -> frozenset[str]:
    """The keys of the facts that other facts of this type may follow from."""
    keys = {MATERIAL, *(fact.source_key for fact in _derived_facts_of(product_type))}
    if product_type.grams:
        keys.add(product_type.size)
    return frozenset(keys)


def _is_own_value(product_type: ProductType, key: str, value: str) -> bool:
    """False for the generic Small, Medium and Large, which stand in where a type has no sizes of its own."""
    return key in product_type.facts and value in product_type.facts[key].values
