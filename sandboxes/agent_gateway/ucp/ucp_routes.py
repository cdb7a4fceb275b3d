"""UCP's REST routes. Each calls one of the gateway's tools."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shoptwin.sandboxes.agent_gateway import agent_gateway_http_helpers, agent_gateway_tools
from shoptwin.sandboxes.agent_gateway.agent_gateway_http_helpers import MANDATE_HEADER
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError, GatewayJson
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import check_agent_header, discovery_document, is_failure


def _tool_route(method: str, path: str, tool_name: str, body_as: str | None = None) -> Route:
    """The route for a tool. The path gives its `id`, and the body the argument that `body_as` names."""
    return agent_gateway_http_helpers.gateway_route(method, path, partial(_call_tool, tool_name, body_as))


async def _call_tool(tool_name: str, body_as: str | None, request: Request) -> Response:
    caller = agent_gateway_http_helpers.caller_from_request(request)
    body = await agent_gateway_http_helpers.read_json_body(request)
    check_agent_header(request.headers.get("ucp-agent", ""))
    if not request.headers.get("request-id"):
        raise AgentGatewayRefusalError(400, "invalid_request", "Send a Request-Id header.")
    idempotency_key = None
    if not agent_gateway_tools.TOOLS[tool_name].reads_only:
        idempotency_key = agent_gateway_http_helpers.idempotency_key(request)
    if MANDATE_HEADER in request.headers:
        body["mandate"] = request.headers[MANDATE_HEADER]
    arguments: GatewayJson = dict(request.path_params)
    if body_as:
        arguments[body_as] = body
    response = agent_gateway_tools.call_tool(caller, tool_name, arguments, idempotency_key)
    has_created = tool_name.startswith("create_") and not is_failure(response.body)
    return agent_gateway_http_helpers.json_response(
        response.body, 201 if has_created else 200, replayed=response.replayed
    )


async def _tokenize(request: Request) -> Response:
    """The payment handler's endpoint. It has no UCP envelope, so a failure is an HTTP error."""
    caller = agent_gateway_http_helpers.caller_from_request(request)
    arguments = await agent_gateway_http_helpers.read_json_body(request)
    result = agent_gateway_tools.call_tool(caller, "tokenize_card", arguments).body
    if is_failure(result):
        raise AgentGatewayRefusalError(400, "invalid_request", result["messages"][0]["content"])
    return agent_gateway_http_helpers.json_response(result)


async def _get_discovery_document(request: Request) -> Response:
    return agent_gateway_http_helpers.cacheable_response(
        discovery_document(agent_gateway_http_helpers.gateway_base_url(request))
    )


routes = [
    agent_gateway_http_helpers.gateway_route("GET", "/.well-known/ucp", _get_discovery_document),
    agent_gateway_http_helpers.gateway_route("POST", "/ucp/tokenize", _tokenize),
    _tool_route("POST", "/ucp/catalog/search", "search_catalog", body_as="catalog"),
    _tool_route("POST", "/ucp/catalog/lookup", "lookup_catalog", body_as="catalog"),
    _tool_route("POST", "/ucp/catalog/product", "get_product", body_as="catalog"),
    _tool_route("POST", "/ucp/carts", "create_cart", body_as="cart"),
    _tool_route("GET", "/ucp/carts/{id}", "get_cart"),
    _tool_route("PUT", "/ucp/carts/{id}", "update_cart", body_as="cart"),
    _tool_route("POST", "/ucp/carts/{id}/cancel", "cancel_cart"),
    _tool_route("POST", "/ucp/checkout-sessions", "create_checkout", body_as="checkout"),
    _tool_route("GET", "/ucp/checkout-sessions/{id}", "get_checkout"),
    _tool_route("PUT", "/ucp/checkout-sessions/{id}", "update_checkout", body_as="checkout"),
    _tool_route("POST", "/ucp/checkout-sessions/{id}/complete", "complete_checkout", body_as="checkout"),
    _tool_route("POST", "/ucp/checkout-sessions/{id}/cancel", "cancel_checkout"),
    _tool_route("GET", "/ucp/orders/{id}", "get_order"),
]
