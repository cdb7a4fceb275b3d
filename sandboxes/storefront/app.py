"""The storefront application: one shop at the root, or several, each under its handle."""

from collections.abc import Mapping
from html import escape

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import TemplateError, TemplateSyntaxError
from starlette.exceptions import HTTPException

from sandboxes.episodes import Episodes, LimitError, UnknownEpisodeError
from sandboxes.shop import Shop
from sandboxes.storefront import cart_routes, listing_routes, page_routes
from sandboxes.storefront.media import Media
from sandboxes.storefront.theme import Theme
from sandboxes.storefront.visit import Storefront, Visit, visit_of


def mount_paths(shops: Mapping[str, Shop]) -> dict[str, str]:
    return {handle: f"/{handle}" if len(shops) > 1 else "" for handle in shops}


def storefront_app(shops: Mapping[str, Shop], episodes: Episodes) -> FastAPI:
    apps = {handle: _shop_app(Storefront(handle, shop, Theme(shop), episodes)) for handle, shop in shops.items()}
    if len(apps) == 1:
        return next(iter(apps.values()))
    app = FastAPI(openapi_url=None)
    for handle, path in mount_paths(shops).items():
        app.mount(path, apps[handle])

    @app.get("/")
    async def directory() -> HTMLResponse:
        links = "".join(f'<li><a href="{h}/">{escape(shop.identity.name)}</a></li>' for h, shop in shops.items())
        return HTMLResponse(f'<!doctype html><html lang="en"><title>Shops</title><h1>Shops</h1><ul>{links}</ul>')

    return app


def _shop_app(storefront: Storefront) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.storefront = storefront
    for routes in (listing_routes, page_routes, cart_routes):
        app.include_router(routes.router)
    app.mount("/assets", StaticFiles(directory=storefront.shop.folder / "theme" / "assets"))
    app.mount("/media", Media(storefront.shop))

    @app.get("/start/{key}")
    async def start(request: Request, key: str) -> Response:
        episode = storefront.episodes.by_key(key)
        if episode.shop != storefront.handle:
            raise UnknownEpisodeError(key)
        visit = Visit(storefront, request, episode)
        return visit.bound(RedirectResponse(visit.url("/"), 303))

    @app.exception_handler(HTTPException)
    async def missing(request: Request, error: HTTPException) -> Response:
        if error.status_code != 404 or "text/html" not in request.headers.get("accept", ""):
            return PlainTextResponse(error.detail, error.status_code, error.headers)
        return (await visit_of(request)).page("not_found", {}, status=404)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return PlainTextResponse("That request is not one of this shop's forms.", 400)

    @app.exception_handler(UnknownEpisodeError)
    async def ended(request: Request, error: UnknownEpisodeError) -> Response:
        return PlainTextResponse("This shopping session has ended.", 410)

    @app.exception_handler(TemplateError)
    async def broken(request: Request, error: TemplateError) -> Response:
        place = f" in {error.name}, line {error.lineno}" if isinstance(error, TemplateSyntaxError) else ""
        return PlainTextResponse(f"The shop's theme has an error{place}: {error.message}", 500)

    @app.exception_handler(LimitError)
    async def full(request: Request, error: LimitError) -> Response:
        return PlainTextResponse(str(error), 429)

    return app
