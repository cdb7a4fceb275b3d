"""What the explorer was kept from seeing is unknown, never absent, and the survey says why."""

import json
import socket

import pytest

from shoptwin.core.errors import InputError
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.polite_crawling.store_crawl_http_client import CrawlStoppedError
from shoptwin.explorer.survey.store_exploration import survey_store
from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore, Response, redirect, robots_txt

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("fast_exploration")]


DENIED = Response("<title>Access Denied</title><h1>Access Denied</h1>", 403)


def feature_values(survey, *names):
    """The values of these features, by name."""
    return {name: survey.features[name].value for name in names}


class HostedStore(PlainStore):
    """Its scripts sort, recommend and add by addresses that its robots.txt forbids."""

    product_count = 5

    def __init__(self):
        rules = robots_txt("Disallow: /cart/", "Disallow: /recommendations/", "Disallow: /*sort_by*")
        super().__init__({"/robots.txt": rules, "/recommendations/products": lambda request: self.grid([3, 4])})

    def listing(self, request):
        if "sort_by" in request.query:
            return self.grid(reversed(range(self.product_count)))
        sort = "fetch('?sort_by=' + value).then(r => r.text()).then(t => goods.innerHTML = t)"
        orders = "<option value=price-asc>Price, low to high<option value=price-desc>Price, high to low"
        select = f'<select aria-label="Sort by" onchange="{sort}">{orders}</select>'
        return self.page("Wood", f"{select}<div id=goods>{self.grid(range(self.product_count))}</div>")

    def buy_form(self, number):
        add = f"fetch('/cart/add?item={number}', {{method: 'POST'}}).then(() => drawer.hidden = false)"
        return f"""<button onclick="{add}">Add to cart</button><div id=more></div>
            <div id=drawer class=cart-drawer hidden style="position:fixed;inset:0 0 0 70%">
            <a href=/cart>View cart</a></div>
            <script>fetch('/recommendations/products').then(r => r.text()).then(t => more.innerHTML = t)</script>"""


def test_where_robots_forbids_a_probe_the_visible_control_is_the_evidence(tmp_path):
    with HostedStore() as store:
        survey = explore(store, tmp_path).survey
    assert feature_values(survey, "sort", "cart_drawer", "promo_code", "recommendations", "reviews") == {
        "sort": True,
        "cart_drawer": True,
        "promo_code": None,
        "recommendations": None,
        "reviews": False,
    }
    assert "robots.txt" in survey.features["sort"].evidence
    assert "--ignore-robots" in survey.notes[0]
    assert store.cart == []
    assert survey.catalog.partial is False


def test_an_owner_can_lift_robots(cli, tmp_path):
    with HostedStore() as store:
        cli("explore", store.url, "-o", tmp_path / "s", "--ignore-robots").refused("--i-have-permission")
        assert store.requests == []
        found = cli("explore", store.url, "-o", tmp_path / "s", "--ignore-robots", "--i-have-permission", "--json").json
    assert found["features"]["recommendations"] is True
    assert found["features"]["promo_code"] is False
    assert [request["reason"] for request in found["requests"]] == ["cart"]


def test_a_home_page_that_robots_forbids_is_refused_with_the_remedy(tmp_path):
    with (
        PlainStore({"/robots.txt": robots_txt("Disallow: /")}) as store,
        pytest.raises(InputError, match="--ignore-robots"),
    ):
        explore(store, tmp_path)


