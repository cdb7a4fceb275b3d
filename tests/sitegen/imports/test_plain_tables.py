"""Tests tables of no known platform, and the questions that an import asks about them."""

import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.sitegen.imports import AmbiguousProductFileError
from tests.sitegen.imports.samples import as_csv, as_xlsx, categories, variants

SIZES = ["Hat Size=S 5.00", "Hat Size=M 7.00"]
FOREIGN_SIZES = ["Hat Suurus=S 5.00", "Hat Suurus=M 7.00"]
ONE_DRAFT = ["A 1.00", "B 2.00 unpublished"]
ONE_REDUCED = ["A 8.00 was 10.00", "B 5.00"]
# Each file has some feature that a platform's export has, and is read without a question.
VARIANTS_BY_FILE = {
    "Name,Price,Sale price,On sale\nA,9,5,x\nB,9,5,\nC,9,5,no": ["A 5.00 was 9.00", "B 9.00", "C 9.00"],
    "Artikel;Preis;Aktionspreis;Aktion gültig\nA;9;5;nein\nB;9;5;ja": ["A 9.00", "B 5.00 was 9.00"],
    "Name,Price,Percent off,Amount off\nA,10,10,\nB,10,,2": ["A 9.00 was 10.00", "B 8.00 was 10.00"],
    'Name,Price,Variation 1\nHat,5,"Size: S, M"': ["Hat Size=S 5.00", "Hat Size=M 5.00"],
    "Name,Price,Option 1,Option 1 values\nHat,5,Size,S;M": ["Hat Size=S 5.00", "Hat Size=M 5.00"],
    "Name,Price,Discount %\nA,9.99,15\nB,9,0": ["A 8.49 was 9.99", "B 9.00"],
    "Name,Price,Discount\nA,10,20%\nB,10,€3": ["A 8.00 was 10.00", "B 7.00 was 10.00"],
    "Name,Price,Discount type,Discount\nA,10,percent,20\nB,10,fixed,3": ["A 8.00 was 10.00", "B 7.00 was 10.00"],
    "Name,Preis,Rabatt (%)\nA,10,0.25": ["A 7.50 was 10.00"],
    "Name,MRP,Discount %,Price\nA,10,20,8": ["A 8.00 was 10.00"],
    "Name,Price,Unit price,Title\nA,,4,": ["A 4.00"],
    "Name,Suurus,Price\nHat,S,5\n,M,7\nCap,S,3\n,M,4": [*FOREIGN_SIZES, "Cap Suurus=S 3.00", "Cap Suurus=M 4.00"],
    "Name,Suurus,Price\nHat,,\n,S,5\n,M,7": FOREIGN_SIZES,
    "Name,Suurus,EAN,Note,Price\nHat,S,40012345,,5\nHat,M,40012346,new,7": FOREIGN_SIZES,
    "Name,Size,Price\nHat,,5\n,S,5\n,M,7": SIZES,
    "Name,Size,Price\nHat,,5\n,XL,7": ["Hat 5.00", "Hat Size=XL 7.00"],
    "Name,Size,Colour,Price\nA,S,red,5\n,M,,\n,M,tan,": [
        "A Size=S Colour=red 5.00",
        "A Size=M Colour=red 5.00",
        "A Size=M Colour=tan 5.00",
    ],
    "Name,Nr,Kpl,Price\nA,38,4,50\n,39,0,50\nB,,7,3": ["A Nr=38 50.00", "A Nr=39 50.00", "B 3.00"],
    "Name,Weight (g),Price\nTea,100,5\n,250,9": ["Tea Weight=100 g 5.00", "Tea Weight=250 g 9.00"],
    "Name,Size,Price\nHATS,,\nHat,S,5\n,M,7\nMUGS,,\nMug,,3": [*SIZES, "Mug 3.00"],
    "SKU,Name,Price\na,Hat,5\nMUGS,,\nb,Mug,3": ["Hat 5.00", "Mug 3.00"],
    "Name,Price,Lifecycle\nA,1,live\nB,2,draft": ONE_DRAFT,
    "Name,Price,Archived\nA,1,\nB,2,archived": ONE_DRAFT,
    "Name,Price,VAT %,Margin,Cost,Vegan\nA,9,20,40%,6.00,yes\nB,9,20,30%,,no": ["A 9.00", "B 9.00"],
    "Name,Price,Retail price\nA,4,4.00": ["A 4.00"],
    "Kind,Name,Size,Price,Surcharge,Image\nProduct,Hat,,5,,\nVariant,,S,,,\nImage,,,,,a.jpg\nVariant,,M,,+2,": SIZES,
    "Level,SKU,Parent,Name,Size,Price\nchild,a,H,Hat S,S,5\nparent,H,,Hat,,5\nchild,b,H,Hat M,M,7": SIZES,
    "Name,Options,Price\nHat,Size: S,5\nHat,Size: M,7": SIZES,
    'Name,Sizes,Material,Price\nHat,"38,40","Wool, Silk",5': ["Hat Sizes=38 5.00", "Hat Sizes=40 5.00"],
    "Name,Option 1 name,Option 1 values,Price\nHat,Size,S|M,5": ["Hat Size=S 5.00", "Hat Size=M 5.00"],
    "Name;Size;Price\nOil;1,5 l;5": ["Oil 5.00"],
    "Name,Variation name,Price,Qty North,Qty South\nTea,Tin,5,0,0\nTea,Bag,3,0,1": [
        "Tea Variation name=Tin 5.00 sold out",
        "Tea Variation name=Bag 3.00",
    ],
    "Name,Price,Status,Archived\nA,1,Sold out,\nB,1,Entwurf,\nC,1,Active,Y": [
        "A 1.00 sold out",
        "B 1.00 unpublished",
        "C 1.00 unpublished",
    ],
    "Naziv robe;Nabavna cijena;Maloprodajna cijena\nČekić;4;6": ["Čekić 6.00"],
    "<r><Ware><Name>Hat</Name><Varianten><V><Size>S</Size><Preis>5</Preis></V><V><Size>M</Size><Preis>7</Preis></V>"
    "</Varianten></Ware><Ware><Name>Cap</Name><Preis>3</Preis></Ware></r>": [*SIZES, "Cap 3.00"],
}


