"""Explorations of stores with the habits of older store software, and their structured data."""

import itertools
import json
from decimal import Decimal

import pytest

from shoptwin.explorer.product_extraction import extract_product
from tests.explorer.exploring import explore
from tests.explorer.plain_store import PlainStore, redirect

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("fast_exploration")]


class ParameterStore(PlainStore):
    """Its pages are told apart only by parameters, and its menu bar stands inside <main>."""

    def __init__(self):
        super().__init__()
        self.products_by_node = {"1": [], "2": [], "3": [], "4": [0, 1, 2, 3], "5": [4], "6": [5, 6]}
        self.names = dict(
            zip(self.products_by_node, ["Huts", "Sheds", "Barns", "Seats", "Crates", "Trays"], strict=True)
        )
        self.home_page_picks = itertools.cycle([[0, 1], [2, 5], [1, 6]])

    def page(self, title, body, trail=""):
        bar = "".join(f"<a href=/?view=front&node={key}>{name}</a> " for key, name in self.names.items())
        return f"""<!doctype html><html lang=en><title>{title}</title><link rel=icon href=data:,>
            <header><a href=/?view=front>Woodshop</a></header><main><nav>{bar}</nav>
            <div class=breadcrumb><a href=/>Home</a> › {trail}</div><h1>{title}</h1>{body}
            <a href=/?view=list&maker_id=4>Fox</a></main>"""

    def card(self, number):
        return super().card(number).replace(f"/products/p{number}", f"/?view=item&id={number}")

    def respond(self, request):
        query = request.query
        if request.path != "/":
            return super().respond(request)
        if query.get("view") == "item":
            number = int(query["id"])
            node = next(key for key, numbers in self.products_by_node.items() if number in numbers)
            trail = f"<a href=/?view=front&node={node}&page=2>{self.names[node]}</a>"
            return self.page(self.title(number), f"<p>${10 + number}.00</p>{self.buy_form(number)}", trail)
        if "maker_id" in query:
            return self.page("Fox", self.grid([0, 5]))
        if "node" not in query:
            return self.page("Welcome", f"<p>Things made of wood.</p>{self.grid(next(self.home_page_picks))}")
        numbers = self.products_by_node[query["node"]]
        if len(numbers) == 1:
            return redirect(f"/?view=item&id={numbers[0]}")
        shown = numbers[2:] if query.get("page") == "2" else numbers[:2]
        pager = ""
        if numbers[-1:] != shown[-1:]:
            pager = f"<a rel=next href=/?view=front&node={query['node']}&page=2>Next</a>"
        return self.page(self.names[query["node"]], self.grid(shown) + pager)


def test_a_store_of_parameters_gives_each_category_once_and_no_brand_or_home_page(tmp_path):
    with ParameterStore() as store:
        survey = explore(store, tmp_path).survey
    assert {collection.path: collection.size for collection in survey.collections} == {
        ("Seats",): 4,
        ("Crates",): 1,
        ("Trays",): 2,
    }
    assert [item.title for item in survey.navigation][-6:] == list(store.names.values())
    assert survey.features["filters"].value is False
    assert "Fox" in survey.marks.brands


def test_a_price_that_shows_only_once_its_size_is_picked_widens_the_range(tmp_path):
    class SizePricedStore(PlainStore):
        """Choosing a size changes the price that a product's page shows."""

        def buy_form(self, number):
            change = "document.querySelector('main p').textContent = ['$10.00', '$90.00'][selectedIndex]"
            sizes = f'<label>Size <select onchange="{change}"><option>Low<option>High</select></label>'
            return super().buy_form(number).replace("<button>", f"{sizes}<button>")

    with SizePricedStore(product_count=2) as store:
        assert explore(store, tmp_path).survey.catalog.price_max == 90


def extract_from_json_ld(*items):
    """The product of a page titled Felt Hat that declares these items."""
    script = json.dumps({"@context": "https://schema.org", "@graph": items})
    return extract_product(
        f'<title>Felt Hat</title><script type="application/ld+json">{script}</script><h1>Felt Hat</h1>'
    )


