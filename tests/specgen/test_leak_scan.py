"""The leak scan finds a store's identity in any form and any file, and excuses Shoptwin's own wording."""

import gzip
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.generated_picture_marker import SYNTHETIC_PICTURE_MARK
from shoptwin.explorer.survey.store_survey_folder import write_survey
from shoptwin.explorer.survey.store_survey_records import SURVEYED_FEATURES
from shoptwin.pipeline.leak_scan_builtin_words import collect_own_wording
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.specgen.leak_detection.leak_scan_content_extraction import (
    ScannableText,
    read_scannable_content,
    split_scannable_text,
)
from shoptwin.specgen.leak_detection.store_name_leak_matching import name_tokens
from shoptwin.specgen.shop_spec_file import read_spec
from tests.sitegen.invented import invent
from tests.specgen.surveys import OUTFITTER, make_survey, photo

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def anonymizer():
    """The anonymizer of `OUTFITTER`."""
    return StoreAnonymizer([OUTFITTER])


def leak_kinds(anonymizer, text):
    """The kinds of leak that a scan finds in a text that Shoptwin did not generate."""
    return {leak.kind for leak in anonymizer.scan([ScannableText("here", text)]).leaks}


@pytest.mark.parametrize(
    ("planted", "kind"),
    [
        ("Welcome to ZORVALO", "name"),
        ("see /collections/north-pine", "name"),
        ("NorthPine", "name"),
        ("north_pine.jpg", "name"),
        ("North%20Pine", "name"),
        ("North&nbsp;Pine", "name"),
        ("Z\\u006frvalo", "name"),
        ("Ｚｏｒｖａｌｏ", "name"),
        ("an apple a day", "name"),
        ("myzorvaloshop", "name"),
        ("the Kelvarn range", "name"),
        ("made in Quenthorpe", "name"),
        ("Brightwater Trading", "name"),
        ("@zorvgram", "name"),
        ("summit-ridge-tent-2p", "product title"),
        ("Summit Wool Sock", "product title"),
        ("https://zorvalo.example/", "domain"),
        ("zorvalo-gear.example", "domain"),
        ("post@zorvalo-gear.example", "contact"),
        ("+44 (0)1632 960-777", "contact"),
        ("01632960777", "contact"),
        ("88 Heron Wharf", "address"),
        ("on heron wharf", "address"),
        ("ex997zz", "address"),
        ("zrv7701", "code"),
        ("55120934", "code"),
        ("hello2030", "code"),
        ("gtag('config', 'G-7H2K9QXW41')", "tracking id"),
        ("Good socks make long days short!", "phrase"),
        ("our dry night pledge", "phrase"),
        ("Yes, sewn twice in our <b>own</b> loft, by people.", "copied words"),
    ],
)
def test_each_kind_of_planted_leak_is_caught(anonymizer, planted, kind):
    assert kind in leak_kinds(anonymizer, planted)


@pytest.mark.parametrize(
    "text",
    ["A pineapple from the north", "Ridge tents and wool socks", "sewn twice by people", "01632 960778", "ZR-77"],
)
def test_what_only_resembles_the_store_is_no_leak(anonymizer, text):
    assert leak_kinds(anonymizer, text) == set()


@given(st.lists(st.booleans(), min_size=9, max_size=9), st.sampled_from(["", " ", "-", "_", ".", "  ", "\xa0", "+"]))
def test_a_name_is_caught_in_any_case_and_spacing(anonymizer, upper, gap):
    name = ""
    for letter, is_upper in zip("northpine", upper, strict=True):
        name += letter.upper() if is_upper else letter
    assert leak_kinds(anonymizer, f"by {name[:5]}{gap}{name[5:]}, today") == {"name"}


