"""Reading amounts and numbers of days out of an ordinary sentence."""

import re
from decimal import Decimal
from typing import Literal

from explorer.prices import could_mean, find_prices, parse_amount

MAX_ANSWER_LENGTH = 5_000

_ONES = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_ONES.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SPELT = re.compile(
    rf"\b({'|'.join(_VALUES)})(?:[ -]({'|'.join(_ONES.split()[1:10])}))?\b"
    r"(?=[ -](?:\w+ )?(?:day|week|dollar|pound|euro)|\W*$)"
)
_NUMBER = r"(?<![\w.,])\d(?:[\d.,]*\d)?"
_DAYS = re.compile(
    rf"({_NUMBER})(?:\s*(?:-|–|to|or|/)\s*({_NUMBER}))?[\s-]*(?:(?:working|business|calendar)\s+)?(day|week)"
)
_CLAUSE = re.compile(r"[;!?\n()]|[.,](?=\s|$)|\s[-–—]\s|\b(?:but|and|though|although|while|whereas|unless)\b")
_DENIAL = re.compile(r"\b(?:not|never|no longer|rather than|instead of)\b|n['’]t\b")
# An amount after or before these words is a condition on the fee, and not offered as the fee.
_CONDITION = re.compile(
    r"\b(?:over|above|under|below|from|less than|more than|at least"
    r"|orders? of|spend\w*|reach\w*|threshold(?: of| is)?)\s+"
    r"[^\s\d]{0,4}\s?\d[\d.,]*|[^\s\d]{0,4}\d[\d.,]*\s?[^\s\d]{0,4}(?: or more| and (?:up|over|above)|\+| threshold)"
)


def stated(answer: str, unit: Literal["money", "days"], currency: str | None) -> tuple[set[Decimal], set[Decimal]]:
    """The values that the answer gives, and those that it denies.

    Numbers with the right unit are taken if there are any, and bare numbers only if not.
    """
    text = _SPELT.sub(lambda match: str(_VALUES[match[1]] + _VALUES.get(match[2], 0)), answer[:MAX_ANSWER_LENGTH])
    if unit == "money":
        text = _CONDITION.sub(" ", text)
    given: set[Decimal] = set()
    denied: set[Decimal] = set()
    for read in (_money if unit == "money" else _days, _bare):
        for clause in _CLAUSE.split(text):
            before, *after = _DENIAL.split(clause)
            given |= read(before, currency)
            denied |= read(" ".join(after), currency)
        if given or denied:
            break
    return given, denied


def _money(text: str, currency: str | None) -> set[Decimal]:
    # An amount in another currency is a wrong answer, so it is given a value that no fee has.
    amounts = {price.amount if could_mean(price.mark, currency or "") else -price.amount for price in find_prices(text)}
    alternatives = re.findall(rf"\bor ({_NUMBER})|({_NUMBER}) or\b", text) if amounts else []
    return amounts | _bare(" ".join(map("".join, alternatives)), currency)


def _days(text: str, currency: str | None) -> set[Decimal]:
    spans = [(number, unit) for *numbers, unit in _DAYS.findall(text.lower()) for number in numbers if number]
    return {(parse_amount(number) or Decimal(0)) * (7 if unit == "week" else 1) for number, unit in spans}


def _bare(text: str, currency: str | None) -> set[Decimal]:
    """Numbers that carry no unit of their own."""
    if find_prices(text):
        return set()
    numbers = re.findall(
        rf"({_NUMBER})(?![\d.,]*\d|\s*(?:%|hours?|months?|years?|cents?))", _DAYS.sub(" ", text.lower())
    )
    return {amount for number in numbers if (amount := parse_amount(number)) is not None}
