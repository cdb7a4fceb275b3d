"""Serving under a prefix, behind a proxy and from the Compose file."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
from ruamel.yaml import YAML
from selectolax.lexbor import LexborHTMLParser

from benchmarks.served import SHOPTWIN, served
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import open_server_sockets, serve_shops, shops_by_handle

pytestmark = pytest.mark.slow


ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def shop(full_shop):
    return full_shop


def links_on(page):
    """Every address that a page links to, loads or sends a form to."""
    links = []
    for node in LexborHTMLParser(page.text).css("[href], [src], [action]"):
        links += [node.attributes[name] for name in ("href", "src", "action") if node.attributes.get(name)]
    return links


@pytest.mark.parametrize(
    ("prefix", "requested_prefix", "headers"),
    [("/a/b", "/a/b", {}), ("/a/b", "", {}), ("", "", {"X-Forwarded-Prefix": "/a/b/"})],
)
def test_every_link_form_picture_redirect_and_cookie_follows_the_prefix(shop, prefix, requested_prefix, headers):
    with (
        open_server_sockets(prefix=prefix) as sockets,
        serve_shops(ShopHost(shops_by_handle([shop])), sockets) as server,
    ):
        base_url = server.url.removesuffix(prefix) + requested_prefix
        _, start_url = server.start_episode("corner-shop")
        started = httpx.get(start_url.replace(server.url, base_url), headers=headers)
        assert started.headers["location"] == "/a/b/"
        assert "Path=/a/b;" in started.headers["set-cookie"]
        cookie = started.headers["set-cookie"].split(";")[0]
        with httpx.Client(base_url=base_url, headers=headers | {"Cookie": cookie}) as client:
            assert client.post("/products/big-mug").headers["location"] == "/a/b/cart"
            for path in ("/", "/collections/mugs", "/products/camp-mug", "/cart", "/checkout", "/account/sign-in"):
                links = links_on(client.get(path).raise_for_status())
                assert all(link.startswith(("/a/b/", "#")) for link in links), path
            assert client.get("/media/shot.png").status_code == 200
            assert client.get("/assets/shop.js").status_code == 200


def test_start_urls_follow_the_host_that_was_asked_or_the_public_url(shop, control, server):
    episode = control.post("/episodes", headers={"Host": "trainer.internal:1"}).json()
    port = server.url.rpartition(":")[2]
    assert episode["start_url"].startswith(f"http://trainer.internal:{port}/start/")
    with (
        served(shop.folder, "memory", "--public-url", "https://shops.example/one/") as other,
        other.control() as client,
    ):
        assert client.json("POST", "/episodes")["start_url"].startswith("https://shops.example/one/start/")


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose is not installed")
def test_the_compose_file_is_valid_and_its_command_serves_outside_a_container(shop, new_postgres):
    config = subprocess.run(["docker-compose", "config"], cwd=ROOT, capture_output=True, text=True, check=True)
    service = YAML(typ="safe").load(config.stdout)["services"]["shoptwin"]
    outside_container = {"/shop": str(shop.folder), "0.0.0.0": "127.0.0.1", "8000": "0", "8001": "0"}
    command = [*SHOPTWIN, *(outside_container.get(word, word) for word in service["command"]), "--json"]
    environment = os.environ | service["environment"] | {"SHOPTWIN_DATABASE": new_postgres()}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            ready = json.loads(server.stdout.readline())
            assert ready["database"] == "postgresql"
            assert httpx.get(ready["url"]).status_code == 200
        finally:
            server.terminate()
