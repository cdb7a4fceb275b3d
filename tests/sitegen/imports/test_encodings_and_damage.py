"""Tests that a table reads alike however it was saved, and that damaged or oversized files are refused."""

import csv
import gzip
import io
import re
import unicodedata
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.core.errors import InputError
from shoptwin.sitegen.imports import product_import_limits
from tests.sitegen.imports import samples
from tests.sitegen.imports.samples import as_csv, as_xlsx, parse_table, prices, titles


def zipped(files):
    """The bytes of a zip archive with this content under each name."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


def as_ods(rows_xml):
    """The bytes of an ods workbook with one sheet, which has these rows."""
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = (
        f'<office:document-content {namespaces}><office:body><office:spreadsheet><table:table table:name="A">{rows_xml}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    media_type = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": media_type, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(*cells, repeated=1):
    """The XML of a row of text cells, for `as_ods`."""
    inner = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>' for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeated}">{inner}</table:table-row>'


def draw_one(data, *choices):
    """Let Hypothesis choose one of these."""
    return data.draw(st.sampled_from(choices))


def with_decimal_commas(row):
    """The row with "12,50" for "12.50"."""
    return [re.sub(r"^(\d+)\.(\d+( EUR)?)$", r"\1,\2", cell) for cell in row]


def draw_layout(data, table_rows):
    """The table as some person might lay it out, with no change to what it says."""
    header, *rows = table_rows
    respell = draw_one(data, str, str.upper, str.lower, " {} ".format)
    header = list(map(respell, header))
    if draw_one(data, False, True):
        rows = list(map(with_decimal_commas, rows))
    inserted_rows = draw_one(data, [], [[]], [[""] * len(header)], [header])
    rows = [header, rows[0], *inserted_rows, *rows[1:]]
    move_columns = draw_one(data, list, lambda row: row[::-1], lambda row: ["", *row], lambda row: [*row, ""])
    rows_above_header = draw_one(data, [], [["Our products"], []], [["# Exported today, at noon"]])
    return [*rows_above_header, *map(move_columns, rows)]


def draw_encoding(data, rows):
    """The rows as a workbook, or as text in some dialect and encoding."""
    encoding = draw_one(data, "xlsx", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    if encoding == "xlsx":
        return as_xlsx(Cover=[["Read me"]], Products=rows)
    text = as_csv(
        rows,
        quoting=draw_one(data, csv.QUOTE_MINIMAL, csv.QUOTE_ALL),
        delimiter=draw_one(data, ",", ";", "\t", "|"),
        lineterminator=draw_one(data, "\n", "\r\n", "\r"),
    )
    # cp1252 has no combining accents.
    normal_form = "NFC" if encoding == "cp1252" else draw_one(data, "NFC", "NFD")
    return unicodedata.normalize(normal_form, text).encode(encoding)


@settings(max_examples=200)
@given(table=st.sampled_from(list(samples.TABLES.values())), data=st.data())
def test_any_saving_of_a_table_gives_the_same_catalog(read, table, data):
    rows = draw_layout(data, parse_table(table))
    saved = draw_encoding(data, rows)
    pack = draw_one(data, bytes, gzip.compress, lambda content: zipped({"a": content}))
    export = read(pack(saved))
    expected = read(table)
    assert export.format == expected.format
    assert export.currency == expected.currency
    assert export.products == expected.products


JUNK = st.sampled_from([b"", b'"', b",", b"\n", b"null", b"[]", b"{}", b"1e999", b"<a>", b"\\ud800", b"-", b"\xff"])


@settings(max_examples=500)
@given(
    content=st.sampled_from([*(sample.encode() for sample in samples.ALL), as_xlsx(A=parse_table(samples.PLAIN)), b""]),
    damage=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), JUNK | st.binary(max_size=8)), max_size=4),
)
def test_a_damaged_file_is_read_or_refused(read, content, damage):
    for share, length, junk in damage:
        position = int(share * len(content))
        content = content[:position] + junk + content[position + length :]
    with suppress(InputError):
        assert all(read(content).products)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Crème brûlée für Señor Øst", "cp1252"),
        ("Чашка для чая с блюдцем, белый фарфор", "cp1251"),
        ("Żółta koszula męska z długim rękawem, świąteczna", "cp1250"),
        ("日本製の白いコーヒーカップと受け皿のセット", "cp932"),
    ],
)
def test_legacy_encodings_are_detected_and_reported(read, title, encoding):
    export = read(f"title;price\n{title};5\n".encode(encoding))
    assert titles(export) == [title]
    assert "--encoding" in export.warnings[0]


def test_the_encoding_can_be_named(read, refusal):
    assert titles(read("title,price\nÄ,5".encode("cp850"), encoding="cp850")) == ["Ä"]
    assert "line 2" in refusal(b"title,price\n\xff,5", encoding="utf-8")
    assert "not a text encoding" in refusal("title,price\nA,5", encoding="zip")


@pytest.mark.parametrize("start", ["sep=;\n", "\n\n\ufeff", ";;\n"])
def test_harmless_starts_go_unmentioned(read, start):
    assert read(start + "title;price\nA;5\n").warnings == ()


@pytest.mark.parametrize("space", ["\u3000", "\u2003", "\f"])
def test_a_row_of_only_unusual_spaces_is_blank(read, space):
    export = read(f"title,price\nA,1\n{space},\nB,2\n")
    assert titles(export) == ["A", "B"]
    assert export.warnings == ()


def test_every_row_that_is_left_out_is_named(read):
    export = read("Spring list\ntitle,sku,price\nA,a,5\nMugs,,\ntitle,sku,price\nB,b,7\nTotal,,18\nPrinted on Monday\n")
    assert titles(export) == ["A", "B"]
    named_rows = re.findall(r"row \d", " ".join(export.warnings))
    assert sorted(named_rows) == ["row 1", "row 4", "row 5", "row 7", "row 8"]


def test_quotes_swallow_no_row_in_silence(read, refusal):
    assert "row 3 has a quote that is not closed" in refusal('title,price\nA,1\n"B,2\nC,3\n')
    assert "row 2 has a quote" in refusal('title,price\n"A,1\n"B",2\n')
    assert "row 2" in read('title,price\n"A,1\nB 5",2\n').warnings[0]
    assert "row 2" in read('title,price,description\nA,1,"Wide\nB,2,Holds 5"\n').warnings[0]
    assert titles(read('title\tprice\n"Sunny" mug\t1\n5" nail\t2\n')) == ['"Sunny" mug', '5" nail']


def test_rows_of_the_wrong_length(read, refusal):
    assert "row 2 has 3 cells" in refusal("title,price\nA,12,50\n")
    assert "row 3" in read("title,price,sku\nA,1,a\nB,12,50,\nC,1,c\n").warnings[0]
    assert "row 3" in read("title,price,sku\nA,1,a\nB,1").warnings[0]


def test_workbook_cells_and_sheets(read):
    header = ["SKU", "Name", "Price\n(EUR)"]
    export = read(
        as_xlsx(
            Notes=[["Prices of May"]],
            Cups=[[], [None, *header], [None, 1234.0, "=1+1", 0.1 + 0.2], [None, 2, "B", "=D3*2"]],
            Pots=[[None, *header], [None, 3, "C", 1.234], [None, 4, "D", "#DIV/0!"]],
        )
    )
    assert titles(export) == ["=1+1", "B", "C", "D"]
    assert prices(export) == ["0.30", None, "1.234", None]
    assert export.variants[0].sku == "1234"
    assert export.currency == "EUR"
    warnings = " ".join(export.warnings)
    assert "'Notes'" in warnings
    assert "no saved value" in warnings
    assert "row 4 of 'Cups'" in warnings
    assert "row 3 of 'Pots' ('#DIV/0!')" in warnings


def test_an_ods_workbook_is_read(read):
    workbook = as_ods(ods_row("Name", "Price") + ods_row("A", "2,50"))
    assert prices(read(workbook)) == ["2.50"]


# For some words of each refusal, a function that makes such a file. Several are slow to make.
REFUSED_FILES = {
    "it is empty": lambda: "\n \n",
    "no products": lambda: "title,price\n",
    "no price column among 'name', 'email'": lambda: "name,email\nA,a\n",
    "not text": lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "web page": lambda: "<!DOCTYPE html><p>Sign in",
    "line 2, column 11 is not valid JSON": lambda: '{"title": "A", "price": 1}\n{"title": }',
    "not valid XML": lambda: "<rss><item></rss>",
    "XML entities": lambda: '<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>',
    "remove its <!DOCTYPE>": lambda: '<!DOCTYPE a [<!ENTITY b SYSTEM "beside.txt">]><a>&b;</a>',
    "32 levels": lambda: "[" * 100_000,
    "line 1 is over the limit of 32": lambda: '{"a":' * 40 + "1" + "}" * 40,
    "levels of nesting": lambda: "<a>" * 100_000,
    "characters in a cell": lambda: "title,price\n" + "x" * 1_000_001 + ",1",
    "HTML tags": lambda: "title,price\n" + "<div>" * 20_001 + ",1",
    "2,000 columns": lambda: "title,price" + ",x" * 2000,
    "holds 2 files": lambda: zipped({"a.csv": "", "b.csv": "", "__MACOSX/._a.csv": ""}),
    "cannot unpack": lambda: gzip.compress(b"title,price\n")[:-6],
    "10,000,000 cells": lambda: as_xlsx(A=[["title", "price"], *[[]] * 5000, {"XFD": 1}]),
    "last filled one": lambda: as_ods(ods_row("A", "1", repeated=10**9)),
}


@pytest.mark.parametrize("cause", REFUSED_FILES)
def test_refusals_name_the_cause(refusal, cause):
    assert cause in refusal(REFUSED_FILES[cause]())


def test_limits_on_size_and_rows(refusal, monkeypatch):
    monkeypatch.setattr(product_import_limits, "MAX_FILE_MIB", 1)
    monkeypatch.setattr(product_import_limits, "MAX_ROWS", 2)
    large = b"x" * (product_import_limits.MIB + 1)
    assert "limit of 1 MiB" in refusal(large)
    assert "when unpacked" in refusal(gzip.compress(large))
    assert "when unpacked" in refusal(zipped({"a": large}))
    assert "limit of 2 rows" in refusal("title,price\n" + "A,1\n" * 3)
