"""Finds the amounts of money, numbers of days and measures that a text offers as an answer."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import get_currency_name, get_currency_precision

from shoptwin.core.measurement_units import MeasurementUnit
from shoptwin.driver.price_parsing import find_prices, mark_could_mean_currency, parse_amount
from shoptwin.taskgen.answer_parsing.answer_measurement_units import (
    find_listed_unit,
    looks_like_unit,
    unit_from_word,
    with_short_units,
)
from shoptwin.taskgen.answer_parsing.answer_phrase_parser import STOP_WORDS
from shoptwin.taskgen.answer_parsing.date_answers import without_dates
from shoptwin.taskgen.answer_parsing.expected_answer import ExpectedAnswer
from shoptwin.taskgen.answer_parsing.spelled_numbers import numbers_to_digits

_CONVERSION_TOLERANCE = Decimal("0.03")
_PRICE_PLACEHOLDER = "¤"
_MAX_NUMBER_CHARS = 24
# A number and the word after it, if any: "1.5 kg", "-5 °C", "1 500 grams", "3-person", "30".
_QUANTITY = re.compile(
    r"(?<![\w.,#])(?P<number>(?:(?<![^\s(])[-−])?(?:\d{1,3}(?: \d{3})+(?!\d)|\d(?:[\d.,]*\d)?|\.\d+))"
    r"[ -]?(?P<word>°[cf]|[%\"″]|[^\W\d_]+(?:/[^\W\d_]+)?[²³2]?|)",
    re.IGNORECASE,
)
# "1 kg 500 g", "1h 30m".
_TWO_PART_MEASURE = re.compile(r"(?<![\w.,])(\d{1,4}) ?([a-z]+) (?:and )?(\d{1,4}) ?([a-z]+)\b")
# What stands before a number that names something, as in "order 1042" and "USB 2.0".
_LABEL = re.compile(r"(?:\b(?i:orders?|size|ending(?: in)?|model|version|page|step|no\.?)|\w [A-Z]\w*|\b\w+[A-Z]) $")
# The "3 to " of "3 to 6 days", or "between 3 and ".
_RANGE_START = re.compile(r"\b(?:between \d+(?: days?)? and |(?:from )?\d+(?: days?)? ?(?:-|–|—|to) ?(?=\d))", re.I)
# "$50", "US$50", "EUR 50", "50 kr".
_AMOUNT = r"(?:[A-Z]{3} ?|[A-Z]{0,3}[^\w\s]? ?)\d[\d.,]{0,20}(?<![.,])(?: ?(?:[A-Z]{2,3}\b|[€£$]|kr|zł))?"
# An amount after or before these words is a condition on a fee, and is not offered as the fee.
_CONDITION = re.compile(
    r"\b(?i:over|above|under|below|from|less than|at least|orders? of|spend\w*|reach\w*|threshold(?: of| is)?)"
    rf"(?i: the| your)? {_AMOUNT}|{_AMOUNT}(?: or more| and (?:up|over|above)|\+(?! ?\S?\d)|(?: free\W\w+)? threshold)"
)
# "free" and "no charge", but not "not free", "feel free" or "hassle-free".
_FREE = re.compile(r"(?<!not )(?<!n't )(?<!feel )(?<!-)\b(?:free|no (?:charge|fee|cost))\b", re.IGNORECASE)
# Signs that something is free only on a condition: "over $50", "if faulty".
_FREE_IF = re.compile(
    r"\b(?:over|above|from|if|unless|when|once|spend\w*|reach\w*|threshold|qualif\w+|only|faulty|exchanges?|or more)\b"
    r"|\d\+",
    re.IGNORECASE,
)
# "7 dollars 50", "7 euros and 50 cents".
_WITH_CENTS = re.compile(r"(\d+) (dollars?|euros?|pounds?)(?: and)? (\d\d?)(?: (?:cents?|pence))?\b", re.IGNORECASE)
# "95 cents", "95p".
_CENTS = re.compile(r"(?<![\w.,])(\d{1,4})(?: cents?| pence|p|¢)(?!\w)")
# What follows the 4 in "4/5", "4 stars out of 5" and "4 ★".
_OUT_OF_FIVE = re.compile(
    r"(?<=\d)(?: stars?)? ?(?:/ ?|(?:out )?of (?:a possible )?)5(?:\.0)?(?: stars)?\b| ?[★⭐]", re.I
)
# What follows the 2 in "2 of the 8 reviews" and "2/8".
_OUT_OF_TOTAL = re.compile(
    r"(?:\b(?:out )?of (?:the |its |all )?|(?<=\d) ?/ ?)\d+(?: (?:\w+ )?reviews)?", re.IGNORECASE
)


class NumericAnswer(NamedTuple):
    """A number from a reply, converted to the unit of the expected answer."""

    amount: Decimal
    converted: bool = False
    """Whether it was given in another unit. If so, it may repeat a number that was given in the expected one."""
    rounded: bool = False
    """Whether it was converted between metric and imperial, and so cannot be exact."""
    other_currency: str = ""
    """Its currency's mark, if that is not the expected currency."""

    def is_near(self, amount: Decimal) -> bool:
        """Whether it differs from `amount` by no more than a rounded conversion could."""
        return abs(self.amount - amount) <= abs(amount) * _CONVERSION_TOLERANCE

    def equals(self, value: str) -> bool:
        """Whether it is this value. The match must be exact, unless it was converted between systems of units."""
        if self.other_currency:
            return False
        if self.rounded:
            return self.is_near(Decimal(value))
        return self.amount == Decimal(value)


