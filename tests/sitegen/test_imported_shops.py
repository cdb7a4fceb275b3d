"""Shops that hold a merchant's products, with pictures from elsewhere."""

import base64
import io
import json
from itertools import chain
from pathlib import Path

import httpx
import pytest
from fastapi import FastAPI, Request, Response
from PIL import Image

from shoptwin.core.errors import InputError
from shoptwin.explorer.survey.store_survey_folder import write_survey
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import (
    LOOPBACK,
    open_listening_socket,
    serve_in_thread,
    serve_shops,
    shops_by_handle,
    socket_url,
)
from shoptwin.sitegen.catalog_generation.catalog_random_sampling import never_leaks
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.merchant_catalog.imported_collections import build_collection_tree
from shoptwin.sitegen.merchant_catalog.imported_shop_content import shop_content_from_import
from shoptwin.sitegen.merchant_catalog.sellable_products import keep_sellable_products
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.presets.product_type_presets import product_type_named
from shoptwin.sitegen.product_photos.local_photo_matcher import LocalPhotoMatcher
from shoptwin.sitegen.product_photos.photo_storage import ProductPhotoStorage
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from tests.sitegen.invented import invent, products_of, spec_of
from tests.small_shop import SPEC
from tests.specgen.surveys import make_survey

pytestmark = pytest.mark.slow


SHARED = Path(__file__).parents[3] / "shared" / "catalogs"
HEADER = "Handle,Title,Body (HTML),Vendor,Type,Option1 Name,Option1 Value,Variant SKU,Variant Price,"
HEADER += "Variant Inventory Tracker,Variant Inventory Qty,Image Src\n"
AWKWARD = """\
tee,Plain T-Shirt,"<script>alert(1)</script><p>{{ 7*7 }} &lt;b&gt;</p>",Acme,Tops,Color,Navy,T1,20,shopify,3,
tee,,,,,,Heather Gray,T1,22,shopify,0,
tee,,,,,,Navy,T3,20,shopify,0,
tee,,,,,,Red,T4,,shopify,5,
card,Gift Card $25,,,,Title,Default Title,,25,shopify,9,
book,1984,=1+1,,Books,Title,Default Title,,9.5,shopify,9,
book-2,1984,,,Books,Title,Default Title,,7,shopify,9,
mug,<i>Mug</i> & more,,,Home,Color,Red,M1,8,shopify,9,
"""


def export_of(tmp_path, rows, **options):
    """Write the rows under a Shopify header to `in.csv`, and read that file."""
    (tmp_path / "in.csv").write_text(HEADER + rows, encoding="utf-8")
    return read_product_catalog(tmp_path / "in.csv", **options)


def import_content(export, **options):
    """The content of an apparel shop that sells the export's products, those products, and the notes as one text."""
    notes = []
    sellable = keep_sellable_products(export, "USD")
    content = shop_content_from_import(sellable, preset_spec("apparel"), 0, never_leaks, (), notes.append, **options)
    return content, products_of(content), " ".join(notes)


def build(folder, spec=None, **sources):
    """Build a shop, unverified. Returns its products, and the notes as one text."""
    folder.mkdir()
    notes = write_shop(spec or preset_spec("apparel"), folder, 0, ShopContentSources(**sources))
    return list(Shop.open(folder).catalog.products()), " ".join(notes)


def variants_of(products):
    """All the variants of the products, in one list."""
    return list(chain.from_iterable(product.variants for product in products))


def png(colour):
    """The bytes of a small picture in one colour."""
    file = io.BytesIO()
    Image.new("RGB", (30, 20), colour).save(file, "PNG")
    return file.getvalue()


