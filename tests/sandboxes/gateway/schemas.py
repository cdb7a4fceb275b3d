"""The protocols' own JSON Schemas, which every response in these tests must meet."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, FormatChecker
from referencing import Registry
from referencing.jsonschema import DRAFT202012

FOLDER = Path(__file__).resolve().parents[3].parent / "shared" / "protocols"
_UCP, _ACP = "https://ucp.dev/2026-04-08/schemas/", "https://acp.test/"
_SHOPPING = f"{_UCP}shopping/"
_CHECKOUT = [f"{_SHOPPING}{name}.json#/$defs/dev.ucp.shopping.checkout" for name in ("discount", "fulfillment")]
_BY_TOOL = {
    "search_catalog": [f"{_SHOPPING}catalog_search.json#/$defs/search_response"],
    "lookup_catalog": [f"{_SHOPPING}catalog_lookup.json#/$defs/lookup_response"],
    "get_product": [f"{_SHOPPING}catalog_lookup.json#/$defs/get_product_response"],
    r"\w+_cart|reorder": [f"{_SHOPPING}discount.json#/$defs/dev.ucp.shopping.cart"],
    r"\w+_checkout": _CHECKOUT,
    r"\w+_order|return_items": [f"{_SHOPPING}order.json"],
}
_UCP_ROUTES = {
    "/ucp/catalog/search": "search_catalog",
    "/ucp/catalog/lookup": "lookup_catalog",
    "/ucp/catalog/product": "get_product",
    "/ucp/carts": "get_cart",
    "/ucp/checkout-sessions": "get_checkout",
    "/ucp/orders": "get_order",
}
_ACP_ROUTES = {
    r"/acp/feeds/\w+/products$": ("feed", "ProductsResponse"),
    r"/acp/feeds/\w+(/products.jsonl)?$": ("feed", "FeedMetadata"),
    r"/delegate_payment$": ("delegate_payment", "DelegatePaymentResponse"),
    r"/acp/checkout_sessions": ("agentic_checkout", "CheckoutSession"),
    r"/acp\.json$": ("agentic_checkout", "DiscoveryResponse"),
}


@cache
def _validator(*refs):
    files = {f"{_ACP}{path.name}": path for path in FOLDER.glob("acp/2026-04-17/json-schema/*.json")}
    own = FOLDER / "ucp/2026-04-08/schemas"
    files |= {f"{_UCP}{path.relative_to(own)}": path for path in own.rglob("*.json")}
    resources = (
        (uri, DRAFT202012.create_resource(json.loads(p.read_bytes()) | {"$id": uri})) for uri, p in files.items()
    )
    schema = {"allOf": [{"$ref": ref} for ref in refs]}
    return Draft202012Validator(
        schema, registry=Registry().with_resources(resources).crawl(), format_checker=FormatChecker()
    )


def _check(body, *refs):
    if FOLDER.is_dir():
        _validator(*refs).validate(body)


def check_acp(body, file, name):
    _check(body, f"{_ACP}schema.{file}.json#/$defs/{name}")


def check_result(tool, body):
    if body.get("ucp", {}).get("status") == "error":
        return _check(body, f"{_SHOPPING}types/error_response.json")
    refs = next((refs for names, refs in _BY_TOOL.items() if re.fullmatch(names, tool)), None)
    return refs and _check(body, *refs)


def check_response(response):
    """An event hook for httpx."""
    response.read()
    path = response.url.path
    if acp := next((names for route, names in _ACP_ROUTES.items() if re.search(route, path)), None):
        if not response.is_success:
            return check_acp(response.json(), acp[0], "Error")
        if path.endswith(".jsonl"):
            return [check_acp(json.loads(line), "feed", "Product") for line in response.text.splitlines()]
        body = response.json()
        return check_acp(body, acp[0], "CheckoutSessionWithOrder" if "order" in body else acp[1])
    if not response.is_success:
        assert {"code", "content"} <= set(response.json()) or "/agents/" in path or "/truth-cards/" in path
    elif path.endswith("/.well-known/ucp"):
        _check(response.json(), f"{_UCP}discovery/profile.json#/$defs/business_profile")
    elif tool := next((tool for route, tool in _UCP_ROUTES.items() if route in path), path.partition("/tools/")[2]):
        check_result(tool, response.json())
    return None
