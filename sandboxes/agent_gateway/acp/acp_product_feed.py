"""ACP's product feed. It is sent as it is read, so that a catalog of any size fits in memory."""

import asyncio
from collections.abc import AsyncIterator

import orjson

from shoptwin.sandboxes.agent_gateway import gateway_product_json
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import GatewayJson
from shoptwin.sandboxes.catalog.catalog_records import Product

FEED_ID = "products"
_VARIANTS_PER_CHUNK = 500
_MAX_CATEGORIES = 50
"""The feed repeats a product's categories in each of its variants, so their number is bounded."""


def feed_metadata(context: AgentGatewayCallContext) -> GatewayJson:
    """The description of the shop's only feed. It always counts as updated just now."""
    return {"id": FEED_ID, "target_country": context.shop.country, "updated_at": context.state.now.isoformat()}


async def stream_feed_products(context: AgentGatewayCallContext, *, as_lines: bool) -> AsyncIterator[bytes]:
    """Every product with the episode's prices and stock, as one JSON object or as one line of JSON for each."""
    episode_catalog = context.catalog
    chunk = []
    variants_in_chunk = 0
    if not as_lines:
        chunk.append(b'{"products":[')
    for index, product in enumerate(context.shop.catalog.products()):
        if index > 0 and not as_lines:
            chunk.append(b",")
        chunk.append(orjson.dumps(_product_body(context, episode_catalog.with_episode_changes(product))))
        if as_lines:
            chunk.append(b"\n")
        variants_in_chunk += len(product.variants)
        if variants_in_chunk >= _VARIANTS_PER_CHUNK:
            yield b"".join(chunk)
            chunk.clear()
            variants_in_chunk = 0
            # Let the server answer other requests between chunks.
            await asyncio.sleep(0)
    if not as_lines:
        chunk.append(b"]}")
    yield b"".join(chunk)


def _product_body(context: AgentGatewayCallContext, product: Product) -> GatewayJson:
    fields = gateway_product_json.product_fields(context, product)
    categories = gateway_product_json.product_categories(product)[:_MAX_CATEGORIES]
    variants = []
    for variant in product.variants:
        feed_fields = {
            "url": fields["url"],
            "categories": categories,
            "variant_options": [{"name": name, "value": value} for name, value in variant.options.items()],
            "media": [{"type": "image", "url": context.picture_url(product, variant.picture)}],
            "seller": {"name": context.shop.identity.name},
        }
        variants.append(gateway_product_json.variant_fields(context, product, variant) | feed_fields)
    return fields | {"variants": variants}
