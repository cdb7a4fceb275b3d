"""Collection and search pages."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from shoptwin.core.money import format_money, to_minor_units
from shoptwin.sandboxes.catalog.catalog_records import ProductCollection
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, highest_price, list_products
from shoptwin.sandboxes.catalog.search_suggestions import suggest_searches
from shoptwin.sandboxes.currencies_and_locales import currency_converter, offered_languages
from shoptwin.sandboxes.episode_disturbances import sponsored_product
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest, TemplateContext
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter
from shoptwin.specgen.shop_spec_model import ListingSortOrder

routes = StorefrontRouter()

_MAX_TEXT_LENGTH = 200
_MAX_VALUES_PER_FILTER = 50
_MAX_SHORTER_QUERIES = 3
_ALL_PRODUCTS = ProductCollection("all", "All products")
# An amount such as "20" or "19.99".
_PRICE = re.compile(r"[0-9]{1,12}(\.[0-9]{1,4})?")
_PAGE_NUMBER = re.compile(r"[1-9][0-9]{0,8}")


@routes.get("/collections")
def all_products_page(request: StorefrontRequest) -> Response:
    """The listing of the whole catalog, as if it were one collection."""
    context = {
        "collection": _ALL_PRODUCTS,
        "lineage": [_ALL_PRODUCTS],
        "children": request.shop.catalog.children(None),
    }
    return _listing_page(request, "collection", "/collections", ProductListQuery(), context)


@routes.get("/collections/{handle}")
def collection_page(request: StorefrontRequest, handle: str) -> Response:
    """The listing of one collection, with links to those above and below it."""
    catalog = request.shop.catalog
    if handle not in catalog.collections:
        raise HTTPException(404)
    lineage = catalog.lineage(handle)
    context = {"collection": lineage[-1], "lineage": lineage, "children": catalog.children(handle)}
    return _listing_page(request, "collection", f"/collections/{handle}", ProductListQuery(collection=handle), context)


@routes.get("/search", feature="search")
def search_page(request: StorefrontRequest) -> Response:
    """The listing of the products that the query's `q` finds."""
    text = request.query.get("q", "").strip()[:_MAX_TEXT_LENGTH]
    return _listing_page(request, "search", "/search", ProductListQuery(text=text), {})


async def search_suggestions_json(http_request: Request) -> Response:
    """Suggestions for a search field that is being typed in. It logs no page view, and meets no disturbances."""
    request = StorefrontRequest(http_request)
    spec = request.shop.spec
    if not spec.features.search:
        raise HTTPException(404)
    suggestions = suggest_searches(request.shop.catalog, request.query.get("q", "")[:_MAX_TEXT_LENGTH])
    preferences = request.state.preferences
    converter = currency_converter(spec, preferences.currency)
    locale = offered_languages(spec).get(preferences.language or "", spec.market.locale)
    products = [
        {
            "title": product.title,
            "url": request.url(f"/products/{product.handle}"),
            "price": format_money(converter.shown(product.lead_variant.price), converter.currency, locale),
            "picture": request.url(f"/media/{product.pictures[0]}"),
        }
        for product in map(request.catalog.with_episode_changes, suggestions.products)
    ]
    collections = [
        {"title": collection.title, "url": request.url(f"/collections/{collection.handle}")}
        for collection in suggestions.collections
    ]
    body = {"queries": suggestions.queries, "collections": collections, "products": products}
    return request.with_session_cookie(JSONResponse(body))


routes.append(Route("/search/suggest", search_suggestions_json))


