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
from fastapi import APIRouter, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.agent_gateway.agent_gateway_app import create_gateway_app
from shoptwin.sandboxes.control_api.control_api_app import create_control_app
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import HOST_HEADER_PATTERN, ShopHost
from shoptwin.sandboxes.storefront.storefront_application import create_storefront_app

LOOPBACK = "127.0.0.1"
_KEEP_ALIVE_S = 300
"""An agent may think for a minute between two requests on one connection."""
_GRACEFUL_SHUTDOWN_S = 2
_THREAD_JOIN_TIMEOUT_S = 10


@dataclass(frozen=True)
class RunningShopServer:
    """A server that is running in this process: what it hosts, its two addresses and its control token."""

    shop_host: ShopHost
    url: str
    control_url: str
    token: str

    def start_episode(self, shop: str, task: str | None = None, seed: int = 0) -> tuple[str, str]:
        """Create an episode, and return its id and its start URL."""
        episode = self.shop_host.create_episode(shop, task, seed)
        return episode.id, self.shop_host.start_url(self.url, episode)


@dataclass(frozen=True)
class ServerSockets:
    """The listening sockets of a server, and how clients reach them. All its workers share them."""

    storefront: socket.socket
    """The socket of the storefront and the gateway."""
    control: socket.socket
    """The socket of the control API."""
    token: str
    """The bearer token of the control API."""
    prefix: str = ""
    """The path that the storefront is served under."""
    public_origin: str | None = None
    """The origin that shoppers use, if they come through a proxy or a mapped port."""

    @property
    def url(self) -> str:
        """The storefront's address."""
        origin = self.public_origin or socket_url(self.storefront)
        return origin + self.prefix

    def create_apps(self, shop_host: ShopHost, extra_routes: APIRouter | None) -> dict[socket.socket, ASGIApp]:
        """The application to serve on each socket. `extra_routes` are added to the control API."""
        port = self.storefront.getsockname()[1]

        def storefront_url_for(request: Request) -> str:
            """The client reaches the storefront by the same host name as the control API."""
            host = HOST_HEADER_PATTERN.fullmatch(request.headers.get("host", ""))
            if host and not self.public_origin:
                return f"http://{host[1]}:{port}{self.prefix}"
            return self.url

        def gateway_for(handle: str) -> ASGIApp:
            return create_gateway_app(shop_host, handle, self.public_origin)

        control = create_control_app(shop_host, self.token, storefront_url_for, extra_routes)
        storefront = create_storefront_app(shop_host, self.prefix, gateway_for)
        return {self.storefront: storefront, self.control: control}


def shops_by_handle(shops: Iterable[Shop]) -> dict[str, Shop]:
    """Shops keyed by the name in their URLs. A name that is taken already gets a number."""
    by_handle: dict[str, Shop] = {}
    for shop in shops:
        handle = shop.identity.handle
        number = len(by_handle) + 1
        while handle in by_handle:
            handle = f"{shop.identity.handle}-{number}"
            number += 1
        by_handle[handle] = shop
    return by_handle


@contextmanager
def open_server_sockets(
    host: str = LOOPBACK,
    port: int = 0,
    control_port: int = 0,
    *,
    token: str | None = None,
    prefix: str = "",
    public_origin: str | None = None,
) -> Iterator[ServerSockets]:
    """Bind a server's two sockets. Port 0 takes a free port, and without a `token` one is made up."""
    with (
        open_listening_socket(host, port, "--port") as storefront,
        open_listening_socket(host, control_port, "--control-port") as control,
    ):
        yield ServerSockets(storefront, control, token or secrets.token_urlsafe(24), prefix, public_origin)


@contextmanager
def serve_shops(
    shop_host: ShopHost, sockets: ServerSockets | None = None, extra_routes: APIRouter | None = None
) -> Iterator[RunningShopServer]:
    """Serve the storefront and the control API from a thread, by default on free ports of loopback."""
    with ExitStack() as stack:
        sockets = sockets or stack.enter_context(open_server_sockets())
        stack.enter_context(serve_in_thread(sockets.create_apps(shop_host, extra_routes)))
        yield RunningShopServer(shop_host, sockets.url, socket_url(sockets.control), sockets.token)


def open_listening_socket(host: str, port: int, flag: str = "--port") -> socket.socket:
    """Bind a TCP socket. `flag` is the command's option that the error names if the port is in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another, or pass {flag} 0 for a free one") from error
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"cannot listen on {host} port {port}: {cause}") from error
    # Connections inherit this. Without it, a reply sent in two writes waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def socket_url(listener: socket.socket) -> str:
    """The HTTP address of a listening socket. One that listens on every interface is named by loopback."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def serve_in_thread(apps: Mapping[socket.socket, ASGIApp]) -> Iterator[None]:
    """Serve each application on its socket. Requests that come before the thread is up wait in the queue."""
    by_port = {listener.getsockname()[1]: app for listener, app in apps.items()}

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        _, port = scope["server"]
        await by_port[port](scope, receive, send)

    config = uvicorn.Config(dispatch, lifespan="off", log_config=None, access_log=False, server_header=False, ws="none")
    config.proxy_headers = False
    config.timeout_keep_alive = _KEEP_ALIVE_S
    config.timeout_graceful_shutdown = _GRACEFUL_SHUTDOWN_S
    server = uvicorn.Server(config)
    # Uvicorn closes the sockets that it is given, so it gets copies.
    listeners = [listener.dup() for listener in apps]
    thread = threading.Thread(target=server.run, args=(listeners,), name="server", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        # An untrusted template may never finish.
        thread.join(_THREAD_JOIN_TIMEOUT_S)
