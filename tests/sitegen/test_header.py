"""The header fits for any number of collections and any page width."""

import pytest

from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.theme.header_layout import menu_wraps, with_fitting_header
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from shoptwin.specgen.shop_spec_model import Spec

pytestmark = pytest.mark.slow


def spec_with(titles, **more):
    below = [{"title": "Mugs", "products": 1}]
    collections = [{"title": title, "products": 1, "children": below} for title in titles]
    return Spec.model_validate({"catalog": {"products": len(titles), "collections": collections}} | more)


@pytest.mark.parametrize(
    ("departments", "header", "wraps", "has_more"),
    [
        (1, "inline", False, False),
        (6, "stacked", False, False),
        (13, "stacked", True, False),
        (60, "stacked", True, True),
    ],
)
def test_a_menu_takes_its_own_row_then_a_second_and_then_puts_the_rest_under_more(departments, header, wraps, has_more):
    spec = spec_with([f"Kitchen {number}" for number in range(departments)])
    style = with_fitting_header(spec, ThemeStyle(header="inline", tools="icons"))
    assert style.header == header
    assert menu_wraps(spec, style) == wraps
    assert (style.menu_slots is not None) == has_more


def test_links_lose_their_words_before_they_crowd_out_the_search_field():
    spec = spec_with(["Kitchen"], design={"page_width_px": 800}, features={"login": True, "wishlist": True})
    assert with_fitting_header(spec, ThemeStyle(tools="both")).tools == "icons"


def test_many_long_titles_fit_a_narrow_page_with_no_repair(tmp_path):
    titles = [f"{number} {'Wide Mugs ' * (number % 6)}" for number in range(12)] + ["W" * 60]
    write_shop(spec_with(titles, design={"page_width_px": 800, "font_size_px": 22}), tmp_path, 0)
    with open_verifier(Shop.open(tmp_path), OptionalShopVerifierTools()) as verifier:
        verdict = verifier.run([check for check in verifier.checks if check.name in ("not_found", "phone_menu")])
    assert verdict.errors == []
