"""Tests that products get the right type, or a true broader one. A product is written as `collection > title`."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import product_types
from shoptwin.sitegen.catalog_generation.english_text import plural
from shoptwin.sitegen.classifier import ProductClassifierInput, classify_products
from shoptwin.sitegen.classifier.collection_naming import standard_option_name
from shoptwin.sitegen.classifier.product_name_translation import translation_dictionaries
from shoptwin.sitegen.classifier.title_tokenizer import word_lists
from shoptwin.sitegen.presets.product_type_presets import product_types_by_noun, retail_sectors


def product(line, price=None, **fields):
    """The classifier's input for a line such as "Men > Shirts > Twill Oxford"."""
    *path, title = line.split(" > ")
    paths = (tuple(path),) if path else ()
    return ProductClassifierInput(title, paths=paths, price=price, **fields)


def nouns(*products, currency="USD"):
    """The noun of each product's type, when they are classified as one shop."""
    return [classification.product_type.noun for classification in classify_products(products, currency)]


def test_a_named_type_that_its_price_rules_out_is_passed_over():
    assert nouns(product("& Case > Laptop", 10)) == ["computer"]


@pytest.mark.parametrize(
    ("line", "price", "expected"),
    [
        # Titles that hold no common noun, or one by chance.
        ("Laptops > Acme Zed Pro", 1999, "laptop"),
        ("Laptops > Quarn > Vix 14", 999, "laptop"),
        ("Laptops > Quarns > Orbit Book", 1200, "computer"),
        ("DVD Movies > Thriller > The Garden Hose", 15, "film"),
        ("Books > Cooking > The Perfect Cake", 20, "cookbook"),
        ("Snowboard Boots > Mint", 180, "snowboard boots"),
        ("Music > Rubber Boots", 15, "album"),
        ("Watches > Tank Solo", 400, "watch"),
        ("Cameras > Compact Z5", 500, "camera"),
        # Nouns with several meanings.
        ("Notebooks > Quarn Dotted", 12, "notebook"),
        ("Notebooks > Quarn 15", 1500, "laptop"),
        ("Fish > Glass Tank 60 L", 120, "aquarium"),
        ("Shoes > Suede Pump", 120, "block heel"),
        ("Skiing > Zed Bindings", 200, "ski bindings"),
        ("Snowboarding > Boots > Zed", 200, "snowboard boots"),
        ("Tops > Tori Tank", 25, "tank top"),
        ("Cats > Toys > Felt Mouse", 5, "cat toy"),
        ("Dogs > Beds > Cloud Nine", 80, "pet bed"),
        ("Tables > Coffee > Oslo", 300, "coffee table"),
        ("Men > Shirts > Twill Oxford", 80, "shirt"),
        ("Music > Guitars > Zed Electric Guitar", 600, "electric guitar"),
        ("Technical > Zed Rain Jacket", 200, "rain jacket"),
        ("Decor > Vanilla Candle", 20, "candle"),
        # Accessories.
        ("Accessories > Case for phone", 20, "phone case"),
        ("Cameras > Leather Carry Case", 40, "camera bag"),
        ("Boots > Wool Socks", 12, "socks"),
        ("Hoodie with Headphones Print", 50, "hoodie"),
        # Colours and brands that are also goods.
        ("Sale > T-Shirt Olive", 20, "t-shirt"),
        ("Apple Zed Laptop", 1200, "laptop"),
        ("Dark Chocolate", 4, "chocolate"),
        # Only the group or the sector is known.
        ("Winter Sports > Zed 5", 200, "winter sports gear"),
        ("Skiing > Zed 5", 200, "winter sports gear"),
        ("Clothing > The Quarn", 60, "garment"),
        ("Boots > The Quarn", 160, "boot"),
        ("Laptops & Tablets > Zed", 600, "computer"),
        ("Hardware > Door Push Plates > Zed", 12, "hardware item"),
        # Other languages.
        ("Küche > Zorvalo Kochmesser 20 cm", 60, "chef's knife"),
        ("Damen > Hosen > Lena", 80, "trousers"),
        ("Hundebett Flausch", 60, "pet bed"),
        ("Coque pour téléphone", 15, "phone case"),
        ("Lampe de table en laiton", 90, "table lamp"),
        ("Camiseta de algodón", 20, "t-shirt"),
        ("Scarponi da sci", 300, "ski boots"),
        ("Cykelhjälm Urban", 60, "bike helmet"),
        ("Garden Hose", 30, "garden hose"),
    ],
)
def test_a_product_by_itself(line, price, expected):
    assert nouns(product(line, price)) == [expected]


def test_titles_that_seldom_fit_their_collection_are_only_names():
    scents = ("Lavender Tea", "Sea Breeze", "Old Books", "Quarn", "Apple Cake", "Zed")
    candles = [product(f"Candles > {scent}", 20) for scent in scents]
    assert set(nouns(*candles)) == {"candle"}


def test_a_description_decides_where_nothing_else_does():
    described = product("Featured > Zed Pro", 90, description="This backpack has room for a laptop and a bottle.")
    assert nouns(described) == ["backpack"]


def test_a_paragraph_that_unlike_products_share_is_no_evidence():
    advert = "Our skis are the best in town."
    shop = [product(f"{collection} > Zed", description=advert) for collection in ("Mugs", "Jeans", "Quarn")]
    assert nouns(*shop) == ["mug", "jeans", "item"]


