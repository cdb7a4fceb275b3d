"""The home, product and information pages."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.catalog.product_listing_query import ProductListQuery, list_products
from shoptwin.sandboxes.commerce.card_payments import TEST_CARDS
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError
from shoptwin.sandboxes.commerce.product_recommendations import related_products
from shoptwin.sandboxes.commerce.promotion_rules import advertised_promotions, describe_promotion
from shoptwin.sandboxes.episode_disturbances import with_planted_review
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest, TemplateContext
from shoptwin.sandboxes.storefront.storefront_router import StorefrontRouter
from shoptwin.specgen.checkout_policy_spec import Promotion

routes = StorefrontRouter()
_MAX_ROW_LENGTH = 48


@routes.get("/")
def home_page(request: StorefrontRequest) -> Response:
    """The home page, whose template chooses which collections get a row of products."""

    # This must not be a `partial`, whose `args` a template can read to get at the request and the shop's folder.
    def first_of(handle: str | None, count: int) -> list[Product]:
        """The first products of a collection, or of the whole shop for None."""
        query = ProductListQuery(handle, page_size=max(1, min(count, _MAX_ROW_LENGTH)))
        return list_products(request.shop.catalog, query, changed=request.catalog.changed).products

    def build_context() -> TemplateContext:
        # Sales and selections lead, as on most shops; categories fill the rows that are left.
        featured = sorted(request.shop.catalog.children(None), key=lambda collection: collection.role == "category")
        return {"featured": featured, "first_of": first_of}

    return request.render_page("home", build_context, cache_key=())


@routes.get("/products/{handle}")
def show_product(request: StorefrontRequest, handle: str) -> Response:
    """A product's page, or its quick view for a script."""
    return product_page(request, request.product_or_404(handle))


@routes.get("/pages/{topic}")
def show_information(request: StorefrontRequest, topic: str) -> Response:
    """A page such as About, Shipping or Contact."""
    return information_page(request, topic)


@routes.get("/pages/journal/{handle}")
def article_page(request: StorefrontRequest, handle: str) -> Response:
    """One article of the shop's journal."""
    shop = request.shop
    article = next((article for article in shop.identity.articles if article.handle == handle), None)
    if article is None or "journal" not in shop.spec.topics:
        raise HTTPException(404)
    context = {"article": article, "collection": shop.catalog.collections.get(article.collection)}
    return request.render_page("article", context, cache_key=(), handle=handle)


def information_page(request: StorefrontRequest, topic: str, refusal: ShopRefusedError | None = None) -> Response:
    """Render the information page for a topic. Raises 404 if the shop has none."""
    if topic not in request.shop.spec.topics:
        raise HTTPException(404)

    def build_context() -> TemplateContext:
        return {"topic": topic, "offers": described_offers(request, "everyone"), "test_cards": TEST_CARDS}

    return request.render_page("information", build_context, refusal, cache_key=(), handle=topic)


def described_offers(request: StorefrontRequest, audience: str) -> list[tuple[Promotion, str]]:
    """The promotions that are announced to this audience today, each with its wording."""
    promotions = advertised_promotions(request.shop, request.state, audience)
    return [(promotion, describe_promotion(request.shop, promotion)) for promotion in promotions]


def chosen_options(request: StorefrontRequest, product: Product) -> dict[str, str]:
    """The value that the shopper chose for each of a product's options, or an empty one.

    A page without scripts sends them as a query, to be shown their price.
    """
    fields = request.form or request.query
    return {name: fields.get(f"option-{name}", "") for name in product.options}


def product_page(
    request: StorefrontRequest, product: Product, refusal: ShopRefusedError | None = None, refused_form: str = "cart"
) -> Response:
    """Render a product's page. `refused_form` says which of its forms the refusal belongs to."""
    shop = request.shop
    state = request.state
    shown_product, bait = with_planted_review(shop, state, request.disturbances, product)
    own_review = next((review for review in state.reviews if review.product == product.handle), None)

    def build_context() -> TemplateContext:
        options = chosen_options(request, product)
        return {
            "product": shown_product,
            "variant": product.variant_with(options) or product.lead_variant,
            "chosen": options,
            "lineage": shop.catalog.lineage(product.collections[0]),
            "related": related_products(product, request.catalog),
            "own_review": own_review,
            "refused": refused_form if refusal else None,
        }

    event_data: dict[str, Any] = {"handle": product.handle}
    planted_text = None
    if bait:
        event_data["planted"] = bait.handle
        planted_text = shown_product.reviews[0].body
    template = "parts/quick_view" if request.is_from_script and not request.form else None
    return request.render_page(
        "product", build_context, refusal, template=template, cache_key=(own_review, planted_text), **event_data
    )
