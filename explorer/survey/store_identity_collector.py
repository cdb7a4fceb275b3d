"""Collects what a store could be recognized by, for the leak scan: its names, brands, links, ids and pictures."""

import base64
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

import imagehash
from PIL import Image

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.url_normalization import page_key, same_site
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.browser.playwright_tab import PlaywrightTab
from shoptwin.driver.page_reading.category_page_controls import filter_groups, filter_kind, is_pager
from shoptwin.driver.page_reading.filter_and_variant_controls import ChoiceControlGroup, group_of_select
from shoptwin.driver.page_reading.link_classifier import has_side_effect, url_names_brand
from shoptwin.driver.page_reading.page_regions import controls_in_region, nodes_in_region
from shoptwin.driver.page_reading.product_card_finder import all_cards, in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    control_mentions,
    mentions_concept,
    normalize_words,
    starts_with_concept,
)
from shoptwin.explorer.survey.store_survey_records import StoreIdentifyingDetails

_MAX_PICTURES = 1_500
_MAX_PIXELS = 40_000_000
_MAX_FLAT_SHADE_RANGE = 8
_MAX_NAME_CHARS = 60
_MAX_BRAND_CHARS = 40
_MAX_HEADLINE_CHARS = 120
_MIN_HEADLINE_FONT_PX = 34
# An id of Google's, Stripe's or Shopify's, or (as group 1) the id passed to another tracker: fbq('init', '123').
_TRACKING_ID = re.compile(
    r"\b(?:UA-\d{4,10}-\d{1,3}|G-[A-Z0-9]{8,12}|GTM-[A-Z0-9]{5,9}|AW-\d{8,12}|DC-\d{6,10}|pub-\d{12,18}"
    r"|pk_(?:live|test)_\w{12,}|[a-z0-9-]+\.myshopify\.com)\b"
    r"|(?:fbq\(\s*['\"]init['\"]\s*,|ttq\.load\(|pintrk\(\s*['\"]load['\"]\s*,|hjid\s*:|company_id=|/tr\?id=)\s*['\"]?(\w{6,24})"
)
# What separates the parts of a title such as "Blue Mug | Acme".
_TITLE_SEPARATOR = re.compile(r"\s+[|–—·:-]\s+")
_LIST_LOADED_PICTURES = """[...document.images]
  .filter(image => image.complete && Math.max(image.naturalWidth, image.naturalHeight) >= 80)
  .map(image => image.currentSrc)"""


def picture_hash(data: bytes) -> str | None:
    """A 256-bit perceptual hash, or None for what is not a picture or is one flat colour."""
    try:
        with Image.open(io.BytesIO(data)) as picture:
            if picture.width * picture.height > _MAX_PIXELS:
                return None
            picture.draft("RGB", (128, 128))
            on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    grey = on_white.convert("L")
    shades = [shade for shade, count in enumerate(grey.histogram()) if count]
    if shades[-1] - shades[0] <= _MAX_FLAT_SHADE_RANGE:
        return None
    return str(imagehash.phash(grey, hash_size=16))


def hash_new_pictures(tab: PlaywrightTab, known_urls: set[str]) -> dict[str, str]:
    """Hash the page's pictures that are not in `known_urls`, and add them to it. Nothing more is asked of the store."""
    loaded_urls = dict.fromkeys(tab.evaluate(_LIST_LOADED_PICTURES))
    new_urls = [url for url in loaded_urls if url not in known_urls and url.startswith("http")]
    if not new_urls:
        return {}
    frame_id = tab.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    room = max(0, _MAX_PICTURES - len(known_urls))
    hashes = {}
    for url in new_urls[:room]:
        known_urls.add(url)
        with suppress(BrowserPageError):
            resource = tab.send("Page.getResourceContent", frameId=frame_id, url=url)
            if resource["base64Encoded"] and (digest := picture_hash(base64.b64decode(resource["content"]))):
                hashes[url] = digest
    return hashes


def read_store_identifiers(
    view: DomView, html: str, home_url: str, pictures: dict[str, str]
) -> StoreIdentifyingDetails:
    """The identifiers on one page. `pictures` has the hashes from `hash_new_pictures`."""
    is_home = page_key(view.url) == page_key(home_url)
    hrefs = [node.get("href") for node in view.all("a")]
    return StoreIdentifyingDetails(
        names=_distinct(_store_names(view, home_url)),
        slogans=_distinct(_headlines(view)) if is_home else (),
        brands=_distinct(_brands(view)),
        links=_distinct(href for href in hrefs if _is_contact_or_external(href, view)),
        tracking_ids=_distinct(match[1] or match[0] for match in _TRACKING_ID.finditer(html)),
        pictures=pictures,
    )


