"""Search and facets, against hand-written cases and a plain pass over the products."""

import shutil
import sqlite3
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.sandboxes.catalog import product_listing_query
from shoptwin.sandboxes.catalog.catalog_database_writer import write_catalog
from shoptwin.sandboxes.catalog.catalog_reader import Catalog
from shoptwin.sandboxes.catalog.product_facets import facet_values
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.catalog.search_suggestions import suggest_searches
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.presets.product_type_presets import search_synonyms
from tests.sitegen.invented import invent
from tests.small_shop import COLLECTIONS
from tests.small_shop import product as small_product

FACET_KINDS = ["availability", "type", "brand", "material", "colour", "size", "rating"]


SORT_ORDERS = [
    ("price_desc", lambda product: product.lead_variant.price, True),
    ("title_asc", lambda product: product.title.lower(), False),
    ("newest", lambda product: product.added_on, True),
    ("rating", lambda product: product.rating or 0, True),
]
"""Each order's name, its key, and whether it descends."""
PAGE_SIZE = 7


def product_named(title, description="", **fields):
    return replace(small_product(title, "mugs", "Steel", ({}, 900, 1)), description=description, **fields)


def titles_of(records):
    return [record.title for record in records]


PRODUCTS = [
    product_named("Glass Pan Lid", "Fits any frying pan."),
    product_named("Oak Spatula", "Kind to every pan, and to a skillet."),
    product_named("Deep Heavy Frying Pan"),
    product_named("Round Frying Pan", attributes={"dishwasher safe": "Yes"}),
    product_named("Cook's Knife", attributes={"dishwasher safe": "No", "blade": "20 cm"}),
    product_named("Crème Brûlée Dish"),
    product_named("Gray T-Shirt"),
    product_named("Rain Boat"),
    product_named("Wool Coat"),
    product_named("鉄の中華鍋", handle="wok"),
]


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    path = tmp_path_factory.mktemp("search") / "catalog.db"
    write_catalog(path, COLLECTIONS, PRODUCTS, search_synonyms())
    return Catalog(path)


@pytest.fixture(scope="module")
def apparel(tmp_path_factory):
    """The products of an invented clothes shop, and their catalog."""
    content = invent(preset_spec("apparel"), 1)
    path = tmp_path_factory.mktemp("apparel") / "catalog.db"
    write_catalog(path, content.collections, content.products)
    return content.products, Catalog(path)


@pytest.fixture(scope="module")
def facets_by_handle(apparel):
    """For each of those products, its values of every facet."""
    products, _ = apparel
    return {product.handle: dict.fromkeys(FACET_KINDS, ()) | facet_values(product) for product in products}


@pytest.mark.parametrize(
    ("text", "titles", "corrected"),
    [
        ("pans", ["Round Frying Pan", "Deep Heavy Frying Pan", "Glass Pan Lid", "Oak Spatula"], None),
        ("skillet", ["Round Frying Pan", "Deep Heavy Frying Pan", "Oak Spatula"], None),
        ("a lid for the pan", ["Glass Pan Lid"], None),
        ("chef’s KNIVES", ["Cook's Knife"], None),
        ("20cm", ["Cook's Knife"], None),
        ("creme brulee", ["Crème Brûlée Dish"], None),
        ("grey tee", ["Gray T-Shirt"], None),
        ("dishwasher safe", ["Round Frying Pan"], None),
        ("中華", ["鉄の中華鍋"], None),
        ("OAK-spatula-1", ["Oak Spatula"], None),
        ("sptaula", ["Oak Spatula"], "spatula"),
        ("spat", ["Oak Spatula"], "spatula"),
        ("woolcoat", ["Wool Coat"], "wool coat"),
        ("wool goat", ["Wool Coat"], "wool coat"),
        ("rain goat", ["Rain Boat"], "rain boat"),
        ("round skilet", ["Round Frying Pan"], "round skillet"),
        ("grey tshrit", ["Gray T-Shirt"], "grey tshirt"),
        ("wool boat", [], None),
        ("21 cm", [], None),
        ("zqxjv", [], None),
    ],
)
def test_what_a_shopper_types_finds_what_was_meant(catalog, text, titles, corrected):
    found = list_products(catalog, ProductListQuery(text=text))
    assert titles_of(found.products) == titles
    assert found.corrected == corrected


def test_suggestions_complete_the_last_word_and_shorten_what_finds_nothing(catalog):
    found = suggest_searches(catalog, "round fr")
    assert found.queries == ["round frying"]
    assert titles_of(found.products) == ["Round Frying Pan"]
    assert titles_of(suggest_searches(catalog, "ket").collections) == ["Kettles"]
    assert catalog.search.shorter_queries("cheap round wool pan", 2) == ["round pan", "wool"]


