"""The catalog follows its spec's figures and words."""

import re
from decimal import Decimal
from itertools import chain, permutations
from statistics import mean, quantiles

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.sitegen.catalog_generation.catalog_random_sampling import apportion
from shoptwin.sitegen.presets import preset_names, preset_spec
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Market, Prices, Spec
from tests.sitegen.invented import all_copy, invent


def category(title, products=12, **fields):
    """A collection of a spec."""
    return CollectionSpec(title=title, products=products, **fields)


def prices(*amounts):
    """A category's minimum price, its three quartiles and its maximum."""
    return Prices(**dict(zip(Prices.model_fields, amounts, strict=True)))


def invent_shop(*collections, products=None, currency="USD", **catalog_fields):
    """Invent a shop with these collections. By default, it has as many products as they ask for."""
    all_collections = chain.from_iterable(root.walk() for root in collections)
    total = products or sum(collection.own_products for collection in all_collections)
    catalog = CatalogSpec(products=total, collections=collections, **catalog_fields)
    return invent(Spec(market=Market(currency=currency), catalog=catalog), 1)


def listed(content, handle):
    """The products that a collection lists."""
    return [product for product in content.products if handle in product.collections]


def shapes(content, products):
    """The shapes that the main pictures of these products show."""
    return {content.pictures[product.pictures[0]].item.shape for product in products}


def test_apportioning_leaves_nobody_out_if_it_can():
    assert apportion(10, [97, 2, 0, 1]) == [8, 1, 0, 1]
    assert apportion(1, [1, 5, 2]) == [0, 1, 0]


def test_the_tree_scales_and_equal_titles_get_their_own_handles():
    women = category("Women", 30, children=[category("Jackets", 20)])
    men = category("Men", 10, children=[category("Jackets", 10)])
    content = invent_shop(women, men, category("Soon", 0), products=80)
    sizes = {each.handle: len(listed(content, each.handle)) for each in content.collections}
    assert sizes == {"women": 60, "women-jackets": 40, "men": 20, "men-jackets": 20}
    assert {product.collections for product in listed(content, "men")} == {("men-jackets", "men")}


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(50, 300_000), min_size=5, max_size=5).map(sorted), st.integers(8, 40))
def test_listed_prices_have_the_quartiles_of_the_spec(cents, count):
    wanted = prices(*(Decimal(amount) / 100 for amount in cents))
    content = invent_shop(category("Pans", count, prices=wanted, options={"size": 0.5}, on_sale=0.3, sold_out=0.2))
    found = [product.lead_variant.price for product in content.products]
    assert quantiles(found, method="inclusive") == pytest.approx(cents[1:4], rel=0.1)
    assert min(found) >= cents[0]
    assert max(found) <= cents[4]


def test_prices_end_as_the_stores_do_and_yen_have_no_cents():
    dollars = invent_shop(category("Pans", 40, prices=prices(20, 35, 50, 80, 200)), price_endings={"99": 1})
    assert {product.lead_variant.price % 100 for product in dollars.products} == {99}
    pans = category("Pans", 40, prices=prices(1980, 3500, 5000, 8000, 19800))
    yen = invent_shop(pans, currency="JPY", price_endings={"80": 1})
    for product in yen.products:
        assert 1980 <= product.lead_variant.price <= 19800
        assert product.lead_variant.price % 100 == 80


def test_dearer_types_and_larger_sizes_cost_more():
    types = ["paring knife", "cook's knife"]
    knives = category("Knives", 40, types=types, options={"size": 0.5}, prices=prices(15, 30, 55, 90, 200))
    products = invent_shop(knives).products

    def average_price(noun):
        return mean(product.lead_variant.price for product in products if product.type == noun)

    assert average_price("cook's knife") > 1.5 * average_price("paring knife")
    with_sizes = [product for product in products if product.options]
    assert len(with_sizes) == 20
    for product in with_sizes:
        prices_by_size = [variant.price for variant in product.variants]
        assert prices_by_size == sorted(set(prices_by_size))


def test_small_shares_add_up_over_many_small_categories():
    content = invent_shop(*(category(f"Mugs {n}", 4, on_sale=0.1, sold_out=0.05) for n in range(25)))
    assert sum(product.lead_variant.compare_at is not None for product in content.products) == 10
    assert sum(not product.in_stock for product in content.products) == 5


