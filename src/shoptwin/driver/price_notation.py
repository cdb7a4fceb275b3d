"""Decides whether a price such as 2.475 has three decimals or a thousands separator, from the page around it."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_precision, get_decimal_symbol

from shoptwin.driver.price_parsing import ParsedPrice, currency_code, mark_could_mean_currency

PRICED_IN_THOUSANDS = ("CLP", "COP", "IDR", "VND", "HUF", "ISK", "ARS", "PYG")
"""Currencies whose prices run into thousands, so that 12.990 is never a fraction."""
_CURRENCIES_WITH_DECIMAL_POINT = ("USD", "GBP", "AUD", "NZD", "CAD", "SGD", "HKD", "INR", "CNY", "CHF")
# One separator with exactly three digits after it, such as `2.475` or `12,990`.
_AMBIGUOUS_NUMBER = re.compile(r"[1-9][0-9]{0,2}(?P<separator>[.,])[0-9]{3}")


@dataclass(frozen=True)
class PriceNotation:
    """What a page says about how its prices are written."""

    locale: str | None
    host: str | None
    declared_currency: str | None = None
    """This and `declared_prices` are from the page's structured data, where numbers have one notation."""
    declared_prices: Collection[Decimal] = ()

    def read(self, price: ParsedPrice) -> ParsedPrice:
        """The price as this page means it. `find_prices` has no page, and reads 2.475 as 2475."""
        ambiguous = _AMBIGUOUS_NUMBER.fullmatch(price.digits)
        if ambiguous and self._is_fraction(price, ambiguous["separator"]):
            return replace(price, amount=Decimal(price.digits.replace(",", ".")))
        return price

    def _is_fraction(self, price: ParsedPrice, separator: str) -> bool:
        currency = currency_code(price.mark, self.locale, self.host)
        if self.declared_currency and (not price.mark or mark_could_mean_currency(price.mark, self.declared_currency)):
            currency = self.declared_currency
        if currency in PRICED_IN_THOUSANDS or get_currency_precision(currency or "USD") == 0:
            return False
        decimal_mark = _decimal_mark(self.locale or "")
        if decimal_mark not in (None, separator) or price.amount in self.declared_prices:
            return False
        if price.amount / 1000 in self.declared_prices:
            return True
        if separator != "." or currency not in _CURRENCIES_WITH_DECIMAL_POINT:
            return False
        # Themes say lang="en" in any country, and many countries write "$". A third decimal is seldom 0.
        return price.mark == "£" or (decimal_mark == "." and not price.digits.endswith("0"))


@lru_cache(maxsize=64)
def _decimal_mark(locale: str) -> str | None:
    """The decimal mark of a locale such as `de-CH`, or else of its language. None if neither is known."""
    name = locale.strip().replace("-", "_")
    for candidate in (name, name.partition("_")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return get_decimal_symbol(Locale.parse(candidate))
    return None
