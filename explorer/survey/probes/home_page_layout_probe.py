"""Reads the layout of the home page, and of the header and footer that every page has. Nothing is clicked."""

import re
from typing import NamedTuple

from shoptwin.browser.page_model.aria_roles import FIELD_ROLES
from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.url_normalization import page_key
from shoptwin.driver.page_reading.filter_and_variant_controls import group_of_select
from shoptwin.driver.page_reading.header_control_finder import in_newsletter_form
from shoptwin.driver.page_reading.link_classifier import url_names_concept
from shoptwin.driver.page_reading.page_overlays import floating_elements
from shoptwin.driver.page_reading.page_regions import controls_in_region, nodes_in_region, region_of
from shoptwin.driver.page_reading.product_card_finder import card_groups, in_card
from shoptwin.driver.page_reading.shopping_term_lexicon import control_mentions, markup_mentions, mentions_concept
from shoptwin.explorer.survey.store_feature_recorder import StoreFeatureRecorder

# The code of a common currency with no number beside it: "EUR", but not "EUR 5" or "5 EUR".
_BARE_CURRENCY_CODE = re.compile(r"\b(USD|EUR|GBP|CAD|AUD|CHF|JPY|SEK|DKK|NOK|PLN)\b(?!\s*\d)(?<!\d ...)")
_HERO_HEIGHT_PX = 450
_MAX_CHAT_WIDTH_PX = 450


class _HomePageSection(NamedTuple):
    """A block of the home page. Blocks sort from the top down."""

    y: float
    kind: str


def probe_home(recorder: StoreFeatureRecorder, view: DomView) -> None:
    """Record the features and the layout choices that the home page shows."""
    outer_controls = [node for node in view.controls if region_of(node) != "main" and len(node.name) < 60]
    for name in ("login", "wishlist"):
        recorder.record_presence(name, _find_account_control(name, view, outer_controls), "on the home page")
    locale_switcher = next(filter(_switches_language, outer_controls), None)
    recorder.record_presence("locale_switcher", locale_switcher, "in the header or footer")
    currency_switcher = next(filter(_switches_currency, outer_controls), None)
    recorder.record_presence("currency_switcher", currency_switcher, "in the header or footer")
    recorder.record_presence("newsletter", next(filter(_is_newsletter_field, view.controls), None), "on the home page")
    recorder.record_presence("chat_bubble", _find_chat_bubble(view), "in a corner of the home page")

    logo = _find_logo(view)
    recorder.record_presence("announcement_bar", _find_announcement(view, logo), "above the header")
    if logo is not None:
        offset_px = abs(logo.box.x + logo.box.width / 2 - view.viewport.width / 2)
        style = "logo_centre" if offset_px < view.viewport.width / 8 else "logo_left"
        recorder.record("header_style", style, f"the place of {logo!r}")
    footer_links = [node for node in controls_in_region(view, "footer") if node.url and node.shown and node.text]
    recorder.record("footer_groups", _count_link_groups(footer_links), f"{len(footer_links)} links in the footer")
    recorder.record("home_sections", _section_kinds(view), "the blocks of the home page, from the top")


def _find_account_control(concept: str, view: DomView, outer_controls: list[DomNode]) -> DomNode | None:
    """The control for "login" or "wishlist"."""
    for control in outer_controls:
        if _is_account_control(concept, control):
            return control
    # Older layouts keep these in a side column.
    for control in controls_in_region(view, "main"):
        if url_names_concept(concept, control.url or "") and control_mentions(concept, control):
            return control
    return None


def _is_account_control(concept: str, control: DomNode) -> bool:
    if concept == "login" and control.get("type") == "password":
        return True
    if control.role in FIELD_ROLES or (concept == "login" and in_newsletter_form(control)):
        return False
    if control.url is None:
        return region_of(control) == "header" and control.shown and control_mentions(concept, control)
    if url_names_concept(concept, control.url):
        return True
    if not control_mentions(concept, control):
        return False
    # "Our favourites" in a menu is a collection.
    return concept == "login" or markup_mentions(concept, control) or "list" in control.name.lower()


def _switches_language(control: DomNode) -> bool:
    own_language = ("", control.view.language)
    if control.get("hreflang") not in own_language or (control.url and control.get("lang") not in own_language):
        return True
    return control_mentions("locale_switcher", control) or markup_mentions("locale_switcher", control, up=2)


def _switches_currency(control: DomNode) -> bool:
    labels = [control.name]
    if control.tag == "select":
        labels = [choice.label for choice in group_of_select(control).choices]
    if any(map(_BARE_CURRENCY_CODE.search, labels)):
        return True
    return control_mentions("currency_switcher", control) or markup_mentions("currency_switcher", control, up=2)