def main_channel(folder, path):
    """Which of "r", "g" and "b" is strongest in the middle of one of a shop's pictures."""
    with Image.open(folder / "media" / path) as picture:
        red_green_blue = picture.getpixel((picture.width // 2, picture.height // 2))[:3]
    return "rgb"[red_green_blue.index(max(red_green_blue))]


@pytest.fixture
def picture_server():
    """Serves /red.png and the like, and generates blue pictures. Gives its URL and a list of what was requested."""
    app = FastAPI()
    requests = []

    @app.get("/{colour}.png")
    async def picture(colour: str):
        requests.append(colour)
        return Response(b"<html>" if colour == "broken" else png(colour))

    @app.post("/images/generations")
    async def generate(request: Request):
        requests.append((await request.json())["prompt"])
        return {"data": [{"b64_json": base64.b64encode(png("blue")).decode()}]}

    with open_listening_socket(LOOPBACK, 0) as listener, serve_in_thread({listener: app}):
        yield socket_url(listener), requests


def test_every_offer_becomes_one_variant_that_can_be_told_apart(tmp_path):
    _, (tee, card, _, _, mug), notes = import_content(export_of(tmp_path, AWKWARD))
    assert [(variant.sku, variant.options, variant.price, variant.stock) for variant in tee.variants] == [
        ("T1", {"colour": "Navy"}, 2000, 3),
        ("T1-2", {"colour": "Heather Gray"}, 2200, 0),
        ("T3", {"colour": "Navy (2)"}, 2000, 0),
    ]
    assert "SKU is repeated" in notes
    assert "same options" in notes
    assert "taken as USD" in notes
    assert mug.options == {}
    assert mug.attributes["colour"] == "Red"
    assert card.collections == ("other",)
    assert tee.look.item.shape in ("tee", "pocket_tee")
    assert tee.variants[1].picture.endswith("94979b.jpg")


def test_an_awkward_file_builds_a_marked_shop_whose_text_stays_text(tmp_path, cli):
    export_of(tmp_path, AWKWARD)
    (tmp_path / "spec.yaml").write_text(
        json.dumps({"features": {"predictive_search": True}, "catalog": SPEC["catalog"]})
    )
    done = cli("build", "spec.yaml", "--catalog", "in.csv", "-o", "shop", "--json", cwd=tmp_path)
    assert done.json["products"] == 5
    assert done.json["variants"] == 7
    assert done.json["verified"] is True
    assert done.json["redistributable"] is False
    assert (tmp_path / "shop" / "NOT-FOR-REDISTRIBUTION.txt").exists()
    shop = Shop.open(tmp_path / "shop")
    paths = [shop.scheme.path(f"/products/{handle}") for handle in ("tee", "book", "mug")]
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        pages = "".join(httpx.get(server.url + path).text for path in paths)
    assert "{{ 7*7 }} &lt;b&gt;" in pages
    assert "=1+1" in pages
    assert "alert(1)" not in pages
    assert "<i>" not in pages


def test_a_sold_out_file_is_warned_of_and_can_be_restocked(tmp_path):
    export = export_of(tmp_path, "a,Mug,,,,Title,Default Title,,8,shopify,0,\n")
    assert "--restock" in " ".join(export.warnings)
    _, [as_imported], _ = import_content(export, restock=False)
    assert not as_imported.in_stock
    _, [restocked], _ = import_content(export, restock=True)
    assert restocked.in_stock


UNSELLABLE = """\
Type,SKU,Name,Published,In stock?,Regular price,Parent,Grouped products,Images,Attribute 1 name,Attribute 1 value(s)
simple,D,Draft,-1,1,5,,,draft.png,,
simple,F,Free,1,1,0,,,,,
simple,U,Unpriced,1,1,,,,,,
simple,T,Trifle,1,1,0.0001,,,,,
variable,C,Cap,1,1,,,,cap.png,Size,"S, M, L"
variation,C-S,Cap - S,0,1,8,C,,,Size,S
variation,C-M,Cap - M,1,1,,C,,,Size,M
variation,C-L,Cap - L,1,0,9,C,,,Size,L
grouped,G,Set with a draft,1,1,,,"D, M",,,
grouped,S,Set,1,1,,,"C, M",,,
simple,M,Mug,1,1,4,,,,,
"""


@pytest.fixture
def unsellable(tmp_path):
    """A WooCommerce export with drafts, unpriced products and unpriced variants."""
    (tmp_path / "in.csv").write_text(UNSELLABLE, encoding="utf-8")
    return read_product_catalog(tmp_path / "in.csv")


def test_drafts_and_unpriced_goods_are_not_in_the_shop_even_when_restocked(tmp_path, unsellable):
    (tmp_path / "photos").mkdir()
    for name, tint in (("draft", "red"), ("cap", "blue")):
        (tmp_path / "photos" / f"{name}.png").write_bytes(png(tint))
    products, notes = build(tmp_path / "shop", export=unsellable, restock=True, pictures=tmp_path / "photos")
    skus_and_prices = [(variant.sku, variant.price) for variant in variants_of(products)]
    assert skus_and_prices == [("C-L", 900), ("S", 1300), ("M", 400)]
    assert main_channel(tmp_path / "shop", products[0].pictures[0]) == "b"
    assert "Left out 1 product (row 2): a draft, archived or unpublished." in notes
    assert "Left out 4 products (row 3, row 4, row 5, …): without a price above zero." in notes
    assert "Left out 1 variant (row 6): a draft" in notes


def test_the_first_products_are_counted_among_those_for_sale(unsellable):
    kept = keep_sellable_products(unsellable, "USD", 2)
    assert [entry.title for entry in kept.products] == ["Cap", "Set"]
    assert keep_sellable_products(kept, "USD") == kept


def test_a_file_with_nothing_to_sell_is_refused(cli, tmp_path):
    export_of(tmp_path, "a,Mug,,,,Title,Default Title,,0.00,,,\n")
    cli("build", "toys", "--catalog", "in.csv", "-o", "shop", cwd=tmp_path).refused("nothing in the file can be sold")


def test_the_files_currency_becomes_the_shops(tmp_path):
    content, [mug], _ = import_content(export_of(tmp_path, "a,Mug,,,,Title,Default Title,,1800,,,\n", currency="JPY"))
    assert content.spec.market.currency == "JPY"
    assert mug.lead_variant.price == 1800
    assert content.spec.policies.shipping.free_over == 18_000


def test_a_surveys_products_stock_a_shop_whose_branding_is_its_own(tmp_path):
    store = make_survey({"Socks": ["Wool Sock", "Hiking Sock"], "Tables": ["Oak Table"]})
    (tmp_path / "survey").mkdir()
    write_survey(tmp_path / "survey", store)
    anonymizer = StoreAnonymizer([store])
    products, _ = build(tmp_path / "shop", anonymizer.distil().spec, export=read_product_catalog(tmp_path / "survey"))
    wool_sock, _, table = products
    assert wool_sock.title == "Wool Sock"
    assert wool_sock.collections == ("socks",)
    assert table.title == "Oak Table"
    assert table.collections == ("tables",)
    assert anonymizer.leaks_in(tmp_path / "shop" / "shop.json") == []


def test_many_types_fit_in_a_menu(tmp_path):
    rows = "".join(f"p{n},Thing {n},,,Type {n % 20},Title,Default Title,,8,,,\n" for n in range(45))
    content, products, _ = import_content(export_of(tmp_path, rows))
    assert len([each for each in content.collections if each.parent is None]) == 8
    assert products[19].collections == ("type-19", "more")


def test_pictures_are_fetched_only_when_asked_and_never_from_loopback_for_an_untrusted_file(tmp_path, picture_server):
    url, requests = picture_server
    rows = f"a,Mug,,,,Title,Default Title,,8,,,{url}/red.png\nb,Jug,,,,Title,Default Title,,8,,,{url}/broken.png\n"
    export = export_of(tmp_path, rows)
    build(tmp_path / "not_fetched", export=export)
    assert requests == []
    (mug, jug), notes = build(tmp_path / "fetched", export=export, fetch_pictures=True)
    assert main_channel(tmp_path / "fetched", mug.pictures[0]) == "r"
    assert jug.pictures[0].startswith("products/")
    assert "broken.png is not a picture" in notes

    requests.clear()
    # An address that no request can be made to, which makes the file more than a local store's.
    mixed = export_of(tmp_path, rows + "c,Cup,,,,Title,Default Title,,8,,,http://[x/a.png\n")
    _, notes = build(tmp_path / "mixed", export=mixed, fetch_pictures=True)
    assert "3 pictures could not be fetched" in notes
    assert requests == []


def test_a_picture_that_cannot_be_opened_is_named(tmp_path):
    [product] = invent(spec_of("mug", products=1), 0).products
    picture = tmp_path / f"{product.handle}.png"
    picture.write_bytes(png("red"))
    matcher = LocalPhotoMatcher(tmp_path, ProductPhotoStorage(tmp_path / "media", 1))
    picture.unlink()
    with pytest.raises(InputError, match=f"cannot read .*{product.handle}"):
        matcher([product])


def test_a_folder_gives_pictures_by_name_and_never_in_another_colour(tmp_path):
    spec = spec_of("t-shirt", products=6, options={"colour": 1})
    drawn, _ = build(tmp_path / "drawn", spec)
    colour = drawn[1].options["colour"][0]
    (tmp_path / "photos").mkdir()
    for name, tint in ((drawn[0].title.upper(), "red"), (f"T-Shirts_{colour}-2", "lime"), ("zebra", "blue")):
        (tmp_path / "photos" / f"{name}.png").write_bytes(png(tint))
    products, notes = build(tmp_path / "shop", spec, pictures=tmp_path / "photos")
    assert [main_channel(tmp_path / "shop", path) for path in products[0].pictures] == ["r"]
    with_photos = [variant for variant in variants_of(products[1:]) if variant.picture.startswith("photos")]
    assert {variant.options["colour"] for variant in with_photos} == {colour}
    assert "zebra.png" in notes
    assert Shop.open(tmp_path / "shop").fingerprint == Shop.open(tmp_path / "drawn").fingerprint

    (tmp_path / "photos" / f"{drawn[2].handle}.jpg").write_text("no picture")
    with pytest.raises(InputError, match=r"\.jpg is not a picture"):
        build(tmp_path / "broken", spec, pictures=tmp_path / "photos")


def test_an_image_model_generates_within_its_budget_and_is_cached(tmp_path, picture_server, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    url, requests = picture_server
    spec = spec_of("t-shirt", products=4)
    products, notes = build(tmp_path / "a", spec, image_model="m", image_url=url, image_budget=3)
    assert [product.pictures[0].split("/")[0] for product in products] == ["photos"] * 3 + ["products"]
    assert products[0].attributes["colour"] in requests[0]
    assert "3 of 4" in notes
    _, notes = build(tmp_path / "b", spec, image_model="m", image_url=url)
    assert "4 of 4 products in 1 calls" in notes
    with pytest.raises(InputError, match="HTTP 404"):
        build(tmp_path / "c", spec, image_model="m", image_url=f"{url}/nowhere")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--restock"], "go with --catalog"), (["--catalog", "none.csv"], "none.csv"), (["--pictures", "x"], "folder")],
)
def test_flags_that_cannot_work_are_refused(cli, tmp_path, flags, cause):
    cli("build", "toys", "-o", tmp_path / "shop", *flags).refused(cause)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not SHARED.exists(), reason="the merchants' files are not here")
def test_real_files_keep_their_published_and_priced_variants():
    for name in json.loads((SHARED / "truth.json").read_text()):
        export = read_product_catalog(SHARED / name)
        _, products, _ = import_content(export)
        skus = [variant.sku for variant in variants_of(products)]
        counts = []
        for entry in export.products:
            priced_count = sum(bool(offer.price) for offer in entry.offers) if entry.offers else 1
            if entry.published and priced_count:
                counts.append(priced_count)
        assert len(products) == len(counts), name
        assert len(skus) == sum(counts), name
        assert len(set(skus)) == sum(counts), name


@pytest.mark.parametrize(
    ("others", "noun"),
    [
        ([], "sneaker"),
        (["Red Beanie", "Blue Beanie"], "beanie"),
        (["Red Beanie", "Blue Jeans"], "garment"),
        (["Red Beanie", "Acoustic Guitar"], "item"),
    ],
)
def test_goods_that_name_no_type_take_the_files_or_the_specs_commonest(tmp_path, others, noun):
    titles = ['Zoom 4 OG Earth "Teddy Bear"', *others]
    rows = "".join(f"p{n},{title},,,,Title,Default Title,,8,,,\n" for n, title in enumerate(titles))
    content = shop_content_from_import(
        export_of(tmp_path, rows), preset_spec("footwear"), 0, never_leaks, (), [].append
    )
    product = products_of(content)[0]
    assert product.look.item.shape in product_type_named(noun).shapes
    assert product.type == ""
    assert content.unrecognised == 1


def test_imported_goods_are_drawn_as_their_declared_type(tmp_path):
    goods = {"Mint": "Snowboard Boots", "Hammer": "Snowboards", "Wren": "Goggles"}
    rows = "".join(f"{title},{title},,,{kind},Title,Default Title,,200,,,\n" for title, kind in goods.items())
    content, products, _ = import_content(export_of(tmp_path, rows))
    for product, noun in zip(products, ("snowboard boots", "snowboard", "snow goggles"), strict=True):
        assert product.look.item.shape in product_type_named(noun).shapes
    assert content.unrecognised == 0


def test_catalog_and_a_built_shop_say_how_many_goods_were_not_recognised(cli, tmp_path):
    export = export_of(tmp_path, "a,Mug,,,,Title,Default Title,,8,,,\nb,Quarnel,,,,Title,Default Title,,8,,,\n")
    assert "1 of the 2 products was not recognised" in cli("catalog", tmp_path / "in.csv").out
    assert json.loads(cli("catalog", tmp_path / "in.csv", "--json").out)["unrecognised"] == 1
    build(tmp_path / "shop", export=export)
    assert Shop.open(tmp_path / "shop").identity.unrecognised == 1


@pytest.mark.parametrize("promotion", [("Más vendidos",), ("Sale", "Summer"), ("New In",)])
def test_a_promotion_is_a_products_own_collection_only_for_want_of_another(promotion):
    tree = build_collection_tree(
        [ImportedProduct("Cup", categories=(promotion, ("Cups",))), ImportedProduct("Odd", categories=(promotion,))]
    )
    titles = {each.handle: each.title for each in tree.collections}
    assert [titles[listed[0]] for listed in tree.listings] == ["Cups", promotion[-1]]
