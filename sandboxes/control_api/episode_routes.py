"""The routes that create, read, reset, fork, advance and delete episodes."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute

from shoptwin.sandboxes.agent_gateway import jwt_signing
from shoptwin.sandboxes.commerce.episode_clock import advance_clock
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.control_api.control_api_models import (
    Advance,
    Entrance,
    EpisodeView,
    NewEpisode,
    Reset,
    Snapshot,
    episode_view,
)
from shoptwin.sandboxes.episodes.episode_store_interface import ShopEpisode
from shoptwin.sandboxes.shop_host import EPISODE_HEADER, ShopHost


class _EmptyBodyFastRoute(APIRoute):
    """A route that skips FastAPI's parsing if the body is empty, since that costs more than a reset does."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        """FastAPI's hook for wrapping a route's handler."""
        parsing_handler = super().get_route_handler()

        async def handler(request: Request) -> Response:
            if await request.body() in (b"", b"{}"):
                response: Response = await self.endpoint(request, **request.path_params)
                return response
            return await parsing_handler(request)

        return handler


def add_episode_routes(router: APIRouter, shop_host: ShopHost, storefront_url_for: Callable[[Request], str]) -> None:
    """Add the routes for episodes. Handler names are OpenAPI operation ids."""
    episodes = shop_host.episodes

    def view_response(request: Request, episode: ShopEpisode) -> Response:
        entrance = _entrance(shop_host, episode, storefront_url_for(request))
        view = episode_view(entrance, shop_host.shops_of(episode), episode.state)
        return _json_response(view.model_dump_json(context={"currency": view.currency}))

    def hosted_id(episode_id: str) -> str:
        """The same id, once it is known that this server hosts the episode's shop."""
        return shop_host.episode(episode_id).id

    async def create(request: Request, body: NewEpisode | None = None) -> Response:
        """Start an episode."""
        body = body or NewEpisode()
        handle = _choose_shop(shop_host, body)
        episode = shop_host.create_episode(
            handle, body.task, body.seed, start=body.start, disturbances=body.disturbances, door=body.door
        )
        return view_response(request, episode)

    async def reset(request: Request, episode_id: str, body: Reset | None = None) -> Response:
        """Go back to the starting state, or to a snapshot. The id and `start_url` stay."""
        snapshot_id = body.snapshot if body else None
        episode = episodes.reset(hosted_id(episode_id), snapshot_id)
        # Only a snapshot brings events along, so a plain reset need not read the log.
        if episode.steps:
            episode = episodes.history(episode_id)
        return view_response(request, episode)

    async def fork(request: Request, episode_id: str) -> Response:
        """Copy an episode or a snapshot, with its events, into a new episode."""
        episode = episodes.fork(hosted_id(episode_id))
        entrance = _entrance(shop_host, episode, storefront_url_for(request))
        return _json_response(entrance.model_dump_json())

    for path, endpoint, model in (
        ("/episodes", create, EpisodeView),
        ("/episodes/{episode_id}/reset", reset, EpisodeView),
        ("/episodes/{episode_id}/fork", fork, Entrance),
    ):
        router.add_api_route(
            path, endpoint, methods=["POST"], response_model=model, route_class_override=_EmptyBodyFastRoute
        )

    @router.post("/episodes/{episode_id}/snapshot")
    async def snapshot(episode_id: str) -> Snapshot:
        """Keep the state as it is now."""
        copy = episodes.fork(hosted_id(episode_id), "snapshot")
        return Snapshot(id=copy.id)

    @router.post("/episodes/{episode_id}/clock", response_model=EpisodeView)
    async def clock(request: Request, episode_id: str, body: Advance) -> Response:
        """Move the episode's clock on. All that falls due on the way happens, in order."""
        shops = shop_host.shops_of(episodes.get(episode_id))

        def advance_in_every_shop(state: CommerceState) -> CommerceState:
            for key, shop in shops.items():
                state = state.changed_in_shop(key, partial(advance_clock, shop, by=body.advance))
            return state

        episodes.update(episode_id, advance_in_every_shop)
        return view_response(request, episodes.history(episode_id))

    @router.get("/episodes/{episode_id}", response_model=EpisodeView)
    async def read(request: Request, episode_id: str) -> Response:
        return view_response(request, episodes.history(episode_id))

    @router.delete("/episodes/{episode_id}", status_code=204)
    async def delete(episode_id: str) -> None:
        episodes.delete(hosted_id(episode_id))


def _entrance(shop_host: ShopHost, episode: ShopEpisode, storefront_url: str) -> Entrance:
    # This raises if another server on the same database hosts the episode's shop.
    shop_host.shop_of(episode)
    task = shop_host.tasks.get(episode.setup.task or "")
    credential = jwt_signing.initial_agent_credential(episode)
    gateway_url = f"{storefront_url}{shop_host.path_of(episode.setup.shop)}/gateway"
    # The key would let an agent act as the customer, so an agent with a credential does not get it.
    if not credential:
        gateway_url += f"/{episode.key}"
    return Entrance(
        id=episode.id,
        gateway_url=gateway_url,
        credential=credential,
        start_url=shop_host.start_url(storefront_url, episode),
        headers={EPISODE_HEADER: episode.key},
        shop=episode.setup.shop,
        task=episode.setup.task,
        goal=task.goal if task else None,
        seed=episode.state.seed,
    )


def _json_response(text: str) -> Response:
    return Response(text, media_type="application/json")


def _choose_shop(shop_host: ShopHost, body: NewEpisode) -> str:
    """The handle of a new episode's shop. Raises if the request's shop, task and door do not go together."""
    if body.shop is not None and body.shop not in shop_host.shops:
        raise HTTPException(404, f"no shop {body.shop!r}; this server hosts {', '.join(shop_host.shops)}")
    if body.task is None:
        return body.shop or next(iter(shop_host.shops))
    if body.task not in shop_host.tasks:
        raise HTTPException(404, f"no task {body.task!r}; pass its file to `serve` with --tasks")
    task = shop_host.tasks[body.task]
    if body.door not in (None, *task.doors):
        raise HTTPException(409, f"task {body.task!r} is not played through the {body.door}")
    if body.shop not in (None, task.shop):
        raise HTTPException(409, f"task {body.task!r} belongs to the shop {task.shop!r}")
    return task.shop
