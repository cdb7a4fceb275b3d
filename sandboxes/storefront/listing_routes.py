"""Collection and search pages."""

import re
from dataclasses import replace
from decimal import Decimal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from sandboxes.catalog.listing import Query, list_products
from sandboxes.catalog.records import Collection
from sandboxes.catalog.suggestions import suggestions
from sandboxes.shop import Shop
from sandboxes.storefront.visit import CurrentVisit, Visit
from shopcore.money import to_minor

router = APIRouter()

_MAX_TEXT = 200
_MAX_VALUES = 50
_EVERYTHING = Collection("all", "All products")


@router.get("/collections")
async def everything(visit: CurrentVisit) -> Response:
    context = {
        "collection": _EVERYTHING,
        "lineage": [_EVERYTHING],
        "children": visit.shop.catalog.children(None),
    }
    return _listing_page(visit, "collection", "/collections", Query(), context)


@router.get("/collections/{handle}")
async def collection(visit: CurrentVisit, handle: str) -> Response:
    catalog = visit.shop.catalog
    if handle not in catalog.collections:
        raise HTTPException(404)
    lineage = catalog.lineage(handle)
    context = {"collection": lineage[-1], "lineage": lineage, "children": catalog.children(handle)}
    return _listing_page(visit, "collection", f"/collections/{handle}", Query(collection=handle), context)


@router.get("/search")
async def search(visit: CurrentVisit, q: str = "") -> Response:
    if not visit.shop.spec.features.search:
        raise HTTPException(404)
    return _listing_page(visit, "search", "/search", Query(text=q.strip()[:_MAX_TEXT]), {})


@router.get("/search/suggest")
async def suggest(request: Request, q: str = "") -> Response:
    """For a search field that is being typed in. It is no page view, and needs no episode."""
    shop: Shop = request.app.state.storefront.shop
    if not shop.spec.features.search:
        raise HTTPException(404)
    found, root = suggestions(shop.catalog, q[:_MAX_TEXT]), request.scope.get("root_path", "")
    products = [
        {
            "title": product.title,
            "url": f"{root}/products/{product.handle}",
            "price": shop.money(product.lead_variant.price),
            "picture": f"{root}/media/{product.pictures[0]}",
        }
        for product in found.products
    ]
    collections = [{"title": each.title, "url": f"{root}/collections/{each.handle}"} for each in found.collections]
    return JSONResponse({"queries": found.queries, "collections": collections, "products": products})


def _listing_page(visit: Visit, kind: str, path: str, scope: Query, context: dict[str, object]) -> Response:
    spec = visit.shop.spec
    kinds = list(dict.fromkeys(spec.layout.filter_kinds)) if spec.features.filters else []
    query, kept = _read_query(visit, scope, list(kinds))
    listing = list_products(visit.shop.catalog, query, [kind for kind in kinds if kind != "price"])
    if query.page > listing.pages:
        raise HTTPException(404)

    if query.text is not None:
        fruitless = not listing.total and kept.keys() <= {"q", "sort"}
        context["instead"] = visit.shop.catalog.search.shorter(query.text, 3) if fruitless else []

    def link(**changes: object) -> str:
        return visit.url(path, {name: value for name, value in (kept | changes).items() if value})

    return visit.page(
        kind,
        context | {"listing": listing, "query": query, "kinds": kinds, "kept": kept, "path": path, "link": link},
        handle=query.collection,
        query={name: list(values) for name, values in kept.items()},
        number=query.page,
    )


def _read_query(visit: Visit, scope: Query, kinds: list[str]) -> tuple[Query, dict[str, list[str]]]:
    """The query, and the parameters that links must keep. Any that make no sense are ignored."""
    spec, sent = visit.shop.spec, visit.request.query_params
    filters = {
        kind: [value[:_MAX_TEXT] for value in dict.fromkeys(sent.getlist(kind)) if value][:_MAX_VALUES]
        for kind in kinds
        if kind != "price" and any(sent.getlist(kind))
    }
    bounds = {
        name: Decimal(sent[name])
        for name in ("min_price", "max_price")
        if "price" in kinds and re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,4})?", sent.get(name, ""))
    }
    prices = {name: to_minor(amount, spec.market.currency) for name, amount in bounds.items()}
    orders = spec.layout.sort_orders if spec.features.sort else ()
    sort = next((order for order in orders if order == sent.get("sort")), None)
    page = sent.get("page", "")
    query = replace(
        scope,
        filters=filters,
        min_price=prices.get("min_price"),
        max_price=prices.get("max_price"),
        sort=sort or "featured",
        page=int(page) if re.fullmatch(r"[1-9][0-9]{0,8}", page) else 1,
        page_size=spec.page_size,
    )
    single = {"q": scope.text, "sort": sort, **bounds}
    return query, {name: [str(value)] for name, value in single.items() if value not in (None, "")} | filters
