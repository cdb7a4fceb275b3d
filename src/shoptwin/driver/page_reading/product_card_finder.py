"""Finds product cards: a price and a link that belong together, repeated in a grid or a row.

A card is found from its price outwards. Its core is the smallest element that holds the price and a link to the
product. The card is that core with whatever around it belongs to no other product.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.browser.page_model.url_normalization import page_key, same_site
from shoptwin.driver.page_reading.displayed_prices import (
    DisplayedPrice,
    current_and_old_price,
    find_displayed_prices,
    is_name_with_amount,
)
from shoptwin.driver.page_reading.link_classifier import (
    has_action_label,
    has_side_effect,
    is_cart_or_account_url,
    is_file_url,
    url_names_concept,
)
from shoptwin.driver.page_reading.page_regions import main_heading
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    first_concept_mentioned,
    is_only_concept,
    markup_mentions,
    mentions_concept,
    strip_concept,
)
from shoptwin.driver.price_parsing import ParsedPrice, find_prices

_MAX_CARD_CHARS = 700
_MAX_CARD_LINKS = 10
_MAX_CHARS_AROUND_CORE = 160
_PICTURE_HEIGHT_PX = 120
"""A link that is taller has a picture for its background, or lies over a whole card."""
_BADGE_AND_BUTTON_CONCEPTS = ("read_more", "newest", "sale", "add_to_cart", "buy", "quick_add", "quick_view")


@dataclass(frozen=True)
class ListingProductCard:
    """One product in a listing."""

    node: DomNode
    link: DomNode
    """What opens the product. It has no URL if a script does that."""
    title: str
    price: ParsedPrice | None
    compare_at: Decimal | None
    """The earlier price."""
    sold_out: bool

    @property
    def key(self) -> str:
        """A string that is equal for the cards of one product."""
        return page_key(self.link.url) if self.link.url else self.title


class _ProductCardCoreElement(NamedTuple):
    """The smallest element that holds a price and a way to the product, and that way."""

    node: DomNode
    link: DomNode


@cached_per_view
def card_groups(view: DomView) -> list[list[ListingProductCard]]:
    """The page's grids and rows of products, in order."""
    cores = _innermost_cores(view)
    products_within = _products_within_ancestors(cores)
    cards_by_grid: dict[int, dict[int, ListingProductCard]] = defaultdict(dict)
    for core in cores:
        node = _grow_to_card(core.node, products_within)
        if card := _read_card(node, core.link):
            cards_by_grid[_grid_around(node).index].setdefault(node.index, card)
    groups = []
    for cards_by_index in cards_by_grid.values():
        cards = list(cards_by_index.values())
        if len(cards) == 1 and not _is_card_on_its_own(cards[0]):
            continue
        if group := _with_unpriced_siblings(cards):
            groups.append(group)
    return groups


@cached_per_view
def all_cards(view: DomView) -> list[ListingProductCard]:
    """The cards of all groups, including suggestions and side columns."""
    cards = []
    for group in card_groups(view):
        cards += group
    return cards


@cached_per_view
def main_grid_cards(view: DomView) -> list[ListingProductCard]:
    """The cards of the page's main grid, one for each product, without suggestions beside or under it."""
    groups = [group for group in card_groups(view) if not _is_in_side_column(group)]
    grids = [group for group in groups if not markup_mentions("carousel", group[0].node, up=3)]
    main = max(grids or groups, key=_total_area, default=[])
    cards_by_key = {}
    for group in groups:
        if group is main or (group in grids and _continues_grid(group, main)):
            for card in group:
                cards_by_key[card.key] = card
    return list(cards_by_key.values())


def in_card(node: DomNode) -> bool:
    """Whether the node is part of any product card."""
    return node.index in _card_indexes(node.view)


def is_plain_title(text: str) -> bool:
    """Whether a text can be a product's title: it is not cut short, and is no price, badge or button."""
    if not any(map(str.isalpha, text)) or text.endswith(("…", "...")) or find_prices(text):
        return False
    if mentions_concept("sold_out", text):
        return False
    return not any(is_only_concept(concept, text) for concept in _BADGE_AND_BUTTON_CONCEPTS)


@cached_per_view
def _card_indexes(view: DomView) -> set[int]:
    indexes: set[int] = set()
    for card in all_cards(view):
        indexes.update(range(card.node.index, card.node.end))
    return indexes


def _innermost_cores(view: DomView) -> list[_ProductCardCoreElement]:
    """The cores around the page's current prices, without those that hold another."""
    cores: dict[int, _ProductCardCoreElement] = {}
    for price in find_displayed_prices(view):
        if not price.is_old and (core := _core_around(price.node)):
            cores[core.node.index] = core
    return [core for core in cores.values() if cores.keys().isdisjoint(range(core.node.index + 1, core.node.end))]


