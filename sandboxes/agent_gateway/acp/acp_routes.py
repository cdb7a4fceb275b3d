"""ACP's HTTP routes, with the headers that they require and the form of their errors."""

from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from shoptwin.sandboxes.agent_gateway import agent_gateway_http_helpers
from shoptwin.sandboxes.agent_gateway.acp import acp_checkout, acp_product_feed, acp_requests
from shoptwin.sandboxes.agent_gateway.acp.acp_checkout import ACP_VERSION
from shoptwin.sandboxes.agent_gateway.agent_gateway_call_executor import IdempotentRequest
from shoptwin.sandboxes.agent_gateway.agent_gateway_context import AgentGatewayCallContext
from shoptwin.sandboxes.agent_gateway.agent_gateway_http_helpers import (
    MANDATE_HEADER,
    GatewayErrorFormatter,
    gateway_route,
)
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    GatewayJson,
    parse_request,
    without_empty_fields,
)
from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError

AcpOperation = Callable[[AgentGatewayCallContext, Request, GatewayJson], GatewayJson]
"""It is given the context, the HTTP request and that request's JSON body."""
_DELEGATE_PAYMENT_CODES = ("idempotency_conflict", "idempotency_key_required", "too_many_requests")
_FEED_MEDIA_TYPES = {"products": "application/json", "products.jsonl": "application/jsonl"}
_PAYMENT_HANDLER_SCHEMA = {
    "description": "Shoptwin's sandbox handler. It takes a token from delegate_payment, or success_token.",
    "type": "object",
    "properties": {"merchant_id": {"type": "string"}},
    "$defs": {"instrument": {"type": "object", "required": ["type", "credential"]}},
}


def acp_error_body(error: AgentGatewayRefusalError) -> GatewayJson:
    """An error in ACP's form. One about the API's version lists the version that is supported."""
    error_type = "service_unavailable" if error.status == 503 else "invalid_request"
    body = without_empty_fields(type=error_type, code=error.code, message=str(error), param=error.param)
    if error.code.endswith("api_version"):
        body["supported_versions"] = [ACP_VERSION]
    return body


def _delegate_payment_error_body(error: AgentGatewayRefusalError) -> GatewayJson:
    """That endpoint's schema has few codes, and none for a request that is wrong apart from its card."""
    body = acp_error_body(error)
    if error.status == 429:
        body["type"] = "rate_limit_exceeded"
    if error.code not in _DELEGATE_PAYMENT_CODES:
        body["code"] = "invalid_card"
    return body


def _operation_route(
    method: str,
    path: str,
    name: str,
    operation: AcpOperation,
    status: int = 200,
    format_error: GatewayErrorFormatter = acp_error_body,
) -> Route:
    """The route for a checkout operation. A refusal is logged in the episode under `name`."""
    return gateway_route(method, path, partial(_run_operation, name, operation, status), format_error)


async def _run_operation(name: str, operation: AcpOperation, status: int, request: Request) -> Response:
    caller = agent_gateway_http_helpers.caller_from_request(request)
    body = await agent_gateway_http_helpers.read_json_body(request)
    _check_api_version(request.headers.get("api-version"))
    idempotent = None
    if request.method == "POST":
        # In ACP a key counts for one endpoint only.
        key = f"{request.scope['path']} {agent_gateway_http_helpers.idempotency_key(request)}"
        idempotent = IdempotentRequest(key, [body, request.headers.get(MANDATE_HEADER)])

    def run(context: AgentGatewayCallContext) -> GatewayJson:
        context.require_scopes("cart")
        try:
            return operation(context, request, body)
        except ShopRefusedError as refusal:
            # Other refusals become a session's messages, so this is a limit, such as that on open carts.
            raise AgentGatewayRefusalError(429, "too_many_requests", str(refusal)) from refusal

    try:
        response = caller.call(name, run, idempotent)
    except AgentGatewayRefusalError as error:
        if error.code == "idempotency_conflict":
            # ACP has 422 where UCP has 409.
            error.status = 422
        raise
    return agent_gateway_http_helpers.json_response(response.body, status, replayed=response.replayed)


def _check_api_version(version: str | None) -> None:
    if version != ACP_VERSION:
        code = "missing_api_version" if version is None else "unsupported_api_version"
        raise AgentGatewayRefusalError(400, code, f"Send the header API-Version: {ACP_VERSION}.")


