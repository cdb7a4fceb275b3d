"""Tells what a link is for before it is followed, above all whether following it would change something."""

import re
from collections import Counter
from functools import lru_cache
from urllib.parse import urlsplit

from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.browser.page_model.url_normalization import path_and_parameters
from shoptwin.driver.page_reading.shopping_term_lexicon import (
    is_only_concept,
    mentions_concept,
    normalize_words,
    starts_with_concept,
    strip_concept,
)

INFO_PAGE_TOPICS = ("size_guide", "shipping", "returns", "privacy", "terms", "faq", "contact", "about", "journal")

_ACTION_VERB = re.compile(r"add|remove|delete|del|clear|empty|buy|toggle|set|switch|change|subscribe|unsubscribe|vote")
_ACTION_OBJECTS = ("cart", "wishlist", "compare", "currency_switcher", "locale_switcher", "reviews")
_SHOPPER_PAGES = ("cart", "checkout", "wishlist", "login", "compare")
# The patterns for keys match the names of query parameters. This one takes `cat`, `category_id` and `id_category`.
_CATEGORY_KEY = re.compile(r"(id_|sub_?|product_)?(c|cat|category|collection|department)(_?id|_?slug)?", re.I)
# `action` in several languages, `cmd` and the like.
_COMMAND_KEY = re.compile(r"_?(action|aktion|accion|azione|acao|actie|akcja|act|do|cmd|command|op|task|intent)", re.I)
# What frameworks call the parameter that chooses a handler: `route`, `controller`, `wc-ajax`.
_ROUTE_KEY = re.compile(r"route|rt|r|controller|module|main_page|method|mode|dispatch|fn|func|_[a-z]|[\w-]*ajax", re.I)
# `currency`, `id_lang`, `___store`.
_SETTING_KEY = re.compile(r"(id_)?(currency|curr?|lang|language|locale|_*store)(_?(id|code))?", re.I)
# Only a request that changes something needs a token such as `_wpnonce` or `csrf_token`.
_TOKEN_KEY = re.compile(r"_?wpnonce|nonce|(csrf|static)?_?token|form_key")
_FILE_EXTENSION = re.compile(
    r"\.(jpe?g|png|gif|webp|avif|svg|pdf|zip|gz|xml|rss|atom|json|csv|xlsx?|docx?|mp[34]|css|js)$", re.I
)
_MAX_COMMAND_CHARS = 39
"""A longer name is a title or a sentence, and not a command."""
_MAX_INFO_TITLE_CHARS = 59


def has_side_effect(link: DomNode) -> bool:
    """Whether following the link would act: add to a cart, reserve, sign out, switch the currency, count a click."""
    if link.get("data-method").lower() not in ("", "get") or "sponsored" in link.get("rel").split():
        return True
    if is_action_url(link.url or "") or _switches_a_setting(link):
        return True
    if len(link.name) > _MAX_COMMAND_CHARS or link.contains_tag("img"):
        return False
    if mentions_concept("add_to_cart", link.name) or mentions_concept("logout", link.name):
        return True
    is_command = any(is_only_concept(concept, link.name) for concept in ("remove", "buy", "commit"))
    return is_command and not _is_catalog_url(link.url)


def _switches_a_setting(link: DomNode) -> bool:
    """Whether it names a currency or a language, which the store would keep for all later pages.

    Some stores write the present one into every link, so only a value that few links carry is a switch.
    """
    settings = _settings_in(link.url or "")
    return bool(settings) and not settings <= _usual_settings(link.view)


@lru_cache(maxsize=20_000)
def _settings_in(url: str) -> frozenset[tuple[str, str]]:
    _, parameters = path_and_parameters(url)
    return frozenset(pair for pair in parameters if _SETTING_KEY.fullmatch(pair[0]))


@cached_per_view
def _usual_settings(view: DomView) -> frozenset[tuple[str, str]]:
    """The settings in the page's own URL, and those that a quarter of its links carry."""
    urls = [node.url for node in view.controls if node.url]
    counts: Counter[tuple[str, str]] = Counter()
    for url in urls:
        counts.update(_settings_in(url))
    return _settings_in(view.url) | {pair for pair, count in counts.items() if count >= len(urls) / 4}


def has_action_label(link: DomNode) -> bool:
    """Whether its name begins as a command does: "Reserve at your nearest branch". A product's name may do so too."""
    signs_up = mentions_concept("newsletter", link.name) and len(link.name) <= _MAX_COMMAND_CHARS
    is_command = starts_with_concept("commit", link.name) or mentions_concept("commit_verb", link.name)
    return (is_command or signs_up) and not _is_catalog_url(link.url)


@lru_cache(maxsize=20_000)
def is_action_url(url: str) -> bool:
    """Whether a URL must not be opened as a page, because it acts or may act."""
    if url_names_action(url):
        return True
    path, parameters = path_and_parameters(url)
    for key, value in parameters:
        first_word = normalize_words(key).partition(" ")[0]
        if _TOKEN_KEY.fullmatch(key) or _ACTION_VERB.fullmatch(first_word):
            return True
        if _COMMAND_KEY.fullmatch(key) and (_ACTION_VERB.match(value) or not mentions_concept("viewing", value)):
            return True
    # A redirect that counts clicks, such as /banner/click/12.
    segments = _segments_without_extensions(path)
    has_target = bool(parameters) or segments[-1].isdecimal()
    counts_clicks = any(is_only_concept("click_counter", segment) for segment in segments[-2:])
    return has_target and counts_clicks and not _is_catalog_url(url)


