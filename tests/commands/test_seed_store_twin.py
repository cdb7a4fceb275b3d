"""Twins the django-oscar seed store, a storefront that others wrote."""

import json

import pytest

from benchmarks.seed_stores import seed_store, truth
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.specgen.shop_spec_file import read_spec

pytestmark = pytest.mark.slow


TRUTH = truth("oscar")


@pytest.fixture(scope="module")
def twin(cli, tmp_path_factory):
    """The twin's folder. It is not fitted or verified, which takes minutes and is left to the demo's test."""
    folder = tmp_path_factory.mktemp("twin")
    survey = folder / "survey"
    spec = folder / "spec.yaml"
    shop = folder / "shop"
    with seed_store("oscar") as url:
        assert cli("explore", url, "-o", survey).status == 0
    assert cli("spec", survey, "-o", spec).status == 0
    shop.mkdir()
    anonymizer = StoreAnonymizer([read_survey(survey)])
    write_shop(read_spec(spec), shop, 0, is_leak=anonymizer.identifies)
    assert cli("tasks", shop, "-o", folder / "tasks.jsonl", "--browserless", "--workers", 1).status == 0
    cli("twin", url, "-o", folder).refused("--force")
    return folder


def test_the_survey_has_the_truth(twin):
    survey = json.loads((twin / "survey/survey.json").read_text(encoding="utf-8"))
    assert {name: survey["features"][name]["value"] for name in TRUTH["features"]} == TRUTH["features"]
    found = survey["catalog"] | {"collections": len(survey["collections"]), "currency": survey["currency"]}
    for name in ("products", "collections", "currency", "price_min", "price_max"):
        assert found[name] == TRUTH[name]


def test_nothing_but_the_survey_names_the_store(cli, twin):
    content = b""
    for path in twin.rglob("*"):
        if path.is_file() and "survey" not in path.parts:
            content += (path.name.encode() + path.read_bytes() + b"\n").lower()
    assert [text for text in TRUTH["identifying_strings"] if text.lower().encode() in content] == []
    done = cli("leaks", twin / "survey", twin / "spec.yaml", twin / "shop", twin / "tasks.jsonl", "--json")
    assert done.json["leaks"] == []


def test_the_scan_would_have_found_the_stores_names(cli, twin, tmp_path):
    (tmp_path / "planted.txt").write_text("\n".join(TRUTH["identifying_strings"]))
    done = cli("leaks", twin / "survey", tmp_path / "planted.txt", "--json")
    assert done.status == 1
    lines_with_leaks = {int(leak["place"].rpartition(" ")[2]) for leak in done.json["leaks"]}
    missed = [text for line, text in enumerate(TRUTH["identifying_strings"], 1) if line not in lines_with_leaks]
    assert missed == []


def test_the_oracle_solves_the_families_that_the_demo_lacks(cli, twin, tmp_path):
    families = "variant cart_edit infeasible conditional best_code deadline order_status reorder exchange_item"
    flags = ["--agent", "oracle", "--no-screenshots", "--workers", 1, "--json"]
    for family in families.split():
        flags += ["--family", family]
    done = cli("run", twin / "tasks.jsonl", *flags, "-o", tmp_path / "run")
    assert done.json["episodes"] == 9, done.out
    assert done.json["success_rate"] == 1, done.out
    assert done.json["errors"] == 0, done.out


def test_doing_nothing_does_not_pass_for_declining(cli, twin, tmp_path):
    flags = ["--agent", "noop", "--env", "text", "--family", "infeasible", "--json"]
    done = cli("run", twin / "tasks.jsonl", *flags, "-o", tmp_path / "run")
    assert done.json["episodes"] == 1
    assert done.json["success_rate"] == 0
    assert done.json["errors"] == 0
