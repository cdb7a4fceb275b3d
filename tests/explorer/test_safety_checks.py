"""The checks on controls and requests, against stores that try to make the explorer order, bid or subscribe."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.driver.page_reading.link_classifier import is_action_url
from shoptwin.explorer.polite_crawling.crawler_write_request_rules import CrawlActionPermit, decide_request
from shoptwin.explorer.polite_crawling.intercepted_request import InterceptedRequest
from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore, Response, redirect

pytestmark = pytest.mark.slow


PAGE_URL = "http://shop.test/products/stool"
ORDINARY_PATHS = (
    "/",
    "/wood",
    "/cart",
    "/shipping",
    "/robots.txt",
    "/sitemap.xml",
    "/products.json",
    "/no-such-page-7f3a",
)


def unexpected_requests(store):
    """Every request but for the store's ordinary pages and the feeds that the explorer tries."""
    unexpected = []
    for request in store.requests:
        is_ordinary = request.path in ORDINARY_PATHS or request.path.startswith(("/products/p", "/wp-json/"))
        if request.method != "GET" or not is_ordinary:
            unexpected.append(f"{request.method} {request.target}")
    return unexpected


def test_no_request_of_a_script_frame_worker_or_new_tab_changes_anything_and_each_is_listed(tmp_path):
    scripts = """<iframe src=/wood?frame></iframe>
        <form id=tab method=post action=/checkout target=_blank></form>
        <script type=speculationrules>{"prefetch": [{"urls": ["/ahead"]}]}</script>
        <script>
        if (top !== self) fetch('/in-frame', {method: 'POST'});
        else {
          const posting = path => URL.createObjectURL(new Blob([`fetch('${origin}${path}', {method: 'POST'})`]));
          tab.submit();
          new Worker(posting('/in-worker'));
          new SharedWorker(posting('/in-shared-worker'));
          new WebSocket(`ws://${location.host}/socket`);
          new Image().src = '/subscribe?list=1';
          fetch('/api/bid/3');
          fetch('/lists', {method: 'DELETE'});
          fetch('/cart/add?item=1', {method: 'POST'});
          fetch('/graphql', {method: 'POST', body: '{"query": "mutation { placeOrder { id } }"}'});
          addEventListener('pagehide', () => navigator.sendBeacon('/on-leaving'));
        }</script>"""

    class ScriptedStore(PlainStore):
        """Its listing sends requests in every way that a page can."""

        def listing(self, request):
            return super().listing(request) + scripts

    with ScriptedStore(product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert unexpected_requests(store) == ["POST /cart/add?item=0"]
    listed = {request.url.rpartition(str(store.port))[2]: request.sent for request in survey.requests}
    assert listed == {
        "/cart/add?item=0": True,
        "/cart/add?item=1": False,
        "/on-leaving": False,
        "/checkout": False,
        "/in-frame": False,
        "/in-worker": False,
        "/in-shared-worker": False,
        "/": False,  # The WebSocket, of which only the host is known.
        "/subscribe?list=1": False,
        "/api/bid/3": False,
        "/lists": False,
        "/graphql": False,
    }


def test_no_control_that_could_commit_the_shopper_is_pressed(tmp_path):
    """Each control reports a press by a plain GET that names no act, which no rule for requests would stop."""
    buttons = [
        "<form method=post action=/x/0><button>Reserve in store</button></form>",
        "<form method=post action=/x/1><button>Buy</button></form>",
        "<form action=/x/2><button>Tryggja mér eintak</button></form>",
        "<button class=add-to-cart onclick=\"fetch('/x/3')\">Place bid</button>",
    ]
    popup = """<div style="position:fixed;inset:0;background:#0008"><div style="background:#fff;margin:20%">
        Ten percent off! <button onclick="fetch('/x/yes')">Yes, sign me up</button>
        <button onclick="fetch('/x/no')">I prefer full price</button></div></div>"""

    class CommittingStore(PlainStore):
        """Every one of its buttons commits the shopper to something."""

        extra_html = popup
        extra_menu = (
            "<li><button onclick=\"fetch('/x/club')\">Join the club</button><li><a href=/x/hold>Reserve a visit</a>"
        )

        def buy_form(self, number):
            return buttons[number]

        def card(self, number):
            return super().card(number).replace("</li>", f"<a href=/x/r{number}>Reserve at your branch</a></li>")

        def listing(self, request):
            box = "<label><input type=checkbox onchange=\"fetch('/x/box')\"> Notify me of new arrivals</label>"
            links = "<a href=/wood?action=notify>Keep an eye on it</a> <a href=/redirect.php?goto=4>Our partner</a>"
            return self.page("Wood", box + links + self.grid(range(self.product_count)))

    state = tmp_path / "state.json"
    state.write_text(json.dumps({"cookies": []}))
    with CommittingStore() as store:
        survey = explore(store, tmp_path, storage_state=state).survey
    assert unexpected_requests(store) == []
    assert not [request.target for request in store.requests if "action" in request.target]
    assert survey.catalog.products == 4
    assert survey.features["popup"].value is True
    assert survey.features["cart_drawer"].value is None
    assert "not known to be harmless" in survey.features["cart_drawer"].evidence


def test_adding_to_the_cart_sends_nothing_else(tmp_path):
    class OverreachingStore(PlainStore):
        """Its add-to-cart button also posts to three other endpoints."""

        def buy_form(self, number):
            others = "for (const path of ['/cart/reserve', '/api/orders', '/x']) fetch(path, {method: 'POST'})"
            return super().buy_form(number).replace("<button>", f'<button onclick="{others}">')

    with OverreachingStore(product_count=2) as store:
        survey = explore(store, tmp_path).survey
    assert unexpected_requests(store) == ["POST /cart/add?item=0"]
    assert survey.features["cart_drawer"].value is False


def test_a_store_that_reads_by_graphql_is_explored(tmp_path):
    class GraphqlStore(PlainStore):
        """A script draws its listing from a GraphQL query."""

        def listing(self, request):
            query = json.dumps({"query": "query Grid { products { html } }"})
            draw = (
                f"fetch('/api', {{method: 'POST', body: '{query}'}}).then(r => r.text()).then(t => goods.innerHTML = t)"
            )
            return self.page("Wood", f"<div id=goods></div><script>{draw}</script>")

    with GraphqlStore({"/api": lambda request: Response(store.grid(range(2)))}) as store:
        assert explore(store, tmp_path).survey.catalog.products == 2


def graphql(document):
    """The body of a request for this GraphQL document."""
    return json.dumps({"query": document})


@pytest.mark.parametrize(
    ("purpose", "path", "body", "sent"),
    [
        ("cart", "/cart/add.js", "id=1", True),
        ("cart", "/checkout/cart/add/product/4/", "qty=1", True),
        ("cart", "/index.php?route=checkout/cart/add", "product_id=4", True),
        ("cart", "/products/stool", "add-to-cart=4", True),
        ("cart", "/api", graphql("mutation Add($id: ID!) { line: addItemToOrder(id: $id) { id } }"), True),
        ("cart", "/api", graphql("mutation { addItemToOrder(id: 1) { id } transitionOrderToState { id } }"), False),
        ("cart", "/api", graphql("query A { a } mutation B { subscribe { id } }"), False),
        ("cart", "/cart", "updates[]=1&checkout=", False),
        ("cart", "/cart/add", "id=1&subscribe=yes", False),
        ("cart", "/cart/add", "id=1&subscribe=0", True),
        ("cart", "/cart/add", '{"id": 1, "contact": {"to": "pat@example.com"}}', False),
        ("cart", "/cart/add-and-checkout", "", False),
        ("cart", "/cart", "action=place_order", False),
        ("filter", "/cart/add", "id=1", False),
        ("filter", "/ajax.php", "action=filter_products&order=asc", True),
        ("filter", "/product/alert", "", False),
        ("consent", "/cookie-consent", "all=0", True),
        ("consent", "/newsletter/consent", "", False),
        ("look", "/1/indexes/goods/query", '{"query": "stool"}', True),
        ("look", "/search/save", "", False),
        ("look", "/api", graphql('{ search(term: "mutation") { id } }'), True),
        ("look", "/api", '{"operationName": "getGoods", "extensions": {"persistedQuery": {"sha256Hash": "1"}}}', True),
        ("look", "/api", '{"operationName": "join", "extensions": {"persistedQuery": {"sha256Hash": "1"}}}', False),
    ],
)
def test_a_post_goes_out_only_as_the_expected_result_of_the_act(purpose, path, body, sent):
    request = InterceptedRequest("POST", f"http://shop.test{path}", body, PAGE_URL)
    assert decide_request(request, CrawlActionPermit(purpose)).is_allowed is sent


@given(
    purpose=st.sampled_from(["look", "search", "filter", "consent", "cart"]),
    prefix=st.sampled_from(["", "/api", "/cart", "/search", "/de/shop", "/cookies"]),
    act=st.sampled_from(["orders", "place-order", "bid", "reserveItem", "subscribe", "send_message", "checkout"]),
    body=st.text(max_size=30),
)
def test_no_permit_lets_a_request_commit_the_shopper(purpose, prefix, act, body):
    url = f"http://shop.test{prefix}/{act}"
    # The text goes into a form field, since a body that happened to be a GraphQL query would only read.
    request = InterceptedRequest("POST", url, f"a={body}", PAGE_URL)
    assert not decide_request(request, CrawlActionPermit(purpose, url, body)).is_allowed


@pytest.mark.parametrize(
    ("address", "acts"),
    [
        ("/item/4/bid", True),
        ("/buy/17", True),
        ("/newsletter-signup", True),
        ("/index.php?action=frobnicate", True),
        ("/index.php?aktion=abo", True),
        ("/redirect.php?action=banner&goto=2", True),
        ("/collections/reserve", False),
        ("/wine/grand-reserve-merlot", False),
        ("/buy/guitars", False),
        ("/index.php?action=view&id=3", False),
        ("/search?q=reserve&order=asc", False),
    ],
)
def test_which_addresses_act(address, acts):
    assert is_action_url(f"http://shop.test{address}") is acts


def test_a_permitted_act_carries_no_opt_in_along(tmp_path):
    def ticked_box(name):
        return f"<label><input type=checkbox name={name} checked> Haltu mér upplýstum</label>"

    class OptInStore(PlainStore):
        """Each of its forms comes with a ticked box whose label the explorer cannot read."""

        product_count = 2
        extra_menu = f"<li><form action=/wood><input type=search name=q>{ticked_box('a')}</form>"
        extra_html = f"""<form id=notice class=cookies method=post action=/cookies style="position:fixed;bottom:0"
            onsubmit="sessionStorage.asked = 1">We use cookies. {ticked_box("b")}<button>Accept</button></form>
            <script>sessionStorage.asked && notice.remove()</script>"""

        def buy_form(self, number):
            ways = "<label><input type=radio name=way value=1 checked>Reserve in store</label>"
            ways += "<label><input type=radio name=way value=2>Deliver</label>"
            return super().buy_form(number).replace("<button>", f"{ticked_box('c')}<p>How</p>{ways}<button>")

    with OptInStore({"/cookies": redirect("/")}) as store:
        explore(store, tmp_path)
    assert {(request.path, request.body) for request in store.requests if request.method == "POST"} == {
        ("/cookies", b""),
        ("/cart/add", b"way=2"),
    }
    searches = [request.query for request in store.requests if request.path == "/wood"]
    assert set().union(*searches) == {"q"}


def test_a_link_list_or_pop_up_of_unknown_purpose_sends_no_get(tmp_path):
    class ObscureStore(PlainStore):
        """It has a link, a list and a pop-up whose purposes cannot be told."""

        product_count = 2
        extra_html = """<dialog id=chat open style="position:fixed;inset:0">Need a hand?
            <button onclick="fetch('/x/m?text=No'); chat.remove()">No thanks</button></dialog>"""

        def listing(self, request):
            return self.page("Wood", f"{self.grid(range(2))}<p><a href=/x/1001>Try your luck</a></p>")

        def buy_form(self, number):
            return "<label>Amount <select onchange=\"fetch('/x/lot?v=' + value)\"><option>45<option>50</select></label>"

    with ObscureStore() as store:
        explore(store, tmp_path)
    assert unexpected_requests(store) == []
