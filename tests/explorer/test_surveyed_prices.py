"""The survey reads a price as `extract` does."""

import json
from decimal import Decimal

import pytest

from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.browserless.dom_view_from_html import build_view
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.driver.page_reading.displayed_prices import find_displayed_prices
from shoptwin.explorer.survey.product_page_reader import read_surveyed_product


def product_page(shown, lang, head=""):
    """The view and the HTML of a product's page that shows this price."""
    html = f'<html lang="{lang}">{head}<main><h1>Sleeve</h1><p>{shown}</p><button>Add to cart</button></main>'
    response = BrowserlessPageResponse("https://shop.example/sleeve", 200, html)
    view = build_view(BrowserlessPage(response, lambda url: ""), 0)
    return view, html


@pytest.mark.parametrize(
    ("shown", "lang", "price"),
    [("£2.475", "en", "2.475"), ("2.475 €", "de", "2475"), (",65 €", "de", "0.65"), ("$.45", "en", "0.45")],
)
def test_a_price_tag_is_read_in_the_pages_notation(shown, lang, price):
    view, _ = product_page(shown, lang)
    assert [tag.price.amount for tag in find_displayed_prices(view)] == [Decimal(price)]


def test_a_declared_price_settles_three_decimals():
    declared = {"@type": "Product", "name": "Sleeve", "offers": {"price": "2.475", "priceCurrency": "EUR"}}
    view, html = product_page("2,475 €", "de", f'<script type="application/ld+json">{json.dumps(declared)}</script>')
    assert read_surveyed_product(view, html).price == Decimal("2.475")
