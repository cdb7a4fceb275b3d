"""`shoptwin serve` in a process of its own, and a client that costs less than the server does."""

import http.client
import json
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import psutil

SHOPTWIN = (sys.executable, "-m", "shoptwin")


def address(shop, standard):
    """A path and query in the shop's own scheme."""
    path, _, query = standard.partition("?")
    return shop.scheme.path(path) + (f"?{shop.scheme.query(parse_qs(query))}" if query else "")


class Client:
    def __init__(self, url, headers=None):
        self._connection, self._headers = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60), headers or {}

    def send(self, method, path, body=None, headers=None):
        """The status, the place that it leads on to, and the body."""
        self._connection.request(method, path, body, self._headers | (headers or {}))
        reply = self._connection.getresponse()
        return reply.status, reply.getheader("location"), reply.read().decode()

    def json(self, method, path, data=None):
        status, _, body = self.send(method, path, data and json.dumps(data), {"Content-Type": "application/json"})
        if status >= 400:
            raise RuntimeError(f"{method} {path} answered {status}: {body}")
        return json.loads(body or "null")

    def shop(self, episode, path, form=None):
        """A page, or a form, in this episode."""
        found = self.send("GET" if form is None else "POST", path, form and urlencode(form), episode["headers"])
        if found[0] >= 400:
            raise RuntimeError(f"{path} answered {found[0]}")
        return found

    def close(self):
        self._connection.close()


@dataclass
class Served:
    process: psutil.Popen
    url: str
    control_url: str
    token: str

    def front(self):
        return closing(Client(self.url))

    def control(self):
        return closing(Client(self.control_url, {"Authorization": f"Bearer {self.token}"}))

    def mib(self):
        return self.process.memory_info().rss / 2**20

    def kill(self):
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def served(folder, database, *more):
    command = [*SHOPTWIN, "serve", *map(str, (folder, "--port", 0, "--database", database, "--json", *more))]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            ready = json.loads(process.stdout.readline())
            yield Served(process, ready["url"], ready["control_url"], ready["token"])
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()


def step(output: Path, *words) -> Path:
    """Run a command, unless its output is there."""
    if not output.exists():
        done = subprocess.run([*SHOPTWIN, *map(str, words), "-o", output], capture_output=True, text=True, check=False)
        if not output.exists():
            raise SystemExit(f"{output}: {done.stderr[-3000:]}")
    return output
