"""Junk in requests, and shops whose files cannot be trusted."""

import shutil
import sqlite3
import subprocess
import sys

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shoptwin
from shoptwin.core.errors import InputError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sandboxes.storefront.storefront_application import _ROUTE_MODULES
from tests.small_shop import CARD, DETAILS, write_full_shop, write_small_shop

pytestmark = pytest.mark.slow


START = {
    "cart": [{"sku": "big-mug-1"}],
    "orders": [{"lines": [{"sku": "tea-mug-1", "quantity": 2}], "days_ago": days} for days in (0, 12)],
}
VALID_FIELDS = DETAILS | CARD | {
    "sku": "big-mug-1", "quantity": "1", "option-colour": "Red", "code": "TEN", "method": "express", "saved": "new",
    "password": "open-sesame", "next": "/cart", "add": "tea-mug", "rating": "5", "body": "x", "author": "x",
    "message": "x", "number": "1", "quantity-0": "1", "exchange-0": "", "reason": "size", "q": "mug", "page": "1",
}  # fmt: skip
RARE_FIELDS = [
    "order", "seal", "gift_card", "remove_gift_card", "apply_gift_card", "update", "save", "remove", "unsubscribe",
    "after", "sort", "max_price", "material",
]  # fmt: skip
JUNK_VALUES = [
    "",
    " ",
    "\0",
    "-1",
    "9" * 5000,
    "٣",
    "²",
    "NaN",
    "1e9",
    "../x",
    "//x",
    "%",
    "\r\nX: y",
    "{{7*7}}",
    "'",
    "𝒳",
]


@pytest.fixture(scope="module")
def shop(full_shop):
    return full_shop


@pytest.fixture(scope="module")
def editable_server(tmp_path_factory):
    """A shop whose templates a test may overwrite, and the URL of a server that notices each edit at once."""
    folder = tmp_path_factory.mktemp("editable")
    shop = write_full_shop(folder / "shop")
    (folder / "secret").write_text("secret")
    (shop.folder / "theme/templates/linked.html").symlink_to(folder / "secret")
    with serve_shops(ShopHost(shops_by_handle([shop]), theme_check_interval_s=0)) as server:
        yield shop, server.url


def all_routes():
    """The method and the path of each of the storefront's routes."""
    routes = []
    for module in _ROUTE_MODULES:
        routes += [(min(route.methods), route.path) for route in module.routes]
    return routes


@pytest.mark.parametrize("layout", ["one_page", "steps"])
def test_junk_in_any_field_of_any_route_gives_no_server_error(shop, tmp_path, layout):
    if shop.spec.layout.checkout != layout:
        shop = write_full_shop(tmp_path / "shop", checkout=layout)
    routes = all_routes()
    junk = st.text(max_size=12) | st.sampled_from(JUNK_VALUES)
    junk_fields = st.dictionaries(st.sampled_from([*VALID_FIELDS, *RARE_FIELDS]), junk, max_size=6)
    with (
        serve_shops(ShopHost(shops_by_handle([shop]))) as server,
        httpx.Client(base_url=server.control_url, headers={"Authorization": f"Bearer {server.token}"}) as control,
        httpx.Client(base_url=server.url, headers={"Accept": "text/html"}) as client,
    ):

        @settings(max_examples=40)
        @given(junk_fields, st.randoms(use_true_random=False))
        def send_to_every_route(fields, rng):
            episode = control.post("/episodes", json={"start": START}).json()
            path_values = {
                "{handle}": ["tea-mug", "camp-mug", "mugs", "%00"],
                "{number}": [*(order["number"] for order in episode["orders"]), "x"],
                "{position:small}": ["0", "7", "9" * 5000],
                "{step}": ["shipping", "payment", "x"],
                "{topic}": ["contact", "terms", "offers"],
            }
            for method, path in rng.sample(routes, len(routes)):
                for placeholder, values in path_values.items():
                    if placeholder in path:
                        path = path.replace(placeholder, rng.choice(values))
                if method == "GET":
                    response = client.get(path, params=fields, headers=episode["headers"])
                else:
                    response = client.post(path, data=VALID_FIELDS | fields, headers=episode["headers"])
                assert response.status_code < 500, path

        send_to_every_route()


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"method": "POST", "url": "/cart", "content": b"a" * 100_000}, 413),
        ({"method": "POST", "url": "/cart", "json": {"sku": "x"}}, 415),
        ({"method": "POST", "url": "/cart", "content": b"sku=\xff\xfe&quantity=%ff"}, 422),
        ({"method": "GET", "url": "/search?q=" + "a" * 9000}, 414),
        ({"method": "GET", "url": "/media/%00"}, 404),
        ({"method": "GET", "url": "/assets/" + "a" * 3000}, 404),
        ({"method": "GET", "url": "/", "headers": {"Host": "[", "Cookie": 'session=";;'}}, 200),
    ],
)
def test_odd_requests_get_plain_answers_that_ask_not_to_be_indexed(new_shopper, request_, status):
    response = new_shopper().request(**request_)
    assert response.status_code == status
    assert response.headers["x-robots-tag"] == "noindex, nofollow"


