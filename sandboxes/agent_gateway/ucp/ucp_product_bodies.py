"""Products and variants in the form that UCP's catalog responses have."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from shoptwin.sandboxes.agent_gateway import gateway_product_json
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant

_MAX_REVIEWS = 100


def product_body(
    context: AgentGatewayCallContext, product: Product, variant_bodies: Sequence[GatewayJson], *, brief: bool = True
) -> GatewayJson:
    """A product with some of its variants. Its price range and its options cover all of them."""
    prices = [variant.price for variant in product.variants]
    options = []
    for name, values in product.options.items():
        options.append({"name": name, "values": [{"label": value} for value in values]})
    rating = None
    if context.shop.spec.features.reviews and (stars := product.rating):
        rating = {"value": round(stars, 2), "scale_max": 5, "count": len(product.reviews)}
    return gateway_product_json.product_fields(context, product, brief=brief) | without_empty_fields(
        handle=product.handle,
        categories=gateway_product_json.product_categories(product),
        price_range={
            "min": gateway_product_json.price_body(context, min(prices)),
            "max": gateway_product_json.price_body(context, max(prices)),
        },
        options=options,
        variants=variant_bodies,
        rating=rating,
        metadata=without_empty_fields(
            brand=product.brand, type=product.type, added_on=str(product.added_on), details=product.details
        ),
    )


def variant_body(context: AgentGatewayCallContext, product: Product, variant: Variant) -> GatewayJson:
    """A variant with its options. The schema requires a description, and the title serves as that."""
    fields = gateway_product_json.variant_fields(context, product, variant)
    return fields | {
        "sku": variant.sku,
        "description": {"plain": fields["title"]},
        "options": selected_options_body(variant.options),
    }


def selected_options_body(options: Mapping[str, str]) -> list[GatewayJson]:
    """One value for each option, as a list of names and labels."""
    return [{"name": name, "label": value} for name, value in options.items()]


def option_availability_body(product: Product, selection: Mapping[str, str]) -> list[GatewayJson]:
    """Each option's values, with whether a variant has that value and the rest of the selection, and is in stock."""
    existing: set[tuple[str, str]] = set()
    available: set[tuple[str, str]] = set()
    for variant in product.variants:
        differing = [(name, variant.options[name]) for name in selection if variant.options[name] != selection[name]]
        # A variant that differs in one option vouches for that value, and one that differs in none for all of its own.
        if len(differing) <= 1:
            reachable = differing or variant.options.items()
            existing.update(reachable)
            if variant.stock > 0:
                available.update(reachable)
    options = []
    for name, values in product.options.items():
        labels = [
            {"label": value, "exists": (name, value) in existing, "available": (name, value) in available}
            for value in values
        ]
        options.append({"name": name, "values": labels})
    return options


def page_metadata(context: AgentGatewayCallContext, product: Product) -> GatewayJson:
    """What a product's page tells and UCP has no field for: all the variants, charts, related products and reviews."""
    variants = [
        {"id": variant.sku, "options": dict(variant.options), "price": variant.price, "available": variant.stock > 0}
        for variant in product.variants
    ]
    charts = {}
    for option, chart in product.charts.items():
        charts[option] = {value: dict(row) for value, row in chart.items()}
    related = {}
    for relation, numbers in product.related.items():
        related[relation] = [
            {"id": gateway_product_json.gateway_product_id(context, other), "title": other.title}
            for other in context.shop.catalog.products_by_number(numbers)
        ]
    reviews = product.reviews[:_MAX_REVIEWS] if context.shop.spec.features.reviews else ()
    return {
        "variants": variants,
        "charts": charts,
        "related": related,
        "reviews": [asdict(review) | {"written_on": str(review.written_on)} for review in reviews],
        "truth_card_url": context.url(
            f"/gateway/truth-cards/{gateway_product_json.gateway_product_id(context, product)}"
        ),
    }
