"""One small catalog, served in the markup of any skin in this folder."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Formatter
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, FileSystemLoader

TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
PARENTS = {1: None, 2: 1, 3: 1, 4: None, 5: 4, 6: None}
SIZES = {2: 11, 3: 4, 5: 1, 6: 4}
PAGE_SIZE = 6
PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='160' height='160'/%3E"


@dataclass(frozen=True)
class Skin:
    template: str
    routes: dict[str, str]
    """The address of each kind of page, with {id} where it takes one."""
    categories: tuple[str, ...]
    models: tuple[str, ...]
    price_step: float
    """Product n costs n + 4 steps."""

    def url(self, kind, number=0):
        return self.routes[kind].format(id=number)

    def products(self):
        places = [(category, place) for category, size in SIZES.items() for place in range(size)]
        return [
            {
                "id": number,
                "title": f"{self.models[place]} {self.categories[category - 1]}",
                "category": category,
                "price": (number + 4) * self.price_step,
                "was": (number + 9) * self.price_step if number % 6 == 0 else None,
                "sold_out": number == 4,
                "options": category == 3,
                "colour": number % 2,
            }
            for number, (category, place) in enumerate(places, start=1)
        ]

    def route(self, address):
        """The kind of page and its id. The most particular route wins."""
        asked = urlsplit(address)
        for kind in sorted(self.routes, key=lambda kind: -len(self.routes[kind])):
            numbered = any(name for _, name, _, _ in Formatter().parse(self.routes[kind]))
            for number in range(1, 21) if numbered else [0]:
                known = urlsplit(self.url(kind, number))
                if known.path == asked.path and set(parse_qsl(known.query)) <= set(parse_qsl(asked.query)):
                    return kind, number
        return "missing", 0


@dataclass
class Store:
    skin: Skin
    url: str = ""
    requests: list[tuple[str, str]] = field(default_factory=list)
    """The method and kind of page of each."""

    def page(self, kind, number, query, session):
        products = self.skin.products()
        names = dict(enumerate(self.skin.categories, start=1))
        found = [p for p in products if kind != "category" or number in (p["category"], PARENTS[p["category"]])]
        found = [p for p in found if query.get("q", "").lower() in p["title"].lower()]
        found = [p for p in found if query.get("colour") in (None, str(p["colour"]))]
        if session.get("sort") == "price-desc":
            found.reverse()
        page = int(query.get("page", 1))
        return TEMPLATES.get_template(self.skin.template).render(
            kind=kind,
            id=number,
            url=self.skin.url,
            picture=PICTURE,
            names=names,
            parents=PARENTS,
            children={above: [n for n in PARENTS if PARENTS[n] == above] for above in (None, *PARENTS)},
            products=products,
            product=products[number - 1],
            found=found,
            page=page,
            shown=found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
            more=len(found) > page * PAGE_SIZE,
            cart=[products[int(session["cart"]) - 1]] if "cart" in session else [],
            query=query,
        )


@contextmanager
def serving(skin):
    store = Store(skin)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            kind, number = skin.route(self.path)
            store.requests.append((self.command, kind))
            query = dict(parse_qsl(urlsplit(self.path).query))
            session = dict(pair.strip().split("=") for pair in self.headers.get("Cookie", "").split(";") if pair)
            # The order is kept in the session, as some platforms do.
            changes = {"cart": number} if kind == "add" else {"sort": query["sort"]} if "sort" in query else {}
            body = store.page(kind, number, query, session | changes).encode()
            self.send_response({"add": 303, "missing": 404}.get(kind, 200))
            for name, value in changes.items():
                self.send_header("Set-Cookie", f"{name}={value}; Path=/")
            if kind == "add":
                self.send_header("Location", skin.url("cart"))
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        store.url = f"http://127.0.0.1:{server.server_port}{skin.url('home')}"
        try:
            yield store
        finally:
            server.shutdown()
