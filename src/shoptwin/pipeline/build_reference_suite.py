"""Builds the reference suite, or checks a copy of it: what `reference` does."""

from collections import Counter
from pathlib import Path

from shoptwin.core.atomic_files import refuse_file_as_folder, refuse_unrecognised_file
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.pipeline.build_shop import build_shop
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command
from shoptwin.pipeline.make_tasks import make_tasks
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.reference_suite_recipe import ReferenceSuiteRecipe, ReferenceSuiteShop
from shoptwin.pipeline.verify_shop import make_repair_options
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.taskgen.suite_zip import SHOPS_FOLDER
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TASKS_FILE, TaskSuite, read_tasks, suite_fingerprint

_OTHER_VERSIONS_ADVICE = "install the versions in requirements.lock, or use an exported copy of the suite"


def build_reference(
    display: ProgressDisplay, recipe: ReferenceSuiteRecipe, output: Path, *, in_browser: bool, force: bool
) -> UntypedCommandResult:
    """Build the shops and tasks that `output` lacks, and check all against the recipe's fingerprints."""
    refuse_file_as_folder(output)
    task_file = output / TASKS_FILE
    refuse_unrecognised_file(task_file, read_tasks)
    earlier_tasks = read_tasks(task_file) if task_file.exists() and not force else []
    if earlier_tasks and suite_fingerprint(earlier_tasks) != recipe.fingerprint:
        raise InputError(f"{task_file} holds other tasks than {recipe.name}; choose another output, or pass --force")

    folders = []
    for number, pinned in enumerate(recipe.shops, 1):
        folder = output / SHOPS_FOLDER / pinned.name
        display.say(f"Shop {number} of {len(recipe.shops)}: {folder}")
        _build_pinned_shop(display, pinned, folder, force=force)
        folders.append(folder)

    if not earlier_tasks or not all(_is_proven(task, in_browser=in_browser) for task in earlier_tasks):
        display.hide_bar()
        make_tasks(folders, task_file, count=recipe.tasks, seed=recipe.seed, browserless=not in_browser, force=True)
    tasks = TaskSuite.open(task_file).select()
    fingerprint = suite_fingerprint(tasks)
    if fingerprint != recipe.fingerprint:
        raise CheckFailedError(
            f"the tasks in {task_file} came to {fingerprint}, and are not {recipe.name}; {_OTHER_VERSIONS_ADVICE}"
        )

    splits = Counter(task.split for task in tasks)
    data = {
        "name": recipe.name,
        "fingerprint": fingerprint,
        "shops": folders,
        "tasks": len(tasks),
        "splits": splits,
        "families": Counter(task.family for task in tasks),
        "path": task_file,
    }
    shares = ", ".join(f"{count:,} {split}" for split, count in splits.most_common())
    lines = [
        f"{output} holds {recipe.name}: {len(folders)} shops and {len(tasks):,} tasks ({shares}).",
        f"Its fingerprint is {fingerprint}.",
    ]
    run_options = ["--split", "test", "--env", "text", "--agent", "heuristic"]
    next_steps = [
        shell_command("run", task_file, *run_options, "-o", output / "run"),
        shell_command("export", task_file, "-o", f"{recipe.name}.zip"),
    ]
    return UntypedCommandResult(data, lines=lines, next_steps=next_steps)


def _is_proven(task: ShoppingTask, *, in_browser: bool) -> bool:
    """A proof in a browser also serves where none is asked for."""
    if task.certificate is None:
        return False
    return task.certificate.replay == "browser" or not in_browser


def _build_pinned_shop(display: ProgressDisplay, pinned: ReferenceSuiteShop, folder: Path, *, force: bool) -> None:
    is_kept = folder.exists() and not force
    if not is_kept:
        sources = ShopContentSources()
        built = build_shop(display, pinned.spec, folder, pinned.seed, sources, make_repair_options(), force=force)
        if built.failed:
            raise CheckFailedError(f"{folder} failed verification here; see `{shell_command('verify', folder)}`")
    shop = Shop.open(folder)
    if shop.fingerprint != pinned.fingerprint:
        advice = "delete that folder to have it built again" if is_kept else _OTHER_VERSIONS_ADVICE
        raise CheckFailedError(f"{folder} has other goods or rules than the reference shop; {advice}")
    if shop.look != pinned.look:
        display.say(f"warning: {folder} has another theme than the reference shop; its tasks hold, but scores may vary")
