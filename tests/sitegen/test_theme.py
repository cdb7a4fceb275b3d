"""Themes are complete for any spec, differ from shop to shop, and keep tasks valid when restyled."""

import re
from pathlib import Path

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment

from benchmarks.storefronts import random_spec
from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.browser.playwright_tab import new_tab
from shoptwin.core.colours import contrast_ratio, to_hex
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen import theme
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_spec_restyling import restyle_spec
from shoptwin.sitegen.theme.markup_variation import CssClassRenamer
from shoptwin.sitegen.theme.theme_composer import compose_theme_files, write_theme
from shoptwin.sitegen.theme.theme_css_variables import BACKGROUND_TOKENS, colours_in, listing_columns, tokens_css
from shoptwin.sitegen.theme.theme_style import ThemeStyle, draw_style
from shoptwin.specgen.shop_spec_file import read_spec, spec_to_yaml
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.specgen.storefront_feature_folders import FEATURES_FOLDER
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


PATTERNS = Path(theme.__file__).with_name("patterns")


def classes_in(files):
    """The CSS classes that a theme's templates use."""
    attributes = re.findall(r'class="([^"]*)"', "".join(files.values()))
    return set(re.findall(r"[\w-]+", " ".join(attributes)))


@pytest.mark.parametrize("number", range(12))
def test_a_random_spec_survives_its_file_and_gives_templates_with_nothing_left_to_settle(tmp_path, number):
    spec = random_spec(7, number, 50)
    (tmp_path / "spec.yaml").write_text(spec_to_yaml(spec), encoding="utf-8")
    assert read_spec(tmp_path / "spec.yaml") == spec
    files = compose_theme_files(spec, draw_style(spec, seeded_rng(number, "style")))
    for path, text in files.items():
        assert not re.search(r"\[\[|\[%|^\s*%%|data-test|features\.(?!stock|login|promo|guest)", text, re.M), path
        if path.endswith(".html"):
            Environment().parse(text)
    assert ("templates/wishlist.html" in files) == spec.features.wishlist
    assert ("translations/de.json" in files) == spec.features.locale_switcher


def test_two_shops_of_one_spec_share_few_class_names_words_or_addresses():
    spec = preset_spec("apparel")
    one, other = (compose_theme_files(spec, draw_style(spec, seeded_rng(seed, "style"))) for seed in (1, 2))
    ours = classes_in(one)
    theirs = classes_in(other)
    assert len(ours & theirs) < len(ours) / 2
    assert one["addresses.json"] != other["addresses.json"]
    assert one["templates/parts/words.html"] != other["templates/parts/words.html"]


def test_no_two_classes_ever_get_one_name():
    paths = [*PATTERNS.rglob("*.css"), *FEATURES_FOLDER.rglob("*.css")]
    sheets = "".join(path.read_text(encoding="utf-8") for path in paths)
    standard = set(re.findall(r"\.([a-z][a-z-]+)(?=[^{};]*\{)", re.sub(r"\[\[.*?\]\]|%%.*|/\*.*?\*/", "", sheets)))
    assert len(standard) > 100
    for dialect in range(300):
        assert len(set(map(CssClassRenamer(dialect).name, standard))) == len(standard)


def test_restyling_keeps_the_goods_the_rules_and_the_name(tmp_path):
    spec = preset_spec("books")
    spec = spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": 12})})
    shops = []
    for number in (0, 3):
        folder = tmp_path / str(number)
        folder.mkdir()
        write_shop(spec, folder, 5, restyle=number)
        shops.append(Shop.open(folder))
    plain, other = shops
    assert plain.fingerprint == other.fingerprint
    assert plain.identity.name == other.identity.name
    assert plain.look != other.look
    assert plain.spec.design.accent != other.spec.design.accent
    assert sum(value != getattr(plain.spec.layout, name) for name, value in other.spec.layout) >= 6
    post = other.identity.articles[0]
    with serve_shops(ShopHost(shops_by_handle([other]))) as server:
        assert post.title in httpx.get(server.url + other.scheme.path(f"/pages/journal/{post.handle}")).text


