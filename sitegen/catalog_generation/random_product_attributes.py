"""Makes the random choices behind a product: its material, its own facts and its options."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from shoptwin.sandboxes.catalog.catalog_records import COLOUR, MATERIAL, SIZE
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import LeakPredicate, without_leaks
from shoptwin.sitegen.catalog_generation.english_text import contains_phrase, singular_words
from shoptwin.sitegen.catalog_generation.product_option_generator import (
    OptionValues,
    assign_options,
    draw_option_values,
    fact_varied_by,
    option_definition,
    trim_to_max_variants,
)
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName, gender_department
from shoptwin.sitegen.presets.product_attribute_definitions import ProductAttributeDefinition
from shoptwin.sitegen.presets.product_type_presets import (
    ProductMaterial,
    ProductType,
    colour_palettes,
    common_options,
    materials,
)

NEAR_DUPLICATE_SHARE = 0.14
"""The share of products that copy the previous one of their type, and differ from it in one fact."""
_COLOUR_COUNTS = (2, 2, 3, 3, 4)


@dataclass(frozen=True)
class ProductRandomChoices:
    """The random choices behind one product, in the presets' own words."""

    noun: str
    product_type: ProductType
    material: ProductMaterial | None
    """The material that pictures show. It is also a fact, unless the shopper chooses it."""
    facts: Mapping[str, str]
    unknown_keys: tuple[str, ...]
    """The facts that apply to the product, and that the shop does not know."""
    options: Mapping[str, OptionValues]
    fact_by_option: Mapping[str, str]
    """The key of the fact that each option replaces, if it replaces one."""
    random_bits: int
    """Decides all that near-duplicates have in common: brand, name, look and the facts that follow from others.

    Each choice divides it by a small prime of its own before taking a remainder, so that the choices are independent.
    """
    differs_in: str | None = None
    """For a near-duplicate, the key of the one fact in which it differs from its original."""

    @property
    def first_variant_facts(self) -> dict[str, str]:
        """The facts that options replace, with the values that the first variant has."""
        return {key: next(iter(self.options[option])) for option, key in self.fact_by_option.items()}

    @property
    def typical_price_usd(self) -> float:
        """A likely price of its cheapest variant, from its type, material and size, give or take an eighth."""
        material_factor = self.material.price if self.material else 1
        facts = (*self.facts.items(), *self.first_variant_facts.items())
        size_factor = math.prod(price_factor(self.product_type, key, value) for key, value in facts)
        noise = 0.88 + self.random_bits % 1000 / 4000
        return round(self.product_type.price * material_factor * size_factor * noise, 6)


@lru_cache(maxsize=16_384)
def price_factor(product_type: ProductType, key: str, value: str | None) -> float:
    """How many times as much a product costs with this value of a fact as with the middle one."""
    definition = product_type.facts.get(key)
    if definition is None or value not in definition.values:
        return 1
    values = list(dict.fromkeys(definition.values))
    steps_from_middle = values.index(value) - (len(values) - 1) / 2
    return float((1 + definition.step) ** steps_from_middle)


def draft_category_products(
    types: Sequence[ProductTypeWithShopName],
    option_counts: Mapping[str, int],
    collection_titles: tuple[str, ...],
    rng: Random,
    is_leak: LeakPredicate,
) -> list[ProductRandomChoices]:
    """One draft for each entry of `types`. `option_counts` says how many of them offer each option."""
    drafter = _CategoryProductDrafter(collection_titles, rng, is_leak)
    drafts = []
    # The latest original of each type and set of options. Each is copied at most once.
    originals: dict[tuple[str, ...], ProductRandomChoices] = {}
    for named_type, option_names in zip(types, assign_options(types, option_counts, rng), strict=True):
        group = (named_type.noun, *option_names)
        original = originals.pop(group, None)
        draft = None
        if original and rng.random() < NEAR_DUPLICATE_SHARE:
            draft = drafter.near_duplicate(original)
        if draft is None:
            draft = drafter.new_draft(named_type, option_names)
            originals[group] = draft
        drafts.append(draft)
    return drafts


