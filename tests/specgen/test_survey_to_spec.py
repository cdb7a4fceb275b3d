"""Making an anonymous spec from one survey, and merging those of several."""

import json
from dataclasses import replace
from decimal import Decimal
from itertools import permutations
from random import Random
from string import ascii_lowercase

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from shoptwin.explorer.survey.store_survey_folder import write_survey
from shoptwin.explorer.survey.store_survey_records import SURVEYED_FEATURES, SURVEYED_LAYOUT_FIELDS, SurveyedPolicies
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sitegen.catalog_generation.product_collection_plan import plan_collections
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeMatcher
from shoptwin.sitegen.presets.product_type_presets import general_product_type, product_types_by_noun
from shoptwin.specgen.dictionary_words import is_ordinary_word
from shoptwin.specgen.shop_design_manual import render_design_manual
from shoptwin.specgen.shop_spec_file import spec_to_yaml
from shoptwin.specgen.shop_spec_model import Features, Layout
from shoptwin.specgen.storefront_feature_folders import feature_folders
from shoptwin.specgen.survey_to_spec.shop_spec_builder import UNSURVEYED_FIELDS
from shoptwin.specgen.survey_to_spec.store_policy_anonymizer import anonymize_policies
from tests.specgen.surveys import OUTFITTER, make_survey

pytestmark = pytest.mark.slow


GERMAN = make_survey(
    {"Messer & Bretter": ["Zorvalo Kochmesser", "Samsung Kochmesser"], "Tents": ["Tent", "Kelvarn Tent"]},
    language="de",
    currency="EUR",
    features=("cart_drawer", "sort", "reviews"),
    layout={"cart_type": "drawer", "columns": 5, "page_size": 40, "sort_orders": ["price_asc"]},
)
YEN = make_survey({"Cups": ["Tea Cup"]}, language="ja", currency="JPY", scale=150, layout={"columns": 5})


def spec_of(*surveys):
    """The merged spec of these surveys."""
    return StoreAnonymizer(surveys).distil().spec


@pytest.fixture(scope="module")
def outfitter_spec():
    """The spec of `OUTFITTER`, made once."""
    return spec_of(OUTFITTER)


@pytest.fixture(scope="module")
def german_spec():
    """The spec of `GERMAN`, made once."""
    return spec_of(GERMAN)


def test_the_explorer_and_the_spec_know_the_same_capabilities(outfitter_spec):
    known_to_explorer = {
        *SURVEYED_FEATURES,
        *SURVEYED_LAYOUT_FIELDS,
        *UNSURVEYED_FIELDS,
        "menu_entries",
        "after_adding",
    }
    # The explorer need not look for a feature that has a folder.
    in_folders = {feature.name for feature in feature_folders()}
    assert known_to_explorer | in_folders == {*Features.model_fields, *Layout.model_fields}
    assert all(outfitter_spec.origins[name] == "default" for name in UNSURVEYED_FIELDS)


def test_only_our_own_words_get_in(outfitter_spec):
    collections = outfitter_spec.catalog.collections
    assert [(collection.title, collection.types, collection.options) for collection in collections] == [
        ("Tents", ("tent",), {"colour": 0.33}),
        ("Socks & Gloves", ("socks", "gloves"), {"colour": 0.33}),
        ("Mugs", ("mug",), {"colour": 0.5}),
        ("Assorted Goods", (general_product_type().noun,), {}),
    ]


def test_a_product_line_is_no_type():
    store = make_survey({"Laptops": ["Acme Zed Pro", "Acme Vix Pro", "Acme Comet Slate 10"]}, scale=40)
    assert spec_of(store).catalog.collections[0].types == ("laptop",)


def test_a_product_whose_whole_title_is_a_type_keeps_that_type():
    store = make_survey({"Outerwear": ["Rain Jacket"], "Hoodies": ["Hoodie"]})
    assert [collection.types for collection in spec_of(store).catalog.collections] == [("rain jacket",), ("hoodie",)]