@pytest.mark.parametrize(("share", "expected"), [(0.25, 10), (0, 7)])
def test_a_sale_lists_exactly_what_is_reduced(share, expected):
    content = invent_shop(category("Pans", 40, on_sale=share), category("Sale", 7, role="sale"))
    reduced = [product for product in content.products if product.lead_variant.compare_at]
    assert listed(content, "sale") == reduced
    assert len(reduced) == expected


def test_selections_take_the_newest_or_stay_within_their_parent():
    pans = category("Pans", 20, children=[category("Our Picks", 5, role="selection")])
    content = invent_shop(pans, category("Mugs", 20), category("New In", 6, role="selection"))
    assert [product.collections[0] for product in listed(content, "our-picks")] == ["pans"] * 5
    newest = sorted(product.added_on for product in content.products)[-6:]
    assert sorted(product.added_on for product in listed(content, "new-in")) == newest


def test_an_option_replaces_the_fact_that_it_varies():
    content = invent_shop(category("Coffee", types=["coffee"], options={"Weight": 1}))
    for product in content.products:
        assert list(product.options) == ["weight"]
        assert "net weight" not in product.attributes


@pytest.mark.parametrize(
    ("path", "noun", "expected"),
    [
        (["Cookware", "Pans"], "lidded saucepan", {"lidded_saucepan"}),
        (["Men", "Jackets"], "rain shell", {"shell"}),
        (["Men", "Jackets"], "wind smock", {"jacket", "fleece"}),
        (["Men"], "trail pant", {"cargo"}),
        (["Dogs", "Beds"], "bed", {"pet_bed"}),
        (["Gear", "Sleep"], "pad", {"mat"}),
        (["Brakes"], "brake pad", {"brake_pads"}),
        (["Forge"], "anvil", {"icon:anvil"}),
        (["Strings"], "electric guitar", {"electric_guitar"}),
        (["Küche"], "kochtopf", {"saucepan"}),
        (["Oddments"], "quarnel", {"carton"}),
    ],
)
def test_a_noun_is_kept_and_drawn_as_what_it_is(path, noun, expected):
    tree = category(path[-1], types=[noun])
    if len(path) > 1:
        tree = category(path[0], children=[tree])
    content = invent_shop(tree)
    assert {product.type for product in content.products} == {noun}
    assert shapes(content, content.products) <= expected


@pytest.mark.parametrize(
    ("parent", "title", "expected"),
    [
        ("Coffee & Tea", "Caddies", {"caddy"}),
        ("Gear", "Sleep", {"sleeping bag", "sleeping mat", "camp pillow"}),
        ("Books", "Cooking", {"cookbook"}),
        ("Instruments", "Violins & Cellos", {"violin", "cello"}),
    ],
)
def test_without_types_the_titles_decide(parent, title, expected):
    content = invent_shop(category(parent, children=[category(title)]))
    assert {product.type for product in content.products} == expected


def test_a_noun_that_names_its_material_is_made_of_it():
    content = invent_shop(category("Pans", types=["cast iron skillet"]))
    assert {product.attributes["material"] for product in content.products} == {"Cast iron"}


def test_some_products_differ_in_one_attribute_only():
    mugs = invent_shop(category("Mugs", 60, types=["mug"])).products
    difference_counts = []
    for original, copy in permutations(mugs, 2):
        if copy.title.startswith(f"{original.title}, ") and copy.brand == original.brand:
            keys = ("material", "colour", "capacity")
            difference_counts.append(sum(original.attributes[key] != copy.attributes[key] for key in keys))
    assert 1 in difference_counts


@pytest.mark.parametrize("name", preset_names())
def test_copy_varies_and_states_no_other_measure_or_any_policy(name):
    products = invent(preset_spec(name), 2).products
    assert len({product.description for product in products}) > 0.97 * len(products)
    for product in products:
        text = all_copy(product)
        facts = " ".join(chain(product.attributes.values(), *product.options.values()))
        for measure in re.findall(r"[\d.,]*\d (?:cm|mm|ml|kg|g|L|GB|°C)\b", text):
            assert measure in facts
        assert not re.search(r"[{}]|\b(shipping|delivery|refund|returns)\b", text.lower())
