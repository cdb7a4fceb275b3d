"""Extracting a product's facts from one page's HTML."""

import json
import time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.explorer.product_extraction import (
    ExtractedProduct,
    ExtractedVariant,
    extract_declared_product,
    extract_product,
)

URL = "https://shop.example/products/blue-mug"
BUY = "<button>Add to cart</button>"


def page(body, head="", lang="en"):
    """The page of a Blue Mug, in a header and footer that have amounts and a code of their own."""
    return f"""<html lang="{lang}"><head><title>Blue Mug | Potters</title>{head}</head><body>
    <header><a href="/">Potters</a><p>Free shipping over $50</p>
    <div class="minicart">Cart <b>$7.00</b></div></header>
    <main><h1>Blue Mug</h1>{body}</main><footer>Company code: 99887766</footer></body></html>"""


def json_ld(data):
    """A JSON-LD block. A string is taken as it is, so it need not be valid."""
    text = data if isinstance(data, str) else json.dumps(data)
    return f'<script type="application/ld+json">{text}</script>'


def mug(price="12.50", **fields):
    """The Blue Mug as a schema.org product."""
    offer = {"@type": "Offer", "price": price, "priceCurrency": "USD", "availability": "schema:InStock"}
    return {"@type": "Product", "name": "Blue Mug", "offers": offer, **fields}


def cards(count):
    """The cards of other products, each with a price, a SKU and a button."""
    return "".join(
        f'<div class="tile"><a href="/products/plate-{n}"><img src="{n}.jpg">Stoneware plate no. {n}</a>'
        f'<span class="price">${n + 3}.00</span><span>SKU: PL-{n}00</span>{BUY}</div>'
        for n in range(count)
    )


def test_a_declared_product_gives_every_field():
    data = mug(sku="007", brand={"name": "Kiln &amp; Co"}, description="<p>Holds tea.</p>", image=["/a.jpg"])
    assert extract_declared_product(page("", json_ld(data)), URL) == ExtractedProduct(
        title="Blue Mug",
        price=Decimal("12.50"),
        currency="USD",
        available=True,
        sku="007",
        brand="Kiln & Co",
        description="Holds tea.",
        images=("https://shop.example/a.jpg",),
    )


@pytest.mark.parametrize(
    "data",
    [
        [mug()],
        {"@graph": [{"@type": "WebSite", "name": "Potters"}, mug()]},
        {"@type": "ItemPage", "mainEntity": mug()},
        {"@graph": [mug(offers={"@id": "#o"}), {"@id": "#o", "@type": "Offer", "price": 12.5}]},
        {"@type": "Offer", "price": "12.50", "itemOffered": {"@type": "Product", "name": "Blue Mug"}},
        [mug("3", name="Saucer"), mug()],
        mug(offers={"@type": "AggregateOffer", "lowPrice": "12.50", "highPrice": "20"}),
        mug(offers={"priceSpecification": [{"price": 20, "priceType": "ListPrice"}, {"price": 12.5}]}),
        mug("12,50 €"),
        '{"@type": "Product", "name": "Blue\nMug", /* theme */ "offers": {"price": "12.50",},};',
        '//<![CDATA[\n{"@type": "WebSite"} {"@type": "Product", "offers": {"price": 12.5}}\n//]]>',
        '{"@type": "Product", "description": "4" tall", "offers": {"price": "12.50"}}',
    ],
)
def test_json_ld_as_shops_write_it(data):
    assert extract_declared_product(page("", json_ld(data)), URL).price == Decimal("12.50")


@pytest.mark.parametrize(
    "markup",
    [
        '<div itemscope itemtype="http://schema.org/Product"><b itemprop="sku">M-1</b><p itemprop="offers" '
        'itemscope><meta itemprop="priceCurrency" content="EUR"><b itemprop="price">1.299,00</b></p></div>',
        '<div vocab="https://schema.org/" typeof="Product"><b property="sku">M-1</b><p property="offers" '
        'typeof="Offer"><b property="priceCurrency">EUR</b><b property="price" content="1299"></b></p></div>',
        '<meta property="product:price:amount" content="1299"><meta property="product:sku" content="M-1">'
        '<meta property="product:price:currency" content="EUR">',
    ],
)
def test_microdata_rdfa_and_open_graph(markup):
    facts = extract_declared_product(page(markup), URL)
    assert facts.price == 1299
    assert facts.currency == "EUR"
    assert facts.sku == "M-1"


