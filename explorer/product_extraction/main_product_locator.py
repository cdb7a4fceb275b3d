"""Locates the page's main product: its title, its buy button, and how far any text is from them."""

import math
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from shoptwin.driver.price_parsing import find_prices
from shoptwin.explorer.product_extraction import storefront_text_patterns
from shoptwin.explorer.product_extraction.page_text import HtmlTextElement, PageTextInReadingOrder, is_site_navigation
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage, bigram_overlap

OTHER_PRODUCT_UNRELATEDNESS = 3.5
"""The unrelatedness of a product card in a row of similar cards. From here up, text is about another product."""
_MAX_UNRELATEDNESS = 4.0

_HEADING_WEIGHTS = {"h1": 1.2, "h2": 0.45, "h3": 0.25, "h4": 0.15}
_MIN_TITLE_SCORE = 0.8
_MAX_TITLE_CANDIDATES = 2_000
_MAX_TITLE_REPEATS = 3
_MAX_SECTION_HEADINGS = 300
_MAX_TITLE_FRAGMENTS = 12
_MAX_CARD_FRAGMENTS = 30
_MAX_BUTTON_FRAGMENTS = 4
_WRONG_SIDE_FACTOR = 2.5
"""Details usually come after the title and before the buy button. Distance on the other side counts this much more."""
# Links that a product's own gallery and buttons have too, so that they are no sign of a card.
_PICTURE_OR_ACTION_LINK = re.compile(r"\.(?:jpe?g|png|webp|gif)\b|cart|basket|wish|compar", re.I)


