"""What the readers make of single pages, each written in a way that many storefronts share."""

from decimal import Decimal

import pytest

from shoptwin.browser.playwright_launcher import launch_browser
from shoptwin.browser.playwright_tab import new_tab
from shoptwin.driver.intent_to_page_actions import choose_and_apply
from shoptwin.driver.page_reading import category_page_controls, product_buy_box_finder
from shoptwin.driver.page_reading.cart_widget_detection import cart_holds_product, opened_cart_panel
from shoptwin.driver.page_reading.link_classifier import is_action_url, is_cart_or_account_url
from shoptwin.driver.page_reading.page_overlays import find_overlays
from shoptwin.driver.page_reading.page_regions import breadcrumbs, controls_in_region, main_heading
from shoptwin.driver.page_reading.product_card_finder import all_cards, main_grid_cards
from shoptwin.explorer.survey.crawled_pages import build_crawled_page, classify_page
from shoptwin.explorer.survey.product_page_reader import read_product_page_features

PAGE = """<base href="http://127.0.0.1/"><title>Shop</title>
<style>body {{ margin: 0 }} img {{ width: 150px; height: 150px }} .grid {{ display: flex; flex-wrap: wrap; gap: 20px }}
.unseen {{ position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }}</style>
<header><a href="/">Shop</a></header><main>{}</main><footer><a href="/about">About</a></footer>"""
MUG = "<h1>Stone Mug</h1><p>$12.00</p>"
ADD = "<button>Add to cart</button>"


def grid(card='<li><a href="/p/{n}"><img>Mug {n}</a> $1{n}.00</li>'):
    """A list of three cards, in which `{n}` is 1, 2 and 3."""
    cards = "".join(card.format(n=n) for n in (1, 2, 3))
    return f'<ul class="grid">{cards}</ul>'


def labels_of(group):
    return [choice.label for choice in group.choices]


