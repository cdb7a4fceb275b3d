"""Runs `shoptwin serve` in a process of its own, with an HTTP client that costs less than the server does."""

import http.client
import json
import subprocess
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode, urlsplit

import psutil

from benchmarks.harness import SHOPTWIN


def shop_path(shop, standard_path):
    """Translate a standard path and query, such as /search?q=mug, to the shop's own URL scheme."""
    path, _, query = standard_path.partition("?")
    translated = shop.scheme.path(path)
    if query:
        translated += f"?{shop.scheme.query(parse_qs(query))}"
    return translated


class HttpReply(NamedTuple):
    """What the server answered. A redirect is not followed."""

    status: int
    location: str | None
    body: str


class LightHttpClient:
    """One kept-alive connection. httpx would take more of the CPU than the server that is being measured."""

    def __init__(self, url, headers=None):
        self._connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        self._headers = headers or {}

    def send(self, method, path, body=None, headers=None):
        """Send a request, and return the reply whatever its status."""
        self._connection.request(method, path, body, self._headers | (headers or {}))
        response = self._connection.getresponse()
        return HttpReply(response.status, response.getheader("location"), response.read().decode())

    def json(self, method, path, data=None):
        """Call the control API, and return the parsed reply. An error status raises."""
        body = json.dumps(data) if data else None
        reply = self.send(method, path, body, {"Content-Type": "application/json"})
        if reply.status >= 400:
            raise RuntimeError(f"{method} {path} answered {reply.status}: {reply.body}")
        return json.loads(reply.body or "null")

    def visit(self, episode, path, form=None):
        """Open a storefront page in this episode, or post the form to it. An error status raises."""
        if form is None:
            reply = self.send("GET", path, headers=episode["headers"])
        else:
            reply = self.send("POST", path, urlencode(form), episode["headers"])
        if reply.status >= 400:
            raise RuntimeError(f"{path} answered {reply.status}")
        return reply

    def close(self):
        """Close the connection."""
        self._connection.close()


@dataclass
class ServerProcess:
    """A running `shoptwin serve`."""

    process: psutil.Popen
    url: str
    control_url: str
    token: str

    def storefront(self):
        """A context manager for a new connection to the storefront."""
        return closing(LightHttpClient(self.url))

    def control(self):
        """A context manager for a new, authorized connection to the control API."""
        return closing(LightHttpClient(self.control_url, {"Authorization": f"Bearer {self.token}"}))

    def rss_mib(self):
        """The memory of the main process, without its workers."""
        return self.process.memory_info().rss / 2**20

    def kill(self):
        """Send SIGKILL to the server and all its workers."""
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def served(folder, database, *flags):
    """Serve the shop in `folder` on a free port, and yield the `ServerProcess` once it is ready."""
    arguments = ["serve", folder, "--port", 0, "--database", database, "--json", *flags]
    command = [*SHOPTWIN, *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            ready = json.loads(process.stdout.readline())
            yield ServerProcess(process, ready["url"], ready["control_url"], ready["token"])
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