@dataclass(frozen=True)
class _CategoryProductDrafter:
    """Makes the drafts of one category. Its titles may settle a material or a department."""

    collection_titles: tuple[str, ...]
    rng: Random
    is_leak: LeakPredicate

    def new_draft(self, named_type: ProductTypeWithShopName, option_names: list[str]) -> ProductRandomChoices:
        """A product of this type that offers these options."""
        product_type = named_type.product_type
        offered_materials = self._draw_materials(named_type, option_names)
        material = offered_materials[0] if offered_materials else None
        colours = _possible_colours(product_type, material, self.is_leak)

        facts = {}
        if material and MATERIAL not in option_names:
            facts[MATERIAL] = material.name
        has_natural_colour = any(offered.tone for offered in offered_materials)
        if product_type.colours and COLOUR not in option_names and not has_natural_colour:
            facts[COLOUR] = self.rng.choice(_named_by_noun(colours, named_type.noun))
        own_facts, unknown_keys = self._draw_own_facts(named_type, option_names)
        facts |= own_facts
        if product_type.sector in ("apparel", "footwear") and (department := gender_department(self.collection_titles)):
            facts["department"] = department

        options, fact_by_option = self._draw_options(product_type, option_names, offered_materials, colours)
        return ProductRandomChoices(
            noun=named_type.noun,
            product_type=product_type,
            material=material,
            facts=facts,
            unknown_keys=unknown_keys,
            options=options,
            fact_by_option=fact_by_option,
            random_bits=self.rng.getrandbits(60),
        )

    def near_duplicate(self, original: ProductRandomChoices) -> ProductRandomChoices | None:
        """A copy with another value for one fact that a title can show. None if no such fact has another value."""
        other_values = {}
        for key, values in self._values_of_title_facts(original).items():
            if others := [value for value in values if value != original.facts[key]]:
                other_values[key] = others
        if not other_values:
            return None
        key = self.rng.choice(list(other_values))
        value = self.rng.choice(other_values[key])
        material = materials()[value] if key == MATERIAL else original.material
        return replace(original, material=material, facts={**original.facts, key: value}, differs_in=key)

    def _draw_materials(self, named_type: ProductTypeWithShopName, option_names: list[str]) -> list[ProductMaterial]:
        """One material, or two if the shopper chooses it, the cheaper first. None if the type has none."""
        choices = _possible_materials(named_type, self.collection_titles, self.is_leak)
        if COLOUR in option_names:
            choices = [material for material in choices if not material.tone] or choices
        if not choices:
            return []
        first = self.rng.choice(choices)
        if MATERIAL in option_names and (others := [material for material in choices if material is not first]):
            second = self.rng.choice(others)
            return sorted([first, second], key=lambda material: material.price)
        return [first]

    def _draw_own_facts(
        self, named_type: ProductTypeWithShopName, option_names: list[str]
    ) -> tuple[dict[str, str], tuple[str, ...]]:
        """The facts that follow from no other and that no option replaces, and the keys of those left unknown."""
        replaced_keys = [fact_varied_by(named_type.product_type, option) for option in option_names]
        facts = {}
        unknown_keys = []
        for key, definition in named_type.product_type.facts.items():
            is_only_an_option = key == SIZE and not definition.step
            if definition.follows or key in replaced_keys or is_only_an_option:
                continue
            if definition.unknown and self.rng.random() < definition.unknown:
                unknown_keys.append(key)
            else:
                facts[key] = self.rng.choice(_possible_values(definition, named_type.noun, self.is_leak))
        return facts, tuple(unknown_keys)

    def _draw_options(
        self,
        product_type: ProductType,
        option_names: list[str],
        offered_materials: list[ProductMaterial],
        colours: tuple[str, ...],
    ) -> tuple[dict[str, OptionValues], dict[str, str]]:
        """The values of each option, and the fact that each replaces."""
        options: dict[str, OptionValues] = {}
        fact_by_option: dict[str, str] = {}
        for option in option_names:
            key = fact_varied_by(product_type, option)
            # Two options that replaced one fact could disagree about it, so the second gets generic values.
            is_taken = key in fact_by_option.values()
            if not is_taken:
                fact_by_option[option] = key
            if option == COLOUR:
                count = min(len(colours), self.rng.choice(_COLOUR_COUNTS))
                options[option] = dict.fromkeys(self.rng.sample(colours, count), 1)
            elif option == MATERIAL and len(offered_materials) > 1:
                lowest_price = offered_materials[0].price
                options[option] = {material.name: material.price / lowest_price for material in offered_materials}
            else:
                definition = common_options()["other"] if is_taken else option_definition(product_type, option)
                options[option] = draw_option_values(definition, option, self.rng)
        trim_to_max_variants(options)
        return options, fact_by_option

    def _values_of_title_facts(self, draft: ProductRandomChoices) -> dict[str, Sequence[str]]:
        """All the possible values of each fact in which a near-duplicate of this draft may differ."""
        product_type = draft.product_type
        # A book on another subject is another book.
        title_keys = () if product_type.sector == "books" else product_type.title_facts
        values: dict[str, Sequence[str]] = {}
        for key in draft.facts:
            if key in product_type.facts and (key == product_type.size or key in title_keys):
                values[key] = _possible_values(product_type.facts[key], draft.noun, self.is_leak)
        if COLOUR in draft.facts:
            colours = _possible_colours(product_type, draft.material, self.is_leak)
            values[COLOUR] = _named_by_noun(colours, draft.noun)
        if draft.material and MATERIAL in draft.facts:
            named_type = ProductTypeWithShopName(draft.noun, product_type)
            choices = _possible_materials(named_type, self.collection_titles, self.is_leak)
            # Between a dyed material and one with its own colour, the colour would have to change too.
            has_tone = bool(draft.material.tone)
            values[MATERIAL] = [material.name for material in choices if bool(material.tone) == has_tone]
        return values


