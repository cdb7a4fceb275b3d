"""A local SOCKS5 proxy that connects only to allowed addresses, by default public ones.

All traffic for a public store goes through it, so no redirect, script, worker or changed DNS record can
reach the user's own network: the address that is checked is the one that is connected to.
"""

import ipaddress
import select
import socket
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

IpAddressFilter = Callable[[str, int], bool]
"""Whether an IP address and port may be connected to."""
_SocketConnector = Callable[[str, int], socket.socket | None]
"""Connects to a host and port, or refuses by returning None."""

# The messages and the types of address of RFC 1928.
_NO_AUTHENTICATION = b"\x05\x00"
_GRANTED = bytes([5, 0, 0, 1, 0, 0, 0, 0, 0, 0])
_REFUSED = bytes([5, 2, 0, 1, 0, 0, 0, 0, 0, 0])
_IPV4 = 1
_HOST_NAME = 3

_CONNECT_TIMEOUT_S = 15
_IDLE_TIMEOUT_S = 120
_SHUTDOWN_POLL_S = 0.05
_CHUNK_BYTES = 65536


def is_public_address(address: str, port: int = 0) -> bool:
    """Whether an IP address is on the open internet. `port` is there to make this an `IpAddressFilter`."""
    parsed = ipaddress.ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    return parsed.is_global and not parsed.is_multicast


def resolve_host(host: str) -> list[str]:
    """The host's IP addresses, or none if its name cannot be resolved."""
    try:
        return [str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        return []


def filtering_proxy(allowed: IpAddressFilter = is_public_address) -> AbstractContextManager[str]:
    """Run a proxy that connects only to the allowed addresses. It yields its URL."""

    def connect(host: str, port: int) -> socket.socket | None:
        addresses = [address for address in resolve_host(host) if allowed(address, port)]
        return _connect_to_any(addresses, port)

    return _run_proxy(connect)


def refusing_proxy(on_attempt: Callable[[str, int], None]) -> AbstractContextManager[str]:
    """Run a proxy that connects to nothing, and reports each host and port that it is asked for."""
    return _run_proxy(on_attempt)


@contextmanager
def _run_proxy(connect: _SocketConnector) -> Iterator[str]:
    class Handler(socketserver.BaseRequestHandler):
        """Serves one connection, and drops it silently if it breaks or does not speak SOCKS."""

        def handle(self) -> None:
            with suppress(OSError, IndexError, ValueError):
                _serve_client(self.request, connect)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        server.block_on_close = False
        threading.Thread(target=server.serve_forever, args=(_SHUTDOWN_POLL_S,), name="socks-proxy", daemon=True).start()
        try:
            yield f"socks5://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def _serve_client(client: socket.socket, connect: _SocketConnector) -> None:
    host, port = _read_destination(client)
    upstream = connect(host, port)
    if upstream is None:
        client.sendall(_REFUSED)
        return
    with upstream:
        client.sendall(_GRANTED)
        _relay(client, upstream)


def _read_destination(client: socket.socket) -> tuple[str, int]:
    """Go through the handshake, up to the host and port that the client asks for."""

    def read(count: int) -> bytes:
        return client.recv(count, socket.MSG_WAITALL)

    _version, method_count = read(2)
    read(method_count)
    client.sendall(_NO_AUTHENTICATION)
    _version, _command, _reserved, address_type = read(4)
    if address_type == _HOST_NAME:
        name_bytes = read(1)[0]
        host = read(name_bytes).decode()
    else:
        address_bytes = 4 if address_type == _IPV4 else 16
        host = str(ipaddress.ip_address(read(address_bytes)))
    port = int.from_bytes(read(2))
    return host, port


def _relay(client: socket.socket, upstream: socket.socket) -> None:
    """Copy bytes both ways, until one side closes or both are idle."""
    peers = {client: upstream, upstream: client}
    while True:
        readable, _, _ = select.select(list(peers), [], [], _IDLE_TIMEOUT_S)
        if not readable:
            return
        for source in readable:
            data = source.recv(_CHUNK_BYTES)
            if not data:
                return
            peers[source].sendall(data)


def _connect_to_any(addresses: list[str], port: int) -> socket.socket | None:
    for address in addresses:
        with suppress(OSError):
            return socket.create_connection((address, port), timeout=_CONNECT_TIMEOUT_S)
    return None
