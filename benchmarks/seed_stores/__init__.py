"""Starts a third-party store on loopback, and gives the known facts about it."""

import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

NAMES = ("oscar", "evershop")
_HERE = Path(__file__).parent


def truth(name: str) -> dict[str, Any]:
    """The store's true features, counts and identifying strings, to hold a survey against."""
    facts: dict[str, Any] = json.loads((_HERE / f"{name}.truth.json").read_text(encoding="utf-8"))
    return facts


@contextmanager
def seed_store(name: str, port: int = 0) -> Iterator[str]:
    """Serve the store, and yield its URL. The first start installs it, which takes a minute or more."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(["bash", _HERE / "seed-store", name, str(port)], stdout=subprocess.PIPE, text=True) as store:
        try:
            if not (store.stdout and store.stdout.readline().startswith("ready ")):
                raise RuntimeError(f"the {name} store did not start; its log is above")
            yield f"http://127.0.0.1:{port}"
        finally:
            store.terminate()
