"""Reads the items of an XML feed as records like those of JSON."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.column_recognition import recognise_column
from shoptwin.sitegen.imports.product_feed_flattening import PlacedRecord, ProductFeedRecord

_USUAL_ITEM_NAMES = ("item", "entry", "product", "shopitem", "offer")
_LIST_FIELDS = ("picture", "type", "category", "categories", "tags", "accessories")
"""The fields for which every one of several elements counts, and not only the first."""
_TEXT_FIELDS = ("title", "description", "summary")
"""The fields whose child elements are markup, and not structure."""
_LIST_ELEMENT_NAMES = (
    "variants",
    "variations",
    "offers",
    "skus",
    "options",
    "attributes",
    "params",
    "parameters",
    "values",
)
_GOOGLE_NAMESPACE = "{http://base.google.com/ns/1.0}"
_CHUNK_CHARACTERS = 2**20
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_XML_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>")


@dataclass(frozen=True)
class XmlProductFeed:
    """The products and the category tree of an XML file."""

    item_name: str
    """The name of its items' element, in lower case."""
    records: list[PlacedRecord]
    categories: list[ProductFeedRecord]
    """The <category> elements outside the items, which Yandex's feeds have."""


class _XmlFeedItemCollector:
    """An XML parser's target that builds one item at a time and keeps it as a record, so no whole tree is in memory."""

    def __init__(self, item_names: tuple[str, ...], context: CatalogImportContext) -> None:
        self.item_name = ""
        self.records: list[PlacedRecord] = []
        self.categories: list[ProductFeedRecord] = []
        self.container_counts: Counter[tuple[int, str]] = Counter()
        """How often each element outside the items has children or several attributes, by depth and name."""
        self._item_names = item_names
        self._context = context
        self._open_names: list[str] = []
        self._is_leaf = False
        self._builder: TreeBuilder | None = None
        """Builds the current item or category. None between them."""
        self._item_depth = 0
        self._item_element_count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Handle a start tag, which may begin an item or a category."""
        name = _local_name(tag).lower()
        self._open_names.append(name)
        self._is_leaf = len(attributes) < 2
        depth = len(self._open_names)
        product_import_limits.check_limit(depth, product_import_limits.MAX_NESTING, "levels of nesting")
        # Some feeds call their root <offer>.
        is_item = name in self._item_names and (depth > 1 or name != "offer")
        is_category = name == "category" and "id" in attributes and self._open_names[-3:-1] == ["shop", "categories"]
        if self._builder is None and (is_item or is_category):
            self._builder = TreeBuilder()
            self._item_depth = depth
            self._item_element_count = 0
        if self._builder:
            product_import_limits.check_limit(
                self._item_element_count, product_import_limits.MAX_ITEM_ELEMENTS, "elements in one item"
            )
            self._item_element_count += 1
            self._builder.start(tag, attributes)

    def data(self, text: str) -> None:
        """Handle text. Outside the items it is dropped."""
        if self._builder:
            self._builder.data(text)

    def end(self, tag: str) -> None:
        """Handle an end tag, which may finish an item or a category."""
        depth = len(self._open_names)
        name = self._open_names.pop()
        if self._builder:
            element = self._builder.end(tag)
            if depth == self._item_depth:
                self._builder = None
                self._keep(name, element)
        elif not self._is_leaf:
            self.container_counts[depth, name] += 1
        self._is_leaf = False

    def close(self) -> None:
        """Do nothing; the parser requires this method."""

    def _keep(self, name: str, element: Element) -> None:
        if name not in self._item_names:
            self.categories.append(_to_record(element))
        elif len(element) or len(element.attrib) > 1:
            self.item_name = self.item_name or name
            number = len(self.records) + 1
            self._context.report_rows_read(number)
            self.records.append((f"item {number}", _to_record(element)))


def is_xml(text: str) -> bool:
    """Whether the text starts with a tag, a comment or a declaration."""
    return bool(re.match(r"\s*<[?!A-Za-z]", text))


def read_feed(text: str, context: CatalogImportContext) -> XmlProductFeed:
    """Parse a feed. Its items are the elements with a usual name, or else the outermost that repeat and hold others."""
    if re.match(r"(?i)\s*<(!doctype html|html|table)", text):
        raise InputError("it is a web page, not a product file; export the products as CSV")
    product_import_limits.check_limit(text.count("<"), product_import_limits.MAX_XML_TAGS, "XML tags")
    collector = _collect_items(text, _USUAL_ITEM_NAMES, context)
    if not collector.records and collector.container_counts:
        item_name = _guess_item_name(collector.container_counts)
        collector = _collect_items(text, (item_name,), context)
    return XmlProductFeed(collector.item_name, collector.records, collector.categories)


def _guess_item_name(container_counts: Counter[tuple[int, str]]) -> str:
    """The outermost container that repeats, or in a feed of one product, the deepest."""
    repeated = [(depth, name) for (depth, name), count in container_counts.items() if count > 1]
    if repeated:
        _, name = min(repeated, key=lambda container: (container[0], -container_counts[container]))
    else:
        _, name = max(container_counts)
    return name


def _collect_items(text: str, item_names: tuple[str, ...], context: CatalogImportContext) -> _XmlFeedItemCollector:
    collector = _XmlFeedItemCollector(item_names, context)
    parser = DefusedXMLParser(target=collector)
    try:
        for start in range(0, len(text), _CHUNK_CHARACTERS):
            # Shops paste control characters into descriptions, and XML forbids them.
            chunk = _CONTROL_CHARACTER.sub(" ", text[start : start + _CHUNK_CHARACTERS])
            if start == 0:
                # The text is decoded already, and a declaration after blank lines would be an error.
                chunk = _XML_DECLARATION.sub(r"\1", chunk)
            parser.feed(chunk)
        parser.close()
    except DefusedXmlException as error:
        raise InputError("it declares XML entities, which are not read; remove its <!DOCTYPE>") from error
    except (ParseError, UnicodeError) as error:
        raise InputError(f"it is not valid XML: {error}") from error
    return collector


def _to_record(element: Element) -> dict[str, Any]:
    """An element's attributes and children by name. Its own text is under "value"."""
    record: dict[str, Any] = {_local_name(name): value for name, value in element.attrib.items()}
    if element.text and element.text.strip():
        record["value"] = element.text.strip()
    children_by_name: dict[str, list[Element]] = {}
    for child in element:
        children_by_name.setdefault(_local_name(child.tag), []).append(child)
    for name, children in children_by_name.items():
        is_text_only = _is_text_only(children[0])
        if is_text_only and len(children) == 1:
            record[name] = (children[0].text or "").strip()
        elif name.lower() == "variant" and not is_text_only:
            record["variants"] = list(map(_to_value, children))
        elif name.lower() in ("param", "attribute") and not is_text_only:
            record["attributes"] = list(map(_to_value, children))
        elif len(children) > 1 and (_field_of(name) in _LIST_FIELDS or name.lower() == "categoryid"):
            record[name] = list(map(_to_value, children))
        else:
            record[name] = _first_filled_value(name, children)
    return record


