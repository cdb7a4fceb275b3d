"""Loads the product types, materials, colours and wording that the YAML files beside this module define.

`docs/how-to/add-product-types.md` describes the files.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from shoptwin.sitegen.presets.preset_files import PRESETS_FOLDER, read_bundled_yaml, split_on_pipes
from shoptwin.sitegen.presets.product_attribute_definitions import (
    ProductAttributeDefinition,
    parse_attribute_definition,
)

GENERAL_SECTOR = "general"


@dataclass(frozen=True, eq=False)
class ProductMaterial:
    """A material that products can be made of, from `materials.yaml`."""

    name: str
    finish: str
    """How it takes the light: cloth, matte, gloss, metal or wood."""
    price: float
    """The factor by which it changes a product's price."""
    weight: float
    """How heavy it is, relative to other materials."""
    tone: str | None
    """Its own colour; None if it is dyed, glazed or painted."""
    notes: tuple[str, ...]
    """Sentences about it, for descriptions."""
    facts: Mapping[str, str]
    """The facts that follow from it, such as care."""


@dataclass(frozen=True, eq=False)
class ProductType:
    """A kind of product, such as a frying pan: its facts, wording, shapes and relations."""

    noun: str
    sector: str
    """The name of its retail sector."""
    group: str
    broad: bool
    """Whether it stands for goods known only by their group or sector. Such a type is generated only if it is named."""
    synonyms: tuple[str, ...]
    hints: tuple[str, ...]
    """Words that suggest it in a description or a table of details: its own and its group's."""
    shapes: tuple[str, ...]
    price: float
    """A typical price, in US dollars."""
    grams: int | None
    """A typical weight, for its first material."""
    uses: tuple[str, ...]
    """Each completes "made for ..."."""
    materials: tuple[str, ...]
    material_facts: tuple[str, ...]
    """The facts that follow from the material, such as care."""
    colours: tuple[str, ...]
    packaging: tuple[str, ...]
    """Colours that only pictures show, for goods whose colour is no fact about them."""
    facts: Mapping[str, ProductAttributeDefinition]
    size: str
    """The fact that a `size` option varies. One named `size` that has no step is only ever an option."""
    title_facts: tuple[str, ...]
    """Facts whose value may stand before the noun in a title."""
    titles: tuple[str, ...]
    """Templates for titles. Empty if it uses the common ones."""
    phrases: tuple[str, ...]
    """Sentences for descriptions."""
    praise: tuple[str, ...]
    """Sentences for good reviews."""
    gripes: tuple[str, ...]
    """Complaints, for reviews."""
    department: str | None
    """The one department that sells it, such as "Women", if there is one."""
    looks: Mapping[str, tuple[str, ...]]
    """The shapes or packaging colours that go with a fact's value."""
    unit_price: bool
    """Whether its pages show a price per unit."""
    substitutes: tuple[str, ...]
    accessories: tuple[str, ...]
    bundle: tuple[str, ...]
    fits: Mapping[str, str]
    """The nouns of the types that fit it, each with the fact that must be equal in both products."""


@dataclass(frozen=True)
class RetailSector:
    """A line of business, such as kitchenware, with its product types. Each has one goods file."""

    name: str
    goods: str
    """What its shops sell, such as "household appliances"."""
    words: tuple[str, ...]
    """Collection titles that name the whole sector."""
    groups: Mapping[str, tuple[str, ...]]
    """Collection titles that name each group."""
    fallback: str | None
    """The noun of the type that stands for goods known only to be of this sector."""
    group_fallbacks: Mapping[str, str]
    """The same for each group that has one."""
    suffixes: tuple[str, ...]
    """Last words for a shop's name."""
    taglines: tuple[str, ...]
    origin: str
    """Completes "The shop began in 1998 ..."."""
    test: str
    """Completes "Every product is ..."."""
    product_types: tuple[ProductType, ...]


@cache
def retail_sectors() -> Mapping[str, RetailSector]:
    """Every sector by name. `general` stands in for goods that no other covers."""
    names = sorted(path.stem for path in (PRESETS_FOLDER / "goods").glob("*.yaml"))
    return {name: _parse_sector(name, read_bundled_yaml(f"goods/{name}")) for name in names}


@cache
def product_types_by_noun() -> Mapping[str, tuple[ProductType, ...]]:
    """All product types. A few nouns have a type in two sectors, and the general sector's is then left out."""
    types: dict[str, tuple[ProductType, ...]] = {}
    for name, sector in retail_sectors().items():
        if name != GENERAL_SECTOR:
            for product_type in sector.product_types:
                types[product_type.noun] = (*types.get(product_type.noun, ()), product_type)
    for product_type in retail_sectors()[GENERAL_SECTOR].product_types:
        types.setdefault(product_type.noun, (product_type,))
    return types


def product_type_named(noun: str, sector: str = "") -> ProductType:
    """The type with this noun. If two sectors have one, that of `sector`, or else the first."""
    types = product_types_by_noun()[noun]
    return next((product_type for product_type in types if product_type.sector == sector), types[0])


