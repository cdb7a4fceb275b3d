"""Amounts in minor units, and how they are written."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.money import format_money, to_major_units, to_minor_units


@pytest.mark.parametrize(
    ("minor", "currency", "locale", "text"),
    [(123450, "GBP", "en_GB", "£1,234.50"), (1200, "JPY", "en_US", "¥1,200"), (999, "EUR", "de_DE", "9,99\xa0€")],
)
def test_money_follows_currency_and_locale(minor, currency, locale, text):
    assert format_money(minor, currency, locale) == text


@given(st.integers(0, 10**12), st.sampled_from(["USD", "JPY", "KWD"]))
def test_minor_units_survive_the_round_trip(minor, currency):
    assert to_minor_units(to_major_units(minor, currency), currency) == minor


def test_half_a_cent_rounds_up():
    assert to_minor_units(Decimal("0.125"), "USD") == 13
