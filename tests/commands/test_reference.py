"""The reference suite keeps its fingerprint, and an exported suite plays elsewhere."""

import shutil
import zipfile

import pytest

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.pipeline.build_reference_suite import build_reference
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.reference_suite_recipe import read_reference_recipe
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks, suite_fingerprint
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


RECIPE = read_reference_recipe()
SMALL_TASK_COUNT = 324
"""The recipe at a smaller size: one task of each family in each shop."""
SMALL_FINGERPRINT = "425c78a00352e981b419faaa962a9d36dae70e459412406f298c6b39a2b43916"


@pytest.fixture(scope="module")
def suite_folder(tmp_path_factory):
    """A folder with the twelve shops, which are written without the minutes of their verification."""
    home = tmp_path_factory.mktemp("reference")
    for pinned in RECIPE.shops:
        folder = home / "shops" / pinned.name
        folder.mkdir(parents=True)
        write_shop(pinned.spec, folder, pinned.seed)
    return home


def reference(output, **changes):
    """Do what the command does, with the small recipe and these further changes to it."""
    recipe = RECIPE.model_copy(update={"tasks": SMALL_TASK_COUNT, "fingerprint": SMALL_FINGERPRINT} | changes)
    return build_reference(ProgressDisplay(), recipe, output, in_browser=False, force=False)


def test_the_specs_and_seeds_still_give_the_reference_shops_and_tasks(suite_folder):
    assert len(RECIPE.shops) == 12
    assert RECIPE.tasks == 2_400
    assert reference(suite_folder).data["fingerprint"] == SMALL_FINGERPRINT
    written = (suite_folder / "tasks.jsonl").stat().st_mtime_ns
    assert set(reference(suite_folder).data["splits"]) == {"train", "dev", "test"}
    assert (suite_folder / "tasks.jsonl").stat().st_mtime_ns == written


def test_another_shop_or_other_tasks_are_not_taken_for_the_reference(suite_folder, tmp_path, task_file):
    first = RECIPE.shops[:1]
    folder = tmp_path / "shops" / first[0].name
    write_small_shop(folder)
    with pytest.raises(CheckFailedError, match="other goods or rules"):
        reference(tmp_path, shops=first)
    shutil.rmtree(folder)
    shutil.copytree(suite_folder / "shops" / first[0].name, folder)
    with pytest.raises(CheckFailedError, match="are not reference-2"):
        reference(tmp_path, shops=first, tasks=2)
    shutil.copy(task_file, tmp_path / "tasks.jsonl")
    with pytest.raises(InputError, match="holds other tasks"):
        reference(tmp_path, shops=first)
    assert (tmp_path / "tasks.jsonl").read_bytes() == task_file.read_bytes()


def test_a_fingerprint_follows_what_is_scored_and_nothing_else(task_file):
    first, *rest = read_tasks(task_file)

    def with_first(**changes):
        return suite_fingerprint([*rest, first.model_copy(update=changes)])

    same = suite_fingerprint([first, *rest])
    assert with_first(certificate=None, shop=first.shop.model_copy(update={"path": "moved"})) == same
    other_shop = first.shop.model_copy(update={"fingerprint": "0"})
    fingerprints = {
        same,
        suite_fingerprint(rest),
        with_first(goal="Buy."),
        with_first(max_steps=99),
        with_first(checks=rest[0].checks),
        with_first(shop=other_shop),
    }
    assert len(fingerprints) == 6


def test_an_export_plays_where_it_is_unpacked_also_with_two_shops_of_one_name(cli, tmp_path):
    shops = [
        write_small_shop(tmp_path / "a/shop"),
        write_small_shop(tmp_path / "b/shop", "Other Shop", policies={"returns": {"days": 9}}),
    ]
    (tmp_path / "secret").write_text("mine")
    (shops[0].folder / "media/link").symlink_to(tmp_path / "secret")
    tasks = generate_tasks(shops, tmp_path, TaskGenerationOptions(4, replay="browserless")).tasks
    (tmp_path / "tasks.jsonl").write_text(to_jsonl(tasks), encoding="utf-8")
    packed = cli("export", "tasks.jsonl", "-o", "suite.zip", "--json", cwd=tmp_path).json
    cli("export", "tasks.jsonl", "-o", "suite.zip", cwd=tmp_path).refused("--force")
    cli("export", "a", "-o", "other.zip", cwd=tmp_path).refused("is a folder")

    for shop in shops:
        shutil.rmtree(shop.folder)
    unpacked = tmp_path / "unpacked"
    with zipfile.ZipFile(tmp_path / "suite.zip") as archive:
        assert not [name for name in archive.namelist() if name.endswith("link")]
        archive.extractall(unpacked)
    flags = ["--agent", "oracle", "--env", "text", "--workers", 1]
    ran = cli("run", "tasks.jsonl", *flags, "-o", "run", "--json", cwd=unpacked).json
    assert ran["episodes"] == 4
    assert ran["success_rate"] == 1
    assert len(TaskSuite.open(unpacked / "tasks.jsonl").shops) == 2
    assert packed["fingerprint"] == suite_fingerprint(tasks)
    assert ran["fingerprint"] == suite_fingerprint(tasks)
    assert ran["fingerprint"][:12] in (unpacked / "run/report.html").read_text(encoding="utf-8")
