"""Facts make sense together, and the words and relations follow from them."""

import re
from collections import Counter, defaultdict
from decimal import Decimal
from functools import cache

import pytest

from shoptwin.sandboxes.catalog.product_fact_parsing import AmountWithUnit, parse_fact_value
from shoptwin.sitegen.catalog_generation.english_dialect import english_dialect_for
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.sitegen.presets.product_type_presets import compatible_types, retail_sectors
from tests.sitegen.invented import invent, spec_of


@cache
def preset_products(preset):
    """A preset's products. They are generated once, so no test may change them."""
    return invent(preset_spec(preset), 3).products


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("diameter", "9.5 in", AmountWithUnit(Decimal("9.5"), "in")),
        ("rating", "10,000 mm", AmountWithUnit(10_000, "mm")),
        ("volume", "16.9 fl oz", AmountWithUnit(Decimal("16.9"), "fl oz")),
        ("pockets", "4", AmountWithUnit(4, "")),
        ("organic", "No", False),
        ("allergens", "Gluten, Tree nuts", {"gluten", "tree nuts"}),
        ("allergens", "None", set()),
        ("age", "2 to 4", "2 to 4"),
    ],
)
def test_a_fact_is_read_as_what_it_is(key, text, value):
    assert parse_fact_value(key, text) == value


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("30 cm", "12 in"),
        ("120 × 80 cm", "47 × 31 in"),
        ("500 g", "17.6 oz"),
        ("150 kg", "330 lb"),
        ("Machine wash at 30 °C", "Machine wash at 85 °F"),
        ("-5 °C", "25 °F"),
        ("180 g/m²", "180 g/m²"),
        ("Grey aluminium", "Gray aluminum"),
        ("Greyhound", "Greyhound"),
    ],
)
def test_the_united_states_get_their_own_spelling_and_units(british, american):
    assert english_dialect_for("en_US").fact_value(british) == american
    assert english_dialect_for("de_DE").fact_value(british) == british


