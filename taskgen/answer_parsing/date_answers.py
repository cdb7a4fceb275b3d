"""Finds dates in a reply, in any of the ways that English writes them."""

import re
from datetime import date

from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer
from shoptwin.taskgen.answer_parsing.spelled_numbers import ordinals_to_digits

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = rf"({'|'.join(_MONTHS)}|sept|{'|'.join(name[:3] for name in _MONTHS)})\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
# One day or several: "5th", "5 or 6", "4-5".
_DAYS = rf"({_DAY}(?:(?: or (?:the )?| to | and | ?[-–/] ?){_DAY})*)"
# Optional: ", 2025" or " '25". Two digits are no year if they start a time, an amount or a count.
_YEAR = r"(?:,?[ -]'?(\d{4}|\d\d(?![ -]?[a-z:]|[.,]\d))\b)?"
_ANY_DATE = re.compile(
    r"\b(\d{4})[-/](\d\d?)[-/](\d\d?)(?!\d)"  # 2025-06-05
    r"|\b(\d\d?)[./-](\d\d?)(?:[./-](\d{4}|\d\d)\b|(?<=/\d)\b|(?<=/\d\d)\b)"  # 5.6.25, or 6/5
    rf"|\b{_DAYS}\.?[ -](?:of )?{_MONTH}{_YEAR}"  # 5th of June 2025
    rf"|\b{_MONTH} (?:the )?{_DAYS}{_YEAR}",  # June 5, 2025
    re.IGNORECASE,
)
"""Each of the four formats has three groups."""
# "2025-06-05", "6/5/25", "5 June", "14:30", "2 pm". The month needs its capital, as "may" and "march" are verbs too.
_CERTAIN_DATE_OR_TIME = re.compile(
    rf"\b\d{{4}}-\d\d-\d\d\b|\b\d\d?/\d\d?/\d{{2,4}}\b|\b{_DAY} (?:of )?(?=(?-i:[A-Z])){_MONTH}{_YEAR}"
    rf"|\b(?=(?-i:[A-Z])){_MONTH} {_DAY}{_YEAR}|\b\d\d?:\d\d\b(?: ?[ap]m\b)?|\b\d\d? ?[ap]\.?m\b",
    re.IGNORECASE,
)
_STANDARD_DATE = re.compile(r"<(\d+-\d+-\d+)>")


def standardise_dates(text: str, expected: ExpectedAnswer) -> str:
    """Rewrite each date as <YYYY-MM-DD>, so that its own commas and full stops end no clause.

    A date without a year is taken to be in the year of the expected answer.
    """
    default_year = date.fromisoformat(expected.value).year

    def standardise(match: re.Match[str]) -> str:
        written_year, month, days = _year_month_and_days(match, expected)
        year = int(written_year or default_year)
        if written_year and len(written_year) == 2:
            year += 2000
        return " ".join(f"<{year}-{month:02}-{int(day):02}>" for day in re.findall(r"\d+", days))

    return _ANY_DATE.sub(standardise, ordinals_to_digits(text))


def find_dates(text: str) -> set[str]:
    """The dates, in ISO format, in a text that has been through `standardise_dates`."""
    return set(_STANDARD_DATE.findall(text))


def without_dates(text: str) -> str:
    """Remove what is certainly a date or a time of day, so that its digits are not read as numbers."""
    return _CERTAIN_DATE_OR_TIME.sub(" then ", text)


def _year_month_and_days(match: re.Match[str], expected: ExpectedAnswer) -> tuple[str | None, int, str]:
    """The parts of a match of `_ANY_DATE`, whichever of its formats matched."""
    groups = match.groups()
    if any(groups[0:3]):
        year, month, days = groups[0:3]
        return year, int(month), days
    if any(groups[3:6]):
        first, second, year = groups[3:6]
        prefers_day_first = expected.day_first or "." in match[0]
        if int(first) > 12 or (int(second) <= 12 and prefers_day_first):
            return year, int(second), first
        return year, int(first), second
    if any(groups[6:9]):
        days, month_name, year = groups[6:9]
    else:
        month_name, days, year = groups[9:12]
    return year, _month_number(month_name), days


def _month_number(name: str) -> int:
    abbreviations = [month[:3] for month in _MONTHS]
    return abbreviations.index(name[:3].casefold()) + 1
