"""Chooses the product's price, weighing the amounts that a page shows against those in its structured data."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from shoptwin.driver.price_notation import PriceNotation
from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.inline_script_product_data import InlineScriptData
from shoptwin.explorer.product_extraction.main_product_locator import (
    OTHER_PRODUCT_UNRELATEDNESS,
    MainProductRegion,
)
from shoptwin.explorer.product_extraction.page_money_amount_finder import DisplayedAmount, find_displayed_amounts
from shoptwin.explorer.product_extraction.page_text import HtmlTextElement, PageTextInReadingOrder

# A score is a sum of evidence. An amount with a currency mark, in a price element beside the title, has about 6.
_PLAUSIBLE_SCORE = 2.0
_CONVINCING_SCORE = 4.5
_OVERRULING_SCORE = 6.0
_NEIGHBOUR_DISTANCE = 8
"""Amounts up to this many fragments apart are taken to be shown together."""
# The text before an instalment ("3 x", "12x de"), or before a surcharge or a discount ("+", "(-").
_MULTIPLIER_OR_SIGN = re.compile(r"\d ?[x×](?: de| of)?$|(?:^|[(\s])[+−]$|(?:^|\()-$")
# Enough of a number to be a price: "12.50", "299", "5 €" or "$5".
_PRICE_LIKE = re.compile(r"\d[.,]?\d\d|\d ?[$€£]|[$€£] ?\d")
# Classes such as "has-compare" and "no-old-price" say what an element holds, not what it is.
_STATE_HINT = re.compile(r"\b(?:no|has|with|without) \w+")
_PROMINENT_TAGS = ("h1", "h2", "h3", "strong", "b", "ins")


@dataclass(frozen=True)
class ExtractedPrice:
    """The price that was chosen, with the former price if the product is on sale."""

    price: Decimal
    currency_mark: str | None = None
    compare_at: Decimal | None = None
    is_convincing: bool = False
    """Whether the price alone shows that this is a product's page."""


@dataclass(frozen=True)
class _PriceCandidate:
    """A displayed amount, with the evidence for and against its being the product's price."""

    amount: DisplayedAmount
    score: float
    is_called_price: bool
    """A class or a label calls it a price."""
    is_former: bool
    is_struck_through: bool
    is_other_amount: bool
    """A saving, an instalment, a shipping fee, the price before tax or another product's price."""
    sale_rank: int
    """1 if its classes say "sale" or "now", -1 if they say "regular", else 0."""

    @property
    def value(self) -> Decimal:
        """The amount as a number, in the page's currency."""
        return self.amount.value


def choose_price(
    region: MainProductRegion,
    declared_prices: list[Decimal],
    variant_prices: set[Decimal],
    script_data: InlineScriptData,
    notation: PriceNotation,
) -> ExtractedPrice | None:
    """The best displayed amount, else the declared price, else the price in the page's scripts.

    `declared_prices` has one price for each syntax of structured data, the most reliable first.
    """
    candidates = _find_candidates(region, notation)
    script_prices = set(script_data.prices)

    def total_score(candidate: _PriceCandidate) -> float:
        score = candidate.score
        if candidate.value in declared_prices:
            score += 3.0
        elif candidate.value in variant_prices:
            score += 1.5
        # Scripts often count in cents.
        if candidate.value in script_prices or candidate.value * 100 in script_prices:
            score += 0.7
        return score

    best = max(candidates, key=total_score, default=None)
    if best and total_score(best) >= _PLAUSIBLE_SCORE:
        best = _prefer_sale_price(best, candidates, is_declared=best.value in declared_prices)
        agrees_with_declared = not declared_prices or best.value in declared_prices
        if agrees_with_declared or _overrules_declared(best, declared_prices[0], total_score(best), candidates):
            return _extracted_price(best, candidates, script_prices)
    if declared_prices:
        matching = [candidate for candidate in candidates if candidate.value == declared_prices[0]]
        if matching:
            return _extracted_price(max(matching, key=total_score), candidates, script_prices)
        return ExtractedPrice(declared_prices[0])
    # Scripts with more than a price and a former price are about other products too.
    if 0 < len(script_prices) <= 2:
        return ExtractedPrice(script_data.prices[0])
    return None