def general_product_type() -> ProductType:
    """The type of goods of which nothing is known."""
    general = retail_sectors()[GENERAL_SECTOR]
    return product_type_named(general.fallback) if general.fallback else general.product_types[0]


def compatible_types(product_type: ProductType, sold_types: Container[ProductType]) -> Mapping[str, str]:
    """The nouns of the types that fit this one, each with the fact that must be equal in both products.

    Either of the two types may declare the fit, but the other's declaration counts only if the shop sells that type.
    """
    fittings = {}
    for other in retail_sectors()[product_type.sector].product_types:
        if other in sold_types and product_type.noun in other.fits:
            fittings[other.noun] = other.fits[product_type.noun]
    fittings.update(product_type.fits)
    return fittings


@cache
def search_synonyms() -> list[tuple[str, ...]]:
    """Groups of words that a shop's search takes to mean the same."""
    return [split_on_pipes(line) for line in read_bundled_yaml("synonyms")]


@cache
def materials() -> Mapping[str, ProductMaterial]:
    """Every material by name. Each has the finish and the facts of its family, and may add facts of its own."""
    by_name = {}
    for family in read_bundled_yaml("materials"):
        for name, row in family["materials"].items():
            price, weight, tone, notes, *optional_facts = row
            facts = family.get("facts", {}) | dict(*optional_facts)
            by_name[name] = ProductMaterial(name, family["finish"], price, weight, tone, split_on_pipes(notes), facts)
    return by_name


@cache
def colour_swatches() -> Mapping[str, str]:
    """The `#rrggbb` of each colour, by its British name."""
    return dict(read_bundled_yaml("colours")["swatches"])


@cache
def colour_palettes() -> Mapping[str, tuple[str, ...]]:
    """Named lists of colours, which a product type can use in place of single ones."""
    return {name: split_on_pipes(text) for name, text in read_bundled_yaml("colours")["palettes"].items()}


@cache
def copy_phrases() -> Mapping[str, tuple[str, ...]]:
    """The word lists and sentence templates that all sectors share."""
    return {name: split_on_pipes(text) for name, text in read_bundled_yaml("wording").items()}


@cache
def common_options() -> Mapping[str, ProductAttributeDefinition]:
    """Values for an option that a spec asks for and a product type does not know."""
    return {name: parse_attribute_definition(text) for name, text in read_bundled_yaml("options").items()}


def _parse_sector(name: str, data: dict[str, Any]) -> RetailSector:
    types = []
    group_titles = {}
    group_fallbacks = {}
    for title, group in data["groups"].items():
        for noun, type_data in group["types"].items():
            types.append(_parse_product_type(noun, name, title, layers=[data.get("defaults", {}), group, type_data]))
        group_titles[title] = (title, *split_on_pipes(group.get("words", "")))
        if "fallback" in group:
            group_fallbacks[title] = group["fallback"]
    return RetailSector(
        name=name,
        goods=data["goods"],
        words=split_on_pipes(data["words"]),
        groups=group_titles,
        fallback=data.get("fallback"),
        group_fallbacks=group_fallbacks,
        suffixes=split_on_pipes(data["suffixes"]),
        taglines=split_on_pipes(data["taglines"]),
        origin=data["origin"],
        test=data["test"],
        product_types=tuple(types),
    )


def _parse_product_type(noun: str, sector: str, group: str, layers: list[dict[str, Any]]) -> ProductType:
    """`layers` are the file's defaults, the group and the type. Later ones override, but facts and hints add up."""
    data: dict[str, Any] = {}
    facts: dict[str, Any] = {}
    hints: list[str] = []
    for layer in layers:
        data.update(layer)
        facts.update(layer.get("facts", {}))
        hints += split_on_pipes(layer.get("hints") or "")

    def items(key: str) -> tuple[str, ...]:
        return split_on_pipes(data.get(key) or "")

    return ProductType(
        noun=noun,
        sector=sector,
        group=group,
        broad=bool(data.get("broad")),
        synonyms=items("also"),
        hints=tuple(hints),
        shapes=items("shape"),
        price=data["price"],
        grams=data.get("grams"),
        uses=items("use"),
        materials=items("materials"),
        material_facts=items("material_facts"),
        colours=_expand_palettes(items("colours")),
        packaging=_expand_palettes(items("packaging")),
        facts={key: parse_attribute_definition(text) for key, text in facts.items() if text},
        size=data.get("size", "size"),
        title_facts=items("titled"),
        titles=items("titles"),
        phrases=items("phrases"),
        praise=items("praise"),
        gripes=items("gripes"),
        department=data.get("department"),
        looks={str(value): split_on_pipes(names) for value, names in (data.get("looks") or {}).items()},
        unit_price=bool(data.get("unit_price")),
        substitutes=items("substitutes"),
        accessories=items("accessories"),
        bundle=items("bundle"),
        fits=data.get("fits") or {},
    )


def _expand_palettes(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, with each palette's replaced by its colours."""
    colours: list[str] = []
    for name in names:
        colours += colour_palettes().get(name, (name,))
    return tuple(colours)
