"""Classifies a page, and builds the record that is kept of it so that it need not be opened again."""

import re
from decimal import Decimal
from typing import Literal

from pydantic import Field

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.page_structure_metrics import PageStructureMetrics
from shoptwin.browser.page_model.url_normalization import added_parameters, first_page_url, page_key
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.driver.page_reading import category_page_controls, product_buy_box_finder
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup
from shoptwin.driver.page_reading.header_control_finder import is_link_with_count, search_field
from shoptwin.driver.page_reading.link_classifier import (
    has_action_label,
    has_side_effect,
    info_page_topics,
    is_file_url,
    url_names_category,
    url_names_concept,
)
from shoptwin.driver.page_reading.page_regions import (
    PageRegion,
    breadcrumbs,
    main_heading,
    main_text,
    nodes_in_region,
    region_of,
    visible_heading_text,
)
from shoptwin.driver.page_reading.product_card_finder import ListingProductCard, all_cards, in_card, main_grid_cards
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, mentions_concept
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacle
from shoptwin.explorer.survey.store_survey_records import StoreIdentifyingDetails, SurveyedProduct

CrawledPageKind = Literal["home", "listing", "product", "content", "not_found", "failed"]
MAX_LINKS = 1_500
MAX_ACTION_LINKS = 20
_MAX_TEXT_CHARS = 40_000
_MAX_LINK_TITLE_CHARS = 120
_MAX_COUNT_LINE_CHARS = 80
# A whole number, with or without thousands separators: "310" or "1,250".
_WHOLE_NUMBER = re.compile(r"\d{1,3}(?:[,.\u00a0\u202f]\d{3})+|\d+")


class CrawledLink(FrozenRecord):
    """A link on a crawled page, with the region of the page that it is in."""

    url: str
    title: str
    zone: PageRegion = "main"
    group: str = ""
    """Shared by the links that one template repeated."""


class CrawledProductCard(FrozenRecord):
    """A product as its card shows it."""

    url: str
    """For a card that only a script can open, "#" and its title."""
    title: str
    price: Decimal | None = None
    mark: str | None = None
    """The currency sign beside its price."""
    compare_at: Decimal | None = None
    sold_out: bool = False
    optioned: bool = False
    """It hints at variants, as with "From $20" or a row of colours."""


class CrawledPage(FrozenRecord):
    """Everything that the survey needs of one page. It is stored in the journal, so its fields keep their names."""

    url: str
    kind: CrawledPageKind
    failure: str | None = None
    obstacle: CrawlObstacle | None = None
    """What made it fail, or may have kept its products from being drawn."""
    doubts: dict[str, CrawlObstacle] = Field(default_factory=dict)
    """Features that it would not show, because a request of its scripts failed."""
    canonical: str | None = None
    title: str = ""
    heading: str = ""
    language: str = ""
    text: str = ""
    """All of it, header and footer too."""
    main_text: str = ""
    trail: tuple[CrawledLink, ...] = ()
    """The pages above it in its breadcrumbs."""
    links: tuple[CrawledLink, ...] = ()
    actions: tuple[str, ...] = ()
    """The URLs of its links that would change something."""
    tiles: tuple[CrawledProductCard, ...] = ()
    """Its product cards: the main grid of a listing, and every card of any other page."""
    stated_total: int | None = None
    """How many products a listing says that it has, over all its pages."""
    page_size: int | None = None
    """As the listing's own control for it says."""
    controls: int = 0
    """How many ways it has to sort and filter."""
    has_filters: bool = False
    has_search: bool = False
    paging: Literal["numbered", "load_more", "infinite"] | None = None
    """How a listing shows more products. None if it has no more."""
    next_url: str | None = None
    product: SurveyedProduct | None = None
    mark: str | None = None
    """The currency sign beside the product's price."""
    can_be_added: bool = False
    """The product has a button that is known to add it to the cart."""
    picker: str | None = None
    """How its options are picked, as the spec's `variant_picker` names it."""
    traits: dict[str, str] = Field(default_factory=dict)
    """Features that the page shows, each with its evidence."""
    marks: StoreIdentifyingDetails = StoreIdentifyingDetails()
    structure: PageStructureMetrics | None = None

    @property
    def key(self) -> str:
        """Its URL in the normalized form by which pages are compared."""
        return page_key(self.url)

    @property
    def topics(self) -> list[str]:
        """The topics of information pages that its heading names, such as "shipping"."""
        return info_page_topics(self.heading)


