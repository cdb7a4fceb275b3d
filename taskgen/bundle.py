"""Tasks and their shops as one zip file, which plays wherever it is unpacked."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sandboxes.shop import Shop
from shopcore.formats import to_jsonl
from shopcore.outputs import staged_file
from taskgen.model import ShopLink, Task
from taskgen.suite import TASKS_FILE, Suite

SHOPS_FOLDER = "shops"


def write_bundle(suite: Suite, tasks: Sequence[Task], output: Path) -> list[Shop]:
    """Returns the shops that went in. Links are left out, since they may lead to files that are not the shop's."""
    shops = {link.fingerprint: suite.shops[link.fingerprint] for task in tasks for link in task.shops}
    links = dict(zip(shops, _links_to(list(shops.values())), strict=True))
    moved = [
        task.model_copy(
            update={
                "shop": links[task.shop.fingerprint],
                "other_shops": tuple(links[link.fingerprint] for link in task.other_shops),
            }
        )
        for task in tasks
    ]
    files = {
        file: f"{links[fingerprint].path}/{file.relative_to(shop.folder).as_posix()}"
        for fingerprint, shop in shops.items()
        for file in sorted(shop.folder.rglob("*"))
        if file.is_file() and not file.is_symlink() and file.resolve() != output.resolve()
    }
    with staged_file(output) as stage, ZipFile(stage, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(TASKS_FILE, to_jsonl(moved))
        for file, name in files.items():
            archive.write(file, name)
    return list(shops.values())


def _links_to(shops: Sequence[Shop]) -> list[ShopLink]:
    names = [shop.folder.resolve().name for shop in shops]
    if len({name.casefold() for name in names}) < len(names):
        names = [f"{name}-{shop.fingerprint[:8]}" for name, shop in zip(names, shops, strict=True)]
    return [
        ShopLink(path=f"{SHOPS_FOLDER}/{name}", fingerprint=shop.fingerprint)
        for name, shop in zip(names, shops, strict=True)
    ]
