"""The home, product and information pages."""

from collections.abc import Mapping

from fastapi import APIRouter, HTTPException, Response

from sandboxes.catalog.listing import Query, list_products
from sandboxes.catalog.records import Product
from sandboxes.storefront.visit import CurrentVisit, Visit

router = APIRouter()


@router.get("/")
async def home(visit: CurrentVisit) -> Response:
    catalog, layout = visit.shop.catalog, visit.shop.spec.layout
    # Sales and selections lead, as on most shops; categories fill the rows that are left.
    featured = sorted(catalog.children(None), key=lambda collection: collection.role == "category")
    rows = [
        (collection, list_products(catalog, Query(collection.handle, page_size=layout.columns)).products)
        for collection in featured[: layout.home_sections.count("products")]
    ]
    return visit.page("home", {"rows": rows})


@router.get("/products/{handle}")
async def product(visit: CurrentVisit, handle: str) -> Response:
    return product_page(visit, find_product(visit, handle))


@router.get("/pages/{topic}")
async def information(visit: CurrentVisit, topic: str) -> Response:
    if topic not in visit.shop.topics:
        raise HTTPException(404)
    return visit.page("information", {"topic": topic}, handle=topic)


def find_product(visit: Visit, handle: str) -> Product:
    found = visit.shop.catalog.product(handle)
    if found is None:
        raise HTTPException(404)
    return found


def product_page(
    visit: Visit, product: Product, chosen: Mapping[str, str] | None = None, refusal: str | None = None
) -> Response:
    catalog, spec = visit.shop.catalog, visit.shop.spec
    related = {relation: catalog.products_by_number(numbers) for relation, numbers in product.related.items()}
    if not spec.features.recommendations:
        # What fits is a fact about a product. The rest is advice.
        related = {relation: products for relation, products in related.items() if relation == "fits"}
    elif "substitutes" not in related:
        nearby = list_products(catalog, Query(product.collections[0], page_size=spec.layout.columns + 1)).products
        related["substitutes"] = [other for other in nearby if other.handle != product.handle][: spec.layout.columns]
    context = {
        "product": product,
        "variant": product.variant_with(chosen or {}) or product.lead_variant,
        "lineage": catalog.lineage(product.collections[0]),
        "related": related,
        "refusal": refusal,
    }
    return visit.page("product", context, 422 if refusal else 200, handle=product.handle)
