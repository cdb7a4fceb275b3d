"""Tests what `shoptwin catalog` prints and writes for a product file."""

import pytest
import typer

from shoptwin.cli.shop_commands import catalog
from shoptwin.sitegen.imports import read_product_catalog
from tests.sitegen.imports import samples


def test_catalog_says_what_is_in_a_file(cli, tmp_path):
    (tmp_path / "a.csv").write_text(samples.PLAIN, encoding="utf-8")
    arguments = ("catalog", "a.csv", "--currency", "eur", "--products-out", "a.jsonl", "--json")
    result = cli(*arguments, cwd=tmp_path)
    assert result.json == {
        "format": "plain",
        "products": 2,
        "variants": 3,
        "price_min": "12.50",
        "price_max": "1249.99",
        "currency": "EUR",
        "on_sale": 0,
        "sold_out": 1,
        "unpublished": 0,
        "options": ["Colour"],
        "categories": ["Furniture", "Kitchen > Cups"],
        "warnings": [],
        "unrecognised": 0,
    }
    assert "shoptwin build PRESET --catalog a.csv --currency eur -o shop" in result.err
    assert read_product_catalog(tmp_path / "a.jsonl").products == read_product_catalog(tmp_path / "a.csv").products
    cli(*arguments, cwd=tmp_path).refused("--force")


def test_bad_input_gets_one_message(cli, tmp_path):
    (tmp_path / "a.csv").write_text("title;price\nA;1.234\n", encoding="utf-8")
    cli("catalog", tmp_path / "a.csv").refused("row 2: the price '1.234'")
    cli("catalog", tmp_path / "none.csv").refused("No such file")


def test_the_next_step_names_what_the_file_leaves_open_and_words_stay_whole(tmp_path, capsys):
    path = "Sporting Goods > Outdoor Recreation > Cycling > Bicycle Parts > Bicycle Handlebars"
    (tmp_path / "a.csv").write_text(f"title,price,category,image\nBar,9,{path},https://shop.test/a.jpg\n")
    with pytest.raises(typer.Exit):
        catalog(tmp_path / "a.csv")
    output = "".join(capsys.readouterr())
    assert "--currency CODE --fetch-pictures -o shop" in output
    assert "> Bicycle Handlebars." in output
