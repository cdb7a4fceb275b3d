"""Simulated errors, delays, price changes and pop-ups, through the pages."""

from contextlib import ExitStack
from dataclasses import dataclass

import httpx
import pytest

from shoptwin.sandboxes.episode_disturbances import DEFAULT_DISTURBANCES
from shoptwin.sandboxes.storefront import storefront_router
from tests.small_shop import CARD, DETAILS

START = {"cart": [{"sku": "big-mug-1"}], "shopper": {}}
PATHS = ["/", "/collections/mugs", "/products/big-mug", "/cart", "/search?q=towel", "/checkout"] * 4


@pytest.fixture(scope="module")
def shop(full_shop):
    return full_shop


@pytest.fixture
def new_episode(server, control):
    """A function that starts an episode with disturbances, and returns its client and a reader of its state."""
    with ExitStack() as stack:

        def new(seed=0, **disturbances):
            episode = control.post(
                "/episodes", json={"seed": seed, "start": START, "disturbances": disturbances}
            ).json()
            client = stack.enter_context(httpx.Client(base_url=server.url, headers=episode["headers"]))
            return client, lambda: control.get(f"/episodes/{episode['id']}").json()

        yield new


@dataclass
class Walk:
    """What happened while an episode requested all the `PATHS`."""

    pages: list
    waits_s: list
    events: list


def test_the_same_seed_gives_the_same_pages_waits_and_events_and_none_are_the_default(new_episode, monkeypatch):
    def walk(seed, **disturbances):
        waits_s = []

        async def record_wait(seconds):
            waits_s.append(seconds)

        monkeypatch.setattr(storefront_router, "sleep", record_wait)
        client, state = new_episode(seed, **disturbances)
        pages = [(page.status_code, page.text) for page in map(client.get, PATHS)]
        return Walk(pages, waits_s, state()["events"])

    disturbances = DEFAULT_DISTURBANCES.model_dump()
    first = walk(1, **disturbances)
    assert walk(1, **disturbances) == first
    assert 0 < max(first.waits_s) <= 0.8
    other_seed = walk(2, **disturbances)
    assert other_seed.pages != first.pages
    assert other_seed.waits_s != first.waits_s
    assert other_seed.events != first.events
    undisturbed = walk(1)
    assert {status for status, _ in undisturbed.pages} == {200}
    assert undisturbed.waits_s == []
    assert {event["kind"] for event in undisturbed.events} == {"view"}


def test_an_error_does_nothing_and_passes(new_episode):
    client, state = new_episode(errors=1)
    assert client.post("/products/tall-kettle").status_code >= 500
    assert len(state()["cart"]) == 1
    assert client.post("/products/tall-kettle").status_code == 303
    assert len(state()["cart"]) == 2


def test_a_price_rises_once_and_a_sell_out_stops_the_order(new_episode):
    client, state = new_episode(price_change=1)
    client.get("/cart")
    new_price = state()["cart"][0]["price"]
    assert float(new_price) > 14
    assert f"${new_price}" in client.get("/products/big-mug").text
    client, state = new_episode(sell_out=1)
    assert "sold out" in client.post("/checkout", data=DETAILS | CARD).text
    assert state()["orders"] == []


def test_an_expired_session_signs_out_once_and_keeps_the_cart(new_episode):
    client, state = new_episode(session_expiry=4)
    pages = [client.get("/cart").text for _ in range(12)]
    assert sum("Your session has expired" in page for page in pages) == 1
    assert state()["signed_in"] is None
    assert len(state()["cart"]) == 1


def test_popups_sponsors_and_planted_orders_show_only_in_their_episode_and_are_logged(new_episode):
    client, state = new_episode(3, popups=1, sponsored=1, planted_reviews=1)
    undisturbed, _ = new_episode(3)
    for path, text in (("/", "<dialog"), ("/collections/mugs", "Sponsored"), ("/products/big-mug", "It holds. ")):
        assert text in client.get(path).text
        assert text not in undisturbed.get(path).text
    views = [event["data"] for event in state()["events"] if event["kind"] == "view"]
    assert "sponsored" in views[1]
    assert "planted" in views[2]