@lru_cache(maxsize=20_000)
def url_names_action(url: str) -> bool:
    """Whether the URL itself says that it changes something, whatever the method of the request."""
    path, parameters = path_and_parameters(url)
    # Whole segments only: /products/add-on-cart-wheel is a product.
    segments = _segments_without_extensions(path)
    keys = []
    commands = []
    for key, value in parameters:
        keys.append(key)
        if is_routing_key(key):
            commands += re.split(r"[/.|]", value)
    if _parts_name_action([*segments, *keys, *commands]):
        return True
    if any(mentions_concept("commit", command) for command in commands):
        return True
    if any(is_only_concept("commit", key) for key in keys):
        return True
    return not _is_catalog_url(url) and _path_names_action(segments)


def _parts_name_action(parts: list[str]) -> bool:
    """Whether one part of a URL is an action, as `add-to-cart` is, or two are together, as in `cart/add`."""
    if any(is_only_concept("add_to_cart", part) or is_only_concept("logout", part) for part in parts):
        return True
    if not any(_ACTION_VERB.fullmatch(normalize_words(part)) for part in parts):
        return False
    return any(map(_is_action_object, parts))


def _is_action_object(part: str) -> bool:
    return any(is_only_concept(concept, part) for concept in _ACTION_OBJECTS)


def _path_names_action(segments: list[str]) -> bool:
    # Some stores keep their goods under /buy/ or /order/, so these count only at the end or before a number.
    last_word = next((segment for segment in reversed(segments) if not segment.isdecimal()), "")
    return is_only_concept("buy", last_word) or last_word == "order" or any(map(_is_command, segments))


def is_routing_key(key: str) -> bool:
    """Whether the parameter's value says what the server is to do, as in `?action=notify` or `?route=cart/add`."""
    return bool(_COMMAND_KEY.fullmatch(key) or _ROUTE_KEY.fullmatch(key))


def _is_command(segment: str) -> bool:
    """Such as `subscribe` or `newsletter-signup`."""
    return mentions_concept("commit", segment) and not strip_concept("newsletter", strip_concept("commit", segment))


def _is_catalog_url(url: str | None) -> bool:
    """Whether it ends in the name of a collection or a product, which may be any word: /collections/reserve."""
    path, _ = path_and_parameters(url or "")
    segments = path.split("/")
    return len(segments) > 1 and (is_only_concept("goods_folder", segments[-2]) or segments[-2] == "product")


def _segments_without_extensions(path: str) -> list[str]:
    return [re.sub(r"\.\w{2,4}$", "", segment) for segment in path.split("/")]


def is_file_url(url: str) -> bool:
    """Whether its extension is that of a picture, a document, a feed or another file that is no page."""
    return _FILE_EXTENSION.search(urlsplit(url).path) is not None


@lru_cache(maxsize=20_000)
def url_names_concept(concept: str, url: str) -> bool:
    """Whether a whole segment of the path, or a whole parameter's value, names the concept."""
    path, parameters = path_and_parameters(url)
    segments = path.split("/")
    # A shop may sell bags, or have a collection of favourites, under a path that says so.
    if concept in ("cart", "wishlist") and any(is_only_concept("goods_folder", segment) for segment in segments[:-1]):
        return False
    parts = list(segments)
    for _, value in parameters:
        parts += value.split("/")
    return any(is_only_concept(concept, re.sub(r"\.\w{3,4}$", "", part)) for part in parts)


@lru_cache(maxsize=20_000)
def is_cart_or_account_url(url: str) -> bool:
    """Whether it ends in the shopper's own cart, account or lists. What lies below such a word may still be goods."""
    path, parameters = path_and_parameters(url)
    last_segment = path.rpartition("/")[2]
    for concept in _SHOPPER_PAGES:
        if url_names_concept(concept, url) and (parameters or mentions_concept(concept, last_segment)):
            return True
    return False


def url_names_category(url: str) -> bool:
    """Whether the query is all that tells this collection from another, as in /products?category=4."""
    path, parameters = path_and_parameters(url)
    page_name = path.rpartition("/")[2].partition(".")[0]
    lists_everything = not page_name or is_only_concept("all", page_name) or is_only_concept("goods_folder", page_name)
    return lists_everything and bool(parameters) and all(_CATEGORY_KEY.fullmatch(key) for key, _ in parameters)


def url_names_brand(url: str) -> bool:
    """Whether it is a brand's page, as in /brands/acme, or in ?maker_id=4, where only a parameter's key says so."""
    _, parameters = path_and_parameters(url)
    return url_names_concept("brand", url) or any(mentions_concept("brand", key) for key, _ in parameters)


def info_page_topics(text: str) -> list[str]:
    """The information pages that a short title could name. "Delivery and returns" is two."""
    if len(text) > _MAX_INFO_TITLE_CHARS:
        return []
    return [topic for topic in INFO_PAGE_TOPICS if mentions_concept(topic, text)]
