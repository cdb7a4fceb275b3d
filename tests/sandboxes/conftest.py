import httpx
import pytest

from sandboxes.hosting import Hosting
from sandboxes.server import by_handle, serving


@pytest.fixture(scope="module")
def server(shop):
    with serving(Hosting(by_handle([shop]))) as running:
        yield running


@pytest.fixture(scope="module")
def control(server):
    with httpx.Client(base_url=server.control_url, headers={"Authorization": f"Bearer {server.token}"}) as client:
        yield client


@pytest.fixture
def join(server):
    """A browser-like client, bound to an episode if a start URL is given."""
    clients = []

    def new(start_url=None):
        clients.append(httpx.Client(base_url=server.url, follow_redirects=True, headers={"Accept": "text/html"}))
        clients[-1].get(start_url or "/")
        return clients[-1]

    yield new
    for client in clients:
        client.close()