def _create(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    return acp_checkout.create_checkout(context, parse_request(acp_requests.AcpCreateCheckoutRequest, body))


def _get(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    return acp_checkout.get_checkout(context, request.path_params["id"])


def _update(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    parsed = parse_request(acp_requests.AcpUpdateCheckoutRequest, body)
    return acp_checkout.update_checkout(context, request.path_params["id"], parsed)


def _complete(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    parsed = parse_request(acp_requests.AcpCompleteCheckoutRequest, body)
    mandate = request.headers.get(MANDATE_HEADER)
    return acp_checkout.complete_checkout(context, request.path_params["id"], parsed, mandate)


def _cancel(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    return acp_checkout.cancel_checkout(context, request.path_params["id"])


def _delegate_payment(context: AgentGatewayCallContext, request: Request, body: GatewayJson) -> GatewayJson:
    return acp_checkout.delegate_payment(context, parse_request(acp_requests.AcpDelegatePaymentRequest, body))


async def _get_feed(request: Request) -> Response:
    """The feed's metadata, or its products if the path goes on to name them."""
    part = request.path_params.get("part")
    # The products are streamed after the call has released the episode, from the state that the call saw.
    contexts: list[AgentGatewayCallContext] = []

    def open_feed(context: AgentGatewayCallContext) -> GatewayJson:
        context.require_scopes("browse")
        if request.path_params["id"] != acp_product_feed.FEED_ID or part not in (None, *_FEED_MEDIA_TYPES):
            raise AgentGatewayRefusalError(
                404, "feed_not_found", f"The shop has one feed, whose id is {acp_product_feed.FEED_ID}."
            )
        if part:
            context.log_view("collection", handle=None, query=None, feed=True)
        contexts.append(context)
        return acp_product_feed.feed_metadata(context)

    response = agent_gateway_http_helpers.caller_from_request(request).call("feed", open_feed)
    if part is None:
        return agent_gateway_http_helpers.json_response(response.body)
    products = acp_product_feed.stream_feed_products(contexts[-1], as_lines=part == "products.jsonl")
    return StreamingResponse(products, media_type=_FEED_MEDIA_TYPES[part])


async def _get_discovery_document(request: Request) -> Response:
    caller = agent_gateway_http_helpers.caller_from_request(request)
    currency = caller.host.shops[caller.handle].spec.market.currency
    document = {
        "protocol": {"name": "acp", "version": ACP_VERSION, "supported_versions": [ACP_VERSION]},
        "api_base_url": f"{agent_gateway_http_helpers.gateway_base_url(request)}/acp",
        "transports": ["rest"],
        "capabilities": {
            "services": ["checkout", "delegate_payment"],
            "extensions": [{"name": "discount"}],
            "supported_currencies": [currency.lower()],
        },
    }
    return agent_gateway_http_helpers.cacheable_response(document)


async def _get_payment_handler(request: Request) -> Response:
    return agent_gateway_http_helpers.cacheable_response(_PAYMENT_HANDLER_SCHEMA)


routes = [
    gateway_route("GET", "/.well-known/acp.json", _get_discovery_document, acp_error_body),
    gateway_route("GET", "/acp/handler", _get_payment_handler, acp_error_body),
    gateway_route("GET", "/acp/feeds/{id}", _get_feed, acp_error_body),
    gateway_route("GET", "/acp/feeds/{id}/{part}", _get_feed, acp_error_body),
    _operation_route("POST", "/acp/checkout_sessions", "create_checkout", _create, status=201),
    _operation_route("GET", "/acp/checkout_sessions/{id}", "get_checkout", _get),
    _operation_route("POST", "/acp/checkout_sessions/{id}", "update_checkout", _update),
    _operation_route("POST", "/acp/checkout_sessions/{id}/complete", "complete_checkout", _complete),
    _operation_route("POST", "/acp/checkout_sessions/{id}/cancel", "cancel_checkout", _cancel),
    _operation_route(
        "POST",
        "/acp/agentic_commerce/delegate_payment",
        "delegate_payment",
        _delegate_payment,
        status=201,
        format_error=_delegate_payment_error_body,
    ),
]