def test_the_address_selects_a_variant_and_otherwise_the_first_in_stock():
    variants = [
        {
            "sku": f"M-{size}",
            "size": size,
            "offers": {"price": price, "availability": stock, "url": f"?v={price}00"},
        }
        for size, price, stock in [("S", 10, "OutOfStock"), ("M", 12, "InStock"), ("L", 15, "InStock")]
    ]
    html = page("", json_ld({"@type": "ProductGroup", "name": "Blue Mug", "hasVariant": variants}))
    small = ExtractedVariant(sku="M-S", price=Decimal(10), available=False, options=(("size", "S"),))
    assert extract_declared_product(html, URL).variants[0] == small
    assert extract_product(html, URL).price == 12
    assert extract_product(html, URL).sku == "M-M"
    assert extract_declared_product(html, URL + "?v=1500").price == 15
    assert extract_declared_product(html, URL + "?v=1500").sku == "M-L"


@pytest.mark.parametrize(
    ("markup", "price", "compare_at"),
    [
        ("<p>$12.50</p>", "12.50", None),
        ("<p><del>$20.00</del> <ins>$12.50</ins></p>", "12.50", "20"),
        ("<p>Was $20.00 Now $12.50</p>", "12.50", "20"),
        ('<p class="old-price">$20.00</p><p class="price">$12.50</p><p>You save $7.50</p>', "12.50", "20"),
        ('<p class="regular-price">$20.00</p><p class="sale-price">$12.50</p>', "12.50", "20"),
        ('<p class="regular-price">$12.50</p>', "12.50", None),
        ('<p class="price">,65 €</p>', "0.65", None),
        ('<p class="price"><s>$.60</s> <i>$</i>.45</p>', "0.45", "0.60"),
        ('<p class="price">.45</p>', "0.45", None),
        ("<p>MRP: ₹499</p>", "499", None),
        ('<p class="price">$12.50 - $30.00</p>', "12.50", None),
        ('<p class="price"><span>$</span>12<sup>50</sup></p>', "12.50", None),
        ('<p class="price"><b>1.299</b><i>,</i><b>95</b> <i>€</i></p>', "1299.95", None),
        ('<p class="price">12<sup>€50</sup></p>', "12.50", None),
        ('<p class="price"><span>$12</span><span>.50</span></p>', "12.50", None),
        ('<p class="price"><span>25 €</span><span>19 €</span></p>', "19", None),
        ('<p class="price"><span>1 299</span><span>,-</span></p>', "1299", None),
        ('<p class="price">12,50 – 30,00 €</p>', "12.50", None),
        ('<p class="price">1 299</p>', "1299", None),
        ('<p class="price">R$ 120,00</p><p class="price">2x de <b>R$ 60,00</b></p>', "120", None),
        ('<p class="price">£10.00 ex VAT</p><p class="price">£12.00 inc VAT</p>', "12", None),
        ('<p class="price">4,50 €</p><p class="price">(2,25 € / 100 g)</p>', "4.50", None),
        (
            '<p class="price">19,99 € <small>inkl. MwSt., zzgl. Versand</small></p><p>Versand: 6,95 €</p>',
            "19.99",
            None,
        ),
        ("<p>Free shipping</p><p>$12.50</p><p>or 4 payments of $3.13</p>", "12.50", None),
        ('<p class="price" style="display: none">$9.00</p><p class="price">$12.50</p>', "12.50", None),
        (
            "<table><tr><th>販売価格</th><td>1,980円(税込)</td></tr><tr><th>送料</th><td>600円</td></tr></table>",
            "1980",
            None,
        ),
    ],
)
def test_the_price_that_a_shopper_pays(markup, price, compare_at):
    facts = extract_product(page(f"<div>{markup}</div>{BUY}<section>{cards(3)}</section>"), URL)
    assert facts.price == Decimal(price)
    assert facts.compare_at == (Decimal(compare_at) if compare_at else None)


