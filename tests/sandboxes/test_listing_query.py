"""Sorting, filtering and paging the small shop's catalog."""

from hypothesis import given
from hypothesis import strategies as st

from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from tests.small_shop import PRODUCTS


def titles(shop, **query):
    """The titles on the page that a `ProductListQuery` with these fields gives."""
    listing = list_products(shop.catalog, ProductListQuery(**query))
    return [product.title for product in listing.products]


def test_the_catalog_reads_back_as_written(shop):
    assert list(shop.catalog.products()) == PRODUCTS
    assert shop.catalog.counts() == (8, 11)


def test_a_product_is_sorted_by_its_cheapest_variant_in_stock(shop):
    assert titles(shop, collection="mugs", sort="price_asc") == ["Tea Mug", "Camp Mug", "Big Mug"]


def test_search_stems_words_and_needs_them_all(shop):
    assert titles(shop, text="clay MUGS") == ["Tea Mug", "Big Mug"]
    assert titles(shop, text="") == []


@given(st.text(max_size=30))
def test_whatever_is_typed_is_only_words(shop, text):
    assert set(titles(shop, text=f'towel" {text}')) <= {"Plain Towel", "Waffle Towel"}


def test_a_facet_counts_under_the_other_filters_but_not_its_own(shop):
    query = ProductListQuery(collection="kitchen", filters={"material": ["Steel"], "availability": ["In stock"]})
    assert list_products(shop.catalog, query, ["material", "availability"]).facets == {
        "material": {"Clay": 2, "Copper": 1, "Steel": 2},
        "availability": {"In stock": 2, "Sold out": 1},
    }


@given(
    st.lists(st.sampled_from(["Steel", "Clay", "Copper", "Flax"]), min_size=1, unique=True),
    st.integers(0, 4000),
    st.integers(1, 5),
)
def test_pages_hold_each_match_once_and_in_order(shop, materials, max_price, page_size):
    query = {"filters": {"material": materials}, "max_price": max_price, "sort": "price_desc", "page_size": page_size}
    shown = []
    for page in range(1, 9):
        shown += titles(shop, page=page, **query)
    affordable = [product for product in PRODUCTS if product.lead_variant.price <= max_price]
    matches = [product for product in affordable if product.attributes["material"] in materials]
    matches.sort(key=lambda product: -product.lead_variant.price)
    assert shown == [product.title for product in matches]
