"""Parses numbers and currencies. The decimal mark is decided once for a file, from all of its prices."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from babel.numbers import get_currency_precision, list_currencies

from shoptwin.core.errors import InputError
from shoptwin.core.money import round_to_currency
from shoptwin.driver.price_parsing import currency_code, mark_could_mean_currency
from shoptwin.sitegen.imports.catalog_import_overrides import AmbiguousProductFileError, ProductImportOverrides
from shoptwin.sitegen.imports.product_import_warnings import ImportWarnings, quote_for_message
from shoptwin.sitegen.imports.spreadsheet_cell_text import single_line

MAX_AMOUNT = Decimal(10) ** 12

_MAX_NUMBER_CELL_LENGTH = 200
# One number with any text around it: "$1,234.50", "CHF 1'234.-", "1.25E+01", "12 pcs"
_NUMBER_WITH_TEXT = re.compile(
    r"""
    (?P<before>[^0-9]*?)
    (?P<digits>
        (?:(?<![^\W\d])[.,])?          # the point of ".99", but not that of "Rs.45"
        [0-9](?:[0-9.,' ]*[0-9])?
        (?:[eE][+-]?[0-9]{1,2})?
    )
    (?:[.,][ ]?-{1,2}|/-|\.(?!\S))?    # the endings of whole amounts: "12,-", "12/-" and "12."
    (?P<after>[^0-9]*)
    """,
    re.VERBOSE,
)
# For each decimal mark, the digits that are valid with it. Groups may have two digits, as in India's "1,23,456".
_DIGITS_BY_DECIMAL_MARK = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}([{group_mark}' ])(?:[0-9]{{2,3}}\1)*[0-9]{{3}})"
        rf"(?:[{mark}][0-9]+)?(?:[eE][+-]?[0-9]+)?"
    )
    for mark, group_mark in ((".", ","), (",", "."))
}
# The apostrophe of "'7.5", or the formula of '="7.5"', by which a spreadsheet keeps a number as text
_TEXT_WRAPPING = re.compile(r"""^'|^="(.*)"$""")
_TO_ASCII_PUNCTUATION = str.maketrans("’`−–—", "''---")


class NumericSpreadsheetCell(str):
    """A number that the file stores as one, so its point is a decimal point."""

    __slots__ = ()


class PriceCellNumber(NamedTuple):
    """The number in a cell, before the file's decimal mark is known."""

    candidates: dict[str, Decimal]
    """Its value under each decimal mark that fits, so "1,200" has two. Empty if the cell holds no number."""
    unit: str
    """The currency sign, unit or other text beside it."""


class ParsedCountOrMeasure(NamedTuple):
    """A count or a measure, with its unit, read from a cell of a product file."""

    amount: Decimal
    unit: str


@lru_cache(maxsize=8192, typed=True)
def parse_number(cell: str) -> PriceCellNumber:
    """Find the one number in a cell. A minus sign on either side, or brackets around it, make it negative."""
    if len(cell) >= _MAX_NUMBER_CELL_LENGTH:
        return PriceCellNumber({}, "")
    text = unicodedata.normalize("NFKC", single_line(cell)).translate(_TO_ASCII_PUNCTUATION)
    match = _NUMBER_WITH_TEXT.fullmatch(_TEXT_WRAPPING.sub(r"\1", text))
    if not match:
        return PriceCellNumber({}, "")
    digits = match["digits"]
    # Swedish prices end in ":-" for kronor.
    other_text = f"{match['before']} {match['after']}".replace(":-", "kr")
    is_negative = "-" in other_text or (text.startswith("(") and text.endswith(")"))
    sign = "-" if is_negative else ""
    candidates = {}
    for mark, valid_digits in _DIGITS_BY_DECIMAL_MARK.items():
        if not valid_digits.fullmatch(digits) or (mark == "," and isinstance(cell, NumericSpreadsheetCell)):
            continue
        ungrouped = re.sub(rf"[^0-9eE+\-{mark}]", "", digits)
        value = Decimal(sign + ungrouped.replace(",", "."))
        if abs(value) < MAX_AMOUNT:
            candidates[mark] = value
    return PriceCellNumber(candidates, other_text.strip(" -()*"))


def possible_amounts(cell: str) -> Collection[Decimal]:
    """The values that a cell's number may have. There are none if it holds no number."""
    return parse_number(cell).candidates.values()


@lru_cache(maxsize=512)
def possible_currencies(sign: str) -> frozenset[str]:
    """The currencies that "€", "usd" or "$ CAD" may stand for; none if it is not about money."""
    if usual_code := currency_code(sign):
        codes = frozenset(code for code in list_currencies() if mark_could_mean_currency(sign, code))
        return codes or frozenset({usual_code})
    parts = sign.split()
    if len(parts) == 2:
        return possible_currencies(parts[0]) & possible_currencies(parts[1])
    return frozenset()


def normalize_amount(amount: Decimal) -> Decimal:
    """The amount with two decimals or as many as it needs, so that 12, 12.0 and 1.2E1 print alike."""
    with_two_decimals = amount.quantize(Decimal("0.01"))
    if with_two_decimals == amount:
        return abs(with_two_decimals)
    return abs(round(amount, 6).normalize())


class PriceCellParser:
    """Parses the prices and quantities of one file, and keeps track of its currency and its decimal mark."""

    def __init__(self, warnings: ImportWarnings, currency: str | None, decimal_mark: str | None) -> None:
        """`currency` and `decimal_mark` are the user's, if given."""
        self.decimal_mark = decimal_mark
        self._warnings = warnings
        self._user_currency = currency
        self._possible_currencies: frozenset[str] = frozenset()
        """Those that fit every currency sign seen so far."""
        self._first_sign_seen = ""
        """For messages, as in "row 2 is in €"."""

    @property
    def currency(self) -> str | None:
        """The file's currency if its signs settle that, or else the user's."""
        possible = self._possible_currencies
        if not possible or self._user_currency in possible:
            return self._user_currency
        if len(possible) == 1:
            return min(possible)
        # Several currencies use "£", but a shop that means one of the others says so.
        if "GBP" in possible:
            return "GBP"
        return self._user_currency

    def record_currency(self, sign: str, place: str) -> None:
        """Take note of a currency sign or code in the file. One that contradicts the earlier ones is refused."""
        possible = possible_currencies(sign)
        if not possible:
            self._warnings.add("Not a known currency, so ignored", place, sign)
        elif not self._possible_currencies:
            self._first_sign_seen = f"{place} is in {sign}"
            self._possible_currencies = possible
        elif self._possible_currencies & possible:
            self._possible_currencies &= possible
        else:
            raise InputError(f"{place} is in {sign}, but {self._first_sign_seen}; keep the prices of one currency")

    def learn_format(self, prices: Iterable[tuple[str, str]]) -> None:
        """Learn the decimal mark and the currency from every price cell, each with its place."""
        example_by_mark: dict[str, tuple[str, str]] = {}
        for cell, place in prices:
            candidates, sign = parse_number(cell)
            if candidates and sign and possible_currencies(sign):
                self.record_currency(sign, place)
            if len(candidates) == 1 and not isinstance(cell, NumericSpreadsheetCell):
                [mark] = candidates
                example_by_mark.setdefault(mark, (place, cell))
        if len(example_by_mark) == 2:
            for place, cell in example_by_mark.values():
                self._warnings.add("Both decimal points and decimal commas occur, first in", place, cell)
        elif example_by_mark and not self.decimal_mark:
            [self.decimal_mark] = example_by_mark
        if self._user_currency and self._possible_currencies and self._user_currency not in self._possible_currencies:
            self._warnings.add(f"--currency {self._user_currency} differs from the file, where {self._first_sign_seen}")

    def parse_price(self, cell: str, place: str) -> Decimal | None:
        """The price in a cell. A bad one gives a warning and None; one with an unclear decimal mark is asked about."""
        if not cell:
            return None
        candidates, sign = parse_number(cell)
        if not candidates or (sign and not possible_currencies(sign)):
            cause = "a formula with no saved value" if cell.startswith("=") else "not a number"
            self._warnings.add(f"A price is {cause}, so it was left blank", place, cell)
            return None
        amount = self._choose_by_decimal_mark(candidates)
        if amount is None:
            amount = self._choose_by_currency(candidates)
        if amount is None:
            largest_first = sorted(candidates, key=lambda mark: -abs(candidates[mark]))
            raise AmbiguousProductFileError(
                f"{place}: the price {quote_for_message(cell)} may be {candidates['.']} or {candidates[',']}. "
                "Which is the decimal mark?",
                [ProductImportOverrides(decimal=mark) for mark in largest_first],
            )
        if amount < 0:
            self._warnings.add("A price is negative, so it was left blank", place, cell)
            return None
        if len(set(candidates.values())) > 1 and amount != round(amount, 2):
            self._warnings.add("Read as a price with three decimals; if it is thousands, pass --decimal", place, cell)
        return normalize_amount(amount)

    def parse_quantity(self, cell: str) -> ParsedCountOrMeasure | None:
        """The count or measure in a cell. None if it is not a number, or if its value is not clear."""
        candidates, unit = parse_number(cell)
        amount = self._choose_by_decimal_mark(candidates)
        if amount is None:
            return None
        return ParsedCountOrMeasure(amount, unit)

    def round_price(self, amount: Decimal) -> Decimal:
        """Round a computed price to the currency's decimals, or to two if the currency is not known."""
        return normalize_amount(round_to_currency(amount, self.currency or "USD"))

    def _choose_by_decimal_mark(self, candidates: dict[str, Decimal]) -> Decimal | None:
        if len(set(candidates.values())) == 1:
            return min(candidates.values())
        return candidates.get(self.decimal_mark or "")

    def _choose_by_currency(self, candidates: dict[str, Decimal]) -> Decimal | None:
        """Settle "1.234" as thousands in a currency without decimals, and as decimals in one that has three."""
        if not self.currency:
            return None
        decimals = get_currency_precision(self.currency)
        if decimals == 2:
            return None
        if decimals == 0:
            return max(candidates.values(), key=abs)
        return min(candidates.values(), key=abs)