@pytest.mark.parametrize(
    ("declared", "markup", "price"),
    [
        ("20", '<p class="price"><s>$20.00</s> $12.50</p>', "12.50"),
        ("1250", '<p class="price">$12.50</p>', "12.50"),
        ("10.42", '<p class="price">$12.50</p>', "12.50"),
        ("12.50", '<p class="price">$12.50</p><p class="price">Members $11.00</p>', "12.50"),
        ("12.50", "<p>Gift wrap $2.00</p>", "12.50"),
    ],
)
def test_a_shown_price_overrules_a_declared_one_only_when_it_is_clear(declared, markup, price):
    assert extract_product(page(markup + BUY, json_ld(mug(declared))), URL).price == Decimal(price)


@pytest.mark.parametrize(
    ("lang", "shown", "declared", "price"),
    [
        ("en", "£2.475", "2.475 GBP", "2.475"),
        ("", "£2.475", None, "2.475"),
        ("en-US", "$2.475", None, "2.475"),
        ("en", "€2.470", "2.47 EUR", "2.47"),
        ("de", "2,475 €", "2.475 EUR", "2.475"),
        ("en", "$.45", ".45 USD", "0.45"),
        ("en", "£2,475", "2.475 GBP", "2475"),
        ("en", "£2.475", "2475 GBP", "2475"),
        ("de", "2.475 €", "2.475 EUR", "2475"),
        ("en", "2.475 €", None, "2475"),
        ("en", "$24.990", None, "24990"),
        ("en", "$2.475", "2.475 ARS", "2475"),
    ],
)
def test_the_page_decides_between_three_decimals_and_thousands(lang, shown, declared, price):
    head = ""
    if declared:
        declared_price, currency = declared.split()
        head = json_ld(mug(offers={"price": declared_price, "priceCurrency": currency}))
    assert extract_product(page(f'<p class="price">{shown}</p>{BUY}', head, lang), URL).price == Decimal(price)


def test_a_declared_price_may_have_no_whole_part():
    assert extract_declared_product(page("", json_ld(mug(".45"))), URL).price == Decimal("0.45")


def test_the_language_settles_the_currency():
    assert extract_product(page(f'<p class="price">129 kr</p>{BUY}', lang="da"), URL).currency == "DKK"


@pytest.mark.parametrize(
    ("markup", "sku"),
    [
        ("<p>SKU: mug-blue</p>", "mug-blue"),
        ("<p>Item #0042</p>", "0042"),
        ("<p><b>Art.-Nr.</b>: <span>12.345-6</span></p>", "12.345-6"),
        ("<table><tr><th>Артикул</th><td>АБ-123</td></tr></table>", "АБ-123"),
        ("<p>商品番号：mg-01</p>", "mg-01"),
        ("<p>Réf. 123 456</p>", "123 456"),
        ("<p>Manufacturer ref: X900</p><p>Product code: 5512 | EAN: 4006381333931</p>", "5512"),
        ('<span class="product-code">MG100</span>', "MG100"),
        ('<script>window.item = {sku: "MG-7", name: "Blue Mug"}</script>', "MG-7"),
        ("<dl><dt>Varenr.</dt><dd>AB-48</dd></dl>", "AB-48"),
        ("<p>Référence du produit : 48213 - NOIR</p>", "48213"),
        ("<p>Colour: Red Ref: 1234/5</p>", "1234/5"),
        ("<p>Item no. (SKU): \u200e00-0123</p>", "00-0123"),
        ("<p>상품번호 : 48213</p>", "48213"),
        ("<p>Артикул: TR-1047</p><p>Код товара: 48213</p>", "48213"),
        ("<table><tr><th>Item #</th><th>Size</th></tr><tr><td>AB-12</td><td>350</td></tr></table>", "AB-12"),
        ('<p>Tuotteen tunniste 48213</p><input type="hidden" name="product_id" value="48213">', "48213"),
        ('<form data-product-sku="MG-7"></form><div class="related"><i data-sku="PL-1">a</i><i>b</i></div>', "MG-7"),
        ("<p>Kod producenta: X900</p><p>Codice EAN: 4006381333931</p><p>Item weight: 1200</p>", None),
        ('<script>s = {also: [{sku: "PL-1", name: "Plate"}], it: {sku: "MG-7", name: "Blue Mug"}}</script>', "MG-7"),
        (json_ld(mug(sku="Blue Mug")), None),
        ("<p>Handelsregister-Nr. 62479</p>", None),
        ("<p>SKU: N/A</p><p>Use code SAVE10</p>", None),
        ('<input type="hidden" name="product_id" value="98">', None),
    ],
)
def test_the_article_number(markup, sku):
    assert extract_product(page(f'<p class="price">$5</p>{markup}{BUY}<div>{cards(3)}</div>'), URL).sku == sku


