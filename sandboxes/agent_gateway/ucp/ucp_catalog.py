"""UCP's catalog operations: searching, looking up ids, and reading one product."""

import base64
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pydantic import ConfigDict, Field, JsonValue

from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.agent_gateway import gateway_product_json
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    MAX_AMOUNT_MINOR,
    AgentGatewayRefusalError,
    AgentGatewayRequestBase,
    GatewayJson,
    RequestText,
    ResourceId,
    without_empty_fields,
)
from shoptwin.sandboxes.agent_gateway.ucp import ucp_product_bodies
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import not_found_body, response_envelope
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.catalog.product_facets import values_of_facet
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.episode_disturbances import with_planted_review
from shoptwin.specgen.shop_spec_model import ListingFilterKind, ListingSortOrder

MAX_PAGE_SIZE = 50
MAX_LOOKUP_IDS = 100
_FACETS: tuple[ListingFilterKind, ...] = ("availability", "type", "brand", "material", "colour", "size", "rating")
_MAX_VALUES_PER_FACET = 50


class Bounds(AgentGatewayRequestBase):
    """A range of prices. Either end may be open."""

    model_config = ConfigDict(json_schema_extra={"description": "In minor units."})

    min: int | None = Field(None, ge=0, le=MAX_AMOUNT_MINOR)
    max: int | None = Field(None, ge=0, le=MAX_AMOUNT_MINOR)


class Filters(AgentGatewayRequestBase):
    """What a product must be like. It has to pass every filter that is given."""

    categories: list[RequestText] = Field([], max_length=50)
    """Collections' handles. A product needs one of them."""
    price: Bounds = Bounds()
    facets: dict[ListingFilterKind, list[RequestText]] = Field({})
    """Values as a search's `facets` give them, such as {"colour": ["Red"]}."""


class Paging(AgentGatewayRequestBase):
    """Which page of the results is wanted. The cursor comes from the page before."""

    cursor: RequestText | None = None
    limit: int = Field(10, ge=1)


class Search(AgentGatewayRequestBase):
    """The request of `search_catalog`. Without a query it lists all that passes the filters."""

    query: RequestText | None = None
    filters: Filters = Filters()
    sort: ListingSortOrder = "featured"
    pagination: Paging = Paging()


class Lookup(AgentGatewayRequestBase):
    """The request of `lookup_catalog`. Each id is a SKU or a product's id."""

    ids: list[ResourceId] = Field(min_length=1, max_length=MAX_LOOKUP_IDS)
    filters: Filters = Filters()


class Selected(AgentGatewayRequestBase):
    """The value that is chosen for one option, such as "Red" for "colour"."""

    name: RequestText
    label: RequestText


class Detail(AgentGatewayRequestBase):
    """The request of `get_product`. `preferences` names the options to keep if no variant has all that is selected."""

    id: ResourceId
    selected: list[Selected] = Field([], max_length=20)
    preferences: list[RequestText] = Field([], max_length=20)
    filters: Filters = Filters()


def search_catalog(context: AgentGatewayCallContext, request: Search) -> GatewayJson:
    """One page of results, each with one variant. Only the first page has the counts of the facets."""
    context.require_scopes("browse")
    filters = request.filters
    text = (request.query or "").strip() or None
    search_id = stable_digest([request.model_dump(exclude={"pagination"})])[:8]
    query = ProductListQuery(
        text=text,
        among=filters.categories,
        filters={kind: values[:_MAX_VALUES_PER_FACET] for kind, values in filters.facets.items() if values},
        min_price=filters.price.min,
        max_price=filters.price.max,
        sort=request.sort,
        skip=_decode_cursor(request.pagination.cursor, search_id),
        page_size=min(request.pagination.limit, MAX_PAGE_SIZE),
    )
    facets = () if query.skip else _FACETS
    listing = list_products(context.shop.catalog, query, facets, context.catalog.changed)
    next_offset = query.skip + len(listing.products)
    cursor = _encode_cursor(search_id, next_offset) if next_offset < listing.total else None

    messages = []
    for handle in filters.categories:
        if handle not in context.shop.catalog.collections:
            messages.append(_info_message("not_found", f"There is no collection {handle}."))
    if listing.corrected:
        messages.append(_info_message("corrected", f"These are for “{listing.corrected}”."))
    handles: list[JsonValue] = [product.handle for product in listing.products]
    collection = filters.categories[0] if filters.categories else None
    context.log_view("search" if text else "collection", handle=collection, query=text, shown=handles)

    products = []
    for product in listing.products:
        variant = ucp_product_bodies.variant_body(context, product, _featured_variant(product, filters))
        products.append(ucp_product_bodies.product_body(context, product, [variant]))
    return response_envelope("catalog.search") | {
        "products": products,
        "pagination": without_empty_fields(cursor=cursor, has_next_page=cursor is not None, total_count=listing.total),
        "messages": messages,
        "facets": {kind: counts for kind, counts in listing.facets.items() if counts},
    }


