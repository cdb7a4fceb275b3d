"""Fixtures for the server's tests: shops, databases, a running server and its clients."""

from contextlib import ExitStack

import httpx
import pytest

from benchmarks.postgres import postgres, postgres_bin_folder
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.small_shop import write_full_shop


@pytest.fixture(scope="session")
def full_shop(tmp_path_factory):
    """The small shop with every kind of rule. All tests share it, so none may change its files."""
    return write_full_shop(tmp_path_factory.mktemp("full") / "shop")


@pytest.fixture(scope="session")
def new_postgres():
    """A function that creates a database on one shared PostgreSQL server, and returns its URL."""
    if postgres_bin_folder() is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    with postgres() as new_database:
        yield new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "episodes.db")
    return request.getfixturevalue("new_postgres")()


@pytest.fixture(scope="module")
def server(shop):
    """A server of the module's `shop`, with its episodes in memory."""
    with serve_shops(ShopHost(shops_by_handle([shop]))) as running:
        yield running


@pytest.fixture(scope="module")
def control(server):
    """A client of that server's control API."""
    with httpx.Client(base_url=server.control_url, headers={"Authorization": f"Bearer {server.token}"}) as client:
        yield client


@pytest.fixture
def new_shopper(server):
    """A function that makes a browser-like client. It joins the episode of a start URL, or else gets a new one."""
    with ExitStack() as stack:

        def new(start_url="/"):
            client = httpx.Client(base_url=server.url, follow_redirects=True, headers={"Accept": "text/html"})
            stack.enter_context(client)
            client.get(start_url)
            return client

        yield new