@pytest.mark.parametrize(
    ("title", "products", "expected"),
    [
        ("Fox", ["Ranger Glove", "Defend Glove"], "Gloves"),
        ("Apple", ["Zed Laptop", "Vix Laptop"], "Laptops"),
        ("Apple Laptops", ["Zed Laptop", "Vix Laptop"], "Laptops"),
        ("Welcome to Zorbel Pantry", ["Wild Honey", "Plum Jam"], "Honey & Jam"),
        ("Polo", ["Zed Blouse"], "Blouses"),
        ("Quarn", ["Zed Skis"], "Skis"),
        ("Quarn for Women", ["Zed Jeans"], "Women's Jeans"),
        ("Summer Dresses & Skirts", ["Zed Dress", "Vix Skirt"], "Summer Dresses & Skirts"),
        ("GIFTS FOR HIM", ["Zed Wallet"], "Gifts for Him"),
        ("Skillets", ["Zed Skillet"], "Skillets"),
    ],
)
def test_a_title_is_kept_only_if_it_is_wholly_ours_and_true(title, products, expected):
    assert spec_of(make_survey({title: products})).catalog.collections[0].title == expected


@pytest.mark.parametrize(
    ("title", "products", "expected"),
    [
        ("Damen", ["Sommerkleid Lena"], "Women"),
        ("Herrenjacken", ["Jacke Alpin"], "Men's Jackets"),
        ("Robes et jupes", ["Robe longue en lin", "Jupe courte"], "Dresses & Skirts"),
        ("Lo mejor de Quarn", ["Camiseta de algodón", "Camiseta Vix"], "T-Shirts"),
    ],
)
def test_a_foreign_title_gets_an_english_one(title, products, expected):
    assert spec_of(make_survey({title: products})).catalog.collections[0].title == expected


def test_siblings_that_hold_the_same_goods_get_different_titles_without_numbers():
    makers = {}
    for number in range(60):
        letters = ascii_lowercase[number // 26] + ascii_lowercase[number % 26]
        makers[f"Quarn{letters}"] = [f"Zed {number} Laptop"]
    titles = [
        collection.title
        for collection in spec_of(make_survey(makers | {"Laptops": ["Vix Laptop"]})).catalog.collections
    ]
    assert len(set(titles)) == 61
    assert titles[-1] == "Laptops"
    assert not any(map(str.isdigit, "".join(titles)))


def test_a_collection_whose_products_were_not_read_goes_by_its_title():
    store = make_survey({"Mugs": ["Tall Mug"], "Tents": ["Zed"], "Fox": ["Vix"]})
    unread = spec_of(replace(store, products=store.products[:1])).catalog.collections[1:]
    assert [(collection.title, collection.types) for collection in unread] == [
        ("Tents", ("tent",)),
        ("Assorted Goods", ()),
    ]


def test_a_title_of_ours_that_is_a_brand_of_the_store_is_not_used():
    store = make_survey({"Summer Garden": ["Zed Spade"]}, brands=("Summer Garden",))
    assert spec_of(store).catalog.collections[0].title == "Spades"


WORDS = st.sampled_from(
    [
        "Fox",
        "Apple",
        "Zed",
        "Pro",
        "Quarn",
        "Comet",
        "Slate",
        "for",
        "with",
        "&",
        "-",
        "Laptop",
        "Case",
        "Boots",
        "Hose",
        "Mint",
        "10",
        "Kleid",
    ]
)
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.dictionaries(NAMES, st.lists(NAMES, min_size=1, max_size=3), min_size=1, max_size=4))
def test_a_spec_names_only_listed_types_and_each_is_built_as_itself(goods):
    catalog = spec_of(make_survey(goods)).catalog
    nodes = plan_collections(catalog)
    matcher = ProductTypeMatcher(nodes)
    for node in nodes:
        assert node.spec.types
        assert tuple(item.product_type.noun for item in matcher.types_for(node)) == node.spec.types
        assert set(node.spec.types) <= set(product_types_by_noun())
        assert not {"Fox", "Zed", "Quarn", "Comet"} & set(node.spec.title.split())


def test_the_goods_that_were_not_recognised_are_counted(cli, tmp_path):
    (tmp_path / "survey").mkdir()
    write_survey(tmp_path / "survey", OUTFITTER)
    assert "1 of the 9 products was not recognised" in cli("spec", tmp_path / "survey", "-o", tmp_path / "a.yaml").out
    output = cli("spec", tmp_path / "survey", "-o", tmp_path / "b.yaml", "--json").out
    assert json.loads(output)["unrecognised"] == 1


