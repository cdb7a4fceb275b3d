"""Banners, switchers, the chat, panels and inscriptions, all without a script."""

from fractions import Fraction

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.sandboxes.commerce import cart_rules, checkout_rules, order_rules
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.currencies_and_locales import CurrencyConverter
from shoptwin.specgen.shop_spec_model import Features
from tests.small_shop import CARD, DETAILS, RULES, write_small_shop


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """A shop with every feature switched on."""
    folder = tmp_path_factory.mktemp("widgets") / "shop"
    features = dict.fromkeys(Features.model_fields, True)
    return write_small_shop(folder, features=features, market={"other_currencies": {"jpy": "150.5"}}, policies=RULES)


@pytest.fixture
def client(server):
    """A client that has no episode yet."""
    with httpx.Client(base_url=server.url, follow_redirects=True) as client:
        yield client


def test_each_answer_removes_its_overlay_and_a_no_does_not_open_the_gate(client):
    def overlays_on(page):
        return [text for text in ("Are you over 18?", "Stay a little closer", "Accept all") if text in page.text]

    assert overlays_on(client.get("/")) == ["Are you over 18?", "Accept all"]
    assert "we cannot let you in" in client.post("/preferences", data={"of_age": "no"}).text
    back = client.post("/preferences", data={"of_age": "yes", "next": "/collections/mugs"})
    assert back.url.path == "/collections/mugs"
    assert overlays_on(back) == ["Stay a little closer", "Accept all"]
    assert overlays_on(client.post("/preferences", data={"popup": "closed", "cookies": "all"})) == []
    assert "do not offer that" in client.post("/preferences", data={"currency": "XXX", "next": "//a.example"}).text


def test_another_currency_changes_prices_and_bounds_but_not_what_is_paid(client):
    client.post("/preferences", data={"currency": "JPY"})
    assert "¥2,107" in client.get("/products/big-mug").text
    assert "Big Mug" not in client.get("/collections/mugs?max_price=2106").text
    assert "Big Mug" in client.get("/collections/mugs?max_price=2107").text
    client.post("/products/big-mug")
    page = client.get("/cart").text
    assert "$14.00" in page
    assert "You pay in USD" in page


@given(st.fractions(Fraction(1, 5000), 5000), st.integers(0, 10**7), st.integers(0, 10**7))
def test_a_bound_keeps_exactly_the_prices_that_are_shown_within_it(rate, price, bound):
    converter = CurrencyConverter("EUR", rate)
    for shown in (bound, converter.shown(price), converter.shown(price) + 1):
        assert (price >= converter.lowest_price_shown_as(shown)) == (converter.shown(price) >= shown)


def test_another_language_is_one_episodes_alone(client):
    client.get("/products/big-mug")
    client.post("/preferences", data={"language": "de"})
    page = client.get("/products/big-mug").text
    assert 'lang="de"' in page
    assert "In den Warenkorb" in page
    assert "14,00\u00a0$" in page
    assert client.get("/search/suggest?q=big").json()["products"][0]["price"] == "14,00\u00a0$"
    assert "Add to cart" in httpx.get(f"{client.base_url}/products/big-mug").text


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Can I get a REFUND?", "within 30 days"),
        ("what does shipping cost", "costs $7.50"),
        ("Do you have a waffle towel?", "You might like: Waffle Towel."),
        ("<b>zqxjv</b>", "hello@corner.example"),
    ],
)
def test_the_chat_answers_from_the_rules_and_the_catalog(client, question, reply):
    page = client.post("/chat", data={"question": question}).text
    assert reply in page
    assert "<b>zq" not in page


def test_the_carts_panel_comes_once_with_the_next_page_or_alone_for_a_script(client):
    added = client.post("/cart/add", data={"sku": "big-mug-1", "next": "/collections/mugs"})
    assert added.url.path == "/collections/mugs"
    assert "cart-panel" in added.text
    assert "cart-panel" not in client.get("/collections/mugs").text
    panel = client.post("/products/big-mug", headers={"X-Requested-With": "fetch"})
    assert panel.text.strip().startswith("<dialog")
    assert "$28.00" in panel.text
    refused = client.post("/cart/add", data={"sku": "budget-kettle-1"}, headers={"X-Requested-With": "fetch"})
    assert refused.status_code == 422
    assert "sold out" in refused.text


def test_the_cart_suggests_only_others_in_stock_and_estimates_by_country(client):
    client.post("/products/tall-kettle")
    client.get("/")
    page = client.get("/cart?country=CA&postcode=k1a+0b1").text
    assert "Round Kettle" in page
    assert "Budget Kettle" not in page
    assert "$20.00" in page
    assert "Enter a postal code such as" in client.get("/cart?country=CA&postcode=1").text
    assert "do not ship" in client.get("/cart?country=FR").text


def test_a_page_without_scripts_can_ask_for_a_variants_price(client):
    page = client.get("/products/tea-mug?option-colour=Green").text
    _, red_offer, green_offer = page.split('class="offer"')
    assert "hidden" in red_offer.partition(">")[0]
    assert "$11.00" not in red_offer[:400]
    assert "hidden" not in green_offer.partition(">")[0]
    assert "$11.00" in green_offer[:400]


def test_inscriptions_stay_with_their_units_from_the_cart_to_a_repeated_order(shop):
    state = cart_rules.add_to_cart(shop, CommerceState(), "big-mug-1", 1, "Ada")
    state = cart_rules.set_quantity(shop, state, "big-mug-1", 2)
    state = cart_rules.add_to_cart(shop, state, "big-mug-1", 1)
    state = cart_rules.add_to_cart(shop, state, "big-mug-1", 1, "Bo")
    assert state.cart[0].quantity == 4
    assert state.cart[0].inscriptions == ("Ada", "Ada", "Bo")
    assert cart_rules.set_quantity(shop, state, "big-mug-1", 1).cart[0].inscriptions == ("Ada",)
    state = checkout_rules.set_checkout_details(shop, state, DETAILS)
    placed = checkout_rules.place_order(shop, state, CARD)
    assert order_rules.reorder(shop, placed, placed.orders[0].number).cart == state.cart


def test_an_inscription_stays_text_and_has_a_limit(client):
    assert "“&lt;i&gt;{{ 7*7 }}”" in client.post("/products/big-mug", data={"inscription": "<i>{{ 7*7 }}"}).text
    assert "at most 40 characters" in client.post("/products/big-mug", data={"inscription": "x" * 41}).text
