"""Which variants meet a need, which needs are refused, and how groups are divided among splits."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.dataset_splits import assign_splits
from shoptwin.taskgen.errands.cart_task_errands import buy
from shoptwin.taskgen.need_variant_matching import find_matching_variants
from shoptwin.taskgen.product_need_model import Need
from shoptwin.taskgen.task_errand_model import NoTaskError
from shoptwin.taskgen.task_random_choices import Draw
from tests.small_shop import PRODUCTS, product, write_small_shop


@pytest.mark.parametrize(
    ("need", "skus"),
    [
        ({"collection": "mugs", "pick": "cheapest"}, "tea-mug-1"),
        ({"collection": "kitchen", "facts": {"material": "Steel"}, "pick": "cheapest"}, "camp-mug-2"),
        ({"collection": "mugs", "facts": {"material": "Clay"}}, "tea-mug-1 tea-mug-2 big-mug-1"),
        ({"collection": "kitchen", "facts": {"colour": "red"}}, "tea-mug-1"),
        ({"type": "mug", "max_price": 12, "but_not": ["tea-mug"]}, "camp-mug-2"),
        ({"type": "mug", "reduced": True}, "camp-mug-2"),
        ({"type": "mug", "min_rating": 4}, "big-mug-1"),
        ({"type": "kettle", "pick": "newest"}, "round-kettle-1"),
        ({"products": ["tea-mug"], "not_facts": {"colour": "Red"}}, "tea-mug-2"),
        ({"products": ["plain-towel"], "pick": "dearest"}, "plain-towel-1"),
    ],
)
def test_a_need_is_met_by_every_variant_that_fits_and_is_in_stock(shop, need, skus):
    matches = find_matching_variants(ProductCatalogForTasks(shop), Need(**need)).matches
    assert [offer.variant.sku for offer in matches] == skus.split()


@pytest.fixture(scope="module")
def ambiguous_catalog(tmp_path_factory):
    """The small shop with a second kind of cotton, a second "Tall Kettle", and a "Mug Tree" that is no mug."""
    fine_towel = product("Fine Towel", "linen", "Egyptian cotton", ({}, 3000, 2))
    second_kettle = replace(
        product("Tall Kettle", "kettles", "Glass", ({}, 5000, 2)),
        handle="second",
        variants=(replace(PRODUCTS[0].variants[0], sku="second"),),
    )
    mug_tree = replace(product("Mug Tree", "mugs", "Oak", ({}, 700, 2)), type="stand")
    products = [*PRODUCTS, fine_towel, second_kettle, mug_tree]
    shop = write_small_shop(tmp_path_factory.mktemp("ambiguous") / "shop", products=products)
    return ProductCatalogForTasks(shop)


@pytest.mark.parametrize(
    "need",
    [{"collection": "linen", "facts": {"material": "Cotton"}}, {"products": ["tall-kettle"]}, {"type": "mug"}, {}],
)
def test_a_need_that_reads_two_ways_is_refused(ambiguous_catalog, need):
    with pytest.raises(NoTaskError) as refusal:
        find_matching_variants(ambiguous_catalog, Need(**need))
    assert refusal.value.rule == "ambiguous"


def test_the_cheapest_is_not_asked_for_twice_where_one_is_left(shop):
    draw = Draw(ProductCatalogForTasks(shop, "train"), Random(0), "train")
    with pytest.raises(NoTaskError, match="does not have 2"):
        buy(draw, Need(collection="kettles", pick="cheapest"), quantity=2)


@given(st.dictionaries(st.text(max_size=3), st.integers(1, 500), min_size=3))
def test_every_split_gets_something_and_the_order_of_the_groups_does_not_matter(sizes):
    splits = assign_splits(sizes)
    assert set(splits.values()) == {"train", "dev", "test"}
    assert assign_splits(dict(reversed(sizes.items()))) == splits