@pytest.mark.parametrize("content", VARIANTS_BY_FILE)
def test_a_plain_file_with_a_platforms_trait(read, content):
    export = read(content)
    assert export.format == "plain"
    assert variants(export) == VARIANTS_BY_FILE[content]


@pytest.mark.parametrize(
    ("cells", "paths"),
    [
        (["/hats/winter-hats, /gifts", "Sale"], ["Hats > Winter hats", "Gifts", "Sale"]),
        (["hats/winter-hats", "t-shirts"], ["Hats > Winter hats", "T-shirts"]),
        (["Hats (12) > Wool (14)", "Caps [7]"], ["Hats > Wool", "Caps"]),
        (["Wine (2019)", "Hats/Caps", "2024"], ["Wine (2019)", "Hats/Caps", "2024"]),
        (["14", "14;15"], []),
    ],
)
def test_categories_lose_their_slugs_and_ids(read, cells, paths):
    rows = [[f"Item {index}", 1, cell] for index, cell in enumerate(cells)]
    export = read(as_csv([["Name", "Price", "Category"], *rows]))
    assert categories(export) == paths


# Some words of the question that each file raises, and the variants that the likeliest answer gives.
QUESTION_AND_VARIANTS_BY_FILE = {
    "Název;Cena bez DPH;Cena s DPH;Skladem ks\nA;100;121;0": ("could each be the price", ["A 121.00 sold out"]),
    "Name,Price,Price with tax\nA,10,12": ("could each be the price", ["A 12.00"]),
    "Name,Price,Club price\nA,10,8\nB,5,": ("could each be the price", ONE_REDUCED),
    "Name,Price,Soodus\nA,10.00,8.00\nB,5.00,": ("may lower the price", ONE_REDUCED),
    "Name,Price,Dto. %\nA,10,20\nB,5,0": ("may lower the price", ONE_REDUCED),
    "Name,Price,Off\nA,10,-20%\nB,5,": ("may lower the price", ONE_REDUCED),
    "Name,Price,Sale price,Use?\nA,10,8,yes\nB,5,4,no": ("where the sale price counts", ONE_REDUCED),
    'Name,Price,Suurus\nHat,5,"S, M"': ("values of an option", ["Hat Suurus=S 5.00", "Hat Suurus=M 5.00"]),
    "Name,SKU,Price\nHat,a,5\n,b,7": ("row 3 has no title", ["Hat Variant=a 5.00", "Hat Variant=b 7.00"]),
    "Name,Kpl,Nr,Price\nA,4,38,5\nA,0,39,5": ("Which is an option", ["A Nr=38 5.00", "A Nr=39 5.00"]),
    "Name,Price,Status\nA,1,Müügil\nB,2,Peidus": ("'Müügil' (row 2), 'Peidus' (row 3)", ONE_DRAFT),
    "Name,Price,Status\nA,1,1\nB,2,2": ("a status is not known: '2'", ONE_DRAFT),
    "Name,Price,Stage\nA,1,selling\nB,2,draft": ("not for sale", ONE_DRAFT),
    "Name,Price,Published,Show in shop\nA,1,1,yes\nB,2,1,no": ("not for sale", ONE_DRAFT),
    "Name,Price,Hide from store\nA,1,\nB,2,x": ("not for sale", ONE_DRAFT),
    "Handle,Title,Variant Price,Status\na,A,1,active\nb,B,2,parked": ("'parked' (row 3)", ONE_DRAFT),
    '[{"name": "A", "status": "live", "variants": [{"price": 1}]},'
    '{"name": "B", "status": "wip", "variants": [{"price": 2}]}]': ("'wip' (product 2)", ONE_DRAFT),
    "Row type,Name,SKU,Price\nG,Hats,,\nA,Hat,h,5\nT,Wrapping,,1\nA,Cap,c,3": ("'G'", ["Hat 5.00", "Cap 3.00"]),
    "Row type,Name,Price\nM,A,\nC,A S,5\nC,A M,7": ("'M' (row 2)", ["A Variant=S 5.00", "A Variant=M 7.00"]),
    "Name,Web price,Price\nA,10,12": ("could each be the price", ["A 12.00"]),
    "Name,Price (cents)\nA,1250": ("no price column", ["A 12.50"]),
    "Name,Retail,Sale price\nA,9,8\nB,7,": ("no price column", ["A 8.00 was 9.00", "B 7.00"]),
    "Type,Name,Price\nProduct,Mug,5\nShipping,By post,4": ("'Shipping' (row 3)", ["Mug 5.00"]),
    "Name,Price,Price\nA,10,12": ("could each be the price", ["A 10.00"]),
    "Name,Price,Discount\nA,10,20": ("a percentage or an amount", ["A 8.00 was 10.00"]),
    "Mal;Kaç;Tutar\nSu;400;1,50\nÇay;3;2,00": ("no title column", ["Su 1.50", "Çay 2.00"]),
    "Name,Amount\nA,1.234": ("Which is the decimal mark", ["A 1234.00"]),
    "Satzart,Name,Size,Price\nK,Hat,,\nP,,S,5\nP,,M,7\nT,,,": ("'K' (row 2), 'P' (row 3)", SIZES),
    "Z,Name,Size,Price\nK,Hat,,\nP,,S,5\nP,,M,7": ("kinds that are not known", SIZES),
    '{"mallar": [{"ad": "Su", "para": {"tutar": 1.5}}]}': ("'para.tutar'", ["Su 1.50"]),
    '<r><m ad="Su" tutar="1.50"/><m ad="Çay" tutar="2"/></r>': ("among 'ad', 'tutar'", ["Su 1.50", "Çay 2.00"]),
}


