"""Finds the prices that a page shows, and which of them a shopper pays."""

import re
from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import urlsplit

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.link_classifier import has_side_effect, is_cart_or_account_url
from shoptwin.driver.page_reading.page_regions import main_heading, nodes_in_region
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    first_concept_mentioned,
    is_only_concept,
    markup_mentions,
    mentions_concept,
    strip_concept,
)
from shoptwin.driver.price_notation import PriceNotation
from shoptwin.driver.price_parsing import ParsedPrice, find_prices

_CONCEPTS_AROUND_A_PRICE = ("price", "has_options", "old_price", "not_the_price", "sale", "surcharge", "price_word")
_MAX_PRICE_ELEMENT_CHARS = 120


@dataclass(frozen=True)
class DisplayedPrice:
    """A price on the page, with the element that shows it."""

    node: DomNode
    price: ParsedPrice
    is_old: bool
    """Struck through, or called the earlier price."""
    is_incidental: bool
    """A saving, an instalment, a fee or the like."""
    in_name: bool = False
    """Part of a title, as in "Voucher $25". It is the price only where no other is shown."""


@cached_per_view
def find_displayed_prices(view: DomView) -> list[DisplayedPrice]:
    """Each price between header and footer, with the smallest element that holds it whole."""
    displayed: list[DisplayedPrice] = []
    read_up_to = 0
    notation = PriceNotation(view.language, urlsplit(view.url).hostname)
    for text in nodes_in_region(view, "main"):
        if text.tag != TEXT_TAG or not text.rendered or text.index < read_up_to or not re.search(r"\d", text.value):
            continue
        element = _price_element_around(text, read_up_to)
        if element is None:
            continue
        if not _is_cart_total(element) and not _only_names_an_amount(text):
            prices = [notation.read(price) for price in find_prices(element.text)]
            displayed += _classify_prices(element, prices, in_name=is_name_with_amount(text))
        read_up_to = element.end
    displayed += _free_prices(view, displayed)
    return sorted(displayed, key=lambda price: price.node.index)


def current_and_old_price(displayed: list[DisplayedPrice]) -> tuple[ParsedPrice, Decimal | None] | None:
    """Among the prices of one product: what is paid now, and the earlier price if there is one."""
    displayed = [each for each in displayed if not each.in_name] or displayed
    not_old = [each for each in displayed if not each.is_old]
    current = [each for each in not_old if not each.is_incidental] or not_old
    if not current:
        return None
    paid = max(current, key=lambda each: each.node.pixels("font-size")).price
    old_amounts = [each.price.amount for each in displayed if each.is_old and each.price.amount > paid.amount]
    return paid, min(old_amounts, default=None)


def is_name_with_amount(text: DomNode) -> bool:
    """Whether it is the text of a link or a heading, with words besides an amount and what is said of prices."""
    prices = find_prices(text.value)
    if not prices or not any(ancestor.url or ancestor.role == "heading" for ancestor in text.self_and_ancestors(3)):
        return False
    words = text.value
    for price in prices:
        words = words.replace(price.mark, " ")
    for concept in _CONCEPTS_AROUND_A_PRICE:
        words = strip_concept(concept, words)
    # "Pris: 20 kr" is a price with a label that we may not know.
    return ":" not in text.value and any(len(word) > 3 and word.isalpha() for word in words.split())


def _price_element_around(digits: DomNode, read_up_to: int) -> DomNode | None:
    """The smallest node around a text with digits that also has the currency's mark, and starts after `read_up_to`."""
    for node in digits.self_and_ancestors(4):
        if len(node.text) > _MAX_PRICE_ELEMENT_CHARS or node.index < read_up_to:
            return None
        if prices := find_prices(node.text):
            # The digits may be those of a name or a size that only stands near a price.
            if any(digits not in child and find_prices(child.text) for child in node.children):
                return None
            return _with_cents(node, prices)
    return None


def _free_prices(view: DomView, displayed: list[DisplayedPrice]) -> list[DisplayedPrice]:
    """A price of 0 for each word "Free", written or in a picture, that stands where a price would."""
    free_prices = []
    for node in nodes_in_region(view, "main"):
        word = node.value if node.tag == TEXT_TAG else node.get("alt")
        if not (node.rendered and 0 < len(word) < 40 and is_only_concept("free", word)) or node.parent is None:
            continue
        *_, surroundings = node.self_and_ancestors(2)
        nearby = [each for each in displayed if each.node in surroundings]
        if nearby:
            stands_for_price = all(each.is_old for each in nearby)
        else:
            stands_for_price = markup_mentions("price", node.parent, up=1)
        if stands_for_price:
            mark = nearby[0].price.mark if nearby else ""
            element = node.parent if node.tag == TEXT_TAG else node
            price = ParsedPrice(Decimal(0), mark)
            free_prices.append(DisplayedPrice(element, price, is_old=False, is_incidental=False))
    return free_prices


def _only_names_an_amount(text: DomNode) -> bool:
    """As in "Gifts under $25", or in a line that repeats a title with an amount in it."""
    title = main_heading(text.view)
    if title is not None:
        repeats_title = text not in title and title.text in text.value
        if repeats_title and any(map(is_name_with_amount, title.find_all(TEXT_TAG))):
            return True
    return is_name_with_amount(text) and first_concept_mentioned(("below", "worth", "over"), text.value) is not None


def _is_cart_total(price: DomNode) -> bool:
    link = price.closest("a")
    return bool(link and link.url and is_cart_or_account_url(link.url) and not has_side_effect(link))


def _with_cents(node: DomNode, prices: list[ParsedPrice]) -> DomNode:
    """The element around a price whose cents are marked up apart, as in `$12<sup>99</sup>`."""
    if len(prices) == 1:
        for ancestor in node.self_and_ancestors(2):
            if re.fullmatch(r"[.,]\d\d", ancestor.text.removeprefix(node.text)):
                return ancestor
    return node


def _classify_prices(node: DomNode, prices: list[ParsedPrice], *, in_name: bool) -> list[DisplayedPrice]:
    """Mark an element's prices as old or incidental. Its words count only if there is no doubt which price is meant."""
    is_old = any(map(_is_struck_through, node.self_and_ancestors(4)))
    is_incidental = node.text.startswith(("-", "−", "–", "+"))
    if len(prices) == 1:
        is_called_old = mentions_concept("old_price", node.text)
        is_old = is_old or is_called_old or _is_classed_as_old(node)
        is_incidental = is_incidental or (mentions_concept("not_the_price", node.text) and not is_called_old)
    return [DisplayedPrice(node, price, is_old, is_incidental, in_name) for price in prices]


def _is_struck_through(node: DomNode) -> bool:
    return node.tag in ("s", "del", "strike") or "line-through" in node.style.get("text-decoration-line", "")


def _is_classed_as_old(price: DomNode) -> bool:
    """A class counts only beside another price: the wrapper of a lone one may be named after what it could hold."""
    for ancestor in price.self_and_ancestors(3):
        if ancestor.parent is None or not mentions_concept("old_price", ancestor.get("class")):
            continue
        if len(find_prices(ancestor.text)) == 1 and len(find_prices(ancestor.parent.text)) > 1:
            return True
    return False