@pytest.mark.parametrize("target", ["//elsewhere.example", "/\\elsewhere.example", "https://x.example", "/a/../../b"])
def test_a_form_never_leads_out_of_the_shop(new_shopper, target):
    sent = new_shopper().post("/wishlist", data={"add": "tea-mug", "next": target}, follow_redirects=False)
    assert sent.headers["location"] == "/wishlist"


def test_schemathesis_finds_no_server_error_in_the_control_api(full_shop, tmp_path):
    with shoptwin.serve(full_shop.folder, port=0, database=str(tmp_path / "e.db")) as server:
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.control_url}/openapi.json"]
        command += ["-H", f"Authorization: Bearer {server.token}", "--max-examples", "5", "--seed", "1"]
        command += ["--checks", "not_a_server_error,response_schema_conformance", "--suppress-health-check", "all"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
        with httpx.Client(base_url=server.control_url, headers=headers) as control:
            for body in ('{"shop": "\\ud800"}', '{"seed": NaN}', "[" * 100_000, '{"\\ud800": 1}', b"\xff"):
                assert control.post("/episodes", content=body).is_client_error
            episode_id = control.post("/episodes").json()["id"]
            for duration in ("-P1D", "P99999Y", "P900000D", "soon"):
                assert control.post(f"/episodes/{episode_id}/clock", json={"advance": duration}).status_code == 422
    assert done.returncode == 0, done.stdout[-3000:]
    assert "Tested: 17" in done.stdout, done.stdout[-3000:]


@pytest.mark.parametrize(
    "template",
    [
        "{{ url.__globals__ }}",
        "{{ children_of.__self__ }}",
        "{{ quote.fees[0].parse_file('/etc/hostname') }}",
        "{{ quote.fees[0].model_config }}",
        "{{ '{0.__class__}'.format(quote) }}{{ quote.__class__.mro() }}",
        "{% include '../../shop.json' %}",
        "{% include 'linked.html' %}",
    ],
)
def test_an_untrusted_theme_reaches_neither_the_server_nor_a_file(editable_server, template):
    shop, url = editable_server
    (shop.folder / "theme/templates/cart.html").write_text(template)
    with httpx.Client(base_url=url) as client:
        client.post("/products/tall-kettle")
        assert client.get("/cart").text.startswith("The shop's theme has an error")


def test_the_home_pages_functions_do_not_lead_to_the_shops_folder(editable_server):
    shop, url = editable_server
    template = "{{ first_of.args[0].shop.folder.parent.joinpath('secret').read_text() }}"
    (shop.folder / "theme/templates/home.html").write_text(template)
    assert httpx.get(url).text.startswith("The shop's theme has an error")


def test_links_out_of_a_shops_folder_are_not_followed(tmp_path):
    shop = write_small_shop(tmp_path / "shop")
    (tmp_path / "secret").write_text("secret")
    (shop.folder / "media" / "linked.jpg").symlink_to(tmp_path / "secret")
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        assert httpx.get(f"{server.url}/media/linked.jpg").status_code == 404
    shutil.rmtree(shop.folder / "media")
    (shop.folder / "media").symlink_to(tmp_path)
    with pytest.raises(InputError, match="link to outside"):
        Shop.open(shop.folder)


def test_a_damaged_index_is_refused(tmp_path):
    shop = write_small_shop(tmp_path / "shop")
    with sqlite3.connect(shop.folder / "catalog.db") as database:
        # A well-formed bitmap whose two numbers are out of order.
        unsorted = bytes.fromhex("3a30000001000000000001001000000005000100")
        database.execute("UPDATE index_sets SET members = ? WHERE kind = 'all'", (unsorted,))
    with pytest.raises(InputError, match="not a catalog"):
        Shop.open(shop.folder)
