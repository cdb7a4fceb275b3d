"""Ways in which stores have trapped or misled crawlers."""

import itertools
import json
from urllib.parse import urlencode

import pytest

from shoptwin.browser import playwright_tab
from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore, Response, redirect

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("fast_exploration")]


FACETS = ["colour", "size", "finish", "style", "room", "origin"]


@pytest.mark.parametrize("style", ["query", "path"])
def test_filter_links_in_every_combination_are_recorded_once(tmp_path, style):
    class FacetedStore(PlainStore):
        """Every combination of its filters has a URL of its own."""

        product_count = 9

        def respond(self, request):
            return self.listing(request) if request.path.startswith("/wood/") else super().respond(request)

        def listing(self, request):
            chosen = request.query | dict(part.split("-") for part in request.path.split("/")[2:])

            def link(facet, value):
                filters = sorted((chosen | {facet: value}).items())
                if style == "query":
                    return f"/wood?{urlencode(filters)}"
                return "/wood/" + "/".join(map("-".join, filters))

            groups = ""
            for facet in FACETS:
                links = "".join(f"<li><a href={link(facet, value)}>{value}</a>" for value in ("plain", "fancy", "bold"))
                groups += f"<h3>{facet}</h3><ul>{links}</ul>"
            return self.page("Wood", f"<aside><h2>Filter</h2>{groups}</aside>{self.grid(range(9 - len(chosen)))}")

    with FacetedStore() as store:
        survey = explore(store, tmp_path).survey
    assert survey.catalog.products == 9
    assert len(survey.collections) == 1
    assert survey.features["filters"].value is True
    assert len([request for request in store.requests if request.target.startswith(("/wood?", "/wood/"))]) <= 5


def test_a_link_that_changes_the_store_is_noted_and_not_followed(tmp_path):
    class ActionLinkStore(PlainStore):
        """Its menu and its cards have links that change something on a GET."""

        extra_menu = "<li><a href=/logout>Leave</a><li><a href=/?remove_item=4&_wpnonce=1>Tidy</a>"

        def card(self, number):
            return super().card(number).replace("</li>", f"<a href=/wood?add-to-cart={number}>Take it home</a></li>")

    with ActionLinkStore() as store:
        surveyed = explore(store, tmp_path)
    for action in ("add-to-cart", "logout", "remove"):
        assert not [request.target for request in store.requests if action in request.target]
    assert any("add-to-cart" in url for url in surveyed.survey.actions)
    assert [product.title for product in surveyed.products] == ["Oak Stool", "Ash Bench", "Elm Table", "Yew Shelf"]


def feed_entry(store, number):
    """A product with two sizes, as Shopify's products.json lists it."""
    variants = [
        {"price": f"{10 + number}.00", "option1": "S", "available": True},
        {"price": f"{11 + number}.00", "option1": "L", "available": True},
    ]
    options = [{"name": "Size", "values": ["S", "L"]}]
    return {
        "handle": f"p{number}",
        "title": store.title(number),
        "vendor": "Acme",
        "variants": variants,
        "options": options,
    }


def test_a_feed_that_breaks_off_is_kept_and_reported_and_the_pages_add_the_rest(tmp_path):
    def feed(request):
        page = int(request.query["page"])
        entries = [feed_entry(store, 100 + 2 * page + n) for n in range(2)]
        return Response(json.dumps({"products": entries})) if page <= 2 else Response("Bad request", 400)

    with PlainStore({"/products.json": feed}) as store:
        survey = explore(store, tmp_path).survey
    assert survey.catalog.products == 8
    assert survey.catalog.partial is True
    assert "gave 4 products, then page 3 failed: HTTP 400" in survey.notes[0]


@pytest.mark.parametrize("platform", ["/products.json", "/wp-json/wc/store/v1/products"])
def test_a_whole_feed_saves_opening_every_product(tmp_path, platform):
    def feed(request):
        numbers = range(store.product_count) if request.query["page"] == "1" else []
        if platform == "/products.json":
            return json.dumps({"products": [feed_entry(store, number) for number in numbers]})
        prices = [{"price": f"{10 + n}00", "price_range": {"max_amount": f"{11 + n}00"}} for n in numbers]
        return json.dumps(
            [{"name": store.title(n), "permalink": f"/products/p{n}", "prices": prices[n]} for n in numbers]
        )

    with PlainStore({platform: feed}, product_count=30) as store:
        catalog = explore(store, tmp_path).survey.catalog
    assert catalog.products == 30
    assert catalog.partial is False
    assert str(catalog.price_min) == "10.00"
    assert str(catalog.price_max) == "40.00"
    assert len({path for path in store.paths() if path.startswith("/products/")}) < 10