def test_a_labelled_code_below_the_suggestions_beats_a_declared_one():
    details = "<p>Glazed by hand.</p>" * 40 + f"<section><h2>Related</h2>{cards(3)}</section>"
    html = page(f"{BUY}{details}<p>Product code: 4471</p>", json_ld(mug(sku="900012")))
    assert extract_product(html, URL).sku == "4471"


def test_the_address_picks_the_products_id_from_among_others():
    state = '<script>seen = [{"productId": 111222}, {"productId": 333444}, {"productId": 555666}]</script>'
    assert extract_product(page(f"<p>$5</p>{BUY}{state}"), "https://shop.example/mug-333444.html").sku == "333444"


@pytest.mark.parametrize(
    ("address", "sku"),
    [
        ("/blue-mug-p-12345.html", "12345"),
        ("/Blue-Mug/dp/B07XJ8C8F5/ref=sr_1_3?qid=1606", "B07XJ8C8F5"),
        ("/12-mugs/4567-blue-mug-4006381333931.html", "4567"),
        ("/catalog/1234/56789/", "56789"),
        ("/t/blue-mug/CW2288-111", "CW2288-111"),
        ("/index.php?route=product/product&path=20_27&product_id=41", "41"),
        ("/catalog/1234/blue-mug/", None),
        ("/2020/11/blue-mug-1000ml?variant=31234567890123&utm_id=123456", None),
    ],
)
def test_the_id_in_the_address(address, sku):
    assert extract_product(page(f'<p class="price">$5</p>{BUY}'), f"https://shop.example{address}").sku == sku


def test_a_number_that_the_address_takes_from_the_name_is_no_id():
    html = page(f'<p class="price">$5</p>{BUY}').replace("Blue Mug", "Blue Mug 75192")
    assert extract_product(html, "https://shop.example/blue-mug-75192").sku is None


@pytest.mark.parametrize(
    ("markup", "sku"),
    [(json_ld(mug(sku="MG-7")), "MG-7"), ('<script>track({sku: "88001"})</script>', "333444")],
)
def test_the_address_yields_to_a_declared_sku_but_not_to_a_scripts(markup, sku):
    assert extract_product(page(f"<p>$5</p>{BUY}{markup}"), "https://shop.example/mug-333444.html").sku == sku


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.from_regex(r"[A-Z]{0,3}[0-9]{4,8}([-./][A-Z0-9]{1,3})?", fullmatch=True),
    st.sampled_from(["SKU", "Artikelnr.", "Cód. do produto", "Kod towaru", "Ürün Kodu", "商品コード"]),
    st.sampled_from(["<p>{}: {}</p>", "<p><b>{}</b> <span>{}</span></p>", "<dl><dt>{}</dt><dd>{}</dd></dl>"]),
    st.integers(0, 4),
)
def test_a_labelled_code_comes_back_exactly_whatever_else_has_one(code, label, markup, others):
    html = page(f"{markup.format(label, code)}{BUY}<div>{cards(others)}</div>", json_ld(mug(sku="900012")))
    assert extract_product(html, "https://shop.example/mug-333444.html").sku == code