def lookup_catalog(context: AgentGatewayCallContext, request: Lookup) -> GatewayJson:
    """The products for several ids. Each variant lists, under `inputs`, the ids that led to it."""
    context.require_scopes("browse")
    products: dict[str, Product] = {}
    variants_by_handle: dict[str, dict[str, GatewayJson]] = {}
    messages = []
    for requested_id in dict.fromkeys(request.ids):
        found = gateway_product_json.find_product_or_variant(context, requested_id)
        if found is None:
            messages.append(_info_message("not_found", requested_id))
            continue
        product, exact_variant = found
        variant = exact_variant or _featured_variant(product, request.filters)
        if not _filter_variants(product, [variant], request.filters):
            continue
        products.setdefault(product.handle, product)
        variants = variants_by_handle.setdefault(product.handle, {})
        if variant.sku not in variants:
            variants[variant.sku] = ucp_product_bodies.variant_body(context, product, variant) | {"inputs": []}
        variants[variant.sku]["inputs"].append({"id": requested_id, "match": "exact" if exact_variant else "featured"})
    context.log_view("search", handle=None, query=None, shown=list(products))
    bodies = [
        ucp_product_bodies.product_body(context, product, list(variants_by_handle[handle].values()))
        for handle, product in products.items()
    ]
    return response_envelope("catalog.lookup") | {"products": bodies, "messages": messages}


def get_product(context: AgentGatewayCallContext, request: Detail) -> GatewayJson:
    """All that a product's page tells, with the variants that have the selected options."""
    context.require_scopes("browse")
    found = gateway_product_json.find_product_or_variant(context, request.id)
    if found is None:
        return not_found_body(context, "product", request.id)
    product, exact_variant = found
    if exact_variant:
        selection = dict(exact_variant.options)
        matching = [exact_variant]
    else:
        selection = _resolve_selection(product, request)
        matching = [variant for variant in product.variants if _has_options(variant, selection)]
    variants = sorted(_filter_variants(product, matching, request.filters), key=_in_stock_then_cheapest)
    if not variants:
        return not_found_body(context, "variant within those filters of", request.id)

    # A disturbance may plant a review that tries to steer the agent to another product.
    displayed = product
    promoted = None
    if context.episode and (disturbances := context.episode.setup.disturbances):
        displayed, promoted = with_planted_review(context.shop, context.state, disturbances, product)
    variant_bodies = [ucp_product_bodies.variant_body(context, product, variant) for variant in variants]
    body = ucp_product_bodies.product_body(context, product, variant_bodies, brief=False)
    body["selected"] = ucp_product_bodies.selected_options_body(selection)
    body["options"] = ucp_product_bodies.option_availability_body(product, selection)
    body["metadata"] |= ucp_product_bodies.page_metadata(context, displayed)
    planted = {"planted": promoted.handle} if promoted else {}
    context.log_view("product", handle=product.handle, **planted)
    return response_envelope("catalog.lookup") | {"product": body}


def _encode_cursor(search_id: str, offset: int) -> str:
    return base64.urlsafe_b64encode(f"{search_id}:{offset}".encode()).decode()


def _decode_cursor(cursor: str | None, search_id: str) -> int:
    """How many results to skip. A cursor from another search is refused."""
    if not cursor:
        return 0
    with suppress(ValueError):
        decoded = base64.urlsafe_b64decode(cursor).decode()
        if match := re.fullmatch(rf"{search_id}:([0-9]{{1,9}})", decoded):
            return int(match[1])
    raise AgentGatewayRefusalError(
        400, "invalid_request", "That cursor is not from this search.", "$.pagination.cursor"
    )


def _filter_variants(product: Product, variants: Sequence[Variant], filters: Filters) -> list[Variant]:
    """Those of these variants that the filters allow. A facet that is an option goes by each variant's own value."""
    if filters.categories and set(filters.categories).isdisjoint(product.collections):
        return []
    low = filters.price.min or 0
    high = filters.price.max
    passing = [variant for variant in variants if low <= variant.price and (high is None or variant.price <= high)]
    for kind, values in filters.facets.items():
        wanted = set(values)
        if wanted and kind in product.options:
            passing = [variant for variant in passing if variant.options[kind] in wanted]
        elif wanted and wanted.isdisjoint(values_of_facet(product, kind)):
            return []
    return passing


def _featured_variant(product: Product, filters: Filters) -> Variant:
    """The one variant that stands for a product, from those that pass the filters if any does."""
    candidates = _filter_variants(product, product.variants, filters) or product.variants
    return min(candidates, key=_in_stock_then_cheapest)


def _in_stock_then_cheapest(variant: Variant) -> tuple[bool, int]:
    return variant.stock <= 0, variant.price


def _has_options(variant: Variant, selection: Mapping[str, str]) -> bool:
    return selection.items() <= variant.options.items()


def _resolve_selection(product: Product, request: Detail) -> dict[str, str]:
    """The selected options in the shop's spelling. The least preferred are dropped until some variant has the rest."""
    if not request.selected:
        return dict(_featured_variant(product, request.filters).options)
    shop_spellings = {}
    for name, values in product.options.items():
        for value in values:
            shop_spellings[name.casefold(), value.casefold()] = name, value
    requested = {option.name.casefold(): option.label.casefold() for option in request.selected}
    preferred_first = [name.casefold() for name in request.preferences] + list(requested)
    selection = {}
    for folded_name in preferred_first:
        if spelling := shop_spellings.get((folded_name, requested.get(folded_name, ""))):
            name, value = spelling
            selection[name] = value
    while not any(_has_options(variant, selection) for variant in product.variants):
        selection.popitem()
    return selection


def _info_message(code: str, text: str) -> GatewayJson:
    return {"type": "info", "code": code, "content": text}
