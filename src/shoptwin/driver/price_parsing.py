"""Finds amounts of money in running text, in any locale's notation, and tells which currency a mark means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache

from babel.core import get_global
from babel.numbers import get_currency_precision, get_territory_currencies, is_currency
from price_parser.parser import parse_number

from shoptwin.driver.currency_marks import (
    CURRENCIES_BY_MARK,
    CURRENCY_MARK,
    DOUBTFUL_MARKS,
    ONLY_AFTER_AMOUNT,
    ONLY_BEFORE_AMOUNT,
    USUALLY_BEFORE_AMOUNT,
    mark_key,
)


@dataclass(frozen=True)
class ParsedPrice:
    """An amount and its currency mark, as a text gives them."""

    amount: Decimal
    mark: str
    """The sign or code as written: "£", "kr", "USD", "руб.", "円"."""
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """Where it stands in the text that `find_prices` read."""
    digits: str = field(default="", compare=False)
    """The number as written."""


_SPACES = " \u00a0\u202f\u2009\u2007\u200a\u2002"
# Turns Arabic and full-width digits and separators into ASCII, and direction marks into spaces. Lengths stay the same.
_TO_ASCII = str.maketrans(
    "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹０１２３４５６７８９٫٬，．’′`\u200e\u200f\u061c\u200b\u2060\u202a\u202b\u202c",
    "0123456789" * 3 + ".,,.'''" + " " * 8,
)
# ",65 €" and "$.45", but not the comma of "5 €,10 €" or the dots of "Mug....65 €".
_NO_WHOLE_PART = (
    r"(?:(?<![^\s($£€])(?<![0-9][\s$£€])(?<![0-9]\s[$£€])[.,][0-9]{1,2}|(?<=[$£])\.[0-9]{3,4})(?![.,]?[0-9])"
)
# Such as "12", "1.234,56", "1 234,50" or "1'299".
_NUMBER = (
    rf"{_NO_WHOLE_PART}|(?<![0-9])(?:[1-9][0-9]{{0,2}}(?:[{_SPACES}'][0-9]{{3}}(?![0-9])){{1,4}}(?:[.,][0-9]{{1,3}})?"
    r"|[0-9]+(?:[.,][0-9]+)*)"
    # Then a dash for no cents, or cents that the markup has set apart: "12,-" and "12 ,65", but not "$12 .22 LR".
    r"(?:[.,] ?[-–—]{1,2}(?![0-9])|(?<![.,][0-9]{2}) (?:,[0-9]{2}|\.[0-9]{2}(?! ?[A-Za-z]))(?![0-9]))?"
)
# A number with at most a decimal mark ("12.50"), or with one kind of group separator too ("1,23,456.78").
_WELL_FORMED = re.compile(
    r"[0-9]{1,12}(?:[.,][0-9]{1,6})?"
    r"|[1-9][0-9]{0,2}(?P<group>[.,])(?:[0-9]{2,3}(?P=group)){0,3}[0-9]{3}(?:[.,][0-9]{1,4})?"
)
_DIGIT = re.compile(r"\d")
_MAX_GAP_CHARS = 40
"""A number and a mark with more blanks between them do not belong together."""
_TOKEN = re.compile(f"(?P<number>{_NUMBER})|{CURRENCY_MARK.pattern}")
_PriceToken = re.Match[str]
"""A number, whose `lastgroup` is "number", or a mark, whose `lastgroup` is None."""


def find_prices(text: str) -> list[ParsedPrice]:
    """Every amount that has a currency mark next to it, in order."""
    if not _DIGIT.search(text) or not CURRENCY_MARK.search(text):
        return []
    text = text.translate(_TO_ASCII)
    prices: list[ParsedPrice] = []
    for run in _token_runs(text):
        prices += _prices_in_run(run, text)
    return prices


def parse_amount(number: str, decimals: int = 2) -> Decimal | None:
    """The value of a bare number as shops write it. `decimals` is the currency's: 1.250 is 1250 unless that is 3."""
    number = "".join(number.translate(_TO_ASCII).split())
    # As in "1'299.–".
    number = number.replace("'", "").rstrip("-–—").rstrip(".,")
    if number.startswith((".", ",")):
        number = f"0{number}"
    if not _WELL_FORMED.fullmatch(number):
        return None
    separators = re.findall(r"[.,]", number)
    has_both_separators = len(set(separators)) == 2
    # No group of thousands follows a lone 0 or four digits.
    cannot_be_grouped = decimals == 3 or re.match(r"0[.,]|[0-9]{4}", number)
    if has_both_separators or (len(separators) == 1 and cannot_be_grouped):
        return parse_number(number, separators[-1])
    if len(separators) > 1 and number[-3] in ".,":
        # One character serves as both separators, as in "1.234.56".
        return parse_number(re.sub(r"[.,]", "", number[:-3]) + number[-3:])
    return parse_number(number)


