"""A shop's own names for its pages and parameters, and their translation to the standard ones."""

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.errors import InputError
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sandboxes.shop_url_naming import ShopUrlScheme
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.theme.markup_variation import draw_url_scheme
from tests.small_shop import write_full_shop

SPEC = preset_spec("apparel")
OWN_SCHEME = ShopUrlScheme(
    folders={"products": "p", "collections": "c", "cart": "bag", "pages": "info", "account": "user"},
    everything="shop",
    ending=".html",
    topics={"returns": "refunds"},
    parameters={"sort": "order", "material": "f_material", "q": "term"},
    orders={"price_desc": "dearest"},
)
HANDLES = st.text("abc-.html", min_size=1, max_size=8)
PATHS = st.one_of(
    st.sampled_from(
        ["/", "/collections", "/cart", "/cart/add", "/search/suggest", "/pages/shipping", "/media/a/b.jpg"]
    ),
    st.builds("/{}/{}".format, st.sampled_from(["products", "collections", "orders", "pages/journal"]), HANDLES),
    st.builds("/products/{}/reviews".format, HANDLES),
)


@given(st.integers(0, 10**6), PATHS, st.sampled_from(SPEC.layout.sort_orders), st.text(min_size=1))
def test_every_address_and_query_leads_back_to_the_standard_one(dialect, path, order, text):
    scheme = draw_url_scheme(SPEC, dialect)
    assert scheme.standard_path(scheme.path(path)) == path
    sent = httpx.QueryParams(scheme.query({"sort": order, "colour": [text, "Red"], "page": 2}))
    assert scheme.standard_query(sent.multi_items()) == [
        ("sort", order),
        ("colour", text),
        ("colour", "Red"),
        ("page", "2"),
    ]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The folder of a shop whose `addresses.json` each test overwrites."""
    return write_full_shop(tmp_path_factory.mktemp("scheme") / "shop").folder


def test_a_shop_answers_only_to_its_own_names_and_logs_the_standard_ones(folder):
    (folder / "theme/addresses.json").write_text(OWN_SCHEME.model_dump_json())
    with (
        serve_shops(ShopHost(shops_by_handle([Shop.open(folder)]))) as server,
        httpx.Client(base_url=server.url) as client,
    ):
        episode, start_url = server.start_episode("corner-shop")
        client.get(start_url)
        for path in ("/p/big-mug.html", "/shop", "/bag", "/info/refunds.html", "/search?term=mug"):
            assert client.get(path).status_code == 200, path
        for path in ("/products/big-mug", "/p/big-mug", "/collections", "/c", "/cart", "/info/returns.html", "/bag/"):
            assert client.get(path).status_code == 404, path
        page = client.get("/c/mugs.html?order=dearest&f_material=Clay").text
        assert page.index("/p/big-mug.html") < page.index("/p/tea-mug.html")
        assert "/p/camp-mug.html" not in page
        view = server.shop_host.episodes.history(episode).state.events[-1].data
        assert view["handle"] == "mugs"
        assert view["query"] == {"sort": ["price_desc"], "material": ["Clay"]}
        assert "/p/camp-mug.html" in client.get("/c/mugs.html?material=Clay").text
        assert client.get("/user").headers["location"] == "/user/sign-in?next=%2Fuser"
        saved = client.post("/wishlist", data={"add": "big-mug", "next": "/c/mugs.html?order=dearest"})
        assert saved.headers["location"] == "/c/mugs.html?order=dearest"


@pytest.mark.parametrize(
    "text",
    [
        '{"folders": {"products": "p", "pages": "p"}}',
        '{"folders": {"products": "cart"}}',
        '{"folders": {"cart": "media"}}',
        '{"parameters": {"q": "page"}}',
        '{"everything": "cart"}',
        '{"version": 2}',
        "{",
    ],
)
def test_a_scheme_that_cannot_work_is_refused_when_the_shop_is_opened(folder, text):
    (folder / "theme/addresses.json").write_text(text)
    with pytest.raises(InputError, match=r"addresses\.json"):
        Shop.open(folder)