def _is_newsletter_field(node: DomNode) -> bool:
    return node.role == "textbox" and in_newsletter_form(node)


def _find_chat_bubble(view: DomView) -> DomNode | None:
    screen = view.viewport
    for node in floating_elements(view):
        is_near_bottom = node.box.y + node.box.height > screen.y + screen.height * 0.7
        if not is_near_bottom or node.box.width >= _MAX_CHAT_WIDTH_PX:
            continue
        if any(control_mentions("chat", inner) for inner in node.walk()[:20] if inner.attrs):
            return node
    return None


def _find_logo(view: DomView) -> DomNode | None:
    """The header's largest link to the home page, preferring one that does not just say "Home"."""
    candidates = []
    for link in controls_in_region(view, "header"):
        if not (link.url and link.shown and link.box.area):
            continue
        if page_key(link.url) == page_key(view.url) or markup_mentions("logo", link, up=1):
            candidates.append(link)
    return max(candidates, key=lambda link: (not mentions_concept("home", link.text), link.box.area), default=None)


def _find_announcement(view: DomView, logo: DomNode | None) -> str | None:
    """The first sentence that is wholly above the logo."""
    logo_top = logo.box.y if logo else 0
    for node in view.body.walk():
        is_text_above = node.tag == TEXT_TAG and node.shown and node.box.y + node.box.height <= logo_top + 2
        if is_text_above and _reads_like_announcement(node):
            return node.text
    return None


def _reads_like_announcement(node: DomNode) -> bool:
    """Whether a text is not a phone number, an e-mail address, a cookie notice or the label of a control."""
    text = node.text
    if len(text) <= 11 or sum(map(str.isalpha, text)) <= 8 or "@" in text or mentions_concept("cookies", text):
        return False
    controls = [ancestor for ancestor in node.self_and_ancestors(3) if ancestor.is_control]
    if controls and len(text) < 24:
        return False
    return not any(control_mentions("login", control) or mentions_concept("skip", control.name) for control in controls)


def _count_link_groups(links: list[DomNode]) -> int:
    groups = {_link_group(link, links) for link in links}
    # A line of links under the columns is not one of them.
    columns = [group for group in groups if group.tag != "p"]
    return len(columns) or len(groups)


def _link_group(link: DomNode, links: list[DomNode]) -> DomNode:
    """The smallest element that holds the link and another of `links`, or else the link itself."""
    for ancestor in link.self_and_ancestors():
        if sum(other in ancestor for other in links) > 1:
            return ancestor
    return link


def _section_kinds(view: DomView) -> list[str]:
    """The kinds of the home page's blocks, from the top down."""
    nodes = [node for node in nodes_in_region(view, "main") if node.shown and not in_card(node)]
    top = min((node.box.y for node in nodes if node.box.area), default=0)
    hero_bottom = top + _HERO_HEIGHT_PX
    sections = [_HomePageSection(cards[0].node.box.y, "products") for cards in card_groups(view)]

    hero = next((node for node in nodes if node.box.y < hero_bottom and _is_hero_sized(node)), None)
    # Large text right above a row of products is only that row's heading.
    if hero and all(hero.box.y < section.y - 150 for section in sections):
        sections.append(_HomePageSection(top - 1, "hero"))
    if row := _first_row_of_links(view, nodes):
        sections.append(_HomePageSection(row[0].box.y, "collections"))
    paragraphs = [node for node in nodes if node.tag == "p" and len(node.text) > 140 and node.box.y > hero_bottom]
    sections += [_HomePageSection(paragraph.box.y, "text") for paragraph in paragraphs[:2]]
    if field := next(filter(_is_newsletter_field, nodes), None):
        sections.append(_HomePageSection(field.box.y, "newsletter"))
    return [section.kind for section in sorted(sections)]


def _is_hero_sized(node: DomNode) -> bool:
    if node.tag == TEXT_TAG:
        return bool(node.text) and node.pixels("font-size") >= 28
    return node.tag == "img" and node.box.width > 700


def _first_row_of_links(view: DomView, nodes: list[DomNode]) -> list[DomNode] | None:
    """Wide links of one template that stand side by side and lead to three or more pages."""
    rows: dict[tuple[str, int], list[DomNode]] = {}
    for node in nodes:
        if node.url and node.box.width > 80 and 0 <= node.box.x < view.viewport.width:
            rows.setdefault((node.tag_path, round(node.box.y / 40)), []).append(node)
    for row in rows.values():
        if len({link.url for link in row}) >= 3:
            return row
    return None
