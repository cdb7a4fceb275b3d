"""Reads the offers of a schema.org product, and chooses the one whose price the page shows."""

import re
from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import parse_qsl

from shoptwin.explorer.product_extraction.extracted_product import ExtractedVariant
from shoptwin.explorer.product_extraction.jsonld import JsonLdItem
from shoptwin.explorer.product_extraction.parsed_html import (
    ParsedHtmlPage,
    split_url,
)
from shoptwin.explorer.product_extraction.schema_org_value_parsing import (
    nested_items,
    parse_availability,
    parse_declared_price,
    schema_text,
)

_OPTION_PROPERTIES = ("color", "size", "material", "pattern")
_LIST_PRICE_TYPE = re.compile("strikethrough|listprice|msrp|srp|regular", re.I)
_RESTRICTED_CUSTOMER_TYPE = re.compile("business|reseller|institution|member", re.I)


@dataclass(frozen=True)
class SchemaOrgOffer:
    """A variant as one offer describes it, with the facts of the offer that a variant has no field for."""

    variant: ExtractedVariant
    compare_at: Decimal | None = None
    currency: str | None = None
    url: str | None = None


def read_offers(product: JsonLdItem, items_by_id: dict[str, JsonLdItem], page: ParsedHtmlPage) -> list[SchemaOrgOffer]:
    """The offers of each variant, or of the product itself. An item without offers is read as its own offer."""
    offers = []
    for owner in nested_items(product.get("hasvariant"), items_by_id) or [product]:
        outer_offers = nested_items(owner.get("offers") or product.get("offers"), items_by_id)
        for outer in _prefer_public(outer_offers) or [owner]:
            # An AggregateOffer may list the offers that it sums up.
            inner_offers = [offer for offer in nested_items(outer.get("offers"), items_by_id) if "price" in offer]
            for offer in _prefer_public(inner_offers) or [outer]:
                offers.append(_read_offer(offer, outer, owner, page, is_variant=owner is not product))
    return offers


def choose_offer(offers: list[SchemaOrgOffer], page: ParsedHtmlPage) -> SchemaOrgOffer:
    """The offer that the page's URL selects, else the first one that can be bought, else an empty one."""
    selected_values = {value for value in _query_values(page.url) if len(value) > 3}

    def rank(offer: SchemaOrgOffer) -> tuple[bool, bool, bool]:
        identifiers = {offer.variant.sku, *_query_values(offer.url or "")}
        has_price = offer.variant.price is not None
        is_selected = not selected_values.isdisjoint(identifiers)
        may_be_available = offer.variant.available is not False
        return has_price, is_selected, may_be_available

    return max(offers, key=rank, default=SchemaOrgOffer(ExtractedVariant()))


def _query_values(url: str) -> list[str]:
    return [value for _, value in parse_qsl(split_url(url).query)]


def _prefer_public(offers: list[JsonLdItem]) -> list[JsonLdItem]:
    """The offers without those for members or for the trade, unless there are no others."""
    return [offer for offer in offers if not _is_restricted(offer)] or offers


def _is_restricted(offer: JsonLdItem) -> bool:
    customer_type = schema_text(offer.get("eligiblecustomertype")) or ""
    if "validformembertier" in offer or _RESTRICTED_CUSTOMER_TYPE.search(customer_type):
        return True
    specifications = nested_items(offer.get("pricespecification"), {})
    return "price" not in offer and bool(specifications) and all(map(_is_restricted, specifications))


def _read_offer(
    offer: JsonLdItem, outer: JsonLdItem, owner: JsonLdItem, page: ParsedHtmlPage, *, is_variant: bool
) -> SchemaOrgOffer:
    """Read an offer. What it lacks is taken from the offer around it (`outer`) or from its product or variant."""
    list_prices = []
    selling_prices = []
    for specification in _prefer_public(nested_items(offer.get("pricespecification"), {})):
        if _LIST_PRICE_TYPE.search(schema_text(specification.get("pricetype")) or ""):
            list_prices.append(specification)
        else:
            selling_prices.append(specification)
    price_sources = [offer, *selling_prices, outer, owner]
    currency_marks = [schema_text(source.get("pricecurrency")) for source in price_sources]
    currency = page.currency(schema_text(currency_marks))
    compare_at = None
    if list_prices:
        compare_at = parse_declared_price(list_prices[0].get("price"), currency)

    offered_item = owner
    if described := nested_items(offer.get("itemoffered"), {}):
        offered_item = owner | described[0]
    name = schema_text(offer.get("name"))
    if not name and is_variant:
        name = schema_text(owner.get("name"))
    variant = ExtractedVariant(
        sku=schema_text(offer.get("sku")) or schema_text(offered_item.get("sku")),
        price=_first_price(price_sources, currency),
        available=parse_availability(offer.get("availability") or outer.get("availability")),
        options=_read_options(offered_item, name),
    )
    url = schema_text(offer.get("url") or owner.get("url"))
    return SchemaOrgOffer(variant, compare_at, currency, url)


def _first_price(sources: list[JsonLdItem], currency: str | None) -> Decimal | None:
    for source in sources:
        for key in ("price", "lowprice"):
            if price := parse_declared_price(source.get(key), currency):
                return price
    return None


def _read_options(item: JsonLdItem, variant_name: str | None) -> tuple[tuple[str, str], ...]:
    options = []
    for key in _OPTION_PROPERTIES:
        if value := schema_text(item.get(key)):
            options.append((key, value))
    if not options and variant_name:
        options.append(("name", variant_name))
    return tuple(options)