def read_with_answer(read, content, answer):
    """Read a file with the flags of one of a question's choices."""
    columns = {}
    for field, name in answer.columns:
        columns.setdefault(field, []).append(name)
    rows = {}
    for meaning, value in answer.rows:
        rows.setdefault(meaning, []).append(value)
    return read(content, decimal=answer.decimal, columns=columns, rows=rows)


@pytest.mark.parametrize("content", QUESTION_AND_VARIANTS_BY_FILE)
def test_what_would_be_a_guess_is_asked_and_can_be_answered(read, content):
    words, expected_variants = QUESTION_AND_VARIANTS_BY_FILE[content]
    with pytest.raises(AmbiguousProductFileError) as raised:
        read(content)
    assert words in str(raised.value)
    export = read_with_answer(read, content, raised.value.choices[0])
    assert variants(export) == expected_variants


def test_some_answer_leaves_out_a_kind_of_row_that_looks_like_a_product(read):
    content = "Row type,Name,Price\nE,Mug,5\nT,Wrapping,1"
    with pytest.raises(AmbiguousProductFileError) as raised:
        read(content)
    exports = [read_with_answer(read, content, choice) for choice in raised.value.choices]
    assert ["Mug 5.00"] in map(variants, exports)


def test_some_answer_reads_two_full_columns_as_a_price_and_a_reduced_price(read):
    with pytest.raises(AmbiguousProductFileError) as raised:
        read("Name,Price A,Price B\nA,10,8\nB,5,5")
    offered_flags = [choice.flags() for choice in raised.value.choices]
    assert ["--column", "price=Price A", "--column", "sale=Price B"] in offered_flags


