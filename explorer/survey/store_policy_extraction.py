"""Reads fees, thresholds and numbers of days from the sentences and table rows of a store's policy pages."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from shoptwin.driver.page_reading.shopping_term_lexicon import mentions_concept
from shoptwin.driver.price_parsing import find_prices
from shoptwin.explorer.survey.store_survey_records import SurveyedPolicies

# A number or a range, with the text after it as group 3: "30 days", "2–4 Werktage" or "2 to 4 working days".
_NUMBER_OR_RANGE = re.compile(
    r"(?<![\d.,])(\d{1,3})(?:\s*(?:[-–—~〜]|[^\W\d]{1,4}\s)\s*(\d{1,3}))?(?![\d.,]\d|\d)[\s-]*(?=([^\d,.;]{1,28}))"
)
# A line break, or the end of a sentence. A digit after a full stop, as in "ca. 3 Tage", starts no new one.
_SENTENCE_BREAK = re.compile(r"\n|(?<=[.!?;])\s+(?=[^\W\d])|(?<=[。；])")


class _DayRange(NamedTuple):
    """A number of days, such as "2 to 4". A single number is both ends."""

    shortest: int
    longest: int


class _ReturnPolicyDayLimit(NamedTuple):
    """A number of days in the returns policy, with the sentence that states it."""

    days: int
    sentence: str


def extract_policies(shipping: str, returns: str, banners: str) -> SurveyedPolicies:
    """The terms stated in the texts of the shipping and the returns page, which may be one page.

    `banners` is the home page's text, which is often the only place that states the threshold for free shipping.
    """
    shipping_sentences = [sentence for sentence in _sentences(shipping) if not mentions_concept("returns", sentence)]
    returns_sentences = _sentences(returns)
    if returns == shipping:
        returns_sentences = _mentioning("returns", returns_sentences)
    standard_sentences = [sentence for sentence in shipping_sentences if not mentions_concept("express", sentence)]
    banner_sentences = _mentioning("shipping", _sentences(banners))

    thresholds = map(_free_shipping_threshold, [*shipping_sentences, *banner_sentences])
    transit = _transit_days(standard_sentences)
    return_days, refund_days = _return_and_refund_days(returns_sentences)
    return SurveyedPolicies(
        shipping_fee=_first_fee(standard_sentences),
        free_over=next(filter(None, thresholds), None),
        min_days=transit.shortest if transit else None,
        max_days=transit.longest if transit else None,
        express_fee=_first_fee(_mentioning("express", shipping_sentences)),
        return_days=return_days,
        return_fee=_return_fee(returns_sentences),
        refund_days=refund_days,
    )


def _sentences(text: str) -> list[str]:
    return _SENTENCE_BREAK.split(unicodedata.normalize("NFKC", text))


def _mentioning(concept: str, sentences: list[str]) -> list[str]:
    return [sentence for sentence in sentences if mentions_concept(concept, sentence)]


def _free_shipping_threshold(sentence: str) -> Decimal | None:
    prices = find_prices(sentence)
    if prices and mentions_concept("free", sentence) and (mentions_concept("threshold", sentence) or "+" in sentence):
        return max(price.amount for price in prices)
    return None


def _first_fee(sentences: list[str]) -> Decimal | None:
    """The first amount that is not an order's value, as £40 is in "Orders under £40 are delivered for £3.95"."""
    for sentence in sentences:
        amounts = [price.amount for price in find_prices(sentence)]
        order_value = _free_shipping_threshold(sentence) or _order_value_limit(sentence, amounts)
        for amount in amounts:
            if amount != order_value:
                return amount
    return None


def _order_value_limit(sentence: str, amounts: list[Decimal]) -> Decimal | None:
    if len(amounts) > 1 and (mentions_concept("threshold", sentence) or mentions_concept("below", sentence)):
        return max(amounts)
    return None


def _return_fee(sentences: list[str]) -> Decimal | None:
    if fee := _first_fee(sentences):
        return fee
    return Decimal(0) if _mentioning("free", sentences) else None


def _transit_days(sentences: list[str]) -> _DayRange | None:
    """The first true range of days, since a single number is often the time to dispatch. Else the first number."""
    ranges = []
    for sentence in sentences:
        ranges += _day_ranges(sentence)
    for days in ranges:
        if days.shortest < days.longest:
            return days
    return ranges[0] if ranges else None


def _return_and_refund_days(sentences: list[str]) -> tuple[int | None, int | None]:
    """The longest deadline, which is taken to be the one for returns, and the first other one about refunds."""
    deadlines = []
    for sentence in sentences:
        deadlines += [_ReturnPolicyDayLimit(days.longest, sentence) for days in _day_ranges(sentence)]
    if not deadlines:
        return None, None
    longest = max(deadlines, key=lambda deadline: deadline.days)
    for deadline in deadlines:
        if deadline != longest and mentions_concept("refund", deadline.sentence):
            return longest.days, deadline.days
    return longest.days, None


def _day_ranges(sentence: str) -> list[_DayRange]:
    ranges = []
    for match in _NUMBER_OR_RANGE.finditer(sentence):
        low, high, following_text = match.groups()
        unit = " ".join(following_text.split()[:2])
        if mentions_concept("days", unit):
            days_per_unit = 1
        elif mentions_concept("weeks", unit):
            days_per_unit = 7
        else:
            continue
        days = _DayRange(int(low) * days_per_unit, int(high or low) * days_per_unit)
        if 0 < days.shortest <= days.longest:
            ranges.append(days)
    return ranges
