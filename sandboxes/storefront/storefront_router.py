"""Declaring the storefront's routes. Each handler gets a `StorefrontRequest`, after the episode's disturbances."""

from asyncio import sleep
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl

from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shoptwin.sandboxes.episode_disturbances import apply_disturbances, seeded_fraction, seeded_index
from shoptwin.sandboxes.request_body import read_limited_body
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest

MAX_BODY_BYTES = 64 * 1024
RouteHandlerT = TypeVar("RouteHandlerT", bound=Callable[..., Response])
_SERVER_ERRORS = (500, 502, 503, 504)


class _ShortIntegerConvertor(IntegerConvertor):
    """A path parameter of up to four digits, since Python refuses to read a number of thousands."""

    regex = "[0-9]{1,4}"


register_url_convertor("small", _ShortIntegerConvertor())


class StorefrontRouter(list[Route]):
    """A list of Starlette routes, with decorators that add to it. Paths are the standard ones."""

    def get(self, path: str, feature: str | None = None) -> Callable[[RouteHandlerT], RouteHandlerT]:
        """Add a page. In a shop that lacks `feature`, a field of the spec's features, it is a 404."""
        return lambda handler: self._add("GET", path, feature, handler)

    def post(self, path: str, feature: str | None = None) -> Callable[[RouteHandlerT], RouteHandlerT]:
        """Add the target of a form, whose fields are then in `request.form`. `feature` is as for `get`."""
        return lambda handler: self._add("POST", path, feature, handler)

    def _add(self, method: str, path: str, feature: str | None, handler: RouteHandlerT) -> RouteHandlerT:
        async def endpoint(http_request: Request) -> Response:
            if feature and not getattr(http_request.app.state.storefront.shop.spec.features, feature):
                raise HTTPException(404)
            form = await _read_form(http_request) if method == "POST" else None
            request = StorefrontRequest(http_request, form)
            # The error handlers use it, so that a 404 stays in the same episode.
            http_request.state.storefront_request = request
            if request.episode.setup.disturbances and (error_page := await _disturb(request)):
                return error_page
            return handler(request, **http_request.path_params)

        self.append(Route(path, endpoint, methods=[method]))
        return handler


async def _read_form(request: Request) -> dict[str, str]:
    if request.headers.get("content-type", "").startswith(("multipart/", "application/json")):
        raise HTTPException(415, "Send the form as application/x-www-form-urlencoded.")
    body = await read_limited_body(request, MAX_BODY_BYTES)
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


async def _disturb(request: StorefrontRequest) -> Response | None:
    """Apply the episode's disturbances. Returns an error page if the request is to fail."""
    disturbances = request.disturbances
    seed = request.state.seed
    step = request.episode.steps
    if disturbances.latency_ms:
        await sleep(disturbances.latency_ms / 1000 * seeded_fraction(seed, "latency_ms", step))
    request.update_state(lambda state: apply_disturbances(request.shop, state, disturbances, step))
    if request.state.disturbed.get("errors") != step:
        return None
    status = _SERVER_ERRORS[seeded_index(len(_SERVER_ERRORS), seed, "status", step)]
    return request.render_error_page("unavailable", status)
