"""Runs a throwaway PostgreSQL server on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psycopg


def postgres_bin_folder():
    """The folder of PostgreSQL's server programs, or None if they are not installed."""
    # Debian keeps them off the PATH, in a folder for each version.
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if initdb is None:
        return None
    return Path(initdb).resolve().parent


@contextmanager
def postgres():
    """Start a server, and yield a function that makes an empty database and returns its URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        process_options = {"cwd": folder, "stdout": subprocess.DEVNULL}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            process_options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        initdb_flags = ["-D", "data", "-U", "shop", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([postgres_bin_folder() / "initdb", *initdb_flags], check=True, **process_options)
        command = [postgres_bin_folder() / "postgres", "-D", "data", "-k", folder, "-h", "127.0.0.1", "-p", str(port)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **process_options) as server:
            try:
                _wait_until_ready(server, port)
                yield partial(_create_database, port)
            finally:
                server.send_signal(signal.SIGINT)


def _wait_until_ready(server, port):
    while subprocess.call([postgres_bin_folder() / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port)]) != 0:
        if server.poll() is not None:
            raise RuntimeError("PostgreSQL did not start")
        time.sleep(0.1)


def _create_database(port):
    server_url = f"postgresql://shop@127.0.0.1:{port}"
    name = f"shop_{secrets.token_hex(4)}"
    with psycopg.connect(f"{server_url}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server_url}/{name}"
