"""A minimal store on loopback that logs each request. A test changes one behaviour by `routes` or a subclass."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

NAMES = [
    "Oak Stool",
    "Ash Bench",
    "Elm Table",
    "Yew Shelf",
    "Fir Crate",
    "Birch Tray",
    "Pine Chest",
    "Lime Desk",
    "Teak Rack",
]


@dataclass
class Hit:
    method: str
    target: str
    headers: dict
    body: bytes = b""
    at: float = field(default_factory=time.monotonic)

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return {key: values[0] for key, values in parse_qs(urlsplit(self.target).query).items()}


@dataclass
class Answer:
    body: object = ""
    """Text, or an iterable of bytes that is sent for as long as the client listens."""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(to):
    return Answer("", 302, {"Location": to})


class PlainStore:
    count = 4
    menu = ""
    extra = ""

    def __init__(self, routes=None, **changes):
        self.routes, self.hits, self.cart, self.closing = routes or {}, [], [], threading.Event()
        vars(self).update(changes)

    def __enter__(self):
        store = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                store.hits.append(hit := Hit(self.command, self.path, headers, body))
                answer = store.answer(hit)
                answer = Answer(answer) if isinstance(answer, str) else answer
                with suppress(OSError):
                    self.send_response(answer.status)
                    for name, value in ({"Content-Type": "text/html; charset=utf-8"} | answer.headers).items():
                        self.send_header(name, value)
                    self.end_headers()
                    for chunk in [answer.body.encode()] if isinstance(answer.body, str) else answer.body:
                        self.wfile.write(chunk)

            do_POST = do_PUT = do_DELETE = do_GET

            def log_message(self, *arguments):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def paths(self):
        return [hit.path for hit in self.hits]

    def title(self, number):
        return NAMES[number % len(NAMES)] + (f" {number}" if number >= len(NAMES) else "")

    def page(self, title, body):
        return (
            f"<!doctype html><html lang=en><title>{title}</title><link rel=icon href=data:,>"
            f"<header><a href=/>Woodshop</a><nav><ul><li><a href=/wood>Wood</a>{self.menu}</ul></nav>"
            f"<a href=/cart>Cart</a></header><main><h1>{title}</h1>{body}</main>"
            f"<footer><a href=/shipping>Shipping</a></footer>{self.extra}"
        )

    def card(self, number):
        return f"<li><a href=/products/p{number}>{self.title(number)}</a> <span>${10 + number}.00</span></li>"

    def grid(self, numbers):
        return f"<ul>{''.join(map(self.card, numbers))}</ul>"

    def listing(self, hit):
        return self.page("Wood", self.grid(range(self.count)))

    def buy_form(self, number):
        return f"<form method=post action=/cart/add?item={number}><button>Add to cart</button></form>"

    def cart_page(self):
        return self.page(
            "Your cart", "".join(f"<p>{self.title(number)}</p>" for number in self.cart) or "<p>Empty.</p>"
        )

    def missing(self, hit):
        return Answer(self.page("Page not found", "<p>Sorry.</p>"), 404)

    def answer(self, hit):
        route = self.routes.get(hit.path)
        if (answer := route(hit) if callable(route) else route) is not None:
            return answer
        if hit.path.startswith("/products/p"):
            number = int(hit.path.removeprefix("/products/p"))
            return self.page(self.title(number), f"<p>${10 + number}.00</p>{self.buy_form(number)}")
        if hit.path == "/cart/add":
            self.cart.append(int(hit.query["item"]))
            return redirect("/cart")
        pages = {
            "/": lambda: self.page("Welcome", "<p>Things made of wood.</p>"),
            "/wood": lambda: self.listing(hit),
            "/cart": self.cart_page,
            "/shipping": lambda: self.page("Shipping", "<p>Shipping is $4.00.</p>"),
        }
        return pages[hit.path]() if hit.path in pages else self.missing(hit)