@lru_cache(maxsize=4096)
def _possible_materials(
    named_type: ProductTypeWithShopName, collection_titles: tuple[str, ...], is_leak: LeakPredicate
) -> list[ProductMaterial]:
    type_materials = named_type.product_type.materials
    if not type_materials:
        return []
    names = (
        _materials_named_by_noun(named_type)
        or _materials_named_by_titles(type_materials, collection_titles)
        or without_leaks(type_materials, is_leak)
        or type_materials
    )
    return [materials()[name] for name in names]


def _materials_named_by_noun(named_type: ProductTypeWithShopName) -> list[str]:
    """A "linen shirt" is made of linen, even if linen is not among its type's materials."""
    type_materials = named_type.product_type.materials
    noun = named_type.noun.replace("wooden", "beech")
    if named_in_full := [name for name in type_materials if contains_phrase(noun, name)]:
        return named_in_full
    modifiers = singular_words(noun)[:-1]
    if named_in_part := [name for name in type_materials if set(singular_words(name)) & set(modifiers)]:
        return named_in_part
    return [name for name in materials() if contains_phrase(" ".join(modifiers), name)]


def _materials_named_by_titles(names: Sequence[str], collection_titles: tuple[str, ...]) -> list[str]:
    """A shirt that is filed under Linen is made of linen."""
    named = []
    for name in names:
        if any(contains_phrase(title, name) for title in collection_titles):
            named.append(name)
    return named


@lru_cache(maxsize=4096)
def _possible_colours(
    product_type: ProductType, material: ProductMaterial | None, is_leak: LeakPredicate
) -> tuple[str, ...]:
    names = product_type.colours or colour_palettes()["basic"]
    if material and material.tone:
        names = colour_palettes().get(material.finish, names)
    safe_names = without_leaks(names, is_leak)
    # A colour option needs at least two.
    return tuple(dict.fromkeys(safe_names if len(safe_names) > 1 else names))


@lru_cache(maxsize=16_384)
def _possible_values(definition: ProductAttributeDefinition, noun: str, is_leak: LeakPredicate) -> tuple[str, ...]:
    named = _named_by_noun(definition.values, noun)
    if named != definition.values:
        return named
    return tuple(without_leaks(definition.values, is_leak)) or definition.values


@lru_cache(maxsize=4096)
def _named_by_noun(values: tuple[str, ...], noun: str) -> tuple[str, ...]:
    """The values that the noun names, as "dark chocolate" names Dark. If it names none, all of them."""
    return tuple(value for value in values if contains_phrase(noun, value)) or values
