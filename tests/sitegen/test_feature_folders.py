"""A storefront feature is one folder: its key in the spec, its markup, styles and script, and its checks."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from shoptwin.core.errors import InputError
from shoptwin.sitegen.theme.theme_feature_slots import FEATURE_SLOTS, slot_files
from shoptwin.specgen.storefront_feature_folders import FEATURES_FOLDER, feature_folders
from tests.manual import ROOT, blocks, page

MANUAL_PAGE = "how-to/add-a-storefront-feature.md"
DESCRIPTION = "title: a ribbon\ndescription: A ribbon in the corner.\n"

# Uses each name that the manual offers to a template.
EVERY_SLOT = {
    "feature.yaml": DESCRIPTION,
    "above_header.html": '<p>Top {{ shop.name }} {{ cart_count }} {{ today }} {{ url("/cart") }}</p>',
    "above_footer.html": '<button class="ribbon-button">Bottom {{ here }} {{ market.currency }}</button>',
    "overlay.html": "%% if features.age_gate\n<p>Never</p>\n%% endif\n<p>Last {{ policies.shipping.fee | amount }}</p>",
    "collection_intro.html": "<p>In {{ collection.title }}</p>",
    "product_summary.html": "<p>Buy {{ variant.sku }} {{ variant.price | price }}</p>",
    "cart_summary.html": "<p>Pay {{ quote.goods | money }}</p>",
    "style.css": ".ribbon-button { width: 321px; }",
    "script.js": """on("click", ".ribbon-button", (button) => (button.textContent = button.offsetWidth + '.wide'));""",
    "checks.py": """
from shoptwin.sitegen.verification.page_load_checks import fill_cart
from shoptwin.sitegen.verification.shop_check_context import require, shows_text

def _expect(view, *texts):
    for text in texts:
        require(shows_text(view.body, text), "missing_feature", text)

def ribbon(context):
    fill_cart(context)
    product = context.sample.products[0]
    _expect(context.open(f"/collections/{context.sample.largest.handle}"), f"In {context.sample.largest.title}")
    _expect(context.open(f"/products/{product.handle}"), f"Buy {product.lead_variant.sku} $")
    view = context.open("/cart")
    _expect(view, "Top Corner Shop 1", "Last $", "Pay $")
    button = next(node for node in view.controls if node.name.startswith("Bottom"))
    _expect(context.click(button, "ribbon"), "321.wide")

def ribbon_that_fails(context):
    _expect(context.open("/"), "Never")
""",
}
VERIFY_NEW_FEATURES = """
import json, sys
from pathlib import Path
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.theme.theme_composer import write_theme
from shoptwin.sitegen.theme.theme_style import ThemeStyle
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from tests.small_shop import write_small_shop

folder = Path(sys.argv[1])
without = write_small_shop(folder / "without")
shop = write_small_shop(folder / "with", features={"returns_note": True, "ribbon": True})
write_theme(shop.folder / "theme", shop.spec, "C", ThemeStyle(dialect=5))
with open_verifier(Shop.open(shop.folder), OptionalShopVerifierTools()) as verifier:
    run = verifier.run([check for check in verifier.checks if check.name.startswith(("returns_note", "ribbon"))])
print(json.dumps({"ran": list(run.results), "errors": list(map(str, run.errors)), "look_without": without.look}))
"""


def write_files(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def checkout_copy(folder):
    """Make `folder/shoptwin` from links to the package, but for a copy of `features/`. Returns that copy."""
    package = FEATURES_FOLDER.parents[1]
    sitegen = folder / "shoptwin/sitegen"
    shutil.copytree(FEATURES_FOLDER, sitegen / "features")
    for original, copy in ((package, sitegen.parent), (package / "sitegen", sitegen)):
        for path in original.iterdir():
            if not (copy / path.name).exists():
                (copy / path.name).symlink_to(path)
    return sitegen / "features"


@pytest.mark.slow
def test_the_manuals_example_and_a_feature_in_every_slot_work_with_no_other_edit(tmp_path, shop):
    features = checkout_copy(tmp_path)
    example = {
        "feature.yaml": blocks(MANUAL_PAGE, "yaml")[0],
        "product_summary.html": blocks(MANUAL_PAGE, "html")[0],
        "style.css": blocks(MANUAL_PAGE, "css")[0],
        "script.js": blocks(MANUAL_PAGE, "js")[0],
        "checks.py": blocks(MANUAL_PAGE, "python")[0],
    }
    write_files(features / "returns_note", example)
    write_files(features / "ribbon", EVERY_SLOT)
    command = [sys.executable, "-c", VERIFY_NEW_FEATURES, tmp_path]
    output = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    result = json.loads(output)
    assert result["ran"] == ["returns_note", "ribbon", "ribbon_that_fails"]
    assert result["errors"] == ["ribbon_that_fails/missing_feature: Never (on /)"]
    assert result["look_without"] == shop.look


@pytest.mark.parametrize("slot", FEATURE_SLOTS)
def test_each_slot_is_in_the_manual_and_in_the_test(slot):
    assert f"`{slot}`" in page(MANUAL_PAGE)
    assert slot in EVERY_SLOT


def test_a_file_that_no_page_would_show_is_refused(tmp_path):
    write_files(tmp_path / "ribbon", {"feature.yaml": DESCRIPTION, "product.html": "<p>Hello</p>"})
    (feature,) = feature_folders(tmp_path)
    with pytest.raises(InputError, match=r"product\.html: no page has a slot .* product_summary\.html"):
        slot_files(feature)


@pytest.mark.parametrize(
    ("name", "files", "message"),
    [
        ("Gift-Wrap", {"feature.yaml": DESCRIPTION}, "lower case with underscores"),
        ("ribbon", {"overlay.html": "<p>Hello</p>"}, r"cannot read .*feature\.yaml"),
        ("ribbon", {"feature.yaml": "title: a ribbon"}, "description"),
    ],
)
def test_a_folder_that_is_no_feature_is_refused_by_name(tmp_path, name, files, message):
    write_files(tmp_path / name, files)
    with pytest.raises(InputError, match=message):
        feature_folders(tmp_path)


def test_what_python_leaves_behind_of_a_removed_feature_is_no_feature(tmp_path):
    (tmp_path / "ribbon/__pycache__").mkdir(parents=True)
    assert feature_folders(tmp_path) == ()
