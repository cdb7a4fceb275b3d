"""A small server-rendered furniture store."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader

from shoptwin.sandboxes.shop_server import LOOPBACK, open_listening_socket, serve_in_thread, socket_url

_PRODUCT_LINES = ("Ashgarth", "Brindlow", "Cawthry")
"""Each row of goods.csv is sold once under each of these names."""
_OPTION_VALUES = {"Colour": ("Fern", "Stone", "Rust"), "Size": ("Small", "Large"), "": ()}
_SORT_ORDERS = {"": "Featured", "cheap": "Price: low to high", "dear": "Price: high to low", "name": "Name"}
_PAGE_SIZE = 12
_SVG_PATHS = {
    "seat": "M25 30h50v25h8v22h-6v-6H23v6h-6V55h8z",
    "table": "M14 40h72v7h-8v30h-5V47H27v30h-5V47h-8z",
    "lamp": "M38 16h24l10 26H52v34h12v5H36v-5h12V42H28z",
}
_INFORMATION_PAGES = {
    "delivery": (
        "Delivery",
        "Delivery costs $39 and takes 5 to 9 business days. It is free on orders over $500. Express delivery is $95.",
    ),
    "returns": ("Returns", "You may return any piece within 30 days. Collection of a return costs $25."),
    "about": (
        "About us",
        "Ollerwick began as a chair-mending bench in Stannaford, and each frame has the Ollerwick Heirloom Pledge.",
    ),
    "contact": ("Contact", "Call (802) 555-0117 on weekdays, or write to hello@ollerwick.example."),
    "questions": ("Questions", "Everything arrives assembled, and fabric samples are sent on request."),
}
"""The title and the text of each page, by its slug."""


@dataclass(frozen=True)
class SampleStoreProduct:
    """A piece of furniture. Its number decides its exact price, and whether it is on sale or sold out."""

    number: int
    title: str
    category_path: tuple[str, str]
    """Its department, and its category within that."""
    price: int
    """In whole dollars."""
    material: str
    option: str
    """The name of its one option, or empty."""
    shape: str

    @property
    def option_values(self) -> tuple[str, ...]:
        """What a shopper can choose from. It is empty if the product has no option."""
        return _OPTION_VALUES[self.option]

    @property
    def former_price(self) -> int | None:
        """The price that is struck out. Every sixth product has one."""
        if self.number % 6 == 1:
            return self.price * 5 // 4
        return None

    @property
    def is_sold_out(self) -> bool:
        """True of every eleventh product."""
        return self.number % 11 == 4


@contextmanager
def serve_sample_store() -> Iterator[str]:
    """Serve the store on a free loopback port, and yield its URL."""
    app = _create_app(_read_products())
    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        yield socket_url(listener)


def _read_products() -> list[SampleStoreProduct]:
    lines = Path(__file__).with_name("goods.csv").read_text(encoding="utf-8").splitlines()
    rows = list(csv.DictReader(lines))
    products: list[SampleStoreProduct] = []
    for product_line in _PRODUCT_LINES:
        for row in rows:
            number = len(products)
            product = SampleStoreProduct(
                number=number,
                title=f"{product_line} {row['name']}",
                category_path=(row["department"], row["category"]),
                price=_price_near(int(row["price"]), number),
                material=row["material"],
                option=row["option"],
                shape=row["shape"],
            )
            products.append(product)
    return products


def _price_near(usual_price: int, number: int) -> int:
    """From 85 to 124 percent of the usual price, by the product's number, and ending in 9."""
    percent = 85 + number * 7 % 40
    return usual_price * percent // 1000 * 10 + 9