@pytest.mark.parametrize(
    "response", [DENIED, Response("", 430), Response("<p>Biðið augnablik")], ids=["403", "430", "200"]
)
def test_a_blocked_listing_makes_the_catalog_partial_and_nothing_absent(tmp_path, response):
    search = "<form action=/find><input type=search name=q></form>"
    routes = {"/stone": response, "/find": response}
    with PlainStore(routes, extra_menu=f"<li><a href=/stone>Stone</a>{search}", product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert survey.catalog.partial
    assert feature_values(survey, "search", "variants", "pagination") == {
        "search": True,
        "variants": None,
        "pagination": None,
    }
    assert "firewall" in survey.notes[0]


def test_a_block_of_the_explorer_itself_stops_it_and_the_same_command_goes_on(tmp_path):
    class BlockingStore(PlainStore):
        """It denies every request after the first few."""

        product_count = 6
        request_limit = 8

        def respond(self, request):
            return DENIED if len(self.requests) > self.request_limit else super().respond(request)

    with BlockingStore() as store:
        with pytest.raises(CrawlStoppedError, match=r"HTTP 403.*firewall.*Progress is kept"):
            explore(store, tmp_path)
        store.request_limit = 1_000
        catalog = explore(store, tmp_path).survey.catalog
    assert catalog.products == 6
    assert catalog.partial is False


def test_a_long_refusal_of_a_script_or_a_feed_ends_only_those_requests(tmp_path):
    later = Response("", 429, {"Retry-After": "3600"})
    routes = {"/reviews": later, "/products.json": later}
    with PlainStore(routes, extra_html="<script>fetch('/reviews')</script>", product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert store.paths().count("/reviews") == 1
    assert store.paths().count("/products.json") == 1
    assert survey.catalog.products == 2
    assert survey.features["reviews"].value is None


def test_robots_is_read_again_where_a_redirect_leads_to_www(tmp_path):
    class RedirectingStore(PlainStore):
        """It redirects to its www host, which alone has a robots.txt."""

        def respond(self, request):
            if request.headers["host"].startswith("www."):
                return robots_txt("Disallow: /shipping") if request.path == "/robots.txt" else super().respond(request)
            if request.path == "/robots.txt":
                return Response("", 404)
            return redirect(f"http://www.{request.headers['host']}/")

    with RedirectingStore(product_count=2) as store, pytest.MonkeyPatch.context() as patch:
        # Chromium resolves every name under localhost by itself, and Python does not.
        resolve = socket.getaddrinfo
        patch.setattr(socket, "getaddrinfo", lambda host, *rest, **more: resolve("127.0.0.1", *rest, **more))
        survey = survey_store(f"http://shop.localhost:{store.port}", tmp_path / "survey", CrawlLimits()).survey
    assert "/shipping" not in store.paths()
    assert survey.features["shipping_policy"].value is True


def test_a_refused_session_is_named_as_the_cause(tmp_path):
    routes = {
        "/cart/add": redirect("/time_out"),
        "/time_out": lambda request: store.page("Whoops", "Your session has expired."),
    }
    with PlainStore(routes, product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert feature_values(survey, "cart_drawer", "promo_code") == {"cart_drawer": None, "promo_code": None}
    assert "session" in survey.features["promo_code"].evidence
    assert "allow sessions" in survey.notes[0]


def test_goods_that_only_a_feed_lists_are_left_out(tmp_path):
    def feed(request):
        products = [(f"p{number}", store.title(number), f"{10 + number}.00") for number in range(4)]
        products.append(("x", "Parcel Cover", "0.98"))
        entries = [
            {"handle": handle, "title": title, "variants": [{"price": price}]} for handle, title, price in products
        ]
        return json.dumps({"products": entries if request.query["page"] == "1" else []})

    with PlainStore({"/products.json": feed}) as store:
        catalog = explore(store, tmp_path).survey.catalog
    assert catalog.products == 4
    assert str(catalog.price_min) == "10.00"


def test_a_script_that_fails_leaves_unknown_what_it_might_have_drawn(tmp_path):
    with PlainStore(
        {"/app.js": Response("", 500)}, extra_html="<script src=/app.js></script>", product_count=2
    ) as store:
        survey = explore(store, tmp_path).survey
    assert False not in {finding.value for finding in survey.features.values()}
    assert "/app.js" in survey.notes[0]
    assert survey.pages < 30
