"""The main job, on a storefront that others wrote."""

import json

import pytest

from benchmarks.seed_stores import seed_store, truth
from shoptwin.explorer.survey.survey_folder import read_survey
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.specgen.spec_file import read_spec

pytestmark = pytest.mark.slow


TRUTH = truth("oscar")


@pytest.fixture(scope="module")
def out(cli, tmp_path_factory):
    """The demo's test has the fitting and the verification, which take minutes."""
    folder = tmp_path_factory.mktemp("twin") / "out"
    survey, spec, shop = folder / "survey", folder / "spec.yaml", folder / "shop"
    with seed_store("oscar") as url:
        assert cli("explore", url, "-o", survey).status == cli("spec", survey, "-o", spec).status == 0
        shop.mkdir()
        write_shop(read_spec(spec), shop, 0, avoid=StoreAnonymizer([read_survey(survey)]).identifies)
        assert cli("tasks", shop, "-o", folder / "tasks.jsonl", "--browserless").status == 0
        cli("twin", url, "-o", folder).refused("--force")
    return folder


def test_the_survey_has_the_truth(out):
    survey = json.loads((out / "survey/survey.json").read_text(encoding="utf-8"))
    assert {name: survey["features"][name]["value"] for name in TRUTH["features"]} == TRUTH["features"]
    found = survey["catalog"] | {"collections": len(survey["collections"]), "currency": survey["currency"]}
    for name in ("products", "collections", "currency", "price_min", "price_max"):
        assert found[name] == TRUTH[name]


def test_nothing_but_the_survey_names_the_store(cli, out):
    shared = [
        path for path in out.rglob("*") if path.is_file() and "survey" not in path.parts and "run" not in path.parts
    ]
    content = b"\n".join(path.name.encode() + path.read_bytes() for path in shared).lower()
    assert [text for text in TRUTH["identifying_strings"] if text.lower().encode() in content] == []
    assert (
        cli("leaks", out / "survey", out / "spec.yaml", out / "shop", out / "tasks.jsonl", "--json").json["leaks"] == []
    )


def test_the_scan_would_have_found_the_stores_names(cli, out, tmp_path):
    (tmp_path / "planted.txt").write_text("\n".join(TRUTH["identifying_strings"]))
    done = cli("leaks", out / "survey", tmp_path / "planted.txt", "--json")
    lines = {int(leak["place"].rpartition(" ")[2]) for leak in done.json["leaks"]}
    assert done.status == 1
    assert [text for n, text in enumerate(TRUTH["identifying_strings"], 1) if n not in lines] == []


def test_the_oracle_solves_the_families_that_the_demo_lacks(cli, out):
    families = "variant cart_edit infeasible conditional best_code deadline order_status reorder exchange_item"
    words = [word for name in families.split() for word in ("--family", name)]
    done = cli("run", out / "tasks.jsonl", "--agent", "oracle", "-o", out / "run", "--no-screenshots", "--json", *words)
    assert done.json["episodes"] == 9, done.out
    assert done.json["success_rate"] == 1, done.out
    assert done.json["errors"] == 0, done.out


def test_doing_nothing_does_not_pass_for_declining(cli, out, tmp_path):
    done = cli(
        "run", out / "tasks.jsonl", "--agent", "noop", "-o", tmp_path / "run", "--family", "infeasible", "--json"
    )
    assert done.json["episodes"] == 1
    assert done.json["success_rate"] == 0
    assert done.json["errors"] == 0
