"""Gives each shop its own URL scheme, CSS class names and wording.

All three are drawn from a seed, the shop's dialect. Dialect 0 keeps the standard ones of the patterns.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.shop_url_naming import ShopUrlScheme
from shoptwin.sitegen.catalog_generation.english_dialect import english_dialect_for
from shoptwin.sitegen.presets.preset_files import split_on_pipes
from shoptwin.specgen.shop_spec_model import Spec

SWITCHER_LANGUAGES = ("de", "fr")
"""The languages that a shop with a language switcher offers beside English, in the order of `wording.yaml`."""
# In each of these tables, the choices for a key are separated by spaces.
CSS_CLASS_SYNONYMS = {
    "wrap": "container inner bounds", "button": "btn cta action", "quiet": "secondary ghost outline",
    "card": "item listed article", "grid": "cells collection shelf", "masthead": "header banner siteheader",
    "footer": "foot colophon sitefooter", "menu": "nav navbar navigation", "logo": "wordmark logotype",
    "tools": "utilities shortcuts", "tool": "utility shortcut", "muted": "subtle soft dim", "small": "fine minor",
    "unseen": "offscreen sr assistive", "hero": "billboard showcase feature", "tile": "teaser block",
    "tiles": "teasers blocks", "price": "pricing prices", "badge": "flag sticker", "title": "name headline",
    "body": "content info", "actions": "controls buttons", "picture": "media image photo", "link": "anchor hyperlink",
    "filters": "facets refinements", "filter": "facet refine", "pager": "pagination paging", "chips": "pills tags",
    "results": "hits matches", "toolbar": "controlbar utilitybar", "sorter": "sorting sortby", "intro": "opening top",
    "product": "goods merchandise", "summary": "overview essentials", "gallery": "images photos",
    "offer": "availability pricebox", "buy": "purchase order", "field": "input control", "fields": "form inputs",
    "box": "well frame",
    "sheet": "pane layer", "overlay": "modal lightbox", "drawer": "offcanvas flyout", "dropdown": "popover submenu",
    "fold": "disclosure toggle", "line": "lineitem entry", "prose": "rte copy", "empty": "blank placeholder",
    "notice": "flash message", "fault": "error invalid", "stock": "inventory supply", "picker": "options selector",
    "facts": "specs data", "related": "suggested recommended", "consent": "cookies gdpr", "chat": "livechat messenger",
    "hints": "suggest autocomplete", "breadcrumbs": "breadcrumb crumbs", "reckoning": "sums reckoner",
}  # fmt: skip
_FOLDERS = {
    "collections": "collections collection category categories c", "products": "products product item p",
    "pages": "pages info content page", "search": "search search searchresults", "checkout": "checkout check-out pay",
    "orders": "orders my-orders purchases", "account": "account my-account customer user",
    "wishlist": "wishlist wish-list saved-items favourites",
}  # fmt: skip
_TOPICS = {
    "shipping": "shipping delivery shipping-policy delivery-information", "returns": "returns refunds return-policy",
    "faq": "faq questions help", "about": "about about-us our-story", "contact": "contact contact-us get-in-touch",
    "privacy": "privacy privacy-policy", "terms": "terms terms-of-sale conditions", "size_guide": "size-guide sizing",
    "journal": "journal blog stories", "offers": "offers codes savings", "site_map": "site-map directory",
}  # fmt: skip
_PARAMETERS = {"q": "q s query keyword term", "sort": "sort sort_by orderby ordering", "page": "page p pg paged"}
# In these two, each item is one way to name them all. The first item has the standard names.
_PRICE_PARAMETERS = ("min_price max_price", "price_from price_to", "priceMin priceMax", "price.gte price.lte")
_SORT_ORDERS = (
    "featured price_asc price_desc title_asc title_desc newest rating",
    "manual price-ascending price-descending title-ascending title-descending created rating",
    "default price.asc price.desc name.asc name.desc date stars",
)
# The value of a class attribute. A Jinja expression in it may hold double quotes.
_CLASS_ATTRIBUTE = re.compile(r'(?<=class=")(?:\{\{.*?\}\}|[^"])*')
_EXPRESSION_OR_CLASS = re.compile(r"\{\{.*?\}\}|[a-z][a-z-]*")
_CLASS_IN_SINGLE_QUOTES = re.compile(r"(?<=')[a-z-]+(?=')")
_CLASS_AFTER_A_DOT = re.compile(r"(?<=\.)[a-z][a-z-]*")
_CSS_SELECTOR = re.compile(r"[^{}]*(?=\{)")
_CSS_COMMENT = re.compile(r"(/\*.*?\*/)")
_DOUBLE_QUOTED_STRING = re.compile(r'"[^"\n]*"')


def draw_url_scheme(spec: Spec, dialect: int) -> ShopUrlScheme:
    """The names that a shop's URLs use for folders, pages, parameters and sort orders."""
    if not dialect:
        return ShopUrlScheme()
    rng = seeded_rng(dialect, "addresses")
    filter_format = rng.choice(("{}", "f_{}", "filter.{}", "{}_filter"))
    parameters = _draw_each(_PARAMETERS, rng)
    parameters |= _draw_naming(_PRICE_PARAMETERS, rng)
    for kind in spec.layout.filter_kinds:
        parameters[kind] = filter_format.format(kind)
    folders = _draw_each(_FOLDERS, rng)
    folders["cart"] = rng.choice(("cart", spec.layout.cart_word))
    return ShopUrlScheme.model_validate(
        {
            "folders": folders,
            "everything": rng.choice((None, "shop", "catalog", "all-products", "store")),
            "ending": rng.choice(("", "/", ".html")),
            "topics": _draw_each(_TOPICS, rng),
            "parameters": parameters,
            "orders": _draw_naming(_SORT_ORDERS, rng),
        }
    )