def _first_filled_value(name: str, elements: list[Element]) -> object:
    """The value of the first of these namesakes that has one, or ""."""
    is_text = _field_of(name) in _TEXT_FIELDS
    # An Atom entry has a <title> of its own beside Google's.
    for element in sorted(elements, key=lambda element: not element.tag.startswith(_GOOGLE_NAMESPACE)):
        value = _all_text(element) if is_text else _to_value(element)
        if value:
            return value
    return ""


def _to_value(element: Element) -> object:
    """The element as text, a list or a record."""
    if _is_text_only(element):
        return _all_text(element)
    child_tags = {child.tag for child in element}
    if len(child_tags) == 1 and (len(element) > 1 or _is_named_like_a_list(element)):
        return list(map(_to_value, element))
    return _to_record(element)


def _is_text_only(element: Element) -> bool:
    return not len(element) and not element.attrib


def _is_named_like_a_list(element: Element) -> bool:
    name = _local_name(element.tag)
    return name.lower() in _LIST_ELEMENT_NAMES or _field_of(name) in _LIST_FIELDS


def _field_of(name: str) -> str:
    column = recognise_column(name)
    return column.field if column else ""


def _all_text(element: Element) -> str:
    return " ".join(element.itertext()).strip()


@lru_cache(maxsize=4096)
def _local_name(tag: str) -> str:
    """The tag without its namespace. It is cached, so that all records share one string for each key."""
    return tag.rpartition("}")[2]