def classify_page(view: DomView, status: int, *, from_card: bool) -> CrawledPageKind:
    """The kind of a page other than the home page. `from_card` says that a product card led to it."""
    if status in (404, 410):
        return "not_found"
    if _is_priced_product(view, from_card) or _is_product_without_price(view, from_card):
        return "product"
    heading = main_heading(view)
    # "404" alone may be a model's name, but then the page has a price and was taken above.
    if mentions_concept("not_found", heading.text if heading else view.title):
        return "not_found"
    return "listing" if main_grid_cards(view) else "content"


def _is_priced_product(view: DomView, from_card: bool) -> bool:
    if not product_buy_box_finder.main_product_offer(view):
        return False
    grid = main_grid_cards(view)
    button = product_buy_box_finder.add_to_cart_button(view)
    says_add_to_cart = button and mentions_concept("add_to_cart", button.name)
    if _has_sortable_grid(view) and not says_add_to_cart:
        return False
    is_expected = from_card or _declares_product(view)
    # Beside a grid, a button that only looks the part may be a price filter's.
    if button and (len(grid) < 2 or is_expected or product_buy_box_finder.is_named_for_adding(button)):
        return True
    if is_expected and not (grid and category_page_controls.filter_groups(view)):
        return True
    return product_buy_box_finder.is_sold_out(view)


def _is_product_without_price(view: DomView, from_card: bool) -> bool:
    """Whether it is the page of a product that is sold out, or whose price is on request or only in a picture."""
    if not main_heading(view):
        return False
    if from_card and product_buy_box_finder.is_sold_out(view):
        return True
    button = product_buy_box_finder.add_to_cart_button(view)
    if not button or not product_buy_box_finder.adds_to_cart(button):
        return False
    return from_card or not main_grid_cards(view)


def _has_sortable_grid(view: DomView) -> bool:
    if len(main_grid_cards(view)) <= 1:
        return False
    return category_page_controls.sort_control(view) is not None or bool(
        category_page_controls.price_range_controls(view)
    )


def _declares_product(view: DomView) -> bool:
    return "product" in view.meta("og:type") or any("/Product" in node.get("itemtype") for node in view.nodes)


def build_crawled_page(view: DomView, kind: CrawledPageKind) -> CrawledPage:
    """The fields that can be read from the view alone. `CrawlPageReader` adds those that need the browser."""
    heading = main_heading(view)
    is_listing = kind == "listing"
    links = [node for node in view.controls if node.url and not is_file_url(node.url)]
    action_urls = [link.url for link in links if link.url and has_side_effect(link)]
    canonical = next((node.get("href") for node in view.all("link") if node.get("rel") == "canonical"), "")
    filters = category_page_controls.filter_groups(view) if is_listing else []
    text = f"{view.title}\n{view.meta('description')}\n{_text_in_lines(view)}"
    control_count = len(filters)
    if is_listing and category_page_controls.sort_control(view) is not None:
        control_count += 1
    return CrawledPage(
        url=view.url,
        kind=kind,
        canonical=view.resolve(canonical),
        title=view.title,
        heading=visible_heading_text(heading) if heading else "",
        language=view.language or view.meta("og:locale"),
        text=text[:_MAX_TEXT_CHARS],
        main_text=main_text(view, left_out=in_card)[:_MAX_TEXT_CHARS],
        trail=_breadcrumb_links(view, links),
        links=_onward_links(links, filters, kind),
        actions=tuple(action_urls[:MAX_ACTION_LINKS]),
        tiles=to_crawled_cards(main_grid_cards(view) if is_listing else all_cards(view)),
        stated_total=stated_product_count(view) if is_listing else None,
        page_size=category_page_controls.chosen_page_size(view) if is_listing else None,
        has_filters=bool(filters),
        has_search=search_field(view) is not None,
        controls=control_count,
    )


def to_crawled_cards(cards: list[ListingProductCard]) -> tuple[CrawledProductCard, ...]:
    """Copy what is needed of the cards, so that the page's nodes need not be kept."""
    return tuple(map(_to_crawled_card, cards))