def test_a_larger_skillet_is_heavier_and_dearer():
    pans = invent(spec_of("cast iron skillet", products=150), 1).products

    def grams(pan):
        weight = pan.fact("weight")
        return weight.amount * (1000 if weight.unit == "kg" else 1)

    sizes = sorted({pan.fact("diameter").amount for pan in pans})
    small = [pan for pan in pans if pan.fact("diameter").amount == sizes[0]]
    large = [pan for pan in pans if pan.fact("diameter").amount == sizes[-1]]
    assert max(map(grams, small)) < min(map(grams, large))
    small_prices = sorted(pan.lead_variant.price for pan in small)
    large_prices = sorted(pan.lead_variant.price for pan in large)
    upper_quartile_of_small = small_prices[len(small) * 3 // 4]
    lower_quartile_of_large = large_prices[len(large) // 4]
    assert upper_quartile_of_small < lower_quartile_of_large


def test_unknown_is_not_false():
    products = preset_products("kitchen")
    sometimes_unknown = defaultdict(set)
    for product in products:
        for key in product.unknown:
            assert product.fact(key) is None
            sometimes_unknown[product.type].add(key)
    assert sometimes_unknown

    values_of_those_facts = []
    for product in products:
        values_of_those_facts += [product.fact(key) for key in sometimes_unknown[product.type]]
    assert any(value is False for value in values_of_those_facts)


def test_some_facts_are_only_in_the_description_the_reviews_or_a_chart():
    products = preset_products("apparel")
    places = Counter()
    for product in products:
        places.update(product.unlisted.values())
    assert places["description"] > 10
    assert places["reviews"] > 10
    shirt = next(product for product in products if product.type == "shirt")
    chests = [shirt.fact("to fit chest", variant).amount for variant in shirt.variants[: len(shirt.options["size"])]]
    assert "to fit chest" not in shirt.attributes
    assert chests == sorted(set(chests))


@pytest.mark.parametrize("preset", preset_names())
def test_a_measure_that_the_table_leaves_out_is_in_its_one_place(preset):
    checked = 0
    for product in preset_products(preset):
        reviews = " ".join(review.body for review in product.reviews)
        prose = {"description": product.description, "reviews": reviews}
        for key, place in product.unlisted.items():
            text = product.attributes[key]
            assert key not in product.details
            assert prose[place]
            if re.fullmatch(r"[\d.]+ \w+", text) and list(product.attributes.values()).count(text) == 1:
                places_with_text = [where for where, words in prose.items() if re.search(rf"(?<![\d.]){text}\b", words)]
                assert places_with_text in ([place], []), (product.title, key)
            checked += 1
    assert checked > 10


def related_pairs(products):
    """Each product, with the name of each of its relations and each product that it has in that relation."""
    for product in products:
        for relation, numbers in product.related.items():
            for number in numbers:
                yield product, relation, products[number - 1]


def values_in_variants(product, key):
    """All the known values that a fact has in the product's variants."""
    return {product.fact(key, variant) for variant in product.variants} - {None}


@pytest.mark.parametrize("preset", preset_names())
def test_each_preset_has_every_relation_and_what_fits_shares_the_fact(preset):
    products = preset_products(preset)
    types = {product_type.noun: product_type for product_type in retail_sectors()[preset].product_types}
    sold_types = {types[product.type] for product in products if product.type in types}
    fittings = {product_type.noun: compatible_types(product_type, sold_types) for product_type in sold_types}
    dialect = english_dialect_for(preset_spec(preset).market.locale)
    relations = set()
    fitting_pairs = 0
    for product, relation, other in related_pairs(products):
        relations.add(relation)
        assert other is not product
        assert other.in_stock
        key = fittings.get(product.type, {}).get(other.type)
        if key and relation != "substitutes":
            key = dialect.respell(key)
            assert values_in_variants(product, key) & values_in_variants(other, key), (product.title, other.title)
            fitting_pairs += 1
    assert relations == {"substitutes", "accessories", "fits", "bundle"}
    assert fitting_pairs


def test_groceries_have_unit_prices_and_diets_that_agree_with_their_allergens():
    products = preset_products("grocery")
    assert sum(bool(product.lead_variant.contents) for product in products) > 0.9 * len(products)
    packs = 0
    for product in products:
        for variant in product.variants:
            allergens = product.fact("allergens", variant) or set()
            diet = product.fact("diet", variant) or set()
            if "vegan" in diet:
                assert not allergens & {"milk", "egg", "eggs", "fish"}, product.title
            if "gluten-free" in diet:
                assert "gluten" not in allergens, product.title
            weight = product.attributes.get("net weight", "")
            pack = product.attributes.get("pack size", "")
            if weight.endswith(" g") and pack.startswith("Pack of"):
                grams = int(weight[:-2]) * int(pack.split()[-1])
                grams_per_unit = {"kg": 1000, "100 g": 100}[variant.contents[1]]
                assert variant.unit_price == pytest.approx(variant.price * grams_per_unit / grams, abs=0.51)
                packs += 1
    assert packs


def test_furniture_has_dimensions_and_tall_pieces_say_whether_to_anchor_them():
    bookcases = [product for product in preset_products("furniture") if product.type == "bookcase"]
    assert bookcases
    for bookcase in bookcases:
        keys = {*bookcase.attributes, *bookcase.unknown}
        for chart in bookcase.charts.values():
            keys.update(*chart.values())
        assert {"depth", "height", "load limit", "wall anchoring"} <= keys


@pytest.mark.parametrize("preset", preset_names())
def test_no_opening_is_shared_by_a_tenth_of_the_descriptions(preset):
    openings = Counter(" ".join(product.description.split()[:3]) for product in preset_products(preset))
    assert max(openings.values()) < 0.1 * openings.total()
