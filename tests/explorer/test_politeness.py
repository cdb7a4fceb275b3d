"""The explorer keeps to consent, robots.txt, the rate limit and the store's own site."""

import json
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import httpx
import pytest

from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.core.errors import InputError
from shoptwin.driver.page_reading.product_buy_box_finder import add_to_cart_button
from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits, parse_store_url
from shoptwin.explorer.polite_crawling.crawl_obstacles import CrawlObstacleError
from shoptwin.explorer.polite_crawling.crawl_rate_limiter import CrawlRateLimiter
from shoptwin.explorer.polite_crawling.crawl_session import open_crawl_session
from shoptwin.explorer.polite_crawling.socks_proxy import is_public_address
from shoptwin.explorer.polite_crawling.store_crawl_http_client import CrawlStoppedError, PoliteStoreClient
from shoptwin.explorer.survey.store_exploration import survey_store
from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore, Response, redirect

pytestmark = pytest.mark.slow


CAPTCHA = Response("<title>Just a moment</title><h1>Verify you are human</h1>", 403)


def test_it_keeps_to_robots_its_delay_and_its_own_site_and_sends_no_message(tmp_path):
    robots = "User-agent: *\nDisallow: /private\nDisallow: /api/\nDisallow: /products/p1\nCrawl-delay: 0.4\n"
    forms = """<form method=post action=/subscribe><input type=email name=e><button>Subscribe</button></form>
        <form method=post action=/session><input name=u><input type=password name=p><button>Sign in</button></form>
        <script>fetch('/api/secret')</script>"""

    class CheckoutStore(PlainStore):
        """Its product pages and its cart lead to the checkout."""

        def buy_form(self, number):
            return "<form method=post action=/checkout><button>Buy it now</button></form>" + super().buy_form(number)

        def cart_page(self):
            return super().cart_page().replace("</main>", "<a href=/checkout>Proceed</a></main>")

    with PlainStore() as other:
        menu = f"<li><a href=/private>Trade</a><li><a href={other.url}/wood>Partner</a><li><a href=/away>Outlet</a>"
        routes = {"/robots.txt": Response(robots, headers={"Content-Type": "text/plain"}), "/away": redirect(other.url)}
        with CheckoutStore(routes, extra_menu=menu, extra_html=forms) as store:
            survey = explore(store, tmp_path).survey
    assert other.requests == []
    assert not {"/private", "/api/secret", "/products/p1", "/subscribe", "/session", "/checkout"} & set(store.paths())
    assert [request.path for request in store.requests if request.method == "POST"] == ["/cart/add"]
    assert all("Shoptwin/" in request.headers["user-agent"] for request in store.requests)
    # A wait can only grow on its way to the server, so the mean is what a late request cannot spoil.
    elapsed_s = store.requests[-1].received_at - store.requests[1].received_at
    assert elapsed_s / (len(store.requests) - 2) > 0.38
    assert survey.catalog.products == 4
    assert survey.features["newsletter"].value is True
    assert survey.skipped[f"{store.url}/private"] == "robots.txt forbids it"
    assert "another site" in survey.skipped[f"{store.url}/away"]


def test_it_waits_out_a_429_and_goes_on(tmp_path):
    refusals = [Response("Slow down", 429, {"Retry-After": "2"}), Response("", 503)]
    with PlainStore({"/wood": lambda request: refusals.pop(0) if refusals else None}) as store:
        survey = explore(store, tmp_path).survey
    times = [request.received_at for request in store.requests if request.path == "/wood"][:3]
    assert all(later - earlier >= 1.95 for earlier, later in pairwise(times))
    assert survey.catalog.products == 4


def test_it_stops_when_asked_to_stay_away_for_long(tmp_path):
    later = {"/": Response("Later", 429, {"Retry-After": "3600"})}
    with PlainStore(later) as store, pytest.raises(CrawlStoppedError, match="keeps answering HTTP 429"):
        explore(store, tmp_path)
    assert store.paths() == ["/robots.txt", "/"]
    assert list(tmp_path.iterdir()) == []


def test_a_pop_up_in_the_way_of_a_click_does_not_cost_the_permit_to_post():
    popup = "<dialog id=offer>Ten percent off <button onclick=offer.remove()>×</button></dialog>"
    with PlainStore(extra_html=popup) as store, open_crawl_session(store.url, CrawlLimits()) as browser:
        button = add_to_cart_button(browser.open(f"{store.url}/products/p1"))
        browser.tab.evaluate("offer.showModal()")
        browser.act(PageAction("click", button))
        assert store.cart == [1]


def test_each_refusal_in_a_row_doubles_the_pause():
    limiter = CrawlRateLimiter(0)
    pauses = []
    for _ in range(3):
        limiter.record_response(429, "soon")
        pauses.append(round(limiter.wait_s))
    assert pauses == [1, 2, 4]
    assert limiter.interval_s > 0


