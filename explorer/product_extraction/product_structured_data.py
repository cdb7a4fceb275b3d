"""Reads the product that a page declares for machines: in JSON-LD, then microdata and RDFa, then Open Graph."""

from dataclasses import replace

from shoptwin.explorer.product_extraction.extracted_product import ExtractedProduct
from shoptwin.explorer.product_extraction.jsonld import jsonld_items
from shoptwin.explorer.product_extraction.microdata import microdata_items
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage
from shoptwin.explorer.product_extraction.schema_org_product_reader import (
    StructuredDataProduct,
    find_main_product,
    product_from_unscoped_properties,
)
from shoptwin.explorer.product_extraction.schema_org_value_parsing import (
    parse_availability,
    parse_declared_price,
    schema_text,
)


def read_declared_products(page: ParsedHtmlPage) -> list[StructuredDataProduct]:
    """One entry for each syntax that describes the product, the most reliable first."""
    microdata, unscoped_properties = microdata_items(page)
    products = [
        find_main_product(jsonld_items(page), page),
        find_main_product(microdata, page),
        _read_open_graph_product(page),
    ]
    unscoped = product_from_unscoped_properties(unscoped_properties, page)
    if unscoped.facts.price:
        products.append(unscoped)
    return [product for product in products if product and product.facts]


def merge_product_facts(sources: list[ExtractedProduct]) -> ExtractedProduct:
    """Take each field from the first source that has it. A former price is kept only if it is above the price."""
    facts = ExtractedProduct()
    for source in reversed(sources):
        given = {name: value for name, value in vars(source).items() if value not in (None, ())}
        facts = replace(facts, **given)
    if facts.price and facts.compare_at and facts.compare_at > facts.price:
        return facts
    return replace(facts, compare_at=None)


def read_open_graph_basics(page: ParsedHtmlPage) -> ExtractedProduct:
    """The title, description and images in the meta tags, which any page may have, product or not."""
    images = map(page.absolute_url, page.meta.get("og:image", ()))
    return ExtractedProduct(
        title=schema_text(page.first_meta("og:title")),
        description=schema_text(page.first_meta("og:description", "description")),
        images=tuple(dict.fromkeys(filter(None, images))),
    )


def _read_open_graph_product(page: ParsedHtmlPage) -> StructuredDataProduct | None:
    currency = page.currency(_product_meta(page, "price:currency", "sale_price:currency"))
    regular_price = parse_declared_price(_product_meta(page, "price:amount", "price"), currency)
    sale_price = parse_declared_price(_product_meta(page, "sale_price:amount"), currency)
    price = sale_price or regular_price
    page_type = (page.first_meta("og:type") or "").lower()
    # "product.group" is the type of a listing.
    if not price and ("product" not in page_type or "group" in page_type):
        return None
    original_price = _product_meta(page, "original_price:amount", "price:standard_amount")
    facts = replace(
        read_open_graph_basics(page),
        price=price,
        compare_at=parse_declared_price(original_price, currency) or regular_price,
        currency=currency,
        available=parse_availability(_product_meta(page, "availability")),
        sku=schema_text(_product_meta(page, "sku")),
        brand=schema_text(_product_meta(page, "brand")),
    )
    product_id = schema_text(_product_meta(page, "retailer_item_id", "retailer_part_no"))
    return StructuredDataProduct(facts, product_id)


def _product_meta(page: ParsedHtmlPage, *names: str) -> str | None:
    """The first of these Open Graph product tags, under any of the prefixes that shops use."""
    for name in names:
        if content := page.first_meta(f"product:{name}", f"og:{name}", f"og:product:{name}"):
            return content
    return None
