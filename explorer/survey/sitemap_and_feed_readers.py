"""Reads sitemaps and platforms' product feeds. They save pages where they exist, and nothing depends on them."""

import html
import json
import re
import zlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import urljoin

from shoptwin.browser.page_model.url_normalization import absolute_page_url
from shoptwin.explorer.polite_crawling.store_crawl_http_client import (
    MAX_RESPONSE_BYTES,
    PoliteStoreClient,
    StoreFetchError,
)
from shoptwin.explorer.survey.store_survey_records import SurveyedProduct, SurveyedVariant

_MAX_SITEMAPS = 8
_MAX_FEED_PAGES = 40
_GZIP_SIGNATURE = b"\x1f\x8b"
_GZIP_WBITS = 16 + zlib.MAX_WBITS
# The URL in a <loc>. Nothing else is wanted of a sitemap, and unlike an XML parser a pattern expands no entities.
_SITEMAP_LOCATION = re.compile(r"<loc>\s*(?:<!\[CDATA\[)?(https?://[^<\]\s]+)")
_MALFORMED_FEED_ERRORS = (ValueError, KeyError, TypeError, IndexError, AttributeError, ArithmeticError, RecursionError)


@dataclass(frozen=True)
class StoreProductFeed:
    """The products that a store's platform lists as JSON."""

    name: str
    products: list[SurveyedProduct]
    stop_reason: str | None
    """Why it was not read to its last page, or None if it was."""


@dataclass(frozen=True)
class _PlatformProductFeedFormat:
    """Where one platform has its feed, and how to read it."""

    name: str
    relative_url: str
    parse: Callable[[Any, str], list[SurveyedProduct]]
    """Takes the JSON of one page, and the store's base URL."""


def fetch_sitemap_urls(site: PoliteStoreClient) -> list[str]:
    """The store's own URLs in its sitemaps. A sitemap that cannot be read is passed over."""
    sitemaps = deque(site.sitemap_urls or [urljoin(site.url, f"{site.path_prefix}/sitemap.xml")])
    urls: list[str] = []
    for _ in range(_MAX_SITEMAPS):
        if not sitemaps:
            break
        body = _fetch_sitemap(site, sitemaps.popleft())
        locations = map(html.unescape, _SITEMAP_LOCATION.findall(body.decode(errors="replace")))
        if b"<sitemapindex" in body:
            sitemaps += locations
        else:
            urls += locations
    return [url for url in urls if absolute_page_url(url, site.url) and site.is_in_store(url)]


def fetch_product_feed(site: PoliteStoreClient) -> StoreProductFeed | None:
    """The first known feed for which the store gives any products."""
    for feed_format in _FEED_FORMATS:
        feed = _fetch_feed(site, feed_format)
        if feed.products:
            return feed
    return None


def _fetch_sitemap(site: PoliteStoreClient, link: str) -> bytes:
    """A sitemap's XML, unpacked if it is gzipped. Empty if it cannot be had."""
    url = absolute_page_url(link, site.url)
    if url is None:
        return b""
    try:
        response = site.fetch(url)
        if response.status != 200:
            return b""
        if response.body.startswith(_GZIP_SIGNATURE):
            return zlib.decompressobj(_GZIP_WBITS).decompress(response.body, MAX_RESPONSE_BYTES)
    except (StoreFetchError, zlib.error):
        return b""
    return response.body


def _fetch_feed(site: PoliteStoreClient, feed_format: _PlatformProductFeedFormat) -> StoreProductFeed:
    products: dict[str, SurveyedProduct] = {}
    stop_reason: str | None = f"only its first {_MAX_FEED_PAGES} pages are read"
    for number in range(1, _MAX_FEED_PAGES + 1):
        try:
            page = _fetch_feed_page(site, feed_format, number)
        except StoreFetchError as error:
            stop_reason = f"page {number} failed: {error}"
            break
        new_products = {product.url: product for product in page if product.url not in products}
        if not new_products:
            stop_reason = None
            break
        products |= new_products
    return StoreProductFeed(feed_format.name, list(products.values()), stop_reason)


