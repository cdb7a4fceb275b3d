"""The benchmark of product extraction, and the scores on its real pages."""

import gzip
import json
from pathlib import Path

import pytest

from benchmarks.extract import f1, load, main, score
from shoptwin.explorer.product_extraction import extract_declared_product, extract_product

PAGES = Path(__file__).resolve().parents[2].parent / "shared" / "product-pages"


def test_f1_counts_a_wrong_answer_twice_and_a_missing_or_unwanted_one_once():
    # Two hits; "x" is a false positive and a false negative, None a false negative, "y" a false positive.
    assert f1(["a", "b", "x", None, "y", None], [["a"], ["c", "b"], ["d"], ["e"], [], []]) == 4 / 8


def test_the_command_scores_a_folder_beside_the_baselines(tmp_path, capsys):
    html = b'<h1>Mug</h1><p class="price">$5.00</p><p>SKU: M-1</p><button>Add to cart</button>'
    truth = {"url": "https://shop.example/mug", "price": ["5"], "sku": ["M-1"], "availability": ["InStock"]}
    (tmp_path / "html").mkdir()
    (tmp_path / "html" / "mug.html.gz").write_bytes(gzip.compress(html))
    (tmp_path / "ground-truth.json").write_text(json.dumps({"mug": truth}))
    assert main([str(tmp_path), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)["scores"]
    assert {name: (row["price"], row["sku"], row["availability"]) for name, row in scores.items()} == {
        "extract_product": (1, 1, 1),
        "declared_product": (0, 0, 0),
        "extruct": (0, 0, 0),
    }


def test_the_command_names_a_missing_folder(tmp_path, capsys):
    assert main([str(tmp_path / "nowhere")]) == 2
    assert "ground-truth.json" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif(not PAGES.is_dir(), reason="needs Zyte's labelled product pages in ../shared/product-pages")
def test_real_pages_score_no_worse_than_measured():
    pages = load(PAGES)
    full = score(extract_product, pages)
    declared = score(extract_declared_product, pages)
    # Seven of the 65 price labels are not what a shopper pays (a thousands point read as a decimal
    # point, or the price before tax), so reading every page correctly scores 0.892.
    assert full["price"] >= 0.89
    assert full["sku"] >= 0.87
    assert declared["price"] < 0.89
    assert declared["sku"] < 0.87
