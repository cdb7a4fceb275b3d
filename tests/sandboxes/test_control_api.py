"""Creating, reading, resetting, forking and deleting episodes through the control API."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import httpx


def cart(control, episode):
    """The SKU and the quantity of each line."""
    state = control.get(f"/episodes/{episode['id']}").json()
    return [(line["sku"], line["quantity"]) for line in state["cart"]]


def test_two_episodes_both_get_the_last_kettle_and_see_only_their_own(control, new_shopper):
    first = control.post("/episodes", json={}).json()
    second = control.post("/episodes", json={}).json()
    one = new_shopper(first["start_url"])
    other = new_shopper(second["start_url"])
    one.post("/products/round-kettle")
    other.post("/products/round-kettle")
    other.post("/products/big-mug")
    assert cart(control, first) == [("round-kettle-1", 1)]
    assert cart(control, second) == [("round-kettle-1", 1), ("big-mug-1", 1)]


def test_views_and_changes_are_events_in_order(control, new_shopper):
    episode = control.post("/episodes").json()
    new_shopper(episode["start_url"]).post("/products/big-mug", data={"quantity": "2"})
    state = control.get(f"/episodes/{episode['id']}").json()
    assert [(event["kind"], event["data"]) for event in state["events"]] == [
        ("view", {"page": "home", "shown": ANY}),
        ("cart_add", {"sku": "big-mug-1", "quantity": 2}),
        ("view", {"page": "cart"}),
    ]
    assert state["cart"][0]["price"] == "14.00"
    assert state["orders"] == []


def test_reset_fork_and_delete(control, new_shopper):
    episode = control.post("/episodes").json()
    shopper = new_shopper(episode["start_url"])
    shopper.post("/products/big-mug")
    fork = control.post(f"/episodes/{episode['id']}/fork").json()
    fresh = control.post(f"/episodes/{episode['id']}/reset").json()
    assert fresh["cart"] == []
    assert fresh["events"] == []
    assert fresh["start_url"] == episode["start_url"]
    shopper.post("/products/tall-kettle")
    new_shopper(fork["start_url"]).post("/products/big-mug")
    assert cart(control, episode) == [("tall-kettle-1", 1)]
    assert cart(control, fork) == [("big-mug-1", 2)]
    assert control.delete(f"/episodes/{fork['id']}").status_code == 204
    assert control.get(f"/episodes/{fork['id']}").status_code == 404
    assert httpx.get(fork["start_url"]).status_code == 410


def test_parallel_requests_in_one_episode_lose_nothing(control, new_shopper):
    episode = control.post("/episodes").json()
    shopper = new_shopper(episode["start_url"])
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: shopper.post("/products/big-mug"), range(40)))
    assert cart(control, episode) == [("big-mug-1", 40)]


def test_the_control_api_needs_its_token_and_the_shoppers_key_opens_nothing(server, control):
    episode = control.post("/episodes").json()
    key = episode["start_url"].rpartition("/")[2]
    for token in ("", "Bearer wrong", f"Bearer {key}"):
        assert httpx.post(f"{server.control_url}/episodes", headers={"Authorization": token}).status_code == 401
    assert control.get(f"/episodes/{key}").status_code == 404
    assert "/episodes/{episode_id}/fork" in control.get("/openapi.json").json()["paths"]


def test_an_unknown_shop_or_task_is_named(control):
    assert "hosts corner-shop" in control.post("/episodes", json={"shop": "x"}).json()["detail"]
    assert "--tasks" in control.post("/episodes", json={"task": "x"}).json()["detail"]
