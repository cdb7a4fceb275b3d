"""Finds, among a page's schema.org items, the one product that the page is about, and reads its facts."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from shoptwin.explorer.product_extraction.extracted_product import ExtractedProduct
from shoptwin.explorer.product_extraction.jsonld import JsonLdItem, as_list
from shoptwin.explorer.product_extraction.microdata import local_name
from shoptwin.explorer.product_extraction.parsed_html import (
    ParsedHtmlPage,
    bigram_overlap,
    collapse_whitespace,
)
from shoptwin.explorer.product_extraction.schema_org_offers import SchemaOrgOffer, choose_offer, read_offers
from shoptwin.explorer.product_extraction.schema_org_value_parsing import first_value, nested_items, schema_text

_PRODUCT_TYPES = {"product", "productgroup", "individualproduct", "productmodel", "someproducts", "vehicle", "car"}
# Types that may have offers and are still not products.
_OFFER_OR_SELLER_TYPE = re.compile("offer|organi|store|business|website")
_PROPERTIES_WITH_OTHER_PRODUCTS = {
    "isrelatedto",
    "issimilarto",
    "isaccessoryorsparepartfor",
    "itemlistelement",
    "hasvariant",
}
_UNSCOPED_PROPERTIES = ("sku", "price", "pricecurrency", "availability")
_MAX_DEPTH = 12
_MAX_PRODUCTS = 300
_MAX_IMAGES_PER_ITEM = 100
_MIN_MATCH_SCORE = 0.6
"""A page that declares several products, of which none matches it this well, is a listing."""


@dataclass(frozen=True)
class StructuredDataProduct:
    """The main product, as one syntax of structured data describes it."""

    facts: ExtractedProduct
    product_id: str | None = None
    """An identifier other than the SKU."""


def find_main_product(items: list[JsonLdItem], page: ParsedHtmlPage) -> StructuredDataProduct | None:
    """The product that best matches the page. None for a page that declares none, or only those that it lists."""
    top_level = [_normalize(item, depth=0) for item in items]
    all_items = _move_variants_into_groups(list(_walk(top_level)))
    products = [item for item in all_items if _is_product(item)][:_MAX_PRODUCTS]
    best = _best_match(products, page)
    if best is None:
        return None
    # Shops repeat the product: once per variant, or once more for a review widget.
    name = schema_text(best.get("name"))
    repeats = [item for item in products if item is not best and schema_text(item.get("name")) == name]
    copies = [best, *repeats]

    # An item of one or two keys is a reference, not a definition.
    items_by_id = {item["@id"]: item for item in all_items if isinstance(item.get("@id"), str) and len(item) > 2}
    offers = _offers_of_copies(copies, items_by_id, page)
    if not offers:
        detached = [item for item in top_level if _types(item) & {"offer", "aggregateoffer"}]
        offers = read_offers({"offers": detached[:1]}, items_by_id, page)
    merged: JsonLdItem = {}
    for item in reversed(copies):
        merged.update(item)
    return _read_product(merged, offers, items_by_id, page)


def product_from_unscoped_properties(properties: JsonLdItem, page: ParsedHtmlPage) -> StructuredDataProduct:
    """A product from microdata outside any item. That can be about several products, so only unanimous values count."""
    item = {}
    for name, values in properties.items():
        if name in _UNSCOPED_PROPERTIES and all(value == values[0] for value in values):
            item[name] = values
    return _read_product(item, read_offers(item, {}, page), {}, page)


def _normalize(value: Any, depth: int) -> Any:
    """A copy whose keys are in lower case and have no namespace, without empty strings or very deep values."""
    if depth > _MAX_DEPTH:
        return None
    if isinstance(value, dict):
        return {local_name(key): _normalize(child, depth + 1) for key, child in value.items() if child != ""}
    if isinstance(value, list):
        return [_normalize(child, depth + 1) for child in value]
    return value


def _walk(items: list[JsonLdItem]) -> Iterator[JsonLdItem]:
    """The items and those nested in them, breadth first, except for related products and variants."""
    queue = deque(items)
    while queue:
        item = queue.popleft()
        yield item
        for key, value in item.items():
            if key in _PROPERTIES_WITH_OTHER_PRODUCTS or not isinstance(value, list | dict):
                continue
            children = [child for child in as_list(value) if isinstance(child, dict)]
            if key == "offers":
                children = [{**child, "@nested": True} for child in children]
            elif key == "itemoffered" and not item.get("@nested"):
                # An offer that holds its product is turned into a product that holds its offer.
                offer = dict(item)
                del offer[key]
                children = [{"offers": offer, **child} for child in children]
            queue += children


def _move_variants_into_groups(items: list[JsonLdItem]) -> list[JsonLdItem]:
    """Move variants that point to their group into its `hasvariant`, if it has none. Returns the remaining items."""
    positions_by_group_id: dict[str, set[int]] = defaultdict(set)
    for position, item in enumerate(items):
        for group_id in _parent_group_ids(item):
            positions_by_group_id[group_id].add(position)
    # Each variant may repeat its group in full. The copies share one list.
    variants_by_ids: dict[frozenset[str], list[JsonLdItem]] = {}
    moved: set[int] = set()
    for group in items:
        if "productgroup" not in _types(group) or "hasvariant" in group:
            continue
        ids = frozenset(filter(None, [schema_text(group.get("@id")), schema_text(group.get("productgroupid"))]))
        if ids not in variants_by_ids:
            positions: set[int] = set()
            for group_id in ids:
                positions |= positions_by_group_id[group_id]
            variants_by_ids[ids] = [items[position] for position in sorted(positions) if items[position] is not group]
            moved.update(map(id, variants_by_ids[ids]))
        if variants_by_ids[ids]:
            group["hasvariant"] = variants_by_ids[ids]
    return [item for item in items if id(item) not in moved]


def _parent_group_ids(item: JsonLdItem) -> set[str]:
    """The ids of the groups that the item says it is a variant of."""
    ids = [schema_text(item.get("inproductgroupwithid"))]
    for parent in as_list(item.get("isvariantof")):
        if isinstance(parent, dict):
            parent = parent.get("@id")
        ids.append(schema_text(parent))
    return set(filter(None, ids))


def _types(item: JsonLdItem) -> set[str]:
    return {local_name(kind) for kind in as_list(item.get("@type")) if isinstance(kind, str)}


def _is_product(item: JsonLdItem) -> bool:
    types = _types(item)
    if types & _PRODUCT_TYPES:
        return True
    # Books, tickets and courses are products when they are on offer.
    return "offers" in item and not any(map(_OFFER_OR_SELLER_TYPE.search, types))


def _best_match(products: list[JsonLdItem], page: ParsedHtmlPage) -> JsonLdItem | None:
    if not products:
        return None
    titles = page.head_titles()
    if heading := page.tree.css_first("h1"):
        titles.append(collapse_whitespace(heading.text(separator=" ")))
    scores = [_match_score(product, titles, page) for product in products]
    best_score = max(scores)
    names = {schema_text(product.get("name")) for product in products}
    if len(names) > 1 and titles and best_score < _MIN_MATCH_SCORE:
        return None
    return products[scores.index(best_score)]


def _match_score(product: JsonLdItem, titles: list[str], page: ParsedHtmlPage) -> float:
    """How likely it is that the page is about this product: about 1 if its name is one of the page's titles."""
    name = schema_text(product.get("name")) or ""
    score = 0.0
    for title in titles:
        score = max(score, 0.7 * bigram_overlap(name, title) + 0.3 * bigram_overlap(title, name))
    url = schema_text(product.get("url"))
    if url and page.url:
        score += 0.3 if page.stays_on_page(url) else -0.3
    if "offers" in product:
        score += 0.05
    if "hasvariant" in product:
        score += 0.3
    if "@heading" in product:
        score += 0.6
    return score


