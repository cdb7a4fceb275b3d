"""No command deletes or overwrites what it did not write, and none drops finished work before it has new."""

import json
import os
import shutil
import signal
import zipfile
from functools import partial
from pathlib import Path

import pytest

from shoptwin.core.errors import InputError
from shoptwin.core.output_folders import files_in
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.explorer.survey.store_survey_folder import SURVEY_FOLDER
from shoptwin.pipeline.play_missing_episodes import run_result
from shoptwin.runs.run_folder import RUN_FOLDER, move_run_to_output, open_run_folder, store_episode
from shoptwin.runs.run_records import StoredRun
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import NOTICE_FILE
from shoptwin.sandboxes.shop_host import ShopHost
from shoptwin.sandboxes.shop_server import serve_shops, shops_by_handle
from shoptwin.sitegen.shop_folder import SHOP_FOLDER_KIND
from tests.user_files import count_changes, lost, plant

pytestmark = pytest.mark.slow


FIRST_RELEASE_SAMPLE = Path(__file__).parents[1] / "formats/1.zip"
KILLED = -signal.SIGKILL
NOOP = "--agent noop --env tools --workers 1"
MODEL = "--model openai:m --base-url {model}"
QUICK_COMMANDS = (
    f"run tasks.jsonl {NOOP} --limit 1 -o run --force",
    "chat shop --agent plain --count 1 -o talks --force",
    "lifelong {grocery} --agent plain --kinds 1 --trials 1 -o lifelong --force",
    f"optimize shop {MODEL} --node plain --count 3 --rounds 1 --budget 60 -o search --force",
    "tasks shop --count 1 --browserless --workers 1 -o tasks.jsonl --force",
    "spec survey -o spec.yaml --force",
    "catalog survey --products-out clean.jsonl --force",
    "compare survey survey -o comparison --force",
    "export tasks.jsonl -o suite.zip --force",
    "export run -o chats.jsonl --force",
    "report run tools",
    "judge talks --force",
    "calibrate talks talk-labels.csv",
    "memory memory.json --correct 1=Blue",
)
BROWSER_COMMANDS = (
    "explore {store} --max-pages 6 -o survey --force",
    "build spec.yaml --products 12 -o shop --force",
    "repair shop",
    "verify shop --screenshots pictures --force",
    "twin {store} --max-pages 12 --products 12 --count 1 -o . --force",
    "demo -o . --force",
    "reference -o . --force",
)
"""These take from seconds to minutes, so they are killed early unless SHOPTWIN_TEST_THOROUGHLY is set."""


