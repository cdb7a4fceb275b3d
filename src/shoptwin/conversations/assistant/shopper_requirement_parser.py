"""Reads the requirements in one sentence, such as "not red, and under $20"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordfreq import zipf_frequency

from shoptwin.conversations.assistant import shopper_message_patterns
from shoptwin.conversations.assistant.assistant_product_cache import FACET_KEYS
from shoptwin.conversations.assistant.parsed_shopper_message import ALL_IN_PRICE, ParsedRequirement
from shoptwin.conversations.assistant.product_fact_mention_finder import (
    ProductFactMatcher,
    ProductFactSpan,
    last_clause,
)
from shoptwin.conversations.chat_common.product_constraints import (
    ALLERGENS,
    BRAND,
    PRICE,
    TOTAL,
    ConstraintOperator,
    parse_base_quantity,
)
from shoptwin.driver.price_parsing import find_prices, parse_amount
from shoptwin.sandboxes.catalog.product_fact_parsing import SET_VALUED_FACTS

# A number with the word after it, as in "1.5 L", or the amount in a price such as "CA$12.50".
_NUMBER = re.compile(
    r"(?<![\w.,-])(?P<number>\d+(?:[.,\u202f\xa0]\d+)*)(?![\d-])(?: ?(?P<unit>fl oz|sq ft|[^\s\d,.;:!?)_]+))?"
    r"|(?<=[a-z]\$)(?P<dollars>\d[\d.,]*\d)"
)
# The text before an amount, ending in a symbol or a code such as "EUR ".
_ENDS_IN_CURRENCY = re.compile(r"[^\w\s(\"'“] ?$|\b[A-Z]{3} $")
# How many characters around a number may hold its currency.
_CURRENCY_CHARS_BEFORE = 5
_CURRENCY_CHARS_AFTER = 9
# The value in "whose finish is matt", matched from the end of the fact's name.
_VALUE_AFTER_NAME = re.compile(r" (?:is|of|being) ([^\W_][^_,.;]*?)(?= and | but |[,.;]|$)")
# The value in "with matt as its finish", matched up to the fact's name.
_VALUE_BEFORE_NAME = re.compile(r"\bwith ([^\W_][^_,.;]*?) as (?:its|the) $")
# "By Smith & Jones".
_BRAND_NAME = re.compile(r"\b(?:by|from|brand) ([A-Z][a-z]+(?: (?:& )?[A-Z][a-z]+)*)")
_MAX_UNLISTED_VALUE_WORDS = 3
_EVERYDAY_WORD_ZIPF = 4.3
"""A word that is commoner than this, on Zipf's scale, counts as a value only beside its fact's name."""
_BRAND_NAME_ZIPF = 3.5
"""A capitalised word that is rarer than this may be a brand."""


class _RequirementModifierWords(NamedTuple):
    """The words around a value that may negate, bound or withdraw it. They end at a clause or another value."""

    before: str
    after: str


def parse_requirements(
    sentence: str, matcher: ProductFactMatcher, asked: Sequence[str] = ()
) -> list[ParsedRequirement]:
    """The requirements that a sentence states or withdraws.

    `sentence` must be about one kind of product, that of `matcher`. `asked` are the facts just asked about.
    """
    spans = _find_all_spans(sentence, matcher, asked)
    masked = _mask(sentence.lower(), spans)
    names = [span for span in spans if span.value is None]
    values = [span for span in spans if span.value is not None or matcher.is_flag(span.keys[0])]
    is_soft = shopper_message_patterns.SOFT_PREFERENCE.search(
        masked
    ) and not shopper_message_patterns.FIRM_REQUIREMENT.search(masked)
    wants: list[ParsedRequirement] = []
    for index, span in enumerate(values):
        key = _key_for(span, names, asked, masked, matcher)
        if not key:
            continue
        previous_end = values[index - 1].end if index else 0
        since_previous = masked[previous_end : span.start]
        after = _first_clause(masked[span.end :])
        if index + 1 < len(values):
            after = after[: values[index + 1].start - span.end]
        want = _requirement_for(
            key, span, _RequirementModifierWords(last_clause(since_previous), after), masked, matcher
        )
        if want is None:
            continue
        # The negation in "not red or blue" covers both.
        if wants and wants[-1].op == "not" and re.fullmatch(r"\s*(?:or|nor)\s*", since_previous):
            want.op = "not"
        want.must = not is_soft or key == ALLERGENS
        if want.op == "not" or not span.is_partial:
            wants.append(want)
    _add_waived_facts(wants, [name for name in names if name not in values], masked)
    return wants


def _find_all_spans(sentence: str, matcher: ProductFactMatcher, asked: Sequence[str]) -> list[ProductFactSpan]:
    """The facts' names, their known values, numbers and unknown values, from left to right."""
    text = sentence.lower()
    known = [span for span in matcher.find_spans(text) if not _is_unit(span, sentence, matcher)]
    without_values = _mask(text, [span for span in known if span.value])
    numbers = list(_find_numbers(sentence, without_values, matcher, asked))
    spans = list(numbers)
    for span in known:
        # A number's unit may also be a fact's name, as in "4 drawers".
        if not any(number.start <= span.start < number.end for number in numbers):
            spans.append(span)
    spans += _find_unlisted_values(sentence, spans, matcher)
    return sorted(spans, key=lambda span: span.start)


