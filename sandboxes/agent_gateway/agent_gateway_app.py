"""A shop's gateway as an ASGI application. `/gateway/KEY/` has the same routes as `/gateway/`, for one episode."""

import re
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from shoptwin.core.errors import InputError, requires_extra
from shoptwin.sandboxes.agent_gateway import agent_gateway_http_helpers, agent_gateway_tools, agent_registration
from shoptwin.sandboxes.agent_gateway.acp import acp_routes
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRefusalError, GatewayJson, parse_request
from shoptwin.sandboxes.agent_gateway.ucp import ucp_routes
from shoptwin.sandboxes.agent_gateway.ucp.ucp_envelope import is_failure
from shoptwin.sandboxes.episodes.episode_store_interface import EPISODE_ID_PATTERN
from shoptwin.sandboxes.shop_host import ShopHost

# Splits "/gateway/KEY/ucp/carts" into the key and the route. "/.well-known/ucp" has neither prefix.
_GATEWAY_PATH = re.compile(rf"(?:/gateway(?:/({EPISODE_ID_PATTERN.pattern})(?=/))?)?(.*)", re.DOTALL)


def create_gateway_app(host: ShopHost, handle: str, public_origin: str | None = None) -> ASGIApp:
    """The gateway of the shop with this handle. Its links start with `public_origin`, or else with the Host header."""
    config = agent_gateway_http_helpers.AgentGatewayConfig(host, handle, public_origin)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        shop_path = scope["root_path"]
        key, path = _GATEWAY_PATH.findall(scope["path"].removeprefix(shop_path))[0]
        scope = {
            **scope,
            "gateway": config,
            "episode_key": key or None,
            "shop_path": shop_path,
            "root_path": "",
            "path": path,
        }
        try:
            if path == "/mcp":
                await _serve_mcp(scope, receive, send)
            else:
                await _serve_route(scope, receive, send)
        except AgentGatewayRefusalError as error:
            format_error = (
                acp_routes.acp_error_body if path.startswith("/acp/") else agent_gateway_http_helpers.ucp_error_body
            )
            response = agent_gateway_http_helpers.error_response(error, format_error(error))
            await response(scope, receive, send)

    return app


async def _serve_route(scope: Scope, receive: Receive, send: Send) -> None:
    """Do what Starlette's router does, but raise `AgentGatewayRefusalError`.

    A 404 or a 405 then has the protocol's form.
    """
    path_exists = False
    for route in ROUTES:
        match, route_scope = route.matches(scope)
        if match is Match.FULL:
            await route.handle({**scope, **route_scope}, receive, send)
            return
        path_exists |= match is Match.PARTIAL
    if path_exists:
        raise AgentGatewayRefusalError(405, "method_not_allowed", f"That address does not take {scope['method']}.")
    raise AgentGatewayRefusalError(404, "not_found", "The gateway has no such address.")


async def _serve_mcp(scope: Scope, receive: Receive, send: Send) -> None:
    try:
        with requires_extra("gateway", "MCP"):
            from shoptwin.sandboxes.agent_gateway.mcp_server import serve_mcp_over_http
    except InputError as error:
        raise AgentGatewayRefusalError(501, "not_implemented", str(error)) from error
    await serve_mcp_over_http(agent_gateway_http_helpers.caller_from_request(Request(scope)), scope, receive, send)


async def _list_tools(request: Request) -> Response:
    tools = [
        {"name": tool.name, "description": tool.description, "inputSchema": tool.schema_with_meta}
        for tool in agent_gateway_tools.TOOLS.values()
    ]
    return agent_gateway_http_helpers.json_response({"tools": tools})


async def _call_tool(request: Request) -> Response:
    caller = agent_gateway_http_helpers.caller_from_request(request)
    arguments = await agent_gateway_http_helpers.read_json_body(request)
    response = agent_gateway_tools.call_tool_with_meta(caller, request.path_params["name"], arguments)
    return agent_gateway_http_helpers.json_response(response.body, replayed=response.replayed)


async def _get_truth_card(request: Request) -> Response:
    caller = agent_gateway_http_helpers.caller_from_request(request)
    body = agent_gateway_tools.call_tool(caller, "get_truth_card", request.path_params).body
    return agent_gateway_http_helpers.json_response(body, 404 if is_failure(body) else 200)


async def _register_key(request: Request) -> Response:
    registration = parse_request(
        agent_registration.AgentKeyRegistration, await agent_gateway_http_helpers.read_json_body(request)
    )
    caller = agent_gateway_http_helpers.caller_from_request(request)
    return agent_gateway_http_helpers.json_response(agent_registration.register_agent_key(caller, registration), 201)


async def _grant_credential(request: Request) -> Response:
    body = await agent_gateway_http_helpers.read_body_bytes(request)
    form = dict(parse_qsl(body.decode(errors="replace")))
    caller = agent_gateway_http_helpers.caller_from_request(request)
    return agent_gateway_http_helpers.json_response(agent_registration.grant_credential(caller, form))


def _oauth_error_body(error: AgentGatewayRefusalError) -> GatewayJson:
    code = "invalid_client" if error.status == 401 else error.code
    return {"error": code, "error_description": str(error)}


ROUTES: list[Route] = [
    *ucp_routes.routes,
    *acp_routes.routes,
    agent_gateway_http_helpers.gateway_route("GET", "/tools", _list_tools),
    agent_gateway_http_helpers.gateway_route("POST", "/tools/{name}", _call_tool),
    agent_gateway_http_helpers.gateway_route("GET", "/truth-cards/{id:path}", _get_truth_card),
    agent_gateway_http_helpers.gateway_route("POST", "/agents/register", _register_key, _oauth_error_body),
    agent_gateway_http_helpers.gateway_route("POST", "/agents/token", _grant_credential, _oauth_error_body),
]