class CssClassRenamer:
    """Translates the patterns' CSS class names into a dialect's words, naming convention and prefix."""

    def __init__(self, dialect: int) -> None:
        self._words: dict[str, str] = {}
        self._convention = "kebab"
        self._prefix = ""
        if dialect:
            rng = seeded_rng(dialect, "classes")
            choices = {word: f"{word} {synonyms}" for word, synonyms in CSS_CLASS_SYNONYMS.items()}
            self._words = _draw_each(choices, rng)
            self._convention = rng.choice(("kebab", "bem", "camel", "snake"))
            self._prefix = rng.choice(("", "", "c-", "ui-", "sf-", "x-", "t-"))

    def name(self, standard: str) -> str:
        """The dialect's name for a class, such as `ui-item__headline` for `card-title`."""
        words = [self._words.get(word, word) for word in standard.split("-")]
        first, *rest = words
        if self._convention == "bem" and rest:
            joined = first + "__" + "-".join(rest)
        elif self._convention == "camel":
            joined = first + "".join(word.capitalize() for word in rest)
        elif self._convention == "snake":
            joined = "_".join(words)
        else:
            joined = "-".join(words)
        return self._prefix + joined

    def renamed(self, path: str, text: str) -> str:
        """A theme's file with its classes renamed.

        A pattern may name classes only in class attributes, in CSS selectors, and in a script's double quotes.
        """
        if path.endswith(".css"):
            return self._rename_in_css(text)
        if path.endswith(".js"):
            return _DOUBLE_QUOTED_STRING.sub(self._rename_in_selector, text)
        return _CLASS_ATTRIBUTE.sub(self._rename_in_attribute, text)

    def _rename_in_css(self, css: str) -> str:
        parts = []
        for part in _CSS_COMMENT.split(css):
            if part.startswith("/*"):
                parts.append(part)
            else:
                parts.append(_CSS_SELECTOR.sub(self._rename_in_selector, part))
        return "".join(parts)

    def _rename_in_selector(self, selector: re.Match[str]) -> str:
        return _CLASS_AFTER_A_DOT.sub(self._rename_class, selector[0])

    def _rename_in_attribute(self, attribute: re.Match[str]) -> str:
        return _EXPRESSION_OR_CLASS.sub(self._rename_expression_or_class, attribute[0])

    def _rename_expression_or_class(self, match: re.Match[str]) -> str:
        if match[0].startswith("{{"):
            return _CLASS_IN_SINGLE_QUOTES.sub(self._rename_class, match[0])
        return self._rename_class(match)

    def _rename_class(self, match: re.Match[str]) -> str:
        return self.name(match[0])


class StorefrontUiText:
    """The text of a shop's buttons, labels and headings, by the keys of `wording.yaml`."""

    def __init__(self, spec: Spec, dialect: int) -> None:
        self.shipping = "Delivery" if spec.market.country in ("GB", "IE") else "Shipping"
        placeholders = {
            "cart": spec.layout.cart_word,
            "Cart": spec.layout.cart_word.capitalize(),
            "shipping": self.shipping.lower(),
            "Shipping": self.shipping,
        }
        spelt = english_dialect_for(spec.market.locale).respell
        self.phrases = {key: spelt(phrase).format(**placeholders) for key, phrase in _phrases_of(dialect).items()}

    def translations(self) -> dict[str, dict[str, str]]:
        """For each language of the switcher, the translation of each English phrase."""
        translations: dict[str, dict[str, str]] = {language: {} for language in SWITCHER_LANGUAGES}
        for key, row in _wording().items():
            # A key with a capital is itself the English text, which the server supplies.
            english = key if key.istitle() else self.phrases[key]
            for column, language in enumerate(SWITCHER_LANGUAGES, 1):
                translations[language][english] = row[column]
        return translations


@lru_cache(maxsize=16)
def _phrases_of(dialect: int) -> dict[str, str]:
    """The dialect's choice among the English phrases of each key."""
    phrases = {}
    for key, row in _wording().items():
        choices = split_on_pipes(row[0])
        phrases[key] = seeded_rng(dialect, key).choice(choices) if dialect else choices[0]
    return phrases


def _draw_each(choices: dict[str, str], rng: Random) -> dict[str, str]:
    """One of its words for each key."""
    return {key: rng.choice(words.split()) for key, words in choices.items()}


def _draw_naming(namings: tuple[str, ...], rng: Random) -> dict[str, str]:
    """One of the namings, as a mapping from the standard names."""
    standard = namings[0].split()
    drawn = rng.choice(namings).split()
    return dict(zip(standard, drawn, strict=True))


@cache
def _wording() -> dict[str, list[str]]:
    rows: dict[str, list[str]] = YAML(typ="safe").load(Path(__file__).with_name("wording.yaml"))
    return rows
