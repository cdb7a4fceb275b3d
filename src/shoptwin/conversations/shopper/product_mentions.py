"""Finds the products that a text names, what it says of each, and names of products that do not exist."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.catalog.search_tokenizer import search_words

_MAX_INDEXED_PRODUCTS = 3_000
"""The titles of a catalog up to this size are all kept in memory. A larger one is searched for each name."""
_MAX_SEARCHES = 40
# Two or more capitalised words, with small words between them: "Chest of Drawers in Oak".
_CAPITALISED_NAME = re.compile(r"[A-Z0-9][\w'’&.-]*(?:(?: (?:in|of|and|with|for|the|to|a|&))*,? [A-Z0-9][\w'’&-]*)+")
# A name in running text: "the Aurora Deluxe Mug".
_NAME_AFTER_ARTICLE = re.compile(r"\b(?:[Tt]he|[Oo]ur) ((?:[A-Z][\w'’-]* )+[A-Z][\w'’-]*)")
# Text in bold, in quotes, or at the start of a list's item.
_HIGHLIGHTED = re.compile(
    r"\*\*([^*\n]{4,120})\*\*|[“\"]([^”\"\n]{4,120})[”\"]|^[^\S\n]*(?:\d+[.)]|[-*•])\s+([^\n:–—(,]{4,120})", re.M
)
# A word with a digit in it, which may be a SKU.
_SKU = re.compile(r"(?<![\w-])(?=[\w-]*\d)[\w-]{4,64}(?![\w-])")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@dataclass(frozen=True)
class ProductMention:
    """One place where a text names a product."""

    product: Product
    text_before: str
    """What stands before the name in its sentence."""
    text_after: str
    """What follows the name, up to the next product or the end of the paragraph."""


class _ProductMentionSpan(NamedTuple):
    """Where a product's name stands in a text."""

    start: int
    end: int
    product: Product


_ProductsByTitle = dict[tuple[str, ...], Product]
"""Products by the normalised words of their titles."""


class ProductMentionFinder:
    """Matches the words of a text against a catalog's titles and SKUs."""

    def __init__(self, catalog_view: ShopperCatalogView) -> None:
        self._catalog = catalog_view.catalog

    def find_mentions(self, text: str, likely: Iterable[Product] = ()) -> list[ProductMention]:
        """The products that a text names, in its order. Of two with one title, the `likely` one is meant."""
        products_by_title = self._indexed_titles | _index_by_title(self._search_names(text)) | _index_by_title(likely)
        spans = list(_find_titles(text, products_by_title))
        for match in _SKU.finditer(text):
            owner = self._catalog.variant(match[0])
            if owner and all(span.product.number != owner[0].number for span in spans):
                # The span is empty, so that the SKU stays in the text after it and tells which variant is meant.
                spans.append(_ProductMentionSpan(match.start(), match.start(), owner[0]))
        spans.sort(key=lambda span: span.start)
        mentions = []
        previous_end = 0
        for index, span in enumerate(spans):
            is_last = index == len(spans) - 1
            next_start = len(text) if is_last else spans[index + 1].start
            before = re.split(r"[.!?]\s|\n", text[previous_end : span.start])[-1]
            after = _trim_to_product(text[span.end : next_start], is_last=is_last)
            mentions.append(ProductMention(span.product, before, after))
            previous_end = span.end
        return mentions

    def find_invented_names(self, text: str, kinds: Iterable[str], shopper_text: str) -> list[str]:
        """Names that look like those of products of these kinds, and that neither the shop nor the shopper has used."""
        padded_kinds = [_padded_words(kind) for kind in kinds]
        names = [
            *self._invented_highlighted_names(text, padded_kinds, shopper_text),
            *self._invented_running_names(text, padded_kinds, shopper_text),
        ]
        return list(dict.fromkeys(names))

    def _invented_highlighted_names(self, text: str, padded_kinds: list[str], shopper_text: str) -> Iterator[str]:
        for match in _HIGHLIGHTED.finditer(text):
            highlighted = match[1] or match[2] or match[3]
            name = _CAPITALISED_NAME.match(highlighted.strip('*“" '))
            if name is None or name[0].lower() in shopper_text.lower():
                continue
            padded_name = _padded_words(name[0])
            contains_kind = any(kind in padded_name and kind != padded_name for kind in padded_kinds)
            line = text[match.start() :].strip().partition("\n")[0]
            if contains_kind and not self.find_mentions(line):
                yield name[0]

    def _invented_running_names(self, text: str, padded_kinds: list[str], shopper_text: str) -> Iterator[str]:
        """In running text a name may be short for a title, so it also has to have a word that no title has."""
        if not self._indexed_titles:
            return
        for name in _NAME_AFTER_ARTICLE.findall(text):
            unknown_words = set(search_words(name)).difference(*self._indexed_titles, search_words(shopper_text))
            ends_in_kind = _padded_words(name).endswith(tuple(padded_kinds))
            if unknown_words and ends_in_kind and not self.find_mentions(name):
                yield name

    @cached_property
    def _indexed_titles(self) -> _ProductsByTitle:
        """Every product of a small catalog, and none of a large one."""
        if self._catalog.index.product_count > _MAX_INDEXED_PRODUCTS:
            return {}
        return _index_by_title(self._catalog.products())

    def _search_names(self, text: str) -> Iterator[Product]:
        """In a large catalog, the search results for each capitalised name in the text."""
        if self._catalog.index.product_count <= _MAX_INDEXED_PRODUCTS:
            return
        names = list(dict.fromkeys(_CAPITALISED_NAME.findall(text)))
        for name in names[:_MAX_SEARCHES]:
            # A sentence's first word and a price may have joined the title.
            without_first_word = " ".join(name.split()[1:])
            without_price = name.rpartition(",")[0] or name
            for query in dict.fromkeys((name, without_first_word, without_price)):
                yield from list_products(self._catalog, ProductListQuery(text=query, page_size=10)).products


def _find_titles(text: str, products_by_title: _ProductsByTitle) -> Iterator[_ProductMentionSpan]:
    """Scan a text from left to right, and take the longest title that starts at each word."""
    tokens = list(_WORD.finditer(text))
    words = tuple(_normalize_word(token[0]) for token in tokens)
    longest = max(map(len, products_by_title), default=0)
    index = 0
    while index < len(words):
        title = words[index : index + longest]
        while title and title not in products_by_title:
            title = title[:-1]
        if title:
            product = products_by_title[title]
            first = tokens[index]
            last = tokens[index + len(title) - 1]
            # A title that is only the name of a kind, such as "Kettle", has to be written as a title.
            if product.title.casefold() != product.type or first[0][0].isupper():
                yield _ProductMentionSpan(first.start(), last.end(), product)
        index += max(1, len(title))


def _index_by_title(products: Iterable[Product]) -> _ProductsByTitle:
    index = {}
    for product in products:
        if words := tuple(map(_normalize_word, _WORD.findall(product.title))):
            index[words] = product
    return index


def _normalize_word(word: str) -> str:
    return "".join(search_words(word))


def _padded_words(text: str) -> str:
    """A text's normalised words with a space on both sides of each, so that `in` matches only whole words."""
    return f" {' '.join(search_words(text))} "


def _trim_to_product(text: str, *, is_last: bool) -> str:
    """Cut off a later paragraph, a later line that is not indented or a bullet, and the next product's sentence."""
    text = re.split(r"\n\s*\n|\n(?![ \t]|[-*•] )", text)[0]
    sentence_ends = list(re.finditer(r"[.!?]\s", text))
    if is_last or not sentence_ends:
        return text
    return text[: sentence_ends[-1].end()]
