"""The verifier passes a sound shop and names planted defects, and `build` records what it did."""

import json
from dataclasses import replace
from importlib.metadata import version

import httpx
import pytest

from benchmarks.defects import DEFECTS, full_shop, planted
from shoptwin.core.errors import CheckFailedError
from shoptwin.core.output_folders import files_in
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.presets import preset_spec
from shoptwin.sitegen.shop_build_settings import CatalogImportSettings, ShopBuildRecord, read_build_record
from shoptwin.sitegen.shop_builder import build_shop_folder, write_shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from shoptwin.sitegen.verification.shop_verifier import OptionalShopVerifierTools, open_verifier
from shoptwin.specgen.shop_spec_model import Spec
from tests.small_shop import FEW_FEATURES, SPEC, write_small_shop
from tests.user_files import lost, plant

pytestmark = pytest.mark.slow


# Those of one set do not hide each other. `python -m benchmarks.defects` plants every defect by itself.
TOGETHER = {
    "shell": ["pale text", "a menu too long for its row", "a stretched picture", "a broken picture", "a test id",
              "no age gate", "prices that ignore the currency"],
    "collection": ["a dead filter", "a wrong sort", "text over text", "wrong breadcrumbs", "a script that throws"],
    "product": ["hidden text", "a blank region", "a picture without alt text", "dead thumbnails"],
    "cart": ["a button that adds the wrong variant", "clipped text", "a field without a label",
             "a wrong shipping estimate"],
    "information": ["a page wider than a phone", "a template error", "a wrong returns policy"],
    "whole": ["a chat that does not answer"],
}  # fmt: skip


@pytest.fixture(scope="module")
def verifier(tmp_path_factory):
    with open_verifier(
        full_shop(tmp_path_factory.mktemp("defects") / "shop", 24), OptionalShopVerifierTools()
    ) as running:
        yield running


def test_a_sound_shop_with_every_feature_passes_every_check(verifier):
    verdict = verifier.run(verifier.checks)
    assert verdict.findings == []
    assert {"purchase", "without_scripts", "first_visit", "suggestions", "links"} <= verdict.results.keys()


@pytest.mark.parametrize("stage", TOGETHER)
def test_planted_defects_are_named_and_photographed(verifier, stage):
    defects = [defect for defect in DEFECTS if defect.description in TOGETHER[stage]]
    wanted = {defect.finding for defect in defects}
    wanted_checks = {finding.partition("/")[0] for finding in wanted}
    in_stage = [check for check in verifier.checks if check.stage == stage]
    checks = [check for check in in_stage if check.checks_appearance or check.name in wanted_checks]
    with planted(verifier.shop, *defects):
        verdict = verifier.run(checks)
    assert len(defects) == len(TOGETHER[stage])
    assert wanted <= {f"{finding.check}/{finding.name}" for finding in verdict.errors}
    assert any(finding.screenshot in verdict.screenshots for finding in verdict.errors)


def test_a_link_that_gives_no_answer_is_a_finding(verifier, monkeypatch):
    def unanswered(transport, request):
        raise httpx.ReadTimeout("timed out")

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", unanswered)
    uncached = replace(verifier, _cached_results={})
    (finding,) = uncached.run([check for check in verifier.checks if check.name == "links"]).errors
    assert finding.name == "broken_page"
    assert "gives no answer" in finding.message


def test_every_defect_of_the_benchmark_still_finds_its_place(verifier):
    before = verifier.report(verifier.run([])).look
    for defect in DEFECTS:
        with planted(verifier.shop, defect):
            assert verifier.report(verifier.run([])).look != before, defect.description
    assert len(DEFECTS) >= 25
    assert verifier.report(verifier.run([])).look == before


def test_the_round_trip_fails_a_promise_that_is_not_kept_and_remarks_on_the_rest(tmp_path):
    seen = {"reviews": (False, "none"), "login": (True, "a link"), "search": (True, "a box"), "columns": (3, "a row")}
    with open_verifier(write_small_shop(tmp_path / "shop"), OptionalShopVerifierTools(lambda url: seen)) as verifier:
        report = verifier.report(verifier.run(verifier.checks[:1]))
    reported = [(finding.name, finding.evidence["setting"]) for finding in report.findings + report.remarks]
    assert reported == [("feature_missing", "reviews"), ("feature_differs", "login"), ("layout_differs", "columns")]
    assert report.passed is False
    assert list(dict(report.round_trip).values()) == [3, 1, 1, 0]


