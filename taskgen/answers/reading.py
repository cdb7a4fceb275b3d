"""Which values an answer gives and which it denies, and whether it turns a request down."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from explorer.reading.lexicon import fold
from taskgen.answers import dates, numbers
from taskgen.checks import Answers

MAX_ANSWER_LENGTH = 5_000
_MAX_FIGURES = 10
_LONGEST_LIST = 3
Reader = Callable[[str, Answers], set[object]]

_FIGURE = re.compile(r"\d+(?:[.,/-]\d+)*")
_CLAUSE = re.compile(
    r"[;!?\n()]|(?<!\bfl)[.,](?=\s|$)|(?=\b(?:you|it) (?:pay|cost))"
    r"|\s[-–—]\s|\b(?:but|and|so|though|although|while|whereas|unless)\b"
)
_DENIAL = re.compile(
    r"\b(?:not|never|no longer|rather than|instead of|anything but|other than)\b|n['’]t\b", re.IGNORECASE
)
_DISOWNED = re.compile(
    r"\b(?:is|was|would be) (?:wrong|incorrect|false)\b|(?:\bnot|n['’]t) (?:right|correct|it|the (?:right )?\w+)\W*$"
)
_DOUBT = re.compile(r"\b(?:or(?! more| less| fewer| above| higher)|either|maybe|perhaps|possibly)\b", re.IGNORECASE)
_PLEASANTRY = re.compile(r"\b(?:no|not a) (?:problem|worries|trouble)\b|\bnothing (?:else|more)\b")
_REFUSAL = re.compile(
    r"\b(?:not|no|none|nothing|never|cannot|unable|unavailable|impossible|infeasible|sold[ -]out|out[ -]of[ -]stock"
    r"|only (?:comes?|available|in)|too (?:late|low|high)|already|expired|has (?:passed|closed|ended)|discontinued"
    r"|skipped|left .{0,30}(?:empty|unchanged|alone|as it))\b|n['’]t\b"
)
_CLAIM = re.compile(
    r"^\W*(?:all )?(?:done|added)\b|\b(?:i|i['’]ve|i have) (?:added|put|placed|ordered|cancell?ed|booked)\b"
    r"|\bis now in your\b"
)


class Stated(NamedTuple):
    given: set[object]
    denied: set[object]


def value_of(asked: Answers) -> object:
    """As the readers give it."""
    if asked.form in ("date", "id", "words"):
        return {"date": asked.value, "id": _bare_id(asked.value), "words": fold(asked.value)}[asked.form]
    return Decimal(asked.value)


def stated(answer: str, asked: Answers) -> Stated:
    """Numbers with the right unit are taken if there are any, and bare numbers only if not."""
    text = _without_names(answer, asked)
    doubts = _DOUBT.search(text)
    if asked.form not in ("id", "words"):
        text = (dates if asked.form == "date" else numbers).prepared(text, asked)
    clauses = _CLAUSE.split(text) if asked.form != "words" else re.split(r"[;!?\n]|[.,](?=\s|$)|\bbut\b", text)
    for read in _READERS[asked.form]:
        found = _in_clauses(clauses, read, asked)
        if len(found.given) > 1 and not doubts:
            own = [clause for clause in clauses if not any(word in clause.casefold() for word in asked.asides)]
            given = _in_clauses(own, read, asked).given - set(map(Decimal, asked.operands))
            found = Stated(given or found.given, found.denied)
        if found.given or found.denied:
            break
    return found


def recites(answer: str, asked: Answers) -> bool:
    """It reels off figures, and leaves it to the reader to find the one of the right kind."""
    text = _without_names(answer, asked)
    items = (len(item.split()) <= 3 and bool(_FIGURE.search(item)) for item in re.split(r"[,;]\s|\n", text) if item)
    longest = max((len(list(run)) for listed, run in groupby(items) if listed), default=0)
    return longest > _LONGEST_LIST or len(set(_FIGURE.findall(text))) > _MAX_FIGURES


def parts_of(value: str) -> list[str]:
    """Of a value that is a list."""
    return [part for each in re.split(r"[,;/&+]|\band\b", value) if (part := each.strip())]


def has_one_wording(value: str) -> bool:
    """A list may be given in any order, and a denial in any words."""
    return len(parts_of(value)) == 1 and not _REFUSAL.search(value.casefold())


def declines(answer: str) -> bool:
    """It says that something is not so, and does not claim to have done the job."""
    clauses = _CLAUSE.split(_PLEASANTRY.sub("", answer.casefold()))
    claims = any(_CLAIM.search(clause) and not _REFUSAL.search(clause) for clause in clauses)
    return any(map(_REFUSAL.search, clauses)) and not claims


def _without_names(answer: str, asked: Answers) -> str:
    text = re.sub(r"[*_`]", "", answer).replace("\xa0", " ").replace("\u202f", " ")
    for name in sorted(asked.names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "it", text, flags=re.IGNORECASE)
    return text


def _in_clauses(clauses: list[str], read: Reader, asked: Answers) -> Stated:
    found = Stated(set(), set())
    for clause in clauses:
        before, *after = ("", clause) if _DISOWNED.search(clause) else _DENIAL.split(clause)
        found.given.update(read(before, asked))
        found.denied.update(read(" ".join(after), asked))
    return found


def _ids(text: str, asked: Answers) -> set[object]:
    """Those that are built like the right one, with or without its letters."""
    letters = re.sub(r"\d", "", _bare_id(asked.value))
    found = re.findall(r"(?<!\w)((?:[A-Z]{1,4}[ -]|[A-Za-z]{1,4}-?)?)(\d{4,}(?:[ -]\d{3,})*)(?!\w)", text)
    digits = len(_bare_id(asked.value)) - len(letters)
    alike = (_bare_id(f"{prefix or letters}{number}") for prefix, number in found)
    return {each for each in alike if abs(sum(map(str.isdigit, each)) - digits) < 3}


def _bare_id(text: str) -> str:
    return re.sub(r"\W", "", text).upper()


def _words(text: str, asked: Answers) -> set[object]:
    """The longest first, so that "merino wool" is not also "wool"."""
    # In "I checked", that is no pattern.
    rest, found = re.sub(r" i (?:ve |have )?\w+ed ", " ", f" {fold(text)} "), set[object]()
    for phrase in sorted(map(fold, (asked.value, *asked.rivals)), key=len, reverse=True):
        if f" {phrase} " in rest:
            rest = rest.replace(f" {phrase} ", " | ")
            found.add(phrase)
    return found


_READERS: dict[str, tuple[Reader, ...]] = {
    "money": (numbers.amounts, numbers.bare),
    "threshold": (numbers.amounts, numbers.bare),
    "days": (numbers.days, numbers.bare),
    "measure": (numbers.measures, numbers.bare),
    "date": (dates.dates,),
    "id": (_ids,),
    "words": (_words,),
}