def test_leaks_are_found_in_any_kind_of_file_and_their_place_is_named(anonymizer, tmp_path):
    (tmp_path / "notes.txt").write_text("fine\r\nZorvalo", encoding="utf-16")
    (tmp_path / "kelvarn.txt").write_text("fine")
    (tmp_path / "tasks.jsonl").write_text('{"goal": "fine"}\n' + json.dumps({"goal": "Find\nNorth Pine"}))
    (tmp_path / "page.html.gz").write_bytes(gzip.compress(b"<p>Quenthorpe"))
    (tmp_path / "blob.bin").write_bytes(b"\0\1\2 zorvalo outfitters\0")
    (tmp_path / "small.jpg").write_bytes(photo(size=150, format="JPEG", quality=40))
    (tmp_path / "tagged.jpg").write_bytes(photo(1, format="JPEG", comment="(c) Zorvalo"))
    (tmp_path / "unrelated.png").write_bytes(photo(2))
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("inner.csv", "a,ZRV-7700")
    with closing(sqlite3.connect(tmp_path / "data.db")) as database:
        database.executescript("CREATE TABLE t (brand); INSERT INTO t VALUES ('Fine'), ('Apple');")
    assert {leak.place.removeprefix(f"{tmp_path}/") for leak in anonymizer.scan_paths([tmp_path]).leaks} == {
        "notes.txt, line 2",
        "kelvarn.txt (its name)",
        "tasks.jsonl, line 2, goal",
        "page.html, line 1",
        "blob.bin",
        "small.jpg",
        "tagged.jpg (its metadata)",
        "all.zip/inner.csv, line 1",
        "data.db, table t, row 2, brand",
    }


def test_a_drawing_of_ours_that_the_store_also_shows_is_a_warning(anonymizer, tmp_path):
    (tmp_path / "drawn.jpg").write_bytes(photo(format="JPEG", comment=SYNTHETIC_PICTURE_MARK))
    report = anonymizer.scan_paths([tmp_path])
    assert report.leaks == []
    assert [leak.kind for leak in report.warnings] == ["picture"]


def store_named(name, **more):
    """The survey of a small store that calls itself `name`."""
    store = make_survey({"Socks": ["Wool Sock", "Hiking Sock"], "Tables": ["Oak Table", "Side Table"]}, **more)
    marks = store.survey.marks.model_copy(update={"names": (name,)})
    return replace(store, survey=store.survey.model_copy(update={"marks": marks}))


def store_with_skus(*skus):
    """The survey of a store that has one product for each SKU."""
    store = make_survey({"Posters": [f"Print {number}" for number in range(len(skus))]})
    products = [product.model_copy(update={"sku": sku}) for product, sku in zip(store.products, skus, strict=True)]
    return replace(store, products=products)


def write_twin(store, folder, cli):
    """Make a spec, its manual, a shop and tasks from a survey, with no browser. Returns their folder."""
    (folder / "survey").mkdir()
    write_survey(folder / "survey", store)
    shared = folder / "shared"
    shared.mkdir()
    done = cli("spec", folder / "survey", "-o", shared / "spec.yaml", "--json")
    assert done.status == 0
    assert done.json["leaks"] == []
    spec = read_spec(shared / "spec.yaml")
    spec = spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": 12})})
    (shared / "shop").mkdir()
    write_shop(spec, shared / "shop", 0, is_leak=StoreAnonymizer([store]).identifies)
    assert cli("tasks", shared / "shop", "-o", shared / "tasks.jsonl", "--browserless", "--count", "12").status == 0
    return shared


ORDINARY_NAMES = (
    *("Black", "Apple", "Next", "Fox", "Gap", "Home", "Store", "Test", "Default", "Example", "Sample", "Sale", "Oak"),
    *("True", "Shop", "On", "The", "Sock", "Price", "Face", "Main Menu", "My Store", "Design Manual"),
)


@pytest.fixture(scope="module")
def ordinary_twin(tmp_path_factory, cli):
    """A store with ordinary names and plain codes, and the folder of its twin."""
    store = store_named("Demo Store", brands=ORDINARY_NAMES, features=SURVEYED_FEATURES)
    skus = ("1", "100", "A1", "TEST", "12345", "SOCKS2", "socks-2", "1000000", "100-200", "FFFFFF")
    store = replace(store, products=[*store.products, *store_with_skus(*skus).products])
    return store, write_twin(store, tmp_path_factory.mktemp("twin"), cli)


