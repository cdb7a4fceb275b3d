"""Serves one small catalog in the markup of any skin in this folder."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, FileSystemLoader

TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
PARENT_BY_CATEGORY = {1: None, 2: 1, 3: 1, 4: None, 5: 4, 6: None}
SIZE_BY_CATEGORY = {2: 11, 3: 4, 5: 1, 6: 4}
PRODUCT_COUNT = sum(SIZE_BY_CATEGORY.values())
PAGE_SIZE = 6
PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='160' height='160'/%3E"


@dataclass(frozen=True)
class Skin:
    """How one store presents the catalog: its template, its URLs, its words and its prices."""

    template: str
    routes: dict[str, str]
    """The URL of each kind of page, with {id} where it takes one."""
    categories: tuple[str, ...]
    models: tuple[str, ...]
    """The first word of each product's title, by its position in its category."""
    price_step: float
    """Product n costs n + 4 steps."""

    def url(self, kind, number=0):
        """The path and query of a page."""
        return self.routes[kind].format(id=number)

    def products(self):
        """The catalog, as the templates want it."""
        products = []
        for category, size in SIZE_BY_CATEGORY.items():
            for position in range(size):
                number = len(products) + 1
                product = {
                    "id": number,
                    "title": f"{self.models[position]} {self.categories[category - 1]}",
                    "category": category,
                    "price": (number + 4) * self.price_step,
                    "was": (number + 9) * self.price_step if number % 6 == 0 else None,
                    "sold_out": number == 4,
                    "options": category == 3,
                    "colour": number % 2,
                }
                products.append(product)
        return products

    def route(self, url):
        """The kind of page at a URL, and its id. The longest route wins."""
        requested = urlsplit(url)
        for kind in sorted(self.routes, key=lambda kind: -len(self.routes[kind])):
            numbers = range(1, PRODUCT_COUNT + 1) if "{id}" in self.routes[kind] else [0]
            for number in numbers:
                known = urlsplit(self.url(kind, number))
                if known.path == requested.path and set(parse_qsl(known.query)) <= set(parse_qsl(requested.query)):
                    return kind, number
        return "missing", 0


@dataclass
class SkinnedStore:
    """A running store, with its log of requests."""

    skin: Skin
    url: str = ""
    requests: list[tuple[str, str]] = field(default_factory=list)
    """The method and kind of page of each."""

    def page(self, kind, number, query, session):
        """Render a page. `session` holds the visitor's cookies."""
        products = self.skin.products()
        found = [product for product in products if _is_listed(product, kind, number, query)]
        if session.get("sort") == "price-desc":
            found.reverse()
        children = {parent: [] for parent in (None, *PARENT_BY_CATEGORY)}
        for category, parent in PARENT_BY_CATEGORY.items():
            children[parent].append(category)
        page = int(query.get("page", 1))
        return TEMPLATES.get_template(self.skin.template).render(
            kind=kind,
            id=number,
            url=self.skin.url,
            picture=PICTURE,
            names=dict(enumerate(self.skin.categories, start=1)),
            parents=PARENT_BY_CATEGORY,
            children=children,
            products=products,
            product=products[number - 1],
            found=found,
            page=page,
            shown=found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
            more=len(found) > page * PAGE_SIZE,
            cart=[products[int(session["cart"]) - 1]] if "cart" in session else [],
            query=query,
        )


def _is_listed(product, kind, number, query):
    if kind == "category" and number not in (product["category"], PARENT_BY_CATEGORY[product["category"]]):
        return False
    matches_search = query.get("q", "").lower() in product["title"].lower()
    return matches_search and query.get("colour") in (None, str(product["colour"]))


class _Handler(BaseHTTPRequestHandler):
    """Passes every request to the server's store."""

    def do_GET(self):
        """Render the page, and keep the cart and the sort order in cookies, as some platforms do."""
        store = self.server.store
        kind, number = store.skin.route(self.path)
        store.requests.append((self.command, kind))
        query = dict(parse_qsl(urlsplit(self.path).query))
        session = dict(pair.strip().split("=") for pair in self.headers.get("Cookie", "").split(";") if pair)
        new_cookies = {}
        if kind == "add":
            new_cookies["cart"] = number
        elif "sort" in query:
            new_cookies["sort"] = query["sort"]
        body = store.page(kind, number, query, session | new_cookies).encode()
        self.send_response({"add": 303, "missing": 404}.get(kind, 200))
        for name, value in new_cookies.items():
            self.send_header("Set-Cookie", f"{name}={value}; Path=/")
        if kind == "add":
            self.send_header("Location", store.skin.url("cart"))
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        """Ignore the body, since the URL says all."""
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.do_GET()

    def log_message(self, *_):
        """Keep the tests' output quiet."""


@contextmanager
def serving(skin):
    """Serve the catalog in this skin on loopback, and yield the `SkinnedStore`."""
    store = SkinnedStore(skin)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.store = store
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        store.url = f"http://127.0.0.1:{server.server_port}{skin.url('home')}"
        try:
            yield store
        finally:
            server.shutdown()
