"""Browsing a shop's pages and filling its cart, with one shop on a server or several."""

import subprocess
import sys
import time
from dataclasses import replace

import httpx
import pytest
from selectolax.lexbor import LexborHTMLParser

from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.small_shop import PRODUCTS, write_small_shop


def texts(response, selector):
    """The text of each element that a CSS selector finds."""
    return [node.text(strip=True) for node in LexborHTMLParser(response.text).css(selector)]


def test_next_keeps_the_query_the_filter_and_the_order(new_shopper):
    shopper = new_shopper()
    first = shopper.get("/search?q=acme&availability=In+stock&sort=price_desc")
    next_link = LexborHTMLParser(first.text).css_first("a[rel=next]")
    second = shopper.get(next_link.attributes["href"])
    assert texts(first, ".card h3") == ["Tall Kettle", "Round Kettle", "Waffle Towel", "Big Mug"]
    assert texts(second, ".card h3") == ["Camp Mug", "Tea Mug", "Plain Towel"]


def test_adding_the_same_variant_twice_makes_one_line(new_shopper):
    shopper = new_shopper()
    shopper.post("/products/tea-mug", data={"option-colour": "Green"})
    cart = shopper.post("/products/tea-mug", data={"option-colour": "Green", "quantity": "2"})
    assert texts(cart, ".line .price") == ["$33.00"]
    assert "Add $17.00 more for free shipping" in cart.text


@pytest.mark.parametrize(
    ("handle", "form", "message"),
    [
        ("camp-mug", {"option-colour": "Red"}, "Sorry, that is sold out."),
        ("camp-mug", {"option-colour": "Mauve"}, "Sorry, we do not have that combination."),
        ("round-kettle", {"quantity": "2"}, "Sorry, we only have 1 in stock."),
        ("big-mug", {"quantity": "100"}, "Choose a quantity from 1 to 99."),
        ("big-mug", {"quantity": "0"}, "Choose a quantity of 1 or more."),
        ("big-mug", {"quantity": "-1"}, "Enter the quantity as a whole number."),
    ],
)
def test_a_refusal_says_why_and_adds_nothing(new_shopper, handle, form, message):
    shopper = new_shopper()
    assert texts(shopper.post(f"/products/{handle}", data=form), "[role=alert]") == [message]
    assert texts(shopper.get("/cart"), ".line") == []


def test_shoppers_and_merchants_words_stay_text(new_shopper):
    shopper = new_shopper()
    assert texts(shopper.get("/search", params={"q": "<i>{{ 7*7 }}"}), "h1") == ["Results for “<i>{{ 7*7 }}”"]
    assert "A big mug for <b>daily</b> use." in texts(shopper.get("/products/big-mug"), "section p")


@pytest.mark.parametrize(
    "path", ["/products/none", "/collections/mugs?page=2", "/pages/journal", "/media/..%2Fcatalog.db", "/episodes"]
)
def test_what_is_not_there_gets_the_shops_own_404(new_shopper, path):
    response = new_shopper().get(path)
    assert response.status_code == 404
    assert texts(response, "h1") == ["Page not found"]


def test_several_shops_are_served_each_under_its_handle(shop, tmp_path):
    other = write_small_shop(tmp_path / "other", "Other Shop")
    with serve_shops(ShopHost(shops_by_handle([shop, other]))) as server, httpx.Client(follow_redirects=True) as client:
        _, start_url = server.start_episode("other-shop")
        home = client.get(start_url)
        links = [node.attributes["href"] for node in LexborHTMLParser(home.text).css("a, link")]
        assert links
        assert all(link.startswith(("/other-shop/", "#")) for link in links)
        client.post(f"{server.url}/other-shop/products/big-mug")
        assert len(texts(client.get(f"{server.url}/other-shop/cart"), ".line")) == 1
        assert texts(client.get(f"{server.url}/corner-shop/cart"), ".line") == []


def test_a_namesake_does_not_take_the_handle_of_another_shop(shop):
    numbered = replace(shop, identity=shop.identity.model_copy(update={"handle": "corner-shop-3"}))
    assert list(shops_by_handle([numbered, shop, shop])) == ["corner-shop-3", "corner-shop", "corner-shop-4"]


def test_the_fingerprint_covers_content_and_rules_but_not_the_look(shop, tmp_path):
    restyled = write_small_shop(tmp_path / "a", design={"accent": "#123456"})
    assert restyled.fingerprint == shop.fingerprint
    assert restyled.look != shop.look
    cheap_variant = replace(PRODUCTS[0].variants[0], price=1)
    repriced = [replace(PRODUCTS[0], variants=(cheap_variant,)), *PRODUCTS[1:]]
    assert write_small_shop(tmp_path / "b", products=repriced).fingerprint != shop.fingerprint
    assert write_small_shop(tmp_path / "c", policies={"returns": {"days": 31}}).fingerprint != shop.fingerprint


@pytest.mark.slow
def test_an_edited_theme_shows_without_a_restart(tmp_path):
    shop = write_small_shop(tmp_path / "shop")
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server, httpx.Client(base_url=server.url) as client:
        assert "Tall Kettle" in client.get("/").text
        (shop.folder / "theme/templates/pieces/footer.html").write_text("A card")
        deadline = time.monotonic() + 20
        while "A card" not in client.get("/").text:
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_serving_never_loads_playwright():
    modules = "shoptwin.cli, shoptwin.pipeline.serve_shops"
    program = f"import sys, {modules}; print('playwright' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