def _is_unit(span: ProductFactSpan, sentence: str, matcher: ProductFactMatcher) -> bool:
    """Whether a value is really the unit of the number before it. L may be a size, but not in "1.5 L"."""
    follows_number = re.search(r"\d $", sentence[: span.start])
    return bool(span.value and follows_number and matcher.keys_measured_like(f"1 {sentence[span.start : span.end]}"))


def _find_numbers(
    sentence: str, masked: str, matcher: ProductFactMatcher, asked: Sequence[str]
) -> Iterator[ProductFactSpan]:
    """Read each number as a measure, a price or a count. One that fits none of these is skipped."""
    for match in _NUMBER.finditer(masked):
        group = "number" if match["number"] else "dollars"
        number = match[group]
        start, end = match.span(group)
        amount = parse_amount(number)
        # The unit comes from the sentence as written, because its case matters.
        unit = sentence[match.start("unit") : match.end("unit")] if match["unit"] else ""
        measure = f"{number}%" if unit == "%" else f"{number} {unit}"
        before = sentence[:start]
        nearby = sentence[max(0, start - _CURRENCY_CHARS_BEFORE) : end + _CURRENCY_CHARS_AFTER]
        has_currency = any(price.amount == amount for price in find_prices(nearby))
        # "$20 in red" is a price, and not 20 inches.
        is_clearly_price = has_currency and _ends_in_currency(before)
        is_about_money = shopper_message_patterns.MONEY.search(f"{last_clause(before.lower())} {unit}")
        if unit and not is_clearly_price and (keys := matcher.keys_measured_like(measure)):
            yield ProductFactSpan(start, match.end(), keys, measure)
        elif amount is not None and (has_currency or is_about_money):
            yield ProductFactSpan(start, end, (PRICE,), str(amount))
        elif keys := matcher.keys_measured_like(number):
            yield ProductFactSpan(start, end, keys, number)
        elif amount is not None and (
            PRICE in asked or shopper_message_patterns.UPPER_BOUND.search(last_clause(masked[:start]))
        ):
            yield ProductFactSpan(start, end, (PRICE,), str(amount))


def _ends_in_currency(text: str) -> bool:
    return bool(_ENDS_IN_CURRENCY.search(text)) and not text.rstrip().endswith((",", ":"))


