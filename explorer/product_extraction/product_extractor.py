"""Extracts a page's product by combining its structured data, its visible text and its scripts."""

from dataclasses import replace

from shoptwin.driver.price_notation import PriceNotation
from shoptwin.driver.price_parsing import mark_could_mean_currency
from shoptwin.explorer.product_extraction.extracted_product import ExtractedProduct
from shoptwin.explorer.product_extraction.inline_script_product_data import read_script_data
from shoptwin.explorer.product_extraction.main_product_locator import MainProductRegion
from shoptwin.explorer.product_extraction.page_text import build_text_layout
from shoptwin.explorer.product_extraction.parsed_html import ParsedHtmlPage, parse_page, split_url
from shoptwin.explorer.product_extraction.product_price_extraction import ExtractedPrice, choose_price
from shoptwin.explorer.product_extraction.product_structured_data import (
    merge_product_facts,
    read_declared_products,
    read_open_graph_basics,
)
from shoptwin.explorer.product_extraction.sku import ExtractedSku, choose_sku
from shoptwin.explorer.product_extraction.visible_product_detail_reader import (
    read_displayed_availability,
    read_displayed_brand,
    read_displayed_title,
)


def extract_declared_product(html: str, url: str | None = None) -> ExtractedProduct:
    """Only what the page declares in JSON-LD, microdata, RDFa or Open Graph."""
    sources = read_declared_products(parse_page(html, url))
    return merge_product_facts([source.facts for source in sources])


def extract_product(html: str, url: str | None = None) -> ExtractedProduct:
    """The product that the page is about. A listing, an article or an error page gives empty facts."""
    page = parse_page(html, url)
    sources = read_declared_products(page)
    declared = merge_product_facts([source.facts for source in sources])
    region = MainProductRegion(page, build_text_layout(page), declared.title)
    script_data = read_script_data(page, region.product_name)

    declared_prices = [source.facts.price for source in sources if source.facts.price]
    variant_prices = {variant.price for variant in declared.variants if variant.price}
    hostname = split_url(page.url).hostname
    notation = PriceNotation(page.locale, hostname, declared.currency, {*declared_prices, *variant_prices})
    price = choose_price(region, declared_prices, variant_prices, script_data, notation)
    sku = choose_sku(page, region, sources, script_data)
    if not _is_product_page(declared, region, price, sku):
        return ExtractedProduct()

    displayed = _displayed_facts(region, declared)
    overrides = _price_facts(price, declared, page)
    # An Open Graph title usually carries the shop's name too, which the heading does not.
    has_open_graph_title = declared.title == page.first_meta("og:title")
    if displayed.title and has_open_graph_title and displayed.title in (declared.title or ""):
        overrides = replace(overrides, title=displayed.title)
    last_resort = ExtractedProduct(title=page.title or None)
    facts = merge_product_facts([overrides, declared, displayed, read_open_graph_basics(page), last_resort])
    return replace(facts, sku=sku.text if sku else None)


def _is_product_page(
    declared: ExtractedProduct, region: MainProductRegion, price: ExtractedPrice | None, sku: ExtractedSku | None
) -> bool:
    """Whether the page has one strong sign of a product, or two weak ones."""
    if declared.price or declared.sku or (price and price.is_convincing):
        return True
    # Themes put og:type "product" on every page, so a bare title is only one sign among others.
    weak_signs = [declared, price, region.buy_button, sku and sku.is_convincing]
    return sum(map(bool, weak_signs)) >= 2


def _displayed_facts(region: MainProductRegion, declared: ExtractedProduct) -> ExtractedProduct:
    """The title that the page shows, and its availability and brand unless they are declared."""
    facts = ExtractedProduct(title=read_displayed_title(region))
    if declared.available is None:
        facts = replace(facts, available=read_displayed_availability(region))
    if not declared.brand:
        facts = replace(facts, brand=read_displayed_brand(region))
    return facts


def _price_facts(chosen: ExtractedPrice | None, declared: ExtractedProduct, page: ParsedHtmlPage) -> ExtractedProduct:
    if chosen is None:
        return ExtractedProduct()
    currency = page.currency(chosen.currency_mark)
    # A declared currency settles "$" and "kr", but not a price that the page shows in another currency.
    if declared.currency and (
        chosen.price == declared.price or mark_could_mean_currency(chosen.currency_mark or "", declared.currency)
    ):
        currency = declared.currency
    return ExtractedProduct(price=chosen.price, compare_at=chosen.compare_at, currency=currency)
