"""Serves shops with isolated episodes: what `serve` does."""

import atexit
import math
import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import Field, ValidationError

from shoptwin.client import Client
from shoptwin.core.errors import InputError
from shoptwin.core.secret_redaction import redact_text
from shoptwin.pipeline.public_api_arguments import Paths, Strings, StrPath, as_pairs, as_paths, public_function
from shoptwin.sandboxes.episode_disturbances import DEFAULT_DISTURBANCES, Disturbances
from shoptwin.sandboxes.episodes.episode_server_ownership import ServerInstanceIdentity, open_private_owner
from shoptwin.sandboxes.episodes.episode_store_interface import EpisodeRetentionLimits
from shoptwin.sandboxes.server_workers import run_server_workers
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_server import LOOPBACK, open_server_sockets, serve_shops
from shoptwin.sandboxes.storefront.storefront_application import PATH_PREFIX_PATTERN
from shoptwin.serving.shop_server_config import IN_MEMORY_DATABASE, ShopServerConfig, default_database

_Port = Annotated[int, Field(ge=0, le=65535)]
_SHORTEST_TOKEN = 16
_WORKER_CHECK_EVERY_S = 1


@dataclass(frozen=True, kw_only=True)
class Server:
    """A server that runs in the background, until `close`, the end of its `with` block or the end of the program."""

    url: str
    """The storefront."""
    control_url: str
    """The control API, which starts, resets and grades episodes."""
    token: str = field(repr=False)
    """The control API's bearer token. Keep it from the agent."""
    shops: list[str]
    """The name of each shop, as the control API takes it."""
    database: str
    """Where episodes are kept: a SQLite file, `memory` or `postgresql`."""
    _resources: ExitStack = field(repr=False, compare=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def client(self) -> Client:
        """A new client of the control API."""
        return Client(self.control_url, self.token)

    def close(self) -> None:
        """Stop serving, and free the ports."""
        atexit.unregister(self._resources.close)
        self._resources.close()


@public_function
def serve(
    shops: Paths,
    *,
    tasks: Paths | None = None,
    port: _Port = 8000,
    control_port: _Port = 0,
    host: str = LOOPBACK,
    workers: Annotated[int, Field(ge=1, le=64)] = 1,
    database: StrPath | None = None,
    token: str | None = None,
    prefix: str = "",
    public_url: str | None = None,
    disturb: Strings | Mapping[str, object] | None = None,
    max_episodes: Annotated[int, Field(ge=2)] = 20_000,
    idle_minutes: float = 24 * 60,
) -> Server:
    """Start serving one shop or several, as `shoptwin serve` does, and return once the server is ready."""
    folders = as_paths(shops)
    if not folders:
        raise InputError("name at least one shop")
    database = os.fspath(database or os.environ.get("SHOPTWIN_DATABASE", ""))
    if workers > 1 and database == IN_MEMORY_DATABASE:
        raise InputError("several workers cannot share episodes in memory; give --database a file or a URL")
    if token is None:
        token = os.environ.get("SHOPTWIN_TOKEN") or None
    if token is not None and not _is_valid_token(token):
        raise InputError(f"the token needs {_SHORTEST_TOKEN} or more ASCII characters, and no spaces")
    public_origin, prefix = _parse_public_address(public_url, prefix)
    if math.isnan(idle_minutes) or idle_minutes < 0.01:
        raise InputError("--idle-minutes takes a number from 0.01")
    limits = EpisodeRetentionLimits(max_episodes, 60 * idle_minutes)
    disturbances = _parse_disturbances(as_pairs(disturb))
    fingerprints = tuple(Shop.open(folder).fingerprint for folder in folders)

    with ExitStack() as stack:
        sockets = stack.enter_context(
            open_server_sockets(host, port, control_port, token=token, prefix=prefix, public_origin=public_origin)
        )
        if database:
            owner = ServerInstanceIdentity()
        else:
            database = default_database(folders)
            owner = stack.enter_context(open_private_owner(database, port, limits.idle_s))
        task_files = tuple(as_paths(tasks))
        config = ShopServerConfig(tuple(folders), fingerprints, task_files, database, owner, limits, disturbances)
        shop_host, grading_routes = config()
        stack.enter_context(closing(shop_host.episodes))
        running = stack.enter_context(serve_shops(shop_host, sockets, grading_routes))
        restart_dead_workers = stack.enter_context(run_server_workers(workers - 1, config, sockets))
        stack.enter_context(_call_repeatedly(restart_dead_workers))
        resources = stack.pop_all()
    # This also keeps the server running for a caller that holds on to its URL alone.
    atexit.register(resources.close)
    return Server(
        url=running.url,
        control_url=running.control_url,
        token=running.token,
        shops=list(shop_host.shops),
        database="postgresql" if database.startswith("postgres") else redact_text(database),
        _resources=resources,
    )


@contextmanager
def _call_repeatedly(action: Callable[[], None]) -> Iterator[None]:
    """Call `action` every second from another thread, until the block ends."""
    stopped = threading.Event()

    def repeat() -> None:
        while not stopped.wait(_WORKER_CHECK_EVERY_S):
            action()

    thread = threading.Thread(target=repeat, name="worker check", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _is_valid_token(token: str) -> bool:
    return len(token) >= _SHORTEST_TOKEN and token.isascii() and token.split() == [token]


def _parse_public_address(url: str | None, prefix: str) -> tuple[str | None, str]:
    """The origin at which shoppers find the storefront, if it is given, and the path that it is served under."""
    origin = None
    paths = [prefix]
    if url:
        try:
            parts = urlsplit(url)
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.netloc or parts.query:
            raise InputError(f"--public-url is written as https://HOST[:PORT][/PATH], and not {url!r}")
        origin = f"{parts.scheme}://{parts.netloc}"
        paths.append(parts.path)
    distinct = {f"/{path.strip('/')}" for path in paths if path.strip("/")}
    if len(distinct) > 1 or not all(map(PATH_PREFIX_PATTERN.fullmatch, distinct)):
        raise InputError("give one path, in --prefix or in --public-url, of letters, digits, dashes and slashes")
    return origin, next(iter(distinct), "")


def _parse_disturbances(given: Sequence[str]) -> Disturbances | None:
    """Each is NAME or NAME=STRENGTH. The name `all` gives every other disturbance its default strength."""
    defaults = DEFAULT_DISTURBANCES.model_dump()
    chosen: dict[str, object] = {}
    for pair in given:
        name, _, strength = pair.partition("=")
        if name == "all":
            chosen = defaults | chosen
        elif name in defaults:
            chosen[name] = strength or defaults[name]
        else:
            raise InputError(f"there is no disturbance named {name!r}; choose from all, {', '.join(defaults)}")
    if not chosen:
        return None
    try:
        return Disturbances.model_validate(chosen)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"--disturb {first['loc'][0]}: {first['msg']}") from error