@pytest.mark.parametrize(
    ("status", "expected_variants"),
    [("published", "A 1.00"), ("unpublished", "A 1.00 unpublished"), ("sold_out", "A 1.00 sold out")],
)
def test_a_status_means_what_the_user_says(read, status, expected_variants):
    assert variants(read("Name,Price,Status\nA,1,Parked", rows={status: "parked"})) == [expected_variants]


def test_a_heading_is_named_in_a_warning(read):
    assert read("Name,SKU,Price\nHATS,,\nHat,h,5").warnings == ("Left out, being a heading: row 2 ('HATS')",)


def test_a_row_of_units_under_a_platforms_header_is_left_out(read):
    export = read("Product ID [Non Editable],Title,Price,Sale Price,On Sale\n-,,EUR,(EUR),\np1,Hat,5,3,No")
    assert variants(export) == ["Hat 5.00"]
    assert export.warnings == ("Left out, being a row of units: row 2 ('-')",)


@settings(max_examples=25)
@given(counts=st.lists(st.integers(1, 4), min_size=1, max_size=4), repeats_title=st.booleans())
def test_every_row_under_a_title_is_a_variant_of_it(read, counts, repeats_title):
    rows = [["Name", "Suurus", "Price"]]
    for number, count in enumerate(counts):
        for index, size in enumerate(["S", "M", "L", "XL"][:count]):
            title = f"Hat {number}" if repeats_title or index == 0 else ""
            rows.append([title, size, 5 + index])
    export = read(as_csv(rows))
    assert [len(entry.offers) for entry in export.products] == counts


def test_a_sale_with_dates_is_on_and_is_named(read):
    export = read("Name,Price,Sale price,Sale end\nA,9,5,2001-01-01")
    assert variants(export) == ["A 5.00 was 9.00"]
    assert "A sale has dates" in export.warnings[0]


def test_a_price_chosen_among_several_is_not_discounted_again(read):
    export = read("Name,Price,Discount %,Final price\nA,10,20,8", columns={"price": "final price"})
    assert variants(export) == ["A 8.00"]


def test_columns_of_a_workbook_can_be_named(read):
    content = as_xlsx(A=[["Liste"], ["Mal", "Boy", "Tutar\n(EUR)"], ["Hat", "S", 5], ["Hat", "M", 7]])
    export = read(content, columns={"name": "Mal", "price": "Tutar (EUR)", "option": "Boy"})
    assert variants(export) == ["Hat Boy=S 5.00", "Hat Boy=M 7.00"]
    assert export.currency == "EUR"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": {"colur": "Name"}}, "no field 'colur'"),
        ({"columns": {"price": "Cost"}}, "'Cost', which is not among 'Name', 'Price'"),
        ({"columns": {"price": ["Name", "Price"]}}, "two columns for price"),
        ({"columns": {"price": "Name", "title": "Name"}}, "twice"),
        ({"rows": {"child": "C"}}, "no kind 'child'"),
        ({"rows": {"variant": "C"}}, "--column kind=NAME"),
    ],
)
def test_answers_that_cannot_work_are_refused(refusal, options, cause):
    assert cause in refusal("Name,Price\nA,1", **options)


def test_a_table_without_a_header_is_refused(refusal):
    assert "found no header" in refusal("Mug,5\nJug,6")


ODD_COLUMN_NAMES = st.text("qzç'\"$`\\ =-;,\n#*(", max_size=6).map("qz{}".format)


@settings(max_examples=40)
@given(title=ODD_COLUMN_NAMES, price=ODD_COLUMN_NAMES)
def test_columns_of_any_name_can_be_named_as_suggested(read, title, price):
    content = as_csv([[title, price], ["Blue mug", "4.50"], ["Jug", "6.00"]])
    with pytest.raises(AmbiguousProductFileError) as raised:
        read(content)
    export = read_with_answer(read, content, raised.value.choices[0])
    assert variants(export) == ["Blue mug 4.50", "Jug 6.00"]


def test_the_refusals_command_works_when_pasted(cli, tmp_path):
    (tmp_path / "my list.csv").write_text("Mal's adı;Tutar $x\nSu;1,50\n", encoding="utf-8")
    refused = cli("catalog", "my list.csv", "--currency", "TRY", "--json", cwd=tmp_path)
    refused.refused("no title column")
    suggested_command = refused.err.splitlines()[1]
    _, *arguments = shlex.split(suggested_command)
    result = cli(*arguments, cwd=tmp_path)
    assert result.json["price_min"] == "1.50"
    assert result.json["currency"] == "TRY"
    assert shlex.join(["--column", "title=Mal's adı", "--column", "price=Tutar $x"]) in result.err.splitlines()[-1]
