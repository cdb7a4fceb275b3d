"""The tab without a browser does what Chromium does with scripts off."""

import socket
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from shoptwin.browser.browserless import browserless_http_transport
from shoptwin.browser.browserless.browserless_http_transport import ServerHttpTransport
from shoptwin.browser.browserless.browserless_tab import open_browserless_tab
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import BrowserPageError, launch_browser
from shoptwin.browser.playwright_tab import new_tab
from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url

PAGE = """<!doctype html><meta charset="utf-8"><style>
.gone, .back { display: none } .back.again { display: block } @media (max-width: 800px) { .wide { display: none } }
@media (scripting: none) { .scripted { display: none } } details[open] + .until { display: none }</style>
<a class="gone" href="/a">Gone</a><a class="back again" href="/a">Back</a><a class="wide" href="/é?x=ü">Wide</a>
<a class="scripted" href="/a">Scripted</a><noscript><a href="/a">Fallback</a></noscript><a hidden href="/a">Hidden</a>
<details name="g"><summary>One</summary><a href="/a">Inner</a></details><a class="until" href="/a">Until</a>
<details name="g"><summary>Two</summary><a href="/a">Other</a></details>
<dialog open style="position: static"><form method="dialog"><button>Close</button></form></dialog>
<form id="f" method="post" action="/sent"><input type="hidden" name="h" value="a&amp;b">
<input name="off" disabled value="1">
<input aria-label="Words" name="w" maxlength="5" required>
<input aria-label="Count" name="n" type="number" value="1" max="3">
<label><input type="checkbox" name="c"> Tick</label>
<input type="checkbox" aria-label="Ticked" name="d" value="x" checked>
<label><input type="radio" name="r" value="1" checked> First</label>
<label><input type="radio" name="r" value="2"> Second</label>
<select aria-label="List" name="s"><option>Plain<option value="v">Valued</select>
<button name="b" value="1">Send</button><button formmethod="get" formaction="/asked" formnovalidate>Ask</button></form>
<button form="f" name="b" value="2">Outside</button><a href="http://127.0.0.1:1/">Away</a>"""


async def site(scope, receive, send):
    """Serves `PAGE`. A POST sets a cookie and redirects to a URL that repeats its body."""
    request = Request(scope, receive)
    if request.method == "POST":
        body = await request.body()
        response = RedirectResponse(f"/done?{body.decode()}", 303)
        response.set_cookie("seen", "yes")
    elif scope["path"] == "/":
        response = HTMLResponse(PAGE)
    else:
        response = HTMLResponse(f"<button>{request.cookies.get('seen')}</button>")
    await response(scope, receive, send)


@pytest.fixture(scope="module")
def origin():
    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: site}):
        yield socket_url(listener)


@pytest.fixture(scope="module")
def browserless_tab(origin):
    with open_browserless_tab(origin) as tab:
        yield tab


@pytest.fixture(scope="module")
def chromium_tab():
    with launch_browser() as browser, new_tab(browser, java_script_enabled=False) as tab:
        yield tab


@contextmanager
def connection_to(handler):
    """A connection to a server that answers with the request handler."""
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            with closing(ServerHttpTransport(socket_url(server.socket))) as connection:
                yield connection
        finally:
            server.shutdown()


def test_a_connection_that_the_server_dropped_while_idle_is_made_again():
    dropped = threading.Semaphore(0)

    class HangingUpHandler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            self.send_response(204)
            self.end_headers()
            self.connection.shutdown(socket.SHUT_RDWR)
            dropped.release()

    with connection_to(HangingUpHandler) as connection:
        for _ in range(2):
            assert connection("/", {}, b"").status == 204
            assert dropped.acquire(timeout=30)


def test_a_server_that_does_not_answer_is_a_page_error(monkeypatch):
    monkeypatch.setattr(browserless_http_transport, "_TIMEOUT_S", 0)
    given_up = threading.Event()

    class SilentHandler(BaseHTTPRequestHandler):
        def do_GET(self):
            given_up.wait(30)

    with connection_to(SilentHandler) as connection, pytest.raises(BrowserPageError, match="did not answer: timed out"):
        connection("/", {}, None)
    given_up.set()


def test_a_page_over_the_size_limit_is_refused(monkeypatch, origin):
    monkeypatch.setattr(browserless_http_transport, "_MAX_RESPONSE_MIB", 0)
    with closing(ServerHttpTransport(origin)) as connection, pytest.raises(BrowserPageError, match="larger than"):
        connection("/", {}, None)


def page_after(tab, origin, steps):
    """The URL and the shown controls' names after steps such as "fill Words abc, click Send" on the first page."""
    tab.open(f"{origin}/")
    for step in filter(None, steps.split(", ")):
        verb, name, *text = step.split()
        control = next(node for node in tab.view().controls if node.name == name)
        tab.act(PageAction(verb, control, *text))
    return tab.url, [node.name for node in tab.view().controls if node.shown and node.tag != "option"]


@pytest.mark.parametrize(
    "steps",
    [
        "",
        "click One",
        "click One, click Two",
        "click One, click One",
        "click Close",
        "click Wide",
        "click Send",
        "click Ask",
        "fill Words abcdefg, click Tick, click Ticked, click Second, select List Valued, click Outside",
        "fill Words é&=, press Words Enter",
        "fill Words a, fill Count 4, click Send",
        "fill Words a, click One, click Ask",
    ],
)
def test_both_tabs_end_on_the_same_page_with_the_same_controls(origin, browserless_tab, chromium_tab, steps):
    assert page_after(browserless_tab, origin, steps) == page_after(chromium_tab, origin, steps)


@pytest.mark.parametrize(
    ("steps", "cause"), [("click Gone", "not shown"), ("click Inner", "not shown"), ("click Away", "another site")]
)
def test_it_does_not_do_what_a_shopper_could_not_or_leave_its_site(origin, browserless_tab, steps, cause):
    with pytest.raises(BrowserPageError, match=cause):
        page_after(browserless_tab, origin, steps)
