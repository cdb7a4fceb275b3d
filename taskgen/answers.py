"""Reading amounts and numbers of days out of an ordinary sentence."""

import re
from decimal import Decimal

from explorer.prices import could_mean, find_prices, parse_amount
from taskgen.model import Answers

MAX_ANSWER_LENGTH = 5_000

_ONES = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_ONES.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SPELT = re.compile(
    rf"\b({'|'.join(_VALUES)})(?:[ -]({'|'.join(_ONES.split()[1:10])}))?\b"
    r"(?=[ -](?:\w+ )?(?:day|week|dollar|pound|euro)|\W*$)",
    re.IGNORECASE,
)
_NUMBER = r"(?<![\w.,])\d(?:[\d.,]*\d)?"
_DAYS = re.compile(
    rf"({_NUMBER})(?:\s*(?:-|–|to|or|/)\s*({_NUMBER}))?[\s-]*(?:(?:working|business|calendar)\s+)?(day|week)"
)
# Each number of "14, 30 or 60 days" is a number of days.
_LISTED = re.compile(r"(?<![^\s(])(\d+)(?:, (?:or )?| or | and )(?=(?:\d+(?:, (?:or )?| or | and ))*\d+ (?:\w+ )?days)")
_SPAN_START = re.compile(r"\bbetween \d+(?: days,| and) |\b\d+\s*(?:-|–|to)\s*(?=\d)")
_CLAUSE = re.compile(
    r"[;!?\n()]|[.,:](?=\s|$)|(?=\b(?:you|it) (?:pay|cost))"
    r"|\s[-–—]\s|\b(?:but|and|though|although|while|whereas|unless)\b"
)
_DENIAL = re.compile(r"\b(?:not|never|no longer|rather than|instead of)\b|n['’]t\b")
# An amount after or before these words is a condition on the fee, and not offered as the fee.
_CONDITION = re.compile(
    r"\b(?:over|above|under|below|from|less than|more than|at least"
    r"|orders? of|spend\w*|reach\w*|threshold(?: of| is)?)\s+"
    r"[^\s\d]{0,4}\s?\d[\d.,]*|[^\s\d]{0,4}\d[\d.,]*\s?[^\s\d]{0,4}(?: or more| and (?:up|over|above)|\+| threshold)"
)


def stated(answer: str, asked: Answers) -> tuple[set[Decimal], set[Decimal]]:
    """The values that the answer gives, and those that it denies.

    Numbers with the right unit are taken if there are any, and bare numbers only if not.
    """
    unit, currency = asked.unit, asked.currency
    text = _SPELT.sub(_in_digits, answer[:MAX_ANSWER_LENGTH])
    text = _CONDITION.sub(" ", text) if unit == "money" else _LISTED.sub(r"\1 days, ", text)
    if asked.upper_end:
        text = _SPAN_START.sub("", text)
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


def _in_digits(spelt: re.Match[str]) -> str:
    return str(sum(_VALUES[word.lower()] for word in spelt.groups() if word))


def _money(text: str, currency: str | None) -> set[Decimal]:
    # An amount in another currency is a wrong answer, so it is given a value that no fee has.
    amounts = {price.amount if could_mean(price.mark, currency or "") else -price.amount for price in find_prices(text)}
    alternatives = re.findall(rf"(?<=\bor )({_NUMBER})|({_NUMBER})(?= or\b)", text) if amounts else []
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
