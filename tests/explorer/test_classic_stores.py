"""Habits of older store software, on whole stores and on single pages."""

import itertools
import json
from decimal import Decimal

from explorer.extract import extract_product
from explorer.polite.limits import Limits
from explorer.survey.explore import explore
from tests.explorer.plain_store import PlainStore, redirect


class ParameterStore(PlainStore):
    """Its pages are told apart only by parameters, and its menu bar stands inside <main>."""

    def __init__(self):
        super().__init__()
        self.shelves = {"1": [], "2": [], "3": [], "4": [0, 1, 2, 3], "5": [4], "6": [5, 6]}
        self.names = dict(zip(self.shelves, ["Huts", "Sheds", "Barns", "Seats", "Crates", "Trays"], strict=True))
        self.draws = itertools.cycle([[0, 1], [2, 5], [1, 6]])

    def page(self, title, body, trail=""):
        bar = "".join(f"<a href=/?view=front&node={key}>{name}</a> " for key, name in self.names.items())
        return f"""<!doctype html><html lang=en><title>{title}</title><link rel=icon href=data:,>
            <header><a href=/?view=front>Woodshop</a></header><main><nav>{bar}</nav>
            <div class=breadcrumb><a href=/>Home</a> › {trail}</div><h1>{title}</h1>{body}
            <a href=/?view=list&maker_id=4>Fox</a></main>"""

    def card(self, number):
        return super().card(number).replace(f"/products/p{number}", f"/?view=item&id={number}")

    def answer(self, hit):
        query = hit.query
        if hit.path != "/":
            return super().answer(hit)
        if query.get("view") == "item":
            number = int(query["id"])
            node = next(key for key, numbers in self.shelves.items() if number in numbers)
            trail = f"<a href=/?view=front&node={node}&page=2>{self.names[node]}</a>"
            return self.page(self.title(number), f"<p>${10 + number}.00</p>{self.buy_form(number)}", trail)
        if "maker_id" in query:
            return self.page("Fox", self.grid([0, 5]))
        if "node" not in query:
            return self.page("Welcome", f"<p>Things made of wood.</p>{self.grid(next(self.draws))}")
        numbers = self.shelves[query["node"]]
        if len(numbers) == 1:
            return redirect(f"/?view=item&id={numbers[0]}")
        shown = numbers[2:] if query.get("page") == "2" else numbers[:2]
        pager = (
            f"<a rel=next href=/?view=front&node={query['node']}&page=2>Next</a>" if numbers[-1:] != shown[-1:] else ""
        )
        return self.page(self.names[query["node"]], self.grid(shown) + pager)


def test_a_store_of_parameters_gives_each_category_once_and_no_brand_or_home_page(tmp_path):
    with ParameterStore() as store:
        survey = explore(store.url, tmp_path / "survey", Limits()).survey
    assert {collection.path: collection.size for collection in survey.collections} == {
        ("Seats",): 4,
        ("Crates",): 1,
        ("Trays",): 2,
    }
    assert [item.title for item in survey.navigation][-6:] == list(store.names.values())
    assert survey.features["filters"].value is False
    assert "Fox" in survey.marks.brands


def declared(*items):
    script = json.dumps({"@context": "https://schema.org", "@graph": items})
    return extract_product(
        f'<title>Felt Hat</title><script type="application/ld+json">{script}</script><h1>Felt Hat</h1>'
    )


def test_variants_that_point_to_their_group_make_one_product():
    group = {"@type": "ProductGroup", "@id": "#hat", "name": "Felt Hat", "productGroupID": "H1"}
    variants = [
        {"@type": "Product", "name": f"{size} one", "size": size, "isVariantOf": {"@id": "#hat"}}
        | {"offers": {"@type": "Offer", "price": price, "priceCurrency": "USD"}}
        for size, price in (("S", "20.00"), ("L", "24.00"))
    ]
    facts = declared(group, *variants)
    assert (facts.title, facts.price) == ("Felt Hat", Decimal(20))
    assert [variant.price for variant in facts.variants] == [20, 24]


def test_a_price_for_members_is_not_the_price():
    prices = [{"price": "15.00", "validForMemberTier": {"@id": "#gold"}}, {"price": "20.00"}]
    offer = {"@type": "Offer", "priceCurrency": "USD", "priceSpecification": prices}
    assert declared({"@type": "Product", "name": "Felt Hat", "offers": offer}).price == 20