def test_ordinary_names_and_plain_codes_do_not_stop_a_twin(ordinary_twin):
    store, shared = ordinary_twin
    assert StoreAnonymizer([store]).leaks_in(shared) == []


def test_every_word_that_a_twin_has_whatever_the_store_is_known_as_ours(ordinary_twin):
    """If this fails after a change of wording in the code, add the new words to `src/shoptwin/pipeline/wording.txt`."""
    _, shared = ordinary_twin
    words = set()
    for content in read_scannable_content(shared):
        if isinstance(content, ScannableText) and not content.is_binary:
            # Lower-case words that are no part of a URL, an e-mail address or an identifier.
            words.update(re.findall(r"(?<![\w./@#-])[a-z]{4,}(?![\w@=-])", content.text))
    from_catalog = set()
    for content in read_scannable_content(shared / "shop/catalog.db"):
        from_catalog.update(name_tokens(content.text))
    assert words - from_catalog - collect_own_wording().words == set()


@pytest.mark.parametrize("name", ["Darkroom", "Ghostwriter", "Retoucher"])
@pytest.mark.parametrize("file", ["shop.json", "theme/templates/home.html", "tasks.jsonl", "spec.manual.md"])
def test_a_name_that_only_our_code_has_is_a_leak(name, file):
    contents = split_scannable_text(f"twin/{file}", json.dumps({"goal": f"Welcome to {name}"}))
    assert [leak.found for leak in StoreAnonymizer([store_named(name)]).scan(contents).leaks] == [name]


def test_the_builder_is_told_to_avoid_a_name_that_is_also_our_word():
    assert StoreAnonymizer([store_named("Black")]).identifies("Black")


def test_a_name_of_two_of_our_words_is_a_leak_where_it_is_written_as_a_name():
    anonymizer = StoreAnonymizer([store_named("Friend Week")])
    assert anonymizer.scan([ScannableText("here", "Hello from Friend Week", is_generated=True)]).leaks


@pytest.mark.parametrize(
    ("sku", "text", "found"),
    [
        ("POSTER1", "- **Poster**: 1 products", False),
        ("POSTER1", "Poster 1", False),
        ("POSTER1", "poster-1", False),
        ("POSTER1", "POSTER12", False),
        ("POSTER1", "sku: POSTER1.", True),
        ("POSTER1", "/p/poster1", True),
        ("MUG-12", "/products/heath-mug-12", False),
        ("MUG-12", "Order MUG-12 today", True),
        ("A1B2C", "banners/4cf3a1b2c5ba095d.jpg", False),
        ("QX-4471/B", "qx 4471 b", True),
        ("QX-4471/B", "QX: 4471, b", False),
        ("8841207", "0.8841207", False),
        ("8841207", "no. 8841207", True),
    ],
)
def test_a_code_is_found_whole_and_never_across_punctuation(sku, text, found):
    assert ("code" in leak_kinds(StoreAnonymizer([store_with_skus(sku)]), text)) is found


@given(st.sampled_from([". ", ", ", ": ", "**: ", "</b><b>", '", "', " (", "; "]))
def test_a_name_is_not_found_across_punctuation(anonymizer, gap):
    assert leak_kinds(anonymizer, f"north{gap}pine") == set()


def test_a_name_is_found_with_its_own_punctuation():
    assert leak_kinds(StoreAnonymizer([store_named("Mr. Fig, Hatter")]), "ask Mr. Fig, Hatter") == {"name"}


@pytest.fixture(scope="module")
def computers():
    """The anonymizer of a store whose titles hold brands and product lines."""
    titles = ["Acme Comet Slate 10", "Acme Zed Pro", "Lenovo ThinkPad X1", "Brisk Bread Knife"]
    return StoreAnonymizer([make_survey({"Computers": titles})])