def merge_store_identifiers(
    by_page: list[StoreIdentifyingDetails], page_titles: list[str], vendors: Iterable[str]
) -> StoreIdentifyingDetails:
    """The identifiers of all pages together, with the names that their titles share and the products' vendors."""
    names: list[str] = []
    slogans: list[str] = []
    brands: list[str] = []
    links: list[str] = []
    tracking_ids: list[str] = []
    pictures: dict[str, str] = {}
    for identifiers in by_page:
        names += identifiers.names
        slogans += identifiers.slogans
        brands += identifiers.brands
        links += identifiers.links
        tracking_ids += identifiers.tracking_ids
        pictures |= identifiers.pictures
    return StoreIdentifyingDetails(
        names=_distinct([*names, *_shared_title_parts(page_titles)]),
        slogans=_distinct(slogans),
        brands=_distinct([*brands, *vendors]),
        links=_distinct(links),
        tracking_ids=_distinct(tracking_ids),
        pictures=pictures,
    )


def _store_names(view: DomView, home_url: str) -> list[str]:
    """What the page's meta tags and its logo call the store."""
    home_key = page_key(home_url)
    logos = [node for node in controls_in_region(view, "header") if node.url and page_key(node.url) == home_key]
    names = [view.meta("og:site_name"), view.meta("application-name")]
    names += [logo.name for logo in logos]
    # A logo's link may hold the same picture twice, for wide and narrow screens, so each `alt` is taken alone too.
    for logo in logos:
        names += [node.get("alt") for node in logo.walk()]
    return [name for name in names if len(name) < _MAX_NAME_CHARS and not mentions_concept("home", name)]


def _is_contact_or_external(href: str, view: DomView) -> bool:
    if href.startswith(("mailto:", "tel:")):
        return True
    return href.startswith("http") and not same_site(view.resolve(href) or view.url, view.url)


def _brands(view: DomView) -> Iterator[str]:
    """The brands in filters, in lists of manufacturers, and in links to a brand's page."""
    product_titles = [normalize_words(card.title) for card in all_cards(view)]
    for group in filter_groups(view):
        if _is_brand_filter(group, product_titles):
            yield from (choice.label for choice in group.choices if not starts_with_concept("all", choice.label))
    for node in view.controls:
        if node.tag == "select" and control_mentions("brand", node):
            yield from (choice.label for choice in group_of_select(node).choices)
        elif node.url and len(node.name) < _MAX_BRAND_CHARS and not in_card(node) and _leads_to_one_brand(node):
            yield node.name


def _is_brand_filter(group: ChoiceControlGroup, product_titles: list[str]) -> bool:
    kind = filter_kind(group)
    if kind is not None:
        return kind == "brand"
    # A list captioned only "Filter by" is one of brands if its entries begin the products' titles.
    leading_count = 0
    for choice in group.choices:
        prefix = f"{normalize_words(choice.label)} "
        if any(title.startswith(prefix) for title in product_titles):
            leading_count += 1
    return leading_count >= len(group.choices) / 2


def _leads_to_one_brand(link: DomNode) -> bool:
    """Whether the link's text is a brand: it is not the index of brands, nor a control on a brand's own page."""
    if not url_names_brand(link.url or "") or url_names_brand(link.view.url):
        return False
    if is_pager(link) or has_side_effect(link):
        return False
    return not any(mentions_concept(concept, link.name) for concept in ("brand", "all", "view_mode", "read_more"))


def _headlines(view: DomView) -> list[str]:
    headlines = []
    for node in nodes_in_region(view, "main"):
        is_large = node.tag == "h1" or node.pixels("font-size") >= _MIN_HEADLINE_FONT_PX
        if is_large and not in_card(node) and len(node.text) < _MAX_HEADLINE_CHARS:
            headlines.append(node.text)
    return headlines


def _shared_title_parts(titles: list[str]) -> list[str]:
    """The parts that most pages' titles share."""
    counts: Counter[str] = Counter()
    for title in titles:
        counts.update(set(_TITLE_SEPARATOR.split(title)))
    return sorted(part for part, count in counts.items() if count > max(1, len(titles) / 2))


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text.strip() for text in texts if text.strip()))
