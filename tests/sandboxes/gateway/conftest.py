"""Fixtures that serve the full test shop and start episodes in it."""

import pytest

from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from tests.sandboxes.gateway.gateway_clients import Customer


@pytest.fixture(scope="module")
def server(full_shop):
    """The full shop, served for one test module."""
    with serve_shops(ShopHost(shops_by_handle([full_shop]))) as running:
        yield running


@pytest.fixture(scope="module")
def new_customer(control):
    """Starts an episode with these fields in its start state, and returns its customer."""

    def start_episode(**start):
        episode = control.post("/episodes", json={"start": start}).json()
        return Customer(control, episode)

    return start_episode


@pytest.fixture
def customer(new_customer):
    """The customer of a new episode, who is not signed in."""
    return new_customer()
