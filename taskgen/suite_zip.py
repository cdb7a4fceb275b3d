"""Writes tasks and their shops as one zip file, which can be played wherever it is unpacked."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from shoptwin.core.atomic_files import staged_file
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import NOTICE_FILE, REDISTRIBUTION_NOTICE, shop_files
from shoptwin.taskgen.task_model import ShoppingTask, TaskShopReference
from shoptwin.taskgen.task_suite import TASKS_FILE, TaskSuite

SHOPS_FOLDER = "shops"


def write_bundle(suite: TaskSuite, tasks: Sequence[ShoppingTask], output: Path, *, force: bool = False) -> list[Shop]:
    """Write the zip file, with only the shops that `tasks` need. Returns those shops."""
    shops = {}
    for task in tasks:
        for reference in task.shops:
            shops[reference.fingerprint] = suite.shops[reference.fingerprint]
    references = _references_in_zip(shops)
    moved_tasks = [_with_references(task, references) for task in tasks]
    # The files are listed first, since the zip file may be written inside a shop's folder.
    names_in_zip = {}
    for fingerprint, shop in shops.items():
        for name in shop_files(shop.folder):
            names_in_zip[shop.folder / name] = f"{references[fingerprint].path}/{name}"
    with (
        staged_file(output, overwrite=force) as stage,
        ZipFile(stage, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(TASKS_FILE, to_jsonl(moved_tasks))
        if not all(shop.identity.redistributable for shop in shops.values()):
            archive.writestr(NOTICE_FILE, REDISTRIBUTION_NOTICE)
        for path, name in names_in_zip.items():
            archive.write(path, name)
    return list(shops.values())


def _references_in_zip(shops: Mapping[str, Shop]) -> dict[str, TaskShopReference]:
    """Each shop's place in the zip file, by fingerprint. If two folders have one name, every name gets a suffix."""
    names = {fingerprint: shop.folder.resolve().name for fingerprint, shop in shops.items()}
    names_clash = len({name.casefold() for name in names.values()}) < len(names)
    references = {}
    for fingerprint, name in names.items():
        suffix = f"-{fingerprint[:8]}" if names_clash else ""
        references[fingerprint] = TaskShopReference(path=f"{SHOPS_FOLDER}/{name}{suffix}", fingerprint=fingerprint)
    return references


def _with_references(task: ShoppingTask, references: Mapping[str, TaskShopReference]) -> ShoppingTask:
    other_shops = tuple(references[shop.fingerprint] for shop in task.other_shops)
    return task.model_copy(update={"shop": references[task.shop.fingerprint], "other_shops": other_shops})