def _find_unlisted_values(
    sentence: str, spans: list[ProductFactSpan], matcher: ProductFactMatcher
) -> list[ProductFactSpan]:
    """Values that are not in the vocabulary, which in a large shop covers only some of the products."""
    masked = _mask(sentence, spans)
    found = []
    for name in spans:
        if name.value is not None or name.keys == (PRICE,):
            continue
        key = name.keys[0]
        before = masked[: name.start]
        has_value = any(key in span.keys for span in spans if span.value)
        if has_value or matcher.is_flag(key) or shopper_message_patterns.ANY.search(before.lower()):
            continue
        match = _VALUE_AFTER_NAME.match(masked, name.end) or _VALUE_BEFORE_NAME.search(before)
        if match and _is_plausible_value(match):
            found.append(ProductFactSpan(*match.span(1), (key,), match[1]))
    brand = _BRAND_NAME.search(masked)
    if brand and BRAND in matcher.vocabulary and zipf_frequency(brand[1].split()[0], "en") < _BRAND_NAME_ZIPF:
        found.append(ProductFactSpan(*brand.span(1), (BRAND,), brand[1]))
    return found


def _is_plausible_value(match: re.Match[str]) -> bool:
    """Whether the words beside a fact's name are a value, unlike those in "the colour is up to you"."""
    value = match[1]
    if len(value.split()) > _MAX_UNLISTED_VALUE_WORDS:
        return False
    return not (
        shopper_message_patterns.WITHDRAWN.search(value)
        or shopper_message_patterns.NO_VALUE.match(value)
        or shopper_message_patterns.SOFT_PREFERENCE.search(match[0])
    )


def _key_for(
    span: ProductFactSpan, names: list[ProductFactSpan], asked: Sequence[str], masked: str, matcher: ProductFactMatcher
) -> str | None:
    """The fact that a value belongs to. None if that is unclear, or if the word is probably not meant as a value."""
    if span.value is None or span.keys == (PRICE,):
        return span.keys[0]

    def distance(name: ProductFactSpan) -> tuple[bool, int]:
        between = masked[min(name.end, span.end) : max(name.start, span.start)]
        is_in_other_clause = bool(shopper_message_patterns.CLAUSE_END.search(between))
        return is_in_other_clause, len(between)

    if fitting_names := [name for name in names if name.keys[0] in span.keys]:
        return min(fitting_names, key=distance).keys[0]
    asked_keys = [key for key in asked if key in span.keys]
    if asked_keys:
        return asked_keys[0]
    if parse_base_quantity(span.value):
        return _key_for_measure(span.value, span.keys, matcher)
    usual_keys = [key for key in (*reversed(FACET_KEYS), *SET_VALUED_FACTS) if key in span.keys]
    is_distinctive = len(span.value) > 2 and (
        usual_keys or " " in span.value or zipf_frequency(span.value, "en") < _EVERYDAY_WORD_ZIPF
    )
    describes_kind = masked[span.end :].lstrip().startswith(shopper_message_patterns.PRODUCT_TYPE_MARKER)
    if is_distinctive or describes_kind:
        return (usual_keys or span.keys)[0]
    return None


def _key_for_measure(value: str, keys: Sequence[str], matcher: ProductFactMatcher) -> str | None:
    """For a measure that names no fact: the only fact of its dimension, or else one that has this very value."""
    has_unit = value[-1:].isalpha()
    if not has_unit:
        return None
    if len(keys) == 1:
        return keys[0]
    return next((key for key in keys if value in matcher.vocabulary[key]), None)


