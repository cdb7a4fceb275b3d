"""Tests WooCommerce exports whose column names are in a language that the importer does not know."""

import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.sitegen.imports import AmbiguousProductFileError
from tests.sitegen.imports.samples import as_csv, variants

HEADER_LINE = """ID,Type,SKU,GTIN,Name,Published,Is featured?,Visibility in catalog,Short description,Description,\
Date sale price starts,Date sale price ends,Tax status,Tax class,In stock?,Stock,Low stock amount,Backorders allowed?,\
Sold individually?,Weight (kg),Length (cm),Width (cm),Height (cm),Allow customer reviews?,Purchase note,Sale price,\
Regular price,Categories,Tags,Shipping class,Images,Download limit,Download expiry days,Parent,Grouped products,\
Upsells,Cross-sells,External URL,Button text,Position,Brands,Swatches,Download 1 ID,Download 1 name,Download 1 URL,\
Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 1 global,Meta: _price,\
Attribute 1 default"""
HEADER = HEADER_LINE.split(",")
DEFAULT_CELLS = dict.fromkeys(["Is featured?", "Backorders allowed?", "Sold individually?", "Position"], "0")
DEFAULT_CELLS |= dict.fromkeys(["Published", "In stock?", "Allow customer reviews?"], "1")
DEFAULT_CELLS |= {"Visibility in catalog": "visible", "Tax status": "taxable"}
CAP_VARIATION = {
    "Type": "variation",
    "Parent": "id:1",
    "Attribute 1 name": "Boja",
    "Regular price": "900",
    "Tax class": "parent",
}
ROWS = [
    {"Type": "variable", "Name": "Kapa", "Categories": "Odeća > Kape", "Attribute 1 name": "Boja", "Brands": "Vuna"}
    | {"Attribute 1 value(s)": "Plava, Siva", "Attribute 1 default": "Siva", "Images": "https://pictures.test/a.jpg"},
    {"Type": "simple, downloadable", "SKU": "77", "Name": "Knjiga", "Published": "2", "Regular price": "450"}
    | {"Download 1 ID": "a" * 32, "Download 1 name": "PDF", "Download 1 URL": "https://files.test/a.pdf"},
    CAP_VARIATION | {"Name": "Kapa - Plava", "Attribute 1 value(s)": "Plava", "Sale price": "700", "Stock": "12"},
    CAP_VARIATION | {"Name": "Kapa - Siva", "Attribute 1 value(s)": "Siva", "In stock?": "0", "Meta: _price": "5"},
]
EXPECTED_VARIANTS = ["Kapa Boja=Plava 700.00 was 900.00", "Kapa Boja=Siva 900.00 sold out", "Knjiga 450.00 unpublished"]
TO_CYRILLIC = {ord(letter): ord("а") + ord(letter) % 32 for letter in string.ascii_letters}


def foreign(name):
    """A column's name in a made-up language: each Latin letter becomes a Cyrillic one."""
    return name.translate(TO_CYRILLIC)


def export_of(names, translate=foreign):
    """A CSV of `ROWS` with only these columns, under translated names."""
    table = [list(map(translate, names))]
    for number, row in enumerate(ROWS, 1):
        cells = DEFAULT_CELLS | row | {"ID": str(number)}
        table.append([cells.get(name, "") for name in names])
    return as_csv(table)


@settings(max_examples=15)
@given(absent=st.sets(st.sampled_from(["GTIN", "Low stock amount", "Brands", "Swatches", "Meta: _price"])))
def test_a_full_export_of_any_version_reads_as_in_english(read, absent):
    if "GTIN" in absent:
        # No version has brands without the GTIN.
        absent |= {"Brands"}
    names = [name for name in HEADER if name not in absent]
    export = read(export_of(names))
    assert export.format == "woocommerce"
    assert variants(export) == EXPECTED_VARIANTS
    assert export.warnings == ()
    assert export.products == read(export_of(names, str)).products


def test_the_order_of_a_full_export_outweighs_a_name_that_misleads(read):
    misleading = {"Sale price": "Cena", "Regular price": "Redovna cena", "Short description": "Name"}
    content = export_of(HEADER, lambda name: misleading.get(name) or foreign(name))
    assert variants(read(content)) == EXPECTED_VARIANTS


def test_whole_numbers_that_a_spreadsheet_gave_a_point(read):
    content = re.sub(r"(?<=,)([0-2])(?=,)", r"\1.0", export_of(HEADER))
    assert variants(read(content)) == EXPECTED_VARIANTS


def test_a_partial_export_is_read_by_its_values(read):
    names = ["ID", "Type", "Name", "Published", "In stock?", "Stock", "Sale price", "Regular price", "Categories"]
    names += ["Parent", "Attribute 1 name", "Attribute 1 value(s)"]
    assert variants(read(export_of(names))) == EXPECTED_VARIANTS


def test_unknown_flags_among_moved_columns_are_asked_about(refusal):
    assert "--column published=Javno" in refusal("Cena,Javno,Naziv,Tip\n5,1,A,simple\n6,-1,B,simple")


def test_a_column_that_may_be_the_sale_price_or_the_stock_is_asked_about(read):
    content = export_of(["ID", "Type", "Name", "Sale price", "Regular price", "Parent"])
    with pytest.raises(AmbiguousProductFileError, match="may or may not hold prices"):
        read(content)
    export = read(content, columns={"sale": foreign("Sale price")})
    assert str(export.variants[0].price) == "700.00"
