"""Recognizes pages that stand before the store: bot checks, password walls, gates, and pages still being drawn."""

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView
from shoptwin.browser.page_model.url_normalization import same_site
from shoptwin.driver.page_reading.displayed_prices import find_displayed_prices
from shoptwin.driver.page_reading.page_regions import nodes_in_region
from shoptwin.driver.page_reading.shopping_term_lexicon import is_only_concept, markup_mentions, mentions_concept

# A bare page has fewer links and characters than these. A placeholder and a gate have fewer still.
_BARE_PAGE_LINKS = 8
_BARE_PAGE_CHARS = 1200
_PLACEHOLDER_CHARS = 600
_GATE_LINKS = 4


def is_bot_check(view: DomView) -> bool:
    """Whether the page is a CAPTCHA or a "checking your browser" page, by its words or its widgets."""
    if not _is_bare(view):
        return False
    if mentions_concept("bot_check", f"{view.title} {view.body.text}"):
        return True
    for node in view.body.walk():
        if node.shown and node.attrs and mentions_concept("bot_check", f"{node.markup_names} {node.get('src')}"):
            return True
    return False


def is_block_page(view: DomView) -> bool:
    """Whether it is a firewall's "access denied" page, whatever its HTTP status."""
    return _is_bare(view) and mentions_concept("blocked", f"{view.title} {view.body.text}")


def is_placeholder_page(view: DomView) -> bool:
    """Whether it is a short page with no link into the site and no control, which does not say "not found"."""
    leads_on = any(node.url is None or same_site(node.url, view.url) for node in view.controls)
    return (
        len(view.body.text) < _PLACEHOLDER_CHARS
        and _is_bare(view)
        and not leads_on
        and not mentions_concept("not_found", view.body.text)
    )


def asks_for_password(view: DomView) -> bool:
    """Whether the page is little more than a password field, as a store that is not yet open shows."""
    return _is_bare(view) and any(node.get("type") == "password" for node in view.controls)


def gate_button(view: DomView) -> tuple[DomNode, str] | None:
    """For a page that only asks for the visitor's age or consent: the button that goes on, and the kind of overlay."""
    if not _is_bare(view) or _count_links(view) >= _GATE_LINKS:
        return None
    if any(node.get("type") in ("password", "email") for node in view.controls):
        return None
    if mentions_concept("age_gate", view.body.text):
        kind = "age_gate"
    elif mentions_concept("cookies", view.body.text):
        kind = "cookie_banner"
    else:
        return None
    for node in view.controls:
        accepts = node.shown and mentions_concept("accept", node.name)
        if accepts and not mentions_concept("refuse_age", node.name) and not mentions_concept("commit", node.name):
            return node, kind
    return None


def is_still_loading(view: DomView) -> bool:
    """Whether the page has no price yet, and is empty or shows a spinner or a word such as "Loading"."""
    if find_displayed_prices(view):
        return False
    shown = [node for node in nodes_in_region(view, "main") if node.shown]
    texts = [node.value for node in shown if node.tag == TEXT_TAG and node.value.strip()]
    return not texts or any(map(_is_spinner, shown)) or any(map(_says_loading, texts))


def _is_spinner(node: DomNode) -> bool:
    return node.get("aria-busy") == "true" or (node.box.area != 0 and markup_mentions("busy", node))


def _says_loading(text: str) -> bool:
    return is_only_concept("busy", text) or (len(text) < 30 and mentions_concept("busy", text))


def _is_bare(view: DomView) -> bool:
    """Whether the page has too little on it to be one of a store's own."""
    is_short = len(view.body.text) < _BARE_PAGE_CHARS
    return is_short and _count_links(view) < _BARE_PAGE_LINKS and not find_displayed_prices(view)


def _count_links(view: DomView) -> int:
    return sum(1 for node in view.controls if node.url)
