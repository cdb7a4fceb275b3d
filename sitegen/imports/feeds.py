"""The items of an XML feed: Google Merchant's RSS and Atom, and lists of <product> elements."""

import re
from collections.abc import Iterator
from typing import Any

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from shopcore.errors import InputError
from sitegen.imports import limits
from sitegen.imports.columns import recognise
from sitegen.imports.records import Record
from sitegen.imports.rows import Reading

_ITEMS = ("item", "entry", "product")
_LISTS = ("picture", "type", "category", "categories", "tags")
_GOOGLE = "{http://base.google.com/ns/1.0}"
_CHUNK = 2**20


class _Items:
    """Keeps only an item's own children, so that the price inside <g:shipping> is not the item's."""

    def __init__(self) -> None:
        self.done: list[dict[str, Any]] = []
        self._item: dict[str, Any] = {}
        self._depth = self._item_depth = 0
        self._text: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        limits.check(self._depth, limits.NESTING, "levels of nesting")
        if not self._item_depth and _local(tag) in _ITEMS:
            self._item, self._item_depth = {}, self._depth
        elif self._depth == self._item_depth + 1:
            self._text = []

    def data(self, text: str) -> None:
        if self._item_depth:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._depth == self._item_depth:
            self.done.append(self._item)
            self._item_depth = 0
        elif self._item_depth and self._depth == self._item_depth + 1:
            self._keep(_local(tag), "".join(self._text).strip(), tag.startswith(_GOOGLE))
        elif self._item_depth:
            self._text.append(" ")
        self._depth -= 1

    def close(self) -> None:
        """The parser calls this at the end."""

    def _keep(self, name: str, value: str, is_googles: bool) -> None:
        column = recognise(name)
        limits.check(len(self._item), limits.COLUMNS, "kinds of element in an item")
        if column and column.field in _LISTS and name in self._item:
            earlier = self._item[name]
            self._item[name] = earlier if isinstance(earlier, list) else [earlier]
            self._item[name].append(value)
        elif not self._item.get(name) or (is_googles and value):
            self._item[name] = value if column else ""


def is_xml(text: str) -> bool:
    return bool(re.match(r"\s*<[?!A-Za-z]", text))


def feed_records(text: str, reading: Reading) -> Iterator[tuple[str, Record]]:
    if re.match(r"(?i)\s*<(!doctype html|html|table)", text):
        raise InputError("it is a web page, not a product file; export the products as CSV")
    limits.check(text.count("<"), limits.XML_TAGS, "XML tags")
    items = _Items()
    parser = DefusedXMLParser(target=items)
    # The text is decoded already, and a declaration after blank lines would be an error.
    text = re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text, count=1)
    count = 0
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(_mended(text, start))
            for item in items.done:
                reading.count(count := count + 1)
                yield f"item {count}", item
            items.done.clear()
        parser.close()
    except DefusedXmlException as error:
        raise InputError("it declares XML entities, which are not read; remove its <!DOCTYPE>") from error
    except (ParseError, UnicodeError) as error:
        raise InputError(f"it is not valid XML: {error}") from error
    if not count and not items.done:
        raise InputError("it has no <item>, <entry> or <product> elements; give a Google Merchant feed")
    yield from ((f"item {number}", item) for number, item in enumerate(items.done, count + 1))


def _mended(text: str, start: int) -> str:
    """A chunk without the control characters that shops paste into descriptions and XML forbids."""
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", " ", text[start : start + _CHUNK])


def _local(tag: str) -> str:
    return tag.rpartition("}")[2].lower()
