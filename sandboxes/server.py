"""Serving web applications from a background thread, on sockets that are bound before it starts."""

import errno
import os
import secrets
import socket
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import uvicorn
from fastapi import APIRouter
from starlette.types import ASGIApp, Receive, Scope, Send

from sandboxes.control import Hosting, control_app
from sandboxes.shop import Shop
from sandboxes.storefront.app import storefront_app
from shopcore.errors import InputError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Server:
    hosting: Hosting
    url: str
    control_url: str
    token: str

    def start_episode(self, shop: str, task: str | None = None, seed: int = 0) -> tuple[str, str]:
        """A new episode's id and start URL."""
        episode = self.hosting.episodes.create(shop, task, seed)
        return episode.id, self.hosting.start_url(self.url, episode)


def by_handle(shops: Iterable[Shop]) -> dict[str, Shop]:
    """Shops keyed by the name in their URLs; a namesake gets a number."""
    named: dict[str, Shop] = {}
    for shop in shops:
        handle = shop.identity.handle
        named[handle if handle not in named else f"{handle}-{len(named) + 1}"] = shop
    return named


@contextmanager
def serving(
    hosting: Hosting,
    *,
    host: str = LOOPBACK,
    port: int = 0,
    control_port: int = 0,
    extra_routes: APIRouter | None = None,
) -> Iterator[Server]:
    token = secrets.token_urlsafe(24)
    with ExitStack() as stack:
        front = stack.enter_context(listen(host, port, "--port"))
        back = stack.enter_context(listen(host, control_port, "--control-port"))
        apps: dict[socket.socket, ASGIApp] = {
            front: storefront_app(hosting.shops, hosting.episodes),
            back: control_app(hosting, token, front.getsockname()[1], extra_routes),
        }
        stack.enter_context(running(apps))
        yield Server(hosting, url_of(front), url_of(back), token)


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another, or pass {flag} 0 for a free one") from error
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"cannot listen on {host} port {port}: {cause}") from error
    # Connections inherit this. Without it, a reply sent in two writes waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def running(apps: Mapping[socket.socket, ASGIApp]) -> Iterator[None]:
    """Serve each application on its socket. Requests that come before the thread is up wait in the queue."""
    by_port = {listener.getsockname()[1]: app for listener, app in apps.items()}

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        await by_port[scope["server"][1]](scope, receive, send)

    config = uvicorn.Config(dispatch, lifespan="off", log_config=None, access_log=False, server_header=False, ws="none")
    config.timeout_graceful_shutdown = 2
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=(list(apps),), name="server", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
