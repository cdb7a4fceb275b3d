"""The control API's ASGI application, with its token check, its limit on bodies and its error responses."""

import json
import secrets
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError
from shoptwin.sandboxes.control_api.agent_permission_routes import add_agent_routes
from shoptwin.sandboxes.control_api.control_api_models import Problem
from shoptwin.sandboxes.control_api.episode_routes import add_episode_routes
from shoptwin.sandboxes.episodes.episode_store_interface import (
    DatabaseUnavailableError,
    EpisodeStorageFullError,
    UnknownEpisodeError,
)
from shoptwin.sandboxes.request_body import read_limited_body
from shoptwin.sandboxes.shop_host import ShopHost

MAX_BODY_BYTES = 256 * 1024
_MAX_REPORTED_ERRORS = 5
_STATUS_BY_ERROR: dict[type[Exception], int] = {
    ShopRefusedError: 422,
    EpisodeStorageFullError: 429,
    DatabaseUnavailableError: 503,
}
_ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem}, 503: {"model": Problem}}


def create_control_app(
    shop_host: ShopHost, token: str, storefront_url_for: Callable[[Request], str], extra_routes: APIRouter | None
) -> ASGIApp:
    """The control API. Every path except /openapi.json needs `token`.

    `storefront_url_for` says where the client that sent a request finds the storefront.
    """
    # The interactive pages of FastAPI load scripts from outside, so only /openapi.json is served.
    app = FastAPI(title="Shoptwin control API", docs_url=None, redoc_url=None, responses=_ERROR_RESPONSES)
    add_episode_routes(app.router, shop_host, storefront_url_for)
    add_agent_routes(app.router, shop_host)
    if extra_routes is not None:
        app.include_router(extra_routes)
    for error_type in (*_STATUS_BY_ERROR, UnknownEpisodeError, RequestValidationError):
        app.add_exception_handler(error_type, _handle_error)

    def openapi_with_token() -> dict[str, Any]:
        schema = FastAPI.openapi(app)
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return schema | {"security": [{"token": []}]}

    app.openapi = openapi_with_token  # type: ignore[method-assign]

    async def guarded_app(scope: Scope, receive: Receive, send: Send) -> None:
        """No body is read before the token has been checked."""
        request = Request(scope, receive)
        try:
            if scope["path"] != app.openapi_url:
                _check_token(request, token)
            body = await read_limited_body(request, MAX_BODY_BYTES)
        except HTTPException as error:
            response = _problem_response(error.status_code, error.detail, error.headers)
            return await response(scope, receive, send)

        async def replay_body() -> Message:
            return {"type": "http.request", "body": body}

        return await app(scope, replay_body, send)

    return guarded_app


def _check_token(request: Request, token: str) -> None:
    scheme, _, sent_token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and secrets.compare_digest(sent_token.encode(), token.encode()):
        return
    message = "send the token as `Authorization: Bearer TOKEN`"
    if sent_token:
        message = f"that is not the token that `serve` gave; {message}"
    raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


async def _handle_error(request: Request, error: Exception) -> Response:
    if isinstance(error, UnknownEpisodeError):
        return _problem_response(404, "no such episode or snapshot here; it may have expired or been deleted")
    if isinstance(error, RequestValidationError):
        return _problem_response(422, _describe_validation_error(error))
    return _problem_response(_STATUS_BY_ERROR[type(error)], str(error))


def _describe_validation_error(error: RequestValidationError) -> str:
    messages = []
    for detail in error.errors()[:_MAX_REPORTED_ERRORS]:
        # A location starts with the part of the request, as in ("body", "start", "cart", 0).
        field = ".".join(map(str, detail["loc"][1:])) or "body"
        messages.append(f"{field}: {detail['msg']}")
    return "; ".join(messages)


def _problem_response(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"detail": detail}), status, headers, "application/json")
