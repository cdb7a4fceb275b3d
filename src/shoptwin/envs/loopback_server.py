"""Serves the storefronts on loopback for an environment's browser, with no control API."""

import threading
import weakref
from contextlib import ExitStack

from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url
from shoptwin.sandboxes.storefront.storefront_application import create_storefront_app


class LoopbackStorefrontServer:
    """A server on a free port. It runs from its first use until it is closed or nothing refers to it."""

    def __init__(self, shop_host: ShopHost) -> None:
        self.shop_host = shop_host
        self._origin = ""
        self._lock = threading.Lock()
        self._stack = ExitStack()
        weakref.finalize(self, self._stack.close)

    @property
    def origin(self) -> str:
        """The server's address, such as `http://127.0.0.1:8000`. Reading it starts the server."""
        with self._lock:
            if not self._origin:
                listener = self._stack.enter_context(open_listening_socket(LOOPBACK, 0))
                self._stack.enter_context(serve_in_thread({listener: create_storefront_app(self.shop_host)}))
                self._origin = socket_url(listener)
            return self._origin

    def close(self) -> None:
        """Stop the server. It starts again, on another port, if `origin` is read again."""
        self._stack.close()
        self._origin = ""
