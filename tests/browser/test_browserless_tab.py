"""The tab without a browser does what Chromium does with scripts off."""

import socket
import threading
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse

from shoptwin.browser.browserless.browserless_tab import open_browserless_tab
from shoptwin.browser.browserless.http_connection import KeepAliveHttpConnection
from shoptwin.browser.page_model.page_actions import PageAction
from shoptwin.browser.playwright_launcher import PageError, launch_browser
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
    request = Request(scope, receive)
    if request.method == "POST":
        response = RedirectResponse(f"/done?{(await request.body()).decode()}", 303)
        response.set_cookie("seen", "yes")
    else:
        response = HTMLResponse(PAGE if scope["path"] == "/" else f"<button>{request.cookies.get('seen')}</button>")
    await response(scope, receive, send)


@pytest.fixture(scope="module")
def tabs():
    with ExitStack() as stack:
        listener = stack.enter_context(open_listening_socket(LOOPBACK, 0))
        stack.enter_context(serve_in_thread({listener: site}))
        chromium = stack.enter_context(new_tab(stack.enter_context(launch_browser()), java_script_enabled=False))
        yield socket_url(listener), stack.enter_context(open_browserless_tab(socket_url(listener))), chromium


def test_a_connection_that_the_server_dropped_while_idle_is_made_again():
    class Curt(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            self.send_response(204)
            self.end_headers()
            self.connection.shutdown(socket.SHUT_RDWR)
            dropped.release()

    dropped = threading.Semaphore(0)
    with HTTPServer((LOOPBACK, 0), Curt) as server, closing(KeepAliveHttpConnection(socket_url(server.socket))) as wire:
        for _ in range(2):
            threading.Thread(target=server.handle_request, daemon=True).start()
            assert wire("/", {}, b"").status == 204
            assert dropped.acquire(timeout=30)


def after(tab, url, steps):
    tab.open(url)
    for verb, name, *text in (step.split() for step in steps.split(", ") if step):
        tab.act(PageAction(verb, next(node for node in tab.view().controls if node.name == name), *text))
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
def test_both_tabs_end_on_the_same_page_with_the_same_controls(tabs, steps):
    url, plain, chromium = tabs
    assert after(plain, url + "/", steps) == after(chromium, url + "/", steps)


@pytest.mark.parametrize(
    ("steps", "cause"), [("click Gone", "not shown"), ("click Inner", "not shown"), ("click Away", "another site")]
)
def test_it_does_not_do_what_a_shopper_could_not_or_leave_its_site(tabs, steps, cause):
    with pytest.raises(PageError, match=cause):
        after(tabs[1], tabs[0] + "/", steps)