def test_the_oracle_does_a_suite_on_another_design_from_browsergyms_observations(cli, shop, task_file, tmp_path):
    awkward = {"awkward": ["unlabelled_icons", "clickable_divs"], "pagination_kind": "infinite", "menu": "drawer"}
    hurdles = dict.fromkeys(("cookie_banner", "age_gate", "popup", "cart_drawer", "quick_add", "chat_bubble"), True)
    design = restyle_spec(shop.spec, 1).layout.model_dump() | awkward | {"filter_position": "drawer"}
    other = write_small_shop(tmp_path / "other", layout=design, features=hurdles)
    write_theme(other.folder / "theme", other.spec, "C", draw_style(other.spec, seeded_rng(1, "style")))
    families = ["--family", "filter", "--family", "exact_search", "--family", "returns"]
    done = cli(
        "run", task_file, "--agent", "oracle", "--shop", other.folder, "-o", tmp_path / "run", *families, "--json"
    )
    assert done.json["episodes"] == 3, done.err
    assert done.json["success_rate"] == 1, done.err
    assert "another theme or layout" in done.err
    strange = write_small_shop(tmp_path / "strange", policies={"max_quantity": 3})
    cli("run", task_file, "--agent", "noop", "--shop", strange.folder, "-o", tmp_path / "r").refused("--restyle")


def test_a_list_of_options_opens_in_the_page_where_a_screenshot_and_a_pointer_find_it(shop):
    middle = (
        "s => { const b = document.querySelector(s).getBoundingClientRect(); return [b.x + 20, b.y + b.height / 2]; }"
    )
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server, launch_browser() as browser, new_tab(browser) as tab:
        tab.open(f"{server.url}/products/tea-mug")
        if not tab.evaluate("CSS.supports('appearance', 'base-select')"):
            pytest.skip("this Chromium is older than 135")
        for selector in ("main select", "main option:last-child"):
            x, y = tab.evaluate(middle, selector)
            for event in ("mouseMoved", "mousePressed", "mouseReleased"):
                tab.send("Input.dispatchMouseEvent", type=event, x=x, y=y, button="left", clickCount=1)
            tab.settle()
        assert "$11.00" in tab.view().body.text


def test_an_accent_that_had_to_change_is_told(tmp_path):
    text = "design: {accent: '#fefefe'}\ncatalog: {products: 12, collections: [{title: Mugs, products: 12}]}\n"
    file = tmp_path / "spec.yaml"
    file.write_text(text)
    folder = tmp_path / "shop"
    folder.mkdir()
    (note,) = [each for each in write_shop(read_spec(file), folder, 0) if "accent #fefefe" in each]
    assert any(note[-8:-1] in sheet.read_text() for sheet in folder.rglob("*.css"))


COLOUR = st.builds(to_hex, *[st.integers(0, 255)] * 3)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys(("background", "text", "accent", "header"), COLOUR)))
def test_any_palette_leaves_one_shade_of_text_that_can_be_read_on_every_ground(palette):
    spec = Spec(design=palette, catalog={"products": 1, "collections": [{"title": "Mugs", "products": 1}]})
    colours = colours_in(tokens_css(spec, ThemeStyle()))
    assert min(contrast_ratio(colours["muted"], colours[ground]) for ground in BACKGROUND_TOKENS) >= 4.5


def test_a_narrow_page_gets_no_more_columns_than_can_be_read(tmp_path):
    shop = write_small_shop(tmp_path / "shop", layout={"columns": 8}, design={"page_width_px": 800})
    assert listing_columns(shop.spec) == 4


def test_a_shopper_can_stay_on_the_product_page_after_adding(tmp_path):
    shop = write_small_shop(tmp_path / "shop", layout={"after_adding": "stay"})
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server, httpx.Client(follow_redirects=True) as client:
        page = client.post(f"{server.url}/products/tea-mug", data={"option-colour": "Green"})
    assert page.url.path == "/products/tea-mug"
    assert "Added to your cart." in page.text
