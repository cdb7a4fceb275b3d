"""Reads a page's microdata and RDFa Lite into the shape of JSON-LD, so that one parser serves all three."""

import re

from selectolax.lexbor import LexborNode

from shoptwin.explorer.product_extraction.jsonld import JsonLdItem
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage, collapse_whitespace

_MAX_NODES = 5_000
_MAX_VALUES_PER_PROPERTY = 50
_MAX_TEXT_CHARS = 20_000
_ANNOTATED_NODES = "[itemscope], [itemtype], [itemprop], [typeof], body [property]"
_VALUE_ATTRIBUTE_BY_TAG = {"link": "href", "img": "src", "source": "src", "data": "value", "input": "value"}
_LINK_PROPERTIES = ("url", "image", "availability")
_WANTED_PROPERTY = re.compile(
    "name|sku|productid|mpn|brand|manufacturer|description|image|contenturl|url|availability|color|size"
    "|material|pattern|value|(?:low|high)?price(?:currency|type)?|currency"
)


def microdata_items(page: ParsedHtmlPage) -> tuple[list[JsonLdItem], JsonLdItem]:
    """The top-level items, and the properties that stand outside any item.

    The item that contains the page's h1 gets the extra key "@heading".
    """
    reader = _MicrodataReader()
    seen_ids: set[int] = set()
    for node in page.tree.css(_ANNOTATED_NODES)[:_MAX_NODES]:
        # A node is listed once for each selector that it matches.
        if node.mem_id not in seen_ids:
            seen_ids.add(node.mem_id)
            reader.read(node)
    if heading := page.tree.css_first("h1"):
        reader.enclosing_item(heading)["@heading"] = True
    return reader.items, reader.unscoped


def local_name(term: str) -> str:
    """A vocabulary term in lower case and without its namespace: "https://schema.org/InStock" gives "instock"."""
    return re.split(r"[/:#]", term.strip().rstrip("/"))[-1].lower()


class _MicrodataReader:
    """Builds items from annotated nodes, which must be given in document order."""

    def __init__(self) -> None:
        self.items: list[JsonLdItem] = []
        self.unscoped: JsonLdItem = {}
        self._item_by_node_id: dict[int, JsonLdItem] = {}

    def read(self, node: LexborNode) -> None:
        """Add the node to the item around it, as a nested item or as a property's value."""
        attributes = node.attributes
        properties = attributes.get("itemprop") or attributes.get("property") or ""
        names = [local_name(name) for name in properties.split() if not name.startswith("og:")]
        owner = self.enclosing_item(node)
        item_type = attributes.get("itemtype") or attributes.get("typeof") or ""
        if item_type or "itemscope" in attributes:
            self._start_item(node, item_type, names, owner)
            return
        for name in filter(_WANTED_PROPERTY.fullmatch, names):
            if len(owner.get(name, ())) >= _MAX_VALUES_PER_PROPERTY:
                continue
            if value := _property_value(node, name):
                owner.setdefault(name, []).append(value)

    def enclosing_item(self, node: LexborNode) -> JsonLdItem:
        """The item that the node is in, or `unscoped`. The answer is cached for every ancestor on the way."""
        ancestor_ids = []
        parent = node.parent
        while parent is not None and parent.mem_id not in self._item_by_node_id:
            ancestor_ids.append(parent.mem_id)
            parent = parent.parent
        item = self.unscoped if parent is None else self._item_by_node_id[parent.mem_id]
        self._item_by_node_id.update(dict.fromkeys(ancestor_ids, item))
        return item

    def _start_item(self, node: LexborNode, item_type: str, names: list[str], owner: JsonLdItem) -> None:
        item: JsonLdItem = {"@type": item_type.split()}
        self._item_by_node_id[node.mem_id] = item
        if "brand" in names:
            item["@value"] = _property_value(node, "brand")
        # Themes often leave out itemprop="offers".
        if not names and owner is not self.unscoped and item_type.endswith("Offer"):
            names = ["offers"]
        for name in names:
            owner.setdefault(name, []).append(item)
        if not names or owner is self.unscoped:
            self.items.append(item)


def _property_value(node: LexborNode, name: str) -> str:
    attributes = node.attributes
    default_attribute = "href" if name in _LINK_PROPERTIES else ""
    value_attribute = _VALUE_ATTRIBUTE_BY_TAG.get(node.tag or "", default_attribute)
    if value := attributes.get("content") or attributes.get(value_attribute):
        return value
    return collapse_whitespace(node.text(separator=" ")[:_MAX_TEXT_CHARS])
