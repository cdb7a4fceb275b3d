"""Amounts of money are found in running text in any notation, and their marks give a currency."""

import time
from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.driver.price_parsing import ParsedPrice, currency_code, find_prices


@pytest.mark.parametrize(
    ("text", "amount", "mark"),
    [
        ("1.234,56 €", "1234.56", "€"),
        ("€ 12,-", "12", "€"),
        ("1 234 kr", "1234", "kr"),
        ("1\u202f234,50\u00a0zł", "1234.50", "zł"),
        ("¥1,200", "1200", "¥"),
        ("税込1,200円です", "1200", "円"),
        ("Rs. 1,23,456", "123456", "Rs."),
        ("CHF 1'299.–", "1299", "CHF"),
        ("Fr. 12.50", "12.50", "Fr."),
        ("R$ 49,90", "49.90", "R$"),
        ("12€99", "12.99", "€"),
        ("١٢٣٫٥٠ ر.س", "123.50", "ر.س"),
        ("KWD 12.500", "12.5", "KWD"),
        ("$229.990", "229990", "$"),
        ("Цена 2 490 руб.", "2490", "руб."),
        ("2 for $5", "5", "$"),
        ("Size 10 £20", "20", "£"),
        ("Menge 1 € 12,50", "12.50", "€"),
        ("12,50 € 3 Stück", "12.50", "€"),
        ("$10 200 sold", "10", "$"),
        ("$24.00 CAD", "24", "CAD"),
        ("R 1 299.00", "1299", "R"),
        ("4 990 Ft", "4990", "Ft"),
        ("199:-", "199", ":-"),
        ("Only $5.", "5", "$"),
        ("€0.125", "0.125", "€"),
        (",65 €", "0.65", "€"),
        ("Only $.45 each", "0.45", "$"),
        ("£.475", "0.475", "£"),
        ("12 ,65 €", "12.65", "€"),
        ("$12 .22 LR", "12", "$"),
        ("Rs.45", "45", "Rs."),
        ("Mug....65 €", "65", "€"),
        ("250.000đ", "250000", "đ"),
    ],
)
def test_one_price_in_each_notation(text, amount, mark):
    assert find_prices(text) == [ParsedPrice(Decimal(amount), mark)]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("$10$8", "10 8"),
        ("£20 to £50", "20 50"),
        ("£20-£50", "20 50"),
        ("5 €,10 €,20€,50€", "5 10 20 50"),
        ("12€10€", "12 10"),
        ("12€99 15€99", "12.99 15.99"),
        ("19,99 € 14,99 €", "19.99 14.99"),
        ("€ 19,99 € 14,99", "19.99 14.99"),
        ("Pack of 3 $10 $8", "10 8"),
        ("$30.00 USD $25.00 USD", "30 25"),
    ],
)
def test_several_prices_come_in_order(text, amounts):
    assert [price.amount for price in find_prices(text)] == [Decimal(amount) for amount in amounts.split()]


@pytest.mark.parametrize(
    "text",
    [
        *("", "24 cm", "2 for", "Size 10 R", "20F", "12.03.2021", "+44 20 7946 0958", "205/55 R16", "6 Ft"),
        *("TOP 10", "ALL 3", "AMD 5600", "Mo-Fr 9-18", "Fr 10:00", "10 KM", "3 kreative", "€ 1.2.3", "TRY 2"),
    ],
)
def test_other_numbers_are_not_prices(text):
    assert find_prices(text) == []


@pytest.mark.parametrize(
    ("mark", "locale", "host", "code"),
    [
        ("£", None, None, "GBP"),
        ("$", None, None, "USD"),
        ("$", "en-AU", "shop.example.ca", "AUD"),
        ("$", "en", "shop.example.ca", "CAD"),
        ("$", "de-DE", "shop.example", "USD"),
        ("$", "en", "brand.co", "USD"),
        ("$", "zh-Hant", None, "TWD"),
        ("kr", "da", None, "DKK"),
        ("kr.", None, "butikk.example.no:8080", "NOK"),
        ("¥", "zh_CN", None, "CNY"),
        ("¥", "not a locale", None, "JPY"),
        ("Rs.", None, "shop.example.pk", "PKR"),
        ("руб.", "ru", "shop.example.by", "BYN"),
        ("usd", None, None, "USD"),
        ("cm", None, None, None),
        ("", None, None, None),
    ],
)
def test_currency_code(mark, locale, host, code):
    assert currency_code(mark, locale, host) == code


LOCALES_WITH_CURRENCIES = (
    "en_US:USD de_DE:EUR fr_FR:EUR de_CH:CHF en_IN:INR sv_SE:SEK pt_BR:BRL pl_PL:PLN ru_RU:RUB ar_SA:SAR"
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(1, 10**10), st.sampled_from(LOCALES_WITH_CURRENCIES.split()))
def test_what_babel_writes_is_read_back(cents, locale_with_currency):
    locale, code = locale_with_currency.split(":")
    amount = Decimal(cents).scaleb(-2)
    [price] = find_prices(format_currency(amount, code, locale=locale))
    assert price.amount == amount
    assert currency_code(price.mark, locale) == code


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123456789٣३ .,'-€$Rkr%\u00a0"))
def test_every_mark_found_has_a_currency(text):
    for price in find_prices(text):
        assert price.amount >= 0
        assert currency_code(price.mark)


@pytest.mark.parametrize("piece", ["1", "1,", "111 ", "$1", " "])
def test_long_text_is_read_quickly(piece):
    start = time.process_time()
    find_prices("$" + piece * 30_000 + "1 €")
    assert time.process_time() - start < 3