class _SampleStorePageRenderer:
    """Renders the store's pages, all of which come from one template."""

    def __init__(self, products: list[SampleStoreProduct]) -> None:
        self._products = products
        environment = Environment(loader=PackageLoader(__package__, "."), autoescape=True)
        self._template = environment.get_template("store.html.jinja")
        self._categories_by_department: dict[str, list[str]] = {}
        for department, category in dict.fromkeys(product.category_path for product in products):
            self._categories_by_department.setdefault(department, []).append(category)

    def page(self, request: Request, kind: str, title: str, status: int = 200, **context: object) -> Response:
        """A page with the header and footer. `kind` chooses the template's main part."""
        numbers_in_cart = request.cookies.get("cart", "").split("-")
        html = self._template.render(
            context,
            page=kind,
            title=title,
            departments=self._categories_by_department,
            information=_INFORMATION_PAGES,
            cart=[product for product in self._products if str(product.number) in numbers_in_cart],
        )
        return HTMLResponse(html, status)

    def listing(self, request: Request, title: str, products: list[SampleStoreProduct], **context: object) -> Response:
        """One page of the products, filtered and sorted as the request's query asks."""
        query = request.query_params
        materials = query.getlist("material")
        colours = query.getlist("colour")
        order = query.get("by", "")
        shown = products
        if materials:
            shown = [product for product in shown if product.material in materials]
        if colours:
            # A product that comes in colours comes in all of them.
            shown = [product for product in shown if product.option == "Colour"]
        shown = _sort_products(shown, order)

        start = int(query["start"]) if query.get("start", "").isdecimal() else 0
        end = start + _PAGE_SIZE
        context |= {
            "materials": sorted({product.material for product in products}),
            "colours": _OPTION_VALUES["Colour"],
            "orders": _SORT_ORDERS,
            "items": shown[start:end],
            "next": request.url.include_query_params(start=end) if end < len(shown) else None,
            "by": order,
            "ticked": materials + colours,
        }
        return self.page(request, "list", title, 200, **context)


def _sort_products(products: list[SampleStoreProduct], order: str) -> list[SampleStoreProduct]:
    if order == "cheap":
        return sorted(products, key=lambda product: product.price)
    if order == "dear":
        return sorted(products, key=lambda product: -product.price)
    if order == "name":
        return sorted(products, key=lambda product: product.title)
    return products


def _create_app(products: list[SampleStoreProduct]) -> FastAPI:
    app = FastAPI(openapi_url=None)
    render = _SampleStorePageRenderer(products)

    @app.exception_handler(404)
    def not_found(request: Request, error: Exception | None = None) -> Response:
        return render.page(request, "text", "Page not found", 404, text="Try the menu above.")

    @app.get("/")
    def home(request: Request) -> Response:
        return render.page(request, "home", "Furniture and lighting", items=products[:3])

    @app.get("/room/{path:path}")
    def category(request: Request, path: str) -> Response:
        trail = tuple(path.split("/"))
        found = [product for product in products if product.category_path[: len(trail)] == trail]
        if not found:
            return not_found(request)
        return render.listing(request, trail[-1], found, trail=trail)

    @app.get("/find")
    def search(request: Request, words: str = "") -> Response:
        found = [product for product in products if words.lower() in product.title.lower()]
        return render.listing(request, "Search results", found, words=words)

    @app.get("/item/{number:int}")
    def product_page(request: Request, number: int) -> Response:
        if number >= len(products):
            return not_found(request)
        product = products[number]
        related = [other for other in products if other != product][:3]
        return render.page(request, "item", product.title, item=product, trail=product.category_path, items=related)

    @app.get("/photo/{number:int}.svg")
    def photo(number: int) -> Response:
        outline = _SVG_PATHS[products[number % len(products)].shape]
        tint = f"hsl({number * 47 % 360} 22% 42%)"
        drawing = f'<rect width="100" height="100" fill="#efe8dc"/><path d="{outline}" fill="{tint}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{drawing}</svg>'
        return Response(svg, media_type="image/svg+xml")

    @app.get("/cart")
    def cart(request: Request) -> Response:
        return render.page(request, "cart", "Your cart")

    @app.post("/cart/{number:int}")
    def add_to_cart(request: Request, number: int) -> Response:
        response = RedirectResponse("/cart", 303)
        response.set_cookie("cart", f"{request.cookies.get('cart', '')}-{number}")
        return response

    @app.get("/info/{slug}")
    def information(request: Request, slug: str) -> Response:
        if slug not in _INFORMATION_PAGES:
            return not_found(request)
        title, text = _INFORMATION_PAGES[slug]
        return render.page(request, "text", title, text=text)

    return app