def _requirement_for(
    key: str, span: ProductFactSpan, around: _RequirementModifierWords, masked: str, matcher: ProductFactMatcher
) -> ParsedRequirement | None:
    """The requirement that one value makes. None if the value only describes a product that was shown."""
    # "Instead of" after a value withdraws the next value, and not this one.
    own_after = re.split(r"instead of|rather than|in place of", around.after)[0]
    withdrawn = bool(
        shopper_message_patterns.WITHDRAWN.search(around.before) or shopper_message_patterns.WITHDRAWN.search(own_after)
    )
    before = _without_false_negations(around.before)
    is_negated = len(shopper_message_patterns.NEGATION.findall(before)) % 2 == 1
    if key != ALLERGENS and shopper_message_patterns.NEGATION_AFTER.search(around.after):
        is_negated = not is_negated
    bound = _parse_bound(before, around.after, is_negated=is_negated)
    if shopper_message_patterns.DESCRIBES_PRODUCT.search(before):
        # "The Big Mug is red" asks for nothing, and "the Big Mug is not red" asks for red.
        if not is_negated:
            return None
        is_negated = False

    value = span.value or ""
    op: ConstraintOperator
    if key == PRICE:
        key = _price_key(masked)
        is_minimum = bound == "at_least" and re.search("at least|minimum", before)
        op = "at_least" if is_minimum else "at_most"
    elif span.value is None:
        value = "No" if is_negated else "Yes"
        op = "is"
    elif key in SET_VALUED_FACTS:
        op = "lacks" if is_negated or key == ALLERGENS else "has"
    elif bound and parse_base_quantity(value):
        op = bound
    else:
        op = "not" if is_negated else "is"
    shop_spellings = (known for known in matcher.vocabulary.get(key, ()) if known.lower() == value.lower())
    return ParsedRequirement(key=key, op=op, value=next(shop_spellings, value), withdrawn=withdrawn)


def _without_false_negations(text: str) -> str:
    """Remove phrases such as "no longer" and "not essential", whose "no" does not negate the value."""
    for cue in (
        shopper_message_patterns.FIRM_REQUIREMENT,
        shopper_message_patterns.WITHDRAWN,
        shopper_message_patterns.SOFT_PREFERENCE,
        shopper_message_patterns.ONLY_IF,
    ):
        text = cue.sub(" ", text)
    return text


def _price_key(sentence: str) -> str:
    """What a budget covers: a product with delivery and tax, all the products, or one product."""
    if shopper_message_patterns.ALL_IN.search(sentence):
        return ALL_IN_PRICE
    if shopper_message_patterns.TOTAL.search(sentence):
        return TOTAL
    return PRICE


def _parse_bound(before: str, after: str, *, is_negated: bool) -> ConstraintOperator | None:
    """The bound that the nearest cue sets on a number: "under 5", or else "5 or less". A negation turns it round."""
    if cues := _bound_cues(before):
        _, is_upper = max(cues)
    elif cues := _bound_cues(after):
        offset, is_upper = min(cues)
        is_negated = bool(shopper_message_patterns.NEGATION.search(after[:offset]))
    else:
        return None
    return "at_most" if is_upper != is_negated else "at_least"


def _bound_cues(text: str) -> list[tuple[int, bool]]:
    """The offset of each word that sets a bound, and whether the bound is an upper one."""
    upper = [(match.start(), True) for match in shopper_message_patterns.UPPER_BOUND.finditer(text)]
    lower = [(match.start(), False) for match in shopper_message_patterns.LOWER_BOUND.finditer(text)]
    return upper + lower


def _add_waived_facts(wants: list[ParsedRequirement], names: list[ProductFactSpan], masked: str) -> None:
    """Add a withdrawal for each fact that is named only to waive it, as in "any colour" or "never mind the size"."""
    for name in names:
        key = name.keys[0]
        before = masked[: name.start]
        clause = f"{last_clause(before)} {_first_clause(masked[name.end :])}"
        is_waived = shopper_message_patterns.WITHDRAWN.search(clause) or shopper_message_patterns.ANY.search(before)
        if is_waived and all(want.key != key for want in wants):
            wants.append(ParsedRequirement(key=key, withdrawn=True))


def _first_clause(text: str) -> str:
    return shopper_message_patterns.CLAUSE_END.split(text)[0]


def _mask(text: str, spans: Sequence[ProductFactSpan]) -> str:
    """Replace the spans with underscores, so that a value such as "non-stick" is not read as a cue."""
    for span in spans:
        text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
    return text