def _core_around(price: DomNode) -> _ProductCardCoreElement | None:
    heading = main_heading(price.view)
    for node in price.self_and_ancestors(12):
        if _cannot_be_in_card(node, heading):
            return None
        links = [inner for inner in node.walk() if inner.url and inner.rendered and _may_lead_to_product(inner)]
        link_counts = Counter(page_key(link.url or "") for link in links)
        if len(link_counts) > _MAX_CARD_LINKS:
            return None
        title_links = list(filter(_is_title_link, links))
        if title_links and (node.contains_tag("img") or not _has_picture_nearby(node)):
            return _ProductCardCoreElement(node, max(title_links, key=lambda link: _prominence(link, link_counts)))
        if links:
            continue
        if node.url and node is not price:
            # The price is inside a link that leads to no product.
            return None
        if opener := _scripted_opener(node):
            return _ProductCardCoreElement(node, opener)
    return None


def _cannot_be_in_card(node: DomNode, heading: DomNode | None) -> bool:
    if (heading and heading in node) or len(node.text) > _MAX_CARD_CHARS or node.tag in ("label", "select", "body"):
        return True
    # A cart's totals stand beside links too.
    return not node.contains_tag("img") and any(
        url_names_concept("checkout", inner.url) for inner in node.walk() if inner.url
    )


def _has_picture_nearby(node: DomNode) -> bool:
    """Whether a linked picture is just outside, as when the text beside it links to the brand and the product."""
    parent = node.parent
    if parent is None or len(parent.text) - len(node.text) >= 30:
        return False
    return any(inner.url and inner.contains_tag("img") for inner in parent.walk())


def _scripted_opener(node: DomNode) -> DomNode | None:
    """In a card with no link: the element that a script opens the product from."""
    if not node.contains_tag("img") or not any(inner.get("alt") or _is_name(inner.value) for inner in node.walk()):
        return None
    for inner in node.walk():
        is_clickable = (inner.is_control or inner.has_click_handler) and not inner.url
        if is_clickable and inner.contains_tag("img", "h2", "h3", "h4"):
            return inner
    return None


def _may_lead_to_product(link: DomNode) -> bool:
    url = link.url or ""
    is_other_page_of_site = same_site(url, link.view.url) and page_key(url) != page_key(link.view.url)
    return is_other_page_of_site and not (has_side_effect(link) or is_file_url(url) or is_cart_or_account_url(url))


def _is_title_link(link: DomNode) -> bool:
    """Whether it is a card's picture or title, and not a button, a note on shipping or a link to reviews."""
    lies_over_card = not link.name and link.box.height > _PICTURE_HEIGHT_PX
    if link.contains_tag("img") or lies_over_card:
        return True
    if has_action_label(link) and not _is_heading_link(link) and not _has_picture_link_beside(link):
        return False
    if first_concept_mentioned(("quick_view", "quick_add", "reviews"), link.name):
        return False
    if is_only_concept("shipping", strip_concept("surcharge", link.name)):
        return False
    has_name = any(_is_name(text.value) or is_name_with_amount(text) for text in link.find_all(TEXT_TAG))
    # A link that is little more than a price needs more letters than "from" or a currency's code has.
    min_letters = 10 if find_prices(link.name) and not has_name else 2
    return _count_letters(link.name) >= min_letters


def _is_heading_link(link: DomNode) -> bool:
    return any(node.role == "heading" for node in (*link.walk(), *link.self_and_ancestors(2)))


def _has_picture_link_beside(link: DomNode) -> bool:
    """Whether a picture near it leads to the same page."""
    *_, surroundings = link.self_and_ancestors(3)
    return any(node.url == link.url and node.contains_tag("img") for node in surroundings.walk())


def _is_name(text: str) -> bool:
    # Two characters make a word in Chinese or Japanese.
    min_letters = 4 if text.isascii() else 2
    return _count_letters(text) >= min_letters and not find_prices(text)


def _count_letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _prominence(link: DomNode, link_counts: Counter[str]) -> tuple[int, bool, bool, int]:
    """A sort key. The product is the page that a card links to most often, and its heading is the best link."""
    return link_counts[page_key(link.url or "")], _is_heading_link(link), link.contains_tag("img"), len(link.name)


def _products_within_ancestors(cores: list[_ProductCardCoreElement]) -> dict[int, set[str | int]]:
    """For each element around a core, by its index: a key for each product that it holds."""
    products: dict[int, set[str | int]] = defaultdict(set)
    for node, link in cores:
        product = page_key(link.url) if link.url else link.index
        for ancestor in node.self_and_ancestors():
            products[ancestor.index].add(product)
    return products


def _grow_to_card(core: DomNode, products_within: dict[int, set[str | int]]) -> DomNode:
    """The card with its badges and buttons: as far out as no other product is included."""
    heading = main_heading(core.view)
    node = core
    while node.parent and node.tag != "article":
        parent = node.parent
        if len(products_within[parent.index]) != 1 or parent.tag in ("body", "ul", "ol", "main"):
            break
        if (heading and heading in parent) or len(parent.text) > len(core.text) + _MAX_CHARS_AROUND_CORE:
            break
        node = parent
    return node


def _grid_around(card: DomNode) -> DomNode:
    """The card's parent. Tables and older grids wrap each row of cards, and then it is the parent of those rows."""
    row = card.parent or card
    if row.parent is None or any(child.role == "heading" for child in row.children):
        return row
    rows = [node for node in row.parent.children if node.tag == row.tag and node.get("class") == row.get("class")]
    return row.parent if len(rows) > 1 else row


