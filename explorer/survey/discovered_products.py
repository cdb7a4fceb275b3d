"""The products found so far. One product may be seen on many cards, under many URLs, and in a feed."""

import re
from dataclasses import dataclass, field

from shoptwin.browser.page_model.url_normalization import page_key, path_and_parameters
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words
from shoptwin.explorer.survey.crawled_pages import CrawledPage, CrawledProductCard, is_unlinked_card
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct

# Query parameters that say where the shopper came from or which variant is shown, and not which product it is.
_CONTEXT_PARAMETER = re.compile(
    r"path|cat\w*|c_?path|collection\w*|variant\w*|v|colou?r|size|search|q|page|sort|from|position|manufacturer_id",
    re.I,
)
_COMPARED_TITLE_CHARS = 12


@dataclass(eq=False)
class DiscoveredProduct:
    """The best reading of one product so far, with what the crawler knows about where it appears."""

    product: SurveyedProduct
    seen_on: str
    """The URL of the first page that showed it."""
    currency_mark: str | None = None
    breadcrumb_keys: tuple[str, ...] = ()
    """The keys of the pages that its breadcrumbs name."""
    listing_keys: list[str] = field(default_factory=list)
    """The keys of the listings that show it."""
    has_card: bool = False
    """Some page shows it to shoppers."""
    card_suggests_options: bool = False
    was_opened: bool = False
    """Its page has been asked for, whether or not that worked."""
    were_variants_tried: bool = False


class DiscoveredProductIndex:
    """Keeps one `DiscoveredProduct` for each product, however often and under whichever URL it is seen."""

    def __init__(self) -> None:
        self.items: list[DiscoveredProduct] = []
        self._by_identity: dict[object, DiscoveredProduct] = {}

    def find(self, url: str, title: str = "") -> DiscoveredProduct | None:
        """The product at this URL or, given its title, at a URL that differs only in the collection."""
        for identity in _identities(url, title):
            if identity in self._by_identity:
                return self._by_identity[identity]
        return None

    def add(self, product: SurveyedProduct, seen_on: str) -> DiscoveredProduct:
        """Add a product, or merge it into the known one. A card adds nothing to a product that is known."""
        item = self.find(product.url, product.title)
        if item is None:
            item = DiscoveredProduct(product, seen_on)
            self.items.append(item)
        elif product.source != "card":
            item.product = _merge_readings(product, item.product)
        self._register(item, _identities(product.url, product.title))
        return item

    def add_card(self, card: CrawledProductCard, seen_on: str) -> DiscoveredProduct:
        """Add the product that a card on the page `seen_on` shows."""
        product = SurveyedProduct(
            title=card.title,
            url=card.url,
            source="card",
            price=card.price,
            compare_at_price=card.compare_at,
            available=not card.sold_out,
        )
        item = self.add(product, seen_on)
        item.has_card = True
        item.currency_mark = item.currency_mark or card.mark
        if card.optioned and not card.sold_out:
            item.card_suggests_options = True
        return item

    def add_page(self, page: CrawledPage, product: SurveyedProduct, opened: DiscoveredProduct | None) -> None:
        """Add a product's page. `opened` is the item whose card led there, which may turn out to be a duplicate."""
        canonical_identities = _identities(page.canonical or page.url, product.title)
        own_identities = _identities(page.url, product.title)
        # A card may have cut the title short, so that only now can the product be told to be a known one.
        known = self._find_other_than(opened, [*canonical_identities, *own_identities])
        # Some stores declare their home page canonical everywhere, so the titles must agree too.
        if known is not None and not _titles_agree(known.product.title, product.title):
            known = None
        if known is not None and opened is not None and opened in self.items:
            self._merge_duplicate(opened, known)

        item = known or opened or self.add(product, page.url)
        item.product = _merge_readings(product, item.product)
        item.was_opened = True
        item.currency_mark = item.currency_mark or page.mark
        item.breadcrumb_keys = tuple(page_key(link.url) for link in page.trail)
        # For the same reason, the canonical URL identifies the product only together with its title.
        self._register(item, [*own_identities, *canonical_identities[1:]])

    def _register(self, item: DiscoveredProduct, identities: list[object]) -> None:
        for identity in identities:
            self._by_identity.setdefault(identity, item)

    def _find_other_than(
        self, excluded: DiscoveredProduct | None, identities: list[object]
    ) -> DiscoveredProduct | None:
        for identity in identities:
            item = self._by_identity.get(identity)
            if item is not None and item is not excluded:
                return item
        return None

    def _merge_duplicate(self, duplicate: DiscoveredProduct, original: DiscoveredProduct) -> None:
        original.listing_keys += duplicate.listing_keys
        self.items.remove(duplicate)
        for identity, item in self._by_identity.items():
            if item is duplicate:
                self._by_identity[identity] = original


def _identities(url: str, title: str) -> list[object]:
    """The keys that identify a product: its URL, and its title with the part of the URL that no collection changes."""
    if is_unlinked_card(url):
        return [url]
    path, parameters = path_and_parameters(url)
    last_segment = path.rpartition("/")[2]
    own_parameters = frozenset((key, value) for key, value in parameters if not _CONTEXT_PARAMETER.fullmatch(key))
    return [page_key(url), (normalize_words(title), last_segment, own_parameters)]


def _titles_agree(first: str, second: str) -> bool:
    return normalize_words(first)[:_COMPARED_TITLE_CHARS] == normalize_words(second)[:_COMPARED_TITLE_CHARS]


def _merge_readings(newer: SurveyedProduct, older: SurveyedProduct) -> SurveyedProduct:
    """The newer reading, with its gaps filled from the older one. A feed wins: it knows stock and options best."""
    best, other = (older, newer) if older.source == "feed" else (newer, older)
    gaps = {name: value for name, value in other if getattr(best, name) in (None, (), {})}
    compare_at = gaps.get("compare_at_price")
    if compare_at is not None and best.price is not None and compare_at <= best.price:
        del gaps["compare_at_price"]
    return best.model_copy(update=gaps)