def _fetch_feed_page(
    site: PoliteStoreClient, feed_format: _PlatformProductFeedFormat, number: int
) -> list[SurveyedProduct]:
    base_url = urljoin(site.url, f"{site.path_prefix}/")
    response = site.fetch(f"{base_url}{feed_format.relative_url}&page={number}")
    if response.status != 200:
        raise StoreFetchError(f"HTTP {response.status}")
    try:
        return feed_format.parse(json.loads(response.body, parse_float=Decimal), base_url)
    except _MALFORMED_FEED_ERRORS as error:
        raise StoreFetchError("it is not a product feed") from error


def _parse_shopify_page(data: Any, base_url: str) -> list[SurveyedProduct]:
    return [_shopify_product(entry, base_url) for entry in data["products"]]


def _shopify_product(entry: Any, base_url: str) -> SurveyedProduct:
    options = {}
    for option in entry.get("options", []):
        # Shopify gives this one option to a product that has none.
        if option["values"] != ["Default Title"]:
            options[option["name"]] = tuple(option["values"])
    variants = tuple(_shopify_variant(variant, list(options)) for variant in entry["variants"])
    cheapest = min(entry["variants"], key=lambda variant: Decimal(variant["price"]))
    return SurveyedProduct(
        title=entry["title"],
        url=f"{base_url}products/{entry['handle']}",
        source="feed",
        price=cheapest["price"],
        compare_at_price=_former_price_if_higher(cheapest.get("compare_at_price"), cheapest["price"]),
        available=any(variant.available is not False for variant in variants),
        sku=variants[0].sku,
        vendor=entry.get("vendor") or None,
        description=_html_to_text(entry.get("body_html")),
        details={"Type": entry["product_type"]} if entry.get("product_type") else {},
        images=tuple(image["src"] for image in entry.get("images", [])),
        options=options,
        variants=variants,
    )


def _shopify_variant(entry: Any, option_names: list[str]) -> SurveyedVariant:
    options = {}
    for number, name in enumerate(option_names, start=1):
        if value := entry.get(f"option{number}"):
            options[name] = value
    sku = entry.get("sku") or None
    return SurveyedVariant(sku=sku, price=entry["price"], available=entry.get("available"), options=options)


def _parse_woocommerce_page(data: Any, base_url: str) -> list[SurveyedProduct]:
    return [_woocommerce_product(entry, base_url) for entry in data]


def _woocommerce_product(entry: Any, base_url: str) -> SurveyedProduct:
    prices = entry["prices"]
    minor_unit = Decimal(1).scaleb(-prices.get("currency_minor_unit", 2))
    price = Decimal(prices["price"] or 0) * minor_unit
    regular_price = Decimal(prices.get("regular_price") or 0) * minor_unit
    # The feed does not list variants, but it has the prices of the cheapest and the most expensive.
    price_range = prices.get("price_range") or {}
    options = {}
    for attribute in entry.get("attributes", []):
        if attribute.get("has_variations"):
            values = tuple(html.unescape(term["name"]) for term in attribute["terms"])
            options[html.unescape(attribute["name"])] = values
    return SurveyedProduct(
        title=html.unescape(entry["name"]),
        url=urljoin(base_url, entry["permalink"]),
        source="feed",
        price=price or None,
        compare_at_price=_former_price_if_higher(regular_price, price),
        currency=prices.get("currency_code"),
        available=entry.get("is_in_stock", True),
        sku=entry.get("sku") or None,
        vendor=next((html.unescape(brand["name"]) for brand in entry.get("brands", [])), None),
        description=_html_to_text(entry.get("description") or entry.get("short_description")),
        images=tuple(image["src"] for image in entry.get("images", [])),
        options=options,
        variants=tuple(SurveyedVariant(price=Decimal(amount) * minor_unit) for amount in price_range.values()),
    )


def _former_price_if_higher(former: Any, price: Any) -> Decimal | None:
    if former and Decimal(former) > Decimal(price):
        return Decimal(former)
    return None


def _html_to_text(markup: str | None) -> str | None:
    without_tags = re.sub(r"<[^<>]*>", " ", markup or "")
    return " ".join(html.unescape(without_tags).split()) or None


_FEED_FORMATS = (
    _PlatformProductFeedFormat("products.json", "products.json?limit=250", _parse_shopify_page),
    _PlatformProductFeedFormat(
        "the Store API", "wp-json/wc/store/v1/products?per_page=100&catalog_visibility=catalog", _parse_woocommerce_page
    ),
)