@pytest.mark.parametrize(
    ("word", "language", "ordinary"),
    [
        ("Hoodies", "en", True),
        ("jewellery", "en", True),
        ("thinkpad", "en", False),
        ("Adidas", "en", False),
        ("Patagonia", "en", False),
        ("Messer", "de", True),
        ("Samsung", "de", False),
        ("chaussures", "fr", True),
        ("椅子", "ja", True),
    ],
)
def test_names_are_not_ordinary_in_any_language(word, language, ordinary):
    assert is_ordinary_word(word, language) is ordinary


def test_structure_and_statistics_carry_over(outfitter_spec, german_spec):
    spec = outfitter_spec
    prices = spec.catalog.collections[0].prices
    assert prices.min == Decimal("20.95")
    assert prices.median == Decimal("30.95")
    assert prices.max == Decimal("40.95")
    assert spec.market.locale == "en_GB"
    assert spec.catalog.products == 9
    assert spec.catalog.price_endings == {"95": 1}
    assert spec.features.search is True
    assert spec.features.filters is False
    assert spec.layout.columns == 3
    assert spec.design.gap_px == 64
    assert german_spec.market.locale == "de_DE"
    assert german_spec.catalog.collections[0].title == "Chef's Knives"


amounts = st.none() | st.decimals(0, 5000, places=2)
days = st.none() | st.integers(1, 999)


@given(amounts, amounts, amounts, amounts, days, days, days, st.sampled_from(["USD", "JPY"]), st.integers())
def test_policies_keep_their_shape_and_none_of_their_numbers(
    fee, free, express, return_fee, min_days, window, refund, currency, seed
):
    facts = SurveyedPolicies(
        shipping_fee=fee, free_over=free, express_fee=express, return_fee=return_fee,
        min_days=min_days, max_days=min_days + 2 if min_days else None, return_days=window, refund_days=refund,
    )  # fmt: skip
    policies = anonymize_policies(facts, Decimal(4000), currency, Random(seed))
    shipping = policies.shipping
    returns = policies.returns
    assert bool(shipping.free_over) == bool(free)
    assert bool(returns.fee) == bool(return_fee)
    assert bool(shipping.fee) == (fee != 0)
    assert shipping.min_days < shipping.max_days
    store_numbers = {value for _, value in facts}
    for policy in (shipping, returns):
        numbers = {value for name, value in policy if value and name in policy.model_fields_set}
        assert not numbers & store_numbers


def test_a_merge_is_coherent_and_the_same_in_any_order():
    specs = [spec_of(*order) for order in permutations([YEN, GERMAN, OUTFITTER])]
    assert len(set(map(spec_to_yaml, specs))) == 1
    spec = specs[0]
    assert spec.features.search is True
    assert spec.features.cart_drawer is True
    assert spec.layout.cart_type == "drawer"
    assert spec.layout.columns == 5
    assert spec.layout.page_size == 12
    assert spec.layout.sort_orders[:3] == ("featured", "newest", "price_asc")
    assert spec.market.currency == "GBP"
    assert spec.catalog.products == 14
    by_title = {collection.title: collection for collection in spec.catalog.collections}
    assert by_title["Tents"].products == 5
    assert by_title["Cups"].prices.median == Decimal("31.43")
    assert {name: spec.origins[name] for name in ("search", "cart_type", "columns", "collection Tents")} == {
        "search": "seed 1",
        "cart_type": "seed 2",
        "columns": "seed 2, seed 3",
        "collection Tents": "seed 1, seed 2",
    }


def test_the_manual_says_in_prose_what_the_spec_holds(german_spec):
    text = render_design_manual(german_spec)
    assert "It opens over the page, as a drawer, on adding." in text
    assert "Shoppers can sort by rising price." in text
    assert "- **Tents**: 2 products, such as tent, from 20,95\xa0€ to 30,95\xa0€" in text
    assert "Search" not in text


def test_the_json_schema_accepts_a_spec_and_refuses_a_mistake(cli, outfitter_spec):
    schema = json.loads(cli("schema").out)
    spec = YAML(typ="safe").load(spec_to_yaml(outfitter_spec))
    jsonschema.validate(spec, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(spec | {"layout": {"menu": "huge"}}, schema)