def test_variants_that_point_to_their_group_make_one_product():
    group = {"@type": "ProductGroup", "@id": "#hat", "name": "Felt Hat", "productGroupID": "H1"}
    variants = []
    for size, price in (("S", "20.00"), ("L", "24.00")):
        offer = {"@type": "Offer", "price": price, "priceCurrency": "USD"}
        variants.append(
            {"@type": "Product", "name": f"{size} one", "size": size, "isVariantOf": {"@id": "#hat"}, "offers": offer}
        )
    facts = extract_from_json_ld(group, *variants)
    assert facts.title == "Felt Hat"
    assert facts.price == Decimal(20)
    assert [variant.price for variant in facts.variants] == [20, 24]


def test_a_price_for_members_is_not_the_price():
    prices = [{"price": "15.00", "validForMemberTier": {"@id": "#gold"}}, {"price": "20.00"}]
    offer = {"@type": "Offer", "priceCurrency": "USD", "priceSpecification": prices}
    assert extract_from_json_ld({"@type": "Product", "name": "Felt Hat", "offers": offer}).price == 20


class SessionStore(PlainStore):
    """It keeps the currency in a cookie, adds by script to the product's own address, and has dependent options."""

    product_count = 2
    extra_menu = (
        "<li><a href=/?currency=GBP>Pounds</a><li><a href=/all>Collections</a><li><a href=/service>Customer service</a>"
    )
    extra_html = """<form action=/find><input type=search name=q oninput="fetch('/suggest?q=' + value)"></form>"""

    def buy_form(self, number):
        return """<form><label>Wood <select name=a onchange="b.add(new Option('Low')); b.add(new Option('High'))">
            <option value="">Choose<option>Oak<option>Ash</select></label>
            <label>Size <select id=b><option value="">Choose</select></label>
            <button type=button onclick="b.value && fetch('?_g=ajaxadd', {method: 'POST'})">Add to cart</button>
            </form>"""

    def listing(self, request):
        sizes = "<select aria-label='Per page'><option>10<option selected>20</select>"
        return self.page("Wood", sizes + self.grid(range(self.product_count)))

    def respond(self, request):
        if request.method == "POST":
            self.cart.append(int(request.path.removeprefix("/products/p")))
        if request.path == "/all":
            sorter = "<select aria-label=Sort><option>Price, low to high<option>Price, high to low</select>"
            return self.page("Collections", sorter + self.grid([5]))
        if request.path == "/service":
            return self.page("Customer service", "<h2>Returns</h2><p>Within 30 days.</p>")
        return super().respond(request)


@pytest.fixture(scope="module")
def session_store(tmp_path_factory, fast_exploration):
    """A `SessionStore` that has been explored, and its survey."""
    with SessionStore() as store:
        return store, explore(store, tmp_path_factory.mktemp("session")).survey


def test_a_link_that_switches_the_currency_is_not_followed(session_store):
    store, _ = session_store
    assert not [request.target for request in store.requests if "currency" in request.target]


def test_options_that_depend_on_each_other_are_picked_in_turn_and_added_by_script(session_store):
    store, survey = session_store
    assert len(store.cart) == 1
    assert survey.layout["after_adding"].value == "stay"


def test_a_department_may_be_called_collections(session_store):
    _, survey = session_store
    assert [collection.path for collection in survey.collections] == [("Wood",), ("Collections",)]


@pytest.mark.parametrize("feature", ["pagination", "predictive_search", "returns_policy"])
def test_a_page_size_a_request_for_suggestions_and_a_help_pages_section_are_evidence(session_store, feature):
    _, survey = session_store
    assert survey.features[feature].value is True


def test_a_product_under_two_addresses_and_two_names_on_its_cards_counts_once(tmp_path):
    class AliasingStore(PlainStore):
        """Its listing links to the first product under a second URL."""

        product_count = 2

        def listing(self, request):
            return self.page("Wood", self.grid(range(2)).replace("/p0>", "/p0?path=4>"))

    routes = {"/": lambda request: store.page("Welcome", store.grid(range(2)).replace("Oak Stool", "Oak St."))}
    with AliasingStore(routes) as store:
        assert explore(store, tmp_path).survey.catalog.products == 2