def _find_candidates(region: MainProductRegion, notation: PriceNotation) -> list[_PriceCandidate]:
    unadjusted = [_score_amount(amount, region) for amount in find_displayed_amounts(region.layout, notation)]
    candidates = []
    for position, candidate in enumerate(unadjusted):
        nearby = unadjusted[max(0, position - 4) : position + 5]
        candidates.append(_adjust_for_former_prices(candidate, nearby))
    return candidates


def _extracted_price(
    best: _PriceCandidate, candidates: list[_PriceCandidate], script_prices: set[Decimal]
) -> ExtractedPrice:
    compare_at = _find_compare_at(best, candidates)
    is_supported = best.is_called_price or best.value in script_prices or compare_at is not None
    is_convincing = is_supported and best.score >= _CONVINCING_SCORE
    return ExtractedPrice(best.value, best.amount.currency_mark, compare_at, is_convincing)


def _overrules_declared(
    shown: _PriceCandidate, declared: Decimal, total_score: float, candidates: list[_PriceCandidate]
) -> bool:
    """Whether to believe the shown amount. Declared prices go stale, leave out tax or a sale, or count in cents."""
    if shown.is_former or shown.is_other_amount:
        return False
    # These two are the declared price with its cents cut off or run together by the markup.
    if shown.value in (int(declared), declared * 100):
        return False
    # The declared price counts in cents, or has a thousands separator that was read as a decimal point.
    if declared in (shown.value * 100, shown.value / 1000):
        return True
    if shown.amount.currency_mark is None:
        return False
    if any(neighbour.value == declared for neighbour in _neighbours(shown, candidates)):
        return total_score >= _CONVINCING_SCORE
    return shown.is_called_price and total_score >= _OVERRULING_SCORE


def _score_amount(amount: DisplayedAmount, region: MainProductRegion) -> _PriceCandidate:
    """Weigh one amount by its place, its markup and the words next to it."""
    fragment = region.layout.fragments[amount.index]
    element = fragment.element
    wrappers = _exclusive_wrappers(amount, region.layout)
    hints = " | ".join(wrapper.hints for wrapper in wrappers)
    before = amount.text_before[-40:]
    after = amount.text_after[:22]
    unrelatedness = region.unrelatedness(amount.index)

    has_price_hint = any(storefront_text_patterns.PRICE_HINT.search(outer.hints) for outer in element.with_ancestors(4))
    has_price_label = bool(storefront_text_patterns.PRICE.search(before[-22:]))
    has_current_hint = bool(storefront_text_patterns.CURRENT_HINT.search(hints))
    has_regular_hint = bool(storefront_text_patterns.REGULAR_HINT.search(hints))
    is_for_something_else = unrelatedness >= OTHER_PRODUCT_UNRELATEDNESS or _is_fee_or_saving(before, after, hints)
    is_before_tax = _is_before_tax(before, after)

    score = 1.0 if amount.currency_mark else -0.3
    score += 4.0 * region.title_proximity(amount.index)
    score += 1.5 * region.buy_button_proximity(amount.index)
    if has_price_hint:
        score += 1.5
    if has_current_hint:
        score += 0.7
    if has_price_label:
        score += 0.4 if has_price_hint else 1.0
    if any(wrapper.tag in _PROMINENT_TAGS for wrapper in wrappers):
        score += 0.4
    score -= 1.2 * unrelatedness
    if is_for_something_else:
        score -= 3.0
    if is_before_tax:
        score -= 1.0
    if element.is_hidden:
        score -= 1.5
    if element.tag == "option":
        score -= 1.5
    # An amount in a sentence is rarely the price, and a 1 is often the quantity.
    if len(fragment.text) > 45:
        score -= 1.2
    if amount.value == 1:
        score -= 1.0

    return _PriceCandidate(
        amount,
        score,
        is_called_price=has_price_hint or has_price_label,
        is_former=element.is_struck_through or _is_called_former(before, wrappers),
        is_struck_through=element.is_struck_through,
        is_other_amount=is_for_something_else or is_before_tax,
        sale_rank=int(has_current_hint) - int(has_regular_hint),
    )


