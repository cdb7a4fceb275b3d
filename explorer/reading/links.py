"""What a link is for, before following it."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

from explorer.page.node import Node
from explorer.page.urls import route_of
from explorer.reading.lexicon import fold, is_just, says

TOPICS = ("size_guide", "shipping", "returns", "privacy", "terms", "faq", "contact", "about", "journal")

_VERBS = re.compile(r"add|remove|delete|del|clear|empty|buy|toggle|set|switch|change|subscribe|unsubscribe|vote")
_OBJECTS = ("cart", "wishlist", "compare", "currency_switcher", "locale_switcher", "reviews")
_TOOLS = ("cart", "checkout", "wishlist", "login", "compare")
_CATEGORY_KEY = re.compile(r"(id_|sub_?|product_)?(c|cat|category|collection|department)(_?id|_?slug)?", re.I)
_SECRETS = re.compile(r"_?wpnonce|nonce|(csrf|static)?_?token|form_key")
_FILES = re.compile(
    r"\.(jpe?g|png|gif|webp|avif|svg|pdf|zip|gz|xml|rss|atom|json|csv|xlsx?|docx?|mp[34]|css|js)$", re.I
)


def changes_something(link: Node) -> bool:
    """Following it would act, not show: add to a cart, sign out, switch the currency."""
    if link.get("data-method").lower() not in ("", "get") or is_action_url(link.url or ""):
        return True
    short = link.name if len(link.name) < 40 and not link.holds("img") else ""
    return says("add_to_cart", short) or says("logout", short) or is_just("remove", short)


@lru_cache(maxsize=20_000)
def is_action_url(url: str) -> bool:
    path, parameters = route_of(url)
    # Whole segments only: /products/add-on-cart-wheel is a product.
    parts = [
        *path.split("/"),
        *(piece for pair in parameters for text in pair for piece in re.split(r"[/.|]", text)),
    ]
    keys = [key for key, _ in parameters]
    verb = any(_VERBS.fullmatch(fold(part)) for part in parts)
    return (
        any(is_just("add_to_cart", part) or is_just("logout", part) for part in parts)
        or (verb and any(is_just(concept, part) for part in parts for concept in _OBJECTS))
        or any(_SECRETS.fullmatch(key) or _VERBS.fullmatch(fold(key).partition(" ")[0]) for key in keys)
        or any(key == "action" and _VERBS.match(value) for key, value in parameters)
    )


def is_file(url: str) -> bool:
    return _FILES.search(urlsplit(url).path) is not None


@lru_cache(maxsize=20_000)
def route_says(concept: str, url: str) -> bool:
    """A whole segment of the path, or a whole parameter, names the concept."""
    path, parameters = route_of(url)
    segments = path.split("/")
    # A shop may sell bags, or have a collection of favourites, under a path that says so.
    if concept in ("cart", "wishlist") and any(is_just("goods_folder", segment) for segment in segments[:-1]):
        return False
    parts = [*segments, *(piece for _, value in parameters for piece in value.split("/"))]
    return any(is_just(concept, re.sub(r"\.\w{3,4}$", "", part)) for part in parts)


@lru_cache(maxsize=20_000)
def is_tool_url(url: str) -> bool:
    """It ends in the shopper's own cart, account or lists. What lies below such a word may still be goods."""
    path, parameters = route_of(url)
    end = path.rpartition("/")[2]
    return any(route_says(tool, url) and (bool(parameters) or says(tool, end)) for tool in _TOOLS)


def names_category(url: str) -> bool:
    """As in /products?category=4, where the query is all that tells one collection from another."""
    path, parameters = route_of(url)
    end = path.rpartition("/")[2].partition(".")[0]
    of_everything = not end or is_just("all", end) or is_just("goods_folder", end)
    return of_everything and bool(parameters) and all(_CATEGORY_KEY.fullmatch(key) for key, _ in parameters)


def topics_of(text: str) -> list[str]:
    """The information pages that a short title could name. "Delivery and returns" is two."""
    return [topic for topic in TOPICS if says(topic, text)] if len(text) < 60 else []