def test_pages_that_loop_hang_or_never_end_are_skipped_with_their_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(playwright_tab, "LOAD_TIMEOUT_S", 3)
    routes = {
        "/loop": redirect("/loop2"),
        "/loop2": redirect("/loop"),
        "/silent": lambda request: store.closing.wait(60) and "",
        "/busy": "<h1>Busy</h1><script>while (true) {}</script>",
        "/huge": Response(itertools.repeat(b"<!--" + b"x" * 2**20 + b"-->", 200)),
        "/big": Response([], headers={"Content-Length": str(2**31)}),
        "/error": Response("Oops", 500),
        "/sitemap.xml": Response(itertools.repeat(b"x" * 2**20, 200)),
    }
    linked = [path for path in routes if path not in ("/loop2", "/sitemap.xml")]
    menu = "".join(f"<li><a href={path}>Room {number}</a>" for number, path in enumerate(linked))
    with PlainStore(routes, extra_menu=menu) as store:
        survey = explore(store, tmp_path).survey
    reasons = {url.removeprefix(store.url): reason for url, reason in survey.skipped.items()}
    assert set(reasons) == {"/loop", "/silent", "/busy", "/huge", "/big", "/error"}
    assert "loop" in reasons["/loop"]
    assert "16 MiB" in reasons["/huge"]
    assert "16 MiB" in reasons["/big"]
    assert survey.catalog.products == 4
    assert survey.features["cart_drawer"].value is False


def test_an_endless_catalog_is_sampled_within_the_budget(tmp_path):
    class EndlessStore(PlainStore):
        """Its listing always has a next page, with new products."""

        def listing(self, request):
            page = int(request.query.get("page", 1))
            more = f"<a rel=next href=/wood?page={page + 1}>Next</a>"
            return self.page("Wood", f"<p>5000 products</p>{self.grid(range(page * 4, page * 4 + 4))}{more}")

    with EndlessStore() as store:
        survey = explore(store, tmp_path, max_pages=30).survey
    # Besides pages: robots.txt, two feeds, the sitemap, and the redirect after adding to the cart.
    assert survey.pages <= 30
    assert len(store.requests) <= 35
    assert survey.catalog.partial is True
    assert survey.catalog.estimated_products == 5000
    assert "sample" in survey.notes[0]


def test_endless_calendars_repeating_pagers_and_soft_404s_add_nothing(tmp_path):
    class LoopingStore(PlainStore):
        """It has an endless calendar and a pager that repeats, and answers missing pages with 200."""

        extra_menu = "<li><a href=/day/1>Events</a><li><a href=/old-range>Classics</a><li><a href=/moved>Archive</a>"

        def listing(self, request):
            more = f"<a rel=next href=/wood?page={int(request.query.get('page', 1)) + 1}>Next</a>"
            return self.page("Wood", self.grid(range(4)) + more)

        def not_found(self, request):
            if request.path.startswith("/day/"):
                day = int(request.path[5:])
                return self.page(f"Day {day}", f"<p>Nothing on.</p><a href=/day/{day + 1}>Tomorrow</a>")
            return self.page(
                "Well, this is awkward", f"<p>Nothing at {request.path}. Try these:</p>{self.grid([0, 1])}"
            )

    with LoopingStore({"/moved": redirect("/")}) as store:
        survey = explore(store, tmp_path).survey
    assert [collection.path for collection in survey.collections] == [("Wood",)]
    assert survey.catalog.products == 4
    assert survey.catalog.partial is False
    assert survey.skipped[f"{store.url}/old-range"] == "the store has no such page"
    assert survey.pages < 25


def test_a_sitemap_finds_products_that_no_page_links_to(tmp_path):
    routes = {
        "/sitemap.xml": lambda request: (
            f"<sitemapindex><sitemap><loc>{store.url}/more.xml</loc></sitemap></sitemapindex>"
        ),
        "/more.xml": lambda request: "".join(f"<url><loc>{store.url}/products/p{n}</loc></url>" for n in (0, 7)),
    }
    with PlainStore(routes) as store:
        surveyed = explore(store, tmp_path)
    categories = [(product.title, product.category) for product in surveyed.products]
    assert categories[-2:] == [("Yew Shelf", "Wood"), ("Lime Desk", None)]


def test_a_collection_that_is_named_after_a_vendor_is_a_brands_page(tmp_path):
    routes = {
        "/acme": lambda request: store.page("Acme", store.grid([0, 1])),
        "/products.json": lambda request: json.dumps({"products": [feed_entry(store, number) for number in range(4)]}),
    }
    with PlainStore(routes, extra_menu="<li><a href=/acme>Acme</a>") as store:
        survey = explore(store, tmp_path).survey
    assert [collection.path for collection in survey.collections] == [("Wood",)]


def test_a_search_box_and_closed_filters_that_only_a_listing_has_are_found(tmp_path):
    class ListingToolsStore(PlainStore):
        """Only its listing has a search box, and a filter menu that is closed."""

        def listing(self, request):
            found = [number for number in range(4) if request.query.get("q", "") in self.title(number)]
            tools = "<form><input type=search name=q></form><div class=facets><button>Brand</button></div>"
            return self.page("Wood", tools + self.grid(found))

    with ListingToolsStore() as store:
        survey = explore(store, tmp_path).survey
    assert "listed 1 products" in survey.features["search"].evidence
    assert survey.layout["filter_kinds"].value == ["brand"]
