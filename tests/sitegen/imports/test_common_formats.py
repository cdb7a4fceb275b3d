"""Tests the import of Shopify, WooCommerce, Magento, Google, JSON and survey files, and Shoptwin's own JSONL."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from shoptwin.sitegen.imports import ImportedProduct, ImportedVariant, read_product_catalog
from shoptwin.sitegen.imports.product_jsonl_format import to_native_jsonl
from tests.sitegen.imports import samples
from tests.sitegen.imports.samples import SHOPIFY_PRODUCT, prices, titles

REAL_CATALOGS = Path(__file__).parents[3].parent / "shared" / "catalogs"


@pytest.mark.skipif(
    not REAL_CATALOGS.is_dir(), reason="the real exports are third-party files, kept in ../shared/catalogs"
)
def test_real_exports_give_their_known_counts_and_prices():
    truth = json.loads((REAL_CATALOGS / "truth.json").read_text(encoding="utf-8"))
    measured = {}
    for name in truth:
        export = read_product_catalog(REAL_CATALOGS / name)
        amounts = [float(price) for price in prices(export) if price]
        counts = {"products": len(export.products), "variants": len(export.variants)}
        measured[name] = counts | {"price_min": min(amounts), "price_max": max(amounts)}
    assert measured == truth


def test_shopify_rows_of_one_handle_make_one_product(read):
    export = read(samples.SHOPIFY)
    assert export.format == "shopify"
    assert export.currency is None
    assert export.warnings == ()
    assert export.products[0] == ImportedProduct(
        title="Café tee",
        handle="tee",
        brand="Acme",
        type="Shirts",
        description="Soft, light.\n\nCotton\nDyed",
        tags=("a", "b"),
        attributes={"weight": "200 g"},
        pictures=("https://pictures.test/1.jpg", "https://pictures.test/2.jpg"),
        offers=(
            ImportedVariant("007", {"Size": "S"}, Decimal("19.5"), Decimal(25), True, 3),
            ImportedVariant("T-M", {"Size": "M"}, Decimal("19.5"), None, False, 0),
            ImportedVariant("T-L", {"Size": "L"}, Decimal(21), None, True, 0),
        ),
    )
    sofa = export.products[1]
    assert sofa.offers == (ImportedVariant("SOFA", {}, Decimal(1299)),)
    assert sofa.published is False
    assert sofa.place == "row 3"


def test_shopifys_new_columns_and_option_names_in_two_cases(read):
    export = read(
        "Title,URL handle,Status,Option1 name,Option1 value,Price,Compare-at price\n"
        "A,a,active,Color,Red,5,6\n,a,,,Blue,5,\nB,b,draft,COLOR,Red,7,\n"
    )
    assert [offer.options for offer in export.variants] == [{"Color": "Red"}, {"Color": "Blue"}, {"Color": "Red"}]
    assert [entry.published for entry in export.products] == [True, False]


def test_woocommerce_variations_find_their_parent(read):
    export = read(samples.WOOCOMMERCE)
    cap, song, gifts = export.products
    assert export.format == "woocommerce"
    assert export.warnings == ()
    assert cap.offers == (
        ImportedVariant("CAP-R", {"Colour": "Red", "Size": ""}, Decimal("8.5"), Decimal(10), True, 4),
        ImportedVariant("CAP-B", {"Colour": "Blue", "Size": "M"}, Decimal(10), None, False),
    )
    assert cap.choices == {"Size": ("S", "M")}
    assert cap.attributes == {"weight": "0.25 kg"}
    assert cap.description == "Warm.\n\nSoft."
    assert cap.categories == (("Wear", "Hats, caps"), ("Gifts",))
    assert cap.related == {"substitutes": ("SONG",)}
    assert song.published is False
    assert song.attributes == {"genre": "Folk"}
    assert gifts.offers == ()
    assert gifts.related == {"bundle": ("CAP", "SONG")}


@pytest.mark.parametrize(
    "header",
    [
        "Typ,SKU,Name,Angebotspreis,Regulärer Preis,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)",
        "Type,UGS,Nom,Tarif promo,Tarif régulier,Parent,Nom de l’attribut 1,Valeur(s) de l’attribut 1",
        "Tipo,SKU,Nombre,Precio rebajado,Precio normal,Superior,Nombre del atributo 1,Valor(es) del atributo 1",
        "Tipo,COD,Nome,Prezzo in offerta,Prezzo di listino,Genitore,Attributo 1 nome,Attributo 1 valuta(e)",
        "Tipo,SKU,Nome,Preço promocional,Preço,Ascendente,Nome do atributo 1,Valores do atributo 1",
        "Type,Artikelnummer,Naam,Actieprijs,Reguliere prijs,Hoofd,Naam eigenschap 1,Waarde eigenschap 1",
    ],
)
def test_woocommerce_in_translation(read, header):
    export = read(f"{header}\nvariation,A1,A,4,5,A,Size,S\nvariable,A,A,,,,Size,S\n")
    assert export.variants == [ImportedVariant("A1", {"Size": "S"}, Decimal(4), Decimal(5))]
    assert export.warnings == ()


def test_variations_without_their_parent_are_kept_and_named(read):
    export = read("Type,Name,Regular price,Parent\nvariation,Hat - S,5,id:9\nvariation,Hat - M,6,id:9\n")
    assert titles(export) == ["Hat"]
    assert prices(export) == ["5.00", "6.00"]
    assert "row 2 ('id:9')" in export.warnings[0]


def test_magento_variations_join_their_configurable_product(read):
    export = read(samples.MAGENTO)
    jacket, guide, kit = export.products
    assert jacket.offers == (
        ImportedVariant("J-S", {"size": "S"}, Decimal("40.5"), Decimal(50), True, 5),
        ImportedVariant("J-M", {"size": "M"}, Decimal(1050), None, False, 0),
    )
    assert jacket.title == "Rain jacket"
    assert jacket.categories == (("Men", "Tops"),)
    assert jacket.attributes == {"material": "Wool, Silk", "care": "Wash, dry"}
    assert jacket.related == {"accessories": ("PDF",)}
    assert kit.related == {"bundle": ("J-S", "PDF")}
    assert guide.published is False
    assert len(guide.offers) == 1
    assert kit.offers == ()
    assert export.warnings == ("Left out, being a store view's version of a product: row 4",)


@pytest.mark.parametrize(
    "feed", [samples.GOOGLE_TSV, samples.GOOGLE_RSS, "\n\n" + samples.GOOGLE_RSS, samples.GOOGLE_ATOM]
)
def test_a_google_feed_reads_alike_as_a_table_rss_and_atom(read, feed):
    export = read(feed)
    shirt, stool = export.products
    assert export.format == "google"
    assert export.currency == "EUR"
    assert export.warnings == ()
    assert shirt.title == "Linen shirt"
    assert shirt.attributes == {"color": "Blue"}
    assert shirt.categories == (("Wear", "Shirts"),)
    assert shirt.offers == (
        ImportedVariant(
            "1", {"size": "S"}, Decimal(24), Decimal(30), True, None, "https://pictures.test/w_1,h_2/a.jpg"
        ),
        ImportedVariant("2", {"size": "M"}, Decimal(30), None, False),
    )
    assert stool.offers == (ImportedVariant("3", {}, Decimal(1100)),)


@pytest.mark.parametrize(
    "document", [{"products": [SHOPIFY_PRODUCT]}, {"product": SHOPIFY_PRODUCT}, [SHOPIFY_PRODUCT], SHOPIFY_PRODUCT]
)
def test_shopify_json_in_any_wrapper(read, document):
    export = read(json.dumps(document))
    assert export.format == "shopify-json"
    assert export.products[0].tags == ("run", "trail")
    assert export.variants == [
        ImportedVariant("S41", {"Size": "41"}, Decimal(80), Decimal(1090), False, 0, "https://pictures.test/7.jpg"),
        ImportedVariant("S42", {"Size": "42"}, Decimal("85.5")),
    ]


def test_json_with_nested_variants(read):
    export = read(samples.NESTED)
    assert export.currency == "KWD"
    assert prices(export) == ["1.299", "50.00", "90.50"]
    assert export.warnings == ()
    assert export.products[0].tags == ("warm, soft",)
    assert export.products[0].categories == (("Home", "Light"),)
    rug = export.products[1]
    assert [offer.options for offer in rug.offers] == [{"Size": "S"}, {"Size": "L"}]
    assert [offer.available for offer in rug.offers] == [False, True]


def test_a_survey_folder(tmp_path):
    common = {"url": "https://shop.test/p", "source": "page", "currency": "GBP", "price": "10", "variants": []}
    lines = [
        common | {"title": "Scarf", "options": {"Colour": ["Red, dark", "Blue"]}, "category": "Hats, scarves > Wool"},
        common | {"title": "Scarf", "compare_at_price": "12", "available": False, "options": {}},
        common | {"title": "Belt", "variants": [{"sku": "B", "price": None, "available": None, "options": {"L": "9"}}]},
    ]
    (tmp_path / "products.jsonl").write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    export = read_product_catalog(tmp_path)
    assert export.format == "survey"
    assert export.currency == "GBP"
    assert export.products[0].categories == (("Hats, scarves", "Wool"),)
    assert export.variants == [
        ImportedVariant(None, {"Colour": "Red, dark"}, Decimal(10)),
        ImportedVariant(None, {"Colour": "Blue"}, Decimal(10)),
        ImportedVariant(None, {}, Decimal(10), Decimal(12), False),
        ImportedVariant("B", {"L": "9"}, Decimal(10)),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Bezeichnung;Größe;Preis\nHut;S;5\nHut;M;6\n",
        "Name,Größe,Price\nHut,S,5\n,M,6\n",
        "sku,parent,name,größe,price\nH1,H,Hut S,S,\nH,,Hut,,5\nH2,H,Hut M,M,6\n",
        "slug,name,größe,price\nh,Hut,,\nh,,S,5\nh,,M,6\n",
        "group id,name,option 1 name,option 1 value,price\n7,Hut (S),Größe,S,5\n7,Hut (M),Größe,M,6\n",
    ],
)
def test_plain_rows_are_grouped_into_products(read, table):
    export = read(table)
    assert titles(export) == ["Hut"]
    assert prices(export) == ["5.00", "6.00"]
    assert [offer.options for offer in export.variants] == [{"Größe": "S"}, {"Größe": "M"}]


@pytest.mark.parametrize(
    ("small", "large"),
    [
        ("Wool hat-S", "Wool hat-L"),
        ("Wool S hat", "Wool L hat"),
        ("Wool hat (S)", "Wool hat (L)"),
        ("Wool hat", "Wool hat, big"),
    ],
)
def test_a_group_is_titled_without_its_options(read, small, large):
    export = read(f"group id;name;size;colour;price\n1;{small};S;BLUE;5\n1;{large};L;Blue;5\n")
    assert titles(export) == ["Wool hat"]
    assert export.products[0].attributes == {"colour": "Blue"}


def test_the_right_price_column_is_taken_or_the_choice_is_reported(read):
    export = read("Name,Price (wholesale),Cost price,Price,Meta: _price\nA,1,2,3,4\n")
    assert prices(export) == ["3.00"]
    assert export.warnings == ()
    export = read("Name,Shipping price,Web shop price,Remarks\nA,1,2,x\n")
    assert prices(export) == ["2.00"]
    assert export.unused_columns == ("Shipping price", "Remarks")
    assert "'Web shop price' was taken for the price" in export.warnings[0]


def test_the_same_title_alone_joins_nothing(read):
    assert titles(read("title,price\nPoster,5\nPoster,6\n")) == ["Poster", "Poster"]


@pytest.mark.parametrize("content", [*samples.ALL, "title,price,description\nA,1,<p>Type &lt;b&gt; &amp;amp; go</p>"])
def test_native_jsonl_reads_back_the_same(read, content):
    export = read(content)
    reread = read(to_native_jsonl(export))
    assert reread.products == export.products
    assert reread.currency == export.currency


def test_native_jsonl_of_a_newer_version_is_refused(refusal):
    assert "upgrade" in refusal('{"shoptwin_catalog": 3, "title": "A"}')
