"""Parses an HTML page, and reads its URL, language and meta tags."""

import re
from collections import Counter
from dataclasses import dataclass
from urllib.parse import SplitResult, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser

from shoptwin.driver.price_parsing import currency_code

_MAX_TAGS = 200_000
_MAX_DEPTH = 3_000
_MAX_TITLE_CHARS = 500
_MAX_COMPARED_CHARS = 400
# The start of a tag. Group 1 is the slash of a closing tag, and group 2 is the name.
_TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*)")
# Tags that are void or often left unclosed, so that they do not count towards the depth.
_NEVER_NESTED = re.compile(
    "area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr|li|p|td|th|tr|dd|dt|option"
    "|script|style|path|use|circle|rect|line|polygon|stop"
)
# What separates the parts of a title such as "Blue Mug - Acme | Free shipping".
_TITLE_SEPARATOR = re.compile(r" [-–—|:»·]+ |[|｜]")
_SHOP_NAME_OVERLAP = 0.6
"""A part of a title that overlaps this much with the shop's name is taken to be that name."""


@dataclass(frozen=True)
class ParsedHtmlPage:
    """A page's DOM tree, with what its head says about it."""

    tree: LexborHTMLParser
    url: str
    """The URL that the caller gave, else the canonical one, else empty."""
    canonical_url: str
    base_url: str
    """What relative links are resolved against."""
    locale: str | None
    meta: dict[str, list[str]]
    """The contents of the meta tags, by lower-case name."""
    title: str

    def first_meta(self, *names: str) -> str | None:
        """The content of the first of these meta tags that the page has."""
        for name in names:
            if name in self.meta:
                return self.meta[name][0]
        return None

    def head_titles(self) -> list[str]:
        """The titles in the page's head: first whole, then without the shop's name and slogan."""
        titles = [title for title in (self.first_meta("og:title", "twitter:title"), self.title) if title]
        site_name = self.first_meta("og:site_name") or ""
        hostname = split_url(self.url).hostname or ""
        shortened = [_without_shop_name(title, f"{site_name} {hostname}") for title in titles]
        return list(dict.fromkeys([*titles, *filter(None, shortened)]))

    def currency(self, mark: str | None) -> str | None:
        """The ISO code that a mark such as "$" or "kr" stands for, given the page's language and domain."""
        if not mark:
            return None
        return currency_code(mark, self.locale, split_url(self.url).hostname)

    def absolute_url(self, link: str) -> str | None:
        """The link as an absolute HTTP or HTTPS URL, or None if it cannot be made one."""
        link = link.strip()
        if not link:
            return None
        url = _join_url(self.base_url or "https:", link)
        parts = split_url(url)
        if parts.scheme in ("http", "https") and parts.netloc:
            return url
        return None

    def stays_on_page(self, link: str) -> bool:
        """Whether a link leads to this page, or to no page at all."""
        link = link.strip()
        if not link or link.startswith(("#", "javascript:", "?")):
            return True
        target = split_url(_join_url(self.base_url, link))
        return any(_is_same_page(target, split_url(url)) for url in (self.url, self.canonical_url) if url)


def parse_page(html: str, url: str | None) -> ParsedHtmlPage:
    """Parse a page that was fetched from `url`. Malformed HTML and URLs raise no error."""
    tree = LexborHTMLParser(_truncate_oversized(html).encode("utf-8", "replace"))
    meta = _read_meta_tags(tree)
    canonical_link = _first_attribute(tree, 'link[rel="canonical"]', "href") or meta.get("og:url", [""])[0]
    canonical_url = _join_url(url or "", canonical_link)
    page_url = url or canonical_url
    locales = [_first_attribute(tree, "html", "lang"), *meta.get("content-language", ()), *meta.get("og:locale", ())]
    title = tree.css_first("title")
    return ParsedHtmlPage(
        tree=tree,
        url=page_url,
        canonical_url=canonical_url,
        base_url=_join_url(page_url, _first_attribute(tree, "base[href]", "href")),
        locale=next(filter(None, locales), None),
        meta=meta,
        title=collapse_whitespace(title.text())[:_MAX_TITLE_CHARS] if title else "",
    )


def collapse_whitespace(text: str) -> str:
    """The text with single spaces between its words, and none at its ends."""
    return " ".join(text.split())


def split_url(url: str) -> SplitResult:
    """Like `urlsplit`, but a malformed URL gives empty parts and no error."""
    try:
        return urlsplit(url)
    except ValueError:
        return urlsplit("")


def bigram_overlap(name: str, other: str) -> float:
    """The share of a name's letter pairs that the other text has too. Pairs work without spaces (CJK)."""
    bigrams = _bigrams(name)
    if not bigrams:
        return 0.0
    return len(bigrams & _bigrams(other)) / len(bigrams)


def _bigrams(text: str) -> set[str]:
    letters = re.sub(r"\W+", "", text[:_MAX_COMPARED_CHARS].casefold())
    return {letters[index : index + 2] for index in range(len(letters) - 1)}


def _without_shop_name(title: str, shop_name: str) -> str:
    """The first part of a title that is not the shop's name, or "" if there is none."""
    for part in _TITLE_SEPARATOR.split(title):
        if bigram_overlap(part, shop_name) < _SHOP_NAME_OVERLAP:
            return part
    return ""


def _is_same_page(first: SplitResult, second: SplitResult) -> bool:
    """Whether the paths are equal, and one query contains the other."""
    if first.path.rstrip("/") != second.path.rstrip("/"):
        return False
    return first.query in second.query or second.query in first.query


def _read_meta_tags(tree: LexborHTMLParser) -> dict[str, list[str]]:
    meta: dict[str, list[str]] = {}
    for node in tree.css("meta[content]"):
        attributes = node.attributes
        name = attributes.get("property") or attributes.get("name") or attributes.get("http-equiv")
        content = collapse_whitespace(attributes["content"] or "")
        if name and content:
            meta.setdefault(name.strip().lower(), []).append(content)
    return meta


def _first_attribute(tree: LexborHTMLParser, selector: str, name: str) -> str:
    node = tree.css_first(selector)
    if not node:
        return ""
    return (node.attributes.get(name) or "").strip()


def _join_url(base: str, link: str) -> str:
    try:
        return urljoin(base, link)
    except ValueError:
        return ""


def _truncate_oversized(html: str) -> str:
    """The page up to where it gets absurdly long or deep: parsing takes time quadratic in the depth."""
    if html.count("<") < 4 * _MAX_DEPTH:
        return html
    unclosed: Counter[str] = Counter()
    depth = 0
    for count, tag in enumerate(_TAG.finditer(html)):
        is_closing = tag[1]
        name = tag[2].lower()
        if not is_closing and not _NEVER_NESTED.fullmatch(name):
            unclosed[name] += 1
            depth += 1
        elif unclosed[name]:
            unclosed[name] -= 1
            depth -= 1
        if depth > _MAX_DEPTH or count > _MAX_TAGS:
            return html[: tag.start()]
    return html