@pytest.fixture(scope="module")
def tab():
    """A tab on a blank page. Its requests are answered by the test, and never sent."""

    async def serve_a_blank_page(context, page, cdp):
        await page.route("**/*", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html"))

    with launch_browser() as browser, new_tab(browser, prepare=serve_a_blank_page) as opened:
        opened.open("http://127.0.0.1/")
        yield opened


@pytest.fixture
def show(tab):
    """Puts markup into the main part of `PAGE`, at a path, and gives the view."""

    def view(main, path="/mugs"):
        tab.evaluate("path => history.replaceState(null, '', path)", path)
        tab.evaluate("html => document.documentElement.innerHTML = html", PAGE.format(main))
        return tab.view()

    return view


CARDS = {
    "struck price first": """<li><a href="/p/{n}"><img><span>Sale!</span><h2>Mug {n}</h2>
        <del><bdi><span>$</span>30.00</bdi></del> <ins><bdi><span>$</span>1{n}.00</bdi></ins></a>
        <a href="?add-to-cart={n}">Add to cart</a></li>""",
    "labels for screen readers": """<li><img><h3><a href="/p/{n}">Mug {n}</a></h3>
        <span class="unseen">Regular price</span><s>$30.00 USD</s>
        <span class="unseen">Sale price</span><span>$1{n}.00 USD</span></li>""",
    "earlier price by its class": """<li><a href="/p/{n}"><img></a><a href="/p/{n}">Mug {n}</a>
        <span class="old-price">$30.00</span> <span class="price">$1{n}.00</span></li>""",
    "earlier price inside its strike": """<li><a href="/p/{n}"><img>Mug {n}</a>
        <div style="text-decoration: line-through"><b>$30.00</b></div><div>$1{n}.00</div></li>""",
    "brand above the title": """<li><a href="/brand/oro">Oro Works</a><a href="/p/{n}"><img></a>
        <h3><a href="/p/{n}">Mug {n}</a></h3><s>$30.00</s> <b>$1{n}<sup>00</sup></b></li>""",
    "only a button links": """<li><img><div>Mug {n}</div><s>$30.00</s> <b>$1{n}.00</b>
        <a href="/shipping">plus shipping</a> <a href="/p/{n}">Details</a></li>""",
    "an empty link laid over it": """<li style="position: relative"><img><h3>Mug {n}</h3><s>$30.00</s> <b>$1{n}.00</b>
        <a href="/p/{n}" style="position: absolute; inset: 0"></a></li>""",
}


@pytest.mark.parametrize("kind", CARDS)
def test_cards(show, kind):
    found = main_grid_cards(show("<h1>Mugs</h1>" + grid(CARDS[kind])))
    assert [(card.title, card.key, card.price.amount, card.compare_at) for card in found] == [
        ("Mug 1", "/p/1", 11, 30),
        ("Mug 2", "/p/2", 12, 30),
        ("Mug 3", "/p/3", 13, 30),
    ]


def test_a_card_with_a_long_title_is_opened_by_that_and_not_by_its_quick_view(show):
    title = "Roasting Dish in Enamelled Steel, number {n}"
    card = f'<li><a href="/p/{{n}}"><img>{title}</a><div>$1{{n}}.00 <a href="/p/{{n}}">Quick view</a></div></li>'
    cards = main_grid_cards(show(grid(card)))
    assert [card.link.name for card in cards] == [title.format(n=n) for n in (1, 2, 3)]


def test_a_product_may_be_named_like_a_tool(show):
    card = '<li><a href="/products/basket-{n}"><img>Search Light Basket {n}</a> $1{n}.00</li>'
    assert len(main_grid_cards(show("<h1>Baskets</h1>" + grid(card)))) == 3


def test_a_grid_may_be_split_under_subheadings(show):
    second = grid('<li><a href="/p/1{n}"><img>Cup {n}</a> $2{n}.00</li>')
    view = show(f"<h1>Mugs</h1><section><h2>Tall</h2>{grid()}</section><section><h2>Short</h2>{second}</section>")
    assert len(main_grid_cards(view)) == 6


def test_bestsellers_at_the_side_do_not_make_a_listing(show):
    view = show(f'<div class="grid"><div style="width: 220px">{grid()}</div><div><h1>About us</h1></div></div>')
    assert classify_page(view, 200, from_card=False) == "content"


def test_a_price_filter_does_not_make_a_product_page(show):
    side = "<div><p>Price: <span>$10</span> — <span>$40</span></p><button>Narrow down</button></div>"
    assert classify_page(show(f"<h1>Mugs</h1>{side}{grid()}"), 200, from_card=False) == "listing"


def test_a_note_on_shipping_does_not_make_the_price_a_card(show):
    view = show(f'<h1>Stone Mug</h1><ul><li>12,00 € <a href="/versand">zzgl. Versandkosten</a></li></ul>{ADD}')
    price, _ = product_buy_box_finder.main_product_offer(view)
    assert price.amount == Decimal("12.00")


SORTERS = {
    "list": """<select name="orderby"><option value="price">Cheapest</option>
        <option value="price-desc">Dearest</option></select>""",
    "links in a closed menu": """<div><button>Relevance</button><div hidden>
        <a href="/mugs?order=product.price.asc">Price, low to high</a>
        <a href="/mugs?order=product.price.desc">Price, high to low</a></div></div>""",
    "radios": """<label><input type="radio" name="s">Price: low to high</label>
        <label><input type="radio" name="s">Price: high to low</label>""",
    "links in the path": '<a href="/mugs/up">Price ascending</a> <a href="/mugs/down">Price descending</a>',
}


@pytest.mark.parametrize("kind", SORTERS)
def test_orders_are_read_and_are_not_filters(show, kind):
    view = show(f"<h1>Mugs</h1>{SORTERS[kind]}{grid()}")
    choices = category_page_controls.sort_control(view).choices
    assert [category_page_controls.sort_order_of(choice) for choice in choices] == ["price_asc", "price_desc"]
    assert category_page_controls.filter_groups(view) == []


FILTERS = {
    "links": '<h4>Colour</h4><a href="/mugs?color=1">Red (2)</a> <a href="/mugs?color=2">Blue (1)</a>',
    "links in the path": """<div class="filters"><h4>Colour</h4>
        <a href="/mugs/colour-red">Red</a> <a href="/mugs/colour-blue">Blue</a></div>""",
    "buttons": '<div class="facet"><h4>Colour</h4><button>Red</button> <button>Blue</button></div>',
    "list": """<label>Colour <select><option value="">All</option>
        <option>Red</option><option>Blue</option></select></label>""",
    "folded boxes": """<details><summary>Colour</summary><label><input type="checkbox">Red</label>
        <label><input type="checkbox">Blue</label></details>""",
}


@pytest.mark.parametrize("kind", FILTERS)
def test_filters(show, kind):
    [group] = category_page_controls.filter_groups(show(f"<h1>Mugs</h1>{FILTERS[kind]}{grid()}"))
    assert category_page_controls.filter_kind(group) == "colour"
    assert labels_of(group) == ["Red", "Blue"]


@pytest.mark.parametrize(
    "controls",
    [
        '<label>Page size <select name="n"><option>12</option><option>24</option></select></label>',
        '<label><input type="radio" name="view">Grid</label><label><input type="radio" name="view">List</label>',
        '<a href="/mugs?product_list_mode=list">List</a> <a href="/mugs?product_list_limit=24">24</a>',
        '<div class="filters"><h4>Categories</h4><a href="/mugs/tall">Tall</a> <a href="/mugs/short">Short</a></div>',
    ],
)
def test_what_is_not_a_filter(show, controls):
    assert category_page_controls.filter_groups(show(f"<h1>Mugs</h1>{controls}{grid()}")) == []


def test_categories_that_only_the_query_names_are_followed(show):
    links = '<h4>Categories</h4><a href="/shop?category=4">Tall</a> <a href="/shop?category=5">Short</a>'
    page = build_crawled_page(show(f"<h1>Mugs</h1>{links}{grid()}", "/shop"), "listing")
    assert [link.title for link in page.links if link.zone == "main"] == ["Tall", "Short"]


@pytest.mark.parametrize(
    "pager",
    [
        '<span>1</span> <a href="/mugs/page/2/">2</a> <a href="/mugs/page/3/">3</a>',
        '<a class="next" href="/mugs/page/2/"><svg width="20" height="20"></svg></a>',
        '<a href="/mugs/page/2/">Load more</a>',
        '<a href="/mugs/page/2/" aria-label="Seite 2">&#9654;</a>',
    ],
)
def test_pagers(show, pager):
    view = show(f"<h1>Mugs</h1>{grid()}<div>{pager}</div>")
    assert category_page_controls.next_page_control(view, 2).url.endswith("/mugs/page/2/")


OPTIONS = {
    "list in a table": f"""<table><tr><th><label for="s">Size</label></th><td><select id="s">
        <option value="">Choose</option><option>S</option><option>M</option></select></td></tr></table>{ADD}""",
    "options that are not buttons": f"""<span>Size</span><div role="listbox"><div role="option">S</div>
        <div role="option">M</div></div>{ADD}""",
    "hidden radios": f"""<fieldset><legend>Size</legend>
        <input hidden type="radio" name="s" id="a"><label for="a">S</label>
        <input hidden type="radio" name="s" id="b"><label for="b">M</label></fieldset>{ADD}""",
    "a table under the button": f"""<form>{ADD}<table><tr><th></th><th>Name</th><th>Size</th></tr>
        <tr><td><input type="radio" name="v"></td><td>Mug</td><td>S</td></tr>
        <tr><td><input type="radio" name="v"></td><td>Mug</td><td>M</td></tr></table></form>""",
    "links to sister pages": f'<p>Size</p><div><a href="/mug?v=1">S</a> <a href="/mug?v=2">M</a></div>{ADD}',
}


@pytest.mark.parametrize("kind", OPTIONS)
def test_options(show, kind):
    [group] = product_buy_box_finder.option_groups(show(MUG + OPTIONS[kind]))
    assert group.caption == "Size"
    assert labels_of(group) == ["S", "M"]


@pytest.mark.parametrize(
    ("markup", "features"),
    [
        (ADD, set()),
        (f'<input type="hidden" name="quantity" value="1">{ADD}', set()),
        (f"<select><option>1</option><option>2</option></select>{ADD}", {"quantity"}),
        (f'<div>{ADD}<input type="number" value="1"></div>', {"quantity"}),
        (f'<select name="variant"><option>Default</option></select>{ADD}', set()),
        (f"{ADD}<p>Our baristas review every glaze.</p>", set()),
        (f"{ADD}<h2>Customer reviews</h2>", {"reviews"}),
        (f'{ADD}<button><i class="icon-heart"></i></button>', {"wishlist"}),
        (f'{ADD}<a href="/collections/favourites">Staff favourites</a>', set()),
    ],
)
def test_what_a_product_page_offers(show, markup, features):
    assert set(read_product_page_features(show(MUG + markup))) == features


@pytest.mark.parametrize("words", ["Buy now", "Add to wishlist", "Notify me", "Request a quote"])
def test_buttons_that_must_not_be_pressed(show, words):
    view = show(f'{MUG}<form method="post"><button>{words}</button></form>')
    assert product_buy_box_finder.add_to_cart_button(view) is None


@pytest.mark.parametrize(
    "trail",
    [
        '<nav aria-label="Breadcrumb"><a href="/">Home</a> <span>Mugs</span></nav>',
        '<p><a href="/">Home</a> / <a href="/kitchen">Kitchen</a> / Mugs</p>',
        """<style>li + li::before { content: "/" }</style>
        <ol><li><a href="/">Home</a></li><li><a href="/kitchen">Kitchen</a></li><li>Mugs</li></ol>""",
    ],
)
def test_breadcrumbs(show, trail):
    view = show(f"{trail}<h1>Mugs</h1>{grid()}")
    assert breadcrumbs(view) is not None
    assert main_heading(view).text == "Mugs"


@pytest.mark.parametrize(
    ("style", "is_panel"),
    [
        ("top: 0; right: 0; width: 400px; height: 100%", True),
        ("top: 20%; left: 30%; width: 40%; height: 300px", True),
        ("top: 0; right: 0; width: 600px; height: 100px", False),
        ("bottom: 0; left: 0; width: 100%; height: 80px", False),
    ],
)
def test_a_toast_or_a_bar_is_not_a_panel(show, tab, style, is_panel):
    before = show(MUG + ADD)
    added = f'<div style="position: fixed; {style}">Stone Mug was added. <a href="/cart">View cart</a></div>'
    tab.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", added)
    assert (opened_cart_panel(before, tab.view(), "Stone Mug") is not None) is is_panel


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("We use cookies. <button>OK</button>", ["cookie_banner"]),
        ("We value your privacy. <button>Accept all</button> <button>Reject all</button>", ["cookie_banner"]),
        ("Oat Cookies $4.00 <button>Add to cart</button>", []),
    ],
)
def test_cookie_notices(show, words, kinds):
    view = show(f'{MUG}<div style="position: fixed; bottom: 0; width: 100%">{words}</div>')
    assert [overlay.kind for overlay in find_overlays(view)] == kinds


