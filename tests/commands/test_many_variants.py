"""One product with many variants: the work stays linear, and the answers stay right."""

import cProfile
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.variants import operations
from benchmarks.variants.files import HANDLE, SHAPES, TITLE, sku_of
from benchmarks.variants.variant_shop import VariantShop
from shoptwin.conversations.shopper.product_claim_checking import find_product_claims
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.sandboxes.catalog import catalog_database_writer
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.commerce import cart_rules, order_returns
from shoptwin.sandboxes.commerce.commerce_records import CartLine, ReturnLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_start_state import Item, PastOrder, Start, build_start_state
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.merchant_catalog import variant_dropdown_fallback
from shoptwin.sitegen.presets import preset_spec
from shoptwin.taskgen.catalog_for_tasks import ProductCatalogForTasks
from shoptwin.taskgen.task_drafts import TaskDrafter
from shoptwin.taskgen.task_families import TASK_FAMILIES

pytestmark = pytest.mark.slow


FEW = 60
MANY = 240


@pytest.fixture(scope="module")
def few():
    """A shop whose large product has `FEW` variants."""
    with VariantShop(SHAPES["sparse"](FEW)) as case:
        yield case


@pytest.fixture(scope="module")
def many():
    """The same with `MANY`."""
    with VariantShop(SHAPES["sparse"](MANY)) as case:
        yield case


def count_calls(function, *arguments):
    """How many functions this thread calls the second time, when imports and caches are ready."""
    function(*arguments)
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return sum(entry.callcount for entry in profile.getstats())


