"""What earlier versions stored opens, whole."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from benchmarks.served import served
from shoptwin.core.language_models import ModelReplyLog
from shoptwin.core.versioned_record_io import read_json
from shoptwin.evaluation.judge.judgement_records import RubricJudgement
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.runs.prompt_file import read_prompts
from shoptwin.runs.run_records import StoredRun
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.shop_build_settings import read_build_record
from shoptwin.sitegen.verification.verification_report import ShopVerificationReport
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.talk import Memory
from shoptwin.taskgen.task_suite import TaskSuite, suite_fingerprint

pytestmark = pytest.mark.slow

MISSING = object()


@pytest.fixture(scope="module", params=sorted(Path(__file__).parent.glob("*.zip")), ids=lambda path: path.stem)
def home(request, tmp_path_factory):
    """A folder with all that one earlier version stored."""
    folder = tmp_path_factory.mktemp("samples")
    shutil.unpack_archive(request.param, folder)
    return folder


def stored(path):
    """The file's plain data, read without any of Shoptwin's code."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()]
    if path.suffix == ".yaml":
        return YAML(typ="safe").load(text)
    return json.loads(text)


def lost(original, loaded, place=""):
    """The places of all that is in the original data and not in what was loaded. More may have been added."""
    if hasattr(loaded, "model_dump"):
        loaded = loaded.model_dump(mode="json", by_alias=True)
    places = []
    if isinstance(original, dict) and isinstance(loaded, dict):
        for key, value in original.items():
            if key != "version":
                places += lost(value, loaded.get(key, MISSING), f"{place}.{key}")
    elif isinstance(original, list) and isinstance(loaded, list | tuple) and len(original) == len(loaded):
        for index, value in enumerate(original):
            places += lost(value, loaded[index], f"{place}[{index}]")
    elif not is_same_value(original, loaded):
        places.append(place)
    return places


def is_same_value(original, loaded):
    """A model writes amounts and dates as text, where YAML has numbers and dates."""
    if isinstance(original, int | float) and isinstance(loaded, str):
        return original == float(loaded)
    if isinstance(original, date) and isinstance(loaded, str):
        return original.isoformat() == loaded
    return original == loaded


def test_a_loss_is_noticed():
    original = {"a": [1, {"b": 2, "c": 3}], "d": 4}
    loaded = {"a": [1, {"b": 5}], "d": "4.0", "e": 6}
    assert lost(original, loaded) == [".a[1].b", ".a[1].c"]


def test_the_survey_opens_and_gives_a_spec(cli, home, tmp_path):
    surveyed = read_survey(home / "survey")
    assert lost(stored(home / "survey/survey.json"), surveyed.survey) == []
    assert lost(stored(home / "survey/products.jsonl"), surveyed.products) == []
    assert lost(stored(home / "survey/pages.jsonl"), surveyed.pages) == []
    assert cli("spec", home / "survey", "-o", tmp_path / "spec.yaml", "--json").json["leaks"] == []


@pytest.mark.parametrize("name", ["spec.yaml", "shop/spec.yaml"])
def test_the_spec_opens(home, name):
    assert lost(stored(home / name), read_spec(home / name)) == []


def test_the_shop_opens_with_the_fingerprint_and_look_that_it_had(home):
    shop = Shop.open(home / "shop")
    record = stored(home / "shop/verification.json")
    assert shop.fingerprint == record["fingerprint"]
    assert len(list(shop.catalog.products())) == 30
    assert {shop.fingerprint: shop.look} == stored(home / "run/run.json")["looks"]
    assert lost(stored(home / "shop/shop.json"), shop.identity) == []
    assert lost(record, read_json(home / "shop/verification.json", ShopVerificationReport)) == []
    if (home / "shop/build.json").exists():
        assert lost(stored(home / "shop/build.json"), read_build_record(home / "shop")) == []


@pytest.mark.parametrize("env", ["text", "tools"])
def test_the_tasks_open_and_are_still_solved_on_the_stored_theme(cli, home, tmp_path, env):
    assert lost(stored(home / "tasks.jsonl"), list(TaskSuite.open(home / "tasks.jsonl").select())) == []
    flags = ["--agent", "oracle", "--env", env, "--workers", 1, "--json"]
    done = cli("run", home / "tasks.jsonl", *flags, "-o", tmp_path / "run").json
    assert done["success_rate"] == 1
    assert done["errors"] == 0
    assert done["episodes"] > 20


@pytest.mark.parametrize("name", ["run", "tools", "talks"])
def test_the_run_opens_regrades_the_same_and_is_reported(cli, home, tmp_path, name):
    run = StoredRun.open(home / name)
    files = sorted(home.glob(f"{name}/episodes/*/trace.json"))
    assert files
    traces_in_file_order = sorted(run.traces, key=lambda trace: f"{trace.name}/")
    assert lost([stored(file) for file in files], traces_in_file_order) == []
    assert lost(stored(home / name / "run.json"), run.settings) == []
    changed = []
    run.regraded(changed.append)
    assert changed == []
    assert cli("report", home / name, "-o", tmp_path / "report.html").status == 0


def test_the_run_has_its_fingerprint_and_resumes(cli, home):
    run = StoredRun.open(home / "run")
    traces = list(run.traces)
    assert suite_fingerprint(list(run.tasks.values())) == run.settings.tasks
    words = ("run", "tasks.jsonl", "--agent", "oracle", "--env", "text", "--limit", 3, "-o", "run")
    assert cli(*words, cwd=home).status == 0
    assert StoredRun.open(home / "run").traces == traces


def test_the_episode_is_served_as_it_was_left(home):
    original = stored(home / "episode.json")
    with served(home / "shop", home / "episodes.db", "--idle-minutes", 10**9) as server, server.control() as control:
        loaded = control.json("GET", f"/episodes/{original['id']}")
    assert original["orders"][0]["status"] == "delivered"
    # The server has another port now.
    assert [place for place in lost(original, loaded) if not place.endswith("_url")] == []


def test_the_memory_the_judgement_and_the_prompts_open(home):
    entries = stored(home / "memory.json")["entries"]
    judgement = home / "talks/judgement-general.json"
    assert entries
    assert lost(entries, Memory.open(home / "memory.json").entries) == []
    assert lost(stored(judgement), read_json(judgement, RubricJudgement)) == []
    assert read_prompts(home / "prompts.yaml", ["clarify"]) == {"clarify": "Ask one thing.\nBe brief."}


def test_labels_still_fit_their_transcripts_and_a_models_replies_open(cli, home):
    if not (home / "labels.csv").exists():
        pytest.skip("this version stored neither")
    assert cli("calibrate", "run", "labels.csv", "--json", cwd=home).json["agreement"] == 1
    assert lost(stored(home / "replies.jsonl"), [ModelReplyLog(home / "replies.jsonl").take("0")]) == []
