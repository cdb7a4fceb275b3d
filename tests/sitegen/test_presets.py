"""The presets' data files agree with each other and with the shapes."""

import re
from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from shoptwin.core.colours import contrast_ratio
from shoptwin.core.errors import InputError
from shoptwin.sandboxes.picture_drawing import drawing_shape_parser
from shoptwin.sandboxes.picture_drawing.drawing_shape_parser import load_shape, load_shape_sources
from shoptwin.sandboxes.picture_drawing.product_picture_shading import SHADINGS
from shoptwin.sitegen.catalog_generation.product_collection_plan import plan_collections
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeMatcher
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.sitegen.presets.product_type_presets import colour_palettes, colour_swatches, materials, retail_sectors
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Features, Market, Spec
from tests.sitegen.invented import all_copy, invent

NAMES = "apparel beauty books electronics footwear furniture grocery hardware kitchen outdoor pets toys"


def all_product_types():
    """The types of every sector. A noun that two sectors have comes twice."""
    return list(chain.from_iterable(sector.product_types for sector in retail_sectors().values()))


def test_the_presets_are_listed_and_an_unknown_one_is_refused():
    assert " ".join(preset_names()) == NAMES
    with pytest.raises(InputError, match="apparel, beauty"):
        preset_spec("../wording")


@pytest.mark.parametrize("name", NAMES.split())
def test_a_preset_is_a_readable_shop_of_its_own_sector(name):
    spec = preset_spec(name)
    assert 180 <= spec.catalog.products <= 220
    assert contrast_ratio(spec.design.text, spec.design.background) >= 4.5
    assert contrast_ratio(spec.design.accent, spec.design.background) >= 4.5
    collections = plan_collections(spec.catalog)
    matcher = ProductTypeMatcher(collections)
    assert matcher.sector.name == name
    for collection in collections:
        if collection.count:
            assert all(named_type.product_type.shapes for named_type in matcher.types_for(collection))


def test_types_name_only_shapes_materials_and_colours_that_exist():
    colours = set(colour_swatches())
    shapes = set(load_shape_sources())
    for palette in colour_palettes().values():
        assert set(palette) <= colours
    for product_type in all_product_types():
        noun = product_type.noun
        assert product_type.shapes, noun
        assert set(product_type.shapes) <= shapes, noun
        assert set(product_type.materials) <= set(materials()), noun
        assert {*product_type.colours, *product_type.packaging} <= colours, noun
        assert product_type.uses, noun
        assert product_type.phrases, noun
        assert product_type.praise, noun
        assert product_type.gripes, noun
        for definition in product_type.facts.values():
            assert not any(value[0].islower() for value in definition.values), noun


@pytest.mark.parametrize("name", retail_sectors())
def test_every_file_and_group_falls_back_on_a_type_of_that_file(name):
    sector = retail_sectors()[name]
    nouns = {product_type.noun for product_type in sector.product_types}
    assert sector.fallback in nouns
    for group in sector.groups:
        assert sector.group_fallbacks.get(group) in nouns, group


def test_a_noun_names_one_type():
    uses = Counter(product_type.noun for product_type in all_product_types())
    sold_by_two_sectors = {"coffee filters", "mug", "tote bag", "watch strap", "water bottle"}
    assert {noun for noun, count in uses.items() if count > 1} == sold_by_two_sectors


def test_no_shape_file_redefines_the_shape_of_another():
    files = (Path(drawing_shape_parser.__file__).parent / "shapes").glob("*.yaml")
    names = []
    for path in files:
        names += re.findall(r"^(\w+):", path.read_text("utf-8"), re.MULTILINE)
    assert sorted(names) == sorted(load_shape_sources())


def test_every_shape_has_parts_that_can_be_lit():
    for name in load_shape_sources():
        shadings = {part.shading for part in load_shape(name).parts}
        assert shadings, name
        assert shadings <= {*SHADINGS, "soft"}, name


@pytest.mark.parametrize("name", retail_sectors())
def test_every_type_makes_products_in_its_own_shape(name):
    shapes = {}
    for product_type in all_product_types():
        shapes.setdefault(product_type.noun, set()).update(product_type.shapes, *product_type.looks.values())
    stand_in_for_unknown_goods = retail_sectors()["general"].product_types[0]
    nouns = [kind.noun for kind in retail_sectors()[name].product_types if kind is not stand_in_for_unknown_goods]
    collections = [CollectionSpec(title=f"Aisle {n}", products=2, types=[noun]) for n, noun in enumerate(nouns)]
    catalog = CatalogSpec(products=2 * len(nouns), collections=collections)
    spec = Spec(market=Market(locale="en_GB"), features=Features(reviews=True), catalog=catalog)
    products = invent(spec, 1).products
    assert {product.type for product in products} == set(nouns)
    for product in products:
        assert not re.search(r"[{}|]", all_copy(product)), product.type
        assert product.look.item.shape in shapes[product.type], product.type


@pytest.mark.slow
def test_one_seed_always_gives_the_same_picture_paths(preset):
    assert preset("books").identity.banner == "banners/82f994ec251cbd66.jpg"