def currency_code(mark: str, locale: str | None = None, host: str | None = None) -> str | None:
    """The ISO 4217 code for a mark. A shared one goes by the locale, the host's country, then its commonest use."""
    mark = "".join(mark.translate(_TO_ASCII).split())
    currencies = CURRENCIES_BY_MARK.get(mark_key(mark))
    if currencies is None:
        return _as_iso_code(mark)
    if len(currencies) > 1:
        for territory in _likely_territories(locale or "", host or ""):
            for code in get_territory_currencies(territory):
                if code in currencies:
                    return code
    return currencies[0]


def mark_could_mean_currency(mark: str, code: str) -> bool:
    """Whether some country writes this currency with this mark."""
    return code in CURRENCIES_BY_MARK.get(mark_key(mark), [mark.upper()])


def _as_iso_code(mark: str) -> str | None:
    code = mark.upper()
    if code == "RUR":
        return "RUB"
    if len(code) == 3 and code != "XXX" and is_currency(code):
        return code
    return None


def _likely_territories(locale: str, host: str) -> Iterator[str]:
    """The countries that a store may be in, likeliest first."""
    language, *subtags = re.split(r"[-_.]", locale.strip().lower())
    for subtag in subtags:
        if len(subtag) == 2:
            yield subtag.upper()
    # A language alone is weaker than a country domain: "en" on a .ca host is Canada, "es" on .cl is Chile.
    host_name = host.partition(":")[0].rstrip(".")
    domain = host_name.rpartition(".")[2].upper()
    # Shops everywhere use .co as a short .com.
    if len(domain) == 2 and (domain != "CO" or language == "es" or ".com.co" in host):
        yield "GB" if domain == "UK" else domain
    likely_locales = get_global("likely_subtags")
    script = subtags[0].title() if subtags else ""
    if guess := likely_locales.get(f"{language}_{script}") or likely_locales.get(language):
        yield guess.rpartition("_")[2]


@lru_cache(maxsize=512)
def _decimals(mark: str) -> int:
    return get_currency_precision(currency_code(mark) or "USD")


def _token_runs(text: str) -> Iterator[list[_PriceToken]]:
    """Stretches in which numbers and marks alternate with only blanks between them."""
    run: list[_PriceToken] = []
    for token in _TOKEN.finditer(text):
        if run and not _continues_run(run[-1], token, text):
            yield run
            run = []
        run.append(token)
    yield run


def _continues_run(last: _PriceToken, token: _PriceToken, text: str) -> bool:
    if token.lastgroup == last.lastgroup or token.start() - last.end() > _MAX_GAP_CHARS:
        return False
    return not text[last.end() : token.start()].strip()


def _prices_in_run(run: list[_PriceToken], text: str) -> Iterator[ParsedPrice]:
    position = 0
    while position + 1 < len(run):
        price, token_count = _price_at(run, position, text)
        if price is None:
            position += 1
            continue
        span = (run[position].start(), run[position + token_count - 1].end())
        yield replace(price, span=span)
        position += token_count


def _price_at(run: list[_PriceToken], position: int, text: str) -> tuple[ParsedPrice | None, int]:
    """The price that starts at a token of the run, if one does, and how many tokens it takes."""
    first, second = run[position : position + 2]
    remaining = len(run) - position
    third = run[position + 2] if remaining > 2 else None
    # With an odd number of tokens left, one of them belongs to no pair.
    unpaired = third if remaining % 2 else None
    starts_with_mark = first.lastgroup is None
    if starts_with_mark:
        price = _parse_pair(second, first, text)
        if price and unpaired and unpaired[0] in CURRENCIES_BY_MARK.get(mark_key(first[0]), ()):
            # As in "$24.00 CAD".
            return replace(price, mark=unpaired[0]), 3
        return price, 2
    if third and remaining == 3 and _has_cents_after_mark(first, second, third, text):
        price = _parse_pair(first, second, text)
        if price:
            price = ParsedPrice(price.amount + Decimal(third[0]).scaleb(-2), price.mark)
        return price, 3
    if unpaired and _belongs_to_next_number(first, second, unpaired):
        return None, 0
    return _parse_pair(first, second, text), 2