def test_the_pages_show_corrections_and_suggestions(new_shopper):
    shopper = new_shopper()
    assert "so here is “kettle”" in shopper.get("/search?q=kettel").text
    assert 'href="/search?q=towel"' in shopper.get("/search?q=copper+towel").text
    found = shopper.get("/search/suggest?q=waf").json()
    assert found["queries"] == ["waffle"]
    [product] = found["products"]
    assert product["url"] == "/products/waffle-towel"
    assert product["price"] == "$16.00"


def test_every_product_comes_first_for_its_own_title(apparel):
    products, catalog = apparel
    for product in products:
        listing = list_products(catalog, ProductListQuery(text=product.title))
        assert listing.products[0].title == product.title


def draw_filters(data, facets_by_handle):
    """Up to four facets, each with some of the values that the products have."""
    filters = {}
    for kind in data.draw(st.lists(st.sampled_from(FACET_KINDS), unique=True, max_size=4)):
        values = set()
        for facets in facets_by_handle.values():
            values.update(facets[kind])
        filters[kind] = data.draw(st.lists(st.sampled_from(sorted(values)), min_size=1, max_size=4))
    return filters


def is_in_scope(product, query):
    """Whether a product meets all of a query except its facet filters."""
    price = product.lead_variant.price
    if price < (query.min_price or 0) or (query.max_price is not None and price > query.max_price):
        return False
    words = " ".join([product.title, product.description, *product.details.values()]).lower()
    return query.collection in (None, *product.collections) and (query.text or "") in words


@given(st.data())
def test_counts_and_order_are_those_of_a_plain_pass_under_any_mix(apparel, facets_by_handle, data):
    products, catalog = apparel
    order, sort_key, descends = data.draw(st.sampled_from(SORT_ORDERS))
    query = ProductListQuery(
        filters=draw_filters(data, facets_by_handle),
        collection=data.draw(st.sampled_from([None, *catalog.collections])),
        min_price=data.draw(st.sampled_from([None, 4800])),
        max_price=data.draw(st.sampled_from([None, 0, 4800, 12000])),
        text=data.draw(st.sampled_from([None, "cotton"])),
        page=data.draw(st.integers(1, 3)),
        sort=order,
        page_size=PAGE_SIZE,
    )
    in_scope = [product for product in products if is_in_scope(product, query)]

    def filtered(ignored_kind=None):
        matches = in_scope
        for kind, values in query.filters.items():
            if kind != ignored_kind:
                matches = [product for product in matches if set(values) & set(facets_by_handle[product.handle][kind])]
        return matches

    listing = list_products(catalog, query, FACET_KINDS)
    expected = sorted(filtered(), key=sort_key, reverse=descends)
    assert listing.total == len(expected)
    assert listing.products == expected[PAGE_SIZE * (query.page - 1) : PAGE_SIZE * query.page]
    for kind in FACET_KINDS:
        counts = Counter()
        for product in filtered(ignored_kind=kind):
            counts.update(facets_by_handle[product.handle][kind])
        assert listing.facets[kind] == dict.fromkeys(query.filters.get(kind, ()), 0) | counts


def test_a_long_facet_lists_its_commonest_values_and_the_ticked(shop, monkeypatch):
    monkeypatch.setattr(product_listing_query, "MAX_FACET_VALUES", 2)
    found = list_products(shop.catalog, ProductListQuery(filters={"material": ["Flax"]}), ["material"])
    assert found.facets == {"material": {"Clay": 2, "Flax": 1, "Steel": 3}}


def test_an_edited_row_changes_the_fingerprint_and_the_listings(shop, tmp_path):
    shutil.copytree(shop.folder, tmp_path / "shop")
    with sqlite3.connect(tmp_path / "shop" / "catalog.db") as database:
        assert database.execute("SELECT price FROM variants WHERE sku = 'big-mug-1'").fetchall() == [(1400,)]
        database.execute("UPDATE products SET title = title")
    assert Shop.open(tmp_path / "shop").fingerprint == shop.fingerprint
    with sqlite3.connect(tmp_path / "shop" / "catalog.db") as database:
        database.execute("UPDATE products SET variants = json_set(variants, '$[0][2]', 1) WHERE handle = 'big-mug'")
        database.execute("DELETE FROM products WHERE handle = 'tea-mug'")
    edited = Shop.open(tmp_path / "shop")
    assert edited.fingerprint != shop.fingerprint
    found = list_products(edited.catalog, ProductListQuery("mugs", sort="price_asc"))
    assert titles_of(found.products) == ["Big Mug", "Camp Mug"]