def _offers_of_copies(
    copies: list[JsonLdItem], items_by_id: dict[str, JsonLdItem], page: ParsedHtmlPage
) -> list[SchemaOrgOffer]:
    """The offers of every copy of a product. Copies that share one list of variants are read once."""
    offers = []
    seen: set[int] = set()
    for item in copies:
        identity = id(item.get("hasvariant") or item)
        if identity not in seen:
            seen.add(identity)
            offers += read_offers(item, items_by_id, page)
    return offers


def _read_product(
    product: JsonLdItem, offers: list[SchemaOrgOffer], items_by_id: dict[str, JsonLdItem], page: ParsedHtmlPage
) -> StructuredDataProduct:
    chosen = choose_offer(offers, page)
    variants = tuple(dict.fromkeys(offer.variant for offer in offers if offer.variant.price))
    # Offers that differ only in price or stock are for one and the same variant.
    if len({(variant.sku, variant.options) for variant in variants}) <= 1:
        variants = ()
    brand = product.get("brand") or product.get("manufacturer")
    facts = ExtractedProduct(
        title=schema_text(product.get("name")),
        price=chosen.variant.price,
        currency=chosen.currency,
        available=chosen.variant.available,
        sku=schema_text(product.get("sku")) or chosen.variant.sku,
        brand=schema_text(nested_items(brand, items_by_id) or brand),
        description=schema_text(product.get("description")),
        images=tuple(dict.fromkeys(_image_urls(product, items_by_id, page))),
        variants=variants,
    )
    if chosen.compare_at and facts.price and chosen.compare_at > facts.price:
        facts = replace(facts, compare_at=chosen.compare_at)
    product_id = schema_text(product.get("productid") or product.get("productgroupid"))
    return StructuredDataProduct(facts, product_id)


def _image_urls(product: JsonLdItem, items_by_id: dict[str, JsonLdItem], page: ParsedHtmlPage) -> Iterator[str]:
    for owner in [product, *nested_items(product.get("hasvariant"), items_by_id)]:
        for image in as_list(owner.get("image"))[:_MAX_IMAGES_PER_ITEM]:
            if isinstance(image, dict):
                [image_object] = nested_items(image, items_by_id)
                image = image_object.get("contenturl") or image_object.get("url")
            link = first_value(image)
            if not isinstance(link, str):
                continue
            if url := page.absolute_url(link.replace("&amp;", "&")):
                yield url
