"""The control API: create, read, reset, fork and delete episodes. It has a port and a token of its own."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field, JsonValue

from sandboxes.cart import totals
from sandboxes.episodes import Episode, Episodes, Event, LimitError, UnknownEpisodeError
from sandboxes.shop import Shop
from sandboxes.storefront.app import mount_paths
from shopcore.formats import Record
from shopcore.money import to_major


@dataclass(frozen=True)
class Assignment:
    """All that the server knows of a task."""

    shop: str
    goal: str


@dataclass(frozen=True)
class Hosting:
    """What one server hosts."""

    shops: Mapping[str, Shop]
    assignments: Mapping[str, Assignment] = field(default_factory=dict)
    episodes: Episodes = field(default_factory=Episodes)

    def start_url(self, origin: str, episode: Episode) -> str:
        return f"{origin}{mount_paths(self.shops)[episode.shop]}/start/{episode.key}"


class NewEpisode(Record):
    shop: str | None = None
    """A shop's handle. By default the task's shop, or else the first."""
    task: str | None = None
    seed: int = Field(0, ge=0, lt=2**63)


class LineView(BaseModel):
    sku: str
    product: str
    title: str
    options: dict[str, str]
    quantity: int
    price: Decimal


class EpisodeView(BaseModel):
    id: str
    start_url: str
    shop: str
    task: str | None
    goal: str | None
    seed: int
    cart: list[LineView]
    orders: list[dict[str, JsonValue]]
    events: list[Event]


def control_app(hosting: Hosting, token: str, storefront_port: int, extra: APIRouter | None) -> FastAPI:
    async def authorize(
        given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    ) -> None:
        if given is None or not secrets.compare_digest(given.credentials.encode(), token.encode()):
            raise HTTPException(401, "send the token as `Authorization: Bearer TOKEN`", _CHALLENGE)

    # The interactive pages of FastAPI load scripts from outside, so only /openapi.json is served.
    app = FastAPI(title="Shoptwin control API", dependencies=[Depends(authorize)], docs_url=None, redoc_url=None)
    app.include_router(_episode_routes(hosting, storefront_port))
    if extra is not None:
        app.include_router(extra)

    @app.exception_handler(UnknownEpisodeError)
    async def unknown(request: Request, error: UnknownEpisodeError) -> JSONResponse:
        return JSONResponse({"detail": "no such episode; it may have expired or been deleted"}, 404)

    @app.exception_handler(LimitError)
    async def full(request: Request, error: LimitError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 429)

    return app


_CHALLENGE = {"WWW-Authenticate": "Bearer"}


def _episode_routes(hosting: Hosting, storefront_port: int) -> APIRouter:
    router, episodes = APIRouter(prefix="/episodes"), hosting.episodes

    def view(request: Request, episode: Episode) -> EpisodeView:
        shop = hosting.shops[episode.shop]
        origin = request.url.replace(port=storefront_port, path="", query="")
        lines = [
            LineView(
                sku=line.variant.sku,
                product=line.product.handle,
                title=line.product.title,
                options=dict(line.variant.options),
                quantity=line.quantity,
                price=to_major(line.variant.price, shop.spec.market.currency),
            )
            for line in totals(shop, episode.state.cart).lines
        ]
        return EpisodeView(
            id=episode.id,
            start_url=hosting.start_url(str(origin), episode),
            shop=episode.shop,
            task=episode.task,
            goal=hosting.assignments[episode.task].goal if episode.task else None,
            seed=episode.seed,
            cart=lines,
            orders=[],
            events=list(episode.state.events),
        )

    @router.post("")
    async def create(request: Request, wanted: NewEpisode | None = None) -> EpisodeView:
        """Start an episode. Any browser that opens its `start_url` is bound to it."""
        wanted = wanted or NewEpisode()
        return view(request, episodes.create(_shop_for(hosting, wanted), wanted.task, wanted.seed))

    @router.get("/{episode_id}")
    async def read(request: Request, episode_id: str) -> EpisodeView:
        return view(request, episodes.get(episode_id))

    @router.post("/{episode_id}/reset")
    async def reset(request: Request, episode_id: str) -> EpisodeView:
        """Go back to the starting state. The id and `start_url` stay."""
        return view(request, episodes.reset(episode_id))

    @router.post("/{episode_id}/fork")
    async def fork(request: Request, episode_id: str) -> EpisodeView:
        """Copy the state into a new episode."""
        return view(request, episodes.fork(episode_id))

    @router.delete("/{episode_id}", status_code=204)
    async def delete(episode_id: str) -> None:
        episodes.delete(episode_id)

    return router


def _shop_for(hosting: Hosting, wanted: NewEpisode) -> str:
    if wanted.shop is not None and wanted.shop not in hosting.shops:
        raise HTTPException(404, f"no shop {wanted.shop!r}; this server hosts {', '.join(hosting.shops)}")
    if wanted.task is None:
        return wanted.shop or next(iter(hosting.shops))
    if wanted.task not in hosting.assignments:
        raise HTTPException(404, f"no task {wanted.task!r}; pass its file to `serve` with --tasks")
    shop = hosting.assignments[wanted.task].shop
    if wanted.shop not in (None, shop):
        raise HTTPException(409, f"task {wanted.task!r} belongs to the shop {shop!r}")
    return shop
