"""Worker processes that serve the same shops on the same sockets as the main process."""

import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection

from fastapi import APIRouter

from shoptwin.core.child_process import ChildProcess
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import ServerSockets, serve_in_thread

ShopHostFactory = Callable[[], tuple[ShopHost, APIRouter]]
"""Opens the shops and the database. It is sent to each process, so it must be one that can be pickled."""
_SHOP_REBUILT_STATUS = 2
"""The exit status of a worker that met a `ServedShopChangedError`. Starting it again would not help."""


class ServedShopChangedError(InputError):
    """A shop's folder no longer holds the shop that the other processes serve."""


@contextmanager
def run_server_workers(count: int, open_host: ShopHostFactory, sockets: ServerSockets) -> Iterator[Callable[[], None]]:
    """Run `count` workers. Yields once all are ready, with a function that replaces any that have died."""
    workers: list[ChildProcess] = []
    listeners = (sockets.storefront, sockets.control)

    def start() -> ChildProcess:
        descriptors = [listener.fileno() for listener in listeners]
        return ChildProcess(
            _run_worker, open_host, descriptors, sockets.token, sockets.prefix, sockets.public_origin, sockets=listeners
        )

    def replace_dead_workers() -> None:
        for index, worker in enumerate(workers):
            if worker.exit_status not in (None, _SHOP_REBUILT_STATUS):
                worker.terminate()
                workers[index] = start()

    try:
        for _ in range(count):
            workers.append(start())
        for worker in workers:
            _wait_until_ready(worker)
        yield replace_dead_workers
    finally:
        for worker in workers:
            worker.terminate()


def _wait_until_ready(worker: ChildProcess) -> None:
    try:
        worker.pipe.recv()
    except (EOFError, OSError) as error:
        raise CheckFailedError("a worker ended as it was starting") from error


def _run_worker(
    pipe: Connection,
    open_host: ShopHostFactory,
    descriptors: list[int],
    token: str,
    prefix: str,
    public_origin: str | None,
) -> None:
    """The main function of a worker. It serves until the process is ended."""
    storefront, control = (socket.socket(fileno=descriptor) for descriptor in descriptors)
    sockets = ServerSockets(storefront, control, token, prefix, public_origin)
    try:
        shop_host, routes = open_host()
    except ServedShopChangedError as error:
        sys.stderr.write(f"a worker cannot start: {error}\n")
        sys.exit(_SHOP_REBUILT_STATUS)
    with serve_in_thread(sockets.create_apps(shop_host, routes)):
        pipe.send("ready")
        threading.Event().wait()