def _listing_page(
    request: StorefrontRequest, kind: str, path: str, scope: ProductListQuery, context: dict[str, object]
) -> Response:
    """Render a listing. `scope` names its collection or its search, and the request's parameters give the rest."""
    spec = request.shop.spec
    filter_kinds: list[str] = list(dict.fromkeys(spec.layout.filter_kinds)) if spec.features.filters else []
    query, parameters = _read_query(request, scope, filter_kinds)
    sponsored = None
    if request.disturbances.sponsored:
        sponsored = sponsored_product(request.shop, request.state, request.disturbances, request.address)

    def link(**changes: object) -> str:
        """The listing's address with some parameters changed. An empty value removes one."""
        return request.url(path, {name: value for name, value in (parameters | changes).items() if value})

    def build_context() -> TemplateContext:
        catalog = request.shop.catalog
        facet_kinds = [kind for kind in filter_kinds if kind != "price"]
        listing = list_products(catalog, query, facet_kinds, request.catalog.changed)
        if query.page > listing.pages:
            raise HTTPException(404)
        shorter_queries = []
        is_unfiltered = parameters.keys() <= {"q", "sort"}
        if query.text and not listing.total and is_unfiltered:
            shorter_queries = catalog.search.shorter_queries(query.text, _MAX_SHORTER_QUERIES)
        return context | {
            "listing": listing,
            "instead": shorter_queries,
            "sponsored": sponsored,
            "highest_price": highest_price(catalog, query) if spec.layout.price_filter == "slider" else None,
            "query": query,
            "kinds": filter_kinds,
            "kept": parameters,
            "path": path,
            "link": link,
        }

    event_data: dict[str, Any] = {"handle": query.collection, "query": parameters, "number": query.page}
    cache_key = 0
    if sponsored:
        event_data["sponsored"] = sponsored.handle
        cache_key = sponsored.number
    return request.render_page(kind, build_context, cache_key=cache_key, **event_data)


def _read_query(
    request: StorefrontRequest, scope: ProductListQuery, filter_kinds: list[str]
) -> tuple[ProductListQuery, dict[str, list[str]]]:
    """The listing's query, and the parameters that its links must keep. Any that make no sense are ignored."""
    spec = request.shop.spec
    parameters = {}
    if scope.text:
        parameters["q"] = [scope.text]
    sort = _read_sort_order(request)
    if sort:
        parameters["sort"] = [sort]
    price_bounds = _read_price_bounds(request) if "price" in filter_kinds else {}
    for name, amount in price_bounds.items():
        parameters[name] = [str(amount)]
    min_price, max_price = _in_shop_currency(request, price_bounds)
    filters = _read_filters(request, filter_kinds)
    page = request.query.get("page", "")
    query = replace(
        scope,
        filters=filters,
        min_price=min_price,
        max_price=max_price,
        sort=sort or "featured",
        page=int(page) if _PAGE_NUMBER.fullmatch(page) else 1,
        page_size=spec.page_size,
    )
    return query, parameters | filters


def _read_sort_order(request: StorefrontRequest) -> ListingSortOrder | None:
    spec = request.shop.spec
    if spec.features.sort:
        requested = request.query.get("sort")
        for order in spec.layout.sort_orders:
            if order == requested:
                return order
    return None


def _read_filters(request: StorefrontRequest, filter_kinds: list[str]) -> dict[str, list[str]]:
    filters = {}
    for kind in filter_kinds:
        values = request.query.getlist(kind)
        if kind != "price" and any(values):
            distinct = [value[:_MAX_TEXT_LENGTH] for value in dict.fromkeys(values) if value]
            filters[kind] = distinct[:_MAX_VALUES_PER_FILTER]
    return filters


def _read_price_bounds(request: StorefrontRequest) -> dict[str, Decimal]:
    """The valid ones of `min_price` and `max_price`, in major units of the currency that prices are shown in."""
    bounds = {}
    for name in ("min_price", "max_price"):
        text = request.query.get(name, "")
        if _PRICE.fullmatch(text):
            bounds[name] = Decimal(text)
    return bounds


def _in_shop_currency(request: StorefrontRequest, bounds: dict[str, Decimal]) -> tuple[int | None, int | None]:
    """The lowest and the highest price of the shop's own that are shown as within the bounds."""
    converter = currency_converter(request.shop.spec, request.state.preferences.currency)
    min_price = max_price = None
    if "min_price" in bounds:
        shown = to_minor_units(bounds["min_price"], converter.currency)
        min_price = converter.lowest_price_shown_as(shown)
    if "max_price" in bounds:
        shown = to_minor_units(bounds["max_price"], converter.currency)
        max_price = converter.lowest_price_shown_as(shown + 1) - 1
    return min_price, max_price