def _to_crawled_card(card: ListingProductCard) -> CrawledProductCard:
    outside_link = (node for node in card.node.walk() if node not in card.link)
    return CrawledProductCard(
        url=card.link.url or f"#{card.title}",
        title=card.title,
        price=card.price.amount if card.price else None,
        mark=card.price.mark if card.price else None,
        compare_at=card.compare_at,
        sold_out=card.sold_out,
        optioned=any(mentions_concept("has_options", node.value or node.get("aria-label")) for node in outside_link),
    )


def is_unlinked_card(card_url: str) -> bool:
    """Whether a card's `url` stands for a card that has no link, which only a script can open."""
    return card_url.startswith("#")


def _to_crawled_link(node: DomNode) -> CrawledLink:
    title = node.name[:_MAX_LINK_TITLE_CHARS]
    return CrawledLink(url=node.url or "", title=title, zone=region_of(node), group=node.tag_path)


def _onward_links(
    links: list[DomNode], filters: list[ChoiceControlGroup], kind: CrawledPageKind
) -> tuple[CrawledLink, ...]:
    filter_nodes: set[DomNode] = set()
    for group in filters:
        filter_nodes.update(choice.node for choice in group.choices)
    onward = [link for link in links if link not in filter_nodes and leads_elsewhere(link, kind)]
    return tuple(map(_to_crawled_link, onward[:MAX_LINKS]))


def _breadcrumb_links(view: DomView, links: list[DomNode]) -> tuple[CrawledLink, ...]:
    """The links to the pages above this one."""
    trail = breadcrumbs(view)
    if not trail:
        return ()
    own_keys = {page_key(view.url), page_key(first_page_url(view.url))}
    above = []
    for link in links:
        if link not in trail:
            continue
        # Breadcrumbs may remember the page number and the sort order that the shopper came from.
        url = first_page_url(link.url or "")
        if page_key(url) not in own_keys:
            above.append(_to_crawled_link(link).model_copy(update={"url": url}))
    return tuple(above)


def leads_elsewhere(link: DomNode, kind: CrawledPageKind = "content", *, include_cards: bool = False) -> bool:
    """Whether a link only shows another page: not an action, a translation, or this listing filtered or paged."""
    url = link.url or ""
    if has_side_effect(link) or is_only_concept("checkout", link.name):
        return False
    if in_card(link):
        if not include_cards:
            return False
    elif has_action_label(link):
        return False
    if is_link_with_count(link) and not url_names_concept("cart", url):
        return False
    if page_key(url) == page_key(link.view.url) or link.get("hreflang") not in ("", link.view.language):
        return False
    if kind != "listing" or region_of(link) != "main":
        return True
    refines_listing = category_page_controls.is_pager(link) or added_parameters(url, link.view.url)
    return not refines_listing or url_names_category(url)


def _text_in_lines(view: DomView) -> str:
    """The page's text, with a line for each block, so that neighbours in a menu do not read as a sentence."""
    lines = []
    next_index = 0
    for node in view.body.walk():
        if node.index >= next_index and node.rendered and node.text and not _holds_blocks(node):
            lines.append(node.text)
            next_index = node.end
    return "\n".join(lines)


def _holds_blocks(node: DomNode) -> bool:
    descendants = node.walk()[1:200]
    return any(inner.style.get("display", "inline") != "inline" and inner.tag != TEXT_TAG for inner in descendants)


def stated_product_count(view: DomView) -> int | None:
    """The total in a line such as "1–24 of 310 products"."""
    counts = []
    for node in nodes_in_region(view, "main"):
        if line := _result_count_line(node):
            counts += [int(re.sub(r"\D", "", number)) for number in _WHOLE_NUMBER.findall(line)]
    return max((count for count in counts if count >= len(main_grid_cards(view))), default=None)


def _result_count_line(node: DomNode) -> str | None:
    """The line around a text node that speaks of results, unless it belongs to a card or a control."""
    if not (node.rendered and node.tag == TEXT_TAG and mentions_concept("results", node.value)):
        return None
    if in_card(node) or node.closest("a", "label", "option"):
        return None
    line = node.text
    if node.parent and len(node.parent.text) < _MAX_COUNT_LINE_CHARS:
        line = node.parent.text
    if len(line) >= _MAX_COUNT_LINE_CHARS or mentions_concept("page_size", line):
        return None
    return line