@pytest.fixture
def home(tmp_path):
    """A folder with what the first release stored: a survey, a shop, tasks and runs."""
    shutil.unpack_archive(FIRST_RELEASE_SAMPLE, tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture(scope="module")
def store(shop):
    """The URL of a store to explore."""
    with serve_shops(ShopHost(shops_by_handle([shop]))) as server:
        yield server.url


@pytest.mark.parametrize("line", QUICK_COMMANDS + BROWSER_COMMANDS, ids=lambda line: line.split(" -")[0])
def test_a_users_files_outlive_every_command_wherever_it_is_killed(line, cli, home, store, preset, scripted):
    scripted(lambda prompt: "No JSON")
    grocery = preset("grocery").folder if "grocery" in line else None
    command, *arguments = line.format(store=store, model=scripted.url, grocery=grocery).split()
    trace_name = StoredRun.open(home / "talks").traces[0].name
    (home / "talk-labels.csv").write_text(f"trace,check,label\n{trace_name},goal_met,pass")
    counter_file = home.parent / "changes"
    rng = seeded_rng(0, line)

    def run(kill_at=None):
        done = cli(command, *arguments, cwd=home, first=partial(count_changes, home, counter_file, kill_at))
        assert done.status != 2, done.err
        return done.status

    def run_with_random_kill():
        changes_last_time = counter_file.stat().st_size
        return run(kill_at=rng.randrange(changes_last_time))

    # The sample lacks these outputs, and the user's files are to lie inside them too.
    if command in ("lifelong", "optimize", "compare"):
        run()
    planted = plant(home)
    is_thorough = os.environ.get("SHOPTWIN_TEST_THOROUGHLY") and command != "reference"
    if line in QUICK_COMMANDS or is_thorough:
        run()
        assert lost(planted) == []
        # The first time there may have been more to delete, so the point of the kill may not be reached.
        assert any(run_with_random_kill() == KILLED for _ in range(2))
    elif command not in ("repair", "verify"):
        assert run(kill_at=rng.randrange(2)) == KILLED
    assert lost(planted) == []


@pytest.mark.parametrize(
    ("kind", "name"),
    [(SHOP_FOLDER_KIND, "shop"), (SURVEY_FOLDER, "survey"), (RUN_FOLDER, "run"), (RUN_FOLDER, "tools")],
)
def test_each_file_that_the_release_wrote_is_known_as_ours_and_no_other(home, kind, name):
    written = files_in(home / name)
    plant(home)
    assert kind.files(home / name) == written


@pytest.mark.parametrize(
    ("line", "marker"),
    [
        (f"run tasks.jsonl {NOOP}", "run.json"),
        ("build spec.yaml", "shop.json"),
        ("explore http://127.0.0.1:9", "survey.json"),
        ("compare survey survey", "comparison.json"),
        ("twin http://127.0.0.1:9", "tasks.jsonl"),
        ("twin http://127.0.0.1:9", "spec.yaml"),
        ("reference", "tasks.jsonl"),
    ],
)
def test_force_leaves_a_folder_alone_that_only_has_a_file_of_the_same_name(cli, home, line, marker):
    (home / "proj").mkdir()
    (home / "proj" / marker).write_text('{"epochs": 3}')
    cli(*line.split(), "-o", "proj", "--force", cwd=home).refused(f"proj/{marker}")
    assert (home / "proj" / marker).read_text() == '{"epochs": 3}'


def test_a_forced_run_that_cannot_play_keeps_the_earlier_episodes(cli, home, monkeypatch):
    before = StoredRun.open(home / "run").episodes
    monkeypatch.setenv("SHOPTWIN_CHROMIUM", shutil.which("false"))
    done = cli("run", "tasks.jsonl", "--agent", "noop", "--workers", 1, "-o", "run", "--force", cwd=home)
    done.refused("did not start")
    assert StoredRun.open(home / "run").episodes == before


def test_a_forced_run_takes_the_place_of_the_earlier_one_only_when_it_is_finished(home):
    output = home / "run"
    earlier = StoredRun.open(output)
    settings = earlier.settings.model_copy(update={"agent": "other"})
    tasks = [earlier.tasks[trace.task] for trace in earlier.episodes[:2]]

    def play(trace, force):
        with open_run_folder(output, settings, tasks, force=force) as run:
            store_episode(run.folder_of(trace), trace, {})
            moved = move_run_to_output(StoredRun.open(run.folder), output)
            return run_result(moved, output, 0)

    stopped = play(earlier.traces[0], force=True)
    assert stopped.failed
    assert "still holds the earlier run" in stopped.lines[-1]
    assert StoredRun.open(output).episodes == earlier.episodes
    assert not play(earlier.traces[1], force=False).failed
    assert StoredRun.open(output).settings.agent == "other"
    assert len(list((output / "episodes").iterdir())) == 2
    assert not (home / "run.unfinished").exists()


def test_a_report_on_several_runs_has_a_page_of_its_own(cli, home):
    cli("report", "run", cwd=home)
    alone = (home / "run/report.html").read_bytes()
    both = cli("report", "run", "tools", "--json", cwd=home).json["report"]
    assert "against" in (home / both).read_text()
    assert (home / "run/report.html").read_bytes() == alone


@pytest.mark.parametrize(
    ("line", "page"), [("report run", "run/report.html"), ("judge talks --force", "talks/judgement-general.html")]
)
def test_a_users_page_is_not_overwritten_by_a_report(cli, home, line, page):
    (home / page).write_text("<title>My thesis</title>")
    cli(*line.split(), cwd=home).refused("move it away")
    assert (home / page).read_text() == "<title>My thesis</title>"


def test_a_zip_holds_what_the_shop_consists_of(cli, home):
    shop = home / "shop"
    wanted = [*files_in(shop), "theme/assets/custom.css", "media/hero.png"]
    (shop / "theme/assets/custom.css").write_text("body { background: url(../media/hero.png) }")
    (shop / "media/hero.png").write_bytes(b"a picture")
    look = Shop.open(shop).look
    plant(shop, [".env", "notes.txt", "mine.json"])
    shutil.copytree(home / "survey", shop / "survey")
    shutil.copytree(home / "survey", shop / "media/survey")
    shutil.copytree(home / "survey", shop / "theme/assets/survey")
    cli("export", "tasks.jsonl", "-o", "suite.zip", cwd=home)
    with zipfile.ZipFile(home / "suite.zip") as archive:
        assert set(archive.namelist()) == {"tasks.jsonl", *(f"shops/shop/{name}" for name in wanted)}
        archive.extractall(home / "unpacked")
    assert Shop.open(home / "unpacked/shops/shop").look == look


def test_runs_and_exports_of_real_products_say_so(cli, home):
    identity = json.loads((home / "shop/shop.json").read_text())
    (home / "shop/shop.json").write_text(json.dumps(identity | {"redistributable": False}))
    lines = (
        f"run tasks.jsonl {NOOP} --limit 1 -o new",
        "export new -o a.jsonl",
        "export tasks.jsonl -o a.json",
        "export tasks.jsonl -o a.zip",
    )
    for line in lines:
        done = cli(*line.split(), "--json", cwd=home)
        assert done.json["redistributable"] is False
        assert "is not for redistribution" in done.err
    assert (home / "new" / NOTICE_FILE).is_file()
    assert "is not for redistribution" in (home / "new/report.html").read_text()
    assert json.loads((home / "a.jsonl").read_text())["redistributable"] is False
    assert {task["redistributable"] for task in json.loads((home / "a.json").read_text())} == {False}
    assert NOTICE_FILE in zipfile.ZipFile(home / "a.zip").namelist()


def test_a_copy_under_another_name_is_the_users(cli, home):
    cli("judge", "talks", cwd=home)
    talks = home / "talks"
    written = files_in(talks)
    shutil.copy(talks / "judgement-general.json", talks / "judgement-before.json")
    shutil.copy(talks / "labels-general.html", talks / "labels-mine.html")
    shutil.copytree(next((talks / "episodes").iterdir()), talks / "episodes/good-example.1")
    assert RUN_FOLDER.files(talks) == written


def test_episodes_behind_a_link_are_resumed_and_never_replaced(home):
    output = home / "run"
    (output / "episodes").rename(home / "elsewhere")
    (output / "episodes").symlink_to(home / "elsewhere")
    earlier = StoredRun.open(output)
    with open_run_folder(output, earlier.settings, [], force=False) as run:
        assert run.episodes == earlier.episodes
    with pytest.raises(InputError, match="is a link"), open_run_folder(output, earlier.settings, [], force=True):
        pass


@pytest.mark.parametrize(
    "line",
    [
        "export tasks.jsonl -o tasks.jsonl",
        "export run -o run/run.json",
        "report run -o run/tasks.jsonl",
        "judge run -o run/run.json",
        "tasks shop -o shop/catalog.db",
        "spec survey -o survey/survey.json",
        "catalog survey/products.jsonl --products-out survey/products.jsonl",
    ],
)
def test_not_even_force_writes_over_an_input(cli, home, line):
    cli(*line.split(), "--force", cwd=home).refused("cannot also be its output")
