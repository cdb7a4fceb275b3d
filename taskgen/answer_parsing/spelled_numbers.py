"""Rewrites numbers that are given in English words, or as fractions, in digits."""

import re
import unicodedata
from decimal import Decimal

_ONES = """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_VALUES = {word: value for value, word in enumerate(_ONES)} | {word: 10 * value for value, word in enumerate(_TENS, 2)}
_DIGIT = "|".join(_ONES[:10])
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(reversed(_ONES))})\b"
_TO_999 = rf"(?:(?:{_TO_99}|a) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"
# "a thousand and five", "two point five", "one and a half".
# The words match only in ASCII, since ignoring case would also take the Turkish İ and ı for an i.
_SPELLED_NUMBER = re.compile(
    rf"\b(?a:(?P<whole>(?:{_TO_999}|a) thousand(?:,? (?:and )?{_TO_999})?|{_TO_999})"
    rf"(?: point(?P<fraction>(?: (?:{_DIGIT}))+)|(?P<half> and a half))?)\b",
    re.IGNORECASE,
)
# "1½", "1 1/2 kilos", "3/4 inch", but not the count in "3/4 reviews".
_FRACTION = re.compile(
    r"(?<![\d./])(?:(?P<whole>\d{1,3}) ?)?(?:(?P<sign>[¼½¾])|\b(?P<above>[13])/(?P<below>[24])(?= ?(?!review)[a-z\"]))"
)
_SCALES = {"hundred": 100, "thousand": 1_000, "k": 1_000, "million": 10**6, "billion": 10**9}
# "5 million", "2.5k", but not the colour temperature "2700k".
_SCALED = re.compile(
    r"(?<![\d.,])(\d{1,6}(?:\.\d{1,3})?)( (?:hundred|thousand|million|billion)|(?<!\d{4})k)\b", re.ASCII
)
_ORDINAL_WORDS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()  # noqa: SIM905
_ORDINALS = {word: value for value, word in enumerate(_ORDINAL_WORDS, 1)} | {"thirtieth": 30}
# "fifth", "twenty-first".
_ORDINAL = re.compile(rf"\b(?a:(?:(twenty|thirty)[ -])?({'|'.join(_ORDINALS)}))\b", re.IGNORECASE)
# What stands before "one" in "this one" and "the blue one".
_BEFORE_PRONOUN_ONE = re.compile(r"\b(?:this|that|the|which|no|another|each|any|every)(?: \w+)? $", re.IGNORECASE)


def numbers_to_digits(text: str) -> str:
    """Rewrite each spelled number and fraction in digits, except the pronoun in "this one" or "the blue one"."""
    text = _SPELLED_NUMBER.sub(_spelled_number_to_digits, text)
    text = _SCALED.sub(_scaled_number_to_digits, text)
    text = re.sub(r"(?i)\ban? (\w+) and a half\b", r"1.5 \1", text)
    text = re.sub(r"(?i)\bhalf an? ", "0.5 ", text)
    text = re.sub(r"(?i)\b(?:minus|negative) (?=\d)", "-", text)
    return _FRACTION.sub(_fraction_to_decimal, text)


def ordinals_to_digits(text: str) -> str:
    """Rewrite each spelled day of a month, such as "twenty-first", in digits."""
    return _ORDINAL.sub(_ordinal_to_digits, text)


def _spelled_number_to_digits(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 30) : match.start()]
    if match[0].lower() == "one" and _BEFORE_PRONOUN_ONE.search(before):
        return match[0]
    whole = _parse_whole_number(match["whole"])
    if match["half"]:
        return f"{whole}.5"
    if match["fraction"]:
        decimals = "".join(str(_VALUES[word]) for word in match["fraction"].lower().split())
        return f"{whole}.{decimals}"
    return str(whole)


def _scaled_number_to_digits(match: re.Match[str]) -> str:
    scale = _SCALES[match[2].strip().lower()]
    return f"{Decimal(match[1]) * scale:f}"


def _ordinal_to_digits(match: re.Match[str]) -> str:
    tens = _VALUES[match[1].lower()] if match[1] else 0
    return str(tens + _ORDINALS[match[2].lower()])


def _fraction_to_decimal(match: re.Match[str]) -> str:
    whole = int(match["whole"] or 0)
    if match["sign"]:
        return f"{whole + unicodedata.numeric(match['sign']):g}"
    fraction = int(match["above"]) / int(match["below"])
    return f"{whole + fraction:g}"


def _parse_whole_number(words: str) -> int:
    thousands = 0
    rest = 0
    for word in re.findall(r"[a-z]+", words.lower()):
        if word == "thousand":
            thousands = rest or 1
            rest = 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return 1000 * thousands + rest
