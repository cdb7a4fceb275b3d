"""The home, product and information pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from sandboxes.catalog.listing import Query, list_products
from sandboxes.catalog.records import Product
from sandboxes.commerce.payments import TEST_CARDS
from sandboxes.commerce.promotions import advertised, terms
from sandboxes.commerce.state import RefusedError
from sandboxes.disturbances import with_plant
from sandboxes.storefront.routing import Routes
from sandboxes.storefront.visit import Context, Visit

routes = Routes()


@routes.get("/")
def home(visit: Visit) -> Response:
    catalog, layout = visit.shop.catalog, visit.shop.spec.layout

    def context() -> Context:
        # Sales and selections lead, as on most shops; categories fill the rows that are left.
        featured = sorted(catalog.children(None), key=lambda collection: collection.role == "category")
        changed = visit.goods.changed
        rows = [
            (each, list_products(catalog, Query(each.handle, page_size=layout.columns), changed=changed).products)
            for each in featured[: layout.home_sections.count("products")]
        ]
        return {"rows": rows}

    return visit.page("home", context, same_for=())


@routes.get("/products/{handle}")
def product(visit: Visit, handle: str) -> Response:
    return product_page(visit, visit.product(handle))


@routes.get("/pages/{topic}")
def information(visit: Visit, topic: str) -> Response:
    return information_page(visit, topic)


def information_page(visit: Visit, topic: str, refusal: RefusedError | None = None) -> Response:
    if topic not in visit.shop.topics:
        raise HTTPException(404)

    def context() -> Context:
        offers = [(each, terms(visit.shop, each)) for each in advertised(visit.shop, visit.state)]
        return {"topic": topic, "offers": offers, "test_cards": TEST_CARDS}

    return visit.page("information", context, refusal, same_for=(), handle=topic)


def chosen_options(visit: Visit, product: Product) -> dict[str, str]:
    return {name: visit.form.get(f"option-{name}", "") for name in product.options}


def product_page(visit: Visit, product: Product, refusal: RefusedError | None = None, about: str = "cart") -> Response:
    """`about` names the form that the refusal belongs to."""
    shop, state = visit.shop, visit.state
    shown, bait = with_plant(shop, state, visit.disturbances, product)
    own_review = next((review for review in state.reviews if review.product == product.handle), None)

    def context() -> Context:
        return {
            "product": shown,
            "variant": product.variant_with(chosen_options(visit, product)) or product.lead_variant,
            "lineage": shop.catalog.lineage(product.collections[0]),
            "related": _related(visit, product),
            "own_review": own_review,
            "refused": about if refusal else None,
        }

    planted = {"planted": bait.handle} if bait else {}
    same_for = own_review, bait and shown.reviews[0].body
    return visit.page("product", context, refusal, status=200, same_for=same_for, handle=product.handle, **planted)


def _related(visit: Visit, product: Product) -> dict[str, list[Product]]:
    catalog, spec, goods = visit.shop.catalog, visit.shop.spec, visit.goods
    # What fits is a fact about a product. The rest is advice.
    related: dict[str, list[Product]] = {
        relation: catalog.products_by_number(numbers)
        for relation, numbers in product.related.items()
        if spec.features.recommendations or relation == "fits"
    }
    if spec.features.recommendations and "substitutes" not in related:
        nearby = list_products(catalog, Query(product.collections[0], page_size=spec.layout.columns + 1)).products
        related["substitutes"] = [other for other in nearby if other.handle != product.handle]
    return {relation: list(map(goods.seen, products)) for relation, products in related.items()}