class MainProductRegion:
    """Tells the text about a page's main product from the text about other products and about the site.

    Methods that take an `index` are about the fragment with that index in `layout`.
    """

    def __init__(self, page: ParsedHtmlPage, layout: PageTextInReadingOrder, declared_name: str | None) -> None:
        self.layout = layout
        self._page = page
        self._unrelatedness_cache: dict[HtmlTextElement, float] = {}
        self._card_link_starts = sorted(element.start for element in layout.elements if self._is_card_link(element))
        self.titles = _find_titles(page, layout, declared_name)
        """The product's heading, then its repeats, as in a second layout for phones."""
        if self.titles:
            self.product_name = layout.text(self.titles[0])
            self._recommendations = _find_recommendation_sections(layout, self.titles[0])
        else:
            self.product_name = declared_name or page.title
            self._recommendations = []
        self.buy_button = self._find_buy_button()

    def title_proximity(self, index: int) -> float:
        """From 1 next to the title down to 0 far from it, by reading order and by the element they share."""
        if not self.titles:
            return 0.4
        best = 0.0
        for title in self.titles:
            distance: float = index - title.end
            if index < title.end:
                distance = _WRONG_SIDE_FACTOR * max(0, title.start - index)
            shared = self.layout.common_ancestor(index, title.start)
            best = max(best, 0.6 * _decay(distance, half_at=25) + 0.4 * _decay(shared.size, half_at=90))
        return best

    def buy_button_proximity(self, index: int) -> float:
        """From 1 at the buy button down to 0 far from it, or on a page that has none."""
        if not self.buy_button:
            return 0.0
        start = self.buy_button.start
        if index <= start:
            return _decay(start - index, half_at=12)
        return _decay(_WRONG_SIDE_FACTOR * (index - start), half_at=12)

    def unrelatedness(self, index: int) -> float:
        """From 0 up to 4 for text that surely belongs to another product or to the site's menus."""
        score = self._element_unrelatedness(self.layout.fragments[index].element)
        if self._is_in_recommendations(index):
            score += 1.5
        return min(_MAX_UNRELATEDNESS, score)

    def may_describe_product(self, element: HtmlTextElement) -> bool:
        """Whether an element may be about this product, and is not in a link to another or in a list of others."""
        return self._element_unrelatedness(element) < 3 and not self._is_in_recommendations(element.start)

    def _find_buy_button(self) -> HtmlTextElement | None:
        """The visible buy button that is nearest to the title, outside menus and other products' cards."""
        buttons = []
        for element in self.layout.elements:
            if element.is_hidden or element.start >= len(self.layout.fragments):
                continue
            if _is_buy_button(element, self.layout) and self._element_unrelatedness(element) < 2:
                buttons.append(element)
        return max(buttons, key=lambda button: self.title_proximity(button.start), default=None)

    def _is_in_recommendations(self, index: int) -> bool:
        return any(index in section for section in self._recommendations)

    def _element_unrelatedness(self, element: HtmlTextElement) -> float:
        """The highest score of the element and its ancestors."""
        # An element that holds the title is the product's own, whatever its classes say.
        if element.parent is None or any(element.contains(title.start) for title in self.titles):
            return 0.0
        if element not in self._unrelatedness_cache:
            own_score = self._unrelatedness_without_ancestors(element)
            self._unrelatedness_cache[element] = max(own_score, self._element_unrelatedness(element.parent))
        return self._unrelatedness_cache[element]

    def _unrelatedness_without_ancestors(self, element: HtmlTextElement) -> float:
        is_related_list = element.size > 1 and storefront_text_patterns.RELATED_HINT.search(element.hints)
        if is_related_list and not storefront_text_patterns.PRICE_HINT.search(element.hints):
            return _MAX_UNRELATEDNESS
        if element.link and element.size and not self._page.stays_on_page(element.link):
            return 3.0 if element.image_count or element.size > 2 else 0.8
        if self._is_card(element):
            if self._is_next_to_similar_card(element):
                return OTHER_PRODUCT_UNRELATEDNESS
            if element.image_count:
                return 1.0
        if is_site_navigation(element.tag, element.hints) or element.tag == "header":
            return 2.0
        if storefront_text_patterns.POPUP_HINT.search(element.hints):
            return 1.5
        return 0.0

    def _is_card_link(self, element: HtmlTextElement) -> bool:
        """Whether the element links to another page as a product card does, with a picture or a long text."""
        if not element.link:
            return False
        if not element.image_count and len(self.layout.text(element)) <= 14:
            return False
        return not _PICTURE_OR_ACTION_LINK.search(element.link) and not self._page.stays_on_page(element.link)

    def _is_card(self, element: HtmlTextElement) -> bool:
        """Whether the element is small and opens with a link to another page."""
        if not 2 <= element.size <= _MAX_CARD_FRAGMENTS:
            return False
        starts = self._card_link_starts
        return bisect_right(starts, element.start + 3) > bisect_left(starts, element.start)

    def _is_next_to_similar_card(self, card: HtmlTextElement) -> bool:
        for index in (card.start - 1, card.end):
            if not 0 <= index < len(self.layout.fragments):
                continue
            for other in self.layout.fragments[index].element.with_ancestors():
                if other.parent is card.parent and self._look_alike(card, other) and self._is_card(other):
                    return True
        return False

    def _look_alike(self, card: HtmlTextElement, other: HtmlTextElement) -> bool:
        if card.tag != other.tag or card.hints.split()[:2] != other.hints.split()[:2]:
            return False
        if card.image_count and other.image_count:
            return True
        # Without pictures, two rows of the product's own details can look like cards.
        return card.hints == other.hints and all(find_prices(self.layout.text(element)) for element in (card, other))


@dataclass(frozen=True)
class _TitleCandidate:
    """An element that may be the product's heading."""

    element: HtmlTextElement
    text: str
    score: float


def _decay(distance: float, half_at: float) -> float:
    """1 at no distance, 0.5 at `half_at`, and on towards 0."""
    return 1 / (1 + distance / half_at)


def _find_recommendation_sections(layout: PageTextInReadingOrder, title: HtmlTextElement) -> list[range]:
    """The fragments from each heading such as "You may also like" to the end of its section."""
    headings = [
        element for element in layout.elements if element.tag in ("h2", "h3", "h4") and element.start > title.start + 5
    ]
    headings = headings[:_MAX_SECTION_HEADINGS]
    sections = []
    for position, heading in enumerate(headings):
        if storefront_text_patterns.RELATED_HEADING.search(layout.text(heading)[:60]):
            sections.append(range(heading.end, _section_end(heading, headings[position + 1 :])))
    return sections


