"""Money is an integer count of a currency's minor units; decimals appear only at the edges."""

from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from babel.numbers import format_currency, get_currency_precision


def to_minor(amount: Decimal, currency: str) -> int:
    return int(amount.scaleb(get_currency_precision(currency)).to_integral_value(ROUND_HALF_UP))


def to_major(minor: int, currency: str) -> Decimal:
    return Decimal(minor).scaleb(-get_currency_precision(currency))


def rounded(amount: Decimal, currency: str) -> Decimal:
    """The amount with exactly the currency's number of decimals."""
    return to_major(to_minor(amount, currency), currency)


@lru_cache(maxsize=16_384)
def format_money(minor: int, currency: str, locale: str) -> str:
    return format_currency(to_major(minor, currency), currency, locale=locale)