def test_build_repairs_as_it_goes_and_records_each_round(cli, tmp_path):
    spec = tmp_path / "spec.yaml"
    collections = ", ".join(
        f"{{title: {kind} violins, products: 2}}"
        for kind in ["Old", "New", "Small", "Large", "Dark", "Pale", "Loud", "Soft", "Fine", "Rare"]
    )
    spec.write_text(
        "market: {currency: JPY, locale: ja_JP}\ndesign: {accent: '#f2a900', text: '#999999'}\n"
        "features: {filters: false, sort: false, search: false}\nstructure: {home: {clickable: 45, nodes: 200}}\n"
        f"wishes: [Make it calm]\ncatalog: {{products: 90, collections: [{collections}]}}\n"
    )
    done = cli("build", spec, "-o", tmp_path / "shop", "--products", 20, "--json")
    assert done.status == 0, done.out
    assert done.json["verified"] is True, done.out
    assert done.json["products"] == 20, done.out
    assert done.json["round_trip"]["features_recovered"] == done.json["round_trip"]["features"] > 25
    assert "only --model" in done.json["warnings"][-1]
    record = json.loads((tmp_path / "shop/verification.json").read_text())
    history = record["history"]
    stages = ["shell", "collection", "product", "cart", "search", "information", "whole"]
    assert list(dict.fromkeys(each["stage"] for each in history)) == stages
    assert {finding["name"] for finding in history[0]["findings"]} == {"contrast"}
    changes = " ".join(history[1]["changes"])
    assert "changed --text" in changes
    assert "changed --link" in changes
    assert record["rounds"] == 1 + sum(each["executor"] == "rules" for each in history) > 1
    evidence = [finding["screenshot"] for finding in history[0]["findings"] if finding["screenshot"]]
    for path in (record["screenshots"][0], evidence[0]):
        assert (tmp_path / "shop" / path).stat().st_size > 5000
    cli("build", spec, "-o", tmp_path / "shop").refused("--force")
    assert SHOP_FOLDER_KIND.files(tmp_path / "shop") == files_in(tmp_path / "shop")


def test_a_shop_is_built_again_from_its_own_record_among_the_users_own_files(cli, tmp_path):
    shop = tmp_path / "shop"
    goods = tmp_path / "goods.csv"
    goods.write_text("Title;Price\nOak Stool;1.250\nAsh Bench;2.400\n")
    spec = Spec.model_validate(SPEC | {"features": FEW_FEATURES})
    shop.mkdir()
    write_shop(spec, shop, 41, ShopContentSources(read_product_catalog(goods, currency="EUR", decimal=",")), restyle=2)
    first = Shop.open(shop)
    settings = {"shoptwin": "0.2.0", "seed": 41, "restyle": 2, "rounds": 0, "spec": spec}
    file = CatalogImportSettings(name="goods.csv", currency="EUR", decimal=",")
    record = ShopBuildRecord(**settings, catalog=file, fingerprint=first.fingerprint, look=first.look)
    (shop / "build.json").write_text(record.model_dump_json())
    cli("build", shop, "-o", tmp_path / "again").refused("goods.csv")
    cli("build", shop, "--seed", 0, "-o", tmp_path / "again").refused("its own settings")
    planted = plant(shop, [".env", "notes.txt", "mine.json"])
    assert cli("build", shop, "--catalog", goods, "-o", shop, "--force", "--json").json["same"]
    assert read_build_record(shop) == record.model_copy(update={"shoptwin": version("shoptwin")})
    assert lost(planted) == []


def test_a_shop_that_leaks_is_not_written(tmp_path):
    class Suspicious:
        def identifies(self, text):
            return False

        def leaks_in(self, folder):
            return [f"{folder}/shop.json: name 'X'"]

    spec = preset_spec("books")
    spec = spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": 2})})
    with pytest.raises(CheckFailedError, match=f"{tmp_path}/shop/shop.json"):
        build_shop_folder(spec, tmp_path / "shop", leak_check=Suspicious())
    assert list(tmp_path.iterdir()) == []
