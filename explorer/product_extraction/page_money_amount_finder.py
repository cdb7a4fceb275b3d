"""Finds every amount of money that a page shows, even where its markup cuts one into several fragments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from shoptwin.driver.price_notation import PriceNotation
from shoptwin.driver.price_parsing import ParsedPrice, find_prices, parse_amount
from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.page_text import PageTextInReadingOrder

_MAX_AMOUNTS = 2_000
_MAX_FRAGMENT_CHARS = 120
_MAX_CONTEXT_CHARS = 50
_MAX_SYMBOL_CHARS = 4
"""A fragment up to this long is taken for a currency mark or punctuation, and a longer one for words."""

# A number with its separators: "1.299,00" or "1 299".
_NUMBER = re.compile(r"\d(?:[\d.,']|\s(?=\d{3}\b))*")
# The two halves of "$1," + "299.00".
_THOUSANDS = re.compile(r"\D{0,4}\d{1,2}[.,]?")
_AFTER_THOUSANDS = re.compile(r"[.,]?\d{3}(?:[.,]\d\d)?\D{0,5}")
_GROUP_SEPARATOR = re.compile(r"(?<=\d)[., '](?=\d{3})")
# An amount without cents: "$12", "1.299," or "12 €".
_WHOLE_PART = re.compile(r"\D{0,20}\d{1,3}(?:[., ']?\d{3})*(?P<point>[.,]?) ?(?P<euro>€?)")
# Cents alone: "99", ",99 zł", "€99" or ",-".
_CENTS = re.compile(r"(?P<euro>€?) ?(?P<point>[.,]?) ?(?P<cents>\d\d|[-–]{1,2})(?P<rest>(?:[^\d.,%x][^\d%]{0,12})?)")
_CENTS_HINT = re.compile("cent|decimal|fraction|penn|sup")
# The start of "12 – 20 €". Group 1 is the low end.
_RANGE = re.compile(r"(\d[\d., ]{0,12}?) ?[-–—~] ?\d")
# A number with no currency mark, and at most a label and a short unit: "Price: 12,50". Group 1 is the number.
_UNMARKED_AMOUNT = re.compile(r"(?:[^\d%]{0,25}[:\s])?([.,]?\d[\d.,' ]{0,15})[-–:*]*(?: ?[^\W\d]{1,4}\.?)?")
# Seven digits or a leading zero, as in a barcode or a phone number.
_CODE_LIKE_NUMBER = re.compile(r"\d{7}|\b0\d")
_CENTS_OR_HUNDREDS = re.compile(r"[.,]\d\d\b|\d{3}")
# Numbers that describe an amount and are not one: "3 x" or "/100 g".
_QUANTITY_OR_UNIT = re.compile(r"\D*\d{1,2} ?[x×]\D*|/.{1,8}")
_COLONS = (":", "：")


@dataclass(frozen=True)
class DisplayedAmount:
    """An amount of money in the page's text. The words next to it say what kind of amount it is."""

    value: Decimal
    currency_mark: str | None
    index: int
    """The fragment that holds its first digit."""
    text_before: str
    text_after: str


@dataclass(frozen=True)
class _JoinedPriceFragments:
    """The fragments from `start` up to `end`, written as one amount."""

    text: str
    start: int
    end: int


def find_displayed_amounts(layout: PageTextInReadingOrder, notation: PriceNotation) -> list[DisplayedAmount]:
    """The amounts other than zero, in reading order. They include shipping fees and other products' prices."""
    amounts: list[DisplayedAmount] = []
    index = 0
    while index < len(layout.fragments) and len(amounts) < _MAX_AMOUNTS:
        text = layout.fragments[index].text
        if len(text) > _MAX_FRAGMENT_CHARS or not _NUMBER.search(text):
            index += 1
            continue
        joined = _JoinedPriceFragments(text, index, index + 1)
        joined = _join_thousands(layout, joined)
        joined = _join_cents(layout, joined)
        amounts += [amount for amount in _parse_amounts(layout, notation, joined) if amount.value]
        index = joined.end
    return amounts