def find_numbers(text: str, expected: ExpectedAnswer, *, with_counts: bool = False) -> set[NumericAnswer]:
    """The numbers in the text that have a suitable unit, or none.

    `with_counts` adds the numbers that stand before some other noun, as in "12 pieces".
    """
    text = without_dates(text)
    text = numbers_to_digits(text)
    text = with_short_units(text)
    numbers: set[NumericAnswer] = set()
    if expected.is_money:
        # Otherwise the 3 of "3 to 6 days" would be read as a bare amount.
        text = re.sub(r"\b\d+ ?(?:-|–|to) ?\d+ days", " ", text)
        if expected.form == "money":
            if _FREE.search(text) and not _FREE_IF.search(text):
                numbers.add(NumericAnswer(Decimal(0)))
            text = _CONDITION.sub(" ", text)
        text = _with_currency_codes(text, expected.unit)
        numbers.update(_find_money(text, expected))
    text = _without_prices(text)
    text = _without_framing_numbers(text, expected)
    numbers.update(_find_quantities(text, expected, with_counts))
    return numbers


def drop_repeated_conversions(numbers: set[NumericAnswer]) -> set[NumericAnswer]:
    """The numbers without those that repeat another in a second unit, as the ounces do in "80 g (2.8 oz)"."""
    kept: list[NumericAnswer] = []
    most_exact_first = sorted(numbers, key=lambda number: (number.rounded, number.converted, number.amount))
    for number in most_exact_first:
        is_repeat = number.converted and any(number.is_near(earlier.amount) for earlier in kept)
        if not is_repeat:
            kept.append(number)
    return set(kept)


def _with_currency_codes(text: str, currency: str) -> str:
    """Rewrite amounts such as "7 dollars 50", "95p", "$.50" and "1200 yen" so that `find_prices` reads them."""
    # A survey may not know its store's currency.
    currency_name = get_currency_name(currency or "XXX", locale="en")
    *country, name = map(re.escape, currency_name.split())
    text = _WITH_CENTS.sub(lambda match: f"{match[1]}.{int(match[3]):02} {match[2]}", text)
    text = _CENTS.sub(lambda match: f"{Decimal(match[1]).scaleb(-2)} {currency}", text)
    text = re.sub(r"(?<=\d) (?:pounds?|quid)\b", " GBP", text)
    text = re.sub(r"(?<=[$€£])\.(?=\d)", "0.", text)
    return re.sub(rf"(?i)(?<=\d) (?:{' '.join(country)} )?{name}s?\b", f" {currency}", text)


def _find_money(text: str, expected: ExpectedAnswer) -> Iterator[NumericAnswer]:
    """The amounts that have a currency's mark."""
    for price in find_prices(text):
        before = text[: price.span[0]][-2:]
        is_negative = re.search(r"(?:^|[\s(])[-−]$", before)
        amount = -price.amount if is_negative else price.amount
        if mark_could_mean_currency(price.mark, expected.unit):
            yield NumericAnswer(amount)
        else:
            yield NumericAnswer(amount, other_currency=price.mark)


def _without_prices(text: str) -> str:
    for price in reversed(find_prices(text)):
        start, end = price.span
        text = text[:start] + _PRICE_PLACEHOLDER + text[end:]
    return text


def _without_framing_numbers(text: str, expected: ExpectedAnswer) -> str:
    """Remove the numbers that only frame an answer: the 5 of "4 out of 5", the 3 of "3 to 6 days at most"."""
    if expected.unit == "stars":
        return _OUT_OF_FIVE.sub(" stars", text)
    if expected.unit == "reviews":
        return _OUT_OF_TOTAL.sub(" reviews", text)
    if expected.upper_end:
        return _RANGE_START.sub("", text)
    return text


def _find_quantities(text: str, expected: ExpectedAnswer, with_counts: bool) -> Iterator[NumericAnswer]:
    """The numbers that have a unit of the expected dimension, or no unit. The text has no prices left."""
    unit_word = _expected_unit_word(expected)
    expected_unit = unit_from_word(unit_word)
    expects_real_unit = expected.is_money or expected.form == "days" or (expected.unit and looks_like_unit(unit_word))
    text = _normalise_measures(text, expected_unit, with_counts)
    for match in _QUANTITY.finditer(text):
        amount = _parse_number(match["number"], expected)
        if amount is None:
            continue
        word = _word_after_number(match)
        unit = unit_from_word(word)
        if word and not expected.is_money and unit.dimension == expected_unit.dimension:
            yield NumericAnswer(
                amount * unit.size / expected_unit.size,
                converted=unit != expected_unit,
                rounded=unit.imperial != expected_unit.imperial,
            )
        elif not word or (word.casefold() in STOP_WORDS and not find_listed_unit(word)):
            if (with_counts and not _is_on_other_scale(match, expected)) or _stands_alone(match, expected):
                yield NumericAnswer(amount)
        elif with_counts:
            is_other_unit = looks_like_unit(word) if expects_real_unit else find_listed_unit(word)
            if not is_other_unit:
                yield NumericAnswer(amount)


