"""The protocols' own JSON Schemas, which every response in these tests must meet."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from jsonschema import Draft202012Validator, FormatChecker
from referencing import Registry
from referencing.jsonschema import DRAFT202012

FOLDER = Path(__file__).resolve().parents[3].parent / "shared" / "protocols"
_UCP = "https://ucp.dev/2026-04-08/schemas/"
_ACP = "https://acp.test/"
_SHOPPING = f"{_UCP}shopping/"
_CHECKOUT = [f"{_SHOPPING}{name}.json#/$defs/dev.ucp.shopping.checkout" for name in ("discount", "fulfillment")]
_REFS_BY_TOOL_PATTERN = {
    "search_catalog": [f"{_SHOPPING}catalog_search.json#/$defs/search_response"],
    "lookup_catalog": [f"{_SHOPPING}catalog_lookup.json#/$defs/lookup_response"],
    "get_product": [f"{_SHOPPING}catalog_lookup.json#/$defs/get_product_response"],
    r"\w+_cart|reorder": [f"{_SHOPPING}discount.json#/$defs/dev.ucp.shopping.cart"],
    r"\w+_checkout": _CHECKOUT,
    r"\w+_order|return_items": [f"{_SHOPPING}order.json"],
}
_TOOL_BY_UCP_ROUTE = {
    "/ucp/catalog/search": "search_catalog",
    "/ucp/catalog/lookup": "lookup_catalog",
    "/ucp/catalog/product": "get_product",
    "/ucp/carts": "get_cart",
    "/ucp/checkout-sessions": "get_checkout",
    "/ucp/orders": "get_order",
}
_SCHEMA_BY_ACP_ROUTE = {
    r"/acp/feeds/\w+/products$": ("feed", "ProductsResponse"),
    r"/acp/feeds/\w+(/products.jsonl)?$": ("feed", "FeedMetadata"),
    r"/delegate_payment$": ("delegate_payment", "DelegatePaymentResponse"),
    r"/acp/checkout_sessions": ("agentic_checkout", "CheckoutSession"),
    r"/acp\.json$": ("agentic_checkout", "DiscoveryResponse"),
}


@cache
def _registry():
    """All the schemas of both protocols, under the URIs by which they refer to each other."""
    files = {f"{_ACP}{path.name}": path for path in FOLDER.glob("acp/2026-04-17/json-schema/*.json")}
    ucp_folder = FOLDER / "ucp/2026-04-08/schemas"
    files |= {f"{_UCP}{path.relative_to(ucp_folder)}": path for path in ucp_folder.rglob("*.json")}
    resources = []
    for uri, path in files.items():
        schema = json.loads(path.read_bytes()) | {"$id": uri}
        resources.append((uri, DRAFT202012.create_resource(schema)))
    return Registry().with_resources(resources).crawl()


@cache
def _validator(*refs):
    schema = {"allOf": [{"$ref": ref} for ref in refs]}
    return Draft202012Validator(schema, registry=_registry(), format_checker=FormatChecker())


@lru_cache(maxsize=1024)
def _check_text(text, *refs):
    """Validation is slow and many responses are the same, so one that has passed is not checked again."""
    _validator(*refs).validate(json.loads(text))


def _check(body, *refs):
    if FOLDER.is_dir():
        _check_text(json.dumps(body), *refs)


def check_acp(body, file, name):
    """Validate a body against the definition `name` in one of ACP's schema files."""
    _check(body, f"{_ACP}schema.{file}.json#/$defs/{name}")


def check_result(tool, body):
    """Validate a tool's result, if UCP has a schema for it."""
    if body.get("ucp", {}).get("status") == "error":
        _check(body, f"{_SHOPPING}types/error_response.json")
        return
    for pattern, refs in _REFS_BY_TOOL_PATTERN.items():
        if re.fullmatch(pattern, tool):
            _check(body, *refs)
            return


def check_response(response):
    """Validate any response of the gateway, by its path. It is an event hook for httpx."""
    response.read()
    for route, (file, name) in _SCHEMA_BY_ACP_ROUTE.items():
        if re.search(route, response.url.path):
            _check_acp_response(response, file, name)
            return
    _check_ucp_response(response)


def _check_acp_response(response, file, name):
    if not response.is_success:
        check_acp(response.json(), file, "Error")
    elif response.url.path.endswith(".jsonl"):
        for line in response.text.splitlines():
            check_acp(json.loads(line), "feed", "Product")
    else:
        body = response.json()
        check_acp(body, file, "CheckoutSessionWithOrder" if "order" in body else name)


def _check_ucp_response(response):
    path = response.url.path
    if not response.is_success:
        has_own_error_form = "/agents/" in path or "/truth-cards/" in path
        assert {"code", "content"} <= set(response.json()) or has_own_error_form
    elif path.endswith("/.well-known/ucp"):
        _check(response.json(), f"{_UCP}discovery/profile.json#/$defs/business_profile")
    elif tool := _tool_behind(path):
        check_result(tool, response.json())


def _tool_behind(path):
    for route, tool in _TOOL_BY_UCP_ROUTE.items():
        if route in path:
            return tool
    return path.partition("/tools/")[2]
