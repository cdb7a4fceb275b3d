"""A minimal store on loopback that logs each request. A test changes one behaviour by `routes` or a subclass."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

PRODUCT_TITLES = [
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
class ReceivedRequest:
    """A request that the store got. `target` is its path with its query."""

    method: str
    target: str
    headers: dict
    body: bytes = b""
    received_at: float = field(default_factory=time.monotonic)

    @property
    def path(self):
        """The target without its query."""
        return urlsplit(self.target).path

    @property
    def query(self):
        """The first value of each parameter."""
        return {key: values[0] for key, values in parse_qs(urlsplit(self.target).query).items()}


@dataclass
class Response:
    """What the store answers with. It is HTML unless `headers` says otherwise."""

    body: object = ""
    """Text, or an iterable of bytes that is sent for as long as the client listens."""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(location):
    """A temporary redirect."""
    return Response("", 302, {"Location": location})


def robots_txt(*lines):
    """A robots.txt whose lines apply to every robot."""
    return Response("\n".join(["User-agent: *", *lines]), headers={"Content-Type": "text/plain"})


class PlainStore:
    """A store with a home page, one listing, a cart and a shipping page. It is served inside a `with` block.

    Product n is at /products/pn, and costs 10 + n dollars.
    """

    product_count = 4
    extra_menu = ""
    """HTML that is added to the menu's list."""
    extra_html = ""
    """HTML that is added to the end of every page."""

    def __init__(self, routes=None, **attributes):
        """`routes` maps a path to HTML, a `Response`, or a function of the request that returns either or None."""
        self.routes = routes or {}
        self.requests = []
        self.cart = []
        self.closing = threading.Event()
        vars(self).update(attributes)

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.store = self
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def paths(self):
        """The path of each request so far."""
        return [request.path for request in self.requests]

    def title(self, number):
        """A product's title. Once the list runs out, titles come again with the product's number."""
        title = PRODUCT_TITLES[number % len(PRODUCT_TITLES)]
        return title if number < len(PRODUCT_TITLES) else f"{title} {number}"

    def page(self, title, body):
        """A whole page, with the store's header and footer."""
        return (
            f"<!doctype html><html lang=en><title>{title}</title><link rel=icon href=data:,>"
            f"<header><a href=/>Woodshop</a><nav><ul><li><a href=/wood>Wood</a>{self.extra_menu}</ul></nav>"
            f"<a href=/cart>Cart</a></header><main><h1>{title}</h1>{body}</main>"
            f"<footer><a href=/shipping>Shipping</a></footer>{self.extra_html}"
        )

    def card(self, number):
        """A product's entry in a grid."""
        return f"<li><a href=/products/p{number}>{self.title(number)}</a> <span>${10 + number}.00</span></li>"

    def grid(self, numbers):
        """A list of these products' cards."""
        return f"<ul>{''.join(map(self.card, numbers))}</ul>"

    def listing(self, request):
        """The page at /wood."""
        return self.page("Wood", self.grid(range(self.product_count)))

    def buy_form(self, number):
        """What a product's page has under its price."""
        return f"<form method=post action=/cart/add?item={number}><button>Add to cart</button></form>"

    def cart_page(self):
        """The page at /cart. All visitors share one cart."""
        lines = "".join(f"<p>{self.title(number)}</p>" for number in self.cart)
        return self.page("Your cart", lines or "<p>Empty.</p>")

    def not_found(self, request):
        """The response for any other path."""
        return Response(self.page("Page not found", "<p>Sorry.</p>"), 404)

    def respond(self, request):
        """HTML or a `Response`: that of `routes`, or else the store's own."""
        response = self.routes.get(request.path)
        if callable(response):
            response = response(request)
        if response is not None:
            return response
        if request.path.startswith("/products/p"):
            number = int(request.path.removeprefix("/products/p"))
            return self.page(self.title(number), f"<p>${10 + number}.00</p>{self.buy_form(number)}")
        match request.path:
            case "/":
                return self.page("Welcome", "<p>Things made of wood.</p>")
            case "/wood":
                return self.listing(request)
            case "/cart":
                return self.cart_page()
            case "/cart/add":
                self.cart.append(int(request.query["item"]))
                return redirect("/cart")
            case "/shipping":
                return self.page("Shipping", "<p>Shipping is $4.00.</p>")
        return self.not_found(request)


class _Handler(BaseHTTPRequestHandler):
    """Passes every request to the server's store."""

    def do_GET(self):
        """Log the request, and send the store's response for as long as the client listens."""
        store = self.server.store
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = ReceivedRequest(self.command, self.path, headers, body)
        store.requests.append(request)
        response = store.respond(request)
        if isinstance(response, str):
            response = Response(response)
        with suppress(OSError):
            self._send(response)

    do_POST = do_PUT = do_DELETE = do_GET

    def log_message(self, *arguments):
        """Keep the tests' output quiet."""

    def _send(self, response):
        self.send_response(response.status)
        headers = {"Content-Type": "text/html; charset=utf-8"} | response.headers
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        chunks = [response.body.encode()] if isinstance(response.body, str) else response.body
        for chunk in chunks:
            self.wfile.write(chunk)
