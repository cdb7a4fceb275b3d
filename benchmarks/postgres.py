"""A PostgreSQL server of one's own, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg


def programs():
    """The folder of the server's programs, if they are installed."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


@contextmanager
def postgres():
    """Yields a function that makes an empty database and gives its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        # It refuses to run as root.
        quietly = {"cwd": folder, "stdout": subprocess.DEVNULL, "user": "nobody" if os.geteuid() == 0 else None}
        if quietly["user"]:
            shutil.chown(folder, "nobody")
        setting_up = ["-D", "data", "-U", "shop", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs() / "initdb", *setting_up], check=True, **quietly)
        command = [programs() / "postgres", "-D", "data", "-k", folder, "-h", "127.0.0.1", "-p", str(port)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **quietly) as server:
            try:
                ready = [programs() / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]
                while subprocess.call(ready):
                    if server.poll() is not None:
                        raise RuntimeError("PostgreSQL did not start")
                    time.sleep(0.1)

                def new_database():
                    url, name = f"postgresql://shop@127.0.0.1:{port}", f"shop_{secrets.token_hex(4)}"
                    with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
                        connection.execute(f"CREATE DATABASE {name}")
                    return f"{url}/{name}"

                yield new_database
            finally:
                server.send_signal(signal.SIGINT)
