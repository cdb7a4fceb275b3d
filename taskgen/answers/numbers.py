"""Amounts, numbers of days and measures in one clause."""

import re
from decimal import Decimal

from explorer.prices import could_mean, find_prices, parse_amount
from shopcore.units import known_unit, unit_of
from taskgen.checks import Answers

_ONES = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_ONES.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
# The words match only in ASCII, since ignoring case would also take the Turkish İ and ı for an i.
_SPELT = re.compile(
    rf"\b(?<!this )(?<!that )(?a:({'|'.join(_VALUES)})(?:[ -]({'|'.join(_ONES.split()[1:10])}))?)\b"
    r"(?=[ -](?:(?:working|business|calendar) )?(\w+)|\W*$)",
    re.IGNORECASE,
)
_COUNTED = re.compile(r"dollars?|euros?|or|to", re.IGNORECASE)
_NUMBER = r"(?<![\w.,])\d(?:[\d.,]*\d)?"
_DAYS = re.compile(
    rf"({_NUMBER})(?:\s*(?:-|–|to|or|/)\s*({_NUMBER}))?[\s-]*(?:(?:working|business|calendar)\s+)?(day|week)"
)
# Each number of "14, 30 or 60 days" has the unit of the last.
_LIST = re.compile(
    r"(?<![^\s(])((?:\d[\d.]{0,12}(?:, (?:or )?| or | and )){1,40})(\d[\d.]*)"
    r"( ?(?:working |business )?[^\s\d,.;]+)"
)
_SPAN_START = re.compile(r"\bbetween \d+ and |\b\d+\s*(?:-|–|to)\s*(?=\d)")
# An amount after or before these words is a condition on the fee, and not offered as the fee.
_CONDITION = re.compile(
    r"\b(?:over|above|under|below|from|less than|more than|at least"
    r"|orders? of|spend\w*|reach\w*|threshold(?: of| is)?)\s+"
    r"[^\s\d]{0,4}\s?\d[\d.,]*"
    r"|[^\s\d]{0,4}\d[\d.,]{0,20}\s?[^\s\d]{0,4}(?: or more| and (?:up|over|above)|\+| threshold)"
)
_MEASURE = re.compile(
    rf"((?:(?<![^\s(])[-−])?{_NUMBER})(?:\s*(?:-|–|to|/)\s*(\d(?:[\d.,]*\d)?))?[\s-]?"
    r"(fl\.? ?oz|fluid ounces?|sq ft|(?:° ?|degrees? )[cf]\w*|[%\"″]|[^\W\d]+[²³]?|)",
    re.IGNORECASE,
)
_OUT_OF_FIVE = re.compile(r"\s*(?:/ ?|out of )(?:5|five)(?:\.0)?(?: stars)?\b", re.IGNORECASE)
_OF_ALL = re.compile(r"\b(?:out )?of (?:the |its |all )?\d+", re.IGNORECASE)
_ROUNDING = Decimal("0.03")


def prepared(text: str, asked: Answers) -> str:
    """With spelt numbers in digits, and without those that only frame the answer."""

    def in_digits(spelt: re.Match[str]) -> str:
        after = spelt[3]
        counts = not after or known_unit(after) or _COUNTED.fullmatch(after) or unit_of(after) == unit_of(asked.unit)
        counts = counts or (after == "of" and asked.unit == "reviews")
        return str(sum(_VALUES[word.lower()] for word in spelt.groups()[:2] if word)) if counts else spelt[0]

    text = _SPELT.sub(in_digits, text)
    if asked.form in ("money", "threshold"):
        return _CONDITION.sub(" ", text) if asked.form == "money" else text
    if asked.form == "measure":
        text = _OUT_OF_FIVE.sub(" stars", text) if asked.unit == "stars" else text
        text = _OF_ALL.sub("", text) if asked.unit == "reviews" else text
    text = _SPAN_START.sub("", text) if asked.upper_end else text
    return _LIST.sub(lambda each: re.sub(r"\d[\d.]*", lambda n: n[0] + each[3], each[1]) + each[2] + each[3], text)


def amounts(text: str, asked: Answers) -> set[object]:
    found: set[object] = {p.amount if could_mean(p.mark, asked.unit) else (p.amount, p.mark) for p in find_prices(text)}
    alternatives = re.findall(rf"(?<=\bor )({_NUMBER})|({_NUMBER})(?= or\b)", text) if found else []
    return found | bare(" ".join(map("".join, alternatives)), asked)


def days(text: str, asked: Answers) -> set[object]:
    spans = [(number, unit) for *numbers, unit in _DAYS.findall(text.lower()) for number in numbers if number]
    return {(parse_amount(number) or Decimal(0)) * (7 if unit == "week" else 1) for number, unit in spans}


def measures(text: str, asked: Answers) -> set[object]:
    """In the unit that was asked for. What was converted between metric and imperial may be rounded."""
    wanted, value, found = unit_of(asked.unit), Decimal(asked.value), set[object]()
    for *numbers, word in _MEASURE.findall(text):
        unit = unit_of(_standard(word))
        for number in filter(None, numbers) if word and unit.dimension == wanted.dimension else ():
            converted = _plain(number) * unit.size / wanted.size
            near = unit.imperial != wanted.imperial and abs(converted - value) <= abs(value) * _ROUNDING
            found.add(value if near else converted)
    return found


def bare(text: str, asked: Answers) -> set[object]:
    """Numbers that carry no unit of their own."""
    if find_prices(text):
        return set()
    plain = (
        numbers
        for *numbers, word in _MEASURE.findall(_DAYS.sub(" ", text.lower()))
        if word in ("in", "s") or not (known_unit(_standard(word)) or word.startswith("cent"))
    )
    read = _plain if asked.form == "measure" else parse_amount
    return {value for numbers in plain for number in numbers if number and (value := read(number)) is not None}


def _standard(word: str) -> str:
    word = re.sub(r"^(?:° ?|degrees? )([cf])\w*", r"°\1", word.casefold())
    return "floz" if re.match(r"fl\.? ?oz|fluid", word) else word


def _plain(number: str) -> Decimal:
    """A point is a decimal one: 1.250 kg is not a tonne."""
    number = number.replace("−", "-")
    number = number.replace(",", "" if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", number) else ".")
    return Decimal(number) if number.count(".") < 2 and len(number) < 25 else Decimal("Infinity")
