"""The other currencies and languages that a shop's switchers offer. An order is always paid in the shop's own."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from babel.numbers import get_currency_precision

from shoptwin.specgen.shop_spec_model import Spec

DEFAULT_LANGUAGE = "en"
OTHER_LANGUAGES = {"de": "de_DE", "fr": "fr_FR"}
"""The languages of the language switcher, each with the locale that formats its prices and dates."""

_DEFAULT_CURRENCIES = ("USD", "EUR", "GBP", "CAD")
_UNITS_PER_DOLLAR = {
    "USD": 1, "EUR": 0.92, "GBP": 0.79, "CAD": 1.36, "AUD": 1.52, "NZD": 1.65, "CHF": 0.88, "JPY": 150, "CNY": 7.2,
    "HKD": 7.8, "SGD": 1.34, "TWD": 32, "KRW": 1350, "INR": 83, "IDR": 16000, "VND": 25000, "THB": 36, "SEK": 10.5,
    "NOK": 10.7, "DKK": 6.9, "ISK": 138, "PLN": 4, "CZK": 23, "HUF": 360, "RON": 4.6, "TRY": 33, "UAH": 40, "RUB": 90,
    "ILS": 3.7, "AED": 3.67, "SAR": 3.75, "KWD": 0.31, "ZAR": 18, "BRL": 5.4, "MXN": 18, "CLP": 930, "COP": 4000,
}  # fmt: skip
"""Rough exchange rates that never change. A currency that is missing counts as a dollar."""


@dataclass(frozen=True)
class CurrencyConverter:
    """Converts between the shop's own prices and those shown in the currency that a shopper chose."""

    currency: str
    rate: Fraction
    """Minor units of `currency` for one minor unit of the shop's."""

    def shown(self, minor: int) -> int:
        """A price of the shop's in minor units of `currency`, rounded half up."""
        return int(minor * self.rate + Fraction(1, 2))

    def lowest_price_shown_as(self, shown: int) -> int:
        """The lowest price of the shop's that is shown as this much or more."""
        return max(0, ceil((shown - Fraction(1, 2)) / self.rate))


def exchange_rates(spec: Spec) -> dict[str, Decimal]:
    """How much of each currency on offer one unit of the shop's buys. The shop's own comes first."""
    own = spec.market.currency
    rates = {own: Decimal(1)}
    if not spec.features.currency_switcher:
        return rates
    for code, rate in (spec.market.other_currencies or _default_rates(own)).items():
        if code != own:
            rates[code] = rate
    return rates


def currency_converter(spec: Spec, currency: str | None) -> CurrencyConverter:
    """The converter to a currency. If the shop does not offer it, prices stay as they are."""
    own = spec.market.currency
    if currency is None or (rate := exchange_rates(spec).get(currency)) is None:
        return CurrencyConverter(own, Fraction(1))
    extra_digits = get_currency_precision(currency) - get_currency_precision(own)
    return CurrencyConverter(currency, Fraction(rate) * Fraction(10) ** extra_digits)


def offered_languages(spec: Spec) -> dict[str, str]:
    """The locale of each language that the shop can be read in, English first."""
    locales = {DEFAULT_LANGUAGE: spec.market.locale}
    if spec.features.locale_switcher:
        locales |= OTHER_LANGUAGES
    return locales


def _default_rates(own: str) -> dict[str, Decimal]:
    """The rates of a shop whose spec lists no other currencies, to four significant digits."""
    own_per_dollar = _UNITS_PER_DOLLAR.get(own, 1)
    return {code: Decimal(f"{_UNITS_PER_DOLLAR[code] / own_per_dollar:.4g}") for code in _DEFAULT_CURRENCIES}
