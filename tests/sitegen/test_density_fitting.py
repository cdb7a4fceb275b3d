"""Tests pages with every optional part at its least and at its most, and the fitting of one to the other."""

from dataclasses import replace

import pytest
from PIL import Image

from shoptwin.browser.page_model.page_structure_metrics import measure_structure
from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.browser.playwright_tab import new_tab
from shoptwin.driver.browser_intent_executor import BrowserIntentExecutor, run_steps
from shoptwin.driver.page_reading.product_buy_box_finder import option_groups
from shoptwin.driver.purchase_page_steps import select_variant_options
from shoptwin.explorer.survey.design_token_extraction import measure_listing_tokens
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen.density_fitting.page_density_fitter import (
    browser_corrections,
    browserless_metrics,
    fit_page_density,
    open_page_measurer,
)
from shoptwin.sitegen.density_fitting.page_measurer import LARGEST_LISTING, PAGE_METRIC_NAMES
from shoptwin.sitegen.theme.optional_page_parts import OPTIONAL_PAGE_PARTS
from shoptwin.sitegen.theme.theme_composer import write_theme
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.verification.shop_verifier import verify
from shoptwin.sitegen.verification.verification_catalog_sample import CatalogSample
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.small_shop import PRAISE, PRODUCTS, RULES, product, write_small_shop

pytestmark = pytest.mark.slow


FEATURES = dict.fromkeys(("login", "wishlist", "promo_code", "quick_add", "quick_view", "cart_drawer", "upsells"), True)
REVIEWED_PRODUCTS = [replace(plain, pictures=("shot.png", "side.png"), reviews=(PRAISE,)) for plain in PRODUCTS]
SPARSE_STRUCTURE = {"home": {"nodes": 100, "clickable": 30}}
"""Some figures of a seed. Once a spec has any, only the cart links to the offers."""


@pytest.fixture(scope="module")
def tab():
    """One Chromium tab for all these tests."""
    with launch_browser() as browser, new_tab(browser) as opened:
        yield opened


def write_extreme_shop(folder, extreme, structure=SPARSE_STRUCTURE, **layout):
    """A shop that has every optional part at its "least" or its "most" amount, and its style."""
    shop = write_small_shop(
        folder, products=REVIEWED_PRODUCTS, policies=RULES, features=FEATURES, layout=layout, structure=structure
    )
    Image.new("RGB", (200, 200), "#8899aa").save(folder / "media" / "side.png")
    style = ThemeStyle(extras={name: getattr(part, extreme) for name, part in OPTIONAL_PAGE_PARTS.items()})
    write_theme(folder / "theme", shop.spec, shop.identity.name, style)
    return Shop.open(folder), style


def measure_as_seed(shop, tab):
    """The shop's page metrics, in the form of a spec's `structure`."""
    structure = {}
    with open_page_measurer(shop, CatalogSample.of(shop.catalog)) as (measurer, _):
        for kind in measurer.paths_by_kind:
            if kind != LARGEST_LISTING:
                metrics = measurer.mean_metrics(kind) + measurer.browser_correction(kind, tab)
                structure[kind] = dict(zip(PAGE_METRIC_NAMES, metrics.tolist(), strict=True))
    return structure


def missed_figures(shop, tab):
    """The names of the figures in which the shop is too far from its seed."""
    with open_page_measurer(shop, CatalogSample.of(shop.catalog)) as (measurer, target):
        metrics = browserless_metrics(measurer, target) + browser_corrections(measurer, target, tab)
        return [figure.name for figure, _ in target.misses(metrics)]


def measure_html(tab, html):
    """The metrics of a page with this body, as if it were on shop.example."""
    tab.open("about:blank")
    tab.evaluate("html => { document.body.innerHTML = html }", html)
    return measure_structure(tab.accessibility_tree(), "https://shop.example/")


def test_the_leanest_shop_can_still_do_everything(tmp_path):
    shop, _ = write_extreme_shop(tmp_path / "shop", "least", variant_default="none", menu_entries=1)
    assert [finding.message for finding in verify(shop).findings] == []
    suite = generate_tasks([shop], tmp_path, TaskGenerationOptions(40, replay="browserless"))
    assert not suite.rejected
    assert any("offers" in task.model_dump_json() for task in suite.tasks)


def test_options_can_be_picked_while_a_sold_out_choice_has_taken_the_button_away(tmp_path, tab):
    variants = []
    for colour in ("Red", "Blue"):
        # Each size is also its stock, so size 0 is sold out.
        variants += [({"colour": colour, "size": str(size)}, 900, size) for size in range(8)]
    cup = product("Cup", "mugs", "Clay", *variants)
    shop = write_small_shop(tmp_path / "shop", products=[cup], layout={"awkward": ["clickable_divs"]})
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        tab.open(f"{server.url}/products/cup")
        steps = select_variant_options(tab.view(), {"size": "0", "colour": "Blue"})
        view = run_steps(steps, BrowserIntentExecutor(tab).act)
    picked = []
    for group in option_groups(view):
        picked += [choice.label for choice in group.choices if choice.is_selected]
    assert picked == ["Blue", "0"]


def test_fitting_takes_the_leanest_pages_to_the_figures_of_the_busiest(tmp_path, tab):
    busy_shop, _ = write_extreme_shop(tmp_path / "busy", "most")
    lean_shop, lean_style = write_extreme_shop(tmp_path / "lean", "least", measure_as_seed(busy_shop, tab))
    assert len(missed_figures(lean_shop, tab)) > 15

    fitted_style = fit_page_density(lean_shop, CatalogSample.of(lean_shop.catalog), lean_style, tab)
    write_theme(lean_shop.folder / "theme", lean_shop.spec, "Lean", fitted_style)
    assert missed_figures(lean_shop, tab) == []


def test_links_that_leave_the_store_are_counted_apart(tab):
    own_controls = (
        '<a href="https://www.shop.example/a">A</a><details name="n"><summary>More</summary></details><input>'
    )
    external_links = '<a href="https://else.example/">B</a><a href="tel:1">Call</a>'
    without_external = measure_html(tab, own_controls)
    with_external = measure_html(tab, own_controls + external_links)
    assert without_external.clickable == 2
    assert without_external.fillable == 1
    assert without_external.external == 0
    assert with_external == without_external.model_copy(update={"external": 2})


def test_a_listing_begins_and_steps_down_where_the_spec_says(tmp_path, tab):
    shop = write_small_shop(
        tmp_path / "shop", design={"listing_top_px": 520, "row_px": 600}, layout={"columns": 3, "page_size": 24}
    )
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        tab.open(f"{server.url}/collections/kitchen")
        tokens = measure_listing_tokens(tab)
        banner_height_px = tab.evaluate("document.querySelector('.intro img').height")
    assert banner_height_px == 220
    assert tokens["listing_top_px"] == pytest.approx(520, abs=60)
    assert tokens["row_px"] == pytest.approx(600, abs=60)
