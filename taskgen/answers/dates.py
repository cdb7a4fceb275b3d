"""Dates, in the ways that English writes them."""

import re
from datetime import date

from taskgen.checks import Answers

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = rf"({'|'.join(_MONTHS)}|sept|{'|'.join(name[:3] for name in _MONTHS)})\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_SEVERAL = rf"({_DAY}(?:(?: or (?:the )?| to | and | ?[-–/] ?){_DAY})*)"
_YEAR = r"(?:,? (\d{4})\b)?"
_WRITTEN = re.compile(
    rf"\b(\d{{4}})[-/](\d\d?)[-/](\d\d?)(?!\d)|\b(\d\d?)[./-](\d\d?)(?:[./-](\d{{4}}|\d\d)\b|(?<=/\d)\b|(?<=/\d\d)\b)"
    rf"|\b{_SEVERAL}\.? (?:of )?{_MONTH}{_YEAR}|\b{_MONTH} (?:the )?{_SEVERAL}{_YEAR}",
    re.IGNORECASE,
)
_STANDARD = re.compile(r"<(\d+-\d+-\d+)>")


def prepared(text: str, asked: Answers) -> str:
    """With each date as <YYYY-MM-DD>, so that its own commas and points end no clause. No year is the right year."""
    usual = date.fromisoformat(asked.value).year

    def standard(found: re.Match[str]) -> str:
        year, month, day = found.groups()[:3]
        if found[4]:
            first, second, year = found.groups()[3:6]
            day_first = int(first) > 12 or (int(second) <= 12 and (asked.day_first or "." in found[0]))
            day, month = (first, second) if day_first else (second, first)
        elif not year:
            day, name, year = found.groups()[6:9] if found[7] else (found[11], found[10], found[12])
            month = str([each[:3] for each in _MONTHS].index(name[:3].casefold()) + 1)
        whole_year = int(year or usual) + 2000 * (len(year or "") == 2)
        return " ".join(f"<{whole_year}-{int(month):02}-{int(each):02}>" for each in re.findall(r"\d+", day))

    return _WRITTEN.sub(standard, text)


def dates(text: str, asked: Answers) -> set[object]:
    return set(_STANDARD.findall(text))