def _continuation(layout: PageTextInReadingOrder, start: int, other: int) -> str:
    """The text of fragment `other` if it could be a part of the amount that begins at `start`, else ""."""
    if not layout.are_grouped(start, other, max_size=7):
        return ""
    fragment = layout.fragments[other]
    if fragment.element.is_struck_through != layout.fragments[start].element.is_struck_through:
        return ""
    return fragment.text


def _join_thousands(layout: PageTextInReadingOrder, joined: _JoinedPriceFragments) -> _JoinedPriceFragments:
    """Join 1<span>299</span>."""
    if not _THOUSANDS.fullmatch(joined.text):
        return joined
    following = _continuation(layout, joined.start, joined.end)
    if not _AFTER_THOUSANDS.fullmatch(following):
        return joined
    first = layout.fragments[joined.start].element
    second = layout.fragments[joined.end].element
    if first.parent is second or second.parent is first or "thousand" in first.hints:
        return _JoinedPriceFragments(joined.text.rstrip(".,") + following.lstrip(".,"), joined.start, joined.end + 1)
    return joined


def _join_cents(layout: PageTextInReadingOrder, joined: _JoinedPriceFragments) -> _JoinedPriceFragments:
    """Join 12<sup>99</sup>, 12<i>,</i>99 and 12<sup>€99</sup>."""
    whole = _WHOLE_PART.fullmatch(joined.text)
    if not whole:
        return joined
    cents_index = joined.end
    separator = _continuation(layout, joined.start, joined.end)
    if separator in (".", ",", "€"):
        cents_index += 1
    else:
        separator = ""
    cents = _CENTS.fullmatch(_continuation(layout, joined.start, cents_index))
    if not cents:
        return joined

    whole_element = layout.fragments[joined.start].element
    cents_element = layout.fragments[cents_index].element
    has_decimal_point = whole["point"] or cents["point"] or separator in (".", ",")
    is_styled_as_cents = cents_element.tag in ("sup", "small") or _CENTS_HINT.search(cents_element.hints)
    if not (has_decimal_point or is_styled_as_cents):
        # In "€ 25 | € 19" and "25 € | 19 €" the second number is a price of its own.
        if _both_have_marks(whole, separator, cents):
            return joined
        if cents_element.hints and cents_element.hints == whole_element.hints:
            return joined

    units = _GROUP_SEPARATOR.sub("", joined.text[: whole.start("point")])
    cent_digits = cents["cents"] if cents["cents"].isdigit() else "00"
    euro = "€" if "€" in (whole["euro"], cents["euro"], separator) else ""
    return _JoinedPriceFragments(f"{units}.{cent_digits}{euro}{cents['rest']}", joined.start, cents_index + 1)


def _both_have_marks(whole: re.Match[str], separator: str, cents: re.Match[str]) -> bool:
    if not (cents["euro"] or find_prices(cents[0])):
        return False
    return separator == "€" or bool(find_prices(whole[0]))


def _parse_amounts(
    layout: PageTextInReadingOrder, notation: PriceNotation, joined: _JoinedPriceFragments
) -> list[DisplayedAmount]:
    before = _context(layout, joined.start, joined.start - 1, step=-1)
    after = _context(layout, joined.start, joined.end, step=1)
    prices = _find_marked_prices(joined.text, before, after)
    if prices:
        return _with_context([notation.read(price) for price in prices], joined, before, after)
    amount = _unmarked_amount(layout, notation, joined, before, after)
    return [amount] if amount else []


def _find_marked_prices(text: str, before: str, after: str) -> list[ParsedPrice]:
    """The numbers in `text` that have a currency mark, in it or next to it."""
    prices = find_prices(text)
    if len(prices) == 1:
        return _with_low_end_of_range(text, prices[0])
    if prices or len(_NUMBER.findall(text)) != 1:
        return prices
    # The mark may have an element of its own, on either side.
    if re.match(r"[.,]?\d", text):
        prices = find_prices(f"{before[-12:]} {text}")
    return prices or find_prices(f"{text} {after[:12]}")


def _with_low_end_of_range(text: str, price: ParsedPrice) -> list[ParsedPrice]:
    """Both ends of a range such as "12 – 20 €", which has one mark for the two. Otherwise `price` alone."""
    price_range = _RANGE.match(text)
    if price_range:
        low = parse_amount(price_range[1])
        if low and low < price.amount < low * 10:
            return [ParsedPrice(low, price.mark, digits=price_range[1]), price]
    return [price]