def test_a_bot_check_stops_it_and_the_same_command_resumes(cli, tmp_path):
    with PlainStore({"/products/p2": CAPTCHA}) as store:
        stopped = cli("explore", store.url, "-o", tmp_path / "survey")
        assert stopped.status == 1
        assert store.paths()[-1] == "/products/p2"
        assert "bot check" in stopped.err
        assert not (tmp_path / "survey").exists()
        store.routes.clear()
        store.requests.clear()
        resumed = cli("explore", store.url, "-o", tmp_path / "survey", "--json").json
    assert resumed["products"] == 4
    assert resumed["collections"] == 1
    assert resumed["currency"] == "USD"
    assert "/products/p2" in store.paths()
    assert not {"/shipping", "/products/p1"} & set(store.paths())
    assert [path.name for path in tmp_path.iterdir()] == ["survey"]


@pytest.mark.parametrize("credential", ["header", "storage_state"])
def test_a_staging_store_opens_with_credentials_that_are_not_kept(tmp_path, credential):
    class StagingStore(PlainStore):
        """It asks for a password, unless a header or a cookie has the secret."""

        def respond(self, request):
            has_secret = "s3cr3t" in request.headers.get("authorization", "") + request.headers.get("cookie", "")
            return super().respond(request) if has_secret else Response("<form><input type=password></form>", 401)

    state = tmp_path / "state.json"
    cookie = {"name": "pass", "value": "s3cr3t", "domain": "127.0.0.1", "path": "/", "expires": -1}
    state.write_text(json.dumps({"cookies": [cookie | {"httpOnly": False, "secure": False, "sameSite": "Lax"}]}))
    with PlainStore() as cdn, StagingStore(extra_html=f"<script src={cdn.url}/lib.js></script>") as store:
        if credential == "header":
            with pytest.raises(InputError, match="asks for a password"):
                explore(store, tmp_path)
        limits = {"headers": {"Authorization": "Bearer s3cr3t"}} if credential == "header" else {"storage_state": state}
        assert explore(store, tmp_path, **limits).survey.catalog.products == 4
    assert cdn.requests
    assert not any("authorization" in request.headers for request in cdn.requests)
    assert not any(b"s3cr3t" in path.read_bytes() for path in (tmp_path / "survey").rglob("*.*"))


def test_nothing_of_a_public_store_reaches_a_private_address(tmp_path):
    """Both servers are on loopback; the store's own port stands for the public internet."""
    with PlainStore() as private:
        private_requests = f"""<img src={private.url}/img><script>fetch('{private.url}/xhr');
            new WebSocket('ws://127.0.0.1:{private.port}/ws');
            new Worker(URL.createObjectURL(new Blob(["fetch('{private.url}/worker')"])))</script><img src=/bounce>"""
        routes = {path: redirect(f"{private.url}/wood") for path in ("/bounce", "/sitemap.xml", "/shipping")}
        with PlainStore(routes, extra_html=private_requests, product_count=2) as store:
            surveyed = survey_store(
                store.url, tmp_path / "s", CrawlLimits(), address_filter=lambda _, port: port == store.port
            )
    assert surveyed.survey.catalog.products == 2
    assert private.requests == []


def test_which_addresses_are_public():
    private = ["127.0.0.1", "10.1.2.3", "192.168.0.9", "169.254.0.7", "100.64.0.1", "::1", "::ffff:10.0.0.1", "fd00::1"]
    assert not any(map(is_public_address, private))
    assert is_public_address("93.184.216.34")


def test_a_host_that_is_not_local_needs_consent_before_any_request(cli, tmp_path):
    cli("explore", "https://shop.example", "-o", tmp_path / "survey").refused("--i-have-permission")
    assert list(tmp_path.iterdir()) == []


def test_only_loopback_is_free_of_the_default_rate():
    assert CrawlLimits().interval_s(parse_store_url("shop.example")) == 1
    assert CrawlLimits().interval_s(parse_store_url("localhost:81")) == 0
    assert CrawlLimits().interval_s(parse_store_url("[::1]:81")) == 0
    assert CrawlLimits(pages_per_s=4).interval_s("http://127.0.0.1/") == 0.25


@pytest.mark.parametrize("elsewhere", [True, False], ids=["on another host", "of 17 MiB"])
def test_robots_is_obeyed_wherever_it_lies_and_however_long_it_is(elsewhere):
    rules = "User-agent: *\nDisallow: /private\n"
    if not elsewhere:
        rules += "# more\n" * 2_600_000
    robots = Response(rules, headers={"Content-Type": "text/plain"})
    with PlainStore({"/rules": robots}) as other, httpx.Client(trust_env=False) as client:
        with PlainStore({"/robots.txt": redirect(f"{other.url}/rules") if elsewhere else robots}) as store:
            site = PoliteStoreClient(store.url, CrawlRateLimiter(0), {"X-Key": "secret"}, client)
            site.read_robots()
        assert [request.headers.get("x-key") for request in store.requests] == ["secret"]
        assert [request.headers.get("x-key") for request in other.requests] == ([None] if elsewhere else [])
    with pytest.raises(CrawlObstacleError, match=r"robots\.txt forbids it"):
        site.check_page(f"{store.url}/private")


@pytest.mark.parametrize("form", ["%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %d %H:%M:%S %Y"])
def test_a_wait_until_a_date_is_kept_in_each_form_that_http_has(form):
    limiter = CrawlRateLimiter(0)
    limiter.record_response(429, (datetime.now(UTC) + timedelta(hours=1)).strftime(form))
    assert 3_000 < limiter.wait_s <= 3_600