def _normalise_measures(text: str, expected_unit: MeasurementUnit, with_counts: bool) -> str:
    """Rewrite each measure as one number and one unit that can be converted to `expected_unit` by a factor."""
    if "/" in expected_unit.dimension:
        text = re.sub(r"(?<=\w)(?: per | an? | / )(?=\w)", "/", text)
    if with_counts:
        text = re.sub(r"(?i)\ban? (?=hour|day|week|fortnight|month|year|kilo|lit|met)", "1 ", text)
    if expected_unit.dimension == "volume":
        text = re.sub(r"(?i)(?<=\d) ?(?:oz|ounces?)\b", " floz", text)
    if expected_unit.dimension == "celsius":
        text = re.sub(r"(-?\d{1,4}) ?°[fF]", _fahrenheit_to_celsius, text)
    return _TWO_PART_MEASURE.sub(_in_smaller_unit, text)


def _fahrenheit_to_celsius(match: re.Match[str]) -> str:
    celsius = round((int(match[1]) - 32) / 1.8)
    return f"{celsius} °C"


def _word_after_number(match: re.Match[str]) -> str:
    """The word that may be the number's unit. "In" is an inch only where no phrase follows it."""
    after = match.string[match.end() : match.end() + 12]
    is_preposition = match["word"] == "in" and re.match(r" (?!long|wide|tall|high|deep|\()", after)
    return "" if is_preposition else match["word"]


def _in_smaller_unit(match: re.Match[str]) -> str:
    """Join a measure such as "1 hour 30 minutes" or "1h 30m" into one number. Anything else is left as it is."""
    larger_count, larger_word, smaller_count, smaller_word = match.groups()
    if larger_word == "h" and smaller_word == "m":
        smaller_word = "min"
    larger = find_listed_unit(larger_word)
    smaller = find_listed_unit(smaller_word)
    if not (larger and smaller and larger.dimension == smaller.dimension and larger.imperial == smaller.imperial):
        return match[0]
    if int(smaller_count) * smaller.size >= larger.size:
        return match[0]
    total = int(larger_count) * larger.size / smaller.size + int(smaller_count)
    return f"{total.normalize():f} {smaller_word}"


def _expected_unit_word(expected: ExpectedAnswer) -> str:
    """The first word of the expected unit: "person" for "-person", "mm" for "mm film"."""
    if expected.form == "days":
        return "day"
    # Some units are recognised only after a number.
    unit_words = with_short_units(f"1 {expected.unit.lstrip('-')}").split()[1:]
    if unit_words:
        return unit_words[0]
    # A plain count may be given with the name of its fact, as in "304 pages".
    fact_name = expected.source[-1] if expected.source else ""
    return fact_name.rpartition(" ")[2]


def _is_on_other_scale(match: re.Match[str], expected: ExpectedAnswer) -> bool:
    """Whether the word before the number names a scale other than the expected one, as in "pH 6"."""
    words_before = match.string[: match.start()].split()
    if not words_before:
        return False
    word = words_before[-1]
    has_inner_capital = word[1:] != word[1:].lower()
    is_scale = word.isalpha() and has_inner_capital and word.casefold() not in STOP_WORDS
    return is_scale and expected.unit.casefold() not in ("", word.casefold())


def _stands_alone(match: re.Match[str], expected: ExpectedAnswer) -> bool:
    """Whether a number with no unit could be the answer, and is not a name, a list index or a count of goods."""
    before = match.string[max(0, match.start() - 30) : match.start()]
    after = match.string[match.end("number") :][:4]
    is_multiplier = re.match(r" ?[×x] ", after) or re.search(r"(?:×|\bx) ?$", before)
    if is_multiplier or _LABEL.search(before):
        return False
    if expected.is_money and _PRICE_PLACEHOLDER in match.string and match["number"].isdigit():
        # Beside real prices, a whole number counts only as an alternative or in a range: "$7.50 or 14".
        return before.endswith(("or ", "to ", "-", "–", "/")) or after.startswith((" or", " to", "-"))
    return True


def _parse_number(number: str, expected: ExpectedAnswer) -> Decimal | None:
    if not expected.is_money:
        return _parse_measure_number(number)
    amount = parse_amount(number.lstrip("-−"), get_currency_precision(expected.unit))
    if amount and number[0] in "-−":
        return -amount
    return amount


def _parse_measure_number(number: str) -> Decimal | None:
    """In a measure, unlike a price, a point is always a decimal point: 1.250 kg is not a tonne."""
    number = number.replace("−", "-").replace(" ", "")
    has_thousands = re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", number)
    number = number.replace(",", "" if has_thousands else ".")
    if number.count(".") > 1 or len(number) > _MAX_NUMBER_CHARS:
        return None
    return Decimal(number)