def test_details_show_that_a_title_is_a_subject():
    book = product("The Small Sofa", 15, details={"ISBN": "978", "Publisher": "Quarn"})
    assert nouns(book) == ["book"]


def test_words_of_a_description_that_films_share_do_not_make_a_film():
    assert nouns(product("Zed Skillet", 40, description="Season the cast iron before use.")) == ["frying pan"]


def test_a_declared_type_outweighs_a_title_that_is_a_noun_by_chance():
    assert nouns(product("Hammer", 400, declared_type="Snowboards")) == ["snowboard"]


def test_the_brand_is_not_read_as_goods():
    [classification] = classify_products([product("Orange > Orange Zed", brand="Orange")])
    assert not classification.recognised


def test_the_rest_of_the_shop_decides_between_meanings():
    helmet = product("Helmets > Wren", 100)
    skis = [product(f"Skis > Zed {number}", 600) for number in range(4)]
    bikes = [product(f"Bicycles > Zed {number}", 600) for number in range(4)]
    assert nouns(helmet, *skis)[0] == "snow helmet"
    assert nouns(helmet, *bikes)[0] == "bike helmet"


def test_a_product_is_like_its_neighbours_if_its_price_allows():
    mugs = [product(f"Quarn > {name} Mug", 15) for name in ("Tall", "Wide", "Plain")]
    cheap, *_ = classify_products([product("Quarn > Zed", 15), *mugs], "USD")
    expensive, *_ = classify_products([product("Quarn > Zed", 2000), *mugs], "USD")
    assert cheap.product_type.noun == "mug"
    assert cheap.recognised is True
    assert expensive.product_type.broad


def test_goods_that_nothing_names_are_not_recognised_and_get_no_sectors_facts():
    mixed_goods = [product("Mug", 10), product("Jeans", 80), product("Novel", 9)]
    classification, *_ = classify_products([product("Zed", 2000), *mixed_goods])
    assert classification.product_type.noun == "item"
    assert classification.recognised is False


def test_every_types_own_noun_as_title_and_collection_is_that_type():
    misclassified = {}
    for noun, product_types_with_noun in product_types_by_noun().items():
        if product_types_with_noun[0].broad:
            continue
        [result] = nouns(product(f"{plural(noun)} > Quarn {noun}"))
        if result != noun:
            misclassified[noun] = result
    assert misclassified == {}


def test_the_word_lists_name_only_sectors_that_exist():
    lists = word_lists()
    named_sectors = lists.media_trades.union(lists.imitations, lists.universal_trades, *lists.related_trades)
    assert named_sectors <= set(retail_sectors())


def test_every_language_has_hundreds_of_names():
    assert min(len(language.entries) for language in translation_dictionaries().values()) > 300


@pytest.mark.parametrize(
    ("name", "expected"), [("Quarn Flavor", "flavor"), ("Länge", "length"), ("Fox Signature", "style"), ("", "style")]
)
def test_an_option_gets_one_of_our_names(name, expected):
    assert standard_option_name(name) == expected


WORDS = st.sampled_from(["Zed", "for", "&", "-", "case", "Boots", "Dog", "de", "Hose", "mit", "(", "é", "1", '"', ">"])
TEXTS = st.text(max_size=20) | st.lists(WORDS, max_size=6).map(" ".join)
PATHS = st.lists(st.lists(TEXTS, max_size=3).map(tuple), max_size=2).map(tuple)
PRICES = st.none() | st.floats(0, 1e9)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.builds(ProductClassifierInput, TEXTS, PATHS, TEXTS, TEXTS, TEXTS, price=PRICES), max_size=4))
def test_any_text_gets_a_listed_type_and_the_same_one_again(products):
    first_result = nouns(*products)
    assert len(first_result) == len(products)
    assert set(first_result) <= set(product_types_by_noun())
    assert nouns(*products) == first_result


def test_the_benchmark_scores_right_broader_and_wrong_types(tmp_path, capsys):
    catalog = tmp_path / "goods.csv"
    catalog.write_text("Title,Category,Price\nMug,,9\nZed,Clothing,50\nVix,Tents,200\n")
    labels = tmp_path / "labels.tsv"
    labels.write_text(f"source\tnumber\tright\n{catalog}\t1\tmug\n{catalog}\t2\tjeans\n{catalog}\t3\ttarp\n")
    product_types.main([str(catalog), "--labels", str(labels)])
    stdout, stderr = capsys.readouterr()
    rows = csv.DictReader(io.StringIO(stdout), delimiter="\t")
    assert [row["type"] for row in rows] == ["mug", "garment", "tent"]
    assert "labelled: 3, right or truly broader: 2, wrongly a carton: 0" in stderr


@pytest.mark.parametrize(
    ("title", "price", "expected"),
    [
        ("Lenovo ThinkPad X1 Carbon", 1500, "laptop"),
        ("Samsung Galaxy Tab S9", 700, "tablet"),
        ("Nike Air Max 90 Hoodie", 70, "hoodie"),
        ("iPhone 15 Case", 20, "phone case"),
    ],
)
def test_a_well_known_line_names_its_type_unless_a_noun_names_another(title, price, expected):
    assert nouns(product(title, price)) == [expected]