@pytest.mark.parametrize(
    ("path", "is_cart_or_account", "is_action"),
    [
        ("/shop/cart/", True, False),
        ("/index.php?route=account/login", True, False),
        ("/collections/bag", False, False),
        ("/basket/willow-hamper", False, False),
        ("/shop/?add-to-cart=41", False, True),
        ("/products/add-on-cart-wheel", False, False),
    ],
)
def test_addresses(path, is_cart_or_account, is_action):
    url = f"http://127.0.0.1{path}"
    assert is_cart_or_account_url(url) == is_cart_or_account
    assert is_action_url(url) == is_action


def test_an_amount_in_a_products_name_is_not_its_price(show):
    box = '<aside><a href="/tell"><img>Tell me about Lamp, worth $120</a></aside>'
    view = show(f"<h1>Lamp, worth $120</h1><p><s>$120</s> <span>$90</span></p>{ADD}{box}")
    price, earlier = product_buy_box_finder.main_product_offer(view)
    assert price.amount == 90
    assert earlier == 120
    assert all_cards(view) == []


@pytest.mark.parametrize("name", ["Gifts under $25", "The $25 corner"])
def test_an_amount_in_a_links_name_does_not_make_a_site_map_a_listing(show, name):
    links = "".join(f'<li><a href="/c/{n}">{title}</a></li>' for n, title in enumerate(["Mugs", name, "Bowls"]))
    assert classify_page(show(f"<h1>Site map</h1><ul>{links}</ul>"), 200, from_card=False) == "content"


