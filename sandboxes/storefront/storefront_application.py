"""The storefront application: one shop at the root, or several, each under its handle."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from html import escape

from jinja2 import TemplateError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shoptwin.sandboxes.episodes.episode_store_interface import (
    DatabaseUnavailableError,
    EpisodeStorageFullError,
    UnknownEpisodeError,
    WrongEpisodeInterfaceError,
)
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.storefront import (
    account_routes,
    cart_routes,
    category_and_search_routes,
    checkout_routes,
    order_routes,
    review_and_contact_routes,
    site_widget_routes,
    storefront_page_routes,
)
from shoptwin.sandboxes.storefront.media_files import ShopMediaFiles
from shoptwin.sandboxes.storefront.rendered_html_cache import RenderedHtmlCache
from shoptwin.sandboxes.storefront.storefront_request import StorefrontRequest, StorefrontSharedContext
from shoptwin.sandboxes.storefront.theme_renderer import ThemeRenderer, template_error_location

# Up to ten segments, none of which starts with a dot, such as "/shops/demo". It may be empty.
PATH_PREFIX_PATTERN = re.compile(r"(?:/[A-Za-z0-9_~-][A-Za-z0-9._~-]{0,99}){0,10}")
MAX_URL_BYTES = 8 * 1024
_ROUTE_MODULES = (
    category_and_search_routes,
    storefront_page_routes,
    cart_routes,
    checkout_routes,
    order_routes,
    account_routes,
    review_and_contact_routes,
    site_widget_routes,
)
_NO_ROUTE = "//"
"""Stands for an address that the shop does not have, so that it gets the shop's own 404."""
_HANDLED_ERRORS = (
    UnknownEpisodeError,
    WrongEpisodeInterfaceError,
    EpisodeStorageFullError,
    DatabaseUnavailableError,
    TemplateError,
)
_CONTENT_SECURITY_POLICY = b"default-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'"
_HEADERS_FOR_EVERY_RESPONSE = [
    (b"content-security-policy", _CONTENT_SECURITY_POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex, nofollow"),
]


def create_storefront_app(
    shop_host: ShopHost, prefix: str = "", gateway_for: Callable[[str], ASGIApp] | None = None
) -> ASGIApp:
    """The application for all of a host's shops. `gateway_for` makes a shop's gateway from its handle.

    It is served under `prefix`. A proxy may strip that or not, and may name another in `X-Forwarded-Prefix`.
    """
    cache = RenderedHtmlCache()
    shop_apps = {}
    for handle, shop in shop_host.shops.items():
        storefront = StorefrontSharedContext(
            handle, shop, ThemeRenderer(shop, cache, shop_host.theme_check_interval_s), shop_host
        )
        gateway = gateway_for(handle) if gateway_for else None
        shop_apps[handle] = _create_shop_app(storefront, gateway)
    if len(shop_apps) == 1:
        [inner_app] = shop_apps.values()
    else:
        inner_app = _create_directory_app(shop_host, shop_apps)

    async def storefront_app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _with_standard_headers(message["headers"])
            await send(message)

        root = _forwarded_prefix(scope) or prefix
        path = scope["path"]
        if f"{path}/".startswith(f"{root}/"):
            path = path.removeprefix(root)
        app = inner_app
        if len(path) + len(scope["query_string"]) > MAX_URL_BYTES:
            app = PlainTextResponse(f"An address may have at most {MAX_URL_BYTES // 1024} KiB.", 414)
        elif len(shop_apps) > 1 and path[1:] in shop_apps:
            app = RedirectResponse(f"{root}{path}/", 308)
        await app({**scope, "root_path": root, "path": root + (path or "/")}, receive, send_with_headers)

    return storefront_app


def _forwarded_prefix(scope: Scope) -> str:
    """The path that a proxy serves the storefront under. Empty if there is no such header, or it is malformed."""
    for name, value in scope["headers"]:
        if name == b"x-forwarded-prefix":
            prefix: str = value.decode("latin-1").rstrip("/")
            return prefix if PATH_PREFIX_PATTERN.fullmatch(prefix) else ""
    return ""


def _with_standard_headers(headers: Iterable[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    extended = [*headers, *_HEADERS_FOR_EVERY_RESPONSE]
    names = {name for name, _ in extended}
    if b"cache-control" not in names:
        # Only files have an ETag, and no episode changes those.
        extended.append((b"cache-control", b"max-age=300" if b"etag" in names else b"no-store"))
    return extended


def _create_directory_app(shop_host: ShopHost, shop_apps: Mapping[str, ASGIApp]) -> ASGIApp:
    """Several shops, each under its handle, with a list of them at the root."""

    async def directory_page(request: Request) -> Response:
        root = request.scope["root_path"]
        links = "".join(
            f'<li><a href="{root}/{handle}/">{escape(shop.identity.name)}</a></li>'
            for handle, shop in shop_host.shops.items()
        )
        return HTMLResponse(f'<!doctype html><html lang="en"><title>Shops</title><h1>Shops</h1><ul>{links}</ul>')

    mounts = [Mount(shop_host.path_of(handle), app) for handle, app in shop_apps.items()]
    app = Starlette(routes=[Route("/", directory_page), *mounts])
    app.router.redirect_slashes = False
    return app


def _create_shop_app(storefront: StorefrontSharedContext, gateway: ASGIApp | None) -> ASGIApp:
    """One shop's routes, behind the middleware that maps the shop's own paths to the standard ones."""
    routes: list[BaseRoute] = []
    for module in _ROUTE_MODULES:
        routes += module.routes
    routes += [
        Route("/start/{key}", _join_episode),
        Mount("/assets", StaticFiles(directory=storefront.shop.folder / "theme" / "assets")),
        Mount("/media", ShopMediaFiles(storefront.shop)),
    ]
    app = Starlette(routes=routes)
    app.add_exception_handler(HTTPException, _handle_http_error)
    for error_type in _HANDLED_ERRORS:
        app.add_exception_handler(error_type, _handle_error)
    # Such redirects name the host, which behind a proxy is not the shopper's.
    app.router.redirect_slashes = False
    app.state.storefront = storefront
    standard_path = lru_cache(maxsize=1024)(storefront.shop.scheme.standard_path)

    async def translate_path(scope: Scope, receive: Receive, send: Send) -> None:
        root = scope["root_path"]
        own_path = scope["path"].removeprefix(root)
        if gateway and own_path.startswith(("/gateway/", "/.well-known/")):
            return await gateway(scope, receive, send)
        path = root + (standard_path(own_path) or _NO_ROUTE)
        return await app({**scope, "own_path": own_path, "path": path}, receive, send)

    return translate_path


async def _join_episode(http_request: Request) -> Response:
    """Give the browser the episode's cookie, and send it on to the home page."""
    request = StorefrontRequest(http_request, key=http_request.path_params["key"])
    return request.redirect_to_next("/")


async def _handle_http_error(http_request: Request, error: Exception) -> Response:
    """A browser gets the theme's own page for a 404. Anything else is plain text."""
    assert isinstance(error, HTTPException)
    request: StorefrontRequest | None = getattr(http_request.state, "storefront_request", None)
    if error.status_code == 404 and "text/html" in http_request.headers.get("accept", ""):
        try:
            request = request or StorefrontRequest(http_request)
            return request.render_page("not_found", {}, status=404)
        except _HANDLED_ERRORS as other_error:
            return await _handle_error(http_request, other_error)
    response = PlainTextResponse(error.detail, error.status_code, error.headers)
    return request.with_session_cookie(response) if request else response


async def _handle_error(http_request: Request, error: Exception) -> Response:
    if isinstance(error, TemplateError):
        return PlainTextResponse(f"The shop's theme has an error{template_error_location(error)}: {error.message}", 500)
    if isinstance(error, EpisodeStorageFullError):
        return PlainTextResponse(str(error), 429)
    if isinstance(error, WrongEpisodeInterfaceError):
        return PlainTextResponse(str(error), 403)
    if isinstance(error, DatabaseUnavailableError):
        return PlainTextResponse("The shop's database is not answering. Try again.", 503)
    return PlainTextResponse("This shopping session has ended.", 410)