def _is_fee_or_saving(before: str, after: str, hints: str) -> bool:
    return bool(
        storefront_text_patterns.OTHER_AMOUNT_BEFORE.search(before[-28:])
        or storefront_text_patterns.OTHER_AMOUNT_AFTER.match(after)
        or _MULTIPLIER_OR_SIGN.search(before)
        or storefront_text_patterns.OTHER_AMOUNT_HINT.search(hints)
    )


def _is_before_tax(before: str, after: str) -> bool:
    pattern = storefront_text_patterns.BEFORE_TAX
    return bool(pattern.search(before[-18:]) or pattern.match(after.lstrip("(* ")))


def _is_called_former(before: str, wrappers: list[HtmlTextElement]) -> bool:
    """Whether a label such as "was" precedes the amount, or the nearest class that tells says "old", not "current"."""
    if storefront_text_patterns.FORMER_PRICE.search(before):
        return True
    for wrapper in wrappers:
        if storefront_text_patterns.FORMER_HINT.search(_STATE_HINT.sub("", wrapper.hints)):
            return True
        if storefront_text_patterns.CURRENT_HINT.search(wrapper.hints):
            return False
    return False


def _exclusive_wrappers(amount: DisplayedAmount, layout: PageTextInReadingOrder) -> list[HtmlTextElement]:
    """The elements around this amount and no other, innermost first. Their classes therefore describe it."""
    own = layout.fragments[amount.index]
    innermost, *ancestors = own.element.with_ancestors(5)
    wrappers = [innermost]
    for ancestor in ancestors:
        if ancestor.size > 8:
            break
        fragments = layout.fragments[ancestor.start : ancestor.end]
        if any(fragment.text != own.text and _PRICE_LIKE.search(fragment.text) for fragment in fragments):
            break
        wrappers.append(ancestor)
    return wrappers


def _adjust_for_former_prices(candidate: _PriceCandidate, nearby: list[_PriceCandidate]) -> _PriceCandidate:
    """Lower the score of a former price, and raise that of the lower price beside it."""
    neighbours = _neighbours(candidate, nearby)
    if candidate.is_former:
        has_successor = any(other.value < candidate.value and not other.is_former for other in neighbours)
        if candidate.is_struck_through or has_successor:
            return replace(candidate, score=candidate.score - 4.5)
        # With no lower price beside it, a "list price" is what the shopper pays.
        return replace(candidate, score=candidate.score - 1.0, is_former=False)
    is_reduced = any(other.is_former and candidate.value < other.value < candidate.value * 4 for other in neighbours)
    if is_reduced and not candidate.is_other_amount:
        return replace(candidate, score=candidate.score + 0.8)
    return candidate


def _neighbours(
    candidate: _PriceCandidate, candidates: list[_PriceCandidate], max_distance: int = _NEIGHBOUR_DISTANCE
) -> list[_PriceCandidate]:
    """The possible prices that are shown near a candidate, which may be among them itself."""
    return [other for other in candidates if _distance(candidate, other) <= max_distance and not other.is_other_amount]


def _distance(first: _PriceCandidate, second: _PriceCandidate) -> int:
    return abs(first.amount.index - second.amount.index)


def _prefer_sale_price(best: _PriceCandidate, candidates: list[_PriceCandidate], is_declared: bool) -> _PriceCandidate:
    """A lower price right beside `best`, or else `best`. Of two, a style sheet usually strikes the higher through."""
    lower = []
    for other in _neighbours(best, candidates, max_distance=3):
        if other.is_former or other.amount.currency_mark != best.amount.currency_mark:
            continue
        if not best.value * Decimal("0.3") <= other.value < best.value or other.score < best.score - 0.6:
            continue
        if other.sale_rank > best.sale_rank or (other.sale_rank == best.sale_rank and not is_declared):
            lower.append(other)
    return max(lower, key=lambda candidate: candidate.score, default=best)


def _find_compare_at(best: _PriceCandidate, candidates: list[_PriceCandidate]) -> Decimal | None:
    """The nearest higher amount that is shown as the former or the regular price."""
    higher = []
    for other in _neighbours(best, candidates):
        is_regular = other.is_former or other.sale_rank < best.sale_rank
        if is_regular and best.value < other.value < best.value * 20 and other.score > best.score - 8.5:
            higher.append(other)
    if not higher:
        return None
    return min(higher, key=lambda other: _distance(best, other)).value