@pytest.mark.parametrize(
    "line", ["types: [comet slate]", "title: Comet Slate", "types: [thinkpad]", "title: Lenovo", "title: Acme"]
)
def test_a_brand_or_product_line_inside_a_title_is_a_leak(computers, line):
    assert computers.scan(split_scannable_text("spec.yaml", line)).leaks


def test_the_builder_is_told_to_avoid_a_product_line_in_any_case(computers):
    assert computers.identifies("a small comet slate")


@pytest.mark.parametrize(
    ("goal", "leaks"),
    [("Add “Heath Linen Shirt” in navy", 0), ("Add a linen shirt in navy", 0), ("Add a Linen Shirt in Navy", 1)],
)
def test_a_task_may_describe_goods_in_the_words_of_a_title(goal, leaks):
    anonymizer = StoreAnonymizer([make_survey({"Tops": ["Linen Shirt in Navy"]}, text="a linen shirt")])
    assert len(anonymizer.scan([ScannableText("here", goal, is_generated=True)]).leaks) == leaks


def test_the_kind_of_goods_inside_a_title_is_no_name(computers):
    assert not computers.identifies("Bread Knife")


def test_the_command_fails_on_a_leak_and_allow_overrides(cli, tmp_path):
    (tmp_path / "survey").mkdir()
    write_survey(tmp_path / "survey", OUTFITTER)
    (tmp_path / "spec.yaml").write_text("catalog:\n  collections:\n    - title: Apple\n")
    command = ("leaks", tmp_path / "survey", tmp_path / "spec.yaml")
    found = cli(*command)
    assert found.status == 1
    assert "spec.yaml, line 3: name 'Apple'" in found.out
    assert cli(*command, "--allow", "APPLE", "--json").json["leaks"] == []


def test_names_in_a_script_without_spaces_are_found_inside_sentences():
    store = replace(OUTFITTER, survey=make_survey({"椅子": ["山彦堂の椅子"]}, language="ja", brands=("山彦堂",)).survey)
    assert leak_kinds(StoreAnonymizer([store]), "これは山彦堂です") == {"name"}


def test_short_sentences_are_a_leak_once_many_come_in_the_same_order():
    theirs = "Bring a flask. Dogs love it. Mud brushes off. Grandad swore by his. Rain beads up nicely."
    anonymizer = StoreAnonymizer([make_survey({"Tops": ["Top"]}, text=theirs)])
    assert anonymizer.identifies(theirs)
    assert not anonymizer.identifies("Bring a flask. Dogs love it. Mud brushes off.")


def test_a_twin_of_one_of_our_own_shops_can_be_built(tmp_path):
    spec = preset_spec("apparel")
    spec = spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": 25})})
    first = invent(spec, 0)
    lines = []
    for product in first.products:
        lines += [product.description, product.variants[0].sku, *map(" ".join, product.attributes.items())]
    for product in first.products:
        lines += [review.body for review in product.reviews]
    titles = [product.title for product in first.products]
    store = make_survey({"Tops": titles}, text=" ".join(lines), brands=(first.identity.name,))
    anonymizer = StoreAnonymizer([store])
    write_shop(spec, tmp_path, 0, is_leak=anonymizer.identifies)
    assert anonymizer.leaks_in(tmp_path) == []


def test_a_word_that_a_card_cut_short_is_no_name():
    store = make_survey({"Hats": ["Felt Hat", "Straw Hat"]}, text="A warm hat with Remova…\nOur Carryo range")
    assert leak_kinds(StoreAnonymizer([store]), "Removable lining for a carryout") == set()


def test_a_title_of_the_spec_never_repeats_a_products_title(tmp_path, cli):
    write_survey(tmp_path, make_survey({"Zorbel": ["Shaving cream", "Shaving cream", "Steel Razor", "Oak Razor"]}))
    assert cli("spec", tmp_path, "-o", tmp_path / "out/spec.yaml", "--json").json["leaks"] == []