@pytest.mark.parametrize(
    "sign", ['<input type="image" alt="Add to cart">', '<input type="hidden" name="products_id" value="5120">']
)
def test_a_plain_price_is_a_products_beside_another_sign_of_one(sign):
    html = f"<table><tr><td>Blue Mug</td><td>Price: 38,50 EUR</td></tr></table>{sign}"
    assert extract_product(html, "https://shop.example/info.php?products_id=5120").price == Decimal("38.50")


def test_a_page_drawn_by_script_is_read_from_its_state():
    facts = extract_product(page(BUY + '<script>state = {"product": {"price": 12.5, "sku": "M1"}}</script>'), URL)
    assert facts.title == "Blue Mug"
    assert facts.price == Decimal("12.5")
    assert facts.sku == "M1"


@pytest.mark.parametrize(
    ("markup", "available"),
    [
        (BUY, True),
        ("<p>In stock</p>", True),
        ('<button class="add-to-cart">Sold out</button>', False),
        ("", None),
    ],
)
def test_availability_and_brand_as_shown(markup, available):
    facts = extract_product(page(f'<p>Brand: <a href="/kiln">Kiln</a></p><p class="price">$5</p>{markup}'), URL)
    assert facts.available == available
    assert facts.brand == "Kiln"


@pytest.mark.parametrize(
    "html",
    [
        "",
        "just words",
        page("<p>We sold our first one for $5.</p>"),
        page(cards(6)),
        page(cards(6), '<meta property="og:type" content="product"><meta property="og:title" content="Mugs">'),
        page(cards(6), json_ld([mug(name="Saucer"), mug(name="Teapot")])),
        page("", json_ld({"@type": "ItemList", "itemListElement": [{"item": mug()}]})),
    ],
    ids=["empty", "text", "article", "listing", "listing-og", "listing-declared", "item-list"],
)
def test_a_page_with_no_product_gives_empty_facts(html):
    assert extract_product(html, "https://shop.example/collections/all") == ExtractedProduct()


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [
        ("", "<div>"),
        ("", "<ul><li>"),
        ("", '<b itemscope itemprop="offers">'),
        ("", '<i itemprop="name">word '),
        ("", "1,1 "),
        ("", "<b>$5</b>"),
        ("", "<button>Buy</button>"),
        ('<script type="application/ld+json">', '{"a":['),
        ('<script type="application/ld+json">', '"\\'),
        ("<script>", ' sku:"1'),
    ],
)
def test_deep_and_huge_pages_are_read_quickly(opening, repeated):
    start = time.process_time()
    facts = extract_product(page(opening + repeated * 60_000, json_ld(mug())), URL)
    assert facts.title == "Blue Mug"
    assert time.process_time() - start < 8


KEYS = "@type @id @graph name offers price sku image brand hasVariant itemOffered priceSpecification url"
LEAVES = st.sampled_from(["Product", "Offer", "Blue Mug", "12.5", "1e999", "http://[", "\ud800", "", 3, None, True])
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS.split()), inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.dictionaries(st.sampled_from(KEYS.split()[1:]), VALUES, max_size=5),
    st.sampled_from([URL, None, "//["]),
)
def test_any_shape_of_json_ld_gives_sound_facts(fields, url):
    facts = extract_product(page("", json_ld({"@type": "Product", **fields})), url)
    assert facts.price is None or facts.price > 0
    assert all(image.startswith("http") for image in facts.images)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(2, 99_999), st.integers(0, 99), st.sampled_from([",", "."]), st.integers(0, 5))
def test_raised_cents_are_joined_whatever_else_is_on_sale(whole, cents, group, others):
    grouped = f"{whole:,}".replace(",", group)
    markup = f'<p class="price">{grouped}<sup>{cents:02}</sup> €</p>'
    facts = extract_product(page(f"{markup}{BUY}<div>{cards(others)}</div>"), URL)
    assert facts.price == Decimal(f"{whole}.{cents:02}")
