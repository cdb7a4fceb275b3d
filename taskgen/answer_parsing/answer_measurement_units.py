"""The units in which an answer may give a measure: those of `core.measurement_units`, and technical ones."""

import re
from decimal import Decimal

from shoptwin.core.measurement_units import MeasurementUnit, find_known_unit, parse_measurement_unit

# For each dimension: a unit's size, and the names of that unit.
_TECHNICAL_UNIT_TABLE = {
    "data rate": {"0.001": "kbps", "1": "mbps", "1000": "gbps", "8": "mbyteps", "8000": "gbyteps"},
    "data": {"0.001": "mb megabyte"},
    "time": {"86400": "d", "1209600": "fortnight"},
    "charge": {"1": "mah", "1000": "ah"},
    "energy": {"1": "wh", "1000": "kwh"},
    "current": {"0.001": "ma", "1": "amp ampere"},
    "frequency": {"1": "hz hertz", "1e3": "khz kilohertz", "1e6": "mhz megahertz", "1e9": "ghz gigahertz"},
    "light": {"1": "lm lumen"},
    "loudness": {"1": "db dba decibel"},
    "kelvin": {"1": "k kelvin"},
    "food energy": {"1": "kcal cal calorie kilocalorie"},
    "pixels": {"1": "mp megapixel"},
    "area": {"1": "m² m2 sqm", "0.0001": "cm² cm2"},
    "fabric weight": {"1": "gsm g/m² g/m2"},
}
# Each pattern matches a unit of several words, or one whose case matters, and maps to its one-word name.
# So "fl. oz" becomes "floz", and "MB/s" becomes "Mbyteps" while "Mb/s" becomes "Mbps".
_UNIT_SPELLINGS = {
    r"(?<![A-Za-z])([MG])B(?:/s|ps)\b": r"\1byteps",
    r"(?i)\b([mg])(?:ega|iga)bytes? (?:per|a) second": r"\1byteps",
    r"(?i)(?<![a-z])([kmg])(?:b/s|bits?/s|(?:ilo|ega|iga)bits? (?:per|a) second)": r"\1bps",
    r"(?i)\bmilliamp(?:ere)?[ -]hours?": "mAh",
    r"(?i)\bamp(?:ere)?[ -]hours?": "Ah",
    r"(?i)\bwatt[ -]hours?": "Wh",
    r"(?i)\bgrams? per square met(?:re|er)": "gsm",
    r"(?i)\bsq(?:uare|\.)? ?m(?:et(?:re|er)s?)?\b": "m²",
    r"(?i)\bfl(?:uid|\.)? ?(?:oz|ounces?)\b": "floz",
    r"(?i)(?:[°º] ?|\bdegrees? )([cf])(?:elsius|entigrade|ahrenheit)?\b": r"°\1",
    r"(?<=\d) ?([CF])\b": r" °\1",
    r"(?<=\d)x\b(?! ?\w)": "×",
    r"(?i)\bN[·.]m\b": "Nm",
    r"(?i)\bkph\b": "km/h",
    r"(?i)\bper cent\b": "percent",
    r"(?i)\b(?:working|business|calendar|week)[ -]?(days?)\b": r"\1",
    r"(?<=\d) ?A\b(?! [a-z]{4})": " amp",
}
_UNIT_REPLACEMENTS = [(re.compile(pattern), name) for pattern, name in _UNIT_SPELLINGS.items()]


def _index_technical_units() -> dict[str, MeasurementUnit]:
    units = {}
    for dimension, names_by_size in _TECHNICAL_UNIT_TABLE.items():
        for size, names in names_by_size.items():
            for name in names.split():
                units[name] = MeasurementUnit(dimension, Decimal(size))
    return units


_TECHNICAL_UNITS = _index_technical_units()


def with_short_units(text: str) -> str:
    """The text with each unit rewritten as one word, such as "Wh" for "watt hours"."""
    for pattern, name in _UNIT_REPLACEMENTS:
        text = pattern.sub(name, text)
    return text


def find_listed_unit(word: str) -> MeasurementUnit | None:
    """The unit that a word names, in any case and in the singular or plural. None if no table lists it."""
    word = word.casefold()
    return find_known_unit(word) or _TECHNICAL_UNITS.get(word) or _TECHNICAL_UNITS.get(word.removesuffix("s"))


def unit_from_word(word: str) -> MeasurementUnit:
    """The unit for any word. One that no table lists, such as "pockets", becomes a dimension of its own."""
    if unit := find_listed_unit(word):
        return unit
    if "/" in word:
        numerator, denominator = map(unit_from_word, word.split("/", 1))
        dimension = f"{numerator.dimension}/{denominator.dimension}"
        return MeasurementUnit(dimension, numerator.size / denominator.size, numerator.imperial)
    return parse_measurement_unit(word)


def looks_like_unit(word: str) -> bool:
    """Whether the word is a listed unit, or is written as units are: "km/h", "dpi", "BTU"."""
    has_inner_capital = word[1:] != word[1:].lower()
    return bool(find_listed_unit(word)) or "/" in word or len(word) <= 3 or has_inner_capital
