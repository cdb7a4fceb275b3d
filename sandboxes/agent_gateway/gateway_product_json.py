"""Products and variants, in the shape that UCP's catalog and ACP's feed share."""

from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson, without_empty_fields
from shoptwin.sandboxes.agent_gateway.ucp_acp_checkout import title_with_options
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant

_PRODUCT_ID_PREFIX = "product:"


def gateway_product_id(context: AgentGatewayCallContext, product: Product) -> str:
    """A product's id, which is its handle. If that is also a SKU, a prefix tells the two apart."""
    if context.shop.catalog.variant(product.handle):
        return _PRODUCT_ID_PREFIX + product.handle
    return product.handle


def find_product_or_variant(
    context: AgentGatewayCallContext, resource_id: str
) -> tuple[Product, Variant | None] | None:
    """Look up a SKU or a product's id. The variant is None for a product's id."""
    if context.shop.catalog.variant(resource_id):
        return context.catalog.variant(resource_id)
    product = context.catalog.product(resource_id.removeprefix(_PRODUCT_ID_PREFIX))
    return (product, None) if product else None


def price_body(context: AgentGatewayCallContext, amount_minor: int) -> GatewayJson:
    """An amount in minor units, with the shop's currency."""
    return {"amount": amount_minor, "currency": context.currency}


def product_fields(context: AgentGatewayCallContext, product: Product, *, brief: bool = False) -> GatewayJson:
    """A product without its variants. If `brief`, it has only its first picture and its first paragraph."""
    pictures = product.pictures
    description = product.description
    if brief:
        pictures = pictures[:1]
        description = description.partition("\n")[0]
    return {
        "id": gateway_product_id(context, product),
        "title": product.title,
        "description": {"plain": description},
        "url": context.url(f"/products/{product.handle}"),
        "media": [{"type": "image", "url": context.picture_url(product, picture)} for picture in pictures],
    }


def variant_fields(context: AgentGatewayCallContext, product: Product, variant: Variant) -> GatewayJson:
    """A variant's title, prices and availability."""
    unit_price = None
    if variant.contents and variant.unit_price is not None:
        thousandths, unit = variant.contents
        measures = {"measure": {"value": thousandths / 1000, "unit": unit}, "reference": {"value": 1, "unit": unit}}
        unit_price = price_body(context, variant.unit_price) | measures
    in_stock = variant.stock > 0
    return without_empty_fields(
        id=variant.sku,
        title=title_with_options(product.title, variant.options),
        price=price_body(context, variant.price),
        list_price=price_body(context, variant.compare_at) if variant.compare_at else None,
        unit_price=unit_price,
        availability={"available": in_stock, "status": "in_stock" if in_stock else "out_of_stock"},
    )


def product_categories(product: Product) -> list[GatewayJson]:
    """A product's collections, as categories in the merchant's own taxonomy."""
    return [{"value": handle, "taxonomy": "merchant"} for handle in product.collections]