def test_a_card_keeps_a_title_with_an_amount_in_it(show):
    card = '<li><img><a href="/p/{n}">Voucher ${n}5</a><p>A fine present</p><span>${n}4.00</span></li>'
    first = main_grid_cards(show(f"<h1>Gifts</h1>{grid(card)}"))[0]
    assert first.title == "Voucher $15"
    assert first.price.amount == 14


def test_free_goods_with_only_a_struck_price_are_products(show):
    view = show(f'<h1>Sample</h1><p><s>$4</s><img alt="Free"></p>{ADD}')
    assert classify_page(view, 200, from_card=False) == "product"
    price, _ = product_buy_box_finder.main_product_offer(view)
    assert price.amount == 0
    card = '<li><a href="/p/{n}"><img>Sample {n}</a><p><s>$4</s> <b>Free</b></p></li>'
    cards = main_grid_cards(show(f"<h1>Samples</h1>{grid(card)}"))
    assert [card.price.amount for card in cards] == [0, 0, 0]


@pytest.mark.parametrize("jump", ['aria-label="Next group of pages">…', 'title="Next five">Next five'])
def test_the_next_page_is_not_the_next_group_of_pages(show, jump):
    pager = f'1 <a href="?page=2">2</a> <a href="?page=6" {jump}</a> <a href="?page=2">Next</a>'
    view = show(f"<h1>Mugs</h1>{grid()}<p>{pager}</p>")
    assert category_page_controls.next_page_control(view, 2).url.endswith("page=2")