def _is_card_on_its_own(card: ListingProductCard) -> bool:
    """With nothing to repeat it, only a list item or a linked picture is a card and not a banner or buy box."""
    screen = card.node.view.viewport
    if card.link.url is None:
        return 0 < card.link.box.width < screen.width / 3 and bool(find_prices(card.link.text))
    if any(
        ancestor.tag in ("li", "tr", "article") for ancestor in card.link.self_and_ancestors() if ancestor in card.node
    ):
        return True
    links = [node for node in card.node.walk() if node.url == card.link.url]
    has_picture = any(link.contains_tag("img") or link.box.height > _PICTURE_HEIGHT_PX for link in links)
    is_small = card.node.box.height < 260 or all(link.box.width < screen.width * 0.8 for link in links)
    return has_picture and is_small


def _with_unpriced_siblings(cards: list[ListingProductCard]) -> list[ListingProductCard]:
    """The cards with the siblings that are built like them but show no price, as sold-out ones often are.

    Empty if they turn out to be a plain list of links.
    """
    example = cards[0]
    cards_by_index = {card.node.index: card for card in cards}
    siblings = example.node.parent.children if example.node.parent else []
    for sibling in siblings:
        if sibling.index in cards_by_index or not sibling.rendered:
            continue
        link = next((inner for inner in sibling.walk() if inner.url and inner.tag_path == example.link.tag_path), None)
        if link and _may_lead_to_product(link):
            title = _title_of(sibling, link)
            sold_out = mentions_concept("sold_out", sibling.text)
            cards_by_index[sibling.index] = ListingProductCard(sibling, link, title, None, None, sold_out)
    # In a plain list of links, an amount in a few names does not make products of them all.
    is_plain_list = not example.node.contains_tag("img") and len(cards) < len(cards_by_index) / 2
    if is_plain_list and not any(_shows_price_apart(card.node) for card in cards):
        return []
    return [cards_by_index[index] for index in sorted(cards_by_index)]


def _prices_in(node: DomNode) -> list[DisplayedPrice]:
    return [price for price in find_displayed_prices(node.view) if price.node in node]


def _shows_price_apart(node: DomNode) -> bool:
    """Whether it holds a price that is not part of a name."""
    return any(not price.in_name for price in _prices_in(node))


def _read_card(node: DomNode, link: DomNode) -> ListingProductCard | None:
    prices = current_and_old_price(_prices_in(node))
    if prices is None:
        return None
    price, compare_at = prices
    sold_out = mentions_concept("sold_out", node.text) or any(map(_is_disabled_add_button, node.walk()))
    return ListingProductCard(node, link, _title_of(node, link), price, compare_at, sold_out)


def _is_disabled_add_button(node: DomNode) -> bool:
    return node.role == "button" and node.disabled and mentions_concept("add_to_cart", node.name)


def _title_of(card: DomNode, main_link: DomNode) -> str:
    links = [node for node in card.walk() if node is main_link or (node.url and node.url == main_link.url)]
    for link in links:
        # Where the card shows its price apart, an amount in the link belongs to the name.
        if find_prices(link.text) and _shows_price_apart(card) and not _shows_price_apart(link):
            return link.text
    return next(filter(is_plain_title, _title_candidates(card, links)), main_link.name)


def _title_candidates(card: DomNode, links: list[DomNode]) -> Iterator[str]:
    """The texts that may be a card's title, likeliest first."""
    for node in card.walk():
        if node.role == "heading":
            yield node.text
    inside_links = []
    for link in links:
        inside_links += link.walk()
        if not link.contains_tag("img"):
            yield link.text
    for link in links:
        yield link.get("title")
    for node in inside_links:
        yield node.get("alt")
    for node in inside_links + card.walk():
        if node.tag == TEXT_TAG and node.rendered:
            yield node.value.strip()


def _total_area(group: list[ListingProductCard]) -> float:
    return sum(card.node.box.area or 1 for card in group)


def _continues_grid(group: list[ListingProductCard], main: list[ListingProductCard]) -> bool:
    """Whether it is another part of the main grid, under a subheading that does not announce suggestions."""
    first = group[0].node
    example = main[0].node
    if first.tag_path != example.tag_path or first.get("class") != example.get("class"):
        return False
    for node in reversed(first.view.nodes[: first.index]):
        if node.role == "heading" and not in_card(node):
            return not mentions_concept("suggestions", node.text)
    return False


def _is_in_side_column(group: list[ListingProductCard]) -> bool:
    """As bestsellers and a small cart are."""
    first = group[0].node
    if first.closest("aside"):
        return True
    is_stacked = len({round(card.node.box.x) for card in group}) == 1
    if not is_stacked:
        return False
    for ancestor in first.self_and_ancestors():
        is_narrow = 0 < ancestor.box.width < first.view.viewport.width / 4
        if is_narrow and (ancestor is first.parent or markup_mentions("sidebar", ancestor)):
            return True
    return False
