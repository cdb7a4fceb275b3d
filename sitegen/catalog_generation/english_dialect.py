"""Converts spelling and units for a shop's locale.

Copy is English in every locale: American in the United States, and British elsewhere.
"""

import re
from functools import cache, lru_cache

from shoptwin.sitegen.catalog_generation.english_text import capitalize_first
from shoptwin.sitegen.presets.preset_files import read_bundled_yaml

_NUMBER = r"\d+(?:\.\d+)?"
# One number or several, and a unit: "30 cm", "120 × 80 cm", "-5 to 10 °C", but not "180 g/m²".
_METRIC_MEASURE = re.compile(
    rf"(?<![\w.,])((?:[-−]?{_NUMBER}(?: × | x | to |–))*[-−]?{_NUMBER}) (cm|kg|ml|°C|g|m²|m)(?![\w/²³])"
)
# For each metric unit, the factor and the unit that it is converted to.
_CUSTOMARY_UNITS = {
    "cm": (1 / 2.54, "in"),
    "m": (1 / 0.3048, "ft"),
    "m²": (10.7639, "sq ft"),
    "kg": (1 / 0.45359237, "lb"),
    "g": (1 / 28.349523, "oz"),
    "ml": (1 / 29.57353, "fl oz"),
    "°C": (1.8, "°F"),
}


class EnglishDialect:
    """British English with metric units. The presets are written in it, so it changes nothing."""

    uses_customary_units = False
    """Whether it uses inches, ounces and pounds."""

    def respell(self, text: str) -> str:
        """The text in this dialect's spelling."""
        return text

    def fact_value(self, text: str, keep_metric: bool = False) -> str:
        """A fact's value in this dialect's spelling and, unless `keep_metric` is set, in its units."""
        return text


class _AmericanEnglish(EnglishDialect):
    """American spelling, with US customary units."""

    uses_customary_units = True

    def respell(self, text: str) -> str:
        """Respell the words that `presets/american.yaml` lists."""
        return _to_american_spelling(text)

    def fact_value(self, text: str, keep_metric: bool = False) -> str:
        """Converted numbers are rounded as a shop would print them."""
        return _to_american_spelling(text) if keep_metric else _to_american_spelling_and_units(text)


def english_dialect_for(locale: str) -> EnglishDialect:
    """American English for a locale of the United States, and British for any other."""
    return _AmericanEnglish() if locale.endswith("_US") else EnglishDialect()


@lru_cache(maxsize=32_768)
def _to_american_spelling(text: str) -> str:
    spellings, british_word = _american_spellings()
    return british_word.sub(lambda match: spellings[match[0]], text)


@lru_cache(maxsize=16_384)
def _to_american_spelling_and_units(text: str) -> str:
    return _METRIC_MEASURE.sub(_convert_measure, _to_american_spelling(text))


def _convert_measure(measure: re.Match[str]) -> str:
    numbers, metric_unit = measure.groups()
    factor, unit = _CUSTOMARY_UNITS[metric_unit]

    def convert_number(number: re.Match[str]) -> str:
        amount = float(number[0].replace("−", "-")) * factor
        if unit == "°F":
            amount += 32
        return _format_rounded(amount, unit)

    converted = re.sub(rf"[-−]?{_NUMBER}", convert_number, numbers)
    return f"{converted} {unit}"


def _format_rounded(amount: float, unit: str) -> str:
    """The amount with no more precision than a shop would print for this unit. Larger amounts get less."""
    is_coarse_unit = unit in ("lb", "sq ft")
    is_length = unit in ("in", "ft")
    is_nearly_whole_ounces = unit == "oz" and amount > 8 and abs(amount - round(amount)) < 0.15
    if unit == "°F" or (is_coarse_unit and amount >= 100):
        return str(5 * round(amount / 5))
    if amount >= 40 or (is_coarse_unit and amount >= 10) or (is_length and amount >= 30) or is_nearly_whole_ounces:
        return str(round(amount))
    if is_length and amount >= 6:
        return f"{round(2 * amount) / 2:g}"
    decimals = 1 if amount >= 0.45 else 2
    return f"{round(amount, decimals):g}"


@cache
def _american_spellings() -> tuple[dict[str, str], re.Pattern[str]]:
    """The American spelling of each British word, and a pattern that finds those words."""
    spellings: dict[str, str] = read_bundled_yaml("american")
    spellings |= {capitalize_first(british): capitalize_first(american) for british, american in spellings.items()}
    # A template's {colour} is a field, and a greyhound is one in America too.
    return spellings, re.compile(rf"(?<![\w{{])(?:{'|'.join(spellings)})(?!hound)")
