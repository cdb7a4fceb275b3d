"""What the gateway's HTTP routes share: finding the caller, reading the body, and making responses."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shoptwin.sandboxes.agent_gateway.agent_gateway_call_executor import GatewayCallerIdentity, caller_from_credentials
from shoptwin.sandboxes.agent_gateway.agent_request_parsing import (
    AgentGatewayRefusalError,
    GatewayJson,
    parse_json_body,
)
from shoptwin.sandboxes.request_body import read_limited_body
from shoptwin.sandboxes.shop_host import EPISODE_HEADER, HOST_HEADER_PATTERN, ShopHost

MAX_BODY_BYTES = 256 * 1024
MAX_IDEMPOTENCY_KEY_LENGTH = 255
MANDATE_HEADER = "Shoptwin-Mandate"
GatewayErrorFormatter = Callable[[AgentGatewayRefusalError], GatewayJson]
_ECHOED_HEADERS = ("Request-Id", "Idempotency-Key")
_HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 413: {"Connection": "close"}, 503: {"Retry-After": "1"}}


@dataclass(frozen=True)
class AgentGatewayConfig:
    """Which shop a gateway serves. The routes find it in the ASGI scope, under "gateway"."""

    host: ShopHost
    handle: str
    public_origin: str | None


def caller_from_request(request: Request) -> GatewayCallerIdentity:
    """The caller, from the URL and the headers. A request that a page of another site has sent is refused."""
    config: AgentGatewayConfig = request.scope["gateway"]
    host_header = request.headers.get("host", "")
    if not HOST_HEADER_PATTERN.fullmatch(host_header):
        raise AgentGatewayRefusalError(400, "invalid_request", "The Host header names no host.")
    own_origin = config.public_origin or f"http://{host_header}"
    origin = request.headers.get("origin")
    if origin and origin.partition("://")[2] != urlsplit(own_origin).netloc:
        raise AgentGatewayRefusalError(403, "forbidden", "The gateway takes no calls from other sites' pages.")
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme and scheme.lower() != "bearer":
        raise AgentGatewayRefusalError(401, "unauthorized", "Send the credential as `Authorization: Bearer …`.")
    bearer = token.strip() if scheme else None
    key = request.scope["episode_key"] or request.headers.get(EPISODE_HEADER)
    root = own_origin + request.scope["shop_path"]
    return caller_from_credentials(config.host, config.handle, root, key, bearer)


def gateway_base_url(request: Request) -> str:
    """The gateway's URL, with the episode's key if the request had that in its path."""
    url = f"{caller_from_request(request).root}/gateway"
    key = request.scope["episode_key"]
    return f"{url}/{key}" if key else url


async def read_body_bytes(request: Request) -> bytes:
    """The request's body. One of more than `MAX_BODY_BYTES` is refused."""
    try:
        return await read_limited_body(request, MAX_BODY_BYTES)
    except HTTPException as error:
        raise AgentGatewayRefusalError(error.status_code, "request_too_large", error.detail) from error


async def read_json_body(request: Request) -> GatewayJson:
    """The request's body, which must be a JSON object or empty."""
    return parse_json_body(await read_body_bytes(request))


def idempotency_key(request: Request) -> str:
    """The Idempotency-Key header. A request without one, or with one that is too long, is refused."""
    key = request.headers.get("idempotency-key", "")
    if not 0 < len(key) <= MAX_IDEMPOTENCY_KEY_LENGTH:
        raise AgentGatewayRefusalError(
            400,
            "idempotency_key_required",
            f"Send an Idempotency-Key of at most {MAX_IDEMPOTENCY_KEY_LENGTH} characters.",
        )
    return key


def json_response(body: GatewayJson, status: int = 200, *, replayed: bool = False) -> Response:
    """A JSON response. A header says so if it is `replayed` from an earlier call with the same key."""
    headers = {"Idempotent-Replayed": "true"} if replayed else {}
    return Response(orjson.dumps(body), status, headers, "application/json")


def cacheable_response(body: GatewayJson) -> Response:
    """A JSON response that clients may cache, for what no episode changes."""
    return Response(orjson.dumps(body), 200, {"Cache-Control": "public, max-age=300"}, "application/json")


def error_response(error: AgentGatewayRefusalError, body: GatewayJson) -> Response:
    """A response with the error's status, and the headers that go with that status."""
    return Response(orjson.dumps(body), error.status, _HEADERS_BY_STATUS.get(error.status), "application/json")


def ucp_error_body(error: AgentGatewayRefusalError) -> GatewayJson:
    """An error in UCP's form, which the gateway's own routes use too."""
    return {"code": error.code, "content": str(error)}


def gateway_route(
    method: str,
    path: str,
    handler: Callable[[Request], Awaitable[Response]],
    format_error: GatewayErrorFormatter = ucp_error_body,
) -> Route:
    """A route that answers an `AgentGatewayRefusalError` in its protocol's form, and echoes the request's ids."""

    async def endpoint(request: Request) -> Response:
        try:
            response = await handler(request)
        except AgentGatewayRefusalError as error:
            response = error_response(error, format_error(error))
        for name in _ECHOED_HEADERS:
            if name in request.headers:
                response.headers[name] = request.headers[name]
        return response

    return Route(path, endpoint, methods=[method])