def _unmarked_amount(
    layout: PageTextInReadingOrder, notation: PriceNotation, joined: _JoinedPriceFragments, before: str, after: str
) -> DisplayedAmount | None:
    """A number with no currency mark, if a class or a label calls it a price."""
    text = joined.text
    without_decimals = re.sub(r"[.,]\d+", "", text)
    if _CODE_LIKE_NUMBER.search(without_decimals) or after.startswith("%"):
        return None
    match = _UNMARKED_AMOUNT.fullmatch(text)
    if not match:
        return None
    elements = layout.fragments[joined.start].element.with_ancestors(3)
    has_price_hint = any(storefront_text_patterns.PRICE_HINT.search(element.hints) for element in elements)
    has_price_label = storefront_text_patterns.PRICE.search(f"{before[-15:]} {text}") and _CENTS_OR_HUNDREDS.search(
        text
    )
    if not (has_price_hint or has_price_label):
        return None
    value = parse_amount(match[1])
    if not value:
        return None
    price = notation.read(ParsedPrice(value, "", digits=match[1].strip()))
    return DisplayedAmount(
        value=price.amount,
        currency_mark=None,
        index=joined.start,
        text_before=f"{before} {text[: match.start(1)]}",
        text_after=f"{text[match.end(1) :]} {after}",
    )


def _with_context(
    prices: list[ParsedPrice], joined: _JoinedPriceFragments, before: str, after: str
) -> list[DisplayedAmount]:
    """Find each price's number in the text, and attach the words on either side of it."""
    text = joined.text
    remaining_numbers = _NUMBER.finditer(text)
    amounts = []
    previous_end = 0
    for price in prices:
        number = _next_number_of(price, remaining_numbers)
        start, end = number.span() if number else (previous_end, len(text))
        left = text[previous_end:start] if previous_end else f"{before} {text[:start]}"
        right = f"{text[end:]} {after}"
        amounts.append(
            DisplayedAmount(
                value=price.amount,
                currency_mark=price.mark,
                index=joined.start,
                text_before=left.replace(price.mark, "").strip(),
                text_after=right.replace(price.mark, "").strip(),
            )
        )
        previous_end = end
    return amounts


def _next_number_of(price: ParsedPrice, numbers: Iterator[re.Match[str]]) -> re.Match[str] | None:
    """Consume `numbers` up to the one that has this price's digits."""
    leading_digits = str(int(price.amount))
    if price.digits.startswith((".", ",")):
        leading_digits = _digits(price.digits)
    for number in numbers:
        if _digits(number[0]).startswith(leading_digits):
            return number
    return None


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _context(layout: PageTextInReadingOrder, index: int, other: int, step: int) -> str:
    """The words on one side of the amount at `index`: up to two short fragments, from `other` on in steps of `step`."""
    texts: list[str] = []
    while len(texts) < 2 and layout.are_grouped(index, other, max_size=6):
        if not _describes_amount(layout, index, other):
            break
        text = layout.fragments[other].text
        # A label after the amount belongs to whatever follows it.
        if step > 0 and text.endswith(_COLONS):
            break
        texts.append(text)
        if len(text) > _MAX_SYMBOL_CHARS:
            break
        other += step
    return " ".join(texts[::step])


def _describes_amount(layout: PageTextInReadingOrder, index: int, other: int) -> bool:
    """Whether fragment `other` may say something about the amount at `index`."""
    fragment = layout.fragments[other]
    if len(fragment.text) > _MAX_CONTEXT_CHARS:
        return False
    if _NUMBER.search(fragment.text) and not _QUANTITY_OR_UNIT.fullmatch(fragment.text):
        return False
    block = fragment.element.nearest_block()
    # A product called "Original Delivery Van" says nothing of the amount under it.
    if block.tag == "h1":
        return False
    if len(fragment.text) <= _MAX_SYMBOL_CHARS:
        return True
    amount_block = layout.fragments[index].element.nearest_block()
    if block is amount_block:
        return True
    # Words on another line count if they end in a colon, or are alone with the amount's line in an element.
    return fragment.text.endswith(_COLONS) or layout.common_ancestor(index, other).size - amount_block.size <= 1
