"""Tests how prices, stock, text and SKUs are parsed from the ways in which people write them."""

import pytest

from tests.sitegen.imports.samples import as_csv, prices


def table_of_prices(*cells, header="price"):
    """A table with one product for each of these price cells."""
    rows = [[f"Item {index}", cell] for index, cell in enumerate(cells)]
    return as_csv([["title", header], *rows])


@pytest.mark.parametrize(
    ("cell", "amount", "currency"),
    [
        ("1.234,50 €", "1234.50", "EUR"),
        ("$1,234.50", "1234.50", None),
        ("1\u00a0234,5 kr", "1234.50", None),
        ("CHF 1’234.–", "1234.00", "CHF"),
        ("₹1,23,456", "123456.00", "INR"),
        ("Rs. 45", "45.00", None),
        ("£.99", "0.99", "GBP"),
        ("¥1,299 JPY", "1299.00", "JPY"),
        ("$5 CAD", "5.00", "CAD"),
        ("R$ 12,90", "12.90", "BRL"),
        ("12,-", "12.00", None),
        ("0,125", "0.125", None),
        ("1.25E+01", "12.50", None),
        ("１２．５", "12.50", None),
        ('="7.5"', "7.50", None),
        ("'7.5", "7.50", None),
    ],
)
def test_prices_as_people_write_them(read, cell, amount, currency):
    export = read(table_of_prices(cell))
    assert prices(export) == [amount]
    assert export.currency == currency
    assert export.warnings == ()


def test_the_other_prices_or_the_flag_settle_an_ambiguous_one(read, refusal):
    assert prices(read(table_of_prices("1.234", "9,50"))) == ["1234.00", "9.50"]
    assert prices(read(table_of_prices("1,234", "9.50"))) == ["1234.00", "9.50"]
    assert prices(read(table_of_prices("1.234", "9"), decimal=",")) == ["1234.00", "9.00"]
    assert prices(read(table_of_prices("12.990"), currency="clp")) == ["12990.00"]
    assert "three decimals" in read(table_of_prices("1.234", "9.50")).warnings[0]
    message = refusal(table_of_prices("9", "1.234"))
    assert "row 3" in message
    assert "'1.234'" in message
    assert "--decimal" in message


@pytest.mark.parametrize(
    "cell", ["-5", "(5.00)", "5-", "ask", "NaN", "inf", "1e99", "10-20", "1.2.3", "about 5", "=A1"]
)
def test_a_bad_price_is_left_blank_and_named(read, cell):
    export = read(table_of_prices("3", cell))
    assert prices(export) == ["3.00", None]
    assert f"row 3 ({cell!r})" in export.warnings[0]


def test_the_currency_comes_from_the_header_the_cells_or_the_flag(read, refusal):
    assert read(table_of_prices("5", header="Preis in €")).currency == "EUR"
    assert read(table_of_prices("$5"), currency="CAD").currency == "CAD"
    assert "differs" in read(table_of_prices("5 EUR"), currency="USD").warnings[0]
    assert "row 3 is in $, but row 2 is in €" in refusal(table_of_prices("5 €", "$6"))
    assert "ISO 4217" in refusal(table_of_prices("5"), currency="dollars")


def test_a_file_without_any_price_is_refused_with_the_cause(refusal):
    assert "row 2 ('ask')" in refusal(table_of_prices("ask"))


def test_similar_warnings_make_one_line(read):
    unpriced_rows = "".join(f"B{index},b{index},\n" for index in range(9))
    export = read("title,sku,price\nA,a,1\n" + unpriced_rows)
    assert export.warnings == ("No price: row 3, row 4, row 5, row 6, row 7 and 4 more",)


def test_stock_and_availability(read):
    export = read('title,price,stock\nA,1,0\nB,1,"1,200"\nC,1,sold out\nD,1,12 pcs\nE,1,\nF,1,some\n')
    assert [offer.stock for offer in export.variants] == [0, 1200, None, 12, None, None]
    assert [offer.available for offer in export.variants] == [False, True, False, True, True, True]
    assert "row 7 ('some')" in export.warnings[0]
    assert "--restock" in read("title,price,in stock\nA,1,no\n").warnings[0]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>One\ntwo</p><script>alert(1)</script><style>p{}</style><p>Three<br>four</p>", "One two\n\nThree\nfour"),
        ('<img src=x onerror="alert(1)">Hi <svg onload=alert(1)>', "Hi"),
        ("<script>alert(1)", ""),
        ("<ul>\n<li><p>A</p></li>\n\n<li>B</li></ul>", "A\nB"),
        ("&lt;p&gt;Escaped &amp; fine&lt;/p&gt;", "Escaped & fine"),
        ("<b>a < b</b> and <3", "a < b and <3"),
        ("\x1b[32mGre\u0301en\x1b[0m\x00\u00a0tea", "Gréen tea"),
    ],
)
def test_html_becomes_text(read, cell, text):
    export = read(as_csv([["title", "price", "description"], ["A", "1", cell]]))
    assert export.products[0].description == text


@pytest.mark.parametrize(
    "cell", ["a < b > c, size <M>, R&D, x&copy=1", "{{ 7*7 }} {% raw %} ${x} =SUM(A1)", "One\n\nTwo"]
)
def test_text_that_is_not_html_stays_as_written(read, cell):
    export = read(as_csv([["title", "price", "description"], ["A", "1", cell]]))
    assert export.products[0].description == cell


def test_skus_lose_what_spreadsheets_add(read):
    export = read(as_csv([["title", "price", "sku"], ["A", 1, '="007"'], ["B", 1, "'008"], ["C", 1, "1234.0"]]))
    assert [offer.sku for offer in export.variants] == ["007", "008", "1234"]