def cart_of_half_the_variants(case):
    """An operation: resolve the lines of a cart that grows with the product."""
    skus = [sku_of(number) for number in range(len(case.shape.options) // 2)]
    lines = tuple(CartLine(sku=sku, quantity=1) for sku in skus)
    cart_rules.resolve_cart_lines(case.shop, CommerceState(cart=lines, stock=dict.fromkeys(skus, 3)))


class CountedFacts(dict):
    """Its look-ups are Python calls, which the profiler counts."""

    def __contains__(self, key):
        return super().__contains__(key)


def find_claims(case):
    """An operation: check an assistant's sentence against all the variants."""
    items = ShopperCatalogView(case.shop).items([case.shop.catalog.product(HANDLE)])
    counted_items = [item.model_copy(update={"facts": CountedFacts(item.facts)}) for item in items]
    find_product_claims("It comes in Red 100.", counted_items, {})


@pytest.mark.parametrize(
    "operation",
    [operations.ucp_search, operations.ucp_product, operations.survey_page, cart_of_half_the_variants, find_claims],
)
def test_four_times_the_variants_take_under_five_times_the_calls(operation, few, many):
    assert count_calls(operation, many) < 5 * count_calls(operation, few)


def test_a_line_is_added_without_going_through_the_other_variants(few, many):
    state = CommerceState(stock={sku_of(0): 3})
    with_many = count_calls(cart_rules.add_to_cart, many.shop, state, sku_of(1), 1)
    with_few = count_calls(cart_rules.add_to_cart, few.shop, state, sku_of(1), 1)
    assert with_many == with_few


def test_a_stored_shop_with_a_product_past_the_limit_is_served(few, monkeypatch):
    few.page("/")
    monkeypatch.setattr(product_import_limits, "MAX_VARIANTS", 20)
    assert Shop.open(few.shop.folder).catalog.variant(sku_of(FEW - 1))
    assert sku_of(FEW - 1) in few.page(f"/products/{HANDLE}").text


@pytest.mark.parametrize(("max_buttons", "picker"), [(FEW // 2, "swatches"), (FEW // 2 - 1, "select")])
def test_an_option_with_too_many_values_for_buttons_is_picked_from_a_list(few, monkeypatch, max_buttons, picker):
    monkeypatch.setattr(variant_dropdown_fallback, "MAX_BUTTONS", max_buttons)
    spec = variant_dropdown_fallback.with_usable_picker(preset_spec("apparel"), few.shop.catalog.products(), print)
    assert spec.layout.variant_picker == picker


def test_building_reads_a_product_once_for_all_its_collections(few, tmp_path, monkeypatch):
    product = few.shop.catalog.product(HANDLE)
    read = []
    monkeypatch.setattr(catalog_database_writer, "row_to_product", read.append)
    catalog = catalog_database_writer.CatalogWriter(tmp_path / "catalog.db")
    catalog.add(catalog_database_writer.build_row_batch([product], 1))
    for handle in product.collections * 3:
        catalog.first_products(handle, 5)
    catalog.close()
    assert len(read) == 1


@settings(max_examples=10)
@given(st.integers(0, FEW - 1), st.sets(st.sampled_from(["colour", "size", "material"]), min_size=1))
def test_a_value_is_available_if_a_variant_in_stock_has_it_and_the_rest_of_the_choice(few, number, names):
    variants = few.shop.catalog.product(HANDLE).variants
    chosen = {name: variants[number].options[name] for name in sorted(names)}
    selected = [{"name": name, "label": label} for name, label in chosen.items()]
    product = few.tool("get_product", catalog={"id": HANDLE, "selected": selected})["product"]
    reported = {}
    expected = {}
    for option in product["options"]:
        for value in option["values"]:
            wanted = chosen | {option["name"]: value["label"]}
            stocks = [variant.stock for variant in variants if wanted.items() <= variant.options.items()]
            reported[option["name"], value["label"]] = value["exists"], value["available"]
            expected[option["name"], value["label"]] = bool(stocks), any(stocks)
    assert reported == expected


def test_a_solution_ticks_only_values_that_the_filter_shows(many):
    drafter = TaskDrafter(ProductCatalogForTasks(many.shop, "train"), (), many.home, 0, set())
    ticked = set()
    for draft in islice(drafter.drafts([TASK_FAMILIES["filter"]]), 24):
        ticked.update(step.value for step in draft.task.solution[:2] if getattr(step, "kind", "") == "colour")
    shown = list_products(many.shop.catalog, ProductListQuery(), ["colour"]).facets["colour"]
    assert ticked
    assert ticked <= shown.keys()


@pytest.fixture
def delivered(few):
    """A state with a delivered order of two variants."""
    order = PastOrder(lines=[Item(sku=sku_of(0)), Item(sku=sku_of(55))], days_ago=12, number="123456")
    return build_start_state(few.shop, Start(orders=[order]), 0)


def test_the_lines_of_an_order_share_the_exchanges_that_are_listed(few, delivered, monkeypatch):
    monkeypatch.setattr(order_returns, "MAX_EXCHANGE_OPTIONS", 6)
    listed = order_returns.exchange_options(few.shop, delivered, delivered.orders[0])
    assert listed.keys() == {"HS00000", "HS00055"}
    assert [variant.sku for variant in listed["HS00000"]] == ["HS00000", "HS00001", "HS00002"]
    assert [variant.sku for variant in listed["HS00055"]] == ["HS00054", "HS00055", "HS00056"]


def request_exchange(shop, state, wanted):
    """Ask to exchange the order's first line for the SKU `wanted`."""
    line = ReturnLine(sku=sku_of(0), quantity=1, exchange_for=wanted)
    return order_returns.request_return(shop, state, "123456", [line], "unwanted")


def test_an_exchange_need_not_be_listed(few, delivered, monkeypatch):
    monkeypatch.setattr(order_returns, "MAX_EXCHANGE_OPTIONS", 6)
    state = request_exchange(few.shop, delivered, "HS00030")
    assert state.orders[0].returns[0].lines[0].exchange_for == "HS00030"


@pytest.mark.parametrize("wanted", ["HS00009", "OR0S", "unknown"])
def test_no_exchange_for_what_is_sold_out_or_another_product(few, delivered, wanted):
    with pytest.raises(ShopRefusedError, match=f"{TITLE} cannot be exchanged"):
        request_exchange(few.shop, delivered, wanted)