def _section_end(heading: HtmlTextElement, later_headings: list[HtmlTextElement]) -> int:
    """The end of the element that holds the heading's content, or the next sibling heading if that comes first."""
    end = heading.end
    for ancestor in heading.with_ancestors():
        if ancestor.end > heading.end + 2:
            end = ancestor.end
            break
    for later in later_headings:
        if later.parent is heading.parent:
            return min(end, later.start)
    return end


def _is_buy_button(element: HtmlTextElement, layout: PageTextInReadingOrder) -> bool:
    if element.size > _MAX_BUTTON_FRAGMENTS:
        return False
    if element.tag not in ("button", "a", "input") and not re.search("btn|button", element.hints):
        return False
    if storefront_text_patterns.BUY_HINT.search(element.hints):
        return True
    text = layout.text(element)
    # The length leaves out the "+" and "-" buttons of the form's quantity field.
    if element.tag == "button" and len(text) > 2:
        for ancestor in element.with_ancestors(5):
            if ancestor.tag == "form" and storefront_text_patterns.BUY_HINT.search(ancestor.hints):
                return True
    return len(text) < 40 and bool(storefront_text_patterns.BUY.search(text))


def _find_titles(
    page: ParsedHtmlPage, layout: PageTextInReadingOrder, declared_name: str | None
) -> list[HtmlTextElement]:
    """The element that is most like the product's heading, then others with the same text. Empty if none is likely."""
    names = page.head_titles()
    if declared_name:
        names.insert(0, declared_name)
    candidates = _title_candidates(layout, names)
    best = max(candidates, key=lambda candidate: candidate.score, default=None)
    if best is None or best.score < _MIN_TITLE_SCORE:
        return []
    repeats = []
    for candidate in candidates:
        if candidate is not best and candidate.text == best.text and candidate.score > best.score - 0.6:
            repeats.append(candidate.element)
    return [best.element, *repeats[:_MAX_TITLE_REPEATS]]


def _title_candidates(layout: PageTextInReadingOrder, names: list[str]) -> list[_TitleCandidate]:
    """The small elements that are marked up as headings, or whose text is a part of one of the product's `names`."""
    folded_names = [name.casefold() for name in names]
    candidates = []
    for element in layout.elements:
        if not 0 < element.size <= _MAX_TITLE_FRAGMENTS:
            continue
        markup_weight = _HEADING_WEIGHTS.get(element.tag, 0.0)
        if storefront_text_patterns.TITLE_HINT.search(element.hints):
            markup_weight += 0.4
        first = layout.fragments[element.start]
        has_own_text = first.element is element and len(first.text) > 5
        repeats_a_name = has_own_text and any(first.text.casefold() in name for name in folded_names)
        if not (markup_weight or repeats_a_name):
            continue
        text = layout.text(element)
        similarity = max((_similarity(text, name) for name in names), default=0.0)
        score = markup_weight + 2 * similarity
        if _is_in_navigation_or_logo(first.element):
            score -= 0.6
        if any(outer.link is not None or outer.tag == "li" for outer in first.element.with_ancestors(3)):
            score -= 0.5
        if element.is_hidden:
            score -= 0.5
        candidates.append(_TitleCandidate(element, text, score))
        if len(candidates) > _MAX_TITLE_CANDIDATES:
            break
    return candidates


def _similarity(first: str, second: str) -> float:
    return math.sqrt(bigram_overlap(first, second) * bigram_overlap(second, first))


def _is_in_navigation_or_logo(element: HtmlTextElement) -> bool:
    # A large wrapper with a class such as "has-menu" is not itself a menu.
    if any(is_site_navigation(outer.tag, outer.hints) for outer in element.with_ancestors(6) if outer.size < 60):
        return True
    return any("logo" in outer.hints for outer in element.with_ancestors(3))