def test_options_by_checkbox_and_by_file_are_read(show):
    extras = "<p>Extras</p><label><input type=checkbox>Lid</label><label><input type=checkbox>Spoon</label>"
    view = show(f"{MUG}<form>{extras}<label>Your drawing <input type=file></label>{ADD}</form>")
    features = read_product_page_features(view)
    assert "variants" in features
    assert "personalization" in features


def test_a_footer_without_a_name_is_found(tab):
    small_print = '<div><a href="/terms">Terms</a> <a href="/contact">Contact</a></div><div>© Shop</div>'
    tab.evaluate("html => document.documentElement.innerHTML = html", f"<h1>Mugs</h1><p>Fine mugs.</p>{small_print}")
    assert [node.name for node in controls_in_region(tab.view(), "footer")] == ["Terms", "Contact"]


def test_large_text_that_repeats_a_hidden_h1_is_the_title(show):
    title = '<h1 hidden>Stone Mug</h1><h2>More views</h2><span style="font-size: 24px">Stone Mug</span>'
    assert main_heading(show(f"{title}<p>$12.00</p>{ADD}")).text == "Stone Mug"


def test_a_folds_toggle_captions_its_filters_and_is_none_of_them(show):
    folds = "".join(
        f'<li><a href="#{name}" data-bs-toggle="collapse">{name}</a><label><input type="checkbox">{value}</label></li>'
        for name, value in (("Brand", "Acme"), ("Colour", "Red"))
    )
    groups = category_page_controls.filter_groups(show(f'<h1>Mugs</h1><ul class="filters">{folds}</ul>{grid()}'))
    assert {group.caption: labels_of(group) for group in groups} == {"Brand": ["Acme"], "Colour": ["Red"]}


def test_a_submenu_folded_into_one_pixel_is_not_shown(show):
    view = show('<ul class="unseen" style="padding: 0"><li><a href="/mugs/tall">Tall</a></li></ul>')
    assert [node.shown for node in view.controls if node.name == "Tall"] == [False]


def test_an_empty_cart_does_not_hold_what_it_shows_as_recently_seen(show):
    view = show(f"<h1>Basket</h1><p>Your basket is empty.</p><h2>Recently seen</h2>{grid()}", "/basket")
    assert not cart_holds_product(view, "Mug 1")


def test_a_listing_that_grows_on_the_way_to_a_filter_is_still_filtered(show, tab):
    form = '<form><label><input type="checkbox">Red</label><button>Apply</button></form>'
    view = show(f"<h1>Mugs</h1>{form}{grid()}")
    red = category_page_controls.filter_groups(view)[0].choices[0]
    steps = choose_and_apply(red)
    next(steps)
    tab.evaluate(
        "html => document.querySelector('.grid').innerHTML += html", '<li><a href="/p/4"><img>Mug 4</a> $14.00'
    )
    assert steps.send(tab.view()).node.name == "Apply"


def test_words_for_screen_readers_are_no_part_of_a_title_or_a_filters_label(show):
    label = '<label><input type="checkbox">Red (5) <span class="unseen">Red (5 products)</span></label>'
    view = show(f'<h1><span class="unseen">Collection: </span>Mugs</h1><p>Colour</p>{label}{grid()}')
    assert build_crawled_page(view, "listing").heading == "Mugs"
    assert category_page_controls.filter_groups(view)[0].choices[0].label == "Red"


def test_a_heart_on_a_fold_is_no_wish_list(show):
    fold = '<details><summary><svg class="icon-heart"></svg>Care</summary>Wash by hand.</details>'
    assert "wishlist" not in read_product_page_features(show(MUG + ADD + fold))


def test_a_stock_code_that_looks_like_a_price_is_not_the_price(show):
    view = show(f"<h1>Shoe</h1><p>RS0040</p><p>$119.99</p>{ADD}")
    price, _ = product_buy_box_finder.main_product_offer(view)
    assert price.amount == Decimal("119.99")