def _has_cents_after_mark(whole: _PriceToken, mark: _PriceToken, cents: _PriceToken, text: str) -> bool:
    """The French "12€99". The tokens must end their run: in "12€99€" the second number has a mark of its own."""
    return (
        mark[0] == "€"
        and whole.end() == mark.start()
        and mark.end() == cents.start()
        and re.fullmatch(r"[0-9]{2}", cents[0]) is not None
        and not re.search(r"[.,][0-9]{1,2}$", whole[0])
        and not re.match(r" ?%", text[cents.end() : cents.end() + 2])
    )


def _belongs_to_next_number(before: _PriceToken, mark: _PriceToken, after: _PriceToken) -> bool:
    """Whether a mark between two numbers belongs to the second: by its kind, the spaces, the cents, or custom."""
    if mark_key(mark[0]) in ONLY_AFTER_AMOUNT:
        return False
    has_gap_before = mark.start() > before.end()
    has_gap_after = after.start() > mark.end()
    if has_gap_before != has_gap_after:
        return has_gap_before
    if _ends_in_cents(before[0]) != _ends_in_cents(after[0]):
        return _ends_in_cents(after[0])
    return mark[0][-1] in USUALLY_BEFORE_AMOUNT or mark_key(mark[0]) in ONLY_BEFORE_AMOUNT


def _ends_in_cents(digits: str) -> bool:
    """As "12,50" and "12,-" do."""
    return re.search(r"[.,](\d\d|[-–—])$", digits) is not None


def _parse_pair(number: _PriceToken, mark: _PriceToken, text: str) -> ParsedPrice | None:
    """The price that a number and the mark beside it make, or None if they are something else."""
    key = mark_key(mark[0])
    digits = number[0]
    if mark.start() < number.start():
        if key in ONLY_AFTER_AMOUNT or _is_continued_as_no_price(number, mark, text):
            return None
        if mark[0] in ("$", "£") and mark.end() == number.start() and not re.search(r"[.,]", digits):
            # "$10 200 sold": those who write the sign like this group digits with commas.
            digits = digits.partition(" ")[0]
    elif key in ONLY_BEFORE_AMOUNT or _ends_a_code_or_time(number, mark, text):
        return None
    amount = parse_amount(digits, _decimals(mark[0]))
    if amount is None or (key in DOUBTFUL_MARKS and not _is_surely_money(digits, amount, key, mark[0])):
        return None
    return ParsedPrice(amount, mark[0], digits=digits)


def _is_continued_as_no_price(number: _PriceToken, mark: _PriceToken, text: str) -> bool:
    """Whether a number after a mark goes on as a percentage, a time ("Fr 10:00") or a model name ("RM 20X")."""
    after = text[number.end() : number.end() + 2]
    if re.match(r" ?%|:[0-9]", after):
        return True
    return mark[0][-1].isalpha() and re.match(r"[A-Za-z]|-[A-Z]", after) is not None


def _ends_a_code_or_time(number: _PriceToken, mark: _PriceToken, text: str) -> bool:
    """Whether a number before a word is the end of a model name ("A4 kr") or of a time ("10:00 Fr")."""
    before = text[max(0, number.start() - 2) : number.start()]
    return mark[0][0].isalpha() and re.search(r"(?<![0-9])[A-Z]$|[0-9]:$", before) is not None


def _is_surely_money(digits: str, amount: Decimal, key: str, mark: str) -> bool:
    """For a doubtful mark: whether the amount has cents, or is too large for a size."""
    if key == "ft":
        return amount >= 100 and amount == int(amount)
    if re.search(r"[.,]([0-9]{2}|[-–—]+)$", digits) or (key in ("kd", "dt") and not digits.isdigit()):
        return True
    return key not in ("km", "kn") and (amount >= 99 or mark == "Fr.")
